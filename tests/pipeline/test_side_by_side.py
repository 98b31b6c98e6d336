"""A build that is spread over the cores gives the files and messages of one that is not."""

import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import cardgen
from cardgen.core import parallel
from cardgen.pipeline import side_by_side
from tests.support.games import coded, layout_of, make_game, passed, write

CARDS = "name,text,text@de\nOwl,Flies {coin},Fliegt\nFox,Runs,Rennt\nElk,Stands,\n"
LAYOUT = layout_of(
    text={"text": "{{ card.text }}", "markup": True, "box": [5, 5, 50, 10]},
    art={"image": "missing.png", "box": [5, 30, 50, 40]},
)
ICON = '<svg xmlns="http://www.w3.org/2000/svg" {} viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'


def two_languages(cards=CARDS, label=""):
    write("game/icons/coin.svg", ICON.format(label))
    return make_game(cards, LAYOUT, languages=["en", "de"], icons="icons")


def built(game):
    result = cardgen.build(game)
    files = {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}
    shutil.rmtree("output", ignore_errors=True)
    return result, files


@pytest.fixture
def spread(monkeypatch):
    """From its call on, any build is worth a worker. It gives the steps whose work was taken from one."""

    def start():
        taken, started = [], threading.Event()
        take_over, in_process = side_by_side._take_over, parallel.Cores.in_process
        do = side_by_side._Workers.do
        monkeypatch.setattr(parallel, "available_cores", lambda: 2)
        monkeypatch.setattr(side_by_side, "_WORTH_A_WORKER", 1)
        monkeypatch.setattr(side_by_side, "_take_over", lambda *given: (taken.append(given[1]), take_over(*given)))
        monkeypatch.setattr(parallel.Cores, "in_process", lambda *given: (started.set(), in_process(*given))[1])
        monkeypatch.setattr(side_by_side._Workers, "do", lambda *given: started.wait(60) and do(*given))
        return taken

    return start


def test_a_workers_language_has_the_same_files_and_messages(spread):
    alone = built(game := two_languages())
    assert coded(passed(alone[0]), "placeholder-art")
    taken = spread()
    assert built(game) == alone
    assert [step.language for step in taken] == [1]


def test_a_workers_progress_is_passed_on(spread):
    taken, stages = spread(), set()
    passed(cardgen.build(two_languages(), progress=lambda stage, *_: stages.add(stage)))
    assert taken
    assert {"Writing cards (en)", "Writing cards (de)"} <= stages


def test_a_later_language_keeps_the_credits_of_an_earlier_one(spread):
    alone = built(game := two_languages(label='data-library="Fluent Emoji"'))
    assert [file.lang for file in alone[0].files if file.kind == "credits"] == ["en", "de"]
    spread()
    assert built(game) == alone


def test_an_error_in_a_workers_language_is_reported_and_nothing_lands(spread):
    alone = built(game := two_languages(CARDS.replace("Rennt", "Rennt {bolt}")))
    assert coded(alone[0], "unknown-icon")
    spread()
    assert built(game) == (alone[0], {})


def test_a_build_goes_on_where_no_process_may_be_started(spread, monkeypatch):
    def refuse(_workers):
        raise AssertionError("daemonic processes are not allowed to have children")

    alone = built(game := two_languages())
    spread()
    monkeypatch.setattr(parallel, "process_pool", refuse)
    assert built(game) == alone


def test_a_small_build_starts_no_workers(monkeypatch):
    monkeypatch.setattr(parallel, "available_cores", lambda: 2)
    monkeypatch.setattr(side_by_side, "_Workers", None)
    passed(cardgen.build(two_languages()))


def test_a_worker_runs_no_python_file_of_the_current_folder():
    """In a fresh process, since Loky starts its helpers only once. The script has no `__main__` guard."""
    write("loky.py", "open('ran', 'w').close()")
    script = "from cardgen.core.parallel import Cores\nprint((cores := Cores(2)).in_process(abs, -7))\ncores.close()"
    write("elsewhere/script.py", script)
    assert subprocess.check_output([sys.executable, "elsewhere/script.py"], text=True) == "7\n"
    assert not Path("ran").exists()


def test_nor_does_a_worker_that_plays_matches():
    write("loky.py", "open('ran', 'w').close()")
    script = "import cardgen\nprint(cardgen.playtest('crossroads', games=2, search_games=0, jobs=2).ok)"
    write("elsewhere/script.py", script)
    assert subprocess.check_output([sys.executable, "elsewhere/script.py"], text=True) == "True\n"
    assert not Path("ran").exists()
