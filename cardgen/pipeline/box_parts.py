"""A box and its paper → the net whole or in parts, or a fault that says what would fit."""

import math
from collections.abc import Iterable
from dataclasses import replace

from cardgen.core import units
from cardgen.core.diagnostics import InputError
from cardgen.core.remedies import Hint, Remedy
from cardgen.frames import RenderedPiece
from cardgen.layout.box_net import HALVES
from cardgen.layout.boxes import most_pieces
from cardgen.layout.renderer import Renderer
from cardgen.sheets.grid import SheetSettings, best_grid


def _all_fit(sizes: Iterable[units.Size], settings: SheetSettings) -> bool:
    try:
        return all(best_grid(size, settings) for size in sizes)
    except InputError:
        return False


def _is_two_piece(box: RenderedPiece) -> bool:
    return len(box.parts) > len(HALVES)


def _hint(box: RenderedPiece, renderer: Renderer, settings: SheetSettings, is_paper_an_option: bool) -> Hint:
    """Each way out is tried before it is offered."""
    sizes = [(part.width, part.height) for part in box.parts]
    ways, remedies = [], []
    if _is_two_piece(box):
        ways.append("share its pieces among several boxes, or fold its boards smaller")
    elif most := most_pieces(renderer, box.id, lambda parts: _all_fit(parts, settings)):
        ways.append(f"share the cards among boxes of at most {most}")
    sides = [sorted(int((side + 2 * settings.unprintable) / units.MM) + 1 for side in size) for size in sizes]
    short, long = (max(pair) for pair in zip(*sides, strict=True))
    for paper in (*units.PAPERS, f"{short}x{long}", f"{long}x{long}"):
        if _all_fit(sizes, replace(settings, paper=units.parse_paper(paper))):
            ways.append("use larger paper")
            # The option wins over the box's own setting, which is then of no use.
            remedies += [] if is_paper_an_option else [Remedy("box", "print", f"{{paper: {paper}}}")]
            remedies.append(Remedy("option", "paper", paper))
            break
    else:
        if settings.cutter != "none" and _all_fit(sizes, replace(settings, cutter="none")):
            ways.append("cut it by hand")
            remedies.append(Remedy("option", "cutter", "none"))
    return Hint(", or ".join(ways) or "these pieces need a box that is made another way", *remedies)


def box_parts(
    box: RenderedPiece, renderer: Renderer, settings: SheetSettings, is_paper_an_option: bool
) -> list[RenderedPiece]:
    for faces in ((box.face,), box.parts):
        if _all_fit(((face.width, face.height) for face in faces), settings):
            return [replace(box, face=face) for face in faces]
    size = units.millimetres(max(((part.width, part.height) for part in box.parts), key=math.prod))
    which = "the largest of its parts" if _is_two_piece(box) else "the larger of its two parts"
    message = f"the box `{box.id}` needs {size} for {which}"
    raise InputError("does-not-fit", message, _hint(box, renderer, settings, is_paper_an_option), box.span)
