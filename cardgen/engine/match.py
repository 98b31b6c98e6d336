"""One match: its seed and its choices. It can be replayed, and forked with the hidden cards redealt."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from cardgen.engine.choices import Choice, OpenChoice, Several, Together
from cardgen.engine.forks import fork_of, redeal
from cardgen.engine.protocol import UNFINISHED, Play, Rules
from cardgen.engine.state import State
from cardgen.engine.table import Chance, GameOver, Outcome, RulesError, ToldChance, described
from cardgen.engine.views import chosen_line, view_of

STEPS_IN_A_TURN = 10_000


class Match:
    """`choice` is what must be decided next, until there is an `outcome`. A choice of one option is made unasked."""

    choice: Choice
    _keeps_log = _keeps_knowledge = True
    _lang: str | None = None
    _open: Sequence[OpenChoice]  # The parts of a `Several` or a `Together`, while they are being answered.
    _is_together = False
    _opened_at = 0  # How many choices were made before those.

    def __init__(
        self,
        rules: Rules,
        players: int,
        seed: int,
        decks: Sequence[str] = (),
        *,
        forkable: bool = False,
        transcript: list[str] | None = None,
    ) -> None:
        """Lines are added to `transcript` as play goes, so it is whole even if the rules crash."""
        self.rules, self.seed = rules, seed
        chance = (Chance if transcript is None else ToldChance)(seed)
        self.table = rules._table(players, chance, decks or rules.box.decks[:players], transcript)
        self.table._keeps_log, self.table._keeps_knowledge = self._keeps_log, self._keeps_knowledge
        self.choices: list[int] = []
        self._forkable, self._open = forkable, ()
        try:
            self.state = rules.setup(self.table)
        except GameOver:
            raise RulesError("`setup` ended the game; end it in `opening` or `turn`") from None
        self._begin()
        self._advance(None)

    @property
    def outcome(self) -> Outcome | None:
        return self.table.outcome

    @cached_property
    def _known(self) -> list[Any]:
        """What each seat's bot is given. It is one object for the whole match, so a bot may build on it once."""
        return [self.rules._known_to(self.state, seat) for seat in range(self.table.players)]

    def _begin(self) -> None:
        table = self.table
        if self._forkable:
            self._snapshot = self.rules.copy(self.state), table.rng.getstate(), len(self.choices), dict(table._shown)
        table._start_turn()
        self._steps = 0
        self._play: Play = (self.rules.turn if table.turns else self.rules.opening)(self.state, table)
        if not hasattr(self._play, "send"):
            raise RulesError("`turn` and `opening` must be generators: each needs a `yield`")

    def _advance(self, answer: Any) -> None:
        table = self.table
        self.rules._progress += 1
        try:
            while True:
                try:
                    choice = self._play.send(answer)
                except StopIteration:
                    if table.turns >= self.rules.max_turns * table.players:
                        table.end(UNFINISHED)
                    table.turns += 1
                    self._begin()
                    answer = None
                    continue
                self._steps = steps = self._steps + 1
                if steps > STEPS_IN_A_TURN:
                    raise RulesError(f"turn {table.turns} is endless: it has asked {STEPS_IN_A_TURN:,} choices")
                if type(choice) is not Choice or not 0 <= (seat := choice.seat) < table.players:
                    self._open_parts(choice)
                    if self._ask_next():
                        return
                    answer = self._close()
                    continue
                table._asked = seat
                if len(choice.options) > 1:
                    self.choice = choice
                    return
                if not choice.options:
                    raise RulesError(f"seat {choice.seat} was asked `{choice.question}` with no options")
                answer = choice.options[0]
                if table._transcript is not None and not isinstance(self.state, State):
                    table.say("seat {}, {}: {} (no other option)", choice.seat, choice.question, answer)
        except GameOver:
            return

    # Choices of several options, and of several seats

    def _open_parts(self, asked: object) -> None:
        self._is_together = isinstance(asked, Together)
        parts = list(asked.choices) if isinstance(asked, Together) else [asked]
        for part in parts:
            if not isinstance(part, Choice | Several) or not 0 <= part.seat < self.table.players:
                raise RulesError(f"the rules yielded {part!r}, which is not a Choice for one of the seats")
        self._open, self._opened_at = [OpenChoice(part) for part in parts], len(self.choices)  # type: ignore[arg-type]

    def _ask_next(self, seat: int | None = None) -> bool:
        """Whether a part is still open. `choices` gets the answers in the parts' order, whoever was first."""
        del self.choices[self._opened_at :]
        for part in self._open:
            self.choices += part.indices
            if not part.is_done:
                self.choice = self._choice_of(seat) or part.choice
                return True
        return False

    def _close(self) -> Any:
        parts, self._open = self._open, ()
        if self._is_together:
            self.table._asked = None
            return [part.answer for part in parts]
        self.table._asked = parts[0].seat
        return parts[0].answer

    def _open_part_of(self, seat: int | None) -> OpenChoice | None:
        return next((part for part in self._open if part.seat == seat and not part.is_done), None)

    def _choice_of(self, seat: int | None) -> Choice | None:
        if self._open:
            part = self._open_part_of(seat)
            return part.choice if part else None
        return self.choice if not self.outcome and self.choice.seat == seat else None

    def _picked_by(self, seat: int) -> list[Any]:
        return [option for part in self._open if part.seat == seat for option in part.picked]

    def _asked_seats(self) -> list[int]:
        """It does not tell who has answered already."""
        if self._open:
            return sorted({int(part.seat) for part in self._open})
        return [] if self.outcome else [int(self.choice.seat)]

    def _write_down(self, choice: Choice, index: int) -> None:
        assert self.table._transcript is not None
        if isinstance(self.state, State):
            self.table._transcript.append(chosen_line(self, choice, index))
        else:
            self.table._transcript.append(
                f"  seat {choice.seat}, {choice.question}: {described(choice.options[index])}"
            )

    def choose(self, index: int, seat: int | None = None) -> None:
        """Take the option at this index of `choice.options`. With `seat`, that seat answers its own question."""
        if self.table.outcome:
            raise ValueError("the match is over")
        choice = self.choice if seat is None else self._choice_of(seat)
        if choice is None:
            raise ValueError(f"seat {seat} has nothing to choose")
        option = choice.options[index]
        if self.table._transcript is not None and self.table._writes_choices:
            self._write_down(choice, index)
        if not self._open:
            self.choices.append(index)
            self._advance(option)
            return
        part = self._open_part_of(choice.seat)
        assert part
        part.pick(index)
        if not self._ask_next():
            self._advance(self._close())

    def replay(self, choices: Iterable[int]) -> "Match":
        for index in choices:
            self.choose(index)
        return self

    def view(self, seat: int, lang: str | None = None) -> dict[str, Any]:
        """All that the seat may know and nothing else, as data that `json.dumps` accepts."""
        if seat not in range(self.table.players):
            raise ValueError(f"there is no seat {seat!r}: they are 0 to {self.table.players - 1}")
        return view_of(self, seat, lang or self._lang)

    def fork(self, seat: int | None = None, seed: int = 0) -> "Match":
        """A copy at the same choice. With `seat`, what it cannot see, and all chance to come, follows `seed`."""
        return fork_of(self, seat, seed)

    def redeal(self, seat: int, seed: int) -> None:
        """What the seat has been shown stays where it is. What the others have answered so far is dropped."""
        redeal(self, seat, seed)


class UnloggedMatch(Match):
    """A match between bots, of which only the figures are read. To see its log, replay its choices in a `Match`."""

    _keeps_log = False


class BlindMatch(UnloggedMatch):
    """Its bots look at nothing, so it does not record who has seen which piece. It cannot be viewed or redealt."""

    _keeps_knowledge = False
