"""Faces → figures: rows of pieces over their captions."""

import math
from collections.abc import Sequence

from cardgen.core.diagnostics import Span
from cardgen.core.units import MM
from cardgen.frames import Face, Item
from cardgen.frames.cut_out import shown_face
from cardgen.rulebook.legibility import has_sentences, readable_width, warn_if_unreadable
from cardgen.rulebook.strips import Strip, Typesetter, height_of, stacked
from cardgen.typeset.lines import without_phrases
from cardgen.typeset.markup import parse_markup

GAP = 3 * MM


def widest(typesetter: Typesetter, face: Face) -> float:
    return min(face.width * 1.5, typesetter.depth * 0.7 * face.width / face.height)


def captioned(
    typesetter: Typesetter, faces: Sequence[tuple[Face, str]], cell: float, span: Span, align: str
) -> list[tuple[Face, list[Strip]]]:
    return [
        (face, typesetter.content(parse_markup(text), cell, span, typesetter.smaller(0.82), align))
        for face, text in faces
    ]


def face_row(
    typesetter: Typesetter,
    row: Sequence[tuple[Face, list[Strip]]],
    left: float,
    cell: float,
    wanted: float,
    share: float,
) -> Strip:
    """`share` is the part of a cell's spare width that lies left of its face."""
    widths = [min(cell, wanted, widest(typesetter, face)) for face, _ in row]
    tallest = max(own * face.height / face.width for own, (face, _) in zip(widths, row, strict=True))
    items: list[Item] = []
    for index, (own, (face, lines)) in enumerate(zip(widths, row, strict=True)):
        x = left + index * (cell + GAP)
        items.append(shown_face(face, (x + (cell - own) * share + own / 2, tallest / 2), own))
        items += stacked(lines, x, tallest + 3)
    return Strip(tallest + max(height_of(lines) + 3 if lines else 0 for _, lines in row), tuple(items), before=GAP)


def row_of(
    typesetter: Typesetter, faces: Sequence[tuple[Face, str]], wanted: float, span: Span, width: float
) -> list[Strip]:
    """Centred faces over their captions. They shrink a little to share one row, and wrap if that is not enough."""
    if not faces:
        return []
    columns = min(max(int((width + GAP) / (wanted * 0.55 + GAP)), 1), len(faces))
    captions = [typesetter.units(parse_markup(caption), span) for _, caption in faces]
    longest = max((unit.width for units in captions for unit in without_phrases(units)), default=0)
    # Even rows of fewer faces are better than a caption that shrinks to fit.
    if (most := max(int((width + GAP) / (longest * typesetter.smaller(0.82) + GAP)), 1)) < columns:
        columns = math.ceil(len(faces) / math.ceil(len(faces) / most))
    least = 30 * MM if any(caption for _, caption in faces) else 0
    cell = min((width + GAP) / columns - GAP, max(wanted, least))
    cells = captioned(typesetter, faces, cell, span, "center")
    # Cards that were asked for at a size too small to read are meant only to be recognised.
    if legible := [face for face, _ in faces if has_sentences(face) and readable_width(face) <= wanted]:
        hint = "show fewer cards in a row, or use reference() with `text`"
        warn_if_unreadable(typesetter, [(face, min(cell, widest(typesetter, face))) for face in legible], hint, span)
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return [face_row(typesetter, row, (width - len(row) * (cell + GAP) + GAP) / 2, cell, wanted, 0.5) for row in rows]
