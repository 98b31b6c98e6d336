"""Build PDF in the server gives what `cardgen build` gives in a process of its own, whatever has changed before."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import cardgen
from cardgen.core.resources import bundled
from cardgen.layout.renderer import Renderer
from cardgen.studio import short_build
from tests.studio.without_a_browser import Studio, files
from tests.support.games import edit, layout_of, make_game, passed, write
from tests.support.pictures import save, svg

CARDS = "name,text,art\nOwl,Flies {coin},owl.bmp\nFox,Runs,gone.png\nElk,Stands,gone.png\n"
LAYOUT = layout_of(
    title={"text": "{{ card.name }}", "font": "own", "box": [5, 5, 50, 10]},
    text={"text": "{{ card.text }}", "markup": True, "box": [5, 16, 50, 10]},
    art={"image": "{{ card.art }}", "box": [5, 30, 20, 20]},
)
FONTS = bundled("fonts", "library")
FROM_THE_LIBRARY = svg('<circle r="4"/>').replace("<svg", '<svg data-library="Fluent Emoji"')


def opened_game(cards=CARDS, **top):
    save("game/art/owl.bmp", size=(60, 60))
    write("game/icons/coin.svg", svg('<circle r="4" fill="#ff0000"/>'))
    write("game/own.ttf", (FONTS / "caveat/Caveat_400Regular.ttf").read_bytes())
    return Studio(make_game(cards, LAYOUT, fonts={"own": "own.ttf"}, icons="icons", **top) / "game.yaml")


def replace_unseen(path, content):
    """As a copy that keeps its time does."""
    before = Path(path).stat()
    Path(path).write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def started(studio, **choices):
    return studio.actions.job(studio.actions.run(studio.game.id, studio.tab, "build", choices)["job"])


def ended(job):
    job._thread.join()
    return job


def taken_output():
    written = files("output")
    shutil.rmtree("output", ignore_errors=True)
    return written


def agreed(studio, *flags, **choices):
    """The files that the studio and the command line both write, with the same messages."""
    ours = ended(started(studio, **choices)).result.to_json(), taken_output()
    line = [sys.executable, "-m", "cardgen", "build", studio.game.place.path, "--json", *flags]
    assert ours == (json.loads(subprocess.run(line, capture_output=True, check=False).stdout), taken_output())
    return ours[1]


@pytest.fixture
def work(monkeypatch):
    """Each time that a whole game is laid out in this process, or a build is given to another."""
    done, pieces, in_a_process = [], Renderer.pieces, short_build.run_in_a_process
    monkeypatch.setattr(Renderer, "pieces", lambda *given: done.append("layout") or pieces(*given))
    monkeypatch.setattr(short_build, "run_in_a_process", lambda job: done.append("process") or in_a_process(job))
    return done


def test_each_kind_of_change_reaches_the_pdf_and_the_cards_are_laid_out_once(work):
    studio, seen = opened_game(), []
    changes = [
        lambda: studio.type("Owl", text="Hoots {coin}"),
        lambda: studio.move("text", 1, 1),
        lambda: studio.set("title", to="Woods"),
        lambda: edit("game/units.csv", "Runs", "Digs"),
        lambda: save("game/art/owl.bmp", "blue", size=(60, 60)),
        lambda: save("game/art/gone.png", size=(60, 60)),
        lambda: replace_unseen("game/icons/coin.svg", svg('<circle r="4" fill="#0000ff"/>').encode()),
        lambda: replace_unseen("game/own.ttf", (FONTS / "caveat/Caveat_700Bold.ttf").read_bytes()),
    ]
    studio.faults()
    for change in changes:
        change()
        studio.game.refresh(with_pictures=True)  # As the watcher does.
        work.clear()
        studio.faults()
        seen.append(agreed(studio))
        assert seen[-1] not in seen[:-1]
        assert work == ["layout"]


def test_a_build_straight_after_a_change_does_not_wait_for_the_page_or_the_watcher(work):
    studio = opened_game()
    studio.faults()
    studio.type("Owl", text="Hoots")
    work.clear()
    agreed(studio)
    studio.faults()
    assert work == ["layout"]
    save("game/art/owl.bmp", "blue", size=(60, 60))
    agreed(studio)


def test_a_picture_with_the_name_size_and_time_of_the_one_before_is_still_seen(work):
    studio = opened_game()
    studio.faults()
    replace_unseen("game/art/owl.bmp", Path(save("blue.bmp", "blue", size=(60, 60))).read_bytes())
    written = agreed(studio)
    work.clear()
    ended(started(studio))
    assert (taken_output(), work) == (written, ["layout"])


def test_what_else_the_page_has_shown_leaves_no_trace(work):
    """The rulebook's drawing is credited only with the rulebook. Thai marks are shared by the cards and the footer."""
    write("game/icons/star.svg", FROM_THE_LIBRARY)
    write("game/rules.md", "# Rules\n\n{star}\n\n{{ show('Owl') }}\n")
    boxes = {"tuck": {"holds": ["units"]}}
    studio = opened_game(CARDS.replace("Runs", "ที่นี่"), title="ที่นี่", rulebook="rules.md", boxes=boxes)
    studio.game.views.faults(with_papers=True)
    work.clear()
    assert any("credits" in name for name in agreed(studio))
    assert not any("credits" in name for name in agreed(studio, "--changed", "--bleed=0", changed="on", bleed="0"))
    assert not work


def test_faults_and_other_choices_are_as_on_the_command_line():
    variants = {"short": {"sets": {"units": {"change": {"Fox": {"text": "Sits"}}}}}}
    studio = opened_game(CARDS.replace("Runs", "Runs " * 99), variants=variants)
    studio.faults()
    assert not agreed(studio)
    assert agreed(studio, "--draft", draft="on")
    studio.type("Fox", text="Runs")
    assert ended(started(studio, gap="wide")).result.diagnostics[0].code == "usage"
    assert agreed(studio, "--variant=short", variant="short")


def test_a_stopped_build_writes_nothing_and_holds_up_no_edit(monkeypatch):
    studio, is_building, may_go_on = opened_game(), threading.Event(), threading.Event()
    build = short_build.build
    monkeypatch.setattr(short_build, "build", lambda *given: (is_building.set(), may_go_on.wait(), build(*given))[2])
    job = started(studio)
    is_building.wait()
    studio.type("Owl", text="Hoots")
    studio.actions.stop(job.id)
    may_go_on.set()
    assert (ended(job).state, files("output")) == ("stopped", {})


@pytest.mark.parametrize("long", [0, short_build._LONG])
def test_the_record_is_of_the_pdf_and_a_long_build_has_a_process(work, monkeypatch, long):
    monkeypatch.setattr(short_build, "_LONG", long)
    job = ended(started(studio := opened_game()))
    assert ("process" in work) == (not long)
    passed(cardgen.printed("game"))
    record = Path("game/printed.json").read_bytes()
    Path("game/printed.json").unlink()
    Path("game/art/owl.bmp").unlink()
    studio.type("Owl", text="Hoots")
    studio.actions.printed(job.id)
    assert Path("game/printed.json").read_bytes() == record


def test_a_designers_rules_are_not_run():
    write("game/rules.py", "open('ran', 'w').close()")
    assert ended(started(opened_game(rules="rules.py:Rules"))).state == "done"
    assert not Path("ran").exists()
