"""Units → lines that fit a box, shrinking to a floor if need be."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.frames import ASCENT, DESCENT, Word
from cardgen.typeset.insets import Obstacle, insets
from cardgen.typeset.orphans import end_without_orphan
from cardgen.typeset.scripts import COMPLEX
from cardgen.typeset.text_units import RUBY_SIZE, TextUnit

_STEP = 0.25
_TOLERANCE = 0.01
_TALL_SCRIPT = 0.25  # More leading, in ems, for marks above and below the letters.
_MARKER = re.compile(r"([•◦▪●■◆▸►‣・–—-]|\d{1,2}[.)]) +")


class TextLine(NamedTuple):
    """In ems. `above` is extra room before it, and `left` and `right` what it keeps from the sides."""

    units: list[TextUnit]
    width: float
    has_ruby: bool
    above: float = 0
    left: float = 0
    right: float = 0


class Flow(NamedTuple):
    """What sets paragraphs apart from plain lines. `paragraph_space` is in ems."""

    paragraph_space: float = 0
    bullets: bool = False
    obstacles: tuple[Obstacle, ...] = ()  # In points from the text's top left.
    avoid_orphans: bool = False
    room_for_ruby: bool = False
    in_columns: bool = False
    box_width: float = math.inf  # For lines that do not wrap. Without it, they pass every obstacle on its right.


class Block(NamedTuple):
    """Lines at one size. `width` and `height` are in points."""

    lines: list[TextLine]
    size: float
    leading: float
    width: float
    height: float
    is_plain: bool = True

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + _TOLERANCE and self.height <= height + _TOLERANCE


def without_phrases(units: Sequence[TextUnit], wider_than: float = -1) -> list[TextUnit]:
    return [
        piece for unit in units for piece in (unit.subunits if unit.subunits and unit.width > wider_than else (unit,))
    ]


def with_emergency_breaks(units: Sequence[TextUnit], ems: float) -> list[TextUnit]:
    """Words that are wider than a line of this many ems may break after their commas and soft hyphens."""
    return [part for unit in units for part in (unit.emergency if unit.emergency and unit.width > ems else (unit,))]


def is_marker(unit: TextUnit) -> bool:
    """Whether it is a bullet or a list's number."""
    return bool(_MARKER.fullmatch("".join(word.text for _, word, _ in unit.parts if isinstance(word, Word))))


def is_rtl(units: Sequence[TextUnit]) -> bool:
    return next((pen.look.is_rtl for unit in units for pen, _, _ in unit.parts if pen), False)


def _drop(line: TextLine) -> float:
    return max([DESCENT, *(unit.reach[1] for unit in line.units if unit.reach)])


def _filled(units: Sequence[TextUnit], start: int, stop: int, room: float) -> tuple[int, float]:
    """Where a line that begins at `start` ends, at `stop` or before, and how wide its ink is."""
    end, advance, inked = start, 0.0, 0.0
    for unit in map(units.__getitem__, range(start, stop)):
        if end > start and (units[end - 1].ends_line or (advance + unit.width > room and unit.width)):
            break
        end, inked, advance = end + 1, advance + unit.width if unit.width else inked, advance + unit.advance
    return end, inked


class _Flowing:
    """Breaks the lines that are not plain: each may have its own length, and its own room above."""

    def __init__(self, whole: Sequence[TextUnit], size: float, width: float, leading: float, flow: Flow) -> None:
        self.size, self.width, self.flow = size, width, flow
        self.limit = (width + _TOLERANCE) / size
        self.units = without_phrases(whole, self.limit)
        words = (word for unit in self.units for _, word, _ in unit.parts if isinstance(word, Word) and word.is_complex)
        self.is_tall = any(not "\u0590" <= word.text < "\u0600" and COMPLEX.search(word.text) for word in words)
        self.leading = leading + (_TALL_SCRIPT if self.is_tall and leading < 1.45 else 0)
        self.lines: list[TextLine] = []
        self.start = 0  # The next line's first unit.
        self.top = self.hanging = 0.0

    def _insets(self, above: float, height: float, with_gap: bool = True) -> tuple[float, float]:
        if not self.flow.obstacles:
            return 0, 0
        line = Box(0, (self.top + above) * self.size, min(self.width, self.flow.box_width), height * self.size)
        left, right = insets(self.flow.obstacles, line, with_gap)
        return left / self.size, right / self.size

    def _headroom(self, units: Sequence[TextUnit], has_ruby: bool) -> float:
        """What a line needs above it for ruby, large type and tall marks."""
        rise = max([ASCENT, *(unit.reach[0] for unit in units if unit.reach)])
        in_the_leading = _TALL_SCRIPT * 2 if self.is_tall and self.lines else 0
        room = RUBY_SIZE * has_ruby + max(rise - ASCENT - in_the_leading, 0)
        if self.flow.in_columns and self.lines:  # Large type in the column before reaches to both its sides.
            room += max(_drop(self.lines[-1]) - DESCENT - max(self.leading - 1.05, 0), 0)
        return room

    def _line(self, begins: bool, height: float = ASCENT + DESCENT) -> TextLine:
        """The next line, which `begins` a paragraph or not. It keeps this many ems clear of the obstacles."""
        units, start, flow = self.units, self.start, self.flow
        above = flow.paragraph_space if start and begins else 0
        indent = 0 if begins else self.hanging
        left, right = self._insets(above, height)
        while (left or right) and units[start].width + indent > self.limit - left - right:
            above += self.leading
            left, right = self._insets(above, height)
        left, right = (left, right + indent) if is_rtl(units[start : start + 1]) else (left + indent, right)
        room = self.limit - left - right
        end, inked = _filled(units, start, len(units), room)
        if flow.avoid_orphans:
            end, inked = _filled(
                units, start, end_without_orphan(units, start, end, room - self.hanging * begins), room
            )
        own = units[start:end]
        has_ruby = flow.room_for_ruby or any(unit.has_ruby for unit in own)
        headroom = self._headroom(own, has_ruby)
        line = TextLine(own, inked, has_ruby, above + headroom, left, right)
        true_height = headroom + ASCENT + _drop(line)
        least_left, least_right = self._insets(above, true_height, with_gap=False)
        if true_height > height and (least_left > left or least_right > right):
            return self._line(begins, true_height)
        return line

    def block(self) -> Block:
        units, lines = self.units, self.lines
        while self.start < len(units):
            begins = not self.start or units[self.start - 1].ends_line
            if begins:
                first = (units[self.start].subunits or units[self.start : self.start + 1])[0]
                self.hanging = first.advance if self.flow.bullets and is_marker(first) else 0
            lines.append(line := self._line(begins))
            self.start, self.top = self.start + len(line.units), self.top + line.above + self.leading
        widest = max(line.left + line.width + line.right for line in lines)
        height = self.top - self.leading + ASCENT + _drop(lines[-1])
        return Block(lines, self.size, self.leading, widest * self.size, height * self.size, False)


def break_lines(
    units: Sequence[TextUnit], size: float, width: float, leading: float, flow: Flow | None = None
) -> Block:
    """A word wider than the line is left whole, and the block is then too wide."""
    if flow and units:
        return _Flowing(units, size, width, leading, flow).block()
    limit = (width + _TOLERANCE) / size
    lines: list[TextLine] = []
    line: list[TextUnit] = []
    advance = inked = 0.0
    has_ruby = has_ended = False
    for unit in units:
        own = unit.width
        if unit.reach:
            return _Flowing(units, size, width, leading, Flow()).block()
        if unit.subunits and own > limit:
            return break_lines(without_phrases(units, limit), size, width, leading)
        if has_ended or (advance + own > limit and own and line):
            lines.append(TextLine(line, inked, has_ruby, RUBY_SIZE * has_ruby))
            line, advance, inked, has_ruby = [], 0.0, 0.0, False
        line.append(unit)
        if own:
            inked = advance + own
        advance += unit.advance
        has_ended = unit.ends_line
        if unit.has_ruby:
            has_ruby = True
    if not line:
        return Block([], size, leading, 0, 0)
    lines.append(TextLine(line, inked, has_ruby, RUBY_SIZE * has_ruby))
    ems = ASCENT + DESCENT + (len(lines) - 1) * leading + sum([line.above for line in lines])
    return Block(lines, size, leading, max([line.width for line in lines]) * size, ems * size)


def fit(
    units: Sequence[TextUnit],
    width: float,
    height: float,
    size: float,
    floor: float,
    leading: float,
    wrap: bool = True,
    flow: Flow | None = None,
) -> Block:
    """The largest size from `size` down to `floor` that fits both ways; failing that, the floor."""

    def attempt(parts: Sequence[TextUnit], steps: int) -> Block:
        return break_lines(
            parts, max(size - steps * _STEP, min(floor, size)), width if wrap else math.inf, leading, flow
        )

    if (block := attempt(units, 0)).fits(width, height):
        return block
    too_few, enough = 0, max(math.ceil((size - floor) / _STEP), 0)
    if not (block := attempt(units, enough)).fits(width, height):
        # Phrases read better, but leave lines short: they are given up before the text is.
        loose = without_phrases(units)
        if len(loose) == len(units) and wrap:
            loose = with_emergency_breaks(units, width / block.size)
        return block if len(loose) == len(units) else fit(loose, width, height, size, floor, leading, wrap, flow)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if (candidate := attempt(units, middle)).fits(width, height):
            enough, block = middle, candidate
        else:
            too_few = middle
    return block
