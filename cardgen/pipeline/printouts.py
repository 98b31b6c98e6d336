"""An edition → the pages of each home-printing file: cards, dice, tokens and the rulebook."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import NamedTuple

from cardgen.core import units
from cardgen.core.diagnostics import InputError, Report
from cardgen.formats.nodes import span_of
from cardgen.frames import Page, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.layout.renderer import Renderer
from cardgen.project.context import own_word
from cardgen.project.model import Game
from cardgen.project.settings import user_print_settings
from cardgen.project.spec import PrintSpec
from cardgen.sheets.dice import dice_pages
from cardgen.sheets.grid import SheetLabels, SheetSettings
from cardgen.sheets.impose import impose, plan_sheets
from cardgen.typeset.labels import Labels


class Printout(NamedTuple):
    """One file. A die's face counts once as a sticker and once in a net."""

    kind: str
    pieces: Sequence[RenderedPiece]
    settings: SheetSettings
    pages: Callable[[], Iterator[Page]]
    page_count: int


def print_spec(game: Game, asked: PrintSpec, report: Report) -> PrintSpec:
    """Arguments win over the game's settings, and those over the user's."""
    return asked.over(game.spec.print.over(user_print_settings(report)))


def sheet_settings(spec: PrintSpec) -> SheetSettings:
    if spec.scale is not None and not 80 <= spec.scale <= 120:
        raise InputError("bad-value", f"a printer's scale of {spec.scale:g}% is not plausible", "write 80 to 120")
    stated = {each.name: value for each in fields(SheetSettings) if (value := getattr(spec, each.name)) is not None}
    return SheetSettings(**stated)


def printouts(edition: Edition, settings: SheetSettings) -> Iterator[Printout]:
    game, pieces = edition.game, edition.pieces
    words = partial(own_word, game, edition.lang)
    sheet_labels = SheetLabels(edition.title, Labels(edition.renderer.shaper), words, edition.set_title)
    deck_order = {name: index for index, name in enumerate(game.decks)}
    by_kind: dict[str, list[RenderedPiece]] = {}
    for piece in sorted(pieces, key=lambda piece: deck_order.get(piece.deck, len(deck_order))):
        by_kind.setdefault(edition.kind_of(piece), []).append(piece)
    for kind, own in by_kind.items():
        if kind == "dice":
            dice = list(edition.dice().values())
            whole = {face.key for die in dice for face in die.faces}
            loose = [piece for piece in own if piece.key not in whole]
            pages = list(dice_pages(dice, loose, settings, sheet_labels))
            times = {face.key: [die.stickers, die.nets].count(True) for die in dice for face in die.faces}
            counted = [replace(piece, copies=piece.copies * times.get(piece.key, 1)) for piece in own]
            yield Printout(kind, counted, replace(settings, backs="none"), partial(iter, pages), len(pages))
        else:
            sheets = plan_sheets(own, settings if kind == "cards" else replace(settings, grid=None))
            count = sum(2 if sheet.settings.backs.startswith("duplex") else 1 for sheet in sheets)
            used = settings if any(piece.back for piece in own) else replace(settings, backs="none")
            yield Printout(kind, own, used, partial(impose, sheets, sheet_labels), count)


def book_pages(renderer: Renderer, paper: units.Size, report: Report) -> dict[str, list[Page]]:
    """The pages in reading order, and those of half a sheet for the booklet. Empty if the book cannot be read."""
    from cardgen.rulebook.book import Book

    with report.catching(span_of(renderer.game.spec.rulebook)):
        book, (short, long) = Book(renderer, report), sorted(paper)
        return {"rulebook": book.pages(book.spec.size or (short, long)), "booklet": book.pages((long / 2, short))}
    return {}
