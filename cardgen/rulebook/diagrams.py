"""Pieces, labels and arrows → a diagram of the table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.colours import WHITE, Colour
from cardgen.core.diagnostics import Report, Span, quoted
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM, Size, millimetres
from cardgen.frames import Face, Group, Item, Shape
from cardgen.frames.cut_out import shown_face
from cardgen.rulebook.strips import READABLE, Strip, Typesetter, height_of, stacked
from cardgen.typeset.markup import StyledSpan, parse_markup

_REAL_CARD, _DRAWN_CARD = 63 * MM, 14 * MM


class DiagramItem(NamedTuple):
    """A face or a label in a diagram, centred on a point; with `to`, an arrow from that point.

    A `width` of 0 is left to `in_proportion`.
    """

    centre: Point
    width: float
    face: Face | None
    label: str = ""
    rotate: float = 0
    stack: int = 1
    to: Point | None = None
    name: str = ""


def _largest_scales(spots: Sequence[DiagramItem], card: Face, area: Size) -> Iterator[tuple[DiagramItem, float]]:
    """Each piece that is larger than the card, with the scale at which it reaches the diagram's edge."""
    for spot in spots:
        if spot.face and not spot.width and spot.face.width > card.width + MM:
            turned = spot.face.trim.transformed(geometry.rotation(spot.rotate))
            sides = zip(spot.centre, area, turned[2:], strict=True)
            yield spot, min(2 * min(at, whole - at) / own for at, whole, own in sides)


def in_proportion(
    spots: Sequence[DiagramItem], card_width: float | None, area: Size, report: Report, span: Span
) -> list[DiagramItem]:
    """The piece that is most like a card is `card_width` wide, and those with no width of their own keep to its scale.

    Without a `card_width`, the scale is small enough for a board to stay inside the diagram.
    """
    faces, width = [spot.face for spot in spots if spot.face], card_width or _DRAWN_CARD
    scale = 0.0
    if faces:
        card = min(faces, key=lambda face: abs(math.log(face.width / _REAL_CARD)))
        scale, limits = width / card.width, list(_largest_scales(spots, card, area))
        if not card_width:
            scale = max(min([scale, *(limit for _, limit in limits)]), scale / 4)
        for spot, limit in limits:
            if spot.face and scale > limit * 1.01:
                size = millimetres(
                    (round(spot.face.width * scale / MM) * MM, round(spot.face.height * scale / MM) * MM)
                )
                message = f"{quoted(spot.name)} is {size} at the diagram's scale, and runs over its edge"
                hint = "move it, enlarge the diagram, or give it a `width` of its own"
                report.warning("does-not-fit", message, hint, span)
    return [spot._replace(width=spot.width or (spot.face.width * scale if spot.face else width)) for spot in spots]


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
    label_size = max(8, READABLE / scale)
    table = Shape(geometry.rectangle(Box(0, 0, *size), 3 * MM), typesetter.accent.mixed(WHITE, 0.88))
    items: list[Item] = [table] if ground else []
    for (x, y), own_width, face, label, rotate, stack, to, _ in spots:
        if to:
            items.append(_arrow((x, y), to, typesetter.accent))
        for layer in reversed(range(stack if face else 0)):
            assert face
            items.append(shown_face(face, (x + layer * 1.1, y + layer * 1.1), own_width, rotate))
        if label:
            label_width = max(own_width, 30 * MM * label_size / 8)
            text: list[StyledSpan] = parse_markup(label)
            lines = replace(typesetter, size=max(typesetter.size, label_size)).content(
                text, label_width, span, label_size, "center"
            )
            reach = (
                (own_width * face.height / face.width if rotate % 180 == 0 else own_width) / 2 + stack + 1
                if face
                else -height_of(lines) / 2
            )
            items += stacked(lines, x - label_width / 2, y + reach)
    return [
        Strip(size[1] * scale, (Group(tuple(items), geometry.translation((width - size[0] * scale) / 2, 0, scale)),))
    ]
