"""Two series that were played on the same seeds → their differences, match by match."""

from collections.abc import Callable, Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from cardgen.engine.series import Seating, Series
from cardgen.engine.tally import MatchResult, Rate, mean_of_differences

SeatsOf = Callable[[Seating, MatchResult], Collection[int]]


class Differences(NamedTuple):
    """`card` is for the seats that have the changed card, in matches where some do not."""

    turns: Rate
    seats: list[Rate]
    decks: dict[str, Rate]
    card: Rate | None


def differences(series: Series, before: Sequence[MatchResult], after: Sequence[MatchResult], card: str) -> Differences:
    pairs = [(series.seating(number), old, new) for number, (old, new) in enumerate(zip(before, after, strict=True))]
    players = series.players[0]

    def win_change(seats_of: SeatsOf) -> Rate:
        changes = [
            fmean((seat in new.winners) - (seat in old.winners) for seat in seats)
            for seating, old, new in pairs
            if 0 < len(seats := seats_of(seating, old)) < max(players, 2)
        ]
        return mean_of_differences(changes)

    def with_decks(names: Collection[str]) -> Rate:
        return win_change(lambda seating, _: [seat for seat, deck in enumerate(seating.decks) if deck in names])

    def in_place(place: int) -> Rate:
        won = ([(each.first_seat + place) % players in each.winners for each in (old, new)] for _, old, new in pairs)
        return mean_of_differences([new - old for old, new in won])

    owners = {piece.deck for piece in series.box.pieces if piece.key == card and piece.deck}
    return Differences(
        mean_of_differences([new.turns - old.turns for _, old, new in pairs]),
        [in_place(place) for place in range(players)],
        {deck: with_decks([deck]) for deck in series.decks},
        None if not card else with_decks(owners) if owners else win_change(lambda _, old: old.holders[card]),
    )
