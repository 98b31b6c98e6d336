"""Saves a map that was painted, with its kinds of cell."""

from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold, slug
from cardgen.formats.editing.delimited import DelimitedEditor
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.tables import DELIMITED
from cardgen.studio.answers.maps import GridMap
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.elements import add_to
from cardgen.studio.edits.file_names import free_path
from cardgen.studio.edits.layout_file import LayoutFile
from cardgen.studio.edits.sets import csv_of
from cardgen.studio.edits.soundness import staying_sound
from cardgen.studio.maps import file_of, grid_values, map_of
from cardgen.studio.writing import Write


def _change_file(edit: Edit, path: Path, rows: list[list[str]]) -> None:
    """Only the cells that differ are written."""
    if path.suffix.lower() not in DELIMITED:
        raise InputError("bad-setting", f"{path.name} is a workbook", "change it in your spreadsheet program")
    editor = DelimitedEditor(TextFile(path, edit.game.spec.encoding))
    while max(map(len, editor.rows.values())) > len(rows[0]):
        editor.remove_column(len(rows[0]), 0)
    lines = list(editor.rows)
    cells = {
        line: {column: text for column, text in enumerate(row) if editor.rows[line][column : column + 1] != [text]}
        for line, row in zip(lines, rows, strict=False)
    }
    editor.change(cells, {lines[-1]: rows[len(lines) :]} if rows[len(lines) :] else {}, lines[len(rows) :])
    edit.write([Write(path, editor.file.data, editor.encoded())])


def _show_kinds(layout: LayoutFile, path: list[str], headings: list[str]) -> None:
    """A grid that gains its table gets the elements that draw each cell's colour and icon."""
    shapes = [name for name in layout.children(path) if layout.value([*path, name], "shape") == "piece"]
    if "colour" in headings and shapes:
        layout.set([*path, shapes[0]], "fill", "{{ cell.colour }}")
    elif "colour" in headings:
        add_to(layout, path, "land", {"shape": "piece", "fill": "{{ cell.colour }}"})
    if "icon" in headings:
        add_to(layout, path, "sign", {"icon": "{{ cell.icon }}", "box": ["22%", "24%", "56%", "52%"]})


def paint_map(edit: Edit, set: str, side: str, path: list[str], painted: GridMap, was: GridMap) -> None:
    limits.enforce(sum(map(len, painted["rows"])), limits.GRID_CELLS, "cells in a grid")
    edit.expect("the map", was, map_of(edit.snapshot, set, side, path))
    values = grid_values(edit.snapshot, set, side, path)
    with staying_sound(edit):
        layout = LayoutFile(edit, set, side)
        for key, stem, rows in (("map", "map", painted["rows"]), ("cells", "terrain", painted["kinds"])):
            if (file := file_of(edit.game, values.get(key))) and edit.game.files.is_own(file):
                _change_file(edit, file, rows)
                continue
            file = free_path(edit.game.folder, f"{slug(set)}-{stem}", ".csv")
            edit.write([Write(file, None, csv_of(rows))])
            layout.set(path, key, file.name)
        if not values.get("cells"):
            _show_kinds(layout, path, [fold(heading) for heading in painted["kinds"][0]])
        for key, count in (("columns", len(painted["rows"][0])), ("rows", len(painted["rows"]))):
            if key in values:
                layout.set(path, key, str(count))
        layout.save()


EDITS = (paint_map,)
