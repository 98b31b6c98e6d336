"""The table at which rules play: its seats, its chance, and the record of what has happened."""

import re
from collections.abc import Iterable, MutableSequence, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, NoReturn

from cardgen.engine.inventory import Piece


class Outcome(NamedTuple):
    """A draw has no winners."""

    ending: str
    winners: tuple[int, ...]
    turns: int


class Played(NamedTuple):
    """`how` is `played` or `bought`."""

    piece: Piece
    seat: int
    turn: int
    how: str


class GameOver(BaseException):
    """Not an `Exception`, so that rules which catch errors cannot swallow the end of the game."""


class RulesError(Exception):
    """The rules broke the protocol."""


def described(value: object) -> str:
    if value is None:
        return "none"
    if isinstance(value, (list, tuple)) and type(value).__str__ is object.__str__:
        return (", " if isinstance(value, list) else " ").join(map(described, value)) or "none"
    # Python's own text for an object holds its address, which no replay repeats.
    text = str(value)
    return re.sub(" at 0x[0-9A-Fa-f]+", "", text) if " at 0x" in text else text


def several(pieces: Piece | Iterable[Piece]) -> Iterable[Piece]:
    return (pieces,) if isinstance(pieces, Piece) else pieces


class Table:
    """The rules' link to a match."""

    def __init__(self, players: int, rng: Random, decks: Sequence[str], transcript: list[str] | None = None) -> None:
        self.players, self.rng, self.decks = players, rng, tuple(decks)
        self._seats = tuple(range(players))
        self.turns = 0
        self.first_seat = 0
        self.outcome: Outcome | None = None
        self._asked: int | None = 0  # The seat of the last choice, or None if several chose at once.
        self._events: set[str] = set()
        self._dealt: list[tuple[Piece, int | None]] = []
        self._laid_out: list[Piece] = []  # Dealt to a seat, but not into its hand.
        self._used: dict[Piece, int] = {}
        self._shown: dict[Piece, frozenset[int] | None] = {}  # None is everyone.
        self._shortages: set[str] = set()
        self._needs: dict[str, int] = {}
        self._plays: list[Played] = []
        self._uses: list[tuple[Piece, int, int]] = []
        self._scores: tuple[float | None, ...] | None = None  # A player who is out may have no score.
        self._transcript = transcript
        self._state: Any = None  # Only a table with zones moves it.
        self._keeps_log = True  # Nobody asks for a view of a match that bots only imagine or count.
        self._keeps_knowledge = True  # Who has seen which piece matters only to views, forks and bots that look.
        self._writes_choices = True  # Whether the transcript has a line for each choice and each note.
        if isinstance(rng, Chance):
            rng.shown, rng.transcript = self._shown, transcript

    def _start_turn(self) -> None:
        if self._transcript is not None:
            self._transcript.append(f"turn {self.turns}" if self.turns else "opening")

    def _seat_name(self, seat: int) -> str:
        return f"seat {seat}"

    def _actor(self, piece: Piece) -> int:
        """The seat that was asked last or, if several chose at once, the one that was dealt the piece."""
        if self._asked is not None:
            return self._asked
        return next((seat for own, seat in reversed(self._dealt) if own is piece and seat is not None), 0)

    def _check_seats(self, seats: Iterable[object], what: str) -> None:
        for seat in seats:
            if seat not in self._seats:
                raise RulesError(f"{what} is {seat!r}, which is no seat: they are 0 to {self.players - 1}")

    @property
    def keeps_transcript(self) -> bool:
        """For rules that would spend time on what they `say`."""
        return self._transcript is not None

    def say(self, text: str, *values: object) -> None:
        """Adds a line to the transcript. `{}` stands for each value, and is filled in only if one is kept."""
        if self._transcript is not None:
            self._transcript.append("  " + (text.format(*map(described, values)) if values else text))

    def note(self, event: str) -> None:
        """Records an action or event, which `Rules.required` may ask for."""
        self._events.add(event)
        if self._transcript is not None and self._writes_choices:
            self._transcript.append(f"    ({event})")

    def dealt(self, piece: Piece, seat: int | None = None) -> None:
        """The piece has come into play; with `seat`, that player holds it."""
        self._dealt.append((piece, seat))
        if seat is not None:
            if seat not in self._seats:
                self._check_seats([seat], f"the holder of {piece}")
            if self._transcript is not None:
                self.say("seat {} gets {}", seat, piece)

    def used(self, piece: Piece) -> None:
        """The piece has done what it is for."""
        self._used[piece] = seat = self._actor(piece)
        self._uses.append((piece, seat, self.turns))

    def played(self, piece: Piece) -> None:
        """For the playtest's figures. In rules that call neither this nor `bought`, each use counts as a play."""
        self._plays.append(Played(piece, self._actor(piece), self.turns, "played"))

    def bought(self, piece: Piece) -> None:
        self._plays.append(Played(piece, self._actor(piece), self.turns, "bought"))

    def _all_plays(self) -> list[Played]:
        return self._plays or [Played(*use, "played") for use in self._uses]

    def show(self, pieces: Piece | Iterable[Piece], seat: int | None = None) -> None:
        """The seat, or else everyone, knows where these hidden pieces lie, until they are shuffled or forgotten."""
        if seat is not None:
            self._check_seats([seat], "the viewer")
        for piece in several(pieces):
            known = self._shown.get(piece, frozenset())
            self._shown[piece] = None if seat is None or known is None else known | {seat}

    def forget(self, pieces: Piece | Iterable[Piece]) -> None:
        """Those who were shown these pieces have lost track of them."""
        for piece in several(pieces):
            self._shown.pop(piece, None)

    def short(self, what: str, needed: int | None = None) -> None:
        """The box has too few of something. `needed` is how many it would take in all."""
        if needed is not None:
            self._needs[what] = max(needed, self._needs.get(what, 0))
        if what not in self._shortages:
            self.say("the box has run short of {}", what)
        self._shortages.add(what)

    def end(self, ending: str, winners: Iterable[int] = (), scores: Sequence[float | None] | None = None) -> NoReturn:
        if scores is not None:
            self._scores = tuple(scores)
            if len(self._scores) != self.players:
                raise RulesError(f"`scores` has {len(self._scores)} numbers for {self.players} seats")
        self._check_seats(winners := tuple(winners), "a winner")
        self._check_seats([self.first_seat], "`first_seat`")
        self.outcome = Outcome(ending, winners, self.turns)
        if self._transcript is not None:
            self.say("the game ends: {}; won by {}", ending, [*map(self._seat_name, winners)] or "nobody")
        raise GameOver


@lru_cache(maxsize=256)
def _shuffle_steps(count: int) -> list[tuple[int, int]]:
    """Each place from the last, with the bits that a draw for it takes."""
    return [(last, (last + 1).bit_length()) for last in range(count - 1, 0, -1)]


class Chance(Random):
    """A match's random numbers. A shuffle ends what the seats know of its pieces."""

    shown: dict[Piece, Any] | None = None
    transcript: list[str] | None = None

    def shuffle(self, x: MutableSequence[Any]) -> None:
        # The draws of `Random.shuffle` without its call for each, which is a tenth of a short game's time.
        bits = self.getrandbits
        for last, width in _shuffle_steps(len(x)):
            while (other := bits(width)) > last:
                pass
            x[last], x[other] = x[other], x[last]
        if self.shown:
            for piece in x:
                if isinstance(piece, Piece):
                    self.shown.pop(piece, None)


class ToldChance(Chance):
    """The same numbers, with a line in the transcript for each roll."""

    def _tell(self, text: str) -> None:
        if self.transcript is not None:
            self.transcript.append(f"  {text}")

    def shuffle(self, x: MutableSequence[Any]) -> None:
        super().shuffle(x)
        self._tell(f"{len(x)} are shuffled")

    def choice(self, seq: Any) -> Any:
        self._tell(f"chance gives {described(picked := super().choice(seq))}")
        return picked

    def choices(self, *given: Any, **named: Any) -> Any:
        self._tell(f"chance gives {described(picked := super().choices(*given, **named))}")
        return picked

    def sample(self, *given: Any, **named: Any) -> Any:
        self._tell(f"chance gives {described(picked := super().sample(*given, **named))}")
        return picked

    def randrange(self, *given: Any, **named: Any) -> int:
        self._tell(f"chance gives {(number := super().randrange(*given, **named))}")
        return number
