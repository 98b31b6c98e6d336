"""A designer's own deck list."""

import pytest

import cardgen
from cardgen.core.diagnostics import Report
from cardgen.project.load import LoadOptions, load_game
from tests.games.pets_and_dice.scenes import game
from tests.support.games import coded, file_of, make_game, only_error, passed, write
from tests.support.pdfs import text_of

FORTY = "id,copies\n" + "".join(f"{card},4\n" for card in ("F1", "F2", "F3", "F4", "L1", "L2", "L3", "E1", "E4", "A1"))


def read(name, text):
    report = Report()
    deck = load_game(game().source, LoadOptions(deck_lists=(write(name, text),)), report).decks["mine"]
    assert list(report) == []
    return {card.id: card.copies for card in deck.cards}


def test_it_is_printed_alone_and_marked_with_its_name():
    result = cardgen.build("pets-and-dice", lang="en", decks=[write("sparks.csv", FORTY)])
    assert text_of(file_of(result)).count("SPARKS") == 40
    assert (sum(each.pieces for each in result.sets), coded(result, "illegal-deck")) == (40, [])


def test_it_is_checked_like_the_starter_decks(folder):
    result = cardgen.check(folder, decks=[write("sparks.csv", FORTY + "F1,1\n")], games=1)
    (fault,) = coded(result, "illegal-deck")
    assert (fault.severity, fault.file, fault.line) == ("error", "sparks.csv", 12)
    assert '5 copies of "Cinder Pup"' in fault.message


def test_it_plays_against_the_starter_decks():
    result = cardgen.playtest("pets-and-dice", decks=[write("sparks.csv", FORTY)], games=20, search_games=0)
    assert "sparks" in [deck["name"] for deck in passed(result).details["decks"]]


@pytest.mark.parametrize(("size", "legal"), [(39, False), (40, True), (60, True), (61, False)])
def test_it_holds_40_to_60_cards(size, legal):
    cards = [card.id for card in game().sets["pets"].designs] * 2
    deck = write("mine.csv", "\n".join(["id", *cards[:size]]))
    assert bool(coded(cardgen.build("pets-and-dice", lang="en", decks=[deck], cards=["F1"]), "illegal-deck")) != legal


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.csv", "Card No.;Qty\nf1;3\nE1;1\n"),
        ("mine.csv", "name\nCinder Pup\nEmberling\ncinder pup\nCinder Pup\n"),
        ("mine.csv", "卡名,張數\n餘燼犬,3\n火苗蛋龍,1\n"),
        ("mine.txt", "3 Cinder Pup\n1 Emberling\n"),
        ("mine.txt", "3x F1\n\nEmberling\n"),
        ("mine.txt", "Cinder Pup x2\n1 × F1\n火苗蛋龍 ×1\n"),
        ("mine.yaml", "- {id: F1, copies: 3}\n- {id: E1}\n"),
    ],
)
def test_cards_may_be_listed_by_number_or_by_name_in_either_language(name, text):
    assert read(name, text) == {"F1": 3, "E1": 1}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("id,copies\nF1,4\nCinder Pop,4\n", 3, "Cinder Pup"),
        ("id,copies\nF1,four\n", 2, "four"),
        ("id,amount\nF1,4\n", 1, "head the column `copies`"),
        ("copies\n4\n", 1, "needs an `id` or `name` column"),
        ("pet,copies\nF1,4\n", 1, "needs an `id` or `name` column"),
    ],
)
def test_a_faulty_line_is_an_error_with_its_place(text, line, words):
    fault = only_error(cardgen.build("pets-and-dice", lang="en", decks=[write("mine.csv", text)]))
    assert (fault.file, fault.line) == ("mine.csv", line)
    assert words in str(fault)


def test_a_name_that_two_cards_share_is_not_guessed():
    decks = {"from": ["units"], "lists": {"night": {"cards": {"Owl": 2, "b": 1}}}}
    fault = only_error(cardgen.build(make_game("id,name\na,Owl\nb,Owl\n", decks=decks)))
    assert "units/a" in fault.hint
    assert "more than one card" in fault.message
