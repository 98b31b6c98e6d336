"""A game in one language → all its cards, sheets, rulebook pages and faults, as plain data."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from cardgen.checks.design import check_design
from cardgen.core.diagnostics import Diagnostic, Report
from cardgen.core.progress import Progress, with_progress
from cardgen.export.press.safe_margin import COMMON_MARGIN, check_margin, safe_margin
from cardgen.frames import Face, Group, Item, Page, TextRun
from cardgen.frames.fingerprints import Fingerprints
from cardgen.layout.edition import Edition
from cardgen.pipeline.laid_out import LaidOutCards
from cardgen.pipeline.policy import PREVIEW
from cardgen.pipeline.prepare import cards_to_lend, prepare, single_cards
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import book_pages, printouts
from cardgen.pipeline.run import Run
from cardgen.studio.answers.faults import Fault
from cardgen.studio.answers.pages import GalleryCard, PaperPage, Side
from cardgen.studio.faults import FaultPlaces
from cardgen.studio.job_choices import printing_of_choices, selection_of
from cardgen.studio.pictures import Pages
from cardgen.studio.sides import guides_on, side_of
from cardgen.studio.snapshot import ShownCards, Snapshot
from cardgen.typeset.markup import plain_text

_MANY_CARDS, _WINDOWFUL = 400, 24


def _texts(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if type(item) is TextRun:
            yield item.text
        elif type(item) is Group and item.role != "icon":
            yield from _texts(item.items)


def _cards(edition: Edition, pages: Pages) -> Iterator[GalleryCard]:
    sides, designs = dict[Face, Side](), {card.key: card for card in edition.game.cards()}

    def side(face: Face) -> Side:
        if face not in sides:
            sides[face] = side_of(face, edition.renderer.faults.get(face, ()), pages)
        return sides[face]

    for piece in edition.pieces:
        design = designs.get(piece.key)
        others = [text for texts in design.translated.values() for text in texts.values()] if design else []
        yield {
            "key": piece.key,
            "set": piece.set,
            "name": piece.name,
            "deck": piece.deck,
            "copies": piece.copies,
            "deck_title": edition.set_title(piece) if piece.deck else "",
            "words": " ".join(_texts(piece.face.items)),
            "other_words": plain_text(" ".join([design.name, *others])) if design and others else "",
            "face": side(piece.face),
            "back": side(piece.back) if piece.back else None,
        }


def first_cards(snapshot: Snapshot, lang: str, pages: Pages) -> list[GalleryCard]:
    """A windowful of a large game, to look at while the rest are laid out."""
    if snapshot.report.errors or sum(len(own.cards) for own in snapshot.game.sets.values()) < _MANY_CARDS:
        return []
    renderer = single_cards(snapshot.layouts, snapshot.language(lang))
    return list(_cards(Edition(renderer, list(islice(renderer.pieces(), _WINDOWFUL))), pages))


class Cards(NamedTuple):
    """`about` has the game's title, languages and sets. It is empty if the game could not be loaded."""

    lang: str
    ok: bool
    diagnostics: Sequence[Diagnostic]
    about: Mapping[str, Any]
    listed: list[GalleryCard]
    pages: Pages


class Papers:
    """Sheets, or a rulebook's pages. `footer` is what their labels say, in case a fingerprint leaves that out."""

    def __init__(self, made: Sequence[Page], footer: object, diagnostics: Sequence[Diagnostic], ok: bool) -> None:
        self._made, self._footer, self.diagnostics, self.ok, self.pages = made, footer, diagnostics, ok, Pages()

    @cached_property
    def listed(self) -> list[PaperPage]:
        return [
            {
                "picture": self.pages.add(page, number, self._footer),
                "size": [page.width, page.height],
                "guides": list(guides_on(page.items)),
            }
            for number, page in enumerate(self._made)
        ]


def rulebook_of(snapshot: Snapshot, lang: str, choices: Mapping[str, str]) -> Papers:
    """Only the cards that it shows are laid out, and no booklet, so that its pages can follow the typing."""
    found, title, pages = list[Page](), "", Pages()
    with Run() as run:
        if snapshot.source_for(run.report) and run.ok and snapshot.game.spec.rulebook:
            if lang not in snapshot.shown_cards:
                snapshot.shown_cards[lang] = ShownCards(
                    Edition(single_cards(snapshot.layouts, lang), []), Fingerprints()
                )
            (edition, prints), report = snapshot.shown_cards[lang], run.report.with_severities(PREVIEW.severities)
            paper = PrintSettings(edition.game, printing_of_choices(choices), Report()).shared.paper
            found = book_pages(edition.renderer, paper, report, with_booklet=False).get("rulebook", [])
            for face in (face for piece in edition.renderer.shown_in_books.values() for face in piece.sides):
                prints.of(face.items)
            title, pages = edition.title, Pages(prints.fork())
    papers = Papers(found, title, run.result.diagnostics, run.result.ok)
    papers.pages = pages
    return papers


class View:
    """`ok` is false if the game could not be laid out; text faults alone do not make it so."""

    def __init__(self, snapshot: Snapshot, lang: str, progress: Progress) -> None:
        self.snapshot, self.lang, self.pages = snapshot, lang, Pages()
        self._progress = progress
        self._last_sheets: tuple[Mapping[str, str], Papers] | None = None
        self.edition: Edition | None = None
        self.laid_out: LaidOutCards | None = None  # For Build PDF.
        with Run() as run:
            if source := snapshot.source_for(run.report, progress):
                self.laid_out = cards_to_lend(source, lang)
                self.edition = prepare(source.with_cards(self.laid_out), lang, PREVIEW)
        self.ok, self.diagnostics = run.result.ok, run.result.diagnostics

    @cached_property
    def cards(self) -> Cards:
        about, listed = {}, []
        if edition := self.edition:
            game = edition.game
            sets = {name: game.text(f"sets.{name}", self.lang) for name in game.sets}
            about = {"title": edition.title, "lang": self.lang, "languages": game.languages, "sets": sets}
            listed = list(with_progress(_cards(edition, self.pages), self._progress, "", 0))
        return Cards(self.lang, self.ok, self.diagnostics, about, listed, self.pages)

    @cached_property
    def faults(self) -> list[Fault]:
        """With those that only a print shop's cut makes, and the doubts about the design."""
        doubts, seen = Report(), set[Face]()
        for piece in self.edition.pieces if self.edition else ():
            self._progress("", 0, 0)
            for face in (face for face in piece.sides if face not in seen):
                seen.add(face)
                check_margin(piece, face, face.trim, safe_margin(face, COMMON_MARGIN), doubts)
                check_design(piece, face, doubts)
        places = FaultPlaces(self.snapshot, self.lang, self.edition)
        return [places.fault(diagnostic) for diagnostic in (*self.diagnostics, *doubts)]

    @cached_property
    def paper_faults(self) -> list[Fault]:
        places, found = FaultPlaces(self.snapshot, self.lang, self.edition), list[Fault]()
        for part in ("sheets", "rulebook"):
            found += ({**places.fault(fault), "tab": part} for fault in self._lay_out(part, {}).diagnostics)
        return found

    def _sheets(self, edition: Edition, choices: Mapping[str, str], report: Report) -> list[Page]:
        printing = printing_of_choices(choices)
        policy = replace(PREVIEW, printing=printing, selection=selection_of(choices))
        if printing.low_ink or printing.bleed is not None or any(policy.selection):  # These change the pieces too.
            source = self.snapshot.source_for(Report(), self._progress)
            assert source
            edition = prepare(source, self.lang, replace(policy, bleed=None, for_home=True))
        files = printouts(edition, PrintSettings(edition.game, printing, report), report)
        return list(with_progress((page for file in files for page in file.pages()), self._progress, "", 0))

    def _lay_out(self, part: str, choices: Mapping[str, str]) -> Papers:
        found: list[Page] = []
        edition = self.edition
        with Run() as run:
            report = run.report.with_severities(PREVIEW.severities)
            if self.ok and edition and part == "sheets":
                found = self._sheets(edition, choices, report)
            elif self.ok and edition and edition.game.spec.rulebook:
                paper = PrintSettings(edition.game, printing_of_choices(choices), Report()).shared.paper
                books = book_pages(edition.renderer, paper, report, give_way=lambda: self._progress("", 0, 0))
                found = books.get("rulebook", [])
        return Papers(found, (len(found), edition and edition.title), run.result.diagnostics, run.result.ok and self.ok)

    def sheets(self, choices: Mapping[str, str]) -> Papers:
        """`choices` are those of the Build form."""
        if self._last_sheets is None or self._last_sheets[0] != choices:
            self._last_sheets = choices, self._lay_out("sheets", choices)
        return self._last_sheets[1]
