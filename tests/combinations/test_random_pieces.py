"""A quick run of what `python -m tests.combinations.long_run` does at length."""

from collections import Counter

import pytest

from cardgen.layout.visibility import Visibility
from tests.combinations.cuts import check_cut
from tests.combinations.letters import verdicts


@pytest.mark.parametrize("first", [0, 8])
def test_every_letter_can_be_seen_whole_or_there_is_a_message(first):
    found = Counter(verdict for seed in range(first, first + 6) for _, verdict in verdicts(seed))
    assert set(found) == {"whole", "reported", "refused"}


@pytest.mark.parametrize("seed", [2, 14], ids=["covered", "cut off"])
def test_the_measurement_notices_when_a_message_is_missing(seed, monkeypatch):
    monkeypatch.setattr(Visibility, "faults", lambda *_: ())
    assert any(verdict.startswith("silently misprinted") for _, verdict in verdicts(seed))


@pytest.mark.parametrize("kind", ["tokens", "standees"])
@pytest.mark.parametrize("seed", range(10))
def test_the_cut_follows_the_outline(seed, kind):
    check_cut(seed, kind)
