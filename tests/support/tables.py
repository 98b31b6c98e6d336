"""One small table in every format, and what cardgen reads from a file."""

import csv
import io
import json
from functools import cache
from pathlib import Path

import openpyxl
import xlwt
import yaml
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from cardgen.core.diagnostics import Report
from cardgen.project.load import LoadOptions, load_game
from cardgen.templates.records import as_text
from tests.support.games import write

ROWS = [
    ["name", "cost", "text", "copies"],
    ["Frost Owl", 3, "Draw a card, then discard.", 2],
    ["Café Fox", 12, 'Say "hello"; wait.', 1],
    ["Mole", 4, "Dig.\nHide.", 3],
]
CELLS = [dict(zip(ROWS[0], map(str, row), strict=True)) for row in ROWS[1:]]
WORKBOOKS = ["xlsx", "xls", "ods"]
FORMATS = ["csv", "tsv", *WORKBOOKS, "yaml", "json"]


def delimited(rows=ROWS, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


def ods_cell(value, /, **settings):
    typed = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
    cell = TableCell(**(settings or (typed if value != "" else {})))
    for line in str(value).splitlines():
        cell.addElement(P(text=line))
    return cell


def _save_ods(path, sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(table := Table(name=name))
        for row in rows:
            table.addElement(cells := TableRow())
            for value in row or [""]:
                cells.addElement(ods_cell(value) if isinstance(value, str | int | float) else value)
    book.save(str(path))


def _save_xlsx(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row, column, value, number_format in _filled(rows):
            cell = sheet.cell(row + 1, column + 1, value)
            cell.number_format = number_format
    book.save(path)


@cache
def _xls_style(number_format):
    return xlwt.easyxf(num_format_str=number_format)


def _save_xls(path, sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, column, value, number_format in _filled(rows):
            sheet.write(row, column, value, _xls_style(number_format))
    book.save(str(path))


def _filled(rows):
    """A cell is a value, or a value and its number format."""
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell != "":
                yield row, column, *(cell if isinstance(cell, tuple) else (cell, "General"))


def save(name, rows=ROWS, **sheets):
    path, kind = Path(name), name.rpartition(".")[2].lower()
    path.parent.mkdir(exist_ok=True)
    if kind in WORKBOOKS:
        {"xlsx": _save_xlsx, "xls": _save_xls, "ods": _save_ods}[kind](path, sheets or {"Cards": rows})
    elif kind in ("csv", "tsv"):
        write(path, delimited(rows, "," if kind == "csv" else "\t").encode())
    else:
        records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        write(path, json.dumps(records, indent=1) if kind == "json" else yaml.safe_dump(records, sort_keys=False))
    return path


def load(path, **options):
    """The game and its diagnostics. The game is None if a fault stopped the loading."""
    report, game, path = Report(), None, Path(path)
    with report.catching():
        game = load_game(path / "game.yaml" if path.is_dir() else path, LoadOptions(**options), report)
    return game, list(report)


def cards_of(path, *codes, **options):
    """The cards of a file that gives exactly the diagnostics with these codes."""
    game, diagnostics = load(path, **options)
    assert [each.code for each in diagnostics] == list(codes), "\n".join(map(str, diagnostics))
    return list(game.cards())


def cells_of(path, *codes, **options):
    return [{key: as_text(value) for key, value in card.values.items()} for card in cards_of(path, *codes, **options)]


def fault_of(path, **options):
    errors = [each for each in load(path, **options)[1] if each.severity == "error"]
    assert len(errors) == 1, errors
    return errors[0]


def typed_at(place):
    """The characters of a file that a `SourceRange` covers."""
    lines = place.path.read_text("utf-8-sig").split("\n")[place.line - 1 : place.end_line]
    lines[-1] = lines[-1][: place.end_column]
    return "\n".join(lines)[place.column :]
