"""The `track` element: numbered spaces around the edge of its box, or along a path."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from cardgen.core import limits, units
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box, Point
from cardgen.core.outlines import HEX_RATIO
from cardgen.core.units import MM, mm
from cardgen.layout.cell_drawing import CELL_KEYS, cell_record, drawn_cells
from cardgen.layout.cell_tables import CellRow, CellTable, read_cells, whole_number
from cardgen.layout.element_kind import Cell, Cells, Drawn, DrawRequest, ElementKind, Settings, require_room
from cardgen.layout.elements.shape import POINTS
from cardgen.layout.properties import choice_key, in_range, simple_key

_SMALLEST = 1 * MM


def _too_many(count: int, most: int, what: str) -> InputError:
    hint = f"{most} would fit; use fewer spaces, a smaller cell_size or gap, or a larger box"
    return InputError("does-not-fit", f"{count} spaces do not fit {what}", hint)


def _around(settings: Settings, box: Box, count: int) -> list[Box]:
    """Clockwise from the top left, with a space in each corner. An odd count leaves the last place empty."""
    gap, room = settings["gap"], box.grown(settings["gap"] / 2)
    if count < 7:
        raise InputError("bad-value", "a track around an edge needs 7 spaces or more", "give a shorter one `points`")
    pair = math.ceil(count / 2) + 2
    across = min(max(round(pair * room.width / (room.width + room.height)), 3), pair - 3)
    down = pair - across
    depth = settings["cell_size"] + gap if settings["cell_size"] else min(room.width / across, room.height / down)
    steps = (room.width - 2 * depth) / (across - 2), (room.height - 2 * depth) / (down - 2)
    if min(depth, *steps) - gap < max(_SMALLEST, (depth - gap) / 3):
        least = max(depth, _SMALLEST + gap)
        raise _too_many(count, max(2 * (int(room.width / least) + int(room.height / least)) - 4, 0), "around its box")
    xs = [room.x, *(room.x + depth + n * steps[0] for n in range(across - 1)), room.right]
    ys = [room.y, *(room.y + depth + n * steps[1] for n in range(down - 1)), room.bottom]
    half = [*((x, 0) for x in range(across - 1)), *((across - 1, y) for y in range(down - 1))]
    places = [*half, *((across - 1 - x, down - 1 - y) for x, y in half)][:count]
    return [Box(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]).grown(-gap / 2) for x, y in places]


def _smoothed(points: Sequence[Point]) -> list[Point]:
    """Chaikin's corner cutting, which keeps both ends."""
    for _ in range(4):
        cuts = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairwise(points) for t in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return list(points)


def _along(settings: Settings, box: Box, count: int) -> list[Box]:
    """Evenly from the first point to the last. If those are the same, the track is a loop."""
    points = [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in settings["points"]]
    points = _smoothed(points) if settings["smooth"] else points
    ends = [0, *accumulate(math.dist(*side) for side in pairwise(points))]
    if not ends[-1]:
        raise InputError("bad-value", "its path has no length", "give it two or more different `points`")
    step, centres = ends[-1] / max(count - (points[0] != points[-1]), 1), []
    for distance in (n * step for n in range(count)):
        index = min(bisect_right(ends, distance), len(points) - 1)
        share = (distance - ends[index - 1]) / (ends[index] - ends[index - 1] or 1)
        (x0, y0), (x1, y1) = points[index - 1], points[index]
        centres.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    apart = (
        max(abs(a[0] - b[0]), abs(a[1] - b[1])) if settings["cell_shape"] == "square" else math.dist(a, b)
        for a, b in pairwise(centres)
    )
    largest = min(apart, default=min(box[2:])) - settings["gap"]
    size = settings["cell_size"] or min(largest, *box[2:])
    if size > largest + 0.01 or size < _SMALLEST:
        size = max(size, _SMALLEST) + settings["gap"]
        most = int((count - 1) * (largest + settings["gap"]) / size) + 1
        raise _too_many(count, most, f"along its path of {mm(ends[-1])} mm")
    return [Box(*centre, 0, 0).grown(size / 2) for centre in centres]


def _by_number(table: CellTable, start: int) -> dict[int, CellRow]:
    found: dict[int, CellRow] = {}
    for index, row in enumerate(table.rows, start):
        number = whole_number(row, "number", start) if "number" in table.keys else index
        if (first := found.setdefault(number, row)) is not row:
            raise InputError("repeated-key", f"space {number} is given twice", f"see also {first.span}", row.span)
    return found


def _shaped(box: Box, shape: str) -> tuple[Box, str]:
    if shape == "square":
        return box, "rect"
    (x, y), side = box.centre, min(box[2:])
    width = side / HEX_RATIO if shape == "hex" else side
    return Box(x - width / 2, y - side / 2, width, side), shape


def _cells(request: DrawRequest) -> Cells:
    settings, table = request.settings, read_cells(request)
    require_room(request.box)
    rows = _by_number(table, start := settings["start"])
    if not (count := settings["spaces"] or max(rows, default=start - 1) - start + 1):
        raise InputError("bad-element", "it has no length", "give it `spaces`, or a table of `cells`")
    limits.enforce(count, limits.GRID_CELLS, "spaces in a track")
    for number in (number for number in rows if number >= start + count):
        message = f"space {number} lies past the last, which is {start + count - 1}"
        raise InputError("bad-value", message, "correct it, or raise `spaces`", rows[number].span)
    boxes = (_along if settings["points"] else _around)(settings, request.box, count)
    cells = [
        Cell(
            *_shaped(box, settings["cell_shape"]), cell_record(table, rows.get(number), {"number": number}), str(number)
        )
        for number, box in enumerate(boxes, start)
    ]
    labels = [cell.name for cell in cells] if settings["numbers"] != "none" else []
    return drawn_cells(request, cells, labels, settings["numbers"] == "middle", table.doubts)


_KEYS = {
    **CELL_KEYS,
    "cell_shape": choice_key("square round hex", "The shape of a space."),
    "spaces": simple_key(in_range(1, 1e9, units.parse_integer), 0, "How many. By default as many as the table has."),
    "start": simple_key(units.parse_integer, 1, "The first space's number."),
    "numbers": choice_key("middle top none", "Where a space shows its number."),
    "points": POINTS,
    "smooth": simple_key(units.parse_flag, False, "Rounds the path's corners."),
}
KINDS = [ElementKind("track", _KEYS, lambda _: Drawn(), 9, "Elements drawn in each space of a track.", cells=_cells)]
