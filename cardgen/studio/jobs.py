"""Build, check and the other commands, as the page starts them. Each keeps its result until it is dismissed."""

import json
import secrets
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardgen.api.printed import Printing
from cardgen.core.diagnostics import Diagnostic
from cardgen.core.remedies import Hint, Remedy
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.results import OutputFile, Result, SetCount
from cardgen.studio.answers.balance import Findings
from cardgen.studio.answers.session import JobProgress, JobResult, JobSummary
from cardgen.studio.faults import FaultPlaces
from cardgen.studio.job_choices import arguments_of
from cardgen.studio.open_game import OpenGame
from cardgen.studio.problems import advice
from cardgen.studio.workspace import Workspace

_PATIENCE_SECONDS = 5
_MOST_FAULTS = 300
_OUTDATED_BY_EDITS = ("build", "check", "proof", "export")


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        return (status := path.stat()).st_mtime_ns, status.st_size
    return None


class Job:
    """Its `id` cannot be guessed, so that the addresses of its files need no token."""

    def __init__(self, workspace: Workspace, game: OpenGame, command: str, choices: Mapping[str, str]) -> None:
        self.workspace, self.game, self.command, self.choices = workspace, game, command, dict(choices)
        self.arguments = arguments_of(command, choices, game.place.path.parent)
        self.id, self.is_running, self.is_stopped, self.is_dismissed = secrets.token_hex(16), True, False, False
        self.progress: JobProgress | None = None
        self.result: Result | None = None
        self.printing: Printing | None = None
        self.findings: Findings | None = None
        self.version: int | None = None
        self._stamps: dict[Path, tuple[int, int] | None] = {}

    def note_version(self) -> None:
        """Just before it reads the game's files."""
        if self.command in _OUTDATED_BY_EDITS:
            self.game.refresh(with_pictures=True)
            self.version = self.game.version

    def request(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """All the arguments of its command, and the options by which the game is read."""
        path, options = self.game.place
        read_options = {
            key: getattr(options, key) for key in ("copies", "sheet", "encoding", "header_row", "ignore", "blank")
        }
        read_options["allow"] = [str(folder) for folder in options.allow]
        variants = [*options.variants, *self.arguments.get("variants", ())]
        arguments = {**self.arguments, "game": str(path), "variants": variants}
        if self.command != "check":
            arguments["out"] = str(self.workspace.out)
        return arguments, read_options

    def start(self, work: Callable[["Job"], None]) -> None:
        def run() -> None:
            try:
                work(self)
                paths = [self.workspace.home / file.path for file in self.result.files] if self.result else []
                self._stamps = {path: _stamp(path) for path in paths}
            finally:
                self.is_running = False
                self.workspace.tell()

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        self.workspace.tell()

    def stop(self) -> None:
        self.is_stopped = self.is_running
        self.workspace.tell()

    def wait(self) -> None:
        """A process gets a moment to clear its half-made files away."""
        if self.command != "download":
            self._thread.join(_PATIENCE_SECONDS + 1)

    @property
    def state(self) -> str:
        if self.result:
            return "done" if self.result.ok else "failed"
        return "stopped" if self.is_stopped else "running" if self.is_running else "failed"

    def summary(self) -> JobSummary:
        return {
            "id": self.id,
            "game": self.game.id,
            "command": self.command,
            "state": self.state,
            "progress": self.progress,
            "version": self.version,
        }

    def is_replaced(self, path: Path) -> bool:
        """Whether something else, such as a build in the terminal, has written over this file of its result."""
        return path in self._stamps and _stamp(path) != self._stamps[path]

    def file(self, index: int) -> Path | None:
        files = self.result.files if self.result else ()
        return self.workspace.home / files[index].path if index in range(len(files)) else None

    def described(self) -> JobResult:
        result, snapshot = self.result or Result(False), self.game.snapshot()
        languages = {snapshot.language(fault.lang or "") for fault in result.diagnostics}
        places = {lang: FaultPlaces(snapshot, lang) for lang in languages}
        worst_first = sorted(result.diagnostics, key=lambda fault: fault.severity != "error")
        return {
            "choices": self.choices,
            "files": [
                {"path": path.as_posix(), "kind": kind, "address": f"files/{self.id}/{index}/{quote(path.name)}"}
                for index, (path, kind) in enumerate((file.path, file.kind) for file in result.files)
            ],
            "pieces": sum(count.pieces for count in result.sets),
            "summary": [advice(line) for line in result.summary],
            "faults": [
                {**places[snapshot.language(fault.lang or "")].fault(fault), "severity": fault.severity}
                for fault in islice(worst_first, _MOST_FAULTS)
            ],
            "counts": Counter(fault.severity for fault in result.diagnostics),
            "can_be_recorded": bool(self.printing and result.files),
            "findings": self.findings,
        }


def _hint(text: str, remedies: list[list[Any]]) -> Hint:
    return Hint(text, *(Remedy(*remedy) for remedy in remedies))


def _take(job: Job, message: Mapping[str, Any]) -> None:
    if "printing" in message:
        record, sets, listed = message["printing"]
        pieces = {lang: [RecordedPiece(**piece) for piece in own] for lang, own in listed.items()}
        job.printing = Printing(Path(record), sets, pieces)
    elif "findings" in message:
        job.findings = message["findings"]
    elif "result" in message:
        found = message["result"]
        job.result = Result(
            found["ok"],
            tuple(OutputFile(Path(file["path"]), file["kind"], file["lang"]) for file in found["files"]),
            tuple(SetCount(**count) for count in found["sets"]),
            tuple(Diagnostic(**{**fault, "hint": _hint(*fault["hint"])}) for fault in found["diagnostics"]),
            tuple(_hint(*line) for line in found["summary"]),
        )
    elif message.get("progress") != job.progress:
        job.progress = message.get("progress")
        job.workspace.tell()


def run_in_a_process(job: Job) -> None:
    job.note_version()
    arguments, read_options = job.request()
    request = {"command": job.command, "arguments": arguments, "read_options": read_options}
    # With -P, no module in a stranger's game folder can stand in for one of Python's.
    line = [sys.executable, "-P", "-m", "cardgen.studio.job_process"]
    pipe = subprocess.PIPE
    with subprocess.Popen(line, stdin=pipe, stdout=pipe, cwd=job.workspace.home, text=True) as process:
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdin:
            process.stdin.write(json.dumps(request))
        with process.stdout:
            for answer in process.stdout:
                _take(job, json.loads(answer))
                if job.is_stopped or job.result:
                    break
        try:
            process.wait(_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
