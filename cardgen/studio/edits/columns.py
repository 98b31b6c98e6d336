"""Renames, retypes and removes a table's columns, along with the settings that name them."""

import re
from collections.abc import Callable, Sequence

from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.editing.table import TableEditor, table_editor
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import WORKBOOKS
from cardgen.layout.column_roles import expression_for
from cardgen.project.model import Game
from cardgen.studio.edits.column_uses import changed_layouts, rename_in_layouts, rename_in_rulebooks, rename_in_rules
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.edits.ignoring import take_off_cards
from cardgen.studio.edits.rewriting import mention_in_python, own_file, rewrite_translation_keys, rewrite_tree
from cardgen.studio.edits.setting_place import put
from cardgen.studio.edits.soundness import STILL_USED, staying_sound
from cardgen.studio.forms.references import fits
from cardgen.studio.forms.values import paths_in, value_in, values_of
from cardgen.studio.problems import Conflict
from cardgen.studio.writing import Write
from cardgen.templates.records import as_text

_ROLES = ("name", "copies", "id")
# Within a set's settings or a variant's changes to it: the mappings whose keys are columns.
_KEYED_BY_COLUMN = ("fields", "expect.by", "change.*", "add", "cards")


def _within_set(keys: Sequence[str], sets: Sequence[str]) -> Sequence[str] | None:
    """The rest of a path that leads into one of these sets, or into a variant's changes to one."""
    rest = keys[2:] if keys[:1] == ["variants"] else keys
    return rest[2:] if rest[:1] == ["sets"] and rest[1:] and fold(rest[1]) in map(fold, sets) else None


def _is_keyed_by_column(keys: Sequence[str], sets: Sequence[str]) -> bool:
    rest = _within_set(keys, sets)
    return rest is not None and any(fits(pattern, rest) for pattern in _KEYED_BY_COLUMN)


def _sharing(edit: Edit, name: str) -> list[str]:
    """The sets that read the same table."""
    owner = edit.table(name).owner
    return [str(other) for other in edit.game.sets if edit.table(other).owner == owner]


def _opened(edit: Edit, name: str, column: str) -> TableEditor:
    game_file(edit)
    table = edit.table(name)
    if table.spec.source:
        message = "this table is downloaded from a link, so the next download would undo the change"
        raise InputError("bad-setting", message, "change the column in the sheet itself, or go on with a CSV copy")
    editor = table.editor()
    if column not in editor.table().headings:
        raise Conflict(f"the column {quoted(column)}")
    return editor


def _save(edit: Edit, table: TableEditor) -> None:
    editor = table.editor
    if isinstance(editor, TreeEditor) and editor.file.path == edit.open_game.place.path:
        edit.save(editor)
    else:
        edit.write([Write(editor.file.path, editor.file.data, editor.encoded())])


def _suffixes(game: Game) -> list[str]:
    """What a column's key may end in, since `name_ja` belongs to `name`."""
    return ["", *(f"_{fold(lang)}" for lang in game.languages if game.languages[1:])]


def _field_of(edit: Edit, name: str, column: str) -> str | None:
    """None for a translation, and for a column that is left out."""
    headings = edit.card_set(name).headings
    field = column if column in headings else column.removesuffix(f"_{fold(edit.game.languages[0])}")
    return field if field in headings else None


def _in_variants_tables(edit: Edit, game: Game, sets: Sequence[str], change: Callable[[TableEditor], object]) -> None:
    changes = (own for variant in game.spec.variants.values() for name, own in variant.sets.items() if name in sets)
    paths = {path for own in changes for name in (own.cards, own.add) for path in own_file(game, name)}
    for path in sorted(path for path in paths if path.suffix.lower() not in WORKBOOKS):
        change(table := table_editor(path, TableOptions(encoding=game.spec.encoding)))
        _save(edit, table)


def rename_column(edit: Edit, set: str, column: str, heading: str) -> None:
    table, heading = _opened(edit, set, column), " ".join(heading.split())
    game, sets, field = edit.game, _sharing(edit, set), _field_of(edit, set, column)
    old = field or column
    heading = heading if old == column else re.sub(rf"(?i)[\W_]+{game.languages[0]}\)?$", "", heading)

    def rename(editor: TableEditor) -> list[str]:
        present = [suffix for suffix in _suffixes(game) if old + suffix in editor.table().headings]
        return [editor.rename_column(old + suffix, heading + suffix).removesuffix(suffix) for suffix in present]

    def new_key(keys: Sequence[str], key: str) -> str:
        suffix = next((suffix for suffix in _suffixes(game) if fold(key) == old + suffix), None)
        return heading + suffix if suffix is not None and _is_keyed_by_column(keys, sets) else key

    def new_text(keys: Sequence[str], text: str) -> str:
        rest = _within_set(keys, sets) or [""]
        return heading if len(rest) == 1 and rest[0] in (*_ROLES, "ignore") and fold(text) == old else text

    def new_translation_key(key: str) -> str:
        return key.removesuffix(old) + new if key.partition("/")[0] in sets and key.endswith(f"/{old}") else key

    with staying_sound(edit):
        edit.answer["column"] = new = rename(table)[0]
        _save(edit, table)
        _in_variants_tables(edit, game, sets, rename)
        rewrite_tree(edit, game.source, new_text, new_key)
        if new == old or not field:
            return
        for name in sets:
            for role in _ROLES:
                before, after = (getattr(own.sets.get(name), f"{role}_key", None) for own in (game, edit.game))
                if before == old and after != new:  # It was known by its heading.
                    put(edit, ["sets", name, role], heading)
        rename_in_layouts(edit, sets, old, new)
        rename_in_rules(edit, game, sets, old, new)
        rename_in_rulebooks(edit, game, sets, old, new)
        rewrite_translation_keys(edit, game, new_translation_key)
        mention_in_python(edit, game, old)


def _forget_settings(edit: Edit, sets: Sequence[str], keys: Sequence[str]) -> None:
    for path, value in reversed(list(paths_in(values_of(edit.game)))):
        names = [step for step in path if isinstance(step, str)]
        rest = _within_set(names, sets) or [""]
        is_its_key = isinstance(path[-1], str) and fold(path[-1]) in keys and _is_keyed_by_column(names[:-1], sets)
        is_named = len(rest) == 1 and rest[0] in (*_ROLES, "ignore") and isinstance(value, str) and fold(value) in keys
        if is_its_key or is_named:
            put(edit, path, None)


def remove_column(edit: Edit, set: str, column: str) -> None:
    """Its translations go with it, and so do the elements that showed only it."""
    if len(_opened(edit, set, column).table().headings) == 1:
        raise InputError("bad-setting", "a table needs at least one column", "add another column first")
    game, sets, field = edit.game, _sharing(edit, set), _field_of(edit, set, column)
    keys = [field + suffix for suffix in _suffixes(game)] if field else [column]

    def remove(editor: TableEditor) -> None:
        for key in keys:
            if key in editor.table().headings:
                editor.remove_column(key)

    with staying_sound(edit, opening=STILL_USED):
        for name in sets if field else ():
            take_off_cards(edit, name, keys)
        _forget_settings(edit, sets, keys)
        remove(table := edit.table(set).editor())
        _save(edit, table)
        _in_variants_tables(edit, game, sets, remove)
    if field and field == game.sets[set].copies_key:
        edit.notices.append("That column held the copies, so each row now prints once. Undo brings it back.")
    mention_in_python(edit, game, column)


def _follow_effects(edit: Edit, name: str, key: str, has_effects: bool) -> None:
    """A text that shows a column of effects prints their sentences."""
    cell = re.escape(expression_for(key))
    plain_use = rf"(?<=\{{\{{)\s*({cell})(?:\s*\|\s*(?:default\(''\)|literal))*\s*(?=\}}\}})"
    pattern, new = (plain_use, r" describe(\1) ") if has_effects else (rf"\bdescribe\(({cell})\)", r"\1")
    for layout in changed_layouts(edit, [name], lambda code: re.sub(pattern, new, code)):
        edit.save(layout.tree)


def retype_column(edit: Edit, set: str, column: str, type: str) -> None:
    """With no type, its cells are taken as they come. A list of choices starts with those that the cells have."""
    card_set, key = edit.card_set(set), _field_of(edit, set, column)
    if not key:
        raise InputError("bad-setting", "this column is a translation, or is left out", "choose another column")
    typed = next((str(own) for own in card_set.spec.fields if fold(own) == fold(key)), card_set.headings[key])
    old = value_in(values_of(edit.game), ["sets", set, "fields", typed])
    kept = ("required", "translate", *(("min", "max") if type in ("int", "number") else ()))
    field: dict[str, Plain] = {own: value for own, value in old.items() if own in kept} if isinstance(old, dict) else {}
    if type == "enum":
        cells = (as_text(card.values[key]) for card in card_set.designs)
        field["values"] = [*{fold(cell): cell for cell in cells if cell}.values()]
    with staying_sound(edit, opening="not every cell fits that type: "):
        put(edit, ["sets", set, "fields", typed], ({"type": type, **field} if field else type) if type else None)
        _follow_effects(edit, set, key, has_effects=type == "effects")
    layouts = edit.snapshot.layouts.sets.get(set)
    if type == "effects" and layouts and key not in layouts.face.columns:
        edit.notices.append("The cards do not print this column yet. In Design, select a text and “Insert a column”.")


EDITS = (rename_column, remove_column, retype_column)
