"""A workbook file → the numbered rows of one sheet."""

import datetime
import io
import zipfile
from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span, listed, quoted, suggest
from cardgen.core.names import fold
from cardgen.core.paths import display_path
from cardgen.formats.grid import GridRow
from cardgen.formats.text import read_bytes
from cardgen.formats.workbooks.cell_formats import formatted, lacks_year, plain
from cardgen.formats.workbooks.sheet import Cell, Sheet, Workbook


def _open(data: bytes) -> Workbook:
    """By its content, since a file's suffix may have been changed."""
    if not data.startswith(b"PK"):
        from cardgen.formats.workbooks.xls import read_xls

        return read_xls(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked = sum(entry.file_size for entry in archive.infolist())
    limits.enforce(unpacked, limits.WORKBOOK_BYTES, "bytes in the unpacked workbook")
    if "content.xml" in archive.namelist():
        from cardgen.formats.workbooks.ods import read_ods

        return read_ods(archive)
    from cardgen.formats.workbooks.xlsx import read_xlsx

    return read_xlsx(archive)


def _choose_sheet(book: Workbook, wanted: str | None, span: Span, report: Report) -> str:
    names = list(book.visible)
    if wanted:
        if chosen := next((name for name in [*{wanted} & {*names}, *names] if fold(name) == fold(wanted)), None):
            return chosen
        raise InputError("unknown-sheet", f"the workbook has no sheet {quoted(wanted)}", suggest(wanted, names), span)
    chosen = next((name for name in names if book.visible[name]), names[0])
    if others := [name for name in names if name != chosen]:
        message = f"read the sheet {quoted(chosen)}; the workbook also has {listed(others)}"
        report.note("other-sheets", message, "choose one with --sheet, or `sheet:` in game.yaml", span)
    return chosen


def _apply_merges(sheet: Sheet, file: str, report: Report) -> None:
    for row, column, rows, _ in sheet.merges:
        if rows > 1 and (cell := sheet.rows.get(row, {}).get(column)):
            message = f"{quoted(plain(cell.value))} is merged over {rows} rows, and only the first row gets it"
            report.warning("merged-cell", message, "unmerge the cell, and fill each row in", Span(file, row + 1))


def _text(cell: Cell, column: int, book: Workbook, span: Span, report: Report) -> str:
    from openpyxl.styles.numbers import is_date_format
    from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, from_excel

    value: object = cell.value
    if cell.fault:
        hint = "mend the cell and save the workbook from a spreadsheet program"
        report.error("bad-cell", f"column {column + 1} holds {cell.fault}", hint, span)
    if isinstance(value, float) and is_date_format(cell.number_format):
        value = from_excel(value, CALENDAR_MAC_1904 if book.from_1904 else CALENDAR_WINDOWS_1900)
    if isinstance(value, datetime.date) and lacks_year(cell.number_format):
        message = f"the spreadsheet holds the date {plain(value)} in column {column + 1}"
        hint = "if you typed something like 2/3 or 1-4, format the column as text and type it again"
        report.warning("date-cell", message, hint, span)
    return cell.shown or formatted(value, cell.number_format) if isinstance(value, float) else plain(value)


def read_workbook(path: Path, wanted: str | None, report: Report) -> list[GridRow]:
    span = Span(display_path(path))
    data = read_bytes(path, limits.WORKBOOK_BYTES)
    try:
        book = _open(data)
        sheet = book.sheet(_choose_sheet(book, wanted, span, report))
    except InputError as fault:
        fault.span = span
        raise
    except Exception as fault:  # A damaged file gives errors of many kinds.
        hint = "open it in a spreadsheet and save it again, without a password"
        raise InputError("unreadable", f"the workbook cannot be read: {fault}", hint, span) from fault
    _apply_merges(sheet, span.file, report)
    rows = []
    for number, cells in sorted(sheet.rows.items()):
        texts, place = [""] * sheet.width, Span(span.file, number + 1)
        for column, cell in cells.items():
            texts[column] = _text(cell, column, book, place, report)
        rows.append(GridRow(number + 1, texts))
    return rows
