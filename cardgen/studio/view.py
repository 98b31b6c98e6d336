"""A game in one language → all its cards, sheets and rulebook pages, as plain data."""

from dataclasses import asdict
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.core.diagnostics import Diagnostic, Report
from cardgen.core.progress import Progress
from cardgen.export.press.safe_margin import COMMON_MARGIN, check_margin, safe_margin
from cardgen.frames import Face, Page, RenderedPiece, TextRun, walk
from cardgen.layout.edition import Edition
from cardgen.pipeline.policy import PREVIEW
from cardgen.pipeline.prepare import prepare
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import book_pages, printouts
from cardgen.pipeline.run import Run
from cardgen.project.model import Card
from cardgen.studio.faults import FaultPlaces
from cardgen.studio.pictures import Pages
from cardgen.studio.sides import guides_on, side_of
from cardgen.studio.snapshot import Snapshot
from cardgen.typeset.markup import plain_text


class Papers(NamedTuple):
    listed: list[dict[str, Any]]
    pages: Pages
    diagnostics: tuple[Diagnostic, ...]
    ok: bool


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
        game, sides = edition.game, dict[Face, dict[str, Any]]()
        designs: dict[str, Card] = {card.key: card for card in game.cards()}

        def side(face: Face) -> dict[str, Any]:
            if face not in sides:
                sides[face] = side_of(face, edition.renderer.faults.get(face, ()), self.pages)
            return sides[face]

        def card(piece: RenderedPiece) -> dict[str, Any]:
            self._progress("", 0, 0)
            words = " ".join(item.text for item, _ in walk(piece.face.items) if isinstance(item, TextRun))
            design = designs.get(piece.key)
            others = [text for texts in design.translated.values() for text in texts.values()] if design else []
            return {
                **{key: getattr(piece, key) for key in ("key", "set", "name", "deck", "copies")},
                "deck_title": edition.set_title(piece) if piece.deck else "",
                "words": words,
                "other_words": plain_text(" ".join([design.name, *others])) if design and others else "",
                "face": side(piece.face),
                "back": piece.back and side(piece.back),
            }

        return {
            "title": edition.title,
            "lang": self.lang,
            "languages": game.languages,
            "sets": {name: game.text(f"sets.{name}", self.lang) for name in game.sets},
            "cards": [card(piece) for piece in edition.pieces],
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
        pages, title = Pages(), self.edition.title if self.edition else ""
        listed = [
            {
                "picture": pages.add(page, number, len(found), title),
                "size": [page.width, page.height],
                "guides": list(guides_on(page.items)),
            }
            for number, page in enumerate(found)
        ]
        return Papers(listed, pages, run.result.diagnostics, run.result.ok and self.ok)

    @cached_property
    def sheets(self) -> Papers:
        found: list[Page] = []
        with Run() as run:
            if self.ok and (edition := self.edition):
                report = run.report.with_severities(PREVIEW.severities)
                files = printouts(edition, PrintSettings(edition.game, PREVIEW.printing, report), report)
                found = [page for each in files for page in each.pages()]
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
