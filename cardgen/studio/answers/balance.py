"""The findings of `stats` and `playtest`, as sentences and charts."""

from typing import TypedDict


class ChartBar(TypedDict):
    """`range` is its interval, if it has one. Its `tone` is above or below if it stands out from chance."""

    label: str
    value: float
    figure: str
    range: list[float]
    tone: str


class Chart(TypedDict):
    """Its `kind` is bars, columns or table. Bars span `scale` and are measured against `mark`. A table has `rows`."""

    kind: str
    title: str
    note: str
    bars: list[ChartBar]
    scale: list[float]
    mark: float | None
    rows: list[list[str]]


class Findings(TypedDict):
    sentences: list[str]
    small_print: str
    charts: list[Chart]
