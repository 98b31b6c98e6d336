"""Adds and removes sets: new ones of each kind, those of a table or a workbook's tabs, and a workbook's CSV copy."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.cell_text import CellText
from cardgen.core.diagnostics import InputError, listed, quoted
from cardgen.core.names import fold, slug
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.tables import WORKBOOKS
from cardgen.project.spec import BOXES
from cardgen.studio import nearby
from cardgen.studio.answers.session import TableReading
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.file_names import free_path, safe_name
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.edits.setting_place import SettingPlace, put
from cardgen.studio.edits.soundness import STILL_USED, staying_sound
from cardgen.studio.edits.uploads import store
from cardgen.studio.forms.references import IN_KEYS, IN_VALUES, kinds_at
from cardgen.studio.forms.values import paths_in, value_in, values_of
from cardgen.studio.problems import Conflict
from cardgen.studio.table_preview import UNSTATED, TableSource, preview_of
from cardgen.studio.writing import Write


class NewSet(NamedTuple):
    """What a set of one kind starts with. In its rows, `{title}` stands for the set's own."""

    settings: dict[str, Plain]
    rows: list[list[str]]


NEW_SETS = {
    "cards": NewSet(
        {"layout": "text-card", "back": "card-back"},
        [["Name", "Text", "Copies"], ["First card", "Say here what it does.", "1"]],
    ),
    "tokens": NewSet({"kind": "tokens", "layout": "token"}, [["Name", "Value", "Copies"], ["{title}", "1", "10"]]),
    "dice": NewSet({"layout": "die-face", "dice": {"count": "1"}}, [["Name"], *([face] for face in "123456")]),
    "boards": NewSet({"kind": "boards", "layout": "game-board"}, [["Name"], ["{title}"]]),
    "standees": NewSet(
        {"kind": "standees", "layout": "standee"}, [["Name", "Colour"], ["Red", "#c8402b"], ["Blue", "#1f5fa8"]]
    ),
}


def csv_of(rows: Iterable[Sequence[str]]) -> bytes:
    """Every cell is as it was typed. The mark at the start tells a spreadsheet program that it is UTF-8."""
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _free_name(edit: Edit, title: str) -> str:
    """A set cannot share its name with a deck, a zone or a counter either."""
    spec = edit.game.spec
    decks = spec.decks.lists if spec.decks else ()
    taken = {fold(name) for name in (BOXES, *spec.sets, *decks, *spec.play.zones, *spec.play.counters)}
    names = (slug(title), *(f"{slug(title)}-{number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if fold(name) not in taken)


def _add(edit: Edit, title: str, settings: dict[str, Plain]) -> None:
    edit.answer["name"] = name = _free_name(edit, title)
    put(edit, ["sets", name], {"title": title, **settings})


def _tidy_title(typed: str) -> str:
    if not (title := " ".join(typed.split())):
        raise InputError("bad-value", "a set needs a name", "type one, such as Wind cards")
    return title


def add_set(edit: Edit, title: str, kind: str, rows_of: str = "") -> None:
    """With `rows_of`, it has a piece for each row of that set's table, as a crew has both a ship and a marker."""
    game_file(edit)
    title, new = _tidy_title(title), NEW_SETS[kind]
    with staying_sound(edit, is_thorough=False):
        if rows_of:
            other = value_in(values_of(edit.game), ["sets", rows_of])
            if not isinstance(other, dict) or not isinstance(other["cards"], str):
                raise InputError("bad-setting", "that set has no table in a file of its own", "choose another")
            reading = {key: value for key, value in other.items() if key in ("cards", "id", "rich_text", *UNSTATED)}
        else:
            path = free_path(edit.game.folder, _free_name(edit, title), ".csv")
            edit.write([Write(path, None, csv_of([cell.format(title=title) for cell in row] for row in new.rows))])
            reading = {"cards": path.name}
        _add(edit, title, {**reading, **new.settings})


def _add_table(edit: Edit, title: str, file: str, path: Path, reading: TableReading) -> None:
    """Its design is made from its columns."""
    settings: dict[str, Plain] = {"cards": file}
    for key, value in reading.items():
        if value:
            settings[key] = [*value] if isinstance(value, list) else str(value)
    if path.suffix.lower() in WORKBOOKS:
        settings["rich_text"] = "true"
    _add(edit, title, {**settings, "back": "card-back"})


def add_sheets(edit: Edit, set: str, sheets: list[str]) -> None:
    """A set for each of those tabs of this set's workbook."""
    game_file(edit)
    table = edit.table(set)
    for sheet in sheets:
        preview = preview_of(TableSource(sheet, table.path.name, path=table.path), {**UNSTATED, "sheet": sheet})
        if error := preview["error"]:
            edit.notices.append(f"The tab “{sheet}” did not become a set: {error['message']}.")
        else:
            _add_table(edit, sheet, str(table.spec.cards), table.path, preview["reading"])


def add_table(edit: Edit, name: str, data: bytes, title: str, reading: TableReading, sheets: list[str]) -> None:
    """From a file, which is copied into the game."""
    game_file(edit)
    path = store(edit, edit.game.folder, *safe_name(name, nearby.TABLES, "a table"), data)
    with staying_sound(edit, is_thorough=False):
        _add_table(edit, _tidy_title(title), path.name, path, reading)
    first = edit.answer["name"]
    add_sheets(edit, first, sheets)
    edit.answer["name"] = first


def _forget(edit: Edit, kind: str, name: str) -> list[str]:
    """Takes a set or a deck out of the settings that list it. Gives what went with it."""
    values, gone = values_of(edit.game), []
    for path, value in reversed(list(paths_in(values))):
        keys = [step for step in path if isinstance(step, str)]
        is_named = isinstance(value, str) and fold(value) == fold(name)
        if is_named and keys[0] == "boxes" and keys[-1] == "holds" and value_in(values, keys) == [value]:
            put(edit, keys[:-1], None)
            gone.append(f"the box “{keys[1]}”")
        elif is_named and keys == ["play", "setup", "from"]:
            put(edit, path[:-1], None)
            gone.append(f"step {int(path[2]) + 1} of the set-up")
        elif is_named and kind in kinds_at(IN_VALUES, keys):
            put(edit, path if value_in(values, keys) != [value] else keys, None)
            if keys[-1] == "lies_on":
                put(edit, [*path[:-1], "at"], None)
        elif path[-1] == name and kind in kinds_at(IN_KEYS, keys[:-1]):
            put(edit, path, None)
    return gone[::-1]


def remove_named(edit: Edit, kind: str, name: str, path: list[str]) -> None:
    with staying_sound(edit, opening=STILL_USED):
        gone = _forget(edit, kind, name)
        put(edit, path, None)
    if gone:
        edit.notices.append(f"This went too: {listed(gone)}. Undo brings it all back.")


def remove_set(edit: Edit, set: str) -> None:
    """Its table and its layouts stay in the game's folder."""
    spec = edit.game.spec
    if set not in spec.sets:
        raise Conflict(f"the set {quoted(set)}")
    if len(spec.sets) == 1:
        raise InputError("bad-setting", "a game needs at least one set", "add another set first")
    if spec.decks and set in spec.decks.from_:
        raise InputError("bad-setting", "the decks are made from this set", "take it out under Decks first")
    remove_named(edit, "set", set, ["sets", set])


def move_set(edit: Edit, set: str, by: int) -> None:
    """Sets are printed in their order."""
    place, order = SettingPlace(edit, ["sets"]), [str(name) for name in edit.game.spec.sets]
    if set not in order:
        raise Conflict(f"the set {quoted(set)}")
    order.insert(max(order.index(set) + by, 0), order.pop(order.index(set)))
    place.editor.reorder(place.steps, order)
    place.save()


def use_csv_copy(edit: Edit, set: str) -> None:
    """The workbook, or the linked table, stays as it is. Every set that read it goes on with the copy."""
    game_file(edit)
    table = edit.table(set)
    view, sets = table.view(), [name for name in edit.game.spec.sets if edit.table(name).owner == table.owner]
    headings = [f"{column.heading}_{column.part}" if column.part else column.heading for column in view.columns]
    rows = [[view.text(row, column) for column in view.columns] for row in range(len(view.table.rows))]
    path = free_path(edit.game.folder, slug(set), ".csv")
    with staying_sound(edit):
        edit.write([Write(path, None, csv_of([headings, *rows]))])
        for name in sets:
            # Where the first row looks like a card, or the last like totals, the copy must not be guessed at anew.
            for key in ("sheet", "encoding", "header_row", "totals_row", "source", "rich_text"):
                put(edit, ["sets", name, key], None)
            put(edit, ["sets", name, "cards"], path.name)
            for key, value in (("header_row", "1"), ("totals_row", "false")):
                if len(edit.table(name).view().table.rows) != len(rows):
                    put(edit, ["sets", name, key], value)
    edit.notices.append(f"These cards now come from {path.name}. {table.path.name} is left as it was.")
    cells = (cell for row in view.table.rows for cell in row.cells.values())
    if table.spec.rich_text and any(isinstance(cell, CellText) and cell.styled for cell in cells):
        edit.notices.append("A CSV file cannot hold bold or italic type. Put **two stars** around what is to be bold.")


EDITS = (add_set, add_sheets, add_table, remove_set, move_set, use_csv_copy)
