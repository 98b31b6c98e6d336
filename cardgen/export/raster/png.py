"""Pixels → PNG files, and the deflated rows that PNG and PDF share."""

import io
import struct
from typing import Literal

from PIL import Image, ImageChops
from PIL.PngImagePlugin import putchunk

from cardgen.core.deflate import deflated

_COLOUR_TYPES = {"RGB": 2, "RGBX": 2, "RGBA": 6}
_UP_FILTER = b"\2"
_ROWS_AT_A_TIME = 64


def _filtered(picture: Image.Image, top: int) -> bytes:
    bottom = min(top + _ROWS_AT_A_TIME, picture.height)
    rows, above = (picture.crop((0, top - up, picture.width, bottom - up)) for up in (0, 1))
    changes = memoryview(ImageChops.subtract_modulo(rows, above).tobytes("raw", picture.mode.removesuffix("X")))
    stride = len(changes) // (bottom - top)
    return _UP_FILTER.join([b"", *(changes[at : at + stride] for at in range(0, len(changes), stride))])


def deflated_rows(picture: Image.Image) -> bytes:
    """Pillow's own writer tries five filters on each row. On cards, one gives the same size six times as fast."""
    return deflated(_filtered(picture, top) for top in range(0, picture.height, _ROWS_AT_A_TIME))


def best_packing(picture: Image.Image) -> Literal["rows", "deflated", "none"]:
    """Each step costs as much again to write and read back, and grain shrinks little under either."""
    tops = (picture.height * part // 8 for part in (1, 3, 5, 7))
    samples = [picture.crop((0, top, picture.width, min(top + 6, picture.height))) for top in tops]
    raw = b"".join(sample.tobytes() for sample in samples)
    plain = len(deflated([raw]))
    if sum(len(deflated_rows(sample)) for sample in samples) < 0.7 * plain:
        return "rows"
    return "deflated" if plain < 0.88 * len(raw) else "none"


def inflated_rows(data: bytes, mode: str, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes(mode, size, data, "zip", mode)


def png_bytes(picture: Image.Image, dpi: float | None = None) -> bytes:
    (file := io.BytesIO()).write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">2I2B3x", *picture.size, 8, _COLOUR_TYPES[picture.mode]))
    if dpi:
        putchunk(file, b"pHYs", struct.pack(">2IB", per_metre := round(dpi / 0.0254), per_metre, 1))
    putchunk(file, b"IDAT", deflated_rows(picture))
    putchunk(file, b"IEND")
    return file.getvalue()
