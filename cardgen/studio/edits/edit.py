"""One step of the designer's, which may write several times and is taken back whole if any part fails."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from cardgen.core.diagnostics import InputError
from cardgen.core.names import slug
from cardgen.core.paths import display_path
from cardgen.formats.editing.spelling import plain
from cardgen.formats.editing.table import GridView, TableEditor
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.project.model import CardSet, Game
from cardgen.studio.answers.edits import Answer
from cardgen.studio.card_table import CardTable
from cardgen.studio.edits.file_names import free_path
from cardgen.studio.history import Patch, Step
from cardgen.studio.open_game import OpenGame
from cardgen.studio.problems import Conflict
from cardgen.studio.rows import Row, TrackedRows, differences
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.tree_changes import TreeChange, tree_changes
from cardgen.studio.writing import Write, write_all


def _keep_copy(game: OpenGame, out: Path, path: Path, data: bytes) -> Path:
    folder = out / slug(game.place.path.resolve().parent.name) / "replaced"
    folder.mkdir(parents=True, exist_ok=True)
    copy = free_path(folder, f"{slug(path.stem)}-{datetime.now():%Y-%m-%d-%H%M%S}", path.suffix)
    copy.write_bytes(data)
    return copy


def _rescue(game: OpenGame, out: Path, path: Path, data: bytes) -> None:
    """It is held for some seconds after a write, so it must not hold the edit and all of its rows."""
    copy = display_path(_keep_copy(game, out, path, data))
    game.rescued(f"Another program saved {path.name} just as the studio did. Its save is kept as {copy}.")


class Edit:
    """`since` is the version that the page showed when the edit was made, and `answer` goes back to it."""

    def __init__(self, open_game: OpenGame, out: Path, tab: str, since: int) -> None:
        self.open_game, self.tab, self.since, self._out = open_game, tab, since, out
        self.answer: Answer = {"version": 0}
        self.notices: list[str] = []
        self._first_place = open_game.place
        self.first_rows = {name: tracked.rows for name, tracked in open_game.tables.items()}
        self._writes: list[Write] = []
        self._rows_before: dict[str, list[Row]] = {}
        self._values: dict[Path, list[TreeChange]] = {}
        self._covered: set[Path] = set()

    @property
    def snapshot(self) -> Snapshot:
        return self.open_game.snapshot()

    @property
    def game(self) -> Game:
        return self.snapshot.game

    def card_set(self, name: str) -> CardSet:
        if name not in self.game.sets:
            raise InputError("unknown-set", f"the set `{name}` cannot be read", "mend its table first")
        return self.game.sets[name]

    def table(self, name: str) -> CardTable:
        return CardTable(self.open_game.settings(), name)

    def is_overtaken(self, expected: object, found: object) -> bool:
        """A page that is typed in quickly has not yet seen what its own last edits did, and that is no conflict."""
        return expected != found and not self.open_game.changed_only_by(self.tab, self.since)

    def expect(self, what: str, expected: object, found: object) -> None:
        if self.is_overtaken(expected, found):
            raise Conflict(what)

    # Writing

    def keep_copy(self, path: Path, data: bytes) -> Path:
        return _keep_copy(self.open_game, self._out, path, data)

    def write(self, writes: Sequence[Write], is_covered: bool = False) -> None:
        """`is_covered` says that undoing this step's rows or values also sees to these files."""
        done: list[Write] = []
        wanted = [write for write in writes if write.before != write.after]
        ledger, game_file = self.open_game.ledger, self.open_game.place.path
        try:
            with ExitStack() as following:
                for path in {write.path for write in wanted} & {game_file, *ledger.texts}:
                    following.enter_context(ledger.following_own_write(path))
                write_all(wanted, game_file.parent, partial(_rescue, self.open_game, self._out), done)
        finally:
            self._writes += done
            if done:
                self.open_game.wrote(self.tab, done)
        if is_covered:
            self._covered.update(write.path for write in done)

    def save(self, editor: TreeEditor) -> None:
        if editor.text != editor.file.text:
            before, path = plain(TreeEditor(editor.file).root), editor.file.path
            self.write([Write(path, editor.file.data, editor.encoded())], is_covered=True)
            self._values.setdefault(path, []).extend(tree_changes(before or {}, plain(editor.root)))

    def save_text(self, file: TextFile, text: str) -> None:
        """For a text that the designer has typed."""
        self.write([Write(file.path, file.data, file.encoded(text))])
        self.open_game.ledger.note_text(file.path, file.text, text)

    def restore(self, writes: Sequence[Write], step: Step) -> None:
        """Takes a step back by its bytes."""
        self.write(writes)
        self._covered |= step.covered
        self._values = {path: [change.reversed() for change in own[::-1]] for path, own in step.values.items()}

    def rows_of(self, table: CardTable, editor: TableEditor | None = None) -> TrackedRows:
        """With an editor, they are exactly those of the text that it has read."""
        tracked = self.open_game.tables[table.owner] if editor else self.open_game.tracked(table)
        if editor and (stamp := table.stamp(editor.editor.file.data or b"")) != tracked.stamp:
            table.track(tracked, GridView(editor.table()), stamp)
        return tracked

    def set_rows(self, name: str, rows: list[Row]) -> None:
        """Says what a table's rows are after a write, so that none has to be recognised."""
        tracked = self.open_game.tables[name]
        self._rows_before.setdefault(name, tracked.rows)
        tracked.expect(rows)
        tracked.stamp = ""

    def save_table(self, table: CardTable, editor: TableEditor, rows: list[Row]) -> None:
        file, data = editor.editor.file, editor.editor.encoded()
        self.write([Write(file.path, file.data, data)], is_covered=rows != self.open_game.tables[table.owner].rows)
        self.set_rows(table.owner, rows)
        table.track(self.open_game.tables[table.owner], GridView(editor.table()), table.stamp(data))

    # The whole step

    def step(self, label: str, is_typed: bool = True) -> Step | None:
        whole: dict[Path, Write] = {}
        for write in self._writes:
            whole[write.path] = whole.get(write.path, write)._replace(after=write.after)
        rows = {name: differences(old, self.open_game.tables[name].rows) for name, old in self._rows_before.items()}
        if not whole and not any(rows.values()):
            return None
        patches, places = [Patch.of(write) for write in whole.values()], (self._first_place, self.open_game.place)
        return Step(label, patches, rows, self._values, frozenset(self._covered), places, is_typed)

    def take_back(self) -> None:
        if self.open_game.place != self._first_place:
            self.open_game.move_to(self._first_place)
        for write in self._writes[::-1]:
            with suppress(Conflict):  # What another program has saved since then stays.
                self.write([write.reversed()])
        for name, rows in self._rows_before.items():
            self.set_rows(name, rows)
