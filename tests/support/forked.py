"""A server that is forked from a process which has cardgen loaded, as a new one takes a second to start.

It runs the whole command line. A test of how the server starts or ends uses `browser.serving` instead.
"""

import multiprocessing
import os
import re
import signal
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from cardgen.cli import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.loaded_studio"])


def _run(arguments, environment, output, errors):
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(output.fileno(), "w", closefd=False)
    with errors.open("wb") as file:
        os.dup2(file.fileno(), sys.stderr.fileno())
    sys.argv = ["cardgen", *arguments]
    main()


@contextmanager
def forked(command, *arguments, port=0):
    """Gives the page's URL. Leaving presses Ctrl-C, which must end the server cleanly."""
    ours, theirs = _FORKS.Pipe(duplex=False)
    with tempfile.TemporaryDirectory() as folder, ours, os.fdopen(ours.fileno(), closefd=False) as output:
        line, errors = [command, *map(str, arguments), "--port", str(port)], Path(folder, "errors")
        with theirs:
            (server := _FORKS.Process(target=_run, args=(line, dict(os.environ), theirs, errors))).start()
        try:
            address = re.search(r"http://\S+", output.readline())
            assert address, errors.read_text()
            yield address[0]
        finally:
            os.kill(server.pid, signal.SIGINT)
            server.join(timeout=30)
            server.kill()
        assert (server.exitcode, errors.read_text()) == (0, "")
