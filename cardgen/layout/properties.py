"""The values that an element's keys take, and the keys that several kinds of element share."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.core import units
from cardgen.core.colours import BLACK, Colour, parse_colour
from cardgen.core.diagnostics import InputError, quoted, suggest
from cardgen.core.geometry import Box
from cardgen.core.names import fold

Palette = Mapping[str, Colour]


class FrozenMap(tuple[tuple[str, Any], ...]):
    """A mapping in a form that can be a cache key."""

    def items(self) -> tuple[tuple[str, Any], ...]:
        return self


class RelativeLength(NamedTuple):
    """A share of the parent's side plus a length, as in `50% - 2`."""

    share: float
    points: float

    def of(self, side: float) -> float:
        return self.share * side + self.points


class RelativeBox(NamedTuple):
    x: RelativeLength
    y: RelativeLength
    width: RelativeLength
    height: RelativeLength

    def within(self, parent: Box) -> Box:
        x, y, across, down = parent
        (a, left), (b, top), (c, width), (d, height) = self
        return Box(x + (a * across + left), y + (b * down + top), c * across + width, d * down + height)


class GradientFill(NamedTuple):
    stops: tuple[tuple[float, Colour], ...]
    angle: float
    radial: bool


def parse_list(typed: Any, count: int | None, example: str) -> tuple[Any, ...]:
    if type(typed) is not tuple or (count and len(typed) != count):
        raise InputError("bad-value", f"it needs a list of {count or 'several'}", f"write it like {example}")
    return typed


def parse_text(typed: Any) -> str:
    if not isinstance(typed, str):
        raise InputError("bad-value", "it needs a single value, not a list or mapping", "put the value in quotes")
    return typed


def parse_relative_length(typed: Any) -> RelativeLength:
    if match := re.fullmatch(r"\s*([-\d.]+)\s*%\s*(?:([-+])\s*(.+))?", parse_text(typed)):
        return RelativeLength(
            units.parse_number(match[1]) / 100, units.parse_length(match[2] + match[3]) if match[2] else 0
        )
    return RelativeLength(0, units.parse_length(typed))


def _area(typed: Any) -> RelativeBox:
    return RelativeBox(*map(parse_relative_length, parse_list(typed, 4, "[x, y, width, height]")))


def _side(typed: Any) -> RelativeLength | str:
    return "auto" if parse_text(typed).strip().lower() == "auto" else parse_relative_length(typed)


def _least(typed: Any) -> RelativeLength:
    return parse_relative_length(typed) if "%" in parse_text(typed) else RelativeLength(0, units.parse_distance(typed))


def _four(typed: Any) -> tuple[float, ...]:
    values = [units.parse_distance(value) for value in (typed if type(typed) is tuple else [typed])]
    if len(values) not in (1, 2, 4):
        raise InputError("bad-value", "it needs one, two or four lengths", "write it like 2 or [2, 2, 0, 0]")
    return tuple(values * (4 // len(values)))


def in_range(low: float, high: float, parse: Callable[[Any], float] = units.parse_number) -> Callable[[Any], float]:
    def parse_in_range(typed: Any) -> float:
        if not low <= (value := parse(typed)) <= high:
            raise InputError("bad-value", f"{quoted(typed)} is out of range", f"write a value from {low:g} to {high:g}")
        return value

    return parse_in_range


def parse_share(typed: Any) -> float:
    text = parse_text(typed).strip()
    return units.parse_number(text[:-1]) / 100 if text.endswith("%") else units.parse_number(text)


parse_fraction = in_range(0, 1, parse_share)


def parse_paint(typed: Any, palette: Palette) -> Colour | None:
    return None if parse_text(typed).strip().lower() in ("none", "transparent") else parse_colour(typed, palette)


def parse_fill(typed: Any, palette: Palette) -> Colour | GradientFill | None:
    if not isinstance(typed, FrozenMap):
        return parse_paint(typed, palette)
    settings, known = {fold(key): value for key, value in typed}, ("gradient", "angle", "radial", "stops")
    if unknown := [key for key in settings if key not in known]:
        raise InputError("unknown-key", f"a gradient has no setting `{unknown[0]}`", suggest(unknown[0], known))
    colours = [
        parse_colour(each, palette) for each in parse_list(settings.get("gradient"), None, "{gradient: [red, gold]}")
    ]
    if len(colours) < 2:
        raise InputError("bad-value", "a gradient needs at least two colours", "write {gradient: [red, gold]}")
    stops = [index / (len(colours) - 1) for index in range(len(colours))]
    if "stops" in settings:
        stops = sorted(map(parse_fraction, parse_list(settings["stops"], len(colours), "[0, 30%, 100%]")))
    angle, radial = units.parse_number(settings.get("angle", 90)), units.parse_flag(settings.get("radial", False))
    return GradientFill(tuple(zip(stops, colours, strict=True)), angle, radial)


class Shadow(NamedTuple):
    colour: Colour = Colour(0, 0, 0, 0.55)
    offset: tuple[float, float] = (0.4 * units.MM, 0.5 * units.MM)
    blur: float = 0.6 * units.MM


def _shadow(typed: Any, palette: Palette) -> Shadow | None:
    if not isinstance(typed, FrozenMap):
        with suppress(InputError):
            return Shadow() if units.parse_flag(typed or False) else None
        return Shadow(colour) if (colour := parse_paint(typed, palette)) else None
    settings, known = {fold(key).replace("colour", "color"): value for key, value in typed}, ("color", "offset", "blur")
    if unknown := [key for key in settings if key not in known]:
        raise InputError("unknown-key", f"a shadow has no setting `{unknown[0]}`", suggest(unknown[0], known))
    usual, offset = Shadow(), settings.get("offset")
    return Shadow(
        parse_colour(settings["color"], palette) if "color" in settings else usual.colour,
        usual.offset if offset is None else units.parse_offset(offset if type(offset) is tuple else (offset, offset)),
        units.parse_bleed(settings["blur"]) if "blur" in settings else usual.blur,
    )


class Property(NamedTuple):
    parse: Callable[[Any, Palette], Any]
    default: Any
    description: str
    choices: tuple[str, ...] = ()


def simple_key(parse: Callable[[Any], Any], default: Any, description: str) -> Property:
    return Property(lambda typed, _: parse(typed), default, description)


def choice_key(choices: str, description: str) -> Property:
    options = tuple(choices.split())
    synonyms = {"centre": "center", "circle": "ellipse", "rectangle": "rect"}
    if "middle" in options:
        synonyms |= {"center": "middle", "centre": "middle"}

    def parse(typed: Any, _: Palette) -> str:
        return units.parse_choice(synonyms.get(fold(parse_text(typed)), typed), options)

    return Property(parse, options[0], description, options)


COMMON = {
    "box": simple_key(_area, None, "[x, y, width, height] from the parent's top left; by default all of it."),
    "width": simple_key(_side, None, "In a row or column: a length or `auto`. Without it, the room left."),
    "height": simple_key(_side, None, "In a row or column: a length or `auto`. Without it, the room left."),
    "min_size": simple_key(_least, RelativeLength(0, 0), "In a row or column: the least room along it."),
    "rotate": simple_key(units.parse_number, 0, "Degrees clockwise about the box's centre."),
    "opacity": simple_key(parse_fraction, 1, "From 0 to 1."),
    "shadow": Property(
        _shadow, None, "A shadow behind it. It may have its own colour, an offset to the right and down, and a blur."
    ),
    "blend": choice_key(
        "normal multiply screen overlay darken lighten soft-light hard-light color-dodge color-burn difference",
        "How it mixes with what lies under it.",
    ),
}
EDGE = {
    "stroke": Property(parse_paint, None, "The colour of the edge."),
    "stroke_width": simple_key(units.parse_distance, 0.25 * units.MM, "The edge's thickness."),
    "radius": simple_key(_four, (0, 0, 0, 0), "Corners: one, or four clockwise from top left."),
}
BACKGROUND = {
    "fill": Property(parse_fill, None, "A colour, `none`, or {gradient: [a, b], angle, radial, stops}."),
    **EDGE,
    "dash": simple_key(lambda typed: _four(typed)[:2], (), "[dash, gap] for the edge."),
}
PADDING = {"padding": simple_key(_four, (0, 0, 0, 0), "One, [down, across], or four clockwise from top.")}
COLOR = {"color": Property(parse_colour, BLACK, "The colour of text, of a one-colour icon, or of `currentColor`.")}

# Settings that the compiler acts on itself.
STRUCTURE = {
    "when": "An expression; the element is drawn only if it holds.",
    "for": "`name in expression`: draws the element once for each value.",
    "style": "One or more named styles.",
    "after": "In a layout that extends another: paints this element just after that one.",
    "remove": "In a layout that extends another: drops the element.",
}
