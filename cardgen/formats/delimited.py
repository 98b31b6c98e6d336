"""CSV and TSV text → numbered lines of cells, whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Any

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Span
from cardgen.formats.grid import TITLE_ROWS, GridRow


def _reader(text: str, separator: str, strict: bool) -> Any:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _regularity(sample: str, separator: str) -> tuple[float, bool]:
    """The share of rows that this separator cuts into the commonest number of cells, if that is more than one."""
    widths: list[int] = []
    with suppress(csv.Error):
        widths += (len(row) for row in islice(_reader(sample, separator, False), 200) if "".join(row).strip())
    split = Counter(width for width in widths if width > 1)
    if not split or (widths[0] == 1 and split.total() * 3 < len(widths)):
        return 0, False
    width, rows = split.most_common(1)[0]
    return (rows / len(widths) if rows > 1 or widths[0] == width else 0), widths[0] == width


def split(text: str, file: str, prefer_tabs: bool = False) -> list[GridRow]:
    if text[:200].count("\0") > len(text[:200]) / 4:
        hint = "save it as CSV UTF-8, or name its encoding, such as --encoding utf-16-le"
        raise InputError("encoding", "the file is not UTF-8 text", hint, Span(file, 1))
    if fence := re.match(r"\s*+```", text):
        span = Span(file, fence[0].count("\n") + 1)
        raise InputError("bad-row", "the table is inside a ``` code fence", "remove the lines with ```", span)
    if declared := re.match(r'"?sep=(.)"?[ ,;\t]*$', text, re.IGNORECASE | re.MULTILINE):
        separator, text = declared[1], text[declared.end() :]
    else:
        # Where a comma fits as well as a semicolon, the commas are decimal marks or prose.
        separators = "\t;,|" if prefer_tabs or ";" in text[:100_000] or "\t" in text[:100_000] else ",|"
        separator = max(separators, key=lambda each: _regularity(text[:100_000], each))
        if not _regularity(text[:100_000], separator)[0]:
            first = text.lstrip().partition("\n")[0]
            separator = max("\t,;" if prefer_tabs else ",;\t", key=first.count)
    lines: list[GridRow] = []
    reader = _reader(re.sub(r'" +$', '"', text, flags=re.MULTILINE), separator, strict=True)
    start, filled = 1, 0
    try:
        for cells in reader:
            if any(cells):
                lines.append(GridRow(start, cells))
                filled += len(cells)
                if len(lines) > limits.PIECES or filled > limits.CELLS:
                    limits.enforce(len(lines) - TITLE_ROWS, limits.PIECES, "rows", Span(file, start))
                    limits.enforce(filled, limits.CELLS, "cells in the table", Span(file, start))
            start = reader.line_num + 1
    except csv.Error as fault:
        if "field limit" in str(fault):
            hint = "look for a quote that is opened on this row and never closed"
            message = f"too many characters in a cell: the limit is {limits.TEXT_LENGTH:,}"
            raise InputError("limit", message, hint, Span(file, start)) from fault
        hint = 'close the quote; a cell that starts with " ends with one, and doubles those inside it'
        raise InputError("bad-row", f"the row cannot be read: {fault}", hint, Span(file, start)) from fault
    return lines
