"""Lets an RGB renderer draw inks: cyan, magenta and yellow in one pass, and black in another."""

import math

from PIL import Image, ImageChops

from cardgen.core.colours import Colour
from cardgen.core.parallel import Cores
from cardgen.export.pdf.colour_space import ColourSpace, Samples, deflated_mask
from cardgen.export.press.plate_drawing import draw_peak
from cardgen.export.press.separation import Press
from cardgen.export.raster.pdfium import Batch, on_a_free_core
from cardgen.export.raster.render import batch_of
from cardgen.frames import Page, Picture

_MOST_MEASURED_PIXELS = 12_000_000
_DENSEST_SHADOW = 235  # Of 255.


class _Plates(ColourSpace):
    gradient_steps = Press.gradient_steps
    overprint = (("BM", "/Darken"),)  # An ink that a colour lacks is white here, and so leaves the ground's.

    def __init__(self, press: Press, bands: tuple[int, ...], picture_dpi: int) -> None:
        self.press, self.bands, self.dpi = press, bands, picture_dpi

    def components(self, colour: Colour) -> tuple[float, ...]:
        inks = self.press.components(colour)
        return tuple(1 - inks[band] for band in self.bands * (3 // len(self.bands)))

    def samples(self, picture: Picture, size: tuple[int, int]) -> Samples:
        inks, alpha = self.press.inks(picture, size)
        if alpha and picture.is_shadow:
            # Some of the ground's inks must show, or a black shadow on a colour would pass for black ink on paper.
            alpha = alpha.point(lambda level: min(level, _DENSEST_SHADOW))
        mode, space = ("RGB", "/DeviceRGB") if len(self.bands) == 3 else ("L", "/DeviceGray")
        shown = ImageChops.invert(Image.merge(mode, [inks.getchannel(band) for band in self.bands]))
        return Samples({"ColorSpace": space, "Filter": None}, shown.tobytes(), deflated_mask(alpha))


def plates_of(page: Page, press: Press, dpi: float, picture_dpi: int | None = None) -> tuple[Batch, Batch]:
    coloured, black = (
        batch_of([page], dpi, _Plates(press, bands, picture_dpi or round(dpi))) for bands in ((0, 1, 2), (3,))
    )
    return coloured, black


def peak_on(page: Page, bound: float, press: Press, cores: Cores) -> float:
    """The most ink anywhere on the page, overprint included. It is drawn finely enough to meet every pixel."""
    dpi = min(1.5 * press.dpi, 72 * math.sqrt(_MOST_MEASURED_PIXELS / (page.width * page.height)))
    return on_a_free_core(cores, draw_peak, *plates_of(page, press, dpi, press.dpi), bound)
