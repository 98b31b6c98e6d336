"""`proof`: a game → an art proof, and a pack for the illustrator."""

import io
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Unpack

from cardgen.checks.art import PRESS_DPI
from cardgen.core.geometry import Box
from cardgen.core.progress import Progress, with_progress
from cardgen.core.resources import press_profile
from cardgen.export.pdf.writer import write_pdf
from cardgen.export.press.fine_work import FineWork
from cardgen.export.press.mixing import draw_in_inks
from cardgen.export.press.prepress import for_press
from cardgen.export.press.separation import DEFAULT_INK_LIMIT, Press
from cardgen.export.raster.png import png_bytes
from cardgen.formats.csv_writer import csv_bytes
from cardgen.frames import Face, Image, RenderedPiece, pictures
from cardgen.pipeline.arguments import ReadOptions, load_options, suffix_for
from cardgen.pipeline.policy import PROOF
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.reports.designs import designs_of
from cardgen.reports.illustrator import HEADINGS, IllustratorPack
from cardgen.reports.proof import Proof, SoftProof

_SOFT_PROOF_PIXELS = 1100


def _soft_proof(press: Press, face: Face, area: Box) -> Image:
    dpi = max(round(_SOFT_PROOF_PIXELS * 72 / max(area[2:])), 1)
    inks = draw_in_inks(for_press(face, area, FineWork(press))[0], area, dpi, press)
    press.on_screen(inks).save(jpeg := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return Image(pictures.describe(Path("soft proof.jpg"), jpeg.getvalue(), keep_data=True), area)


def _write_pack(run: Run, folder: str, pieces: Sequence[RenderedPiece]) -> None:
    pack = IllustratorPack(pieces)
    rows = (wanted.row() for wanted in pack.pictures.values())
    run.write(f"{folder}/pictures.csv", "manifest", None, csv_bytes(HEADINGS, rows))
    for name, draw in pack.templates.items():
        run.write(f"{folder}/{name}", "image", None, png_bytes(draw(), PRESS_DPI))
    run.replace_folder(folder)


def _proof_game(run: Run, source: GameSource, languages: list[str], soft_proof: SoftProof | None, suffix: str) -> None:
    game, earlier = source.game, len(list(run.report))
    for lang in languages:
        edition = prepare(source, lang, PROOF)
        renderer, pieces = edition.renderer, edition.pieces
        if not run.ok:
            continue
        proof = Proof(renderer, designs_of(pieces))
        proof.summary(pieces, [each for each in list(run.report)[earlier:] if each.lang in (None, lang)])
        proof.contact_sheets()
        batches = proof.batches()
        counted = with_progress(batches, run.progress, f"Proofing {game.name} ({lang})", len(batches))
        pages = chain(proof.document.pages(), (page for batch in counted for page in proof.pages_of(batch, soft_proof)))
        with run.open(f"{game.name}/{game.name}-proof-{lang}{suffix}.pdf", "proof", lang) as file:
            write_pdf(file, pages, proof.document.title, lang, cores=run.cores)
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
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Write an art proof and the illustrator's pack. Text faults are marked in it, and do not stop it."""
    options = load_options(read_options, variants)
    with Run(out, progress) as run:
        soft_proof = (
            partial(_soft_proof, Press(Path(icc or press_profile()), DEFAULT_INK_LIMIT)) if cmyk or icc else None
        )
        for source, languages in run.games_in(game, options, lang):
            with run.report.catching(source.span):
                _proof_game(run, source, languages, soft_proof, suffix_for(options.variants))
    return run.result
