"""The text of a plain SVG's path → segments. Each sum has svglib's order, so that even the last bits agree."""

import math
import re
from collections.abc import Iterator
from itertools import chain, pairwise

from cardgen.core import geometry
from cardgen.core.geometry import CLOSE, Path, Point, Segment

SIZE = r"(?:\d{1,15}(?!\d)\.?\d*|\.\d+)"  # Short enough that no sum overflows.
NUMBER = rf"-?{SIZE}"
_ARGUMENT, _FLAG = rf"[\s,]*+((?>{NUMBER}))", r"[\s,]*+([01])"  # A flag needs no space after it.
_ARGUMENTS = {
    **{letter: _ARGUMENT * count for letter, count in {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4}.items()},
    "A": _ARGUMENT * 3 + _FLAG * 2 + _ARGUMENT * 2,
}


class NotPlain(Exception):
    """The drawing is left to svglib."""


def _steps(source: str) -> Iterator[tuple[str, list[float]]]:
    """Each with its own letter, where the source names it once for several."""
    if source[:1] not in ("M", "m"):
        raise NotPlain
    for letter, typed in re.findall(r"([A-Za-z])([^A-Za-z]*)", source):
        if letter in "Zz" and not typed.strip():
            yield letter, []
            continue
        if letter.upper() not in _ARGUMENTS:
            raise NotPlain
        arguments, position, end = re.compile(_ARGUMENTS[letter.upper()]), 0, len(typed.rstrip())
        while position < end or not position:
            if not (found := arguments.match(typed, position)):
                raise NotPlain
            yield letter, list(map(float, found.groups()))
            letter, position = {"M": "L", "m": "l"}.get(letter, letter), found.end()


def _degrees_between(first: Point, second: Point) -> float:
    cosine = (first[0] * second[0] + first[1] * second[1]) / (math.hypot(*first) * math.hypot(*second))
    side = first[0] * second[1] - first[1] * second[0]
    return math.degrees(math.copysign(math.acos(max(min(cosine, 1), -1)), side))


def _centred(start: Point, end: Point, radii: Point, is_large: bool, is_clockwise: bool) -> tuple[Point, Point, Point]:
    """The centre, the true radii, and the first angle with the turn from it: see SVG 1.1, appendix F.6."""
    (across, down), x, y = radii, (start[0] - end[0]) / 2, (start[1] - end[1]) / 2
    if (reach := x * x / (across * across) + y * y / (down * down)) > 1:
        across, down = across * math.sqrt(reach), down * math.sqrt(reach)
        reach = x * x / (across * across) + y * y / (down * down)
    aside = math.sqrt(max(1 / reach - 1, 0)) * (-1 if is_large == is_clockwise else 1)
    centre_x, centre_y = aside * across * y / down, -(aside * down * x) / across
    first, last = (((way * x - centre_x) / across, (way * y - centre_y) / down) for way in (1, -1))
    turn = _degrees_between(first, last) % 360
    centre = centre_x + (start[0] + end[0]) / 2, centre_y + (start[1] + end[1]) / 2
    return centre, (across, down), (_degrees_between((1, 0), first), turn if is_clockwise or not turn else turn - 360)


def _arc(start: Point, end: Point, numbers: list[float]) -> Iterator[Segment]:
    """As curves of up to a quarter turn each."""
    across, down, tilt, is_large, is_clockwise = numbers[:5]
    if tilt or min(across, down, math.dist(start, end)) < 1e-6:
        raise NotPlain
    (x, y), (across, down), (first, turn) = _centred(start, end, (across, down), bool(is_large), bool(is_clockwise))
    if not turn:
        raise NotPlain
    count = math.ceil(abs(turn) / 90)
    step, first = math.radians(turn / count), math.radians(first)
    handle = 4 / 3 * (1 - math.cos(step / 2)) / math.sin(step / 2)
    angles = [first, *(first + step + index * step for index in range(count))]
    for (cos0, sin0), (cos1, sin1) in pairwise((math.cos(angle), math.sin(angle)) for angle in angles):
        on_a_circle = (cos0 - handle * sin0, sin0 + handle * cos0), (cos1 + handle * sin1, sin1 - handle * cos1)
        yield "c", tuple(chain(*((x + across * cos, y + down * sin) for cos, sin in (*on_a_circle, (cos1, sin1)))))


def _quadratic(start: Point, handle: Point, end: Point) -> list[Point]:
    x, y = start[0] + 2 / 3 * (handle[0] - start[0]), start[1] + 2 / 3 * (handle[1] - start[1])
    return [(x, y), (x + 1 / 3 * (end[0] - start[0]), y + 1 / 3 * (end[1] - start[1])), end]


def _points(letter: str, numbers: list[float], x: float, y: float) -> list[Point]:
    left, top = (x, y) if letter.islower() else (0, 0)
    if letter in "Hh":
        return [(left + numbers[0], y)]
    if letter in "Vv":
        return [(x, top + numbers[0])]
    points = geometry.points_of(numbers[5:] if letter in "Aa" else numbers)
    return [(left + across, top + down) for across, down in points]


def parse_path(source: str) -> Path:
    segments: list[Segment] = []
    start = x, y = 0.0, 0.0
    before = ""
    for letter, numbers in _steps(source):
        kind, points = letter.upper(), _points(letter, numbers, x, y)
        if before == "Z" and kind not in "MZ":
            segments.append(("m", start))
        if kind == "M":
            start = points[0]
        elif kind == "Q":
            points = _quadratic((x, y), *points)
        elif kind == "S":
            handle_x, handle_y = segments[-1][1][2:4] if before in "CS" else (x, y)
            points.insert(0, (x + (x - handle_x), y + (y - handle_y)))
        if kind == "Z":
            segments.append(CLOSE)
        elif kind == "A":
            segments += _arc((x, y), points[0], numbers)
        else:
            segments.append(("m" if kind == "M" else "c" if kind in "CSQ" else "l", tuple(chain(*points))))
        before, (x, y) = kind, segments[-1][1][-2:] or start
    return tuple(segments)
