"""Edits of what belongs to no one element: the piece's shape and margin, the set, and the game's title."""

import os
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from cardgen.core import units
from cardgen.core.diagnostics import InputError, Report, quoted
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor
from cardgen.formats.nodes import Map, Text
from cardgen.pipeline.table_to_game import layout_with_markup
from cardgen.project.sources import table_address
from cardgen.project.spec import KINDS, parse_version
from cardgen.studio.answers.session import TableReading
from cardgen.studio.design import shape_of, typed_safe
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_file import game_file, set_path
from cardgen.studio.edits.ignoring import take_off_cards
from cardgen.studio.edits.layout_file import LayoutFile, add_layout
from cardgen.studio.edits.soundness import staying_sound
from cardgen.studio.edits.translations import following_phrases
from cardgen.studio.problems import Conflict
from cardgen.studio.table_preview import read_options_of, reading_of
from cardgen.studio.writing import Write

_ARCH = "M 0 34 V 12 A 12 12 0 0 1 24 12 V 34 Z"


def _set_or_remove(settings: TreeEditor, path: list[Step], value: Plain) -> None:
    if value:
        settings.set(path, value)
    elif settings.get(path) is not None:
        settings.remove(path)


def _shape_settings(edit: Edit, shape: str) -> dict[str, str]:
    """Besides a layout's own shapes, there are `arch`, and `icon:NAME` for the edge of one of the game's icons."""
    if not shape.startswith("icon:"):
        return {"shape": "", "outline": _ARCH} if shape == "arch" else {"shape": shape, "outline": ""}
    folder = edit.game.icon_folder or edit.game.folder
    path = edit.game.files.file(f"{shape.removeprefix('icon:')}.svg", folder)
    return {"shape": "", "outline": Path(os.path.relpath(path, edit.game.folder)).as_posix()}


def set_piece(edit: Edit, set: str, key: str, value: str, was: str) -> None:
    """A back that states the shape or the safe margin follows the face."""
    if key not in ("shape", "safe"):
        raise InputError("unknown-key", f"a layout has no setting {quoted(key)}")
    edit.card_set(set)
    own = (edit.snapshot.layouts.sets | edit.snapshot.layouts.faulty)[set]
    edit.expect(f"the {key}", was, typed_safe(own.face) if key == "safe" else shape_of(own.face))
    if key == "safe" and value and not 0 <= units.parse_length(value) < min(own.size) / 3:
        message = f"a safe margin of {value} leaves no room on a piece of {units.millimetres(own.size)}"
        raise InputError("bad-value", message, "3 mm is usual for a card")
    values = {key: value} if key == "safe" else _shape_settings(edit, value)
    with staying_sound(edit, is_thorough=False):
        for side in (
            ("face", "back") if own.back and any(getattr(own.back.spec, name) for name in values) else ("face",)
        ):
            layout = LayoutFile(edit, set, side)
            for name, typed in values.items():
                _set_or_remove(layout.tree, layout.tree.as_spelled(name), typed)
            layout.save()


def set_title(edit: Edit, lang: str, title: str, was: str) -> None:
    edit.expect("the title", was, edit.game.text("title", lang))
    settings = game_file(edit)
    path: list[Step] = settings.as_spelled("title")
    if isinstance(old := settings.get(path), Map):
        path.append(next((str(tag) for tag in old if fold(tag) == fold(lang)), lang))
    settings.set(path, title.strip())
    with following_phrases(edit) if lang == edit.game.languages[0] else nullcontext():
        edit.save(settings)


def set_version(edit: Edit, version: str, was: str) -> None:
    edit.expect("the version", was, edit.game.spec.version or "")
    version, settings = parse_version(version), game_file(edit)
    settings.set(settings.as_spelled("version"), version)
    edit.save(settings)


def _set_in_set(edit: Edit, name: str, value: Plain, *keys: str) -> None:
    if name not in edit.game.spec.sets:
        raise InputError("unknown-set", f"the game no longer has the set `{name}`")
    settings = game_file(edit)
    _set_or_remove(settings, set_path(settings, name, *keys), value.strip() if isinstance(value, str) else value)
    edit.save(settings)


def set_source(edit: Edit, set: str, source: str, was: str) -> None:
    """A blank one takes the link away."""
    spec = edit.game.spec.sets[set]
    edit.expect("the link", was, spec.source or "")
    if not isinstance(spec.cards, Text):
        raise InputError("bad-source", "these cards are listed in game.yaml, and have no file to download to")
    if source.strip():
        table_address(source.strip(), edit.game.files.destination(spec.cards).suffix.lower())
    _set_in_set(edit, set, source, "source")


def set_total(edit: Edit, set: str, total: str, was: str) -> None:
    now = edit.game.spec.sets[set].expect.total
    edit.expect("the number of pieces wanted", was, "" if now is None else str(now))
    if total.strip() and units.parse_integer(total) < 0:
        raise InputError("bad-value", f"{quoted(total)} is below zero", "write 0 or more")
    _set_in_set(edit, set, total, "expect", "total")


def set_kind(edit: Edit, set: str, kind: str) -> None:
    _set_in_set(edit, set, units.parse_choice(kind, KINDS), "kind")


def set_reading(edit: Edit, set: str, reading: TableReading) -> None:
    """A bare table is first read that way, so that the game which is made of it has the right cards."""
    take_off_cards(edit, set, reading.get("ignore", []))
    if edit.game.is_bare_table:
        place = edit.open_game.place
        edit.open_game.move_to(place._replace(options=replace(place.options, **read_options_of(reading))))
    for key, value in reading.items():
        _set_in_set(edit, set, [*value] if isinstance(value, list) else str(value), key)


def add_to_reading(edit: Edit, set: str, key: str, text: str) -> None:
    """One more column to ignore, or one more text that counts as blank, or the column of copies."""
    reading = reading_of(edit.snapshot, edit.game.spec.sets[set])
    if key == "copies":
        reading["copies"] = text
    elif key == "ignore":
        reading["ignore"] = [*dict.fromkeys([*reading["ignore"], text])]
    elif key == "blank":
        reading["blank"] = [*dict.fromkeys([*reading["blank"], text])]
    else:
        raise InputError("unknown-key", f"a set has no setting {quoted(key)}")
    set_reading(edit, set, reading)


def use_art_folder(edit: Edit, folder: str) -> None:
    """A bare table finds its pictures' folder as it becomes a game."""
    settings = game_file(edit)
    if folder:
        settings.set(settings.as_spelled("art"), folder)
        edit.save(settings)


def use_markup(edit: Edit, set: str) -> None:
    """For a set that has no layout yet."""
    card_set = edit.card_set(set)
    if card_set.spec.layout:
        raise Conflict("the layout")
    add_layout(edit, set, "face", layout_with_markup(edit.snapshot.layouts, card_set, report := Report()))
    edit.notices += (f"{note.message}. To change that, {note.hint}." for note in report)


def use_utf8(edit: Edit, set: str) -> None:
    """With the mark by which a spreadsheet program knows it, and which wins over any encoding that is stated."""
    table = edit.table(set)
    file = TextFile(table.path, table.options.encoding)
    edit.write([Write(file.path, file.data, file.in_utf8())])
    if table.spec.encoding:
        _set_in_set(edit, set, "", "encoding")


EDITS = (
    use_utf8,
    set_piece,
    set_title,
    set_version,
    set_source,
    set_total,
    set_kind,
    set_reading,
    add_to_reading,
    use_art_folder,
    use_markup,
)
