"""A table of cards as a grid of texts, whatever kind of file holds it, and edits to that grid."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span, quoted
from cardgen.core.names import composed, fold, key_in
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy
from cardgen.formats import tables
from cardgen.formats.editing import refusal
from cardgen.formats.editing.delimited import DelimitedEditor
from cardgen.formats.editing.spelling import Plain, one_line, plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor
from cardgen.formats.grid import GridRow
from cardgen.formats.nodes import Map, Seq
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import DataTable
from cardgen.formats.yaml_reader import parse_yaml


class Column(NamedTuple):
    """A column whose cells are mappings, such as a text in each language, is shown as one for each `part`."""

    key: str
    heading: str
    part: str = ""


Cells = Mapping[Column, str]


class GridView:
    """The columns and texts of a table."""

    def __init__(self, table: DataTable) -> None:
        self.table, self.columns = table, list[Column]()
        for key, heading in table.headings.items():
            cells = [cell for row in table.rows if (cell := row.cells.get(key, "")) != ""]
            maps = [cell for cell in cells if isinstance(cell, Map) and cell]
            parts = dict.fromkeys(part for cell in maps for part in cell) if len(maps) == len(cells) else {}
            self.columns += [Column(key, heading, str(part)) for part in parts] or [Column(key, heading)]

    def value(self, row: int, column: Column) -> Plain:
        cell = self.table.rows[row].cells.get(column.key, "")
        if type(cell) is str:
            return cell
        return plain(cell.get(column.part, "") if column.part and isinstance(cell, Map) else cell)

    def text(self, row: int, column: Column) -> str:
        return value if isinstance(value := self.value(row, column), str) else one_line(value)


def _free_heading(typed: str, taken: Collection[str]) -> str:
    heading = " ".join(typed.split())
    if not heading or key_in(heading, taken) in taken or fold(heading) in taken:
        message = f"the table has a column {quoted(heading)} already" if heading else "a column needs a name"
        raise InputError("repeated-column", message, "choose another name")
    return heading


class TableEditor(ABC):
    """Rows go by their index among the cards' rows."""

    editor: TreeEditor | DelimitedEditor

    @abstractmethod
    def table(self) -> DataTable:
        """As it reads now."""

    @abstractmethod
    def change(
        self, cells: Mapping[int, Cells], added: Mapping[int, Sequence[Cells]], removed: Collection[int]
    ) -> None:
        """Sets cells, adds rows after others, and removes rows, all by their present indexes. -1 is the top."""

    def set_cell(self, row: int, column: Column, text: str) -> None:
        self.change({row: {column: text}}, {}, ())

    def add_row(self, cells: Cells) -> None:
        self.change({}, {len(self.table().rows) - 1: [cells]}, ())

    def remove_row(self, row: int) -> None:
        self.change({}, {}, [row])

    @abstractmethod
    def _add_column(self, heading: str) -> None: ...

    @abstractmethod
    def _rename_column(self, key: str, heading: str) -> None: ...

    @abstractmethod
    def remove_column(self, key: str) -> None: ...

    def rename_column(self, key: str, heading: str) -> str:
        """Gives its new key."""
        others = {own: old for own, old in self.table().headings.items() if own != key}
        self._rename_column(key, _free_heading(heading, others))
        if len(found := [own for own in self.table().headings if own not in others]) != 1:
            raise refusal(self.editor.file.name)
        return found[0]

    def add_column(self, heading: str) -> Column:
        before = self.table().headings
        heading = _free_heading(heading, before)
        limits.enforce(len(before) + 1, limits.COLUMNS, "columns")
        self._add_column(heading)
        if len(added := [Column(*each) for each in self.table().headings.items() if each[0] not in before]) != 1:
            raise refusal(self.editor.file.name)
        return added[0]


class _Delimited(TableEditor):
    editor: DelimitedEditor

    def __init__(self, path: Path, options: TableOptions) -> None:
        self.editor, self._options = DelimitedEditor(TextFile(path, options.encoding)), options
        self._last_read: tuple[object, tuple[DataTable, dict[str, int]]] | None = None

    def _read(self) -> tuple[DataTable, dict[str, int]]:
        if self._last_read is None or self._last_read[0] is not self.editor.rows:
            lines = [GridRow(number, [*map(composed, cells)]) for number, cells in self.editor.rows.items()]
            table = tables.table_of_lines(lines, self.editor.file.name, self._options, Report())
            self._last_read = self.editor.rows, table
        return self._last_read[1]

    def table(self) -> DataTable:
        return self._read()[0]

    def change(
        self, cells: Mapping[int, Cells], added: Mapping[int, Sequence[Cells]], removed: Collection[int]
    ) -> None:
        table, indexes = self._read()
        lines = {index: row.span.line or 0 for index, row in enumerate(table.rows)} | {-1: table.span.line or 0}
        width = max(len(self.editor.rows[lines[-1]]), max(indexes.values()) + 1)

        def by_index(own: Cells) -> dict[int, str]:
            return {indexes[column.key]: text for column, text in own.items()}

        inserted: dict[int, list[list[str]]] = {}
        for after, rows in sorted(added.items()):
            for row in map(by_index, rows):
                inserted.setdefault(lines[after], []).append([row.get(index, "") for index in range(width)])
        self.editor.change(
            {lines[row]: by_index(own) for row, own in cells.items()}, inserted, {lines[row] for row in removed}
        )
        # A cell can make another row look like the header, or its own look like a repeat of it.
        expected = len(table.rows) + sum(map(len, added.values())) - len(removed)
        if self.table().headings != table.headings or len(self.table().rows) < expected:
            hint = Hint("say which rows are cards", Remedy("table", "header_row"), Remedy("table", "totals_row"))
            raise InputError("cannot-edit", "with this change the table would be read another way", hint, table.span)

    def _require_header(self) -> None:
        if self._options.header_row == 0:
            raise InputError("no-header", "a table with no header cannot name a column", "give it a header row")

    def _rename_column(self, key: str, heading: str) -> None:
        table, indexes = self._read()
        self._require_header()
        self.editor.change({table.span.line or 0: {indexes[key]: heading}}, {}, ())
        if len(self.table().rows) != len(table.rows):
            raise refusal(self.editor.file.name, table.span.line)

    def remove_column(self, key: str) -> None:
        table, indexes = self._read()
        self._require_header()
        self.editor.remove_column(indexes[key], table.span.line or 0)
        if [*self.table().headings] != [own for own in table.headings if own != key]:
            raise refusal(self.editor.file.name, table.span.line)

    def _add_column(self, heading: str) -> None:
        table, indexes = self._read()
        self._require_header()
        first = table.span.line or 0
        below = {line: "" for line in self.editor.rows if line > first}
        filled = (
            index for line in (first, *below) for index, cell in enumerate(self.editor.rows[line]) if cell.strip()
        )
        column = max(*indexes.values(), *filled, 0) + 1
        self.editor.change({line: {column: text} for line, text in {first: heading, **below}.items()}, {}, ())


class _Tree(TableEditor):
    editor: TreeEditor

    def __init__(self, editor: TreeEditor, root: Sequence[Step], sheet: str | None) -> None:
        self.editor, node = editor, editor.get(root)
        assert node is not None
        key = tables.list_key(node, sheet, Report())
        self._path: list[Step] = [*root] if key is None else [*root, key]

    def _holder(self) -> Seq | Map:
        holder = self.editor.get(self._path)
        assert isinstance(holder, Seq | Map)
        return holder

    def table(self) -> DataTable:
        return tables.table_of_records(self._holder(), Report())

    def _records(self) -> list[tuple[Step, Map]]:
        holder = self._holder()
        entries = holder.items() if isinstance(holder, Map) else enumerate(holder)
        return [(step, record) for step, record in entries if isinstance(record, Map)]

    def _value(self, view: GridView, column: Column, text: str) -> Plain:
        """In a column that holds lists or mappings, a text in brackets is one too."""
        values = [view.value(index, column) for index in range(len(view.table.rows))]
        if text.startswith(("[", "{")) and any(not isinstance(value, str) for value in values):
            return plain(parse_yaml(text, lambda _: view.table.span))
        return text

    def _set_cell(self, row: int, column: Column, text: str) -> None:
        view, (step, record) = GridView(self.table()), self._records()[row]
        cell = view.table.rows[row].cells.get(column.key)
        heading = next((str(key) for key, own in record.items() if own is cell and fold(key) == fold(column.key)), None)
        if cell is not None and heading is None:
            return self.editor.rename([*self._path, step], text)
        is_text = isinstance(cell, str) and cell.startswith("{")
        path = [*self._path, step, heading or column.heading, *filter(None, [column.part])]
        return self.editor.set(path, text if is_text else self._value(view, column, text))

    def _add_row(self, after: int, cells: Cells) -> None:
        """A row for the top goes to the end, since whatever stands above the first entry may be about it."""
        record: dict[str, Plain] = {}
        view, follows = GridView(self.table()), self._records()[after][0] if after >= 0 else None
        for column, text in cells.items():
            if text:
                own, value = record.get(column.heading), self._value(view, column, text)
                parts = own if isinstance(own, dict) else {}
                record[column.heading] = {**parts, column.part: value} if column.part else value
        if isinstance(holder := self._holder(), Seq):
            return self.editor.append(self._path, record, follows)
        name = str(record.pop(next(iter(view.table.headings.values())), "") or f"card {len(holder) + 1}")
        if name in holder:
            raise InputError("repeated-key", f"there is a card {quoted(name)} already", "rename it first")
        return self.editor.set([*self._path, name], record, after=None if follows is None else str(follows))

    def change(
        self, cells: Mapping[int, Cells], added: Mapping[int, Sequence[Cells]], removed: Collection[int]
    ) -> None:
        count = sum(map(len, cells.values())) + sum(map(len, added.values())) + len(removed)
        limits.enforce(count, limits.PASTED_CELLS, "cells to change at once in a YAML or JSON file")
        for row, own in cells.items():
            for column, text in own.items():
                self._set_cell(row, column, text)
        for row in sorted({*added, *removed}, reverse=True):  # From the bottom up, so that the indexes hold.
            for new in reversed(added.get(row, ())) if row >= 0 else added[row]:
                self._add_row(row, new)
            if row in removed:
                self.editor.remove([*self._path, self._records()[row][0]])

    def _places_of(self, key: str) -> list[list[Step]]:
        """Of the column's cell in each card that has one."""
        places = [
            [*self._path, step, str(own)]
            for step, record in self._records()
            for own in record
            if fold(own) == fold(key)
        ]
        if not places:
            message = "the cards are listed under this column's values, so it cannot be changed"
            raise InputError("cannot-edit", message, "go on with a CSV copy of the table")
        return places

    def _rename_column(self, key: str, heading: str) -> None:
        self.editor.rename_all([place for place in self._places_of(key) if place[-1] != heading], heading)

    def remove_column(self, key: str) -> None:
        places = self._places_of(key)
        limits.enforce(len(places), limits.PASTED_CELLS, "cells to change at once in a YAML or JSON file")
        for place in places:
            self.editor.remove(place)

    def _add_column(self, heading: str) -> None:
        """A list of cards has no header, so the first card gets the key."""
        if not (records := self._records()):
            raise InputError("no-cards", "the list has no card to hold the column", "add a row first")
        self.editor.set([*self._path, records[0][0], heading], "")


def table_editor(path: Path, options: TableOptions, inline: Sequence[Step] = ()) -> TableEditor:
    """`inline` is the path of a list that stands in a game.yaml."""
    if path.suffix.lower() in tables.DELIMITED:
        return _Delimited(path, options)
    if path.suffix.lower() in tables.TREES:
        return _Tree(TreeEditor(TextFile(path, options.encoding)), inline, options.sheet)
    hint = "change it in your spreadsheet and save; the cards follow"
    raise InputError("read-only", "a workbook is not changed from here", hint, Span(display_path(path)))
