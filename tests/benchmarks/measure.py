"""Runs a process and takes its CPU time and peak memory; prints the table of results."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import cardgen

_PACKAGE = Path(cardgen.__file__).parent
# As an installer does. Otherwise, where Python may not write bytecode, each run would compile cardgen again.
compileall.compile_dir(_PACKAGE, quiet=1)


class Cost(NamedTuple):
    output: object
    cpu: float
    megabytes: float
    wall: float


def checkout(commit, folder):
    """That version of cardgen, from this repository's history."""
    if not (tree := folder / commit).is_dir():
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", _PACKAGE.parent, tree], check=True)
        subprocess.run(["git", "-C", tree, "checkout", "--quiet", commit], check=True)
        compileall.compile_dir(tree / "cardgen", quiet=1)
    return tree


def python(*arguments, tree=None):
    """Each run gets an empty cache folder. With `tree`, `-m cardgen` is that checkout's."""
    with tempfile.TemporaryDirectory() as cache:
        line, start = [sys.executable, *map(str, arguments)], time.perf_counter()
        environment = {**os.environ, "XDG_CACHE_HOME": cache, **({"PYTHONPATH": str(tree)} if tree else {})}
        with subprocess.Popen(line, stdout=subprocess.PIPE, env=environment, cwd=tree) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, output
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(output, usage.ru_utime + usage.ru_stime, megabytes, time.perf_counter() - start)


def command(*arguments, tree=None):
    """The output is the command's JSON, with the bytes that it wrote under `bytes`."""
    with tempfile.TemporaryDirectory() as out:
        cost = python("-m", "cardgen", *arguments, "--json", "--out", out, tree=tree)
        result = json.loads(cost.output)
        written = sum(Path(file["path"]).stat().st_size for file in result["files"])
    return cost._replace(output={**result, "bytes": written})


def print_table(rows):
    """A row is a measure, its result, its target and whether that was met."""
    print("| Measure | Result | Target |\n| --- | --- | --- |")
    for measure, result, target, met in rows:
        print(f"| {measure} | {result} | {target}{' (missed)' if met is False else ''} |", flush=True)
