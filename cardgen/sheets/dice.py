"""Dice → a sticker sheet for blank dice, and fold-up paper nets."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core import geometry
from cardgen.core.colours import GREY, Colour
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM
from cardgen.frames import Bookmark, Die, Group, Item, Page, RenderedPiece, Shape, shifted
from cardgen.sheets import marks
from cardgen.sheets.grid import SheetLabels, SheetSettings, best_grid
from cardgen.sheets.impose import compensated, impose, sheet_number
from cardgen.sheets.plan import plan_sheets

# Column and row of faces 1 to 6 in the cross. Opposite faces add up to seven, as on a common die.
_CELLS = ((1, 0), (1, 1), (0, 1), (2, 1), (1, 3), (1, 2))
# Each of the seven seams gets one tab. A tab's edge runs clockwise around its face.
_TABS = (
    ((1, 0), (2, 0)),
    *(((2, 1), (3, 1)), ((3, 1), (3, 2)), ((3, 2), (2, 2))),
    *(((1, 2), (0, 2)), ((0, 2), (0, 1)), ((0, 1), (1, 1))),
)
_CROSS = ((1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (2, 2), (2, 4), (1, 4), (1, 2), (0, 2), (0, 1), (1, 1))
_HINGES = (((1, 1), (2, 1)), ((1, 2), (2, 2)), ((1, 3), (2, 3)), ((1, 1), (1, 2)), ((2, 1), (2, 2)))
_TAB_DEPTH = 0.25


def _net(die: Die, sheet_labels: SheetLabels) -> tuple[Item, ...]:
    edge = die.edge

    def at(point: Point) -> Point:
        return (point[0] + _TAB_DEPTH) * edge, (point[1] + _TAB_DEPTH) * edge

    border: list[Point] = []
    words: list[Item] = []
    for start, end in zip(_CROSS, (*_CROSS[1:], _CROSS[0]), strict=True):
        border.append(at(start))
        if (start, end) in _TABS:
            (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
            border += (
                at((x + dx * along + dy * _TAB_DEPTH, y + dy * along - dx * _TAB_DEPTH)) for along in (0.26, 0.74)
            )
            label = sheet_labels.label(
                sheet_labels.word("glue"), Box(0, -_TAB_DEPTH * edge, edge, _TAB_DEPTH * edge), 5, GREY, "center"
            )
            words.append(Group(tuple(label), (dx, dy, -dy, dx, *at(start))))
    faces = [
        piece.face.placed(geometry.translation(*at(cell), edge / piece.face.width), geometry.rectangle(piece.face.trim))
        for piece, cell in zip(die.faces, _CELLS, strict=True)
    ]
    outline = geometry.polygon(border)
    folds = marks.lines([(at(start), at(end)) for start, end in (*_HINGES, *_TABS)], marks.FOLD)
    return (
        Shape(outline, Colour(0.94, 0.94, 0.94)),
        *faces,
        *words,
        *marks.haloed(folds),
        Shape(outline, None, marks.CUT),
    )


def dice_pages(
    dice: Sequence[Die], loose_faces: Sequence[RenderedPiece], settings: SheetSettings, sheet_labels: SheetLabels
) -> Iterator[Page]:
    """`loose_faces`, such as the changed ones of a reprint, come as stickers only."""
    one_sided = replace(settings, backs="none", grid=None, gap=2 * MM, bleed=min(settings.bleed, MM), cutter="none")
    one_sided = replace(one_sided, margin=settings.unprintable, skip=())
    stickers = [
        replace(face, copies=1) for die in dice if die.stickers for _ in range(die.copies) for face in die.faces
    ]
    sheets = plan_sheets([*stickers, *loose_faces], one_sided)
    nets = [
        (die, best_grid((die.edge * (3 + 2 * _TAB_DEPTH), die.edge * (4 + _TAB_DEPTH)), one_sided))
        for die in dice
        if die.nets
    ]
    net_sheets = sum(math.ceil(die.copies / grid.capacity) for die, grid in nets)
    yield from impose(sheets, sheet_labels._replace(set_title=lambda _: sheet_labels.word("stickers")), net_sheets)
    number = len(sheets)
    for die, grid in nets:
        net = _net(die, sheet_labels)
        sideways, room = marks.footer_place(grid.block, settings.printable(grid.page))
        for first in range(0, die.copies, grid.capacity):
            number += 1
            items = [shifted(net, *grid.slot(index)[:2]) for index in range(min(grid.capacity, die.copies - first))]
            details = [
                sheet_number(sheet_labels, number, len(sheets) + net_sheets),
                *map(sheet_labels.word, ("net_help", "actual_size")),
            ]
            bookmarks = (Bookmark(sheet_labels.word("nets")),) if number == len(sheets) + 1 else ()
            yield compensated(
                Page(*grid.page, (*items, marks.footer(room, sideways, details, sheet_labels)), bookmarks), settings
            )
