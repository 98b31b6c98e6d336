"""Runs one command for the studio, and tells its progress and result as lines of JSON.

In a process of its own, a long job leaves the page quick and can be stopped, and a designer's rules cannot harm it.
"""

import gc
import json
import os
import sys
import threading
import time
from _thread import interrupt_main
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import cardgen
from cardgen.core.progress import Progress
from cardgen.core.remedies import advice_of, remedies_of
from cardgen.pipeline.reprints import recorded_pieces
from cardgen.pipeline.results import Result, diagnostic_as_json
from cardgen.pipeline.run import Run
from cardgen.studio.job_build import build, games_of, plan_of
from cardgen.studio.publishing import publish

_BEAT_SECONDS = 0.1


def _build(arguments: dict[str, Any], read_options: Any, progress: Progress, tell: Callable[..., None]) -> Result:
    """It also tells the pieces as they were built, since the files may change before they are printed."""
    plan = plan_of(arguments, recorded_pieces)
    with Run(arguments["out"], progress) as run:
        for source, languages in games_of(run, arguments, read_options):
            if printing := build(run, source, languages, plan):
                listed = {lang: [asdict(piece) for piece in own] for lang, own in printing.pieces.items()}
                tell(printing=[str(printing.record), printing.sets, listed])
    return run.result


def _playtest(arguments: dict[str, Any], read_options: Any, progress: Progress, tell: Callable[..., None]) -> Result:
    """The page shows the findings in place of the terminal's lines."""
    from cardgen.studio.findings import playtest_findings

    result = cardgen.playtest(**arguments, **read_options, progress=progress)
    if "findings" in result.details:
        tell(findings=playtest_findings(result.details))
    return replace(result, summary=(), details={})


def _run(command: str, arguments: dict[str, Any], read: Any, progress: Progress, tell: Callable[..., None]) -> Result:
    if command == "build":
        return _build(arguments, read, progress, tell)
    if command == "playtest":
        return _playtest(arguments, read, progress, tell)
    if command == "publish":
        return publish(arguments["game"], arguments["out"], progress, **read)
    from cardgen.api.check import check_without_play  # It loads the engine, which Build PDF need not wait for.

    functions: dict[str, Callable[..., Result]] = {"proof": cardgen.proof, "export": cardgen.export_game}
    functions["check"] = cardgen.check if arguments.pop("run_rules", False) else check_without_play
    return functions[command](**arguments, **read, progress=progress)


def _with_remedies(text: str) -> list[Any]:
    return [advice_of(text), remedies_of(text)]


def _stop() -> None:
    """An interrupt that lands in a callback from HarfBuzz is printed and dropped, so it is then sent again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.unraisablehook = lambda _: threading.Timer(_BEAT_SECONDS, interrupt_main).start()
    interrupt_main()


def main() -> None:
    request = json.loads(sys.stdin.read())
    answers, turn = os.fdopen(os.dup(1), "w"), threading.Lock()
    os.dup2(2, 1)  # What a designer's rules print must not come among the answers.
    gc.set_threshold(3_000_000, 10, 10)
    latest: dict[str, Any] = {}

    def tell(**message: Any) -> None:
        with turn:
            print(json.dumps(message), file=answers, flush=True)

    def progress(stage: str, done: int, total: int) -> None:
        latest["progress"] = {"stage": stage, "done": done, "total": total}

    def beat() -> None:
        """The studio stops a job by closing its end of the pipe, which also happens when the studio itself ends."""
        with suppress(OSError):
            while True:
                tell(**latest)
                time.sleep(_BEAT_SECONDS)
        _stop()

    threading.Thread(target=beat, daemon=True).start()
    try:
        result = _run(request["command"], request["arguments"], request["read_options"], progress, tell)
    except cardgen.UsageError as fault:
        result = Result(False, diagnostics=(cardgen.Diagnostic("error", "usage", str(fault)),))
    diagnostics = [{**diagnostic_as_json(own), "hint": _with_remedies(own.hint)} for own in result.diagnostics]
    tell(result={**result.to_json(), "diagnostics": diagnostics, "summary": [*map(_with_remedies, result.summary)]})
    turn.acquire()  # No beat is half written as the process ends.


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        main()
