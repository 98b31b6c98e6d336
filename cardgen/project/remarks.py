"""What calamine leaves out of a workbook: it gives errors and unsaved results as blanks, and numbers bare."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import repeat
from typing import Any, NamedTuple

from cardgen import limits


class Remark(NamedTuple):
    """One of: a `fault`, the `number_format` of a number or date, the text `shown`, or the rows that a cell `spans`."""

    row: int
    column: int
    fault: str = ""
    number_format: str = ""
    shown: str = ""
    spans: int = 1


def _hold_letters(letters: int) -> None:
    """A workbook stores a text once however many cells show it, and calamine makes a copy for each."""
    limits.hold(letters, limits.WORKBOOK_BYTES, "bytes in the unpacked workbook")


def xlsx_remarks(data: bytes, sheet: str) -> Iterator[Remark]:
    from openpyxl import load_workbook

    def rows(results: bool) -> Iterator[Any]:
        cells = load_workbook(io.BytesIO(data), read_only=True, data_only=results)[sheet]
        cells.reset_dimensions()
        yield from cells.iter_rows()

    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    formulas = rows(results=False) if any(re.search(rb"[<:]f[ >/]", part) for part in parts) else repeat(())
    widest = visited = letters = 0
    for row, (results, typed) in enumerate(zip(rows(results=True), formulas, strict=False)):
        # Blank cells that have a style cost time too, but whole rows and columns of them are common.
        visited += len(results)
        limits.hold(max(row, visited / 5), limits.CELLS, "cells in the sheet")
        for column, cell in enumerate(results):
            if cell.value is None:
                if typed and typed[column].data_type == "f" and cell.data_type == "n":
                    yield Remark(row, column, "a formula whose result was not saved")
                continue
            widest = max(widest, column + 1)
            limits.hold((row + 1) * widest, limits.CELLS, "cells in the sheet")
            if cell.data_type == "s":
                _hold_letters(letters := letters + len(cell.value))
            elif cell.data_type == "e":
                yield Remark(row, column, f"the error {cell.value}")
            elif cell.data_type in "nd" and cell.number_format != "General":
                yield Remark(row, column, number_format=cell.number_format)


def xls_remarks(data: bytes) -> dict[str, list[Remark]]:
    """For every sheet, since calamine expands them all on opening and so their sizes must be held first."""
    import xlrd

    letters = 0

    def remarks(sheet: Any) -> Iterator[Remark]:
        nonlocal letters
        widest = 0
        for row in range(sheet.nrows):
            for column, kind in enumerate(sheet.row_types(row)):
                if kind in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    continue
                widest = max(widest, column + 1)
                limits.hold((row + 1) * widest, limits.CELLS, "cells in the sheet")
                if kind == xlrd.XL_CELL_TEXT:
                    _hold_letters(letters := letters + len(sheet.cell_value(row, column)))
                elif kind == xlrd.XL_CELL_ERROR:
                    yield Remark(
                        row, column, f"the error {xlrd.error_text_from_code.get(sheet.cell_value(row, column))}"
                    )
                elif kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    style = book.format_map[book.xf_list[sheet.cell_xf_index(row, column)].format_key]
                    yield Remark(row, column, number_format=style.format_str or "")

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return {sheet.name: list(remarks(sheet)) for sheet in book.sheets()}


def _attributes(element: Any) -> dict[str, str]:
    settings = {name.rpartition("}")[2]: value for name, value in element.items()}
    # LibreOffice writes two value types, and only its own says that the cell is an error.
    is_error = any(name.endswith("value-type") and value == "error" for name, value in element.items())
    return settings | {"value-type": "error"} if is_error else settings


def ods_remarks(data: bytes) -> dict[str, list[Remark]]:
    """For every sheet, since calamine expands them all on opening and so their sizes must be held first."""
    from lxml import etree

    content = io.BytesIO(zipfile.ZipFile(io.BytesIO(data)).read("content.xml"))
    remarks: dict[str, list[Remark]] = {}
    found: list[Remark] = []
    row = widest = area = earlier = letters = 0
    for _, element in etree.iterparse(content, tag=("{*}table", "{*}table-row"), resolve_entities=False):
        own = _attributes(element)
        if element.tag.endswith("}table"):
            remarks[own.get("name", "")], found = found, []
            earlier += area
            row = widest = area = 0
            continue
        column, rows = 0, max(1, int(own.get("number-rows-repeated", 1)))
        for cell in element:
            settings = _attributes(cell)
            columns, kind = max(1, int(settings.get("number-columns-repeated", 1))), settings.get("value-type")
            # A comment on the cell is a child too.
            text = "".join(part for line in cell.iterchildren("{*}p") for part in line.itertext()).strip()
            if kind or text or "formula" in settings:
                widest = max(widest, column + columns)
                limits.hold(earlier + (area := (row + rows) * widest), limits.CELLS, "cells in the workbook")
                spaces = sum(abs(int(_attributes(run).get("c", 1))) for run in cell.iter("{*}s"))
                letters += (len(text) + len(settings.get("string-value", "")) + spaces) * rows * columns
                _hold_letters(letters)
            if kind == "error":
                found.append(Remark(row, column, f"the error {text}"))
            elif "formula" in settings and not kind and not len(cell):
                found.append(Remark(row, column, "a formula whose result was not saved"))
            elif kind in ("float", "percentage", "currency") and text:
                spots = ((row + down, column + across) for down in range(rows) for across in range(columns))
                found += (Remark(*spot, shown=text) for spot in spots)
            if (spans := int(settings.get("number-rows-spanned", 1))) > 1 and text:
                found.append(Remark(row, column, spans=spans))
            column += columns
        row += rows
        element.clear()
    return remarks
