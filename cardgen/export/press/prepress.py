"""A face → the same face for a press: black text in black ink, overprinted where the ink limit allows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardgen.core.colours import Colour
from cardgen.core.geometry import Box
from cardgen.export.press.gradients import gradient_for_press
from cardgen.export.press.grounds import reach_of
from cardgen.export.press.see_through import is_see_through
from cardgen.export.press.separation import Press, is_neutral
from cardgen.export.press.tints import with_solid_tints
from cardgen.frames import (
    Face,
    Gradient,
    Group,
    Image,
    Item,
    Leaf,
    PlacedLeaf,
    Shape,
    Slot,
    TextRun,
    colours_of,
    map_leaves,
    placed_leaves,
    recoloured,
    walk,
)
from cardgen.frames.hiding import hides

_LARGEST_OVERPRINT = 24  # In points. Through larger letters, the ground would show.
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


def _with_stepped_gradient(leaf: Leaf, press: Press, greys_in_black: bool) -> Leaf:
    if isinstance(leaf, Shape) and isinstance(leaf.fill, Gradient):
        fill = gradient_for_press(leaf.fill, press, greys_in_black)
        return leaf if fill is leaf.fill else replace(leaf, fill=fill)
    if isinstance(leaf, TextRun) and leaf.gradient:
        return replace(leaf, gradient=gradient_for_press(leaf.gradient, press, greys_in_black))
    return leaf


def _wants_black_areas(group: Group) -> bool:
    is_greyed = isinstance(group.role, Slot) and group.role.is_grey
    return is_greyed or group.role == "icon" or _is_line_art(group)


def _fine_work_in_black(items: Iterable[Item], press: Press, areas_too: bool = False) -> tuple[Item, ...]:
    """Text, lines, line art, inline icons and greyed drawings. Other black areas need four inks, to be deep."""
    result: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = _fine_work_in_black(item.items, press, areas_too or _wants_black_areas(item))
            same = all(new is old for new, old in zip(inner, item.items, strict=True))
            result.append(item if same else replace(item, items=inner))
        else:
            leaf = _with_stepped_gradient(item, press, areas_too)
            is_area = isinstance(leaf, Shape) and leaf.fill and not areas_too
            result.append(leaf if is_area else recoloured(leaf, press.in_black_ink))
    return tuple(result)


def _ink_if_overprinted(box: Box, beneath: Sequence[tuple[PlacedLeaf, Box]], press: Press) -> float | None:
    """Overprinted black adds to the ground's other inks, so only solid and light grounds take it."""
    most = 100.0
    for each, reach in reversed(beneath):
        if not reach.intersection(box):
            continue
        leaf = each.leaf
        if isinstance(leaf, Image) or is_see_through(each):
            return None
        if isinstance(leaf.fill if isinstance(leaf, Shape) else leaf.gradient, Gradient):
            return None
        most = max([most, *(100 + sum(press.components(colour)[:3]) * 100 for colour in colours_of(leaf))])
        if hides(each, box):
            break
    return most if most <= max(press.ink_limit - _ROUNDING, 100) else None


def for_press(face: Face, area: Box, press: Press) -> tuple[tuple[Item, ...], float]:
    """The items, and the most ink that overprinting can give. `area` is what prints of the face, bleed included."""
    items = with_solid_tints(_fine_work_in_black(face.items, press), area, press)
    leaves, beneath, inks = placed_leaves(items, area), list[tuple[PlacedLeaf, Box]](), [0.0]

    def overprinted(leaf: Leaf) -> list[Item]:
        if (box := reach_of(each := next(leaves))) is None:
            return [leaf]
        is_fine = isinstance(leaf, TextRun) and leaf.size <= _LARGEST_OVERPRINT and not (each.faded or leaf.gradient)
        if is_fine and isinstance(leaf, TextRun) and leaf.colour.cmyk == (0, 0, 0, 1) and leaf.colour.alpha == 1:
            ink = _ink_if_overprinted(box, beneath, press)
            leaf = replace(leaf, overprint=ink is not None)
            inks.append(ink or 0)
        beneath.append((each, box))
        return [leaf]

    return map_leaves(items, overprinted), max(inks)
