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
from contextlib import suppress
from typing import Any

import cardgen
from cardgen.api.check import check_without_play


def main() -> None:
    request = json.loads(sys.stdin.readline())
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # What a designer's rules print must not come among the answers.
    gc.set_threshold(3_000_000, 10, 10)
    told = 0.0

    def tell(**message: Any) -> None:
        print(json.dumps(message), file=answers, flush=True)

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal told
        if (now := time.monotonic()) - told > 0.1:
            told = now
            tell(progress={"stage": stage, "done": done, "total": total})

    def stop_when_asked() -> None:
        os.read(0, 1)  # The studio closes this pipe to cancel, and so does its end.
        interrupt_main()

    threading.Thread(target=stop_when_asked, daemon=True).start()
    name, arguments = request["function"], request["arguments"]
    function: Any = check_without_play if name == "check_without_play" else getattr(cardgen, name)
    try:
        result = function(**arguments, **({} if name == "download" else {"progress": progress}))
    except cardgen.UsageError as fault:
        result = cardgen.Result(False, diagnostics=(cardgen.Diagnostic("error", "usage", str(fault)),))
    tell(result=result.to_json())


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
