"""The colour space that a PDF is written in. Home files use sRGB; see `separation` for the press."""

import io
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from cardgen.core.colours import Colour
from cardgen.core.deflate import deflated
from cardgen.frames import Picture, pictures

_LOSSY = (".jpg", ".jpeg", ".webp")


class Samples(NamedTuple):
    """A picture's encoded pixels, the entries that describe them, and its deflated alpha."""

    entries: dict[str, Any]
    data: bytes
    mask: bytes | None = None


def deflated_mask(alpha: Image.Image | None) -> bytes | None:
    return zlib.compress(alpha.tobytes(), 5) if alpha else None


class ColourSpace:
    space = "/DeviceRGB"
    gradient_steps = 1
    overprint: tuple[tuple[str, object], ...] = (("OP", True), ("op", True), ("OPM", 1))

    def __init__(self, dpi: int = 300) -> None:
        self.dpi = dpi  # What an oversized picture is reduced to.

    def components(self, colour: Colour) -> tuple[float, ...]:
        return colour[:3]

    def samples(self, picture: Picture, size: tuple[int, int]) -> Samples:
        if picture.embeddable_jpeg and size == (picture.width, picture.height):
            data = pictures.file_bytes(picture)
            space = "/DeviceGray" if pictures.mode_of(data, Path(picture.path).name) == "L" else "/DeviceRGB"
            return Samples({"ColorSpace": space, "Filter": "/DCTDecode"}, data)
        return self._encoded(picture, *pictures.pixels(picture, size))

    def _encoded(self, picture: Picture, colours: Image.Image, alpha: Image.Image | None) -> Samples:
        if not alpha and Path(picture.path).suffix.lower() in _LOSSY:
            colours.save(jpeg := io.BytesIO(), "JPEG", quality=92, subsampling=0)
            return Samples({"ColorSpace": self.space, "Filter": "/DCTDecode"}, jpeg.getvalue())
        entries = {"ColorSpace": self.space, "Filter": "/FlateDecode"}
        if alpha and picture.is_shadow:  # Each card may have its own, and they are small.
            return Samples(entries, deflated([colours.tobytes()]), deflated([alpha.tobytes()]))
        return Samples(entries, zlib.compress(colours.tobytes(), 5), deflated_mask(alpha))


class ForRendering(ColourSpace):
    """For a PDF that is drawn at once and thrown away, so its pictures are not compressed."""

    def _encoded(self, picture: Picture, colours: Image.Image, alpha: Image.Image | None) -> Samples:
        return Samples({"ColorSpace": self.space, "Filter": None}, colours.tobytes(), deflated_mask(alpha))
