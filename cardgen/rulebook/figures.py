"""Faces → figures: rows of cards, a card's anatomy, a reference grid and a diagram of the table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core import geometry, outlines
from cardgen.core.colours import BLACK, WHITE, Colour
from cardgen.core.diagnostics import Span
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM
from cardgen.frames import Face, Group, Item, Shape, Stroke, TextRun, shifted, walk
from cardgen.rulebook.strips import Strip, Typesetter, height_of, spaced, stacked
from cardgen.typeset.labels import Labels
from cardgen.typeset.markup import StyledSpan, parse_markup

_GAP = 3 * MM
_FULL_ENOUGH, _LEAST_SHARE = 0.7, 0.8  # Of a page, and of the width that was asked for.
_EDGE = Colour(0.45, 0.45, 0.5)


class DiagramItem(NamedTuple):
    """A face or a label in a diagram, centred on a point; with `to`, an arrow from that point."""

    centre: Point
    width: float
    face: Face | None
    label: str = ""
    rotate: float = 0
    stack: int = 1
    to: Point | None = None


def shown_face(face: Face, centre: Point, width: float, rotate: float = 0, edge: Colour = _EDGE) -> Group:
    """The piece as it looks once cut out."""
    scale, corner = width / face.width, min(face.width / 20, 3 * MM)
    outline = geometry.rectangle(face.trim, corner) if face.shape == "rect" else outlines.outline(face.shape, face.trim)
    items = (
        Shape(outline, WHITE),
        face.placed(geometry.IDENTITY, outline),
        Shape(outline, None, Stroke(edge, 0.4 / scale)),
    )
    upright = geometry.translation(centre[0] - width / 2, centre[1] - face.height * scale / 2, scale)
    return Group(items, geometry.multiply(upright, geometry.rotation(rotate, centre)))


def _widest(typesetter: Typesetter, face: Face) -> float:
    return min(face.width * 1.5, typesetter.depth * 0.7 * face.width / face.height)


def _captioned(
    typesetter: Typesetter, faces: Sequence[tuple[Face, str]], cell: float, span: Span, align: str
) -> list[tuple[Face, list[Strip]]]:
    return [
        (face, typesetter.content(parse_markup(text), cell, span, typesetter.size * 0.82, align))
        for face, text in faces
    ]


def _row(
    typesetter: Typesetter,
    row: Sequence[tuple[Face, list[Strip]]],
    left: float,
    cell: float,
    wanted: float,
    share: float,
) -> Strip:
    """`share` is the part of a cell's spare width that lies left of its face."""
    widths = [min(cell, wanted, _widest(typesetter, face)) for face, _ in row]
    tallest = max(own * face.height / face.width for own, (face, _) in zip(widths, row, strict=True))
    items: list[Item] = []
    for index, (own, (face, lines)) in enumerate(zip(widths, row, strict=True)):
        x = left + index * (cell + _GAP)
        items.append(shown_face(face, (x + (cell - own) * share + own / 2, tallest / 2), own))
        items += stacked(lines, x, tallest + 3)
    return Strip(tallest + max(height_of(lines) + 3 if lines else 0 for _, lines in row), tuple(items), before=_GAP)


def row_of(
    typesetter: Typesetter, faces: Sequence[tuple[Face, str]], wanted: float, span: Span, width: float
) -> list[Strip]:
    """Centred faces over their captions. They shrink a little to share one row, and wrap if that is not enough."""
    if not faces:
        return []
    columns = min(max(int((width + _GAP) / (wanted * 0.55 + _GAP)), 1), len(faces))
    least = 30 * MM if any(caption for _, caption in faces) else 0
    cell = min((width + _GAP) / columns - _GAP, max(wanted, least))
    cells = _captioned(typesetter, faces, cell, span, "center")
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return [_row(typesetter, row, (width - len(row) * (cell + _GAP) + _GAP) / 2, cell, wanted, 0.5) for row in rows]


def grid(
    typesetter: Typesetter, faces: Sequence[tuple[Face, str]], wanted: float, span: Span, width: float
) -> list[Strip]:
    """Faces over their notes, across the column. They shrink a little if pages would otherwise be left part empty."""
    if not faces:
        return []
    columns = max(round((width + _GAP) / (wanted + _GAP)), 1)
    cell = (width + _GAP) / columns - _GAP
    cells = _captioned(typesetter, faces, cell, span, "left")

    def rows_at(own: float) -> list[Strip]:
        return [_row(typesetter, cells[at : at + columns], 0, cell, own, 0) for at in range(0, len(cells), columns)]

    rows = rows_at(cell)
    # The first page also holds a heading.
    tallest, room = max(row.height for row in rows) + _GAP, typesetter.depth + _GAP - 5 * typesetter.size
    fitting = int(room / tallest)
    if len(rows) <= fitting or fitting * tallest >= room * _FULL_ENOUGH:
        return rows
    height = room / (fitting + 1) - _GAP
    own = min((height - height_of(lines) - 3) * face.width / face.height for face, lines in cells)
    return rows_at(own) if own >= min(wanted, cell) * _LEAST_SHARE else rows


def element_boxes(face: Face) -> dict[str, Box]:
    corners: dict[str, list[Point]] = {}
    for item, matrix in walk(face.items):
        if item.origin:
            inner = walk([item], matrix) if isinstance(item, Group) and not item.clip else [(item, matrix)]
            for part, place in inner:
                own = (
                    geometry.bounds(part.clip).transformed(part.matrix)
                    if isinstance(part, Group) and part.clip
                    else None
                )
                if (box := own if isinstance(part, Group) else part.box) and (
                    box := face.trim.intersection(box.transformed(place))
                ):
                    known = corners.setdefault(item.origin.element, [])
                    # A repeated element is pointed out where it first appears, with the lines or copies next to that.
                    reach = part.size if isinstance(part, TextRun) else MM
                    if not known or geometry.bounding_box(known).grown(reach).intersection(box):
                        known += box.corners
    drawn = {name: geometry.bounding_box(points) for name, points in corners.items()}
    # A row or group with no ground of its own is as large as all that it holds.
    for each in (each for each in face.elements if each.source.path[-1] not in drawn):
        path = each.source.path
        inside = {other.source.path[-1] for other in face.elements if other.source.path[: len(path)] == path}
        if points := [point for name in inside & corners.keys() for point in corners[name]]:
            drawn[path[-1]] = geometry.bounding_box(points)
    return drawn


def anatomy(typesetter: Typesetter, face: Face, notes: Mapping[str, str], span: Span, width: float) -> list[Strip]:
    """The face with numbered call-outs to its elements, beside their explanations."""
    radius, labels, boxes = typesetter.size * 0.62, Labels(typesetter.shaper), element_boxes(face)
    margin = 3.4 * radius
    card_width = min(face.width * 1.5, max(face.width, 30 * MM), width * 0.5 - 2 * margin)
    scale = card_width / face.width

    def badge(number: int, centre: Point, ground: Colour, ink: Colour) -> list[Item]:
        box = Box(*centre, 0, 0).grown(radius)
        return [
            Shape(geometry.ellipse(box), ground),
            *labels(str(number), box, typesetter.size * 0.8, ink, "center", bold=True),
        ]

    items: list[Item] = [shown_face(face, (margin + card_width / 2, face.height * scale / 2), card_width)]
    lowest = {False: -radius - 1, True: -radius - 1}
    numbered = sorted(enumerate(notes, 1), key=lambda entry: boxes[entry[1]].centre[1])
    for number, name in numbered:
        box = boxes[name].transformed(geometry.translation(margin, 0, scale))
        offset = box.centre[0] - margin - card_width / 2
        on_right = offset > 0 if abs(offset) > card_width / 25 else lowest[True] < lowest[False]
        y = lowest[on_right] = max(box.centre[1], lowest[on_right] + 2 * radius + 1)
        start = card_width + 2 * margin - radius if on_right else radius, y
        tip = box.right + 1.5 if on_right else box.x - 1.5, box.centre[1]
        for colour, thickness in ((WHITE, 1.8), (BLACK, 0.6)):
            items.append(Shape(geometry.polyline([start, tip]), None, Stroke(colour, thickness)))
            items.append(Shape(geometry.circle(tip, thickness / 2 + 0.8), colour))
        items += badge(number, start, typesetter.accent, WHITE)
    # The legend's numbers are paler, so that they are not taken for the call-outs next to them.
    left, pale = card_width + 2 * margin + 1.5 * _GAP, typesetter.accent.mixed(WHITE, 0.85)
    legend: list[Strip] = []
    for number, note in enumerate(notes.values(), 1):
        lines = typesetter.content(parse_markup(note), width - left - 3 * radius, span, typesetter.size * 0.92)
        for index, line in enumerate(spaced(lines, typesetter.size * 0.3)):
            centre = width - left - radius if typesetter.is_rtl else radius, line.baseline - typesetter.size * 0.34
            mark = badge(number, centre, pale, typesetter.accent) if index == 0 else []
            legend.append(replace(line, items=(*mark, shifted(line.items, 0 if typesetter.is_rtl else 3 * radius, 0))))
    height = max(face.height * scale, height_of(legend), max(lowest.values()) + radius)
    return [Strip(height, (*items, *stacked(legend, left, (height - height_of(legend)) / 2)))]


def _arrow(start: Point, tip: Point, colour: Colour) -> Item:
    length, head, shaft = math.dist(start, tip), 2.6 * MM, 0.45 * MM
    neck = max(length - head, 0)
    half = [(0, shaft), (neck, shaft), (neck, head * 0.6)]
    outline = geometry.polygon([*half, (length, 0), *((x, -y) for x, y in reversed(half))])
    angle = math.atan2(tip[1] - start[1], tip[0] - start[0])
    cos, sin = math.cos(angle), math.sin(angle)
    return Group((Shape(outline, colour),), (cos, sin, -sin, cos, *start))


def diagram(
    typesetter: Typesetter,
    size: tuple[float, float],
    spots: Sequence[DiagramItem],
    ground: bool,
    span: Span,
    width: float,
) -> list[Strip]:
    scale = min(width / size[0], typesetter.depth * 0.8 / size[1], 1.25)
    table = Shape(geometry.rectangle(Box(0, 0, *size), 3 * MM), typesetter.accent.mixed(WHITE, 0.88))
    items: list[Item] = [table] if ground else []
    for (x, y), own_width, face, label, rotate, stack, to in spots:
        if to:
            items.append(_arrow((x, y), to, typesetter.accent))
        for layer in reversed(range(stack if face else 0)):
            assert face
            items.append(shown_face(face, (x + layer * 1.1, y + layer * 1.1), own_width, rotate))
        if label:
            text: list[StyledSpan] = parse_markup(label)
            lines = typesetter.content(text, max(own_width, 30 * MM), span, 8, "center")
            reach = (
                (own_width * face.height / face.width if rotate % 180 == 0 else own_width) / 2 + stack + 1
                if face
                else -height_of(lines) / 2
            )
            items += stacked(lines, x - max(own_width, 30 * MM) / 2, y + reach)
    return [
        Strip(size[1] * scale, (Group(tuple(items), geometry.translation((width - size[0] * scale) / 2, 0, scale)),))
    ]
