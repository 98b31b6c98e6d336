"""Pieces → sheets for a home printer, each back behind its own face."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.core.units import MM
from cardgen.frames import Bookmark, Face, Group, Item, Page, RenderedPiece, Shape, shifted
from cardgen.sheets import marks
from cardgen.sheets.grid import Grid, SheetLabels, SheetSettings, best_grid, turns_about_vertical

_SHAPED_BLEED = 1.5 * MM
_UNDERLAP = 0.02 * MM  # Hidden under the next piece, so that no white hairline shows between the two.


class Sheet(NamedTuple):
    grid: Grid
    settings: SheetSettings
    pieces: Sequence[RenderedPiece]


def plan_sheets(pieces: Sequence[RenderedPiece], settings: SheetSettings) -> list[Sheet]:
    """Sets of one size and shape share sheets."""
    sheets: list[Sheet] = []
    for (width, height, shape), run in groupby(
        pieces, lambda piece: (piece.face.width, piece.face.height, piece.face.shape)
    ):
        copies = [piece for piece in run for _ in range(piece.copies)]
        own = settings
        if shape != "rect" and not settings.gap:
            own = replace(own, gap=2 * _SHAPED_BLEED, bleed=min(own.bleed, _SHAPED_BLEED))
        if not any(piece.back for piece in (copies if own.backs == "fold" else pieces)):
            own = replace(own, backs="none")
        try:
            grid = best_grid((width, height), own)
        except InputError as fault:
            raise InputError(fault.code, f"`{copies[0].set}`: {fault.message}", fault.hint, copies[0].span) from fault
        sheets += (Sheet(grid, own, copies[at : at + grid.capacity]) for at in range(0, len(copies), grid.capacity))
    return sheets


def _bleed_box(sheet: Sheet, index: int) -> Box:
    """A piece's bleed ends at the cut that it shares with a neighbour, or half-way across the gap."""
    grid, bleed = sheet.grid, sheet.settings.bleed
    row, column = divmod(index, grid.columns)
    inner, count = min(bleed, grid.gap / 2), len(sheet.pieces)
    beside_fold = sheet.settings.backs == "fold" and row == grid.rows - 1
    left = inner if column else bleed
    top = inner if row else bleed
    inner += _UNDERLAP
    right = inner if column < grid.columns - 1 and index + 1 < count else bleed
    bottom = inner if index + grid.columns < count else min(bleed, sheet.settings.gutter) if beside_fold else bleed
    return grid.slot(index).padded(left, top, right, bottom)


def _turned_over(box: Box, grid: Grid, about_vertical: bool) -> Box:
    width, height = grid.page
    return box._replace(x=width - box.right) if about_vertical else box._replace(y=height - box.bottom)


def _placed(face: Face, slot: Box, visible: Box, upside_down: bool, shared: bool) -> Group:
    matrix = (-1, 0, 0, -1, slot.right, slot.bottom) if upside_down else geometry.translation(slot.x, slot.y)
    x, y = (
        (slot.right - visible.right, slot.bottom - visible.bottom)
        if upside_down
        else (visible.x - slot.x, visible.y - slot.y)
    )
    window = Box(x, y, visible.width, visible.height)
    if face.shape == "rect":
        return face.placed(matrix, geometry.rectangle(window), shared)
    reach = min(-window.x, -window.y, window.right - face.width, window.bottom - face.height)
    return face.placed(matrix, geometry.outline(face.shape, face.trim, reach), shared)


class _Printer:
    def __init__(self, sheet: Sheet, uses: Counter[Face]) -> None:
        self.sheet, self.uses = sheet, uses
        self.grid, self.settings = sheet.grid, sheet.settings
        self.slots = [self.grid.slot(index) for index in range(len(sheet.pieces))]
        self.about_vertical = turns_about_vertical(self.grid.page, self.settings.backs)
        first, last = self.grid.slot(0), self.grid.slot(self.grid.capacity - 1)
        folded = self.settings.backs == "fold"
        self.block = geometry.bounding_box(
            [*first.corners, *(_turned_over(first, self.grid, False) if folded else last).corners, *last.corners]
        )
        printable = Box(0, 0, *self.grid.page).grown(-self.settings.margin)
        self.sideways, self.room = marks.footer_place(self.block, printable)

    def side(self, backs: bool) -> list[Item]:
        items: list[Item] = []
        for index, (piece, slot) in enumerate(zip(self.sheet.pieces, self.slots, strict=True)):
            if face := piece.back if backs else piece.face:
                visible = _bleed_box(self.sheet, index)
                if backs:
                    slot, visible = (_turned_over(box, self.grid, self.about_vertical) for box in (slot, visible))
                visible = visible.intersection(self.room) or slot
                items.append(_placed(face, slot, visible, backs and not self.about_vertical, self.uses[face] > 1))
        return items

    def cut_marks(self) -> list[Item]:
        shape, folded = self.sheet.pieces[0].face.shape, self.settings.backs == "fold"
        items: list[Item] = []
        if shape == "rect":
            mirrored = [_turned_over(slot, self.grid, False) for slot in self.slots] if folded else []
            slots = (*self.slots, *mirrored)
            items.append(
                marks.crop_marks(
                    slots, geometry.bounding_box(corner for slot in slots for corner in slot.corners), self.room
                )
            )
        else:
            edges = tuple(part for slot in self.slots for part in geometry.outline(shape, slot, marks.CUT.width * 1.5))
            items.append(Group(marks.haloed(Shape(edges, None, marks.CUT)), role="mark"))
        if folded:
            middle = self.grid.page[1] / 2
            items.append(
                Group((marks.lines([((self.room.x, middle), (self.room.right, middle))], marks.FOLD),), role="mark")
            )
        return items

    def pages(self, position: str, sheet_labels: SheetLabels, bookmarks: tuple[Bookmark, ...]) -> Iterator[Page]:
        def page(items: list[Item], details: list[str], bookmarks: tuple[Bookmark, ...] = ()) -> Page:
            details = [position, *details, sheet_labels.word(mode.replace("-", "_")), sheet_labels.word("actual_size")]
            items.append(marks.footer(self.room, self.sideways, details, sheet_labels))
            return compensated(Page(*self.grid.page, tuple(items), bookmarks), self.settings)

        mode = self.settings.backs
        two_sided = mode.startswith("duplex")
        fronts = self.side(False) + (self.side(True) if mode == "fold" else []) + self.cut_marks()
        yield page(fronts, [sheet_labels.word("fronts")] if two_sided else [], bookmarks)
        if two_sided:
            yield page([shifted(self.side(True), *self.settings.back_offset)], [sheet_labels.word("backs")])


def compensated(page: Page, settings: SheetSettings) -> Page:
    """Undoes, about the page's centre, the scaling of a printer that cannot print at true size."""
    if (factor := 100 / settings.scale) == 1:
        return page
    return replace(
        page, items=(shifted(page.items, page.width * (1 - factor) / 2, page.height * (1 - factor) / 2, factor),)
    )


def impose(sheets: Sequence[Sheet], sheet_labels: SheetLabels, more_sheets: int = 0) -> Iterator[Page]:
    """`more_sheets` follow these in the same file, and count in the footer's total."""
    uses = Counter(face for sheet in sheets for piece in sheet.pieces for face in piece.sides)
    marked: set[str] = set()
    for number, sheet in enumerate(sheets, 1):
        titles = [
            title
            for title in dict.fromkeys(sheet_labels.set_title(piece) for piece in sheet.pieces)
            if title not in marked
        ]
        marked.update(titles)
        position = sheet_number(sheet_labels, number, len(sheets) + more_sheets)
        yield from _Printer(sheet, uses).pages(position, sheet_labels, tuple(map(Bookmark, titles)))


def sheet_number(sheet_labels: SheetLabels, number: int, total: int) -> str:
    return sheet_labels.word("sheet").replace("{n}", str(number)).replace("{total}", str(total))
