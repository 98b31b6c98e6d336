"""Finds placeholder and low-resolution art on the faces."""

from collections.abc import Iterable

from cardgen.diagnostics import Report, quoted, shown
from cardgen.frames import Face, Group, Piece, Slot, slots
from cardgen.project.model import Game

HOME_DPI, PRESS_DPI = 200, 300


def is_low_resolution(slot: Slot, least_dpi: float) -> bool:
    return slot.dpi is not None and slot.dpi < least_dpi * 0.99  # A pixel lost to rounding is no fault.


def _problem(slot: Slot, game: Game, least_dpi: float) -> tuple[str, str, str] | None:
    drop_in = f"save the picture as {slot.wanted} in {shown(game.art_folder)}"
    if slot.state == "missing":
        return "placeholder-art", f"the picture {slot.wanted} is missing", drop_in
    if slot.state != "final":
        return "placeholder-art", f"the art is a {slot.state}", f"{drop_in}; `cardgen proof` lists all that is wanted"
    if is_low_resolution(slot, least_dpi):
        width, height = slot.pixels_needed
        message = f"{slot.wanted} prints at {slot.dpi:.0f} dpi, below {least_dpi:g}"
        return "low-resolution", message, f"use a picture of {width} × {height} px or more"
    return None


def _slots(face: Face) -> list[Slot]:
    if any(type(item) is Group and item.role is None for item in face.items):
        return [slot for slot, _, _ in slots(face)]
    return [item.role for item in face.items if type(item) is Group and isinstance(item.role, Slot)]


def check_art(game: Game, pieces: Iterable[Piece], report: Report, least_dpi: float = HOME_DPI) -> None:
    """Cards that lack the same picture, or have stand-ins in the same set, are counted under one warning."""
    for piece in pieces:
        for slot in (slot for face in piece.sides for slot in _slots(face)):
            if (slot.state != "final" or is_low_resolution(slot, least_dpi)) and (
                problem := _problem(slot, game, least_dpi)
            ):
                code, message, hint = problem
                group = game.name, (piece.set, slot.state) if slot.state in ("stand-in", "sketch") else slot.wanted
                report.add(
                    "warning", code, f"{quoted(piece.name)}: {message}", hint, piece.span, card=piece.key, group=group
                )
