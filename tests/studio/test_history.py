"""Undo takes back one tab's step and no more, and edits that another program's save replaces are offered back."""

import threading
import time
from pathlib import Path

import pytest

from cardgen.core.diagnostics import InputError
from cardgen.studio import writing
from tests.studio.without_a_browser import Studio, files, text
from tests.support.games import edit, make_game, write

CARDS = "name,cost,text\nOwl,3,Hunts\nFox,4,Digs\nBat,2,Flies\n"
LAYOUT = """\
format: 1
elements:
  title: {text: "{{ card.name }}", box: [5, 5, 40, 10]}  # on top
  gem: {shape: rect, box: [20, 30, 10, 10], fill: red}
  rules: {text: "{{ card.text }}", box: [8, 60, 47, 12]}
"""


@pytest.fixture
def studio():
    return Studio(make_game(CARDS, LAYOUT) / "game.yaml")


def test_undo_leaves_the_other_tab_s_cells_alone(studio):
    other = studio.other_tab()
    studio.type("Owl", name="Uhu", cost="7")
    studio.change(studio.table(), ("Fox", None))
    other.type("Uhu", text="Hoots")
    other.add_row(name="Elk")
    for _ in range(2):
        assert studio.undo()["notices"] == ["Undone: An edit"]
    assert text("game/units.csv") == CARDS.replace("Hunts", "Hoots") + "Elk,,\n"
    with pytest.raises(InputError, match="nothing to undo"):
        studio.undo()
    studio.redo()
    assert "Uhu,7,Hoots" in text("game/units.csv")


def test_undo_leaves_the_other_tab_s_change_of_the_same_element_alone(studio):
    studio.move("title", 1, 0)
    studio.face("remove", paths=[["gem"]])
    studio.other_tab().face("set_values", paths=[["title"]], values={"bold": "true"})
    studio.undo()
    studio.undo()
    assert text("game/unit.yaml") == LAYOUT.replace("40, 10]}", "40, 10], bold: true}")


def test_a_step_that_has_been_overtaken_is_named_and_the_one_before_it_can_still_be_undone(studio):
    studio.move("gem", 1, 0)
    studio.type("Owl", cost="7")
    studio.other_tab().type("Owl", cost="8")
    with pytest.raises(InputError, match='cannot be undone: "Owl" was changed'):
        studio.undo()
    studio.undo()
    assert (text("game/units.csv"), text("game/unit.yaml")) == (CARDS.replace("Owl,3", "Owl,8"), LAYOUT)


def test_long_texts_are_quoted_from_where_they_differ(studio):
    start = "When this card comes into play, draw two cards and discard "
    studio.type("Owl", text=f"{start}two")
    studio.type("Owl", text=f"{start}six")
    write("game/units.csv", text("game/units.csv").replace("six", "two"))
    assert any(
        '"…ds and discard six"' in line and '"…ds and discard two"' in line for line in studio.about()["replaced"]
    )


def test_edits_that_an_older_copy_replaces_are_named_and_can_be_put_back(studio):
    studio.type("Owl", name="Uhu", cost="7")
    studio.change(studio.table(), ("Bat", None))
    studio.do("add_column", set="units", heading="Rarity")
    studio.add_row(name="Elk", rarity="rare")
    studio.move("gem", 1, 0)
    assert studio.about()["replaced"] == []
    write("game/units.csv", CARDS.replace("Digs", "Digs deep"))
    write("game/unit.yaml", LAYOUT.replace("fill: red", "fill: blue"))
    assert studio.about()["replaced"] == [
        'name of "Owl": you typed "Uhu", and units.csv now has "Owl"',
        'cost of "Owl": you typed "7", and units.csv now has "3"',
        '"Bat" is back in units.csv',
        '"Elk" is gone from units.csv',
        'gem › box in unit.yaml: you set "[21, 30, 10, 10]"',
    ]
    studio.do("put_back")
    assert text("game/units.csv") == "name,cost,text,Rarity\nUhu,7,Hunts,\nFox,4,Digs deep,\nElk,,,rare\n"
    assert text("game/unit.yaml") == LAYOUT.replace("[20, 30, 10, 10], fill: red", "[21, 30, 10, 10], fill: blue")
    assert studio.about()["replaced"] == []


def test_a_save_that_keeps_the_edits_raises_nothing_and_an_offer_can_be_declined(studio):
    studio.type("Owl", cost="7")
    studio.type("Fox", cost="8")
    edit("game/units.csv", "Flies", "Sleeps")
    assert studio.about()["replaced"] == []
    edit("game/units.csv", "Owl,7", "Owl,1")
    before = files()
    studio.do("leave_replaced")
    assert (studio.about()["replaced"], files()) == ([], before)
    edit("game/units.csv", "Fox,8", "Fox,1")
    assert len(studio.about()["replaced"]) == 1


@pytest.fixture(params=["exchange", "replace"])
def swapping(request, monkeypatch):
    """Linux can swap two files in one step. Other systems cannot, and there the file is replaced."""
    if request.param == "replace":
        monkeypatch.setattr(writing, "_exchange", lambda *_: False)
    return request.param


@pytest.mark.parametrize("in_place", [True, False])
def test_a_save_just_before_the_swap_stays_and_the_edit_is_made_on_it(studio, swapping, monkeypatch, in_place):
    swap, saves = writing._replace, [CARDS.replace("Digs", "Runs")]

    def saving_first(path, *rest):
        if saves and in_place:
            write(path, saves.pop())
        elif saves:
            write("game/~saving", saves.pop()).replace(path)
        swap(path, *rest)

    monkeypatch.setattr(writing, "_replace", saving_first)
    studio.type("Owl", cost="7")
    assert text("game/units.csv") == CARDS.replace("Digs", "Runs").replace("Owl,3", "Owl,7")


def test_a_save_through_a_file_that_was_open_during_the_swap_is_kept_as_a_copy(studio, monkeypatch):
    monkeypatch.setattr(writing, "_LATE_SAVE_SECONDS", 1)
    with Path("game/units.csv").open("r+") as held:
        studio.type("Owl", cost="7")
        held.write(CARDS.replace("Digs", "Runs"))
    for _ in range(300):
        if not studio.about()["rescues"]:
            time.sleep(0.05)
    (copy,) = Path("output/game/replaced").iterdir()
    assert (text(copy), copy.name in studio.about()["rescues"][0]) == (CARDS.replace("Digs", "Runs"), True)


def test_no_save_of_another_program_is_lost_under_constant_editing(studio):
    stop, lost = threading.Event(), []

    def keep_editing():
        number = 0
        while not stop.is_set():
            try:
                studio.type("Owl", cost=str(number := number + 1))
            except InputError as fault:
                assert fault.code == "conflict"

    editing = threading.Thread(target=keep_editing)
    editing.start()
    try:
        for number in range(40):
            write("game/~saving", CARDS.replace("Digs", f"Save {number}")).replace("game/units.csv")
            time.sleep(0.07 + number % 7 * 0.011)
            with studio.game.lock:
                lost += [] if f"Save {number}" in text("game/units.csv") else [number]
    finally:
        stop.set()
        editing.join()
    assert (lost, len(studio.steps) > 10) == ([], True)
