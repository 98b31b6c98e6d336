"""Crop marks, fold lines and the footer, all kept inside the printable area."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardgen.core import geometry
from cardgen.core.colours import BLACK, WHITE, Colour
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM
from cardgen.frames import Group, Item, Shape, Stroke
from cardgen.sheets.grid import SheetLabels

FOOTER_HEIGHT = 3.2 * MM
LEAST_TICK = 1.2 * MM
FOLD = Stroke(Colour(0.3, 0.3, 0.3), 0.4, (2.5, 2))
CUT = Stroke(BLACK, 0.3)
_INK = Colour(0.25, 0.25, 0.25)
_RULER_MM = 50


def lines(ends: Iterable[tuple[Point, Point]], stroke: Stroke) -> Shape:
    return Shape(tuple(part for pair in ends for part in geometry.polyline(pair)), None, stroke)


def haloed(line: Shape) -> tuple[Shape, Shape]:
    """A white edge keeps a line visible where it crosses dark ink."""
    assert line.stroke
    return Shape(line.path, None, Stroke(WHITE, line.stroke.width + 0.6, line.stroke.dash)), line


@lru_cache(maxsize=16)
def crop_marks(slots: tuple[Box, ...], room: Box, may_cross: bool) -> Group:
    """Ticks around the pieces, in line with each cut. A side with no room may get small crosses at the corners."""
    block = geometry.bounding_box(corner for slot in slots for corner in slot.corners)
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    ends: list[tuple[Point, Point]] = []
    sides = (
        (block.y, room.y, -1, xs),
        (block.bottom, room.bottom, 1, xs),
        (block.x, room.x, -1, ys),
        (block.right, room.right, 1, ys),
    )
    for edge, limit, outwards, cuts in sides:
        free = min((limit - edge) * outwards, 6.5 * MM)
        if free < LEAST_TICK and not may_cross:
            continue
        start = edge + outwards * (0.8 * MM if free >= 3 * MM else 0.2 * MM if free >= LEAST_TICK else -0.9 * MM)
        end = edge + outwards * max(free, 0)
        ends += (((cut, start), (cut, end)) if cuts is xs else ((start, cut), (end, cut)) for cut in cuts)
        if free < LEAST_TICK:
            for cut in cuts:
                low, high = (room.x, room.right) if cuts is xs else (room.y, room.bottom)
                before, after = max(cut - 0.9 * MM, low), min(cut + 0.9 * MM, high)
                ends.append(((before, edge), (after, edge)) if cuts is xs else ((edge, before), (edge, after)))
    return Group(haloed(lines(ends, CUT)), role="mark")


def corner_crosses(slots: Sequence[Box], room: Box) -> Group:
    ends = []
    for x, y in sorted({(round(x, 3), round(y, 3)) for slot in slots for x, y in slot.corners}):
        reach = Box(x, y, 0, 0).grown(1.5 * MM).intersection(room) or Box(x, y, 0, 0).grown(0.9 * MM)
        ends += [((reach.x, y), (reach.right, y)), ((x, reach.y), (x, reach.bottom))]
    return Group(haloed(lines(ends, CUT)), role="mark")


def footer_place(block: Box, printable: Box) -> tuple[bool, Box]:
    """Whether the footer turns into the side margin, and the area left for pieces, bleed and marks."""
    below, beside = printable.bottom - block.bottom, printable.right - block.right
    sideways = below < FOOTER_HEIGHT + 3.5 * MM and beside > below
    taken = min(FOOTER_HEIGHT + 0.3 * MM, max(beside if sideways else below, 0))
    return sideways, printable.padded(0, 0, -taken, 0) if sideways else printable.padded(0, 0, 0, -taken)


@lru_cache(maxsize=16)
def _ruler(start: float) -> Shape:
    base = FOOTER_HEIGHT - 0.5 * MM
    ticks = [
        ((start + n * MM, base), (start + n * MM, base - (0.8 if n % 10 else 1.8) * MM))
        for n in range(0, _RULER_MM + 1, 5)
    ]
    return lines([((start, base), (start + _RULER_MM * MM, base)), *ticks], Stroke(_INK, 0.35))


def footer(room: Box, sideways: bool, details: Sequence[str], sheet_labels: SheetLabels) -> Group:
    start = (room.height if sideways else room.width) - _RULER_MM * MM - 0.5
    items: list[Item] = [_ruler(start)]
    items += sheet_labels.label(f"{_RULER_MM} mm", Box(start - 12 * MM, 0, 11 * MM, FOOTER_HEIGHT), 6, _INK, "right")
    title = sheet_labels.title if len(sheet_labels.title) <= 40 else sheet_labels.title[:39] + "…"
    line = "  ·  ".join(filter(None, [title, sheet_labels.version, *details, sheet_labels.credit]))
    items += sheet_labels.label(line, Box(0, 0, start - 13 * MM, FOOTER_HEIGHT), 6, _INK)
    matrix = (
        (0, -1, 1, 0, room.right + 0.3 * MM, room.bottom)
        if sideways
        else geometry.translation(room.x, room.bottom + 0.3 * MM)
    )
    return Group(tuple(items), matrix, role="mark")
