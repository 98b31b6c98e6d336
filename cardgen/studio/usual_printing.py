"""The print settings that hold for a game when a form chooses none."""

from contextlib import suppress
from dataclasses import fields

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.units import PAPERS, millimetres, mm, parse_paper
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.project.model import Game
from cardgen.project.spec import PrintSpec
from cardgen.sheets.grid import SheetSettings


def _as_typed(name: str, value: object) -> str:
    if name == "paper" and isinstance(value, tuple):
        return next((paper for paper in PAPERS if parse_paper(paper) == value), millimetres(value))
    if isinstance(value, bool | str) or name in ("scale", "mark_corners", "grid", "skip"):
        return str(value or "").lower().strip("()[]")
    parts = value if isinstance(value, tuple) else [value]
    return ", ".join(mm(part) for part in parts if isinstance(part, int | float))


def usual_printing(game: Game) -> dict[str, list[str]]:
    """Each has the game's own value, and then any others that its sets have."""
    with suppress(InputError):
        settings = PrintSettings(game, PrintSpec(), Report())
        all_settings = [settings.shared, *(settings.own[name] for name in game.spec.sets)]
        return {
            field.name: [*dict.fromkeys(_as_typed(field.name, getattr(own, field.name)) for own in all_settings)]
            for field in fields(SheetSettings)
        }
    return {}
