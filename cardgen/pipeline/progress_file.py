"""A worker process's progress, left in a file for the main process to pass on while it waits."""

import json
import time
from contextlib import suppress
from pathlib import Path

from cardgen.core.progress import Progress

BEAT_SECONDS = 0.1


class ProgressFile:
    """A note that cannot be written, or is read half written, is passed over, since the next one soon follows."""

    def __init__(self, path: Path) -> None:
        self._path, self._stage, self._written_at = path, "", 0.0

    def write(self, stage: str, done: int, total: int) -> None:
        if stage != self._stage or time.monotonic() - self._written_at > BEAT_SECONDS:
            self._stage, self._written_at = stage, time.monotonic()
            with suppress(OSError):
                self._path.write_text(json.dumps([stage, done, total]), "ascii")

    def pass_on(self, progress: Progress) -> None:
        try:
            stage, done, total = json.loads(self._path.read_bytes())
        except (OSError, ValueError):
            return
        progress(stage, done, total)
