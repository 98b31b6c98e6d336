"""Faces → the same faces in outline, with dark text and faint pictures, for prototypes."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.colours import BLACK, WHITE, Colour
from cardgen.frames import Face, Gradient, Group, Image, Item, Leaf, Piece, Slot, Stroke, TextRun, rebuilt


def _darkened(colour: Colour) -> Colour:
    return colour if colour.lightness < 0.5 else Colour(0.2, 0.2, 0.2)


def _as_line_art(leaf: Leaf) -> list[Item]:
    if isinstance(leaf, TextRun):
        return [replace(leaf, colour=_darkened(leaf.colour))]
    if isinstance(leaf, Image):
        return [Group((leaf,), opacity=0.25)]
    fill = leaf.fill.stops[-1][1] if isinstance(leaf.fill, Gradient) else leaf.fill
    edge = leaf.stroke.colour if leaf.stroke else fill
    if edge is None or (fill and fill.alpha < 0.5):
        return []
    line = Stroke(edge.mixed(BLACK, 0.3) if edge.lightness > 0.6 else edge, 0.35)
    if leaf.stroke and not fill and leaf.stroke.join == 1:
        return []  # The halo around outlined text.
    return [replace(leaf, fill=fill and WHITE, stroke=line)]


def _lightened(items: Iterable[Item]) -> tuple[Item, ...]:
    result: list[Item] = []
    for item in items:
        if not isinstance(item, Group):
            result += _as_line_art(item)
        elif isinstance(item.role, Slot) and item.role.state != "missing":
            result.append(replace(item, opacity=0.25))
        elif item.shared:  # An icon: small, and often told apart by its colours.
            result.append(replace(item, items=rebuilt(item.items, _edged)))
        else:
            result.append(item if item.role == "mark" else replace(item, items=_lightened(item.items)))
    return tuple(result)


def _edged(leaf: Leaf) -> list[Item]:
    """A white icon needs an edge, now that its ground is gone."""
    if (
        isinstance(leaf, TextRun | Image)
        or leaf.stroke
        or not isinstance(leaf.fill, Colour)
        or leaf.fill.lightness < 0.8
    ):
        return [leaf]
    return [replace(leaf, stroke=Stroke(Colour(0.2, 0.2, 0.2), max(leaf.box.width, leaf.box.height) / 40))]


def low_ink(pieces: Iterable[Piece]) -> list[Piece]:
    faces: dict[Face, Face] = {}

    def lightened(face: Face) -> Face:
        if face not in faces:
            faces[face] = replace(face, items=_lightened(face.items))
        return faces[face]

    return [replace(piece, face=lightened(piece.face), back=piece.back and lightened(piece.back)) for piece in pieces]
