"""YAML and JSON files → lists, mappings and raw text that remember their lines.

Scalars stay as typed: a YAML loader would read `no` as false, `010` as 8 and `1:30` as 90.
"""

import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import yaml

from cardgen import limits
from cardgen.diagnostics import InputError, Span, quoted, shown
from cardgen.project.files import read_text


class Located:
    span: Span

    def at(self, span: Span) -> Self:
        self.span = span
        return self


class Text(Located, str):
    """A scalar. Null is an empty text."""

    trailing_comment = False


class Seq(Located, list["Node"]):
    pass


class Map(Located, dict[str, "Node"]):
    def put(self, key: Text, value: "Node") -> None:
        if key in self:
            first = next(span_of(known) for known in self if known == key)
            hint = f"remove or rename one; the first is at line {first.line if first else '?'}"
            raise InputError("repeated-key", f"`{key}` is given twice", hint, key.span)
        self[key] = value


Node = Text | Seq | Map
_QUOTE_HINT = 'put this in quotes: "{{ card.name }}"'
_PLAIN_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")
_LINE_HEAD = re.compile(r"^[ \xa0-]*+(?:[\w-]++:\xa0)?", re.MULTILINE)


def span_of(value: object) -> Span | None:
    return value.span if isinstance(value, Located) else None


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

    def __init__(self, text: str, locate: Callable[[int], Span]) -> None:
        self.lines, self.locate = text.split("\n"), lru_cache(maxsize=1)(locate)
        self.open: list[_Open] = []
        self.anchors: dict[str, _Anchor] = {}
        self.documents: list[Node] = []
        self.size = self.aliased = 0

    def take(self, event: Any) -> None:
        span = self.locate(event.start_mark.line + 1)
        if (tag := getattr(event, "tag", None)) and not _PLAIN_TAG.fullmatch(tag):
            message = f"YAML reads {quoted(tag)} as a tag, and cardgen takes none"
            raise InputError("bad-yaml", message, "put text that starts with ! in quotes", span)
        if type(event) is yaml.ScalarEvent:
            self.size += (size := 1 + len(event.value) // 100)
            self._finish(self._scalar(event, span), event.anchor, size, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Map() if isinstance(event, yaml.MappingStartEvent) else Seq()
            self.open.append(_Open(node.at(span), event, self.size))
            self.size += 1
            limits.hold(len(self.open), limits.NESTING, "levels of nesting", span)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            if isinstance(done.node, Seq):
                done.node.extend(done.children)
            else:
                self._pair_up(done.node, done.children)
            self._finish(done.node, done.event.anchor, self.size - done.size_before, done.height)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(str(event.anchor), span)
        limits.hold(self.size, limits.YAML_VALUES, "values in the file", span)

    def _alias(self, anchor: str, span: Span) -> None:
        if anchor not in self.anchors:
            hint = "define the anchor above, and not around this line; text that starts with * needs quotes"
            raise InputError("bad-yaml", f"the alias `*{anchor}` refers to nothing", hint, span)
        node, size, height = self.anchors[anchor]
        self.size += size
        self.aliased += size
        limits.hold(self.aliased, limits.ALIASED_VALUES, "values repeated by aliases", span)
        merged = bool(self.open) and self.open[-1].children[-1:] == ["<<"]
        limits.hold(len(self.open) + height - merged, limits.NESTING, "levels of nesting", span)
        self._finish(node, None, size, height - merged)

    def _scalar(self, event: Any, span: Span) -> Text:
        value, end = event.value, event.end_mark
        limits.hold(len(value), limits.TEXT_LENGTH, "characters in a value", span)
        if event.style:
            return Text(value).at(span)
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        text = Text("" if value in ("null", "~") else value).at(span)
        if after := line[end.column : end.column + 40]:
            if not value and (colour := re.match(r"\s+(#[0-9a-fA-F]{3,8})\b", after)):
                hint = f'put it in quotes: "{colour[1]}"'
                raise InputError("bad-yaml", f"YAML reads {colour[1]} as a comment, not a colour", hint, span)
            if value and after[0] != ":" and self._expects_key() and re.match(r"\s*[,}]", after):
                hint = _QUOTE_HINT if "{{" in line else "put quotes around text that holds braces or a comma"
                raise InputError("bad-yaml", f"YAML reads {quoted(value)} as a key with no value", hint, span)
            if re.match(r" #\S", after):
                text.trailing_comment = True
        return text

    def _expects_key(self) -> bool:
        return bool(self.open) and isinstance(self.open[-1].node, Map) and len(self.open[-1].children) % 2 == 0

    @staticmethod
    def _pair_up(node: Map, children: list[Node]) -> None:
        inherited: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                raise InputError("bad-yaml", "YAML reads a bare {{ as a mapping", _QUOTE_HINT, key.span)
            if key == "<<":
                inherited += value if isinstance(value, Seq) else [value]
            else:
                node.put(key, value)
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


def parse_yaml(text: str, locate: Callable[[int], Span]) -> Node:
    if "\xa0" in text:
        # Web pages and word processors put no-break spaces where YAML needs plain ones.
        text = _LINE_HEAD.sub(lambda head: head[0].replace("\xa0", " "), text)
    builder = _YamlBuilder(text, locate)
    try:
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            builder.take(event)
    except yaml.YAMLError as fault:
        mark = getattr(fault, "problem_mark", None)
        line = min(mark.line if mark else text.count("\n", 0, getattr(fault, "position", 0)), len(builder.lines) - 1)
        hint = "check the indentation, and put text that holds `: ` or starts with a symbol in quotes"
        if re.search(r"[:,\[-]\s*\{[{%]", builder.lines[line]):
            hint = _QUOTE_HINT
        elif builder.lines[line].startswith("```"):
            hint = "remove the lines with ```"
        elif re.match(r" *[\t\u3000]", builder.lines[line]):
            hint = "indent with plain spaces, not tabs or wide spaces"
        problem = getattr(fault, "problem", None) or getattr(fault, "reason", "")
        if "nesting depth" in str(problem):  # The scanner looks ahead, and has a far higher limit of its own.
            limits.hold(math.inf, limits.NESTING, "levels of nesting", locate(line + 1))
        raise InputError("bad-yaml", f"this is not valid YAML: {problem}", hint, locate(line + 1)) from fault
    documents = [document for document in builder.documents if document != ""]
    if len(documents) > 1:
        raise InputError("bad-yaml", "a second YAML document starts here", "remove the `---`", documents[1].span)
    return documents[0] if documents else Map().at(locate(1))


def _json_text(value: str, span: Span) -> Text:
    limits.hold(len(value), limits.TEXT_LENGTH, "characters in a value", span)
    if not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise InputError("bad-json", "a \\u escape gives only half of a character", "export the file again", span)
    return Text(value.replace("\r\n", "\n"))


def parse_json(text: str, file: str) -> Node:
    depth = values = offset = 0
    reached = Span(file, 1)

    def locating(scan: Any) -> Any:
        def scan_value(source: str, start: int) -> tuple[Node, int]:
            nonlocal depth, values, offset, reached
            if breaks := source.count("\n", offset, start):
                reached = Span(file, (reached.line or 1) + breaks)
            span, offset, depth, values = reached, start, depth + 1, values + 1
            limits.hold(values, limits.YAML_VALUES, "values in the file", span)
            limits.hold(depth, limits.NESTING, "levels of nesting", span)
            value, end = scan(source, start)
            depth -= 1
            if not isinstance(value, list | Map):
                value = _json_text(str(value).lower() if isinstance(value, bool) else value or "", span)
            return (Seq(value) if isinstance(value, list) else value).at(span), end

        return scan_value

    def mapping(pairs: list[tuple[str, Node]]) -> Map:
        node = Map()
        for key, value in pairs:
            node.put(_json_text(key, value.span).at(value.span), value)
        return node

    # The pure-Python scanner hands each value's offset to these hooks; the C one gives no positions.
    decoder: Any = json.JSONDecoder(object_pairs_hook=mapping, parse_int=str, parse_float=str, parse_constant=str)
    parse_object, parse_array = decoder.parse_object, decoder.parse_array
    decoder.parse_object = lambda at, strict, scan, *rest: parse_object(at, strict, locating(scan), *rest)
    decoder.parse_array = lambda at, scan: parse_array(at, locating(scan))
    decoder.scan_once = locating(json.scanner.py_make_scanner(decoder))  # type: ignore[attr-defined]
    try:
        node: Node = decoder.decode(text)
    except json.JSONDecodeError as fault:
        hint = "check the commas, quotes and brackets; JSON allows no comments"
        if text.startswith("```", fault.pos):
            hint = "remove the lines with ```"
        raise InputError("bad-json", f"this is not valid JSON: {fault.msg}", hint, Span(file, fault.lineno)) from fault
    return node


def read_tree(path: Path, encoding: str | None = None) -> Node:
    text, file = read_text(path, encoding), shown(path)
    if not text.strip():
        return Map().at(Span(file, 1))
    return parse_json(text, file) if path.suffix.lower() == ".json" else parse_yaml(text, lambda n: Span(file, n))
