"""A grid's map, for the page to paint."""

from typing import TypedDict


class GridMap(TypedDict):
    """`rows` has each cell's sign. `kinds` is the table that says what the signs mean, with its headings first."""

    rows: list[list[str]]
    kinds: list[list[str]]
    cell_shape: str
    shifted: str
