"""YAML → nodes. Scalars stay as typed: a YAML loader would read `no` as false, `010` as 8 and `1:30` as 90."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, SourceRange, Span, quoted, together
from cardgen.core.names import composed
from cardgen.formats.nodes import Map, Node, Seq, Text

_QUOTE_HINT = 'put this in quotes: "{{ card.name }}"'


_PLAIN_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")


_LINE_HEAD = re.compile(r"^[ \xa0-]*+(?:[\w-]++:\xa0)?", re.MULTILINE)


_MAY_BE_COLOUR = re.compile(r"(?:(?<=[:,-] )|(?<=\[))#(?=[0-9a-fA-F]{3,8} *(?:[,\]}#]|$))", re.MULTILINE)
_MOST_FAULTS = 1000
_STAND_IN = "\ue000"  # For a colour's #, as a letter that means nothing to YAML.


def _bare_colour(colour: str, span: Span) -> InputError:
    hint = f'put it in quotes: "{colour}"'
    return InputError("bad-yaml", f"YAML reads {colour} as a comment, not a colour", hint, span)


def _bare_colours(text: str, locate: Callable[[int], Span]) -> Iterator[InputError]:
    """Between brackets, the first such colour hides the closing one, and YAML cannot be read on from there."""
    with suppress(yaml.YAMLError):
        for token in yaml.scan(_MAY_BE_COLOUR.sub(_STAND_IN, text), Loader=yaml.CSafeLoader):
            if isinstance(token, yaml.ScalarToken) and token.plain and token.value.startswith(_STAND_IN):
                yield _bare_colour(f"#{token.value[1:].split()[0]}", locate(token.start_mark.line + 1))


class _Anchor(NamedTuple):
    node: Node
    size: int
    height: int


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is still to come."""

    node: Seq | Map
    event: Any
    size_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 1


class _YamlBuilder:
    """Builds from events, with no recursion, so that depth and aliases are refused before they cost anything."""

    def __init__(self, text: str, locate: Callable[[int], Span], path: Path | None) -> None:
        self.path = path
        self.lines, self.locate = text.split("\n"), lru_cache(maxsize=1)(locate)
        self.open: list[_Open] = []
        self.anchors: dict[str, _Anchor] = {}
        self.documents: list[Node] = []
        self.size = self.aliased = 0
        self.last: SourceRange | None = None
        self.faults: list[InputError] = []  # Those after which reading can go on.

    def _range(self, start: Any, end: Any) -> SourceRange:
        return SourceRange(self.path, start.line + 1, start.column, end.line + 1, end.column)

    def _close(self, done: _Open, end: Any) -> None:
        """A block's own end mark lies at the next key, past any comments in between."""
        whole = self._range(done.event.start_mark, end)
        if not done.event.flow_style and self.last:
            whole = whole._replace(end_line=self.last.end_line, end_column=self.last.end_column)
        done.node.range = self.last = whole

    def take(self, event: Any) -> None:
        span = self.locate(event.start_mark.line + 1)
        if (tag := getattr(event, "tag", None)) and not _PLAIN_TAG.fullmatch(tag):
            message = f"YAML reads {quoted(tag)} as a tag, and cardgen takes none"
            self.faults.append(InputError("bad-yaml", message, "put text that starts with ! in quotes", span))
        if type(event) is yaml.ScalarEvent:
            self.size += (size := 1 + len(event.value) // 100)
            self.last = self._range(event.start_mark, event.end_mark)
            self._finish(self._scalar(event, span), event.anchor, size, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Map() if isinstance(event, yaml.MappingStartEvent) else Seq()
            self.open.append(_Open(node.at(span), event, self.size))
            self.size += 1
            limits.enforce(len(self.open), limits.NESTING, "levels of nesting", span)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(done := self.open.pop(), event.end_mark)
            if isinstance(done.node, Seq):
                done.node.extend(done.children)
            else:
                self._pair_up(done.node, done.children)
            self._finish(done.node, done.event.anchor, self.size - done.size_before, done.height)
        elif isinstance(event, yaml.AliasEvent):
            self.last = self._range(event.start_mark, event.end_mark)
            self._alias(str(event.anchor), span)
        limits.enforce(self.size, limits.YAML_VALUES, "values in the file", span)

    def _alias(self, anchor: str, span: Span) -> None:
        if anchor not in self.anchors:
            hint = "define the anchor above, and not around this line; text that starts with * needs quotes"
            raise InputError("bad-yaml", f"the alias `*{anchor}` refers to nothing", hint, span)
        node, size, height = self.anchors[anchor]
        if isinstance(node, Text):
            node.unused_anchor = ""
        self.size += size
        self.aliased += size
        limits.enforce(self.aliased, limits.ALIASED_VALUES, "values repeated by aliases", span)
        if self.open and self.open[-1].children[-1:] == ["<<"]:
            height -= 1  # Its keys join the mapping, and lie no deeper.
        limits.enforce(len(self.open) + height, limits.NESTING, "levels of nesting", span)
        self._finish(node, None, size, height)

    def _scalar(self, event: Any, span: Span) -> Text:
        value, end = composed(event.value), event.end_mark
        limits.enforce(len(value), limits.TEXT_LENGTH, "characters in a value", span)
        if event.style:
            return Text(value).at(span, self.last)
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        text = Text("" if value in ("null", "~") else value).at(span, self.last)
        if event.anchor:
            text.unused_anchor = event.anchor
        if after := line[end.column : end.column + 40]:
            if not value and (colour := re.match(r"\s+(#[0-9a-fA-F]{3,8})\b", after)):
                self.faults.append(_bare_colour(colour[1], span))
            if value and after[0] != ":" and self._expects_key() and re.match(r"\s*[,}]", after):
                hint = _QUOTE_HINT if "{{" in line else "put quotes around text that holds braces or a comma"
                if re.match(r"\w+:\S", value):
                    hint = "put a space after the colon"
                elif re.search("[=<>]", value) and "{{" not in line:
                    hint = f"join two conditions with `and`, and {hint}"
                message = f"YAML reads {quoted(value)} as a key with no value"
                self.faults.append(InputError("bad-yaml", message, hint, span))
            if re.match(r" #\S", after):
                text.trailing_comment = True
        return text

    def _expects_key(self) -> bool:
        return bool(self.open) and isinstance(self.open[-1].node, Map) and len(self.open[-1].children) % 2 == 0

    def _pair_up(self, node: Map, children: list[Node]) -> None:
        inherited: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.faults.append(InputError("bad-yaml", "YAML reads a bare {{ as a mapping", _QUOTE_HINT, key.span))
            elif key == "<<":
                inherited += value if isinstance(value, Seq) else [value]
            else:
                try:
                    node.put(key, value)
                except InputError as fault:
                    self.faults.append(fault)
        for source in inherited:
            if not isinstance(source, Map):
                raise InputError("bad-yaml", "`<<` merges mappings only", "give it an alias of one", node.span)
            node.update({key: value for key, value in source.items() if key not in node})

    def _finish(self, node: Node, anchor: str | None, size: int, height: int) -> None:
        if anchor:
            self.anchors[anchor] = _Anchor(node, size, height)
        if not self.open:
            self.documents.append(node)
            return
        parent = self.open[-1]
        parent.children.append(node)
        parent.height = max(parent.height, height + 1)


def _syntax_error(fault: yaml.YAMLError, text: str, locate: Callable[[int], Span]) -> InputError:
    mark, lines = getattr(fault, "problem_mark", None), text.split("\n")
    line = min(mark.line if mark else text.count("\n", 0, getattr(fault, "position", 0)), len(lines) - 1)
    hint = "check the indentation, and put text that holds `: ` or starts with a symbol in quotes"
    if re.search(r"[:,\[-]\s*\{[{%]", lines[line]):
        hint = _QUOTE_HINT
    elif lines[line].startswith("```"):
        hint = "remove the lines with ```"
    elif re.match(r" *[\t\u3000]", lines[line]):
        hint = "indent with plain spaces, not tabs or wide spaces"
    problem = getattr(fault, "problem", None) or getattr(fault, "reason", "")
    if "nesting depth" in str(problem):  # The scanner looks ahead, and has a far higher limit of its own.
        limits.enforce(math.inf, limits.NESTING, "levels of nesting", locate(line + 1))
    return InputError("bad-yaml", f"this is not valid YAML: {problem}", hint, locate(line + 1))


def _one_for_each_line(faults: list[InputError]) -> list[InputError]:
    """One slip, such as a bare `{{ a }}`, can break several rules."""
    by_line: dict[Span | None, InputError] = {}
    for fault in faults:
        by_line.setdefault(fault.span, fault)
    return list(by_line.values())


def parse_yaml(text: str, locate: Callable[[int], Span], path: Path | None = None) -> Node:
    if "\xa0" in text:
        # Web pages and word processors put no-break spaces where YAML needs plain ones.
        text = _LINE_HEAD.sub(lambda head: head[0].replace("\xa0", " "), text)
    builder = _YamlBuilder(text, locate, path)
    try:
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            builder.take(event)
            if len(builder.faults) >= _MOST_FAULTS:
                break
    except yaml.YAMLError as fault:
        error = _syntax_error(fault, text, locate)
        # An earlier slip is the likelier cause, so the syntax error is reported only where there is none.
        slips = [*islice(_bare_colours(text, locate), _MOST_FAULTS)]
        with_colours = {slip.span for slip in slips}
        slips += (slip for slip in _one_for_each_line(builder.faults) if slip.span not in with_colours)
        raise together(slips or [error]) from fault
    except InputError as fault:
        raise together(_one_for_each_line([*builder.faults, fault])) from None
    if builder.faults:
        raise together(_one_for_each_line(builder.faults))
    documents = [document for document in builder.documents if document != ""]
    if len(documents) > 1:
        raise InputError("bad-yaml", "a second YAML document starts here", "remove the `---`", documents[1].span)
    return documents[0] if documents else Map().at(locate(1))
