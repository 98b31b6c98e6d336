"""A match that people play: its steps in the order that they came, which can be taken back, saved and checked."""

import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

from cardgen.core.names import digest
from cardgen.engine.inventory import Piece
from cardgen.engine.log import Told, pieces_in
from cardgen.engine.match import Match
from cardgen.engine.plain_log import choose_and_tell
from cardgen.engine.state import State
from cardgen.engine.table import described
from cardgen.engine.views import _Viewer


class SeatAnswer(NamedTuple):
    """`position` is a digest of the match after it. `final_for` has the people who cannot undo past it."""

    seat: int
    option: int
    ticket: str
    position: str
    final_for: frozenset[int]


def waiting_seats(match: Match) -> list[int]:
    return [seat for seat in match._asked_seats() if match._choice_of(seat)]


def position_of(match: Match) -> str:
    """Where every piece lies, every counter, and all that is asked. A replay that keeps to these is the same match."""
    state = match.state
    parts: list[object] = [match.table.turns, match.outcome and match.outcome.winners]
    if isinstance(state, State):
        for zone in state._zones_in_order():
            parts.append((zone.name, [piece.key for piece in zone]))
        for name, counts in state._counts.items():
            start = state._counter_kinds[name].start
            changed = ((getattr(owner, "key", owner), value) for owner, value in counts.items() if value != start)
            parts.append(sorted(map(repr, changed)))
    else:
        parts.append([piece.key for piece in match.rules.pieces(state)])
    for choice in filter(None, map(match._choice_of, match._asked_seats())):
        # An option is known by its pieces' keys where it has any, so that a card may be renamed.
        options = [[piece.key for piece in pieces_in(option)] or described(option) for option in choice.options]
        parts.append((int(choice.seat), choice.question, options))
    return digest(repr(parts), 10)


def _known_pieces(match: Match, seat: int) -> set[Piece]:
    return set(filter(_Viewer(match, seat, None).knows, match.rules.box.pieces))


def _glimpsed(events: Iterable[tuple[Any, ...]], seat: int) -> set[Piece]:
    """What the seat saw in passing, though it may be hidden again by now."""
    seen: set[Piece] = set()
    for event in events:
        if isinstance(event, Told):
            seen.update(piece for piece, knowers in event.known.items() if knowers >> seat & 1)
        elif event[2]._viewers >> seat & 1:
            seen.add(event[0])
    return seen


class Sitting:
    """A seat's ticket names the question that it has now. An answer with another ticket is late, or repeated."""

    def __init__(self, start: Callable[[], Match], people: Collection[int]) -> None:
        self._start, self._people = start, people
        self.go_to([])
        self.first_position = position_of(self.match)

    def go_to(self, answers: Sequence[SeatAnswer]) -> None:
        self.match = match = self._start()
        self.events: list[tuple[Any, ...]] = match.state._log if isinstance(match.state, State) else []
        self.takers: dict[Piece, int] = {}  # Only for rules that keep their own state.
        self._log_ends = [0, len(self.events)]
        for answer in answers:
            self._choose(answer.seat, answer.option)
        self.answers = list(answers)
        self.tickets = {seat: secrets.token_hex(8) for seat in waiting_seats(match)}

    def _choose(self, seat: int, option: int) -> None:
        if isinstance(self.match.state, State):
            self.match.choose(option, seat)
        else:
            self.events += choose_and_tell(self.match, seat, option, self.takers)
        self._log_ends.append(len(self.events))

    def events_of(self, step: int) -> list[tuple[Any, ...]]:
        """What followed the answer with that number, from 1. Step 0 is the deal."""
        return self.events[self._log_ends[step] : self._log_ends[step + 1]]

    def answer(self, seat: int, option: int) -> None:
        match = self.match
        parts = {other: match._open_part_of(other) for other in self.tickets if other != seat}
        known = {person: _known_pieces(match, person) for person in self._people}
        chance = match.table.rng.getstate()
        self._choose(seat, option)
        events = self.events_of(len(self.answers) + 1)
        if match.table.rng.getstate() != chance:
            final_for = frozenset(self._people)
        else:
            shown: set[Piece] = set()
            for person in self._people:
                shown |= (_known_pieces(match, person) | _glimpsed(events, person)) - known[person]
            final_for = frozenset(person for person in self._people if not shown <= known[person])
        self.answers.append(SeatAnswer(seat, option, self.tickets[seat], position_of(match), final_for))
        unchanged = [other for other, part in parts.items() if part and part is match._open_part_of(other)]
        self.tickets = {
            other: self.tickets[other] if other in unchanged else secrets.token_hex(8) for other in waiting_seats(match)
        }

    # Taking answers back

    def _open_since(self) -> int:
        """The first answer to the choices that are still open."""
        return len(self.answers) - sum(len(part.indices) for part in self.match._open)

    def _last_answer(self, seat: int) -> int | None:
        """The seat's last answer, unless something hidden was shown since, or another person has played on."""
        has_anyone_played_on = False
        for number in reversed(range(len(self.answers))):
            answer = self.answers[number]
            if seat in answer.final_for or (has_anyone_played_on and number < self._open_since()):
                return None
            if answer.seat == seat:
                return number
            has_anyone_played_on = has_anyone_played_on or answer.seat in self._people
        return None

    def undo_ticket(self, seat: int) -> str | None:
        """It names the answer that the seat can take back, so that a repeated undo takes back no second one."""
        number = self._last_answer(seat)
        return None if number is None else self.answers[number].ticket

    def undo_obstacle(self, seat: int) -> str:
        """Why a seat that has no undo ticket has none: `shown`, `played-on`, or blank if it has not answered yet."""
        own = [number for number, answer in enumerate(self.answers) if answer.seat == seat]
        if not own:
            return ""
        return "shown" if any(seat in answer.final_for for answer in self.answers[own[-1] :]) else "played-on"

    def undo(self, seat: int) -> None:
        number = self._last_answer(seat)
        assert number is not None
        if number < self._open_since():
            self.go_to(self.answers[:number])
        else:
            self._answer_anew(seat, number, [])

    def unpick(self, seat: int, place: int) -> None:
        """Puts back one of the options that the seat has picked so far, and keeps the others."""
        part = self.match._open_part_of(seat)
        assert part
        left = list(range(len(part.options)))
        kept = [left.pop(index) for index in part.indices]
        del kept[place]
        options = [own - sum(earlier < own for earlier in kept[:at]) for at, own in enumerate(kept)]
        own_answers = [number for number, answer in enumerate(self.answers) if answer.seat == seat]
        self._answer_anew(seat, own_answers[-len(part.indices)], options)

    def _answer_anew(self, seat: int, number: int, options: Sequence[int]) -> None:
        """Replaces the seat's answers from that one on. What the others have sealed stays, as do their tickets."""
        sealed = [answer for answer in self.answers[number:] if answer.seat != seat]
        tickets = {other: ticket for other, ticket in self.tickets.items() if other != seat}
        self.go_to(self.answers[:number])
        for answer in sealed:
            self.answer(answer.seat, answer.option)
        for option in options:
            self.answer(seat, option)
        self.tickets |= tickets

    def fork_for(self, seat: int) -> Match:
        """A copy at the seat's own question, on which a bot can think while play goes on."""
        fork = self.match.fork()
        fork._snapshot, fork._forkable = self.match._snapshot, True  # The bot forks it in turn.
        if fork._open:
            fork._ask_next(seat)
        return fork
