"""What cutting machines need of a sheet: their registration marks, and the area that they can cut."""

from cardgen.core import geometry
from cardgen.core.colours import BLACK
from cardgen.core.geometry import Box
from cardgen.core.units import MM, Size
from cardgen.frames import Group, Shape, Stroke

# Silhouette's, as the inkscape-silhouette project draws them. The inset is the least that its software takes.
INSET, SQUARE, ARM, THICKNESS = 10 * MM, 5 * MM, 20 * MM, 0.5 * MM
CLEAR = 3 * MM
_CRICUT = 6.75 * 72, 9.25 * 72  # The Print Then Cut area that every model takes.


def cutting_areas(cutter: str, page: Size, bleed: float) -> list[Box]:
    """Pieces lie inside one of these. Silhouette's square is passed either beside it or below it."""
    whole = Box(0, 0, *page)
    if cutter == "silhouette":
        near, far = INSET + THICKNESS / 2 + CLEAR + bleed, INSET + SQUARE + CLEAR + bleed
        return [whole.padded(-x, -y, -x, -y) for x, y in ((far, near), (near, far))]
    if cutter == "cricut":
        width, height = (side / 2 - bleed for side in (_CRICUT if page[0] < page[1] else _CRICUT[::-1]))
        return [Box(*whole.centre, 0, 0).padded(width, height, width, height)]
    return []


def silhouette_marks(page: Size) -> Group:
    frame = Box(0, 0, *page).grown(-INSET)
    corners = (
        *geometry.polyline([(frame.right - ARM, frame.y), (frame.right, frame.y), (frame.right, frame.y + ARM)]),
        *geometry.polyline([(frame.x, frame.bottom - ARM), (frame.x, frame.bottom), (frame.x + ARM, frame.bottom)]),
    )
    square = Shape(geometry.rectangle(Box(frame.x, frame.y, SQUARE, SQUARE)), BLACK)
    return Group((square, Shape(corners, None, Stroke(BLACK, THICKNESS))), role="mark")


def silhouette_footer_room(page: Size) -> Box:
    """The footer stands under this, well away from the mark at the bottom left."""
    return Box(0, 0, *page).padded(-INSET - ARM - 10 * MM, 0, -INSET, -INSET - MM)
