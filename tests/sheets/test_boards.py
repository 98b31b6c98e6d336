"""Boards are put together again from the pixels of the real PDF."""

import pytest
from PIL import Image, ImageChops, ImageStat

import cardgen
from tests.support.games import coded, file_of, layout_of, make_game, only_error, passed
from tests.support.pdfs import page_texts, picture_of

RAINBOW = {"shape": "rect", "fill": {"gradient": ["red", "blue", "lime"], "angle": 30}}


def board(size, settings=None, **elements):
    return make_game("name\nMap\n", layout_of(size, **elements), units={"kind": "boards", "print": settings or {}})


def inked_part(picture):
    return picture.crop(picture.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 100)).getbbox())


def test_butted_tiles_join_into_the_board_that_a_shop_gets():
    game = board((420, 300), {"overlap": 0, "bleed": 0}, ground=RAINBOW)
    path = file_of(cardgen.build(game, orientation="portrait"), "boards")
    names = [text.split("·")[-2].strip() for text in page_texts(path)[1:]]
    assert names == ["A1", "B1", "C1", "A2", "B2", "C2"]
    tiles = [inked_part(picture_of(path, page, 50.8)) for page in range(1, 7)]
    whole = Image.open(file_of(cardgen.export_game(game, to="png", dpi=51), "image")).convert("RGB").resize((840, 600))
    joined = Image.new("RGB", whole.size)
    for index, tile in enumerate(tiles):
        assert tile.size == pytest.approx((280, 300), abs=2)
        joined.paste(tile, (index % 3 * 280, index // 3 * 300))
    assert max(ImageStat.Stat(ImageChops.difference(joined, whole)).mean) < 2


@pytest.mark.parametrize(("size", "pages"), [((190, 270), 1), ((380, 270), 3), ((400, 400), 7), ((1000, 1000), 25)])
def test_a_board_takes_the_fewest_pages_and_passes_its_check(size, pages):
    assert len(page_texts(file_of(cardgen.build(game := board(size, ground=RAINBOW)), "boards"))) == pages
    assert passed(cardgen.check(game)).diagnostics == ()


def test_a_seam_moves_off_text_or_says_that_it_cannot():
    name = {"text": "Market", "font_size": 30, "align": "center", "valign": "middle"}
    assert cardgen.build(board((300, 250), name=name)).diagnostics == ()
    (warning,) = coded(cardgen.build(board((300, 250), name=name | {"font_size": 240})), "seam-on-text")
    assert '"Market"' in warning.message


def test_a_large_card_is_told_of_boards_and_a_huge_board_is_refused():
    assert "kind: boards" in only_error(cardgen.build(make_game(layout=layout_of((400, 400), a=RAINBOW)))).hint
    assert only_error(cardgen.build(board((2001, 100), a=RAINBOW))).code == "limit"
