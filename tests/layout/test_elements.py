"""Shapes, containers and templates, measured on the printed card."""

import pytest

from cardgen.core.colours import ALARM
from tests.support.cards import Card, build, text_box
from tests.support.games import coded, only_error
from tests.support.pictures import is_near

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def near(*sides):
    return pytest.approx(sides, abs=0.21)


def block(fill="red", **settings):
    return {"shape": "rect", "fill": fill, **settings}


@pytest.mark.parametrize(
    "box", [[10, 22, 25.4, 44], ["1cm", "25%", "1in", "50%"], ["10mm", "50% - 22", "72pt", "100% - 44"]]
)
def test_a_box_is_measured_from_the_trims_top_left(box):
    assert Card({"a": block(box=box)}).area("red") == near(10, 22, 35.4, 66)


def test_elements_are_painted_in_order_and_may_be_see_through():
    card = Card({"a": block(box=[10, 10, 20, 20]), "b": block("blue", box=[20, 10, 20, 20], opacity=0.5)})
    assert is_near(card.colour_at(15, 15), RED)
    assert is_near(card.colour_at(25, 15), (128, 0, 128))


@pytest.mark.parametrize(
    ("element", "inked"),
    [
        (block(radius=3), (-3, -3, 66, 91)),
        (block(box=[0, 70, 30, 18]), (-3, 70, 30, 91)),
        (block(box=[1, 1, 61, 86]), (1, 1, 62, 87)),
        ({"shape": "polygon", "points": [[0, 0], [20, 0], [20, 9], [0, 9]], "fill": "red"}, (-3, -3, 20, 9)),
    ],
)
def test_a_fill_runs_into_the_bleed_where_it_touches_the_trim(element, inked):
    assert Card({"a": element}).area("red") == near(*inked)


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ({"shape": "rect", "radius": [10, 0, 0, 0]}, (49, 11), (11, 11)),
        ({"shape": "ellipse"}, (30, 11), (12, 12)),
        ({"shape": "polygon", "sides": 3}, (30, 14), (14, 14)),
        ({"shape": "star"}, (30, 14), (30, 46)),
        ({"shape": "line", "stroke_width": 2}, (20, 20), (40, 20)),
    ],
)
def test_shapes(shape, inside, outside):
    card = Card({"a": {**shape, "box": [10, 10, 40, 40], "fill": "red"}})
    assert (card.colour_at(*inside), card.colour_at(*outside)) == (RED, WHITE)


@pytest.mark.parametrize(
    ("settings", "start", "end"),
    [({}, (30, 10.3), (30, 49.7)), ({"angle": 0}, (10.3, 30), (49.7, 30)), ({"radial": True}, (30, 30), (10.3, 10.3))],
)
def test_gradients(settings, start, end):
    card = Card({"a": block({"gradient": ["red", "blue"], **settings}, box=[10, 10, 40, 40])})
    assert is_near(card.colour_at(*start), RED)
    assert is_near(card.colour_at(*end), BLUE)


def test_a_group_turns_its_elements_clockwise_about_its_centre():
    group = {"box": [10, 10, 40, 40], "rotate": 90, "group": {"a": block(box=[0, 0, 10, 5])}}
    assert Card({"turned": group}).area("red") == near(45, 10, 50, 20)


@pytest.mark.parametrize(("cell", "blue"), [("yes", (22, 10, 50, 20)), ("", (10, 10, 50, 20))])
def test_a_row_closes_up_when_an_element_is_left_out(cell, blue):
    row = {"a": block(width=10, when="card.text"), "b": block("blue")}
    assert Card({"r": {"box": [10, 10, 40, 10], "gap": 2, "row": row}}, cell).area("blue") == near(*blue)


@pytest.mark.parametrize(("justify", "top", "bottom"), [("start", 10, 27), ("center", 21.5, 38.5), ("spread", 10, 50)])
def test_a_loop_in_a_column(justify, top, bottom):
    pip = block(height=5, width=4, **{"for": "n in range(card.text)"})
    column = {"box": [10, 10, 10, 40], "gap": 1, "justify": justify, "column": {"pip": pip}}
    assert Card({"c": column}, "3").area("red") == near(13, top, 17, bottom)


def test_a_loop_knows_its_place():
    tag = {"text": "{{ loop.index }}/{{ loop.length }} {{ tag }}", "for": "tag in card.text | split", "height": 6}
    assert Card({"c": {"box": [5, 5, 50, 40], "column": {"tag": tag}}}, "air, night").lines == ["1/2 air", "2/2 night"]


def test_a_row_with_too_many_elements_is_an_error():
    pip = block(width=10, **{"for": "n in range(5)"})
    fault = only_error(build({"r": {"box": [5, 5, 40, 10], "row": {"pip": pip}}}))
    assert "needs 50 mm for its 5 elements; its box gives 40 mm" in fault.message


def test_an_elements_own_settings_win_over_its_styles_and_the_layouts_palette_over_the_games():
    layout = {"palette": {"main": "red"}, "styles": {"badge": {"fill": "main", "box": [0, 0, 1, 1]}}}
    element = {"shape": "rect", "style": "badge", "box": [10, 10, 5, 5]}
    assert Card({"a": element}, layout=layout, palette={"main": "blue"}).area("red") == near(10, 10, 15, 15)


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_a_shaped_piece_has_no_corners(shape):
    card = Card({"a": {"shape": "piece", "fill": "red"}}, layout={"shape": shape})
    assert card.result.files[0].kind == "tokens"
    assert (card.colour_at(31, 44), card.colour_at(1, 1)) == (RED, WHITE)


@pytest.mark.parametrize(
    ("element", "code", "hint"),
    [
        ({"text": "x", "font_sise": 9}, "unknown-key", "font_size"),
        ({"text": "{{ card.txet }}"}, "unknown-field", "text"),
        ({"text": "{{ text }}"}, "unknown-name", "card.text"),
        ({"text": "x", "color": "whte"}, "bad-colour", "white"),
        ({"text": "x", "font": "condenced"}, "unknown-font", "condensed"),
        ({"shape": "rect", "color": "red"}, "unknown-key", "fill"),
        ({"text": "x", "image": "x.png"}, "bad-element", "exactly one"),
    ],
)
def test_a_typo_is_located_and_gets_a_hint(element, code, hint):
    fault = only_error(build({"a": element}))
    assert (fault.code, fault.file) == (code, "game/unit.yaml")
    assert fault.line
    assert hint in fault.hint


@pytest.mark.parametrize(
    ("cell", "code"), [("word " * 90, "text-overflow"), ("\ue123", "missing-glyph"), ("{coin}", "unknown-icon")]
)
def test_a_text_fault_stops_a_build_and_is_framed_in_a_draft(cell, code):
    elements = text_box([10, 10, 40, 10], markup=True)
    assert only_error(build(elements, cell)).code == code
    card = Card(elements, cell, draft=True)
    assert [each.severity for each in coded(card.result, code)] == ["warning"]
    assert card.area(ALARM.hex) == pytest.approx((10, 10, 50, 20), abs=0.4)
