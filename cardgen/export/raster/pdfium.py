"""A PDF's bytes → pixels. Worker processes load this, so it imports little."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from cardgen.core.parallel import Cores
from cardgen.export.raster.png import png_bytes

R = TypeVar("R")
Window = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels.
ONE_AT_A_TIME = threading.RLock()  # PDFium is not thread-safe.
_UNSMOOTHED = raw.FPDF_RENDER_NO_SMOOTHTEXT | raw.FPDF_RENDER_NO_SMOOTHIMAGE | raw.FPDF_RENDER_NO_SMOOTHPATH


class Batch(NamedTuple):
    """A PDF, and the pixels wanted of each page."""

    data: bytes
    sizes: Sequence[tuple[int, int]]
    smooth: bool = True


def _rendered(page: Any, size: tuple[int, int], smooth: bool, window: Window) -> Image.Image:
    """In the mode RGBX, in which Pillow can use PDFium's pixels without a copy."""
    left, top, right, bottom = window
    shown = right - left, bottom - top
    # The bitmap is made at the size wanted: PDFium's own scaling rounds up, to 826 px for 825.
    with closing(pypdfium2.PdfBitmap.new_native(*shown, raw.FPDFBitmap_BGRx, rev_byteorder=True)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *shown)
        flags = raw.FPDF_REVERSE_BYTE_ORDER | raw.FPDF_RENDER_LIMITEDIMAGECACHE | (0 if smooth else _UNSMOOTHED)
        raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, *size, 0, flags)
        image: Image.Image = bitmap.to_pil()
    return image


def _pictures(batch: Batch | None) -> Generator[Image.Image, None, None]:
    if batch:
        with closing(pypdfium2.PdfDocument(batch.data)) as document:
            for index, size in enumerate(batch.sizes):
                with closing(document[index]) as page:
                    picture = _rendered(page, size, batch.smooth, (0, 0, *size))
                yield picture


def draw(batch: Batch) -> list[Image.Image]:
    with ONE_AT_A_TIME, closing(_pictures(batch)) as pictures:
        return [picture.convert("RGB") for picture in pictures]


def draw_windows(batch: Batch, windows: Sequence[Window]) -> Generator[Image.Image, None, None]:
    """Parts of the first page in RGBX, one at a time. The caller must close this, or PDFium stays locked."""
    with ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(batch.data)) as document, closing(document[0]) as page:
        for window in windows:
            yield _rendered(page, batch.sizes[0], batch.smooth, window)


def _pngs(batch: Batch, stencils: Batch | None, dpi: float) -> Generator[bytes, None, None]:
    """Only what is black in its stencil stays opaque. One picture is held at a time."""
    with ONE_AT_A_TIME, closing(_pictures(batch)) as pictures, closing(_pictures(stencils)) as edges:
        for picture, stencil in zip_longest(pictures, edges):
            if stencil:
                picture.putalpha(stencil.getchannel(0).point(lambda value: 255 - value))
            data = png_bytes(picture, dpi)
            picture.close()  # Or it would stay until the next one has been drawn.
            yield data


def draw_pngs(batch: Batch, stencils: Batch | None, dpi: float) -> list[bytes]:
    return list(_pngs(batch, stencils, dpi))


def save_pngs(batch: Batch, stencils: Batch | None, dpi: float, paths: Sequence[Path]) -> None:
    """Each file is written where it is drawn. Passed between threads, their bytes would leave holes in memory."""
    with closing(_pngs(batch, stencils, dpi)) as files:
        for path, data in zip(paths, files, strict=True):
            path.write_bytes(data)


def on_a_free_core(cores: Cores, work: Callable[..., R], *arguments: Any) -> R:
    """Runs work that draws: here if PDFium is free, and otherwise in a worker process."""
    if not ONE_AT_A_TIME.acquire(blocking=cores.jobs == 1):
        return cores.in_process(work, *arguments)
    try:
        return work(*arguments)
    finally:
        ONE_AT_A_TIME.release()
