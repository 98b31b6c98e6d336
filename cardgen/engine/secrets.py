"""Notices rules whose `hidden` leaves out what players would hide, which lets `search` read it."""

from itertools import permutations

from cardgen.engine.inventory import Piece
from cardgen.engine.match import Match

_LOOKS = 60


class Secrets:
    """A seat's hand is what is dealt to it or, where the rules name no seats, what only it is offered."""

    def __init__(self) -> None:
        self._hidden: dict[int, set[Piece]] = {}
        self._offered: dict[Piece, set[int]] = {}
        self._held: dict[int, set[Piece]] = {}
        self._kept: set[tuple[int, int]] = set()  # A holder, and a viewer from whom it had something hidden.

    def look(self, match: Match) -> None:
        if len(match.choices) >= _LOOKS:
            return
        table = match.table
        for option in match.choice.options:
            for part in option if isinstance(option, tuple | list) else [option]:
                if isinstance(part, Piece):
                    self._offered.setdefault(part, set()).add(match.choice.seat)
        holders = {piece: seat for piece, seat in table._dealt if seat is not None and piece not in table._used}
        for piece, seat in holders.items():
            self._held.setdefault(seat, set()).add(piece)
        for viewer in range(table.players):
            unseen = {piece for piles in match.rules.hidden(match.state, viewer) for pile in piles for piece in pile}
            self._hidden.setdefault(viewer, set()).update(unseen)
            self._kept |= {(seat, viewer) for piece, seat in holders.items() if piece in unseen}
            if not self._held:
                on_offer = (part for part, seats in self._offered.items() if seats == {match.choice.seat})
                self._kept |= {(match.choice.seat, viewer) for part in on_offer if part in unseen}

    def doubt(self, match: Match) -> str | None:
        if self._hidden and not any(self._hidden.values()):
            return "the rules hide nothing, so `search` knows every hand and the order of every deck"
        holders = set(self._held) or {min(seats) for seats in self._offered.values() if len(seats) == 1}
        for holder, viewer in permutations(range(match.table.players), 2):
            if holder in holders and (holder, viewer) not in self._kept:
                return "the rules leave a seat's hand open to another seat, so `search` reads it"
        return None
