"""Piece size + paper → the grid and page orientation that hold the most pieces."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardgen.core.colours import Colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, Size, millimetres, mm
from cardgen.frames import Item, RenderedPiece
from cardgen.sheets.cutters import RegistrationMarks, cutting_areas

_SLACK, _LABEL_SLACK = 0.01, 0.3 * MM  # Makers of label sheets round their figures.
_UNPRINTABLE = 6.35 * MM
_USUAL_MARKS = RegistrationMarks()


class Label(Protocol):
    def __call__(self, text: str, box: Box, size: float, colour: Colour = ..., align: str = ...) -> list[Item]: ...


class SheetLabels(NamedTuple):
    """How sheets get their words, without knowing about fonts or languages."""

    title: str
    label: Label
    word: Callable[[str], str]
    set_title: Callable[[RenderedPiece], str]
    credit: str = ""  # For drawings whose licence asks for it.
    version: str = ""


@dataclass(frozen=True)
class SheetSettings:
    """A `margin` of several lengths is where the first piece lies. Otherwise the pieces are centred."""

    paper: Size = (210 * MM, 297 * MM)
    backs: str = "duplex"
    gap: float | tuple[float, ...] = 0
    bleed: float = 3 * MM
    margin: float | tuple[float, ...] = _UNPRINTABLE
    grid: tuple[int, int] | None = None
    back_offset: Size = (0, 0)
    scale: float = 100
    low_ink: bool = False
    orientation: str = "auto"
    skip: Sequence[int] = ()
    cut_marks: str = "auto"
    cutter: str = "none"
    corner_radius: float | None = None
    overlap: float = 8 * MM
    base: float | None = None
    mark_length: float = _USUAL_MARKS.length
    mark_inset: float = _USUAL_MARKS.inset
    mark_thickness: float = _USUAL_MARKS.thickness
    mark_corners: int = _USUAL_MARKS.corners

    @property
    def marks(self) -> RegistrationMarks:
        if self.cutter != "silhouette":
            return _USUAL_MARKS
        return RegistrationMarks(self.mark_length, self.mark_inset, self.mark_thickness, self.mark_corners)

    @property
    def gaps(self) -> Size:
        return (self.gap[0], self.gap[1]) if isinstance(self.gap, tuple) else (self.gap, self.gap)

    @property
    def unprintable(self) -> float:
        return min(*self.margin, _UNPRINTABLE) if isinstance(self.margin, tuple) else self.margin

    @property
    def gutter(self) -> float:
        """From the fold to the nearest cut."""
        return max(min(self.bleed, 3 * MM), self.gaps[1] / 2)

    @property
    def pages(self) -> list[Size]:
        upright = min(self.paper), max(self.paper)
        return {"portrait": [upright], "landscape": [upright[::-1]]}.get(self.orientation, [upright, upright[::-1]])

    def printable(self, page: Size) -> Box:
        return Box(0, 0, *page).grown(-self.unprintable)


@dataclass(frozen=True)
class Grid:
    """Where pieces of one size lie on a page. `left` and `top` are those of the first."""

    page: Size
    size: Size
    columns: int
    rows: int
    gap: Size
    left: float
    top: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        last = self.slot(self.capacity - 1)
        return Box(self.left, self.top, last.right - self.left, last.bottom - self.top)

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.size
        return Box(self.left + column * (width + self.gap[0]), self.top + row * (height + self.gap[1]), width, height)


class _Option(NamedTuple):
    page: Size
    room: Box
    columns: int
    rows: int


def turns_about_vertical(page: Size, backs: str) -> bool:
    """Turning the paper about an upright edge swaps left and right; about a level one, top and bottom."""
    return backs != "fold" and (page[0] <= page[1]) == (backs == "duplex")


def _rooms(page: Size, settings: SheetSettings) -> Iterator[Box]:
    room = settings.printable(page)
    if isinstance(margin := settings.margin, tuple):
        right, bottom = margin[2:] or ((0, 0) if settings.grid else margin)
        room = Box(0, 0, *page).padded(-margin[0], -margin[1], _LABEL_SLACK - right, _LABEL_SLACK - bottom)
    if settings.backs == "fold":
        room = room._replace(height=page[1] / 2 - settings.gutter - room.y)
    for area in cutting_areas(settings.cutter, settings.marks, page, settings.bleed):
        yield room.intersection(area) or Box(0, 0, 0, 0)
    if settings.cutter in ("none", "laser"):
        yield room


def _options(size: Size, settings: SheetSettings) -> Iterator[_Option]:
    for page in settings.pages:
        for room in _rooms(page, settings):
            sides = zip(room[2:], size, settings.gaps, strict=True)
            yield _Option(
                page, room, *(max(int((free + gap + _SLACK) // (side + gap)), 0) for free, side, gap in sides)
            )


def _refuse_unprintable_marks(settings: SheetSettings) -> None:
    inset = settings.marks.inset
    if inset < _USUAL_MARKS.inset and inset - settings.marks.thickness / 2 < settings.unprintable - _SLACK:
        message = f"marks {mm(inset)} mm from the edge lie in the {mm(settings.unprintable)} mm that do not print"
        remedies = Remedy("option", "mark_inset"), Remedy("option", "margin")
        hint = Hint("move them inwards or, if your printer reaches that far, narrow the margin", *remedies)
        raise InputError("does-not-fit", message, hint)


def best_grid(size: Size, settings: SheetSettings) -> Grid:
    """For gutter-fold the grid is that of the upper half; the backs mirror it."""
    folded, gaps, is_fixed = settings.backs == "fold", settings.gaps, isinstance(settings.margin, tuple)
    _refuse_unprintable_marks(settings)
    options = list(_options(size, settings))
    # Margins for each direction belong to a sheet as it is sold, which is upright.
    page, room, columns, rows = max(
        options, key=lambda each: min(each.columns * each.rows, 1 if is_fixed else math.inf)
    )
    where = f"{millimetres(settings.pages[0])} paper" + (
        "" if is_fixed else f" with {mm(settings.unprintable)} mm margins"
    )
    where += ", folded" if folded else f", for the {settings.cutter}" if settings.cutter != "none" else ""
    if not columns * rows:
        largest = millimetres((max(room.width, 0), max(room.height, 0)))
        hint = Hint(
            f"the largest that fits is {largest}; choose larger paper or a smaller margin",
            Remedy("option", "paper"),
            Remedy("option", "margin"),
        )
        raise InputError("does-not-fit", f"a {millimetres(size)} piece does not fit on {where}", hint)
    if settings.grid:
        fitting = [each for each in options if each.columns >= settings.grid[0] and each.rows >= settings.grid[1]]
        if not fitting:
            message = (
                f"a {settings.grid[0]} × {settings.grid[1]} grid of {millimetres(size)} pieces does not fit on {where}"
            )
            raise InputError("does-not-fit", message, f"{columns} × {rows} would fit")
        (page, room, _, _), (columns, rows) = fitting[0], settings.grid
    width, height = columns * (size[0] + gaps[0]) - gaps[0], rows * (size[1] + gaps[1]) - gaps[1]
    left, top = room[:2] if is_fixed else ((page[0] - width) / 2, (page[1] - height) / 2)
    return Grid(page, size, columns, rows, gaps, left, page[1] / 2 - settings.gutter - height if folded else top)
