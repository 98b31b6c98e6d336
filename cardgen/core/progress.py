"""Tells a caller how far a long job has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str, int, int], None]  # A stage's name, the steps done, and their total.


def with_progress(steps: Iterable[T], progress: Progress | None, stage: str, total: int) -> Iterator[T]:
    for done, step in enumerate(steps, 1):
        yield step
        if progress:
            progress(stage, done, total)
