"""What a game's rules provide."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.table import Table

UNFINISHED = "unfinished"


class Choice(NamedTuple):
    """Yielded by the rules: this seat picks one of these options, which the `yield` then gives back."""

    seat: int
    question: str
    options: Sequence[Any]
    about: Any = None


Play = Generator[Choice, Any, None]
Heuristic = Callable[[Any, Choice, Random], Any]
Remark = str | tuple[str, Piece]


class Rules(ABC):
    """A game's rules. One instance serves many matches, so all that changes in play belongs in the state."""

    players: ClassVar[Sequence[int]] = (2,)
    endings: Sequence[str] = ()
    """The endings that validation must see."""
    unplayed: ClassVar[Sequence[str]] = ()
    """Sets that take no part in play, such as player aids."""
    max_turns: ClassVar[int] = 200
    """For each player. A longer match ends as `unfinished`."""
    search_steps: ClassVar[int] = 2500
    """How many choices the `search` bot may try out before it makes one."""
    search_turns: ClassVar[int | None] = None
    """If set, `search` looks only this many turns ahead, and then asks `standing`."""
    search_skips: ClassVar[Sequence[str]] = ()
    """Questions that matter too little to search, and are left to `greedy`."""
    open_hands: ClassVar[bool] = False
    """Says that players are meant to see what the others hold, so that `check` does not warn of it."""
    _progress = 0  # Matches advance it, and the watchdog reads it.

    def __init__(self, box: Inventory) -> None:
        self.box = box

    @abstractmethod
    def setup(self, table: Table) -> Any:
        """Shuffle and deal from `self.box` with `table.rng`, and return the state."""

    def opening(self, state: Any, table: Table) -> Play:
        """Choices made before the first turn, such as a mulligan."""
        yield from ()

    @abstractmethod
    def turn(self, state: Any, table: Table) -> Play:
        """One player's turn. Keep no hidden card in a local variable across a `yield`."""

    @abstractmethod
    def pieces(self, state: Any) -> Iterable[Piece]:
        """Every piece in the match, wherever it lies."""

    @abstractmethod
    def hidden(self, state: Any, seat: int) -> Iterable[Sequence[list[Piece]]]:
        """Groups of piles that `seat` cannot see. Within a group, any piece could be in any place."""

    def copy(self, state: Any) -> Any:
        return copy.deepcopy(state)

    def faults(self) -> Iterable[Remark]:
        """What is wrong with the box before any play: messages, or pairs of a message and a piece."""
        return ()

    def required(self) -> Iterable[Remark]:
        """Events that validation must see passed to `table.note`: names, or pairs of a name and a piece."""
        return ()

    def bots(self) -> Mapping[str, Heuristic]:
        """The game's own bots, by name; the best should be `greedy`. Each returns one of the choice's options."""
        return {}

    def standing(self, state: Any, seat: int) -> float:
        """For `search_turns`: the seat's chance of winning, from 0 to 1."""
        return 0.5
