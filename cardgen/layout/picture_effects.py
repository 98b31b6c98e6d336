"""A picture or drawing → the same in grey or in another colour, or as a mask."""

from dataclasses import replace

from PIL import Image as Pixels

from cardgen.core.colours import BLACK, Colour
from cardgen.core.names import digest
from cardgen.frames import Gradient, Graphic, Image, Item, Leaf, Shape, map_leaves, pictures, recoloured
from cardgen.layout.icon_colours import in_colour

GREY_TONE = Colour(0.5, 0.5, 0.5)


def toned(graphic: Graphic, tone: Colour) -> Graphic:
    """A silhouette takes the colour itself. Anything else keeps its lights and shadows."""
    first = graphic.items[0]
    may_be_flat = not isinstance(first, Image) or (
        first.picture.transparent and first.picture.width * first.picture.height < 5e6
    )
    if tone != GREY_TONE and may_be_flat and (flat := in_colour(graphic, tone)):
        return flat

    def colour(old: Colour) -> Colour:
        return pictures.through_tone(old.lightness, tone)._replace(alpha=old.alpha)

    def change(leaf: Leaf) -> list[Item]:
        if isinstance(leaf, Image):
            identity = digest(f"{leaf.picture.digest} {tone.hex}", 20)
            return [Image(leaf.picture._replace(digest=identity, embeddable_jpeg=False, tone=tone), leaf.box)]
        if isinstance(leaf, Shape) and isinstance(leaf.fill, Gradient):
            leaf = replace(leaf, fill=leaf.fill._replace(stops=tuple((at, colour(old)) for at, old in leaf.fill.stops)))
        return [recoloured(leaf, colour)]

    return graphic._replace(items=map_leaves(graphic.items, change) or graphic.items)


def as_mask(graphic: Graphic) -> Graphic:
    """It lets through what it covers. A picture with no clear parts lets through where it is light."""
    first = graphic.items[0]
    if not isinstance(first, Image):
        return in_colour(graphic, BLACK) or graphic
    if first.picture.transparent:
        return graphic
    share = min(2400 / max(first.picture.width, first.picture.height), 1)
    size = max(round(first.picture.width * share), 1), max(round(first.picture.height * share), 1)
    flat = Pixels.new("RGB", size)
    flat.putalpha(pictures.pixels(first.picture, size)[0].convert("L"))
    return graphic._replace(items=(Image(pictures.from_pixels(flat, "mask"), first.box),))
