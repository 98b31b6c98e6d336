"""The arguments `jobs`, `executor` and `scheduler` → where matches are played."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager

from cardgen.core.diagnostics import InputError, UsageError
from cardgen.core.parallel import process_pool, with_safe_path


@contextmanager
def workers(jobs: int, executor: Executor | None, scheduler: str | None = None) -> Iterator[Executor | None]:
    """The caller's own executor is used as it is, and left open."""
    if jobs < 1:
        raise UsageError("jobs must be 1 or more")
    if scheduler and executor:
        raise UsageError("give a scheduler or an executor, not both")
    if scheduler:
        from cardgen.pipeline.cluster import cluster

        with cluster(scheduler) as remote:
            yield remote
    elif executor or jobs == 1:
        yield executor
    else:
        with with_safe_path():
            pool, is_done = process_pool(jobs), False
            try:
                yield pool
                is_done = True
            except BrokenExecutor as fault:
                raise InputError("rules-fault", "a worker process died", "try one job") from fault
            finally:
                pool.shutdown(kill_workers=not is_done)
