"""Two PDFs that show a page's inks as colours → its CMYK pixels. Worker processes load this, so it imports little."""

from collections.abc import Sequence
from contextlib import closing

from PIL import Image, ImageChops

from cardgen.export.press.ink_limit import peak_ink
from cardgen.export.raster.pdfium import Batch, Window, draw, draw_windows

_PIXELS_IN_A_STRIP = 2_000_000  # A large page is measured in strips, so that memory does not grow with it.


def _as_inks(coloured: Image.Image, black: Image.Image) -> Image.Image:
    return ImageChops.invert(Image.merge("CMYK", (*coloured.split()[:3], black.getchannel(0))))


def draw_inks(coloured: Batch, black: Batch) -> Image.Image:
    return _as_inks(draw(coloured)[0], draw(black)[0])


def draw_glance(coloured: Batch, black: Batch, left_out: Sequence[Window]) -> float:
    inks = draw_inks(*(plate._replace(smooth=False) for plate in (coloured, black)))
    for window in left_out:
        inks.paste(0, window)
    return peak_ink(inks)


def _in_strips(window: Window) -> list[Window]:
    left, top, right, bottom = window
    rows = max(_PIXELS_IN_A_STRIP // (right - left), 1)
    return [(left, start, right, min(start + rows, bottom)) for start in range(top, bottom, rows)]


def draw_peak(coloured: Batch, black: Batch, windows: Sequence[Window]) -> float:
    strips = [strip for window in windows for strip in _in_strips(window)]
    colours, greys = (draw_windows(plate._replace(smooth=False), strips) for plate in (coloured, black))
    with closing(colours), closing(greys):
        return max(map(peak_ink, map(_as_inks, colours, greys)), default=0)
