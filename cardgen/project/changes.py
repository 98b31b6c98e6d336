"""`--try CARD.COLUMN=VALUE` → the game with that one cell, or one value inside it, changed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardgen.core.diagnostics import InputError, UsageError, as_typed, listed, plural, quoted, suggest
from cardgen.core.names import fold, key_in
from cardgen.project.effects import parse_effects, values_taken
from cardgen.project.fields import parse_copies, plain_value, typed_value
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card, Game
from cardgen.templates.records import FalseText, Record


def split_change(typed: str) -> tuple[list[str], str]:
    """The names before the equals sign, and the value after it."""
    place, equals, value = typed.partition("=")
    card, _, column = place.rpartition(".")
    if not (equals and card.strip() and column.strip()):
        raise UsageError(f"write a change like 'F7.atk=5', not {quoted(typed)}")
    return place.split("."), value.strip()


def _card_and_path(game: Game, names: list[str]) -> tuple[Card, list[str]]:
    """A card's name may hold dots too, so it runs up to the first name that is a column. Else only the last is one."""
    index = CardIndex(game.sets.values())
    columns = {"copies", *(key for card_set in game.sets.values() for key in card_set.headings)}
    starts = [place for place in range(1, len(names)) if key_in(names[place].strip(), columns) in columns]
    faults: list[InputError] = []
    for start in dict.fromkeys([*starts, *range(len(names) - 1, 0, -1)]):
        try:
            return index.one(".".join(names[:start]).strip()), [name.strip() for name in names[start:]]
        except InputError as fault:
            faults.append(fault)
    raise faults[0]


def _place_in(items: Sequence[object], typed: str, what: str) -> int:
    """Designers count from 1."""
    if typed not in [str(number) for number in range(1, len(items) + 1)]:
        message = f"the cell has {plural(len(items), what)}, and none is number {quoted(typed)}"
        raise InputError("bad-value", message, f"count from 1 in {quoted(items, 200)}")
    return int(typed) - 1


def _effect_meant(game: Game, effects: Sequence[Record], path: Sequence[str]) -> int:
    """`path` is the name of a value, with the effect's number or verb before it if several effects have one."""
    if len(path) == 2 and path[0].isdigit():
        return _place_in(effects, path[0], "effect")
    if len(path) == 2:
        places = [place for place, effect in enumerate(effects) if fold(effect["do"]) == fold(path[0])]
        if not places:
            verbs = [effect["do"] for effect in effects]
            raise InputError("bad-effect", f"the cell has no `{path[0]}` effect", suggest(path[0], verbs))
    else:
        takes = [values_taken(game.vocabulary.verbs[effect["do"]]) for effect in effects]
        places = [place for place, names in enumerate(takes) if fold(path[0]) in names]
        if not places:
            known = [name for names in takes for name in names]
            raise InputError("bad-effect", f"no effect in the cell takes `{path[0]}`", suggest(path[0], known))
    if len(places) > 1:
        numbered = listed(f"{place + 1} is {as_typed(effects[place])}" for place in places)
        hint = f"put its number after the column, as in CARD.COLUMN.{places[0] + 1}.{path[-1]}"
        raise InputError("bad-effect", f"{len(places)} effects could be meant: {numbered}", hint)
    return places[0]


def _changed_effects(game: Game, card: Card, effects: Sequence[Record], path: Sequence[str], typed: str) -> object:
    if len(path) > 2:
        raise InputError("bad-effect", "that names no value of an effect", "write it like F7.effects.1.amount=3")
    changed = [dict(effect) for effect in effects]
    changed[_effect_meant(game, effects, path)][fold(path[-1])] = typed
    # Read again, so that the new value is held to all that a typed effect is.
    return parse_effects(json.dumps(changed, ensure_ascii=False), game.vocabulary, card.span)


def _changed_part(old: Any, path: Sequence[str], typed: str) -> object:
    """A cell that holds a list or a mapping, with one value in it changed."""
    if not path:
        if isinstance(old, Mapping | tuple):
            raise InputError("bad-value", f"that is {quoted(old)}, not a single value", "name one of its parts")
        return _plain_like([old], typed)
    if isinstance(old, tuple):
        place = _place_in(old, path[0], "item")
        return (*old[:place], _changed_part(old[place], path[1:], typed), *old[place + 1 :])
    if not isinstance(old, Record):
        raise InputError("bad-value", f"{quoted(old)} has no part `{path[0]}`", "leave that name out")
    key = key_in(path[0], old.cells)
    if key not in old.cells:
        raise InputError("bad-value", f"the cell has no `{path[0]}`", suggest(path[0], old))
    return Record({**old.cells, key: _changed_part(old.cells[key], path[1:], typed)}, old.what, old.labels)


def _plain_like(others: Sequence[object], typed: str) -> object:
    """A value with no declared type, of the kind that the others are."""
    value = plain_value(typed)
    if isinstance(value, str) and value and others and all(isinstance(other, int | float) for other in others):
        raise InputError("bad-value", f"{quoted(typed)} is not a number, as the values there are", "write a number")
    is_answer = all(str(other).lower() in ("yes", "no", "true", "false") for other in others)
    return FalseText(value) if is_answer and typed.lower() in ("no", "false") else value


def _no_such_column(game: Game, card: Card, key: str) -> InputError:
    card_set = game.sets[card.set]
    hint = suggest(key, card_set.headings)
    for column, field in card_set.fields.items():
        if field.type == "effects" and any(key in effect for effect in card.values[column]):
            hint = f"for the `{key}` of an effect, write {card.id}.{column}.{key}"
    return InputError("unknown-column", f"there is no column `{key}`", hint)


def _value(game: Game, card: Card, key: str, inside: Sequence[str], typed: str) -> object:
    card_set = game.sets[card.set]
    if key in (card_set.copies_key, "copies") and not inside:
        if card_set.spec.dice or any(other.deck for other in card_set.cards):
            raise InputError("bad-value", "its copies are set by decks or dice", "try a deck list with --deck")
        return parse_copies(typed)
    if key not in card_set.headings:
        raise _no_such_column(game, card, key)
    field = card_set.fields.get(key)
    if inside and field and field.type == "effects":
        return _changed_effects(game, card, card.values[key], inside, typed)
    if inside:
        return _changed_part(card.values[key], inside, typed)
    if field:
        return typed_value(typed, field, game.vocabulary, card.span)
    return _plain_like([other.values[key] for other in card_set.designs if other.values[key] != ""], typed)


def with_change(game: Game, typed: str) -> tuple[Game, Card]:
    names, text = split_change(typed)
    try:
        card, (column, *inside) = _card_and_path(game, names)
        card_set = game.sets[card.set]
        key = key_in(column, card_set.headings)
        value = _value(game, card, key, inside, text)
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
