"""Tells when a file changes, in folders that may themselves come, go or be replaced."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import watchfiles

Folders = Callable[[], Mapping[Path, bool]]  # Each with whether those inside it count too.


def _identities(folders: Mapping[Path, bool]) -> dict[Path, tuple[bool, int]]:
    found = {}
    for folder, is_recursive in folders.items():
        with suppress(OSError):
            found[folder] = is_recursive, folder.stat().st_ino
    return found


def _follow(
    folders: Folders, changed: Callable[[set[Path]], None], ready: threading.Event, stop: threading.Event
) -> None:
    here = Path.cwd()
    while not stop.is_set():
        watched, is_new = _identities(folders()), ready.is_set()
        with suppress(OSError):
            os.chdir(here)  # The current folder may be the one that was replaced.
        if not watched:
            ready.set()
            stop.wait(0.1)
            continue
        with suppress(OSError, RuntimeError):  # A folder went between looking and watching.
            for changes in watchfiles.watch(
                *watched,
                stop_event=stop,
                step=25,
                rust_timeout=100,
                yield_on_timeout=True,
                recursive=all(is_recursive for is_recursive, _ in watched.values()),
                ignore_permission_denied=True,
            ):
                ready.set()
                paths = {Path(path) for _, path in changes} | ({*watched} if is_new else set())
                is_new = False
                if paths:
                    changed(paths)
                # A new folder may get the very number of the one that was removed.
                is_removed = any(kind == watchfiles.Change.deleted and Path(path) in watched for kind, path in changes)
                if is_removed or _identities(folders()) != watched:
                    break
        ready.set()
        stop.wait(0.05)


@contextmanager
def watching(folders: Folders, changed: Callable[[set[Path]], None]) -> Iterator[None]:
    """Begins once changes are being noticed."""
    ready, stop = threading.Event(), threading.Event()
    (thread := threading.Thread(target=_follow, args=(folders, changed, ready, stop), daemon=True)).start()
    try:
        ready.wait()
        yield
    finally:
        stop.set()
        thread.join()
