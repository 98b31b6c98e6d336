"""Rules as data against OpenSpiel's C++, and their memory: `python -m tests.benchmarks.data_rules`."""

import contextlib
import tempfile
import time
from functools import partial
from random import Random

import pyspiel

from cardgen.engine.bots import match_class_for, random_bot
from tests.benchmarks.measure import command, print_table
from tests.rules.classics import classic, rules_of

HEARTS, AS_PLAYTESTED = pyspiel.load_game("hearts"), match_class_for([random_bot])


def our_hearts(rules, rng):
    """Our game has four deals, one for each way of passing, where OpenSpiel's has one."""
    match = AS_PLAYTESTED(rules, 4, rng.getrandbits(32))
    while not match.table.outcome:
        match.choose(rng.randrange(len(match.choice.options)))
    return 4


def their_hearts(rng):
    """As OpenSpiel's own examples play a game, with each chance drawn by its odds."""
    state = HEARTS.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, odds)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    return 1


def their_hearts_without_odds(rng):
    """The quickest loop, which is right only because every chance in Hearts is even."""
    state = HEARTS.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return 1


def deals_a_second(play):
    rng, deals, start = Random(0), 0, time.process_time()
    while (spent := time.process_time() - start) < 1:
        deals += play(rng)
    return deals / spent


def rows():
    folder = classic("hearts")
    plays = partial(our_hearts, rules_of(folder)), their_hearts, their_hearts_without_odds
    ours, theirs, quickest = map(max, zip(*[list(map(deals_a_second, plays)) for _ in range(5)], strict=True))
    result = f"{ours:,.0f} = 1/{theirs / ours:.0f} of OpenSpiel's {theirs:,.0f}"
    yield "Random Hearts, deals a second", result, "1/30", ours >= theirs / 30
    yield "Against OpenSpiel when it is not asked for the odds", f"1/{quickest / ours:.0f} of {quickest:,.0f}", "", None
    few, many = (
        command("playtest", folder, "--bots", "random", "--games", games, "--search-games", "0").megabytes
        for games in ("50", "1000")
    )
    yield "Peak memory, 200 and 4,000 deals", f"{few:.0f} and {many:.0f} MB", "no growth", many <= few * 1.05


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        print_table(rows())
