"""Every export accounts for every part of a game."""

import csv
from random import Random

import numpy as np
import pytest
from PIL import Image

import cardgen
from tests.benchmarks.workload import make_art
from tests.support.colours import delta_e, lab, seen
from tests.support.games import coded, file_of, layout_of, make_game, passed, write
from tests.support.pictures import area_of, opened
from tests.support.press import most_ink, plates, rows_of

PANELS = {"front": (255, 0, 0), "back": (0, 255, 0), "left": (0, 0, 255), "top": (255, 255, 0)}


def whole_game(copies=54, **box):
    write("game/rules.md", "# Rules\n\nPlay.\n")
    boxes = {"main": {"holds": ["units"], **box}}
    return make_game(
        f"name,copies\nOwl,{copies}\n", layout_of("poker"), layout_of("poker"), boxes=boxes, rulebook="rules.md"
    )


def products(result):
    with file_of(result, "manifest").open(encoding="utf-8-sig") as file:
        return {row["set"]: (row["product"], row["file"]) for row in csv.DictReader(file)}


def test_the_game_crafter_gets_the_box_on_its_own_die_and_the_rulebook_as_a_booklet():
    for name, colour in PANELS.items():
        write(f"game/{name}-panel.yaml", {"elements": {"all": {"shape": "rect", "fill": f"#{bytes(colour).hex()}"}}})
    result = cardgen.export_game(whole_game(**{name: f"{name}-panel.yaml" for name in PANELS}), to="thegamecrafter")
    folder, (product, file) = file_of(result, "report").parent, products(result)["boxes"]
    box = opened(folder / file)
    assert (product, box.size, result.diagnostics) == ("poker-tuck-box-54", (2325, 1950), ())
    # The die's folds lie at x = 36, 279, 1038, 1281 and 2039, and at y = 186, 429 and 1488. Ink runs 35 px past a cut.
    places = {"front": (279, 429, 1038, 1488), "back": (1281, 394, 2074, 1523), "left": (1, 394, 279, 1523)}
    for name, place in places.items():
        assert area_of(box, PANELS[name]) == pytest.approx(place, abs=2)
    assert area_of(box, PANELS["top"])[1::2] == pytest.approx((151, 429), abs=2)
    assert [opened(page).size for page in folder.glob("rulebook/*")] == [(1575, 2475)] * 4
    assert file_of(result, "report").read_text("utf-8-sig").splitlines()[2] == "This order has every part of the game."


@pytest.mark.parametrize(
    ("box", "offered"),
    [({"copies": 120}, "poker-tuck-box-108"), ({"style": "two-piece"}, "small-stout-box")],
)
def test_a_box_that_the_shop_lacks_gets_the_nearest_offered(box, offered):
    game = whole_game(**box)
    (warning,) = coded(passed(cardgen.export_game(game, to="thegamecrafter", sets=["units", "boxes"])), "left-out")
    assert offered in warning.hint


def test_mats_and_boards():
    def sized(name, size, **keys):
        write(f"game/{name}.yaml", layout_of(size))
        return {"cards": [{"name": "A"}], "layout": f"{name}.yaml", "kind": "boards", **keys}

    sets = {name: sized(name, size) for name, size in (("map", "4x4in"), ("player mats", "4x4in"), ("odd", (200, 140)))}
    result = cardgen.export_game(write("game/game.yaml", {"sets": sets}), to="thegamecrafter")
    assert [product for product, _ in products(result).values()] == ["small-square-board", "small-square-mat"]
    assert coded(result, "left-out")[0].hint.startswith("the nearest are small-bi-fold-mat")


@pytest.mark.parametrize("target", ["makeplayingcards", "drivethrucards"])
def test_what_a_shop_does_not_get_is_named_first(target):
    result = cardgen.export_game(whole_game(2), to=target)
    first = file_of(result, "report").read_text("utf-8-sig").split("\n\n")[1].splitlines()
    assert [line.strip() for line in first[:1] + first[1::2]] == [
        "NOT IN THIS ORDER",
        "left out: `boxes/main`",
        "left out: the rulebook",
    ]
    assert all(line.startswith("    what to do: print it at home") for line in first[2::2])
    assert len(coded(result, "left-out")) == 2


@pytest.mark.parametrize(("target", "count"), [("png", 1), ("tts", 2)])
def test_other_targets_note_what_they_lack(target, count):
    notes = coded(passed(cardgen.export_game(whole_game(2), to=target, dpi=20)), "left-out")
    assert ([note.severity for note in notes], any("rulebook" in note.message for note in notes)) == (
        ["note"] * count,
        True,
    )


@pytest.mark.parametrize(
    ("target", "limit", "darker", "shadow"), [("pdfx4", 300, 0, False), ("longpack", 280, 90, True)]
)
def test_jpeg_pictures_are_small_look_the_same_and_keep_the_ink_limit(target, limit, darker, shadow):
    photo = {"image": "photo.png", "box": [5, 5, 53, 38.87]}
    veil = {"veil": {"shape": "rect", "box": [9, 9, 20, 20], "fill": "#00000080"}} if shadow else {}
    game = make_game(layout=layout_of(art=photo, drawing={"image": "flat.png", "box": [5, 50, 20, 20]}, **veil))
    make_art(Random(3)).point(lambda level: max(level - darker, 0)).save(game / "photo.png")
    Image.new("RGB", (300, 300), "navy").save(game / "flat.png")
    files = [file_of(cardgen.export_game(game, to=target, pictures=how, out=how)) for how in ("lossless", "jpeg")]
    assert [row[8] for row in rows_of("pdfimages", "-list", files[1])] == ["jpeg", "image"]
    assert files[1].stat().st_size < 0.65 * files[0].stat().st_size
    assert most_ink(next(plates(files[1], dpi=450))) <= limit
    lossless, jpeg = (lab(seen(next(plates(file, dpi=300))).crop((110, 110, 700, 540)).reduce(2)) for file in files)
    differences = delta_e(lossless, jpeg)
    assert (differences.mean() < 1, np.percentile(differences, 99) < 2.5) == (True, True)


def test_only_a_press_file_takes_jpeg():
    with pytest.raises(cardgen.UsageError, match="PDF/X"):
        cardgen.export_game(make_game(), to="png", pictures="jpeg")
