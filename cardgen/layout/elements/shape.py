"""Shape elements and backgrounds → frames. A fill that touches the trim runs on into the bleed."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core import geometry, limits, outlines, units
from cardgen.core.colours import BLACK, Colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box, Path, Point
from cardgen.core.units import MM
from cardgen.frames import Gradient, Item, Origin, Shape, Stroke
from cardgen.layout.element_kind import Drawn, DrawRequest, ElementKind, require_room
from cardgen.layout.properties import (
    BACKGROUND,
    COMMON,
    GradientFill,
    RelativeLength,
    choice_key,
    in_range,
    parse_fraction,
    parse_list,
    parse_relative_length,
    simple_key,
)
from cardgen.layout.surface import Surface

# Fills always reach this far, so that a face is the same whatever bleed is printed.
_REACH = (limits.BLEED_MM + 2) * MM


def paint_of(fill: Colour | GradientFill | None, box: Box) -> Colour | Gradient | None:
    if not isinstance(fill, GradientFill):
        return fill
    x, y = box.centre
    if fill.radial:
        return Gradient(fill.stops, (x, y, 0, x, y, math.hypot(box.width, box.height) / 2))
    across, down = math.cos(math.radians(fill.angle)), math.sin(math.radians(fill.angle))
    half = (abs(box.width * across) + abs(box.height * down)) / 2
    return Gradient(fill.stops, (x - across * half, y - down * half, x + across * half, y + down * half))


def bled_rectangle(box: Box, radii: Sequence[float], spill: Sequence[float]) -> Path:
    left, top, right, bottom = spill
    sides = (left, top), (top, right), (right, bottom), (bottom, left)
    kept = [0 if any(pair) else radius for radius, pair in zip(radii, sides, strict=True)]
    return geometry.rectangle(box.padded(*spill), kept if any(kept) else 0)


def _bled_polygon(points: list[Point], surface: Surface) -> Path:
    """Each edge that lies along the trim is moved outwards."""
    spills = [surface.spill(Box(x, y, 0, 0), _REACH) for x, y in points]
    corners: list[Point] = []
    for index, ((x, y), spill) in enumerate(zip(points, spills, strict=True)):
        moves = []
        for neighbour in (spills[index - 1], spills[(index + 1) % len(points)]):
            left, top, right, bottom = (own if other else 0 for own, other in zip(spill, neighbour, strict=True))
            moves.append((right - left, bottom - top))
        (x0, y0), (x1, y1) = moves
        turn = [(x + (x0 or x1), y + (y0 or y1))] if any(moves[0]) and any(moves[1]) else []
        corners += dict.fromkeys([(x + x0, y + y0), *turn, (x + x1, y + y1)])
    return geometry.polygon(corners)


def shape_paths(shape: str, settings: Mapping[str, Any], box: Box, surface: Surface) -> tuple[Path, Path]:
    """The shape's edge, and the area that its fill covers."""
    if shape == "rect":
        radii = settings["radius"]
        return bled_rectangle(box, radii, (0, 0, 0, 0)), bled_rectangle(box, radii, surface.spill(box, _REACH))
    fills_piece = all(surface.spill(box, _REACH))
    if shape == "piece" and surface.shape == "rect" and any(spill := surface.spill(box, _REACH)) and surface.is_cell:
        return geometry.rectangle(box), geometry.rectangle(box.padded(*spill))
    if shape == "piece" and fills_piece and isinstance(surface.shape, outlines.OwnOutline):
        return outlines.outline(surface.shape, box), geometry.rectangle(box.grown(_REACH))
    if shape == "piece" or (shape == "ellipse" and surface.shape == "round"):
        return outlines.outline(surface.shape, box), outlines.outline(surface.shape, box, _REACH if fills_piece else 0)
    points = [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in settings["points"]]
    if shape == "line":
        edge = geometry.polyline(points or [(box.x, box.y), (box.right, box.bottom)])
    elif shape == "ellipse":
        edge = geometry.ellipse(box)
    elif shape == "star":
        edge = geometry.star(box, settings["sides"] or 5, settings["inner"])
    elif settings["sides"]:
        edge = geometry.star(box, settings["sides"])
        if surface.shape == "hex" and settings["sides"] == 6 and fills_piece:
            return outlines.outline("hex", box), outlines.outline("hex", box, _REACH)
    elif len(points) > 2:
        return geometry.polygon(points), _bled_polygon(points, surface)
    else:
        raise InputError("bad-element", "a polygon needs `sides`, or three or more `points`", "add one of them")
    return edge, edge


def stroke_of(settings: Mapping[str, Any]) -> Stroke | None:
    if not (settings["stroke"] and settings["stroke_width"]):
        return None
    dash = settings.get("dash", ())
    return Stroke(settings["stroke"], settings["stroke_width"], dash if any(dash) else ())


def draw_background(settings: Mapping[str, Any], box: Box, surface: Surface, origin: Origin) -> Drawn:
    """A text or container has no `shape`, and so gets a rectangle."""
    shape = settings.get("shape", "rect")
    fill, stroke = paint_of(settings["fill"], box), stroke_of(settings)
    if shape == "line":
        fill, stroke = None, stroke or stroke_of({**settings, "stroke": fill if isinstance(fill, Colour) else BLACK})
    if not (fill or stroke):
        return Drawn()
    edge, area = shape_paths(shape, settings, box, surface)
    if edge == area:
        return Drawn((Shape(edge, fill, stroke, origin=origin),))
    items: list[Item] = [Shape(area, fill, origin=origin)] if fill else []
    return Drawn((*items, Shape(edge, None, stroke, origin=origin)) if stroke else tuple(items))


def _draw(request: DrawRequest) -> Drawn:
    settings, box = request.settings, request.box
    if settings["shape"] != "line":
        if min(box.width, box.height) == 0:
            return Drawn()
        require_room(box)
    return draw_background(settings, box, request.surface, request.origin)


def _points(typed: Any) -> tuple[tuple[RelativeLength, RelativeLength], ...]:
    example = "[[0, 0], [100%, 0], [50%, 100%]]"
    return tuple(
        (parse_relative_length(x), parse_relative_length(y))
        for x, y in (parse_list(each, 2, example) for each in parse_list(typed, None, example))
    )


POINTS = simple_key(_points, (), "The corners of a polygon, a line or a track's path, from the box's top left.")
POLYGON_KEYS = {
    "points": POINTS,
    "sides": simple_key(in_range(3, 200, units.parse_integer), None, "A regular polygon's sides; a star's tips."),
    "inner": simple_key(parse_fraction, 0.45, "A star's inner radius, as a share of the outer."),
}
_KEYS = {
    "shape": choice_key("rect ellipse polygon star line piece", "`piece` follows the piece's own edge."),
    **COMMON,
    **BACKGROUND,
    **POLYGON_KEYS,
}
KINDS = [ElementKind("shape", _KEYS, _draw, position=4)]
