"""The findings of `stats` → lines for the terminal, and pages of charts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.core.colours import BLACK, GREY, WHITE
from cardgen.core.diagnostics import listed, plural
from cardgen.core.geometry import Box
from cardgen.core.units import MM
from cardgen.frames import Page
from cardgen.reports.charts import column_chart
from cardgen.reports.column_counts import MOST_VALUES
from cardgen.reports.document import ACCENT, ReportDocument
from cardgen.reports.playtest import aligned
from cardgen.typeset.labels import Labels
from cardgen.typeset.shaping import Shaper

Entry = Mapping[str, Any]
_ROW, _LABELS = 4.6 * MM, 38 * MM


def percent(chance: float) -> str:
    """What is only nearly certain must not read as certain."""
    text = f"{chance:.1%}"
    return "over 99.9%" if text == "100.0%" and chance < 1 else "under 0.1%" if text == "0.0%" and chance else text


def _chance_in_words(found: Entry) -> str:
    wanted = f"at least {found['at_least']:,} with {found['where']} among {plural(found['draw'], 'card')} drawn"
    pile = f"{found['fitting']:,} of the {found['pile']:,} in {listed(found['pile_of'])}"
    return f"The chance of {wanted} is {percent(found['chance'])}: {pile} fit."


def _title(entry: Entry) -> str:
    name = entry.get("deck") or entry["set"]
    return f"{name}: {plural(entry['pieces'], 'piece')} of {plural(entry['designs'], 'design')}"


def averages_in_words(column: Entry) -> str:
    if "mean" not in column:
        return ""
    left_out = f"; {column['not_numbers']:,} without a number are left out" if column["not_numbers"] else ""
    return (
        f"mean {column['mean']:.2f}, median {column['median']:g}, from {column['min']:g} to {column['max']:g}{left_out}"
    )


def tables_of(entry: Entry) -> Iterator[tuple[str, list[list[str]]]]:
    for table in entry["cross_tables"]:
        head = ["", *next(iter(table["counts"].values()))]
        rows = [[label, *(str(count or "·") for count in row.values())] for label, row in table["counts"].items()]
        yield f"{table['rows']} by {table['columns']}", [head, *rows]
    if averages := entry["averages"]:
        rows = [
            [label, *("·" if (mean := each["means"][label]) is None else f"{mean:.2f}" for each in averages)]
            for label in averages[0]["means"]
        ]
        yield f"averages by {averages[0]['by']}", [["", *(each["name"] for each in averages)], *rows]


def as_text(entries: Sequence[Entry], chance: Entry) -> list[str]:
    lines = [_chance_in_words(chance)] if chance else []
    for entry in entries:
        lines.append(_title(entry))
        for column in entry["columns"]:
            counts = listed([f"{label} ×{count:,}" for label, count in column["counts"].items()], MOST_VALUES)
            lines += [
                f"  {column['name']}: {counts}",
                *([f"    {words}"] if (words := averages_in_words(column)) else []),
            ]
        for title, rows in tables_of(entry):
            lines += [f"  {title}", *(f"  {line}" for line in aligned(rows))]
    return lines


def curve(counts: Mapping[str, int]) -> list[tuple[str, float, str]]:
    """Whole numbers that no card has keep their place, and very many values are put in ranges."""
    numbers = {
        float(label): count for label, count in counts.items() if label.lstrip("-").replace(".", "", 1).isdecimal()
    }
    rest = sum(counts.values()) - sum(numbers.values())
    low, high = min(numbers, default=0), max(numbers, default=0)
    if all(map(float.is_integer, numbers)) and high - low < MOST_VALUES:
        columns = {f"{value}": numbers.get(value, 0) for value in range(int(low), int(high) + 1)}
    elif len(numbers) <= MOST_VALUES:
        columns = {f"{value:g}": count for value, count in numbers.items()}
    else:
        step, bins = (high - low) / 12, [0] * 12
        for value, count in numbers.items():
            bins[min(int((value - low) / step), 11)] += count
        return [(f"{low + index * step:.4g}+", count, str(count or "")) for index, count in enumerate(bins)]
    return [
        (label, count, str(count or "")) for label, count in (*columns.items(), *([("other", rest)] if rest else []))
    ]


def _bars(document: ReportDocument, counts: Mapping[str, int], pieces: int) -> None:
    most = max(counts.values())
    for label, count in list(counts.items())[:MOST_VALUES]:
        row = document.take(_ROW)
        bar = Box(row.x + _LABELS, row.y + 0.6 * MM, (row.width - _LABELS - 25 * MM) * count / most, _ROW - 1.2 * MM)
        document.fill(bar, ACCENT.mixed(WHITE, 0.5))
        document.items += document.labels(label, row._replace(width=_LABELS - 2 * MM), 8)
        document.items += document.labels(f"{count:,}  ({count / pieces:.0%})", row._replace(x=bar.right + 2 * MM), 8)


def _table(document: ReportDocument, rows: Sequence[Sequence[str]], is_shaded: bool) -> None:
    rows = [row[: MOST_VALUES + 1] for row in rows]
    most = max([1, *(int(cell) for row in rows[1:] for cell in row[1:] if is_shaded and cell.isdigit())])
    for number, (label, *cells) in enumerate(rows):
        row = document.take(_ROW + 0.6 * MM)
        width = min((row.width - _LABELS) / max(len(cells), 1), 22 * MM)
        document.items += document.labels(label, row._replace(width=_LABELS - 2 * MM), 8)
        for index, cell in enumerate(cells):
            box = Box(row.x + _LABELS + index * width, row.y, width, row.height).grown(-0.5)
            share = int(cell) / most if number and is_shaded and cell.isdigit() else 0
            if number:
                document.fill(box, ACCENT.mixed(WHITE, 0.94 - 0.8 * share))
            document.items += document.labels(cell, box, 8, WHITE if share > 0.6 else BLACK, "center", bold=not number)


def stats_pages(title: str, entries: Sequence[Entry], chance: Entry, lang: str) -> list[Page]:
    document = ReportDocument(f"{title}: statistics", Labels(Shaper(lang)))
    document.heading(document.title, 20)
    if chance:
        document.text(_chance_in_words(chance), 10)
        document.heading("The chance, by the number of cards drawn")
        column_chart(document, [(drawn, each, percent(each)) for drawn, each in chance["chances"].items()])
    for entry in entries:
        document.heading(_title(entry), 15, keep=45 * MM)
        for column in entry["columns"]:
            document.heading(column["name"], 10, keep=32 * MM, level=1)
            if "mean" in column:
                document.text(averages_in_words(column), 7.5, GREY)
                column_chart(document, curve(column["counts"]))
            else:
                _bars(document, column["counts"], entry["pieces"])
        for index, (name, rows) in enumerate(tables_of(entry)):
            document.heading(name, 10, keep=6 * MM * min(len(rows), 12), level=1)
            _table(document, rows, index < len(entry["cross_tables"]))
    return document.pages()
