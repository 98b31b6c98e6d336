"""A face → the same face for a press: black text in black ink, overprinted where the ink limit allows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from cardgen.core import geometry
from cardgen.core.colours import Colour
from cardgen.core.geometry import Box
from cardgen.export.press.flatten import flattened
from cardgen.export.press.separation import Press
from cardgen.frames import (
    Face,
    Gradient,
    Group,
    Image,
    Item,
    Leaf,
    PlacedLeaf,
    Shape,
    TextRun,
    colours_of,
    map_leaves,
    placed_leaves,
    recoloured,
)
from cardgen.typeset.outlines import as_shape

_LARGEST_OVERPRINT = 24  # In points. Through larger letters, the ground would show.


def _fine_work_in_black(items: Iterable[Item], press: Press, in_icon: bool = False) -> tuple[Item, ...]:
    """Text, lines and inline icons. A black area gets all four inks, or it would print dark grey."""
    result: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = _fine_work_in_black(item.items, press, in_icon or item.role == "icon")
            same = all(new is old for new, old in zip(inner, item.items, strict=True))
            result.append(item if same else replace(item, items=inner))
        else:
            is_area = isinstance(item, Shape) and item.fill and not in_icon
            result.append(item if is_area else recoloured(item, press.in_black_ink))
    return tuple(result)


def _hides(each: PlacedLeaf, box: Box) -> bool:
    """Whether a solid shape certainly lies under all of the box."""
    shape = each.leaf
    if each.faded or each.clipped or not isinstance(shape, Shape) or not isinstance(shape.fill, Colour):
        return False
    if shape.fill.alpha < 1 or sum(operator == "m" for operator, _ in shape.path) != 1:
        return False
    points = [geometry.apply(each.matrix, (numbers[-2], numbers[-1])) for _, numbers in shape.path if numbers]
    turns = [
        (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]])
        for x, y in box.corners
    ]
    return min(turns) >= 0 or max(turns) <= 0


def _may_overprint(run: TextRun, box: Box, beneath: Sequence[PlacedLeaf], press: Press) -> bool:
    """Overprinted black adds to the ground's other inks, so only solid and light grounds take it."""
    if run.colour.cmyk != (0, 0, 0, 1) or run.colour.alpha < 1 or run.size > _LARGEST_OVERPRINT:
        return False
    for each in reversed(beneath):
        if not (each.box and each.box.intersection(box)):
            continue
        leaf = each.leaf
        if isinstance(leaf, Image) or (isinstance(leaf, Shape) and isinstance(leaf.fill, Gradient)):
            return False
        if any(sum(press.components(colour)[:3]) * 100 > press.ink_limit - 101 for colour in colours_of(leaf)):
            return False
        if _hides(each, box):
            break
    return True


def for_press(face: Face, area: Box, press: Press, flatten: bool = False, outlines: bool = False) -> Face:
    """`area` is the part of the face that prints, bleed included."""
    items = _fine_work_in_black(face.items, press)
    leaves = list(placed_leaves(items, area))
    places = iter(enumerate(leaves))

    def overprinted(leaf: Leaf) -> list[Item]:
        index, each = next(places)
        if isinstance(leaf, TextRun) and each.box and not each.faded:
            return [replace(leaf, overprint=_may_overprint(leaf, each.box, leaves[:index], press))]
        return [leaf]

    items = map_leaves(items, overprinted)
    if flatten:
        items = flattened(items, area, press)
    if outlines:
        items = map_leaves(items, lambda leaf: [as_shape(leaf) if isinstance(leaf, TextRun) else leaf])
    return replace(face, items=items)
