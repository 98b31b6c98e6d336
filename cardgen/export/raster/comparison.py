"""Whether two ways of drawing one picture look the same."""

from cardgen.core import geometry
from cardgen.core.colours import BLACK, WHITE
from cardgen.frames import Image, Item, Page, Shape, shifted

_PIXELS = 500
_NOTICEABLE, _MOST_PIXELS = 28, 25  # Levels of 255, and the pixels that may differ by more.


def look_alike(picture: Image, other: Item) -> bool:
    from PIL import ImageChops, ImageFilter

    from cardgen.export.raster.render import rasterise

    scale = _PIXELS / max(picture.box[2:])
    page = picture.box.transformed(geometry.translation(0, 0, scale))
    for ground in (Shape(geometry.rectangle(page), colour) for colour in (WHITE, BLACK)):
        pages = [Page(*page[2:], (ground, shifted([item], 0, 0, scale))) for item in (picture, other)]
        # Blurred, since each way smooths its edges differently.
        first, second = (each.reduce(3).filter(ImageFilter.GaussianBlur(2.5)) for each in rasterise(pages, 3 * 72))
        if any(
            sum(band.histogram()[_NOTICEABLE:]) > _MOST_PIXELS for band in ImageChops.difference(first, second).split()
        ):
            return False
    return True
