"""Located messages. Every stage adds to one `Report`, so a run shows all of its faults at once."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]
Severities = Mapping[str, Severity | None]  # By code. None drops the diagnostic.


class Span(NamedTuple):
    """Where a value was typed."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class SourceRange(NamedTuple):
    """The characters of a value in its file, quotes included. Lines count from 1 and columns from 0."""

    path: Path | None
    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One fault or remark. `card` is the `set/id` of the card that it concerns."""

    severity: Severity
    code: str
    message: str
    hint: str = ""
    file: str | None = None
    line: int | None = None
    card: str | None = None
    lang: str | None = None

    def __str__(self) -> str:
        place = f" {Span(self.file, self.line)}" if self.file else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{self.severity}[{self.code}]{place} {self.message}{hint}"


class Fault(NamedTuple):
    """A fault as a value, from code that carries on and leaves the place to its caller."""

    code: str
    message: str
    hint: str = ""


class Doubt(Fault):
    """A fault that may be meant, and so is only a warning."""


class InputError(Exception):
    """A fault that stops one step. Code that does not know the place leaves `span` for its caller to fill."""

    def __init__(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        super().__init__(code, message, hint, span)
        self.code, self.message, self.hint, self.span = code, message, hint, span
        self.others: Sequence[InputError] = ()

    def __str__(self) -> str:
        return self.message


def together(faults: Sequence[InputError]) -> InputError:
    """The first of several faults, to be raised. It carries the others, so that one run reports them all."""
    faults[0].others = faults[1:]
    return faults[0]


class UsageError(ValueError):
    """An argument that makes no sense whatever the game's files hold."""


class Report:
    """Collects diagnostics. A repeat is dropped, and faults that share a `group` are counted under the first."""

    def __init__(self) -> None:
        self._first: dict[Hashable, Diagnostic] = {}
        self._cards: dict[Hashable, set[str | None]] = {}
        self._severities: Severities = {}

    def with_severities(self, severities: Severities) -> "Report":
        """A view of this report: what is added through it gets the severity that its code has here."""
        view = Report()
        view._first, view._cards, view._severities = self._first, self._cards, severities
        return view

    def add(
        self,
        severity: Severity,
        code: str,
        message: str,
        hint: str = "",
        span: Span | None = None,
        *,
        card: str | None = None,
        lang: str | None = None,
        group: Hashable = None,
    ) -> None:
        if (decided := self._severities.get(code, severity)) is None:
            return
        file, line = span or (None, None)
        diagnostic = Diagnostic(decided, code, message, hint, file, line, card, lang)
        key = diagnostic if group is None else (code, group)
        self._first.setdefault(key, diagnostic)
        self._cards.setdefault(key, set()).add(card)

    def error(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        self.add("error", code, message, hint, span)

    def warning(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        self.add("warning", code, message, hint, span)

    def note(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        self.add("note", code, message, hint, span)

    def fault(self, fault: Fault, span: Span | None, about: str = "") -> None:
        severity: Severity = "warning" if isinstance(fault, Doubt) else "error"
        self.add(severity, fault.code, about + fault.message, fault.hint, span)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            if severity := self._severities.get(diagnostic.code, diagnostic.severity):
                decided = replace(diagnostic, severity=severity)
                self._first.setdefault(decided, decided)

    def merge(self, later: "Report") -> None:
        """As if all that was added to the other had been added here."""
        for key, diagnostic in later._first.items():
            if severity := self._severities.get(diagnostic.code, diagnostic.severity):
                decided = replace(diagnostic, severity=severity)
                own_key = decided if key == diagnostic else key
                self._first.setdefault(own_key, decided)
                self._cards.setdefault(own_key, set()).update(later._cards.get(key, ()))

    @contextmanager
    def catching(self, span: Span | None = None) -> Iterator[None]:
        """Record an `InputError` from the block and carry on after it."""
        try:
            yield
        except InputError as fault:
            self.caught(fault, span)

    def caught(self, error: InputError, span: Span | None = None) -> None:
        for fault in (error, *error.others):
            self.error(fault.code, fault.message, fault.hint, fault.span or span)

    @property
    def errors(self) -> int:
        return sum(diagnostic.severity == "error" for diagnostic in self._first.values())

    def __iter__(self) -> Iterator[Diagnostic]:
        for key, diagnostic in self._first.items():
            if (others := len(self._cards.get(key, ())) - 1) > 0:
                yield replace(diagnostic, message=f"{diagnostic.message} (and {plural(others, 'more card')})")
            else:
                yield diagnostic


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(names: Iterable[object], most: int = 12) -> str:
    texts = [str(name) for name in names]
    return ", ".join(texts[:most]) + (f" and {len(texts) - most} more" if len(texts) > most else "")


def as_typed(value: object) -> str:
    """A list or mapping as YAML writes it on one line."""
    if hasattr(value, "items"):
        return "{" + ", ".join(f"{key}: {as_typed(part)}" for key, part in value.items()) + "}"
    return f"[{', '.join(map(as_typed, value))}]" if isinstance(value, list | tuple) else str(value)


def quoted(text: object, most: int = 50) -> str:
    flat = " ".join(as_typed(text).split())
    return f'"{flat[:most]}…"' if len(flat) > most else f'"{flat}"'


def suggest(name: object, known: Iterable[str]) -> str:
    """A hint for a name that is not among the known ones."""
    from difflib import get_close_matches

    choices = {choice.casefold(): choice for choice in known}
    if close := get_close_matches(str(name).casefold()[:100], choices, n=1):
        return f"did you mean `{choices[close[0]]}`?"
    return f"choose from {listed(choices.values(), 24)}" if choices else "none is defined"
