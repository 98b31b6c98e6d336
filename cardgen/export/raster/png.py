"""Pixels → PNG files, and the deflated rows that PNG and PDF share."""

import io
import struct
from collections.abc import Iterable

from isal import isal_zlib
from PIL import Image, ImageChops
from PIL.PngImagePlugin import putchunk

_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_UP_FILTER = b"\2"
_ROWS_AT_A_TIME = 64


def deflated(parts: Iterable[bytes]) -> bytes:
    deflater, first = isal_zlib.compressobj(1), memoryview(next(rest := iter(parts)))
    # ISA-L's first step on a long input depends on its own address in memory, which would change its output.
    start = deflater.compress(first[:8]), deflater.flush(isal_zlib.Z_SYNC_FLUSH), deflater.compress(first[8:])
    return b"".join([*start, *map(deflater.compress, rest), deflater.flush()])


def _filtered(picture: Image.Image, top: int) -> bytes:
    bottom = min(top + _ROWS_AT_A_TIME, picture.height)
    rows, above = (picture.crop((0, top - up, picture.width, bottom - up)) for up in (0, 1))
    changes = memoryview(ImageChops.subtract_modulo(rows, above).tobytes())
    stride = len(changes) // (bottom - top)
    return _UP_FILTER.join([b"", *(changes[at : at + stride] for at in range(0, len(changes), stride))])


def deflated_rows(picture: Image.Image) -> bytes:
    """Pillow's own writer tries five filters on each row. On cards, one gives the same size six times as fast."""
    return deflated(_filtered(picture, top) for top in range(0, picture.height, _ROWS_AT_A_TIME))


def is_worth_filtering(picture: Image.Image) -> bool:
    """Grain shrinks little either way, and filtered rows take twice as long to write and read back."""
    sample = picture.crop((0, picture.height // 2, picture.width, min(picture.height // 2 + 12, picture.height)))
    return len(deflated_rows(sample)) < 0.7 * len(deflated([sample.tobytes()]))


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
