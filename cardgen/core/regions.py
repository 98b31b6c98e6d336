"""Areas bounded by paths: unions, differences and offsets, which Shapely works out.

A result has short lines in place of curves, and loops that do not cross. Its outer loops run clockwise on the page,
and its holes the other way. Shapely loads NumPy, which is slow, so import this module only where it is needed.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import shapely

from cardgen.core import geometry
from cardgen.core.geometry import Path, Point

_CURVE_STEPS = 20
_QUARTER_STEPS = 12  # The lines in a quarter of a round corner.
_CAPS, _JOINS = ("flat", "round", "square"), ("mitre", "round", "bevel")
_MITRE_LIMIT = 10  # A PDF's default.


def _windings(point: Point, loops: Sequence[Sequence[Point]]) -> int:
    x, y = point
    return sum(
        1 if y1 > y0 else -1
        for loop in loops
        for (x0, y0), (x1, y1) in pairwise(loop)
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
    )


def _area_of(path: Path, even_odd: bool = False) -> shapely.Geometry:
    """The loops divide the plane into patches. A patch is filled or not by how often they wind around it."""
    loops = [[*loop, loop[0]] for loop in geometry.flattened(path, _CURVE_STEPS) if len(loop) > 2]
    if len(loops) == 1 and (simple := shapely.Polygon(loops[0])).is_valid:
        return simple
    lines = shapely.union_all([shapely.LineString(loop) for loop in loops])
    patches = []
    for patch in shapely.get_parts(shapely.polygonize([lines])):
        count = _windings(patch.representative_point().coords[0], loops)
        if count % 2 if even_odd else count:
            patches.append(patch)
    return shapely.union_all(patches)


def _path_of(region: shapely.Geometry) -> Path:
    parts = shapely.get_parts(shapely.orient_polygons(region))
    polygons = [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]
    rings = (ring for polygon in polygons for ring in (polygon.exterior, *polygon.interiors))
    return tuple(segment for ring in rings for segment in geometry.polygon(ring.coords[:-1]))


def filled(path: Path, even_odd: bool = False) -> Path:
    """The area that a fill of the path covers."""
    return _path_of(_area_of(path, even_odd))


def union(paths: Iterable[Path]) -> Path:
    return _path_of(shapely.union_all([_area_of(path) for path in paths]))


def difference(path: Path, *removed: Path) -> Path:
    return _path_of(_area_of(path).difference(shapely.union_all([_area_of(other) for other in removed])))


def intersection(first: Path, second: Path) -> Path:
    return _path_of(_area_of(first).intersection(_area_of(second)))


def stroked(path: Path, width: float, cap: int = 1, join: int = 1) -> Path:
    """The area that a line along the path covers. Caps and joins are numbered as in a PDF, and are round by default."""
    lines = shapely.MultiLineString([line for line in geometry.flattened(path, _CURVE_STEPS) if len(line) > 1])
    style = {"cap_style": _CAPS[cap], "join_style": _JOINS[join], "mitre_limit": _MITRE_LIMIT}
    return _path_of(shapely.buffer(lines, width / 2, quad_segs=_QUARTER_STEPS, **style))


def offset(path: Path, by: float) -> Path:
    """The area grown by that distance, or shrunk if it is negative. It may gain holes, fall apart or vanish."""
    return _path_of(shapely.buffer(_area_of(path), by, quad_segs=_QUARTER_STEPS))


def distance_to_edge(inner: Path, outer: Path) -> float:
    return float(_area_of(inner).distance(_area_of(outer).boundary))


def area(path: Path) -> float:
    return float(_area_of(path).area)
