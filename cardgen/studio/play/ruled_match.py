"""A match at the table, guarded against its own rules: a crash in them ends the match, and nothing else."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from cardgen.core.diagnostics import InputError, plural
from cardgen.engine.bots import bots_of
from cardgen.engine.match import Match
from cardgen.engine.series import guarded
from cardgen.engine.sitting import Sitting
from cardgen.studio.answers.play import Setup
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.tables import Message, Refused, Thought, field

Value = TypeVar("Value")
THINKING_SECONDS = 1.0


class RuledMatch:
    def __init__(self, box: GameBox, setup: Setup, seed: int) -> None:
        self._box, self._seats, self.seed = box, setup["seats"], seed
        self.people = [number for number, seat in enumerate(self._seats) if seat["player"] != "bot"]
        self.fault: InputError | None = None
        self._bots = self.guarded(lambda: bots_of(box.rules, THINKING_SECONDS))
        decks = [seat["deck"] for seat in self._seats if seat["deck"]]
        start = partial(Match, box.rules, len(self._seats), seed, decks, forkable=True)
        self.sitting = self.guarded(lambda: Sitting(start, self.people))

    def guarded(self, work: Callable[[], Value]) -> Value:
        try:
            return guarded(self._box.rules_source, work, self._box.rules)
        except Refused:
            raise
        except InputError as fault:
            message = f"{fault.message} (match seed {self.seed}, {plural(len(self._seats), 'player')})"
            raise InputError(fault.code, message, fault.hint, fault.span) from fault

    def play(self, work: Callable[[], object]) -> None:
        """After a crash, the match stands as it did after its last whole answer."""
        try:
            self.guarded(work)
        except InputError as fault:
            self.fault = fault
            with suppress(InputError):  # Rules with chance of their own may not get that far again.
                self.guarded(lambda: self.sitting.go_to(self.sitting.answers))

    def answer(self, seat: int, option: int) -> None:
        self.play(lambda: self.sitting.answer(seat, option))

    def is_legal(self, seat: int, option: int) -> bool:
        choice = self.sitting.match._choice_of(seat)
        return choice is not None and 0 <= option < len(choice.options)

    def thought(self, seat: int, bot: str, use: Callable[[int], None]) -> Thought:
        """The bot thinks on a copy. Its answer is dropped if the seat's question has changed meanwhile."""
        ticket, forks = self.sitting.tickets[seat], list[Match]()
        self.play(lambda: forks.append(self.sitting.fork_for(seat)))

        def conclude(option: int | None, fault: InputError | None) -> None:
            if self.sitting.tickets.get(seat) == ticket:
                self.fault = self.fault or fault
                if option is not None:
                    use(option)

        def think() -> Callable[[], None]:
            try:
                option = self.guarded(partial(self._bots[bot], forks[0], Random())) if forks else None
            except InputError as fault:
                return partial(conclude, None, fault)
            return partial(conclude, option, None)

        return think

    def record(self) -> dict[str, Any]:
        answers = [[answer.seat, answer.option, answer.position] for answer in self.sitting.answers]
        return {"moves": len(answers), "seed": self.seed, "start": self.sitting.first_position, "answers": answers}

    def replay(self, record: Message) -> None:
        """It is refused unless the deal, and the position after every move, are as they were."""
        sitting = self.sitting
        if sitting.first_position != record.get("start"):
            raise _differs("the deal")
        for number, saved in enumerate(field(record, "answers", list), 1):
            match saved:
                case [int(seat), int(option), str(position)] if self.is_legal(seat, option):
                    sitting.answer(seat, option)
                    if sitting.answers[-1].position == position:
                        continue
            raise _differs(f"move {number}")


def _differs(what: str) -> Refused:
    message = f"this match cannot go on with the changes, because {what} would be different"
    return Refused("match-differs", message, "start a new match, or put the game back as it was")
