"""XLSX, XLS and ODS workbooks → numbered lines of cells, as the spreadsheet shows them."""

import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardgen import limits
from cardgen.diagnostics import InputError, Report, Span, listed, quoted, shown, suggest
from cardgen.names import fold
from cardgen.project.files import read_bytes
from cardgen.project.grid import Line

_MOST_CELLS = 10_000_000


class _Remark(NamedTuple):
    """What calamine leaves out: it gives errors and unsaved results as blanks, and numbers without their format."""

    row: int
    column: int
    fault: str = ""
    number_format: str = ""


def _xlsx_remarks(data: bytes, sheet: str) -> Iterator[_Remark]:
    from openpyxl import load_workbook

    shown_sheet, typed_sheet = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=results)[sheet] for results in (True, False)
    )
    shown_sheet.reset_dimensions()
    typed_sheet.reset_dimensions()
    widest = 0
    for row, (results, formulas) in enumerate(zip(shown_sheet.iter_rows(), typed_sheet.iter_rows(), strict=True)):
        for column, (cell, typed) in enumerate(zip(results, formulas, strict=True)):
            if cell.value is not None:
                widest = max(widest, column + 1)
                limits.hold((row + 1) * widest, _MOST_CELLS, "cells in the sheet")
            if cell.data_type == "e":
                yield _Remark(row, column, f"the error {cell.value}")
            elif typed.data_type == "f" and cell.value is None and cell.data_type == "n":
                yield _Remark(row, column, "a formula whose result was not saved")
            elif cell.data_type == "n" and cell.value is not None and cell.number_format != "General":
                yield _Remark(row, column, number_format=cell.number_format)


def _xls_remarks(data: bytes, sheet: str) -> Iterator[_Remark]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    for row, cells in enumerate(book.sheet_by_name(sheet).get_rows()):
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                yield _Remark(row, column, f"the error {xlrd.error_text_from_code.get(cell.value)}")
            elif cell.ctype == xlrd.XL_CELL_NUMBER:
                style = book.format_map[book.xf_list[cell.xf_index].format_key]
                yield _Remark(row, column, number_format=style.format_str)


def _ods_remarks(data: bytes, sheet: str) -> Iterator[_Remark]:
    from lxml import etree

    def attributes(element: etree._Element) -> dict[str, str]:
        return {etree.QName(name).localname: value for name, value in element.attrib.items()}

    content = zipfile.ZipFile(io.BytesIO(data)).read("content.xml")
    tables = etree.fromstring(content, etree.XMLParser(resolve_entities=False)).iter("{*}table")
    row = widest = 0
    for cells in next(table for table in tables if attributes(table).get("name") == sheet).iter("{*}table-row"):
        column, rows = 0, int(attributes(cells).get("number-rows-repeated", 1))
        for cell in cells:
            settings, text = attributes(cell), "".join(cell.itertext()).strip()
            columns = int(settings.get("number-columns-repeated", 1))
            if kind := settings.get("value-type"):
                widest = max(widest, column + columns)
                limits.hold((row + rows) * widest, _MOST_CELLS, "cells in the sheet")
            if kind == "error":
                yield _Remark(row, column, f"the error {text}")
            elif kind in ("float", "percentage", "currency") and text:
                spots = ((row + down, column + across) for down in range(rows) for across in range(columns))
                yield from (_Remark(*spot, number_format=f'"{text}"') for spot in spots)
            column += columns
        row += rows


def _formatted(number: float, number_format: str) -> str:
    """Follows the formats that change what a number says: percent, padding, decimals, signs and units."""
    sections = re.sub(r"\[\$([^-\]]*)[^\]]*\]|\[.*?\]|[_*].", lambda match: match[1] or "", number_format).split(";")
    section = sections[0]
    if number < 0 and sections[1:]:
        section, number = sections[1], -number
    elif number == 0 and sections[2:]:
        section = sections[2]
    if re.search(r"general|[@/]|e[-+]", re.sub(r'".*?"', "", section), re.IGNORECASE):
        return _text(number)

    def part(match: re.Match[str]) -> str:
        if match[3] is None:
            return match[1] or match[2] or ""
        whole, _, decimals = match[3].partition(".")
        value = number * 100 if "%" in section else number
        digits = f"{value * (1 + 1e-12):{',' if ',' in whole else ''}.{len(decimals)}f}"
        spare = min(decimals.count("#"), len(digits) - len(digits.rstrip("0")))
        digits = digits[: len(digits) - spare].rstrip(".")
        return digits.zfill(whole.count("0") + len(digits) - len(digits.partition(".")[0]))

    return re.sub(r'"(.*?)"|\\(.)|([#0?][#0?,]*(?:\.[#0?]+)?)', part, section).strip()


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(":00")
    return unicodedata.normalize("NFC", str(value)).replace("\r\n", "\n").replace("\r", "\n")


def _choose_sheet(book: CalamineWorkbook, wanted: str | None, span: Span, report: Report) -> str:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted:
        if chosen := next((name for name in [*{wanted} & {*names}, *names] if fold(name) == fold(wanted)), None):
            return chosen
        raise InputError("unknown-sheet", f"the workbook has no sheet {quoted(wanted)}", suggest(wanted, names), span)
    chosen = next((sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible), names[0])
    if others := [name for name in names if name != chosen]:
        message = f"read the sheet {quoted(chosen)}; the workbook also has {listed(others)}"
        report.note("other-sheets", message, "choose one with --sheet, or `sheet:` in game.yaml", span)
    return chosen


def _cells(data: bytes, wanted: str | None, span: Span, report: Report) -> tuple[list[list[object]], list[_Remark]]:
    remarks_of = _xls_remarks
    if zipfile.is_zipfile(io.BytesIO(data)) and data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        unpacked = sum(entry.file_size for entry in archive.infolist())
        limits.hold(unpacked, limits.BINARY_FILE_BYTES, "bytes in the unpacked workbook")
        remarks_of = _ods_remarks if "content.xml" in archive.namelist() else _xlsx_remarks
    if remarks_of is _ods_remarks:
        # Calamine expands every ODS sheet on opening, so their sizes are checked first.
        for name in re.findall(rb'<table:table\b[^>]*?table:name="([^"&]*)"', archive.read("content.xml")):
            list(_ods_remarks(data, name.decode()))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheet = _choose_sheet(book, wanted, span, report)
    remarks = list(remarks_of(data, sheet))
    return [list(row) for row in book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)], remarks


def read(path: Path, sheet: str | None, report: Report) -> list[Line]:
    span = Span(shown(path))
    data = read_bytes(path, limits.BINARY_FILE_BYTES)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which hold no cell values.
            values, remarks = _cells(data, sheet, span, report)
    except InputError as fault:
        fault.span = span
        raise
    except Exception as fault:  # Three readers, each with errors of many kinds for a damaged file.
        hint = "open it in a spreadsheet and save it again, without a password"
        raise InputError("unreadable", f"the workbook cannot be read: {fault}", hint, span) from fault
    for row, column, problem, number_format in remarks:
        if problem:
            hint = "mend the cell and save the workbook from a spreadsheet program"
            report.error("bad-cell", f"column {column + 1} holds {problem}", hint, Span(span.file, row + 1))
        elif type(number := values[row][column]) in (int, float):
            values[row][column] = _formatted(float(str(number)), number_format)
    return [Line(number, [_text(value) for value in row]) for number, row in enumerate(values, 1)]
