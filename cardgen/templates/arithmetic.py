"""Numbers in templates count as in a spreadsheet: in decimals, with halves rounded up, and never by a guess."""

import math
import operator
import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from jinja2 import Undefined

from cardgen.core.diagnostics import Doubt, InputError, quoted
from cardgen.templates.doubts import raise_doubt
from cardgen.templates.records import Blank, FormattedNumber, SignedCell, as_text, cell_value

OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_ROUNDINGS = {"common": ROUND_HALF_UP, "ceil": ROUND_CEILING, "floor": ROUND_FLOOR}
_NUMBER_LIKE = re.compile(
    r"[-+−–(]?[$€£¥]?\s?(?=[.,]?[\d¼-¾⅐-⅞])[\d.,'’\s/⁄¼-¾⅐-⅞]{1,40}+([eE][-+]?\d+)?[%％‰kKM$€£¥円]?\)?"
)


class LiteralText(str):
    """Typed in the template itself, and so meant as text whatever it looks like."""


def _number(value: object) -> int | float | None:
    if isinstance(value, int | float):
        return value
    if isinstance(value, FormattedNumber):
        return value.number
    return 0 if isinstance(value, Blank) else None


def _looks_numeric(value: object) -> bool:
    return isinstance(value, str) and not isinstance(value, LiteralText) and bool(_NUMBER_LIKE.fullmatch(value))


def _unclear(text: str) -> InputError:
    if not isinstance(cell_value(text), str):
        return InputError("bad-value", f"{quoted(text)} is text here", "make a number of it with `| int` or `| float`")
    hint = "write it in the table as plain digits with a decimal point, such as 1500 or 0.25"
    return InputError("bad-value", f"{quoted(text)} looks like a number, but can be read in more than one way", hint)


def _calculate(sign: str, left: float, right: float) -> int | float:
    if sign in ("/", "//", "%") and not right:
        raise InputError(
            "bad-template", f"{as_text(left)} is divided by zero", "use `if` or `when` to leave such cards out"
        )
    if sign == "**" or (isinstance(left, int) and isinstance(right, int)):
        result: float = OPERATORS[sign](left, right)
        return result
    exact = float(OPERATORS[sign](*(Fraction(repr(each + 0)) for each in (left, right))))
    return exact if sign == "/" else float(f"{exact:.15g}")  # So that a third times three is one.


def apply(sign: str, left: Any, right: Any) -> Any:
    """Text can be added to text, and repeated. What only looks like a number is refused, not joined or repeated."""
    first, second = _number(left), _number(right)
    if first is not None and second is not None:
        return _calculate(sign, first, second)
    unclear = [each for each in (left, right) if _looks_numeric(each) and _number(each) is None]
    has_number = first is not None or second is not None
    is_sum = has_number or (len(unclear) == 2 and any(isinstance(cell_value(each), str) for each in unclear))
    if unclear and (sign != "+" or is_sum):
        raise _unclear(unclear[0])
    are_texts = all(isinstance(each, str | SignedCell) for each in (left, right))
    if sign == "+" and are_texts and not (has_number and "" in (left, right)):
        return as_text(left) + as_text(right)
    try:
        return OPERATORS[sign](left if first is None else first, right if second is None else second)
    except TypeError:
        odd = right if first is not None else left
        what = "a blank" if odd == "" else quoted(as_text(odd))
        hint = "`| int` makes 0 of a blank, and `~` joins a number to a text"
        raise InputError("bad-template", f"`{sign}` needs a number where it has {what}", hint) from None


def _read(value: object) -> float | None:
    """None for a blank or for words."""
    if isinstance(value, Undefined):
        bool(value)  # Raises, with the name that is missing.
    if isinstance(value, str) and (number := _number(value) or _number(cell_value(value.strip()))) is not None:
        return number
    if (number := _number(value)) is not None or not isinstance(value, str):
        return number
    if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", value):
        return float(value) if re.search("[.eE]", value) else int(value)
    if _looks_numeric(value):
        raise _unclear(value)
    return None


def _or_default(value: object, default: Any, name: str) -> Any:
    if default is None and as_text(value).strip():
        hint = f"if that is meant, write `| {name}(default=0)`"
        raise_doubt(Doubt("not-a-number", f"{quoted(as_text(value))} is not a number, so `{name}` makes 0 of it", hint))
    return 0 if default is None else default


def to_int(value: object, default: Any = None, base: int = 10) -> Any:
    if base != 10:
        with suppress(ValueError):
            return int(as_text(value), base)
    number = _read(value)
    return _or_default(value, default, "int") if number is None else math.trunc(number)


def to_float(value: object, default: Any = None) -> Any:
    number = _read(value)
    return _or_default(value, default, "float") if number is None else float(number)


def _required(value: object, name: str) -> float:
    if (number := _read(value)) is None:
        what = quoted(as_text(value)) if value else "a blank"
        raise InputError("bad-template", f"`{name}` needs a number where it has {what}", "`| int` makes 0 of a blank")
    return number


def rounded(value: object, places: int = 0, method: str = "common") -> float:
    step, number = Decimal(1).scaleb(-max(-20, min(20, places))), Decimal(f"{_required(value, 'round'):.15g}")
    return float(number.quantize(step, _ROUNDINGS[method], Context(prec=400))) + 0.0


def absolute(value: object) -> float:
    return abs(_required(value, "abs"))


def total(values: Iterable[object]) -> float:
    result: float = 0
    for value in values:
        result = _calculate("+", result, _required(value, "sum"))
    return result
