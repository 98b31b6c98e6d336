"""`calibrate`: prints a page that measures a printer, or saves what was read from it."""

from dataclasses import replace
from pathlib import Path

from cardgen.core.diagnostics import UsageError
from cardgen.core.units import mm
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.formats.editing.spelling import Plain, one_line
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.schema import FORMAT
from cardgen.pipeline.arguments import own_game_file, print_arguments
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_settings import sheet_settings
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.load import LoadOptions
from cardgen.project.model import Game
from cardgen.project.settings import settings_path, user_print_settings
from cardgen.project.spec import PrintSpec
from cardgen.reports.calibration import RULER_MM, calibration_pages
from cardgen.sheets.grid import best_grid
from cardgen.typeset.labels import Labels
from cardgen.typeset.shaping import Shaper


def _write_page(run: Run, source: GameSource | None, asked: PrintSpec) -> None:
    spec = asked.over(source.game.spec.print) if source else asked
    settings = sheet_settings(spec.over(user_print_settings(run.report)))
    settings = replace(settings, backs="duplex-short" if settings.backs == "duplex-short" else "duplex")
    # A printer turns a landscape page, and its offset with it: so the page lies as the game's sheets do.
    sizes = (
        [
            each.size
            for name, each in source.layouts.sets.items()
            if each.back and source.game.sets[name].spec.kind in (None, "cards", "tokens")
        ]
        if source
        else []
    )
    page = best_grid(sizes[0], settings).page if sizes else (min(settings.paper), max(settings.paper))
    pages = calibration_pages(page, settings.backs, "GAME" if source else "", Labels(Shaper("en")))
    data = pdf_bytes(pages, "Printer calibration", duplex=settings.backs)
    run.write(f"{source.game.name}/calibration.pdf" if source else "calibration.pdf", "report", None, data)


def _save(run: Run, game: Game | None, readings: dict[str, Plain]) -> None:
    user_print_settings(run.report)  # A file that cannot be read is not written to.
    path = own_game_file(game) if game else settings_path()
    editor = TreeEditor(TextFile(path))
    if not game and not editor.get(editor.as_spelled("format")):
        editor.set(["format"], str(FORMAT))
    for key, value in readings.items():
        editor.set(editor.as_spelled("print", key), value)
        run.summary.append(f"{key} is now {one_line(value)}")
    run.set_output(path.parent)
    run.write(path.name, "manifest", None, editor.encoded())


def calibrate(
    game: GameName = None,
    *,
    out: str | Path = "output",
    paper: str | None = None,
    backs: str | None = None,
    back_offset: str | tuple[float, float] | None = None,
    ruler: float | None = None,
) -> Result:
    """Write the page or, given readings in mm, save them: to the game if one is named, else for the user."""
    asked, readings = print_arguments(paper=paper, backs=backs, back_offset=back_offset), dict[str, Plain]()
    if asked.back_offset:
        readings["back_offset"] = [*map(mm, asked.back_offset)]
    if ruler is not None:
        if not 0.8 <= ruler / RULER_MM <= 1.2:
            raise UsageError(f"ruler is the length of the {RULER_MM} mm line as printed, in mm")
        readings["scale"] = f"{round(ruler / RULER_MM * 100, 2):g}"
    with Run(out) as run:
        source = None if game is None else next(run.games(game, LoadOptions()), None)
        if run.ok and readings:
            _save(run, source.game if source else None, readings)
        elif run.ok:
            _write_page(run, source, asked)
    return run.result
