"""`proof`: a game → an art proof, and a pack for the illustrator."""

import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Unpack

from cardgen import pictures
from cardgen.api.results import Result
from cardgen.api.run import DRAFT, GameName, Progress, Reading, Run, load_options, suffix_for
from cardgen.checks.art import PRESS_DPI, check_art
from cardgen.checks.counts import check_counts
from cardgen.checks.translations import check_translation
from cardgen.diagnostics import Span, shown
from cardgen.export.flatten import separated
from cardgen.export.pdf import pdf_bytes
from cardgen.export.png import png_bytes
from cardgen.export.prepress import for_press
from cardgen.export.separation import Press
from cardgen.frames import Face, Image, Page, Piece, shifted
from cardgen.geometry import Box
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.project.model import Game
from cardgen.project.presets import Preset
from cardgen.reports.illustrator import HEADINGS, Pack
from cardgen.reports.proof import Proof, SoftProof, designs_of
from cardgen.resources import press_profile
from cardgen.spreadsheets import csv_bytes

_SOFT_PROOF_PIXELS = 1100


def _soft_proof(press: Press, face: Face, area: Box) -> Image:
    page = Page(*area[2:], (shifted(for_press(face, area, press).items, -area.x, -area.y),))
    inks = separated(page, press, max(round(_SOFT_PROOF_PIXELS * 72 / max(area[2:])), 1))
    press.on_screen(inks).save(jpeg := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return Image(pictures.describe(Path("soft proof.jpg"), jpeg.getvalue(), keep_data=True), area)


def _write_pack(run: Run, folder: str, pieces: Sequence[Piece]) -> None:
    pack = Pack(pieces)
    rows = (wanted.row() for wanted in pack.pictures.values())
    run.write(f"{folder}/pictures.csv", "manifest", None, csv_bytes(HEADINGS, rows))
    for name, draw in pack.templates.items():
        run.write(f"{folder}/{name}", "image", None, png_bytes(draw(), PRESS_DPI))
    run.replace_folder(folder)


def _proof_game(run: Run, game: Game, languages: list[str], soft_proof: SoftProof | None, suffix: str) -> None:
    earlier = run.diagnostics()
    check_counts(game, run.report)
    layouts = Layouts(game, run.report)
    for lang in languages:
        check_translation(game, lang, run.report)
        renderer = Renderer(layouts, lang, run.report)
        pieces = run.laid_out(renderer)
        check_art(game, pieces, run.report, PRESS_DPI)
        if not run.ok:
            continue
        proof = Proof(renderer, designs_of(pieces))
        proof.summary(pieces, [each for each in run.diagnostics()[len(earlier) :] if each.lang in (None, lang)])
        proof.contact_sheets()
        for design in run.tracked(proof.designs, f"Proofing {game.name} ({lang})", len(proof.designs)):
            proof.design_page(design, soft_proof)
        data = pdf_bytes(proof.paper.pages(), proof.paper.title, lang)
        run.write(f"{game.name}/{game.name}-proof-{lang}{suffix}.pdf", "proof", lang, data)
        if lang == languages[0]:
            run.count(game, pieces)
            _write_pack(run, f"{game.name}/illustrator{suffix}", pieces)


def proof(
    game: GameName = None,
    *,
    out: str | Path = "output",
    lang: str | Sequence[str] | None = None,
    cmyk: bool = False,
    icc: str | Path | None = None,
    variants: Sequence[str] = (),
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Result:
    """Write an art proof and the illustrator's pack. Text faults are marked in it, and do not stop it."""
    options = load_options(reading, variants)
    with Run(out, DRAFT, progress) as run:
        soft_proof = (
            partial(_soft_proof, Press(Path(icc or press_profile()), Preset.ink_limit)) if cmyk or icc else None
        )
        for loaded, languages in run.editions(run.games(game, options), lang):
            with run.report.catching(Span(shown(loaded.source))):
                _proof_game(run, loaded, languages, soft_proof, suffix_for(options.variants))
    return run.result
