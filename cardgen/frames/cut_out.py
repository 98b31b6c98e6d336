"""A face → a picture of the piece, as it looks once it is cut out."""

from cardgen.core import geometry, outlines
from cardgen.core.colours import WHITE, Colour
from cardgen.core.geometry import Point
from cardgen.core.units import MM
from cardgen.frames import Face, Group, Shape, Stroke

EDGE = Colour(0.45, 0.45, 0.5)


def shown_face(face: Face, centre: Point, width: float, rotate: float = 0, edge: Colour | None = EDGE) -> Group:
    scale, corner = width / face.width, min(face.width / 20, 3 * MM)
    outline = geometry.rectangle(face.trim, corner) if face.shape == "rect" else outlines.outline(face.shape, face.trim)
    items = (
        Shape(outline, WHITE),
        face.placed(geometry.IDENTITY, outline),
        Shape(outline, None, edge and Stroke(edge, 0.4 / scale)),
    )
    upright = geometry.translation(centre[0] - width / 2, centre[1] - face.height * scale / 2, scale)
    return Group(items, geometry.multiply(upright, geometry.rotation(rotate, centre)))
