"""Cards and pages, as pictures with the lines over them."""

from typing import TypedDict

from cardgen.studio.answers.faults import Problem


class Mark(TypedDict):
    box: list[float]
    message: str


class Guides(TypedDict):
    trim_path: str
    safe_path: str


class Side(Guides):
    picture: str
    size: list[float]
    shape: str
    bleed: float
    safe: float
    faults: list[Mark]


class GalleryCard(TypedDict):
    key: str
    set: str
    name: str
    deck: str
    deck_title: str
    copies: int
    words: str
    other_words: str
    face: Side
    back: Side | None


class Gallery(TypedDict):
    cards: list[GalleryCard]
    lang: str
    is_earlier: bool


class PieceGuides(Guides):
    """`matrix` takes millimetres on the piece to the page, and `clip` is the part of the piece that is on it."""

    matrix: list[float]
    clip: list[float] | None


class PaperPage(TypedDict):
    picture: str
    size: list[float]
    guides: list[PieceGuides]


class PaperPages(TypedDict):
    """While there is an error, the pages are not current, but as they last were without one."""

    pages: list[PaperPage]
    is_current: bool
    errors: list[Problem]
