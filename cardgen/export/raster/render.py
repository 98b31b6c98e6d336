"""PDF pages → pixels. Every picture of a card comes from its PDF, so proof and print agree."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from cardgen.export.pdf.colour_space import ColourSpace
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.frames import Page

_ONE_AT_A_TIME = threading.RLock()  # PDFium is not thread-safe.
_PAGES_IN_A_BATCH = 24


def _rendered(page: pdfium.PdfPage, size: tuple[int, int]) -> Image.Image:
    # The bitmap is made at the size wanted: PDFium's own scaling rounds up, to 826 px for 825.
    bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    raw.FPDF_RenderPageBitmap(
        bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER | raw.FPDF_RENDER_LIMITEDIMAGECACHE
    )
    image: Image.Image = bitmap.to_pil()
    bitmap.close()
    page.close()
    return image


def pixel_size(page: Page, dpi: float) -> tuple[int, int]:
    return max(round(page.width * dpi / 72), 1), max(round(page.height * dpi / 72), 1)


def rasterise(pages: Sequence[Page], dpi: float, colour_space: ColourSpace | None = None) -> Iterator[Image.Image]:
    """One RGB picture for each page. Pages go in batches, so memory does not grow with their number."""
    if colour_space is None:
        colour_space = ColourSpace()
        colour_space.dpi = max(round(dpi), 150)
    for start in range(0, len(pages), _PAGES_IN_A_BATCH):
        batch = pages[start : start + _PAGES_IN_A_BATCH]
        data = pdf_bytes((replace(page, links=()) for page in batch), colour_space=colour_space)
        with _ONE_AT_A_TIME:
            document = pdfium.PdfDocument(data)
        try:
            for index, page in enumerate(batch):
                with _ONE_AT_A_TIME:
                    image = _rendered(document[index], pixel_size(page, dpi))
                yield image
        finally:
            with _ONE_AT_A_TIME:
                document.close()
