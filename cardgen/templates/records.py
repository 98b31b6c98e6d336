"""The values that templates see: records with loosely matched names, and cells that print as typed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, Self

from cardgen.core import limits
from cardgen.core.cell_text import CellText, with_styles
from cardgen.core.diagnostics import InputError
from cardgen.core.names import column_keys, key_in


class Record(Mapping[str, Any]):
    """Read-only named values. `cells` is keyed by folded name; `labels` gives back the names as typed."""

    __slots__ = ("cells", "labels", "what")

    def __init__(self, cells: Mapping[str, Any], what: str, labels: Mapping[str, str] | None = None) -> None:
        self.cells, self.what, self.labels = cells, what, labels or {}

    @classmethod
    def of(cls, values: Mapping[str, Any], what: str) -> "Record":
        keys = column_keys(values)
        return cls(
            {keys[name]: value for name, value in values.items()}, what, {keys[name]: str(name) for name in values}
        )

    def __getitem__(self, name: object) -> Any:
        return self.cells[key_in(str(name), self.cells)]

    def __iter__(self) -> Iterator[str]:
        return (self.labels.get(key, key) for key in self.cells)

    def __len__(self) -> int:
        return len(self.cells)

    def __str__(self) -> str:
        return joined((f"{self.labels.get(key, key)}: {as_text(value)}" for key, value in self.cells.items()), ", ")

    def __repr__(self) -> str:
        # Short, because Python spells out a list by its items' reprs, where no limit can be held.
        return f"<{self.what}>"


class _NumberCell:
    """A number that remembers how it was typed, so `007` and `+2` both count and print unchanged."""

    text: str
    styled = ""

    def typed_as(self, text: str) -> Self:
        self.text = text
        return self

    def __repr__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.text == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.text != other if isinstance(other, str) else super().__ne__(other)

    def __hash__(self) -> int:
        return super().__hash__()


class IntegerCell(_NumberCell, int):
    pass


class DecimalCell(_NumberCell, float):
    pass


class FalseText(str):
    """`no` or `false` in a column that holds only such answers: printed as typed, and false in a test."""

    def __bool__(self) -> bool:
        return False


class Blank(str):
    """What rules read for an empty cell or a missing card. It is 0 in a sum, and no comparison of size holds."""

    def _never(self, _other: object) -> bool:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _never

    def __neg__(self) -> int:
        return 0


BLANK = Blank()


class SignedCell(_NumberCell):
    """For a number with a typographic sign such as `−2`, which stored layouts may treat as text."""

    def __contains__(self, part: str) -> bool:
        return part in self.text

    def __getitem__(self, index: slice) -> str:
        return self.text[index]

    def __len__(self) -> int:
        return len(self.text)


class _SignedInteger(SignedCell, IntegerCell):
    pass


class _SignedDecimal(SignedCell, DecimalCell):
    pass


class FormattedNumber(CellText):
    """A workbook's number that shows as `12K` or `1,500`. It is that text, and counts as the number behind it."""

    number: float

    def __new__(cls, text: str, number: float) -> Self:
        (cell := super().__new__(cls, text)).number = int(number) if number.is_integer() else number
        return cell

    def __getnewargs__(self) -> tuple[str, float]:  # type: ignore[override]
        """So that it can be sent to another process."""
        return str(self), float(self.number)

    def _against(self, other: object) -> Any:
        return self.number if isinstance(other, int | float | FormattedNumber) else str(self)

    def __eq__(self, other: object) -> bool:
        return bool(self._against(other) == other)

    def __ne__(self, other: object) -> bool:
        return bool(self._against(other) != other)

    def __lt__(self, other: object) -> bool:
        return bool(self._against(other) < other)

    def __le__(self, other: object) -> bool:
        return bool(self._against(other) <= other)

    def __gt__(self, other: object) -> bool:
        return bool(self._against(other) > other)

    def __ge__(self, other: object) -> bool:
        return bool(self._against(other) >= other)

    def __bool__(self) -> bool:
        return self.number != 0

    __hash__ = str.__hash__


_NUMERAL = re.compile(r"(?:[-+]|(?P<sign>[−–－＋]))?(?P<whole>\d{1,15})(?:(?:\.|,(?=\d{1,2}$))(?P<part>\d{1,15}))?")


def cell_value(text: str) -> str | int | float:
    if not (match := _NUMERAL.fullmatch(text)):
        return text
    digits = text.replace(",", ".")
    if match["sign"]:
        digits = ("+" if match["sign"] == "＋" else "-") + digits[1:]
        return _SignedDecimal(digits).typed_as(text) if match["part"] else _SignedInteger(digits).typed_as(text)
    return DecimalCell(digits).typed_as(text) if match["part"] else IntegerCell(digits).typed_as(text)


def styled_as(value: Any, cell: object) -> Any:
    """The value with the bold and italics of the workbook's cell that it came from."""
    if not isinstance(cell, CellText) or not (styled := cell.styled) or as_text(value) != cell:
        return value
    if isinstance(value, _NumberCell | CellText):
        value.styled = styled
    return with_styles(value, styled) if type(value) is str else value


def joined(texts: Iterable[str], separator: str) -> str:
    """Refuses a result that is too long before it has taken the memory."""
    parts, length = [], -len(separator)
    for text in texts:
        length += len(separator) + len(text)
        limits.enforce(length, limits.TEXT_LENGTH, "characters in a text")
        parts.append(text)
    return separator.join(parts)


def as_text(value: object) -> str:
    if type(value) is str:
        return value
    if isinstance(value, _NumberCell):
        return value.text
    if isinstance(value, list | tuple):
        return joined(map(as_text, value), ", ")
    if type(value) is float:
        digits = f"{value + 0.0:.{10 if abs(value) < 1e7 else 15}g}"
        return f"{Decimal(digits):f}" if "e" in digits and 1e-20 < abs(value) < 1e40 else digits
    if isinstance(value, dict):
        return joined((f"{as_text(key)}: {as_text(part)}" for key, part in value.items()), ", ")
    if callable(value) and type(value).__str__ is object.__str__:
        raise InputError(
            "bad-template", "a function is named but not called", "add brackets, as in describe(card.does)"
        )
    return "" if value is None else str(value)
