"""`cardgen build` as a process: exit codes, JSON, locales and repeatable bytes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from typer.testing import CliRunner

from cardgen.cli.commands import app
from tests.support.games import make_game, write
from tests.support.pdfs import text_of

ASCII = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*arguments, **environment):
    command = [sys.executable, "-m", "cardgen", "build", *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done


def test_success_is_0_and_one_json_object():
    done = run(make_game("name,copies\nOwl,2\nFox,1\n", units={"expect": {"total": 4}}), "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["ok"]) == (0, True)
    assert answer["files"] == [{"path": "output/game/game-cards-en.pdf", "kind": "cards", "lang": "en"}]
    assert answer["sets"] == [{"game": "game", "set": "units", "designs": 2, "pieces": 3}]
    (warning,) = answer["diagnostics"]
    assert warning.items() >= {"severity": "warning", "code": "incomplete-set", "file": "game/game.yaml"}.items()
    assert all(warning[key] for key in ("message", "hint", "line"))


def test_a_fault_in_the_input_is_1():
    path = write("cards.csv", "name,copies\nOwl,two\n")
    done = run(path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(
        'error[bad-copies] cards.csv:2 "Owl": `copies`: "two" is not a number of copies\n  hint:'
    )
    done = run(path, "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["ok"], answer["files"], answer["diagnostics"][0]["line"]) == (1, False, [], 2)


@pytest.mark.parametrize("option", ["--nonsense", "--paper=a99", "--encoding=klingon"])
def test_wrong_usage_is_2(option):
    assert run(make_game(), option).returncode == 2


def test_the_same_input_gives_the_same_bytes_in_any_folder():
    outputs = []
    for seed in "12":
        write(f"{seed}/cards.csv", "name,type,cost,art,text\nOwl,Air,1,🦉,Draw.\nFox,Land,2,🦊,走る。\n")
        run(f"{seed}/cards.csv", "--out", seed, PYTHONHASHSEED=seed)
        outputs.append(Path(seed, "cards/cards-cards-ja.pdf").read_bytes())
    assert outputs[0] == outputs[1]


def test_source_date_epoch_dates_the_file():
    run(make_game(), SOURCE_DATE_EPOCH="1700000000")
    with pikepdf.open("output/game/game-cards-en.pdf") as pdf:
        assert str(pdf.docinfo.CreationDate).startswith("D:20231114221320")


@pytest.mark.parametrize("environment", [{}, ASCII], ids=["as set", "ascii"])
@pytest.mark.parametrize(("game", "name"), [("ゲーム 1", "ゲーム-1"), ("ゲーム 1/札.csv", "札")])
def test_non_latin_folders_in_any_locale(game, name, environment):
    write("ゲーム 1/game.yaml", "sets:\n  札: {cards: 札.csv}\n")
    write("ゲーム 1/札.csv", "name,art\nCafé,絵/梟.svg\n")
    write("ゲーム 1/絵/梟.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    done = run(game, "--out", "出力", **environment)
    assert (done.returncode, done.stderr) == (0, "")
    text = text_of(f"出力/{name}/{name}-cards-en.pdf")
    assert "Café" in text
    assert name.replace("-", " ") in text


def test_export_takes_the_game_in_the_current_folder_or_asks_for_one():
    assert CliRunner().invoke(app, ["export", "--to", "png"]).exit_code == 2
    make_game(folder=".")
    answer = json.loads(CliRunner().invoke(app, ["export", "--to", "png", "--json"]).stdout)
    assert answer["files"][0]["path"].endswith("owl.png")
