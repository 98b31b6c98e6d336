"""One match: its seed and its choices. It can be replayed, and forked with the hidden cards redealt."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from cardgen.engine.protocol import UNFINISHED, Choice, Play, Rules
from cardgen.engine.table import Chance, GameOver, Outcome, RulesError, Table, ToldChance, described

STEPS_IN_A_TURN = 10_000


class Match:
    """`choice` is what must be decided next, until there is an `outcome`. A choice of one option is made unasked."""

    choice: Choice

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
        self.table = Table(
            players,
            (Chance if transcript is None else ToldChance)(seed),
            decks or rules.box.decks[:players],
            transcript,
        )
        self.choices: list[int] = []
        self._forkable = forkable
        try:
            self.state = rules.setup(self.table)
        except GameOver:
            raise RulesError("`setup` ended the game; end it in `opening` or `turn`") from None
        self._begin()
        self._advance(None)

    @property
    def outcome(self) -> Outcome | None:
        return self.table.outcome

    def _begin(self) -> None:
        table = self.table
        if self._forkable:
            self._snapshot = self.rules.copy(self.state), table.rng.getstate(), len(self.choices), dict(table._shown)
        if table._transcript is not None:
            table._transcript.append(f"turn {table.turns}" if table.turns else "opening")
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
                if type(choice) is not Choice or not 0 <= (seat := choice.seat) < table.players:
                    raise RulesError(f"the rules yielded {choice!r}, which is not a Choice for one of the seats")
                self._steps = steps = self._steps + 1
                if steps > STEPS_IN_A_TURN:
                    raise RulesError(f"turn {table.turns} is endless: it has asked {STEPS_IN_A_TURN:,} choices")
                table._asked = seat
                if len(choice.options) > 1:
                    self.choice = choice
                    return
                if not choice.options:
                    raise RulesError(f"seat {choice.seat} was asked `{choice.question}` with no options")
                answer = choice.options[0]
                if table._transcript is not None:
                    table.say("seat {}, {}: {} (no other option)", choice.seat, choice.question, answer)
        except GameOver:
            return

    def choose(self, index: int) -> None:
        """Take the option at this index of `choice.options`."""
        if self.table.outcome:
            raise ValueError("the match is over")
        choice = self.choice
        option = choice.options[index]
        self.choices.append(index)
        if self.table._transcript is not None:
            self.table._transcript.append(f"  seat {choice.seat}, {choice.question}: {described(option)}")
        self._advance(option)

    def replay(self, choices: Iterable[int]) -> "Match":
        for index in choices:
            self.choose(index)
        return self

    def fork(self, seat: int | None = None, seed: int = 0) -> "Match":
        """A copy at the same choice. With `seat`, what it cannot see, and all chance to come, follows `seed`."""
        if not self._forkable:
            raise ValueError("only a match made with forkable=True can be forked")
        state, chance, made, shown = self._snapshot
        fork = Match.__new__(Match)
        fork.rules, fork.seed, fork.state = self.rules, self.seed, self.rules.copy(state)
        fork.table = Table(self.table.players, Chance.__new__(Chance), self.table.decks)
        fork.table._shown.update(shown)
        fork.table.rng.setstate(chance)
        fork.table.turns, fork.table.first_seat = self.table.turns, self.table.first_seat
        fork.choices, fork._forkable = self.choices[:made], False
        fork._begin()
        fork._advance(None)
        fork.replay(self.choices[made:])
        if seat is not None:
            fork.redeal(seat, seed)
        return fork

    def redeal(self, seat: int, seed: int) -> None:
        """What the seat has been shown stays where it is."""
        self.table.rng.seed(seed)
        known = {piece for piece, seats in self.table._shown.items() if seats is None or seat in seats}
        for piles in self.rules.hidden(self.state, seat):
            # Sorted first, so that nothing of the true order survives.
            pool = sorted((piece for pile in piles for piece in pile if piece not in known), key=attrgetter("_serial"))
            self.table.rng.shuffle(pool)
            dealt = iter(pool)
            for pile in piles:
                pile[:] = [piece if piece in known else next(dealt) for piece in pile]
