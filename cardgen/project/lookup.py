"""What a designer typed → the cards that it means. Deck lists, rulebooks and `--card` all ask here."""

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, Span, listed, quoted, suggest
from cardgen.core.names import fold, fold_keeping_symbols
from cardgen.core.paths import display_path
from cardgen.project.model import Card, CardSet, Game
from cardgen.project.spec import BOXES


class CardIndex:
    """An id from an id column, or `set/id`, wins when it is typed exactly. Otherwise ids and names match loosely."""

    def __init__(self, sets: Iterable[CardSet]) -> None:
        self._exact: dict[str, list[Card]] = {}
        self._loose: dict[
            tuple[bool, str], dict[Card, set[str | None]]
        ] = {}  # With the languages of a translated name.
        self._spellings: dict[str, None] = {}
        for card_set in sets:
            for card in card_set.designs:
                self._add(card, card_set)

    def _add(self, card: Card, card_set: CardSet) -> None:
        for text in (card.key, card.id) if card_set.has_own_id(card) else (card.key,):
            self._exact.setdefault(text, []).append(card)
        names: list[tuple[str, str | None]] = [(card.id, None), (card.name, None), (card.key, None)]
        names += ((texts.get(card_set.name_key or "", ""), lang) for lang, texts in card.translated.items())
        for name, lang in names:
            if name:
                for key in ((True, fold_keeping_symbols(name)), (False, fold(name))):
                    self._loose.setdefault(key, {}).setdefault(card, set()).add(lang)
                self._spellings[name] = None

    def _fitting(self, name: str) -> dict[Card, set[str | None]]:
        """`Fire` is not `Fire+`, unless there is no other."""
        return self._loose.get((True, fold_keeping_symbols(name))) or self._loose.get((False, fold(name)), {})

    def matching(self, name: str) -> list[Card]:
        return self._exact.get(name) or list(self._fitting(name))

    def all(self, name: str) -> list[Card]:
        if found := self.matching(name):
            return found
        raise InputError("unknown-card", f"there is no card {quoted(name)}", suggest(name, self._spellings))

    def one(self, name: str, lang: str | None = None, among: Container[str] = ()) -> Card:
        """Of several, those whose key is in `among` come first, then those so named in the source or in `lang`."""
        found, languages = self.all(name), self._fitting(name)
        found = [card for card in found if card.key in among] or found
        found = [card for card in found if languages[card] & {None, lang}] or found
        if len(found) > 1:
            cards = listed(f"{card.key} ({card.span})" for card in found)
            hint = f"name it with its set, such as {found[0].key}"
            raise InputError("unknown-card", f"more than one card is called {quoted(name)}: {cards}", hint)
        return found[0]


class Selection(NamedTuple):
    """A part of a game, as `--set`, `--deck` and `--card` name it. With no names it is the whole."""

    sets: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    @property
    def has_boxes(self) -> bool:
        return not any(self) or BOXES in map(fold, self.sets)

    def predicate(self, game: Game) -> Callable[[Card], bool]:
        span = Span(display_path(game.source))
        sets_known = [*game.sets, BOXES] if game.spec.boxes else [*game.sets]
        for what, asked, known in (("set", self.sets, sets_known), ("deck", self.decks, [*game.decks])):
            for name in asked:
                if fold(name) not in map(fold, known):
                    message = f"{game.name} has no {what} {quoted(name)}"
                    raise InputError(f"unknown-{what}", message, suggest(name, known), span)
        sets, decks = {*map(fold, self.sets)}, {*map(fold, self.decks)}
        index = CardIndex(game.sets.values() if self.cards else ())
        keys = {card.key for name in self.cards for card in index.all(name)}
        return lambda card: (
            (not sets or fold(card.set) in sets)
            and (not decks or fold(card.deck) in decks)
            and (not keys or card.key in keys)
        )
