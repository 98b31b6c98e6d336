"""Adds and removes a game's languages, and saves a translation where the game keeps it."""

import re

from cardgen.core.diagnostics import InputError, Report, listed, plural, quoted
from cardgen.formats.editing.spelling import Plain
from cardgen.project.builtin_words import has_phrases, phrase
from cardgen.project.load import in_language
from cardgen.project.translations import TranslatableText, stored_entries, strings
from cardgen.studio.card_table import column_for
from cardgen.studio.edits.cells import TableChange
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.setting_place import put
from cardgen.studio.edits.soundness import staying_sound
from cardgen.studio.edits.translations import set_translations
from cardgen.studio.forms.values import value_in, values_of
from cardgen.studio.own_words import OwnWord, own_words, translation_of
from cardgen.studio.problems import Conflict
from cardgen.studio.rows import RowChange


def _new_tag(edit: Edit, typed: str) -> str:
    (tag,) = in_language(edit.game, typed.strip()).languages
    if tag in edit.game.languages:
        raise InputError("repeated-key", f"the game has {quoted(tag)} already", "choose another language")
    return tag


def add_language(edit: Edit, lang: str) -> None:
    edit.answer["name"] = tag = _new_tag(edit, lang)
    with staying_sound(edit, is_thorough=False):
        put(edit, ["languages"], [*edit.game.languages, tag])


def set_first_language(edit: Edit, lang: str) -> None:
    """Says which language the game is written in."""
    with staying_sound(edit, is_thorough=False):
        put(edit, ["languages"], [_new_tag(edit, lang), *edit.game.languages[1:]])


def remove_language(edit: Edit, lang: str) -> None:
    """Its translations stay in the files, and come back if it is added again."""
    if lang not in edit.game.languages[1:]:
        raise Conflict("the list of languages")
    with staying_sound(edit):
        put(edit, ["languages"], [own for own in edit.game.languages if own != lang])


def _typed_in_table(edit: Edit, keys: list[str], lang: str, text: str) -> bool:
    """Whether the cards' table has a column for this language, in which the text has then been saved."""
    name, field = keys[0].partition("/")[0], keys[0].rpartition("/")[2]
    if name not in edit.game.sets or (source := edit.table(name)).is_kept_elsewhere:
        return False
    tracked, cards = edit.rows_of(source), {key.rpartition("/")[0] for key in keys}
    column = column_for(field, lang, tracked.columns)
    rows = [row for row, design in source.cards_of(tracked).items() if design.key in cards]
    if not column or column == field or not rows:
        return False
    TableChange(edit, name).save([RowChange(row, {}, {column: text}) for row in rows])
    return True


def _repeats(texts: dict[str, TranslatableText], key: str) -> list[str]:
    """The other cells of a card's column that have the same original, and no translation yet."""
    start, end = f"{key.partition('/')[0]}/", f"/{key.rpartition('/')[2]}"
    return [
        other
        for other, text in texts.items()
        if other != key and other.startswith(start) and other.endswith(end)
        if text.source == texts[key].source and not text.translation
    ]


def _gaps(text: str) -> list[str]:
    """A gap without a name may be numbered, to change the order."""
    return sorted({re.sub(r"\{\d\}", "{}", gap) for gap in re.findall(r"\{\w*\}", text)})


def _translate_own_word(edit: Edit, word: OwnWord, lang: str, text: str) -> None:
    """The entry also gets the languages that cardgen has the word in, since it replaces the word in all of them."""
    game, (prefix, _, name) = edit.game, word.key.partition(".cardgen_")
    if lacking := [f"`{gap}`" for gap in _gaps(word.source) if text and gap not in _gaps(text)]:
        raise InputError("bad-value", f"the translation lacks {listed(lacking)}", "keep it, as cardgen fills it in")
    first = game.languages[0]
    given: dict[str, Plain] = {first: word.source}
    if prefix == "words":
        given |= {tag: phrase(name, tag) for tag in ("en", *game.languages) if has_phrases(tag)}
    elif word.is_english:
        given |= {tag: word.source for tag in ("en", *game.languages) if tag.partition("-")[0] == "en"}
    written = value_in(values_of(game), word.path)
    texts = given | (written if isinstance(written, dict) else {first: written} if written else {})
    texts[lang] = text or given.get(lang, "")
    texts = {tag: own for tag, own in texts.items() if own}
    with staying_sound(edit, is_thorough=False):
        put(edit, [*word.path], None if texts == given and not text else texts)


def translate(edit: Edit, key: str, lang: str, text: str, was: str) -> None:
    word, stored = own_words(edit.game, lang).get(key), stored_entries(edit.game, lang, Report())
    # What a translator's file has is changed there.
    if word and (lang == edit.game.languages[0] or key not in stored or key not in edit.game.phrases):
        edit.expect("this translation", was, translation_of(word, edit.game, lang))
        _translate_own_word(edit, word, lang, text.strip())
        return
    texts = {string.key: string for string in strings(edit.game, lang)}
    edit.expect("this translation", was, texts[key].translation if key in texts else was)
    repeats = _repeats(texts, key) if key in texts and text.strip() else []
    if not _typed_in_table(edit, [key, *repeats], lang, text.strip()):
        set_translations(edit, [key, *repeats], lang, text)
    if repeats:
        edit.notices.append(f"{quoted(texts[key].source)} is translated on {plural(len(repeats), 'other card')} too.")


EDITS = (add_language, set_first_language, remove_language, translate)
