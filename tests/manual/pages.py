"""The manual's pages, and a reader who types in their examples."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import yaml
from typer.testing import CliRunner

from cardgen.cli.commands import app
from cardgen.core.resources import bundled
from tests.support.games import write
from tests.support.pdfs import text_of

ROOT = Path(__file__).parents[2]
PAGES = {path.stem: path.read_text("utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
_STEP = re.compile(
    r'^```\w+ title="(?P<file>[^"]+)"\n(?P<content>.*?)^```'
    r"|^```sh\n(?P<commands>.*?)^```"
    r"|This prints (?:(?P<count>\d+) cards|`(?P<text>[^`]+)`)",
    re.MULTILINE | re.DOTALL,
)


def _merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new


def _save(name, text):
    """A later game.yaml shows only the keys that it adds."""
    adds_keys = Path(name).name == "game.yaml" and Path(name).exists()
    write(name, _merged(yaml.safe_load(Path(name).read_bytes()), yaml.safe_load(text)) if adds_keys else text)


def run(line):
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        return os.chdir(*arguments)
    # The figures of a long playtest are the benchmark's business.
    games = "1" if re.search(r"--bots \S*search", line) else "5"
    shortened = ["--games", games, "--search-games", "0"] if arguments[0] == "playtest" else []
    answer = json.loads(CliRunner().invoke(app, [*arguments, *shortened, "--json"]).stdout)
    assert answer["ok"], answer["diagnostics"]
    assert [each for each in answer["diagnostics"] if each["code"] != "placeholder-art"] == []
    return answer


def save_files(passage):
    for step in _STEP.finditer(passage):
        if step["file"]:
            _save(step["file"], step["content"])


def follow(passage):
    """Saves its files and runs its commands in order, and holds each "This prints". Files with no command are built."""
    answer = None
    for step in _STEP.finditer(passage):
        if step["file"]:
            _save(step["file"], step["content"])
            answer = None
        elif step["commands"]:
            *_, answer = [run(line) for line in step["commands"].splitlines()]
        elif step["count"]:
            answer = answer or run("cardgen build")
            assert sum(each["pieces"] for each in answer["sets"]) == int(step["count"])
        else:
            answer = answer or run("cardgen build")
            assert step["text"] in text_of(answer["files"][0]["path"])
    return answer or run("cardgen build")


def begin(page):
    """On some pages, each example changes the first one."""
    if page in ("games", "layouts", "text"):
        follow(PAGES["layouts" if page == "text" else page].partition("\n## ")[0])
        shutil.copy(next(bundled("fonts", "barlow-condensed").glob("*.ttf")), "Display.ttf")
