import csv
from pathlib import Path

import pytest

import cardgen
from tests.support.games import coded, edit, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import text_of

CARDS = 'id,name,text\na,Owl,"Pay 2 {coin}, then draw."\nb,Fox,+1 to hit\n'
LAYOUT = layout_of(text={"text": "{{ card.name }}: {{ card.text }}", "markup": True, "box": [5, 5, 53, 40]})
GERMAN = {
    "Owl": "Eule",
    "Fox": "Füchsin",
    "Pay 2 {coin}, then draw.": "Zahle 2 {coin}, dann ziehe.",
    "'+1 to hit": "'+1 auf Treffer",
}


@pytest.fixture(autouse=True)
def game(here):
    write(
        "game/icons/coin.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    )
    make_game(CARDS, LAYOUT)


def handed_out():
    with file_of(cardgen.translate("game", lang="de"), "manifest").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def hand_back(translations, rows=None, **dialect):
    rows = rows or handed_out()
    with Path("back.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], **dialect)
        writer.writeheader()
        writer.writerows({**row, "translation": translations.get(row["source"], row["translation"])} for row in rows)
    return cardgen.translate("game", lang="de", table="back.csv")


@pytest.mark.parametrize("delimiter", ",;")
def test_a_new_language_goes_out_as_a_table_and_comes_back_as_cards(delimiter):
    assert [row["source"] for row in handed_out() if row["to_do"] == "missing"] == [
        "Owl",
        "Pay 2 {coin}, then draw.",
        "Fox",
        "'+1 to hit",
    ]
    passed(hand_back(GERMAN, delimiter=delimiter))
    assert "Füchsin: +1 auf Treffer" in text_of(file_of(cardgen.build("game"), lang="de"))
    passed(cardgen.check("game"))


def test_a_changed_source_makes_its_translation_stale_until_it_comes_back():
    passed(hand_back(GERMAN))
    edit("game/units.csv", "then draw", "then discard")
    error = only_error(cardgen.check("game"))
    assert (error.code, error.line) == ("stale-translation", 2)
    assert coded(passed(cardgen.build("game")), "stale-translation")
    assert sum(row["to_do"].startswith("stale") for row in handed_out()) == 1
    passed(hand_back({"Pay 2 {coin}, then discard.": "Zahle 2 {coin}, dann wirf ab."}))
    passed(cardgen.check("game"))


@pytest.mark.parametrize(("space", "is_stale"), [("\u00a0", False), ("  ", False), ("\t", False), ("\n", True)])
def test_other_spaces_in_a_source_leave_its_translation_fresh_unless_they_break_the_line(space, is_stale):
    passed(hand_back(GERMAN))
    edit("game/units.csv", "then draw", f"then{space}draw")
    assert bool(coded(cardgen.check("game"), "stale-translation")) == is_stale


def test_a_source_that_changed_while_the_table_was_away_is_stale():
    rows = handed_out()
    edit("game/units.csv", "Owl", "Barn Owl")
    assert len(coded(hand_back(GERMAN, rows), "stale-translation")) == 1


@pytest.mark.parametrize(
    ("translation", "code", "words"),
    [
        ("", "missing-translation", "units/a/text"),
        ("Zahle 3 {coin}.", "translation-differs", "lacks the number 2, adds the number 3"),
        ("Zahle 2 Münzen.", "translation-differs", "lacks the icon {coin}"),
    ],
)
def test_check_names_what_is_missing_or_differs(translation, code, words):
    passed(hand_back({**GERMAN, "Pay 2 {coin}, then draw.": translation}))
    error = only_error(cardgen.check("game"))
    assert error.code == code
    assert words in error.message


def test_a_row_for_a_card_that_is_gone_is_reported():
    rows = handed_out()
    edit("game/units.csv", "b,Fox,+1 to hit\n", "")
    assert len(coded(passed(hand_back(GERMAN, rows)), "unknown-string")) == 2


def test_the_table_and_the_games_own_column_win_in_the_order_that_they_changed():
    make_game("id,name,name_de,text\na,Owl,Uhu,\n", LAYOUT, languages=["en", "de"])
    passed(hand_back({"Owl": "Eule"}))
    assert "Eule" in text_of(file_of(cardgen.build("game"), lang="de"))
    edit("game/units.csv", "Uhu", "Kauz")
    assert "Kauz" in text_of(file_of(cardgen.build("game"), lang="de"))
