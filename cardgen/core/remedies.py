"""What mends a fault, as data. The terminal words a remedy as a flag or a key, and the studio offers a control."""

import json
import os
import re
import shlex
from typing import Literal, NamedTuple, Self

RemedyKind = Literal["option", "table", "set", "box", "element", "layout", "game", "command", "translation"]

_TABLE_FLAGS = ("copies", "sheet", "encoding", "header_row", "ignore", "blank")
_LISTS = ("ignore", "blank")
_PLACES = {
    "table": "the set",
    "set": "the set",
    "box": "the box",
    "element": "the element",
    "layout": "the layout",
    "game": "game.yaml",
}


def for_shell(value: str) -> str:
    """Windows' command prompt knows only double quotes."""
    if re.fullmatch(r"[\w./-]*", value):
        return value
    if os.name == "nt":
        return '"' + value.replace('"', '""') + '"'
    return shlex.quote(value)


def _for_yaml(value: str) -> str:
    return value if re.fullmatch(r"[\w ./-]*", value) else json.dumps(value, ensure_ascii=False)


class Remedy(NamedTuple):
    """Something to set or to run. A blank `value` is left to the designer.

    An `option` is one of the command that found the fault, and `table` is a setting of how a set's table is read.
    For a `translation`, the name is the string's key and the value is its language.
    """

    kind: RemedyKind
    name: str
    value: str = ""

    @property
    def in_a_terminal(self) -> str:
        flag = f"--{self.name.replace('_', '-')}"
        if self.kind == "option":
            return f"use {flag} {self.value}".strip()
        if self.kind == "command":
            return f"run `{f'cardgen {self.name} {self.value}'.strip()}`"
        if self.kind == "translation":
            return f"`cardgen translate --lang {self.value}` writes a table to fill in"
        if self.name == "play.words":
            return "write the translations under `play.words` in game.yaml"
        value = _for_yaml(self.value) if self.kind in ("table", "game") else self.value
        setting = f"{self.name}: [{value}]" if self.name in _LISTS else f"{self.name}: {value}".strip()
        key = f"write `{setting}` in {_PLACES[self.kind]}"
        if self.kind == "table" and self.name in _TABLE_FLAGS:
            return f"use {flag} {for_shell(self.value)}".strip() + f", or {key}"
        return key


class Hint(str):
    """A hint as the terminal prints it. `advice` is the part that holds in the studio too."""

    advice: str
    remedies: tuple[Remedy, ...]

    def __new__(cls, advice: str, *remedies: Remedy, at: object = None) -> Self:
        """`at` is the line of the layout to change, which the studio shows on the card instead."""
        how = "; ".join(remedy.in_a_terminal for remedy in remedies)
        hint = super().__new__(cls, advice + (f" at {at}" if at else "") + (f" ({how})" if how else ""))
        hint.advice, hint.remedies = advice, remedies
        return hint


def advice_of(hint: str) -> str:
    return hint.advice if isinstance(hint, Hint) else hint


def remedies_of(hint: str) -> tuple[Remedy, ...]:
    return hint.remedies if isinstance(hint, Hint) else ()


def continued(hint: str, more: str) -> Hint:
    """A hint with more said after it, and with the remedies of both."""
    longer = Hint(hint + more)
    longer.advice, longer.remedies = advice_of(hint) + advice_of(more), remedies_of(hint) + remedies_of(more)
    return longer
