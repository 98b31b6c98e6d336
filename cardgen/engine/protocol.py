"""What a game's rules provide, and the table at which they play."""

import copy
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, NoReturn

from cardgen.engine.inventory import Inventory, Piece

UNFINISHED = "unfinished"


class Choice(NamedTuple):
    """Yielded by the rules: this seat picks one of these options, which the `yield` then gives back."""

    seat: int
    question: str
    options: Sequence[Any]
    about: Any = None


class Outcome(NamedTuple):
    """A draw has no winners."""

    ending: str
    winners: tuple[int, ...]
    turns: int


Play = Generator[Choice, Any, None]
Heuristic = Callable[[Any, Choice, Random], Any]
Remark = str | tuple[str, Piece]


class GameOver(BaseException):
    """Not an `Exception`, so that rules which catch errors cannot swallow the end of the game."""


class Table:
    """The rules' link to a match: its seats, its chance, and the record of what has happened."""

    def __init__(self, players: int, rng: Random, decks: Sequence[str], transcript: list[str] | None = None) -> None:
        self.players, self.rng, self.decks = players, rng, tuple(decks)
        self.turns = 0
        self.first_seat = 0
        self.outcome: Outcome | None = None
        self._events: set[str] = set()
        self._dealt: set[tuple[str, int | None]] = set()
        self._used: set[str] = set()
        self._shortages: set[str] = set()
        self._transcript = transcript

    def say(self, text: str, *values: object) -> None:
        """Adds a line to the transcript. `{}` stands for each value, and is filled in only if one is kept."""
        if self._transcript is not None:
            self._transcript.append("  " + (text.format(*map(described, values)) if values else text))

    def note(self, event: str) -> None:
        """Records an action or event, which `Rules.required` may ask for."""
        self._events.add(event)

    def dealt(self, piece: Piece, seat: int | None = None) -> None:
        """The piece has come into play; with `seat`, that player holds it."""
        self._dealt.add((piece.key, seat))

    def used(self, piece: Piece) -> None:
        """The piece has done what it is for."""
        self._used.add(piece.key)

    def short(self, what: str) -> None:
        """The box has too few of something."""
        self._shortages.add(what)

    def end(self, ending: str, winners: Iterable[int] = ()) -> NoReturn:
        self.outcome = Outcome(ending, tuple(winners), self.turns)
        self.say("the game ends: {}; won by {}", ending, [f"seat {seat}" for seat in self.outcome.winners] or "nobody")
        raise GameOver


def described(value: object) -> str:
    if isinstance(value, list | tuple) and type(value).__str__ is object.__str__:
        return (", " if isinstance(value, list) else " ").join(map(described, value)) or "none"
    # Python's own text for an object holds its address, which no replay repeats.
    return "none" if value is None else re.sub(" at 0x[0-9A-Fa-f]+", "", str(value))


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
