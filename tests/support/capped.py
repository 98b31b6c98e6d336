"""Builds a game in a process of its own, under caps on CPU time and memory."""

import json
import resource
import subprocess
import sys

CPU_SECONDS, MEMORY_BYTES = 25, 800_000_000


def _cap():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


def errors_of(game):
    command = [sys.executable, "-m", "cardgen", "build", str(game), "--json"]
    done = subprocess.run(command, preexec_fn=_cap, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (1, "")
    return [each for each in json.loads(done.stdout)["diagnostics"] if each["severity"] == "error"]
