"""The display list. Layout makes frames once; sheets arrange them; exporters and checks only walk them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardgen.colours import Colour
from cardgen.diagnostics import Span
from cardgen.geometry import IDENTITY, Box, Matrix, Path, bounds, chain, translation

ASCENT, DESCENT = 0.9, 0.2  # A line's reach above and below its baseline, in ems, whatever the font.


class Origin(NamedTuple):
    """The layout element that drew an item."""

    element: str
    span: Span | None = None


class FontFile(NamedTuple):
    path: str
    variations: tuple[tuple[str, float], ...] = ()
    modified: int = 0


class Glyph(NamedTuple):
    """Distances are in ems. `text` is what a reader copies from it."""

    id: int
    text: str
    advance: float
    dx: float = 0
    dy: float = 0


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """Shaped text in one font. Words are cached and compared by identity."""

    font: FontFile
    text: str
    glyphs: tuple[Glyph, ...]
    width: float


class Picture(NamedTuple):
    """A raster file, with its size in pixels once upright. One made in memory carries its `data`."""

    path: str
    digest: str
    width: int
    height: int
    transparent: bool = False
    embeddable_jpeg: bool = False
    data: bytes | None = None
    separated: bool = False  # `data` is deflated CMYK samples, ready for the press.


class Gradient(NamedTuple):
    """`line` is x0, y0, x1, y1; a radial one has x0, y0, r0, x1, y1, r1."""

    stops: tuple[tuple[float, Colour], ...]
    line: tuple[float, ...]


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0


@dataclass(frozen=True, slots=True)
class TextRun:
    """Words of one font on one baseline. `embolden` and `slant` stand in for styles that the font lacks."""

    words: tuple[Word, ...]
    x: float
    y: float
    width: float
    size: float
    colour: Colour
    embolden: bool = False
    slant: bool = False
    overprint: bool = False
    origin: Origin | None = None

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def box(self) -> Box:
        return Box(self.x, self.y - ASCENT * self.size, self.width, (ASCENT + DESCENT) * self.size)


@dataclass(frozen=True, slots=True)
class Shape:
    path: Path
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    overprint: bool = False
    origin: Origin | None = None

    @property
    def box(self) -> Box:
        return bounds(self.path).grown(self.stroke.width / 2 if self.stroke else 0)


@dataclass(frozen=True, slots=True)
class Image:
    picture: Picture
    box: Box
    origin: Origin | None = None


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for a picture, and what fills it now. `canvas` is `box` plus bleed."""

    wanted: str
    state: Literal["missing", "stand-in", "sketch", "final"]
    box: Box
    canvas: Box
    dpi: float | None = None
    artist: str = ""
    licence: str = ""
    brief: str = ""

    @property
    def pixels_needed(self) -> tuple[int, int]:
        return round(self.canvas.width * 300 / 72), round(self.canvas.height * 300 / 72)


@dataclass(frozen=True, slots=True)
class Group:
    """Items under one transform and clip. The items of a `shared` group are stored once in a PDF."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1
    shared: bool = False
    role: "Slot | Face | Literal['icon', 'bleed', 'mark'] | None" = None
    origin: Origin | None = None


Leaf = TextRun | Shape | Image
Item = Leaf | Group


class Graphic(NamedTuple):
    """A drawing or picture at its own size, ready to be scaled into place."""

    items: tuple[Item, ...]
    width: float
    height: float

    def fitted(self, box: Box, icon: bool = False) -> Group:
        matrix = box.width / self.width, 0, 0, box.height / self.height, box.x, box.y
        return Group(self.items, matrix, shared=not isinstance(self.items[0], Image), role="icon" if icon else None)


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """One side of a piece, from the trim's top left. Its items run on past the trim into the bleed."""

    width: float
    height: float
    shape: str
    items: tuple[Item, ...]
    safe: float | None = None

    @property
    def trim(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def placed(self, matrix: Matrix, clip: Path, shared: bool = True) -> Group:
        """`clip` is in the face's own coordinates."""
        return Group(self.items, matrix, clip, shared=shared, role=self)


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A card, token or die face as laid out in one language, and how many to print."""

    set: str
    id: str
    name: str
    face: Face
    back: Face | None
    copies: int
    deck: str = ""
    span: Span | None = None

    @property
    def key(self) -> str:
        return f"{self.set}/{self.id}"

    @property
    def sides(self) -> tuple[Face, ...]:
        return (self.face, self.back) if self.back else (self.face,)


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0


class Link(NamedTuple):
    box: Box
    page: int
    y: float = 0


@dataclass(frozen=True, slots=True)
class Page:
    width: float
    height: float
    items: tuple[Item, ...]
    bookmarks: tuple[Bookmark, ...] = ()
    links: tuple[Link, ...] = ()
    trim: Box | None = None
    bleed: Box | None = None


def shifted(items: Iterable[Item], x: float, y: float, scale: float = 1) -> Group:
    return Group(tuple(items), translation(x, y, scale))


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item in painting order, a group before its content, with the transform that it is drawn under."""
    for item in items:
        yield item, matrix
        if isinstance(item, Group):
            yield from walk(item.items, chain(item.matrix, matrix))


class Painted(NamedTuple):
    """A leaf in place. `box` is what it can touch, or None if it is out of sight."""

    leaf: Leaf
    box: Box | None
    matrix: Matrix
    faded: bool
    clipped: bool


def painted(
    items: Iterable[Item], within: Box | None, matrix: Matrix = IDENTITY, faded: bool = False, clipped: bool = False
) -> Iterator[Painted]:
    """Every leaf, in the order in which `rebuilt` visits them."""
    for item in items:
        if isinstance(item, Group):
            inner = chain(item.matrix, matrix)
            window = within and within.overlap(bounds(item.clip).through(inner)) if item.clip else within
            yield from painted(item.items, window, inner, faded or item.opacity < 1, clipped or bool(item.clip))
        else:
            yield Painted(item, within and within.overlap(item.box.through(matrix)), matrix, faded, clipped)


def colours_of(leaf: Leaf) -> list[Colour]:
    if not isinstance(leaf, Shape):
        return [leaf.colour] if isinstance(leaf, TextRun) else []
    fills = [colour for _, colour in leaf.fill.stops] if isinstance(leaf.fill, Gradient) else [leaf.fill]
    return [colour for colour in (*fills, leaf.stroke and leaf.stroke.colour) if colour]


def recoloured(leaf: Leaf, change: Callable[[Colour], Colour]) -> Leaf:
    """Gradients and pictures stay as they are."""
    if not isinstance(leaf, Shape):
        return replace(leaf, colour=change(leaf.colour)) if isinstance(leaf, TextRun) else leaf
    fill = change(leaf.fill) if isinstance(leaf.fill, Colour) else leaf.fill
    stroke = leaf.stroke and leaf.stroke._replace(colour=change(leaf.stroke.colour))
    return leaf if (fill, stroke) == (leaf.fill, leaf.stroke) else replace(leaf, fill=fill, stroke=stroke)


def rebuilt(items: Iterable[Item], change: Callable[[Leaf], Iterable[Item]]) -> tuple[Item, ...]:
    """The same tree with each leaf replaced by what `change` gives for it."""
    result: list[Item] = []
    for item in items:
        if not isinstance(item, Group):
            result += change(item)
        elif inner := rebuilt(item.items, change):
            same = len(inner) == len(item.items) and all(a is b for a, b in zip(inner, item.items, strict=True))
            result.append(item if same else replace(item, items=inner))
    return tuple(result)


def slots(face: Face) -> Iterator[tuple[Slot, Group, Matrix]]:
    for item, matrix in walk(face.items):
        if isinstance(item, Group) and isinstance(item.role, Slot):
            yield item.role, item, matrix
