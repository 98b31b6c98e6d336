"""A plain SVG → vector frames, without svglib, which takes longer to import than a small game takes to build.

Print records know a drawing by the frames that svglib gives, so these must be the very same. The tests compare the two.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from cardgen.core import geometry
from cardgen.core.colours import Colour, parse_colour
from cardgen.core.geometry import CLOSE, Box, Path
from cardgen.frames import Graphic, Group, Shape, Stroke
from cardgen.layout.svg.document import attributes
from cardgen.layout.svg.path_data import NUMBER, SIZE, NotPlain, parse_path

_POINTS_IN_A_PIXEL = 0.75
_PAINT = r"none|black|white|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}"
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_ON_ANY_ELEMENT = {
    **dict.fromkeys(("id", "class", "version"), ".*"),
    **dict.fromkeys(("fill", "stroke"), _PAINT),
    "stroke-width": SIZE,
    "fill-rule": "nonzero|evenodd",
    "stroke-linecap": "|".join(_CAPS),
    "stroke-linejoin": "|".join(_JOINS),
}
_ELEMENTS: dict[str, dict[str, str]] = {
    "svg": {"width": SIZE, "height": SIZE, "viewBox": rf"({NUMBER} ){{2}}{SIZE} {SIZE}"},
    "g": {},
    "path": {"d": "(?s).*"},
    "rect": {"x": NUMBER, "y": NUMBER, "width": SIZE, "height": SIZE, "rx": SIZE},
    "circle": {"cx": NUMBER, "cy": NUMBER, "r": SIZE},
}
_DEFAULTS = {
    "fill": "black",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
}


def _outline(tag: str, own: dict[str, str]) -> Path:
    def numbers(*names: str) -> list[float]:
        return [float(own.get(name, 0)) for name in names]

    if tag == "path" and "d" in own:
        return parse_path(own["d"])
    if tag == "circle":
        x, y, radius = numbers("cx", "cy", "r")
        left, top = x - radius, y - radius
        return geometry.ellipse(Box(left, top, x + radius - left, y + radius - top))
    x, y, width, height, radius = numbers("x", "y", "width", "height", "rx")
    if tag != "rect" or 2 * radius > min(width, height):
        raise NotPlain
    return geometry.transform_path(geometry.rectangle(Box(0, 0, width, height), radius), geometry.translation(x, y))


def _colour(paint: str) -> Colour | None:
    return None if paint == "none" else Colour(*parse_colour(paint)[:3])


def _shapes(path: Path, style: dict[str, str]) -> Iterator[Shape]:
    fill, line, width = _colour(style["fill"]), _colour(style["stroke"]), float(style["stroke-width"])
    cap, join = _CAPS.index(style["stroke-linecap"]), _JOINS.index(style["stroke-linejoin"])
    stroke = Stroke(line, width, (), cap, join) if line and width else None
    even_odd = style["fill-rule"] == "evenodd"
    closed = tuple(chain(*(loop if loop[-1] == CLOSE else (*loop, CLOSE) for loop in geometry.subpaths(path))))
    if fill and closed != path:
        yield Shape(closed, fill, None, even_odd)
        fill = None
    if fill or stroke:
        yield Shape(path, fill, stroke, even_odd)


def _settings(tag: str, element: Any) -> dict[str, str]:
    if tag not in _ELEMENTS or element.get("style"):
        raise NotPlain
    own, known = dict(attributes(element)), _ON_ANY_ELEMENT | _ELEMENTS[tag]
    if not all(key in known and re.fullmatch(known[key], value) for key, value in own.items()):
        raise NotPlain
    return own


def _inside(container: Any, inherited: dict[str, str]) -> Iterator[Shape]:
    for element in container.iterchildren("*"):
        tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        if tag in ("title", "desc", "metadata") and not len(element):
            continue
        own = _settings(tag, element)
        if tag == "g":
            yield from _inside(element, inherited | own)
        else:
            yield from _shapes(_outline(tag, own), inherited | own)


def _drawing(root: Any) -> Graphic:
    own = _settings("svg", root)
    left, top, wide, high = map(float, own.get("viewBox", "0 0 0 0").split())
    width, height = (
        float(own.get(key, size)) * _POINTS_IN_A_PIXEL for key, size in (("width", wide), ("height", high))
    )
    if not (wide and high and width and height):
        raise NotPlain
    scale = min(width / wide, height / high)
    across, up = (width - wide * scale) / 2, (height - high * scale) / 2
    # As in svglib, the drawing is first set on a page whose y axis points up.
    to_page = scale, 0, 0, -scale, across - scale * left, scale * (high + top) + up
    shapes = tuple(_inside(root, _DEFAULTS | own))
    if not shapes:
        raise NotPlain
    page = geometry.rectangle(Box(0, 0, width, height))
    return Graphic((Group((Group(shapes, to_page),), (1, 0, 0, -1, 0, height), page),), width, height)


def as_plain_vectors(root: Any) -> Graphic | None:
    """Plain are paths, rectangles and circles, in flat colours and with no transform or style sheet."""
    try:
        return _drawing(root)
    except NotPlain:
        return None
