"""The pictures that a document uses → image objects, each stored once and no larger than print needs."""

import io
import math
from pathlib import Path
from typing import Any

from PIL import Image

from cardgen.export.pdf.colour_space import ColourSpace
from cardgen.export.pdf.objects import Objects
from cardgen.frames import Picture, pictures

_WORTH_REDUCING = 1.5
_LOSSY = (".jpg", ".jpeg", ".webp")


class EmbeddedImages:
    def __init__(self, objects: Objects, colour_space: ColourSpace) -> None:
        self.objects, self.colour_space = objects, colour_space
        self._names: dict[str, tuple[str, Picture]] = {}
        self._shares: dict[str, float] = {}

    def use(self, picture: Picture, width: float, height: float) -> str:
        """Notes that the picture is shown at this size in points, and gives its resource name."""
        if picture.digest not in self._names:
            self._names[picture.digest] = self.objects.new_name("X"), picture
        share = max(width / picture.width, height / picture.height) * self.colour_space.dpi / 72
        self._shares[picture.digest] = max(share, self._shares.get(picture.digest, 0))
        return self._names[picture.digest][0]

    def _samples(self, picture: Picture, size: tuple[int, int]) -> tuple[dict[str, Any], bytes, bytes | None]:
        if picture.separated:
            return {"ColorSpace": "/DeviceCMYK", "Filter": "/FlateDecode"}, pictures.file_bytes(picture), None
        if self.colour_space.keeps_jpeg and picture.embeddable_jpeg and size == (picture.width, picture.height):
            data = pictures.file_bytes(picture)
            with Image.open(io.BytesIO(data)) as stored:
                space = "/DeviceGray" if stored.mode == "L" else "/DeviceRGB"
            return {"ColorSpace": space, "Filter": "/DCTDecode"}, data, None
        colours, alpha = pictures.pixels(picture, size)
        colours, mask = self.colour_space.convert(colours), alpha.tobytes() if alpha else None
        if self.colour_space.keeps_jpeg and not alpha and Path(picture.path).suffix.lower() in _LOSSY:
            colours.save(jpeg := io.BytesIO(), "JPEG", quality=92, subsampling=0)
            return {"ColorSpace": self.colour_space.space, "Filter": "/DCTDecode"}, jpeg.getvalue(), None
        return {"ColorSpace": self.colour_space.space}, colours.tobytes(), mask

    def write(self) -> None:
        for key, (name, picture) in self._names.items():
            share = self._shares[key]
            share = 1 if share * _WORTH_REDUCING > 1 or picture.separated else share
            width, height = (max(math.ceil(side * share), 1) for side in (picture.width, picture.height))
            image = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
            entries, data, mask = self._samples(picture, (width, height))
            if mask:
                entries["SMask"] = self.objects.stream({**image, "ColorSpace": "/DeviceGray"}, mask)
            self.objects.stream(image | entries, data, name)
