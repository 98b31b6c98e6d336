"""Two PDFs that show a page's inks as colours → its CMYK pixels. Worker processes load this, so it imports little."""

from PIL import Image, ImageChops

from cardgen.export.press.ink_limit import cap_ink, peak_ink
from cardgen.export.raster.pdfium import Batch, draw
from cardgen.export.raster.png import deflated_rows


def draw_inks(coloured: Batch, black: Batch) -> Image.Image:
    return ImageChops.invert(Image.merge("CMYK", (*draw(coloured)[0].split(), draw(black)[0].getchannel(0))))


def draw_flattened(coloured: Batch, black: Batch, ink_limit: float) -> bytes:
    """Capped last of all, since resampling and blending round each ink on its own."""
    return deflated_rows(cap_ink(draw_inks(coloured, black), ink_limit))


def draw_peak(coloured: Batch, black: Batch) -> float:
    return peak_ink(draw_inks(coloured._replace(smooth=False), black._replace(smooth=False)))
