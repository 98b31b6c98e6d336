"""Pictures as cameras and drawing programs save them print upright, in their colours, and once."""

import struct
import subprocess

import pytest
from PIL import Image, ImageCms, PngImagePlugin

import cardgen
from cardgen.core.resources import press_profile
from tests.support.cards import Card, build
from tests.support.games import coded, file_of, layout_of, make_game, only_error, write
from tests.support.pictures import is_near, save, svg

RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)
BOX = [10, 10, 40, 40]


def halves(size=(600, 600)):
    """Red on the left, blue on the right."""
    picture = Image.new("RGB", size, "blue")
    picture.paste("red", (0, 0, size[0] // 2, size[1]))
    return picture


def on_lime(name, picture=None, options=None, **settings):
    if picture:
        picture.save(write(f"game/art/{name}", b""), **(options or {}))
    ground = {"shape": "rect", "box": [5, 5, 53, 78], "fill": "lime"}
    return Card({"ground": ground, "art": {"image": name, "box": BOX, **settings}})


def embedded(path):
    """The width and height of each distinct picture in the file."""
    listing = subprocess.run(["pdfimages", "-list", path], capture_output=True, text=True, check=True).stdout
    return list({row[10]: (int(row[3]), int(row[4])) for row in map(str.split, listing.splitlines()[2:])}.values())


@pytest.mark.parametrize(
    ("name", "mode"), [("a.jpg", "RGB"), ("a.JPEG", "RGB"), ("a.png", "RGB"), ("a.png", "P"), ("a.webp", "RGB")]
)
def test_formats(name, mode):
    card = on_lime(name, halves().convert(mode))
    assert is_near(card.colour_at(15, 30), RED)
    assert is_near(card.colour_at(45, 30), BLUE)


@pytest.mark.parametrize("side", [500, 3000])
@pytest.mark.parametrize(
    ("orientation", "red_at"),
    [(1, (15, 15)), (2, (45, 15)), (3, (45, 45)), (5, (15, 15)), (6, (45, 15)), (8, (15, 45))],
)
def test_a_phone_photo_is_turned_upright(orientation, red_at, side):
    photo = Image.new("RGB", (side, side * 3 // 4), "blue")
    photo.paste("red", (0, 0, side // 2, side * 3 // 8))
    (exif := Image.Exif())[0x0112] = orientation
    card = on_lime("a.jpg", photo, {"exif": exif}, fit="contain")
    assert is_near(card.colour_at(*(30 + (at - 30) * 0.6 for at in red_at)), RED)
    assert is_near(card.colour_at(12, 30), LIME) == (orientation > 4)


@pytest.mark.parametrize("with_profile", [False, True])
def test_a_cmyk_jpeg_is_not_inverted(with_profile):
    options = {"icc_profile": press_profile().read_bytes()} if with_profile else {}
    red, green, blue = on_lime("a.jpg", Image.new("CMYK", (600, 600), (0, 255, 255, 0)), options).colour_at(30, 30)
    assert red > 200
    assert max(green, blue) < 60


def test_a_16_bit_png_keeps_its_greys():
    assert is_near(on_lime("a.png", Image.new("I;16", (600, 600), 0x4000)).colour_at(30, 30), (64, 64, 64), 2)


@pytest.mark.parametrize(("name", "mode"), [("a.png", "RGBA"), ("a.png", "P"), ("a.png", "LA"), ("a.webp", "RGBA")])
def test_the_ground_shows_through_a_transparent_picture(name, mode):
    picture = Image.new("RGBA", (600, 600), "black")
    picture.paste((0, 0, 0, 0), (0, 0, 300, 600))
    card = on_lime(name, picture.convert(mode))
    assert is_near(card.colour_at(15, 30), LIME)
    assert is_near(card.colour_at(45, 30), (0, 0, 0))


@pytest.mark.parametrize(
    ("settings", "red"),
    [
        ({}, (10, 10, 30, 50)),
        ({"focus": [0, 0.5]}, (10, 10, 50, 50)),
        ({"fit": "contain"}, (10, 20, 30, 40)),
        ({"fit": "stretch", "focus": [0, 0.5]}, (10, 10, 30, 50)),
    ],
)
def test_fit_and_focus(settings, red):
    assert on_lime("a.png", halves((1200, 600)), **settings).area("red") == pytest.approx(red, abs=0.3)


@pytest.mark.parametrize("size", [(756, 1056), (1200, 1200)])
def test_a_picture_at_the_trim_runs_into_the_bleed(size):
    save("game/art/a.png", "red", size)
    assert Card({"art": {"image": "a.png"}}).area("red") == pytest.approx((-3, -3, 66, 91), abs=0.21)


def test_an_svg_stays_a_drawing():
    write("game/art/a.svg", svg('<rect width="5" height="10" fill="red"/><circle cx="8" cy="5" r="1" fill="blue"/>'))
    card = on_lime("a.svg")
    assert card.area("red") == pytest.approx((10, 10, 30, 50), abs=0.2)
    assert card.area("blue") == pytest.approx((38, 26, 46, 34), abs=0.2)
    assert embedded(card.path) == []


def test_an_svg_with_a_mask_is_drawn_rightly_as_a_picture():
    mask = '<mask id="m"><rect width="5" height="10" fill="white"/></mask>'
    write("game/art/a.svg", svg(f'{mask}<rect width="10" height="10" fill="red" mask="url(#m)"/>'))
    assert on_lime("a.svg").area("red") == pytest.approx((10, 10, 30, 50), abs=0.3)


def test_a_photo_is_embedded_once_and_reduced_to_print_resolution():
    save("game/art/a.jpg", size=(4000, 4000))
    cards = "name,art\n" + "".join(f"c{number},a.jpg\n" for number in range(20))
    layout = layout_of(art={"image": "{{ card.art }}", "box": BOX}, title={"text": "{{ card.name }}"})
    ((width, _),) = embedded(file_of(cardgen.build(make_game(cards, layout))))
    assert 300 <= width / 40 * 25.4 <= 450


def test_resolution_is_measured_after_cropping():
    (warning,) = coded(on_lime("a.png", halves((2000, 200))).result, "low-resolution")
    assert "127 dpi" in warning.message


@pytest.mark.parametrize("cell", ["🦉", "owl.png", ""])
def test_a_stand_in_or_placeholder_fills_the_box_and_is_a_warning(cell):
    card = on_lime(cell)
    assert [each.severity for each in coded(card.result, "placeholder-art")] == ["warning"]
    assert not is_near(card.colour_at(12, 48), LIME)


@pytest.mark.parametrize(("name", "kept"), [("a.jpg", 0.5), ("a.png", 0.5), ("a.webp", 0.5), ("a.jpg", 0)])
def test_a_picture_that_was_cut_short_is_an_error(name, kept):
    Image.effect_noise((500, 500), 50).save(path := write(f"game/art/{name}", b""))
    write(path, path.read_bytes()[: int(path.stat().st_size * kept)])
    fault = only_error(build({"art": {"image": name, "box": BOX}}))
    assert fault.code == "bad-picture"
    assert name in str(fault)


def shown(name):
    return Card({"art": {"image": name, "box": [5, 5, 40, 40], "fit": "contain"}})


def linear_profile():
    """sRGB's own, under its own name, with straight curves."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    at = profile.index(b"para")
    profile[at : at + 16] = b"para" + bytes(8) + (1 << 16).to_bytes(4)
    return bytes(profile) + b"sRGB"


def with_chunk(name, *values):
    (chunks := PngImagePlugin.PngInfo()).add(name, struct.pack(f">{len(values)}I", *values))
    return {"pnginfo": chunks}


@pytest.mark.parametrize(
    ("name", "options", "level"),
    [
        ("a.jpg", {"icc_profile": linear_profile()}, 188),
        ("a.png", {"icc_profile": linear_profile()}, 188),
        ("a.png", with_chunk(b"gAMA", 100_000), 188),
        ("a.png", with_chunk(b"gAMA", 45_455), 128),
    ],
    ids=["linear JPEG", "linear PNG", "gamma 1.0", "gamma 2.2"],
)
def test_linear_pictures_print_in_their_own_tones(name, options, level):
    save(f"game/{name}", (128, 128, 128), **options)
    assert is_near(shown(name).colour_at(25, 25), (level,) * 3, 3)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.tif", {"colour": 0.5, "mode": "F"}),
        ("a.tif", {"colour": 100_000, "mode": "I"}),
        ("a.png", with_chunk(b"cHRM", 31270, 32900, 70800, 29200, 17000, 79700, 13100, 4600)),
    ],
)
def test_a_picture_whose_tones_cannot_be_known_is_refused(name, options):
    save(f"game/{name}", **options)
    assert only_error(build({"art": {"image": name}})).code == "bad-picture"


@pytest.mark.parametrize("options", [{}, {"compression": "tiff_lzw"}])
@pytest.mark.parametrize(("orientation", "stored"), [(3, 180), (6, 90), (8, 270)])
def test_a_turned_tiff_prints_upright_and_in_its_proportions(orientation, stored, options):
    upright = Image.new("RGB", (400, 800), "blue")
    upright.paste("red", (0, 0, 200, 200))
    upright.rotate(stored, expand=True).save(write("game/a.tif", b""), tiffinfo={274: orientation}, **options)
    assert shown("a.tif").area("red") == pytest.approx((15, 5, 25, 15), abs=0.3)
