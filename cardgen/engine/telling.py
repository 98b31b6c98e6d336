"""The part of the table that writes the log, and the transcript if one is kept."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardgen.engine.choices import Seat
from cardgen.engine.knowledge import Seats
from cardgen.engine.log import Told, pieces_in
from cardgen.engine.player import Player
from cardgen.engine.state import State
from cardgen.engine.table import Table

if TYPE_CHECKING:
    from cardgen.engine.wording import Wording

# What the log says of the table's own moves.
SHOWN, SHOWS, LOOKS = "{} is shown", "{} shows {}", "{} looks at {}"
TURN, SHUFFLED, ROLLED, COUNTED = "Turn {}: {}", "{} is shuffled", "{} rolls {}", "{}: now {}"
PLAYS, BUYS = "{} plays {}", "{} buys {}"


def _as_told(value: Any) -> Any:
    """The log must not change when a list or a player's zones do."""
    if isinstance(value, Player):
        return Seat(value.seat)
    return value[:] if type(value) is list else value


class TellingTable(Table):
    _state: State
    _narrator: "Wording | None" = None  # It words the transcript, if one is kept.
    _last_moves: Sequence[tuple[Any, ...]] = ()  # Those that the transcript's latest line of moves tells of.
    _last_moves_end = 0  # How long the transcript was after that line.

    def _record(self, event: tuple[Any, ...]) -> None:
        self._state._log.append(event)
        if self._narrator:
            self._narrate([event])

    def _narrate(self, events: Sequence[tuple[Any, ...]]) -> None:
        assert self._narrator and self._transcript is not None
        self._transcript += (f"  {text}" for text, _ in self._narrator.log(events))

    def _narrate_moves(self, moves: Sequence[tuple[Any, ...]]) -> None:
        """As in the log, moves that follow each other along one way share a line."""
        assert self._transcript is not None
        earlier = self._last_moves if self._last_moves_end == len(self._transcript) else ()
        if earlier and earlier[0][1] is moves[0][1] and earlier[0][2] is moves[0][2]:
            self._transcript.pop()
            moves = [*earlier, *moves]
        self._narrate(moves)
        self._last_moves, self._last_moves_end = moves, len(self._transcript)

    def tell(self, words: str, *values: Any, to: int | None = None) -> None:
        """A line for everyone's log, or for one seat's. A piece among the values is named only to those who know it."""
        audience = -1 if to is None else self._audience(to)
        if not self._keeps_log:
            return
        known = self._state._knowledge.known
        values = tuple(map(_as_told, values))
        self._record(Told(words, values, {piece: known.get(piece, -1) for piece in pieces_in(values)}, audience))

    def _audience(self, seat: int | None) -> Seats:
        if seat is None:
            return self._state._everyone
        self._check_seats([seat], "the viewer")
        return 1 << seat
