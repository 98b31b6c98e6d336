"""Interrupts rules that loop without ever yielding a choice."""

import ctypes
import threading
from collections.abc import Callable

PATIENCE_SECONDS = 5
_GLANCE_SECONDS = 0.1


class Stuck(BaseException):
    """Raised inside the thread that has made no progress."""


class Watchdog:
    """A context. A signal would do only in the main thread and not on Windows, so a second thread watches."""

    def __init__(self, progress: Callable[[], int]) -> None:
        self._progress = progress
        self._done = threading.Event()

    def __enter__(self) -> "Watchdog":
        self._thread = threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self, watched: int) -> None:
        seen, idle = self._progress(), 0.0
        while not self._done.wait(_GLANCE_SECONDS):
            now = self._progress()
            seen, idle = now, idle + _GLANCE_SECONDS if now == seen else 0
            if idle >= PATIENCE_SECONDS:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(watched), ctypes.py_object(Stuck))
                idle = 0
