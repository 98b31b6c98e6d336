"""What an edit did."""

from typing import NotRequired, TypedDict


class RefusedCell(TypedDict):
    """Without a column, it is the whole row."""

    row: str
    column: str | None
    reason: str
    is_conflict: bool


class PictureNews(TypedDict):
    """`exists` says that it was not saved, since another picture has its name."""

    name: str
    exists: bool
    cards: list[str]


class Answer(TypedDict):
    version: int
    game: NotRequired[str]
    notices: NotRequired[list[str]]
    refused: NotRequired[list[RefusedCell]]
    select: NotRequired[list[list[str]]]
    column: NotRequired[str]
    name: NotRequired[str]
    picture: NotRequired[PictureNews]
    job: NotRequired[str]
