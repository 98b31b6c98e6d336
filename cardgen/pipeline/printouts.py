"""An edition → the pages of each home-printing file: one for each kind of piece, and the rulebook."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from cardgen.checks.sheets import check_sheets, check_tiles
from cardgen.core import units
from cardgen.core.diagnostics import InputError, Report, listed, plural, quoted
from cardgen.core.names import slug
from cardgen.core.remedies import Hint, Remedy
from cardgen.formats.nodes import span_of
from cardgen.frames import Page, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.layout.renderer import Renderer
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.project.context import own_word, version_words
from cardgen.project.spec import BOXES
from cardgen.sheets.grid import SheetLabels, SheetSettings
from cardgen.sheets.impose import impose
from cardgen.sheets.low_ink import low_ink
from cardgen.sheets.plan import Sheet, plan_sheets
from cardgen.typeset.labels import Labels

_HELP = {BOXES: "box_help", "standees": "standee_help"}


class Printout(NamedTuple):
    """One file. `pieces` are as they lie on its pages: a die's face counts once as a sticker and once in a net."""

    kind: str
    pieces: Sequence[RenderedPiece]
    settings: SheetSettings
    pages: Callable[[], Iterator[Page]]
    page_count: int
    sheets: Sequence[Sheet] = ()
    suffix: str = ""  # Of a set whose paper or backs differ from the others of its kind.

    def check(self, pages: Sequence[Page], report: Report) -> None:
        """That these pages hold each of its pieces as often as they should."""
        if self.kind == "boards":
            check_tiles(self.pieces, pages, report)
        else:
            offsets = [sheet.settings.back_offset for sheet in self.sheets]
            check_sheets(self.pieces, pages, self.settings, report, offsets)


class _Printer:
    def __init__(self, edition: Edition, settings: PrintSettings, report: Report) -> None:
        self.edition, self.settings, self.report = edition, settings, report
        words = partial(own_word, edition.game, edition.lang)
        credit = ", ".join(credit.short for credit in edition.credits)
        label, version = Labels(edition.renderer.shaper), version_words(edition.game, edition.lang)
        self.labels = SheetLabels(edition.title, label, words, edition.set_title, credit, version)

    def settings_of(self, piece: RenderedPiece) -> SheetSettings:
        """The game's grid and ready-cut sheets are meant for its cards, not for a box or a board."""
        settings, stated, kind = self.settings.of(piece), self.settings.stated_for(piece), self.edition.kind_of(piece)
        if kind != "cards" and not stated.grid:
            settings = replace(settings, grid=None)
        if kind in (BOXES, "boards"):
            settings = replace(settings, skip=(), gap=0, margin=settings.unprintable)
        is_unmarked = settings.cut_marks == "none" or (settings.cut_marks == "auto" and settings.cutter != "none")
        if kind == BOXES and not is_unmarked:
            settings = replace(settings, cut_marks="net")  # Ticks and crosses cannot show where to cut a box.
        if settings.backs == "fold" and settings.cutter != "none" and piece.back and kind in ("cards", "tokens"):
            hint = Hint("leave the backs out, or print them two-sided", Remedy("option", "backs", "duplex"))
            raise InputError("bad-value", "a machine cannot cut a folded sheet", hint, piece.span)
        return settings if kind in ("cards", "tokens", "boards") else replace(settings, backs="none")

    def dice(self, pieces: Sequence[RenderedPiece]) -> Printout:
        from cardgen.sheets.dice import dice_pages

        settings, dice = self.settings_of(pieces[0]), list(replace(self.edition, pieces=pieces).dice().values())
        whole = {face.key for die in dice for face in die.faces}
        pages = list(dice_pages(dice, [piece for piece in pieces if piece.key not in whole], settings, self.labels))
        times = {face.key: [die.stickers, die.nets].count(True) for die in dice for face in die.faces}
        counted = [replace(piece, copies=piece.copies * times.get(piece.key, 1)) for piece in pieces]
        return Printout("dice", counted, settings, partial(iter, pages), len(pages))

    def boards(self, pieces: Sequence[RenderedPiece]) -> Printout:
        from cardgen.sheets.boards import board_pages, page_count
        from cardgen.sheets.seams import tiling_of

        sides, pages, count = [], [], 0
        for piece in pieces:
            settings = self.settings_of(piece)
            names = [piece.name, f"{piece.name} ({self.labels.word('backs')})"][: 1 if settings.backs == "none" else 2]
            for face, name in zip(piece.sides, names, strict=False):
                try:
                    tiling = tiling_of(face, settings)
                except InputError as fault:
                    raise InputError(fault.code, f"`{piece.set}`: {fault.message}", fault.hint, piece.span) from fault
                if cut := tiling.cut_text:
                    message = f"{quoted(name)}: seams cut through {listed([quoted(run.text, 20) for run in cut], 5)}"
                    hint = "no way of tiling it on so few pages misses all the text; move that, or try other paper"
                    self.report.add("warning", "seam-on-text", message, hint, piece.span, card=piece.key)
                sides.append(replace(piece, face=face, back=None))
                pages.append(partial(board_pages, face, name, piece.copies, tiling, settings, self.labels))
                count += page_count(tiling, piece.copies)
        one_sided = replace(self.settings_of(pieces[0]), backs="none")
        return Printout("boards", sides, one_sided, lambda: (page for each in pages for page in each()), count)

    def _as_printed(self, kind: str, pieces: Sequence[RenderedPiece]) -> Sequence[RenderedPiece]:
        if kind == "standees":
            from cardgen.sheets.standees import folded_standee

            return [folded_standee(piece, self.settings.of(piece).base) for piece in pieces]
        if kind != BOXES:
            return pieces
        from cardgen.pipeline.box_parts import box_parts

        renderer, has_option = self.edition.renderer, self.settings.asked.paper is not None
        return [part for box in pieces for part in box_parts(box, renderer, self.settings_of(box), has_option)]

    def _with_offsets(self, sheets: list[Sheet]) -> Iterator[Sheet]:
        """Printers differ in which way they turn a page, so an offset holds only for pages that lie as the first."""
        two_sided = [sheet for sheet in sheets if sheet.settings.backs.startswith("duplex")]
        first = next((sheet for sheet in two_sided if any(piece.back for piece in sheet.pieces)), None)
        for sheet in sheets:
            piece, settings = sheet.pieces[0], sheet.settings
            is_shared = any(settings.back_offset) and not self.settings.stated_for(piece).back_offset
            if first and is_shared and sheet.grid.page != first.grid.page and any(each.back for each in sheet.pieces):
                message = f"the sheets of `{piece.set}` lie the other way, so the back offset is not applied to them"
                hint = Hint(
                    "give the set its own `print: {back_offset: [x, y]}`, or turn all sheets alike",
                    Remedy("option", "orientation"),
                )
                self.report.add("warning", "back-offset", message, hint, piece.span, group=piece.set)
                sheet = sheet._replace(settings=replace(settings, back_offset=(0, 0)))
            yield sheet

    def sheets(self, kind: str, pieces: Sequence[RenderedPiece]) -> Printout:
        first, by_set = self.settings_of(pieces[0]), {each.set: each for each in pieces}
        own = {name: self.settings_of(piece) for name, piece in by_set.items()}
        pieces = self._as_printed(kind, pieces)
        has_backs = any(piece.back for piece in pieces)
        runs = groupby(pieces, lambda piece: self.settings_of(piece) if kind == BOXES else own[piece.set])
        sheets = [sheet for settings, run in runs for sheet in plan_sheets(list(run), settings, has_backs)]
        sheets = list(self._with_offsets(sheets))
        most = max(sheet.grid.capacity for sheet in sheets)
        if beyond := [slot for sheet in sheets for slot in sheet.settings.skip if slot > most]:
            message = f"slot {beyond[0]} is not skipped: a sheet of {kind} has {plural(most, 'slot')}"
            self.report.warning("bad-value", message, "count from 1, in reading order", pieces[0].span)
        count = sum(2 if sheet.settings.backs.startswith("duplex") else 1 for sheet in sheets)
        pages = partial(impose, sheets, self.labels, 0, _HELP.get(kind, ""))
        return Printout(kind, pieces, first if has_backs else replace(first, backs="none"), pages, count, sheets)


def printouts(edition: Edition, settings: PrintSettings, report: Report) -> Iterator[Printout]:
    def stock(own: SheetSettings) -> tuple[object, ...]:
        return min(own.paper), max(own.paper), own.backs, own.cutter, own.marks, own.scale

    printer, deck_order = _Printer(edition, settings, report), {name: at for at, name in enumerate(edition.game.decks)}
    light = [piece for piece in edition.pieces if settings.of(piece).low_ink]
    lightened = dict(zip(light, low_ink(light), strict=True))
    files: dict[str, dict[tuple[object, ...], list[RenderedPiece]]] = {}
    for piece in sorted(edition.pieces, key=lambda piece: deck_order.get(piece.deck, len(deck_order))):
        by_stock = files.setdefault(edition.kind_of(piece), {})
        by_stock.setdefault(stock(settings.of(piece)), []).append(lightened.get(piece, piece))
    for kind, by_stock in files.items():
        for key, own in by_stock.items():
            with report.catching(own[0].span):
                printout = {"dice": printer.dice, "boards": printer.boards}.get(kind, partial(printer.sheets, kind))(
                    own
                )
                is_apart = len(by_stock) > 1 and key != stock(settings.shared)
                yield printout._replace(
                    suffix=f"-{slug(own[0].id if kind == BOXES else own[0].set)}" if is_apart else ""
                )


def book_pages(
    renderer: Renderer,
    paper: units.Size,
    report: Report,
    with_booklet: bool = True,
    give_way: Callable[[], None] | None = None,
) -> dict[str, list[Page]]:
    """The pages in reading order, and the sides of the booklet's sheets. Empty if the book cannot be read."""
    from cardgen.rulebook.book import Book
    from cardgen.sheets.booklet import booklet

    with report.catching(span_of(renderer.game.spec.rulebook)):
        book, (short, long) = Book(renderer, report, give_way), sorted(paper)
        pages = book.pages(book.spec.size or (short, long))
        if book.functions.listed_credits not in (None, renderer.layouts.assets.credits):
            # The book's own text or cover has drawings that the cards lack, and its credits were listed without them.
            book = Book(renderer, Report(), give_way)
            pages = book.pages(book.spec.size or (short, long))
        if not with_booklet:
            return {"rulebook": pages}
        return {
            "rulebook": pages,
            "booklet": list(booklet(book.pages((long / 2, short), is_booklet=True), book.is_rtl)),
        }
    return {}
