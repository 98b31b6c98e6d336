"""What a leaf can touch, and whether its colour is flat."""

from cardgen.core.geometry import Box
from cardgen.frames import Gradient, Item, PlacedLeaf, Shape, TextRun
from cardgen.typeset.outlines import ink_bounds

_SLIP = 0.6  # In points: how far a rasteriser may move an edge.


def is_flat(item: Item) -> bool:
    if isinstance(item, Shape):
        return not isinstance(item.fill, Gradient)
    return isinstance(item, TextRun) and not item.gradient


def reach_of(placed: PlacedLeaf) -> Box | None:
    """All that a leaf can touch, with its accents and the points of its mitres."""
    leaf = placed.leaf
    if placed.box and isinstance(leaf, TextRun):
        return ink_bounds(leaf).transformed(placed.matrix).grown(_SLIP)
    if placed.box and isinstance(leaf, Shape) and leaf.stroke and not leaf.stroke.join:
        return leaf.box.grown(1.5 * leaf.stroke.width).transformed(placed.matrix)
    return placed.box
