"""What a kind of element provides, what it is given to draw with, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.diagnostics import Fault, InputError
from cardgen.core.geometry import Box
from cardgen.frames import Face, Item, Origin
from cardgen.layout.assets import Assets
from cardgen.layout.properties import Property
from cardgen.layout.surface import Surface
from cardgen.templates.records import Record
from cardgen.typeset.shaping import Shaper

Settings = Mapping[str, Any]
# A name, whether backs are wanted, and how many cards a set stands for → sides of other pieces.
SidesOf = Callable[[str, bool, int], Sequence[Face]]


class ArtNotes(NamedTuple):
    """What the data says about a picture. `stem` names the file that will replace an emoji or a blank cell."""

    card_id: str = ""
    stem: str = ""
    state: str = ""
    artist: str = ""
    licence: str = ""
    brief: str = ""


class DrawRequest(NamedTuple):
    """`settings` has a value for each of the kind's keys. `folders` are further places for the files that it names."""

    settings: Settings
    box: Box
    surface: Surface
    origin: Origin
    shaper: Shaper
    assets: Assets
    notes: ArtNotes = ArtNotes()
    folders: tuple[Path, ...] = ()
    sides_of: SidesOf | None = None


class Drawn(NamedTuple):
    items: tuple[Item, ...] = ()
    faults: tuple[Fault, ...] = ()
    type_size: float = 0


class Cell(NamedTuple):
    """`record` is what its children see as `cell`."""

    box: Box
    shape: str
    record: Record
    name: str


class Cells(NamedTuple):
    """`under` and `over` are drawn before and after the children."""

    cells: Sequence[Cell]
    under: tuple[Item, ...] = ()
    over: tuple[Item, ...] = ()
    faults: tuple[Fault, ...] = ()


NaturalSize = Callable[[int, float], tuple[float, float] | None]
# The container's settings, its room, its children's settings, and the size that a child wants at a width.
Arrange = Callable[[Settings, Box, Sequence[Settings], NaturalSize], tuple[list[Box], Fault | None]]


@dataclass(frozen=True)
class ElementKind:
    """An element is of this kind if it has the key `name`. A container's holds its children."""

    name: str
    keys: Mapping[str, Property]
    draw: Callable[[DrawRequest], Drawn]
    position: int = 100  # In lists of the kinds.
    container: str = ""  # A container's description.
    arrange: Arrange | None = None  # Without it, a container's children are placed by their own boxes.
    natural_size: Callable[[Settings, float, Shaper, Origin], tuple[float, float]] | None = None  # For `auto`.
    cells: Callable[[DrawRequest], Cells] | None = None  # It repeats its children in these.
    is_art: bool = False  # It shows a card's picture, and so gets that card's notes.

    def defaults(self) -> dict[str, Any]:
        return {name: each.default for name, each in self.keys.items()}


def require_room(box: Box) -> None:
    if box.width <= 0 or box.height <= 0:
        raise InputError("bad-element", "its box has no room", "give it a width and a height above zero")


def inside_padding(box: Box, padding: tuple[float, ...]) -> Box:
    top, right, bottom, left = padding
    return box.padded(-left, -top, -right, -bottom) if top or right or bottom or left else box
