"""The findings of a playtest → sections for the terminal and the PDF."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.core.diagnostics import plural
from cardgen.engine.tally import Rate

CAVEAT = "Bots measure mechanics, not fun. Ranges are 95% intervals."
_CARDS_IN_THE_TERMINAL = 16
_COLUMNS = 3


class Bar(NamedTuple):
    label: str
    value: float
    low: float
    high: float


class Section(NamedTuple):
    """`unit` is `%`, `points` (a difference of percentages) or `turns`. Bars are judged against `mark`."""

    title: str
    bars: list[Bar]
    unit: str = "%"
    mark: Bar | None = None
    note: str = ""

    def figure(self, bar: Bar) -> str:
        scale = 1 if self.unit == "turns" else 100
        sign = "+" if self.unit == "points" else ""
        value, low, high = (f"{number * scale:{sign}.1f}" for number in bar[1:])
        return f"{value}{'%' if self.unit == '%' else ''} ({low} to {high})"


def _bars(entries: list[dict[str, Any]], key: str = "win_rate", label: str = "{name}") -> list[Bar]:
    return [Bar(label.format_map(entry), entry[key], *entry["interval"]) for entry in entries if entry["samples"]]


def headline(found: Mapping[str, Any]) -> str:
    variants = f", with {', '.join(found['variants'])}" if found["variants"] else ""
    table = f"{plural(found['players'], 'player')} ({', '.join(bot['name'] for bot in found['bots'])})"
    return f"{plural(found['games'], 'game')}, {table}, seed {found['seed']}{variants}"


def sections(found: Mapping[str, Any]) -> Iterator[Section]:
    even = _exactly(sum(seat["win_rate"] for seat in found["seats"]) / found["players"])
    yield Section("Game length, in all players' turns", [_length("mean", found)], "turns")
    no_winner = Bar("(any, with no winner)", *Rate.of(found["draws"], found["games"])[:3])
    yield Section("Endings", [*_bars(found["ending_rates"], "rate"), no_winner])
    yield Section("Win rate by place in the turn order", _bars(found["seats"], label="player {name}"), mark=even)
    if len(found["bots"]) > 1:
        yield Section("Win rate by bot, for each seat that it filled", _bars(found["bots"]), mark=even)
    if found["decks"]:
        yield Section("Win rate by deck", _bars(found["decks"]), mark=even)
    if found["matchups"]:
        yield Section("Match-ups", _bars(found["matchups"], label="{name} against {against}"), mark=even)
    for each in found["compared"]:
        if "card" in each:
            yield Section(
                f"What {each['variant']} changes, in points of win rate", _changes(each), "points", _exactly(0)
            )
    if "impact" in found:
        title = "Impact: the win rate with a card, less that with another of its set in its place, in points"
        note = f"From {found['impact_games']:,} more games, with cards swapped at random."
        yield Section(title, _bars(found["impact"], "effect", "{name} ({card})"), "points", _exactly(0), note)
    elif found["cards"]:
        title = "A correlation: the win rate of a card's holders, less that of others who could have held it"
        note = "In points. It shows who held a card as well as what it does; --impact measures what it causes."
        yield Section(title, _bars(found["cards"], "effect", "{name} ({card})"), "points", _exactly(0), note)


def _changes(entry: Mapping[str, Any]) -> list[Bar]:
    changes = entry["differences"]
    own = _bars([{**entry, "name": "those who have the card"}], "difference")
    return own + _bars(changes["decks"], "difference") + _bars(changes["seats"], "difference", "player {name}")


def _exactly(value: float) -> Bar:
    return Bar("", value, value, value)


def _length(label: str, found: Mapping[str, Any]) -> Bar:
    return Bar(label, found["mean_turns"], *found["mean_turns_interval"])


def comparisons(found: Mapping[str, Any]) -> Iterator[list[Section]]:
    """Bands of columns, each with a bar for the game as given and one for each variant."""
    if not found["compared"]:
        return
    editions = [("as given", found), *((each["variant"], each) for each in found["compared"])]

    def column(title: str, bars: list[Bar], unit: str = "%") -> Section:
        return Section(title, bars, unit, bars[0])

    def wins(kind: str, index: int) -> list[Bar]:
        return _bars([{**each[kind][index], "name": name} for name, each in editions])

    columns = [column("turns", [_length(*edition) for edition in editions], "turns")]
    columns.append(column("player 1 wins", wins("seats", 0)))
    for index, bot in enumerate(found["bots"] if len(found["bots"]) > 1 else ()):
        if bot["samples"]:
            columns.append(column(f"{bot['name']} wins", wins("bots", index)))
    for ending in sorted({name for _, each in editions for name in each["endings"]}):
        shares = [Bar(name, *Rate.of(each["endings"].get(ending, 0), each["games"])[:3]) for name, each in editions]
        columns.append(column(f"ends by {ending}", shares))
    yield from (columns[start : start + _COLUMNS] for start in range(0, len(columns), _COLUMNS))


def aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def as_text(found: Mapping[str, Any]) -> list[str]:
    lines = [*found["findings"], f"{found['game']}: {headline(found)}"]
    for section in sections(found):
        bars, half = section.bars, _CARDS_IN_THE_TERMINAL // 2
        if cut := section.unit == "points" and len(bars) > _CARDS_IN_THE_TERMINAL:
            bars = bars[:half] + bars[-half:]
        lines.append(f"{section.title} (the top and bottom; the PDF has all)" if cut else section.title)
        lines += aligned([[bar.label, section.figure(bar)] for bar in bars])
    for columns in comparisons(found):
        labels = ["", *(bar.label for bar in columns[0].bars)]
        figures = [[column.title, *map(column.figure, column.bars)] for column in columns]
        lines += ("Variants side by side", *aligned([list(row) for row in zip(labels, *figures, strict=True)]))
    return [*lines, CAVEAT, *found.get("transcript", ())]
