"""A game's rulebook → its reading copy and its booklet."""

from cardgen.api.run import Run
from cardgen.diagnostics import Report
from cardgen.export.pdf import pdf_bytes
from cardgen.frames import Page
from cardgen.layout.pieces import Renderer
from cardgen.project.tree import span_of
from cardgen.rulebook.book import Book
from cardgen.sheets.booklet import booklet
from cardgen.sheets.grid import SheetSettings
from cardgen.units import Size


def editions(renderer: Renderer, paper: Size, report: Report) -> dict[str, list[Page]]:
    """The pages in reading order, and those of half a sheet for the booklet. Empty if the book cannot be read."""
    with report.catching(span_of(renderer.game.spec.rulebook)):
        book, (short, long) = Book(renderer, report), sorted(paper)
        return {"rulebook": book.pages(book.spec.size or (short, long)), "booklet": book.pages((long / 2, short))}
    return {}


def write_books(run: Run, renderer: Renderer, settings: SheetSettings, suffix: str) -> None:
    game, lang = renderer.game, renderer.lang
    for kind, pages in editions(renderer, settings.paper, run.report).items():
        if run.ok:
            folded = kind == "booklet"
            data = pdf_bytes(
                booklet(pages) if folded else pages, game.text("title", lang), lang, duplex="duplex-short" * folded
            )
            run.write(f"{game.name}/{game.name}-{kind}-{lang}{suffix}.pdf", kind, lang, data)
