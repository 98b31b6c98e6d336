"""The names in a `pieces` element → the sides of the pieces that they mean."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from cardgen.core.diagnostics import InputError
from cardgen.frames import Face
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card, Game


def sample(cards: Iterable[Card], count: int) -> list[Card]:
    """Different cards from all through a table, since its neighbouring rows tend to look alike."""
    first: dict[str, Card] = {}
    for card in cards:
        if card.copies:
            first.setdefault(card.key, card)
    designs = list(first.values())
    return designs if len(designs) <= count else [designs[len(designs) * at // count] for at in range(count)]


class ShownPieces:
    def __init__(self, game: Game, lang: str, side_of: Callable[[Card, bool], Face]) -> None:
        self.game, self.lang, self._side_of = game, lang, side_of
        self._sides: dict[tuple[Card, bool], Face] = {}

    @cached_property
    def _index(self) -> CardIndex:
        return CardIndex(self.game.sets.values())

    @cached_property
    def _as_printed(self) -> dict[str, Card]:
        """A card that is printed in decks is shown as it is in the first."""
        return {card.key: card for card in reversed(list(self.game.cards()))}

    def _cards(self, name: str, most: int) -> Sequence[Card]:
        if group := self.game.sets.get(name) or self.game.decks.get(name):
            return sample(group.cards, most)
        try:
            design = self._index.one(name, self.lang)
        except InputError:
            if "," not in name:
                raise
            return [card for part in name.split(",") if part.strip() for card in self._cards(part.strip(), most)]
        return [self._as_printed.get(design.key, design)]

    def sides_of(self, name: str, is_back: bool, most: int) -> list[Face]:
        """A set or a deck gives `most` of its cards. A cell may name several cards between commas."""
        cards = self._cards(name, most)
        for card in cards:
            if (card, is_back) not in self._sides:
                self._sides[card, is_back] = self._side_of(card, is_back)
        return [self._sides[card, is_back] for card in cards]
