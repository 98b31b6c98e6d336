"""The most ink on a page. It is drawn small first, and then in full only where it could have more than that showed."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardgen.core.colours import WHITE
from cardgen.core.geometry import Box, bounding_box, rectangle
from cardgen.core.parallel import Cores
from cardgen.export.press.gradients import gradient_of, shades_of
from cardgen.export.press.grounds import reach_of
from cardgen.export.press.plate_drawing import draw_glance, draw_peak
from cardgen.export.press.plates import plates_of
from cardgen.export.press.see_through import is_see_through
from cardgen.export.press.separation import Press
from cardgen.export.raster.pdfium import Window, on_a_free_core
from cardgen.frames import Group, Image, Item, Leaf, Page, PlacedLeaf, Shape, chosen_leaves, map_leaves, placed_leaves
from cardgen.frames.hiding import hides
from cardgen.frames.traversal import EVERYWHERE

_MOST_MEASURED_PIXELS = 12_000_000
_GLANCE = 6  # The first drawing is this many times smaller.
_WORTH_A_GLANCE = 0.15  # The share of a page that must be in doubt.
_SPARE = 2  # Pixels, by which a renderer may widen a thin line.
_SAME_INK = 0.05  # In percent. A PDF holds each ink to four places.
_ROUNDING = 1.6  # In percent. Within a gradient, each ink may round up by a level.

_Leaves = Sequence[tuple[PlacedLeaf, Box]]


def _overprinted(leaves: _Leaves) -> list[Box]:
    return [box for placed, box in leaves if not isinstance(placed.leaf, Image) and placed.leaf.overprint]


def _where_over(ink: float, leaves: _Leaves, press: Press) -> Iterator[Box]:
    """All the places that could have more than this much ink."""
    overprinted = _overprinted(leaves)
    for placed, box in leaves:
        if placed.faded or isinstance(placed.leaf, Image):
            yield box
            continue
        limit = ink + _SAME_INK - (_ROUNDING if gradient_of(placed.leaf) else 0)
        levels = [[round(share * 255) for share in press.components(colour)] for colour in shades_of(placed.leaf)]
        if any(sum(own) * 100 / 255 > limit for own in levels):
            yield box
        elif any(100 + sum(own[:3]) * 100 / 255 > limit for own in levels):
            yield from filter(None, map(box.intersection, overprinted))


def _in_rows(boxes: Iterable[Box]) -> list[Box]:
    """Boxes that lie side by side become one, so that few are left."""
    rows: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.y):
        rows.append(bounding_box((*rows.pop().corners, *box.corners)) if rows and box.y < rows[-1].bottom else box)
    return rows


def _windows(boxes: Iterable[Box], page: Page, size: tuple[int, int]) -> list[Window]:
    to_pixels = size[0] / page.width, 0, 0, size[1] / page.height, 0, 0
    shown = (box.transformed(to_pixels).grown(_SPARE).intersection(Box(0, 0, *size)) for box in boxes)
    return [(int(box.x), int(box.y), math.ceil(box.right), math.ceil(box.bottom)) for box in shown if box]


def _dpi_for(page: Page, press: Press) -> float:
    """Fine enough to meet every pixel."""
    return min(1.5 * press.dpi, 72 * math.sqrt(_MOST_MEASURED_PIXELS / (page.width * page.height)))


def _at_a_glance(page: Page, leaves: _Leaves, press: Press, cores: Cores) -> float:
    plates = plates_of(page, press, _dpi_for(page, press) / _GLANCE, press.dpi)
    # Drawn so small, an overprinted letter could spill onto a ground that it does not touch.
    return on_a_free_core(cores, draw_glance, *plates, _windows(_overprinted(leaves), page, plates[0].sizes[0]))


def _with_blank_pictures(face: Group) -> Group:
    """White in place of each solid picture that no overprinted letter adds to. It hides as much, and costs less."""
    reaches = [(placed, reach_of(placed) or Box(0, 0, 0, 0)) for placed in placed_leaves(face.items, EVERYWHERE)]
    positions = iter(range(len(reaches)))

    def blanked(leaf: Leaf) -> list[Item]:
        position = next(positions)
        if not isinstance(leaf, Image) or is_see_through(reaches[position][0]):
            return [leaf]
        above = reaches[position + 1 :]
        grounds = [placed for placed, _ in above if isinstance(placed.leaf, Shape) and not placed.leaf.overprint]
        for letters in filter(None, map(reaches[position][1].intersection, _overprinted(above))):
            if not any(hides(ground, letters) for ground in grounds):
                return [leaf]
        return [Shape(rectangle(leaf.box), WHITE)]

    return replace(face, items=map_leaves(face.items, blanked))


def peak_on(page: Page, known: float, bound: float, picture_ink: float, press: Press, cores: Cores) -> float:
    """Overprint included, and at least `known`. The page has at most `bound`, and its pictures `picture_ink`."""
    if 0 < picture_ink <= known + _SAME_INK:
        items = (_with_blank_pictures(item) if isinstance(item, Group) else item for item in page.items)
        page = replace(page, items=tuple(items))
    reaches = [(placed, reach_of(placed)) for placed in placed_leaves(page.items, Box(0, 0, page.width, page.height))]
    leaves = [(placed, box) for placed, box in reaches if box]
    places = _in_rows(_where_over(known, leaves, press))
    if sum(place.width * place.height for place in places) > page.width * page.height * _WORTH_A_GLANCE:
        known = max(known, _at_a_glance(page, leaves, press, cores))
        places = _in_rows(_where_over(known, leaves, press)) if known < bound - _SAME_INK else []
    if not places:
        return known
    is_near = (bool(box and any(map(box.grown(_SPARE).intersection, places))) for _, box in reaches)
    shown = replace(page, items=chosen_leaves(page.items, is_near))
    plates = plates_of(shown, press, _dpi_for(page, press), press.dpi)
    return max(known, on_a_free_core(cores, draw_peak, *plates, _windows(places, page, plates[0].sizes[0])))
