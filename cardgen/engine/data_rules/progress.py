"""How far a match of rules as data has come. It is plain data, so a bot can copy it in the middle of a turn."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardgen.engine.choices import renamed
from cardgen.engine.inventory import Piece
from cardgen.engine.zone_plan import Owner
from cardgen.project.rules.program import RuleStep


class Task(NamedTuple):
    """Something still to be done. `do` is given the runner and this task.

    `me` is the player who does it, or None between turns. `frame` says which of `Progress.frames` has its names.
    A `stop` drops the tasks up to the one that `closes` what is stopped.
    """

    do: Callable[..., Any]
    step: RuleStep | None = None
    me: int | None = None
    frame: int = 0
    data: Any = None
    closes: str = ""


class OpenQuestion(NamedTuple):
    """The task of the choice that is being made, with the seats that are asked."""

    task: Task
    seats: tuple[int, ...]


class Progress:
    def __init__(self, players: int, decks: tuple[str, ...]) -> None:
        self.decks = decks
        self.runner: Any = None  # That of this very state, which a copy does not share.
        self.agenda: list[Task] = []  # The next task is last.
        self.frames: list[dict[str, Any]] = [{}]  # What steps have named: in the turn, and in each verb that runs.
        self.question: OpenQuestion | None = None
        self.round = self.turn = 0
        self.order, self.direction = list(range(players)), 1
        self.active: int | None = None  # None between turns.
        self.last_active: int | None = None
        self.given_next_turn: int | None = None
        self.turns, self.skips = [0] * players, [0] * players
        self.had_turn: set[int] = set()
        self.out_of_round: set[int] = set()
        self.out_of_game: set[int] = set()
        self.round_is_stopped = False
        self.ending: str | None = None
        self.played_by: dict[Piece, int] = {}  # For pieces that lie face up in a shared zone.
        self.bonuses: dict[tuple[str, Owner], int] = {}  # What lasting effects have added to each counter.
        self.steps_in_turn = self.steps_in_match = 0

    def __deepcopy__(self, _memo: object) -> "Progress":
        other = Progress.__new__(Progress)
        for name, value in vars(self).items():
            setattr(other, name, value.copy() if isinstance(value, list | set | dict) else value)
        other.frames, other.runner = [names.copy() for names in self.frames], None
        return other

    def rename(self, renaming: Mapping[Piece, Piece]) -> None:
        """A name that stood for a piece now stands for the one that has taken its place."""
        self.frames = [{name: renamed(value, renaming) for name, value in names.items()} for names in self.frames]
        self.agenda = [task._replace(data=renamed(task.data, renaming)) for task in self.agenda]

    def is_in(self, seat: int) -> bool:
        return seat not in self.out_of_round and seat not in self.out_of_game

    def around_from(self, seat: int, direction: int = 1) -> list[int]:
        """All seats in the order of play, with this one first."""
        order = self.order[:: self.direction * direction]
        start = order.index(seat)
        return order[start:] + order[:start]

    def after(self, seat: int, direction: int = 1) -> int:
        """The next seat that is still in, or this one if there is none."""
        return next(filter(self.is_in, self.around_from(seat, direction)[1:]), seat)

    def upcoming(self) -> int:
        """The seat that has the next turn."""
        given = self.given_next_turn
        if given is None and self.last_active is not None:
            return self.after(self.last_active)
        seat = self.order[0] if given is None else given
        return seat if self.is_in(seat) else self.after(seat)

    def current(self) -> int:
        """The seat whose turn it is or, between turns, is about to be."""
        return self.upcoming() if self.active is None else self.active

    def in_game(self) -> list[int]:
        return [seat for seat in self.around_from(self.current()) if seat not in self.out_of_game]
