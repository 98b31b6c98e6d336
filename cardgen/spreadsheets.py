"""Rows → CSV files that open correctly in Excel and in which no cell can run as a formula."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(path: Path, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Without the byte-order mark, Excel reads the file in the local code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        for row in (headings, *rows):
            writer.writerow(f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in row)
