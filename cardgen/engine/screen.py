"""A seat's view for a table on screen, which also has onlookers, players' names, and moves to follow by eye."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen.engine.choices import Seat
from cardgen.engine.inventory import Piece
from cardgen.engine.knowledge import Seats
from cardgen.engine.log import Told
from cardgen.engine.match import Match
from cardgen.engine.state import State, Zone
from cardgen.engine.telling import BUYS, PLAYS
from cardgen.engine.views import _Viewer
from cardgen.engine.wording import Wording


class SeenMove(NamedTuple):
    """`piece` is None if the viewer did not see its face, and `source` is None for the box."""

    piece: Piece | None
    source: Zone | None
    to: Zone


class _NamingWording(Wording):
    names: Sequence[str]

    def seat(self, seat: int) -> str:
        return self.names[seat] or super().seat(seat)


def _is_told_by(event: tuple[Any, ...], after: object) -> bool:
    return isinstance(after, Told) and after.words in (PLAYS, BUYS) and after.values[-1] is event[0]


def parts_of(value: Any) -> Iterator[Any]:
    """An option, and all that it holds at any depth."""
    yield value
    if isinstance(value, tuple | list) and not isinstance(value, Zone):
        for part in value:
            yield from parts_of(part)


def seats_in(value: Any) -> list[int]:
    return [int(part) for part in parts_of(value) if isinstance(part, Seat)]


class ScreenViewer(_Viewer):
    """With no `seat` it is an onlooker, who knows what every seat knows or, with `opens_hands`, what any seat does."""

    def __init__(self, match: Match, seat: int | None, lang: str, names: Sequence[str], opens_hands: bool) -> None:
        super().__init__(match, seat or 0, lang)
        self.wording = wording = _NamingWording(match.rules, self.seat, lang)
        wording.names = names
        self._is_seated, self._opens_hands = seat is not None, opens_hands
        self.seats = [_Viewer(match, own, lang) for own in range(match.table.players)]

    def _is_among(self, seats: Seats) -> bool:
        if self._is_seated:
            return bool(seats >> self.seat & 1)
        everyone = (1 << len(self.seats)) - 1
        return bool(seats & everyone) if self._opens_hands else seats & everyone == everyone

    def knows(self, piece: Piece) -> bool:
        if self._is_seated:
            return super().knows(piece)
        return self._is_among(sum(viewer.knows(piece) << viewer.seat for viewer in self.seats))

    def sees(self, zone: Zone) -> bool:
        return self._is_among(zone._viewers)

    def seen_in(self, zone: Zone) -> Sequence[Piece | None]:
        if self._is_seated:
            return super().seen_in(zone)
        if self.sees(zone) or not zone._viewers:
            return [piece if self.knows(piece) else None for piece in zone]
        return sorted(filter(self.knows, zone), key=attrgetter("_serial"))

    def pools(self) -> dict[Piece, list[Piece]]:
        """For each hidden piece, all that could lie in its place for all that the viewer knows."""
        assert isinstance(self.state, State)
        # An onlooker takes the widest pool of any seat, which no seat could object to.
        widest: dict[Piece, list[Piece]] = {}
        for seat in [self.seat] if self._is_seated else range(len(self.seats)):
            hidden = (piece for zone in self.state._hidden_zones(seat) for piece in zone)
            for pool in self.state._knowledge.pools(hidden, seat):
                widest.update((piece, pool) for piece in pool if len(pool) > len(widest.get(piece, ())))
        return widest

    def _as_seen(self, event: tuple[Any, ...]) -> tuple[Any, ...]:
        """With each set of seats changed to everyone or nobody, so that it is worded for this viewer."""

        def masked(seats: Seats) -> Seats:
            return -1 if self._is_among(seats) else 0

        if isinstance(event, Told):
            known = {piece: masked(seats) for piece, seats in event.known.items()}
            return event._replace(known=known, audience=masked(event.audience))
        return event if event[3] is None else (*event[:3], masked(event[3]))

    def lines(self, events: Sequence[tuple[Any, ...]]) -> Iterator[tuple[str, list[Piece]]]:
        """A move is left out where the next line says that its piece was played or bought."""
        kept = (event for event, after in zip_longest(events, events[1:]) if not _is_told_by(event, after))
        return self.wording.log([self._as_seen(event) for event in kept])

    def moves(self, events: Sequence[tuple[Any, ...]]) -> Iterator[SeenMove]:
        for event in events:
            if not isinstance(event, Told):
                piece, source, to, knowers = event[:4]
                # The log leaves out who knew the piece of a quiet move, so it counts as seen only where it lay open.
                is_open = self.sees(to) or (source is not None and self.sees(source))
                yield SeenMove(piece if is_open or self._is_among(knowers or 0) else None, source, to)
