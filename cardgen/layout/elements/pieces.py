"""The `pieces` element: other cards and pieces of the game, as a fan, a pile or a row."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from cardgen.core import geometry, limits, units
from cardgen.core.diagnostics import Doubt, quoted
from cardgen.core.geometry import Point
from cardgen.frames import Face, Group, slots
from cardgen.frames.cut_out import EDGE, shown_face
from cardgen.layout.element_kind import Drawn, DrawRequest, ElementKind, Settings, require_room
from cardgen.layout.properties import COMMON, Property, choice_key, in_range, parse_paint, parse_text, simple_key

_FROM_A_SET = 3
_LEAST_DPI = 200
_ROW_GAP, _PILE_STEP = 0.08, 0.022  # Shares of the largest piece's width.
_FAN_RADIUS = 1.9  # A fan turns about a point this many heights below the middle of its pieces.
_WIDEST_FAN = 120  # Degrees.


class _Place(NamedTuple):
    face: Face
    centre: Point
    degrees: float = 0


def _fan(faces: Sequence[Face], spread: float) -> Iterator[_Place]:
    """As a hand is held: each card lies on the one to its left, which keeps its top left corner in sight."""
    radius = _FAN_RADIUS * max(face.height for face in faces)
    step = min(spread, _WIDEST_FAN / len(faces))
    for index, face in enumerate(faces):
        degrees = (index - (len(faces) - 1) / 2) * step
        angle = math.radians(degrees)
        yield _Place(face, (radius * math.sin(angle), -radius * math.cos(angle)), degrees)


def _pile(faces: Sequence[Face]) -> Iterator[_Place]:
    """The first lies on top."""
    step = _PILE_STEP * max(face.width for face in faces)
    for depth, face in reversed(list(enumerate(faces))):
        yield _Place(face, (depth * step, depth * step))


def _row(faces: Sequence[Face]) -> Iterator[_Place]:
    left, gap = 0.0, _ROW_GAP * max(face.width for face in faces)
    for face in faces:
        yield _Place(face, (left + face.width / 2, 0))
        left += face.width + gap


def _places(faces: Sequence[Face], settings: Settings) -> list[_Place]:
    if settings["arrange"] == "fan":
        return list(_fan(faces, settings["spread"]))
    return list(_pile(faces) if settings["arrange"] == "pile" else _row(faces))


def _corners(place: _Place) -> Iterator[Point]:
    face, (x, y), degrees = place
    box = face.trim._replace(x=x - face.width / 2, y=y - face.height / 2)
    return (geometry.apply(geometry.rotation(degrees, place.centre), corner) for corner in box.corners)


def _too_coarse(faces: Sequence[Face], scale: float) -> Iterator[Doubt]:
    """A picture that is sharp enough on its card may not be on a poster."""
    for slot in {slot for face in faces for slot, _, _ in slots(face)}:
        if slot.dpi and slot.dpi / scale < _LEAST_DPI <= slot.dpi:
            message = f"enlarges {quoted(slot.wanted)}, which then prints at {slot.dpi / scale:.0f} dpi"
            yield Doubt("low-resolution", message, "show the piece smaller, or give it a larger picture")


def _draw(request: DrawRequest) -> Drawn:
    settings, box = request.settings, request.box
    require_room(box)
    assert request.sides_of
    count, is_back = int(settings["count"]), settings["side"] == "back"
    faces = [face for name in settings["pieces"] for face in request.sides_of(name, is_back, count or _FROM_A_SET)]
    if not faces:
        return Drawn()
    faces = list(islice(cycle(faces), count)) if count else faces
    limits.enforce(len(faces), limits.SHOWN_PIECES, "pieces in one element")
    places = _places(faces, settings)
    whole = geometry.bounding_box(corner for place in places for corner in _corners(place))
    scale = min(box.width / whole.width, box.height / whole.height, settings["max_scale"])
    shown = []
    for face, (x, y), degrees in places:
        centre = box.centre[0] + (x - whole.centre[0]) * scale, box.centre[1] + (y - whole.centre[1]) * scale
        shown.append(shown_face(face, centre, face.width * scale, degrees, settings["stroke"]))
    return Drawn((Group(tuple(shown), origin=request.origin),), tuple(sorted(_too_coarse(faces, scale))))


def _names(typed: Any) -> tuple[str, ...]:
    lines = (line for part in (typed if type(typed) is tuple else [typed]) for line in parse_text(part).splitlines())
    return tuple(line.strip() for line in lines if line.strip())


_KEYS = {
    "pieces": simple_key(_names, (), "The cards to show, by name or id. A set or a deck stands for some of its cards."),
    **COMMON,
    "arrange": choice_key("fan pile row", "How several pieces lie."),
    "side": choice_key("face back", "The side that shows."),
    "count": simple_key(
        in_range(0, limits.SHOWN_PIECES, units.parse_integer), 0, "How many to show. They repeat if fewer are named."
    ),
    "spread": simple_key(in_range(0, 45), 12, "In a fan, the degrees from one piece to the next."),
    "max_scale": simple_key(
        in_range(0.01, 100), 100, "The most that pieces are enlarged to fill the box; 1 is life size."
    ),
    "stroke": Property(parse_paint, EDGE, "The colour of each piece's edge."),
}
KINDS = [ElementKind("pieces", _KEYS, _draw, position=12)]
