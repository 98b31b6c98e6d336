"""Frames with transparency → one opaque CMYK picture, under all that can stay text and vectors."""

import math
import zlib
from collections.abc import Sequence

from PIL import Image as Pixels
from PIL import ImageChops

from cardgen.core import geometry, limits
from cardgen.core.colours import Colour
from cardgen.core.geometry import Box
from cardgen.core.names import digest
from cardgen.export.pdf.colour_space import ColourSpace
from cardgen.export.press.separation import Press
from cardgen.export.raster.render import rasterise
from cardgen.frames import Image, Item, Page, Picture, PlacedLeaf, colours_of, map_leaves, placed_leaves, shifted

_LEAST_DPI = 400


class _Plates(ColourSpace):
    """Lets an RGB renderer draw inks: cyan, magenta and yellow in one pass, and black in another."""

    keeps_jpeg = False
    gradient_steps = Press.gradient_steps

    def __init__(self, press: Press, bands: tuple[int, int, int], dpi: int) -> None:
        self.press, self.bands, self.dpi = press, bands, dpi

    def components(self, colour: Colour) -> tuple[float, ...]:
        return tuple(1 - self.press.components(colour)[band] for band in self.bands)

    def convert(self, picture: Pixels.Image) -> Pixels.Image:
        inks = self.press.convert(picture).split()
        return ImageChops.invert(Pixels.merge("RGB", [inks[band] for band in self.bands]))


def separated(page: Page, press: Press, dpi: int) -> Pixels.Image:
    """The page's inks, as a CMYK picture."""
    coloured, black = (
        ImageChops.invert(*rasterise([page], dpi, _Plates(press, bands, dpi))) for bands in ((0, 1, 2), (3, 3, 3))
    )
    return Pixels.merge("CMYK", (*coloured.split(), black.getchannel(0)))


def _is_see_through(each: PlacedLeaf) -> bool:
    if isinstance(each.leaf, Image):
        return each.faded or each.leaf.picture.transparent
    return each.faded or any(colour.alpha < 1 for colour in colours_of(each.leaf))


def flattened(items: Sequence[Item], area: Box, press: Press) -> tuple[Item, ...]:
    """What is see-through becomes pixels, and so does whatever lies under those pixels."""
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
    dpi = max(press.dpi, _LEAST_DPI)
    # Whole pixels, so that a thin strip keeps its resolution and its place.
    width, height = (math.ceil(side * dpi / 72) for side in region[2:])
    limits.enforce(width * height, limits.PICTURE_PIXELS, "pixels in a flattened page")
    region = region._replace(width=width * 72 / dpi, height=height * 72 / dpi)
    inks = separated(Page(*region[2:], (shifted(part(True), -region.x, -region.y),)), press, dpi)
    data = zlib.compress(inks.tobytes(), 3)
    picture = Picture("flattened art", digest(data + bytes(str(inks.size), "ascii"), 20), *inks.size, data=data)
    return Image(picture._replace(separated=True), region), *part(False)
