"""Diagnostics → the words and remedies that the page shows."""

from collections.abc import Iterable

from cardgen.core.diagnostics import Diagnostic, InputError, Span, UsageError
from cardgen.core.remedies import advice_of, remedies_of
from cardgen.pipeline.staging import file_error
from cardgen.studio.answers.faults import Advice, Problem


class Conflict(InputError):
    """Something else has changed what an edit expected to find."""

    def __init__(self, what: str) -> None:
        message = f"{what} was changed in another tab or program, so nothing was written over it"
        super().__init__("conflict", message, "the page now shows the new state")


def advice(hint: str) -> Advice:
    return {
        "hint": str(advice_of(hint)),
        "remedies": [
            {"kind": kind, "name": name, "value": str(value), "in_a_terminal": remedy.in_a_terminal}
            for remedy in remedies_of(hint)
            for kind, name, value in [remedy]
        ],
    }


def problem_of(fault: Diagnostic | InputError | UsageError | OSError) -> Problem:
    if isinstance(fault, OSError):
        fault = file_error(fault)
    if isinstance(fault, UsageError):
        fault = InputError("usage", str(fault))
    span = Span(fault.file or "", fault.line) if isinstance(fault, Diagnostic) else fault.span
    return {"code": fault.code, "message": fault.message, "place": str(span or ""), **advice(fault.hint)}


def raise_first_error(diagnostics: Iterable[Diagnostic]) -> None:
    for fault in diagnostics:
        if fault.severity == "error":
            raise InputError(fault.code, fault.message, fault.hint, Span(fault.file or "", fault.line))
