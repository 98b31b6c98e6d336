"""The user's, the game's, each set's and the command line's print settings → those that hold for each piece."""

from dataclasses import fields, replace

from cardgen.core.diagnostics import InputError, Report
from cardgen.frames import RenderedPiece
from cardgen.project.model import Game
from cardgen.project.settings import user_print_settings
from cardgen.project.spec import BOXES, PrintSpec
from cardgen.sheets.grid import SheetSettings


def sheet_settings(spec: PrintSpec) -> SheetSettings:
    if spec.scale is not None and not 80 <= spec.scale <= 120:
        raise InputError("bad-value", f"a printer's scale of {spec.scale:g}% is not plausible", "write 80 to 120")
    stated = {each.name: value for each in fields(SheetSettings) if (value := getattr(spec, each.name)) is not None}
    return SheetSettings(**stated)


def _for_any_printer(spec: PrintSpec) -> PrintSpec:
    """A designer's calibration, ready-cut sheets or cutting machine would misprint the game for everyone else."""
    is_for_their_stock = isinstance(spec.margin, tuple) or spec.cutter not in (None, "none")
    cutting = PrintSpec() if is_for_their_stock else PrintSpec(gap=spec.gap, bleed=spec.bleed, cut_marks=spec.cut_marks)
    backs = None if spec.backs == "none" else spec.backs  # Each player decides whether to print them.
    return cutting.over(PrintSpec(backs=backs, overlap=spec.overlap, base=spec.base))


class PrintSettings:
    """Arguments win over a set's settings, those over the game's, and those over the user's."""

    def __init__(self, game: Game, asked: PrintSpec, report: Report, for_others: bool = False) -> None:
        shared = _for_any_printer(game.spec.print) if for_others else game.spec.print.over(user_print_settings(report))
        self._stated = {str(name): each.print for name, each in game.spec.sets.items()}
        self._stated |= {
            f"{BOXES}/{own}": box.print for name, box in game.spec.boxes.items() for own in box.piece_ids(name)
        }
        if for_others:
            self._stated = {name: _for_any_printer(spec) for name, spec in self._stated.items()}
        self.asked = asked
        self.shared = sheet_settings(asked.over(shared))
        self.own = {name: sheet_settings(asked.over(spec.over(shared))) for name, spec in self._stated.items()}
        for name, box in game.spec.boxes.items():
            for key in (f"{BOXES}/{own}" for own in box.piece_ids(name) if box.style == "two-piece"):
                # The marks of these machines leave too little of the sheet, so such a box is cut by hand.
                if self.own[key].cutter in ("silhouette", "cricut"):
                    self.own[key] = replace(self.own[key], cutter="none")

    def of(self, piece: RenderedPiece) -> SheetSettings:
        return self.own.get(piece.set) or self.own[piece.key]

    def stated_for(self, piece: RenderedPiece) -> PrintSpec:
        """What its own set or box says."""
        return self._stated.get(piece.set) or self._stated[piece.key]

    @property
    def bleed(self) -> float:
        return max(each.bleed for each in (self.shared, *self.own.values()))

    @property
    def in_low_ink(self) -> set[str]:
        return {name for name, settings in self.own.items() if settings.low_ink}
