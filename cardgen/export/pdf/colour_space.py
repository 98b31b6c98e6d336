"""The colour space that a PDF is written in. Home files use sRGB; see `separation` for the press."""

from PIL import Image

from cardgen.core.colours import Colour


class ColourSpace:
    space = "/DeviceRGB"
    dpi = 300  # What an oversized picture is reduced to.
    keeps_jpeg = True
    gradient_steps = 1

    def components(self, colour: Colour) -> tuple[float, ...]:
        return colour[:3]

    def convert(self, picture: Image.Image) -> Image.Image:
        return picture
