"""A face → the same face for a press: black text in black ink, overprinted where the ink limit allows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from cardgen.core import geometry
from cardgen.core.colours import Colour
from cardgen.core.geometry import Box
from cardgen.export.press.separation import Press, is_neutral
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
    walk,
)
from cardgen.typeset.outlines import ink_bounds

_LARGEST_OVERPRINT = 24  # In points. Through larger letters, the ground would show.
_SLIP = 0.6  # In points: how far a rasteriser may move an edge.
_ROUNDING = 2  # Percent of ink that flattening may add to a ground.


def _is_line_art(group: Group) -> bool:
    """A drawing in black and grey alone, unless it has a plain black ground."""
    if not group.shared:
        return False
    leaves = [item for item, _ in walk(group.items) if not isinstance(item, Group)]
    if not leaves or not all(isinstance(each, Shape) and all(map(is_neutral, colours_of(each))) for each in leaves):
        return False
    first = leaves[0]
    assert isinstance(first, Shape)
    return not (len(first.path) <= 6 and isinstance(first.fill, Colour) and first.fill.lightness < 0.5 and leaves[1:])


def _fine_work_in_black(items: Iterable[Item], press: Press, in_icon: bool = False) -> tuple[Item, ...]:
    """Text, lines, line art and inline icons. A black area gets all four inks, or it would print dark grey."""
    result: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = _fine_work_in_black(item.items, press, in_icon or item.role == "icon" or _is_line_art(item))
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


def _reach(each: PlacedLeaf) -> Box | None:
    """All that a leaf can touch, with its accents and the points of its mitres."""
    leaf = each.leaf
    if each.box and isinstance(leaf, TextRun):
        return ink_bounds(leaf).transformed(each.matrix).grown(_SLIP)
    if each.box and isinstance(leaf, Shape) and leaf.stroke and not leaf.stroke.join:
        return leaf.box.grown(1.5 * leaf.stroke.width).transformed(each.matrix)
    return each.box


def _ink_if_overprinted(box: Box, beneath: Sequence[tuple[PlacedLeaf, Box]], press: Press) -> float | None:
    """Overprinted black adds to the ground's other inks, so only solid and light grounds take it."""
    most = 100.0
    for each, reach in reversed(beneath):
        if not reach.intersection(box):
            continue
        leaf = each.leaf
        if isinstance(leaf, Image) or isinstance(leaf.fill if isinstance(leaf, Shape) else leaf.gradient, Gradient):
            return None
        most = max([most, *(100 + sum(press.components(colour)[:3]) * 100 for colour in colours_of(leaf))])
        if _hides(each, box):
            break
    return most if most <= max(press.ink_limit - _ROUNDING, 100) else None


def for_press(face: Face, area: Box, press: Press) -> tuple[tuple[Item, ...], float]:
    """The items, and the most ink that overprinting can give. `area` is what prints of the face, bleed included."""
    items = _fine_work_in_black(face.items, press)
    leaves, beneath, inks = placed_leaves(items, area), list[tuple[PlacedLeaf, Box]](), [0.0]

    def overprinted(leaf: Leaf) -> list[Item]:
        if (box := _reach(each := next(leaves))) is None:
            return [leaf]
        is_fine = isinstance(leaf, TextRun) and leaf.size <= _LARGEST_OVERPRINT and not (each.faded or leaf.gradient)
        if is_fine and isinstance(leaf, TextRun) and leaf.colour.cmyk == (0, 0, 0, 1) and leaf.colour.alpha == 1:
            ink = _ink_if_overprinted(box, beneath, press)
            leaf = replace(leaf, overprint=ink is not None)
            inks.append(ink or 0)
        beneath.append((each, box))
        return [leaf]

    return map_leaves(items, overprinted), max(inks)
