"""A Dask scheduler's address → an executor whose faults are cardgen's own messages."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from typing import Any

from cardgen.core.diagnostics import InputError, UsageError, quoted

_SECONDS_TO_CONNECT = 10


class _OnCluster(Executor):
    """Dask's own executor logs a traceback for each batch that is cancelled. Its futures do not."""

    def __init__(self, client: Any) -> None:
        self.client = client

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        # One pickle, or Dask would search the whole box for tasks.
        return _Answer(self.client.submit(_call, pickle.dumps((fn, args, kwargs)), pure=False))


def _call(pickled: bytes) -> Any:
    work, given, named = pickle.loads(pickled)
    try:
        return work(*given, **named)
    except InputError as fault:
        return fault  # Raised there, it would be logged with a traceback.


class _Answer:
    def __init__(self, future: Any) -> None:
        self.future = future

    def result(self) -> Any:
        if isinstance(answer := self.future.result(), InputError):
            raise answer
        return answer

    def cancel(self) -> None:
        with suppress(OSError):
            self.future.release()


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as fault:
        raise UsageError("a scheduler needs Dask: in cardgen's folder, run pip install '.[cluster]'") from fault
    hint = "check the address, and that the scheduler and its workers are running with this version of cardgen"
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as fault:
        raise InputError("cluster", f"there is no Dask scheduler at {quoted(address, 100)}", hint) from fault
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * _SECONDS_TO_CONNECT)
            yield _OnCluster(client)
        except (KilledWorker, CancelledError, ImportError, TimeoutError) as fault:
            raise InputError("cluster", f"the cluster could not play: {quoted(fault, 200)}", hint) from fault
