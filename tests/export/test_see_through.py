"""Shadows, see-through layers and greys at the press, as Ghostscript draws them."""

import io
from base64 import b64encode
from itertools import groupby
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.export.press import flatten
from tests.support.colours import delta_e, lab, seen
from tests.support.games import coded, file_of, layout_of, make_game, passed, write
from tests.support.pdfs import text_of
from tests.support.pictures import is_near, opened, save, svg
from tests.support.press import inks_at, most_ink, output_of, plates, rows_of

SHADOW = {"blur": 1.5, "offset": [6, 6]}
PANEL = {"shape": "rect", "box": [10, 10, 30, 12], "fill": "wheat"}
IN_SHADOW = (3 + 30, 3 + 25)  # In mm on the page, which has 3 mm of bleed.


def exported(to="pdfx4", **elements):
    game = make_game(layout=layout_of(**elements))
    return file_of(cardgen.export_game(game, to=to, allow_placeholders=True, jobs=1))


def miss(plate, place, wanted, dpi=150):
    colour = seen(plate).getpixel(tuple(int(side * dpi / 25.4) for side in place))
    return delta_e(lab(colour), lab([round(level) for level in wanted]))


def pictures_in(path):
    return [row[2] for row in rows_of("pdfimages", "-list", path)]


@pytest.mark.parametrize(
    ("to", "ground", "colour", "wanted"),
    [
        ("pdfx1a", "darkred", "#0000008c", (63, 0, 0)),
        ("pdfx4", "darkred", "#0000008c", (63, 0, 0)),
        ("pdfx4", "cmyk(20, 80, 0, 40)", "#0000008c", (63, 27, 48)),
        ("pdfx4", "cmyk(20, 80, 0, 40)", "black", (0, 0, 0)),
    ],
)
def test_a_shadow_darkens_its_ground_as_at_home(to, ground, colour, wanted):
    path = exported(to, ground={"shape": "rect", "fill": ground}, panel={**PANEL, "shadow": SHADOW | {"color": colour}})
    (plate,) = plates(path)
    assert miss(plate, IN_SHADOW, wanted) < 5
    assert inks_at(plate, 17.2, 17.2 + 14) == inks_at(plate, 60, 85), "the picture's corner and the ground beside it"


@pytest.mark.parametrize("box", [[10, 10, 20, 20], [10, 30, 20, 30]], ids=["on a plain ground", "across an edge"])
def test_blue_over_yellow_is_grey_and_not_green(box):
    path = exported(
        ground={"shape": "rect", "box": [0, 0, 63, 50], "fill": "#f0dc28"},
        veil={"shape": "rect", "box": box, "fill": "#28409680"},
    )
    assert miss(next(plates(path)), (20, box[1] + 10), (140, 142, 95)) < 2


def test_a_faint_layer_does_not_lighten_what_is_in_black_ink():
    fade = {"shape": "rect", "box": [5, 5, 50, 50], "fill": {"gradient": ["#c8281e00", "#c8281e30"]}}
    path = exported(ground={"shape": "rect", "fill": "cmyk(0, 0, 0, 72)"}, fade=fade)
    (plate,), home = plates(path), opened(file_of(cardgen.export_game("game", to="png", dpi=254), "image"))
    assert max(miss(plate, (at + 3, at + 3), home.getpixel((at * 10, at * 10))) for at in range(6, 55, 2)) < 3


def test_a_gradient_between_typed_inks_keeps_its_ends_and_shades_as_at_home():
    def band(top, *stops):
        return {"shape": "rect", "box": [5, top, 50, 20], "fill": {"gradient": list(stops), "angle": 90}}

    blue, yellow = "cmyk(100, 70, 0, 0)", "cmyk(0, 0, 100, 0)"
    path = exported(one=band(5, blue, blue, yellow, yellow), two=band(40, "cmyk(0, 0, 0, 100)", "cmyk(0, 0, 0, 0)"))
    (plate,), home = plates(path), opened(file_of(cardgen.export_game("game", to="png", dpi=254), "image"))
    assert {inks_at(plate, 10, 10), inks_at(plate, 56, 26)} == {(100, 70, 0, 0), (0, 0, 100, 0)}
    assert max(miss(plate, (33, y + 3), home.getpixel((300, y * 10))) for y in (15, 50)) < 3
    assert inks_at(plate, 33, 53)[:3] == (0, 0, 0)


def test_faded_text_on_a_plain_ground_stays_text():
    words = {"text": "█\nOwl", "box": [10, 10, 40, 30], "font_size": 20}
    path = exported(
        "pdfx1a",
        ground={"shape": "rect", "box": [0, 0, 63, 45], "fill": "#f0dc28"},
        by_colour={**words, "color": "#28409680"},
        by_opacity={**words, "box": [10, 50, 40, 30], "opacity": 0.5},
    )
    (plate,) = plates(path)
    assert (text_of(path), pictures_in(path)) == ("█ Owl █ Owl", [])
    assert miss(plate, (16, 17), (140, 142, 95)) < 2
    assert inks_at(plate, 16, 57)[:3] == (0, 0, 0)


@pytest.mark.parametrize(("alpha", "stored"), [(255, ["image", "smask"]), (128, ["image"])])
def test_pdfx4_keeps_a_cut_out_picture_and_flattens_a_half_clear_one(alpha, stored):
    picture = Image.new("RGBA", (200, 200))
    picture.paste((40, 64, 150, alpha), (50, 50, 150, 150))
    picture.save(write("game/a.png", b""))
    assert pictures_in(exported(art={"image": "a.png", "box": [10, 10, 15, 15]})) == stored


def test_black_text_is_not_overprinted_on_a_mixed_ground():
    path = exported(
        "drivethrucards",
        ground={"shape": "rect", "box": [0, 0, 63, 14], "fill": "white"},
        veil={**PANEL, "fill": "cmyk(0, 0, 0, 100)", "opacity": 0.8},
        words={"text": "█", "box": [12, 11, 20, 10], "font_size": 20},
    )
    assert inks_at(list(plates(path))[1], 18, 19) == (0, 0, 0, 100)


def test_a_blend_leaves_the_inks_beside_it_alone():
    path = exported(
        ground={"shape": "rect", "fill": "cmyk(20, 80, 0, 40)"},
        glow={**PANEL, "shape": "ellipse", "blend": "screen"},
    )
    (plate,) = plates(path)
    assert inks_at(plate, 13.5, 13.5) == (20, 80, 0, 40)
    assert miss(plate, (28, 19), (250, 230, 211)) < 4


def test_a_large_piece_is_flattened_in_bands_that_leave_no_line(monkeypatch):
    monkeypatch.setattr(flatten, "_BAND_PIXELS", 40_000)
    path = exported(ground={"shape": "rect", "fill": "darkred"}, panel={**PANEL, "shadow": SHADOW})
    (plate,) = plates(path, 508)
    assert len(pictures_in(path)) > 3
    assert len(plate.crop((900, 440, 901, 560)).getcolors()) == 1
    assert most_ink(plate) <= 300


def test_cards_with_the_same_ground_share_one_drawing_of_it(monkeypatch):
    drawings, draw = [], flatten.draw_in_inks
    monkeypatch.setattr(flatten, "draw_in_inks", lambda *arguments: drawings.append(1) or draw(*arguments))
    layout = layout_of(
        ground={"shape": "rect", "box": [0, 0, 63, 15], "fill": "{{ card.ground }}"},
        veil={**PANEL, "fill": "#ffffff80"},
        name={"text": "{{ card.name }}", "box": [12, 12, 20, 8]},
    )
    game = make_game('name,ground\nOwl,"cmyk(20,80,0,40)"\nFox,"cmyk(80,0,0,0)"\nElk,"cmyk(20,80,0,40)"\n', layout)
    path = file_of(cardgen.export_game(game, to="pdfx1a", jobs=1))
    owl, fox, elk = (inks_at(plate, 40, 15) for plate in plates(path))
    assert owl == elk != fox
    assert (text_of(path), len(drawings)) == ("Owl Fox Elk", 2)


def test_a_flattened_picture_is_not_stored_again_for_what_lies_beyond_the_bleed():
    save("game/a.png", "navy", (180, 246))
    assert pictures_in(exported(art={"image": "a.png"}, veil={**PANEL, "fill": "#ffffff80"})) == ["image"]


def test_a_fill_does_not_show_through_its_own_stroke_in_any_program():
    ring = {"shape": "ellipse", "box": [10, 10, 40, 20], "fill": "blue", "stroke": "#ff000080", "stroke_width": 4}
    game = make_game(layout=layout_of(ring=ring))
    output_of("pdftoppm", "-r", 127, "-singlefile", file_of(cardgen.build(game, margin="10x10", grid="1x1")), "home")
    home = opened("home.ppm").crop((50, 50, 365, 490))
    png = opened(file_of(cardgen.export_game(game, to="png", dpi=127), "image"))
    for picture in (home, png):
        column = [picture.getpixel((150, y)) for y in range(20, 180)]
        runs = [len(list(run)) for is_pink, run in groupby(is_near(at, (255, 127, 127)) for at in column) if is_pink]
        assert runs == pytest.approx([20, 20], abs=2)


GREYED = {
    "a.png": None,
    "fills.svg": svg('<rect width="10" height="10" fill="navy"/><circle cx="5" cy="5" r="3" fill="red"/>'),
    "gradient.svg": svg(
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="gold"/></linearGradient>'
        '<rect width="10" height="10" fill="url(#g)"/>'
    ),
}


@pytest.mark.parametrize(
    ("name", "more"),
    [*((name, {"grey": True}) for name in GREYED), ("a.png", {"colorize": "#606060", "opacity": 0.7})],
    ids=[*GREYED, "colorized and faded"],
)
def test_a_picture_turned_grey_prints_in_black_ink_only(name, more):
    save("game/a.png", "#c06030", (400, 400))
    write(f"game/{name}", GREYED[name] or Path("game/a.png").read_bytes())
    (plate,) = plates(exported("pdfx1a", art={"image": name, "box": [10, 10, 20, 20], **more}))
    assert [band.getextrema()[1] > 0 for band in plate.split()] == [False, False, False, True]


def test_a_grey_file_keeps_its_tones():
    greys = Image.frombytes("L", (4, 1), bytes([0, 16, 64, 128]))
    greys.resize((400, 100), Image.Resampling.NEAREST).save(write("game/a.png", b""))
    (plate,) = plates(exported(art={"image": "a.png", "box": [5, 5, 32, 8]}))
    assert inks_at(plate, 12, 12)[3] == 100 > inks_at(plate, 20, 12)[3]
    assert max(miss(plate, (28, 12), [64] * 3), miss(plate, (36, 12), [128] * 3)) < 2


def test_a_cmyk_jpeg_without_adobes_marker_is_found_inside_a_drawing():
    link = f"data:image/jpeg;base64,{b64encode(cmyk_jpeg(False)).decode()}"
    strip = svg(f'<image width="10" height="1" href="{link}"/>').replace("0 0 10 10", "0 0 10 1")  # It has few pixels.
    write("game/a.svg", strip)
    result = cardgen.build(make_game(layout=layout_of(art={"image": "a.svg", "box": [5, 5, 20, 20]})))
    assert "a picture in a.svg" in coded(passed(result), "unmarked-cmyk")[0].message


def cmyk_jpeg(has_marker):
    Image.new("CMYK", (400, 400), (200, 0, 0, 0)).save(file := io.BytesIO(), "JPEG")
    data = file.getvalue()
    start = data.index(b"\xff\xee")
    return data if has_marker else data[:start] + data[start + 2 + int.from_bytes(data[start + 2 : start + 4]) :]


@pytest.mark.parametrize(
    "element",
    [{"image": "a.jpg"}, {"image": "a.jpg", "grey": True}, {"image": "b.png", "mask": "a.jpg"}, {"icon": "a"}],
    ids=["picture", "grey", "mask", "icon"],
)
def test_a_cmyk_jpeg_without_adobes_marker_gets_a_warning(element):
    save("game/b.png", size=(400, 400))
    game = make_game(layout=layout_of(art={**element, "box": [5, 5, 20, 20]}))
    for has_marker in (True, False):
        for name in ("a.jpg", "icons/a.jpg"):
            write(game / name, cmyk_jpeg(has_marker))
        warnings = coded(passed(cardgen.build(game)), "unmarked-cmyk")
        found = [(Path(warning.file).name, "a.jpg" in warning.message) for warning in warnings]
        assert found == ([] if has_marker else [("unit.yaml", True)])
