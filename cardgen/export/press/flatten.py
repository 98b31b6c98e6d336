"""Frames with transparency → one opaque CMYK picture, under all that can stay text and vectors."""

import math
import threading
from collections.abc import Sequence
from pathlib import Path

from cardgen.core import geometry, limits
from cardgen.core.geometry import Box
from cardgen.core.names import digest
from cardgen.core.parallel import Cores
from cardgen.export.press.plate_drawing import draw_flattened
from cardgen.export.press.plates import plates_of
from cardgen.export.press.separation import Press
from cardgen.export.raster.pdfium import draw, on_a_free_core
from cardgen.export.raster.png import png_bytes
from cardgen.export.raster.render import batch_of
from cardgen.frames import Group, Image, Item, Page, Picture, PlacedLeaf, colours_of, map_leaves, placed_leaves, shifted

_LEAST_DPI, _MANY_PIXELS = 400, 20_000_000


def _is_see_through(each: PlacedLeaf) -> bool:
    if isinstance(each.leaf, Image):
        return each.faded or each.leaf.picture.transparent
    return each.faded or any(colour.alpha < 1 for colour in colours_of(each.leaf))


def has_blends(items: Sequence[Item]) -> bool:
    """A blend can add inks together, so it is never left to the press."""
    return any(isinstance(item, Group) and (item.blend or has_blends(item.items)) for item in items)


def flattened(items: Sequence[Item], area: Box, press: Press, cores: Cores, folder: Path) -> tuple[Item, ...]:
    """What is see-through becomes pixels, and so does whatever lies under them. They wait in `folder`."""
    leaves = list(placed_leaves(items, area))
    if not any(map(_is_see_through, leaves)):
        return tuple(items)
    boxes: list[Box] = []
    merged: list[bool] = []
    for each in reversed(leaves):
        box = each.box
        merged.append(_is_see_through(each) or bool(box and any(map(box.intersection, boxes))))
        if merged[-1] and box and not any(other.contains(box) for other in boxes):
            boxes.append(box)

    def part(wanted: bool) -> tuple[Item, ...]:
        choices = reversed(merged)
        return map_leaves(items, lambda leaf: [leaf] if next(choices) == wanted else [])

    if not boxes:
        return part(False)
    region = (
        geometry.bounding_box(corner for box in boxes for corner in box.grown(1).corners).intersection(area) or area
    )
    is_large = region.width * region.height * (_LEAST_DPI / 72) ** 2 > _MANY_PIXELS
    dpi = press.dpi if is_large else max(press.dpi, _LEAST_DPI)
    # Whole pixels, so that a thin strip keeps its resolution and its place.
    width, height = (math.ceil(side * dpi / 72) for side in region[2:])
    limits.enforce(width * height, limits.PICTURE_PIXELS, "pixels in a flattened page")
    region = region._replace(width=width * 72 / dpi, height=height * 72 / dpi)
    page = Page(*region[2:], (shifted(part(True), -region.x, -region.y),))
    if has_blends(page.items):
        # Inks do not blend as light does, so the blend is made in RGB, as the designer saw it, and then separated.
        pixels = png_bytes(on_a_free_core(cores, draw, batch_of([page], dpi))[0])
        (path := folder / f"{digest(pixels, 20)}-{threading.get_ident()}.png").write_bytes(pixels)
        return Image(Picture(str(path), digest(pixels, 20), width, height), region), *part(False)
    data = on_a_free_core(cores, draw_flattened, *plates_of(page, press, dpi), press.ink_limit)
    identity = f"{digest(data, 20)}-{width}"
    (path := folder / f"{identity}-{threading.get_ident()}").write_bytes(data)
    return Image(Picture(str(path), identity, width, height, separated=True), region), *part(False)
