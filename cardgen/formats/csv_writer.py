"""Rows → CSV files that open correctly in Excel and in which no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_bytes(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    writer = csv.writer(text := io.StringIO())
    for row in (headings, *rows):
        writer.writerow(f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row)
    # Without the byte-order mark, Excel reads the file in the local code page.
    return text.getvalue().encode("utf-8-sig")
