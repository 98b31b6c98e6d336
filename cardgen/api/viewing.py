"""A game in one language → what the preview shows of it: plain data, and pictures drawn on demand."""

from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.api.books import editions
from cardgen.api.printing import print_spec, printouts, sheet_settings
from cardgen.api.run import DRAFT, Run
from cardgen.checks.art import check_art
from cardgen.checks.counts import check_counts
from cardgen.checks.press import COMMON_MARGIN, safe_margin
from cardgen.checks.translations import check_translation
from cardgen.export.png import png_bytes
from cardgen.export.raster import rasterise
from cardgen.fingerprints import Fingerprints
from cardgen.frames import Face, Page, Piece, TextRun, shifted, walk
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.layout.surface import ART_BLEED
from cardgen.project.load import LoadOptions
from cardgen.project.spec import PrintSpec
from cardgen.sheets.low_ink import low_ink
from cardgen.units import MM


class View:
    """`ok` is false if the game could not be laid out; text faults alone do not make it so."""

    def __init__(self, source: Path, options: LoadOptions, lang: str) -> None:
        self._prints = Fingerprints()
        self._pages: dict[str, Page] = {}
        self._sides: dict[Face, dict[str, Any]] = {}
        self.state: dict[str, Any] = {}
        with Run(policy=DRAFT) as run:
            for game in run.games(source, options):
                lang = lang if lang in game.languages else game.languages[0]
                check_counts(game, run.report)
                check_translation(game, lang, run.report)
                self._renderer = Renderer(Layouts(game, run.report), lang, run.report)
                self._pieces = run.laid_out(self._renderer)
                check_art(game, self._pieces, run.report)
                self.state = {
                    "title": game.text("title", lang),
                    "lang": lang,
                    "languages": game.languages,
                    "sets": {name: game.text(f"sets.{name}", lang) for name in game.sets},
                    "cards": [self._card(piece) for piece in self._pieces],
                }
        self.ok, self.diagnostics = run.result.ok, [asdict(each) for each in run.result.diagnostics]

    def _known_as(self, page: Page, *about: object) -> str:
        self._pages[key := self._prints.of(page.items, page.width, page.height, *about)] = page
        return key

    def _side(self, face: Face) -> dict[str, Any]:
        if face not in self._sides:
            page = Page(*face.trim.grown(ART_BLEED)[2:], (shifted(face.items, ART_BLEED, ART_BLEED),))
            faults = self._renderer.faults.get(face, ())
            self._sides[face] = {
                "picture": self._known_as(page),
                "size": [face.width / MM, face.height / MM],
                "shape": face.shape,
                "bleed": ART_BLEED / MM,
                "safe": safe_margin(face, COMMON_MARGIN) / MM,
                "faults": [{"box": [side / MM for side in box], "message": message} for box, message in faults],
            }
        return self._sides[face]

    def _card(self, piece: Piece) -> dict[str, Any]:
        card = {key: getattr(piece, key) for key in ("key", "set", "name", "deck", "copies")}
        words = " ".join(item.text for item, _ in walk(piece.face.items) if isinstance(item, TextRun))
        return {**card, "words": words, "face": self._side(piece.face), "back": piece.back and self._side(piece.back)}

    @cached_property
    def papers(self) -> dict[str, Any]:
        """The sheets and the rulebook, which are made only once the cards are on show."""
        game = self._renderer.game
        found: dict[str, list[Page]] = {"sheets": [], "rulebook": []}
        with Run(policy=DRAFT) as run:
            spec = print_spec(game, PrintSpec(), run.report)
            settings, pieces = sheet_settings(spec), low_ink(self._pieces) if spec.low_ink else self._pieces
            found["sheets"] = [page for each in printouts(self._renderer, pieces, settings) for page in each.pages()]
            if game.spec.rulebook:
                found["rulebook"] = editions(self._renderer, settings.paper, run.report).get("rulebook", [])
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
