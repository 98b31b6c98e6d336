"""JSON → nodes. `json` reads the values but gives no positions, so a scan of the tokens finds those."""

import json
import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, SourceRange, Span
from cardgen.core.names import composed
from cardgen.formats.nodes import Map, Node, Seq, Text

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?(?P<key>(?=\s*+:))?|[\[\]{}]|[^\s,:\[\]{}"]++')


class _Reader:
    def __init__(self, text: str, file: str, path: Path | None) -> None:
        self.text, self.file, self.path = text, file, path
        self.line_starts = array("q", [0])
        self.line_starts.extend(found.end() for found in re.finditer("\n", text))

    def span(self, offset: int) -> Span:
        return Span(self.file, bisect_right(self.line_starts, offset))

    def range(self, start: int, end: int) -> SourceRange:
        first, last = (bisect_right(self.line_starts, offset) for offset in (start, end))
        return SourceRange(
            self.path, first, start - self.line_starts[first - 1], last, end - self.line_starts[last - 1]
        )

    def enforce_limits(self) -> None:
        """Before `json` spends time, memory or its stack on the file."""
        depth = values = 0
        for token in _TOKEN.finditer(self.text):
            if token[0] in ("]", "}"):
                depth -= 1
            elif token["key"] is None:
                values += 1
                if values > limits.YAML_VALUES or depth >= limits.NESTING:
                    limits.enforce(values, limits.YAML_VALUES, "values in the file", self.span(token.start()))
                    limits.enforce(depth + 1, limits.NESTING, "levels of nesting", self.span(token.start()))
                if token[0] in ("[", "{"):
                    depth += 1

    def node(self, value: object, tokens: Iterator[re.Match[str]]) -> Node:
        """`value` and `tokens` advance together. An object is a tuple of its pairs."""
        start, end = next(tokens).span()
        span = self.span(start)
        node: Node
        if isinstance(value, tuple):
            node = Map()
            for name, part in value:
                key = self.node(name, tokens)
                assert isinstance(key, Text)
                node.put(key, self.node(part, tokens))
            end = next(tokens).end()
        elif isinstance(value, list):
            node = Seq([self.node(part, tokens) for part in value])
            end = next(tokens).end()
        else:
            node = _text(str(value).lower() if isinstance(value, bool) else str(value or ""), span)
        return node.at(span, self.range(start, end))


def _text(value: str, span: Span) -> Text:
    limits.enforce(len(value), limits.TEXT_LENGTH, "characters in a value", span)
    if not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise InputError("bad-json", "a \\u escape gives only half of a character", "export the file again", span)
    return Text(composed(value).replace("\r\n", "\n"))


def parse_json(text: str, file: str, path: Path | None = None) -> Node:
    reader = _Reader(text, file, path)
    reader.enforce_limits()
    try:
        value = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as fault:
        hint = "check the commas, quotes and brackets; JSON allows no comments"
        if text.startswith("```", fault.pos):
            hint = "remove the lines with ```"
        raise InputError("bad-json", f"this is not valid JSON: {fault.msg}", hint, Span(file, fault.lineno)) from fault
    return reader.node(value, _TOKEN.finditer(text))
