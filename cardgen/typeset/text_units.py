"""Shaped text as the line breaker sees it: units, between which a line may break. Widths are in ems."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.core.colours import BLACK, Colour
from cardgen.core.diagnostics import Fault
from cardgen.frames import Graphic, Origin, Word
from cardgen.typeset.families import FontFace
from cardgen.typeset.markup import PLAIN, Look

ICON_HEIGHT, ICON_MARGIN, RUBY_SIZE = 1.08, 0.06, 0.5


class Style(NamedTuple):
    font: str = "sans"
    colour: Colour = BLACK
    spacing: float = 0
    origin: Origin | None = None
    direction: str = "auto"
    hyphenate: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Pen:
    """Words that follow each other with the same pen share a run."""

    face: FontFace
    colour: Colour
    origin: Origin | None
    look: Look = PLAIN


class Ruby(NamedTuple):
    base: tuple["Part", ...]
    reading: tuple["Part", ...]


class Upright(NamedTuple):
    """In vertical text: characters one below another or, `across`, a short number side by side."""

    word: Word
    across: bool = False


Part = tuple[Pen | None, Word | Graphic | Ruby | Upright | None, float]


@dataclass(slots=True, eq=False)
class TextUnit:
    """`parts` and `advance` include trailing spaces; `last_parts` and `width`, for a line's end, do not."""

    parts: tuple[Part, ...]
    advance: float
    last_parts: tuple[Part, ...]
    width: float
    ends_line: bool = False
    has_ruby: bool = False
    faults: tuple[Fault, ...] = ()
    subunits: tuple["TextUnit", ...] = ()  # A phrase's units, for when it is wider than the line.
    emergency: tuple["TextUnit", ...] = ()  # Its parts between commas or soft hyphens, for when it fits at no size.
    reach: tuple[float, float] | None = None  # Above and below the baseline. Plain text has none.


def width_of(parts: Sequence[Part]) -> float:
    return parts[0][2] if len(parts) == 1 else sum([part[2] for part in parts])


def joined(units: Sequence[TextUnit], as_phrase: bool = False) -> TextUnit:
    if len(units) == 1:
        return units[0]
    parts = tuple(part for unit in units for part in unit.parts)
    reaches = [unit.reach for unit in units if unit.reach]
    last = max((index for index, unit in enumerate(units) if unit.last_parts), default=0)
    last_parts = (*(part for unit in units[:last] for part in unit.parts), *units[last].last_parts)
    return TextUnit(
        parts,
        width_of(parts),
        last_parts,
        width_of(last_parts),
        units[-1].ends_line,
        any(unit.has_ruby for unit in units),
        tuple(fault for unit in units for fault in unit.faults),
        tuple(units) if as_phrase else (),
        _emergency(units) if not as_phrase and any(unit.emergency for unit in units) else (),
        (max(each[0] for each in reaches), max(each[1] for each in reaches)) if reaches else None,
    )


def _emergency(units: Sequence[TextUnit]) -> tuple[TextUnit, ...]:
    groups: list[list[TextUnit]] = [[]]
    for unit in units:
        first, *rest = unit.emergency or (unit,)
        groups[-1].append(first)
        groups += ([each] for each in rest)
    return tuple(map(joined, groups))


def held_together(units: Sequence[TextUnit]) -> TextUnit:
    """They part only if they fit no line together."""
    if len(units) == 1:
        return units[0]
    return replace(joined(units), emergency=tuple(part for unit in units for part in unit.emergency or (unit,)))
