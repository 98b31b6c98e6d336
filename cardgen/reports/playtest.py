"""A tally → the findings of a playtest, as JSON data and as sections for the terminal and the PDF."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.engine.series import Series
from cardgen.engine.tally import Rate, Tally

CAVEAT = "Bots measure mechanics, not fun. Ranges are 95% intervals."
_CARDS_IN_THE_TERMINAL = 16


class Bar(NamedTuple):
    label: str
    value: float
    low: float
    high: float


class Section(NamedTuple):
    """`unit` is `%`, `points` (a difference of percentages) or `turns`."""

    title: str
    bars: list[Bar]
    unit: str = "%"

    def figure(self, bar: Bar) -> str:
        scale, sign = (1 if self.unit == "turns" else 100), "+" * (self.unit == "points")
        value, low, high = (f"{number * scale:{sign}.1f}" for number in bar[1:])
        return f"{value}{'%' * (self.unit == '%')} ({low} to {high})"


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
    bots = ", ".join(bot["name"] for bot in found["bots"])
    return f"{found['games']:,} games, {found['players']} players ({bots}), seed {found['seed']}{variants}; {found['draws']} without a winner"


def sections(found: Mapping[str, Any]) -> Iterator[Section]:
    editions = [
        ("as given" if found["compared"] else "mean", found),
        *((each["variant"], each) for each in found["compared"]),
    ]
    lengths = [Bar(name, each["mean_turns"], *each["mean_turns_interval"]) for name, each in editions]
    yield Section("Game length, in all players' turns", lengths, "turns")
    yield Section("Endings", _bars(found["ending_rates"], "rate"))
    yield Section("Win rate by place in the turn order", _bars(found["seats"], label="player {name}"))
    yield Section("Win rate by bot, for each seat that it filled", _bars(found["bots"]))
    if found["decks"]:
        yield Section("Win rate by deck", _bars(found["decks"]))
        yield Section("Match-ups", _bars(found["matchups"], label="{name} against {against}"))
    if found["compared"]:
        for index, bot in enumerate(found["bots"]):
            rates = [{**each["bots"][index], "name": name} for name, each in editions]
            yield Section(f"Variants: win rate of bot {index + 1}, {bot['name']}", _bars(rates))
        for ending in sorted({name for _, each in editions for name in each["endings"]}):
            shares = [Bar(name, *Rate.of(each["endings"].get(ending, 0), each["games"])[:3]) for name, each in editions]
            yield Section(f"Variants: games that end by {ending}", shares)
    if found["cards"]:
        title = "Win rate of a card's holders, less that of other players, in points"
        yield Section(title, _bars(found["cards"], "effect", "{name} ({card})"), "points")


def as_text(found: Mapping[str, Any]) -> list[str]:
    lines = [*found.get("transcript", ()), f"{found['game']}: {headline(found)}"]
    for section in sections(found):
        bars, half = section.bars, _CARDS_IN_THE_TERMINAL // 2
        if cut := section.unit == "points" and len(bars) > _CARDS_IN_THE_TERMINAL:
            bars = bars[:half] + bars[-half:]
        width = max((len(bar.label) for bar in bars), default=0)
        lines.append(section.title + " (the top and bottom; the PDF has all)" * cut)
        lines += (f"  {bar.label:{width}}  {section.figure(bar)}" for bar in bars)
    return [*lines, CAVEAT]
