"""A game's cards as they were laid out once, for another edition of the same files that would lay them out alike."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import Report
from cardgen.core.geometry import Box
from cardgen.frames import Face, Picture, RenderedPiece
from cardgen.layout.painter import ElementFault
from cardgen.layout.renderer import Renderer
from cardgen.layout.surface import ART_BLEED
from cardgen.project.library.credits import Label
from cardgen.project.lookup import Selection


class LayoutTerms(NamedTuple):
    """All besides a game's files that has a say in its cards. The defaults are those of the studio's previews."""

    lang: str
    version: str | None  # None if no layout reads it.
    selection: Selection = Selection()
    bleed: float = ART_BLEED
    low_ink: frozenset[str] = frozenset()  # The sets that are printed so, and whose layouts ask.
    marks_faults: bool = False


def terms_of(renderer: Renderer, selection: Selection) -> LayoutTerms:
    sides = [(name, side) for name, own in renderer.layouts.sets.items() for side in (own.face, own.back) if side]
    return LayoutTerms(
        renderer.lang,
        renderer.game.spec.version if any(side.reads_version for _, side in sides) else None,
        selection,
        max(renderer.bleed, ART_BLEED),  # Faces always reach that far.
        frozenset(name for name, side in sides if "low_ink" in side.names and name in renderer.low_ink),
        renderer.mark_faults,
    )


class LaidOutCards(NamedTuple):
    """The pieces of the sets, without boxes, and all that laying them out has found."""

    terms: LayoutTerms
    pieces: Sequence[RenderedPiece]
    faults: Mapping[Face, list[tuple[Box, str]]]
    findings: Mapping[Face, list[ElementFault]]
    labels: Mapping[Path, Label]
    pictures: Collection[Picture]
    report: Report

    def taken_over_by(self, renderer: Renderer) -> list[RenderedPiece]:
        """The pieces. It is then as if that renderer had laid them out."""
        renderer.faults.update(self.faults)
        renderer.findings.update(self.findings)
        renderer.layouts.assets.labels.update(self.labels)
        renderer.layouts.assets.pictures.update(self.pictures)
        renderer.report.merge(self.report)
        return list(self.pieces)


Lender = Callable[[LayoutTerms], LaidOutCards | None]  # What it offers is used only if it has those very terms.


def laid_out_by(
    renderer: Renderer, pieces: Sequence[RenderedPiece], selection: Selection, report: Report
) -> LaidOutCards:
    """`report` has those of the renderer's messages that a borrower is to get."""
    cards = [piece for piece in pieces if piece.set in renderer.game.sets]
    terms, assets = terms_of(renderer, selection), renderer.layouts.assets
    return LaidOutCards(terms, cards, renderer.faults, renderer.findings, assets.labels, assets.pictures, report)
