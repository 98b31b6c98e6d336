"""Units → lines that fit a box, shrinking to a floor if need be → positioned runs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.frames import ASCENT, DESCENT, Graphic, Item, TextRun, Word
from cardgen.typeset.shaping import ICON_HEIGHT, ICON_MARGIN, RUBY_SIZE, Part, Pen, Ruby, TextUnit, width_of

ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_STEP = 0.25
_TOLERANCE = 0.01
_MIDLINE = 0.36  # Half the height of a capital, on which icons are centred.


class TextLine(NamedTuple):
    units: list[TextUnit]
    width: float
    has_ruby: bool


class Block(NamedTuple):
    """Lines at one size. `width` and `height` are in points."""

    lines: list[TextLine]
    size: float
    leading: float
    width: float
    height: float

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + _TOLERANCE and self.height <= height + _TOLERANCE


def _without_phrases(units: Sequence[TextUnit], wider_than: float = -1) -> list[TextUnit]:
    return [
        piece for unit in units for piece in (unit.subunits if unit.subunits and unit.width > wider_than else (unit,))
    ]


def with_emergency_breaks(units: Sequence[TextUnit], ems: float) -> list[TextUnit]:
    """Words that are wider than a line of this many ems may break after their commas."""
    return [part for unit in units for part in (unit.emergency if unit.emergency and unit.width > ems else (unit,))]


def break_lines(units: Sequence[TextUnit], size: float, width: float, leading: float) -> Block:
    """A word wider than the line is left whole, and the block is then too wide."""
    limit = (width + _TOLERANCE) / size
    lines: list[TextLine] = []
    line: list[TextUnit] = []
    advance = inked = 0.0
    has_ruby = False
    for whole in units:
        for unit in whole.subunits if whole.subunits and whole.width > limit else (whole,):
            if line and (line[-1].ends_line or (advance + unit.width > limit and unit.width)):
                lines.append(TextLine(line, inked, has_ruby))
                line, advance, inked, has_ruby = [], 0.0, 0.0, False
            line.append(unit)
            if unit.width:
                inked = advance + unit.width
            advance += unit.advance
            has_ruby = has_ruby or unit.has_ruby
    if not line:
        return Block([], size, leading, 0, 0)
    lines.append(TextLine(line, inked, has_ruby))
    ems = ASCENT + DESCENT + (len(lines) - 1) * leading + RUBY_SIZE * sum([line.has_ruby for line in lines])
    return Block(lines, size, leading, max([line.width for line in lines]) * size, ems * size)


def fit(
    units: Sequence[TextUnit], width: float, height: float, size: float, floor: float, leading: float, wrap: bool = True
) -> Block:
    """The largest size from `size` down to `floor` that fits both ways; failing that, the floor."""

    def attempt(parts: Sequence[TextUnit], steps: int) -> Block:
        return break_lines(parts, max(size - steps * _STEP, min(floor, size)), width if wrap else math.inf, leading)

    if (block := attempt(units, 0)).fits(width, height):
        return block
    too_few, enough = 0, max(math.ceil((size - floor) / _STEP), 0)
    if not (block := attempt(units, enough)).fits(width, height):
        # Phrases read better, but leave lines short: they are given up before the text is.
        loose = _without_phrases(units)
        if len(loose) == len(units) and wrap:
            loose = with_emergency_breaks(units, width / block.size)
        return block if len(loose) == len(units) else fit(loose, width, height, size, floor, leading, wrap)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if (candidate := attempt(units, middle)).fits(width, height):
            enough, block = middle, candidate
        else:
            too_few = middle
    return block


def _run(pen: Pen, words: list[Word], start: float, end: float, y: float, size: float) -> TextRun:
    face = pen.face
    return TextRun(tuple(words), start, y, end - start, size, pen.colour, face.embolden, face.slant, False, pen.origin)


def _place_parts(parts: Sequence[Part], x: float, y: float, size: float, items: list[Item], rubies: list[Item]) -> None:
    words: list[Word] = []
    current: Pen | None = None
    start = x
    for pen, content, width in parts:
        if pen is not current:
            if current:
                items.append(_run(current, words, start, x, y, size))
            current, words, start = pen, [], x
        if type(content) is Word:
            words.append(content)
        elif isinstance(content, Graphic):
            top = y - (_MIDLINE + ICON_HEIGHT / 2) * size
            box = Box(x + ICON_MARGIN * size, top, (width - 2 * ICON_MARGIN) * size, ICON_HEIGHT * size)
            items.append(content.fitted(box, icon=True))
        elif isinstance(content, Ruby):
            small = size * RUBY_SIZE
            _place_parts(content.base, x + (width - width_of(content.base)) * size / 2, y, size, items, rubies)
            left = x + (width * size - width_of(content.reading) * small) / 2
            _place_parts(content.reading, left, y - (ASCENT + 0.06) * size, small, rubies, rubies)
        x += width * size
    if current:
        items.append(_run(current, words, start, x, y, size))


def place(block: Block, box: Box, align: str = "left", valign: str = "top") -> list[Item]:
    """Ruby comes last, so that the base text extracts in one piece."""
    items: list[Item] = []
    rubies: list[Item] = []
    size, share = block.size, ALIGNMENTS[align]
    y = box.y + max(box.height - block.height, 0) * ALIGNMENTS[valign] + ASCENT * size
    for line in block.lines:
        if line.has_ruby:
            y += RUBY_SIZE * size
        parts = [part for unit in line.units[:-1] for part in unit.parts]
        parts += line.units[-1].last_parts
        _place_parts(parts, box.x + (box.width - line.width * size) * share, y, size, items, rubies)
        y += block.leading * size
    return items + rubies
