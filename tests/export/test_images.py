import json
from pathlib import Path
from random import Random
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

import cardgen
from cardgen.export.raster.png import png_bytes
from tests.export.test_press import manifest_of
from tests.support.games import coded, edit, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pictures import is_near, opened, save

RED, BLUE = (255, 0, 0), (0, 0, 255)
GROUND = {"shape": "rect", "fill": "red"}
SHADED = {"shape": "rect", "fill": "rgb({{ card.shade }}, 0, 0)"}
CORNER = {"shape": "rect", "box": [1, 1, 5, 5], "fill": "blue"}


def images_of(result):
    return [file.path for file in passed(result).files if file.kind == "image"]


@pytest.mark.parametrize(
    ("size", "crafter", "maker"),
    [
        ("poker", (825, 1125), (822, 1122)),
        ((63, 88), (825, 1125), (816, 1110)),
        ("bridge", (750, 1125), (747, 1122)),
        ("tarot", (900, 1500), (897, 1497)),
        ("mini", (600, 825), (597, 822)),
        ("square-large", (1125, 1125), (1122, 1122)),
    ],
)
def test_vendors_get_exactly_their_pixels_inked_to_the_edge(size, crafter, maker):
    make_game(layout=layout_of(size, ground=GROUND))
    for to, pixels in (("thegamecrafter", crafter), ("makeplayingcards", maker)):
        image = opened(*images_of(cardgen.export_game("game", to=to)))
        assert (image.size, image.mode, image.getcolors()) == (pixels, "RGB", [(pixels[0] * pixels[1], RED)])


def test_a_smaller_card_is_centred_unscaled_and_its_art_runs_on():
    save("game/art/sky.png", "red", (744, 1039))
    make_game(
        layout=layout_of(art={"image": "sky.png"}, mark={"shape": "rect", "box": [10, 10, 43, 68], "fill": "blue"})
    )
    image = opened(*images_of(cardgen.export_game("game", to="thegamecrafter")))
    assert image.getchannel("B").point(lambda value: value > 127).getbbox() == pytest.approx(
        (158.6, 161, 666.4, 964), abs=1
    )
    assert image.getchannel("G").getextrema()[1] < 12


def test_a_landscape_card_is_turned_so_that_its_back_stays_upright():
    sideways = layout_of((88, 63), corner=CORNER)
    make_game(layout=sideways, back=sideways)
    face, back = map(opened, images_of(cardgen.export_game("game", to="makeplayingcards")))
    assert (face.getpixel((740, 75)), back.getpixel((75, 1035))) == (BLUE, BLUE)


def test_pieces_that_a_vendor_lacks_are_named_and_not_counted():
    make_game()
    edit("game/game.yaml", "sets:\n", "sets:\n  coins: {cards: [{name: Coin, copies: 4}], layout: token}\n")
    result = cardgen.export_game("game", to="makeplayingcards")
    assert "`coins` (4 pieces of 25 × 25 mm)" in coded(result, "left-out")[0].message
    assert "left out: `coins`" in file_of(result, "report").read_text("utf-8")
    assert {count.set: count.pieces for count in result.sets} == {"coins": 0, "units": 1}
    write("game/unit.yaml", layout_of("japanese", ground=GROUND))
    assert only_error(cardgen.export_game("game", to="makeplayingcards")).code == "no-product"


def test_names_become_safe_distinct_files_with_their_counts_and_backs():
    cards = "name,copies,shade\nGuard,3,10\nguard,1,20\nA/B,2,30\n../../up,1,40\n=SUM(1),1,50\nCON,1,60\n"
    make_game(cards, layout_of(ground=SHADED), layout_of(ground=GROUND))
    result = cardgen.export_game("game", to="png", dpi=20)
    rows, folder = manifest_of(result), Path("output/game/png-en")
    assert len({path.as_posix().lower() for path in images_of(result)}) == 7
    assert all(path.resolve().is_relative_to(folder.resolve()) for path in images_of(result))
    assert [opened(folder / row["file"]).getpixel((9, 9))[0] for row in rows] == [10, 20, 30, 40, 50, 60]
    assert [row["copies"] for row in rows] == list("312111")
    assert {row["back_file"] for row in rows} == {"backs/units.png"}
    assert rows[4]["name"] == "'=SUM(1)"


@pytest.mark.parametrize(
    ("options", "size"), [({}, (744, 1039)), ({"dpi": 254}, (630, 880)), ({"dpi": 254, "bleed": 2}, (670, 920))]
)
def test_plain_images_come_at_any_resolution_with_or_without_bleed(options, size):
    image = opened(*images_of(cardgen.export_game(make_game(), to="png", **options)))
    assert image.size == size
    assert image.info["dpi"][0] == pytest.approx(options.get("dpi", 300), abs=0.1)


def test_a_round_token_is_clear_outside_its_edge():
    make_game(layout={**layout_of((20, 20), ground=GROUND), "shape": "round"})
    image = opened(*images_of(cardgen.export_game("game", to="png")))
    assert (image.getpixel((3, 3))[3], image.getpixel((118, 118))) == (0, (*RED, 255))


def test_a_removed_cards_image_goes_and_the_users_own_files_stay():
    make_game("name\nOwl\nFox\n")
    passed(cardgen.export_game("game", to="png", dpi=20))
    write("output/game/png-en/faces/notes.png", "mine")
    write("game/units.csv", "name\nOwl\n")
    passed(cardgen.export_game("game", to="png", dpi=20))
    assert sorted(path.name for path in Path("output/game/png-en/faces").iterdir()) == ["notes.png", "units-owl.png"]


def saved_things(**options):
    return json.loads(file_of(cardgen.export_game("game", to="tts", **options), "tts").read_text("utf-8"))[
        "ObjectStates"
    ]


def picture_at(url):
    return opened(url2pathname(urlparse(url).path))


def colour_in(url, columns, rows, slot, across=0.5, down=0.5):
    sheet = picture_at(url)
    assert max(sheet.size) <= 4096
    row, column = divmod(slot, columns)
    return sheet.getpixel((int((column + across) * sheet.width / columns), int((row + down) * sheet.height / rows)))


@pytest.mark.parametrize(("designs", "sheets"), [(1, 1), (69, 1), (70, 2), (71, 2)])
def test_each_card_has_its_own_slot_and_none_is_the_hidden_face(designs, sheets):
    cards = "name,copies,shade\n" + "".join(f"Card {number},2,{3 * number}\n" for number in range(designs))
    make_game(cards, layout_of(ground=SHADED), layout_of(ground={"shape": "rect", "fill": "blue"}))
    (deck,) = saved_things(dpi=20)
    assert (deck["Name"], len(deck["CustomDeck"]), len(deck["DeckIDs"])) == ("DeckCustom", sheets, 2 * designs)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    for card in deck["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        grid = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= grid[0] <= 10
        assert 2 <= grid[1] <= 7
        assert colour_in(sheet["FaceURL"], *grid, slot) == (3 * int(card["Nickname"].split()[1]), 0, 0)
        assert colour_in(sheet["FaceURL"], *grid, grid[0] * grid[1] - 1) == BLUE


def test_a_full_sheet_stays_within_4096_pixels():
    make_game("name\n" + "\n".join(f"Card {number}" for number in range(69)))
    assert picture_at(saved_things()[0]["CustomDeck"]["1"]["FaceURL"]).size == (4090, 3997)


def test_cards_with_backs_of_their_own_get_a_sheet_of_backs():
    make_game("name,shade\nOwl,100\nFox,200\n", back=layout_of(ground=SHADED))
    sheet = saved_things(dpi=20)[0]["CustomDeck"]["1"]
    assert sheet["UniqueBack"]
    assert colour_in(sheet["BackURL"], sheet["NumWidth"], sheet["NumHeight"], 1) == (200, 0, 0)


def test_urls_lie_under_the_base_and_change_with_the_picture():
    make_game("name,copies\nOwl,2\n")
    first = saved_things(base_url="https://example.com/cards/")[0]["CustomDeck"]["1"]["FaceURL"]
    assert first.startswith("https://example.com/cards/units-")
    assert Path("output/game/tts-en", first.rpartition("/")[2]).is_file()
    edit("game/units.csv", "Owl", "Fox")
    assert saved_things(base_url="https://example.com/cards")[0]["CustomDeck"]["1"]["FaceURL"] != first


def test_a_die_has_its_faces_where_the_simulator_looks_for_them():
    cards = "name,shade\n" + "".join(f"f{number},{40 * number}\n" for number in range(1, 7))
    make_game(cards, layout_of((16, 16), ground=SHADED, corner=CORNER), units={"dice": {"count": 2}})
    dice = saved_things()
    image = dice[0]["CustomImage"]
    assert (len(dice), dice[0]["Name"], image["CustomDice"]) == (2, "Custom_Dice", {"Type": 1})
    assert dice[0]["Transform"] != dice[1]["Transform"]
    assert [colour_in(image["ImageURL"], 3, 3, slot)[0] // 40 for slot in range(3, 9)] == [2, 4, 5, 1, 3, 6]
    upright = [is_near(colour_in(image["ImageURL"], 3, 3, slot, 0.2, 0.2), BLUE) for slot in range(3, 9)]
    assert upright == [True, True, True, False, True, False]
    sticker = opened(images_of(cardgen.export_game("game", to="thegamecrafter"))[0])
    assert sticker.size == (188, 188)


def test_tokens_come_in_a_bag():
    make_game("name,copies\nCoin,3\n", "format: 1\nextends: token\n")
    (bag,) = saved_things()
    assert [(each["Nickname"], each["CustomImage"]["CustomTile"]["Type"]) for each in bag["ContainedObjects"]] == [
        ("Coin", 2)
    ] * 3
    assert set(bag["ContainedObjects"][0]["CustomImage"]["CustomTile"]) == {"Type", "Thickness", "Stackable", "Stretch"}


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (37, 23)])
def test_a_png_holds_exactly_the_pixels_and_resolution_that_it_was_given(mode, size):
    picture = Image.frombytes(mode, size, Random(0).randbytes(size[0] * size[1] * len(mode)))
    read = opened(write("a.png", png_bytes(picture, 300)))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, picture.tobytes())
    assert read.info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize(("text", "backs"), [("Back", 1), ("{{ set.name }}", 2)])
def test_sets_whose_backs_look_the_same_share_one_image(text, backs):
    entry = {"cards": "units.csv", "layout": "unit.yaml", "back": "back.yaml"}
    game = make_game(back=layout_of(word={"text": text}), sets={"one": entry, "two": entry})
    files = passed(cardgen.export_game(game, to="png", dpi=30)).files
    assert sum(file.path.parent.name == "backs" for file in files) == backs
