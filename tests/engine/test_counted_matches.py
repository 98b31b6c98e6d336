"""A match that keeps no log, or no knowledge either, is played and counted as one that keeps both."""

from random import Random

import pytest

import cardgen
from cardgen.engine import Match
from cardgen.engine.bots import bots_of, match_class_for, random_bot
from cardgen.engine.match import BlindMatch, UnloggedMatch
from cardgen.engine.tally import Tally
from cardgen.games.crossroads import Crossroads
from cardgen.games.pets_and_dice import PetsAndDice
from tests.engine.zoned import zoned_game
from tests.games.crossroads.scenes import box_of
from tests.games.pets_and_dice.scenes import box

GAMES = {
    "market": lambda: cardgen.start_match(zoned_game(), players=2).rules,
    "crossroads": lambda: Crossroads(box_of()),
    "pets": lambda: PetsAndDice(box()),
}


def counted(kind, rules, bot):
    tally, players = Tally(), rules.players[0]
    for seed in range(3):
        match, rng = kind(rules, players, seed), Random(seed)
        while not match.outcome:
            match.choose(bot(match, rng))
        tally.record(match, seed, [0] * players)
    return tally


@pytest.mark.parametrize("game", GAMES)
def test_random_bots_need_no_knowledge(game):
    rules = GAMES[game]()
    assert match_class_for([random_bot] * 2) is BlindMatch
    assert counted(BlindMatch, rules, random_bot) == counted(Match, rules, random_bot)


def test_a_bot_that_looks_keeps_its_knowledge():
    rules = GAMES["crossroads"]()
    greedy = bots_of(rules)["greedy"]
    assert match_class_for([random_bot, greedy]) is UnloggedMatch
    assert counted(UnloggedMatch, rules, greedy) == counted(Match, rules, greedy)
