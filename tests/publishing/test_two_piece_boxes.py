"""Trays and lids are folded in three dimensions, from nothing but the lines of their cut files."""

import math
from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely.ops import polygonize, unary_union

import cardgen
from cardgen.layout.box_packing import Stack, pack
from tests.layout.test_boxes import folded, lines_of
from tests.support.games import file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import page_texts, picture_of, text_of


def boxed(board=(300, 400), **box):
    game = make_game(
        "name,copies\nOwl,60\n", boxes={"all": {"style": "two-piece", "holds": ["units", "dice", "map"], **box}}
    )
    write(game / "die.yaml", layout_of((16, 16)))
    write(game / "map.yaml", layout_of(board))
    sets = "  dice: {cards: [{id: a, copies: 6}], layout: die.yaml, dice: {count: 5}}\n"
    sets += "  map: {cards: [{name: Map}], layout: map.yaml, kind: boards}\nboxes:"
    write(game / "game.yaml", (game / "game.yaml").read_text().replace("boxes:", sets))
    return game


def nets(game, paper):
    """The panels and the folds of each piece that is cut out."""
    result = passed(cardgen.build(game, sets=["boxes"], cutter="laser", paper=paper, orientation="portrait"))
    for lines in (lines_of(file.path) for file in result.files if file.path.suffix == ".svg"):
        for edge in lines["cut"]:
            outline = shapely.Polygon(edge)
            assert outline.is_valid, "the cut does not cross itself"
            folds = [fold for fold in lines.get("score", []) if outline.buffer(0.1).contains(shapely.LineString(fold))]
            strokes = [shapely.LineString(line) for line in (edge + edge[:1], *folds)]
            yield list(polygonize(unary_union(strokes))), folds


def size_when_folded(panels, folds):
    """Also checks that it is an open box: four walls stand on the floor, and a flap lies flat in each corner."""
    places = folded(panels, folds)
    assert len(places) == len(panels) == 9
    corners = {
        panel: [tuple(round(n, 1) for n in place((x, y, 0))) for x, y in panel.exterior.coords]
        for panel, place in places.items()
    }
    bounds = {panel: [(min(axis), max(axis)) for axis in zip(*own, strict=True)] for panel, own in corners.items()}
    floor, *others = sorted(panels, key=lambda panel: -panel.area)
    walls, flaps = others[:4], others[4:]
    (left, right), (top, bottom), _ = bounds[floor]
    (height,) = {bounds[wall][2] for wall in walls}
    sides = [((x, x), (top, bottom)) for x in (left, right)] + [((left, right), (y, y)) for y in (top, bottom)]
    assert sorted(tuple(bounds[wall][:2]) for wall in walls) == sorted(sides)
    for flap in flaps:
        inside = (
            all(
                low <= start and end <= high
                for (low, high), (start, end) in zip(bounds[wall], bounds[flap], strict=True)
            )
            for wall in walls
        )
        assert sum(inside) == 1
    return right - left, bottom - top, height[1] - height[0]


def test_the_nets_fold_into_a_tray_for_all_the_pieces_and_a_lid_that_goes_over_it():
    lid, tray = (size_when_folded(*net) for net in nets(boxed(), "a3"))
    assert tray[:2] == pytest.approx((150 + 1.5, 200 + 1.5), abs=0.11), "the board is folded in four"
    assert 16 + 4 * 1.7 < tray[2] < 30, "the board lies on the dice"
    assert [over - under for over, under in zip(lid, tray, strict=True)][:2] == pytest.approx([1.7, 1.7], abs=0.11)
    assert tray[2] * 0.75 < lid[2] < tray[2]


@pytest.mark.parametrize(("board", "parts"), [((350, 400), 3), ((350, 456), 5)])
def test_on_small_paper_the_walls_come_apart_and_match_the_floor(board, parts):
    game = boxed(board)
    whole = list(nets(game, "a3"))[1][0]
    tray = list(nets(game, "letter"))[-parts:]

    def rectangles(panels):
        own = (panel.bounds for panel in panels if panel.area > 0.999 * panel.envelope.area)
        return sorted(sorted((round(right - left, 1), round(bottom - top, 1))) for left, top, right, bottom in own)

    assert rectangles(panel for panels, _ in tray for panel in panels) == rectangles(whole)
    assert sum(len(panels) for panels, _ in tray) == len(whole) + parts - 1, "each loose wall has one more flap"


def test_the_lid_shows_the_cards_the_tray_lists_them_and_the_flaps_are_bare():
    path = file_of(cardgen.build(boxed(color="navy"), sets=["boxes"], paper="a3"), "boxes")
    lid, tray = page_texts(path)
    assert ("Owl" in lid, "60 × units\n5 × dice\n1 × map" in tray) == (True, True)
    picture = picture_of(path, 1, dpi=127)
    left, top, *_ = picture.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 100)).getbbox()
    assert picture.crop((left + 45, top + 95, left + 110, top + 120)).getextrema() == ((255, 255),) * 3


def test_a_deck_is_packed_in_its_tuck_box():
    boxes = {"deck": {"holds": ["units"], "clearance": 9}, "all": {"style": "two-piece", "holds": ["units"]}}
    *_, tray = nets(make_game("name,copies\nOwl,60\n", boxes=boxes), "a3")
    assert all(side > tuck for side, tuck in zip(size_when_folded(*tray), (63 + 9, 88 + 9, 60 * 0.32 + 9), strict=True))


def test_a_tuck_box_offers_the_other_style_and_a_large_box_offers_other_paper():
    assert "style: two-piece" in only_error(cardgen.build(boxed(style="tuck"))).hint
    error = only_error(cardgen.build(boxed(folded_board=[300, 400]), sets=["boxes"]))
    assert (error.code, "--paper" in error.hint) == ("does-not-fit", True)


SIDES = st.floats(20, 400)
STACKS = st.builds(Stack, st.tuples(SIDES, SIDES).map(sorted).map(tuple), st.floats(0.5, 60), st.integers(1, 30))


@settings(max_examples=25)
@given(st.lists(STACKS, min_size=1, max_size=4), st.lists(STACKS, max_size=1))
def test_everything_has_a_place_of_its_own_in_the_tray(stacks, flat):
    (width, height, depth), piles = pack(tuple(stacks), tuple(flat), 4)
    places = [shapely.box(pile.place.x, pile.place.y, pile.place.right, pile.place.bottom) for pile in piles]
    on_top = sum(stack.thickness * stack.number for stack in flat)
    assert all(shapely.box(0, 0, width, height).contains(place) for place in places)
    assert not any(first.intersects(second) for first, second in combinations(places, 2))
    assert all(pile.number * pile.stack.thickness + on_top < depth for pile in piles)
    assert all(stack.size[0] < width and stack.size[1] < height for stack in flat)
    packed = sum(pile.number * place.area * pile.stack.thickness for pile, place in zip(piles, places, strict=True))
    assert packed == pytest.approx(sum(math.prod(stack.size) * stack.thickness * stack.number for stack in stacks))


def test_the_starter_s_box_fits_letter_paper():
    passed(cardgen.new("isles", like="isles"))
    assert "1 × Sea chart" in text_of(file_of(cardgen.build("isles", sets=["boxes"], paper="letter"), "boxes"))
