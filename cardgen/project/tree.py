"""YAML and JSON files → lists, mappings and raw text that remember their lines.

Scalars stay as typed: a YAML loader would read `no` as false, `010` as 8 and `1:30` as 90.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import yaml

from cardgen import limits
from cardgen.diagnostics import InputError, Span, shown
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


def span_of(value: object) -> Span | None:
    return value.span if isinstance(value, Located) else None


class _YamlBuilder:
    """Builds from events, with no recursion, so that depth and aliases are refused before they cost anything."""

    def __init__(self, text: str, locate: Callable[[int], Span]) -> None:
        self.lines, self.locate = text.split("\n"), locate
        self.open: list[tuple[Seq | Map, Any, list[Node], int]] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.documents: list[Node] = []
        self.values = self.aliased = self.deepest = 0

    def take(self, event: Any) -> None:
        span = self.locate(event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            self.values += 1
            self._finish(self._scalar(event, span), event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.values += 1
            node = Map() if isinstance(event, yaml.MappingStartEvent) else Seq()
            self.open.append((node.at(span), event.anchor, [], self.values))
            self.deepest = max(self.deepest, len(self.open))
            limits.hold(len(self.open), limits.NESTING, "levels of nesting", span)
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor, children, start = self.open.pop()
            node.extend(children) if isinstance(node, Seq) else self._pair_up(node, children)
            self._finish(node, anchor, self.values - start + 1)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event.anchor, span)
        limits.hold(self.values, limits.YAML_VALUES, "values in the file", span)

    def _alias(self, anchor: str, span: Span) -> None:
        if anchor not in self.anchors:
            hint = "define the anchor above, and not around this line; text that starts with * needs quotes"
            raise InputError("bad-yaml", f"the alias `*{anchor}` refers to nothing", hint, span)
        node, size, depth = self.anchors[anchor]
        self.values += size
        self.aliased += size
        limits.hold(self.aliased, limits.ALIASED_VALUES, "values repeated by aliases", span)
        if size > 1:
            self.deepest = max(self.deepest, depth + 1)
            limits.hold(self.deepest, 2 * limits.NESTING, "levels of nesting through aliases", span)
        self._finish(node, None, size)

    def _scalar(self, event: Any, span: Span) -> Text:
        plain, end = not event.style, event.end_mark
        after = self.lines[end.line][end.column :] if plain and end.line < len(self.lines) else ""
        if not event.value and (colour := re.match(r"\s+(#[0-9a-fA-F]{3,8})\b", after)):
            hint = f'put it in quotes: "{colour[1]}"'
            raise InputError("bad-yaml", f"YAML reads {colour[1]} as a comment, not a colour", hint, span)
        text = Text("" if plain and event.value in ("null", "~") else event.value).at(span)
        if after and re.match(r" #\S", after):
            text.trailing_comment = True
        return text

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

    def _finish(self, node: Node, anchor: str | None, size: int) -> None:
        if anchor:
            self.anchors[anchor] = node, size, self.deepest
        (self.open[-1][2] if self.open else self.documents).append(node)


def parse_yaml(text: str, locate: Callable[[int], Span]) -> Node:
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
        elif re.match(r" *[\t\u00a0\u3000]", builder.lines[line]):
            hint = "indent with plain spaces, not tabs or wide spaces"
        problem = getattr(fault, "problem", None) or getattr(fault, "reason", "")
        raise InputError("bad-yaml", f"this is not valid YAML: {problem}", hint, locate(line + 1)) from fault
    documents = [document for document in builder.documents if document != ""]
    if len(documents) > 1:
        raise InputError("bad-yaml", "a second YAML document starts here", "remove the `---`", documents[1].span)
    return documents[0] if documents else Map().at(locate(1))


def parse_json(text: str, file: str) -> Node:
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    depth = 0

    def locating(scan: Any) -> Any:
        def scan_value(source: str, start: int) -> tuple[Node, int]:
            nonlocal depth
            span = Span(file, bisect_right(line_starts, start))
            depth += 1
            limits.hold(depth, limits.NESTING, "levels of nesting", span)
            value, end = scan(source, start)
            depth -= 1
            if not isinstance(value, list | Map):
                value = Text(str(value).lower() if isinstance(value, bool) else value or "")
            return (Seq(value) if isinstance(value, list) else value).at(span), end

        return scan_value

    def mapping(pairs: list[tuple[str, Node]]) -> Map:
        node = Map()
        for key, value in pairs:
            node.put(Text(key).at(value.span), value)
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
        raise InputError("bad-json", f"this is not valid JSON: {fault.msg}", hint, Span(file, fault.lineno)) from fault
    return node


def read_tree(path: Path, encoding: str | None = None) -> Node:
    text, file = read_text(path, encoding), shown(path)
    return parse_json(text, file) if path.suffix.lower() == ".json" else parse_yaml(text, lambda n: Span(file, n))
