"""A match that people play: its steps in the order that they came, which can be taken back, saved and checked."""

import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from cardgen.core.names import digest
from cardgen.engine.inventory import Piece
from cardgen.engine.log import Told, pieces_in
from cardgen.engine.match import Match
from cardgen.engine.state import State
from cardgen.engine.table import described
from cardgen.engine.views import _Viewer


class SeatAnswer(NamedTuple):
    """`position` is a digest of the match after it. `final_for` has the people who cannot undo past it."""

    seat: int
    option: int
    position: str = ""
    final_for: frozenset[int] = frozenset()


def events_of(match: Match) -> list[tuple[object, ...]]:
    return match.state._log if isinstance(match.state, State) else []


def waiting_seats(match: Match) -> list[int]:
    return [seat for seat in match._asked_seats() if match._choice_of(seat)]


def position_of(match: Match) -> str:
    """Where every piece lies, every counter, and all that is asked. A replay that keeps to these is the same match."""
    state = match.state
    parts: list[object] = [match.table.turns, match.outcome]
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


def _glimpsed(events: Iterable[tuple[object, ...]], seat: int) -> set[Piece]:
    """What the seat saw in passing, though it may be hidden again by now."""
    seen: set[Piece] = set()
    for event in events:
        if isinstance(event, Told):
            seen.update(piece for piece, knowers in event.known.items() if knowers >> seat & 1)
        elif event[2]._viewers >> seat & 1:  # type: ignore[attr-defined]
            seen.add(event[0])  # type: ignore[arg-type]
    return seen


class Sitting:
    """A seat's ticket names the question that it has now. An answer with another ticket is late, or repeated."""

    def __init__(self, start: Callable[[], Match], people: Collection[int]) -> None:
        self._start, self._people = start, people
        self.go_to([])
        self.first_position = position_of(self.match)

    def go_to(self, answers: Sequence[SeatAnswer]) -> None:
        match = self._start()
        self.log_ends = [len(events_of(match))]  # How long the log was at the start, and after each answer.
        for answer in answers:
            match.choose(answer.option, answer.seat)
            self.log_ends.append(len(events_of(match)))
        self.match, self.answers = match, list(answers)
        self.tickets = {seat: secrets.token_hex(8) for seat in waiting_seats(match)}

    def answer(self, seat: int, option: int) -> None:
        match = self.match
        parts = {other: match._open_part_of(other) for other in self.tickets if other != seat}
        known = {person: _known_pieces(match, person) for person in self._people}
        chance = match.table.rng.getstate()
        match.choose(option, seat)
        events = events_of(match)[self.log_ends[-1] :]
        if match.table.rng.getstate() != chance:
            final_for = frozenset(self._people)
        else:
            shown: set[Piece] = set()
            for person in self._people:
                shown |= (_known_pieces(match, person) | _glimpsed(events, person)) - known[person]
            final_for = frozenset(person for person in self._people if not shown <= known[person])
        self.answers.append(SeatAnswer(seat, option, position_of(match), final_for))
        self.log_ends.append(len(events_of(match)))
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
        open_since = self._open_since()
        for number in reversed(range(len(self.answers))):
            answer = self.answers[number]
            if seat in answer.final_for:
                return None
            if answer.seat == seat:
                return number
            if answer.seat in self._people and number < open_since:
                return None
        return None

    def can_undo(self, seat: int) -> bool:
        number = self._last_answer(seat)
        if number is None:
            return False
        others = self.answers[number + 1 :]
        return number >= self._open_since() or not any(answer.seat in self._people for answer in others)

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
        if fork._open:
            fork._ask_next(seat)
        return fork
