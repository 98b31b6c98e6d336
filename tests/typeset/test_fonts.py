"""A designer's own fonts. Each one here draws `A` as a bar, whose printed width tells which font was used."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from cardgen.core.resources import bundled
from tests.support.cards import Card, build, text_box
from tests.support.games import only_error, write

SIZE = "20mm"


def bar(pen, width):
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen


def make_font(name, width=200, variable=False):
    """At its heaviest, a variable font's bar is 500 units wider."""
    names, is_otf = [".notdef", "A"], name.lower().endswith(".otf")
    font = FontBuilder(1000, isTTF=not is_otf)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord("A"): "A"})
    if is_otf:
        font.setupCFF("Bar", {}, {each: bar(T2CharStringPen(1000, None), width).getCharString() for each in names}, {})
    else:
        font.setupGlyf({each: bar(TTGlyphPen(None), width).glyph() for each in names})
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
    font.setupOS2(fsType=0)
    font.setupPost()
    if variable:
        font.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (500, 0), (500, 0), *[(0, 0)] * 4]
        font.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    font.font.flavor = "woff2" if name.endswith(".woff2") else "woff" if name.endswith(".woff") else None
    font.save(write(f"game/fonts/{name}", b""))
    return name


def bar_width(font, **settings):
    card = Card(text_box(font="bar", font_size=SIZE, color="red", **settings), "A", fonts={"bar": font})
    left, _, right, _ = card.area("red")
    assert card.text == "A"
    return pytest.approx((right - left) * 50, abs=11)


@pytest.mark.parametrize("name", ["bar.ttf", "BAR.OTF", "bar.woff", "bar.woff2"])
def test_formats(name):
    assert bar_width(make_font(name)) == 200


def test_bold_comes_from_its_own_file():
    assert bar_width({"regular": make_font("a.ttf"), "bold": make_font("b.ttf", 600)}, bold=True) == 600


def test_a_missing_bold_is_imitated():
    assert bar_width(make_font("a.ttf"), bold=True).expected > 210


@pytest.mark.parametrize(("axes", "bold", "width"), [({}, False, 200), ({}, True, 500), ({"wght": 900}, False, 700)])
def test_a_variable_font_follows_its_axes(axes, bold, width):
    assert bar_width({"regular": make_font("a.ttf", variable=True), "axes": axes}, bold=bold) == width


def test_characters_that_it_lacks_come_from_the_bundled_fonts():
    assert Card(text_box(font="bar"), "AbA梟", fonts={"bar": make_font("a.ttf")}).text == "AbA梟"


def test_a_file_that_is_no_font_is_an_error_at_its_line():
    write("game/fonts/a.ttf", "not a font")
    faults = build(text_box(font="bar"), "A", fonts={"bar": "a.ttf"})
    assert (only_error(faults).code, only_error(faults).file) == ("bad-font", "game/game.yaml")


def test_a_glyph_that_draws_nothing_comes_from_the_bundled_fonts():
    """So it is in a colour font, whose pictures lie in other tables."""
    font = TTFont(bundled("fonts", "noto-emoji", "NotoEmoji_400Regular.ttf"))
    font["glyf"][font.getBestCmap()[ord("🦉")]] = TTGlyphPen(None).glyph()
    font.save(write("game/mine.ttf", b""))
    assert Card(text_box(font="mine", font_size=40, color="red"), "🦉", fonts={"mine": "mine.ttf"}).area("red")


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9, 0.999])
def test_a_font_that_is_cut_short_is_refused(share):
    whole = bundled("fonts", "noto-sans", "NotoSans_400Regular.ttf").read_bytes()
    write("game/mine.ttf", whole[: int(len(whole) * share)])
    assert only_error(build(text_box(font="mine"), "Owl", fonts={"mine": "mine.ttf"})).code == "bad-font"
