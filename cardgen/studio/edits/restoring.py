"""Takes a step back, and puts back the edits that another program's save has replaced."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.paths import display_path
from cardgen.formats.editing.spelling import one_line
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.studio.card_table import CardTable
from cardgen.studio.edits.cells import TableChange
from cardgen.studio.edits.edit import Edit
from cardgen.studio.history import Step
from cardgen.studio.open_game import OpenGame
from cardgen.studio.problems import Conflict
from cardgen.studio.rows import RowChange, applied
from cardgen.studio.tree_changes import TreeChange, is_made, make, value_at

_CONTAINER_KEYS = ("elements", "group", "row", "column", "grid", "track", "sets")

_LEAD_IN = 15  # Characters.


def _setting_name(path: Path, change: TreeChange) -> str:
    names = " › ".join(key for key in change.path if key not in _CONTAINER_KEYS)
    return f"{f'the order in {names}'.removesuffix(' in ') if change.is_order else names} in {path.name}"


def _undo_rows(edit: Edit, name: str, changes: Sequence[RowChange]) -> None:
    table = TableChange(edit, name)
    fitting = table.checked([change.reversed() for change in changes], is_strict=True)
    for cell in table.refused:
        now = next((row.cells for row in table.tracked.rows if row.id == cell["row"]), None)
        raise Conflict(table.table.label_of(now or table.tracked.last_seen(cell["row"]) or {}, table.tracked))
    table.save(fitting)


def _undo_values(edit: Edit, path: Path, changes: Sequence[TreeChange]) -> None:
    editor = TreeEditor(TextFile(path))
    # A key that comes back is put in its place afterwards.
    for change in sorted((change.reversed() for change in reversed(changes)), key=lambda change: change.is_order):
        if not change.is_order and not is_made(editor, change) and value_at(editor, change.path) != change.before:
            raise Conflict(_setting_name(path, change))
        make(editor, change)
    edit.save(editor)


def take_back(edit: Edit, step: Step) -> None:
    """Byte for byte if its files are as it left them. Otherwise it takes back only what the step itself changed."""
    game, (first, last) = edit.open_game, step.places
    writes = {patch.path: patch.taken_back() for patch in reversed(step.patches)}
    if all(writes.values()) and game.place == last:
        for name in step.rows:
            edit.rows_of(edit.table(name))
        if first != last and first.path.parent in last.path.parents:
            game.move_to(first)  # The folder that is to go lies inside the table's.
        edit.restore([write for write in writes.values() if write], step)
        if game.place != first:
            game.move_to(first)
        for name, changes in step.rows.items():
            edit.set_rows(name, applied(game.tables[name].rows, [change.reversed() for change in changes]))
        return
    created = {patch.path for patch in step.patches if patch.old is None or patch.outcome is None}
    whole = [path for path in writes if path not in step.covered or (path in created and path in step.values)]
    for path in whole:
        if writes[path] is None or first != last:
            raise Conflict(path.name)
    edit.write([write for path in whole if (write := writes[path])])
    for name, changes in step.rows.items():
        _undo_rows(edit, name, changes)
    for path, values in step.values.items():
        if path not in whole:
            _undo_values(edit, path, values)


class Replaced(NamedTuple):
    """The changes that would put the studio's edits back, by set and by file, and a line about each."""

    rows: dict[str, list[RowChange]]
    values: dict[Path, list[TreeChange]]
    texts: list[Path]
    lines: list[str]


def _from_their_difference(first: str, second: str) -> tuple[str, str]:
    """A message quotes only the start of a text, where two long ones may be alike."""
    pairs = enumerate(zip_longest(first, second))
    alike = next((at for at, (one, other) in pairs if one != other), 0)
    if alike < 2 * _LEAD_IN:
        return first, second
    return f"…{first[alike - _LEAD_IN :]}", f"…{second[alike - _LEAD_IN :]}"


def _row_lines(table: CardTable, game: OpenGame, change: RowChange) -> Iterator[str]:
    tracked, (row, before, after, _) = game.tables[table.owner], change
    cells = next((own.cells for own in tracked.rows if own.id == row), after or {})
    card = table.label_of(cells, tracked)
    if before is None or after is None:
        yield f"{card} is back in {table.path.name}" if after is None else f"{card} is gone from {table.path.name}"
        return
    for column, text in after.items():
        heading = tracked.former_headings[column].heading if column in tracked.former_headings else column
        typed, now = _from_their_difference(text, before[column])
        yield f"{heading} of {card}: you typed {quoted(typed)}, and {table.path.name} now has {quoted(now)}"


def replaced_edits(game: OpenGame) -> Replaced:
    """A file that cannot be read just now is passed over."""
    found = Replaced({}, {}, [], [])
    for name in [name for name, typed in game.ledger.rows.items() if typed]:
        with suppress(InputError):
            table = CardTable(game.settings(), name)
            found.rows[name] = list(game.ledger.replaced_rows(name, game.tracked(table)))
            found.lines.extend(line for change in found.rows[name] for line in _row_lines(table, game, change))
    for path in [path for path, typed in game.ledger.values.items() if typed and path.is_file()]:
        with suppress(InputError):
            found.values[path] = game.ledger.replaced_values(TreeEditor(TextFile(path)))
            for change in found.values[path]:
                typed = "" if change.is_order or change.after is None else f": you set {quoted(one_line(change.after))}"
                found.lines.append(_setting_name(path, change) + typed)
    for path in game.ledger.texts:
        with suppress(InputError):
            lost = game.ledger.replaced_lines(path)
            found.texts.extend([path] if lost else [])
            found.lines.extend(f"{path.name} no longer has {quoted(line)}, which you typed" for line in lost)
    return found


def forget_reshaped(edit: Edit, step: Step) -> None:
    """A step that renames or removes a set, a column or a name in its cells replaces nothing that was typed."""
    game, written = edit.open_game, {patch.path for patch in step.patches}
    for name in [name for name, typed in game.ledger.rows.items() if typed]:
        with suppress(InputError):
            if name not in game.settings().game.spec.sets:
                del game.ledger.rows[name]
            elif (table := CardTable(game.settings(), name)).path in written:
                game.ledger.follow_table(name, edit.first_rows.get(name, ()), game.tracked(table))


def put_back(edit: Edit) -> None:
    rows, values, texts, _ = replaced_edits(edit.open_game)
    for path in texts:
        file = TextFile(path)
        copy = edit.keep_copy(path, file.data or b"")
        edit.notices.append(f"The other program's {path.name} is kept as {display_path(copy)}.")
        edit.save_text(file, edit.open_game.ledger.texts[path].text)
    for name, changes in rows.items():
        table = TableChange(edit, name)
        for column in dict.fromkeys(column for change in changes for column in change.after or ()):
            if column not in table.tracked.headings:
                table.add_column(table.tracked.former_headings[column].heading)
        table.save(changes)
    for path, own in values.items():
        editor = TreeEditor(TextFile(path))
        for change in sorted(own, key=lambda change: change.is_order):
            make(editor, change)
        edit.save(editor)


def leave_replaced(edit: Edit) -> None:
    """The designer wants the files as they are."""
    game = edit.open_game
    rows, values, texts, _ = replaced_edits(game)
    for path in texts:
        del game.ledger.texts[path]
    for name, changes in rows.items():
        game.ledger.forget_rows(name, changes)
    for path, own in values.items():
        game.ledger.forget_values(path, own)
    game.rescues.clear()
    game.changed(edit.tab)


EDITS = (put_back, leave_replaced)
