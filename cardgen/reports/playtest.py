"""A tally → the findings of a playtest, as JSON data and as sections for the terminal and the PDF."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.core.diagnostics import plural
from cardgen.engine.series import Series
from cardgen.engine.tally import Rate, Tally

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


def _entry(name: object, rate: Rate, key: str = "win_rate") -> dict[str, Any]:
    return {"name": name, key: rate.value, "interval": [rate.low, rate.high], "samples": rate.samples}


def findings(series: Series, tally: Tally) -> dict[str, Any]:
    length, seats = tally.mean_turns(), tally.played["all",]
    names = {piece.key: str(piece) for piece in series.box.pieces}
    cards = [
        {**_entry(name, tally.card_effect(key), "effect"), "card": key, "win_rate": tally.win_rate("card", key).value}
        for key, name in names.items()
        if 0 < tally.played["card", key] < seats
    ]
    return {
        "games": tally.games,
        "players": series.players[0],
        "seed": series.seed,
        "mean_turns": length.value,
        "mean_turns_interval": [length.low, length.high],
        "turns": {str(turns): games for turns, games in sorted(tally.lengths.items())},
        "endings": dict(sorted(tally.endings.items())),
        "ending_rates": [
            _entry(name, Rate.of(count, tally.games), "rate") for name, count in sorted(tally.endings.items())
        ],
        "draws": tally.draws,
        "bots": [_entry(name, tally.win_rate("bot", index)) for index, name in enumerate(series.bots)],
        "seats": [_entry(seat + 1, tally.win_rate("seat", seat)) for seat in range(series.players[0])],
        "decks": [_entry(deck, tally.win_rate("deck", deck)) for deck in series.decks],
        "matchups": [
            {**_entry(deck, tally.win_rate("pair", deck, other)), "against": other}
            for deck in series.decks
            for other in series.decks
            if tally.played["pair", deck, other]
        ],
        "cards": sorted(cards, key=lambda card: -card["effect"]),
    }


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
        yield Section("Match-ups", _bars(found["matchups"], label="{name} against {against}"), mark=even)
    if found["cards"]:
        title = "Win rate of a card's holders, less that of other players, in points"
        note = "This shows who held a card as well as what it does: a card that weak bots like looks weak."
        yield Section(title, _bars(found["cards"], "effect", "{name} ({card})"), "points", _exactly(0), note)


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


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def as_text(found: Mapping[str, Any]) -> list[str]:
    lines = [*found.get("transcript", ()), f"{found['game']}: {headline(found)}"]
    for section in sections(found):
        bars, half = section.bars, _CARDS_IN_THE_TERMINAL // 2
        if cut := section.unit == "points" and len(bars) > _CARDS_IN_THE_TERMINAL:
            bars = bars[:half] + bars[-half:]
        lines.append(f"{section.title} (the top and bottom; the PDF has all)" if cut else section.title)
        lines += _aligned([[bar.label, section.figure(bar)] for bar in bars])
    for columns in comparisons(found):
        labels = ["", *(bar.label for bar in columns[0].bars)]
        figures = [[column.title, *map(column.figure, column.bars)] for column in columns]
        lines += ("Variants side by side", *_aligned([list(row) for row in zip(labels, *figures, strict=True)]))
    return [*lines, CAVEAT]
