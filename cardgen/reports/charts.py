"""The findings of a playtest → pages of charts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core.colours import GREY, WHITE, Colour
from cardgen.core.geometry import Box
from cardgen.core.units import MM
from cardgen.frames import Page
from cardgen.reports.document import ACCENT, ReportDocument
from cardgen.reports.playtest import CAVEAT, Bar, Section, comparisons, headline, sections
from cardgen.typeset.labels import Labels
from cardgen.typeset.shaping import Shaper

_ROW, _LABELS, _FIGURES, _GAP = 4.3 * MM, 50 * MM, 36 * MM, 3 * MM
_PLAIN, _ABOVE, _BELOW = Colour(0.56, 0.69, 0.85), Colour(0.36, 0.73, 0.6), Colour(0.95, 0.6, 0.42)
_TRACK, _INK = Colour(0.94, 0.95, 0.97), Colour(0.1, 0.14, 0.22)
_BINS = 30


def _scale(section: Section) -> tuple[float, float]:
    low = min([0, *(bar.low for bar in section.bars)])
    return low, 1 if section.unit == "%" else max([1e-9, *(bar.high for bar in section.bars)])


def _bar(document: ReportDocument, track: Box, bar: Bar, section: Section) -> None:
    """A bar takes a colour only if its whole interval lies to one side of the section's mark."""
    low, high = _scale(section)
    mark, middle = section.mark, track.centre[1]
    zero, value, start, end, line = (
        track.x + track.width * (at - low) / (high - low) for at in (0, *bar[1:], mark.value if mark else 0)
    )
    colour = _ABOVE if mark and bar.low > mark.high else _BELOW if mark and bar.high < mark.low else _PLAIN
    document.fill(track, _TRACK)
    document.fill(track._replace(x=min(zero, value), width=abs(value - zero)), colour)
    if mark:
        document.fill(Box(line - 0.25, track.y - 0.6 * MM, 0.5, track.height + 1.2 * MM), GREY)
    document.fill(Box(start, middle - 0.35, end - start, 0.7), _INK)
    for tip in (start, end):
        document.fill(Box(tip - 0.35, middle - 2, 0.7, 4), _INK)


def _bar_chart(document: ReportDocument, section: Section) -> None:
    document.heading(section.title, keep=_ROW * (min(len(section.bars), 16) + (1 if section.note else 0)))
    if section.note:
        document.text(section.note, 7.5, GREY)
    for bar in section.bars:
        row = document.take(_ROW)
        _bar(document, row.padded(-_LABELS, -0.6 * MM, -_FIGURES, -0.6 * MM), bar, section)
        document.items += document.labels(bar.label, row._replace(width=_LABELS - 2 * MM), 8)
        document.items += document.labels(
            section.figure(bar), row.padded(_FIGURES - row.width, 0, 0, 0), 8, align="right"
        )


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


def _histogram(document: ReportDocument, turns: Mapping[str, int], length: Section) -> None:
    shortest, longest = min(map(int, turns)), max(map(int, turns))
    step = (longest - shortest) // _BINS + 1
    bins: Counter[int] = Counter()
    for taken, games in turns.items():
        bins[(int(taken) - shortest) // step] += games
    document.heading(length.title)
    document.text(f"Games by their number of turns. The mean is {length.figure(length.bars[0])}.", 7.5, GREY)
    column_chart(
        document,
        [(str(shortest + index * step), bins[index], str(bins[index] or "")) for index in range(max(bins) + 1)],
    )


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
    document.text(f"{CAVEAT} A bar is green or orange where its range lies above or below the grey line.", 7.5, GREY)
    _key_figures(document, found)
    length, *others = sections(found)
    _histogram(document, found["turns"], length)
    for section in others:
        _bar_chart(document, section)
    for index, columns in enumerate(comparisons(found)):
        if not index:
            document.new_page()
            document.heading("Variants side by side", 15)
            key = "A bar is green or orange where its range lies above or below that of the first row."
            document.text(f"{found['games']:,} games each, from the same seed. {key}", 7.5, GREY)
        _side_by_side(document, columns)
    return document.pages()
