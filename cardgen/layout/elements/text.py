"""Text elements → frames, with a fault for anything that would be cut off."""

import math
from collections.abc import Mapping
from typing import Any

from cardgen.core.cell_text import STYLE_MARK, STYLE_MARKS
from cardgen.core.diagnostics import Fault
from cardgen.core.geometry import Box, bounding_box
from cardgen.core.names import fold
from cardgen.core.units import MM, mm, parse_distance, parse_flag, parse_length
from cardgen.frames import Item, Origin, Shape, Stroke, TextRun
from cardgen.layout.element_kind import Drawn, DrawRequest, ElementKind, inside_padding, require_room
from cardgen.layout.elements.shape import draw_background
from cardgen.layout.properties import (
    BACKGROUND,
    COLOR,
    COMMON,
    PADDING,
    Property,
    choice_key,
    in_range,
    parse_paint,
    parse_text,
    simple_key,
)
from cardgen.typeset.lines import Block, break_lines, fit, place, with_emergency_breaks
from cardgen.typeset.markup import StyledSpan, parse_markup, with_cell_styles
from cardgen.typeset.outlines import path_of
from cardgen.typeset.shaping import Shaper, Style, TextUnit


def _units(settings: Mapping[str, Any], shaper: Shaper, origin: Origin) -> list[TextUnit]:
    text, bold, italic = settings["text"].strip(), settings["bold"], settings["italic"]
    styled_spans = parse_markup(text, bold, italic) if settings["markup"] else [StyledSpan(text, bold, italic)]
    if STYLE_MARKS[0] in text:
        styled_spans = with_cell_styles(styled_spans)
    return shaper.units(styled_spans, Style(settings["font"], settings["color"], settings["letter_spacing"], origin))


def spoken_text(settings: Mapping[str, Any]) -> str:
    """What an element says, with each icon as its name. Empty if it is no text."""
    text = STYLE_MARK.sub("", settings.get("text", "")).strip()
    return (
        "".join(f"({span.icon})" if span.icon else span.text for span in parse_markup(text))
        if text and settings["markup"]
        else text
    )


def _natural_size(settings: Mapping[str, Any], width: float, shaper: Shaper, origin: Origin) -> tuple[float, float]:
    """The room that the text and its padding take at full size, when lines may be `width` long."""
    top, right, bottom, left = settings["padding"]
    room = width - left - right if settings["wrap"] else math.inf
    floor = min(settings["min_font_size"] or math.inf, settings["font_size"])
    units = with_emergency_breaks(_units(settings, shaper, origin), room / floor)
    block = break_lines(units, settings["font_size"], room, settings["line_height"])
    return block.width + left + right, block.height + top + bottom


def _overflow(block: Block, room: Box, settings: Mapping[str, Any], origin: Origin) -> Fault:
    too_wide = block.width > room.width + 0.01
    needs, has, way = (block.width, room.width, "wide") if too_wide else (block.height, room.height, "high")
    size = f"its smallest size, {block.size:g} pt" if settings["min_font_size"] else f"{block.size:g} pt"
    message = f"needs {math.ceil(needs / MM * 10) / 10:g} mm at {size}; its box is {mm(has)} mm {way}"
    remedy = "enlarge the box" if settings["min_font_size"] else "enlarge the box or set a min_font_size"
    return Fault("text-overflow", message, f"shorten the text, or {remedy} at {origin.span}")


def _draw(request: DrawRequest) -> Drawn:
    settings, box, surface, origin, shaper = request[:5]
    if settings["text"]:
        require_room(box)
    if not (units := _units(settings, shaper, origin)):
        return Drawn()
    room, size = inside_padding(box, settings["padding"]), settings["font_size"]
    floor = settings["min_font_size"] or size
    block = fit(units, room.width, room.height, size, floor, settings["line_height"], settings["wrap"])
    items = place(block, room, settings["align"], settings["valign"])
    faults = [fault for unit in units if unit.faults for fault in unit.faults]
    if not block.fits(room.width, room.height):
        faults.append(_overflow(block, room, settings, origin))
    elif surface.trim and not surface.trim.contains(room):
        corners = [corner for item in items if isinstance(item, TextRun) for corner in item.box.corners]
        if corners and not surface.trim.contains(bounding_box(corners), 0.2 * block.size):
            faults.append(Fault("text-overflow", "runs over the edge of the card", f"move the box at {origin.span}"))
    behind: list[Item] = []
    if settings["fill"] or settings["stroke"]:
        behind += draw_background(settings, box, surface, origin).items
    if settings["outline"]:
        # Drawn as paths, or the text would extract twice.
        stroke = Stroke(settings["outline"], 2 * settings["outline_width"], join=1)
        behind += (Shape(path_of(run), None, stroke, origin=origin) for run in items if isinstance(run, TextRun))
    return Drawn((*behind, *items), tuple(dict.fromkeys(faults)))


_type_size = in_range(1, 1000, lambda typed: parse_length(typed, "pt"))
_KEYS = {
    "text": simple_key(parse_text, "", "The text. It is literal unless `markup` is true."),
    **COMMON,
    **BACKGROUND,
    **PADDING,
    "markup": simple_key(parse_flag, False, "Read **bold**, *italic*, {icon} and {base|ruby}."),
    "font": simple_key(lambda typed: fold(parse_text(typed)), "sans", "`sans`, `condensed`, or one from game.yaml."),
    "font_size": simple_key(_type_size, 9, "In points."),
    "min_font_size": simple_key(_type_size, None, "Lets the text shrink this far to fit."),
    "bold": simple_key(parse_flag, False, "Sets all the text in bold."),
    "italic": simple_key(parse_flag, False, "Sets all the text in italics."),
    **COLOR,
    "align": choice_key("left center right", "Across the box."),
    "valign": choice_key("top middle bottom", "Down the box."),
    "wrap": simple_key(parse_flag, True, "When false, lines break only where the text does."),
    "line_height": simple_key(in_range(0.5, 10), 1.2, "From baseline to baseline, in type sizes."),
    "letter_spacing": simple_key(in_range(-0.2, 5), 0, "Extra room after each letter, in type sizes."),
    "outline": Property(parse_paint, None, "The colour of a line around the letters."),
    "outline_width": simple_key(parse_distance, 0.25 * MM, "How far the outline reaches."),
}
KINDS = [ElementKind("text", _KEYS, _draw, position=1, natural_size=_natural_size)]
