"""A rulebook's file → Markdown in which every inserted value is sealed, with the source line of each line.

A sealed value is hexadecimal between two private-use characters, so none of its marks can act as Markdown.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import nodes

from cardgen.core import limits
from cardgen.core.cell_text import styled_form
from cardgen.core.diagnostics import InputError, Span
from cardgen.core.paths import display_path
from cardgen.formats.text import read_text
from cardgen.templates import sandbox
from cardgen.templates.records import as_text
from cardgen.typeset.markup import INLINE_OBJECT

_OPEN, _CLOSE = "\U000f0000", "\U000f0001"
AS_LETTERS = str.maketrans({_OPEN: "X", _CLOSE: "X"})  # A value beside an asterisk counts as a variable does.
_SEALED = re.compile(f"{_OPEN}([TMF])((?:[0-9a-f]{{2}})*){_CLOSE}")
_LINE_MARK = re.compile(f"{_OPEN}L(\\d+){_CLOSE}")
# What Jinja or Markdown would misread without a word.
_SLIPS = (
    (
        r"^#.*\{#[\w-]+\}[ \t]*$",
        "a heading's {#id} would be read as the start of a comment",
        "remove it; link to a heading by its words, as in [see](#setting-up)",
    ),
    (r"\x00", "the text holds a NUL character", "remove it, or save the file as plain UTF-8 text"),
)
_CURLED = re.compile("unexpected char '[‘’“”]'")


class Token:
    """`kind` is T for literal text, M for marked-up text, or F for a figure's number."""

    def __init__(self, kind: str, text: str) -> None:
        self.kind, self.text = kind, text

    def __str__(self) -> str:
        if self.kind == "F":
            raise InputError("bad-template", "a figure cannot be made part of a text", "give it a {{ }} of its own")
        return self.text

    def token(self) -> str:
        return f"{_OPEN}{self.kind}{self.text.encode('utf-8', 'replace').hex()}{_CLOSE}" if self.text else ""


class Source(NamedTuple):
    path: Path
    markdown: str
    lines: list[int]
    shown_path: str

    def span(self, index: int) -> Span:
        return Span(self.shown_path, self.lines[min(index, len(self.lines) - 1)])


def split_tokens(text: str) -> Iterator[str | Token]:
    parts = _SEALED.split(text)
    for plain, kind, digits in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
        if plain:
            yield plain
        if kind:
            yield Token(kind, bytes.fromhex(digits).decode("utf-8", "replace"))


def is_figure(text: str) -> bool:
    return text.startswith((f"{_OPEN}F", "!["))


def _seal(value: object) -> str:
    if callable(value) and type(value).__str__ is object.__str__:
        raise InputError("bad-template", "a function is named but not called", "add brackets, as in components()")
    return (value if isinstance(value, Token) else Token("T", styled_form(value, as_text))).token()


def _prepare(tree: nodes.Template, located: Mapping[str, object]) -> None:
    for data in tree.find_all(nodes.TemplateData):
        # Ruby is sealed too, or its bar would end a table's cell.
        text = re.sub(
            rf"(?<!\\){INLINE_OBJECT}",
            lambda found: Token("M", found[0]).token() if found["ruby"] else found[0],
            data.data,
        )
        lines = enumerate(text.split("\n"), data.lineno)
        data.data = "\n".join(f"{_OPEN}L{number}{_CLOSE}{line}" for number, line in lines)
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in located:
            call.args.insert(0, nodes.Const(call.lineno, lineno=call.lineno))


def render(path: Path, context: Mapping[str, object], located: Mapping[str, object]) -> Source:
    """The `located` functions are given the line that calls them as their first argument."""
    typed = read_text(path)
    for pattern, message, hint in _SLIPS:
        if found := re.search(pattern, typed, re.MULTILINE):
            raise InputError(
                "bad-template", message, hint, Span(display_path(path), typed.count("\n", 0, found.start()) + 1)
            )
    try:
        tree = sandbox.parse(typed, block_lines=True)
        _prepare(tree, located)
        text = sandbox.text_function(tree, _seal, limits.RULEBOOK_LENGTH)({**context, **located})
    except sandbox.TemplateError as fault:
        hint = "inside {{ }} and {% %}, use straight quotes" if _CURLED.search(fault.message) else fault.hint
        raise InputError(fault.code, fault.message, hint, fault.span or Span(display_path(path), fault.line)) from fault
    numbers = [1]
    for line in text.split("\n"):
        marks = _LINE_MARK.findall(line)
        numbers.append(int(marks[-1]) if marks else numbers[-1])
    return Source(path, _LINE_MARK.sub("", text), numbers[1:], display_path(path))
