"""A game's picture slots → the list of pictures wanted, and a template for each shape."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from PIL import Image

from cardgen.checks.press import COMMON_MARGIN, safe_margin
from cardgen.frames import Piece, Slot, slots
from cardgen.names import slug
from cardgen.reports.windows import template
from cardgen.units import mm

HEADINGS = (
    *("file", "cards", "width_mm", "height_mm", "width_px", "height_px"),
    *("brief", "state", "dpi_now", "artist", "licence", "template"),
)


@dataclass
class Wanted:
    """One picture, with the largest slot that it has to fill."""

    slot: Slot
    template: str
    cards: dict[str, str] = field(default_factory=dict)

    def row(self) -> tuple[object, ...]:
        slot, cards = self.slot, "; ".join(self.cards.values())
        size = mm(slot.canvas.width), mm(slot.canvas.height), *slot.pixels_needed
        dpi = round(slot.dpi) if slot.dpi else ""
        return slot.wanted, cards, *size, slot.brief, slot.state, dpi, slot.artist, slot.licence, self.template


class Pack:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pictures: dict[str, Wanted] = {}
        self.templates: dict[str, Callable[[], Image.Image]] = {}
        for piece in pieces:
            for slot, name in self._slots(piece):
                wanted = self.pictures.setdefault(slot.wanted.casefold(), Wanted(slot, name))
                wanted.cards[piece.key] = piece.name
                if slot.canvas.width * slot.canvas.height > wanted.slot.canvas.width * wanted.slot.canvas.height:
                    wanted.slot, wanted.template = slot, name

    def _slots(self, piece: Piece) -> Iterator[tuple[Slot, str]]:
        for side, face in zip(("", "-back"), piece.sides, strict=False):
            for slot, window, matrix in slots(face):
                element, (width, height) = window.origin.element if window.origin else "", slot.pixels_needed
                name = f"template-{slug(piece.set)}{side}-{slug(element)}-{width}x{height}.png"
                margin = safe_margin(face, COMMON_MARGIN)
                self.templates.setdefault(name, partial(template, face, window, slot.canvas, matrix, margin))
                yield slot, name
