"""Puts black and grey fine work into black ink alone, and settles the steps of gradients."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.core.colours import Colour
from cardgen.export.press.gradients import gradient_for_press, shades_of
from cardgen.export.press.separation import Press, is_neutral
from cardgen.frames import Gradient, Group, Item, Leaf, Shape, Slot, TextRun, colours_of, recoloured, walk


def _is_line_art(group: Group) -> bool:
    """A drawing in black and grey alone, unless it has a plain black ground."""
    if not group.shared:
        return False
    shapes = []
    for item, _ in walk(group.items):
        if isinstance(item, Shape) and all(map(is_neutral, colours_of(item))):
            shapes.append(item)
        elif not isinstance(item, Group):
            return False
    if len(shapes) < 2:
        return bool(shapes)
    first = shapes[0]
    return not (len(first.path) <= 6 and isinstance(first.fill, Colour) and first.fill.lightness < 0.5)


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


class FineWork:
    """Text, lines, line art, inline icons and greyed drawings. Other black areas need four inks, to be deep.

    A drawing that faces share is changed once, so that they still share it and the file stores it once.
    """

    def __init__(self, press: Press) -> None:
        self.press = press
        # Keyed by id(), so each entry also holds on to the items as they were.
        self._shared: dict[tuple[int, bool], tuple[object, tuple[Item, ...]]] = {}

    def in_black(self, items: Iterable[Item]) -> tuple[Item, ...]:
        colours: list[Colour] = []
        changed = self._changed(items, False, colours)
        self.press.separate(colours)
        return changed

    def _changed(self, items: Iterable[Item], areas_too: bool, colours: list[Colour]) -> tuple[Item, ...]:
        result: list[Item] = []
        for item in items:
            if isinstance(item, Group):
                inner = self._inside(item, areas_too or _wants_black_areas(item), colours)
                result.append(item if inner is item.items else replace(item, items=inner))
                continue
            leaf = _with_stepped_gradient(item, self.press, areas_too)
            if areas_too or not (isinstance(leaf, Shape) and leaf.fill):
                leaf = recoloured(leaf, self.press.in_black_ink)
            colours += shades_of(leaf)
            result.append(leaf)
        return tuple(result)

    def _inside(self, group: Group, areas_too: bool, colours: list[Colour]) -> tuple[Item, ...]:
        key = id(group.items), areas_too
        if group.shared and key in self._shared:
            return self._shared[key][1]
        inner = self._changed(group.items, areas_too, colours)
        if all(new is old for new, old in zip(inner, group.items, strict=True)):
            inner = group.items
        if group.shared:
            self._shared[key] = group.items, inner
        return inner
