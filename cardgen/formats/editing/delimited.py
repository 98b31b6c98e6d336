"""Edits the cells of a CSV or TSV file. Rows go by the number of the line on which they start."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.names import composed
from cardgen.formats import delimited
from cardgen.formats.editing import refusal
from cardgen.formats.editing.text_file import TextFile

_QUOTED = re.compile(r' *("(?:[^"]|"")*+")')
Grid = list[list[str]]


class _Splice(NamedTuple):
    start: int
    end: int
    source: str


def _inner_lines(rows: Mapping[int, Sequence[str]]) -> set[int]:
    return {line + offset for line, cells in rows.items() for offset in range("".join(cells).count("\n"))}


def _comparable(rows: Iterable[Sequence[str]]) -> Grid:
    trimmed = ([composed(cell).strip() for cell in row] for row in rows)
    return [row for row in trimmed if any(row)]


class DelimitedEditor:
    def __init__(self, file: TextFile) -> None:
        self.file, self._prefer_tabs = file, file.path.suffix.lower() != ".csv"
        self._separator = delimited.dialect(file.text, file.name, Report(), self._prefer_tabs)[0]
        self._take(file.text, self._split(file.text))
        self._first_rows = self.rows

    def _split(self, text: str) -> dict[int, list[str]]:
        return dict(delimited.split(text, self.file.name, Report(), self._prefer_tabs))

    def _take(self, text: str, rows: dict[int, list[str]]) -> None:
        self.text, self.rows = text, rows
        self._lines = [0, *(each.end() for each in re.finditer("\n", text))]

    def encoded(self) -> bytes:
        return self.file.encoded(self.text, _inner_lines(self._first_rows), _inner_lines(self.rows))

    def _places(self, line: int) -> list[tuple[int, int]]:
        """Where each cell of a row is typed, without the spaces around it."""
        places, at = [], self._lines[line - 1]
        bare = re.compile(rf" *([^{re.escape(self._separator)}\n]*?) *(?=[{re.escape(self._separator)}\n]|\Z)")
        for cell in self.rows[line]:
            found = _QUOTED.match(self.text, at)
            if not found or found[1][1:-1].replace('""', '"').split() != cell.split():
                found = bare.match(self.text, at)
            assert found
            places.append(found.span(1))
            at = found.end() + 1
        return places

    def _source(self, value: str, is_quoted: bool) -> str:
        needs_quotes = re.search(rf'[\n{re.escape(self._separator)}]|^"', value)
        is_quoted |= bool(needs_quotes) or ('"' in value and self._separator != "\t")
        return '"' + value.replace('"', '""') + '"' if is_quoted else value

    def _accept(self, texts: Iterable[str], expected: Iterable[Sequence[str]], line: int) -> None:
        wanted = _comparable(expected)
        for text in texts:
            try:
                rows = self._split(text)
                if _comparable(rows.values()) == wanted:
                    return self._take(text, rows)
            except InputError as fault:
                if fault.code == "limit":
                    raise
        raise refusal(self.file.name, line)

    def _row_end(self, line: int) -> int:
        return end if (end := self.text.find("\n", self._places(line)[-1][1])) >= 0 else len(self.text)

    def _cell_splices(self, line: int, cells: Mapping[int, str], quote_all: bool) -> Iterator[_Splice]:
        """A row that is too short for a cell is filled up."""
        places = self._places(line)
        is_all_quoted = all(self.text.startswith('"', start) for start, _ in places)
        filled = len(places)
        for column, value in sorted(cells.items()):
            if column < len(places):
                start, end = places[column]
                is_quoted = is_all_quoted if start == end else self.text.startswith('"', start)
                yield _Splice(start, end, self._source(value, is_quoted or quote_all))
            else:
                padding, filled = self._separator * (column + 1 - filled), column + 1
                yield _Splice(places[-1][1], places[-1][1], padding + self._source(value, is_all_quoted or quote_all))

    def _insertion(self, after: int, rows: Iterable[Sequence[str]], quote_all: bool) -> _Splice:
        is_quoted = quote_all or all(self.text.startswith('"', start) for start, _ in self._places(after))
        lines = "\n".join(self._separator.join(self._source(cell, is_quoted) for cell in row) for row in rows)
        end = self._row_end(after)
        return _Splice(end + 1, end + 1, f"{lines}\n") if end < len(self.text) else _Splice(end, end, f"\n{lines}")

    def remove_column(self, column: int, first_line: int) -> None:
        """From that line down. Each cell goes with one separator."""
        parts, at, expected = list[str](), 0, list[list[str]]()
        for line, row in self.rows.items():
            if line < first_line or column >= len(row):
                expected.append(row)
                continue
            places = self._places(line)
            start = places[column - 1][1] if column else places[0][0]
            end = places[1][0] if places[1:] and not column else places[column][1]
            parts.append(self.text[at:start])
            at = end
            expected.append([*row[:column], *row[column + 1 :]])
        self._accept(["".join([*parts, self.text[at:]])], expected, first_line)

    def change(
        self, cells: Mapping[int, Mapping[int, str]], inserted: Mapping[int, Grid], removed: Collection[int]
    ) -> None:
        """`cells` has new values by line and column, and `inserted` has new rows by the line that they follow."""

        def text(quote_all: bool) -> str:
            splices = [splice for line in cells for splice in self._cell_splices(line, cells[line], quote_all)]
            splices += (self._insertion(after, rows, quote_all) for after, rows in inserted.items())
            splices += (_Splice(self._lines[line - 1], self._row_end(line) + 1, "") for line in removed)
            parts, at = list[str](), 0
            for start, end, source in sorted(splices, key=lambda splice: splice[:2]):
                parts += self.text[at:start], source
                at = end
            return "".join([*parts, self.text[at:]])

        expected: Grid = []
        for line, row in self.rows.items():
            if line in cells:
                values = dict(enumerate(row)) | dict(cells[line])
                row = [values.get(column, "") for column in range(max(values) + 1)]
            expected += [] if line in removed else [row]
            expected += inserted.get(line, [])
        # A comma in a cell may need quotes even between semicolons, or the file would be split at its commas.
        self._accept(map(text, (False, True)), expected, min([*cells, *inserted, *removed], default=1))
