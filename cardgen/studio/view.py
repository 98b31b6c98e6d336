"""A game in one language → all its cards, sheets and rulebook pages, as plain data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import islice
from typing import Any

from cardgen.core.diagnostics import Diagnostic, Report
from cardgen.core.progress import Progress, with_progress
from cardgen.export.press.safe_margin import COMMON_MARGIN, check_margin, safe_margin
from cardgen.frames import Face, Group, Item, Page, TextRun
from cardgen.layout.edition import Edition
from cardgen.pipeline.policy import PREVIEW
from cardgen.pipeline.prepare import prepare, single_cards
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import book_pages, printouts
from cardgen.pipeline.run import Run
from cardgen.studio.faults import FaultPlaces
from cardgen.studio.pictures import Pages
from cardgen.studio.sides import guides_on, side_of
from cardgen.studio.snapshot import Snapshot
from cardgen.typeset.markup import plain_text

_MANY_CARDS, _WINDOWFUL = 400, 24


def _texts(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if type(item) is TextRun:
            yield item.text
        elif type(item) is Group and item.role != "icon":
            yield from _texts(item.items)


def _cards(edition: Edition, pages: Pages) -> Iterator[dict[str, Any]]:
    sides, designs = dict[Face, dict[str, Any]](), {card.key: card for card in edition.game.cards()}

    def side(face: Face) -> dict[str, Any]:
        if face not in sides:
            sides[face] = side_of(face, edition.renderer.faults.get(face, ()), pages)
        return sides[face]

    for piece in edition.pieces:
        design = designs.get(piece.key)
        others = [text for texts in design.translated.values() for text in texts.values()] if design else []
        yield {
            **{key: getattr(piece, key) for key in ("key", "set", "name", "deck", "copies")},
            "deck_title": edition.set_title(piece) if piece.deck else "",
            "words": " ".join(_texts(piece.face.items)),
            "other_words": plain_text(" ".join([design.name, *others])) if design and others else "",
            "face": side(piece.face),
            "back": piece.back and side(piece.back),
        }


def first_cards(snapshot: Snapshot, lang: str, pages: Pages) -> list[dict[str, Any]]:
    """A windowful of a large game, to look at while the rest are laid out."""
    if snapshot.report.errors or sum(len(each.cards) for each in snapshot.game.sets.values()) < _MANY_CARDS:
        return []
    renderer = single_cards(snapshot.layouts, snapshot.language(lang))
    return list(_cards(Edition(renderer, list(islice(renderer.pieces(), _WINDOWFUL))), pages))


class Papers:
    """Sheets, or a rulebook's pages."""

    def __init__(self, made: Sequence[Page], title: str, diagnostics: Sequence[Diagnostic], ok: bool) -> None:
        self._made, self._title, self.diagnostics, self.ok, self.pages = made, title, diagnostics, ok, Pages()

    @cached_property
    def listed(self) -> list[dict[str, Any]]:
        return [
            {
                "picture": self.pages.add(page, number, len(self._made), self._title),
                "size": [page.width, page.height],
                "guides": list(guides_on(page.items)),
            }
            for number, page in enumerate(self._made)
        ]


class View:
    """`ok` is false if the game could not be laid out; text faults alone do not make it so."""

    def __init__(self, snapshot: Snapshot, lang: str, progress: Progress) -> None:
        self.snapshot, self.lang, self.pages = snapshot, lang, Pages()
        self._progress = progress
        self.edition: Edition | None = None
        with Run() as run:
            if source := snapshot.source_for(run.report, progress):
                self.edition = prepare(source, lang, PREVIEW)
        self.ok, self.diagnostics = run.result.ok, run.result.diagnostics

    @cached_property
    def state(self) -> dict[str, Any]:
        if (edition := self.edition) is None:
            return {}
        game = edition.game
        return {
            "title": edition.title,
            "lang": self.lang,
            "languages": game.languages,
            "sets": {name: game.text(f"sets.{name}", self.lang) for name in game.sets},
            "cards": list(with_progress(_cards(edition, self.pages), self._progress, "", 0)),
        }

    @cached_property
    def faults(self) -> list[dict[str, Any]]:
        """With those that only a print shop's cut makes, and each with its place."""
        near, seen = Report(), set[Face]()
        for piece in self.edition.pieces if self.edition else ():
            self._progress("", 0, 0)
            for face in (face for face in piece.sides if face not in seen):
                seen.add(face)
                check_margin(piece, face, face.trim, safe_margin(face, COMMON_MARGIN), near)
        places = FaultPlaces(self.snapshot, self.edition)
        return [{**asdict(each), **places.of(each)} for each in (*self.diagnostics, *near)]

    def _papers(self, run: Run, found: list[Page]) -> Papers:
        title = self.edition.title if self.edition else ""
        return Papers(found, title, run.result.diagnostics, run.result.ok and self.ok)

    @cached_property
    def sheets(self) -> Papers:
        found: list[Page] = []
        with Run() as run:
            if self.ok and (edition := self.edition):
                report = run.report.with_severities(PREVIEW.severities)
                files = printouts(edition, PrintSettings(edition.game, PREVIEW.printing, report), report)
                found = list(with_progress((page for each in files for page in each.pages()), self._progress, "", 0))
        return self._papers(run, found)

    @cached_property
    def rulebook(self) -> Papers:
        found: list[Page] = []
        with Run() as run:
            if self.ok and (edition := self.edition) and edition.game.spec.rulebook:
                report = run.report.with_severities(PREVIEW.severities)
                paper = PrintSettings(edition.game, PREVIEW.printing, Report()).shared.paper
                found = book_pages(edition.renderer, paper, report).get("rulebook", [])
        return self._papers(run, found)
