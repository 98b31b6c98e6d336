"""Piece size + paper → the grid and page orientation that hold the most pieces."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardgen.core.colours import Colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.core.units import MM, Size, millimetres, mm
from cardgen.frames import Item, RenderedPiece

_SLACK = 0.01


class Label(Protocol):
    def __call__(self, text: str, box: Box, size: float, colour: Colour = ..., align: str = ...) -> list[Item]: ...


class SheetLabels(NamedTuple):
    """How sheets get their words, without knowing about fonts or languages."""

    title: str
    label: Label
    word: Callable[[str], str]
    set_title: Callable[[RenderedPiece], str]


@dataclass(frozen=True)
class SheetSettings:
    paper: Size = (210 * MM, 297 * MM)
    backs: str = "duplex"
    gap: float = 0
    bleed: float = 3 * MM
    margin: float = 6.35 * MM
    grid: tuple[int, int] | None = None
    back_offset: Size = (0, 0)
    scale: float = 100

    @property
    def gutter(self) -> float:
        """From the fold to the nearest cut."""
        return max(min(self.bleed, 3 * MM), self.gap / 2)


@dataclass(frozen=True)
class Grid:
    page: Size
    size: Size
    columns: int
    rows: int
    gap: float
    left: float
    top: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.size
        return Box(self.left + column * (width + self.gap), self.top + row * (height + self.gap), width, height)


def turns_about_vertical(page: Size, backs: str) -> bool:
    """Turning the paper about an upright edge swaps left and right; about a level one, top and bottom."""
    return backs != "fold" and (page[0] <= page[1]) == (backs == "duplex")


def best_grid(size: Size, settings: SheetSettings) -> Grid:
    """For gutter-fold the grid is that of the upper half; the backs mirror it."""
    folded, gap = settings.backs == "fold", settings.gap
    upright = min(settings.paper), max(settings.paper)
    options = []
    for page in (upright, upright[::-1]):
        across, down = (side - 2 * settings.margin for side in page)
        room = across, down / 2 - settings.gutter if folded else down
        columns, rows = (
            max(int((free + gap + _SLACK) // (side + gap)), 0) for free, side in zip(room, size, strict=True)
        )
        options.append((page, columns, rows, room))
    page, columns, rows, room = max(options, key=lambda option: option[1] * option[2])
    where = f"{millimetres(upright)} paper with {mm(settings.margin)} mm margins"
    if folded:
        where += ", folded"
    if not columns * rows:
        largest = millimetres((max(room[0], 0), max(room[1], 0)))
        hint = f"the largest that fits is {largest}; choose larger paper with --paper, or a smaller --margin"
        raise InputError("does-not-fit", f"a {millimetres(size)} piece does not fit on {where}", hint)
    if settings.grid:
        fitting = [each for each in options if each[1] >= settings.grid[0] and each[2] >= settings.grid[1]]
        if not fitting:
            message = (
                f"a {settings.grid[0]} × {settings.grid[1]} grid of {millimetres(size)} pieces does not fit on {where}"
            )
            raise InputError("does-not-fit", message, f"{columns} × {rows} would fit")
        page, (columns, rows) = fitting[0][0], settings.grid
    width, height = columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap
    top = page[1] / 2 - settings.gutter - height if folded else (page[1] - height) / 2
    return Grid(page, size, columns, rows, gap, (page[0] - width) / 2, top)
