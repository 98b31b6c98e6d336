"""Runs a public function and prints its result, for people or as JSON."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import typer

import cardgen
from cardgen.core.diagnostics import plural

if TYPE_CHECKING:
    from cardgen import Result

_SHOWN_OF_A_KIND = {"error": 40, "warning": 5, "note": 5}
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROLS = dict.fromkeys((*range(10), *range(11, 32), *range(127, 160)), "?")  # A cell cannot drive the terminal.


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    """Shows only on a terminal, and only once a run has taken long enough to wonder about."""
    started = time.monotonic()
    bars: list[Any] = []

    def advance(stage: str, done: int, total: int) -> None:
        if not bars and time.monotonic() - started > 0.5:
            from rich.console import Console
            from rich.progress import Progress

            bars.append(stack.enter_context(Progress(console=Console(stderr=True), transient=True)))
            bars[0].add_task("")
        for bar in bars:
            bar.update(bar.task_ids[0], description=stage, completed=done, total=total)

    with ExitStack() as stack:
        yield advance if sys.stderr.isatty() else None


def _print_diagnostics(result: "Result") -> None:
    seen: Counter[tuple[str, str]] = Counter()
    for diagnostic in sorted(result.diagnostics, key=lambda each: each.severity == "error"):
        seen[diagnostic.severity, diagnostic.code] += 1
        if seen[diagnostic.severity, diagnostic.code] <= _SHOWN_OF_A_KIND[diagnostic.severity]:
            head, _, rest = str(diagnostic).translate(_CONTROLS).partition(" ")
            typer.echo(f"{typer.style(head, _COLOURS[diagnostic.severity], bold=True)} {rest}", err=True)
    for (severity, code), count in seen.items():
        if count > _SHOWN_OF_A_KIND[severity]:
            typer.echo(
                f"... and {count - _SHOWN_OF_A_KIND[severity]} more {severity}[{code}]; --json lists all", err=True
            )


def _print_for_people(result: "Result") -> None:
    _print_diagnostics(result)
    lines = list(result.summary)
    if result.ok:
        printed: dict[str, list[str]] = {}
        for count in (count for count in result.sets if count.pieces and result.files):
            printed.setdefault(count.game, []).append(f"{count.set} {count.pieces:,}")
        lines[:0] = (f"{game}: {', '.join(counts)}" for game, counts in printed.items())
        images = Counter(file.path.parent for file in result.files if file.kind == "image")
        lines += (f"wrote {plural(count, 'image')} in {folder}" for folder, count in images.items())
        lines += (f"wrote {file.path}" for file in result.files if file.kind != "image")
    for line in lines:
        typer.echo(line.translate(_CONTROLS))
    if errors := sum(diagnostic.severity == "error" for diagnostic in result.diagnostics):
        typer.secho(f"failed with {plural(errors, 'error')}; no file was changed", fg="red", err=True)


def finish(work: Callable[[], "Result"], as_json: bool) -> None:
    try:
        result = work()
    except cardgen.UsageError as fault:
        if as_json:
            usage = cardgen.Result(False, diagnostics=(cardgen.Diagnostic("error", "usage", str(fault)),))
            typer.echo(json.dumps(usage.to_json()))
        raise typer.BadParameter(str(fault)) from fault
    if as_json:
        typer.echo(json.dumps(result.to_json(), indent=1))
    else:
        _print_for_people(result)
    raise typer.Exit(0 if result.ok else 1)


def call(name: str, arguments: dict[str, Any], with_progress: bool = True) -> None:
    """`arguments` are a command's own, which are named as the function's are."""
    given = {key: value for key, value in arguments.items() if value is not None and key != "as_json"}

    def work() -> "Result":
        with _progress_bar() as progress:
            result: Result = getattr(cardgen, name)(**given, **({"progress": progress} if with_progress else {}))
        return result

    finish(work, arguments["as_json"])
