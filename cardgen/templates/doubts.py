"""Warnings from inside a template, which carries on after them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cardgen.core.diagnostics import Doubt

_raised: ContextVar[list[Doubt]] = ContextVar("doubts")


@contextmanager
def collecting_doubts() -> Iterator[list[Doubt]]:
    doubts: list[Doubt] = []
    token = _raised.set(doubts)
    try:
        yield doubts
    finally:
        _raised.reset(token)


def raise_doubt(doubt: Doubt) -> None:
    _raised.get([]).append(doubt)
