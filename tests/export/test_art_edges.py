"""Art with bleed of its own, and scans with a white edge."""

import pytest
from PIL import Image, ImageChops, ImageDraw

import cardgen
from tests.support.games import coded, layout_of, make_game, passed

POKER = (63.5, 88.9)


def with_bleed(mm, name="a.png"):
    """Blue bleed around a white card, with a green block 600 px wide."""
    bleed = mm * 300 / 25.4
    picture = Image.new("RGB", (round(750 + 2 * bleed), round(1050 + 2 * bleed)), "blue")
    left, top = round(bleed), round(bleed)
    picture.paste("white", (left, top, picture.width - left, picture.height - top))
    picture.paste("lime", (left + 75, top + 75, left + 675, top + 975))
    picture.save(f"game/{name}")


def scan(rim, radius, ground="white", paint="#102030", name="a.png"):
    picture = Image.new("RGBA", (750, 1050), ground)
    ImageDraw.Draw(picture).rounded_rectangle((rim, rim, 749 - rim, 1049 - rim), radius, paint)
    picture.paste("lime", (75, 75, 675, 975))
    (picture.convert("RGB") if name.endswith("jpg") else picture).save(f"game/{name}")


def game(size=POKER, name="a.png", **settings):
    return make_game(layout=layout_of(size, art={"image": name, **settings}))


def face(result):
    with Image.open(passed(result).files[0].path) as picture:
        return picture.copy()


def green_block(picture):
    red, green, _ = picture.split()
    return ImageChops.subtract(green, red).point(lambda level: 255 if level > 128 else 0).getbbox()


@pytest.mark.parametrize("mm", [3.175, 2, 5.08, 0])
def test_art_with_its_own_bleed_is_placed_exactly(mm):
    game(bleed=mm)
    with_bleed(mm)
    result = cardgen.export_game("game", to="makeplayingcards")
    left, _, right, _ = green_block(picture := face(result))
    assert (left, right - left, result.diagnostics) == (pytest.approx(111, abs=1), pytest.approx(600, abs=1), ())
    assert picture.getpixel((40, 500)) == (255, 255, 255)
    assert picture.getpixel((0, 500)) == picture.getpixel((30, 500)) == ((0, 0, 255) if mm else (255, 255, 255))


@pytest.mark.parametrize(("mm", "hint"), [(3.175, "bleed: 3.175"), (2, "bleed: 2`"), (3, None), (0, None)])
def test_proportions_that_suggest_bleed_get_a_hint(mm, hint):
    game()
    with_bleed(mm)
    warnings = coded(cardgen.export_game("game", to="makeplayingcards"), "own-bleed")
    assert [hint in each.hint for each in warnings] == ([True] if hint else [])


@pytest.mark.parametrize("size", [(3000, 4000), (1080, 1920), (2000, 3000), (1024, 1024), (2480, 3508)])
def test_a_photo_in_a_common_shape_gets_no_hint(size):
    game()
    Image.new("RGB", size, "teal").save("game/a.png", compress_level=1)
    assert cardgen.build("game").diagnostics == ()


@pytest.mark.parametrize(
    "kind", [(2, 36), (3, 0), (0, 36), (0, 36, (0, 0, 0, 0)), (2, 36, "#f4f2ee", "#102030", "a.jpg")]
)
def test_a_scans_edge_is_reported_and_can_be_mended(kind):
    game(name=(name := kind[4] if kind[4:] else "a.png"))
    scan(*kind)
    (warning,) = passed(cardgen.export_game("game", to="makeplayingcards")).diagnostics
    assert (warning.code, warning.line, "mend: true" in warning.hint) == ("scan-edge", 2, True)
    game(name=name, mend=True)
    result = cardgen.export_game("game", to="makeplayingcards")
    assert result.diagnostics == ()
    picture = face(result)
    assert green_block(picture) == pytest.approx((111, 111, 711, 1011), abs=1)
    assert picture.getchannel("R").getextrema()[1] < 90


@pytest.mark.parametrize("kind", [(0, 0), (36, 36), (0, 0, "white", "white")])
def test_a_white_border_that_is_meant_is_left_alone(kind):
    game()
    scan(*kind)
    assert cardgen.build("game").diagnostics == ()
