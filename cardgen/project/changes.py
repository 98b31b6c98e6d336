"""`--try CARD.COLUMN=VALUE` → the game with that one cell changed."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.core.diagnostics import InputError, UsageError, quoted, suggest
from cardgen.core.names import key_in
from cardgen.project.fields import parse_copies, plain_value, typed_value
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card, Game
from cardgen.templates.records import FalseText


def split_change(typed: str) -> tuple[str, str, str]:
    place, equals, value = typed.partition("=")
    card, _, column = place.rpartition(".")
    if not (equals and card.strip() and column.strip()):
        raise UsageError(f"write a change like 'F7.atk=5', not {quoted(typed)}")
    return card.strip(), column.strip(), value.strip()


def _value(game: Game, card: Card, key: str, typed: str) -> object:
    card_set = game.sets[card.set]
    if key == card_set.copies_key or key == "copies":
        if card_set.spec.dice or any(each.deck for each in card_set.cards):
            raise InputError("bad-value", "its copies are set by decks or dice", "try a deck list with --deck")
        return parse_copies(typed)
    if key not in card_set.headings:
        raise InputError("unknown-column", f"there is no column `{key}`", suggest(key, card_set.headings))
    if field := card_set.fields.get(key):
        return typed_value(typed, field, game.vocabulary, card.span)
    value, others = plain_value(typed), [each.values[key] for each in card_set.designs if each.values[key] != ""]
    if isinstance(value, str) and value and others and all(isinstance(each, int | float) for each in others):
        raise InputError(
            "bad-value", f"{quoted(typed)} is not a number, as the column's other cells are", "write a number"
        )
    is_answer = all(str(each).lower() in ("yes", "no", "true", "false") for each in others)
    return FalseText(value) if is_answer and typed.lower() in ("no", "false") else value


def with_change(game: Game, typed: str) -> tuple[Game, Card]:
    name, column, text = split_change(typed)
    try:
        card = CardIndex(game.sets.values()).one(name)
        card_set = game.sets[card.set]
        value = _value(game, card, key := key_in(column, card_set.headings), text)
    except InputError as fault:
        raise InputError(fault.code, f"--try {quoted(typed)}: {fault.message}", fault.hint, fault.span) from fault

    def one(each: Card) -> Card:
        is_count = isinstance(value, int) and key in (card_set.copies_key, "copies")
        return replace(each, values={**each.values, key: value}, copies=int(str(value)) if is_count else each.copies)

    def changed(cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(one(each) if each.key == card.key else each for each in cards)

    sets = {**game.sets, card.set: replace(card_set, designs=changed(card_set.designs), cards=changed(card_set.cards))}
    decks = {name: replace(deck, cards=changed(deck.cards)) for name, deck in game.decks.items()}
    return replace(game, sets=sets, decks=decks), card
