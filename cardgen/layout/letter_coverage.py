"""A coverage mask that has the letters too, each within half a pixel of its place. That will do before a blur."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image as Pixels
from PIL import ImageChops

from cardgen.core import geometry
from cardgen.core.colours import BLACK
from cardgen.core.geometry import Box, Matrix
from cardgen.frames import FontFile, Glyph, Item, TextRun, Word
from cardgen.layout.coverage import Coverage
from cardgen.typeset.outlines import as_shape

_LARGEST_KEPT = 300  # In pixels to the em.


@lru_cache(maxsize=256)
def _letter(
    font: FontFile, glyph: int, size: float, embolden: bool, slant: bool, turn: Matrix
) -> tuple[Pixels.Image, int, int]:
    """Its mask, and where that begins from the letter's origin."""
    word = Word(font, "", (Glyph(glyph, "", 0),), 0)
    shape = as_shape(TextRun((word,), 0, 0, 0, size, BLACK, embolden, slant))
    box = shape.box.transformed(turn).grown(2)
    left, top = math.floor(box.x), math.floor(box.y)
    matrix = geometry.multiply(turn, geometry.translation(-left, -top))
    return Coverage([shape], matrix, Box(0, 0, box.width + 1, box.height + 1), 1).mask, left, top


class LetterCoverage(Coverage):
    def _of(self, items: Iterable[Item], matrix: Matrix) -> Pixels.Image:
        mask = super()._of(items := tuple(items), matrix)
        for run in (item for item in items if isinstance(item, TextRun)):
            if run.size * geometry.scale_of(matrix) > _LARGEST_KEPT:
                mask = ImageChops.lighter(mask, self._of_shape(as_shape(run), matrix))
            else:
                _add_letters(mask, run, matrix)
        return mask


def _add_letters(mask: Pixels.Image, run: TextRun, matrix: Matrix) -> None:
    along, size, turn = run.x, run.size, (*matrix[:4], 0, 0)
    for word in run.words:
        for glyph in word.glyphs:
            letter, left, top = _letter(word.font, glyph.id, size, run.embolden, run.slant, turn)
            x, y = geometry.apply(matrix, (along + glyph.dx * size, run.y + glyph.dy * size))
            mask.paste(255, (round(x) + left, round(y) + top), letter)
            along += glyph.advance * size
