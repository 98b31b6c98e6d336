"""The command line: a thin front on the public functions, and the only code that prints."""

import gc
import io
import os
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A console that lacks a character is no reason to fail.
    # A build makes many small objects that all stay alive, so frequent collection only costs time.
    gc.set_threshold(3_000_000, 10, 10)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Shapely loads NumPy, whose spare threads would only spin.
    from cardgen.cli.commands import app

    # Typer reads the signature of every command that it has.
    asked = [each for each in app.registered_commands if each.callback and [each.callback.__name__] == sys.argv[1:2]]
    app.registered_commands = asked or app.registered_commands
    try:
        app(prog_name="cardgen")
    finally:
        gc.freeze()  # Or Python would free each of them on its way out.
