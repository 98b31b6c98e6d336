"""The scenes behind stand-in art. Each is painted in shades of one tint, with no transparency."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.colours import WHITE, Colour
from cardgen.core.geometry import Box, Path, Point
from cardgen.frames import Gradient, Shape
from cardgen.layout.scene_canvas import AFTER, BEFORE, WARM, Canvas, joined

_RAYS = 14


def _sunburst(canvas: Canvas) -> Iterator[Shape]:
    (x, y), far = canvas.box.centre, math.hypot(canvas.box.width, canvas.box.height)

    def glow(centre: float, edge: float) -> Gradient:
        return Gradient(((0, canvas.light(centre)), (1, canvas.light(edge))), (x, y, canvas.side * 0.2, x, y, far / 2))

    def rim(turn: float) -> Point:
        return x + 2 * far * math.cos(turn * math.tau / _RAYS), y + 2 * far * math.sin(turn * math.tau / _RAYS)

    rays = tuple(part for ray in range(_RAYS) for part in geometry.polygon([(x, y), rim(ray - 0.25), rim(ray + 0.25)]))
    yield Shape(geometry.rectangle(canvas.ground), glow(0.5, 0))
    yield Shape(rays, glow(0.68, 0.12))
    yield Shape(geometry.circle((x, y), canvas.side * 0.4), canvas.light(0.74))


def _glow(canvas: Canvas) -> Iterator[Shape]:
    yield Shape(geometry.rectangle(canvas.ground), canvas.dark(0.12))
    for radius, share in ((0.92, 0.04), (0.74, 0.18), (0.58, 0.36), (0.44, 0.58)):
        yield Shape(canvas.disc(0.5, 0.5, radius), canvas.light(share))
    yield canvas.sparkles(14, 1, 0.04, canvas.light(0.85))


def _cloud(canvas: Canvas, x: float, y: float, size: float) -> Path:
    puffs = ((-1.1, 0.3, 0.5), (-0.4, 0, 0.8), (0.45, 0.15, 0.65), (1.1, 0.4, 0.4))
    circles = (
        geometry.circle(canvas.at(x, y, right * size, down * size), radius * size * canvas.side)
        for right, down, radius in puffs
    )
    return tuple(segment for circle in circles for segment in circle)


def _hills(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.light(0.5), canvas.warm(0.92))
    yield joined((_cloud(canvas, x, canvas.between(0.12, 0.34), 0.07) for x in canvas.across(0.55)), canvas.light(0.93))
    for y, colour in ((0.6, canvas.warm(0.45)), (0.73, canvas.warm(0.15)), (0.87, canvas.dark(0.2))):
        yield canvas.curved_land(canvas.zigzag(y, 0.55, 0.07), colour)


def _pine(canvas: Canvas, x: float, y: float, height: float) -> Path:
    half = [(0.13, -0.66), (0.06, -0.66), (0.2, -0.36), (0.1, -0.36), (0.27, -0.05), (0.03, -0.05), (0.03, 0.2)]
    outline = [(0, -1), *half, *((-right, down) for right, down in reversed(half))]
    return geometry.polygon([canvas.at(x, y, right * height, down * height) for right, down in outline])


def _forest(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.warm(0.55), canvas.warm(0.95))
    for y, height, colour in ((0.66, 0.36, canvas.warm(0.5)), (0.8, 0.42, canvas.warm(0.18))):
        yield joined((_pine(canvas, x, y, height * canvas.between(0.7, 1.1)) for x in canvas.across(0.16)), colour)
        yield canvas.curved_land(canvas.zigzag(y, 0.6, 0.02), colour)
    yield joined((_pine(canvas, x, 0.92, canvas.between(0.7, 0.9)) for x in (0.02, 0.98)), canvas.dark(0.38))
    yield canvas.curved_land(canvas.zigzag(0.91, 0.5, 0.03), canvas.dark(0.38))


def _mountains(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.light(0.3), canvas.warm(0.9))
    yield canvas.sun(canvas.warm(0.95))
    for y, height, colour in (
        (0.52, 0.17, canvas.light(0.42)),
        (0.7, 0.13, canvas.tint),
        (0.9, 0.07, canvas.dark(0.4)),
    ):
        skyline = canvas.zigzag(y, 0.24, height)
        yield canvas.land(skyline, colour)
        slopes = zip(skyline[1::2], skyline[2::2], strict=False)
        lit = (
            geometry.polygon([peak, foot, (peak[0] + (foot[0] - peak[0]) * 0.2, foot[1] + canvas.side * 0.05)])
            for peak, foot in slopes
        )
        yield joined(lit, colour.mixed(WHITE, 0.22))


def _sea(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.light(0.5), canvas.light(0.95))
    yield canvas.sun(canvas.warm(0.95))
    for y, spacing, colour in (
        (0.54, 0.1, canvas.light(0.42)),
        (0.66, 0.14, canvas.light(0.2)),
        (0.79, 0.18, canvas.tint),
        (0.92, 0.23, canvas.dark(0.3)),
    ):
        crests = canvas.zigzag(y, spacing, spacing * 0.2)
        yield canvas.curved_land([(x, top - canvas.side * 0.014) for x, top in crests], colour.mixed(WHITE, 0.65))
        yield canvas.curved_land(crests, colour)


def _tongue(canvas: Canvas, x: float, y: float, height: float) -> Path:
    lean = canvas.between(-0.16, 0.16)

    def at(right: float, down: float) -> Point:
        return canvas.at(x, y, right * height, down * height)

    rising = ("c", (*at(-0.42, -0.35), *at(lean + 0.1, -0.55), *at(lean, -1)))
    falling = ("c", (*at(lean + 0.3, -0.6), *at(0.36, -0.3), *at(0.2, 0.1)))
    return ("m", at(-0.2, 0.1)), rising, falling, ("h", ())


def _flames(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.dark(0.55), canvas.tint)
    yield canvas.sparkles(16, 0.6, 0.022, canvas.warm(0.75))
    amber = Colour(1, 0.68, 0.15)
    for y, height, colour in (
        (0.82, 0.62, canvas.tint.mixed(amber, 0.22)),
        (0.93, 0.44, canvas.tint.mixed(amber, 0.62)),
        (1.02, 0.26, amber.mixed(WARM, 0.5)),
    ):
        yield joined(
            (_tongue(canvas, x, y, height * canvas.between(0.6, 1.1)) for x in canvas.across(height * 0.36)), colour
        )
        yield canvas.land([canvas.at(BEFORE, y), canvas.at(AFTER, y)], colour)


def _night(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.dark(0.72), canvas.light(0.15))
    yield canvas.sparkles(34, 0.7, 0.028, canvas.warm(0.85))
    yield canvas.sun(canvas.warm(0.88))
    for y, colour in ((0.76, canvas.dark(0.35)), (0.89, canvas.dark(0.65))):
        yield canvas.curved_land(canvas.zigzag(y, 0.45, 0.06), colour)


def _clouds(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.light(0.08), canvas.light(0.7))
    yield joined((_cloud(canvas, x, canvas.between(0.1, 0.42), 0.08) for x in canvas.across(0.5)), canvas.light(0.78))
    for y, share in ((0.74, 0.5), (0.86, 0.76), (0.98, 0.95)):
        yield joined((canvas.disc(x, y, canvas.between(0.09, 0.17)) for x in canvas.across(0.17)), canvas.light(share))
        yield canvas.land([canvas.at(BEFORE, y), canvas.at(AFTER, y)], canvas.light(share))


def _desert(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.warm(0.25), canvas.warm(0.95))
    yield Shape(canvas.disc(0.5, 0.55, 0.42), canvas.warm(0.97))
    for y, colour in ((0.66, canvas.warm(0.4)), (0.78, canvas.tint), (0.91, canvas.dark(0.25))):
        yield canvas.curved_land(canvas.zigzag(y, 0.8, 0.07), colour)


def _cave(canvas: Canvas) -> Iterator[Shape]:
    yield Shape(geometry.rectangle(canvas.ground), canvas.dark(0.3))
    for radius, share in ((0.75, 0), (0.58, 0.25), (0.42, 0.55)):
        yield Shape(canvas.disc(0.5, 0.52, radius), canvas.warm(share))
    for inset, colour in ((0.12, canvas.dark(0.42)), (0.03, canvas.dark(0.68))):
        yield canvas.land(canvas.zigzag(inset, 0.07, 0.1), colour, BEFORE)
        yield canvas.land(canvas.zigzag(1 - inset, 0.13, 0.06), colour)


def _city(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.dark(0.25), canvas.warm(0.85))
    for y, colour in ((0.52, canvas.light(0.15)), (0.74, canvas.dark(0.5))):
        roofs = [canvas.at(x, y, 0, canvas.between(-0.16, 0.1)) for x in canvas.across(0.15)]
        blocks = [Box(x, top, canvas.side * 0.15, canvas.at(0, AFTER)[1] - top) for x, top in roofs]
        yield joined(map(geometry.rectangle, blocks), colour)
    unit = canvas.side * 0.022
    panes = (
        Box(block.x + unit * column, block.y + unit * row, unit, unit * 1.3)
        for block in blocks
        for column in (1.4, 4)
        for row in range(2, 18, 3)
    )
    yield joined((geometry.rectangle(pane) for pane in panes if canvas.random.random() < 0.5), canvas.warm(0.8))


def _stage(canvas: Canvas) -> Iterator[Shape]:
    yield canvas.sky(canvas.dark(0.6), canvas.dark(0.25))
    yield canvas.land([canvas.at(BEFORE, 0.8), canvas.at(AFTER, 0.8)], canvas.dark(0.68))
    for reach, share in ((0.52, 0.12), (0.38, 0.42)):
        corners = [(-0.05, -0.4), (0.05, -0.4), (reach, 0.86), (-reach, 0.86)]
        yield Shape(geometry.polygon([canvas.at(0.5, y, right) for right, y in corners]), canvas.warm(share))
        x, y = canvas.at(0.5, 0.86)
        pool = Box(x, y, 0, 0).padded(*[reach * canvas.side, reach * canvas.side * 0.17] * 2)
        yield Shape(geometry.ellipse(pool), canvas.warm(share + 0.28))
    yield joined((canvas.disc(x, -0.04, 0.14) for x in canvas.across(0.2)), canvas.dark(0.1))


def _hall(canvas: Canvas) -> Iterator[Shape]:
    def arch(right: float, half: float, top: float) -> Path:
        x, y = canvas.at(0.5, top, right)
        return geometry.rectangle(
            Box(x - half * canvas.side, y, 2 * half * canvas.side, canvas.box.height * 2), half * canvas.side
        )

    yield Shape(geometry.rectangle(canvas.ground), canvas.dark(0.4))
    for grown, colour in ((0.035, canvas.dark(0.12)), (0, canvas.warm(0.3))):
        yield joined((arch(right, 0.1 + grown, 0.3 - grown) for right in (-0.94, -0.6, 0.6, 0.94)), colour)
    yield Shape(arch(0, 0.41, 0.04), canvas.dark(0.12))
    yield Shape(
        arch(0, 0.36, 0.09),
        Gradient(((0, canvas.warm(0.45)), (1, canvas.warm(0.92))), (*canvas.at(0, 0.1), *canvas.at(0, 0.8))),
    )
    for y, share in ((0.82, 0.25), (0.9, 0.55)):
        yield canvas.land([canvas.at(BEFORE, y), canvas.at(AFTER, y)], canvas.dark(share))


class Scene(NamedTuple):
    """`tint` is for a layout that gives none."""

    paint: Callable[[Canvas], Iterable[Shape]]
    tint: Colour | None = None


SCENES = {
    "sunburst": Scene(_sunburst),
    "glow": Scene(_glow),
    "hills": Scene(_hills, Colour(0.36, 0.62, 0.3)),
    "forest": Scene(_forest, Colour(0.16, 0.5, 0.34)),
    "mountains": Scene(_mountains, Colour(0.33, 0.42, 0.66)),
    "sea": Scene(_sea, Colour(0.1, 0.5, 0.76)),
    "flames": Scene(_flames, Colour(0.78, 0.2, 0.12)),
    "night": Scene(_night, Colour(0.36, 0.28, 0.66)),
    "clouds": Scene(_clouds, Colour(0.27, 0.6, 0.88)),
    "desert": Scene(_desert, Colour(0.86, 0.53, 0.22)),
    "cave": Scene(_cave, Colour(0.42, 0.36, 0.55)),
    "city": Scene(_city, Colour(0.3, 0.42, 0.62)),
    "stage": Scene(_stage, Colour(0.66, 0.16, 0.28)),
    "hall": Scene(_hall, Colour(0.55, 0.33, 0.3)),
    "none": Scene(lambda _: ()),
}
