"""Bots: each takes a match and its own random stream, and gives the index of an option."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from cardgen.engine.match import BlindMatch, Match, UnloggedMatch
from cardgen.engine.protocol import Heuristic, Rules
from cardgen.engine.table import RulesError

Bot = Callable[[Match, Random], int]
_ENOUGH_DEALS = 8
_SURE_BY = 2.5  # Standard errors by which an option must trail before search stops trying it.


def random_bot(match: Match, rng: Random) -> int:
    return int(rng.random() * len(match.choice.options))


def _by_heuristic(heuristic: Heuristic, match: Match, rng: Random) -> int:
    choice = match.choice
    option = heuristic(match._known[choice.seat], choice, rng)
    try:
        return choice.options.index(option)
    except ValueError:
        raise RulesError(f"a bot answered `{choice.question}` with {option!r}, which is not an option") from None


def _play_out(world: Match, seat: int, policy: Bot, rivals: Bot) -> float:
    table, horizon, rng = world.table, world.rules.search_turns, world.table.rng
    last_turn = table.turns + horizon if horizon else None
    while not table.outcome:
        if last_turn and table.turns > last_turn:
            return world.rules.standing(world._known[seat], seat)
        world.choose((policy if world.choice.seat == seat else rivals)(world, rng))
    return float(seat in table.outcome.winners)


def _search(greedy: Bot, policy: Bot, seconds: float, match: Match, rng: Random) -> int:
    """Information-set Monte Carlo: every option is played out in the same imagined deals, and the best mean wins."""
    seat, habit = match.choice.seat, greedy(match, rng)
    if match.choice.question in match.rules.search_skips:
        return habit
    values: dict[int, list[float]] = {index: [] for index in range(len(match.choice.options))}
    steps, deadline = 0, time.monotonic() + seconds
    while steps < match.rules.search_steps and len(values) > 1:
        deal = rng.getrandbits(48)
        rivals = (policy, random_bot)[deal % 2]  # Nothing says how well the others play, so both kinds are imagined.
        for index, results in values.items():
            if time.monotonic() > deadline:
                return _best(policy, habit, values)
            world = match.fork(seat, deal)
            world.table._keeps_log = False
            world.choose(index)
            results.append(_play_out(world, seat, policy, rivals))
            steps += len(world.choices) - len(match.choices) + 4  # A fork costs about as much as four choices.
        if len(results) % 8 == 0:
            best = max(values.values(), key=sum)
            values = {index: own for index, own in values.items() if _lead(best, own) < _SURE_BY}
    return _best(policy, habit, values)


def _best(policy: Bot, habit: int, results: dict[int, list[float]]) -> int:
    """Only the deals in which every option was tried count."""
    deals = min(map(len, results.values()))
    if not deals:
        return habit
    values = {index: own[:deals] for index, own in results.items()}
    best_index = max(values, key=lambda index: sum(values[index]))
    # Few play-outs are noisy, so the game's own heuristic is overruled only on some evidence.
    needed = 1 if len(values[best_index]) >= _ENOUGH_DEALS else 1.7
    trusts_habit = policy is not random_bot and habit in values and _lead(values[best_index], values[habit]) < needed
    return habit if trusts_habit else best_index


def _lead(first: list[float], second: list[float]) -> float:
    """How far `first` is ahead over the same deals, in standard errors."""
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    return float(sum(gaps) / (sum(gap * gap for gap in gaps) ** 0.5 or 1))


def match_class_for(bots: Sequence[Bot]) -> type[Match]:
    """The quickest kind of match that these bots can play, if nobody else will look at it."""
    return BlindMatch if all(bot is random_bot for bot in bots) else UnloggedMatch


def bots_of(rules: Rules, seconds: float = math.inf) -> dict[str, Bot]:
    """`seconds` cuts a search short while people wait for it. Its choices then depend on the machine."""
    own: dict[str, Bot] = {name: partial(_by_heuristic, heuristic) for name, heuristic in rules.bots().items()}
    greedy, quick = own.get("greedy", random_bot), rules._quick_bot()
    search = partial(_search, greedy, partial(_by_heuristic, quick) if quick else greedy, seconds)
    return {"random": random_bot, **own, "search": search}
