"""What is drawn can be seen on the cut piece, or there is a message."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from tests.support.cards import LEFT, TOP, build, text_box
from tests.support.games import coded, file_of, only_error, passed, write
from tests.support.pdfs import picture_of
from tests.support.pictures import area_of, save, svg

LONG = "Poison counter lasts three full turns then ends"


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_letters_that_a_shaped_piece_cuts_off(shape):
    layout = {"size": [25, 25 / math.cos(math.pi / 6) if shape == "hex" else 25], "shape": shape}
    assert only_error(build({"a": {"text": LONG}}, layout=layout)).code == "text-overflow"
    centred = {"a": {"text": "Poison", "align": "center", "valign": "middle"}}
    assert build(centred, layout=layout).diagnostics == ()


def test_letters_that_a_turn_takes_over_the_edge():
    assert (
        only_error(build(text_box((2, 2, 59, 5), rotate=30), "Draw two cards, then discard one")).code
        == "text-overflow"
    )


def test_a_hairs_breadth_is_only_a_warning():
    assert [
        each.severity for each in coded(passed(build({"a": {"text": "Jam", "font_size": 20}})), "text-overflow")
    ] == ["warning"]


@given(
    st.sampled_from(["rect", "round", "hex"]),
    st.integers(0, 40),
    st.integers(0, 60),
    st.sampled_from([0, 0, 30, 90, 200]),
    st.integers(6, 24),
)
def test_no_letter_lies_outside_its_piece_without_a_fault(shape, x, y, turn, size):
    """The same letters are printed whole on a larger card, and measured there against the outline."""
    words = {"text": "Jig 7\nWAY", "font_size": size, "rotate": turn, "color": "red", "wrap": False}
    if coded(build({"a": {**words, "box": [x, y, 23, 28]}}, layout={"shape": shape}), "text-overflow"):
        return
    large = build({"a": {**words, "box": [x + 15, y + 15, 23, 28]}}, layout={"size": [93, 118]})
    picture = picture_of(file_of(large))
    left, top, right, bottom = (10 * each for each in (LEFT - 0.2, TOP - 0.2, LEFT + 63.2, TOP + 88.2))
    middle, quarter = (left + right) / 2, (bottom - top) / 4
    hexagon = [
        (middle, top),
        (right, top + quarter),
        (right, bottom - quarter),
        (middle, bottom),
        (left, bottom - quarter),
        (left, top + quarter),
    ]
    assert area_of(picture, "red", 90)
    pen = ImageDraw.Draw(picture)
    {"rect": pen.rectangle, "round": pen.ellipse, "hex": pen.polygon}[shape](
        hexagon if shape == "hex" else (left, top, right, bottom), "white"
    )
    assert area_of(picture, "red", 90) is None


def pips(count):
    return {
        "pip": {"for": f"n in range({count})", "shape": "ellipse", "box": ["{{ 4 + n * 7 }}", 4, 6, 6], "fill": "red"}
    }


def test_an_element_that_lies_wholly_off_the_piece():
    (warning,) = passed(build(pips(14))).diagnostics
    assert (warning.code, warning.file, "`pip`" in warning.message) == ("off-the-piece", "game/unit.yaml", True)
    assert build(pips(9)).diagnostics == ()
    assert coded(build(pips(1), layout={"shape": "round"}), "off-the-piece")


def frame(window):
    picture = Image.new("RGBA", (630, 880), "navy")
    ImageDraw.Draw(picture).rectangle(window, (0, 0, 0, 0))
    picture.save(write("game/frame.png", b""))
    return {"image": "frame.png", "fit": "stretch"}


def svg_frame(window):
    write("game/frame.svg", svg(f'<path fill-rule="evenodd" d="M0 0h10v10H0z{window}"/>'))
    return {"image": "frame.svg", "fit": "stretch"}


OVER = [15, 4, 40, 10]
COVERS = {
    "a shape": (lambda: {"shape": "rect", "fill": "navy", "box": OVER}, True),
    "a gradient": (lambda: {"shape": "ellipse", "fill": {"gradient": ["red", "blue"]}, "box": OVER}, True),
    "another text's ground": (lambda: {"text": "3", "fill": "gold", "box": OVER}, True),
    "a photo": (lambda: {"image": save("game/a.jpg").removeprefix("game/"), "box": OVER}, True),
    "a frame with its window elsewhere": (lambda: frame((50, 300, 580, 800)), True),
    "an SVG frame with its window elsewhere": (lambda: svg_frame("M1 4h8v5H1z"), True),
    "a frame's window": (lambda: frame((40, 40, 590, 200)), False),
    "an SVG frame's window": (lambda: svg_frame("M.5 .4h9v5h-9z"), False),
    "a see-through shape": (lambda: {"shape": "rect", "fill": "#00008080", "box": OVER}, False),
    "a faded group": (lambda: {"opacity": 0.5, "group": {"a": {"shape": "rect", "fill": "navy"}}}, False),
    "an outline": (lambda: {"shape": "rect", "stroke": "navy", "box": OVER}, False),
    "the empty end of the box": (lambda: {"shape": "rect", "fill": "navy", "box": [40, 4, 15, 10]}, False),
}


@pytest.mark.parametrize("cover", COVERS)
def test_letters_under_something_opaque(cover):
    element, hides = COVERS[cover]
    result = passed(build({**text_box((5, 5, 50, 8)), "over": element()}, "Draw two cards"))
    assert [each.code for each in result.diagnostics] == (["covered-text"] if hides else [])
