"""Build, check, proof, export and download, as the page starts them. One runs at a time."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.core.diagnostics import InputError, quoted
from cardgen.studio.choices import target_names
from cardgen.studio.workspace import Workspace

_PRINTING = ("paper", "backs", "gap", "bleed", "margin", "low_ink", "orientation", "cut_marks", "cutter")
# No choice names a file or a folder.
_CHOICES = {
    "build": ("lang", "sets", "draft", "changed", *_PRINTING),
    "check": ("run_rules",),
    "proof": ("lang", "cmyk"),
    "export": ("to", "lang", "sets", "allow_placeholders", "dpi", "bleed"),
    "printed": ("lang", "sets"),
    "download": ("sets",),
}
_PATIENCE_SECONDS = 5


def _request(workspace: Workspace, command: str, choices: Mapping[str, Any]) -> dict[str, Any]:
    if command not in _CHOICES or not {*choices} <= {*_CHOICES[command]}:
        raise InputError("usage", f"{quoted(command)} does not take those choices")
    if command == "export" and choices.get("to") not in target_names():
        raise InputError("usage", "choose one of the bundled targets")
    options, arguments = workspace.options, dict(choices)
    arguments |= {key: getattr(options, key) for key in ("copies", "sheet", "encoding", "header_row")}
    arguments |= {"game": str(workspace.snapshot().path), "allow": [*map(str, options.allow)]}
    arguments |= {} if command == "download" else {"variants": options.variants}
    arguments |= {} if command in ("check", "printed") else {"out": str(workspace.out)}
    if command == "check" and arguments.pop("run_rules", False) is not True:
        command = "check_without_play"
    return {"function": "export_game" if command == "export" else command, "arguments": arguments}


class Job:
    def __init__(
        self, workspace: Workspace, command: str, choices: Mapping[str, Any], ended: Callable[[], None]
    ) -> None:
        request = _request(workspace, command, choices)
        self.state: dict[str, Any] = {"command": command, "is_running": True}
        self._home, self._ended = workspace.home, ended
        # With -P, no module in a stranger's game folder can stand in for one of Python's.
        line = [sys.executable, "-P", "-m", "cardgen.studio.job_process"]
        self._process = subprocess.Popen(
            line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=workspace.home, text=True
        )
        print(json.dumps(request), file=self._process.stdin, flush=True)
        self._reader = threading.Thread(target=self._follow, daemon=True)
        self._reader.start()

    def _follow(self) -> None:
        with self._process as process:
            for line in process.stdout or ():
                self.state = self.state | json.loads(line)
            process.wait()  # Before its input is closed, which it would take for a request to stop.
        self._ended()
        self.state = self.state | {"is_running": False}

    def stop(self) -> None:
        """It gets a moment to clear its half-made files away."""
        if self.state["is_running"] and self._process.stdin:
            self.state = self.state | {"is_cancelled": True}
            with suppress(OSError):
                self._process.stdin.close()
            self._reader.join(_PATIENCE_SECONDS)
            self._process.kill()
            self._reader.join()

    def file(self, index: int) -> Path | None:
        files = self.state.get("result", {}).get("files", ())
        return self._home / files[index]["path"] if index in range(len(files)) else None
