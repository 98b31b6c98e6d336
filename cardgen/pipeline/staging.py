"""Output files are written aside and moved into place together, so a failed run leaves earlier output whole."""

import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from cardgen.core.diagnostics import InputError, Span
from cardgen.core.paths import display_path

_HINTS = {
    errno.ENOSPC: "free some disk space, or choose another folder with --out",
    errno.EROFS: "choose a folder that you may write to with --out",
    errno.EACCES: "close the file if a viewer has it open, or choose a folder that you may write to with --out",
}


def file_error(fault: OSError, path: Path | None = None) -> InputError:
    name = path or fault.filename2 or fault.filename
    hint = _HINTS.get(fault.errno or 0, "check the path, or choose another folder with --out")
    span = Span(display_path(Path(name))) if name else None
    return InputError("file-error", f"cannot use the file: {fault.strerror or fault}", hint, span)


class Staging:
    """A context in which files for `folder` are prepared. Nothing shows there until `commit`."""

    def __init__(self, folder: Path, temporary: Path | None = None) -> None:
        """The files wait in `temporary`, or else in a hidden folder inside `folder`."""
        self.folder, self._temporary = folder, temporary
        self.staged: dict[Path, Path] = {}
        self.removed: list[Path] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, *_: object) -> None:
        if self._temporary:
            shutil.rmtree(self._temporary, ignore_errors=True)

    def _inside(self, target: Path) -> Path:
        if sys.getfilesystemencoding() == "ascii":
            # Such a locale cannot spell the name, but the disk takes its UTF-8 bytes.
            target = Path(os.fsdecode(str(target).encode("utf-8", "surrogateescape")))
        # Links are followed, because a game from a stranger may bring an output folder that holds one.
        if target.name == ".." or not Path(os.path.realpath(target.parent)).is_relative_to(
            os.path.realpath(self.folder)
        ):
            hint = "remove the link, or choose another folder with --out"
            raise InputError(
                "outside-folder",
                f"the file would land outside {display_path(self.folder)}",
                hint,
                Span(display_path(target)),
            )
        return target

    def temporary_folder(self) -> Path:
        if self._temporary is None:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                # Not mkdtemp: on Windows, files moved out of its folder stay closed to other users.
                (temporary := self.folder / f".cardgen-{os.urandom(6).hex()}").mkdir()
                self._temporary = temporary
            except OSError as fault:
                raise file_error(fault, self.folder) from fault
        return self._temporary

    def path_for(self, target: Path) -> Path:
        """Where to write what will become `target`."""
        temporary = self.temporary_folder()
        return self.staged.setdefault(self._inside(target), temporary / f"{len(self.staged)}{target.suffix}")

    def replacement_for(self, target: Path, data: bytes) -> Path:
        """For a designer's own file, which keeps its permissions."""
        (staged := self.path_for(target)).write_bytes(data)
        if target.exists():
            if not os.access(target, os.W_OK):
                raise InputError(
                    "file-error", "the file is read-only", "allow writing to it", Span(display_path(target))
                )
            shutil.copymode(target, staged)
        return staged

    def remove_on_commit(self, targets: Iterable[Path]) -> None:
        """Files of an earlier run that go when this one lands, unless it writes them again."""
        self.removed += map(self._inside, targets)

    def commit(self) -> None:
        if not (self.staged or self.removed):
            return
        try:
            with _commit_lock():
                self._swap_all(self.temporary_folder())
            self.staged, self.removed = {}, []
        except OSError as fault:
            raise file_error(fault) from fault

    def _swap_all(self, temporary: Path) -> None:
        undo: list[tuple[Path, Path | None]] = []
        try:
            for number, target in enumerate(dict.fromkeys([*self.staged, *self.removed])):
                self._swap(target, temporary / f"{number}.earlier", undo)
        except BaseException:
            for target, earlier in reversed(undo):
                # The swap that failed changed nothing, and may refuse this too.
                with suppress(OSError):
                    earlier.replace(target) if earlier else target.unlink()
            raise

    def _swap(self, target: Path, earlier: Path, undo: list[tuple[Path, Path | None]]) -> None:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if existed := os.path.lexists(target):
                keep_as(target, earlier)
            undo.append((target, earlier if existed else None))
            if target in self.staged:
                self.staged[target].replace(target)
            else:
                target.unlink(missing_ok=True)
        except OSError as fault:
            raise file_error(fault, target) from fault


def keep_as(path: Path, as_path: Path) -> None:
    try:
        os.link(path, as_path, follow_symlinks=False)
    except (OSError, NotImplementedError):  # Memory sticks have no hard links.
        shutil.copy2(path, as_path, follow_symlinks=False)


def _commit_lock() -> AbstractContextManager[object]:
    """Two runs that finish together take turns, so their files are never mixed.

    All of a user's folders share one lock, as its file stays behind and a commit takes only a moment.
    """
    from filelock import FileLock

    owner = os.getuid() if hasattr(os, "getuid") else ""
    return FileLock(Path(tempfile.gettempdir(), f"cardgen-{owner}.lock"))
