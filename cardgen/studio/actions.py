"""All that the page can ask to have written or run. Each method is a route under /api/do."""

import threading
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cardgen.api.printed import write_record
from cardgen.core.diagnostics import InputError
from cardgen.pipeline.run import Run
from cardgen.studio import start
from cardgen.studio.answers.edits import Answer
from cardgen.studio.answers.session import TableReading
from cardgen.studio.answers.start import TablePreview
from cardgen.studio.card_table import CardTable
from cardgen.studio.downloading import download
from cardgen.studio.editor import Editor, called
from cardgen.studio.edits.designs import colour_by_type
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.emphasis import allow_emphasis
from cardgen.studio.edits.sets import add_sheets
from cardgen.studio.edits.setting_place import put
from cardgen.studio.jobs import Job, run_in_a_process
from cardgen.studio.problems import raise_first_error
from cardgen.studio.short_build import run_build
from cardgen.studio.table_preview import TableSource, preview_of, source_of
from cardgen.studio.workspace import Workspace

NAMES = (
    "edit",
    "undo",
    "redo",
    "from_nothing",
    "from_starter",
    "from_table",
    "look_at_table",
    "run",
    "stop",
    "dismiss",
    "printed",
    "remember",
)


def _finish_game(sheets: Sequence[str], edit: Edit) -> None:
    if sheets:
        put(edit, ["sets", "cards", "title"], edit.game.spec.sets["cards"].sheet)
        add_sheets(edit, "cards", list(sheets))
    for name, card_set in edit.game.sets.items():
        colour_by_type(edit, name)
        allow_emphasis(edit, name, card_set.headings)


class Actions:
    """`game` is a game's id, `tab` that of a browser's tab, and `request` that of one edit."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.editor = workspace, Editor(workspace)
        self.jobs: dict[str, Job] = {}
        self._starting = threading.Lock()

    def _done(self) -> Answer:
        return {"version": self.workspace.version}

    def edit(self, game: str, tab: str, request: str, **values: Any) -> Answer:
        own = self.workspace.game(game)
        return self.editor.once(own, request, lambda: called(self.editor.edit, own, tab, **values))

    def undo(self, game: str, tab: str, request: str) -> Answer:
        own = self.workspace.game(game)
        return self.editor.once(own, request, partial(self.editor.undo, own, tab))

    def redo(self, game: str, tab: str, request: str) -> Answer:
        own = self.workspace.game(game)
        return self.editor.once(own, request, partial(self.editor.redo, own, tab))

    def remember(self, address: Mapping[str, str]) -> Answer:
        self.workspace.remember(address)
        return self._done()

    # New games

    def from_nothing(self, title: str, lang: str = "en") -> Answer:
        with self._starting:
            game = self.workspace.open(start.from_nothing(self.workspace.home, title, lang))
        return {"version": game.version, "game": game.id}

    def from_starter(self, name: str) -> Answer:
        with self._starting:
            game = self.workspace.open(start.from_starter(self.workspace.home, name))
        return {"version": game.version, "game": game.id}

    def look_at_table(
        self, reading: TableReading, is_first: bool = False, game: str = "", set: str = "", **source: Any
    ) -> TablePreview:
        """At the table of a game's set, or at one that is to become a game."""
        if game:
            path = CardTable(self.workspace.game(game).settings(), set).path
            return preview_of(TableSource(path.stem, path.name, path=path), reading, guesses=False)
        return preview_of(called(source_of, self.workspace.home, **source), reading, guesses=is_first)

    def from_table(
        self, title: str, reading: TableReading, sheets: Sequence[str] = (), lang: str = "", **source: Any
    ) -> Answer:
        """`sheets` are further tabs of a workbook, each of which becomes a set too."""
        with self._starting:
            path = start.from_table(
                self.workspace.home, called(source_of, self.workspace.home, **source), title, reading, lang
            )
            game = self.workspace.open(path)
        return self.editor.apply(game, "start", "Start the game", partial(_finish_game, sheets), is_typed=False)

    # Jobs

    def job(self, job: str) -> Job:
        if job not in self.jobs:
            raise InputError("no-job", "this result is no longer kept", "run it again")
        return self.jobs[job]

    def run(self, game: str, tab: str, command: str, choices: Mapping[str, str]) -> Answer:
        """A game has one job running at a time, and keeps the last result of each command."""
        own = self.workspace.game(game)
        with self._starting:
            if any(job.game is own and job.state == "running" for job in self.jobs.values()):
                raise InputError("busy", "another job is still running", "wait for it, or stop it")
            new = Job(self.workspace, own, command, choices)
            kept = {key: job for key, job in self.jobs.items() if (job.game, job.command) != (own, command)}
            self.jobs = kept | {new.id: new}
            if command == "download":
                new.start(partial(download, self.editor, tab))
            else:
                new.start(run_build if command == "build" else run_in_a_process)
        return {**self._done(), "job": new.id}

    def stop(self, job: str) -> Answer:
        self.job(job).stop()
        return self._done()

    def dismiss(self, job: str) -> Answer:
        """Its files can still be opened, in a tab that shows one."""
        self.job(job).is_dismissed = True
        self.workspace.tell()
        return self._done()

    def printed(self, job: str) -> Answer:
        """Records the pieces that a build wrote, whatever has changed since."""
        if not (printing := self.job(job).printing):
            raise InputError("no-record", "that job built nothing")
        with Run() as run:
            write_record(run, printing)
        raise_first_error(run.result.diagnostics)
        return self._done()

    def close(self) -> None:
        for job in self.jobs.values():
            job.stop()
            job.wait()
