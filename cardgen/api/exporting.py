"""`export`: a game → files for a print shop, plain images, or Tabletop Simulator."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

from cardgen import units
from cardgen.api.checking import check_printing
from cardgen.api.packages.package import MOST_LARGER, Package
from cardgen.api.results import Result
from cardgen.api.run import UNFINISHED, GameName, Progress, Reading, Run, as_usage, load_options, suffix_for
from cardgen.checks.art import HOME_DPI, check_art
from cardgen.checks.counts import check_counts
from cardgen.checks.translations import check_translation
from cardgen.diagnostics import Report, Span, UsageError, shown
from cardgen.frames import Piece
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.project.model import Game
from cardgen.project.presets import LEAST_DPI, MOST_DPI, Preset, load_preset
from cardgen.resources import press_profile

Writer = Callable[[Package, Sequence[Piece]], None]
_ART_FAULTS = ("placeholder-art", "low-resolution")


def _adjusted(preset: Preset, dpi: int | None, bleed: str | float | None, marks: bool | None) -> Preset:
    has_own_pixels = any(product.pixels for product in preset.products.values())
    if dpi is not None:
        if not LEAST_DPI <= dpi <= MOST_DPI or (has_own_pixels and dpi != preset.dpi):
            raise UsageError(f"dpi is from {LEAST_DPI} to {MOST_DPI}, and only for a target without fixed pixels")
        preset = replace(preset, dpi=dpi)
    if bleed is not None:
        if has_own_pixels or preset.output == "tts":
            raise UsageError(f"{preset.title} fixes the bleed; for another, use the target png")
        with as_usage("bleed"):
            preset = replace(preset, bleed=units.parse_bleed(bleed))
    if marks and not preset.output.startswith("pdf"):
        raise UsageError("only a PDF target has crop marks")
    return preset if marks is None else replace(preset, marks=marks)


def _writer(preset: Preset, icc: str | Path | None, base_url: str | None) -> Writer:
    if base_url and (preset.output != "tts" or not re.match(r"https?://\S+$", base_url)):
        raise UsageError("a base URL is for the target tts, and starts with https:// or http://")
    if preset.output.startswith("pdf"):
        from cardgen.api.packages.press import write_press_files
        from cardgen.export.separation import Press

        press = Press(Path(icc or preset.profile or press_profile()), preset.ink_limit, preset.dpi)
        return partial(write_press_files, press=press)
    if icc:
        raise UsageError(f"{preset.title} takes sRGB images, so no ICC profile applies")
    if preset.output == "tts":
        from cardgen.api.packages.tabletop import write_tabletop

        return partial(write_tabletop, base_url=base_url)
    from cardgen.api.packages.images import write_images

    return write_images


def _laid_out(run: Run, game: Game, languages: list[str], preset: Preset) -> list[tuple[Renderer, list[Piece]]]:
    """Every language is checked before any file is made, so that a refusal comes quickly and whole."""
    report, editions = run.report, []
    check_counts(game, report)
    layouts = Layouts(game, report)
    for lang in languages:
        check_translation(game, lang, report)
        renderer = Renderer(layouts, lang, report, preset.bleed + MOST_LARGER)
        pieces = run.laid_out(renderer)
        check_art(game, pieces, report, preset.dpi if preset.shop else HOME_DPI)
        if preset.shop and run.ok:
            # A piece too large for a home printer is no obstacle here.
            with (own := Report()).catching():
                check_printing(renderer, pieces, own)
            report.extend(each for each in own if each.code != "does-not-fit")
        editions.append((renderer, pieces))
    return editions


def export_game(
    game: GameName,
    *,
    to: str | Path,
    out: str | Path = "output",
    lang: str | Sequence[str] | None = None,
    icc: str | Path | None = None,
    allow_placeholders: bool = False,
    dpi: int | None = None,
    bleed: str | float | None = None,
    marks: bool | None = None,
    base_url: str | None = None,
    variants: Sequence[str] = (),
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Result:
    """Write a game for a target: a bundled preset's name, or a preset file. Each language gets a folder."""
    options = load_options(reading, variants)
    with Run(out, UNFINISHED, progress) as run:
        target, preset = load_preset(to, run.report)
        preset = _adjusted(preset, dpi, bleed, marks)
        write = _writer(preset, icc, base_url)
        if preset.shop:
            run.policy = dict.fromkeys(_ART_FAULTS, "warning" if allow_placeholders else "error")
        for loaded, languages in run.editions(run.games(game, options), lang):
            with run.report.catching(Span(shown(loaded.source))):
                for renderer, pieces in _laid_out(run, loaded, languages, preset):
                    if run.ok:
                        folder = f"{loaded.name}/{target}-{renderer.lang}{suffix_for(options.variants)}"
                        write(package := Package(run, renderer, preset, folder), pieces)
                        package.finish()
                        if renderer.lang == languages[0]:
                            run.count(loaded, [line.piece for line in package.lines] or pieces)
        if any(each.code in _ART_FAULTS and each.severity == "error" for each in run.diagnostics()):
            run.summary.append("The art is not ready for a print shop. For a trial copy, add --allow-placeholders.")
    return run.result
