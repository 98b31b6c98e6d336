"""The canvas and the inspector."""

from typing import TypedDict

from cardgen.formats.editing.spelling import Plain
from cardgen.studio.answers.pages import Side


class Layer(TypedDict):
    path: list[str]
    kind: str
    values: dict[str, Plain]
    own: list[str]
    children: "list[Layer] | None"


class Placed(TypedDict):
    path: list[str]
    box: list[float]
    matrix: list[float]
    rotate: float
    colours: dict[str, list[str]]
    picture: list[float] | None
    flip: str | None


class Swatch(TypedDict):
    """`name` is that of its colour in the palette."""

    value: str
    name: str
    hex: str


class DesignColumn(TypedDict):
    key: str
    heading: str
    expression: str
    is_colour: bool
    swatches: list[Swatch]


class LayoutAbout(TypedDict):
    """`sized_with` has the sets that cannot keep their size if this one's changes, unless it gets its own copy."""

    file: str
    shared_with: list[str]
    sized_with: list[str]
    layers: list[Layer]
    placed: list[Placed]
    shape: str
    size: list[str]
    safe: str
    dpi: int | None
    palette: dict[str, str]
    palette_on_screen: dict[str, str]
    styles: dict[str, Plain]
    fonts: list[str]
    columns: list[DesignColumn]


class CardEntry(TypedDict):
    key: str
    set: str
    deck: str
    name: str
    group: str


class Design(TypedDict):
    version: int
    cards: list[CardEntry]
    number: int
    side: str
    has_back: bool
    shown: Side | None
    layout: LayoutAbout | None


class IconTile(TypedDict):
    name: str
    picture: str


class Key(TypedDict):
    name: str
    type: str
    description: str
    choices: list[str]
    default: str
    takes_gradient: bool


class Kind(TypedDict):
    about: str
    keys: list[Key]


class TargetAbout(TypedDict):
    """`takes` has the choices that apply to it."""

    name: str
    title: str
    takes: list[str]
    profile: str


class Choices(TypedDict):
    kinds: dict[str, Kind]
    sizes: dict[str, list[float]]
    designs: dict[str, list[str]]
    printing: dict[str, list[str]]
    targets: list[TargetAbout]
