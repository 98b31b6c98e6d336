"""The findings of a playtest → pages of charts."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core.colours import BLACK, GREY, WHITE, Colour
from cardgen.core.geometry import Box
from cardgen.core.units import MM
from cardgen.frames import Page
from cardgen.reports.document import ACCENT, MARGIN, WIDTH, ReportDocument
from cardgen.reports.play_tables import FigureTable, longest_table, number, score_table
from cardgen.reports.playtest import Bar, Section, caveat, comparisons, headline, length_section, sections
from cardgen.typeset.labels import Labels
from cardgen.typeset.shaping import Shaper

_ROW, _LABELS, _FIGURES, _GAP = 4.3 * MM, 50 * MM, 36 * MM, 3 * MM
_PLAIN, _ABOVE, _BELOW = Colour(0.56, 0.69, 0.85), Colour(0.36, 0.73, 0.6), Colour(0.95, 0.6, 0.42)
_TRACK, _INK = Colour(0.94, 0.95, 0.97), Colour(0.1, 0.14, 0.22)
_ASIDE, _TABLE_COLUMN, _WIDEST_COLUMN = 21 * MM, 21 * MM, 32 * MM
_BINS = 30


def scale_of(section: Section) -> tuple[float, float]:
    low = min([0, *(bar.low for bar in section.bars)])
    return low, 1 if section.unit == "%" else max([1e-9, *(bar.high for bar in section.bars)])


def _bar(document: ReportDocument, track: Box, bar: Bar, section: Section) -> None:
    """A bar takes a colour only if it stands out from chance."""
    low, high = scale_of(section)
    mark, middle = section.mark or 0, track.centre[1]
    zero, value, start, end, line = (
        track.x + track.width * (at - low) / (high - low) for at in (0, bar.value, bar.low, bar.high, mark)
    )
    colour = (_ABOVE if bar.value > mark else _BELOW) if bar.is_clear else _PLAIN
    document.fill(track, _TRACK)
    document.fill(track._replace(x=min(zero, value), width=abs(value - zero)), colour)
    if section.mark is not None:
        document.fill(Box(line - 0.25, track.y - 0.6 * MM, 0.5, track.height + 1.2 * MM), GREY)
    document.fill(Box(start, middle - 0.35, end - start, 0.7), _INK)
    for tip in (start, end):
        document.fill(Box(tip - 0.35, middle - 2, 0.7, 4), _INK)


def _introduce(document: ReportDocument, title: str, note: str, rows: int) -> None:
    """A short chart stays in one piece, and a long one starts with enough rows to be worth it."""
    document.heading(title, keep=_ROW * ((rows if rows <= 16 else 8) + (2 if note else 0)))
    if note:
        document.text(note.replace("`", ""), 7.5, GREY)


def _bar_chart(document: ReportDocument, section: Section) -> None:
    _introduce(document, section.title, section.note, len(section.bars))
    aside = _ASIDE if any(bar.aside for bar in section.bars) else 0
    for bar in section.bars:
        whole = document.take(_ROW)
        row = whole.padded(0, 0, -aside, 0)
        _bar(document, row.padded(-_LABELS, -0.6 * MM, -_FIGURES, -0.6 * MM), bar, section)
        document.items += document.labels(bar.label, row._replace(width=_LABELS - 2 * MM), 8)
        document.items += document.labels(
            section.figure(bar), row.padded(_FIGURES - row.width, 0, 0, 0), 8, align="right"
        )
        document.items += document.labels(bar.aside, whole.padded(-row.width, 0, 0, 0), 8, GREY, "right")


def _table_line(document: ReportDocument, row: Box, cells: Sequence[str], left: float, is_heading: bool) -> None:
    """The figures begin at `left`."""
    label, *figures = cells
    size, colour = (7, ACCENT) if is_heading else (8, BLACK)
    style: dict[str, Any] = {"bold": is_heading, "valign": "bottom" if is_heading else "middle"}
    document.items += document.labels(label, row._replace(width=_LABELS - 2 * MM), size, colour, **style)
    area = row._replace(x=row.x + left, width=min(row.width - left, _WIDEST_COLUMN * len(figures)))
    for figure, cell in zip(figures, _cells(area, len(figures)), strict=True):
        document.items += document.labels(figure, cell, size, colour, "right", **style)


def _table(document: ReportDocument, table: FigureTable) -> None:
    """A long table repeats its headings on each page."""
    has_bars = any(row.share is not None for row in table.rows)
    left = (
        max(WIDTH - 2 * MARGIN - _TABLE_COLUMN * (len(table.headings) - 1), _LABELS + 20 * MM) if has_bars else _LABELS
    )
    page_with_headings = None
    for row in table.rows:
        document.take(0, _ROW)  # Turns the page if the row would not fit.
        if document.items is not page_with_headings:
            _table_line(document, document.take((7 if has_bars else 4.5) * MM, _ROW), table.headings, left, True)
            page_with_headings = document.items
        box = document.take(_ROW)
        _table_line(document, box, row.cells, left, is_heading=False)
        if row.share is not None:
            track = Box(box.x + _LABELS, box.y + 0.6 * MM, left - _LABELS, _ROW - 1.2 * MM)
            document.fill(track, _TRACK)
            document.fill(track._replace(width=track.width * row.share), _BELOW if row.is_clear else _PLAIN)


def _draw(document: ReportDocument, section: Section | FigureTable) -> None:
    if isinstance(section, Section):
        _bar_chart(document, section)
    else:
        _introduce(document, section.title, section.note, len(section.rows) + 2)
        _table(document, section)


def _cells(row: Box, count: int) -> list[Box]:
    width = (row.width + _GAP) / count - _GAP
    return [row._replace(x=row.x + index * (width + _GAP), width=width) for index in range(count)]


def _side_by_side(document: ReportDocument, columns: Sequence[Section]) -> None:
    """A row for each variant, and a small chart for each measure."""
    height, indent = 7.9 * MM, 30 * MM
    head = document.take(9 * MM, height * len(columns[0].bars)).padded(-indent, 0, 0, -1 * MM)
    for column, cell in zip(columns, _cells(head, max(len(columns), 3)), strict=False):
        document.items += document.labels(column.title, cell, 8, ACCENT, valign="bottom", bold=True)
    for index, bars in enumerate(zip(*(column.bars for column in columns), strict=True)):
        row = document.take(height)
        document.items += document.labels(
            bars[0].label, Box(row.x, row.y, indent - 2 * MM, 4.5 * MM), 8, bold=not index
        )
        cells = _cells(row.padded(-indent, 0, 0, 0), max(len(columns), 3))
        for column, bar, cell in zip(columns, bars, cells, strict=False):
            _bar(document, Box(cell.x, cell.y + 0.6 * MM, cell.width, 2.8 * MM), bar, column)
            document.items += document.labels(column.figure(bar), cell.padded(0, -3.7 * MM, 0, 0), 6.5, valign="top")


def _key_figures(document: ReportDocument, found: Mapping[str, Any]) -> None:
    ending, first = max(found["ending_rates"], key=lambda each: each["rate"]), found["seats"][0]
    figures = {
        "turns in a game, on average": f"{found['mean_turns']:.1f}",
        f"end by {ending['name']}": f"{ending['rate']:.0%}",
        "are won by the first player": f"{first['win_rate']:.0%}",
        "have no winner": f"{found['draws'] / found['games']:.0%}",
    }
    row = document.take(20 * MM).padded(0, -2 * MM, 0, 0)
    for (caption, figure), tile in zip(figures.items(), _cells(row, len(figures)), strict=True):
        document.fill(tile, ACCENT, 2 * MM)
        document.items += document.labels(figure, tile.padded(0, -1 * MM, 0, -6.5 * MM), 20, WHITE, "center", bold=True)
        document.items += document.labels(caption, tile.padded(-MM, -11 * MM, -MM, -2 * MM), 7.5, WHITE, "center")


def _bin_width(values: Sequence[float]) -> float:
    """A round width, and a whole one for whole numbers."""
    least = (max(values) - min(values)) / (_BINS - 1)
    if not least or all(value == int(value) for value in values):
        least = max(least, 1)
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * step for step in (1, 2, 5, 10) if power * step >= least)


def histogram_columns(counts: Mapping[Any, int]) -> list[tuple[str, float, str]]:
    width = _bin_width(list(counts))
    bins: Counter[int] = Counter()
    for value, count in counts.items():
        bins[math.floor(round(value / width, 6))] += count
    indices = range(min(bins), max(bins) + 1)
    return [(number(index * width), bins[index], str(bins[index] or "")) for index in indices]


def _histogram(document: ReportDocument, title: str, caption: str, counts: Mapping[float, int]) -> None:
    document.heading(title, keep=40 * MM)
    steps = "" if _bin_width(list(counts)) == 1 else " Each column counts from its own label up to the next."
    document.text(caption + steps, 7.5, GREY)
    column_chart(document, histogram_columns(counts))


def _lengths_and_scores(document: ReportDocument, found: Mapping[str, Any]) -> None:
    length = length_section(found)
    caption = f"Games by their number of turns. The mean is {length.figure(length.bars[0])}."
    _histogram(document, length.title, caption, {int(turns): games for turns, games in found["turns"].items()})
    for table in longest_table(found):
        _draw(document, table)
    for table in score_table(found):
        _histogram(document, table.title, "Players by their final score.", dict(found["scores"]["counts"]))
        _table(document, table)


def column_chart(document: ReportDocument, columns: Sequence[tuple[str, float, str]]) -> None:
    """Each column has its label, its value and the figure above it."""
    area, axis = document.take(22 * MM, 4.5 * MM), document.take(4.5 * MM)
    width, tallest = min(area.width / len(columns), 18 * MM), max(value for _, value, _ in columns) or 1
    for index, (label, value, figure) in enumerate(columns):
        x, height = area.x + index * width, (area.height - 4 * MM) * value / tallest
        document.fill(Box(x + 0.6, area.bottom - height, width - 1.2, height), _PLAIN)
        above = Box(x, area.bottom - height - 9, width, 9)
        document.items += document.labels(figure, above, 6, GREY, "center")
        document.items += document.labels(label, axis._replace(x=x, width=width), 7, align="center")
    document.fill(axis._replace(height=0.5), GREY)


def playtest_pages(title: str, found: Mapping[str, Any], lang: str) -> list[Page]:
    document = ReportDocument(f"{title}: playtest", Labels(Shaper(lang)))
    document.heading(document.title, 20)
    for sentence in found["findings"]:
        document.text(sentence.replace("`", ""), 9.5)
    document.text(headline(found), 7.5, GREY)
    document.text(f"{caveat(found)} A bar is green or orange only if it stands out from chance.", 7.5, GREY)
    _key_figures(document, found)
    _lengths_and_scores(document, found)
    for section in sections(found):
        _draw(document, section)
    for index, columns in enumerate(comparisons(found)):
        if not index:
            document.heading("Variants side by side", 15, keep=(16 + 8 * len(columns[0].bars)) * MM)
            key = "A bar is green or orange if its difference from the first row stands out from chance."
            document.text(f"{found['games']:,} games each, from the same seed. {key}", 7.5, GREY)
        _side_by_side(document, columns)
    return document.pages()
