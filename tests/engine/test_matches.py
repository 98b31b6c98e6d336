"""Replay, forks and search, on Crossroads."""

from collections import Counter
from random import Random

import pytest

from cardgen.engine import Match
from cardgen.engine.bots import bots_of
from cardgen.engine.table import Chance
from cardgen.games.crossroads import Crossroads
from tests.games.crossroads.scenes import box_of


def match_after(choices, seed=3, **options):
    match, rng = Match(Crossroads(box_of()), 4, seed, forkable=True, **options), Random(seed)
    while not match.outcome and len(match.choices) < choices:
        match.choose(bots_of(match.rules)["greedy"](match, rng))
    return match


def test_a_match_is_its_seed_and_its_choices():
    first, second = [], []
    match = match_after(999, transcript=first)
    again = Match(match.rules, 4, match.seed, transcript=second).replay(match.choices)
    assert (again.state, again.outcome, second) == (match.state, match.outcome, first)


def test_a_finished_match_takes_no_more_choices():
    with pytest.raises(ValueError, match="over"):
        match_after(999).choose(0)


@pytest.mark.parametrize("choices", range(0, 30, 3))
def test_a_fork_equals_its_original_and_leaves_it_alone(choices):
    match, untouched = match_after(choices), match_after(choices)
    fork = match.fork()
    assert (fork.state, fork.choice) == (match.state, match.choice)
    while not fork.outcome:
        fork.choose(0)
    assert match.state == untouched.state


def test_a_redeal_keeps_what_the_seat_sees_and_changes_the_rest():
    match = match_after(12)
    seat = match.choice.seat
    true, imagined = match.state, match.fork(seat, 1).state
    assert (imagined.players[seat], imagined.offered) == (true.players[seat], true.offered)
    assert (imagined.crossroads, imagined.discards) == (true.crossroads, true.discards)
    assert [len(each.hand) for each in imagined.players] == [len(each.hand) for each in true.players]
    assert [each.hand for each in imagined.players] != [each.hand for each in true.players]
    assert imagined.deck != true.deck
    assert Counter(match.rules.pieces(imagined)) == Counter(match.rules.pieces(true))


@pytest.mark.parametrize("choices", [0, 6, 13, 21])
def test_search_does_not_peek(choices):
    """In two matches that a seat cannot tell apart, it imagines the same deals, and so decides the same."""
    while match_after(choices).choice.question not in ("mulligan", "act"):
        choices += 1
    match, other = match_after(choices), match_after(choices)
    seat, search = match.choice.seat, bots_of(match.rules)["search"]
    for state in (other.state, other._snapshot[0]):
        rival = state.players[seat - 2].hand
        state.deck[:8] = state.deck[7::-1]
        state.deck[0], rival[0] = rival[0], state.deck[0]
    assert other.fork().state != match.fork().state
    assert other.fork(seat, 9).state == match.fork(seat, 9).state
    streams = Random(5), Random(5)
    assert search(match, streams[0]) == search(other, streams[1])
    assert streams[0].getstate() == streams[1].getstate()


def test_thinking_leaves_the_match_and_its_chance_alone():
    match, untouched = match_after(8), match_after(8)
    bots_of(match.rules)["search"](match, Random(0))
    assert (match.state, match.table.rng.getstate()) == (untouched.state, untouched.table.rng.getstate())


def test_a_shuffle_is_pythons_own():
    ours, theirs = list(range(70)), list(range(70))
    Chance(5).shuffle(ours)
    Random(5).shuffle(theirs)
    assert ours == theirs
