"""Walking a display list, and making a changed copy of one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.colours import Colour
from cardgen.core.geometry import IDENTITY, Box, Matrix, bounding_box, bounds, multiply
from cardgen.frames.display_list import Face, Gradient, Group, Item, Leaf, Shape, Slot, TextRun

EVERYWHERE = Box(-1e6, -1e6, 2e6, 2e6)


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item in painting order, a group before its content, with the transform that it is drawn under."""
    for item in items:
        yield item, matrix
        if isinstance(item, Group):
            yield from walk(item.items, multiply(item.matrix, matrix))


class PlacedLeaf(NamedTuple):
    """A leaf in place. `box` is what it can touch, or None if it is out of sight."""

    leaf: Leaf
    box: Box | None
    matrix: Matrix
    faded: bool
    clipped: bool


def placed_leaves(
    items: Iterable[Item], within: Box | None, matrix: Matrix = IDENTITY, faded: bool = False, clipped: bool = False
) -> Iterator[PlacedLeaf]:
    """Every leaf, in the order in which `map_leaves` visits them."""
    for item in items:
        if isinstance(item, Group):
            inner = multiply(item.matrix, matrix)
            window = within and within.intersection(bounds(item.clip).transformed(inner)) if item.clip else within
            yield from placed_leaves(
                item.items, window, inner, faded or item.is_see_through, clipped or bool(item.clip)
            )
        else:
            yield PlacedLeaf(item, within and within.intersection(item.box.transformed(matrix)), matrix, faded, clipped)


def extent_of(items: Iterable[Item], within: Box = EVERYWHERE) -> Box:
    """The box around all that the items can touch. If that is nothing, it is the point at the origin."""
    corners = [corner for leaf in placed_leaves(items, within) if leaf.box for corner in leaf.box.corners]
    return bounding_box(corners or [(0, 0)])


def colours_of(leaf: Leaf) -> list[Colour]:
    if isinstance(leaf, TextRun) and leaf.gradient:
        return [colour for _, colour in leaf.gradient.stops]
    if not isinstance(leaf, Shape):
        return [leaf.colour] if isinstance(leaf, TextRun) else []
    fills = [colour for _, colour in leaf.fill.stops] if isinstance(leaf.fill, Gradient) else [leaf.fill]
    return [colour for colour in (*fills, leaf.stroke and leaf.stroke.colour) if colour]


def recoloured(leaf: Leaf, change: Callable[[Colour], Colour]) -> Leaf:
    """Gradients and pictures stay as they are."""
    if not isinstance(leaf, Shape):
        return replace(leaf, colour=change(leaf.colour)) if isinstance(leaf, TextRun) else leaf
    fill = change(leaf.fill) if isinstance(leaf.fill, Colour) else leaf.fill
    stroke = leaf.stroke and leaf.stroke._replace(colour=change(leaf.stroke.colour))
    return leaf if (fill, stroke) == (leaf.fill, leaf.stroke) else replace(leaf, fill=fill, stroke=stroke)


def map_leaves(items: Iterable[Item], change: Callable[[Leaf], Iterable[Item]]) -> tuple[Item, ...]:
    """The same tree with each leaf replaced by what `change` gives for it."""
    result: list[Item] = []
    for item in items:
        if not isinstance(item, Group):
            result += change(item)
        elif inner := map_leaves(item.items, change):
            same = len(inner) == len(item.items) and all(a is b for a, b in zip(inner, item.items, strict=True))
            result.append(item if same else replace(item, items=inner))
    return tuple(result)


def chosen_leaves(items: Iterable[Item], choices: Iterable[bool]) -> tuple[Item, ...]:
    """The same tree with only some of its leaves. `choices` has an entry for each, in painting order."""
    remaining = iter(choices)
    return map_leaves(items, lambda leaf: [leaf] if next(remaining) else [])


def slots(face: Face) -> Iterator[tuple[Slot, Group, Matrix]]:
    for item, matrix in walk(face.items):
        if isinstance(item, Group) and isinstance(item.role, Slot):
            yield item.role, item, matrix
