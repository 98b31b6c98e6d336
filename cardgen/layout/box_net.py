"""The inside of a tuck box → its net: the panels, the line around them, and the folds between them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.geometry import Box, Path, Point
from cardgen.core.units import MM

_TAPER = 1.5 * MM  # Lets a flap slide past its neighbours.
REACH = 12 * MM  # How far a net's ground runs on past its cuts.
SPINES = {"left": 1, "right": 1}  # A tuck box's sides read from top to bottom, like the spine of a book.
WHOLE = ("back", "left", "front", "right")
HALVES = (WHOLE[:2], WHOLE[2:])


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Net(NamedTuple):
    """Seen from outside. `panels` are the printed ones, and `bare` is kept free of ink, on which glue does not hold.

    `turns` has the quarter turns, clockwise, of those panels that do not stand upright.
    """

    width: float
    height: float
    panels: dict[str, Box]
    bare: tuple[Box, ...]
    edge: Path
    folds: tuple[tuple[Point, Point], ...]
    turns: Mapping[str, int]


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * n / 12) for n in range(13))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def _tuck(inside: Inside) -> float:
    return min(15 * MM, inside.height / 4)


def _dust_flap(inside: Inside) -> float:
    return min(0.4 * inside.width, inside.depth + 0.5 * _tuck(inside))


def _skyline(name: str, left: float, right: float, inside: Inside, has_notch: bool) -> list[Point]:
    """The net's edge above one wall, left to right, with the wall's own top at 0."""
    if name == "front":
        lid, radius = -inside.depth, min(_tuck(inside) * 0.7, inside.width / 4)
        level, near, far = lid - _tuck(inside) + radius, left + _TAPER / 3, right - _TAPER / 3
        tongue = [*_arc((near + radius, level), radius, 180, 270), *_arc((far - radius, level), radius, 270, 360)]
        return [(left, 0), (left, lid), *tongue, (right, lid), (right, 0)]
    if name == "back":
        notch = _arc(((left + right) / 2, 0), min(8 * MM, inside.width / 5, _tuck(inside) * 0.6), 180, 0)
        return [(left, 0), *(notch if has_notch else ()), (right, 0)]
    taper = min(_TAPER * 1.5, inside.depth / 4)
    return [(left, 0), (left + taper, -_dust_flap(inside)), (right - taper, -_dust_flap(inside)), (right, 0)]


def _folds(panels: dict[str, Box]) -> Iterator[tuple[Point, Point]]:
    for name, box in panels.items():
        top_left, top_right, bottom_right, bottom_left = box.corners
        if name in WHOLE:
            yield top_left, bottom_left
        if name in ("left", "right", "top", "bottom"):
            yield from ((top_left, top_right), (bottom_left, bottom_right))


def net_of(inside: Inside, walls: Sequence[str] = WHOLE) -> Net:
    """With only some of the walls it is one part of a box, with a glue flap of its own."""
    top = inside.depth + _tuck(inside) if "front" in walls else _dust_flap(inside)
    bottom = top + inside.height
    glue = Box(0, top, min(12 * MM, inside.depth - MM), inside.height)
    panels, x, upper, lower = {}, glue.right, [], []
    for name in walls:
        panels[name] = wall = Box(x, top, inside.width if name in ("front", "back") else inside.depth, inside.height)
        upper += [(across, top + down) for across, down in _skyline(name, x, wall.right, inside, True)]
        lower += [(across, bottom - down) for across, down in _skyline(name, x, wall.right, inside, False)]
        if name == "front":
            panels["top"] = Box(x, top - inside.depth, inside.width, inside.depth)
            panels["bottom"] = panels["top"]._replace(y=bottom)
        x = wall.right
    corners = dict.fromkeys([(0, top + 2 * _TAPER), *upper, *reversed(lower), (0, bottom - 2 * _TAPER)])
    bare = Box(-REACH - 1, -REACH - 1, glue.right + REACH + 1 - MM, bottom + top + 2 * REACH + 2)
    return Net(x, bottom + top, panels, (bare,), geometry.polygon(list(corners)), tuple(_folds(panels)), SPINES)
