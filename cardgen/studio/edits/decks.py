"""Adds and removes decks, and sets how many copies of a card a deck has."""

from cardgen.core.diagnostics import InputError, quoted
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.editing.table import Column, table_editor
from cardgen.formats.nodes import Map
from cardgen.formats.options import TableOptions
from cardgen.project.decks import card_column, entries_of
from cardgen.project.fields import parse_copies
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card
from cardgen.project.special_columns import copies_column
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_settings import free_name
from cardgen.studio.edits.rewriting import own_file
from cardgen.studio.edits.sets import remove_named
from cardgen.studio.edits.setting_place import SettingPlace, put
from cardgen.studio.edits.soundness import staying_sound
from cardgen.studio.forms.overview import card_names
from cardgen.studio.problems import Conflict
from cardgen.studio.writing import Write


def _called(edit: Edit) -> dict[str, str]:
    return {card["key"]: card["called"] for cards in card_names(edit.game).values() for card in cards}


def add_deck(edit: Edit, name: str, sets: list[str]) -> None:
    """The first deck has all the cards of those sets, so that nothing drops out of the print."""
    edit.answer["name"] = name = free_name(edit, ["decks", "lists"], name)
    with staying_sound(edit):
        if edit.game.spec.decks:
            return put(edit, ["decks", "lists", name], {"cards": {}})
        called, designs = _called(edit), (card for own in sets for card in edit.card_set(own).designs)
        cards: Plain = {called[card.key]: str(card.copies) for card in designs if card.copies}
        return put(edit, ["decks"], {"from": [*sets], "lists": {name: {"cards": cards}}})


def remove_deck(edit: Edit, name: str) -> None:
    """Without any deck, the sets print by their own copies again."""
    decks = edit.game.spec.decks
    if not decks or name not in decks.lists:
        raise Conflict(f"the deck {quoted(name)}")
    remove_named(edit, "deck", name, ["decks", "lists", name] if len(decks.lists) > 1 else ["decks"])


def _set_in_mapping(edit: Edit, deck: str, names: list[str], copies: int) -> None:
    place = SettingPlace(edit, ["decks", "lists", deck, "cards"])
    if copies:
        place.editor.set([*place.steps, names[0]], str(copies))
    for name in names[1:] if copies else names:
        if place.editor.get([*place.steps, name]) is not None:
            place.editor.remove([*place.steps, name])
    place.save()


def _set_in_table(edit: Edit, deck: str, card: Card, pool: CardIndex, copies: int) -> None:
    assert edit.game.spec.decks
    paths = own_file(edit.game, edit.game.spec.decks.lists[deck].cards)
    editor = table_editor(paths[0], TableOptions(encoding=edit.game.spec.encoding)) if paths else None
    key = editor and card_column(editor.table())
    if not editor or not key:
        message = "this deck is not a table with a column of cards, so it cannot be changed here"
        raise InputError("bad-setting", message, "add a new deck in its place")
    table = editor.table()
    counted = copies_column(table, None) or editor.add_column("copies").key
    rows = [row for row, (name, _, _) in enumerate(entries_of(table)) if pool.matching(name)[:1] == [card]]
    cells = {Column(counted, table.headings.get(counted, counted)): str(copies)}
    if rows:
        editor.change({rows[0]: cells} if copies else {}, {}, rows[1:] if copies else rows)
    elif copies:
        editor.add_row({Column(key, table.headings[key]): _called(edit)[card.key], **cells})
    edit.write([Write(editor.editor.file.path, editor.editor.file.data, editor.editor.encoded())])


def set_deck_copies(edit: Edit, deck: str, card: str, copies: str, was: int) -> None:
    game, count = edit.game, parse_copies(copies.strip() or "0")
    if not game.spec.decks or deck not in game.decks:
        raise Conflict(f"the deck {quoted(deck)}")
    pool = CardIndex(game.sets[name] for name in game.spec.decks.from_)
    design, typed = pool.one(card), game.spec.decks.lists[deck].cards
    found = sum(own.copies for own in game.decks[deck].cards if own.key == card)
    edit.expect(f"the number of {design.label} in {quoted(deck)}", was, found)
    with staying_sound(edit, is_thorough=False):
        if isinstance(typed, Map):
            names = [str(name) for name in typed if pool.matching(name)[:1] == [design]]
            _set_in_mapping(edit, deck, names or [_called(edit)[card]], count)
        else:
            _set_in_table(edit, deck, design, pool, count)


EDITS = (add_deck, remove_deck, set_deck_copies)
