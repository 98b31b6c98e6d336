"""The values that templates see: records with loosely matched names, and cells that print as typed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from cardgen.core import limits
from cardgen.core.names import fold


class Record(Mapping[str, Any]):
    """Read-only named values. `cells` is keyed by folded name; `labels` gives back the names as typed."""

    __slots__ = ("cells", "labels", "what")

    def __init__(self, cells: Mapping[str, Any], what: str, labels: Mapping[str, str] | None = None) -> None:
        self.cells, self.what, self.labels = cells, what, labels or {}

    @classmethod
    def of(cls, values: Mapping[str, Any], what: str) -> "Record":
        labels = {fold(name): str(name) for name in values}
        return cls({fold(name): value for name, value in values.items()}, what, labels)

    def __getitem__(self, name: object) -> Any:
        return self.cells[fold(str(name))]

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


_NUMERAL = re.compile(r"[-+]?\d{1,15}(\.\d{1,15}|,\d{1,2})?")


def cell_value(text: str) -> str | int | float:
    if not (match := _NUMERAL.fullmatch(text)):
        return text
    return DecimalCell(text.replace(",", ".")).typed_as(text) if match[1] else IntegerCell(text).typed_as(text)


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
    if isinstance(value, list | tuple):
        return joined(map(as_text, value), ", ")
    if type(value) is float:
        return f"{value:.10g}"
    return "" if value is None else str(value)
