"""A set's faces → its reference: a grid of cards over their notes, or of small cards beside their texts."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from cardgen.core.colours import Colour
from cardgen.core.diagnostics import Span
from cardgen.core.units import MM
from cardgen.frames import Face, Item, PlacedElement
from cardgen.frames.cut_out import shown_face
from cardgen.rulebook.figures import GAP, captioned, face_row, widest
from cardgen.rulebook.legibility import readable_width, warn_if_unreadable
from cardgen.rulebook.strips import Strip, Typesetter, height_of, lowered, spaced, stacked
from cardgen.typeset.markup import StyledSpan, parse_markup, with_cell_styles

_FULL_ENOUGH, _LEAST_SHARE = 0.7, 0.8  # Of a page, and of the width that was asked for.
_IN_A_GRID, _BESIDE_TEXT = 42 * MM, 20 * MM
_BETWEEN = StyledSpan("   ")
_LEAST_LINE = 18  # In ems.


def grid(
    typesetter: Typesetter, faces: Sequence[tuple[Face, str]], asked: float | None, span: Span, width: float
) -> list[Strip]:
    """Faces over their notes, across the column. They shrink a little if pages would otherwise be left part empty."""
    if not faces:
        return []
    wanted, readable = asked or _IN_A_GRID, max(readable_width(face) for face, _ in faces)
    columns = usual = max(round((width + GAP) / (wanted + GAP)), 1)
    if not asked:
        columns = max(min(columns, int((width + GAP) / (readable + GAP))), 1)
    cell = (width + GAP) / columns - GAP
    cells = captioned(typesetter, faces, cell, span, "left")

    def rows_at(own: float) -> list[Strip]:
        return [face_row(typesetter, cells[at : at + columns], 0, cell, own, 0) for at in range(0, len(cells), columns)]

    full = cell if columns == usual else min(cell, max(readable, *(face.width for face, _ in faces)))
    hint = "give it a larger `width`, or repeat the cards' words beside them with `text`"
    warn_if_unreadable(typesetter, [(face, min(full, widest(typesetter, face))) for face, _ in faces], hint, span)
    rows = rows_at(full)
    # The first page also holds a heading.
    tallest, room = max(row.height for row in rows) + GAP, typesetter.depth + GAP - 5 * typesetter.size
    fitting = int(room / tallest)
    if len(rows) <= fitting or fitting * tallest >= room * _FULL_ENOUGH:
        return rows
    height = room / (fitting + 1) - GAP
    own = min((height - height_of(lines) - 3) * face.width / face.height for face, lines in cells)
    return rows_at(own) if own >= max(min(wanted, cell) * _LEAST_SHARE, min(readable, full)) else rows


def texts_of(face: Face) -> list[PlacedElement]:
    return [placed for placed in face.elements if placed.settings.get("text", "").strip()]


def _lines_of(face: Face, groups: Sequence[Collection[str]]) -> Iterator[list[PlacedElement]]:
    """Each group of names makes a line. One that the card repeats, such as a level and its effect, makes several."""
    for names in groups:
        line: list[PlacedElement] = []
        for text in (text for text in texts_of(face) if text.source.path[-1] in names):
            if line and text.source.path == line[0].source.path != line[-1].source.path:
                yield line
                line = []
            line.append(text)
        if line:
            yield line


def _repeated(face: Face, groups: Sequence[Collection[str]], colour: Colour) -> Iterator[list[StyledSpan]]:
    """The first line is the entry's title, and the first of several texts in a line is their label."""
    for number, line in enumerate(_lines_of(face, groups)):
        spans: list[StyledSpan] = []
        for text in line:
            typed, bold = text.settings["text"].strip(), not spans and (number == 0 or len(line) > 1)
            own = parse_markup(typed, bold) if text.settings["markup"] else [StyledSpan(typed, bold)]
            spans += [*([_BETWEEN] if spans else []), *with_cell_styles(own)]
        yield [styled._replace(colour=colour) for styled in spans] if number == 0 else spans


def entries(
    typesetter: Typesetter,
    faces: Sequence[tuple[Face, str]],
    groups: Sequence[Collection[str]],
    asked: float | None,
    span: Span,
    width: float,
) -> list[Strip]:
    """Each face beside the texts of its named elements and its note, which are set in the book's own type."""
    size, picture = typesetter.smaller(0.88), min(asked or _BESIDE_TEXT, width / 2)
    columns = max(int((width + GAP) / (picture + _LEAST_LINE * size + 2 * GAP)), 1)
    cell = (width + GAP) / columns - GAP
    indent, room = picture + GAP * 0.8, cell - picture - GAP * (1.4 if columns > 1 else 0.8)
    paler = replace(typesetter, ink=typesetter.ink.mixed(Colour(0.5, 0.5, 0.5), 0.65))  # A note is not on the card.

    def words_of(face: Face, note: str) -> list[Strip]:
        lines: list[Strip] = []
        for paragraph in _repeated(face, groups, typesetter.accent):
            align = "left" if _BETWEEN in paragraph else "justify"
            lines += spaced(typesetter.content(paragraph, room, span, size, align), 0)
        return lines + spaced(paler.content(parse_markup(note), room, span, size, "justify"), size * 0.3)

    def row_of(own: Sequence[tuple[Face, str]]) -> Strip:
        texts = [words_of(face, note) or [Strip(0)] for face, note in own]
        baseline = max(lines[0].baseline for lines in texts)
        items: list[Item] = []
        height = 0.0
        for index, ((face, _), (title, *rest)) in enumerate(zip(own, texts, strict=True)):
            lines, tall = [lowered(title, baseline), *rest], picture * face.height / face.width
            middle, left = index * (cell + GAP) + picture / 2, index * (cell + GAP) + indent
            if typesetter.is_rtl:
                middle, left = width - middle, width - left - room
            items += (shown_face(face, (middle, tall / 2), picture), *stacked(lines, left, -size * 0.2))
            height = max(height, tall, height_of(lines))
        return Strip(height, tuple(items), before=GAP)

    rows = [row_of(faces[start : start + columns]) for start in range(0, len(faces), columns)]
    # The last row is not left alone on a page.
    if len(rows) > 2 and height_of(rows[-2:]) < typesetter.depth / 2:
        rows[-2] = replace(rows[-2], keep=True)
    return rows
