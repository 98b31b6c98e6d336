"""Spreads work over the cores. Results come in the order asked for, so no output depends on their number."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from cardgen.core.diagnostics import InputError, UsageError

T = TypeVar("T")
R = TypeVar("R")
MOST_JOBS = 60  # Windows cannot wait for more processes.
_IDLE_SECONDS = 120  # After which a worker ends, even if cardgen itself was killed.
_SAFE_PATH = "PYTHONSAFEPATH"  # With it, no module in a stranger's game folder can stand in for one of Python's.


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_pool(workers: int) -> Any:
    """Loky's workers, unlike those of multiprocessing, do not run the caller's script again."""
    from loky import ProcessPoolExecutor

    deaf = signal.SIGINT, signal.SIG_IGN  # Ctrl-C is for the main process to answer.
    return ProcessPoolExecutor(
        min(workers, MOST_JOBS), timeout=_IDLE_SECONDS, initializer=signal.signal, initargs=deaf, env={_SAFE_PATH: "1"}
    )


@contextmanager
def with_safe_path() -> Iterator[None]:
    """For the helper processes that Loky starts beside its workers, which take this process's environment."""
    earlier, os.environ[_SAFE_PATH] = os.environ.get(_SAFE_PATH), "1"
    try:
        yield
    finally:
        if earlier is None:
            os.environ.pop(_SAFE_PATH, None)
        else:
            os.environ[_SAFE_PATH] = earlier


def give_back_freed_memory() -> None:
    """Drawing leaves holes in the heap of each thread, and the GNU C library keeps them unless it is asked."""
    import ctypes

    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _load(module: str) -> None:
    import_module(module)


class Cores:
    """Threads, since Pillow and zlib release the GIL; processes for what is not thread-safe. Each starts on demand."""

    def __init__(self, jobs: int | None = 1) -> None:
        if jobs is not None and jobs < 1:
            raise UsageError("jobs must be 1 or more")
        self.jobs = min(jobs or available_cores(), MOST_JOBS)
        self._threads: Any = None
        self._processes: Any = None
        self._starting = threading.Lock()
        self._is_closed = False

    def close(self, at_once: bool = False) -> None:
        with self._starting:
            self._is_closed = True
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
        if self._processes:
            self._processes.shutdown(kill_workers=at_once)
        if self._threads:
            self._threads.shutdown()

    def start(self, work: Callable[..., R], *arguments: Any) -> Callable[[], R]:
        """Gives the function that waits for the result. The work must not start more on the same cores."""
        if self.jobs == 1:
            return partial(work, *arguments)
        if self._threads is None:
            from concurrent.futures import ThreadPoolExecutor

            self._threads = ThreadPoolExecutor(self.jobs)
        result: Callable[[], R] = self._threads.submit(work, *arguments).result
        return result

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Few results wait at any time, so memory does not grow with the number of items."""
        waiting: deque[Callable[[], R]] = deque()
        for item in items:
            waiting.append(self.start(work, item))
            if len(waiting) > self.jobs + 1:
                yield waiting.popleft()()
        while waiting:
            yield waiting.popleft()()

    def _submit(self, work: Callable[..., object], *arguments: Any) -> Any:
        with self._starting, with_safe_path():
            if self._is_closed:
                raise RuntimeError("the run has ended")
            self._processes = self._processes or process_pool(self.jobs - 1)
            return self._processes.submit(work, *arguments)

    def warm_up(self, module: str) -> None:
        """Starts the worker processes while this one still has other things to do."""
        if self.jobs > 1:
            self.start(self._submit, _load, module)

    def in_process(self, work: Callable[..., R], *arguments: Any) -> R:
        """For a thread that finds this process busy, which is why there is one worker fewer than jobs."""
        from concurrent.futures import BrokenExecutor

        try:
            result: R = self._submit(work, *arguments).result()
        except BrokenExecutor as fault:
            raise InputError("limit", "a worker process died, as for lack of memory", "try --jobs 1") from fault
        return result


ONE_CORE = Cores()
