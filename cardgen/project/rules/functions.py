"""The functions of expressions in `play`, named as in a spreadsheet. Blanks are left out, as they are there."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from cardgen.core.diagnostics import InputError, quoted
from cardgen.templates import arithmetic
from cardgen.templates.records import BLANK, Record, as_text


def _items(values: object) -> Sequence[Any]:
    if isinstance(values, list | tuple):
        return values
    return () if values == "" else (values,)


def _numbers(function: str, given: Sequence[object]) -> list[Any]:
    numbers = [item for values in given for item in _items(values) if isinstance(item, int) or item != ""]
    for item in numbers:
        if isinstance(item, Record):
            hint = f"name the column, as in {function}(hand.cost)"
            raise InputError("bad-template", f"`{function}` needs numbers, and has {item.what}", hint)
        if isinstance(item, str) and not hasattr(item, "number"):
            raise InputError("bad-template", f"`{function}` needs numbers, and has {quoted(as_text(item))}")
    return numbers


def _alike(values: object) -> Counter[Any]:
    return Counter(item for item in _items(values) if item != "")


def _count(values: object, *wanted: object) -> int:
    items = _items(values)
    return sum(item in wanted for item in items) if wanted else len(items)


def _max(*values: object) -> object:
    return max(_numbers("max", values), default=0)


def _min(*values: object) -> object:
    return min(_numbers("min", values), default=0)


def _different(values: object) -> int:
    return len(_alike(values))


def _sets(values: object, size: int) -> int:
    return sum(copies // size for copies in _alike(values).values())


def _top(cards: object) -> object:
    return (_items(cards) or [BLANK])[-1]


def _bottom(cards: object) -> object:
    return (_items(cards) or [BLANK])[0]


FUNCTIONS: dict[str, Callable[..., object]] = {
    "count": _count,
    "sum": lambda *values: arithmetic.total(_numbers("sum", values)),
    "max": _max,
    "min": _min,
    "abs": arithmetic.absolute,
    "top": _top,
    "bottom": _bottom,
    "different": _different,
    "sets": _sets,
}
# The least and the most values that each takes, with an example. The engine supplies the last two.
USAGE = {
    "count": (1, 99, "count(hand), or count(hand.suit, 'hearts')"),
    "sum": (1, 99, "sum(taken.points)"),
    "max": (1, 99, "max(others.score)"),
    "min": (1, 99, "min(life + 2, 20)"),
    "abs": (1, 1, "abs(bid - tricks)"),
    "top": (1, 1, "top(pile)"),
    "bottom": (1, 1, "bottom(trick)"),
    "different": (1, 1, "different(hand.suit)"),
    "sets": (2, 2, "sets(hand.rank, 3)"),
    "owner": (1, 1, "owner(card)"),
    "printed": (1, 1, "printed(cards).name"),
}
