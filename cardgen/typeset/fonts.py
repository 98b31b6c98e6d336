"""Font files → shaped words and glyph outlines. A font is opened only when a character needs it."""

import io
import os
import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import CLOSE, Box, Segment, bounds
from cardgen.core.geometry import Path as Outline
from cardgen.core.names import digest
from cardgen.core.resources import is_bundled_file
from cardgen.frames import FontFile, Glyph, Word
from cardgen.typeset.scripts import COMPLEX

_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")
_BLANK_LETTERS = "\u2800\u115f\u1160\u3164\uffa0\ufffc"


def _unpacked(data: bytes) -> bytes:
    """WOFF and WOFF2 are slow to unpack, so the result is kept in the user's cache."""
    from platformdirs import user_cache_path

    kept = user_cache_path("cardgen", appauthor=False) / "fonts" / f"{digest(data, 32)}.ttf"
    if kept.is_file():
        return kept.read_bytes()
    from contextlib import suppress

    from fontTools.ttLib import TTFont

    font, result = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False), io.BytesIO()
    font.flavor = None
    font.save(result, reorderTables=False)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        (unfinished := kept.with_suffix(f".{os.getpid()}")).write_bytes(result.getvalue())
        unfinished.replace(kept)
    return result.getvalue()


def _refuse_if_cut(data: bytes) -> None:
    """HarfBuzz opens such a file, and gives blanks for what is missing."""
    from fontTools.ttLib.sfnt import SFNTReader

    tables = SFNTReader(io.BytesIO(data), fontNumber=0).tables
    if any(each.offset + each.length > len(data) for tag, each in tables.items() if tag != "DSIG"):
        raise ValueError("the file is cut short")


def _open_face(path: Path) -> hb.Face:
    hint = "use a TTF, OTF, WOFF or WOFF2 file with outlines"
    try:
        limits.enforce(path.stat().st_size, limits.BINARY_FILE_BYTES, f"bytes in {path.name}")
        data = path.read_bytes()
        if data.startswith(b"wOF"):
            data = _unpacked(data)
        elif not is_bundled_file(path):
            _refuse_if_cut(data)
        face = hb.Face(data)
    except InputError:
        raise
    except Exception as fault:  # fontTools has errors of many kinds for a damaged file.
        raise InputError("bad-font", f"{path.name} cannot be read as a font: {fault}", hint) from fault
    if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise InputError("bad-font", f"{path.name} is not a font with outlines", hint)
    return face


def _turned(cluster: str) -> str:
    return cluster[::-1].translate(_MIRRORED)


def _cluster_texts(text: str, starts: list[int], advances: list[bool], is_rtl: bool) -> list[str]:
    """A cluster's text goes to its first glyph that takes room.

    Readers turn a right-to-left line letter by letter, and PDFium turns its brackets too.
    """
    ends = dict(pairwise([*sorted(set(starts)), len(text)]))
    texts = [""] * len(starts)
    for start, indices in groupby(range(len(starts)), starts.__getitem__):
        texts[max(indices, key=advances.__getitem__)] = (
            _turned(text[start : ends[start]]) if is_rtl else text[start : ends[start]]
        )
    return texts


def _is_complex(text: str) -> bool:
    return not text.isascii() and bool(COMPLEX.search(text))


class ShapingOptions(NamedTuple):
    spacing: float = 0
    features: tuple[str, ...] = ()  # Tags such as `onum`, `-kern` or `salt=2`.
    is_rtl: bool = False
    around: tuple[str, str] = ("", "")  # The letters before and after the text that it joins.


_AS_IT_IS = ShapingOptions()


class Font:
    def __init__(self, file: FontFile) -> None:
        self.file = file
        self.face = _open_face(Path(file.path))
        self.shaper = hb.Font(self.face)
        self.shaper.set_variations(dict(file.variations))
        self.em: int = self.face.upem
        self._ink_boxes: dict[int, Box | None] = {}
        self._outlines: dict[int, Outline] = {}
        self._glyphs: dict[tuple[object, ...], Glyph] = {}

    @cached_property
    def name(self) -> str:
        named = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        settings = "".join(f"-{axis}{value:g}" for axis, value in self.file.variations)
        return "".join(char for char in named + settings if char.isascii() and (char.isalnum() or char == "-"))

    def has(self, char: str) -> bool:
        """A colour font, or a trial copy, may have a glyph for it that draws nothing."""
        if not (glyph := self.shaper.get_nominal_glyph(ord(char))):
            return False
        is_visible = unicodedata.category(char)[0] in "LNPS" and char not in _BLANK_LETTERS
        return self._has_ink(glyph) or not (is_visible or unicodedata.category(char) == "Co")

    def _has_ink(self, glyph: int) -> bool:
        """Quicker than its outline, which most glyphs never need."""
        pen, contours = hb.DrawFuncs(), list[object]()
        pen.set_move_to_func(lambda x, y, _: contours.append((x, y)))
        self.shaper.draw_glyph(glyph, pen)
        return bool(contours)

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph)) / self.em

    @cached_property
    def features(self) -> set[str]:
        face = self.face
        scripts = (
            (table, index) for table in ("GSUB", "GPOS") for index in range(len(face.get_table_script_tags(table)))
        )
        return {tag for table, index in scripts for tag in face.get_language_feature_tags(table, index)}

    def _shaped(self, text: str, lang: str, options: ShapingOptions, level: hb.BufferClusterLevel) -> hb.Buffer:
        buffer, (before, after) = hb.Buffer(), options.around
        buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
        buffer.cluster_level = level
        buffer.language = lang
        buffer.direction = "rtl" if options.is_rtl else "ltr"
        buffer.guess_segment_properties()
        # Letter ligatures are off so that every PDF reader finds the letters; emoji need theirs to join.
        chosen = {} if "\u200d" in text or _is_complex(text) else {"liga": 0, "clig": 0}
        for feature in options.features:
            chosen[feature.lstrip("-")[:4]] = int(feature.partition("=")[2] or feature[0] != "-")
        hb.shape(self.shaper, buffer, chosen)
        return buffer

    def sources(self, text: str, lang: str, options: ShapingOptions) -> list[int]:
        """For each glyph that `shape` gives, the index of the character that it draws."""
        buffer = self._shaped(text, lang, options, hb.BufferClusterLevel.CHARACTERS)
        return [info.cluster - len(options.around[0]) for info in buffer.glyph_infos]

    def shape(self, text: str, lang: str, options: ShapingOptions = _AS_IT_IS) -> Word:
        """The glyphs come from left to right."""
        spacing, _, is_rtl, around = options
        is_complex, levels = _is_complex(text), hb.BufferClusterLevel
        level = levels.MONOTONE_GRAPHEMES if is_complex else levels.MONOTONE_CHARACTERS
        buffer = self._shaped(text, lang, options, level)
        infos, positions, skipped = buffer.glyph_infos, buffer.glyph_positions, len(around[0])
        starts = [info.cluster - skipped for info in infos]
        if is_complex or is_rtl:
            texts = _cluster_texts(text, starts, [at.x_advance > 0 for at in positions], is_rtl)
            # Spacing would part letters that are joined.
            spacing = 0 if is_complex and not re.search("[\u0590-\u05ff\u0e00-\u0eff]", text) else spacing
        else:
            texts = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)]
        # A mark is placed from the end of the letter before it, which spacing has moved on.
        mark_shift = 0 if is_rtl else spacing
        keys = [
            (info.codepoint, own, at.x_advance, at.x_offset, at.y_offset, spacing, mark_shift)
            for info, at, own in zip(infos, positions, texts, strict=True)
        ]
        glyphs = tuple([self._glyphs.get(key) or self._glyphs.setdefault(key, self._glyph(*key)) for key in keys])
        return Word(self.file, text, glyphs, sum([glyph.advance for glyph in glyphs]), is_complex)

    def _glyph(self, number: int, text: str, advance: int, dx: int, dy: int, spacing: float, shift: float) -> Glyph:
        is_mark = not advance and shift and self.outline(number)
        room = advance / self.em + (spacing if advance else 0)
        return Glyph(number, text, room, dx / self.em - (shift if is_mark else 0), -dy / self.em)

    def has_vertical_form(self, char: str, lang: str) -> bool:
        plain, vertical = self.shape(char, lang), self.shape(char, lang, ShapingOptions(features=("vert",)))
        return plain.glyphs[0].id != vertical.glyphs[0].id

    def ink_box(self, glyph: int) -> Box | None:
        if glyph not in self._ink_boxes:
            self._ink_boxes[glyph] = bounds(outline) if (outline := self.outline(glyph)) else None
        return self._ink_boxes[glyph]

    def outline(self, glyph: int) -> Outline:
        """In ems, from the glyph's origin, with y downwards."""
        if glyph not in self._outlines:
            pen = _OutlinePen(1 / self.em)
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = tuple(pen.segments)
        return self._outlines[glyph]


class _OutlinePen:
    def __init__(self, scale: float) -> None:
        self.scale, self.last = scale, (0.0, 0.0)
        self.segments: list[Segment] = []

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        self.segments.append((operator, tuple(part for x, y in points for part in (x * self.scale, -y * self.scale))))
        self.last = points[-1]

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def qCurveTo(self, handle: tuple[float, float], end: tuple[float, float]) -> None:
        first, second = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self.last, end))
        self._add("c", first, second, end)

    def closePath(self) -> None:
        self.segments.append(CLOSE)


@lru_cache(maxsize=64)
def load_font(file: FontFile) -> Font:
    return Font(file)
