"""The starter with a board, standees, shaped tokens and a box goes through every command."""

import json
import subprocess
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image

import cardgen
from tests.support.games import edit, file_of, layout_of, make_game, passed, write
from tests.support.pdfs import page_sizes, picture_of, text_of


@pytest.fixture
def isles():
    passed(cardgen.new("isles", like="isles"))
    return Path("isles")


def things(game):
    return json.loads(file_of(cardgen.export_game(game, to="tts", dpi=40), "tts").read_text())["ObjectStates"]


def test_it_builds_checks_and_proofs_cleanly(isles):
    built = cardgen.build(isles)
    assert (built.diagnostics, cardgen.check(isles).diagnostics) == ((), ())
    assert {file.kind for file in built.files} >= {"boards", "standees", "boxes", "tokens", "cards"}
    assert "Sea chart 1 Wind cards 27 Ships 4" in (book := text_of(file_of(built, "rulebook")))
    assert "Tuck box 1" in book
    assert all(name in text_of(file_of(cardgen.proof(isles), "proof")) for name in ("Tuck box", "Sea chart", "Puffin"))


def test_a_shop_gets_the_board_whole_and_the_box_with_its_cuts(isles):
    result = cardgen.export_game(isles, to="pdfx1a")
    assert page_sizes(file_of(result, "boards")) == [pytest.approx((366, 366), abs=0.01)]
    assert "isles-box-main-cut.svg" in [file.path.name for file in result.files if file.kind == "cut"]


@pytest.mark.parametrize("standard", ["pdfx4", "pdfx1a"])
def test_die_lines_are_a_plate_of_their_own_that_knocks_nothing_out(standard):
    write("shop.yaml", f"extends: {standard}\ndie_lines: true\n")
    path = file_of(
        cardgen.export_game(
            make_game(layout=layout_of(a={"shape": "rect", "fill": "cmyk(100, 0, 0, 0)"})), to="shop.yaml"
        )
    )
    subprocess.run(["gs", "-q", "-sDEVICE=tiffsep", "-r254", "-o", "plate.tif", path], check=True, capture_output=True)
    cut = Image.open("plate(CutContour).tif").point(lambda level: 255 - level)
    assert cut.getbbox() == pytest.approx((30, 30, 660, 910), abs=2)
    assert Image.open("plate(Cyan).tif").crop((5, 5, 680, 930)).getextrema() == (0, 0)
    with pikepdf.open(path) as pdf:
        assert ("/OCProperties" in pdf.Root) == (standard == "pdfx4")


def test_the_simulator_gets_each_piece_as_its_own_object(isles):
    game = yaml.safe_load((isles / "game.yaml").read_bytes())
    write(isles / "game.yaml", {key: value for key, value in game.items() if key not in ("play", "rulebook")})
    found = things(isles)
    inside = [each["ContainedObjects"][0] for each in found if "ContainedObjects" in each]
    assert {each["Name"] for each in found + inside} == {
        "Custom_Board",
        "Figurine_Custom",
        "DeckCustom",
        "Card",
        "Bag",
        "Custom_Tile",
        "Custom_Token",
    }
    assert inside[0]["Description"].endswith("Sail 1 space.")


def test_round_cards_are_round_there():
    (deck,) = things(
        make_game("name,copies\nA,2\n", {**layout_of((60, 60)), "shape": "round"}, units={"kind": "cards"})
    )
    assert deck["CustomDeck"]["1"]["Type"] == 4


def test_a_mixed_deck_is_one_deck_with_one_back():
    write("game/wide.yaml", layout_of((88, 63), a={"text": "wide"}))
    sets = {
        name: {"cards": [{"name": name}], "layout": layout, "back": "card-back"}
        for name, layout in (("a", "unit.yaml"), ("b", "wide.yaml"))
    }
    (deck,) = things(make_game(sets=sets, decks={"from": ["a", "b"], "lists": {"foes": {"cards": {"a": 1, "b": 1}}}}))
    assert deck["CustomDeck"]["1"]["UniqueBack"] is False
    assert [card.get("SidewaysCard") for card in deck["ContainedObjects"]] == [None, True]


def test_a_reprint_says_why(isles):
    passed(cardgen.printed(isles))
    assert cardgen.build(isles, changed=True).files == ()
    edit(isles / "pearls.csv", "Fine pearl,5", "Fine pearl,6")
    edit(isles / "winds.csv", ",3\n", ",9\n")
    edit(isles / "marker.yaml", "sides: 8", "sides: 6")
    edit(isles / "map.csv", "h,", "i,")
    result = cardgen.build(isles, changed=True)
    assert {each["name"]: each["reason"] for each in result.details["reasons"]} == {
        "Box tray": "a piece that it shows changed",
        "Fine pearl": "value 5 → 6",
        "Swell": "copies 3 → 9",
        **dict.fromkeys(("Gull", "Tern", "Puffin", "Petrel"), "layout changed"),
        "Sea chart": "a word, icon, font or other file on its face changed",
        "Tuck box": "its size changed",
    }
    assert "  Fine pearl: value 5 → 6" in result.summary


def test_a_new_total_is_one_reason_for_all():
    passed(cardgen.printed(game := make_game("name\nA\nB\n", layout_of(a={"text": "{{ card.name }} of {{ total }}"}))))
    write("game/units.csv", "name\nA\nB\nC\n")
    assert cardgen.build(game, changed=True).summary[1:3] == (
        "  A, B: the total in every footer changed, 2 → 3",
        "  C: new",
    )


def test_a_low_ink_book_is_light_and_a_pale_icon_darkens(isles):
    cover = picture_of(file_of(cardgen.build(isles, low_ink=True), "rulebook"), dpi=30).convert("L")
    assert sum(cover.histogram()[230:]) > 0.85 * cover.width * cover.height
    write(
        "game/icons/coin.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    )
    game = make_game(layout=layout_of(a={"icon": "coin", "color": "#e8c068", "box": [5, 5, 10, 10]}))
    assert picture_of(file_of(cardgen.build(game, low_ink=True))).getpixel((205, 265)) == (51, 51, 51)
