"""A face → the same face for a press: black text in black ink, overprinted where the ink limit allows."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.geometry import Box
from cardgen.export.press.fine_work import FineWork
from cardgen.export.press.grounds import is_flat, reach_of
from cardgen.export.press.see_through import is_see_through
from cardgen.export.press.separation import Press
from cardgen.export.press.tints import with_solid_tints
from cardgen.frames import Face, Item, Leaf, PlacedLeaf, TextRun, colours_of, map_leaves, placed_leaves
from cardgen.frames.hiding import hides

_LARGEST_OVERPRINT = 24  # In points. Through larger letters, the ground would show.
_ROUNDING = 2  # Percent of ink that flattening may add to a ground.


def _ink_if_overprinted(box: Box, beneath: Sequence[tuple[PlacedLeaf, Box]], press: Press) -> float | None:
    """Overprinted black adds to the ground's other inks, so only solid and light grounds take it."""
    most, top = 100.0, box.y
    for each, reach in reversed(beneath):
        # On a page of text, nearly all that came before lies higher up.
        if reach.y + reach.height < top or not reach.intersection(box):
            continue
        leaf = each.leaf
        if not is_flat(leaf) or is_see_through(each):
            return None
        most = max([most, *(100 + sum(press.components(colour)[:3]) * 100 for colour in colours_of(leaf))])
        if hides(each, box):
            break
    return most if most <= max(press.ink_limit - _ROUNDING, 100) else None


def for_press(face: Face, area: Box, fine_work: FineWork) -> tuple[tuple[Item, ...], float]:
    """The items, and the most ink that overprinting can give. `area` is what prints of the face, bleed included."""
    press = fine_work.press
    items = with_solid_tints(fine_work.in_black(face.items), area, press)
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
