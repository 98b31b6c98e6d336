"""A few pages for players, set as the game's rulebook is: in its language and its colour."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardgen.core.colours import BLACK, GREY, Colour
from cardgen.core.diagnostics import Span
from cardgen.core.geometry import Box
from cardgen.core.paths import display_path
from cardgen.core.units import MM, Size, parse_paper
from cardgen.frames import Bookmark, Page, shifted
from cardgen.layout.painter import TEXT_FAULTS
from cardgen.layout.renderer import Renderer
from cardgen.layout.showcase import game_colour
from cardgen.project.context import own_word, version_words
from cardgen.rulebook.pagination import pages_of
from cardgen.rulebook.strips import Heading, Strip, Typesetter, band, indented, spaced
from cardgen.rulebook.tables import BookRow, table
from cardgen.typeset.families import home_family
from cardgen.typeset.labels import Labels
from cardgen.typeset.markup import StyledSpan

A4, LETTER = parse_paper("a4"), parse_paper("letter")
_MARGIN = 16 * MM
_LIGHTEST_ACCENT = 0.45  # White table headings must be readable on it.


def office_paper(paper: Size) -> Size:
    """Letter for paper as wide as that, and otherwise A4."""
    return LETTER if round(min(paper)) == round(LETTER[0]) else A4


class Leaflet:
    """Starts with the game's title and version. Text is printed as it is given, with no markup."""

    def __init__(self, renderer: Renderer, paper: Size, subtitle: str, type_size: float = 10) -> None:
        game, lang = renderer.game, renderer.lang
        self.paper = office_paper(paper)
        self.labels = Labels(renderer.shaper)
        self.area = Box(0, 0, *self.paper).grown(-_MARGIN)
        self.word: Callable[..., str] = partial(own_word, game, lang)
        self._span = Span(display_path(game.source))
        accent = game_colour(game)
        self.accent = accent if accent.lightness < _LIGHTEST_ACCENT else accent.mixed(BLACK, 0.55)
        report = renderer.report.with_severities({**dict.fromkeys(TEXT_FAULTS, "warning"), "small-text": None})
        leading = 1.55 if home_family(lang) else 1.38
        self._typesetter = Typesetter(renderer.shaper, report, self.accent, type_size, leading, self.area.height)
        title, details = game.text("title", lang), [subtitle, version_words(game, lang)]
        self._footer = "  ·  ".join(filter(None, [title, *details]))
        self.strips = self._display(title, 2.8)
        self.strips.append(Strip(4, (band(Box(0, 1, self.area.width, 1.4), self.accent),), keep=True))
        self.strips += self.lines("  ·  ".join(filter(None, details)), self.area.width, colour=GREY, scale=1.15)

    def _display(self, text: str, scale: float) -> list[Strip]:
        units = self._typesetter.units([StyledSpan(text, bold=True)], self._span, self.accent, "condensed")
        lines = self._typesetter.lines(units, self.area.width, self._span, self._typesetter.size * scale)
        return [replace(line, keep=True) for line in lines]

    def lines(
        self,
        text: str,
        width: float,
        bold: bool = False,
        colour: Colour | None = None,
        scale: float = 1,
        align: str = "left",
    ) -> list[Strip]:
        styled = [StyledSpan(text, bold=bold, colour=colour)]
        return spaced(self._typesetter.content(styled, width, self._span, self._typesetter.size * scale, align), 2)

    def heading(self, text: str) -> None:
        first, *rest = self._display(text, 1.55) or [Strip(0)]
        self.strips += [replace(first, before=self._typesetter.size * 1.3, heading=Heading(0, text)), *rest]

    def paragraph(self, text: str) -> None:
        self.strips += spaced(self.lines(text, self.area.width), self._typesetter.size * 0.6)

    def bulleted(self, texts: Sequence[str], width: float) -> list[Strip]:
        indent, strips = self._typesetter.size * 1.2, []
        (bullet,) = self.lines("•", indent, bold=True, colour=self.accent)
        for text in texts:
            lines = [indented(line, indent) for line in self.lines(text, width - indent)]
            strips += [replace(line, items=(*bullet.items, *line.items)) for line in lines[:1]] + lines[1:]
        return strips

    def bullets(self, texts: Sequence[str]) -> None:
        self.strips += self.bulleted(texts, self.area.width)

    def table(self, headings: Sequence[str], rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> None:
        header, *body = (BookRow([[StyledSpan(cell)] for cell in cells], self._span) for cells in (headings, *rows))
        self.strips += spaced(table(self._typesetter, header, body, aligns, self.area.width), 5)

    def blank_page(self, reason: str) -> Page:
        return Page(*self.paper, tuple(self.labels(reason, self.area, 9, GREY, "center")))

    def pages(self) -> list[Page]:
        area, pages = self.area, list[Page]()
        foot = Box(area.x, area.bottom + 3 * MM, area.width, 4 * MM)
        for number, (column,) in enumerate(pages_of(self.strips, area.height, 1), 1):
            items = [shifted(strip.items, area.x, area.y + y) for y, strip in column]
            marks = tuple(Bookmark(strip.heading.text, 0, area.y + y) for y, strip in column if strip.heading)
            footer = self.labels(f"{self._footer}  ·  {number}", foot, 7, GREY, "right")
            pages.append(Page(*self.paper, (*items, *footer), marks))
        return pages
