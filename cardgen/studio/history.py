"""Writes to the designer's files, and takes them back. A file that has changed meanwhile is never written over."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, Span
from cardgen.core.paths import display_path
from cardgen.core.resources import is_bundled_file
from cardgen.pipeline.staging import Staging, file_error
from cardgen.project.load import LoadOptions

Content = bytes | Path | None  # The bytes, a file to copy them from, or no file at all.
_BYTES_KEPT = 200_000_000


class Conflict(InputError):
    def __init__(self, path: Path | None = None) -> None:
        message = f"{path.name if path else 'a file'} was changed outside this page, so nothing was written over it"
        super().__init__(
            "conflict", message, "the page now shows the new state", Span(display_path(path)) if path else None
        )


class Change(NamedTuple):
    path: Path
    before: Content
    after: Content


class OpenGame(NamedTuple):
    path: Path
    options: LoadOptions


class Step(NamedTuple):
    """One thing that the designer did. `games` differ where it gave a bare table its folder."""

    label: str
    changes: Sequence[Change]
    games: tuple[OpenGame, OpenGame]

    def reversed(self) -> "Step":
        changes = [Change(path, after, before) for path, before, after in reversed(self.changes)]
        return Step(self.label, changes, (self.games[1], self.games[0]))


def content_of(source: Content) -> bytes | None:
    if isinstance(source, Path):
        return source.read_bytes() if source.exists() else None
    return source


def apply(changes: Sequence[Change], folder: Path) -> None:
    """All or none, and only inside the folder."""
    outcome: dict[Path, Content] = {}
    try:
        with Staging(folder) as staging:
            for path, before, after in changes:
                if is_bundled_file(path) or not path.resolve().is_relative_to(folder.resolve()):
                    hint = "only files in your own game's folder are changed"
                    raise InputError(
                        "outside-folder", "this file is not the game's own", hint, Span(display_path(path))
                    )
                if content_of(outcome.get(path, path)) != content_of(before):
                    raise Conflict(path)
                outcome[path] = after
            for path, content in outcome.items():
                if content is None:
                    staging.remove_on_commit([path.resolve()])
                else:
                    staging.replacement_for(
                        path.resolve(), content.read_bytes() if isinstance(content, Path) else content
                    )
            staging.commit()
    except OSError as fault:
        raise file_error(fault) from fault
    for path in (path.resolve() for path, content in outcome.items() if content is None):
        with suppress(OSError):  # A folder that holds anything else stays.
            for parent in path.parents[: len(path.relative_to(folder.resolve()).parts) - 1]:
                parent.rmdir()


class History:
    """Each list has the steps that would be made next, the nearest last."""

    def __init__(self) -> None:
        self.undoing: list[Step] = []
        self.redoing: list[Step] = []

    def add(self, step: Step) -> None:
        self.undoing.append(step.reversed())
        self.redoing.clear()
        sizes = [
            sum(len(part) for change in each.changes for part in change if isinstance(part, bytes))
            for each in self.undoing
        ]
        while sizes[1:] and sum(sizes) > _BYTES_KEPT:
            del sizes[0], self.undoing[0]

    def labels(self) -> dict[str, str | None]:
        return {
            name: steps[-1].label if steps else None for name, steps in (("undo", self.undoing), ("redo", self.redoing))
        }

    def take(self, is_undo: bool) -> Step:
        """A step that an outside change has overtaken is dropped, so that those before it can still be reached."""
        steps, others = (self.undoing, self.redoing) if is_undo else (self.redoing, self.undoing)
        if not steps:
            raise InputError("no-step", f"there is nothing to {'undo' if is_undo else 'redo'}")
        try:
            apply(
                steps[-1].changes, min((each.path.parent for each in steps[-1].games), key=lambda path: len(path.parts))
            )
        except Conflict:
            steps.pop()
            raise
        others.append((step := steps.pop()).reversed())
        return step
