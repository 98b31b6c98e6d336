"""What has been typed in the studio, so that it can be offered back when another program's save replaces it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import InputError
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.studio.rows import Row, RowChange, TrackedRows
from cardgen.studio.tree_changes import TreeChange, is_made, value_at


class TypedText(NamedTuple):
    """A rulebook as the studio last wrote it, and those of its `lines` that were typed there."""

    text: str
    lines: set[str]


class Ledger:
    def __init__(self) -> None:
        # By set and row: the cells as last typed, or None for a row that was removed.
        self.rows: dict[str, dict[str, dict[str, str] | None]] = defaultdict(dict)
        self.values: dict[Path, list[TreeChange]] = defaultdict(list)
        self.texts: dict[Path, TypedText] = {}

    def note_rows(self, name: str, changes: Iterable[RowChange]) -> None:
        typed = self.rows[name]
        for change in changes:
            typed[change.row] = None if change.after is None else {**(typed.get(change.row) or {}), **change.after}

    def note_values(self, editor: TreeEditor, changes: Iterable[TreeChange]) -> None:
        """`editor` has the file as the changes left it."""
        known = self.values[editor.file.path]
        for change in changes:
            same = [old for old in known if (old.path, old.is_order) == (change.path, change.is_order)]
            if change.is_order:
                is_restacked = sorted(map(str, change.before or ())) == sorted(map(str, change.after or ()))
                known[:] = [old for old in known if old not in same] + ([change] if same or is_restacked else [])
                continue
            known[:] = [old for old in known if old.path[: len(change.path)] != change.path]
            outer = [old for old in known if not old.is_order and change.path[: len(old.path)] == old.path]
            for old in outer:
                known[known.index(old)] = old._replace(after=value_at(editor, old.path))
            known += [] if outer else [change]

    def note_text(self, path: Path, before: str, after: str) -> None:
        earlier, lines = self.texts.get(path, TypedText("", set())), set(after.split("\n"))
        self.texts[path] = TypedText(after, (earlier.lines & lines) | (lines - {"", *before.split("\n")}))

    @contextmanager
    def following_own_write(self, path: Path) -> Iterator[None]:
        """What the studio itself changes inside something that was typed, as an undo does, has not been replaced."""
        made: list[TreeChange] = []
        with suppress(InputError):
            editor = TreeEditor(TextFile(path)) if self.values.get(path) else None
            made += (own for own in self.values.get(path, ()) if editor and not own.is_order and is_made(editor, own))
        is_text_whole = path in self.texts and not self.replaced_lines(path)
        yield
        with suppress(InputError):
            editor = TreeEditor(TextFile(path)) if made else None
            for change in made if editor else ():
                assert editor
                known = self.values[path]
                known[known.index(change)] = change._replace(after=value_at(editor, change.path))
        if is_text_whole:
            text = TextFile(path).text
            self.note_text(path, text, text)

    def replaced_lines(self, path: Path) -> list[str]:
        typed, present = self.texts[path], set(TextFile(path).text.split("\n"))
        return [line for line in typed.text.split("\n") if line in typed.lines - present]

    def follow_table(self, name: str, before: Iterable[Row], tracked: TrackedRows) -> None:
        """The studio itself has rewritten the table. What another program had replaced before is still offered back."""
        was, now = ({row.id: row.cells for row in rows} for rows in (before, tracked.rows))
        for row, typed in self.rows[name].items():
            if typed and row in now:
                self.rows[name][row] = {
                    column: now[row].get(column, "") if was.get(row, {}).get(column, "") == text else text
                    for column, text in typed.items()
                    if column in tracked.headings
                }

    def replaced_rows(self, name: str, tracked: TrackedRows) -> Iterator[RowChange]:
        """The changes that would put them back."""
        now = {row.id: row for row in tracked.rows}
        for row, typed in self.rows[name].items():
            if row not in now:
                cells = {**(tracked.last_seen(row) or {}), **typed} if typed else {}
                if any(cells.values()):
                    yield RowChange(row, None, cells, follows="")
            elif typed is None:
                yield RowChange(row, now[row].cells, None)
            elif lost := {column: text for column, text in typed.items() if now[row].cells.get(column, "") != text}:
                yield RowChange(row, {column: now[row].cells.get(column, "") for column in lost}, lost)

    def replaced_values(self, editor: TreeEditor) -> list[TreeChange]:
        return [change for change in self.values[editor.file.path] if not is_made(editor, change)]

    def forget_rows(self, name: str, changes: Iterable[RowChange]) -> None:
        typed = self.rows[name]
        for row, before, after, _ in changes:
            if before is None or after is None:
                del typed[row]
            else:
                typed[row] = {column: text for column, text in (typed[row] or {}).items() if column not in after}

    def forget_values(self, path: Path, changes: Iterable[TreeChange]) -> None:
        for change in changes:
            self.values[path].remove(change)
