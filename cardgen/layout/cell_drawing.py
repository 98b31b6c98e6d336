"""What grids and tracks share: their keys, and each cell's ground, edge and label."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core import geometry, outlines, units
from cardgen.core.colours import GREY
from cardgen.core.diagnostics import Fault
from cardgen.core.geometry import Box
from cardgen.frames import Item, Shape
from cardgen.layout.cell_tables import CellRow, CellTable
from cardgen.layout.element_kind import Cell, Cells, DrawRequest
from cardgen.layout.elements.shape import paint_of, stroke_of
from cardgen.layout.properties import BACKGROUND, COLOR, COMMON, PADDING, in_range, parse_text, simple_key
from cardgen.templates.records import Record
from cardgen.typeset.lines import fit
from cardgen.typeset.markup import StyledSpan
from cardgen.typeset.placing import place
from cardgen.typeset.text_units import Style

CELL_KEYS = {
    **COMMON,
    **BACKGROUND,
    **PADDING,
    **COLOR,
    "stroke": BACKGROUND["stroke"]._replace(default=GREY),
    "cells": simple_key(parse_text, "", "A table with a row for each cell, or for each value of the map."),
    "cell_size": simple_key(
        units.parse_distance, None, "Across a cell, from side to side. By default the most that fits."
    ),
    "gap": simple_key(units.parse_distance, 0, "Room between the elements."),
    "label_size": simple_key(
        in_range(1, 1000, lambda typed: units.parse_length(typed, "pt")), None, "Of coordinates and numbers, in points."
    ),
}


def cell_record(table: CellTable, row: CellRow | None, own: Mapping[str, Any]) -> Record:
    """A cell without a row is blank in every column. The table's own columns win, apart from those of a place."""
    values = dict(row.values) if row else dict.fromkeys(table.keys, "")
    places = {key: value for key, value in own.items() if key in ("column", "row", "at", "number") or key not in values}
    return Record(values | places, "the cell")


def _label(request: DrawRequest, cell: Cell, text: str, is_central: bool) -> tuple[list[Item], bool]:
    settings, side = request.settings, min(cell.box[2:])
    size = settings["label_size"] or (side * 0.42 if is_central else min(max(side * 0.14, 4), 9))
    inset = 0 if is_central else side * (0.05 if cell.shape == "rect" or cell.box.width > cell.box.height else 0.14)
    room = Box(cell.box.x + side * 0.08, cell.box.y + inset, cell.box.width - side * 0.16, cell.box.height - inset)
    words = request.shaper.units([StyledSpan(text, is_central)], Style(colour=settings["color"], origin=request.origin))
    block = fit(words, room.width, room.height, size, min(size, 3), 1)
    return place(block, room, "center", "middle" if is_central else "top"), block.fits(room.width, room.height)


def drawn_cells(
    request: DrawRequest, cells: Sequence[Cell], labels: Sequence[str], is_central: bool, faults: Sequence[Fault]
) -> Cells:
    settings, origin = request.settings, request.origin
    radius = settings["radius"] if any(settings["radius"]) else 0
    edges = [
        geometry.rectangle(cell.box, radius) if cell.shape == "rect" else outlines.outline(cell.shape, cell.box)
        for cell in cells
    ]
    grounds = (
        Shape(edge, paint_of(settings["fill"], cell.box), origin=origin)
        for cell, edge in zip(cells, edges, strict=True)
    )
    over: list[Item] = []
    if stroke := stroke_of(settings):
        over.append(Shape(tuple(part for edge in edges for part in edge), None, stroke._replace(join=2), origin=origin))
    for cell, text in zip(cells, labels, strict=False):
        items, fits = _label(request, cell, text, is_central)
        over += items
        if not fits and not any(each.code == "text-overflow" for each in faults):
            faults = [*faults, Fault("text-overflow", f"has no room for the label {text}", "make the cells larger")]
    return Cells(cells, tuple(grounds) if settings["fill"] else (), tuple(over), tuple(faults))
