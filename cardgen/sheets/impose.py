"""Planned sheets → pages for a home printer, each back behind its own face."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from cardgen.core import geometry, outlines
from cardgen.core.geometry import Box, Matrix, Path
from cardgen.core.units import MM
from cardgen.frames import Bookmark, DieLines, Face, Group, Item, Page, Shape, shifted
from cardgen.sheets import marks
from cardgen.sheets.grid import Grid, SheetLabels, SheetSettings, turns_about_vertical
from cardgen.sheets.net_marks import net_marks
from cardgen.sheets.plan import Sheet

_CORNER = 3 * MM
_UNDERLAP = 0.02 * MM  # Hidden under the next piece, so that no white hairline shows between the two.


def _bleed_box(sheet: Sheet, index: int) -> Box:
    """A piece's bleed ends at the cut that it shares with a neighbour, or half-way across the gap."""
    grid, bleed = sheet.grid, sheet.settings.bleed
    row, column = divmod(index, grid.columns)
    across, down = (min(bleed, gap / 2) for gap in grid.gap)
    # The empty slots of a ready-cut sheet are kept clean for another time.
    is_ready_cut = sheet.settings.skip or isinstance(sheet.settings.margin, tuple)
    count = grid.capacity if is_ready_cut else len(sheet.pieces)
    beside_fold = sheet.settings.backs == "fold" and row == grid.rows - 1
    left = across if column else bleed
    top = down if row else bleed
    right = across + _UNDERLAP if column < grid.columns - 1 and index + 1 < count else bleed
    outer = min(bleed, sheet.settings.gutter) if beside_fold else bleed
    return grid.slot(index).padded(left, top, right, down + _UNDERLAP if index + grid.columns < count else outer)


def _turned_over(box: Box, grid: Grid, about_vertical: bool) -> Box:
    width, height = grid.page
    return box._replace(x=width - box.right) if about_vertical else box._replace(y=height - box.bottom)


def _matrix(face: Face, slot: Box, upside_down: bool = False, is_back: bool = False) -> Matrix:
    """A card turned clockwise is turned anticlockwise when seen from behind."""
    turns = 2 * upside_down + (0 if abs(face.width - slot.width) < 0.01 else -1 if is_back else 1)
    matrices: list[Matrix] = [
        geometry.translation(slot.x, slot.y),
        (0, 1, -1, 0, slot.right, slot.y),
        (-1, 0, 0, -1, slot.right, slot.bottom),
        (0, -1, 1, 0, slot.x, slot.bottom),
    ]
    return matrices[turns % 4]


def _window(face: Face, matrix: Matrix, slot: Box, visible: Box, room: Box) -> Path:
    """What prints of a face, in its own coordinates: all of the piece, and what there is room for of its bleed."""
    window = geometry.bounding_box([*slot.corners, *(visible.intersection(room) or slot).corners])
    window = window.transformed(geometry.inverse(matrix))
    if face.shape == "rect":
        return geometry.rectangle(window)
    reach = min(-window.x, -window.y, window.right - face.width, window.bottom - face.height)
    return outlines.outline(face.shape, face.trim, reach)


def cut_path(face: Face, corner_radius: float | None = None) -> Path:
    """What a machine cuts. It rounds the corners of a piece that has no folds."""
    if face.shape != "rect" or face.folds:
        # Holes come first, since a piece that has been cut out may shift.
        loops = geometry.subpaths(outlines.outline(face.shape, face.trim))
        return tuple(chain(*sorted(loops, key=lambda loop: sum(geometry.bounds(loop)[2:]))))
    usual = min(_CORNER, face.width / 12, face.height / 12)
    return geometry.rectangle(face.trim, usual if corner_radius is None else corner_radius)


def die_lines(sheet: Sheet) -> DieLines:
    faces = [piece.face for piece in sheet.pieces]
    placed = [(face, _matrix(face, sheet.grid.slot(index))) for face, index in zip(faces, sheet.slots, strict=True)]
    return DieLines(
        tuple(geometry.transform_path(cut_path(face, sheet.settings.corner_radius), matrix) for face, matrix in placed),
        tuple(geometry.transform_path(face.folds, matrix) for face, matrix in placed if face.folds),
    )


class _Printer:
    def __init__(self, sheet: Sheet, uses: Counter[Face]) -> None:
        self.sheet, self.uses = sheet, uses
        self._placements: dict[tuple[object, ...], tuple[Matrix, Path]] = {}
        self.grid, self.settings = sheet.grid, sheet.settings
        self.slots = [self.grid.slot(index) for index in sheet.slots]
        self.about_vertical = turns_about_vertical(self.grid.page, self.settings.backs)
        block = self.grid.block
        if self.settings.backs != "none":
            block = geometry.bounding_box(
                [*block.corners, *_turned_over(block, self.grid, self.about_vertical).corners]
            )
        self.sideways, self.room = marks.footer_place(block, self.settings.printable(self.grid.page))
        self.above_footer = self.room
        if self.settings.cutter == "silhouette":
            self.sideways, self.room = False, self.settings.printable(self.grid.page)
            self.above_footer = self.settings.marks.footer_room(self.grid.page)

    def _placement(self, face: Face, index: int, is_back: bool) -> tuple[Matrix, Path]:
        slot, visible = self.grid.slot(index), _bleed_box(self.sheet, index)
        if is_back:
            slot, visible = (_turned_over(box, self.grid, self.about_vertical) for box in (slot, visible))
        matrix = _matrix(face, slot, is_back and not self.about_vertical, is_back)
        return matrix, _window(face, matrix, slot, visible, self.room)

    def fits(self, sheet: Sheet) -> bool:
        """Whether its pieces lie where this printer's do, as on most sheets that follow each other."""
        return sheet.grid is self.grid and sheet.settings is self.settings and sheet.slots == self.sheet.slots

    def side(self, backs: bool) -> list[Item]:
        items: list[Item] = []
        for piece, index in zip(self.sheet.pieces, self.sheet.slots, strict=True):
            if face := piece.back if backs else piece.face:
                key = face.shape, face.width, face.height, index, backs
                if key not in self._placements:
                    self._placements[key] = self._placement(face, index, backs)
                items.append(face.placed(*self._placements[key], self.uses[face] > 1))
        return items

    def cut_marks(self) -> list[Item]:
        first, style = self.sheet.pieces[0].face, self.settings.cut_marks
        folded = self.settings.backs == "fold"
        slots = (*self.slots, *(_turned_over(slot, self.grid, False) for slot in (self.slots if folded else ())))
        if style == "auto" and (self.settings.cutter != "none" or first.shape != "rect"):
            style = "lines" if self.settings.cutter == "none" else "none"
        items: list[Item] = [self.settings.marks.drawn(self.grid.page)] if self.settings.cutter == "silhouette" else []
        if style == "net":
            return [*items, net_marks(die_lines(self.sheet), self.room)]
        if style == "lines":
            grow = 0 if first.shape == "rect" else marks.CUT.width * 1.5
            edges = tuple(part for slot in self.slots for part in outlines.outline(first.shape, slot, grow))
            items.append(Group(marks.haloed(Shape(edges, None, marks.CUT)), role="mark"))
        elif style == "corners":
            items.append(marks.corner_crosses(slots, self.room))
        elif style != "none":
            items.append(marks.crop_marks(slots, self.room, style == "auto"))
        if first.folds and style != "none":
            folds = tuple(part for path in die_lines(self.sheet).folds for part in path)
            items.append(Group(marks.haloed(Shape(folds, None, marks.FOLD)), role="mark"))
        if folded:
            middle = self.grid.page[1] / 2
            items.append(
                Group((marks.lines([((self.room.x, middle), (self.room.right, middle))], marks.FOLD),), role="mark")
            )
        return items

    def pages(
        self, position: str, sheet_labels: SheetLabels, bookmarks: tuple[Bookmark, ...], help_word: str
    ) -> Iterator[Page]:
        def page(items: list[Item], details: list[str], bookmarks: tuple[Bookmark, ...] = ()) -> Page:
            words = map(sheet_labels.word, (help_word or mode.replace("-", "_"), "actual_size"))
            items.append(marks.footer(self.above_footer, self.sideways, [position, *details, *words], sheet_labels))
            return compensated(Page(*self.grid.page, tuple(items), bookmarks), self.settings)

        mode = self.settings.backs
        two_sided = mode.startswith("duplex")
        fronts = self.side(False) + (self.side(True) if mode == "fold" else []) + self.cut_marks()
        yield page(fronts, [sheet_labels.word("fronts")] if two_sided else [], bookmarks)
        if two_sided:
            yield page([shifted(self.side(True), *self.settings.back_offset)], [sheet_labels.word("backs")])


def pieces_alone(sheet: Sheet) -> Page:
    """The faces at their true size, with no marks and no footer, for a machine whose software prints."""
    return Page(*sheet.grid.page, tuple(_Printer(sheet, Counter()).side(False)))


def compensated(page: Page, settings: SheetSettings) -> Page:
    """Undoes, about the page's centre, the scaling of a printer that cannot print at true size."""
    if (factor := 100 / settings.scale) == 1:
        return page
    return replace(
        page, items=(shifted(page.items, page.width * (1 - factor) / 2, page.height * (1 - factor) / 2, factor),)
    )


def impose(
    sheets: Sequence[Sheet], sheet_labels: SheetLabels, more_sheets: int = 0, help_word: str = ""
) -> Iterator[Page]:
    """`more_sheets` follow these in the same file, and count in the footer's total."""
    uses = Counter(face for sheet in sheets for piece in sheet.pieces for face in piece.sides)
    marked: set[str] = set()
    printer = None
    for number, sheet in enumerate(sheets, 1):
        titles = [
            title
            for title in dict.fromkeys(sheet_labels.set_title(piece) for piece in sheet.pieces)
            if title not in marked
        ]
        marked.update(titles)
        position = sheet_number(sheet_labels, number, len(sheets) + more_sheets)
        if not (printer and printer.fits(sheet)):
            printer = _Printer(sheet, uses)
        printer.sheet = sheet
        yield from printer.pages(position, sheet_labels, tuple(map(Bookmark, titles)), help_word)


def sheet_number(sheet_labels: SheetLabels, number: int, total: int) -> str:
    return sheet_labels.word("sheet").replace("{n}", str(number)).replace("{total}", str(total))
