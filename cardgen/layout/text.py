"""Text elements → frames, with a fault for anything that would be cut off."""

import math
from collections.abc import Mapping
from typing import Any

from cardgen.diagnostics import Fault
from cardgen.frames import Item, Origin, Shape, Stroke, TextRun
from cardgen.geometry import Box, around
from cardgen.layout.shapes import draw_shape
from cardgen.layout.surface import Drawn, Surface
from cardgen.typeset.lines import Block, break_lines, fit, place
from cardgen.typeset.markup import Stretch, parse_markup
from cardgen.typeset.outlines import path_of
from cardgen.typeset.shaping import Shaper, Style, Unit
from cardgen.units import MM, mm


def inside_padding(box: Box, padding: tuple[float, ...]) -> Box:
    top, right, bottom, left = padding
    return box.padded(-left, -top, -right, -bottom) if top or right or bottom or left else box


def _units(settings: Mapping[str, Any], shaper: Shaper, origin: Origin) -> list[Unit]:
    text, bold, italic = settings["text"].strip(), settings["bold"], settings["italic"]
    stretches = parse_markup(text, bold, italic) if settings["markup"] else [Stretch(text, bold, italic)]
    return shaper.units(stretches, Style(settings["font"], settings["color"], settings["letter_spacing"], origin))


def natural_size(settings: Mapping[str, Any], width: float, shaper: Shaper, origin: Origin) -> tuple[float, float]:
    """The room that the text and its padding take at full size, when lines may be `width` long."""
    top, right, bottom, left = settings["padding"]
    room = width - left - right if settings["wrap"] else math.inf
    block = break_lines(_units(settings, shaper, origin), settings["font_size"], room, settings["line_height"])
    return block.width + left + right, block.height + top + bottom


def _overflow(block: Block, room: Box, settings: Mapping[str, Any], origin: Origin) -> Fault:
    too_wide = block.width > room.width + 0.01
    needs, has, way = (block.width, room.width, "wide") if too_wide else (block.height, room.height, "high")
    size = f"its smallest size, {block.size:g} pt" if settings["min_font_size"] else f"{block.size:g} pt"
    message = f"needs {math.ceil(needs / MM * 10) / 10:g} mm at {size}; its box is {mm(has)} mm {way}"
    remedy = "enlarge the box" if settings["min_font_size"] else "enlarge the box or set a min_font_size"
    return Fault("text-overflow", message, f"shorten the text, or {remedy} at {origin.span}")


def draw_text(settings: Mapping[str, Any], box: Box, surface: Surface, origin: Origin, shaper: Shaper) -> Drawn:
    if not (units := _units(settings, shaper, origin)):
        return Drawn()
    room, size = inside_padding(box, settings["padding"]), settings["font_size"]
    floor = settings["min_font_size"] or size
    block = fit(units, room.width, room.height, size, floor, settings["line_height"], settings["wrap"])
    items = place(block, room, settings["align"], settings["valign"])
    faults = [fault for unit in units if unit.faults for fault in unit.faults]
    if not block.fits(room.width, room.height):
        faults.append(_overflow(block, room, settings, origin))
    elif surface.trim and not surface.trim.holds(room):
        corners = [corner for item in items if isinstance(item, TextRun) for corner in item.box.corners]
        if corners and not surface.trim.holds(around(corners), 0.2 * block.size):
            faults.append(Fault("text-overflow", "runs over the edge of the card", f"move the box at {origin.span}"))
    behind: list[Item] = []
    if settings["fill"] or settings["stroke"]:
        behind += draw_shape(settings, box, surface, origin).items
    if settings["outline"]:
        # Drawn as paths, or the text would extract twice.
        stroke = Stroke(settings["outline"], 2 * settings["outline_width"], join=1)
        behind += (Shape(path_of(run), None, stroke, origin=origin) for run in items if isinstance(run, TextRun))
    return Drawn((*behind, *items), tuple(dict.fromkeys(faults)))
