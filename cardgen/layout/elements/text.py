"""Text elements → frames, with a fault for anything that would be cut off."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.core.cell_text import STYLE_MARK, STYLE_MARKS
from cardgen.core.colours import Colour, parse_colour
from cardgen.core.diagnostics import Doubt, Fault, InputError, suggest
from cardgen.core.geometry import (
    Box,
    bounding_box,
)
from cardgen.core.names import fold
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, mm, parse_distance, parse_flag, parse_length
from cardgen.frames import Origin
from cardgen.layout.element_kind import Drawn, DrawRequest, ElementKind, Settings, inside_padding, require_room
from cardgen.layout.elements.shape import draw_background
from cardgen.layout.lettering import base_colour, lettered, runs_of
from cardgen.layout.properties import (
    BACKGROUND,
    COLOR,
    COMMON,
    PADDING,
    FrozenMap,
    GradientFill,
    Palette,
    Property,
    choice_key,
    in_range,
    parse_fill,
    parse_paint,
    parse_text,
    simple_key,
)
from cardgen.layout.span_styles import restyled
from cardgen.layout.text_setting import flow_of, is_in_columns, set_text
from cardgen.typeset.fonts import load_font
from cardgen.typeset.lines import break_lines, with_emergency_breaks
from cardgen.typeset.markup import StyledSpan, parse_markup, with_cell_styles
from cardgen.typeset.shaping import Shaper
from cardgen.typeset.text_units import Style, TextUnit


def _spans(settings: Settings, shaper: Shaper, faults: list[Fault]) -> Sequence[StyledSpan]:
    text, bold, italic, size = settings["text"].strip(), settings["bold"], settings["italic"], settings["font_size"]
    if settings["bullets"]:
        text = re.sub(r"^[ \t]*[-*][ \t]+", "• ", text, flags=re.MULTILINE)
    spans = parse_markup(text, bold, italic) if settings["markup"] else [StyledSpan(text, bold, italic)]
    if STYLE_MARKS[0] in text:
        spans = with_cell_styles(spans)
    if (
        settings["underline"]
        or settings["strike"]
        or settings["small_caps"]
        or settings["features"]
        or settings["position"] != "normal"
    ):
        own = {key: settings[key] for key in ("underline", "strike", "small_caps", "features", "position")}
        spans = [restyled(span, own, size) for span in spans]
        faults += _lacking_features(settings, shaper)
    if shaper.keywords and settings["keywords"] and "styles" in settings:
        spans = list(settings["styles"].with_keywords(spans, shaper.keywords, size))
    if "</" in text and settings["markup"] and "styles" in settings:
        spans = settings["styles"].with_marks(spans, size, faults)
    return spans


def _lacking_features(settings: Settings, shaper: Shaper) -> Iterator[Fault]:
    font = load_font(shaper.family(settings["font"]).face(settings["bold"], settings["italic"]).file)
    for feature in (each for each in settings["features"] if each[0] != "-" and each[:4] not in font.features):
        if feature != "lnum":  # Most fonts have lining figures anyway.
            yield Doubt(
                "font-feature", f"asks for `{feature}`, which its font lacks", suggest(feature, sorted(font.features))
            )


def _units(settings: Settings, shaper: Shaper, origin: Origin, faults: list[Fault]) -> list[TextUnit]:
    if settings["hyphenate"]:
        from cardgen.typeset.hyphens import dictionary

        if not dictionary(shaper.lang) and re.search("[a-zа-я]{9}", settings["text"]):
            message = f"is not hyphenated, as there is no dictionary for {shaper.lang}"
            faults.append(Doubt("no-hyphenation", message, "type soft hyphens (U+00AD) where words may be divided"))
    direction = "auto" if settings["arc"] and settings["direction"] == "vertical" else settings["direction"]
    colour = base_colour(settings["color"])
    style = Style(settings["font"], colour, settings["letter_spacing"], origin, direction, settings["hyphenate"])
    return shaper.units(_spans(settings, shaper, faults), style)


def spoken_text(settings: Mapping[str, Any]) -> str:
    """What an element says, with each icon as its name. Empty if it is no text."""
    text = STYLE_MARK.sub("", settings.get("text", "")).strip()
    text = re.sub(r"</?[\w-]+>", "", text) if "</" in text and settings["markup"] else text
    return (
        "".join(f"({span.icon})" if span.icon else span.text for span in parse_markup(text))
        if text and settings["markup"]
        else text
    )


def _natural_size(settings: Settings, width: float, shaper: Shaper, origin: Origin) -> tuple[float, float]:
    """The room that the text and its padding take at full size, when lines may be `width` long."""
    top, right, bottom, left = settings["padding"]
    is_vertical = is_in_columns(settings)
    room = width - left - right if settings["wrap"] and not is_vertical else math.inf
    floor = min(settings["min_font_size"] or math.inf, settings["font_size"])
    units = with_emergency_breaks(_units(settings, shaper, origin, []), room / floor)
    block = break_lines(units, settings["font_size"], room, settings["line_height"], flow_of(settings, Box(0, 0, 0, 0)))
    across, down = (block.height, block.width) if is_vertical else (block.width, block.height)
    return across + left + right, down + top + bottom


def _overflow(needed: tuple[float, float], size: float, room: Box, settings: Settings, origin: Origin) -> Fault:
    too_wide = needed[0] > room.width + 0.01
    needs, has, way = (needed[0], room.width, "wide") if too_wide else (needed[1], room.height, "high")
    at = f"its smallest size, {size:g} pt" if settings["min_font_size"] else f"{size:g} pt"
    message = f"needs {math.ceil(needs / MM * 10) / 10:g} mm at {at}; its box is {mm(has)} mm {way}"
    if settings["min_font_size"]:
        return Fault("text-overflow", message, Hint("shorten the text, or enlarge the box", at=origin.span))
    shrink = Remedy("element", "min_font_size", f"{max(round(size * 0.55), min(size, 4)):g}")
    return Fault(
        "text-overflow", message, Hint("shorten the text, enlarge the box, or let it shrink", shrink, at=origin.span)
    )


def _is_invisible(settings: Settings) -> bool:
    ink = settings["color"]
    has_ink = any(colour.alpha for _, colour in ink.stops) if type(ink) is GradientFill else ink.alpha
    return not (has_ink or settings["outline"])


def _draw(request: DrawRequest) -> Drawn:
    settings, box, surface, origin, shaper = request[:5]
    if settings["text"]:
        require_room(box)
    faults: list[Fault] = []
    if not (units := _units(settings, shaper, origin, faults)):
        return Drawn()
    room = inside_padding(box, settings["padding"])
    items, size, needs, found = set_text(units, room, settings)
    faults += found
    if _is_invisible(settings):
        faults.append(Doubt("invisible-text", "has a wholly transparent colour", "give it a colour or an outline"))
    faults += [fault for unit in units if unit.faults for fault in unit.faults]
    if needs[0] > room.width + 0.01 or needs[1] > room.height + 0.01:
        faults.append(_overflow(needs, size, room, settings, origin))
    elif surface.trim and not surface.trim.contains(room):
        corners = [corner for run, matrix in runs_of(items) for corner in run.box.transformed(matrix).corners]
        if corners and not surface.trim.contains(bounding_box(corners), 0.2 * size):
            faults.append(
                Fault("text-overflow", "runs over the edge of the card", Hint("move the box", at=origin.span))
            )
    behind = draw_background(settings, box, surface, origin).items if settings["fill"] or settings["stroke"] else ()
    return Drawn((*behind, *lettered(items, settings, origin)), tuple(dict.fromkeys(faults)) if faults else (), size)


def _names(typed: Any) -> tuple[str, ...]:
    return tuple(
        filter(None, map(parse_text, typed if type(typed) is tuple else re.split(r"[\s,]+", parse_text(typed))))
    )


def _features(typed: Any) -> tuple[str, ...]:
    for name in (name for name in _names(typed) if not re.fullmatch(r"-[a-z0-9]{4}|[a-z0-9]{4}(=\d{1,3})?", name)):
        raise InputError("bad-value", f"`{name}` is no OpenType feature", "write tags such as [onum, -kern, salt=2]")
    return _names(typed)


def _ink(typed: Any, palette: Palette) -> Colour | GradientFill | None:
    return parse_fill(typed, palette) if isinstance(typed, FrozenMap) else parse_colour(typed, palette)


_type_size = in_range(1, 1000, lambda typed: parse_length(typed, "pt"))
_KEYS = {
    "text": simple_key(
        parse_text,
        "",
        "The words to print. Marks such as **bold** and {coin} print as typed, unless they are set to be read.",
    ),
    **COMMON,
    **BACKGROUND,
    **PADDING,
    "markup": simple_key(parse_flag, False, "Read **bold**, *italic*, {icon} and {base|ruby}."),
    "font": simple_key(lambda typed: fold(parse_text(typed)), "sans", "`sans`, `condensed`, or one from game.yaml."),
    "font_size": simple_key(_type_size, 9, "In points."),
    "min_font_size": simple_key(_type_size, None, "Lets the text shrink this far to fit."),
    "bold": simple_key(parse_flag, False, "Sets all the text in bold."),
    "italic": simple_key(parse_flag, False, "Sets all the text in italics."),
    "color": COLOR["color"]._replace(parse=_ink),
    "align": choice_key(
        "start left center right end justify", "Across the box. `start` is the side where its script begins."
    ),
    "valign": choice_key("top middle bottom", "Down the box."),
    "wrap": simple_key(parse_flag, True, "When false, lines break only where the text does."),
    "line_height": simple_key(in_range(0.5, 10), 1.2, "From baseline to baseline, in type sizes."),
    "letter_spacing": simple_key(in_range(-0.2, 5), 0, "Extra room after each letter, in type sizes."),
    "outline": Property(parse_paint, None, "The colour of a line around the letters."),
    "outline_width": simple_key(parse_distance, 0.25 * MM, "How far the outline reaches."),
    "direction": choice_key("auto ltr rtl vertical", "By default it follows the text."),
    "hyphenate": simple_key(parse_flag, False, "Divides words by the language's rules."),
    "underline": simple_key(parse_flag, False, "A line under the text."),
    "strike": simple_key(parse_flag, False, "A line through the text."),
    "small_caps": simple_key(parse_flag, False, "Small capitals for the lower-case letters."),
    "position": choice_key("normal raised lowered", "Smaller, and above or below the line. Meant for a named style."),
    "features": simple_key(_features, (), "OpenType features, such as [onum, -kern]."),
    "paragraph_space": simple_key(parse_distance, 0, "Extra room after each line break in the text."),
    "bullets": simple_key(parse_flag, False, "Lines that begin with a dash or a number hang from it."),
    "avoid_orphans": simple_key(parse_flag, False, "A paragraph's last line is never a single character."),
    "room_for_ruby": simple_key(parse_flag, False, "Lines without ruby keep room for it, so that baselines agree."),
    "arc": simple_key(parse_length, 0, "The radius of a curve to set it along. Below zero it curves like a smile."),
    "around": simple_key(_names, (), "The ids of elements beside it, which its lines keep clear of."),
    "around_gap": simple_key(parse_distance, MM, "How far the lines keep from those."),
    "shared_size": simple_key(parse_flag, False, "Every card of the set gets the size that its longest text needs."),
    "keywords": simple_key(parse_flag, True, "Styles the game's keywords."),
}
KINDS = [ElementKind("text", _KEYS, _draw, position=1, natural_size=_natural_size)]
