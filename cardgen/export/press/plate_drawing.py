"""Two PDFs that show a page's inks as colours → its CMYK pixels. Worker processes load this, so it imports little."""

from PIL import Image, ImageChops

from cardgen.export.press.ink_limit import peak_ink
from cardgen.export.raster.pdfium import Batch, draw

_GLANCE = 6  # A first drawing is this many times smaller.
_SAME_INK = 0.05  # In percent. A PDF holds each ink to four places.


def draw_inks(coloured: Batch, black: Batch) -> Image.Image:
    return ImageChops.invert(Image.merge("CMYK", (*draw(coloured)[0].split(), draw(black)[0].getchannel(0))))


def draw_peak(coloured: Batch, black: Batch, bound: float) -> float:
    """The page cannot have more ink than `bound`. If that much shows at a glance, it need not be drawn in full."""

    def peak_at(size: tuple[int, int]) -> float:
        return peak_ink(draw_inks(*(Batch(plate.data, [size], smooth=False) for plate in (coloured, black))))

    (width, height), *_ = coloured.sizes
    glance = peak_at((width // _GLANCE + 1, height // _GLANCE + 1))
    return glance if glance >= bound - _SAME_INK else peak_at((width, height))
