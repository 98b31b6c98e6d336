"""`jobs` and `executor` arguments → where matches are played."""

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager

from cardgen.core.diagnostics import InputError, UsageError

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there.


@contextmanager
def workers(jobs: int, executor: Executor | None) -> Iterator[Executor | None]:
    """The caller's own executor is used as it is, and left open."""
    if jobs < 1:
        raise UsageError("jobs must be 1 or more")
    if executor or jobs == 1:
        yield executor
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned, as on Windows and macOS: forking a process that has threads is not safe.
    pool = ProcessPoolExecutor(min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs, get_context("spawn"))
    try:
        yield pool
    except BrokenExecutor as fault:
        hint = 'try one job; a script that uses several must start them under `if __name__ == "__main__":`'
        raise InputError("rules-fault", "a worker process died", hint) from fault
    finally:
        pool.shutdown(cancel_futures=True)
