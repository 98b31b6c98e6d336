"""Boxes, transforms and paths, in points from the top left."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# A segment is a PDF operator (m, l, c or h) and its coordinates.
Segment = tuple[str, tuple[float, ...]]
Path = tuple[Segment, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
CLOSE: Segment = ("h", ())
_ARC = 0.4477152502  # How far from a corner the handles of a quarter circle lie, as a share of its radius.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def padded(self, left: float, top: float, right: float, bottom: float) -> "Box":
        return Box(self.x - left, self.y - top, self.width + left + right, self.height + top + bottom)

    def grown(self, by: float) -> "Box":
        return self.padded(by, by, by, by)

    def intersection(self, other: "Box") -> "Box | None":
        (x0, y0, width0, height0), (x1, y1, width1, height1) = self, other
        if y0 > y1 + height1 or y1 > y0 + height0 or x0 > x1 + width1 or x1 > x0 + width0:
            return None  # Most boxes are far apart, and this tells so at a third of the cost.
        x, y = max(x0, x1), max(y0, y1)
        width, height = min(x0 + width0, x1 + width1) - x, min(y0 + height0, y1 + height1) - y
        return Box(x, y, width, height) if width > 1e-6 and height > 1e-6 else None

    def contains(self, other: "Box", slack: float = 0.01) -> bool:
        (x0, y0, width0, height0), (x1, y1, width1, height1) = self, other
        return (
            x1 >= x0 - slack
            and y1 >= y0 - slack
            and x1 + width1 <= x0 + width0 + slack
            and y1 + height1 <= y0 + height0 + slack
        )

    def transformed(self, matrix: Matrix) -> "Box":
        if matrix is IDENTITY:
            return self
        a, b, c, d, e, f = matrix
        if b or c:
            return bounding_box(apply(matrix, corner) for corner in self.corners)
        # Most things are upright, and then two corners tell all.
        x, y, width, height = self
        left, top, right, bottom = x * a + e, y * d + f, (x + width) * a + e, (y + height) * d + f
        return Box(
            left if left < right else right, top if top < bottom else bottom, abs(right - left), abs(bottom - top)
        )


def bounding_box(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def translation(x: float, y: float, scale: float = 1) -> Matrix:
    return scale, 0, 0, scale, x, y


def rotation(degrees: float, about: Point = (0, 0)) -> Matrix:
    """Clockwise on the page."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    x, y = about
    return cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos


def multiply(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    return point[0] * a + point[1] * c + e, point[0] * b + point[1] * d + f


def polyline(points: Sequence[Point]) -> Path:
    return tuple(("l" if index else "m", point) for index, point in enumerate(points))


def polygon(points: Sequence[Point]) -> Path:
    return (*polyline(points), CLOSE)


def rectangle(box: Box, radius: float | Sequence[float] = 0) -> Path:
    """`radius` may list the corners clockwise from the top left."""
    if not radius:
        return polygon(box.corners)
    radii = [radius] * 4 if isinstance(radius, int | float) else radius
    a, b, c, d = (min(each, box.width / 2, box.height / 2) for each in radii)
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return (
        ("m", (x + a, y)),
        ("l", (right - b, y)),
        ("c", (right - b * _ARC, y, right, y + b * _ARC, right, y + b)),
        ("l", (right, bottom - c)),
        ("c", (right, bottom - c * _ARC, right - c * _ARC, bottom, right - c, bottom)),
        ("l", (x + d, bottom)),
        ("c", (x + d * _ARC, bottom, x, bottom - d * _ARC, x, bottom - d)),
        ("l", (x, y + a)),
        ("c", (x, y + a * _ARC, x + a * _ARC, y, x + a, y)),
        CLOSE,
    )


def ellipse(box: Box) -> Path:
    return transform_path(rectangle(Box(0, 0, 1, 1), 0.5), (box.width, 0, 0, box.height, box.x, box.y))


def circle(centre: Point, radius: float) -> Path:
    return ellipse(Box(*centre, 0, 0).grown(radius))


def star(box: Box, tips: int, inner: float | None = None) -> Path:
    """A star, or without `inner` a regular polygon, with a tip at the top, stretched to fill the box."""
    reaches = [1.0] * tips if inner is None else [1.0, inner] * tips
    step = math.tau / len(reaches)
    points = [(reach * math.sin(n * step), -reach * math.cos(n * step)) for n, reach in enumerate(reaches)]
    own = bounding_box(points)
    across, down = box.width / own.width, box.height / own.height
    return transform_path(polygon(points), (across, 0, 0, down, box.x - own.x * across, box.y - own.y * down))


def points_of(coordinates: Sequence[float]) -> list[Point]:
    return list(zip(coordinates[::2], coordinates[1::2], strict=True))


def transform_path(path: Path, matrix: Matrix) -> Path:
    """Every outlined letter passes through here, so the sums of `apply` are written out."""
    a, b, c, d, e, f = matrix
    segments: list[Segment] = []
    for operator, coordinates in path:
        moved: tuple[float, ...] = ()
        for index in range(0, len(coordinates), 2):
            x, y = coordinates[index], coordinates[index + 1]
            moved += x * a + y * c + e, x * b + y * d + f
        segments.append((operator, moved))
    return tuple(segments)


def bounds(path: Path) -> Box:
    values = [value for _, coordinates in path for value in coordinates] or [0, 0]
    xs, ys = values[::2], values[1::2]
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    scale = a * d - b * c
    return d / scale, -b / scale, -c / scale, a / scale, (c * f - d * e) / scale, (b * e - a * f) / scale


def subpaths(path: Path) -> list[Path]:
    starts = [index for index, (operator, _) in enumerate(path) if operator == "m"]
    return [path[start:end] for start, end in pairwise([*starts, len(path)])]


def scale_of(matrix: Matrix) -> float:
    """By how much it lengthens a line, on average over all directions."""
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


@cache
def _curve_weights(steps: int) -> list[tuple[float, float, float, float]]:
    shares = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def flattened(path: Path, steps: int) -> list[list[Point]]:
    """The corners of each outline, with each curve cut into this many straight lines."""
    outlines: list[list[Point]] = []
    weights = _curve_weights(steps)
    for operator, coordinates in path:
        if operator == "m" or not outlines:
            outlines.append(points_of(coordinates))
        elif operator == "c" and outlines[-1]:
            (x0, y0), (x1, y1, x2, y2, x3, y3) = outlines[-1][-1], coordinates
            outlines[-1] += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in weights
            ]
        else:
            outlines[-1] += outlines[-1][:1] if operator == "h" else points_of(coordinates)
    return outlines


def signed_area(corners: Sequence[Point]) -> float:
    """Positive for an outline that runs clockwise on the page."""
    following = [*corners[1:], corners[0]]
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(corners, following, strict=True)) / 2
