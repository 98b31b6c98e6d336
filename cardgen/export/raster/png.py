"""Pictures → PNG files, compressed on all cores while the next ones are drawn."""

import io
import os
import struct
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from isal import isal_zlib
from PIL import Image, ImageChops
from PIL.PngImagePlugin import putchunk

_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_UP_FILTER = b"\2"


def png_bytes(picture: Image.Image, dpi: float | None = None) -> bytes:
    """Pillow's own writer tries five filters on each row. On cards, one gives the same size six times as fast."""
    width, height = picture.size
    changes = memoryview(ImageChops.subtract_modulo(picture, picture.crop((0, -1, width, height - 1))).tobytes())
    stride = len(changes) // height
    rows = _UP_FILTER.join([b"", *(changes[at : at + stride] for at in range(0, len(changes), stride))])
    (file := io.BytesIO()).write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">2I2B3x", width, height, 8, _COLOUR_TYPES[picture.mode]))
    if dpi:
        putchunk(file, b"pHYs", struct.pack(">2IB", per_metre := round(dpi / 0.0254), per_metre, 1))
    putchunk(file, b"IDAT", isal_zlib.compress(rows, 1))
    putchunk(file, b"IEND")
    return file.getvalue()


def encoded(pictures: Iterable[Image.Image], dpi: float | None = None) -> Iterator[bytes]:
    """In order. Few pictures wait at any time, so memory does not grow with their number."""
    threads = min(os.cpu_count() or 1, 8)
    waiting: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for picture in pictures:
            waiting.append(pool.submit(png_bytes, picture, dpi))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)
