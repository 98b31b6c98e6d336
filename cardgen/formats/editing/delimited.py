"""Edits the cells of a CSV or TSV file. Rows go by the number of the line on which they start."""

import re
from collections.abc import Iterable, Mapping, Sequence

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.names import composed
from cardgen.formats import delimited
from cardgen.formats.editing import refusal
from cardgen.formats.editing.text_file import TextFile

_QUOTED = re.compile(r' *("(?:[^"]|"")*+")')
Grid = list[list[str]]


def _comparable(rows: Iterable[Sequence[str]]) -> Grid:
    trimmed = ([composed(cell).strip() for cell in row] for row in rows)
    return [row for row in trimmed if any(row)]


class DelimitedEditor:
    def __init__(self, file: TextFile) -> None:
        self.file, self._prefer_tabs = file, file.path.suffix.lower() != ".csv"
        self._separator = delimited.dialect(file.text, file.name, Report(), self._prefer_tabs)[0]
        self._take(file.text)

    def _split(self, text: str) -> dict[int, list[str]]:
        return dict(delimited.split(text, self.file.name, Report(), self._prefer_tabs))

    def _take(self, text: str) -> None:
        self.text, self.rows = text, self._split(text)
        self._lines = [0, *(each.end() for each in re.finditer("\n", text))]

    def encoded(self) -> bytes:
        return self.file.encoded(self.text)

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
                if _comparable(self._split(text).values()) == wanted:
                    return self._take(text)
            except InputError as fault:
                if fault.code == "limit":
                    raise
        raise refusal(self.file.name, line)

    def set(self, cells: Mapping[int, str], column: int) -> None:
        """New values of one column, by line. A row that is too short for it is filled up."""
        expected = {line: row[:] for line, row in self.rows.items()}
        splices = []
        for line, value in sorted(cells.items()):
            places, missing = self._places(line), max(column + 1 - len(self.rows[line]), 0)
            expected[line] += [""] * missing
            expected[line][column] = value
            start, end = (places[-1][1],) * 2 if missing else places[column]
            like = places if missing or start == end else [places[column]]
            is_quoted = all(self.text.startswith('"', at) for at, _ in like)
            splices.append((start, end, self._separator * missing, value, is_quoted))

        def text(quote_all: bool) -> str:
            parts, at = list[str](), 0
            for start, end, padding, value, is_quoted in splices:
                parts += self.text[at:start], padding, self._source(value, is_quoted or quote_all)
                at = end
            return "".join([*parts, self.text[at:]])

        # A comma in a cell may need quotes even between semicolons, or the file would be split at its commas.
        self._accept(map(text, (False, True)), expected.values(), min(cells))

    def _row_end(self, line: int) -> int:
        return end if (end := self.text.find("\n", self._places(line)[-1][1])) >= 0 else len(self.text)

    def insert(self, after: int, cells: Sequence[str]) -> None:
        at, quoted = self._row_end(after), [self.text.startswith('"', start) for start, _ in self._places(after)]
        rows = (
            self._separator.join(self._source(cell, quote_all) for cell in cells) for quote_all in (all(quoted), True)
        )
        expected = sorted([*self.rows.items(), (after + 0.5, list(cells))])
        self._accept((f"{self.text[:at]}\n{row}{self.text[at:]}" for row in rows), (row for _, row in expected), after)

    def remove(self, line: int) -> None:
        text = self.text[: self._lines[line - 1]] + self.text[self._row_end(line) + 1 :]
        self._accept([text], (row for number, row in self.rows.items() if number != line), line)
