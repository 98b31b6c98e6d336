"""The engine's speed, memory and strength on Crossroads: `python -m tests.benchmarks.crossroads_play`."""

import time
from functools import partial
from random import Random

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  Importing it registers the game.

from cardgen.engine import Match
from cardgen.engine.bots import match_class_for, random_bot
from cardgen.games.crossroads import Crossroads
from tests.benchmarks.measure import command, print_table, python
from tests.games.crossroads.scenes import box_of

NO_TRIAL = ("--search-games", "0")
AS_PLAYTESTED = match_class_for([random_bot])
RULES, DOMINOES = Crossroads(box_of()), pyspiel.load_game("python_block_dominoes")


def crossroads(rng, kind=AS_PLAYTESTED):
    match = kind(RULES, rng.choice(RULES.players), rng.getrandbits(32))
    while not match.table.outcome:
        match.choose(rng.randrange(len(match.choice.options)))
    return len(match.choices)


def dominoes(rng):
    """Its dealing counts as decisions too, while Crossroads' shuffles and forced choices do not."""
    state = DOMINOES.new_initial_state()
    while not state.is_terminal():
        state.apply_action(
            rng.choice(state.chance_outcomes())[0] if state.is_chance_node() else rng.choice(state.legal_actions())
        )
    return len(state.history())


def decisions_a_second(play):
    rng, decisions, start = Random(0), 0, time.process_time()
    while (spent := time.process_time() - start) < 1:
        decisions += play(rng)
    return decisions / spent


def rows():
    plays = crossroads, partial(crossroads, kind=Match), dominoes
    rounds = [list(map(decisions_a_second, plays)) for _ in range(5)]
    ours, logged, theirs = map(max, zip(*rounds, strict=True))
    yield (
        "Random Crossroads as `playtest` plays it, decisions a second",
        f"{ours:,.0f} = {ours / theirs:.1f}×",
        "2× OpenSpiel's",
        ours >= 2 * theirs,
    )
    yield "The same with a log and a view for each seat", f"{logged:,.0f} = {logged / theirs:.1f}×", "", None
    yield "OpenSpiel `python_block_dominoes`, actions a second, dealing included", f"{theirs:,.0f}", "", None
    seconds = python("-m", "cardgen", "check", "crossroads").cpu
    yield "`check crossroads`", f"{seconds:.1f} s", "10 s at most", seconds <= 10
    few, many = (
        command("playtest", "crossroads", "--bots", "random", "--games", n, *NO_TRIAL)[2] for n in ("500", "50000")
    )
    yield "Peak memory, 500 and 50,000 games", f"{few:.0f} and {many:.0f} MB", "no growth", many <= few * 1.05
    result, seconds, *_ = command(
        "playtest", "crossroads", "--bots", "search,random,random", "--games", "60", *NO_TRIAL
    )
    rate, (low, high) = result["bots"][0]["win_rate"], result["bots"][0]["interval"]
    yield (
        "`search` against two `random`, 60 games",
        f"{rate:.0%} ({low:.0%} to {high:.0%})",
        "65% or more",
        rate >= 0.65,
    )
    yield "Those 60 games", f"{seconds:.1f} s", "20 s at most", seconds <= 20


if __name__ == "__main__":
    print_table(rows())
