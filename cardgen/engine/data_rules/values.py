"""Pieces, zones and seats as expressions see them, and the way back."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cardgen.core.diagnostics import InputError, quoted
from cardgen.engine.choices import Seat
from cardgen.engine.inventory import Piece
from cardgen.engine.state import Zone
from cardgen.templates.records import FormattedNumber, Record, as_text


class _Thing(Record):
    """It is equal only to itself, and finds its parts when they are read."""

    __slots__ = ()
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[str]:
        return iter(())


class CardValue(_Thing):
    """`cells` has all of the game's columns, with a blank for those that its set lacks."""

    __slots__ = ("_other_part", "piece")

    def __init__(self, piece: Piece, cells: dict[str, Any], other_part: Callable[[Piece, str], object]) -> None:
        self.piece, self.cells, self.what, self._other_part = piece, cells, "a card", other_part

    def __getitem__(self, name: Any) -> Any:
        return self.cells[name] if name in self.cells else self._other_part(self.piece, str(name))

    def __str__(self) -> str:
        return str(self.piece)


class PlayerValue(_Thing):
    __slots__ = ("_part", "seat")

    def __init__(self, seat: int, part: Callable[[int, str], object]) -> None:
        self.seat, self.what, self._part = seat, "a player", part

    def __getitem__(self, name: Any) -> Any:
        return self._part(self.seat, str(name))

    def __str__(self) -> str:
        return f"player {self.seat + 1}"


class Cards(list[Any]):
    """The cards of a zone or, with a `zone` of None, those of a set or deck that are still in the box."""

    __slots__ = ("name", "zone")

    def __init__(self, cards: Iterable[Any], name: str, zone: Zone | None) -> None:
        super().__init__(cards)
        self.name, self.zone = name, zone


def flattened(value: object) -> list[Any]:
    """A single thing is a list of one, and a blank is a list of none."""
    if isinstance(value, list | tuple):
        return [item for part in value for item in flattened(part)]
    return [] if isinstance(value, str) and not value else [value]


def stored(value: object) -> Any:
    """As the engine keeps it: with pieces and seats."""
    if isinstance(value, CardValue):
        return value.piece
    if isinstance(value, PlayerValue):
        return Seat(value.seat)
    return [stored(item) for item in value] if isinstance(value, list | tuple) else value


def _unfit(source: str, value: object, wanted: str, hint: str) -> InputError:
    found = "a list" if isinstance(value, list | tuple) else getattr(value, "what", None) or quoted(as_text(value))
    return InputError("bad-step", f"{wanted} is needed, and {quoted(source)} is {found}", hint)


def as_number(value: object, source: str) -> float:
    if isinstance(value, FormattedNumber):
        return value.number
    if isinstance(value, int | float):
        return value + 0
    if value == "":
        return 0
    raise _unfit(source, value, "a number", "count(hand) counts cards, and sum(hand.cost) adds up a column")


def as_whole_number(value: object, source: str) -> int:
    number = as_number(value, source)
    if number != int(number):
        raise _unfit(source, value, "a whole number", "`//` divides and rounds down")
    return int(number)


def as_pieces(value: object, source: str) -> list[Piece]:
    items = flattened(value)
    for item in items:
        if not isinstance(item, CardValue):
            raise _unfit(source, item, "a card", "name a zone, or a card that was chosen")
    return [item.piece for item in items]


def as_seats(value: object, source: str, players: int) -> list[int]:
    """A number counts the seats from 1, and on round the table. 0 is nobody, as in a counter that is not set."""
    items = [item for item in flattened(value) if item != 0]
    for item in items:
        if not isinstance(item, PlayerValue) and (not isinstance(item, int) or isinstance(item, bool)):
            raise _unfit(source, item, "a player", "write `me`, `next`, `others`, or a player that was chosen")
    return [item.seat if isinstance(item, PlayerValue) else (item - 1) % players for item in items]
