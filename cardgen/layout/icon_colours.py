"""Gives a one-colour icon another colour, whether it is a drawing or a picture.

game-icons.net offers its icons white on a black square. That square is a ground, and goes when the icon is recoloured.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PIL import Image as Pixels
from PIL import ImageChops

from cardgen.core.colours import WHITE, Colour
from cardgen.core.geometry import Box
from cardgen.frames import (
    Graphic,
    Image,
    Item,
    Leaf,
    Shape,
    colours_of,
    map_leaves,
    pictures,
    placed_leaves,
    recoloured,
)


class OneColour(NamedTuple):
    own: Colour
    has_ground: bool
    painted: Callable[[Colour], Graphic]


def _is_black(colour: Colour) -> bool:
    return max(colour[:3]) < 0.16


def _is_white(colour: Colour) -> bool:
    return min(colour[:3]) > 0.95


def _of_drawing(graphic: Graphic) -> OneColour | None:
    page = Box(0, 0, graphic.width, graphic.height)
    leaves = list(placed_leaves(graphic.items, page))
    if not leaves:
        return None
    first, box = leaves[0].leaf, leaves[0].box
    fills_page = box and box.contains(page, 0.02 * page.width) and isinstance(first, Shape)
    is_plain = isinstance(first, Shape) and len(first.path) <= 12 and sum(each[0] == "m" for each in first.path) == 1
    rest = [colour for each in leaves[1:] for colour in colours_of(each.leaf)]
    has_ground = bool(
        fills_page and is_plain and rest and all(map(_is_black, colours_of(first))) and all(map(_is_white, rest))
    )
    colours = rest if has_ground else [*colours_of(first), *rest]
    if len({colour[:3] for colour in colours}) != 1:
        return None

    def painted(wanted: Colour) -> Graphic:
        def change(leaf: Leaf) -> list[Item]:
            if has_ground and leaf is first:
                return []
            return [recoloured(leaf, lambda old: wanted._replace(alpha=old.alpha * wanted.alpha))]

        return graphic._replace(items=map_leaves(graphic.items, change))

    return OneColour(colours[0], has_ground, painted)


def _of_picture(graphic: Graphic, image: Image) -> OneColour | None:
    picture = image.picture
    colours, alpha = pictures.pixels(picture, (picture.width, picture.height))
    red, green, blue = colours.split()
    if alpha:
        solid = alpha.point(lambda level: 255 if level > 127 else 0)
        levels = [[level for level, count in enumerate(band.histogram(solid)) if count] for band in (red, green, blue)]
        if not levels[0] or any(each[-1] - each[0] > 12 for each in levels):
            return None
        middle = [each[len(each) // 2] / 255 for each in levels]
        own, shape = Colour(middle[0], middle[1], middle[2]), alpha
    else:
        counts, is_grey = red.histogram(), not ImageChops.difference(red, blue).getbbox()
        is_two_tone = sum(counts[32:224]) < 0.1 * sum(counts) and counts[255]
        if not (is_grey and is_two_tone and red.getpixel((0, 0)) == 0):
            return None
        own, shape = WHITE, red

    def painted(wanted: Colour) -> Graphic:
        flat = Pixels.new("RGB", shape.size, tuple(round(part * 255) for part in wanted[:3]))
        flat.putalpha(shape.point(lambda level: round(level * wanted.alpha)))
        return graphic._replace(items=(replace(image, picture=pictures.from_pixels(flat, picture.path), earlier=None),))

    return OneColour(own, not alpha, painted)


def _one_colour(graphic: Graphic) -> OneColour | None:
    first = graphic.items[0]
    return _of_picture(graphic, first) if isinstance(first, Image) else _of_drawing(graphic)


def in_colour(graphic: Graphic, wanted: Colour) -> Graphic | None:
    """None if it has several colours."""
    if (found := _one_colour(graphic)) is None:
        return None
    return graphic if found.own.hex == wanted.hex and not found.has_ground else found.painted(wanted)


def in_text_colour(graphic: Graphic, text: Colour) -> Graphic:
    """Only a black or white icon has no colour of its own. Beside nearly the same colour it stays as it is."""
    if (found := _one_colour(graphic)) is None:
        return graphic
    if _is_black(found.own) or found.has_ground:
        return graphic if max(text[:3]) < 0.3 else found.painted(text)
    return found.painted(text) if _is_white(found.own) and min(text[:3]) < 0.85 else graphic
