"""Whether a shape is a solid ground for all of a box."""

from collections.abc import Sequence
from itertools import pairwise

from cardgen.core import geometry
from cardgen.core.colours import Colour
from cardgen.core.geometry import Box
from cardgen.frames import PlacedLeaf, Shape


def _is_inside(box: Box, polygon: Sequence[tuple[float, float]]) -> bool:
    """Whether the box lies on one side of every edge, which is enough for a concave polygon too."""
    corners = box.corners
    turns = [
        (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        for (x0, y0), (x1, y1) in pairwise([*polygon, polygon[0]])
        for x, y in corners
    ]
    return min(turns) >= 0 or max(turns) <= 0


def hides(placed: PlacedLeaf, box: Box) -> bool:
    """Whether a solid shape certainly lies under all of the box."""
    shape = placed.leaf
    if placed.faded or placed.clipped or not isinstance(shape, Shape) or not isinstance(shape.fill, Colour):
        return False
    if not (placed.box and placed.box.contains(box)):
        return False
    if shape.fill.alpha < 1 or sum(operator == "m" for operator, _ in shape.path) != 1:
        return False
    # A curve lies between its chord and its control points, whichever way it bulges.
    steps = [list(zip(numbers[::2], numbers[1::2], strict=True)) for _, numbers in shape.path if numbers]
    ends = [geometry.apply(placed.matrix, step[-1]) for step in steps]
    return _is_inside(box, ends) and _is_inside(
        box, [geometry.apply(placed.matrix, point) for step in steps for point in step]
    )
