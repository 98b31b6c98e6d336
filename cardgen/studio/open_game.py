"""One game that the server has open: its files as they are now, and who changed them last."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic
from cardgen.core.names import digest, slug
from cardgen.formats.columns import is_picture_name
from cardgen.formats.text import read_bytes
from cardgen.project.files import readable_name
from cardgen.project.locate import GAME_FILES
from cardgen.studio.card_table import CardTable
from cardgen.studio.history import GamePlace, History
from cardgen.studio.ledger import Ledger
from cardgen.studio.rows import TrackedRows
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.views import Views
from cardgen.studio.writing import Write, content_of

OUTSIDE = ""  # In place of a tab: another program.
_QUIET_SECONDS, _MOST_WAITS = 0.06, 10


def game_id(path: Path) -> str:
    """For the page's address. No other game has it, even if the studio is started again in another folder."""
    real = path.resolve()
    name = real.parent.name if real.name.lower() in GAME_FILES else real.name
    return f"{slug(readable_name(name))}-{digest(str(real), 6)}"


class OpenGame:
    """`lock` is held by whatever reads or changes its state. `tell` wakes the open pages."""

    def __init__(self, place: GamePlace, next_version: Callable[[], int], tell: Callable[[], None]) -> None:
        self._tell = tell
        self.place, self.ids, self._next_version = place, [game_id(place.path)], next_version
        self.lock, self.history, self.ledger = threading.RLock(), History(), Ledger()
        self.views = Views(self.snapshot, self._settled_version)
        self.tables: dict[str, TrackedRows] = defaultdict(TrackedRows)
        self.version = next_version()
        self._last_changes = {OUTSIDE: self.version}  # By tab.
        self.rescues: list[str] = []  # About saves that were replaced unseen.
        self.failed_fetches: dict[str, Diagnostic] = {}  # By the address that could not be fetched.
        self._moves: list[tuple[int, tuple[str, ...], tuple[str, ...]]] = []
        self._snapshot: Snapshot | None = None
        self._has_same_settings = self._has_same_cards = False

    @property
    def id(self) -> str:
        return self.ids[-1]

    @property
    def folders(self) -> Collection[Path]:
        snapshot = self._snapshot
        return snapshot.reads.folders if snapshot else ()

    def move_to(self, place: GamePlace) -> None:
        """As when a bare table gains a folder. Pages that know it by its old id still find it."""
        self.place, self._snapshot = place, None
        self.ids.append(game_id(place.path))

    # Changes

    def changed(self, tab: str, paths: Collection[Path] = ()) -> None:
        self.version = self._last_changes[tab] = self._next_version()
        if self.place.path.resolve() in paths:
            self._has_same_settings = False
        if not paths or any(path.suffix.lower() != ".md" for path in paths):
            self._has_same_cards = False
        self._tell()

    def _settled_version(self) -> int:
        """It waits for an edit that is being saved, which would be slow if it shared the core with a view."""
        with self.lock:
            return self.version

    def refresh(self, with_pictures: bool = False) -> bool:
        """Whether another program has changed any file that the game has read."""
        with self.lock:
            paths = self._snapshot.reads.renew(with_pictures) if self._snapshot else set()
            if paths:
                self.changed(OUTSIDE, paths)
            return bool(paths)

    def wrote(self, tab: str, writes: Collection[Write]) -> None:
        own = {write.path.resolve() for write in writes}
        with_pictures = any(is_picture_name(path.name) for path in own)
        paths = self._snapshot.reads.renew(with_pictures) if self._snapshot else set()
        others = paths - own - {folder for path in own for folder in path.parents}
        if others or any(content_of(write.path) != content_of(write.after) for write in writes):
            self.changed(OUTSIDE, others)
        self.changed(tab, own)

    def rescued(self, notice: str) -> None:
        with self.lock:
            self.rescues.append(notice)
            self.changed(OUTSIDE)

    def set_renamed(self, old: str, new: str) -> None:
        """Its rows keep their ids, and what was typed in them can still be put back."""
        self.tables[new] = self.tables[old]
        self.ledger.rows[new] = dict(self.ledger.rows[old])

    def element_moved(self, name: str, side: str, old: Sequence[str], new: Sequence[str]) -> None:
        self._moves.append((self.version, (name, side, *old), (name, side, *new)))

    def element_now(self, name: str, side: str, path: Sequence[str], since: int) -> list[str]:
        """The path of an element that a page knew at that version, and that may have been renamed or grouped."""
        whole = (name, side, *path)
        for version, old, new in self._moves:
            if version > since and whole[: len(old)] == old:
                whole = (*new, *whole[len(old) :])
        return list(whole[2:])

    def wait_for_quiet(self) -> None:
        """A save that is half done must not be taken for the file."""
        for _ in range(_MOST_WAITS):
            self.refresh()
            if time.time() * 1000 - self._last_changes[OUTSIDE] > _QUIET_SECONDS * 1000:
                return
            time.sleep(_QUIET_SECONDS)

    def changed_only_by(self, tab: str, since: int) -> bool:
        self.refresh()
        return all(version <= since for other, version in self._last_changes.items() if other != tab)

    # The files as they are

    def snapshot(self) -> Snapshot:
        with self.lock:
            self.refresh()
            if self._snapshot and self._snapshot.version != self.version and self._has_same_cards:
                self._snapshot = self._snapshot.with_new_rulebook(self.version)
            elif self._snapshot is None or self._snapshot.version != self.version:
                self._snapshot = Snapshot(*self.place, self.version, self._snapshot)
                self._has_same_settings = self._has_same_cards = self._snapshot.source is not None
            return self._snapshot

    def settings(self) -> Snapshot:
        """One whose game.yaml is current, though its cards may not be. A cell is saved without loading them all."""
        with self.lock:
            self.refresh()
            return self._snapshot if self._snapshot and self._has_same_settings else self.snapshot()

    def tracked(self, table: CardTable) -> TrackedRows:
        """Its rows as the file has them now."""
        with self.lock:
            tracked = self.tables[table.owner]
            # Stamped first, so that a save in between makes the next call read it again.
            stamp = table.stamp(read_bytes(table.path, limits.WORKBOOK_BYTES))
            if stamp != tracked.stamp:
                table.track(tracked, table.view(), stamp)
            return tracked
