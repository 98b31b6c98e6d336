"""Names of sets, decks and cards → a test for the cards that they mean."""

from collections.abc import Callable, Sequence

from cardgen.diagnostics import InputError, Span, quoted, shown, suggest
from cardgen.names import fold
from cardgen.project.model import Card, Game


def chooser(
    game: Game, sets: Sequence[str], decks: Sequence[str] = (), cards: Sequence[str] = ()
) -> Callable[[Card], bool]:
    def names(card: Card) -> list[str]:
        return [card.id, card.name, card.key, *(game.sets[card.set].name_of(card, lang) for lang in game.languages)]

    every_card = [name for card in game.cards() for name in names(card)] if cards else []
    for what, asked, known in (
        ("set", sets, [*game.sets]),
        ("deck", decks, [*game.decks]),
        ("card", cards, every_card),
    ):
        for name in asked:
            if fold(name) not in map(fold, known):
                message = f"{game.name} has no {what} {quoted(name)}"
                raise InputError(f"unknown-{what}", message, suggest(name, known), Span(shown(game.source)))
    in_sets, in_decks, named = ({*map(fold, asked)} for asked in (sets, decks, cards))
    return lambda card: (
        (not sets or fold(card.set) in in_sets)
        and (not decks or fold(card.deck) in in_decks)
        and (not cards or not named.isdisjoint(map(fold, names(card))))
    )
