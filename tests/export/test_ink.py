"""The ink limit and an illustrator's own inks, as Ghostscript measures whole pages."""

import re
from random import Random

import pytest
from PIL import Image, ImageDraw

import cardgen
from tests.support.games import file_of, layout_of, make_game, passed, write
from tests.support.pictures import save, svg
from tests.support.press import inks_at, most_ink, plates

LIMITS = {"pdfx4": 300, "pdfx1a": 300, "drivethrucards": 240, "longpack": 280, "mbprint": 300}


def reported_peak(result):
    return int(re.search(r"ink: peak (\d+)%", file_of(result, "report").read_text("utf-8-sig"))[1])


def dark_photo(rng, name, mode="RGB"):
    noise = Image.frombytes(mode, (40, 56), rng.randbytes(40 * 56 * len(mode)))
    tones = noise.point(lambda level: 255 - level // 3 if mode == "CMYK" else level // rng.choice([2, 5]))
    if mode == "RGBA":
        tones.putalpha(noise.getchannel("A"))
    tones.resize((620, 850), rng.choice([Image.Resampling.NEAREST, Image.Resampling.BICUBIC])).save(f"game/{name}")


def random_layout(rng):
    def colour():
        return "#" + bytes(rng.randrange(rng.choice([40, 256])) for _ in "rgb").hex() + rng.choice(["", "80", "e6"])

    def element():
        box = [rng.randint(5, 12), rng.randint(5, 32), rng.randint(18, 24), rng.randint(11, 25)]
        kinds = [
            {"shape": rng.choice(["rect", "star"]), "fill": colour(), "stroke": colour(), "stroke_width": 1},
            {"shape": "ellipse", "fill": {"gradient": [colour(), colour()], "radial": rng.random() < 0.5}},
            {"image": rng.choice(["veil.png", "inks.tif"])},
            {"text": "Åf█ jÿ", "font_size": 11, "italic": True, "fill": rng.choice(["none", "#9cf", colour()])},
        ]
        return {**rng.choice(kinds), "box": box, "opacity": rng.choice([1, 1, 0.7]), "rotate": rng.choice([0, 0, 7])}

    return layout_of((41, 63), art={"image": "night.jpg"}, **{f"e{number}": element() for number in range(7)})


@pytest.mark.parametrize("to", LIMITS)
def test_random_dark_cards_stay_under_the_limit_and_the_report_has_their_peak(to):
    rng = Random(to)
    for number in range(3):
        write(f"game/{number}.yaml", random_layout(rng))
    for name, mode in (("night.jpg", "RGB"), ("veil.png", "RGBA"), ("inks.tif", "CMYK")):
        dark_photo(rng, name, mode)
    sets = ", ".join(f"s{number}: {{cards: [{{name: c{number}}}], layout: {number}.yaml}}" for number in range(3))
    decks = "{from: [s0, s1, s2], lists: {all: {cards: {c0: 1, c1: 1, c2: 1}}}}"
    write("game/game.yaml", f"sets: {{{sets}}}\ndecks: {decks}\n")
    product = "products: {small: {size: [41, 63]}}" if to == "drivethrucards" else ""
    result = passed(cardgen.export_game("game", to=write("shop.yaml", f"extends: {to}\nfiles: deck\n{product}")))
    peak = max(most_ink(plate) for plate in plates(file_of(result), 450))
    assert 200 < peak <= LIMITS[to]
    assert reported_peak(result) == pytest.approx(peak, abs=1.5)


@pytest.mark.parametrize(
    ("elements", "peak"),
    [
        ({"t": {"text": "█", "box": [9, 9, 30, 30], "font_size": 20, "fill": "cmyk(60, 40, 20, 0)"}}, 220),
        ({"under": {"shape": "rect", "fill": "black"}, "over": {"shape": "rect", "fill": "cmyk(0, 0, 80, 0)"}}, 80),
    ],
    ids=["overprint counts", "what is hidden does not"],
)
def test_the_reported_peak_is_that_of_the_whole_page(elements, peak):
    result = cardgen.export_game(make_game(layout=layout_of(**elements)), to="pdfx4")
    assert (reported_peak(result), round(most_ink(next(plates(file_of(result)))))) == (peak, peak)


@pytest.mark.parametrize("fill", ["cmyk(90, 80, 70, 20)", {"gradient": ["cmyk(90, 80, 70, 20)"] * 2}])
def test_a_sliver_that_is_nearly_covered_counts_in_the_peak(fill, monkeypatch):
    monkeypatch.setattr("cardgen.export.press.plate_drawing._PIXELS_IN_A_STRIP", 5_000)
    dark = {"shape": "rect", "box": [20, 20, 9, 9], "fill": fill}
    elements = {"dark": dark, "cover": {"shape": "rect", "box": [15, 15, 13.9, 20], "fill": "cmyk(0, 0, 80, 0)"}}
    assert reported_peak(cardgen.export_game(make_game(layout=layout_of(**elements)), to="pdfx4")) == 260


@pytest.mark.parametrize(
    ("top", "peak"),
    [({"text": "█", "box": [12, 12, 20, 12], "font_size": 20}, 250), ({"shape": "rect", "box": [9, 9, 2, 2]}, 200)],
    ids=["overprint on it counts", "what it hides does not"],
)
def test_a_picture_that_is_lighter_than_another_page(top, peak):
    """Both pages hide a very dark colour, so both are measured, and the one without the picture comes first."""
    hidden = {"shape": "rect", "box": [20, 40, 9, 9], "fill": "cmyk(70, 70, 70, {{ card.black }})"}
    layout = layout_of(
        hidden=hidden,
        plain={"shape": "rect", "fill": "cmyk(100, 100, 0, 0)", "when": "card.black == 80"},
        art={"image": "a.tif", "box": [15, 35, 20, 20], "when": "card.black == 70"},
        ground={"shape": "rect", "box": [5, 5, 50, 25], "fill": "cmyk(60, 50, 40, 0)", "when": "card.black == 70"},
        veil={"shape": "rect", "box": [6, 3, 3, 26], "fill": "#ffffff80", "when": "card.black == 70"},
        other_veil={"shape": "rect", "box": [50, 3, 3, 26], "fill": "#ffffff80", "when": "card.black == 70"},
        top={**top, "when": "card.black == 70"},
    )
    game = make_game("name,black\nOwl,80\nFox,70\n", layout)
    Image.new("CMYK", (300, 300), (50, 0, 0, 0)).save("game/a.tif")
    result = passed(cardgen.export_game(game, to="pdfx1a"))
    assert (reported_peak(result), round(max(map(most_ink, plates(file_of(result)))))) == (peak, peak)


def test_an_accent_that_reaches_a_dark_ground_is_not_overprinted():
    elements = {
        "band": {"shape": "rect", "box": [0, 0, 63, 19.6], "fill": "cmyk(100, 100, 30, 0)"},
        "name": {"text": "ǺǺǺ", "box": [9, 20, 45, 20], "font_size": 24},
    }
    path = file_of(cardgen.export_game(make_game(layout=layout_of(**elements)), to="drivethrucards"))
    assert max(most_ink(plate) for plate in plates(path, 600)) <= 240


@pytest.mark.parametrize("to", ["pdfx4", "pdfx1a"])
@pytest.mark.parametrize("name", ["a.tif", "a.jpg"])
def test_a_cmyk_picture_keeps_its_inks_unless_they_pass_the_limit(to, name):
    patches = [(0, 0, 0, 255), (255, 51, 0, 0), (204, 153, 153, 255), (255, 255, 255, 255)]
    picture = Image.new("CMYK", (1, 4))
    picture.putdata(patches)
    veil = {"shape": "rect", "box": [50, 5, 5, 80], "fill": "#ffffff80"}
    make_game(layout=layout_of(art={"image": name, "fit": "stretch"}, veil=veil))
    picture.resize((800, 1152), Image.Resampling.NEAREST).save(
        f"game/{name}", **{"quality": 100} if "jpg" in name else {}
    )
    (plate,) = plates(file_of(cardgen.export_game("game", to=to)))
    found = [inks_at(plate, 30, 14 + 22 * row) for row in range(4)]
    assert found == [(0, 0, 0, 100), (100, 20, 0, 0), (80, 60, 60, 100), (66, 66, 66, 100)]


@pytest.mark.parametrize("kind", ["1", "L", "P", "RGB", "RGBA", "svg"])
def test_black_line_art_prints_in_black_only(kind):
    name = "a.svg" if kind == "svg" else "a.png"
    make_game(layout=layout_of(art={"image": name, "box": [5, 5, 50, 50]}))
    drawing = Image.new("RGBA", (700, 700), (0, 0, 0, 0) if kind == "RGBA" else "white")
    ImageDraw.Draw(drawing).ellipse((200, 200, 500, 500), "black")
    drawing.convert("RGB" if kind == "svg" else kind).save("game/a.png")
    write("game/a.svg", svg('<circle cx="4" cy="4" r="2"/>'))
    (plate,) = plates(file_of(cardgen.export_game("game", to="pdfx1a")))
    assert [band.getextrema()[1] for band in plate.split()] == [0, 0, 0, 255]


@pytest.mark.parametrize("limit", [100, 101, 400])
def test_the_ends_of_the_range_of_limits(limit):
    save("game/art/night.png", "#020308")
    panel = {"text": "Owl", "box": [9, 9, 30, 30], "fill": "#f7eed8e6"}
    make_game(layout=layout_of(art={"image": "night.png"}, panel=panel), title="")
    result = cardgen.export_game("game", to=write("shop.yaml", f"extends: pdfx1a\nink_limit: {limit}\n"))
    assert most_ink(next(plates(file_of(result), 300))) <= limit
