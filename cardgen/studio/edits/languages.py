"""Adds and removes a game's languages, and saves a translation where the game keeps it."""

from cardgen.core.diagnostics import InputError, quoted
from cardgen.project.load import in_language
from cardgen.project.translations import strings
from cardgen.studio.card_table import column_for
from cardgen.studio.edits.cells import TableChange
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.setting_place import put
from cardgen.studio.edits.soundness import staying_sound
from cardgen.studio.edits.translations import set_translation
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


def _typed_in_table(edit: Edit, key: str, lang: str, text: str) -> bool:
    """Whether the card's table has a column for this language, in which the text has then been saved."""
    card, _, field = key.rpartition("/")
    name = card.partition("/")[0]
    if name not in edit.game.sets or (source := edit.table(name)).is_kept_elsewhere:
        return False
    tracked = edit.rows_of(source)
    column = column_for(field, lang, tracked.columns)
    rows = [row for row, design in source.cards_of(tracked).items() if design.key == card]
    if not column or column == field or not rows:
        return False
    TableChange(edit, name).save([RowChange(row, {}, {column: text}) for row in rows])
    return True


def translate(edit: Edit, key: str, lang: str, text: str, was: str) -> None:
    found = next((string.translation for string in strings(edit.game, lang) if string.key == key), was)
    edit.expect("this translation", was, found)
    if not _typed_in_table(edit, key, lang, text.strip()):
        set_translation(edit, key, lang, text)


EDITS = (add_language, set_first_language, remove_language, translate)
