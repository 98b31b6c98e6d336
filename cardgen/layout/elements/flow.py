"""The `row` and `column` elements, which share out their room among their children."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cardgen.core import units
from cardgen.core.diagnostics import Fault
from cardgen.core.geometry import Box
from cardgen.core.units import mm
from cardgen.layout.element_kind import ElementKind, NaturalSize
from cardgen.layout.elements.group import CONTAINER_KEYS, draw_container
from cardgen.layout.properties import (
    choice_key,
    simple_key,
)

_SHARES = {"start": 0.0, "center": 0.5, "end": 1.0, "spread": 0.0}


def _arrange(
    kind: str,
    settings: Mapping[str, Any],
    room: Box,
    children: Sequence[Mapping[str, Any]],
    natural_size: NaturalSize,
) -> tuple[list[Box], Fault | None]:
    """`auto` children give way when room is short. One that has no size of its own is square."""

    def natural(index: int, breadth: float) -> float:
        size = natural_size(index, math.inf if kind == "row" else breadth)
        return breadth if size is None else size[0 if kind == "row" else 1]

    along, across = ("width", "height") if kind == "row" else ("height", "width")
    length, breadth = getattr(room, along), getattr(room, across)
    breadths = [breadth if child[across] in (None, "auto") else child[across].of(breadth) for child in children]
    auto = [index for index, child in enumerate(children) if child[along] == "auto"]
    growing = [index for index, child in enumerate(children) if child[along] is None]
    least = [max(child["min_size"].of(length), 0) for child in children]
    lengths = [
        max(
            least[index],
            natural(index, breadths[index]) if index in auto else child[along].of(length) if child[along] else 0,
        )
        for index, child in enumerate(children)
    ]
    gap = settings["gap"]
    spare = length - sum(lengths) - gap * (len(children) - 1)
    if spare < 0 and (slack := sum(lengths[index] - least[index] for index in auto)) > -spare:
        for index in auto:
            lengths[index] += spare * (lengths[index] - least[index]) / slack
        spare = 0
    fault = None
    if spare < -0.01:
        message = f"needs {mm(length - spare)} mm for its {len(children)} elements; its box gives {mm(length)} mm"
        fault, spare = Fault("text-overflow", message, "enlarge the box, or make the elements smaller"), 0
    if growing:
        for index in growing:
            lengths[index] += spare / len(growing)
        spare = 0
    if settings["justify"] == "spread" and children[1:]:
        gap += spare / (len(children) - 1)
    boxes, position = [], spare * _SHARES[settings["justify"]]
    for size, side in zip(lengths, breadths, strict=True):
        offset = (breadth - side) * _SHARES[settings["cross_align"]]
        if kind == "row":
            left = room.right - position - size if settings["direction"] == "rtl" else room.x + position
            boxes.append(Box(left, room.y + offset, size, side))
        else:
            boxes.append(Box(room.x + offset, room.y + position, side, size))
        position += size + gap
    return boxes, fault


_KEYS = {
    **CONTAINER_KEYS,
    "gap": simple_key(units.parse_distance, 0, "Room between the elements."),
    "justify": choice_key("start center end spread", "Where spare room along the row or column goes."),
    "cross_align": choice_key("center start end", "Where a smaller element sits across the row or column."),
}
KINDS = [
    ElementKind(
        "row",
        {**_KEYS, "direction": choice_key("ltr rtl", "The side from which it runs.")},
        draw_container,
        5,
        "Elements side by side.",
        partial(_arrange, "row"),
    ),
    ElementKind("column", _KEYS, draw_container, 6, "Elements one below another.", partial(_arrange, "column")),
]
