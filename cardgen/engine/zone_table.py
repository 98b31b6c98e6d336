"""The table for rules that use zones: the moves of pieces, dice and counters, and the order of turns."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

from cardgen.engine.choices import Seat
from cardgen.engine.counters import CounterMoves
from cardgen.engine.dice import DiceMoves
from cardgen.engine.log import Told
from cardgen.engine.moves import PieceMoves
from cardgen.engine.telling import TURN


class ZoneTable(PieceMoves, DiceMoves, CounterMoves):
    def _start_turn(self) -> None:
        state = self._state
        if self.turns > 1:
            state.seat = (state.seat + 1) % self.players if state._next_seat is None else state._next_seat
        else:
            state.seat = self.first_seat
        state._next_seat, self._asked = None, state.seat
        if self.turns and self._keeps_log:
            state._log.append(Told(TURN, (self.turns, Seat(state.seat)), {}))
        if self._transcript is not None:
            self._transcript.append(f"turn {self.turns}, {self._seat_name(state.seat)}" if self.turns else "opening")

    def _seat_name(self, seat: int) -> str:
        assert self._narrator
        return self._narrator.seat(seat)

    def give_next_turn(self, seat: int) -> None:
        """Without this, the next turn is the next seat's."""
        self._check_seats([seat], "the next player")
        self._state._next_seat = int(seat)

    def end(self, ending: str, winners: Iterable[int] = (), scores: Sequence[float | None] | None = None) -> NoReturn:
        kind = self._state._counter_kinds.get("score")
        if scores is None and kind and kind.per_player:
            scores = [self._state.count("score", seat) for seat in range(self.players)]
        super().end(ending, winners, scores)
