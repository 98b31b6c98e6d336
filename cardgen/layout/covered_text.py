"""Finds the letters of a text that later layers hide. Boxes settle nearly every case, so letters are seldom drawn."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from PIL import Image as Pixels
from PIL import ImageChops, ImageStat

from cardgen.core import geometry
from cardgen.core.colours import BLACK
from cardgen.core.diagnostics import Doubt, Fault, quoted
from cardgen.core.geometry import Box, Matrix
from cardgen.core.units import MM
from cardgen.frames import EVERYWHERE, Group, Image, Item, Shape, TextRun, colours_of, extent_of, placed_leaves
from cardgen.layout.layers import Fade, Layer, ground_of, letters_and_icons
from cardgen.layout.opacity import Opacity
from cardgen.typeset.fonts import load_font
from cardgen.typeset.outlines import ink_bounds

_HIDING = 0.75  # Under layers that are this opaque, a letter cannot be read.
_LOST = 0.1  # The share of its ink without which a letter is not whole.
_PIXELS_AN_EM = 40
_BACKDROP = 2.05  # A text that is so many times as large as the one over it is that one's backdrop.
_SIMPLE_PATH = 16
_COARSE_SCALE, _COARSE_PIXELS = 4 / MM, 500

CoarseMasks = dict[object, Pixels.Image]


class Cover(NamedTuple):
    """A later layer, and the see-through elements that hold it but not the text."""

    layer: Layer
    fades: tuple[Fade, ...]

    @property
    def key(self) -> object:
        return id(self.layer.items), self.layer.matrix, self.fades


def _strength(item: Item) -> float:
    """The most that the item hides anywhere."""
    if isinstance(item, Group):
        return 0 if item.blend else item.opacity * (1 - math.prod(1 - _strength(inner) for inner in item.items))
    return 1 if isinstance(item, Image) else 1 - math.prod(1 - colour.alpha for colour in colours_of(item))


def _composed(covers: Sequence[Cover], depth: int = 0) -> Iterator[Item]:
    """The layers as frames on the face."""
    for fades, alike in groupby(covers, lambda cover: cover.fades[depth : depth + 1]):
        if not fades:
            yield from (Group(cover.layer.items, cover.layer.matrix) for cover in alike)
        elif not fades[0].is_blended:
            yield Group(tuple(_composed(list(alike), depth + 1)), opacity=fades[0].opacity)


def _letters(item: Item) -> Iterator[Box]:
    if not isinstance(item, TextRun):
        yield extent_of([item])
        return
    x = item.x
    for word in item.words:
        font = load_font(word.font)
        for glyph in word.glyphs:
            if box := font.ink_box(glyph.id):
                place = geometry.translation(x + glyph.dx * item.size, item.y + glyph.dy * item.size, item.size)
                yield box.transformed(place)
            x += glyph.advance * item.size


def _hiding(opacity: Opacity, least: float) -> Pixels.Image:
    return opacity.mask.point([255 if level >= least * 255 else 0 for level in range(256)])


def _pixels_of(box: Box, to_window: Matrix, scale: float) -> tuple[int, int, int, int]:
    x, y, width, height = box.transformed(geometry.multiply(to_window, geometry.translation(0, 0, scale)))
    return int(x), int(y), int(x + width) + 1, int(y + height) + 1


def _has_hidden_letter(item: Item, matrix: Matrix, covers: Sequence[Cover]) -> bool:
    """An icon counts as one letter."""
    if not (letters := list(_letters(item))):
        return False
    window = geometry.bounding_box(corner for box in letters for corner in box.corners)
    scale = _PIXELS_AN_EM / (item.size if isinstance(item, TextRun) else max(window.width, window.height, 1))
    to_window = geometry.translation(-window.x, -window.y)
    from_face = geometry.multiply(geometry.inverse(matrix), to_window)
    hiding = _hiding(Opacity(_composed(covers), from_face, window, scale), _HIDING)
    if not hiding.getbbox():
        return False
    solid = replace(item, colour=BLACK, gradient=None) if isinstance(item, TextRun) else item
    ink = Opacity([solid], to_window, window, scale).mask
    lost = ImageChops.multiply(ink, hiding)
    areas = (_pixels_of(box, to_window, scale) for box in letters)
    return any(ImageStat.Stat(lost.crop(area)).sum[0] > _LOST * ImageStat.Stat(ink.crop(area)).sum[0] for area in areas)


def _is_meant(text: Layer, over: Layer) -> bool:
    """Whether one text lies on another by design: on a large backdrop, or on a copy that serves as its shadow."""
    under, above = (
        [item for item, _ in letters_and_icons(layer.items, layer.matrix) if isinstance(item, TextRun)]
        for layer in (text, over)
    )
    if not (under and above):
        return False
    is_copy = [run.text for run in under] == [run.text for run in above]
    return is_copy or max(run.size for run in under) > _BACKDROP * max(run.size for run in above)


def _inked_boxes(layer: Layer) -> Iterator[Box]:
    """A frame's box holds everything, so each stretch of a line has a box of its own."""
    if not layer.is_text and not all(isinstance(item, Shape) for item in layer.items):
        yield layer.reach
        return
    for leaf, box, matrix, _, _ in placed_leaves(layer.items, EVERYWHERE, layer.matrix):
        if isinstance(leaf, TextRun):
            yield ink_bounds(leaf).transformed(matrix)
        elif isinstance(leaf, Shape) and leaf.stroke and not leaf.fill and len(leaf.path) <= _SIMPLE_PATH:
            sides = (side for line in geometry.flattened(leaf.path, 2) for side in pairwise(line))
            yield from (geometry.bounding_box(side).grown(leaf.stroke.width).transformed(matrix) for side in sides)
        elif box:
            yield box


def _may_hide(box: Box, text: Layer, covers: Sequence[Cover], known: CoarseMasks) -> bool:
    """A frame with a window lies over the same place on every card, so one coarse mask settles them all."""
    if any(cover.layer.is_text for cover in covers):
        return True
    window, scale = text.reach, min(_COARSE_SCALE, _COARSE_PIXELS / max(text.reach[2:]))
    to_window = geometry.translation(-window.x, -window.y)
    if (key := (window, *(cover.key for cover in covers))) not in known:
        known[key] = _hiding(Opacity(_composed(covers), to_window, window, scale), _HIDING / 2).convert("1")
    return bool(known[key].crop(_pixels_of(box.grown(1 / scale), to_window, scale)).getbbox())


def covered_letters(text: Layer, covers: Sequence[Cover], known: CoarseMasks) -> Fault | None:
    covers = [
        cover._replace(layer=cover.layer._replace(items=ground_of(cover.layer)))
        if cover.layer.is_text and _is_meant(text, cover.layer)
        else cover
        for cover in covers
    ]
    inked = [(cover, list(filter(text.reach.intersection, _inked_boxes(cover.layer)))) for cover in covers]
    if not any(boxes for _, boxes in inked):
        return None
    for item, matrix in letters_and_icons(text.items, text.matrix):
        own = (ink_bounds(item) if isinstance(item, TextRun) else extent_of([item])).transformed(matrix)
        near = [cover for cover, boxes in inked if any(own.intersection(box) for box in boxes)]
        if _strength(Group(tuple(_composed(near)))) < _HIDING or not _may_hide(own, text, near, known):
            continue
        if _has_hidden_letter(item, matrix, near):
            enough = (count for count in range(1, len(near)) if _has_hidden_letter(item, matrix, near[:count]))
            return _doubt(item, near[next(enough, len(near)) - 1].layer.element.origin.element)
    return None


def _doubt(item: Item, culprit: str) -> Doubt:
    what = f"letters of {quoted(item.text.strip(), 30)}" if isinstance(item, TextRun) else "an icon"
    hint = f"move one of the two, or send `{culprit}` behind the text: lower in the layers, or earlier in the file"
    return Doubt("covered-text", f"has {what} hidden under `{culprit}`", hint)
