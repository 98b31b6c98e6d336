import pytest
from PIL import Image

import cardgen
from tests.support.games import coded, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import fonts_of, page_texts, picture_of, places_of, text_of

LONG = "Whenever an opponent summons a legendary creature, immediately choose one of your enchantments and draw."
BOX = [10, 10, 40, 40]


def game_of(cards="name\nOwl\n", top=None, **elements):
    return make_game(cards, layout_of(**elements), **(top or {}))


def face(**elements):
    """A pixel is a tenth of a millimetre."""
    return Image.open(file_of(cardgen.export_game(game_of(**elements), to="png", dpi=254), "image")).convert("RGB")


def built(**elements):
    return file_of(cardgen.build(game_of(**elements)))


def ink(picture):
    return picture.convert("L").point(lambda level: 255 * (level < 200)).getbbox()


@pytest.fixture
def halves():
    picture = Image.new("RGB", (600, 600), "red")
    picture.paste("blue", (300, 0, 600, 600))
    picture.save(write("game/a.png", b""))
    return {"image": "a.png", "box": BOX}


def test_justified_lines_end_at_the_edge_but_for_the_last():
    picture = face(a={"text": LONG, "box": BOX, "align": "justify", "hyphenate": True, "line_height": 1.575})
    *full, last = filter(None, (ink(picture.crop((0, top, 630, top + 45))) for top in range(100, 500, 50)))
    assert [line[2] for line in full] == pytest.approx([500] * len(full), abs=4)
    assert (len(full) > 2, last[2] < 490) == (True, True)


def test_words_are_divided_by_their_language():
    game = game_of(
        top={"languages": ["de"]}, a={"text": "Zauberspruchverstärkung", "box": [4, 4, 22, 30], "hyphenate": True}
    )
    assert text_of(file_of(cardgen.build(game))).startswith("Zauberspruch\ufffeverstärkung")


def test_bullets_hang_and_paragraphs_part():
    path = built(a={"text": "- Xa bb cc dd Ee\n- Ff", "box": [4, 4, 19, 40], "bullets": True, "paragraph_space": 3})
    first, second, third = (places_of(path, letter)[0] for letter in "XEF")
    assert second[0] == pytest.approx(first[0], abs=0.35)
    assert (third[3] - second[3]) - (second[3] - first[3]) == pytest.approx(3, abs=0.05)


def test_text_keeps_clear_of_a_badge_that_is_painted_later():
    badge = {"shape": "rect", "box": [30, 10, 20, 12], "stroke": "#fefefe"}
    picture = face(a={"text": LONG, "box": BOX, "around": ["badge"]}, badge=badge)
    assert (ink(picture.crop((292, 100, 500, 228))), bool(ink(picture.crop((300, 230, 500, 300))))) == (None, True)
    assert only_error(cardgen.build(game_of(a={"text": "x", "around": "bagde"}, badge=badge))).code == "unknown-element"


def test_a_shared_size_holds_for_one_reprinted_card():
    text = {"text": "{{ card.text }}", "box": [4, 4, 50, 12], "font_size": 20, "min_font_size": 5, "shared_size": True}
    game = game_of(f'name,text\nA,X\nB,"X {LONG}"\n', a=text)
    heights = [bottom - top for _, top, _, bottom in places_of(file_of(cardgen.build(game)), "X")]
    (alone,) = places_of(file_of(cardgen.build(game, cards=["A"])), "X")
    assert [*heights, alone[3] - alone[1]] == pytest.approx([heights[1]] * 3, abs=0.01)


def test_keywords_are_styled_in_each_language_and_only_whole():
    top = {
        "languages": ["en", "de"],
        "styles": {"key": {"bold": True}},
        "keywords": {"key": {"en": ["rush"], "de": ["Eile"]}},
    }
    result = cardgen.build(game_of(top=top, a={"text": "Rush crush Eile"}))
    bold = [
        [word for word, font in fonts_of(file_of(result, lang=lang)).items() if "Bold" in font] for lang in ("en", "de")
    ]
    assert bold == [["Rush"], ["Eile"]]


def test_marks_are_drawn_and_an_unknown_one_is_named():
    path = built(a={"text": "X<sup>Y</sup><sub>Z</sub> 1<2 <u>a", "markup": True})
    plain, raised, lowered = (places_of(path, letter)[0][3] for letter in "XYZ")
    assert (raised < plain < lowered, "1<2 <u>a" in text_of(path)) == (True, True)
    assert coded(cardgen.build(game_of(a={"text": "<supp>x</supp>", "markup": True})), "unknown-style")


@pytest.mark.parametrize("key", ["underline", "strike", "small_caps"])
def test_a_line_or_small_capitals_change_the_look_and_not_the_text(key):
    assert face(a={"text": "Owl", key: True}).tobytes() != face(a={"text": "Owl"}).tobytes()
    assert text_of(built(a={"text": "Owl", key: True})).startswith("Owl")


def test_a_feature_is_applied_or_named():
    assert ink(face(a={"text": "9", "features": ["onum"]}))[3] > ink(face(a={"text": "9"}))[3] + 3
    assert coded(cardgen.build(game_of(a={"text": "9", "features": ["zzzz"]})), "font-feature")


def test_gradient_text_is_still_text_and_an_arc_still_overflows():
    keys = {
        "text": "HHH",
        "font_size": 40,
        "bold": True,
        "box": BOX,
        "color": {"gradient": ["red", "blue"], "angle": 0},
    }
    colours = [colour for _, colour in face(a=keys).getcolors(99999)]
    assert any(r > 200 > 60 > b for r, _, b in colours) and any(b > 200 > 60 > r for r, _, b in colours)
    assert text_of(built(a=keys)).startswith("HHH")
    assert only_error(cardgen.build(game_of(a={"text": LONG, "arc": 20, "box": BOX}))).code == "text-overflow"


@pytest.mark.parametrize(
    ("keys", "spot", "colour"),
    [
        ({"flip": "horizontal"}, (150, 300), (0, 0, 255)),
        ({"zoom": 3, "focus": [0, 0]}, (450, 300), (255, 0, 0)),
        ({"grey": True}, (150, 300), (76, 76, 76)),
        ({"colorize": "lime"}, (150, 300), (0, 173, 0)),
        ({"mask": "star"}, (120, 120), (255, 255, 255)),
        ({"mask": "M0 0H9L0 9Z"}, (450, 450), (255, 255, 255)),
        ({"mask": "m.png"}, (150, 450), (255, 255, 255)),
        ({"mask": "m.png"}, (150, 150), (255, 0, 0)),
        ({"shadow": {"color": "black", "offset": [3, 3], "blur": 0}}, (520, 520), (0, 0, 0)),
        ({"shadow": {"color": "black", "offset": [3, 3], "blur": 2}}, (530, 300), (127, 127, 127)),
    ],
)
def test_a_pictures_finish(halves, keys, spot, colour):
    mask = Image.new("L", (10, 10))
    mask.paste(255, (0, 0, 10, 5))
    mask.save("game/m.png")
    assert face(a=halves | keys).getpixel(spot) == pytest.approx(colour, abs=14)


def test_one_layer_of_a_drawing_even_a_hidden_one():
    layers = '<rect id="all" width="9" height="9" fill="red"/>'
    layers += '<g id="top" display="none"><rect width="9" height="4" fill="blue"/></g>'
    write("game/a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{layers}</svg>')
    picture = face(a={"image": "a.svg", "layer": "Top", "box": BOX})
    assert [picture.getpixel((300, y)) for y in (150, 450)] == [(0, 0, 255), (255, 255, 255)]
    assert "`top`" in only_error(cardgen.build(game_of(a={"image": "a.svg", "layer": "topp"}))).hint


def test_pixels_need_a_resolution_and_are_inherited():
    write("game/base.yaml", "dpi: 254\nsize: 630x880px\n")
    layout = {
        "extends": "base.yaml",
        "elements": {
            "a": {"shape": "rect", "fill": "black", "box": ["100px", "{{ 200 }}px", "50% - 15px", 5]},
            "b": {"text": "5px"},
        },
    }
    assert text_of(file_of(cardgen.build(make_game(layout=layout)))).startswith("5px ")
    picture = Image.open(file_of(cardgen.export_game("game", to="png", dpi=254), "image"))
    assert ink(picture.crop((0, 100, 630, 880))) == pytest.approx((100, 100, 400, 150), abs=1)
    assert "dpi: 300" in only_error(cardgen.build(game_of(a={"text": "x", "padding": "4px"}))).hint


@pytest.mark.parametrize("target", ["pdfx1a", "pdfx4", "mbprint"])
def test_the_finish_reaches_a_press_as_it_looks_at_home(halves, target):
    game = game_of(
        a=halves | {"shadow": True, "mask": "star"},
        b={"shape": "rect", "box": [20, 25, 20, 10], "fill": "#777", "blend": "multiply"},
        c={
            "text": "Gold",
            "box": [10, 52, 40, 12],
            "font_size": 24,
            "color": {"gradient": ["orange", "green"]},
            "shadow": True,
        },
        d={"text": "कि שלום", "box": [10, 66, 40, 12], "font_size": 16, "underline": True},
    )
    result = cardgen.export_game(game, to=target)
    assert [each.code for each in passed(result).diagnostics if each.code not in ("other-profile", "no-back")] == []
    home = (
        Image.open(file_of(cardgen.export_game(game, to="png", dpi=254), "image"))
        .convert("L")
        .resize((63, 88), Image.BOX)
    )
    press = picture_of(file_of(result)).crop((30, 30, 660, 910)).convert("L").resize((63, 88), Image.BOX)
    assert max(abs(a - b) for a, b in zip(home.tobytes(), press.tobytes(), strict=True)) < 60
    assert "Gold" in text_of(file_of(cardgen.build(game, low_ink=True)))


def test_a_book_has_columns_a_ground_a_side_box_and_points_at_a_row():
    write(
        "game/r.md",
        "# One\n\n> [!aside] Tip\n> Aside.\n\nBeside.\n\n{{ anatomy('Owl', {'chips': 'A row.'}) }}\n\n"
        + f"{LONG}\n\n" * 30
        + "Last.",
    )
    row = {"box": [4, 4, 50, 8], "row": {"chip": {"text": "c"}}}
    book = {"text": "r.md", "background": "#ffeedd", "font": "condensed"}
    path = file_of(cardgen.build(game_of(top={"rulebook": book}, chips=row)), "rulebook")
    aside, beside = (places_of(path, word, 2)[0] for word in ("Aside", "Beside"))
    assert (aside[0] > 120, beside[1] < aside[1], picture_of(path, 2).getpixel((5, 5))) == (True, True, (255, 238, 221))
    assert "Barlow" in fonts_of(path, 2)["Whenever"]
    path = file_of(cardgen.build(game_of(top={"rulebook": book | {"columns": 2}}, chips=row)), "rulebook")
    assert ("Last" in page_texts(path)[2], places_of(path, "Last", 2)[0][0] > 105) == (True, True)
