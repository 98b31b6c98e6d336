"""A box's shadow lies only outside the box, and a print record knows a blurred one by its settings."""

import pytest
from PIL import ImageChops, ImageFilter
from pypdf import PdfReader

import cardgen
from tests.support.cards import Card, text_box
from tests.support.games import edit, layout_of, make_game, passed
from tests.support.pictures import is_near

GROUND = {"shape": "rect", "fill": "gold"}
BOX = [10, 10, 40, 30]
SEE_THROUGH = {
    "a text's ground": {"text": "Draw", "fill": "#ffffff88"},
    "a shape": {"shape": "ellipse", "fill": "#ffffff88"},
    "a turned shape": {"shape": "rect", "fill": "#ffffff88", "rotate": 180},
    "a gradient": {"shape": "rect", "fill": {"gradient": ["white", "#ffffff00"]}},
    "a group's ground": {"group": {"a": {"text": "Draw"}}, "fill": "#ffffff88"},
    "a faded child": {"group": {"a": {"shape": "rect", "fill": "white", "opacity": 0.5}}},
    "a wide edge": {"shape": "rect", "stroke": "#ffffff88", "stroke_width": 3, "fill": "white"},
}


@pytest.mark.parametrize("blur", [0, 1])
@pytest.mark.parametrize("kind", SEE_THROUGH)
def test_a_shadow_does_not_show_through_its_own_box(kind, blur):
    panel = {**SEE_THROUGH[kind], "box": BOX}
    plain = Card({"ground": GROUND, "panel": panel})
    shaded = Card({"ground": GROUND, "panel": {**panel, "shadow": {"offset": [0, 4], "blur": blur}}})
    inside = [(30, 25), (30, 38), *([(30, 41)] if "stroke" in panel else [])]
    assert all(is_near(shaded.colour_at(*place), plain.colour_at(*place), 2) for place in inside)
    assert shaded.colour_at(30, 42.5)[0] < 0.6 * plain.colour_at(30, 42.5)[0]


def reasons(game):
    return [reprint["reason"] for reprint in passed(cardgen.build(game, changed=True)).details["reasons"]]


def printed_game():
    shadow = {"color": "navy", "offset": [1, 1], "blur": 2}
    game = make_game(layout=layout_of(panel={"shape": "rect", "fill": "white", "box": BOX, "shadow": shadow}))
    passed(cardgen.printed(game))
    return game


def test_another_machines_blur_asks_for_no_reprint(monkeypatch):
    game = printed_game()
    monkeypatch.setattr(ImageFilter, "GaussianBlur", ImageFilter.BoxBlur)
    assert reasons(game) == []


@pytest.mark.parametrize(
    "change", [("blur: 2", "blur: 3"), ("navy", "red"), ("navy", '"#00008080"'), ("- 1\n", "- 2\n"), ("- 40", "- 41")]
)
def test_each_setting_of_a_blurred_shadow_asks_for_a_reprint(change):
    game = printed_game()
    edit(game / "unit.yaml", *change)
    assert reasons(game) == ["layout changed"]


def test_letters_shape_a_shadow_only_where_their_ground_does_not():
    def pictures_for_two_cards(**ground):
        panel = {"text": "{{ card.name }}", "box": BOX, "shadow": True, "padding": 2, **ground}
        result = passed(cardgen.build(make_game("name\nDraw\nWin\n", layout_of(panel=panel)), backs="none"))
        return len({image.data for image in PdfReader(result.files[0].path).pages[0].images})

    assert pictures_for_two_cards(fill="white") == 1
    assert pictures_for_two_cards() == 2
    assert pictures_for_two_cards(stroke="black") == 2
    assert pictures_for_two_cards(fill="white", radius=15, padding=0) == 2


LETTERS = {
    "accents and a slant": ("Ångström *jig* **Qy**", {"markup": True}),
    "joined letters with marks": ("بِسْمِ เมื่อ कि", {}),
    "an arc": ("Round the bend", {"arc": 25}),
    "columns": ("炎の竜", {"direction": "vertical"}),
    "very large type": ("Qy", {"font_size": 70}),
}


@pytest.mark.parametrize("kind", LETTERS)
def test_the_shadow_of_letters_is_their_own_picture_blurred(kind):
    text, settings = LETTERS[kind]
    shadow = {"color": "black", "offset": [0, 40], "blur": 0.6}
    card = Card(text_box((4, 6, 55, 30), **{"font_size": 16, **settings}, shadow=shadow), text)
    letters, cast = (card.picture.convert("L").crop((160, top, 770, top + 380)) for top in (170, 570))
    assert cast.getextrema()[0] < 100
    assert ImageChops.difference(letters.filter(ImageFilter.GaussianBlur(3)), cast).getextrema()[1] < 60
