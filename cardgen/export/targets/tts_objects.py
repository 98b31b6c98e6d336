"""Pieces → Tabletop Simulator's picture sheets and the objects that use them."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PIL import Image

from cardgen.core import geometry
from cardgen.core.colours import Colour
from cardgen.core.parallel import Cores
from cardgen.export.raster.png import png_bytes
from cardgen.export.raster.render import rasterise
from cardgen.frames import Face, Page, RenderedPiece, Shape

_MOST_PIXELS, _COLUMNS, _ROWS = 4096, 10, 7
_ON_A_SHEET = _COLUMNS * _ROWS - 1  # The last slot is what others see of a card in hand.
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))  # Column and row of faces 1 to 6.
_TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}

TtsObject = dict[str, Any]


def _thing(kind: str, name: str, scale: float = 1, face_down: bool = False, **more: Any) -> TtsObject:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    size = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Transform": place | size, "Nickname": name, **more}


class Tabletop:
    """`store` keeps a PNG under a name made from a stem, and gives its URL."""

    def __init__(self, store: Callable[[str, bytes], str], dpi: float, drawn: Callable[[], None], cores: Cores) -> None:
        self.store, self.dpi, self.drawn, self.cores = store, dpi, drawn, cores
        self._sheets = 0

    def _pictures(self, faces: Sequence[Face], columns: int = 1, rows: int = 1) -> Iterator[Image.Image]:
        width, height = faces[0].width, faces[0].height
        dpi = min(self.dpi, _MOST_PIXELS // columns * 72 / width, _MOST_PIXELS // rows * 72 / height)
        return rasterise([Page(width, height, face.items) for face in faces], dpi, self.cores)

    def _picture(self, stem: str, face: Face) -> str:
        return self.store(stem, png_bytes(next(self._pictures([face]))))

    def _sheet(self, stem: str, faces: Sequence[Face], hidden: Face, columns: int, rows: int) -> str:
        cells = self._pictures([hidden, *faces], columns, rows)
        width, height = (last := next(cells)).size
        sheet = Image.new("RGB", (width * columns, height * rows), "white")
        sheet.paste(last, (sheet.width - width, sheet.height - height))
        for slot, cell in enumerate(cells):
            sheet.paste(cell, (slot % columns * width, slot // columns * height))
        return self.store(stem, png_bytes(sheet))

    def _custom_deck(self, stem: str, pieces: Sequence[RenderedPiece]) -> TtsObject:
        first = pieces[0].face
        plain = Face(first.width, first.height, "rect", (Shape(geometry.rectangle(first.trim), Colour(0.2, 0.2, 0.3)),))
        backs = [piece.back or plain for piece in pieces]
        slots = len(pieces) + 1
        columns = min(max(math.ceil(math.sqrt(slots * _COLUMNS / _ROWS)), 2), _COLUMNS)
        rows = max(math.ceil(slots / columns), 2)
        unique = len(set(backs)) > 1
        hidden = plain if unique else backs[0]
        return {
            "FaceURL": self._sheet(stem, [piece.face for piece in pieces], hidden, columns, rows),
            "BackURL": self._sheet(f"{stem}-backs", backs, hidden, columns, rows)
            if unique
            else self._picture(f"{stem}-back", hidden),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
        }

    def deck(self, stem: str, title: str, pieces: Sequence[RenderedPiece]) -> TtsObject:
        """The pieces are of one size. A single card is no deck, and comes as itself."""
        sheets: dict[str, TtsObject] = {}
        cards: list[TtsObject] = []
        scale = round(pieces[0].face.height / (3.5 * 72), 1) or 0.1
        for start in range(0, len(pieces), _ON_A_SHEET):
            self._sheets += 1
            key, part = str(self._sheets), pieces[start : start + _ON_A_SHEET]
            sheets[key] = self._custom_deck(stem, part)
            for slot, piece in enumerate(part):
                card = _thing("Card", piece.name, scale, CardID=int(key) * 100 + slot, CustomDeck={key: sheets[key]})
                cards += [card] * piece.copies
                self.drawn()
        if len(cards) == 1:
            return cards[0]
        identities = [card["CardID"] for card in cards]
        return _thing("DeckCustom", title, scale, True, DeckIDs=identities, CustomDeck=sheets, ContainedObjects=cards)

    def bag(self, stem: str, piece: RenderedPiece) -> TtsObject:
        """All copies of a token."""
        front = self._picture(stem, piece.face)
        back = self._picture(f"{stem}-back", piece.back) if piece.back else front
        tile = {"Type": _TILE_TYPES[piece.face.shape], "Thickness": 0.1, "Stackable": True, "Stretch": True}
        image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": tile}
        token = _thing("Custom_Tile", piece.name, piece.face.height / 144, CustomImage=image)
        self.drawn()
        return _thing("Bag", piece.name, ContainedObjects=[token] * piece.copies)

    def dice(self, stem: str, title: str, faces: Sequence[RenderedPiece], copies: int) -> list[TtsObject]:
        pictures = list(self._pictures([piece.face for piece in faces], 3, 3))
        side = pictures[0].width
        sheet = Image.new("RGB", (3 * side, 3 * side), "white")
        for number, (picture, (column, row)) in enumerate(zip(pictures, _DIE_CELLS, strict=True), 1):
            sheet.paste(picture.rotate(180 if number in (1, 6) else 0), (column * side, row * side))
            self.drawn()
        image = {"ImageURL": self.store(stem, png_bytes(sheet)), "CustomDice": {"Type": 1}}
        return [_thing("Custom_Dice", title, CustomImage=image) for _ in range(copies)]


def saved_object(title: str, rows: Sequence[Sequence[TtsObject]]) -> TtsObject:
    """Sets the things out side by side, so that none lands on another."""
    states, depth = [], 0.0
    for row in rows:
        step = (
            1.5
            if row and row[0]["Name"] == "Custom_Dice"
            else 4 * max([1, *(each["Transform"]["scaleX"] for each in row)])
        )
        for index, thing in enumerate(row):
            line, column = divmod(index, 8)
            place = {"posX": (column - 3.5) * step, "posZ": -depth - line * step}
            states.append({**thing, "Transform": thing["Transform"] | place})
        depth += math.ceil(len(row) / 8) * step
    return {"SaveName": title, "ObjectStates": states}
