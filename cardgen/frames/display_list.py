"""The display list. Layout makes frames once; sheets arrange them; exporters and checks only walk them.

Frames are shared, and never changed. The commonest are not `frozen` only because that makes them slow to create.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cardgen.core.colours import Colour
from cardgen.core.diagnostics import Fault, SourceRange, Span
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, bounds, translation

ASCENT, DESCENT = 0.9, 0.2  # A line's reach above and below its baseline, in ems, whatever the font.


class Origin(NamedTuple):
    """The layout element that drew an item."""

    element: str
    span: Span | None = None


class ElementSource(NamedTuple):
    """`path` is the element's id after those of its containers. `defined` lies in the layout that first has it."""

    path: tuple[str, ...]
    defined: SourceRange | None
    values: Mapping[str, SourceRange]  # By key, each in the layout or style that has the last word.


class PlacedElement(NamedTuple):
    """An element as drawn. `matrix` takes its box to the face, and holds its rotation and its containers'."""

    source: ElementSource
    box: Box
    matrix: Matrix
    settings: Mapping[str, Any]


class FontFile(NamedTuple):
    path: str
    variations: tuple[tuple[str, float], ...] = ()
    stamp: int = 0  # Changes when the file does.


class Glyph(NamedTuple):
    """Distances are in ems. `text` is what a reader copies from it."""

    id: int
    text: str
    advance: float
    dx: float = 0
    dy: float = 0


@dataclass(slots=True, eq=False)
class Word:
    """Shaped text in one font. Words are cached and compared by identity."""

    font: FontFile
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    is_complex: bool = False  # Of each cluster, only the glyph with its text is set as text. The rest are drawn.

    @property
    def text_glyphs(self) -> int:
        return sum(bool(glyph.text) for glyph in self.glyphs) if self.is_complex else len(self.glyphs)


class ScanEdge(NamedTuple):
    """A scan's light rim and the radius of its corners, as shares of its shorter side."""

    rim: float
    radius: float


class Picture(NamedTuple):
    """A raster file, with its size in pixels once upright. One made in memory carries its `data`."""

    path: str
    digest: str
    width: int
    height: int
    transparent: bool = False
    embeddable_jpeg: bool = False
    data: bytes | None = None
    separated: bool = False  # The file is deflated CMYK rows, ready for the press.
    mend: ScanEdge | None = None
    tone: Colour | None = None  # Its greys are mapped through this colour.
    is_shadow: bool = False
    unmarked_cmyk: bool = False  # A CMYK JPEG that does not say whether its inks are stored inverted.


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


@dataclass(slots=True, unsafe_hash=True)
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
    gradient: Gradient | None = None  # In place of `colour`.

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def box(self) -> Box:
        return Box(self.x, self.y - ASCENT * self.size, self.width, (ASCENT + DESCENT) * self.size)


@dataclass(frozen=True, slots=True)
class Shape:
    """Its stroke lies half inside the path, over the fill."""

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
    """`earlier` gives the frames as which print records know this drawing, if it was once drawn another way."""

    picture: Picture
    box: Box
    origin: Origin | None = None
    earlier: "Callable[[], Item | None] | None" = None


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
    likely_bleed: float | None = None  # What the picture's size suggests that it has, if the layout does not say.
    edge_to_edge: Picture | None = None  # The picture, if it ends just at the cut all round.
    address: str = ""  # If a cell names the picture by one.
    is_grey: bool = False  # The layout has taken the picture's colour out.

    @property
    def pixels_needed(self) -> tuple[int, int]:
        return round(self.canvas.width * 300 / 72), round(self.canvas.height * 300 / 72)


@dataclass(slots=True, unsafe_hash=True)
class Group:
    """Items under one transform and clip. The items of a `shared` group are stored once in a PDF."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1
    shared: bool = False
    role: "Slot | Face | Literal['icon', 'bleed', 'mark', 'shadow', 'tint'] | None" = None
    origin: Origin | None = None
    blend: str = ""  # The name of a PDF blend mode.
    mask: tuple["Item", ...] = ()  # The items show only where these are opaque.
    blur: tuple[float, Colour] | None = None  # Of a blurred shadow, whose pixels may differ between machines.

    @property
    def is_see_through(self) -> bool:
        return self.opacity < 1 or bool(self.blend or self.mask)


Leaf = TextRun | Shape | Image
Item = Leaf | Group


class Graphic(NamedTuple):
    """A drawing or picture at its own size, ready to be scaled into place."""

    items: tuple[Item, ...]
    width: float
    height: float
    faults: tuple[Fault, ...] = ()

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
    elements: tuple[PlacedElement, ...] = ()
    folds: Path = ()

    @property
    def trim(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def placed(self, matrix: Matrix, clip: Path, shared: bool = True) -> Group:
        """`clip` is in the face's own coordinates."""
        return Group(self.items, matrix, clip, shared=shared, role=self)


@dataclass(frozen=True, slots=True, eq=False)
class RenderedPiece:
    """A card, token or die face as laid out in one language, and how many to print."""

    set: str
    id: str
    name: str
    face: Face
    back: Face | None
    copies: int
    deck: str = ""
    span: Span | None = None
    parts: tuple[Face, ...] = ()  # The same piece in parts, for paper that is too small for it.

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


class DieLines(NamedTuple):
    """Where a machine cuts and scores, a path for each piece."""

    cuts: tuple[Path, ...]
    folds: tuple[Path, ...] = ()


@dataclass(frozen=True, slots=True)
class Page:
    """In points from its top left."""

    width: float
    height: float
    items: tuple[Item, ...]
    bookmarks: tuple[Bookmark, ...] = ()
    links: tuple[Link, ...] = ()
    trim: Box | None = None
    bleed: Box | None = None
    die_lines: DieLines | None = None


def shifted(items: Iterable[Item], x: float, y: float, scale: float = 1) -> Group:
    return Group(tuple(items), translation(x, y, scale))


class Die(NamedTuple):
    faces: Sequence[RenderedPiece]
    copies: int
    edge: float
    stickers: bool
    nets: bool
