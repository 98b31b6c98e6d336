import pytest

from tests.studio.random_use import use_at_random


@pytest.mark.parametrize(("seed", "is_alone"), [(1, True), (2, False)])
def test_after_random_use_the_files_hold_all_that_was_not_reported_as_refused(browser, seed, is_alone):
    done = use_at_random(browser, seed, 70, is_alone)
    # A page that refused everything, or never showed, would agree with the model too.
    assert done["changes"] - done["refused"] > max(30, done["refused"])
