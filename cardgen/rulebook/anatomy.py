"""A face → its anatomy: the face with numbered call-outs to its elements."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardgen.core import geometry
from cardgen.core.colours import BLACK, WHITE, Colour
from cardgen.core.diagnostics import Span
from cardgen.core.geometry import Box, Matrix, Point
from cardgen.core.units import MM
from cardgen.frames import Face, Group, Item, Shape, Stroke, TextRun, shifted, walk
from cardgen.frames.cut_out import shown_face
from cardgen.rulebook.figures import GAP
from cardgen.rulebook.strips import Strip, Typesetter, height_of, spaced, stacked
from cardgen.typeset.labels import Labels
from cardgen.typeset.markup import parse_markup


def _leaf_boxes(item: Item, matrix: Matrix) -> Iterator[tuple[Box, float]]:
    """Where the item draws, each place with the gap across which it still belongs to its neighbours."""
    for part, place in walk([item], matrix) if isinstance(item, Group) and not item.clip else [(item, matrix)]:
        if not isinstance(part, Group):
            yield part.box.transformed(place), part.size if isinstance(part, TextRun) else MM
        elif part.clip:
            yield geometry.bounds(part.clip).transformed(part.matrix).transformed(place), MM


def _drawn_parts(face: Face) -> Iterator[tuple[str, Box, float]]:
    """An icon in a text does not say which element drew it, so it goes to the smallest text that has room for it."""
    texts = [placed for placed in face.elements if "{" in placed.settings.get("text", "")]
    texts.sort(key=lambda placed: placed.box.width * placed.box.height)
    for item, matrix in walk(face.items):
        if item.origin:
            yield from ((item.origin.element, *place) for place in _leaf_boxes(item, matrix))
        elif isinstance(item, Group) and item.role == "icon" and (leaves := list(_leaf_boxes(item, matrix))):
            icon = geometry.bounding_box(corner for box, _ in leaves for corner in box.corners)
            for text in texts:
                if text.box.transformed(text.matrix).contains(Box(*icon.centre, 0, 0)):
                    yield text.source.path[-1], icon, text.settings["font_size"]
                    break


def element_boxes(face: Face) -> dict[str, Box]:
    firsts = {placed.source.path[-1]: placed for placed in reversed(face.elements)}
    corners: dict[str, list[Point]] = {}
    for name, whole, reach in _drawn_parts(face):
        if box := face.trim.intersection(whole):
            known, first = corners.setdefault(name, []), firsts.get(name)
            # A repeated element is pointed out where it first appears, with the lines or copies next to that.
            is_first = first and first.box.transformed(first.matrix).contains(Box(*box.centre, 0, 0))
            if not known or is_first or geometry.bounding_box(known).grown(reach).intersection(box):
                known += box.corners
    drawn = {name: geometry.bounding_box(points) for name, points in corners.items()}
    # A row or group with no ground of its own is as large as all that it holds.
    for group in (placed for placed in face.elements if placed.source.path[-1] not in drawn):
        path = group.source.path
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
            *labels(str(number), box, typesetter.smaller(0.8), ink, "center", bold=True),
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
        tip = box.right + 2 if on_right else box.x - 2, box.centre[1]
        for colour, thickness in ((WHITE, 1.8), (BLACK, 0.6)):
            items.append(Shape(geometry.polyline([start, tip]), None, Stroke(colour, thickness)))
            items.append(Shape(geometry.circle(tip, thickness / 2 + 0.8), colour))
        items += badge(number, start, typesetter.accent, WHITE)
    # The legend's numbers are paler, so that they are not taken for the call-outs next to them.
    left, pale = card_width + 2 * margin + 1.5 * GAP, typesetter.accent.mixed(WHITE, 0.85)
    legend: list[Strip] = []
    for number, note in enumerate(notes.values(), 1):
        lines = typesetter.content(parse_markup(note), width - left - 3 * radius, span, typesetter.smaller(0.92))
        for index, line in enumerate(spaced(lines, typesetter.size * 0.3)):
            centre = width - left - radius if typesetter.is_rtl else radius, line.baseline - typesetter.size * 0.34
            mark = badge(number, centre, pale, typesetter.accent) if index == 0 else []
            legend.append(replace(line, items=(*mark, shifted(line.items, 0 if typesetter.is_rtl else 3 * radius, 0))))
    height = max(face.height * scale, height_of(legend), max(lowest.values()) + radius)
    return [Strip(height, (*items, *stacked(legend, left, (height - height_of(legend)) / 2)))]
