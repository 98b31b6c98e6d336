"""A text element's units → its letters in place: in lines, in columns or along an arc."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.diagnostics import Doubt, Fault
from cardgen.core.geometry import Box, Point, bounding_box
from cardgen.core.units import mm
from cardgen.frames import Item, extent_of, shifted
from cardgen.layout.element_kind import Settings
from cardgen.typeset.insets import Obstacle
from cardgen.typeset.lines import Block, Flow, break_lines, fit
from cardgen.typeset.placing import ALIGNMENTS, place, share_of
from cardgen.typeset.text_units import RUBY_SIZE, TextUnit

_FLOW_KEYS = ("paragraph_space", "bullets", "around", "avoid_orphans", "room_for_ruby")
_CAPITAL_HEIGHT, _CAPITAL_WIDTH = 0.7, 0.6  # Of a typical letter, in ems.


def is_in_columns(settings: Settings) -> bool:
    return settings["direction"] == "vertical" and not settings["arc"]


def _from_the_start(obstacle: Obstacle, settings: Settings, room: Box, skipped: float) -> Obstacle:
    """The obstacle and its gap, measured along the first line and away from it."""
    x, y, width, height = obstacle.box.grown(settings["around_gap"])
    corners: list[Point]
    if is_in_columns(settings):
        box = Box(y - room.y, room.right - x - width - skipped, height, width)
        corners = [(down - room.y, room.right - across - skipped) for across, down in obstacle.corners]
    else:
        box = Box(x - room.x, y - room.y - skipped, width, height)
        corners = [(across - room.x, down - room.y - skipped) for across, down in obstacle.corners]
    return Obstacle(box, obstacle.is_round, tuple(corners), settings["around_gap"])


def flow_of(settings: Settings, room: Box, skipped: float = 0) -> Flow | None:
    """`skipped` is how far from the top of its room the text starts or, in columns, how far from the right."""
    in_columns = is_in_columns(settings)
    if not (in_columns or any(map(settings.__getitem__, _FLOW_KEYS))):
        return None
    obstacles = (found for found in settings["around"] if isinstance(found, Obstacle))
    return Flow(
        settings["paragraph_space"] / settings["font_size"],
        settings["bullets"],
        tuple(_from_the_start(obstacle, settings, room, skipped) for obstacle in obstacles),
        settings["avoid_orphans"],
        settings["room_for_ruby"],
        in_columns,
    )


class SetText(NamedTuple):
    """`needs` is the width and height that it takes."""

    items: Sequence[Item]
    size: float
    needs: tuple[float, float]
    faults: Sequence[Fault] = ()


def _arc_faults(block: Block, settings: Settings) -> Iterator[Fault]:
    if settings["direction"] == "vertical":
        hint = "an arc has no columns, so remove either the arc or the direction"
        yield Doubt("ignored-setting", "runs along its arc, and not vertically", hint)
    if settings["around"]:
        hint = "remove either the arc or the elements that it flows around"
        yield Doubt("ignored-setting", "is on an arc, and so cannot flow around other elements", hint)
    # On a smile the letters' tops lie on a smaller circle than their feet.
    room_at_the_top = (1 + _CAPITAL_HEIGHT * block.size / settings["arc"]) * (
        _CAPITAL_WIDTH + settings["letter_spacing"]
    )
    if settings["arc"] < 0 and room_at_the_top < 0.7 * _CAPITAL_WIDTH and block.width > block.size:
        hint = "give the arc a larger radius, make the type smaller, or add letter spacing"
        yield Doubt("tight-arc", "curves so tightly that its letters run into each other", hint)


def _on_an_arc(units: Sequence[TextUnit], room: Box, settings: Settings, size: float, floor: float) -> SetText:
    from cardgen.typeset.arcs import goes_round, on_an_arc

    radius = settings["arc"]
    while True:
        block = break_lines(units, size, math.inf, settings["line_height"])
        items = on_an_arc(block, radius)
        ink = extent_of(items)
        if settings["room_for_ruby"] and not block.lines[0].has_ruby:
            ink = bounding_box([*ink.corners, (0, -RUBY_SIZE * size)])
        is_too_long = goes_round(block, radius)
        if size <= floor or (ink.width <= room.width and ink.height <= room.height and not is_too_long):
            break
        size = max(min(size - 0.25, size * 0.97), floor)
    top = room.y - ink.y + max(room.height - ink.height, 0) * ALIGNMENTS[settings["valign"]]
    placed = [shifted(items, room.centre[0], top)]
    if is_too_long:
        message = f"does not fit round its arc, whose radius is {mm(abs(radius))} mm"
        fault = Fault("text-overflow", message, "give the arc a larger radius, or shorten the text")
        return SetText(placed, size, (0, 0), [fault])
    return SetText(placed, size, (ink.width, ink.height), list(_arc_faults(block, settings)))


def _fitted(
    units: Sequence[TextUnit], room: Box, settings: Settings, size: float, floor: float, skipped: float
) -> tuple[Block, bool]:
    """The lines or columns, and whether they fit."""
    length, depth = (room.height, room.width) if is_in_columns(settings) else (room.width, room.height)
    flow = flow_of(settings, room, skipped)
    depth, leading = depth - skipped, settings["line_height"]
    block = fit(units, length, depth, size, floor, leading, settings["wrap"], flow)
    if flow and flow.obstacles and not (settings["wrap"] or block.fits(length, depth)):
        block = fit(units, length, depth, size, floor, leading, False, flow._replace(box_width=length))
    return block, block.fits(length, depth)


def _moved(
    units: Sequence[TextUnit], room: Box, settings: Settings, block: Block, wanted: float
) -> tuple[Block, float]:
    """Moving a text in its box changes which lines meet the obstacles, so it is broken again there."""
    for skipped in (wanted * share for share in (1, 0.7, 0.4) if wanted):
        moved, fits = _fitted(units, room, settings, block.size, block.size, skipped)
        if fits:
            return moved, skipped
    return block, 0


def set_text(units: Sequence[TextUnit], room: Box, settings: Settings) -> SetText:
    floor = settings["min_font_size"] or settings["font_size"]
    size, align, valign = settings.get("common_size") or settings["font_size"], settings["align"], settings["valign"]
    if settings["arc"]:
        return _on_an_arc(units, room, settings, size, floor)
    block, _ = _fitted(units, room, settings, size, floor, 0)
    if is_in_columns(settings):
        from cardgen.typeset.vertical import place_columns

        wanted = max(room.width - block.height, 0) * (1 - share_of(align, True))
        if settings["around"] and wanted:
            block, skipped = _moved(units, room, settings, block, wanted)
            room, align = room.padded(0, 0, -skipped, 0), "start"
        return SetText(place_columns(block, room, align, valign), block.size, (block.height, block.width))
    if settings["around"]:
        block, skipped = _moved(units, room, settings, block, max(room.height - block.height, 0) * ALIGNMENTS[valign])
        room, valign = room.padded(0, -skipped, 0, 0), "top"
    return SetText(place(block, room, align, valign), block.size, (block.width, block.height))
