"""Saved matches: a file for each, in the game's output folder."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.formats.text import read_bytes
from cardgen.studio.access import write_privately
from cardgen.studio.answers.play import SavedMatch
from cardgen.studio.play.setups import read_setup
from cardgen.studio.play.tables import Message, Refused, Table, field

_FORMAT, _LISTED = 1, 30


def new_match_id() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"


def saved_form(table: Table) -> dict[str, Any]:
    game = {"game": table.box.fingerprint, "cards": table.box.card_prints}
    return {"format": _FORMAT, **game, "setup": table.setup, "table": table.record()}


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _paths(self) -> dict[str, Path]:
        """A page names a match by a key of these, and never by a path."""
        return {path.stem: path for path in self.folder.glob("*.json")}

    def write(self, match_id: str, table: Table) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        path, text = self.folder / f"{match_id}.json", json.dumps(saved_form(table))
        if not path.is_file() or path.read_bytes() != text.encode():  # A drag sends many messages that change nothing.
            write_privately(path, text)

    def read(self, match_id: str) -> Message:
        path = self._paths().get(match_id)
        if path is None:
            raise Refused("no-match", "this saved match is no longer there")
        try:
            saved: Message = json.loads(read_bytes(path, limits.TEXT_FILE_BYTES))
        except (ValueError, RecursionError) as fault:
            raise Refused("bad-match", f"{path.name} is damaged, or is not a saved match") from fault
        if field(saved, "format", int) != _FORMAT:
            raise Refused("bad-match", f"{path.name} was saved by a newer cardgen", "update cardgen")
        return saved

    def remove(self, match_id: str) -> None:
        if path := self._paths().get(match_id):
            path.unlink(missing_ok=True)

    def listed(self, has_changed: Callable[[Message], bool]) -> list[SavedMatch]:
        """The latest first."""
        found: list[SavedMatch] = []
        for match_id, path in sorted(self._paths().items(), reverse=True)[:_LISTED]:
            with suppress(InputError, OSError):
                saved = self.read(match_id)
                setup, moves = read_setup(field(saved, "setup", dict)), field(field(saved, "table", dict), "moves", int)
                found.append(
                    {
                        "id": match_id,
                        "time": path.stat().st_mtime,
                        "setup": setup,
                        "moves": moves,
                        "has_changed": has_changed(saved),
                    }
                )
        return sorted(found, key=lambda match: -match["time"])
