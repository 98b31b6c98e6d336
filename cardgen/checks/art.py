"""Finds placeholder and low-resolution art on the faces."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from cardgen.core.diagnostics import Report, quoted
from cardgen.core.geometry import Box
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy, continued, for_shell
from cardgen.core.resources import is_bundled_file
from cardgen.core.units import MM, mm
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin, unsafe_text
from cardgen.frames import Face, Group, RenderedPiece, Slot, pictures, slots
from cardgen.layout.renderer import Renderer
from cardgen.project.model import Game
from cardgen.project.stray_pictures import StrayPictures

HOME_DPI, PRESS_DPI = 200, 300


def is_too_coarse(dpi: float | None, least: float) -> bool:
    return dpi is not None and dpi < least * 0.99  # A pixel lost to rounding is no fault.


def _how_to_use(path: Path, strays: StrayPictures, game: Game) -> str:
    lies_in, art = strays.folder_of(path), display_path(game.art_folder)
    found = f"the picture lies in the folder `{lies_in}`, where pictures are not looked for"
    advice = f"{found}: name it as {lies_in}/{path.name}, or move it to the folder `{art}`"
    if game.is_bare_table:
        return Hint(
            f"{advice}; a game that is made from this table finds it", Remedy("command", "new", "DIR --from TABLE")
        )
    if strays.has_art:
        return advice
    return Hint(f"{advice}, or use that folder for all pictures", Remedy("game", "art", lies_in))


def _how_to_add(game: Game) -> Callable[[str], str]:
    if is_bundled_file(game.source):
        copy = Remedy("command", "new", f"DIR --like {game.name}")
        return lambda name: Hint(f"make a copy of the game, and add {name} to its art folder", copy)
    folder = display_path(game.art_folder)
    strays = cache(partial(StrayPictures, game))

    def how_to_add(name: str) -> str:
        if path := strays().find(name):
            return _how_to_use(path, strays(), game)
        return f"save the picture as {name} in {folder}"

    return how_to_add


def _art_arguments(game: Game) -> str:
    place = display_path(game.source if game.is_bare_table else game.folder)
    return "--art" if place == "." else f"--art {for_shell(place)}"


def _own_bleed(bleed: float) -> Remedy:
    return Remedy("element", "bleed", f"{bleed / MM:.4g}")


def _problem(slot: Slot, how_to_add: Callable[[str], str], least_dpi: float) -> tuple[str, str, str] | None:
    if slot.state != "final":
        drop_in = how_to_add(slot.wanted)
        if slot.state == "missing":
            return "placeholder-art", f"the picture {slot.wanted} is missing", drop_in
        proof = Hint("; a proof lists all that is wanted", Remedy("command", "proof"))
        return "placeholder-art", f"the art is a {slot.state}", continued(drop_in, proof)
    if is_too_coarse(slot.dpi, least_dpi):
        width, height = slot.pixels_needed
        message = f"{slot.wanted} prints at {slot.dpi:.0f} dpi, below {least_dpi:g}"
        hint = f"use a picture of {width} × {height} px or more"
        if slot.likely_bleed:
            hint = Hint(f"{hint}; or, if it has a bleed of its own, say so", _own_bleed(slot.likely_bleed))
        return "low-resolution", message, hint
    return None


def _edge_problem(slot: Slot, face: Face) -> tuple[str, str, str] | None:
    if slot.likely_bleed:
        message = f"{slot.wanted} has the proportions of a picture with {slot.likely_bleed / MM:.4g} mm of bleed"
        advice = "it is now taken to have 3 mm; to place it exactly, state its bleed"
        return "own-bleed", message, Hint(advice, _own_bleed(slot.likely_bleed))
    if face.shape == "rect" and slot.edge_to_edge and (edge := pictures.scan_edge(slot.edge_to_edge)):
        faults = [name for name, size in zip(("a white edge", "round corners"), edge, strict=True) if size]
        message = f"{slot.wanted} has {' and '.join(faults)}, which will show where the cut slips"
        return "scan-edge", message, Hint("cardgen can paint over that", Remedy("element", "mend", "true"))
    return None


def _slots(face: Face) -> list[Slot]:
    roles = [item.role for item in face.items if type(item) is Group]
    if None in roles:
        return [slot for slot, _, _ in slots(face)]
    return [role for role in roles if type(role) is Slot]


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
            if slot.address and slot.state == "missing" and slot.dpi is None:
                message = f"{quoted(piece.name)}: its picture is a web address, and has not been fetched"
                hint = Hint(
                    "fetch the pictures into the art folder", Remedy("command", "download", _art_arguments(game))
                )
                report.add("warning", "placeholder-art", message, hint, piece.span, card=piece.key, group=game.name)
            elif slot.state == "stand-in" and only_noted:
                hint = Hint("to add pictures of your own, copy a game", Remedy("command", "new", "DIR --like GAME"))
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
