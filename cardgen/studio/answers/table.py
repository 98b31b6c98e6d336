"""A set's table."""

from typing import NotRequired, TypedDict


class TableColumn(TypedDict):
    """A copied row gets a value of its own in a column that `is_unique`. `fresh` is what a new row starts with."""

    id: str
    heading: str
    part: str
    is_unique: bool
    type: str
    fresh: str


class TableRow(TypedDict):
    """`cells` leaves out the blank ones. `sentences` has those that hold effects, in words."""

    id: str
    card: str | None
    cells: dict[str, str]
    sentences: NotRequired[dict[str, str]]


class Table(TypedDict):
    """`pinned` has the cards with cells in game.yaml, which win over the table's."""

    version: int
    set: str
    file: str
    read_only: str
    name_column: str
    pinned: list[str]
    columns: list[TableColumn]
    rows: list[TableRow]
