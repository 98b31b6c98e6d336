"""Styled spans → units: the shaped, measured pieces between which a line may break. Widths are in ems."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from cardgen.core.colours import BLACK, Colour
from cardgen.core.diagnostics import Fault, InputError, suggest
from cardgen.frames import Graphic, Origin, Word
from cardgen.typeset.breaks import emergency_parts, phrase_starts, unbreakable_parts
from cardgen.typeset.families import Family, FontFace, bundled_families, fallback_order
from cardgen.typeset.fonts import load_font
from cardgen.typeset.markup import StyledSpan

ICON_HEIGHT, ICON_MARGIN, RUBY_SIZE = 1.08, 0.06, 0.5
# Scripts that need reordering, right-to-left lines or a dictionary to break.
_UNSHAPED = re.compile(
    "[\u0590-\u109f\u1780-\u18af\u1a20-\u1bff\u200f\u202b\u202e\u2067\ua980-\ua9df\ufb1d-\ufdff\ufe70-\ufefc]"
)
_INVISIBLE = re.compile("[\xad\u200b-\u200e\u202a\u202c\u2060\u2066\u2069\ufe00-\ufe0f\ufeff\U000e0020-\U000e01ef]")
_LINE_ENDS = "\n\r\x0b\x0c\x85\u2028\u2029"

IconFinder = Callable[[str, Colour], Graphic]


class Style(NamedTuple):
    font: str = "sans"
    colour: Colour = BLACK
    spacing: float = 0
    origin: Origin | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Pen:
    """Words that follow each other with the same pen share a run."""

    face: FontFace
    colour: Colour
    origin: Origin | None


class Ruby(NamedTuple):
    base: tuple["Part", ...]
    reading: tuple["Part", ...]


Part = tuple[Pen | None, Word | Graphic | Ruby, float]


@dataclass(frozen=True, slots=True, eq=False)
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
    emergency: tuple["TextUnit", ...] = ()  # Its parts between commas, for when it fits at no size.


def width_of(parts: Sequence[Part]) -> float:
    return sum(part[2] for part in parts)


def _joined(units: Sequence[TextUnit], as_phrase: bool = False) -> TextUnit:
    if len(units) == 1:
        return units[0]
    parts = tuple(part for unit in units for part in unit.parts)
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
        _joined_emergency(units) if not as_phrase and any(unit.emergency for unit in units) else (),
    )


def _joined_emergency(units: Sequence[TextUnit]) -> tuple[TextUnit, ...]:
    groups: list[list[TextUnit]] = [[]]
    for unit in units:
        first, *rest = unit.emergency or (unit,)
        groups[-1].append(first)
        groups += ([each] for each in rest)
    return tuple(map(_joined, groups))


def _no_icons(name: str, _colour: Colour) -> Graphic:
    raise InputError("unknown-icon", f"there is no icon `{name}`")


class Shaper:
    """Shapes text in one language. Each distinct word is shaped once."""

    def __init__(self, lang: str, families: Mapping[str, Family] | None = None, icons: IconFinder = _no_icons) -> None:
        self.lang, self._icons = lang, icons
        self.families = {**bundled_families(), **(families or {})}
        self._faces: dict[tuple[str, str, bool, bool], FontFace | None] = {}
        self._pens: dict[tuple[FontFace, Colour, Origin | None], Pen] = {}
        self._words: dict[tuple[FontFace, str, float], Word] = {}
        self._units: dict[tuple[Style, tuple[object, ...]], dict[str, TextUnit]] = {}
        self._mixed: dict[tuple[TextUnit, ...], TextUnit] = {}

    def family(self, name: str) -> Family:
        if name not in self.families:
            raise InputError("unknown-font", f"there is no font `{name}`", suggest(name, self.families))
        return self.families[name]

    def _face_for(self, cluster: str, font: str, bold: bool, italic: bool) -> FontFace | None:
        key = cluster, font, bold, italic
        if key not in self._faces:
            order = [bundled_families()[name] for name in fallback_order(cluster, self.lang)]
            families = order if self.family(font) is bundled_families()["sans"] else [self.family(font), *order]
            # The condensed face is bold, so what stands in for it is too.
            faces = (family.face(bold or font == "condensed", italic) for family in families)
            needed = _INVISIBLE.sub("", cluster)
            self._faces[key] = next((face for face in faces if all(map(load_font(face.file).has, needed))), None)
        return self._faces[key]

    def _parts(self, text: str, styled: StyledSpan, style: Style, faults: list[Fault]) -> tuple[Part, ...]:
        if unshaped := _UNSHAPED.search(text):
            script = unicodedata.name(unshaped[0], "this").split()[0].title()
            hint = "supply this text as a picture; cardgen refuses to print it garbled"
            faults.append(Fault("unsupported-script", f"has {script} text, which cardgen cannot yet shape", hint))
            return ()
        parts: list[Part] = []
        clusters = graphemes(text.replace("\t", " "), True)
        for found, run in groupby(clusters, lambda each: self._face_for(each, style.font, styled.bold, styled.italic)):
            typed = "".join(run)
            if found is None:
                hint = "remove the character, or name a font that has it under `fonts:` in game.yaml"
                for char in dict.fromkeys(_INVISIBLE.sub("", typed)):
                    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
                    label = f"{char} ({name})" if char.isprintable() else f"the invisible character {name}"
                    faults.append(Fault("missing-glyph", f"has {label}, which no font can draw", hint))
                typed = "\ufffd" * len(typed)
            face = found or bundled_families()["symbols"].face(False, False)
            if (face, typed, style.spacing) not in self._words:
                self._words[face, typed, style.spacing] = load_font(face.file).shape(typed, self.lang, style.spacing)
            look = face, styled.colour or style.colour, styled.origin or style.origin
            word = self._words[face, typed, style.spacing]
            parts.append((self._pens.setdefault(look, Pen(*look)), word, word.width))
        return tuple(parts)

    def _unit(self, typed: str, styled: StyledSpan, style: Style) -> TextUnit:
        faults: list[Fault] = []
        text = typed.rstrip(_LINE_ENDS)
        if styled.icon:
            try:
                icon = self._icons(styled.icon, styled.colour or style.colour)
                faults += icon.faults
                parts: tuple[Part, ...] = ((None, icon, ICON_HEIGHT * icon.width / icon.height + 2 * ICON_MARGIN),)
            except InputError as fault:
                faults.append(Fault(fault.code, f"cannot be drawn: {fault.message}", fault.hint))
                parts = self._parts(f"{{{styled.icon}}}", styled, style, faults)
        else:
            parts = self._parts(text, styled, style, faults)
        last_parts = parts
        if styled.ruby:
            reading = self._parts(styled.ruby, styled, style, faults)
            last_parts = parts = ((None, Ruby(parts, reading), max(width_of(parts), width_of(reading) * RUBY_SIZE)),)
        elif (trimmed := text.rstrip(" \t\u3000")) != text:
            last_parts = self._parts(trimmed, styled, style, [])
        cut = [] if styled.ruby else emergency_parts(typed)
        emergency = tuple(self._unit(each, styled, style) for each in cut) if cut[1:] else ()
        widths = parts, width_of(parts), last_parts, width_of(last_parts)
        return TextUnit(*widths, text != typed, bool(styled.ruby), tuple(faults), (), emergency)

    def units(self, styled_spans: Sequence[StyledSpan], style: Style) -> list[TextUnit]:
        text = "".join([styled.text for styled in styled_spans])
        held: set[int] = set()
        ends, offset = [], 0
        for styled in styled_spans:
            if styled.ruby:
                held.update(range(offset + 1, offset + len(styled.text)))
            ends.append(offset := offset + len(styled.text))
        caches = [self._units.setdefault((style, styled[1:]), {}) for styled in styled_spans]

        def cached(typed: str, index: int) -> TextUnit:
            if (unit := caches[index].get(typed)) is None:
                unit = caches[index][typed] = self._unit(typed, styled_spans[index], style)
            return unit

        parts = unbreakable_parts(text, frozenset(held)) if text else []
        units: list[TextUnit] = []
        known: dict[str, TextUnit] = {}
        index, start, stop = -1, 0, 0
        for part in parts:
            while stop <= start:
                index += 1
                stop, known = ends[index], caches[index]
            end = start + len(part)
            if end <= stop:
                units.append(known.get(part) or cached(part, index))
            else:
                pieces = []
                while ends[index] < end:
                    pieces.append(cached(text[start : ends[index]], index))
                    start, index = ends[index], index + 1
                stop, known = ends[index], caches[index]
                key = (*pieces, cached(text[start:end], index))
                units.append(self._mixed.get(key) or self._mixed.setdefault(key, _joined(key)))
            start = end
        starts = phrase_starts(text)
        return units if starts is None else _as_phrases(units, parts, starts)


def _as_phrases(units: list[TextUnit], texts: list[str], starts: set[int]) -> list[TextUnit]:
    phrases: list[list[TextUnit]] = []
    offset = 0
    for unit, text in zip(units, texts, strict=True):
        if not phrases or offset in starts or phrases[-1][-1].ends_line:
            phrases.append([])
        phrases[-1].append(unit)
        offset += len(text)
    return [_joined(phrase, as_phrase=True) for phrase in phrases]
