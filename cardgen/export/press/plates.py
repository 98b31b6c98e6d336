"""Lets an RGB renderer draw inks: cyan, magenta and yellow in one pass, and black in another."""

from PIL import Image, ImageChops

from cardgen.core.colours import Colour
from cardgen.export.pdf.colour_space import ColourSpace, Samples, deflated_mask
from cardgen.export.press.separation import Press
from cardgen.export.raster.pdfium import Batch
from cardgen.export.raster.render import batch_of
from cardgen.frames import Page, Picture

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
