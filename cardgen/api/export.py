"""`export`: a game → files for a print shop, plain images, Tabletop Simulator, or a download page."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, Unpack

from cardgen.core import units
from cardgen.core.diagnostics import UsageError
from cardgen.core.progress import Progress
from cardgen.core.remedies import Hint, Remedy
from cardgen.export.targets import targets
from cardgen.export.targets.package import Output, Package, TargetOptions, Writer
from cardgen.export.targets.presets import LEAST_DPI, MOST_DPI, PICTURES, Preset, load_preset
from cardgen.export.targets.tts import HOW_TO_LOAD, HOW_TO_LOAD_A_TABLE, is_set_up
from cardgen.layout.edition import Edition
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options, suffix_for, usage_errors
from cardgen.pipeline.policy import ART_FAULTS, export_policy
from cardgen.pipeline.prepare import prepare
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.library.credits import credits_text
from cardgen.project.lookup import Selection
from cardgen.reports.order import manifest, order_sheet

_WORTH_A_PROCESS = 40  # Cards.
_ALWAYS_DRAWN = ("png", "tts")  # A press file may need no drawing, so its workers start on demand.


def _adjusted(
    preset: Preset, dpi: int | None, bleed: str | float | None, marks: bool | None, pictures: str | None
) -> Preset:
    takes = targets()[preset.output].takes
    has_own_pixels = any(product.pixels for product in preset.products.values())
    if dpi is not None:
        if preset.output == "pnp":
            raise UsageError("a print-and-play bundle has PDF files, so no dpi applies")
        if not LEAST_DPI <= dpi <= MOST_DPI or (has_own_pixels and dpi != preset.dpi):
            raise UsageError(f"dpi is from {LEAST_DPI} to {MOST_DPI}, and only for a target without fixed pixels")
        preset = replace(preset, dpi=dpi)
    if bleed is not None:
        if has_own_pixels or "bleed" not in takes:
            raise UsageError(f"{preset.title} fixes the bleed; for another, use the target png")
        with usage_errors("bleed"):
            preset = replace(preset, bleed=units.parse_bleed(bleed))
    if pictures is not None:
        with usage_errors("pictures"):
            preset = replace(preset, pictures=units.parse_choice(pictures, PICTURES))
        if preset.pictures != "lossless" and "pictures" not in takes:
            raise UsageError("only a PDF/X file can store its pictures as JPEG")
    if marks and "marks" not in takes:
        raise UsageError("only a PDF target has crop marks")
    return preset if marks is None else replace(preset, marks=marks)


def _writer(preset: Preset, icc: str | Path | None, base_url: str | None) -> Writer | None:
    target = targets()[preset.output]
    if base_url and ("base_url" not in target.takes or not re.match(r"https?://\S+$", base_url)):
        raise UsageError("a base URL is for the target tts, and starts with https:// or http://")
    if icc and "icc" not in target.takes:
        raise UsageError(f"{preset.title} takes sRGB images, so no ICC profile applies")
    return target.writer(preset, TargetOptions(icc, base_url)) if target.writer else None


def _write_package(run: Run, edition: Edition, preset: Preset, writer: Writer, folder: str, is_part: bool) -> Package:
    def opened(name: str, kind: str) -> AbstractContextManager[BinaryIO]:
        return run.open(f"{folder}/{name}", kind, edition.lang)

    output = Output(run.out / folder, opened, run.staging.temporary_folder(), run.cores, run.progress)
    package, results = Package(edition, preset, output, is_part), {}
    for written in writer(package):
        from cardgen.checks.preflight import preflight

        results[written.name] = preflight(written, package)
    if package.rows:
        package.write("manifest.csv", "manifest", manifest([*package.rows, *package.book_rows]))
    if preset.shop:
        warnings = [each for each in run.report if each.severity == "warning" and each.code != "left-out"]
        package.write("report.txt", "report", order_sheet(package, results, warnings).encode("utf-8-sig"))
    elif edition.credits:
        package.write("credits.txt", "credits", credits_text(edition.credits).encode())
    run.replace_folder(folder)
    return package


def _what_next(run: Run, preset: Preset, package: Package | None) -> Iterator[str]:
    codes = {each.code for each in run.report if each.severity == "error"}
    if codes & {*ART_FAULTS}:
        yield Hint(
            "The art is not ready for a print shop. You can still order a trial copy",
            Remedy("option", "allow_placeholders"),
        )
    if codes & {"incomplete-set", "illegal-deck"}:
        yield Hint(
            "The box does not match its own counts. Mend them, or order only the finished sets", Remedy("option", "set")
        )
    if codes & {"missing-translation", "stale-translation", "translation-differs"}:
        yield Hint("A translation is not finished. Finish it, or order only another language", Remedy("option", "lang"))
    if not codes and preset.shop:
        if package and package.left_out:
            yield f"Not in this order: {'; '.join(what for what, _ in package.left_out)}."
        yield "Read report.txt before you order: it says what to upload, and which product to choose."
    if not codes and preset.output == "tts":
        yield from HOW_TO_LOAD_A_TABLE if package and is_set_up(package) else HOW_TO_LOAD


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
    pictures: str | None = None,
    base_url: str | None = None,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    jobs: int | None = None,
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Write a game for a target: a bundled preset's name, or a preset file. Each language gets a folder."""
    options, package = load_options(read_options, variants), None
    with Run(out, progress, jobs) as run:
        target, preset = load_preset(to, run.report)
        preset = _adjusted(preset, dpi, bleed, marks, pictures)
        writer, policy = _writer(preset, icc, base_url), export_policy(preset, allow_placeholders)
        policy = replace(policy, selection=Selection(tuple(chosen := as_list(sets))))
        if chosen:
            policy = replace(policy, checks=policy.checks - {"rulebook"})
        for source, languages in run.games_in(game, options, lang):
            with run.report.catching(source.span):
                suffix = suffix_for([*options.variants, *chosen])
                if writer is None:
                    from cardgen.pipeline.bundle import write_bundle

                    write_bundle(run, source, languages, policy.selection, suffix)
                    continue
                if preset.output in _ALWAYS_DRAWN and sum(1 for _ in source.game.cards()) > _WORTH_A_PROCESS:
                    run.cores.warm_up("cardgen.export.raster.pdfium")
                # Every language is checked before any file is made, so that a refusal comes quickly and whole.
                for edition in [prepare(source, tag, policy) for tag in languages]:
                    if run.ok:
                        folder = f"{source.game.name}/{target}-{edition.lang}{suffix}"
                        package = _write_package(run, edition, preset, writer, folder, bool(chosen))
                        if edition.lang == languages[0]:
                            run.count(source.game, [row.piece for row in package.rows] or edition.pieces)
        run.summary += _what_next(run, preset, package)
    return run.result
