"""Styled spans → units: the shaped, measured pieces between which a line may break."""

import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, groupby

from unicode_segmentation_rs import graphemes

from cardgen.core.colours import Colour
from cardgen.core.diagnostics import Fault, InputError, suggest
from cardgen.frames import Graphic, Word
from cardgen.typeset.breaks import SOFT_HYPHEN, emergency_parts, phrase_starts, poor_breaks, unbreakable_parts
from cardgen.typeset.colour_changes import belong_together, in_colours, shaped_alike, with_lines_of, with_whole_clusters
from cardgen.typeset.families import HEAVY_FAMILIES, Family, FontFace, bundled_families, fallback_order
from cardgen.typeset.fonts import ShapingOptions, load_font
from cardgen.typeset.markup import PLAIN, Look, StyledSpan
from cardgen.typeset.missing_glyphs import INVISIBLE, faults_of_missing, without_glyphs
from cardgen.typeset.reach import reach_of, reach_of_large_type
from cardgen.typeset.scripts import COMPLEX, RIGHT_TO_LEFT, is_ascii_but_icons
from cardgen.typeset.text_units import (
    ICON_HEIGHT,
    ICON_MARGIN,
    RUBY_SIZE,
    Part,
    Pen,
    Ruby,
    Style,
    TextUnit,
    Upright,
    held_together,
    joined,
    width_of,
)

_LINE_ENDS = "\n\r\x0b\x0c\x85\u2028\u2029"
_SMALL_CAPITAL = 0.78

IconFinder = Callable[[str, Colour], Graphic]


def _no_icons(name: str, _colour: Colour) -> Graphic:
    raise InputError("unknown-icon", f"there is no icon `{name}`")


class _Units(dict[str, TextUnit]):
    """Those of one style, each made when it is first asked for."""

    def __init__(self, make: Callable[[str], TextUnit]) -> None:
        self._make = make

    def __missing__(self, typed: str) -> TextUnit:
        unit = self[typed] = self._make(typed)
        return unit


class Shaper:
    """Shapes text in one language. Each distinct word is shaped once."""

    def __init__(self, lang: str, families: Mapping[str, Family] | None = None, icons: IconFinder = _no_icons) -> None:
        self.lang, self._icons = lang, icons
        self.keywords: tuple[tuple[str, str], ...] = ()  # The game's in this language, each with its style.
        self.families = {**bundled_families(), **(families or {})}
        self._faces: dict[tuple[str, bool, bool], dict[str, FontFace | None]] = defaultdict(dict)
        self._pens: dict[tuple[object, ...], Pen] = {}
        self._words: dict[tuple[object, ...], Word] = {}
        self._shaped_with: dict[Word, ShapingOptions] = {}
        self._units: dict[Style, dict[tuple[object, ...], _Units]] = {}
        self._mixed: dict[tuple[TextUnit, ...], TextUnit] = {}

    def family(self, name: str) -> Family:
        if name not in self.families:
            raise InputError("unknown-font", f"there is no font `{name}`", suggest(name, self.families))
        return self.families[name]

    def _face_for(self, cluster: str, font: str, bold: bool, italic: bool) -> FontFace | None:
        known = self._faces[font, bold, italic]
        if cluster not in known:
            order = [bundled_families()[name] for name in fallback_order(cluster, self.lang)]
            families = order if self.family(font) is bundled_families()["sans"] else [self.family(font), *order]
            is_heavy = font == "condensed" or (font in HEAVY_FAMILIES and families[0] is bundled_families()[font])
            faces = (family.face(bold or is_heavy, italic) for family in families)
            needed = INVISIBLE.sub("", cluster)
            known[cluster] = next((face for face in faces if all(map(load_font(face.file).has, needed))), None)
        return known[cluster]

    def _runs(self, text: str, font: str, styled: StyledSpan) -> Iterator[tuple[FontFace | None, str]]:
        """The stretches that have one font and one script. Spaces stay with a complex script before them."""
        if text.isascii() and text.isprintable():
            faces = list(map(self._faces[font, styled.bold, styled.italic].get, text))
            if faces[0] and faces.count(faces[0]) == len(faces):
                yield faces[0], text
                return
        clusters = graphemes(text.replace("\t", " "), True)
        keys: list[tuple[FontFace | None, str]] = []
        for cluster in clusters:
            is_complex = cluster >= "\u0590" and COMPLEX.match(cluster) and cluster[0].isalpha()
            face = self._face_for(cluster, font, styled.bold, styled.italic)
            if is_complex:
                keys.append((face, unicodedata.name(cluster[0], "").partition(" ")[0]))
            elif (
                keys
                and keys[-1][1]
                and keys[-1][0]
                and (cluster == " " or (face == keys[-1][0] and not cluster[0].isalpha()))
            ):
                keys.append(keys[-1])
            else:
                keys.append((face, ""))
        for (face, _), run in groupby(zip(keys, clusters, strict=True), lambda each: each[0]):
            yield face, "".join([cluster for _, cluster in run])

    def _pen(self, face: FontFace, styled: StyledSpan, style: Style, look: Look) -> Pen:
        key = face, styled.colour or style.colour, styled.origin or style.origin, look
        return self._pens.get(key) or self._pens.setdefault(key, Pen(*key))

    def _word(self, face: FontFace, text: str, styled: StyledSpan, style: Style, *features: str) -> Word:
        look = styled.look
        spacing = style.spacing if look.spacing is None else look.spacing
        options = ShapingOptions(spacing, (*look.features, *features), bool(look.level % 2), styled.around)
        if (word := self._words.get(key := (face.file, text, options))) is None:
            word = self._words[key] = load_font(face.file).shape(text, self.lang, options)
            self._shaped_with[word] = options
        return word

    def _sources_of(self, word: Word) -> list[int]:
        return load_font(word.font).sources(word.text, self.lang, self._shaped_with[word])

    def _shaped(self, face: FontFace, text: str, styled: StyledSpan, style: Style) -> Iterator[Part]:
        look = styled.look
        if style.direction == "vertical":
            from cardgen.typeset.orientation import by_orientation

            for way, part in by_orientation(text, partial(load_font(face.file).has_vertical_form, lang=self.lang)):
                word = self._word(face, part, styled, style, *(["vert"] if way == "upright" else []))
                length = 1 if way == "across" else sum(max(glyph.advance, 1) for glyph in word.glyphs if glyph.advance)
                content = word if way == "sideways" else Upright(word, way == "across")
                yield (
                    self._pen(face, styled, style, look),
                    content,
                    look.scale * (word.width if content is word else length),
                )
        elif look.small_caps and "smcp" not in load_font(face.file).features:
            for is_small, letters in groupby(text, str.islower):
                own = look._replace(scale=look.scale * _SMALL_CAPITAL) if is_small else look
                capitals = "".join(letters).upper()
                # A font may have a small letter and lack its capital.
                own_face = face if all(map(load_font(face.file).has, INVISIBLE.sub("", capitals))) else None
                own_face = own_face or self._face_for(capitals, style.font, styled.bold, styled.italic) or face
                word = self._word(own_face, capitals, styled, style)
                yield self._pen(own_face, styled, style, own), word, word.width * own.scale
        else:
            word = self._word(face, text, styled, style, *(["smcp"] if look.small_caps else []))
            yield self._pen(face, styled, style, look), word, word.width * look.scale

    def _parts(self, text: str, styled: StyledSpan, style: Style, faults: list[Fault]) -> tuple[Part, ...]:
        parts: list[Part] = []
        for face, typed in self._runs(text, styled.look.font or style.font, styled) if text else ():
            if face is None:
                faults += faults_of_missing(typed)
                face, typed = bundled_families()["symbols"].face(False, False), "\ufffd" * len(typed)
            shaped = list(self._shaped(face, typed, styled, style))
            if lacking := without_glyphs(shaped):
                faults += faults_of_missing(lacking)
            parts += shaped
        return tuple(parts)

    def _holder(self, styled: StyledSpan, style: Style) -> Pen | None:
        """An icon or ruby needs a pen only to carry a look."""
        return (
            None
            if styled.look == PLAIN
            else self._pen(self.family("sans").face(False, False), styled, style, styled.look)
        )

    def _unit(self, typed: str, styled: StyledSpan, style: Style, may_divide: bool = False) -> TextUnit:
        faults: list[Fault] = []
        text, scale = typed.rstrip(_LINE_ENDS), styled.look.scale
        ends_line, is_divided = text != typed, (may_divide or style.hyphenate) and text.endswith(SOFT_HYPHEN)
        text = text.replace(SOFT_HYPHEN, "") if may_divide or style.hyphenate else text
        if styled.icon:
            try:
                icon = self._icons(styled.icon, styled.colour or style.colour)
                faults += icon.faults
                ratio = icon.height / icon.width if style.direction == "vertical" else icon.width / icon.height
                parts: tuple[Part, ...] = (
                    (self._holder(styled, style), icon, scale * (ICON_HEIGHT * ratio + 2 * ICON_MARGIN)),
                )
            except InputError as fault:
                faults.append(Fault(fault.code, f"cannot be drawn: {fault.message}", fault.hint))
                parts = self._parts(f"{{{styled.icon}}}", styled, style, faults)
        else:
            parts = self._parts(text, styled, style, faults)
        last_parts, reach = parts, reach_of(parts, styled.look)
        if reach and styled.look.scale > 1:
            reach = reach_of_large_type(reach, styled, style)
        if styled.ruby:
            reading = self._parts(styled.ruby, styled, style, faults)
            width = max(width_of(parts), width_of(reading) * RUBY_SIZE)
            last_parts = parts = ((self._holder(styled, style), Ruby(parts, reading), width),)
        elif is_divided:
            last_parts = self._parts(f"{text}-", styled, style, [])
        elif (trimmed := text.rstrip(" \t\u3000")) != text:
            last_parts = self._parts(trimmed, styled, style, [])
        cut = [] if styled.ruby else emergency_parts(typed)
        emergency = tuple(self._unit(each, styled, style, True) for each in cut) if cut[1:] else ()
        widths = parts, width_of(parts), last_parts, width_of(last_parts)
        return TextUnit(*widths, ends_line, bool(styled.ruby), tuple(faults), (), emergency, reach)

    def _of_several_spans(self, pieces: Sequence[StyledSpan], units: Sequence[TextUnit], style: Style) -> TextUnit:
        """`units` has each piece shaped alone."""

        def pen_for(pen: Pen, styled: StyledSpan) -> Pen:
            return self._pen(pen.face, styled, style, with_lines_of(pen.look, styled.look))

        result: list[TextUnit] = []
        waiting = iter(units)
        for stretch in shaped_alike(pieces):
            own = [next(waiting) for _ in stretch]
            if stretch[1:]:
                typed = "".join(piece.text for piece in stretch)
                around = stretch[0].around[0], stretch[-1].around[1]
                whole = self._unit(typed, stretch[0]._replace(around=around), style)
                if belong_together(stretch, own, whole):
                    spans = [piece for piece in stretch for _ in piece.text]
                    own = [in_colours(whole, typed, spans, pen_for, self._sources_of)]
            result += own
        return joined(result)

    def _prepared(self, spans: Sequence[StyledSpan], style: Style) -> tuple[Sequence[StyledSpan], str]:
        if style.hyphenate:
            from cardgen.typeset.hyphens import hyphenated

            spans = hyphenated(spans, self.lang)
        text = "".join([styled.text for styled in spans])
        is_plain = is_ascii_but_icons(text)
        if spans[1:] and not is_plain:
            spans = with_whole_clusters(spans)
        if style.direction == "rtl" or (not is_plain and RIGHT_TO_LEFT.search(text)):
            from cardgen.typeset.directions import in_directions

            spans = in_directions(spans, style.direction, self.lang)
        return spans, text

    def _across_spans(self, pieces: Sequence[tuple[str, StyledSpan, _Units]], style: Style) -> TextUnit:
        key = tuple([known[typed] for typed, _, known in pieces])
        if (unit := self._mixed.get(key)) is None:
            spans = [styled._replace(text=typed) for typed, styled, _ in pieces]
            unit = self._mixed[key] = self._of_several_spans(spans, key, style)
        return unit

    def _units_of(self, parts: list[str], styled_spans: Sequence[StyledSpan], style: Style) -> list[TextUnit]:
        """A unit for each part. Most parts lie within one span."""
        in_style = self._units.setdefault(style, {})
        starts = [0, *accumulate(map(len, parts))]
        units: list[TextUnit] = []
        pieces: list[tuple[str, StyledSpan, _Units]] = []  # Of a part that began in an earlier span.
        start = end = 0
        for styled in styled_spans:
            if not styled.text:
                continue
            if (known := in_style.get(key := styled[1:])) is None:
                known = in_style[key] = _Units(partial(self._unit, styled=styled, style=style))
            start, end = end, end + len(styled.text)
            if pieces:
                stop = starts[len(units) + 1]
                pieces.append((styled.text[: stop - start], styled, known))
                if stop > end:
                    continue
                units.append(self._across_spans(pieces, style))
                pieces = []
            whole = bisect_right(starts, end) - 1
            units += map(known.__getitem__, parts[len(units) : whole])
            if starts[whole] < end:
                pieces.append((styled.text[starts[whole] - start :], styled, known))
        return units

    def units(self, styled_spans: Sequence[StyledSpan], style: Style) -> list[TextUnit]:
        styled_spans, text = self._prepared(styled_spans, style)
        held: set[int] = set()
        offset = 0
        for styled in styled_spans:
            if styled.ruby:
                held.update(range(offset + 1, offset + len(styled.text)))
            offset += len(styled.text)
        parts = unbreakable_parts(text, frozenset(held), self.lang, style.hyphenate) if text else []
        units = self._units_of(parts, styled_spans, style)
        if poor := poor_breaks(text):
            groups = _grouped(units, parts, lambda offset: offset not in poor)
            units, parts = [held_together(own) for own, _ in groups], [typed for _, typed in groups]
        if (starts := phrase_starts(text)) is None:
            return units
        return [joined(own, as_phrase=True) for own, _ in _grouped(units, parts, starts.__contains__)]


def _grouped(
    units: list[TextUnit], texts: list[str], starts_at: Callable[[int], bool]
) -> list[tuple[list[TextUnit], str]]:
    groups: list[tuple[list[TextUnit], str]] = []
    offset = 0
    for unit, text in zip(units, texts, strict=True):
        if not groups or starts_at(offset) or groups[-1][0][-1].ends_line:
            groups.append(([unit], text))
        else:
            groups[-1] = [*groups[-1][0], unit], groups[-1][1] + text
        offset += len(text)
    return groups
