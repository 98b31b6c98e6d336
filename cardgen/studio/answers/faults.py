"""Faults, and what the page can offer to mend them."""

from typing import TypedDict


class RemedyOffer(TypedDict):
    """`in_a_terminal` is shown where the page has no control for it."""

    kind: str
    name: str
    value: str
    in_a_terminal: str


class Advice(TypedDict):
    hint: str
    remedies: list[RemedyOffer]


class Problem(Advice):
    code: str
    message: str
    place: str


class FaultPlace(TypedDict, total=False):
    """`column` is there if the card's own row holds the fault. It is a field and a language, as in `name:ja`."""

    set: str
    card: str
    side: str
    element: list[str]
    column: str
    tab: str


class Fault(Problem, FaultPlace):
    severity: str
    stops_build: bool
    languages: list[str]
