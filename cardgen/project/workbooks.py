"""XLSX, XLS and ODS workbooks → numbered lines of cells, as the spreadsheet shows them."""

import datetime
import io
import warnings
import zipfile
from pathlib import Path

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardgen import limits
from cardgen.diagnostics import InputError, Report, Span, listed, quoted, shown, suggest
from cardgen.names import fold
from cardgen.project.files import read_bytes
from cardgen.project.grid import Line
from cardgen.project.number_formats import formatted, lacks_year, plain
from cardgen.project.remarks import Remark, ods_remarks, xls_remarks, xlsx_remarks

Values = list[list[object]]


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


def _cells(data: bytes, wanted: str | None, span: Span, report: Report) -> tuple[Values, list[Remark]]:
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        unpacked = sum(entry.file_size for entry in archive.infolist())
        limits.hold(unpacked, limits.WORKBOOK_BYTES, "bytes in the unpacked workbook")
        by_sheet = ods_remarks(data) if "content.xml" in archive.namelist() else None
    else:
        by_sheet = xls_remarks(data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    name = _choose_sheet(book, wanted, span, report)
    remarks = by_sheet[name] if by_sheet else list(xlsx_remarks(data, name))
    sheet = book.get_sheet_by_name(name)
    remarks += (Remark(*start, spans=end[0] - start[0] + 1) for start, end in sheet.merged_cell_ranges or ())
    return [list(row) for row in sheet.to_python(skip_empty_area=False)], remarks


def _apply(remark: Remark, values: Values, file: str, report: Report) -> None:
    row, column, span = remark.row, remark.column, Span(file, remark.row + 1)
    value = values[row][column] if row < len(values) and column < len(values[row]) else ""
    if remark.fault:
        hint = "mend the cell and save the workbook from a spreadsheet program"
        report.error("bad-cell", f"column {column + 1} holds {remark.fault}", hint, span)
    elif remark.spans > 1 and value != "":
        message = f"{quoted(plain(value))} is merged over {remark.spans} rows, and only the first row gets it"
        report.warning("merged-cell", message, "unmerge the cell, and fill each row in", span)
    elif isinstance(value, datetime.date) and lacks_year(remark.number_format):
        message = f"the spreadsheet holds the date {plain(value)} in column {column + 1}"
        hint = "if you typed something like 2/3 or 1-4, format the column as text and type it again"
        report.warning("date-cell", message, hint, span)
    elif isinstance(value, int | float) and not isinstance(value, bool) and (remark.shown or remark.number_format):
        values[row][column] = remark.shown or formatted(float(value), remark.number_format)


def read(path: Path, sheet: str | None, report: Report) -> list[Line]:
    span = Span(shown(path))
    data = read_bytes(path, limits.WORKBOOK_BYTES)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which hold no cell values.
            values, remarks = _cells(data, sheet, span, report)
    except InputError as fault:
        fault.span = span
        raise
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as fault:  # A damaged file gives errors of many kinds, and calamine's panic is no Exception.
        hint = "open it in a spreadsheet and save it again, without a password"
        raise InputError("unreadable", f"the workbook cannot be read: {fault}", hint, span) from fault
    for remark in remarks:
        _apply(remark, values, span.file, report)
    return [Line(number, [plain(value) for value in row]) for number, row in enumerate(values, 1)]
