"""What `stats` and `playtest` find → the sentences and charts that their PDFs have, for the page to draw."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardgen.api.stats import count_cards
from cardgen.core import units
from cardgen.core.diagnostics import Report, plural
from cardgen.project.lookup import Selection
from cardgen.project.model import Game
from cardgen.reports import stats
from cardgen.reports.charts import histogram_columns, scale_of
from cardgen.reports.column_counts import MOST_VALUES
from cardgen.reports.play_tables import FigureTable, score_table
from cardgen.reports.playtest import Section, caveat, comparisons, headline, length_section, sections
from cardgen.studio.answers.balance import Chart, ChartBar, Findings
from cardgen.studio.problems import raise_first_error

Entry = Mapping[str, Any]
# The reports name the terminal's flags, and the page has a control for each.
_IN_THE_PAGE = {
    "--impact": "“Measure each card”",
    r"--games (\d+)": r"\1 games",
    "--games": "games",
    r"--search-games \d+": "“Test the bots”",
}


def _worded(text: str) -> str:
    for flag, words in _IN_THE_PAGE.items():
        text = re.sub(flag, words, text)
    return text


def _chart(kind: str, title: str, note: str = "") -> Chart:
    return {"kind": kind, "title": title, "note": _worded(note), "bars": [], "scale": [0, 1], "mark": None, "rows": []}


def _counted(kind: str, title: str, note: str, counts: Iterable[tuple[str, float, str]]) -> Chart:
    bars: list[ChartBar] = [
        {"label": label, "value": value, "figure": figure, "range": [], "tone": ""} for label, value, figure in counts
    ]
    return {**_chart(kind, title, note), "bars": bars, "scale": [0, max(bar["value"] for bar in bars) or 1]}


def _table(title: str, rows: Sequence[Sequence[str]], note: str = "") -> Chart:
    return {**_chart("table", title, note), "rows": [list(row) for row in rows]}


def _column_charts(entry: Entry) -> Iterator[Chart]:
    for column in entry["columns"]:
        if "mean" in column:
            yield _counted("columns", column["name"], stats.averages_in_words(column), stats.curve(column["counts"]))
        else:
            counts = list(column["counts"].items())[:MOST_VALUES]
            shares = ((label, count, f"{count:,} ({count / entry['pieces']:.0%})") for label, count in counts)
            yield _counted("bars", column["name"], "", shares)
    yield from (_table(title, rows) for title, rows in stats.tables_of(entry))


def stats_findings(game: Game, asked: Mapping[str, str]) -> Findings:
    """Of one set or deck. With `where`, they begin with the chance of drawing the cards that fit it."""
    names = (asked.get("of") or next(iter(game.spec.sets)),)
    selection, report = Selection(decks=names) if names[0] in game.decks else Selection(sets=names), Report()
    by = [asked["by"]] if asked.get("by") else []
    draw, least = (units.parse_integer(asked.get(key) or "1") for key in ("draw", "at_least"))
    _, (entry, *_), chance = count_cards(game, selection, by, asked.get("where"), max(draw, 0), max(least, 0), report)
    raise_first_error(report)
    sentences = [f"There are {plural(entry['pieces'], 'piece')}, of {plural(entry['designs'], 'different card')}."]
    charts = list(_column_charts(entry))
    if chance:
        figure = stats.percent(chance["chance"])
        sentences.append(
            f"The chance of at least {least:,} among {plural(draw, 'card')} drawn is {figure}. "
            f"Of the {chance['pile']:,} cards, {chance['fitting']:,} fit."
        )
        chances = ((drawn, share, stats.percent(share)) for drawn, share in chance["chances"].items())
        charts.insert(0, _counted("columns", "The chance, by the number of cards drawn", "", chances))
    return {"sentences": sentences, "small_print": "", "charts": charts}


def _of_section(section: Section | FigureTable, opening: str = "") -> Chart:
    if isinstance(section, FigureTable):
        return _table(section.title, [section.headings, *(row.cells for row in section.rows)], section.note)
    bars: list[ChartBar] = [
        {
            "label": bar.label,
            "value": bar.value,
            "figure": ", ".join(filter(None, [section.figure(bar), bar.aside])),
            "range": [bar.low, bar.high],
            "tone": ("above" if bar.value > (section.mark or 0) else "below") if bar.is_clear else "",
        }
        for bar in section.bars
    ]
    chart = _chart("bars", opening + section.title, section.note)
    return {**chart, "bars": bars, "scale": list(scale_of(section)), "mark": section.mark}


def _playtest_charts(found: Entry) -> Iterator[Chart]:
    length = length_section(found)
    turns = {int(turns): games for turns, games in found["turns"].items()}
    note = f"Games by their number of turns. The mean is {length.figure(length.bars[0])}."
    yield _counted("columns", length.title, note, histogram_columns(turns))
    for table in score_table(found):
        scores = histogram_columns(dict(found["scores"]["counts"]))
        yield _counted("columns", table.title, "Players by their final score.", scores)
    for columns in comparisons(found):
        yield from (_of_section(column, "Side by side: ") for column in columns)
    yield from map(_of_section, sections(found))


def _tried_in_words(typed: str) -> str:
    """From `set/card.column=value`, as the terminal takes it."""
    parts = re.fullmatch(r"(?:[^/]*/)?(.*?)\.([^.=]*)=(.*)", typed, re.DOTALL)
    return f"setting the {parts[2]} of “{parts[1]}” to “{parts[3]}”" if parts else typed


def playtest_findings(found: Entry) -> Findings:
    key = "A bar is green or orange only if it stands out from chance."
    sentences, charts = [_worded(sentence) for sentence in found["findings"]], list(_playtest_charts(found))
    for typed in (entry["variant"] for entry in found["compared"] if "card" in entry):
        words = _tried_in_words(typed)
        sentences = [sentence.replace(typed, words[0].upper() + words[1:]) for sentence in sentences]
        for chart in charts:
            chart["title"] = chart["title"].replace(typed, words)
            for bar in chart["bars"]:
                bar["label"] = bar["label"].replace(typed, "with your change")
    return {
        "sentences": sentences,
        "small_print": f"{headline(found)}. {caveat(found)} {key}",
        "charts": charts,
    }
