"""Measures what each card causes, by replaying matches with cards swapped for others.

Each seed is played as it is, and then four more times. Each card that a seat had is missing from one of the four,
picked at random, and another card of its set takes its place. Its effect is that seat's result with it, less the
result without.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from cardgen.core.diagnostics import InputError
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.loading import load_rules
from cardgen.engine.match import Match
from cardgen.engine.series import Series, guarded, make_rules, play, transcript_of
from cardgen.engine.tally import MatchResult, Rate, Tally, holders_in, mean_of_differences

REPLAYS = 4
_LEAST_REACH = 0.15


@dataclass
class Experiments:
    """By card: a difference for each seed, and how surely the card came to the same seat in the replays."""

    plain: Tally = field(default_factory=Tally)
    replays: int = 0
    crashes: int = 0
    differences: dict[str, list[float]] = field(default_factory=dict)
    reaches: dict[str, list[float]] = field(default_factory=dict)

    def add(self, other: "Experiments") -> None:
        self.plain.add(other.plain)
        self.replays, self.crashes = self.replays + other.replays, self.crashes + other.crashes
        for own, theirs in ((self.differences, other.differences), (self.reaches, other.reaches)):
            for key, values in theirs.items():
                own.setdefault(key, []).extend(values)

    def effect(self, key: str) -> Rate:
        """Where a shared card often goes to another seat in the replays, the difference shows only part of it."""
        if (reach := fmean(self.reaches.get(key) or [0])) < _LEAST_REACH:
            return mean_of_differences([])
        found = mean_of_differences(self.differences[key])
        value, low, high = (max(-1.0, min(1.0, each / reach)) for each in found[:3])
        return Rate(value, low, high, found.samples)


class _Subject(NamedTuple):
    """All copies of a card in a seat's own deck, or one shared card that the seat was dealt."""

    pieces: Sequence[Piece]
    seat: int
    stand_ins: Sequence[Piece]
    missing_from: int


def _subjects(box: Inventory, match: Match, rng: Random) -> Iterator[_Subject]:
    groups: dict[tuple[object, ...], list[Piece]] = {}
    for piece in box.pieces:
        if piece.deck in match.table.decks and piece.set not in match.rules.unplayed:
            groups.setdefault((match.table.decks.index(piece.deck), piece.key), []).append(piece)
    held = holders_in(match)
    for piece in box.pieces:
        if piece in held and not piece.deck and piece.set not in (*match.rules.unplayed, *box._dice):
            groups[held[piece], piece._serial] = [piece]
    pools: dict[tuple[str, str], list[Piece]] = {}
    for piece in box.pieces:
        pools.setdefault((piece.deck, piece.set), []).append(piece)
    for (seat, _), pieces in groups.items():
        first = pieces[0]
        others = [each for each in pools[first.deck, first.set] if each.key != first.key]
        if first.deck and not others:
            others = [each for each in box.deck(first.deck) if each.key != first.key]
        if others and isinstance(seat, int):
            yield _Subject(pieces, seat, rng.choices(others, k=len(pieces)), rng.randrange(REPLAYS))


def _without(box: Inventory, subjects: Sequence[_Subject]) -> Inventory:
    """Each stand-in takes the very place of its card, so that a shuffle deals it as it would have dealt that."""
    swaps = {
        piece: replace(other, _serial=piece._serial)
        for each in subjects
        for piece, other in zip(each.pieces, each.stand_ins, strict=True)
    }
    return replace(box, pieces=tuple(swaps.get(piece, piece) for piece in box.pieces))


def _record(found: Experiments, subjects: Sequence[_Subject], replays: dict[int, Match]) -> None:
    held = {index: holders_in(match) for index, match in replays.items()}
    by_card: dict[str, list[tuple[float, float]]] = {}
    for (first, *_), seat, _, missing_from in subjects:
        kept = [index for index in replays if index != missing_from]
        if missing_from in replays and kept:
            wins = {index: bool(each.outcome and seat in each.outcome.winners) for index, each in replays.items()}
            rivals = max(replays[missing_from].table.players - 1, 1)
            # In a rival's hand, a card does to this seat a share of the opposite.
            seats = [held[index].get(first) for index in kept]
            reach = 1 if first.deck else fmean(1 if at == seat else 0 if at is None else -1 / rivals for at in seats)
            by_card.setdefault(first.key, []).append((fmean(wins[index] for index in kept) - wins[missing_from], reach))
    for key, pairs in by_card.items():
        found.differences.setdefault(key, []).append(fmean(each for each, _ in pairs))
        found.reaches.setdefault(key, []).append(fmean(each for _, each in pairs))


def experiment_batch(series: Series, numbers: range) -> Experiments:
    rules, found = make_rules(series.source, series.box), Experiments()

    def replay(box: Inventory, number: int) -> Match | None:
        try:
            changed = guarded(series.source, lambda: load_rules(series.source)(box))
            return guarded(series.source, lambda: play(series, changed, number), changed)
        except InputError:  # The rules may count on a card that is now missing.
            found.crashes += 1
            return None

    for number in numbers:
        try:
            match = guarded(series.source, partial(play, series, rules, number), rules)
        except InputError:
            transcript_of(series, number)
            raise
        found.plain.record(match, series.seating(number).bots)
        if series.keeps_results:
            found.plain.results.append(MatchResult.of(match, series.watched))
        subjects = list(_subjects(series.box, match, Random(f"impact {match.seed}")))
        boxes = (_without(series.box, [each for each in subjects if each.missing_from == n]) for n in range(REPLAYS))
        replays = {index: each for index, box in enumerate(boxes) if subjects and (each := replay(box, number))}
        found.replays += len(replays)
        _record(found, subjects, replays)
    return found
