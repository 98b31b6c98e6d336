"""Finds placeholder and low-resolution art on the faces."""

from collections.abc import Callable, Iterable

from cardgen.core.diagnostics import Report, quoted
from cardgen.core.geometry import Box
from cardgen.core.paths import display_path
from cardgen.core.resources import is_bundled_file
from cardgen.core.units import MM, mm
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin, unsafe_text
from cardgen.frames import Face, Group, RenderedPiece, Slot, pictures, slots
from cardgen.layout.renderer import Renderer
from cardgen.project.model import Game

HOME_DPI, PRESS_DPI = 200, 300


def is_too_coarse(dpi: float | None, least: float) -> bool:
    return dpi is not None and dpi < least * 0.99  # A pixel lost to rounding is no fault.


def _how_to_add(game: Game) -> Callable[[str], str]:
    if is_bundled_file(game.source):
        return lambda name: f"copy the game with `cardgen new DIR --like {game.name}`, and add {name} to DIR/art"
    folder = display_path(game.art_folder)
    return lambda name: f"save the picture as {name} in {folder}"


def _bleed_setting(bleed: float) -> str:
    return f"`bleed: {bleed / MM:.4g}` on its image in the layout"


def _problem(slot: Slot, how_to_add: Callable[[str], str], least_dpi: float) -> tuple[str, str, str] | None:
    if slot.state != "final":
        drop_in = how_to_add(slot.wanted)
        if slot.state == "missing":
            return "placeholder-art", f"the picture {slot.wanted} is missing", drop_in
        return "placeholder-art", f"the art is a {slot.state}", f"{drop_in}; `cardgen proof` lists all that is wanted"
    if is_too_coarse(slot.dpi, least_dpi):
        width, height = slot.pixels_needed
        message = f"{slot.wanted} prints at {slot.dpi:.0f} dpi, below {least_dpi:g}"
        own = f"if it has its own bleed, write {_bleed_setting(slot.likely_bleed)}; else " if slot.likely_bleed else ""
        return "low-resolution", message, f"{own}use a picture of {width} × {height} px or more"
    return None


def _edge_problem(slot: Slot, face: Face) -> tuple[str, str, str] | None:
    if slot.likely_bleed:
        message = f"{slot.wanted} has the proportions of a picture with {slot.likely_bleed / MM:.4g} mm of bleed"
        hint = f"if it has, write {_bleed_setting(slot.likely_bleed)} to place it exactly; it is now taken to have 3 mm"
        return "own-bleed", message, hint
    if face.shape == "rect" and slot.edge_to_edge and (edge := pictures.scan_edge(slot.edge_to_edge)):
        faults = [name for name, size in zip(("a white edge", "round corners"), edge, strict=True) if size]
        message = f"{slot.wanted} has {' and '.join(faults)}, which will show where the cut slips"
        return "scan-edge", message, "write `mend: true` on its image in the layout, to paint over that"
    return None


def _slots(face: Face) -> list[Slot]:
    if any(type(item) is Group and item.role is None for item in face.items):
        return [slot for slot, _, _ in slots(face)]
    return [item.role for item in face.items if type(item) is Group and isinstance(item.role, Slot)]


def check_art(
    game: Game, pieces: Iterable[RenderedPiece], report: Report, least_dpi: float, lists_bundled_art: bool
) -> None:
    """Cards that lack the same picture, or have stand-ins in the same set, are counted under one warning."""
    how_to_add, only_noted = _how_to_add(game), is_bundled_file(game.source) and not lists_bundled_art
    for piece in pieces:
        for face, slot in ((side, slot) for side in piece.sides for slot in _slots(side)):
            if doubt := _edge_problem(slot, face):
                code, message, hint = doubt
                message, alike = f"{quoted(piece.name)}: {message}", (game.name, piece.set, slot.likely_bleed)
                report.add("warning", code, message, hint, piece.span, card=piece.key, group=alike)
            if slot.state == "stand-in" and only_noted:
                hint = "to add pictures of your own, copy a game with `cardgen new DIR --like GAME`"
                report.note("placeholder-art", "the bundled games print with stand-in art", hint)
            elif problem := _problem(slot, how_to_add, least_dpi):
                code, message, hint = problem
                group = game.name, (piece.set, slot.state) if slot.state in ("stand-in", "sketch") else slot.wanted
                report.add(
                    "warning", code, f"{quoted(piece.name)}: {message}", hint, piece.span, card=piece.key, group=group
                )


def faults_on(face: Face, renderer: Renderer) -> list[tuple[Box, str]]:
    """All that is wrong with a face for print, each with the place where it is."""
    margin = safe_margin(face, COMMON_MARGIN)
    coarse = [
        (slot.box.transformed(matrix), f"{slot.wanted} prints at {slot.dpi:.0f} dpi, below {PRESS_DPI}")
        for slot, _, matrix in slots(face)
        if is_too_coarse(slot.dpi, PRESS_DPI)
    ]
    near = [
        (box, f"{quoted(run.text, 20)} is {mm(clearance)} mm from the cut; {mm(margin)} mm is safe")
        for run, box, clearance in unsafe_text(face, face.trim, margin)
    ]
    return [*renderer.faults.get(face, ()), *coarse, *near]
