"""An element's frames → its shadow: a drawing if it is sharp, and a picture if it is blurred."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

from PIL import Image as Pixels
from PIL import ImageFilter

from cardgen.core import geometry, limits
from cardgen.core.colours import BLACK, Colour
from cardgen.core.geometry import Box, Matrix, Path
from cardgen.frames import (
    EVERYWHERE,
    Group,
    Image,
    Item,
    PlacedLeaf,
    Shape,
    TextRun,
    chosen_leaves,
    colours_of,
    pictures,
    placed_leaves,
)
from cardgen.frames.hiding import hides
from cardgen.layout.letter_coverage import LetterCoverage
from cardgen.layout.properties import Shadow
from cardgen.typeset.outlines import as_shape, ink_bounds

_PIXELS_A_POINT = 305 / 72  # A print shop refuses pictures under 300 dpi.
_UNSEEN_AREA, _CLIP_SPARE = 0.05, 50  # In square points and points. A line's mitred tip reaches past its box.
_EDGE_SPARE = 1  # In points: more than a pixel of the coarsest mask.


def silhouette(items: Iterable[Item], ink: Colour, keeps_letters: bool) -> Iterator[Item]:
    """Only pictures with clear parts stay pictures."""
    for item in items:
        if isinstance(item, Group):
            if item.role != "shadow":
                yield Group(tuple(silhouette(item.items, ink, keeps_letters)), item.matrix, item.clip, mask=item.mask)
        elif isinstance(item, Image):
            yield item if item.picture.transparent else Shape(geometry.rectangle(item.box), ink)
        elif isinstance(item, TextRun) and keeps_letters:
            yield item
        else:
            shape = as_shape(item) if isinstance(item, TextRun) else item
            yield replace(
                shape, fill=shape.fill and ink, stroke=shape.stroke and shape.stroke._replace(colour=ink), origin=None
            )


def _ink_box(placed: PlacedLeaf) -> Box:
    leaf = placed.leaf
    return (ink_bounds(leaf) if isinstance(leaf, TextRun) else leaf.box).transformed(placed.matrix)


def _without_what_lies_on_ground(items: Sequence[Item]) -> Sequence[Item]:
    """Letters and icons on an element's own solid ground add nothing to its shadow, which cards can then share."""
    if not isinstance(items[0], Shape):
        return items
    leaves = list(placed_leaves(items, EVERYWHERE))
    boxes = [_ink_box(placed).grown(_EDGE_SPARE) for placed in leaves[1:]]
    if boxes and hides(leaves[0], geometry.bounding_box(corner for box in boxes for corner in box.corners[::2])):
        return items[:1]
    return chosen_leaves(items, [True, *(not hides(leaves[0], box) for box in boxes)])


def _blur(mask: Pixels.Image, pixels: float) -> Pixels.Image:
    return mask.filter(ImageFilter.GaussianBlur(pixels / 2))


@lru_cache(maxsize=64)
def _blurred(items: tuple[Item, ...], area: Box, shadow: Shadow) -> Image:
    size = math.ceil(area.width * _PIXELS_A_POINT), math.ceil(area.height * _PIXELS_A_POINT)
    limits.enforce(size[0] * size[1], limits.PICTURE_PIXELS, "pixels in a shadow")
    scale = min(max(16 / max(shadow.blur, 0.1), 2), _PIXELS_A_POINT * 1.5)
    cover = LetterCoverage(items, geometry.translation(-area.x, -area.y), Box(0, 0, *area[2:]), scale)
    window = 0, 0, area.width * scale, area.height * scale
    if scale > _PIXELS_A_POINT:  # The smaller of the two pictures is blurred.
        alpha = _blur(cover.mask.resize(size, Pixels.Resampling.BILINEAR, window), shadow.blur * _PIXELS_A_POINT)
    else:
        alpha = _blur(cover.mask, shadow.blur * scale).resize(size, Pixels.Resampling.BILINEAR, window)
    if shadow.blur:
        picture = pictures.from_alpha(alpha, shadow.colour, "shadow")
    else:  # Print records know a sharp shadow by the bytes of this kind of file.
        flat = Pixels.new("RGB", size, tuple(round(part * 255) for part in shadow.colour[:3]))
        flat.putalpha(alpha)
        picture = pictures.from_pixels(flat, "shadow")
    return Image(picture._replace(is_shadow=True), area)


class _Patch(NamedTuple):
    """A fill or a line, with the clips that it lies in."""

    shape: Shape
    matrix: Matrix
    clips: tuple[Path, ...]
    is_see_through: bool


def _patches(
    items: Iterable[Item], matrix: Matrix, clips: tuple[Path, ...] = (), is_faded: bool = False
) -> Iterator[_Patch]:
    """Letters are left out: as in CSS, the shadow of see-through letters shows through them."""
    for item in items:
        if isinstance(item, Group) and item.role != "shadow" and not item.mask:
            inner = geometry.multiply(item.matrix, matrix)
            own = (*clips, geometry.transform_path(item.clip, inner)) if item.clip else clips
            yield from _patches(item.items, inner, own, is_faded or item.is_see_through)
        elif isinstance(item, Image) and not item.picture.transparent:
            yield _Patch(Shape(geometry.rectangle(item.box), BLACK), matrix, clips, is_faded)
        elif isinstance(item, Shape):
            for part in (replace(item, stroke=None), replace(item, fill=None)):
                if colours := colours_of(part):
                    yield _Patch(part, matrix, clips, is_faded or any(colour.alpha < 1 for colour in colours))


def _outside_see_through(area: Box, patches: Sequence[_Patch]) -> Path | None:
    """The part of the area where a shadow may lie, or None if opaque paint hides all of it that would show through."""
    from cardgen.core import regions

    def covered(patch: _Patch) -> Path:
        path, line = patch.shape.path, patch.shape.stroke
        own = (
            regions.stroked(path, line.width, line.cap, line.join)
            if line
            else regions.filled(path, patch.shape.even_odd)
        )
        return reduce(regions.intersection, patch.clips, geometry.transform_path(own, patch.matrix))

    showing = see_through = regions.union(covered(patch) for patch in patches if patch.is_see_through)
    for patch in patches:
        if showing and not patch.is_see_through:
            showing = regions.difference(showing, covered(patch))
    is_hidden = regions.area(showing) < _UNSEEN_AREA
    return None if is_hidden else regions.difference(geometry.rectangle(area.grown(_CLIP_SPARE)), see_through)


def shadow_of(items: Sequence[Item], shadow: Shadow, within: Box | None) -> tuple[Item, ...]:
    """`within` is as far as anything can print. A box's shadow lies only outside the box, as in CSS."""
    casting = _without_what_lies_on_ground(items) if shadow.blur else items
    shapes = tuple(silhouette(casting, shadow.colour._replace(alpha=1), keeps_letters=bool(shadow.blur)))
    within = within or EVERYWHERE
    boxes = (
        (placed.leaf, _ink_box(placed).intersection(within) if isinstance(placed.leaf, TextRun) else placed.box)
        for placed in placed_leaves(shapes, within)
    )
    seen = [(leaf, box) for leaf, box in boxes if box]
    if not seen:
        return ()
    area = geometry.bounding_box(corner for _, box in seen for corner in box.corners).grown(1.5 * shadow.blur + 1)
    if shadow.blur or any(isinstance(leaf, Image) for leaf, _ in seen):
        shapes = (_blurred(shapes, area, shadow),)
    matrix, clip = geometry.translation(*shadow.offset), None
    patches = list(_patches(items, geometry.inverse(matrix)))
    if any(patch.is_see_through for patch in patches):
        clip = _outside_see_through(area, patches)
    blur = (shadow.blur, shadow.colour) if shadow.blur else None
    return (Group(shapes, matrix, clip, shadow.colour.alpha, role="shadow", blur=blur),)
