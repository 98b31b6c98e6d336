"""Letters keep their shapes and their marks, whatever is done to them."""

import re
from itertools import pairwise

import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from PIL import ImageChops, ImageFilter

from cardgen.core.resources import bundled
from cardgen.core.units import MM
from cardgen.typeset.hyphens import dictionary
from cardgen.typeset.markup import StyledSpan, parse_markup
from cardgen.typeset.shaping import Shaper
from cardgen.typeset.text_units import Style
from tests.support.cards import Card, build, text_box
from tests.support.games import file_of, write
from tests.support.poppler import card_picture, count_of, ink_of, where

STYLES = {"red": {"color": "#c00000"}, "large": {"font_size": 40}}
THAI = "ผู้เล่นได้รับโล่สองอันเมื่อโจมตีสำเร็จและสามารถใช้ความสามารถพิเศษได้ทันที"


def picture(text, **keys):
    element = text_box(**{"markup": True, "font_size": 26, **keys})
    return card_picture(file_of(build(element, text, styles=STYLES)), 40)


def strays(first, second):
    """How many pixels of either picture's ink lie more than a pixel from the other's."""
    inks = ink_of(first), ink_of(second)
    return sum(
        count_of(ImageChops.subtract(own, other.filter(ImageFilter.MaxFilter(3)))) for own, other in (inks, inks[::-1])
    )


@pytest.mark.parametrize(
    "text",
    [
        "ل<red>َ</red>عِبَ س<red>ل</red>ام",
        "क<red>ि</red>ताब <red>क</red>िताब",
        "क्<red>ष</red>मा ध<red>र्</red>म",
        "க<red>ொ</red>டு ক<red>ো</red>ন",
        "ผ<red>ู</red>้เล่นน้<red>ำ</red> Q<red>\u0303</red>x",
        "<red>👨</red>\u200d👩\u200d👧 ש<red>ָ</red>לוֹם",
    ],
)
def test_a_change_of_colour_moves_no_ink(text):
    coloured = picture(text)
    assert strays(coloured, picture(re.sub("</?red>", "", text))) < 10
    assert count_of(where(coloured, (192, 0, 0))) > 20


def test_only_the_vowel_sign_is_coloured_though_it_stands_before_its_consonant():
    drawn = picture("क<red>ि</red>")
    assert where(drawn, (192, 0, 0)).getbbox()[0] + 10 < where(drawn, (0, 0, 0)).getbbox()[0]


def test_a_mark_in_bold_or_another_size_stays_on_its_letter():
    assert strays(picture("क**ि**ताब क<large>ि</large>\nل**َ**عِبَ"), picture("किताब कि\nلَعِبَ")) < 10


@pytest.mark.parametrize("letter", ["ผู้", "q\u0303"])
def test_letter_spacing_leaves_marks_on_their_letters(letter):
    assert strays(picture(letter, letter_spacing=0.5), picture(letter)) == 0


def test_large_type_keeps_its_ruby_clear():
    card = Card(text_box(markup=True, font_size=12), "あ<large>{大|お}</large>", styles=STYLES)
    assert 5 < card.place("お")[1] < card.place("お")[3] < card.place("大")[1]


def widest_gap(ink):
    """In the first line, in tenths of a millimetre."""
    line = ink.crop((0, 50, 630, 92))
    inked = [x for x in range(630) if line.crop((x, 0, x + 1, 42)).getbbox()]
    return max(after - before for before, after in pairwise(inked)), inked[-1]


def test_justified_thai_has_no_gap_like_a_space():
    box = {"box": (5, 5, 51, 70), "font_size": 10}
    (gap, end), (_, ragged_end) = (
        widest_gap(ink_of(picture(THAI, align=align, **box))) for align in ("justify", "left")
    )
    space, _ = widest_gap(ink_of(picture("โจมตี สำเร็จ", **box)))
    assert (end, ragged_end < 530) == (pytest.approx(560, abs=4), True)
    assert gap < space


def test_thai_words_part_with_no_hyphen():
    card = Card(text_box((5, 5, 6.5, 70), font_size=10, hyphenate=True), "สองใบ", languages=["th"])
    assert card.lines == ["สอง", "ใบ"]


@pytest.mark.parametrize(
    ("tag", "divided"),
    [
        *((tag, "op-pon-ent") for tag in ("en", "en-GB", "en-AU")),
        *((tag, "op-po-nent") for tag in ("en-US", "en-Latn-US")),
    ],
)
def test_the_patterns_that_the_manual_names(tag, divided):
    assert dictionary(tag).inserted("opponent") == divided


@pytest.mark.parametrize(("tag", "start"), [("en", "oppon"), ("en-US", "oppo")])
def test_a_games_tag_chooses_its_patterns(tag, start):
    card = Card(text_box((5, 5, 13, 70), font_size=10, hyphenate=True), "opponent", languages=[tag])
    assert re.match("[a-z]+", card.text)[0] == start


def test_a_small_capital_that_the_font_lacks_comes_from_another():
    font = TTFont(bundled("fonts", "barlow-condensed", "BarlowCondensed_700Bold.ttf"))
    subsetter = Subsetter()
    subsetter.populate(text="owl")
    subsetter.subset(font)
    font.save(write("game/own.ttf", b""))
    result = build(text_box(font="own", small_caps=True, font_size=26), "owl", fonts={"own": "own.ttf"})
    assert (
        strays(
            card_picture(file_of(result), 40),
            picture("OWL", font_size=26 * 0.78, box=(5, 5 + 26 * 0.22 * 0.9 / MM, 53, 70)),
        )
        < 10
    )


@pytest.mark.parametrize("at", range(4))
def test_an_empty_span_changes_nothing(at):
    shaper, spans = Shaper("en"), parse_markup("a fi**re** ball")
    with_empty = [*spans[:at], StyledSpan("", italic=True), *spans[at:]]
    assert shaper.units(with_empty, Style()) == shaper.units(spans, Style())
