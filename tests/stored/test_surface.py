"""A program written against a release keeps working. A stored `surface-COMMIT.txt` is never edited."""

from pathlib import Path

from tests.stored.surface import surface


def test_nothing_that_was_released_has_gone_or_changed():
    released = {
        line for path in Path(__file__).parent.glob("surface-*.txt") for line in path.read_text("utf-8").splitlines()
    }
    assert {line.partition(" ")[0] for line in released} == {"command", "python", "code", "json", "file", "route"}
    assert sorted(released - surface()) == []
