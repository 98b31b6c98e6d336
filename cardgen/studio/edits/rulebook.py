"""Starts a rulebook, or one in another language, and saves its text."""

from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.core.paths import display_path
from cardgen.formats.editing.text_file import TextFile
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.file_names import free_path
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.edits.setting_place import put
from cardgen.studio.edits.uploads import picture_name, store
from cardgen.studio.problems import Conflict
from cardgen.studio.rulebook_text import rulebook_names
from cardgen.studio.writing import Write

_OUTLINE = """\
# {{ game.title }}

Say in a sentence or two what the game is about, how many can play, and how long it takes.

## In the box

{{ components() }}

## Setting up

1. Shuffle the cards.
2. Deal them to the players.

## Your turn

Say what a player may do.

## The end

Say when the game ends, and who wins.
"""


def start_rulebook(edit: Edit, lang: str) -> None:
    """The first starts as an outline, and a translation as a copy of the first."""
    game_file(edit)
    game, names = edit.game, rulebook_names(edit.game)
    if lang not in game.languages or lang in names:
        raise Conflict("the rulebook")
    if not names:
        path = free_path(game.folder, "rulebook", ".md")
        edit.write([Write(path, None, _OUTLINE.encode())])
        return put(edit, ["rulebook"], path.name)
    original = TextFile(game.files.file(next(iter(names.values()))))
    folder = original.path.parent if game.files.is_own(original.path) else game.folder
    path = free_path(folder, f"{original.path.name.partition('.')[0]}.{lang}", ".md")
    edit.write([Write(path, None, original.text.encode())])
    return put(edit, ["rulebook", "text", lang], path.resolve().relative_to(game.folder.resolve()).as_posix())


def _path(edit: Edit, lang: str) -> Path:
    game = edit.open_game.settings().game
    if not (name := rulebook_names(game).get(lang)):
        raise InputError("missing-file", "the game no longer has this rulebook", "start it again")
    return game.files.destination(name)


def write_rulebook(edit: Edit, lang: str, text: str, was: str | None) -> None:
    """With None for what it `was`, the text replaces whatever the file has, of which a copy is kept."""
    limits.enforce(len(text), limits.RULEBOOK_LENGTH, "characters in the rulebook")
    file = TextFile(_path(edit, lang))
    if was is None:
        copy = edit.keep_copy(file.path, file.data or b"")
        edit.notices.append(f"The text that yours replaced is kept as {display_path(copy)}.")
    elif file.text not in (was, text):
        raise Conflict(file.path.name)
    edit.save_text(file, text)


def add_rulebook_picture(edit: Edit, name: str, data: bytes) -> None:
    edit.answer["name"] = store(edit, edit.game.art_folder, *picture_name(name, data), data).name


EDITS = (start_rulebook, write_rulebook, add_rulebook_picture)
