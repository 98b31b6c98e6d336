"""What a game's rules provide."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import Any, ClassVar

from cardgen.engine.choices import Choice, Several, Together
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.table import Table

UNFINISHED = "unfinished"


Play = Generator[Choice | Several | Together, Any, None]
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
    words: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """For each text that the rules use, its words in each language. `play.words` in game.yaml wins over these."""
    _progress = 0  # Matches advance it, and the watchdog reads it.

    def __init__(self, box: Inventory) -> None:
        self.box = box

    @abstractmethod
    def setup(self, table: Table) -> Any:
        """Shuffle and deal from `self.box` with `table.rng`, and return the state."""

    def opening(self, state: Any, table: Any) -> Play:
        """Choices made before the first turn, such as a mulligan."""
        yield from ()

    @abstractmethod
    def turn(self, state: Any, table: Any) -> Play:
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

    def name_of(self, piece: Piece, name: str) -> str:
        """What labels and the log call a piece. `name` is its printed name, in the reader's language."""
        return name

    # What the engine does for rules that keep their own state. `ZoneRules` does each through the zones.

    def _table(self, players: int, rng: Random, decks: Sequence[str], transcript: list[str] | None) -> Table:
        return Table(players, rng, decks, transcript)

    def _seat_name(self, seat: int) -> str:
        """For a transcript."""
        return f"seat {int(seat)}"

    def _quick_bot(self) -> Heuristic | None:
        """What `search` plays its imagined games with, if `greedy` is too slow for that."""
        return None

    def _known_to(self, state: Any, seat: int) -> Any:
        """What a bot is given."""
        return state

    def _redealt(self, state: Any, table: Table, seat: int) -> dict[Piece, Piece]:
        """For each piece that the seat has not been shown, another that could lie in its place."""
        known = {piece for piece, seats in table._shown.items() if seats is None or seat in seats}
        renaming: dict[Piece, Piece] = {}
        for piles in self.hidden(state, seat):
            places = [piece for pile in piles for piece in pile if piece not in known]
            # Sorted first, so that nothing of the true order survives.
            pool = sorted((renaming.get(piece, piece) for piece in places), key=attrgetter("_serial"))
            table.rng.shuffle(pool)
            renaming.update(zip(places, pool, strict=True))
        return renaming

    def _rename(self, state: Any, seat: int, renaming: Mapping[Piece, Piece]) -> None:
        for pile in {id(pile): pile for piles in self.hidden(state, seat) for pile in piles}.values():
            pile[:] = [renaming.get(piece, piece) for piece in pile]
