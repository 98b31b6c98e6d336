"""A table of cards as a grid of texts, whatever kind of file holds it, and edits to that grid."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span, quoted
from cardgen.core.names import fold, key_in
from cardgen.core.paths import display_path
from cardgen.formats import tables
from cardgen.formats.editing import refusal
from cardgen.formats.editing.delimited import DelimitedEditor
from cardgen.formats.editing.spelling import Plain, one_line, plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor
from cardgen.formats.grid import GridRow
from cardgen.formats.nodes import Map, Seq
from cardgen.formats.tables import DataTable, TableOptions
from cardgen.formats.yaml_reader import parse_yaml


class Column(NamedTuple):
    """A column whose cells are mappings, such as a text in each language, is shown as one for each `part`."""

    key: str
    heading: str
    part: str = ""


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
        return plain(cell.get(column.part, "") if column.part and isinstance(cell, Map) else cell)

    def text(self, row: int, column: Column) -> str:
        return value if isinstance(value := self.value(row, column), str) else one_line(value)


class TableEditor(ABC):
    """Rows go by their index among the cards' rows."""

    editor: TreeEditor | DelimitedEditor

    @abstractmethod
    def table(self) -> DataTable:
        """As it reads now."""

    @abstractmethod
    def set_cell(self, row: int, column: Column, text: str) -> None: ...

    @abstractmethod
    def add_row(self, values: Mapping[Column, Plain]) -> None: ...

    @abstractmethod
    def remove_row(self, row: int) -> None: ...

    @abstractmethod
    def _add_column(self, heading: str) -> None: ...

    def add_column(self, heading: str) -> Column:
        before, heading = self.table().headings, " ".join(heading.split())
        if not heading or key_in(heading, before) in before or fold(heading) in before:
            message = f"the table has a column {quoted(heading)} already" if heading else "a column needs a name"
            raise InputError("repeated-column", message, "choose another name")
        limits.enforce(len(before) + 1, limits.COLUMNS, "columns")
        self._add_column(heading)
        if len(added := [Column(*each) for each in self.table().headings.items() if each[0] not in before]) != 1:
            raise refusal(self.editor.file.name)
        return added[0]


class _Delimited(TableEditor):
    editor: DelimitedEditor

    def __init__(self, path: Path, options: TableOptions) -> None:
        self.editor, self._options = DelimitedEditor(TextFile(path, options.encoding)), options

    def _read(self) -> tuple[DataTable, dict[str, int]]:
        lines = [GridRow(number, cells[:]) for number, cells in self.editor.rows.items()]
        return tables.table_of_lines(lines, self.editor.file.name, self._options, Report())

    def table(self) -> DataTable:
        return self._read()[0]

    def _keeps(self, before: DataTable, least_rows: int) -> None:
        """A cell can make another row look like the header, or its own look like a repeat of it."""
        after = self.table()
        if after.span != before.span or len(after.rows) < least_rows:
            hint = "write `header_row:` or `totals_row:` in the set, to say which rows are cards"
            raise InputError("cannot-edit", "with this change the table would be read another way", hint, before.span)

    def set_cell(self, row: int, column: Column, text: str) -> None:
        table, indexes = self._read()
        self.editor.set({table.rows[row].span.line or 0: text}, indexes[column.key])
        self._keeps(table, len(table.rows) - (not text))

    def add_row(self, values: Mapping[Column, Plain]) -> None:
        table, indexes = self._read()
        cells = [""] * max(len(self.editor.rows[table.span.line or 0]), max(indexes.values()) + 1)
        for column, value in values.items():
            cells[indexes[column.key]] = str(value)
        self.editor.insert((table.rows[-1].span if table.rows else table.span).line or 0, cells)
        self._keeps(table, len(table.rows) + 1)

    def remove_row(self, row: int) -> None:
        self.editor.remove(self.table().rows[row].span.line or 0)

    def _add_column(self, heading: str) -> None:
        table, indexes = self._read()
        if self._options.header_row == 0:
            raise InputError("no-header", "a table with no header cannot name a column", "give it a header row")
        first = table.span.line or 0
        below = {line: "" for line in self.editor.rows if line > first}
        filled = (index for line in below for index, cell in enumerate(self.editor.rows[line]) if cell.strip())
        self.editor.set({first: heading, **below}, max(*indexes.values(), *filled, 0) + 1)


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

    def set_cell(self, row: int, column: Column, text: str) -> None:
        view, (step, record) = GridView(self.table()), self._records()[row]
        cell = view.table.rows[row].cells.get(column.key)
        heading = next((str(key) for key, own in record.items() if own is cell and fold(key) == fold(column.key)), None)
        if cell is not None and heading is None:
            return self.editor.rename([*self._path, step], text)
        value: Plain = text
        has_lists = any(not isinstance(view.value(index, column), str) for index in range(len(view.table.rows)))
        if has_lists and text.startswith(("[", "{")) and not (isinstance(cell, str) and cell.startswith("{")):
            value = plain(parse_yaml(text, lambda _: record.span))
        path = [*self._path, step, heading or column.heading, *filter(None, [column.part])]
        return self.editor.set(path, value)

    def add_row(self, values: Mapping[Column, Plain]) -> None:
        record: dict[str, Plain] = {}
        for (_, heading, part), value in values.items():
            if value != "":
                own = record.get(heading)
                record[heading] = {**(own if isinstance(own, dict) else {}), part: value} if part else value
        if isinstance(holder := self._holder(), Seq):
            return self.editor.append(self._path, record)
        name = str(record.pop(next(iter(self.table().headings.values())), "") or f"card {len(holder) + 1}")
        if name in holder:
            raise InputError("repeated-key", f"there is a card {quoted(name)} already", "rename it first")
        return self.editor.set([*self._path, name], record)

    def remove_row(self, row: int) -> None:
        self.editor.remove([*self._path, self._records()[row][0]])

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
