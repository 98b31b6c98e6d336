"""A see-through colour on a plain ground → the solid colour that it makes, so that it needs no flattening."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from cardgen.core import geometry
from cardgen.core.colours import WHITE, Colour
from cardgen.core.geometry import IDENTITY, Box, Matrix
from cardgen.export.press.grounds import is_flat, reach_of
from cardgen.export.press.mixing import mixed_colour
from cardgen.export.press.see_through import has_transparency, is_see_through
from cardgen.export.press.separation import Press
from cardgen.frames import (
    Group,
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
from cardgen.frames.hiding import hides

_MOST_LOOKED_UNDER = 2000  # Leaves. Past that, flattening is quicker than the search for each tint's ground.


def _is_one_layer(item: Item) -> bool:
    """Whether each spot of the item shows the ground through just one flat colour."""
    if not isinstance(item, Group):
        has_stroke_on_fill = isinstance(item, Shape) and item.fill and item.stroke and item.stroke.colour.alpha < 1
        return is_flat(item) and not has_stroke_on_fill
    return not (item.blend or item.mask) and all(
        not inner.is_see_through
        if isinstance(inner, Group)
        else is_flat(inner) and all(colour.alpha == 1 for colour in colours_of(inner))
        for inner, _ in walk(item.items)
    )


def _fills(placed: PlacedLeaf, box: Box) -> bool:
    """Whether the box meets nothing of the leaf but its solid fill."""
    stroke = placed.leaf.stroke if isinstance(placed.leaf, Shape) else None
    scale = math.hypot(*placed.matrix[:4])
    return hides(placed, box.grown(stroke.width * scale / 2) if stroke else box)


class _Tinter:
    def __init__(self, press: Press) -> None:
        self.press = press
        self._beneath: list[tuple[PlacedLeaf, Box]] = []

    def _reaches(self, item: Item, window: Box, matrix: Matrix, clipped: bool) -> list[tuple[PlacedLeaf, Box]]:
        reaches = ((placed, reach_of(placed)) for placed in placed_leaves([item], window, matrix, clipped=clipped))
        return [(placed, reach.intersection(window) or reach) for placed, reach in reaches if reach]

    def _ground_of(self, item: Item, box: Box) -> Colour | None:
        for placed, reach in reversed(self._beneath):
            # The lines and words of one text lie beside each other, though their boxes may touch.
            is_same_text = type(item) is type(placed.leaf) is TextRun and item.origin is placed.leaf.origin is not None
            if reach.intersection(box) and not is_same_text:
                return colours_of(placed.leaf)[0] if _fills(placed, box) else None
        return WHITE

    def _solid(self, item: Item, reaches: Sequence[tuple[PlacedLeaf, Box]]) -> Item:
        if not (reaches and len(self._beneath) < _MOST_LOOKED_UNDER and _is_one_layer(item)):
            return item
        ground = self._ground_of(item, geometry.bounding_box(corner for _, box in reaches for corner in box.corners))
        if ground is None:
            return item
        opacity = item.opacity if isinstance(item, Group) else 1

        def tinted(leaf: Leaf) -> list[Item]:
            return [recoloured(leaf, partial(mixed_colour, ground=ground, opacity=opacity, press=self.press))]

        (solid,) = map_leaves([item], tinted)
        return replace(solid, opacity=1) if isinstance(solid, Group) else solid

    def tinted(self, items: Iterable[Item], window: Box, matrix: Matrix, clipped: bool) -> tuple[Item, ...]:
        result: list[Item] = []
        for item in items:
            if isinstance(item, Group) and not item.is_see_through:
                result.append(self._tinted_group(item, window, matrix, clipped))
                continue
            reaches = self._reaches(item, window, matrix, clipped)
            own = self._solid(item, reaches) if any(is_see_through(placed) for placed, _ in reaches) else item
            self._beneath += reaches if own is item else self._reaches(own, window, matrix, clipped)
            result.append(own)
        return tuple(result)

    def _tinted_group(self, group: Group, window: Box, matrix: Matrix, clipped: bool) -> Group:
        inner = geometry.multiply(group.matrix, matrix)
        shown = window.intersection(geometry.bounds(group.clip).transformed(inner)) if group.clip else window
        if shown is None:
            return group
        items = self.tinted(group.items, shown, inner, clipped or bool(group.clip))
        is_same = all(new is old for new, old in zip(items, group.items, strict=True))
        return group if is_same else replace(group, items=items)


def with_solid_tints(items: Sequence[Item], area: Box, press: Press) -> tuple[Item, ...]:
    if not has_transparency(items):
        return tuple(items)
    return _Tinter(press).tinted(items, area, IDENTITY, False)
