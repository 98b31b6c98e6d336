"""One step of the designer's, which may write several times and is taken back whole if any part fails."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from cardgen.core.diagnostics import InputError
from cardgen.formats.editing.delimited import DelimitedEditor
from cardgen.formats.editing.tree import TreeEditor
from cardgen.project.model import CardSet, Game
from cardgen.studio.history import Change, OpenGame, Step, apply
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.workspace import Workspace


def free_path(folder: Path, stem: str, suffix: str = "", *others: Path) -> Path:
    """A name that no file has in the folder, or in the others, whatever its letter case."""
    taken = {entry.name.casefold() for each in (folder, *others) if each.is_dir() for entry in each.iterdir()}
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)


class Edit:
    """`answer` goes back to the page."""

    def __init__(self, workspace: Workspace, label: str) -> None:
        self.workspace, self.label, self.answer = workspace, label, dict[str, Any]()
        self.notices: list[str] = []
        self._changes: list[Change] = []
        self._first = self._open_game

    @property
    def _open_game(self) -> OpenGame:
        return OpenGame(next(iter(self.workspace.sources.values())), self.workspace.options)

    @property
    def snapshot(self) -> Snapshot:
        return self.workspace.snapshot()

    @property
    def game(self) -> Game:
        return self.snapshot.game

    def card_set(self, name: str) -> CardSet:
        if name not in self.game.sets:
            raise InputError("unknown-set", f"the set `{name}` cannot be read", "mend its table first")
        return self.game.sets[name]

    def write(self, changes: Sequence[Change]) -> None:
        if changes := [each for each in changes if each.before != each.after]:
            apply(changes, self._open_game.path.parent)
            self._changes += changes
            self.workspace.wrote([each.path for each in changes])

    def save(self, editor: TreeEditor | DelimitedEditor) -> None:
        if editor.text != editor.file.text:
            self.write([Change(editor.file.path, editor.file.data, editor.encoded())])

    def step(self) -> Step | None:
        return Step(self.label, self._changes, (self._first, self._open_game)) if self._changes else None

    def take_back(self) -> None:
        if step := self.step():
            apply(step.reversed().changes, self._first.path.parent)
            arrive(self.workspace, step.reversed())


def arrive(workspace: Workspace, step: Step) -> None:
    """Brings the workspace to where a step has brought the files."""
    before, after = step.games
    if before != after:
        workspace.open([after.path], after.options)
    workspace.wrote([each.path for each in step.changes])
