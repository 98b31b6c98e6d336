"""Vertical Japanese and Chinese: lines become columns from right to left, and their characters stand upright."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.core.geometry import Box
from cardgen.frames import ASCENT, DESCENT, Graphic, Group, Item, Word
from cardgen.typeset.lines import Block
from cardgen.typeset.placing import ALIGNMENTS, MIDLINE, add_run, parts_of, share_of
from cardgen.typeset.text_units import ICON_HEIGHT, ICON_MARGIN, RUBY_SIZE, Part, Pen, Ruby, Upright, width_of

_BASELINE = 0.88  # Below the top of an ideograph's square.
_SHORT = re.compile(r"(?<![A-Za-z0-9.,])([-+−]?[0-9]{1,2}|[0-9]{3}|[A-Z]{1,2}|[!?]{1,2})(?![A-Za-z0-9]|[.,][0-9])")


def _is_upright(char: str) -> bool:
    is_sign = unicodedata.category(char) in ("So", "No", "Nl") and not "←" <= char <= "⇿"
    return unicodedata.east_asian_width(char) in "WF" or is_sign or char in "×÷※§…‥\ufe0f"


def by_orientation(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch as `upright`, `across` or `sideways`."""
    for index, part in enumerate(_SHORT.split(text)):
        if index % 2:
            yield "across", part
        else:
            yield from (("upright" if key else "sideways", "".join(run)) for key, run in groupby(part, _is_upright))


def _upright(pen: Pen, content: Upright, x: float, y: float, size: float) -> Iterator[Item]:
    word, own = content.word, size * pen.look.scale
    singles = (
        [word] if content.across else [Word(word.font, glyph.text, (glyph,), glyph.advance) for glyph in word.glyphs]
    )
    plain = Pen(pen.face, pen.colour, pen.origin)
    for single in singles:
        runs: list[Item] = []
        add_run(plain, [single], x - single.width * own / 2, x + single.width * own / 2, y + _BASELINE * own, own, runs)
        squeeze = min(1.1 / single.width, 1) if content.across else 1
        yield (
            runs[0] if squeeze == 1 else Group(tuple(runs), (squeeze, 0, 0, 1, x * (1 - squeeze), 0), origin=pen.origin)
        )
        y += max(single.width, 1) * own if single.width else 0


def _column(parts: Sequence[Part], x: float, y: float, size: float, items: list[Item], rubies: list[Item]) -> None:
    """`x` is the column's middle."""
    for pen, content, length in parts:
        if pen and isinstance(content, Upright):
            items += _upright(pen, content, x + pen.look.rise * size, y, size)
        if pen:  # A sideways word, and any line beside or through the text.
            runs: list[Item] = []
            add_run(pen, [content] if isinstance(content, Word) else [], 0, length * size, MIDLINE * size, size, runs)
            items += [Group(tuple(runs), (0, 1, -1, 0, x, y), origin=pen.origin)] if runs else []
        if isinstance(content, Graphic):
            box = Box(
                x - ICON_HEIGHT * size / 2,
                y + ICON_MARGIN * size,
                ICON_HEIGHT * size,
                (length - 2 * ICON_MARGIN) * size,
            )
            items.append(content.fitted(box, icon=True))
        elif isinstance(content, Ruby):
            small = size * RUBY_SIZE
            _column(content.base, x, y + (length - width_of(content.base)) * size / 2, size, items, rubies)
            top = y + (length * size - width_of(content.reading) * small) / 2
            _column(content.reading, x + (size + small) / 2 + 0.03 * size, top, small, rubies, rubies)
        y += length * size


def place_columns(block: Block, box: Box, align: str, valign: str) -> list[Item]:
    """The block was broken for the box's height. `align` still works across the box, and `valign` down it."""
    items: list[Item] = []
    rubies: list[Item] = []
    size, spare = block.size, max(box.width - block.height, 0)
    x = box.right - spare * (1 - share_of(align, True)) - (ASCENT + DESCENT) * size / 2
    for line in block.lines:
        x -= line.above * size
        room = box.height / size - line.left - line.right
        parts, length = parts_of(line, room, align == "justify" and line is not block.lines[-1])
        _column(parts, x, box.y + (line.left + (room - length) * ALIGNMENTS[valign]) * size, size, items, rubies)
        x -= block.leading * size
    return items + rubies
