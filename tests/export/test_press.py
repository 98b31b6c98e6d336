import csv
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat

import cardgen
from cardgen.core.resources import press_profile
from tests.support.colours import seen
from tests.support.games import coded, edit, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import MM, page_sizes, page_texts, picture_of, text_of
from tests.support.pictures import save, svg
from tests.support.press import inks_at, most_ink, output_of, plates, rows_of

NAME = {"text": "{{ card.name }}", "box": [6, 6, 51, 10], "font_size": 7, "color": "black"}
BACK = layout_of(mark={"text": "back", "box": [20, 40, 30, 10]})
TWO = "name,copies\nOwl,2\nFox,1\n"


def exported(to, game="game", **options):
    return file_of(cardgen.export_game(game, to=to, **options))


def manifest_of(result):
    with file_of(result, "manifest").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def layered_game():
    """Black text over RGB art, under which lie transparency, a gradient and an SVG."""
    art = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)]).resize((900, 1200))
    write(
        "game/art/ring.svg",
        svg('<circle cx="4" cy="4" r="3" fill="teal"/>'),
    )
    art.point(lambda value: 90 + value // 3).save("game/art/sky.png")
    save("game/art/mist.png", (255, 255, 255, 120), (600, 300), "RGBA")
    return make_game(
        layout=layout_of(
            art={"image": "sky.png"},
            mist={"image": "mist.png", "box": [10, 30, 40, 20]},
            fade={"shape": "rect", "box": [0, 60, 63, 28], "fill": {"gradient": ["#ffffff00", "#ffffffff"]}},
            ring={"image": "ring.svg", "box": [20, 55, 20, 20], "opacity": 0.6},
            name=NAME,
        )
    )


@pytest.mark.parametrize(("to", "version"), [("pdfx1a", "1.4"), ("pdfx4", "1.6")])
def test_a_press_file_has_its_boxes_labels_and_output_intent(to, version):
    make_game(TWO, layout_of(name=NAME), BACK)
    path = exported(to)
    output_of("qpdf", "--check", path)
    assert page_texts(path) == ["Owl", "back", "Owl", "back", "Fox", "back"]
    assert {tuple(row[-5:-2]) for row in rows_of("pdffonts", path)} == {("yes", "yes", "yes")}
    assert path.read_bytes().startswith(f"%PDF-{version}".encode())
    assert b"/ObjStm" not in path.read_bytes()
    with pikepdf.open(path) as pdf:
        assert [float(side) / MM for side in pdf.pages[0].TrimBox] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [float(side) / MM for side in pdf.pages[0].BleedBox] == pytest.approx([0, 0, 69, 94], abs=0.01)
        (intent,) = pdf.Root.OutputIntents
        assert intent.DestOutputProfile.read_bytes() == press_profile().read_bytes()
        assert intent.OutputConditionIdentifier == "FOGRA39"
    assert f"PDF/X-{to[4:]}" in output_of("pdfinfo", path)


def test_the_same_game_gives_the_same_press_file():
    layered_game()
    assert exported("pdfx4", out="one").read_bytes() == exported("pdfx4", out="two").read_bytes()


@pytest.mark.parametrize("to", ["pdfx1a", "pdfx4"])
def test_black_text_over_see_through_art_is_live_and_in_black_ink_only(to):
    layered_game()
    path = exported(to)
    assert text_of(path) == "Owl"
    pictures = [row for row in rows_of("pdfimages", "-list", path) if row[2] == "image"]
    assert pictures
    assert all(row[5] == "cmyk" and int(row[12]) >= 300 for row in pictures)
    (plate,) = plates(path, 600)
    colours = {colour for _, colour in plate.crop((200, 200, 360, 300)).getcolors(16000) if colour[3] == 255}
    assert colours == {(0, 0, 0, 255)}


def test_the_flattened_file_has_no_transparency_and_looks_like_the_home_one():
    layered_game()
    path = exported("pdfx1a")
    expanded = Path("expanded.pdf")
    output_of("qpdf", "--qdf", path, expanded)
    assert not any(word in expanded.read_bytes() for word in (b"/SMask", b"/Transparency", b"/ca "))
    home = picture_of(file_of(cardgen.build("game", grid="1x1", backs="none")), dpi=127).crop((368, 522, 683, 962))
    (plate,) = plates(path, 127)
    assert max(ImageStat.Stat(ImageChops.difference(home, seen(plate).crop((15, 15, 330, 455)))).mean) < 6


def test_text_under_a_veil_is_flattened_with_it():
    make_game(layout=layout_of(name=NAME, veil={"shape": "rect", "fill": "red", "opacity": 0.3}))
    path = exported("pdfx1a")
    assert text_of(path) == ""
    assert next(plates(path, 300)).getchannel("K").getextrema()[1] > 150


def test_a_black_photo_stays_under_the_ink_limit():
    save("game/art/night.jpg", "black")
    make_game(
        layout=layout_of(art={"image": "night.jpg"}, name=NAME), back=layout_of(all={"shape": "rect", "fill": "black"})
    )
    peaks = [most_ink(plate) for plate in plates(exported("drivethrucards"))]
    assert len(peaks) == 2
    assert all(230 < peak <= 240 for peak in peaks)


@pytest.mark.parametrize("game", ["crossroads", "pets-and-dice"])
def test_the_bundled_games_stay_under_the_ink_limit_and_inside_the_safe_margin(game):
    result = passed(cardgen.export_game(game, to="drivethrucards", lang="en", allow_placeholders=True))
    assert not coded(result, "safe-margin")
    pages = {}
    for row in manifest_of(result):
        pages.setdefault(row["file"], set()).update((int(row["page"]), int(row["back_page"])))
    for name, numbers in pages.items():
        peaks = [most_ink(plate) for plate in plates(result.files[0].path.parent / name, 100, sorted(numbers))]
        assert len(peaks) == len(numbers)
        assert 200 < max(peaks) <= 240


@pytest.mark.parametrize(
    ("ground", "under_text"), [("cmyk(0, 20, 60, 0)", (0, 20, 60, 100)), ("cmyk(90, 90, 20, 0)", (0, 0, 0, 100))]
)
def test_black_text_overprints_only_where_the_ground_leaves_room(ground, under_text):
    block = {"text": "█", "box": [10, 10, 20, 20], "font_size": 20}
    make_game(
        layout=layout_of(
            dark={"shape": "rect", "fill": "navy"},
            panel={"shape": "rect", "box": [5, 5, 40, 40], "fill": ground},
            block=block,
        )
    )
    _, face = plates(exported("drivethrucards"))
    assert inks_at(face, 16, 17) == under_text


@pytest.mark.parametrize("to", ["pdfx1a", "pdfx4"])
def test_typed_inks_pass_unchanged(to):
    write(
        "game/icons/dot.svg",
        svg('<rect width="10" height="10" fill="currentColor"/>'),
    )
    elements = {
        "ground": {"shape": "rect", "fill": "{{ palette.brand }}"},
        "dot": {"icon": "dot", "box": [10, 10, 10, 10], "color": "cmyk(100, 0, 0, 40)"},
        "veil": {"shape": "rect", "box": [40, 60, 10, 10], "fill": "white", "opacity": 0.5},
    }
    make_game(layout=layout_of(**elements), palette={"brand": "cmyk(20, 80, 0, 40)"})
    (plate,) = plates(exported(to))
    assert [inks_at(plate, *place) for place in ((30, 40), (18, 18), (48, 68))] == [
        (20, 80, 0, 40),
        (100, 0, 0, 40),
        (10, 40, 0, 20),
    ]


def test_typed_inks_over_the_limit_are_an_error_at_their_line():
    make_game(layout='format: 1\nelements:\n  ground: {shape: rect, fill: "cmyk(70, 70, 70, 70)"}\n')
    error = only_error(cardgen.export_game("game", to="drivethrucards"))
    assert (error.code, Path(error.file).name, error.line) == ("ink-limit", "unit.yaml", 3)
    assert "280%" in error.message
    assert not list(Path().glob("output/**/*.*"))
    passed(cardgen.export_game("game", to="pdfx4"))


def test_drivethrucards_gets_every_copy_back_first_on_a_poker_page():
    make_game(TWO, layout_of(ground={"shape": "rect", "fill": "cmyk(0, 0, 100, 0)"}, name=NAME), BACK)
    result = cardgen.export_game("game", to="drivethrucards")
    path = file_of(result)
    assert page_texts(path) == ["back", "Owl", "back", "Owl", "back", "Fox"]
    assert page_sizes(path)[0] == pytest.approx((69.85, 95.25), abs=0.01)
    assert inks_at(list(plates(path))[1], 0.2, 0.2) == (0, 0, 100, 0)
    assert "--icc" in coded(result, "other-profile")[0].hint


def test_longpack_gets_a_shared_back_last_and_unshared_backs_in_pairs():
    make_game(TWO, layout_of(name=NAME), BACK)
    assert page_texts(exported("longpack")) == ["Owl", "Owl", "Fox", "back"]
    edit("game/back.yaml", "text: back", "text: 'b{{ card.name }}'")
    assert page_texts(exported("longpack")) == ["Owl", "bOwl", "Owl", "bOwl", "Fox", "bFox"]


def test_mbprint_gets_outlines_in_black_ink():
    make_game(layout=layout_of(name=NAME), back=BACK)
    result = cardgen.export_game("game", to="mbprint")
    assert rows_of("pdffonts", file_of(result)) == []
    assert not coded(result, "other-profile")
    face, _ = plates(file_of(result), 300)
    assert [band.getextrema()[1] for band in face.split()] == [0, 0, 0, 255]


def test_an_icon_in_black_ink_is_stored_once_for_all_its_cards():
    write("game/icons/dot.svg", svg('<circle cx="4" cy="4" r="3" fill="currentColor"/>'))
    make_game(TWO, layout_of(name=NAME, dot={"icon": "dot", "box": [10, 20, 10, 10], "color": "#444"}))
    path = exported("pdfx4")
    with pikepdf.open(path) as pdf:
        forms = [item for item in pdf.objects if isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Form"]
        assert sum(b" c " in form.read_bytes() for form in forms) == 1
    assert {inks_at(plate, 17, 27)[:3] for plate in plates(path)} == {(0, 0, 0)}


def test_crop_marks_lie_outside_the_bleed():
    make_game(layout=layout_of(name=NAME))
    path = exported("pdfx4", marks=True)
    assert page_sizes(path) == [pytest.approx((81, 106), abs=0.01)]
    (plate,) = plates(path, 508)
    assert (inks_at(plate, 9, 3, 508), inks_at(plate, 9, 7, 508)) == ((0, 0, 0, 100), (0, 0, 0, 0))


def test_tokens_dice_and_the_rulebook_are_exported_too():
    write("game/book.md", "# Rules\n\nRoll the die.\n")
    make_game(rulebook="book.md")
    write("game/face.yaml", layout_of((15, 15), pip={"text": "{{ card.name }}", "align": "center", "valign": "middle"}))
    more = "sets:\n  coins: {cards: [{name: Coin}], layout: token}\n"
    more += "  die: {cards: pips.csv, layout: face.yaml, dice: {count: 2}}\n"
    write("game/pips.csv", "name\n" + "\n".join("abcdef"))
    edit("game/game.yaml", "sets:\n", more)
    result = cardgen.export_game("game", to="pdfx1a")
    assert page_texts(file_of(result, "tokens")) == ["Coin"]
    assert sorted(page_texts(file_of(result, "dice"))) == sorted("abcdef" * 2)
    assert page_sizes(file_of(result, "rulebook")) == [pytest.approx((154, 216), abs=0.01)] * 4
    assert "Roll the die." in text_of(file_of(result, "rulebook"))
    report = file_of(result, "report").read_text("utf-8-sig")
    assert "12 pieces of 6 designs, 15 × 15 mm" in report
    assert "profile: FOGRA39L Coated" in report
    assert "cut round" in report


def test_a_preset_of_ones_own_changes_a_bundled_one():
    make_game(TWO, layout_of(name=NAME), BACK)
    write("shop/own.icc", press_profile().read_bytes().replace(b"FOGRA39L", b"HOUSE99X"))
    write("shop/Corner Shop.yaml", "format: 1\nextends: longpack\nbleed: 5\nevery_copy: false\nprofile: own.icc\n")
    result = cardgen.export_game("game", to="shop/Corner Shop.yaml")
    path = file_of(result)
    assert path.parent == Path("output/game/corner-shop-en")
    assert page_sizes(path) == [pytest.approx((73, 98), abs=0.01)] * 3
    assert [(row["name"], row["page"], row["back_page"], row["copies"]) for row in manifest_of(result)] == [
        ("Owl", "1", "3", "2"),
        ("Fox", "2", "3", "1"),
    ]
    with pikepdf.open(path) as pdf:
        assert "HOUSE99X" in str(pdf.Root.OutputIntents[0].Info)


@pytest.mark.parametrize(
    "content",
    [b"not a profile", press_profile().read_bytes()[:900], "sRGB", None],
    ids=["text", "cut off", "rgb", "absent"],
)
def test_a_profile_that_cannot_be_used_is_a_located_error(content):
    make_game()
    if content:
        write(
            "shop.icc",
            ImageCms.ImageCmsProfile(ImageCms.createProfile(content)).tobytes() if content == "sRGB" else content,
        )
    error = only_error(cardgen.export_game("game", to="pdfx4", icc="shop.icc"))
    assert (error.code, error.file) == ("bad-profile", "shop.icc")


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("gone.png,", "placeholder-art"),
        ("🦉,", "placeholder-art"),
        ("fine.png,sketch", "placeholder-art"),
        ("small.png,", "low-resolution"),
    ],
)
def test_a_shop_refuses_unfinished_art_unless_told_otherwise(row, code):
    save("game/art/fine.png")
    save("game/art/small.png", size=(400, 400))
    make_game(f"name,art,art_state\nOwl,{row}\n", layout_of(art={"image": "{{ card.art }}", "box": [5, 5, 40, 40]}))
    refused = cardgen.export_game("game", to="pdfx4")
    assert (only_error(refused).code, only_error(refused).line) == (code, 2)
    assert "--allow-placeholders" in refused.summary[0]
    assert coded(passed(cardgen.export_game("game", to="pdfx4", allow_placeholders=True)), code)
    passed(cardgen.export_game("game", to="png"))


def test_a_shop_refuses_an_incomplete_set_even_with_placeholders_allowed():
    make_game(units={"expect": {"total": 2}})
    assert (
        only_error(cardgen.export_game("game", to="thegamecrafter", allow_placeholders=True)).code == "incomplete-set"
    )


@pytest.mark.parametrize("to", ["mbprint", "thegamecrafter"])
def test_text_near_the_cut_is_named_with_its_line(to):
    make_game(layout='format: 1\nelements:\n  title: {text: "{{ card.name }}", box: [1, 20, 40, 10]}\n')
    (warning,) = coded(passed(cardgen.export_game("game", to=to)), "safe-margin")
    assert (Path(warning.file).name, warning.line) == ("unit.yaml", 3)
    edit("game/unit.yaml", "elements:", "safe: 1\nelements:")
    assert not coded(cardgen.export_game("game", to=to), "safe-margin")


def test_a_failed_export_leaves_the_earlier_package_whole():
    save("game/art/owl.png")
    make_game("name,art\nOwl,owl.png\n", layout_of(art={"image": "{{ card.art }}"}))
    passed(cardgen.export_game("game", to="pdfx4"))
    before = {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}
    write("game/art/owl.png", Path("game/art/owl.png").read_bytes()[:200])
    error = only_error(cardgen.export_game("game", to="pdfx4"))
    assert (error.code, Path(error.file).name, error.line) == ("bad-picture", "units.csv", 2)
    assert {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()} == before


@pytest.mark.parametrize(
    "options",
    [
        {"to": "pdfx5"},
        {"to": "png", "marks": True},
        {"to": "thegamecrafter", "dpi": 600},
        {"to": "tts", "bleed": 2},
        {"to": "png", "base_url": "https://example.com"},
    ],
)
def test_options_that_do_not_apply_are_wrong_usage(options):
    with pytest.raises(cardgen.UsageError):
        cardgen.export_game(make_game(), **options)
