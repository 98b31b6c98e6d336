"""The settings of a layout element. The compiler and the JSON Schema both come from this table."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardgen import units
from cardgen.colours import BLACK, Colour, parse_colour
from cardgen.diagnostics import InputError, quoted, suggest
from cardgen.geometry import Box
from cardgen.names import fold

CONTAINERS = ("row", "column", "group")
KINDS = ("text", "image", "icon", "shape", *CONTAINERS)
Palette = Mapping[str, Colour]


class Pairs(tuple[tuple[str, Any], ...]):
    """A mapping in a form that can be a cache key."""


class Extent(NamedTuple):
    """A share of the parent's side plus a length, as in `50% - 2`."""

    share: float
    points: float

    def of(self, side: float) -> float:
        return self.share * side + self.points


class Area(NamedTuple):
    x: Extent
    y: Extent
    width: Extent
    height: Extent

    def within(self, parent: Box) -> Box:
        x, y, across, down = parent
        (a, left), (b, top), (c, width), (d, height) = self
        return Box(x + (a * across + left), y + (b * down + top), c * across + width, d * down + height)


class Blend(NamedTuple):
    stops: tuple[tuple[float, Colour], ...]
    angle: float
    radial: bool


def _items(typed: Any, count: int | None, example: str) -> tuple[Any, ...]:
    if type(typed) is not tuple or (count and len(typed) != count):
        raise InputError("bad-value", f"it needs a list of {count or 'several'}", f"write it like {example}")
    return typed


def _single(typed: Any) -> str:
    if not isinstance(typed, str):
        raise InputError("bad-value", "it needs a single value, not a list or mapping", "put the value in quotes")
    return typed


def _extent(typed: Any) -> Extent:
    if match := re.fullmatch(r"\s*([-\d.]+)\s*%\s*(?:([-+])\s*(.+))?", _single(typed)):
        return Extent(units.parse_number(match[1]) / 100, units.parse_length(match[2] + match[3]) if match[2] else 0)
    return Extent(0, units.parse_length(typed))


def _area(typed: Any) -> Area:
    return Area(*map(_extent, _items(typed, 4, "[x, y, width, height]")))


def _side(typed: Any) -> Extent | str:
    return "auto" if _single(typed).strip().lower() == "auto" else _extent(typed)


def _points(typed: Any) -> tuple[tuple[Extent, Extent], ...]:
    example = "[[0, 0], [100%, 0], [50%, 100%]]"
    return tuple(
        (_extent(x), _extent(y)) for x, y in (_items(each, 2, example) for each in _items(typed, None, example))
    )


def _four(typed: Any) -> tuple[float, ...]:
    values = [units.parse_distance(value) for value in (typed if type(typed) is tuple else [typed])]
    if len(values) not in (1, 2, 4):
        raise InputError("bad-value", "it needs one, two or four lengths", "write it like 2 or [2, 2, 0, 0]")
    return tuple(values * (4 // len(values)))


def _between(low: float, high: float, parse: Callable[[Any], float] = units.parse_number) -> Callable[[Any], float]:
    def parse_in_range(typed: Any) -> float:
        if not low <= (value := parse(typed)) <= high:
            raise InputError("bad-value", f"{quoted(typed)} is out of range", f"write a value from {low:g} to {high:g}")
        return value

    return parse_in_range


def _share(typed: Any) -> float:
    text = _single(typed).strip()
    return units.parse_number(text[:-1]) / 100 if text.endswith("%") else units.parse_number(text)


_fraction = _between(0, 1, _share)
_type_size = _between(1, 1000, lambda typed: units.parse_length(typed, "pt"))


def _paint(typed: Any, palette: Palette) -> Colour | None:
    return None if _single(typed).strip().lower() in ("none", "transparent") else parse_colour(typed, palette)


def _fill(typed: Any, palette: Palette) -> Colour | Blend | None:
    if not isinstance(typed, Pairs):
        return _paint(typed, palette)
    settings, known = {fold(key): value for key, value in typed}, ("gradient", "angle", "radial", "stops")
    if unknown := [key for key in settings if key not in known]:
        raise InputError("unknown-key", f"a gradient has no setting `{unknown[0]}`", suggest(unknown[0], known))
    colours = [
        parse_colour(each, palette) for each in _items(settings.get("gradient"), None, "{gradient: [red, gold]}")
    ]
    if len(colours) < 2:
        raise InputError("bad-value", "a gradient needs at least two colours", "write {gradient: [red, gold]}")
    stops = [index / (len(colours) - 1) for index in range(len(colours))]
    if "stops" in settings:
        stops = sorted(map(_fraction, _items(settings["stops"], len(colours), "[0, 30%, 100%]")))
    angle, radial = units.parse_number(settings.get("angle", 90)), units.parse_flag(settings.get("radial", False))
    return Blend(tuple(zip(stops, colours, strict=True)), angle, radial)


class Property(NamedTuple):
    parse: Callable[[Any, Palette], Any]
    default: Any
    kinds: tuple[str, ...]
    description: str
    choices: tuple[str, ...] = ()


def _plain(parse: Callable[[Any], Any], default: Any, kinds: tuple[str, ...], description: str) -> Property:
    return Property(lambda typed, _: parse(typed), default, kinds, description)


def _choice(choices: str, kinds: tuple[str, ...], description: str) -> Property:
    options = tuple(choices.split())
    synonyms = {"centre": "center", "circle": "ellipse", "rectangle": "rect"}
    if "middle" in options:
        synonyms |= {"center": "middle", "centre": "middle"}

    def parse(typed: Any, _: Palette) -> str:
        return units.parse_choice(synonyms.get(fold(_single(typed)), typed), options)

    return Property(parse, options[0], kinds, description, options)


_TEXT, _IMAGE, _SHAPE, _FLOW = ("text",), ("image",), ("shape",), ("row", "column")
_FILLED = (*_TEXT, *_SHAPE, *CONTAINERS)

PROPERTIES: Mapping[str, Property] = {
    "text": _plain(_single, "", _TEXT, "The text. It is literal unless `markup` is true."),
    "image": _plain(_single, "", _IMAGE, "A picture file, or an emoji for stand-in art."),
    "icon": _plain(_single, "", ("icon",), "The name of a file in the icon folder."),
    "shape": _choice("rect ellipse polygon star line piece", _SHAPE, "`piece` follows the piece's own edge."),
    "box": _plain(_area, None, KINDS, "[x, y, width, height] from the parent's top left; by default all of it."),
    "width": _plain(_side, None, KINDS, "In a row or column: a length or `auto`. Without it, the room left."),
    "height": _plain(_side, None, KINDS, "In a row or column: a length or `auto`. Without it, the room left."),
    "min_size": _plain(units.parse_distance, 0, KINDS, "In a row or column: the least room along it."),
    "rotate": _plain(units.parse_number, 0, KINDS, "Degrees clockwise about the box's centre."),
    "opacity": _plain(_fraction, 1, KINDS, "From 0 to 1."),
    "fill": Property(_fill, None, _FILLED, "A colour, `none`, or {gradient: [a, b], angle, radial, stops}."),
    "stroke": Property(_paint, None, (*_FILLED, *_IMAGE), "The colour of the edge."),
    "stroke_width": _plain(units.parse_distance, 0.25 * units.MM, (*_FILLED, *_IMAGE), "The edge's thickness."),
    "dash": _plain(lambda typed: _four(typed)[:2], (), _FILLED, "[dash, gap] for the edge."),
    "radius": _plain(_four, (0, 0, 0, 0), (*_FILLED, *_IMAGE), "Corners: one, or four clockwise from top left."),
    "padding": _plain(_four, (0, 0, 0, 0), (*_TEXT, *CONTAINERS), "One, [down, across], or four clockwise from top."),
    "points": _plain(_points, (), _SHAPE, "A polygon's or line's corners, from the box's top left."),
    "sides": _plain(_between(3, 200, units.parse_whole), None, _SHAPE, "A regular polygon's sides; a star's tips."),
    "inner": _plain(_fraction, 0.45, _SHAPE, "A star's inner radius, as a share of the outer."),
    "markup": _plain(units.parse_flag, False, _TEXT, "Read **bold**, *italic*, {icon} and {base|ruby}."),
    "font": _plain(lambda typed: fold(_single(typed)), "sans", _TEXT, "`sans`, `condensed`, or one from game.yaml."),
    "font_size": _plain(_type_size, 9, _TEXT, "In points."),
    "min_font_size": _plain(_type_size, None, _TEXT, "Lets the text shrink this far to fit."),
    "bold": _plain(units.parse_flag, False, _TEXT, "Sets all the text in bold."),
    "italic": _plain(units.parse_flag, False, _TEXT, "Sets all the text in italics."),
    "color": Property(parse_colour, BLACK, (*_TEXT, "icon"), "The text's colour, and an icon's `currentColor`."),
    "align": _choice("left center right", _TEXT, "Across the box."),
    "valign": _choice("top middle bottom", _TEXT, "Down the box."),
    "wrap": _plain(units.parse_flag, True, _TEXT, "When false, lines break only where the text does."),
    "line_height": _plain(_between(0.5, 10), 1.2, _TEXT, "From baseline to baseline, in type sizes."),
    "letter_spacing": _plain(_between(-0.2, 5), 0, _TEXT, "Extra room after each letter, in type sizes."),
    "outline": Property(_paint, None, _TEXT, "The colour of a line around the letters."),
    "outline_width": _plain(units.parse_distance, 0.25 * units.MM, _TEXT, "How far the outline reaches."),
    "fit": _choice("cover contain stretch", _IMAGE, "How the picture meets its box."),
    "focus": _plain(
        lambda typed: tuple(map(_fraction, _items(typed, 2, "[50%, 30%]"))),
        (0.5, 0.5),
        _IMAGE,
        "The point of the picture that cropping keeps nearest the centre.",
    ),
    "mask": _choice("rect ellipse", _IMAGE, "The shape that the picture is cut to."),
    "tint": Property(_paint, None, _IMAGE, "The ground of stand-in art."),
    "gap": _plain(units.parse_distance, 0, _FLOW, "Room between the elements."),
    "justify": _choice("start center end spread", _FLOW, "Where spare room along the row or column goes."),
    "cross_align": _choice("center start end", _FLOW, "Where a smaller element sits across the row or column."),
}
# Settings that the compiler acts on itself.
STRUCTURE = {
    "row": "Elements side by side.",
    "column": "Elements one below another.",
    "group": "Elements placed by their own boxes, inside this one.",
    "when": "An expression; the element is drawn only if it holds.",
    "for": "`name in expression`: draws the element once for each value.",
    "style": "One or more named styles.",
    "after": "In a layout that extends another: paints this element just after that one.",
    "remove": "In a layout that extends another: drops the element.",
}
