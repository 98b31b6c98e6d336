"""Shows which part of a picture's slot the frame leaves open."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from PIL import Image, ImageChops

from cardgen.core import geometry, outlines
from cardgen.core.colours import BLACK, WHITE, Colour
from cardgen.core.geometry import Box, Matrix
from cardgen.core.units import MM
from cardgen.export.raster.render import rasterise
from cardgen.frames import Face, Group, Item, Page, Shape, Stroke

_MOST_PIXELS = 20_000_000
TRIM, SAFE, BLEED = Colour(0.1, 0.1, 0.1), Colour(0, 0.62, 0.3), Colour(0.05, 0.5, 0.95)


def guide(face: Face, grow: float, colour: Colour, scale: float = 1) -> list[Item]:
    """A line around the piece that shows on any ground, and is equally thick at any scale."""
    path = outlines.outline(face.shape, face.trim, grow)
    dash = (4 / scale, 2.5 / scale) if grow < 0 else ()
    return [Shape(path, None, Stroke(ink, width / scale, dash)) for ink, width in ((WHITE, 1.3), (colour, 0.7))]


def with_filling(items: Iterable[Item], window: Group, filling: Sequence[Item]) -> tuple[Item, ...]:
    """The face's items, with something else where the picture was."""

    def refilled(group: Group) -> Group:
        return replace(group, items=tuple(filling) if group is window else with_filling(group.items, window, filling))

    return tuple(refilled(item) if isinstance(item, Group) and not item.shared else item for item in items)


@lru_cache(maxsize=64)
def chequers(box: Box) -> list[Item]:
    side = max(2.5 * MM, max(box.width, box.height) / 40)
    cells = ((x, y) for x in range(int(box.width / side) + 1) for y in range(int(box.height / side) + 1))
    squares = (geometry.rectangle(Box(box.x + x * side, box.y + y * side, side, side)) for x, y in cells if (x + y) % 2)
    dark = tuple(segment for square in squares for segment in square)
    return [Group((Shape(geometry.rectangle(box), WHITE), Shape(dark, Colour(0.72, 0.72, 0.72))), shared=True)]


def template_dpi(canvas: Box) -> float:
    """300, or less for a board, whose template is then enlarged by the illustrator."""
    return min(300, 72 * (_MOST_PIXELS / (canvas.width * canvas.height)) ** 0.5)


def template(face: Face, window: Group, canvas: Box, matrix: Matrix, margin: float) -> Image.Image:
    """The frame around a slot, clear where the picture shows, to lay over a drawing."""
    lines = [*guide(face, 0, TRIM, 2), *guide(face, -margin, SAFE, 2)]
    onto_canvas = geometry.multiply(geometry.inverse(matrix), geometry.translation(-canvas.x, -canvas.y))

    def over(colour: Colour) -> Page:
        items = with_filling(face.items, window, [Shape(geometry.rectangle(canvas.grown(1)), colour)])
        return Page(canvas.width, canvas.height, (Group((*items, *lines), onto_canvas),))

    # What the frame lets through is the difference between a black picture and a white one.
    dark, light = rasterise([over(BLACK), over(WHITE)], template_dpi(canvas))
    cover = ImageChops.invert(ImageChops.difference(dark, light).convert("L"))
    return Image.merge("RGBa", (*dark.split(), cover)).convert("RGBA")
