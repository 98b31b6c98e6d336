"""What the engine counted → the JSON of a playtest, from which its text and charts are made."""

from typing import Any

from cardgen.engine.comparison import Differences
from cardgen.engine.impact import Experiments
from cardgen.engine.search_trial import SearchTrial
from cardgen.engine.series import Series
from cardgen.engine.tally import Rate, Tally


def _entry(name: object, rate: Rate, key: str = "win_rate") -> dict[str, Any]:
    return {"name": name, key: rate.value, "interval": [rate.low, rate.high], "samples": rate.samples}


def findings(series: Series, tally: Tally) -> dict[str, Any]:
    length, decks_with = tally.mean_turns(), dict[str, set[str]]()
    for piece in series.box.pieces:
        decks_with.setdefault(piece.key, set()).update({piece.deck} - {""})
    cards = [
        {**_entry(name, effect, "effect"), "card": key, "win_rate": tally.win_rate("card", key).value}
        for key, name in {piece.key: str(piece) for piece in series.box.pieces}.items()
        if (effect := tally.card_effect(key, decks_with[key]))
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


def impact_findings(series: Series, experiments: Experiments) -> dict[str, Any]:
    played = experiments.plain.played
    names = {
        each.key: str(each) for each in series.box.pieces if each.key in experiments.reaches or played["card", each.key]
    }
    entries = [{"card": key, **_entry(name, experiments.effect(key), "effect")} for key, name in names.items()]
    return {"impact": sorted(entries, key=lambda each: -each["effect"]), "impact_games": experiments.replays}


def difference_findings(found: Differences, card: str) -> dict[str, Any]:
    entries: dict[str, Any] = {
        "turns": _entry("turns", found.turns, "difference"),
        "seats": [_entry(place, rate, "difference") for place, rate in enumerate(found.seats, 1)],
        "decks": [_entry(deck, rate, "difference") for deck, rate in found.decks.items()],
    }
    if found.card is None:
        return {"differences": entries}
    rate = found.card
    headline = {"card": card, "difference": rate.value, "interval": [rate.low, rate.high], "samples": rate.samples}
    return {**headline, "differences": entries}


def search_findings(trial: SearchTrial) -> dict[str, Any]:
    return {**_entry("search", trial.rate), "against": trial.against}
