"""All that writes or runs anything, one request at a time."""

import inspect
import threading
from collections.abc import Callable, Mapping
from typing import Any

from cardgen.core.diagnostics import InputError
from cardgen.core.resources import is_bundled_file
from cardgen.formats.nodes import Text
from cardgen.project.load import LoadOptions
from cardgen.studio.edits import EDITS
from cardgen.studio.edits.edit import Edit, arrive
from cardgen.studio.history import Change, Conflict, History, OpenGame, Step, content_of
from cardgen.studio.jobs import Job
from cardgen.studio.start import STARTS
from cardgen.studio.workspace import Workspace


def _called(functions: Mapping[str, Callable[..., Any]], name: str, first: object, values: Mapping[str, Any]) -> Any:
    try:
        bound = inspect.signature(functions[name]).bind(first, **values)
    except (KeyError, TypeError) as fault:
        raise InputError("usage", f"the page sent a request that makes no sense: {fault}", "reload it") from fault
    return functions[name](*bound.args)


class Editor:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.history, self.jobs = workspace, History(), list[Job]()
        self._turn = threading.Lock()

    def _require_stamp(self, stamp: str) -> None:
        """The page must have seen the files as they are."""
        if not self.workspace.sources or self.workspace.snapshot().stamp != stamp:
            raise Conflict

    def _outcome(self, before: str, **more: Any) -> dict[str, Any]:
        return {"stamps": [before, self.workspace.snapshot().stamp], **more}

    def edit(self, do: str, label: str, stamp: str, **values: Any) -> dict[str, Any]:
        with self._turn:
            self._require_stamp(stamp)
            if is_bundled_file(self.workspace.snapshot().path):
                raise InputError("read-only", "a bundled game is not changed", "make a copy of it to edit")
            edit = Edit(self.workspace, label)
            try:
                _called(EDITS, do, edit, values)
            except BaseException:
                edit.take_back()
                raise
            if step := edit.step():
                self.history.add(step)
            return self._outcome(stamp, notices=edit.notices, **edit.answer)

    def _travel(self, is_undo: bool) -> dict[str, Any]:
        with self._turn:
            arrive(self.workspace, step := self.history.take(is_undo))
            return {"label": step.label}

    def undo(self) -> dict[str, Any]:
        return self._travel(True)

    def redo(self) -> dict[str, Any]:
        return self._travel(False)

    def start(self, do: str, **values: Any) -> dict[str, Any]:
        with self._turn:
            path = _called(STARTS, do, self.workspace.home, values)
            self.workspace.open([path], LoadOptions(allow=self.workspace.options.allow))
            self.history = History()
            return {}

    def _downloads_undoable(self) -> Callable[[], None]:
        """Gives what to call once a download has ended."""
        snapshot, history = self.workspace.snapshot(), self.history
        game, here = snapshot.game, OpenGame(snapshot.path, snapshot.options)
        names = [spec.cards for spec in game.spec.sets.values() if spec.source and isinstance(spec.cards, Text)]
        before = {path: content_of(path) for path in map(game.files.destination, names) if game.files.is_own(path)}

        def ended() -> None:
            if changes := [Change(path, old, new) for path, old in before.items() if (new := content_of(path)) != old]:
                history.add(Step("Download", changes, (here, here)))
                self.workspace.wrote(before)

        return ended

    def run(self, command: str, choices: Mapping[str, Any]) -> dict[str, Any]:
        with self._turn:
            if self.jobs and self.jobs[-1].state["is_running"]:
                raise InputError("busy", "another job is still running", "wait for it, or stop it")
            ended = self._downloads_undoable() if command == "download" else lambda: None
            self.jobs.append(Job(self.workspace, command, choices, ended))
            return {"job": len(self.jobs) - 1}

    def stop(self) -> dict[str, Any]:
        for job in self.jobs[-1:]:
            job.stop()
        return {}

    def actions(self) -> dict[str, Callable[..., dict[str, Any]]]:
        return {each.__name__: each for each in (self.edit, self.undo, self.redo, self.start, self.run, self.stop)}
