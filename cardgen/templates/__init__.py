"""Text with `{{ }}` in it → a function of the card. Each value is compiled once, in a sandbox."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardgen.core.cell_text import styled_form
from cardgen.core.names import fold
from cardgen.templates.records import Record, as_text

Context = Mapping[str, object]

_ONE_FIELD = re.compile(r"\{\{\s*card\.(\w+)\s*\}\}")

_MOST_REMEMBERED = 2048  # The studio compiles a game again after every edit.


@dataclass(frozen=True, slots=True)
class Template:
    """`fields` are the card's fields that it reads; it cannot run without the `needed` ones and the `names`."""

    run: Callable[[Context], object]
    fields: tuple[str, ...] = ()
    needed: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()
    reads_whole_card: bool = False  # It uses `card` in a way that may reach any field.
    reads_version: bool = False  # It uses `game` in a way that may reach `game.version`.


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def _as_styled_text(value: object) -> str:
    return value if type(value) is str else styled_form(value, as_text)


@lru_cache(maxsize=_MOST_REMEMBERED)
def compile_text(source: str, keeps_styles: bool = False) -> Template:
    """A template that gives a string. With `keeps_styles`, that has the style marks of a workbook's cells."""
    finalize = _as_styled_text if keeps_styles else as_text
    if not is_template(source):
        return Template(lambda _: source)
    if match := _ONE_FIELD.fullmatch(source):
        # By far the commonest template, and it needs neither Jinja's import time nor its machinery.
        key = fold(match[1])

        def read_field(context: Context) -> str:
            card = context["card"]
            assert isinstance(card, Record)
            return cell if type(cell := card.cells[key]) is str else finalize(cell)

        return Template(read_field, (match[1],), (match[1],), frozenset({"card"}))
    from cardgen.templates import sandbox

    tree = sandbox.parse(source)
    return Template(sandbox.text_function(tree, finalize), *sandbox.reads(tree))


@lru_cache(maxsize=_MOST_REMEMBERED)
def compile_expression(source: str) -> Template:
    """A template that gives a value. The braces around it may be left out."""
    from cardgen.templates import sandbox

    bare = match[1] if (match := re.fullmatch(r"\s*\{\{(.*)\}\}\s*", source, re.DOTALL)) else source
    tree = sandbox.parse(f"{{% set {sandbox.RESULT} = ({bare}) %}}")
    return Template(sandbox.value_function(tree), *sandbox.reads(tree))
