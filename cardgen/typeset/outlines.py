"""Text runs → paths, for outlined text, stand-in art and print shops that take no fonts."""

from functools import lru_cache

from cardgen.core.geometry import Box, Path, Segment, bounding_box, transform_path
from cardgen.frames import Shape, Stroke, TextRun, Word
from cardgen.typeset.fonts import load_font

SLANT, EMBOLDEN = 0.2, 0.035  # What stands in for a missing italic or bold: a shear, and a stroke in ems.


def path_of(run: TextRun, only_drawn: bool = False) -> Path:
    """With `only_drawn`, of those glyphs that a PDF does not set as text."""
    segments: list[Segment] = []
    x, size = run.x, run.size
    shear = -SLANT * size if run.slant else 0
    for word in run.words:
        font = load_font(word.font)
        for glyph in word.glyphs:
            matrix = size, 0, shear, size, x + glyph.dx * size, run.y + glyph.dy * size
            if not only_drawn or (word.is_complex and not glyph.text):
                segments += transform_path(font.outline(glyph.id), matrix)
            x += glyph.advance * size
    return tuple(segments)


@lru_cache(maxsize=8192)
def word_bounds(word: Word) -> Box:
    font, x, corners = load_font(word.font), 0.0, [(0.0, 0.0)]
    for glyph in word.glyphs:
        if box := font.ink_box(glyph.id):
            corners += [(x + glyph.dx + across, glyph.dy + down) for across, down in box.corners[::2]]
        x += glyph.advance
    return bounding_box([*corners, (x, 0)])


def ink_bounds(run: TextRun) -> Box:
    """Unlike the run's own box, it holds every accent and swash."""
    boxes = [word_bounds(word) for word in run.words]
    top, bottom = min(box.y for box in boxes), max(box.bottom for box in boxes)
    spare = EMBOLDEN + (SLANT * (bottom - top) if run.slant else 0)
    left = min(box.x for box in boxes) - spare
    right = max(box.right - word.width for box, word in zip(boxes, run.words, strict=True)) + spare
    size = run.size
    return Box(
        run.x + left * size,
        run.y + (top - EMBOLDEN) * size,
        run.width + (right - left) * size,
        (bottom - top + 2 * EMBOLDEN) * size,
    )


def as_shape(run: TextRun) -> Shape:
    stroke = Stroke(run.colour, EMBOLDEN * run.size, join=1) if run.embolden else None
    return Shape(
        path_of(run),
        run.gradient or run.colour,
        None if run.gradient else stroke,
        overprint=run.overprint,
        origin=run.origin,
    )
