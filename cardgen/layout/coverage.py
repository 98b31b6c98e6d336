"""An element's frames → a coarse mask of where they are opaque."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image as Pixels
from PIL import ImageChops, ImageDraw

from cardgen.core import geometry
from cardgen.core.geometry import Box, Matrix, Path
from cardgen.frames import Group, Image, Item, Picture, Shape, colours_of, pictures

_OPAQUE = 0.9
_MOST_PIXELS = 500


@lru_cache(maxsize=32)
def small_alpha(picture: Picture) -> Pixels.Image:
    share = min(_MOST_PIXELS / max(picture.width, picture.height), 1)
    _, alpha = pictures.pixels(picture, (max(round(picture.width * share), 1), max(round(picture.height * share), 1)))
    assert alpha
    return alpha


@lru_cache(maxsize=32)
def _opaque_part(picture: Picture) -> Pixels.Image:
    return small_alpha(picture).point(lambda level: 255 if level >= _OPAQUE * 255 else 0)


class Coverage:
    def __init__(self, items: Iterable[Item], matrix: Matrix, window: Box, scale: float) -> None:
        """`matrix` takes the items to the window's top left, and `scale` is in pixels a point."""
        self.scale = scale
        self.size = round(window.width * scale) + 1, round(window.height * scale) + 1
        self.mask = self._of(items, geometry.multiply(matrix, geometry.translation(0, 0, self.scale)))

    def _alpha(self, picture: Picture) -> Pixels.Image:
        return _opaque_part(picture)

    def _filled(self, path: Path, matrix: Matrix, even_odd: bool = False) -> Pixels.Image:
        """Pillow fills one outline at a time, so the windings are counted here."""
        outlines = [each for each in geometry.flattened(geometry.transform_path(path, matrix), 6) if each[2:]]
        windings = Pixels.new("L", self.size, 128)
        for outline in outlines:
            box = geometry.bounding_box(outline).grown(2).intersection(Box(0, 0, *self.size))
            if box:
                window = int(box.x), int(box.y), int(box.right) + 1, int(box.bottom) + 1
                layer = Pixels.new("L", (window[2] - window[0], window[3] - window[1]))
                ImageDraw.Draw(layer).polygon([(x - window[0], y - window[1]) for x, y in outline], 1)
                change = ImageChops.add if geometry.signed_area(outline) > 0 else ImageChops.subtract
                windings.paste(change(windings.crop(window), layer), window)
        return windings.point([255 if (count % 2 if even_odd else count != 128) else 0 for count in range(256)])

    def _of_shape(self, shape: Shape, matrix: Matrix) -> Pixels.Image:
        mask = self._filled(shape.path if shape.fill else (), matrix, shape.even_odd)
        if shape.stroke and (width := round(shape.stroke.width * geometry.scale_of(matrix))):
            for line in geometry.flattened(geometry.transform_path(shape.path, matrix), 6):
                ImageDraw.Draw(mask).line(line, 255, min(width, 2 * _MOST_PIXELS))
        return mask

    def _of_image(self, image: Image, matrix: Matrix) -> Pixels.Image:
        if not image.picture.transparent:
            return self._filled(geometry.rectangle(image.box), matrix)
        part, (x, y, width, height) = self._alpha(image.picture), image.box
        a, b, c, d, e, f = geometry.inverse(
            geometry.multiply((width / part.width, 0, 0, height / part.height, x, y), matrix)
        )
        return part.transform(self.size, Pixels.Transform.AFFINE, (a, c, e, b, d, f))

    def _of(self, items: Iterable[Item], matrix: Matrix) -> Pixels.Image:
        mask = Pixels.new("L", self.size)
        for item in items:
            if isinstance(item, Group) and item.opacity >= _OPAQUE and item.role != "bleed" and not item.blend:
                own = self._of(item.items, inner := geometry.multiply(item.matrix, matrix))
                own = ImageChops.darker(own, self._of(item.mask, inner)) if item.mask else own
                mask = ImageChops.lighter(
                    mask, ImageChops.darker(own, self._filled(item.clip, inner)) if item.clip else own
                )
            elif isinstance(item, Image):
                mask = ImageChops.lighter(mask, self._of_image(item, matrix))
            elif isinstance(item, Shape) and all(colour.alpha >= _OPAQUE for colour in colours_of(item)):
                mask = ImageChops.lighter(mask, self._of_shape(item, matrix))
        return mask
