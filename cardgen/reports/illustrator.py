"""A game's picture slots → the list of pictures wanted, and a template for each shape."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from PIL import Image

from cardgen.core.names import slug
from cardgen.core.units import mm
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin
from cardgen.frames import RenderedPiece, Slot, slots
from cardgen.reports.visible_art import template

HEADINGS = (
    *("file", "cards", "width_mm", "height_mm", "width_px", "height_px"),
    *("brief", "state", "dpi_now", "artist", "licence", "template"),
)


@dataclass
class WantedPicture:
    """One picture, with the largest slot that it has to fill."""

    slot: Slot
    template: str
    cards: dict[str, str] = field(default_factory=dict)

    def row(self) -> tuple[object, ...]:
        slot, cards = self.slot, "; ".join(self.cards.values())
        size = mm(slot.canvas.width), mm(slot.canvas.height), *slot.pixels_needed
        dpi = round(slot.dpi) if slot.dpi else ""
        return slot.wanted, cards, *size, slot.brief, slot.state, dpi, slot.artist, slot.licence, self.template


class IllustratorPack:
    def __init__(self, pieces: Iterable[RenderedPiece]) -> None:
        self.pictures: dict[str, WantedPicture] = {}
        self.templates: dict[str, Callable[[], Image.Image]] = {}
        for piece in pieces:
            for slot, name in self._slots(piece):
                wanted = self.pictures.setdefault(slot.wanted.casefold(), WantedPicture(slot, name))
                wanted.cards[piece.key] = piece.name
                if slot.canvas.width * slot.canvas.height > wanted.slot.canvas.width * wanted.slot.canvas.height:
                    wanted.slot, wanted.template = slot, name

    def _slots(self, piece: RenderedPiece) -> Iterator[tuple[Slot, str]]:
        for side, face in zip(("", "-back"), piece.sides, strict=False):
            for slot, window, matrix in slots(face):
                element, (width, height) = window.origin.element if window.origin else "", slot.pixels_needed
                name = f"template-{slug(piece.set)}{side}-{slug(element)}-{width}x{height}.png"
                margin = safe_margin(face, COMMON_MARGIN)
                self.templates.setdefault(name, partial(template, face, window, slot.canvas, matrix, margin))
                yield slot, name
