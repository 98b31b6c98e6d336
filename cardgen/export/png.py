"""Pictures → PNG files, compressed on all cores while the next ones are drawn."""

import io
import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from PIL import Image


def png_bytes(picture: Image.Image, dpi: float | None = None) -> bytes:
    picture.save(data := io.BytesIO(), "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return data.getvalue()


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
