"""The pickers of icons, stand-in art, fonts and designs."""

from typing import TypedDict


class DrawingTile(TypedDict):
    """`address` is the drawing itself, as a data URL."""

    name: str
    address: str


class FoundDrawings(TypedDict):
    drawings: list[DrawingTile]
    total: int


class StandInOffer(TypedDict):
    card: str
    name: str
    drawing: DrawingTile
    is_guess: bool


class StandInOffers(TypedDict):
    """`more` counts the cards that have to wait for another round."""

    offers: list[StandInOffer]
    more: int


class FontTile(TypedDict):
    name: str
    title: str
    about: str
    picture: str


class DesignTile(TypedDict):
    name: str
    title: str
    about: str
    size: str
    picture: str


class DesignPlace(TypedDict):
    """A place on a design, and the id of the column that fills it."""

    name: str
    title: str
    column: str


class SpareColumn(TypedDict):
    """A column that fills no place."""

    id: str
    heading: str
    in_details: bool


class DesignTiles(TypedDict):
    designs: list[DesignTile]
    size: str


class DesignTrial(TypedDict):
    """One design with the designer's choices. `faults` says which cards it does not suit."""

    pictures: list[str]
    back: str
    places: list[DesignPlace]
    columns: list[list[str]]
    spare: list[SpareColumn]
    has_details: bool
    faults: list[str]
