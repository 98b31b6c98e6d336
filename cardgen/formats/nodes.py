"""Lists, mappings and raw text that remember where they were typed."""

from typing import Self

from cardgen.core.diagnostics import InputError, Report, SourceRange, Span, as_typed, quoted


class Located:
    span: Span
    range: SourceRange | None = None

    def at(self, span: Span, range: SourceRange | None = None) -> Self:
        self.span, self.range = span, range
        return self


class Text(Located, str):
    """A scalar. Null is an empty text."""

    trailing_comment = False
    unused_anchor = ""


class Seq(Located, list["Node"]):
    def __str__(self) -> str:
        return as_typed(self)


class Map(Located, dict[str, "Node"]):
    def __str__(self) -> str:
        return as_typed(self)

    def put(self, key: Text, value: "Node") -> None:
        if key in self:
            first = next(span_of(known) for known in self if known == key)
            hint = f"remove or rename one; the first is at line {first.line if first else '?'}"
            raise InputError("repeated-key", f"`{key}` is given twice", hint, key.span)
        self[key] = value


Node = Text | Seq | Map


def span_of(value: object) -> Span | None:
    return value.span if isinstance(value, Located) else None


def warn_if_cut(node: object, name: str, report: Report) -> None:
    """For text that will be printed: YAML quietly takes `&1` off its start, and ` #7` off its end."""
    if isinstance(node, Seq | Map):
        for part in node.values() if isinstance(node, Map) else node:
            warn_if_cut(part, name, report)
    if isinstance(node, Text) and node.unused_anchor:
        message = f"`{name}` is {quoted(node)}: YAML reads the &{node.unused_anchor} before it as an anchor"
        report.warning("cut-by-anchor", message, "put text that starts with & in quotes", node.span)
    if isinstance(node, Text) and node.trailing_comment:
        message = f"`{name}` ends at {quoted(node)}: YAML reads the rest of the line as a comment"
        report.warning("cut-by-comment", message, "put the text in quotes, or a space after the #", node.span)
