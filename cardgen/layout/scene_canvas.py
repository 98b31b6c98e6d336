"""The shapes and shades from which the scenes behind stand-in art are painted."""

import math
from collections.abc import Iterable
from itertools import pairwise
from random import Random
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.colours import WHITE, Colour
from cardgen.core.geometry import Box, Path, Point
from cardgen.frames import Gradient, Shape

WARM, _INK = Colour(1, 0.95, 0.74), Colour(0.05, 0.05, 0.14)
# A scene runs on past its box, into the bleed. These are shares of the box.
BEFORE, AFTER = -0.4, 1.4


class Canvas(NamedTuple):
    """Places are shares of the box. Sizes are shares of its shorter side, so that circles stay round."""

    box: Box
    ground: Box
    tint: Colour
    random: Random

    @property
    def side(self) -> float:
        return min(self.box.width, self.box.height)

    def at(self, x: float, y: float, right: float = 0, down: float = 0) -> Point:
        box = self.box
        return box.x + x * box.width + right * self.side, box.y + y * box.height + down * self.side

    def light(self, share: float) -> Colour:
        return self.tint.mixed(WHITE, share)

    def warm(self, share: float) -> Colour:
        return self.tint.mixed(WARM, share)

    def dark(self, share: float) -> Colour:
        return self.tint.mixed(_INK, share)

    def across(self, spacing: float) -> list[float]:
        """Places from left to right, about that far apart."""
        step = max(spacing * self.side / self.box.width, 0.01)
        count = math.ceil((AFTER - BEFORE) / step)
        return [BEFORE + step * (index + self.random.uniform(-0.2, 0.2)) for index in range(count + 1)]

    def between(self, least: float, most: float) -> float:
        return self.random.uniform(least, most)

    def sky(self, top: Colour, bottom: Colour) -> Shape:
        return Shape(
            geometry.rectangle(self.ground), Gradient(((0, top), (1, bottom)), (*self.at(0, 0), *self.at(0, 0.8)))
        )

    def disc(self, x: float, y: float, radius: float) -> Path:
        return geometry.circle(self.at(x, y), radius * self.side)

    def land(self, skyline: list[Point], colour: Colour, edge: float = AFTER) -> Shape:
        return Shape(geometry.polygon([self.at(BEFORE, edge), *skyline, self.at(AFTER, edge)]), colour)

    def curved_land(self, skyline: list[Point], colour: Colour) -> Shape:
        path: list[tuple[str, tuple[float, ...]]] = [("m", self.at(BEFORE, AFTER)), ("l", skyline[0])]
        for (x0, y0), (x1, y1) in pairwise(skyline):
            path.append(("c", (x0 + (x1 - x0) * 0.4, y0, x1 - (x1 - x0) * 0.4, y1, x1, y1)))
        return Shape((*path, ("l", self.at(AFTER, AFTER)), ("h", ())), colour)

    def zigzag(self, y: float, spacing: float, height: float) -> list[Point]:
        places = enumerate(self.across(spacing))
        return [self.at(x, y, 0, (-1) ** index * height * self.between(0.4, 1)) for index, x in places]

    def sparkles(self, count: int, lowest: float, size: float, colour: Colour) -> Shape:
        def sparkle() -> Path:
            x, y, radius = self.between(0, 1), self.between(0, lowest), size * self.between(0.35, 1)
            reaches = [(radius * (0.28 if corner % 2 else 1), corner * math.tau / 8) for corner in range(8)]
            return geometry.polygon(
                [self.at(x, y, far * math.cos(turn), far * math.sin(turn)) for far, turn in reaches]
            )

        return joined((sparkle() for _ in range(count)), colour)

    def sun(self, colour: Colour) -> Shape:
        return Shape(self.disc(self.random.choice((0.15, 0.85)), self.between(0.18, 0.28), 0.11), colour)


def joined(paths: Iterable[Path], colour: Colour) -> Shape:
    return Shape(tuple(segment for path in paths for segment in path), colour)
