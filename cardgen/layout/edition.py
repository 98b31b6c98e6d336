"""A game laid out in one language: what sheets, reports and export targets all start from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.core.diagnostics import Diagnostic, Report
from cardgen.frames import Die, Face, Page, RenderedPiece, slots
from cardgen.layout.renderer import Renderer
from cardgen.project.library.credits import Credit
from cardgen.project.model import Game
from cardgen.project.spec import BOXES


def artists_of(pieces: Iterable[RenderedPiece]) -> dict[tuple[str, str], dict[str, None]]:
    """The names of the pieces that have a picture by each artist, under each licence."""
    credited: dict[tuple[str, str], dict[str, None]] = {}
    for piece in pieces:
        for slot, _, _ in (found for face in piece.sides for found in slots(face)):
            if slot.artist and slot.state != "missing":
                credited.setdefault((slot.artist, slot.licence), {})[piece.name] = None
    return credited


class SheetsCheck(NamedTuple):
    pages: int
    errors: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class Edition:
    """`pipeline.prepare` makes one. It has `books` and `sheets` only if its policy asked for them."""

    renderer: Renderer
    pieces: Sequence[RenderedPiece]
    books: Mapping[str, list[Page]] = field(default_factory=dict)
    sheets: SheetsCheck | None = None

    @property
    def game(self) -> Game:
        return self.renderer.game

    @property
    def lang(self) -> str:
        return self.renderer.lang

    @property
    def report(self) -> Report:
        """Later faults go here too, and get their severity from the same policy."""
        return self.renderer.report

    @property
    def title(self) -> str:
        return self.game.text("title", self.lang)

    @property
    def credits(self) -> list[Credit]:
        """For the library's drawings that are in use."""
        return self.renderer.layouts.assets.credits

    def set_title(self, piece: RenderedPiece) -> str:
        """The title of its deck or, if it is in none, of its set."""
        if piece.set not in self.game.sets:
            return piece.name
        return self.game.text(f"decks.{piece.deck}" if piece.deck else f"sets.{piece.set}", self.lang)

    def kind_of(self, piece: RenderedPiece) -> str:
        if piece.set not in self.game.sets:
            return BOXES
        spec = self.game.sets[piece.set].spec
        return "dice" if spec.dice else spec.kind or ("cards" if piece.face.shape == "rect" else "tokens")

    def with_upright_backs(self) -> list[RenderedPiece]:
        """Sideways cards take the back of the upright ones in their deck, if one layout draws them all alike."""
        backs: dict[tuple[object, ...], set[Face]] = {}

        def key(piece: RenderedPiece, is_wide: bool) -> tuple[object, ...]:
            size = sorted(round(side, 1) for side in (piece.face.width, piece.face.height))
            return piece.deck, piece.deck and self.renderer.layouts.sets[piece.set].back, *size, is_wide

        def shared(piece: RenderedPiece) -> RenderedPiece:
            upright, wide = (backs.get(key(piece, is_wide), set()) for is_wide in (False, True))
            return replace(piece, back=min(upright, key=id)) if len(upright) == 1 and wide == {piece.back} else piece

        for piece in self.pieces:
            if piece.deck and piece.back:
                backs.setdefault(key(piece, piece.back.width > piece.back.height), set()).add(piece.back)
        return [shared(piece) for piece in self.pieces]

    def dice(self) -> dict[str, Die]:
        """The whole dice among the pieces, by name."""
        by_key = {piece.key: piece for piece in self.pieces}
        dice = {}
        for card_set in self.game.sets.values():
            if spec := card_set.spec.dice:
                for name, cards in card_set.dice().items():
                    if len(faces := [by_key[card.key] for card in cards if card.key in by_key]) == 6:
                        copies = min(by_key[card.key].copies // card.copies for card in cards)
                        edge = spec.edge or faces[0].face.width
                        dice[f"{card_set.name}/{name}"] = Die(
                            faces, copies, edge, "stickers" in spec.print, "nets" in spec.print
                        )
        return dice
