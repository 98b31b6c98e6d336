import json
import shlex
import subprocess
import sys

from tests.engine.climb import BLOCKS, climb


def cardgen(*arguments):
    return subprocess.run([sys.executable, "-m", "cardgen", *arguments], capture_output=True, encoding="utf-8")


def test_the_example_in_the_manual_runs_with_its_own_commands():
    climb()
    check, playtest = (shlex.split(line)[1:] for line in BLOCKS["sh"].splitlines())
    checked, played = cardgen(*check), cardgen(*playtest, "--games", "2")
    assert (checked.returncode, checked.stderr, checked.stdout.count("passed")) == (0, "", 3)
    assert (played.returncode, played.stderr) == (0, "")
    assert "the game ends: out-of-cards" in played.stdout


def test_print_in_the_rules_does_not_spoil_the_json():
    climb("def required(self):\n    print('debugging')\n    return ['a comet']")
    done = cardgen("check", "climb", "--games", "5", "--json")
    assert (done.returncode, done.stderr) == (1, "debugging\n")
    assert json.loads(done.stdout)["checks"][0]["play"] == "failed"
