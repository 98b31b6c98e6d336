"""Pages under their fingerprints, drawn as PNG when the page asks for one."""

from collections import deque
from collections.abc import Mapping

from cardgen.core.diagnostics import InputError
from cardgen.export.raster.png import png_bytes
from cardgen.export.raster.render import rasterise
from cardgen.frames import Page
from cardgen.frames.fingerprints import Fingerprints

WIDTHS = (200, 400, 800, 1600, 3200)
_ANSWERS_KEPT, _PAGES_REMEMBERED = 24, 600


class Pages(dict[str, Page]):
    def __init__(self, prints: Fingerprints | None = None) -> None:
        self._prints = prints or Fingerprints()

    def add(self, page: Page, *about: object) -> str:
        if len(self) % _PAGES_REMEMBERED == _PAGES_REMEMBERED - 1:
            self._prints = Fingerprints()  # What it remembers of a large game would take as much room as the game.
        self[key := self._prints.of(page.items, page.width, page.height, *about)] = page
        return key


class RecentPages:
    """Those of the last few answers about single cards and icons."""

    def __init__(self) -> None:
        self.shelves: deque[Pages] = deque(maxlen=_ANSWERS_KEPT)

    def new(self) -> Pages:
        self.shelves.appendleft(pages := Pages())
        return pages


def png_of(key: str, width: int, *shelves: Mapping[str, Page]) -> bytes | None:
    longest = min(4 * width, 6400)  # A long strip is no reason for a huge picture.
    if width not in WIDTHS or (page := next((pages[key] for pages in shelves if key in pages), None)) is None:
        return None
    try:
        return png_bytes(next(rasterise([page], 72 * min(width / page.width, longest / page.height))))
    except (InputError, OSError):
        return None  # Its file has just changed, and the next view will say how.
