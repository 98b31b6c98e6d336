"""Shares out the room of a row or column among its elements."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardgen.diagnostics import Fault
from cardgen.geometry import Box
from cardgen.units import mm

_SHARES = {"start": 0.0, "center": 0.5, "end": 1.0, "spread": 0.0}


def arrange(
    kind: str,
    settings: Mapping[str, Any],
    room: Box,
    children: Sequence[Mapping[str, Any]],
    natural: Callable[[int, float], float],
) -> tuple[list[Box], Fault | None]:
    """`natural(index, breadth)` is the length that a child wants. `auto` children give way when room is short."""
    along, across = ("width", "height") if kind == "row" else ("height", "width")
    length, breadth = getattr(room, along), getattr(room, across)
    breadths = [breadth if child[across] in (None, "auto") else child[across].of(breadth) for child in children]
    auto = [index for index, child in enumerate(children) if child[along] == "auto"]
    growing = [index for index, child in enumerate(children) if child[along] is None]
    lengths = [
        max(
            child["min_size"],
            natural(index, breadths[index]) if index in auto else child[along].of(length) if child[along] else 0,
        )
        for index, child in enumerate(children)
    ]
    gap = settings["gap"]
    spare = length - sum(lengths) - gap * (len(children) - 1)
    if spare < 0 and (slack := sum(lengths[index] - children[index]["min_size"] for index in auto)) > -spare:
        for index in auto:
            lengths[index] += spare * (lengths[index] - children[index]["min_size"]) / slack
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
            boxes.append(Box(room.x + position, room.y + offset, size, side))
        else:
            boxes.append(Box(room.x + offset, room.y + position, side, size))
        position += size + gap
    return boxes, fault
