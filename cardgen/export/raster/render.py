"""Pages → pixels. Every picture of a card comes from its PDF, so proof and print agree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image

from cardgen.core.parallel import ONE_CORE, Cores
from cardgen.export.pdf.colour_space import ColourSpace, ForRendering
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.export.raster.pdfium import Batch, draw, on_a_free_core
from cardgen.frames import Page

_MOST_PAGES, _MOST_PIXELS = 12, 8_000_000


def pixel_size(page: Page, dpi: float) -> tuple[int, int]:
    return max(round(page.width * dpi / 72), 1), max(round(page.height * dpi / 72), 1)


def batch_of(pages: Sequence[Page], dpi: float, colour_space: ColourSpace | None = None) -> Batch:
    colour_space = colour_space or ForRendering(max(round(dpi), 150))
    data = pdf_bytes((replace(page, links=()) for page in pages), colour_space=colour_space, deflates=False)
    return Batch(data, [pixel_size(page, dpi) for page in pages])


def in_batches(pages: Sequence[Page], dpi: float) -> Iterator[slice]:
    """Few enough that memory does not grow with the pages, and Ctrl-C does not wait."""
    start = pixels = 0
    for end, page in enumerate(pages, 1):
        width, height = pixel_size(page, dpi)
        if (pixels := pixels + width * height) >= _MOST_PIXELS or end - start == _MOST_PAGES or end == len(pages):
            yield slice(start, end)
            start, pixels = end, 0


def rasterise(pages: Sequence[Page], dpi: float, cores: Cores = ONE_CORE) -> Iterator[Image.Image]:
    """One RGB picture for each page."""
    for pictures in cores.map(
        lambda part: on_a_free_core(cores, draw, batch_of(pages[part], dpi)), in_batches(pages, dpi)
    ):
        yield from pictures
