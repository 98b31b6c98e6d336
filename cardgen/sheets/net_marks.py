"""The marks on a box's net: a line on every cut, and ticks beside the net that show where to score it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.core import geometry, outlines
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM
from cardgen.frames import DieLines, Group, Shape
from cardgen.sheets import marks

_STEP, _CLEARANCE, _LENGTH = 0.5 * MM, 1.8 * MM, 7 * MM


def _tick(start: Point, end: Point, edges: Sequence[Sequence[Point]], room: Box) -> list[Point]:
    """The first stretch of waste paper that lies in line with a fold, beyond its end. Empty if there is none."""
    length = math.dist(start, end)
    across, down = (end[0] - start[0]) / length * _STEP, (end[1] - start[1]) / length * _STEP
    (x, y), clear = end, list[Point]()
    blocked = 0.0  # Waste paper is at least this far away, so the steps up to there need no measuring.
    while room.contains(Box(x, y, 0, 0)) and len(clear) * _STEP <= _LENGTH:
        if blocked > _STEP:
            blocked -= _STEP
        else:
            blocked = max(outlines.depth_inside((x, y), edge) for edge in edges) + _CLEARANCE
        if blocked < 0:
            clear.append((x, y))
        elif len(clear) * _STEP > _LENGTH / 2:
            break
        else:
            clear = []  # The gap between two flaps is too narrow for a tick.
        x, y = x + across, y + down
    return [clear[0], clear[-1]] if len(clear) * _STEP > marks.LEAST_TICK else []


def _is_level(tick: Box) -> bool:
    return tick.width > tick.height


def _ticks(lines: DieLines, room: Box) -> Iterator[tuple[Point, Point]]:
    edges = [outlines.corners_of(cut) for cut in lines.cuts]
    drawn: list[Box] = []
    for start, end in (fold for path in lines.folds for fold in geometry.flattened(path, 1)):
        for tick in filter(None, (_tick(start, end, edges, room), _tick(end, start, edges, room))):
            # Folds that lie in one line lead to the same ticks.
            place = geometry.bounding_box(tick).grown(0.1)
            if not any(place.intersection(other) and _is_level(place) == _is_level(other) for other in drawn):
                drawn.append(place)
                yield tick[0], tick[1]


@lru_cache(maxsize=8)
def net_marks(lines: DieLines, room: Box) -> Group:
    """The line lies on the cut itself, since one beside it cannot enter the slit between a lid and a dust flap.

    Every fold is an edge of the finished box, so nothing is printed on the folds.
    """
    cuts = Shape(tuple(part for cut in lines.cuts for part in cut), None, marks.CUT._replace(join=1))
    return Group((*marks.haloed(cuts), *marks.haloed(marks.lines(_ticks(lines, room), marks.FOLD))), role="mark")
