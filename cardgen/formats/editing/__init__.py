"""Changes one value in a designer's file, and leaves the rest as it was typed. Each edit is read back and compared."""

from cardgen.core.diagnostics import InputError, Span


def refusal(file: str, line: int | None = None) -> InputError:
    hint = "change it in a text editor or a spreadsheet; a value that others share through an anchor is the usual cause"
    return InputError("cannot-edit", "this cannot be changed without changing something else", hint, Span(file, line))
