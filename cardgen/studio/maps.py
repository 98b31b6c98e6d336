"""A grid element → its map and its kinds of cell, as they are typed."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.core import units
from cardgen.core.diagnostics import InputError, Report
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import DELIMITED, WORKBOOKS, read_rows
from cardgen.layout.cell_tables import typed_rows
from cardgen.project.model import Game
from cardgen.studio.answers.maps import GridMap
from cardgen.studio.layers import typed_values
from cardgen.studio.snapshot import Snapshot
from cardgen.templates import is_template

_FIRST_KINDS = [["sign", "name", "colour", "icon"], ["p", "Plain", "#cfe6ee", ""]]
_USUAL_COUNT = "7"


def grid_values(snapshot: Snapshot, name: str, side: str, path: Sequence[str]) -> Mapping[str, Plain]:
    layouts = snapshot.layouts.sets | snapshot.layouts.faulty
    layout = getattr(layouts.get(name), side, None)
    if not layout or not (values := typed_values(layout.spec, path)):
        raise InputError("unknown-element", "the layout no longer has this grid")
    if is_template(f"{values.get('map')} {values.get('cells')}"):
        raise InputError("computed-value", "this map is worked out for each card", "change its column in the table")
    return values


def file_of(game: Game, typed: Plain | None) -> Path | None:
    """The table that a setting names, if it names one."""
    if not str(typed or "").lower().endswith((*DELIMITED, *WORKBOOKS)):
        return None
    return game.files.file(str(typed), *game.layout_folders)


def map_of(snapshot: Snapshot, name: str, side: str, path: Sequence[str]) -> GridMap:
    game, values = snapshot.game, grid_values(snapshot, name, side, path)
    options = TableOptions(encoding=game.spec.encoding)
    drawn, legend = (file_of(game, values.get(key)) for key in ("map", "cells"))
    if values.get("cells") and not (legend and values.get("map")):
        raise InputError("bad-setting", "this grid's table lists its cells one by one, so it has no map to paint")
    rows = read_rows(drawn, options, Report()) if drawn else typed_rows(str(values.get("map", "")))
    kinds = read_rows(legend, options, Report()) if legend else [*_FIRST_KINDS]
    if not rows:
        across, down = (units.parse_integer(values.get(key, _USUAL_COUNT)) for key in ("columns", "rows"))
        rows = [[kinds[1][0]] * min(across, 100) for _ in range(min(down, 100))]
    elif not legend:
        signs = dict.fromkeys(sign for row in rows for sign in row if sign not in ("", ".", "-"))
        kinds = [kinds[0], *([sign, sign, *kinds[1][2:]] for sign in signs)]
    width = max(map(len, rows))
    return {
        "rows": [[*row, *[""] * (width - len(row))] for row in rows],
        "kinds": kinds,
        "cell_shape": str(values.get("cell_shape", "square")),
        "shifted": str(values.get("shifted", "even")),
    }
