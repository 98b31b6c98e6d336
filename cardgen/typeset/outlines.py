"""Text runs → paths, for outlined text, stand-in art and print shops that take no fonts."""

from cardgen.core.geometry import Path, Segment, transform_path
from cardgen.frames import Shape, Stroke, TextRun
from cardgen.typeset.fonts import load_font

SLANT, EMBOLDEN = 0.2, 0.035  # What stands in for a missing italic or bold: a shear, and a stroke in ems.


def path_of(run: TextRun) -> Path:
    segments: list[Segment] = []
    x, size = run.x, run.size
    shear = -SLANT * size if run.slant else 0
    for word in run.words:
        font = load_font(word.font)
        for glyph in word.glyphs:
            matrix = size, 0, shear, size, x + glyph.dx * size, run.y + glyph.dy * size
            segments += transform_path(font.outline(glyph.id), matrix)
            x += glyph.advance * size
    return tuple(segments)


def as_shape(run: TextRun) -> Shape:
    stroke = Stroke(run.colour, EMBOLDEN * run.size, join=1) if run.embolden else None
    return Shape(path_of(run), run.colour, stroke, overprint=run.overprint, origin=run.origin)
