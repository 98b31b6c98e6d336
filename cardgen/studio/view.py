"""A game in one language → what the preview shows of it: plain data, and pictures drawn on demand."""

from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.core.units import MM
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin
from cardgen.export.raster.png import png_bytes
from cardgen.export.raster.render import rasterise
from cardgen.frames import Face, Page, RenderedPiece, TextRun, shifted, walk
from cardgen.frames.fingerprints import Fingerprints
from cardgen.layout.surface import ART_BLEED
from cardgen.pipeline.policy import PREVIEW
from cardgen.pipeline.prepare import prepare
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import book_pages, printouts
from cardgen.pipeline.run import Run
from cardgen.project.load import LoadOptions


class View:
    """`ok` is false if the game could not be laid out; text faults alone do not make it so."""

    def __init__(self, path: Path, options: LoadOptions, lang: str) -> None:
        self._prints = Fingerprints()
        self._pages: dict[str, Page] = {}
        self._sides: dict[Face, dict[str, Any]] = {}
        self.state: dict[str, Any] = {}
        with Run() as run:
            for source in run.games(path, options):
                game = source.game
                lang = lang if lang in game.languages else game.languages[0]
                self._edition = prepare(source, lang, PREVIEW)
                self.state = {
                    "title": game.text("title", lang),
                    "lang": lang,
                    "languages": game.languages,
                    "sets": {name: game.text(f"sets.{name}", lang) for name in game.sets},
                    "cards": [self._card(piece) for piece in self._edition.pieces],
                }
        self.ok, self.diagnostics = run.result.ok, [asdict(each) for each in run.result.diagnostics]

    def _known_as(self, page: Page, *about: object) -> str:
        self._pages[key := self._prints.of(page.items, page.width, page.height, *about)] = page
        return key

    def _side(self, face: Face) -> dict[str, Any]:
        if face not in self._sides:
            page = Page(*face.trim.grown(ART_BLEED)[2:], (shifted(face.items, ART_BLEED, ART_BLEED),))
            faults = self._edition.renderer.faults.get(face, ())
            self._sides[face] = {
                "picture": self._known_as(page),
                "size": [face.width / MM, face.height / MM],
                "shape": face.shape,
                "bleed": ART_BLEED / MM,
                "safe": safe_margin(face, COMMON_MARGIN) / MM,
                "faults": [{"box": [side / MM for side in box], "message": message} for box, message in faults],
            }
        return self._sides[face]

    def _card(self, piece: RenderedPiece) -> dict[str, Any]:
        card = {key: getattr(piece, key) for key in ("key", "set", "name", "deck", "copies")}
        words = " ".join(item.text for item, _ in walk(piece.face.items) if isinstance(item, TextRun))
        return {**card, "words": words, "face": self._side(piece.face), "back": piece.back and self._side(piece.back)}

    @cached_property
    def papers(self) -> dict[str, Any]:
        """The sheets and the rulebook, which are made only once the cards are on show."""
        edition = self._edition
        found: dict[str, list[Page]] = {"sheets": [], "rulebook": []}
        with Run() as run:
            report = run.report.with_severities(PREVIEW.severities)
            settings = PrintSettings(edition.game, PREVIEW.printing, report)
            files = printouts(edition, settings, report)
            found["sheets"] = [page for each in files for page in each.pages()]
            if edition.game.spec.rulebook:
                found["rulebook"] = book_pages(edition.renderer, settings.shared.paper, report).get("rulebook", [])
        listed = {
            name: [
                {
                    "picture": self._known_as(page, number, len(pages), self.state["title"]),
                    "size": [page.width, page.height],
                }
                for number, page in enumerate(pages)
            ]
            for name, pages in found.items()
        }
        return {**listed, "ok": run.result.ok, "diagnostics": [asdict(each) for each in run.result.diagnostics]}

    def picture(self, key: str, width: int) -> bytes | None:
        if (page := self._pages.get(key)) is None:
            return None
        longest = 4 * width  # A long strip is no reason for a huge picture.
        return png_bytes(next(rasterise([page], 72 * min(width / page.width, longest / page.height))))
