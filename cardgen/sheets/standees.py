"""A standee's face and back → one piece that folds at the top, with a foot under each side."""

from dataclasses import replace

from cardgen.core import geometry, outlines
from cardgen.core.colours import Colour
from cardgen.core.geometry import Box, Matrix, Point
from cardgen.core.units import MM
from cardgen.frames import Face, Item, RenderedPiece, Shape

_FOOT = Colour(0.86, 0.86, 0.86)
_REACH, _HINGE = 12 * MM, 3 * MM
_STEP = 0.5 * MM


def _right_edge(face: Face, sign: int) -> list[Point]:
    """The right half of a shaped figure's edge, or with `sign` -1 the left, from the hinge to the foot."""
    corners = outlines.corners_of(outlines.outline(face.shape, face.trim))
    (left, top), foot = min(corners, key=lambda each: each[1]), max(corners, key=lambda each: each[1])
    start = corners.index((left, top))
    ordered = corners[start:] + corners[:start]
    ordered = ordered if sign > 0 else [ordered[0], *ordered[:0:-1]]
    side = ordered[: ordered.index(foot) + 1]
    # The top and the bottom may be mere points, so each gets a neck that is wide enough to fold.
    first = next((n for n, (x, y) in enumerate(side) if sign * (x - left) >= _HINGE or y > 2 * _HINGE), 0)
    last = next(n for n, (_, y) in enumerate(side) if y >= foot[1] - _STEP)
    kept = side[first : max(last, first) + 1]
    neck = left + sign * max(sign * (kept[0][0] - left), _HINGE)
    ankle = foot[0] + sign * max(sign * (kept[-1][0] - foot[0]), _HINGE)
    ankle = kept[-1][0] if sign * (kept[-1][0] - face.width / 2) >= _HINGE else ankle
    return [(neck, 0), (neck, kept[0][1]), *kept[1:], (ankle, kept[-1][1]), (ankle, face.height)]


def _shape(face: Face, base: float) -> str:
    if face.shape == "rect":
        return "rect"
    right, left = _right_edge(face, 1), _right_edge(face, -1)
    sole = [(x, face.height + y) for x, y in ((face.width, 0), (face.width, base), (0, base), (0, 0))] if base else []
    half = [*right, *sole, *reversed(left)]
    return outlines.OwnOutline.of(geometry.polygon([*half, *((x, -y) for x, y in reversed(half))]))


def folded_standee(piece: RenderedPiece, base: float | None) -> RenderedPiece:
    face, back = piece.face, piece.back
    assert back
    base = min(face.height / 3, 15 * MM) if base is None else base
    width, middle = face.width, face.height + base
    window = geometry.rectangle(face.trim.padded(_REACH, 0.05, _REACH, 0 if base else _REACH))
    overturned: Matrix = (-1, 0, 0, -1, width, middle)
    items: list[Item] = [Shape(geometry.rectangle(Box(0, 0, width, 2 * middle).grown(_REACH)), _FOOT)] if base else []
    items += [
        Shape(geometry.rectangle(Box(-_REACH, base, width + 2 * _REACH, 2 * face.height)), Colour(1, 1, 1)),
        back.placed(overturned, window),
        face.placed(geometry.translation(0, middle), window),
    ]
    shape = _shape(face, base)
    edge = outlines.corners_of(outlines.outline(shape, Box(0, 0, width, 2 * middle)))
    folds: list[geometry.Segment] = []
    for level in (base, middle, middle + face.height) if base else (middle,):
        xs = sorted(x for x, y in edge if abs(y - level) < 0.01) or [0, width]
        xs = xs[1:-1] if len(xs) > 3 else xs
        folds += geometry.polyline([(xs[0], level), (xs[-1], level)])
    return replace(piece, face=Face(width, 2 * middle, shape, tuple(items), folds=tuple(folds)), back=None)
