"""A plain SVG → vector frames, without svglib, which takes longer to import than a small game takes to build.

Print records know a drawing by the frames that svglib gives, so these must be the very same. The tests compare the two.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from cardgen.core import geometry
from cardgen.core.colours import Colour, parse_colour
from cardgen.core.geometry import CLOSE, Box, Path, Point, Segment
from cardgen.frames import Graphic, Group, Shape, Stroke
from cardgen.layout.svg.document import attributes

_POINTS_IN_A_PIXEL = 0.75
_SIZE = r"(?:\d+\.?\d*|\.\d+)"
_NUMBER = rf"-?{_SIZE}"
_PAINT = r"none|black|white|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}"
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_ON_ANY_ELEMENT = {
    **dict.fromkeys(("id", "class", "version"), ".*"),
    **dict.fromkeys(("fill", "stroke"), _PAINT),
    "stroke-width": _SIZE,
    "fill-rule": "nonzero|evenodd",
    "stroke-linecap": "|".join(_CAPS),
    "stroke-linejoin": "|".join(_JOINS),
}
_ELEMENTS: dict[str, dict[str, str]] = {
    "svg": {"width": _SIZE, "height": _SIZE, "viewBox": rf"({_NUMBER} ){{2}}{_SIZE} {_SIZE}"},
    "g": {},
    "path": {"d": rf"[Mm](?:[MLHVCSZmlhvcsz\s,]|(?>{_NUMBER}))*+"},
    "rect": {"x": _NUMBER, "y": _NUMBER, "width": _SIZE, "height": _SIZE, "rx": _SIZE},
    "circle": {"cx": _NUMBER, "cy": _NUMBER, "r": _SIZE},
}
_DEFAULTS = {
    "fill": "black",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
}
_NUMBERS_IN_A_STEP = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Z": 0}


class _NotPlain(Exception):
    pass


def _steps(source: str) -> Iterator[tuple[str, list[float]]]:
    """Each with its own letter, where the source names it once for several."""
    for letter, typed in re.findall(r"([A-Za-z])([^A-Za-z]*)", source):
        numbers, count = list(map(float, re.findall(_NUMBER, typed))), _NUMBERS_IN_A_STEP[letter.upper()]
        if not count and not typed.strip():
            yield letter, []
            continue
        if not count or not numbers or len(numbers) % count:
            raise _NotPlain
        yield letter, numbers[:count]
        further = {"M": "L", "m": "l"}.get(letter, letter)
        yield from ((further, numbers[start : start + count]) for start in range(count, len(numbers), count))


def _path(source: str) -> Path:
    segments: list[Segment] = []
    start = x, y = 0.0, 0.0
    for letter, numbers in _steps(source):
        kind, is_relative = letter.upper(), letter.islower()
        if kind == "Z":
            segments.append(CLOSE)
            x, y = start
            continue
        if kind != "M" and segments[-1] == CLOSE:
            segments.append(("m", start))
        points: list[Point]
        if kind == "H":
            points = [(x + numbers[0] if is_relative else numbers[0], y)]
        elif kind == "V":
            points = [(x, y + numbers[0] if is_relative else numbers[0])]
        else:
            points = geometry.points_of(numbers)
            points = [(x + across, y + down) for across, down in points] if is_relative else points
        if kind == "S":
            operator, before = segments[-1]
            handle = before[2:4] if operator == "c" else (x, y)
            points.insert(0, (x + (x - handle[0]), y + (y - handle[1])))
        segments.append(("m" if kind == "M" else "c" if kind in "CS" else "l", tuple(chain(*points))))
        x, y = points[-1]
        if kind == "M":
            start = x, y
    return tuple(segments)


def _outline(tag: str, own: dict[str, str]) -> Path:
    def numbers(*names: str) -> list[float]:
        return [float(own.get(name, 0)) for name in names]

    if tag == "path" and "d" in own:
        return _path(own["d"])
    if tag == "circle":
        x, y, radius = numbers("cx", "cy", "r")
        left, top = x - radius, y - radius
        return geometry.ellipse(Box(left, top, x + radius - left, y + radius - top))
    x, y, width, height, radius = numbers("x", "y", "width", "height", "rx")
    if tag != "rect" or 2 * radius > min(width, height):
        raise _NotPlain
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
        raise _NotPlain
    own, known = dict(attributes(element)), _ON_ANY_ELEMENT | _ELEMENTS[tag]
    if not all(key in known and re.fullmatch(known[key], value) for key, value in own.items()):
        raise _NotPlain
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
    width, height = (float(own.get(key, size)) * _POINTS_IN_A_PIXEL for key, size in (("width", wide), ("height", high)))
    if not (wide and high and width and height):
        raise _NotPlain
    scale = min(width / wide, height / high)
    across, up = (width - wide * scale) / 2, (height - high * scale) / 2
    # As in svglib, the drawing is first set on a page whose y axis points up.
    to_page = scale, 0, 0, -scale, across - scale * left, scale * (high + top) + up
    shapes = tuple(_inside(root, _DEFAULTS | own))
    if not shapes:
        raise _NotPlain
    page = geometry.rectangle(Box(0, 0, width, height))
    return Graphic((Group((Group(shapes, to_page),), (1, 0, 0, -1, 0, height), page),), width, height)


def as_plain_vectors(root: Any) -> Graphic | None:
    """Plain are paths without arcs, rectangles and circles, in flat colours and with no transform or style sheet."""
    try:
        return _drawing(root)
    except _NotPlain:
        return None
