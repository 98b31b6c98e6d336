"""Properties of imposition, for any sizes, counts and settings."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.core import geometry
from cardgen.core.geometry import Box
from cardgen.core.units import MM, PAPERS
from cardgen.frames import Face, Origin, RenderedPiece, Shape, walk
from cardgen.sheets.grid import SheetLabels, SheetSettings
from cardgen.sheets.impose import impose
from cardgen.sheets.plan import plan_sheets

NO_WORDS = SheetLabels("", lambda *_: [], str, lambda piece: piece.set)
sides = st.integers(150, 880).map(lambda tenths: tenths / 10 * MM)
designs = st.lists(st.tuples(st.integers(1, 12), st.booleans()), min_size=1, max_size=5)
sets = st.lists(st.tuples(sides, sides, st.sampled_from(["rect", "round", "hex"]), designs), min_size=1, max_size=3)
settings = st.builds(
    SheetSettings,
    paper=st.sampled_from([tuple(side * MM for side in PAPERS[name]) for name in ("a4", "letter", "a3")]),
    backs=st.sampled_from(["none", "duplex", "duplex-short", "fold"]),
    gap=st.sampled_from([0, 1 * MM, 6 * MM]),
    bleed=st.sampled_from([0, 3 * MM]),
    margin=st.sampled_from([0, 6.35 * MM, 10 * MM]),
)


def pieces_of(drawn):
    for number, (width, height, shape, cards) in enumerate(drawn):
        edge = geometry.rectangle(Box(0, 0, width, height))
        for index, (copies, has_back) in enumerate(cards):
            name = f"{number}.{index}"
            face, back = (
                Face(width, height, shape, (Shape(edge, origin=Origin(f"{side} {name}")),)) for side in ("face", "back")
            )
            yield RenderedPiece(str(number), name, name, face, back if has_back else None, copies)


def placed_on(page):
    return [(*item.origin.element.split(), item.box.transformed(at)) for item, at in walk(page.items) if item.origin]


@given(sets, settings)
def test_each_piece_is_printed_once_on_the_paper_and_clear_of_the_others(drawn, settings):
    pieces, faces = list(pieces_of(drawn)), Counter()
    for page in impose(plan_sheets(pieces, settings), NO_WORDS):
        placed = placed_on(page)
        faces.update(name for side, name, _ in placed if side == "face")
        boxes = [box.grown(-0.02) for _, _, box in placed]
        assert all(Box(0, 0, page.width, page.height).grown(-settings.margin).contains(box) for box in boxes)
        assert not any(one.intersection(other) for one, other in combinations(boxes, 2))
    assert faces == {piece.id: piece.copies for piece in pieces}


@given(sets, settings.filter(lambda each: each.backs != "none"))
def test_each_back_is_behind_its_face(drawn, settings):
    pieces = list(pieces_of(drawn))
    backed = {piece.id for piece in pieces if piece.back}
    pages = list(impose(plan_sheets(pieces, settings), NO_WORDS))
    pairs = [(page, page) for page in pages]
    if backed and settings.backs != "fold":
        pairs = zip(pages[::2], pages[1::2], strict=True)
    for front, rear in pairs:
        long_edge_is_upright = front.width < front.height
        sideways = settings.backs == ("duplex" if long_edge_is_upright else "duplex-short")
        wanted = [
            (name, pytest.approx((front.width - x, y) if sideways else (x, front.height - y)))
            for side, name, box in placed_on(front)
            for x, y in [box.centre]
            if side == "face" and name in backed
        ]
        assert [(name, box.centre) for side, name, box in placed_on(rear) if side == "back"] == wanted
