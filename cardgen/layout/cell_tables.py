"""A grid's or track's table, and a map drawn in a spreadsheet or typed as text → the values of its cells."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import Doubt, InputError, Report, Span, quoted, suggest
from cardgen.core.names import fold
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import DELIMITED, WORKBOOKS, read_rows, read_table
from cardgen.layout.coordinates import Coordinates, Position, column_number, parse_coordinate
from cardgen.layout.element_kind import DrawRequest
from cardgen.project.cards import make_set
from cardgen.project.spec import SetSpec
from cardgen.templates.records import as_text

_HOLE, _EMPTY = "-", "."


class CellRow(NamedTuple):
    span: Span
    values: Mapping[str, Any]


class CellTable(NamedTuple):
    keys: tuple[str, ...] = ()
    rows: tuple[CellRow, ...] = ()
    doubts: tuple[Doubt, ...] = ()


def _file(request: DrawRequest, name: str) -> Path:
    game = request.assets.game
    return game.files.file(name, game.folder, *request.folders)


def _doubts(report: Report) -> tuple[Doubt, ...]:
    if error := next((each for each in report if each.severity == "error"), None):
        raise InputError(error.code, error.message, error.hint, Span(error.file, error.line) if error.file else None)
    warnings = (each for each in report if each.severity == "warning")
    return tuple(Doubt(each.code, f"reads {each.file}, where {each.message}", each.hint) for each in warnings)


def read_cells(request: DrawRequest) -> CellTable:
    if not (name := request.settings["cells"].strip()):
        return CellTable()
    game, report = request.assets.game, Report()
    table = read_table(_file(request, name), TableOptions(encoding=game.spec.encoding, totals_row=False), report)
    limits.enforce(len(table.rows), limits.GRID_CELLS, "cells in a grid", table.span)
    spec = SetSpec(cards=next(iter(game.spec.sets.values())).cards, id="false")
    cells = make_set(name, table, spec, game.languages, game.vocabulary, report)
    rows = (CellRow(each.span, cells.record(each, request.shaper.lang).cells) for each in cells.designs)
    return CellTable(tuple(cells.headings), tuple(rows), _doubts(report))


def typed_rows(typed: str) -> list[list[str]]:
    """Of a map that is written as text."""
    lines = [line.strip() for line in re.split(r"[\n/]", typed.strip())] if typed.strip() else []
    has_words = any(re.search(r"[\s,;]", line) for line in lines)
    return [re.split(r"\s*[,;]\s*|\s+", line) if has_words else list(line) for line in lines]


def read_map(request: DrawRequest) -> dict[Position, str]:
    """A hole is left out."""
    typed = request.settings["map"].strip()
    if typed.lower().endswith((*DELIMITED, *WORKBOOKS)):
        report = Report()
        rows = read_rows(_file(request, typed), TableOptions(encoding=request.assets.game.spec.encoding), report)
        _doubts(report)
    else:
        rows = typed_rows(typed)
    width = max(map(len, rows), default=0)
    limits.enforce(width * len(rows), limits.GRID_CELLS, "cells in a grid")
    cells = (
        ((x, y), text) for y, row in enumerate(rows, 1) for x, text in enumerate([*row, *[""] * (width - len(row))], 1)
    )
    return {position: "" if text == _EMPTY else text for position, text in cells if text != _HOLE}


def whole_number(row: CellRow, key: str, least: int = 1) -> int:
    value = row.values[key]
    if key == "column" and isinstance(value, str) and re.fullmatch("[A-Za-z]{1,3}", value):
        return column_number(value)
    if not isinstance(value, int | float) or value != int(value) or value < least:
        raise InputError("bad-value", f"{quoted(value)} is no {key}", f"write a whole number from {least}", row.span)
    return int(value)


def _position(row: CellRow, coordinates: Coordinates) -> Position:
    if "at" not in row.values:
        column, line = whole_number(row, "column", 0), whole_number(row, "row", 0)
        typed, place = f"column {column}, row {line}", (column, line)
    elif found := parse_coordinate(typed := as_text(row.values["at"])):
        place = found
    else:
        hint = f"write it like {coordinates.label((2, 3))}, or give the column and the row like 102-3"
        raise InputError("bad-value", f"{quoted(typed)} names no cell", hint, row.span)
    if min(position := coordinates.position(place)) < 1:
        message = f"{typed} lies before the first cell, which is {coordinates.label((1, 1))}"
        raise InputError("bad-value", message, "correct the cell, or give the grid another `start`", row.span)
    return position


def has_positions(table: CellTable) -> bool:
    return "at" in table.keys or {"column", "row"} <= {*table.keys}


def by_position(table: CellTable, coordinates: Coordinates) -> dict[Position, CellRow]:
    found: dict[Position, CellRow] = {}
    for row in table.rows:
        if (first := found.setdefault(position := _position(row, coordinates), row)) is not row:
            message = f"the cell {coordinates.label(position)} is given twice"
            raise InputError("repeated-key", message, f"remove one; the first is at {first.span}", row.span)
    return found


def from_legend(table: CellTable, drawn: Mapping[Position, str], coordinates: Coordinates) -> dict[Position, CellRow]:
    """The table's first column holds the map's values."""
    exact = {as_text(row.values[table.keys[0]]): row for row in table.rows}
    loose = {fold(name): row for name, row in exact.items() if fold(name)}
    found = {}
    for (column, row), value in drawn.items():
        if known := exact.get(value) or loose.get(fold(value)):
            found[column, row] = known
        elif value:
            place = coordinates.label((column, row))
            message = f"the map has {quoted(value)} at {place}, which its table of cells lacks"
            raise InputError("bad-value", message, suggest(value, exact))
    return found
