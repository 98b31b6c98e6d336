"""What many matches add up to, in counters whose size does not grow with the number of matches."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from cardgen.engine.inventory import Piece
from cardgen.engine.match import Match

_Z = 1.959964


class Rate(NamedTuple):
    """A share with its 95% Wilson interval."""

    value: float
    low: float
    high: float
    samples: int

    @classmethod
    def of(cls, hits: int, samples: int) -> "Rate":
        if not samples:
            return cls(0, 0, 1, 0)
        share, damping = hits / samples, 1 + _Z**2 / samples
        centre = (share + _Z**2 / (2 * samples)) / damping
        reach = _Z * math.sqrt(share * (1 - share) / samples + _Z**2 / (4 * samples**2)) / damping
        # At the extremes rounding would leave the share a hair outside its own interval.
        low, high = centre - reach if hits else 0.0, centre + reach if hits < samples else 1.0
        return cls(share, low, high, samples)

    def less(self, other: "Rate") -> "Rate":
        """The difference of two shares, with Newcombe's interval."""
        gap = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Rate(gap, gap - below, gap + above, self.samples)


def mean_of_differences(differences: Sequence[float]) -> Rate:
    """Of results that were paired by their seeds. One imagined difference keeps a few equal ones from seeming sure."""
    if not (count := len(differences)):
        return Rate(0, -1, 1, 0)
    mean = sum(differences) / count
    reach = _Z * math.sqrt((sum((each - mean) ** 2 for each in differences) + 1) / max(count - 1, 1) / count)
    return Rate(mean, mean - reach, mean + reach, count)


class MatchResult(NamedTuple):
    """`holders` has the seats that were dealt each of the series' watched cards."""

    turns: int
    ending: str
    winners: tuple[int, ...]
    first_seat: int
    ran_short: bool
    holders: dict[str, set[int]]

    @classmethod
    def of(cls, match: Match, watched: Sequence[str]) -> "MatchResult":
        table, outcome = match.table, match.outcome
        assert outcome
        held = holders_in(match) if watched else {}
        holders = {key: {seat for piece, seat in held.items() if piece.key == key} for key in watched}
        return cls(outcome.turns, outcome.ending, outcome.winners, table.first_seat, bool(table._shortages), holders)


def holders_in(match: Match) -> dict[Piece, int]:
    """Who had each piece last or, if the rules deal to no seat, who used it."""
    return {piece: seat for piece, seat in match.table._dealt if seat is not None} or dict(match.table._used)


@dataclass
class Tally:
    """`played` and `won` count seats, by ("seat", n), ("bot", n), ("deck", a), ("pair", a, b) or ("card", key)."""

    games: int = 0
    decisions: int = 0
    steps: int = 0  # Choices that bots only imagined count too.
    draws: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    table_sizes: Counter[int] = field(default_factory=Counter)
    played: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    won: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    events: Counter[tuple[str, str]] = field(default_factory=Counter)
    shortages: Counter[str] = field(default_factory=Counter)
    results: list[MatchResult] = field(default_factory=list)  # Only if the series keeps them.

    def record(self, match: Match, bot_numbers: Sequence[int]) -> None:
        table, outcome = match.table, match.outcome
        assert outcome
        self.games += 1
        self.decisions += len(match.choices)
        self.draws += not outcome.winners
        self.lengths[outcome.turns] += 1
        self.endings[outcome.ending] += 1
        self.table_sizes[table.players] += 1
        dealt = {(piece.key, seat) for piece, seat in table._dealt}
        keys: list[tuple[int, tuple[Any, ...]]] = [(seat, ("card", key)) for key, seat in dealt if seat is not None]
        for seat, bot in enumerate(bot_numbers):
            keys += (seat, ("all",)), (seat, ("seat", (seat - table.first_seat) % table.players)), (seat, ("bot", bot))
        for seat, deck in enumerate(table.decks):
            keys.append((seat, ("deck", deck)))
            if table.players == 2:  # With more, a deck's wins say nothing about any one rival.
                keys.append((seat, ("pair", deck, table.decks[1 - seat])))
        self.played.update([key for _, key in keys])
        self.won.update([key for seat, key in keys if seat in outcome.winners])
        self.events.update({("dealt", key) for key, _ in dealt})
        self.events.update(
            [*{("used", piece.key) for piece in table._used}, *(("event", name) for name in table._events)]
        )
        self.shortages.update(table._shortages)

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))

    def win_rate(self, *key: object) -> Rate:
        return Rate.of(self.won[key], self.played[key])

    def card_effect(self, key: str, decks: Collection[str]) -> Rate | None:
        """The win rate of seats that held the card, less that of the others who could have: those with these decks."""
        held = "card", key
        groups: list[tuple[str, ...]] = [("deck", deck) for deck in decks] if decks else [("all",)]
        wins, seats = (sum(counts[group] for group in groups) - counts[held] for counts in (self.won, self.played))
        return (
            self.win_rate(*held).less(Rate.of(wins, seats))
            if self.played[held] and seats > 0 and 0 <= wins <= seats
            else None
        )

    def mean_turns(self) -> Rate:
        mean = sum(turns * games for turns, games in self.lengths.items()) / self.games
        spread = sum((turns - mean) ** 2 * games for turns, games in self.lengths.items()) / max(self.games - 1, 1)
        reach = _Z * math.sqrt(spread / self.games)
        return Rate(mean, mean - reach, mean + reach, self.games)
