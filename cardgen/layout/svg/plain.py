"""A plain SVG → vector frames, without svglib, whose import would be a quarter of a small build.

Print records know a drawing by the frames that svglib gives, so these must be the very same. The tests compare the two.
"""

import math
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from cardgen.core import geometry
from cardgen.core.colours import Colour, parse_colour
from cardgen.core.geometry import CLOSE, Box, Matrix, Path
from cardgen.frames import Graphic, Group, Item, Shape, Stroke
from cardgen.layout.svg.document import attributes
from cardgen.layout.svg.path_data import NUMBER, SIZE, NotPlain, parse_path

_POINTS_IN_A_PIXEL = 0.75
_PAINT = r"none|black|white|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}"
_TRANSFORM = rf"(?:(?:translate|scale|rotate|matrix)\({NUMBER}(?:[ ,]+{NUMBER})*\) ?)*"
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_ON_ANY_ELEMENT = {
    **dict.fromkeys(("id", "class", "version"), ".*"),
    **dict.fromkeys(("fill", "stroke"), _PAINT),
    "stroke-width": SIZE,
    **dict.fromkeys(("fill-rule", "clip-rule"), "nonzero|evenodd"),
    "fill-opacity": "1",
    "stroke-linecap": "|".join(_CAPS),
    "stroke-linejoin": "|".join(_JOINS),
}
_ELEMENTS: dict[str, dict[str, str]] = {
    "svg": {"width": SIZE, "height": SIZE, "viewBox": rf"({NUMBER} ){{2}}{SIZE} {SIZE}"},
    "g": {"transform": _TRANSFORM},
    "path": {"d": "(?s).*", "transform": _TRANSFORM},
    "rect": {"x": NUMBER, "y": NUMBER, "width": SIZE, "height": SIZE, "rx": SIZE, "transform": _TRANSFORM},
    "circle": {"cx": NUMBER, "cy": NUMBER, "r": SIZE, "transform": _TRANSFORM},
    "ellipse": {"cx": NUMBER, "cy": NUMBER, "rx": SIZE, "ry": SIZE, "transform": _TRANSFORM},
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
    if tag == "circle" or (tag == "ellipse" and {"rx", "ry"} <= own.keys()):
        x, y, across, down = numbers("cx", "cy", "r", "r") if tag == "circle" else numbers("cx", "cy", "rx", "ry")
        left, top = x - across, y - down
        return geometry.ellipse(Box(left, top, x + across - left, y + down - top))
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


def _moves(name: str, numbers: list[float]) -> list[Matrix]:
    match name, numbers:
        case "translate", [x]:
            return [geometry.translation(x, 0)]
        case "translate", [x, y]:
            return [geometry.translation(x, y)]
        case "scale", [across] | [across, _]:
            return [(across, 0, 0, numbers[-1], 0, 0)]
        case "rotate", [degrees]:
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return [(cos, sin, -sin, cos, 0, 0)]
        case "rotate", [degrees, x, y]:
            return [geometry.translation(x, y), *_moves(name, [degrees]), geometry.translation(-x, -y)]
        case "matrix", [a, b, c, d, e, f]:
            return [(a, b, c, d, e, f)]
    raise NotPlain


def _matrix(transform: str) -> Matrix:
    matrix = geometry.IDENTITY
    for name, typed in re.findall(r"(\w+)\((.*?)\)", transform):
        for move in _moves(name, list(map(float, re.findall(NUMBER, typed)))):
            matrix = geometry.multiply(move, matrix)
    if not 0 < geometry.scale_of(matrix) < math.inf:
        raise NotPlain
    return matrix


def _inside(container: Any, inherited: dict[str, str]) -> Iterator[Item]:
    for element in container.iterchildren("*"):
        tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        if tag in ("title", "desc", "metadata") and not len(element):
            continue
        own = _settings(tag, element)
        style, matrix = inherited | own, _matrix(own.get("transform", ""))
        items = tuple(_inside(element, style) if tag == "g" else _shapes(_outline(tag, own), style))
        yield from (Group(items, matrix),) if items and matrix != geometry.IDENTITY else items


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
    """Plain are paths, rectangles and ellipses in flat, solid colours, with no style sheet."""
    try:
        return _drawing(root)
    except NotPlain:
        return None
