"""A plain A4 report that is filled from the top down."""

from cardgen.core import geometry
from cardgen.core.colours import BLACK, GREY, Colour
from cardgen.core.geometry import Box
from cardgen.core.units import MM
from cardgen.frames import Bookmark, Item, Page, Shape
from cardgen.typeset.labels import Labels

ACCENT = Colour(0.15, 0.29, 0.47)
WIDTH, HEIGHT, MARGIN = 210 * MM, 297 * MM, 16 * MM


class ReportDocument:
    def __init__(self, title: str, labels: Labels) -> None:
        self.title, self.labels = title, labels
        self._pages: list[tuple[list[Item], list[Bookmark]]] = []
        self._handed_over = 0
        self.new_page()

    def new_page(self) -> None:
        self.items: list[Item] = []
        self._pages.append((self.items, []))
        self._y = MARGIN

    def take(self, height: float, and_then: float = 0) -> Box:
        """The next strip of the page, or of a new one if there is no room for it and `and_then` more."""
        if self._y + height + and_then > HEIGHT - MARGIN and self._y > MARGIN:
            self.new_page()
        self._y += height
        return Box(MARGIN, self._y - height, WIDTH - 2 * MARGIN, height)

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self.items.append(Shape(geometry.rectangle(box, radius), colour))

    def heading(self, text: str, size: float = 11.5, keep: float = 30, level: int = 0) -> None:
        box = self.take(size * 2.3, keep)
        self._pages[-1][1].append(Bookmark(text, level, box.y))
        self.items += self.labels(text, box.padded(0, 0, 0, -size * 0.4), size, ACCENT, valign="bottom", bold=True)

    def text(self, text: str, size: float = 9, colour: Colour = BLACK) -> None:
        height = min(self.labels.measure(text, size, WIDTH - 2 * MARGIN).height, HEIGHT / 3)
        self.items += self.labels(text, self.take(height + size * 0.5), size, colour)

    def pages(self) -> list[Page]:
        """Hands over those made since the last call, so that a long report need not stay in memory."""
        foot = Box(MARGIN, HEIGHT - MARGIN + 3 * MM, WIDTH - 2 * MARGIN, 4 * MM)
        pages = [
            Page(
                WIDTH,
                HEIGHT,
                (*items, *self.labels(f"{self.title}  ·  {number}", foot, 7, GREY, "right")),
                tuple(marks),
            )
            for number, (items, marks) in enumerate(self._pages, self._handed_over + 1)
        ]
        self._pages, self._handed_over = [], self._handed_over + len(pages)
        return pages
