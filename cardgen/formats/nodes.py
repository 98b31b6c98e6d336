"""Lists, mappings and raw text that remember where they were typed."""

from typing import Self

from cardgen.core.diagnostics import InputError, SourceRange, Span


class Located:
    span: Span
    range: SourceRange | None = None

    def at(self, span: Span, range: SourceRange | None = None) -> Self:
        self.span, self.range = span, range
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


def span_of(value: object) -> Span | None:
    return value.span if isinstance(value, Located) else None
