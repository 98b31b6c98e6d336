"""The files that a game really asked for, each with a stamp, so that a change to any of them can be noticed."""

from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.names import digest
from cardgen.formats.columns import is_picture_name
from cardgen.project.files import on_disk

_READ_WHOLE = 5_000_000  # Bytes. A larger file is known by its time and size.


class _Stamp(NamedTuple):
    """For a name that leads nowhere, `path` is as far as it does lead, so that a new folder on its way counts."""

    path: Path
    content: Hashable = None


def _stamp(base: Path, name: str) -> _Stamp:
    path = on_disk(base, name)
    if path is None:
        folders = (on_disk(base, str(folder)) for folder in Path(name).parents)
        return _Stamp(next(filter(None, folders), base))
    with suppress(OSError):
        if path.is_dir():
            return _Stamp(path, frozenset(entry.name for entry in path.iterdir() if is_picture_name(entry.name)))
        status = path.stat()
        is_raster = is_picture_name(name) and not name.lower().endswith(".svg")
        if path.is_file() and status.st_size < _READ_WHOLE and not is_raster:
            return _Stamp(path, digest(path.read_bytes(), 16))  # Two saves can fall within one tick of a disk's clock.
        return _Stamp(path, (status.st_mtime_ns, status.st_size, status.st_ino))
    return _Stamp(path)


class Reads:
    """Each name is stamped before it is read, so a file that changes meanwhile counts as changed."""

    def __init__(self) -> None:
        self._stamps: dict[tuple[Path, str], _Stamp] = {}
        self.folders: frozenset[Path] = frozenset()  # In which a change may concern one of the names.

    def note(self, base: Path, name: str) -> None:
        if (base, name) in self._stamps:
            return
        self._stamps[base, name] = stamp = _stamp(base, name)
        real = stamp.path.resolve()
        on_the_way = (on_disk(base, str(folder)) for folder in Path(name).parents)
        self.folders |= {real if real.is_dir() else real.parent, *(folder.resolve() for folder in on_the_way if folder)}

    def copy(self) -> "Reads":
        other = Reads()
        other._stamps, other.folders = dict(self._stamps), self.folders
        return other

    def renew(self, with_pictures: bool = True) -> set[Path]:
        """Stamps the names again, and gives the real paths of those that have changed.

        A game may have thousands of pictures, so a quick look leaves them out.
        """
        changed = set()
        for (base, name), old in list(self._stamps.items()):
            if (with_pictures or not is_picture_name(name)) and (new := _stamp(base, name)) != old:
                self._stamps[base, name] = new
                changed |= {old.path.resolve(), new.path.resolve()}
        return changed
