"""Keeps, for each translation, the source text that it was made from, as cells are edited."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardgen.core.diagnostics import InputError, Report
from cardgen.project.model import Card, Game
from cardgen.project.translations import StoredTranslation, entries_bytes, store_name, stored_entries, strings
from cardgen.studio.card_table import CardTable
from cardgen.studio.edits.edit import Edit
from cardgen.studio.writing import Write, content_of
from cardgen.templates.records import as_text

Entries = dict[str, StoredTranslation]


@contextmanager
def _store(edit: Edit, game: Game, lang: str, is_covered: bool) -> Iterator[Entries]:
    path: Path = game.files.destination(store_name(lang))
    data, entries = content_of(path), stored_entries(game, lang, Report())
    yield (changed := dict(entries))
    if changed != entries:
        edit.write([Write(path, data, entries_bytes(changed))], is_covered)


def _follow(entries: Entries, old: Card, new: Card, field: str, lang: str) -> None:
    entry = entries.pop(f"{old.key}/{field}", None) if old.key != new.key else entries.get(f"{old.key}/{field}")
    old_source, new_source = (as_text(card.values.get(field)) for card in (old, new))
    old_text, new_text = (card.translated.get(lang, {}).get(field, "") for card in (old, new))
    # A text that only the store has goes missing when its card's name changes, until its entry has followed.
    is_only_stored = bool(entry and old.key != new.key and new_text == entry.replaces)
    is_left_behind = old_text and new_text == old_text and old_source and old_source != new_source
    if entry and new_text != old_text and not is_only_stored:
        entry = entry._replace(source=new_source, translation=new_text, replaces=new_text)
    elif is_left_behind and not (entry and entry.translation == old_text):
        entry = StoredTranslation(old_source, old_text, old_text, extras=entry.extras if entry else ())
    if entry:
        entries[f"{new.key}/{field}"] = entry


def _cards(edit: Edit, name: str) -> Mapping[str, Card]:
    table = CardTable(edit.snapshot, name)
    return table.cards_of(edit.open_game.tables[name])


@contextmanager
def following_translations(edit: Edit, name: str) -> Iterator[None]:
    """Around a change of a table. A translation that is typed is fresh, and one whose source changes is stale."""
    if len(edit.open_game.settings().game.languages) < 2:
        yield
        return
    before = _cards(edit, name)
    yield
    game, after = edit.game, _cards(edit, name)
    pairs = [(before[row], card) for row, card in after.items() if row in before]
    changed = [(old, new) for old, new in pairs if (old.values, old.translated) != (new.values, new.translated)]
    for lang in game.languages[1:] if changed else ():
        with _store(edit, game, lang, is_covered=True) as entries:
            for old, new in changed:
                for field in game.sets[name].translatable:
                    _follow(entries, old, new, field, lang)


@contextmanager
def following_phrases(edit: Edit) -> Iterator[None]:
    """Around a change of game.yaml. The translation of a title or a word that changes is stale from then on."""
    before = edit.game
    yield
    game = edit.game
    for lang in game.languages[1:]:
        with _store(edit, game, lang, is_covered=False) as entries:
            for key in before.phrases.keys() & game.phrases.keys():
                old_source, new_source = (own.text(key, game.languages[0]).strip() for own in (before, game))
                text = before.phrases[key].by_language.get(lang, "").strip()
                is_stored = key in entries and entries[key].translation == text
                if text and old_source != new_source and not is_stored:
                    entries[key] = StoredTranslation(old_source, text, text)


def set_translations(edit: Edit, keys: Sequence[str], lang: str, text: str | None) -> None:
    game = edit.game
    known = {string.key: string for string in strings(game, lang)}
    with _store(edit, game, lang, is_covered=False) as entries:
        for key in keys:
            if key not in known or lang not in game.languages[1:]:
                raise InputError("unknown-string", f"the game no longer has the text `{key}`")
            string, old = known[key], entries.get(key)
            own = old.replaces if old and old.translation == string.translation else string.translation
            translation = string.translation if text is None else text.strip()
            entries[key] = StoredTranslation(string.source, translation, own, extras=old.extras if old else ())


def set_translation(edit: Edit, key: str, lang: str, text: str | None = None) -> None:
    """Without a text, it confirms that the present one is still right."""
    set_translations(edit, [key], lang, text)


EDITS = (set_translation,)
