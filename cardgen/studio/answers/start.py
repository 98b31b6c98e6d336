"""The start page."""

from typing import TypedDict

from cardgen.studio.answers.faults import Problem
from cardgen.studio.answers.session import GameEntry, TableReading


class Starter(TypedDict):
    name: str
    title: str


class Offers(TypedDict):
    folder: str
    games: list[GameEntry]
    tables: list[GameEntry]
    starters: list[Starter]


class TablePreview(TypedDict):
    """How a table would be read. `reading` has what was asked for, with cardgen's own choices filled in."""

    title: str
    reading: TableReading
    sheets: list[str]
    header_line: int
    headings: list[str]
    rows: list[list[str]]
    cards: int
    pieces: int
    must_count: bool
    error: Problem | None
    warnings: list[Problem]
