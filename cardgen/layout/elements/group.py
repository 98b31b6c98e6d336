"""The `group` element: a background, and children that are placed by their own boxes."""

from cardgen.layout.element_kind import Drawn, DrawRequest, ElementKind, require_room
from cardgen.layout.elements.shape import draw_background
from cardgen.layout.properties import BACKGROUND, COMMON, PADDING

CONTAINER_KEYS = {**COMMON, **BACKGROUND, **PADDING}


def draw_container(request: DrawRequest) -> Drawn:
    require_room(request.box)
    return draw_background(request.settings, request.box, request.surface, request.origin)


KINDS = [
    ElementKind("group", CONTAINER_KEYS, draw_container, 7, "Elements placed by their own boxes, inside this one.")
]
