"""Versions, releases, patch notes and update packs."""

import json
import re
import shutil
from pathlib import Path

import pytest

import cardgen
from tests.support.games import edit, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import page_texts, picture_of, text_of
from tests.support.pictures import area_of

CARDS = """
id,name,cost,colour,does,notes,copies
owl,Owl,2,red,"{do: hit, amount: 2}",Too strong?,2
fox,Fox,3,white,"{do: hit, amount: 1}",,1
elk,Elk,5,white,"{do: draw, amount: 1}",,1
"""
LAYOUT = layout_of(
    ground={"shape": "rect", "box": [5, 40, 53, 30], "fill": "{{ card.colour }}"},
    title={"text": "{{ card.name }} {{ card.cost }} {{ describe(card.does) }}", "box": [5, 5, 53, 30]},
    stamp={"text": "v{{ game.version }}", "box": [5, 75, 53, 8]},
)
VERBS = {name: {"text": f"{name.title()} {{{{ amount }}}}.", "takes": ["amount"]} for name in ("hit", "draw")}
RULES = "# Setting up\n\nDeal.\n\n# Playing\n\n{{ show('fox') }}\n\n## Scoring\n\nCount to ten. {{ game.version }}\n"


@pytest.fixture
def game():
    write("game/rules.md", RULES)
    units = {"fields": {"does": "effects"}}
    return make_game(CARDS, LAYOUT, units=units, version="0.9", rulebook="rules.md", effects={"verbs": VERBS})


def bump(old="0.9", new="0.10"):
    edit("game/game.yaml", f"version: '{old}'", f"version: '{new}'")


def notes_of(result):
    markdown, pdf = (file.path for file in passed(result).files if file.kind == "notes")
    return markdown.read_text("utf-8"), pdf


def test_the_version_is_on_every_sheet_and_in_the_rulebook(game):
    result = cardgen.build(game)
    assert all("version 0.9" in page for page in page_texts(file_of(result)))
    assert "v0.9" in text_of(file_of(result))
    assert all("version 0.9" in page for page in page_texts(file_of(result, "rulebook"))[1:])


def test_a_new_version_alone_asks_for_no_reprint_even_between_building_and_recording(game):
    passed(cardgen.build(game))
    bump()
    assert passed(cardgen.printed(game)).diagnostics == ()
    bump("0.10", "final")
    assert passed(cardgen.build(game, changed=True)).details["reasons"] == []
    edit(game / "units.csv", "Fox,3", "Fox,4")
    assert "Fox 4 Hit 1. vfinal" in text_of(file_of(cardgen.build(game, changed=True)))


def test_the_notes_name_each_change_and_show_the_card_before_and_after(game):
    passed(cardgen.release(game))
    bump()
    edit(
        game / "units.csv",
        'Owl,2,red,"{do: hit, amount: 2}",Too strong?',
        'Owl,1,blue,"{do: draw, amount: 1}, {do: hit, amount: 3}",Secret',
    )
    edit(game / "units.csv", "elk,Elk,5", "bat,*Bat*,5")
    edit(game / "rules.md", "ten", "twelve")
    markdown, pdf = notes_of(result := cardgen.release(game))
    assert markdown.split("\n## ")[1:] == [
        "Changed\n\n- **Owl** (units)\n  - cost: 2 → 1\n  - colour: red → blue\n"
        "  - does: + draw (amount 1)\n  - does 2 (hit), amount: 2 → 3\n",
        "Added\n\n- **\\*Bat\\*** (units)\n  - ×1\n",
        "Removed\n\n- **Elk** (units)\n  - ×1\n",
        "Rulebook\n\n- Playing › Scoring (changed)\n",
    ]
    page = picture_of(pdf, dpi=50)
    old, new = (area_of(page, colour, 30) for colour in ((255, 0, 0), (0, 0, 255)))
    assert (old[2] < new[0], old[1::2]) == (True, pytest.approx(new[1::2], abs=2))
    assert "cost: 2 → 1" in text_of(pdf)
    assert result.details["releases"] == [{"game": "game", "version": "0.10", "previous": "0.9"}]
    assert "Secret" not in (game / "releases/version-0.10.json").read_text("utf-8")


def test_a_release_is_repeated_but_never_replaced(game):
    stored = file_of(cardgen.release(game), "release")
    before = stored.read_bytes()
    assert (stored, "first release" in notes_of(cardgen.release(game))[0]) == (game / "releases/version-0.9.json", True)
    edit(game / "units.csv", "Fox,3", "Fox,4")
    error = only_error(cardgen.release(game))
    assert (error.code, '"Fox"' in error.message, stored.read_bytes()) == ("already-released", True, before)


def test_versions_that_would_share_a_file_name_are_kept_apart(game):
    for old, new in (("0.9", "1 a"), ("1 a", "1/A")):
        edit(game / "game.yaml", f"version: {old if ' ' in old else repr(old)}", f"version: {new}")
        passed(cardgen.release(game))
    assert sorted(json.loads(path.read_bytes())["version"] for path in game.glob("releases/*.json")) == ["1 a", "1/A"]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"version": "1", "units": {"expect": {"total": 9}}}, "incomplete-set"),
        ({"version": "1", "layout": layout_of((400, 400))}, "does-not-fit"),
        ({"version": ["1", "2"]}, "bad-value"),
        ({}, "no-version"),
    ],
)
def test_what_is_refused(changes, code):
    assert code in [fault.code for fault in cardgen.release(make_game(**changes)).diagnostics]
    assert not Path("game/releases").exists()


def test_an_update_pack_is_for_the_release_that_is_named(game):
    passed(cardgen.release(game))
    bump()
    edit(game / "units.csv", "Owl,2", "Owl,1")
    passed(cardgen.release(game))
    edit(game / "units.csv", "Elk,5", "Elk,6")
    shutil.rmtree(game / "releases/pictures")  # The pack can do without them.
    recent = passed(cardgen.build(game, changed=True, since="0.10"))
    assert [(piece["id"], piece["copies"]) for piece in recent.details["pull"]] == [("elk", 1)]
    assert [file.kind for file in recent.files] == ["notes", "cards"]
    edit(game / "rules.md", "Deal.", "Shuffle.")
    older = passed(cardgen.build(game, changed=True, since="0.9"))
    assert [text_of(file_of(older)).count(name) for name in ("Owl", "Fox", "Elk")] == [2, 0, 1]
    assert "Take these out of your game Owl units · ×2 Elk units · ×1" in text_of(file_of(older, "notes"))
    assert "Shuffle." in text_of(file_of(older, "rulebook"))
    assert only_error(cardgen.build(game, changed=True, since="0.8")).hint == "choose from 0.9, 0.10"


def test_a_bare_table_counts_its_releases_and_follows_a_renamed_card():
    table = write("cards.csv", "name,cost,text\nOwl,2,Hoots.\nFox,3,Digs.\n")
    versions = [passed(cardgen.release(table)).details["releases"][0]["version"] for _ in range(2)]
    edit(table, "Owl", "Barn Owl")
    markdown, _ = notes_of(cardgen.release(table))
    assert (versions, "version 2" in markdown, "name: Owl → Barn Owl" in markdown) == (["1", "1"], True, True)
    assert passed(cardgen.build(table, changed=True, since="1")).sets[0].pieces == 1


@pytest.mark.parametrize(("old", "new"), [('"format": 1', '"format": 2'), ('"face"', '"fa'), ('"face"', '"nose"')])
def test_a_release_that_cannot_be_read_stops_the_next(game, old, new):
    stored = file_of(cardgen.release(game), "release")
    edit(stored, old, new)
    bump()
    result = cardgen.release(game)
    assert (result.ok, {fault.file for fault in result.diagnostics}) == (False, {"game/releases/version-0.9.json"})


def test_notes_on_a_right_to_left_table_without_names_need_no_arrow():
    passed(cardgen.release(table := write("cards.csv", "الاسم,النص,قوة\nبومة,تسحب,2\n")))
    edit(table, "2", "3")
    assert "- **بومة**\n  - قوة Before: 2 After: 3\n" in notes_of(cardgen.release(table))[0]


def test_a_set_with_a_new_name_keeps_its_cards(game):
    passed(cardgen.release(game))
    bump()
    edit(game / "game.yaml", "  units:", "  animals:")
    assert "No piece and no rule has changed." in notes_of(cardgen.release(game))[0]


def test_a_renamed_column_is_told_once_and_its_values_are_compared(game):
    passed(cardgen.release(game))
    bump()
    edit(game / "units.csv", "name,cost", "name,price")
    edit(game / "units.csv", "Fox,3", "Fox,4")
    for path in game.glob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace("card.cost", "card.price"), "utf-8")
    markdown, pdf = notes_of(cardgen.release(game))
    assert markdown.split("\n## ")[1:] == [
        "Renamed\n\n- units: “cost” is now called “price”.\n",
        "Changed\n\n- **Fox** (units)\n  - price: 3 → 4\n",
    ]
    assert "“cost” is now called “price”" in text_of(pdf)


def test_a_renamed_card_is_paired_alike_in_every_language():
    cards = "name,name.en,cost\nEule,Owl,2\nFuchs,Fox,3\n"
    layout = layout_of(title={"text": "{{ card.name }} {{ card.cost }}", "box": [5, 5, 53, 30]})
    game = make_game(cards, layout, version="0.9", languages=["de", "en"])
    passed(cardgen.release(game))
    bump()
    edit(game / "units.csv", "Eule", "Uhu")
    notes = [file.path for file in passed(cardgen.release(game)).files if file.path.suffix == ".md"]
    german, english = (re.findall("## .*", path.read_text("utf-8")) for path in notes)
    assert german == english == ["## Added", "## Removed"]
