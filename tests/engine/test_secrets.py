import pytest

import cardgen
from tests.engine.climb import climb, line_of
from tests.support.games import coded, passed

GUESS = """
    search_steps = 40
    def turn(self, state, table):
        {before}
        guess = yield Choice(0, "guess", ["meadow", "forest", "cliff", "summit"])
        table.end("done", [0 if guess == state.deck[-1].id else 1])
"""


@pytest.mark.parametrize(
    ("before", "knows"),
    [
        ("table.show(state.deck[-1], 0)", True),
        ("table.show(state.deck)", True),
        ("table.show(state.deck[-1], 1)", False),
        ("table.show(state.deck); table.rng.shuffle(state.deck)", False),
        ("table.show(state.deck); table.forget(state.deck)", False),
    ],
)
def test_search_knows_what_its_seat_was_shown_and_no_more(before, knows):
    result = passed(cardgen.playtest(climb(GUESS.format(before=before)), games=60, bots="search", search_games=0))
    rate = result.details["seats"][0]["win_rate"]
    assert rate == 1 if knows else rate < 0.6


@pytest.mark.parametrize(("piles", "words"), [("[]", "hide nothing"), ("[[state.deck]]", "hand open")])
def test_open_hands_are_a_warning_unless_they_are_meant(piles, words):
    hidden = f"def hidden(self, state, viewer): return {piles}"
    (warning,) = coded(passed(cardgen.check(climb(hidden))), "open-hands")
    assert (words in warning.message, warning.line) == (True, line_of("viewer"))
    assert not cardgen.check(climb(f"open_hands = True\n{hidden}")).diagnostics


def test_closed_hands_get_no_warning():
    assert not cardgen.check(climb()).diagnostics
