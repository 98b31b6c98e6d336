"""Asterisks that are no emphasis, and lists that have no spaces."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.typeset.markup import parse_markup
from tests.support.cards import Card, build, text_box
from tests.support.games import file_of, make_game, only_error, write
from tests.support.pdfs import text_of

AS_TYPED = [
    *("Deal X*2 or Y*3", "A */* token", "Score 2*3*4 points", "Pay 2*X and 3*Y", "ATK*DEF or HP*MP", "2**3 and 2**4"),
    *("cost*level plus cost*tier", "(a+b)*2 or (c+d)*(e)", "It is */*+1 or 1+*/2", "Marked (*) or (*)"),
]


@pytest.mark.parametrize("text", AS_TYPED)
def test_asterisks_print_as_typed_on_cards_and_in_books(text):
    assert Card(text_box(markup=True), text).text == text
    write("game/book.md", text)
    assert text in text_of(file_of(cardgen.build(make_game(rulebook="book.md")), "rulebook"))


def test_values_that_a_book_multiplies():
    write("game/book.md", "{{ 2 }}*{{ 3 }} or {{ 4 }}*5, *{{ 'six' }}*")
    assert "2*3 or 4*5, six" in text_of(file_of(cardgen.build(make_game(rulebook="book.md")), "rulebook"))


@pytest.mark.parametrize(
    ("text", "emphasised"),
    [
        ("カードを*2*枚引く", ["2"]),
        ("抽**兩張**牌", ["兩張"]),
        ("**A**ttack", ["A"]),
        ("un*believ*able", ["believ"]),
        ("*Frost Owl*s and *Ember Fox*es", ["Frost Owl", "Ember Fox"]),
        ("*deal X*2 now*", ["deal X*2 now"]),
        ("*air*/*land*", ["air", "land"]),
        ("Lv**2** (*rare*)", ["2", "rare"]),
    ],
)
def test_emphasis_still_works(text, emphasised):
    marked = "".join(each.text if each.bold or each.italic else "\0" for each in parse_markup(text))
    assert [part for part in marked.split("\0") if part] == emphasised


@given(st.lists(st.text("abXY019é+-/<&%#_'\".,()[]~", min_size=1, max_size=9), min_size=1, max_size=8), st.booleans())
def test_text_without_marks_prints_as_typed(words, markup):
    # A hyphen at a line's end extracts as another character.
    assert Card(text_box(markup=markup, font_size=2), " ".join(words)).text == " ".join(words)


LIST = "Apple,Bridge,Candle,Dragon,Engine,Forest,Garden,Harbour,Island,Jungle,Kettle,Lantern,Meadow,Needle"


def test_a_list_with_no_spaces_wraps_after_its_commas():
    for elements in (text_box(), {"all": {"box": [5, 5, 53, 78], "column": {"a": {"text": LIST, "height": "auto"}}}}):
        lines = Card(elements, LIST).lines
        assert ("".join(lines), {line[-1] for line in lines[:-1]}) == (LIST, {","})


def test_it_does_so_only_as_a_last_resort_and_never_inside_a_number():
    assert len(Card(text_box(min_font_size=2), LIST).lines) == 1
    assert only_error(build(text_box((5, 5, 10, 70)), "1,000,000,000")).code == "text-overflow"
