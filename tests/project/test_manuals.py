"""The examples in docs/games.md, tables.md and limits.md build, and the pages keep up with the code."""

import dataclasses
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import cardgen
from cardgen import limits
from cardgen.cli.commands import app
from cardgen.project import columns, spec, tables
from cardgen.resources import bundled
from tests.support.games import write
from tests.support.pdfs import text_of

PAGES = {
    name: Path(__file__).parents[2].joinpath("docs", f"{name}.md").read_text("utf-8")
    for name in ("games", "tables", "limits")
}
FILE = re.compile(r'^```\w+ title="(.+?)"\n(.*?)^```', re.MULTILINE | re.DOTALL)
EXAMPLES = {
    f"{name}: {section.splitlines()[0].strip('# ')}": section
    for name, page in PAGES.items()
    for section in page.split("\n## ")
    if FILE.search(section)
}


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


def write_files(section):
    for name, text in FILE.findall(section):
        adds_keys = name == "game.yaml" and Path(name).exists()
        write(name, merged(yaml.safe_load(Path(name).read_bytes()), yaml.safe_load(text)) if adds_keys else text)


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_does_what_its_page_says(example):
    section = EXAMPLES[example]
    if example.startswith("games"):
        write_files(EXAMPLES["games: Games"])
        shutil.copy(next(bundled("fonts", "barlow-condensed").glob("*.ttf")), "Display.ttf")
    write_files(section)
    (command,) = re.findall(r"```sh\ncardgen (.+)", section) or ["build"]
    answer = json.loads(CliRunner().invoke(app, [*shlex.split(command), "--json"]).stdout)
    assert answer["ok"]
    assert [each for each in answer["diagnostics"] if each["code"] != "placeholder-art"] == []
    for count in re.findall(r"This prints (\d+) cards", section):
        assert answer["sets"][0]["pieces"] == int(count)
    for text in re.findall(r"This prints `(.+?)`", section):
        assert text in text_of(answer["files"][0]["path"])


def test_every_key_of_game_yaml_is_on_the_games_page():
    specs = [
        each for each in vars(spec).values() if dataclasses.is_dataclass(each) and each.__module__ == spec.__name__
    ]
    keys = {field.name.rstrip("_") for each in specs for field in dataclasses.fields(each)}
    assert {key for key in keys if f"`{key}`" not in PAGES["games"]} == set()


def test_the_tables_page_has_every_suffix_and_copies_heading_and_only_real_codes():
    names = [*tables.DELIMITED, *tables.WORKBOOKS, *tables.TREES, *columns.COPIES]
    assert [name for name in names if f"`{name}`" not in PAGES["tables"]] == []
    source = "".join(path.read_text("utf-8") for path in Path(cardgen.__file__).parent.rglob("*.py"))
    codes = re.findall(r"^\| `([a-z-]+)`", PAGES["tables"].partition("## Untidy files")[2], re.MULTILINE)
    assert codes
    assert [code for code in codes if f'"{code}"' not in source] == []


def test_the_limits_page_states_each_limit():
    stated = dict(re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+) \|", PAGES["limits"], re.MULTILINE))
    assert stated == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
