"""Changes texts and keys all through a game's own files, so that what names a thing can follow it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.names import fold
from cardgen.engine.loading import own_code
from cardgen.formats.editing.table import Column, GridView, table_editor
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor
from cardgen.formats.nodes import Map, Node, Seq
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import WORKBOOKS
from cardgen.layout.inheritance import ancestry
from cardgen.project.model import Game
from cardgen.project.translations import entries_bytes, store_name, stored_entries
from cardgen.studio.edits.edit import Edit
from cardgen.studio.forms.references import IN_VALUES, kinds_at
from cardgen.studio.rulebook_text import rulebook_names
from cardgen.studio.writing import Write, content_of

# It is given the keys on the way, in their usual spelling and without the places in lists, and then the text or key.
Rewrite = Callable[[Sequence[str], str], str]
_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED = re.compile(r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")


def in_code(text: str, change: Callable[[str], str]) -> str:
    """Only between {{ }} and {% %}."""
    return _CODE.sub(lambda code: change(code[0]), text)


def outside_quotes(code: str, change: Callable[[str], str]) -> str:
    return "".join(part if index % 2 else change(part) for index, part in enumerate(_QUOTED.split(code)))


def in_quotes(code: str, change: Callable[[str], str], before: str = "", after: str = "") -> str:
    """Each quoted text that stands between these two patterns."""

    def replace(found: re.Match[str]) -> str:
        if not (re.search(rf"(?:{before})\Z", code[: found.start()]) and re.match(after, code[found.end() :])):
            return found[0]
        old = re.sub(r"\\(.)", r"\1", found[0][1:-1])
        return found[0] if change(old) == old else repr(change(old))

    return _QUOTED.sub(replace, code)


def _nodes(node: Node, steps: list[Step], keys: list[str]) -> Iterator[tuple[list[Step], list[str], Node]]:
    """The innermost first, so that a key can be renamed once all inside it is done."""
    if isinstance(node, Map):
        for key, part in node.items():
            yield from _nodes(part, [*steps, str(key)], [*keys, fold(key).replace("colour", "color")])
    elif isinstance(node, Seq):
        for index, part in enumerate(node):
            yield from _nodes(part, [*steps, index], keys)
    yield steps, keys, node


def texts_in(editor: TreeEditor) -> Iterator[tuple[list[Step], list[str], str]]:
    return ((steps, keys, str(node)) for steps, keys, node in _nodes(editor.root, [], []) if isinstance(node, str))


def rewrite_tree(edit: Edit, path: Path, text: Rewrite, key: Rewrite = lambda _, old: old) -> None:
    editor = TreeEditor(TextFile(path))
    for steps, keys, node in list(_nodes(editor.root, [], [])):
        # What an anchor shares has been changed where it first stood.
        if isinstance(node, str) and editor.get(steps) == node and (new := text(keys, str(node))) != node:
            editor.set(steps, new)
        if steps and isinstance(steps[-1], str) and (new := key(keys[:-1], steps[-1])) != steps[-1]:
            editor.rename(steps, new)
    edit.save(editor)


def own_layouts(game: Game) -> list[Path]:
    """Those that game.yaml names, and those that they extend."""
    found: dict[Path, None] = {}
    for _, keys, name in texts_in(TreeEditor(TextFile(game.source))):
        is_background = keys == ["rulebook", "background"] and name.lower().endswith((".yaml", ".yml"))
        if is_background or "layout" in kinds_at(IN_VALUES, keys):
            with suppress(InputError):
                found |= {node.range.path: None for node in ancestry(game, name) if node.range and node.range.path}
    return [path for path in found if game.files.is_own(path)]


def own_file(game: Game, name: object) -> list[Path]:
    """The game's own file of that name, in a list that is empty if there is none."""
    path = game.files.find(name) if isinstance(name, str) and name else None
    return [path] if path and path.is_file() and game.files.is_own(path) else []


def rewrite_rulebooks(edit: Edit, game: Game, change: Callable[[str], str]) -> None:
    """`change` is given each book's whole text."""
    for path in {path for name in rulebook_names(game).values() for path in own_file(game, name)}:
        file = TextFile(path)
        edit.write([Write(path, file.data, file.encoded(change(file.text)))])


def rewrite_translation_keys(edit: Edit, game: Game, change: Callable[[str], str]) -> None:
    for lang in game.languages[1:]:
        entries = stored_entries(game, lang, Report())
        changed = {key: entry for key, entry in entries.items() if change(key) == key}
        if len(changed) < len(entries):
            # What was left behind under the new key gives way.
            moved = {change(key): entry for key, entry in entries.items() if key not in changed}
            renamed = {change(key): moved.get(change(key), entry) for key, entry in entries.items()}
            path = game.files.destination(store_name(lang))
            edit.write([Write(path, content_of(path), entries_bytes(renamed))])


def rewrite_cells(edit: Edit, path: Path, options: TableOptions, change: Callable[[str, str], str]) -> None:
    """`change` is given each cell's column and text. A workbook is left alone."""
    if path.suffix.lower() in WORKBOOKS:
        return
    editor = table_editor(path, options)
    view, cells = GridView(editor.table()), dict[int, dict[Column, str]]()
    for row, column in product(range(len(view.table.rows)), view.columns):
        text = view.text(row, column)
        if change(column.key, text) != text:
            cells.setdefault(row, {})[column] = change(column.key, text)
    if cells:
        editor.change(cells, {}, ())
        edit.write([Write(path, editor.editor.file.data, editor.editor.encoded())])


def mention_in_python(edit: Edit, game: Game, name: str) -> None:
    """A program is never changed, so the designer is told where it uses the old name."""
    for path in (path for file in own_code(game) for path in own_file(game, file)):
        if re.search(rf"\b(?:{re.escape(name)}|{re.escape(fold(name))})\b", TextFile(path).text):
            edit.notices.append(f"{path.name} mentions “{name}”. It is a program, so change it there yourself.")


def effects_files(game: Game) -> list[Path]:
    settings = TreeEditor(TextFile(game.source))
    return own_file(game, settings.get(settings.as_spelled("effects")))
