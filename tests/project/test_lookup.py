"""Deck lists, rulebooks and `--card` find a card in the same way."""

import pytest

import cardgen
from tests.support.games import file_of, layout_of, make_game, only_error, write
from tests.support.pdfs import page_texts, text_of

CARDS = "id,name,name_de\nowl,Frost Bird,Frostvogel\nb2,Owl,Eule\nb3,Gift,Geschenk\nb4,Poison,Gift\n"
LAYOUT = layout_of(title={"text": "<{{ card.id }}>", "box": [5, 5, 50, 10]})


def game(**top):
    return make_game(CARDS, LAYOUT, languages=["en", "de"], **top)


def in_a_deck(name):
    result = cardgen.build(game(decks={"from": ["units"], "lists": {"main": {"cards": {name: 1}}}}), lang="en")
    return result, "cards"


def in_a_book(name):
    write("game/book.md", f"<{{{{ card('{name}').id }}}}>")
    return cardgen.build(game(rulebook="book.md"), lang="en"), "rulebook"


def by_option(name):
    return cardgen.build(game(), cards=[name], lang="en"), "cards"


@pytest.mark.parametrize("ask", [in_a_deck, in_a_book, by_option])
@pytest.mark.parametrize(
    ("name", "found"), [("owl", "owl"), ("units/b2", "b2"), ("frost  bird", "owl"), ("B2", "b2"), ("Eule", "b2")]
)
def test_a_name_that_fits_one_card(ask, name, found):
    result, kind = ask(name)
    last_page = page_texts(file_of(result, kind))[-1]
    assert (f"<{found}>" in last_page, last_page.count("<")) == (True, 1)


@pytest.mark.parametrize("ask", [in_a_deck, in_a_book])
def test_where_one_card_is_needed_an_error_names_all_that_fit(ask):
    message = only_error(ask("Owl")[0]).message
    assert "units/owl (game/units.csv:2), units/b2 (game/units.csv:3)" in message


def test_the_option_prints_all_that_fit():
    assert text_of(file_of(by_option("Owl")[0])).startswith("<owl> <b2> Test")


@pytest.mark.parametrize("ask", [in_a_deck, in_a_book])
def test_another_languages_name_does_not_make_a_card_ambiguous(ask):
    assert "<b3>" in text_of(file_of(*ask("Gift")))


def test_a_name_that_serves_as_an_id_does_not_win():
    write("game/book.md", "Siren costs {{ card('Siren').cost }}.")
    sets = {"crew": {"cards": [{"id": "c1", "name": "Siren", "cost": 4}]}, "standees": {"cards": [{"name": "Siren"}]}}
    fault = only_error(cardgen.build(make_game(sets=sets, rulebook="book.md")))
    assert (fault.code, fault.file, fault.line) == ("unknown-card", "game/book.md", 1)
    assert "crew/c1" in fault.message
    assert "standees/Siren" in fault.message
