from collections import Counter

import pytest

import cardgen
from cardgen.engine import Match, Option, SeatView
from cardgen.games.pets_and_dice import PetsAndDice, words
from tests.games.pets_and_dice.scenes import box, does
from tests.games.pets_and_dice.table_parts import shorthand
from tests.support.games import passed


def pick(scene, question):
    scene.offers(question)
    view = SeatView(scene.state, scene.choice.seat)
    return shorthand(scene, scene.rules.bots()["greedy"](view, scene.choice, None))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_deploys_attacks_defends_uses_skills_and_grows(players):
    rules, done = PetsAndDice(box()), Counter()
    greedy = rules.bots()["greedy"]
    for seed in range(4):
        match = Match(rules, players, seed)
        while not match.outcome:
            choice = match.choice
            option = greedy(SeatView(match.state, choice.seat), choice, None)
            if isinstance(option, Option):
                done[option.words] += 1
            match.choose(choice.options.index(option))
        assert match.outcome.ending == "deck-out"
    assert set(done) >= {words.DEPLOY, words.ATTACK, words.RECOVER, words.BLOCK}
    assert set(done) >= {words.USE, words.AWAKEN, words.RANK_UP, words.LEVEL_UP}


def test_it_takes_a_win_before_a_pet(scene, me, rival):
    rival.deck = scene.cards(3)
    scene.pet(rival, stars=3, hp=1)
    scene.do("attack", ("attack", scene.pet(me, atk=3)))
    assert pick(scene, "target") is rival


def test_it_blocks_a_blow_that_would_lose_the_game(scene, me, rival):
    rival.deck, blocker = scene.cards(3), scene.pet(rival, stars=3, hp=1)
    scene.do("attack", ("attack", scene.pet(me, atk=3)), rival)
    assert pick(scene, "respond") == ("block", blocker)


def test_it_never_draws_its_last_card(scene, me):
    me.deck = scene.cards(1)
    assert pick(scene, "draw") == 0


def test_it_keeps_a_defence_skill_for_the_opponents_turn(scene, me, rival):
    scene.pet(me, "fire", does("shield", "self", 2))
    defender = scene.pet(rival, "fire", does("shield", "self", 2))
    assert pick(scene, "skill") is None
    scene.answer(None)
    assert pick(scene, "skill") == ("use", defender)


def test_it_beats_random_play():
    found = passed(cardgen.playtest("pets-and-dice", bots="greedy,random", games=48, search_games=0)).details
    assert found["bots"][0]["win_rate"] > 0.9


def test_the_starter_decks_are_balanced_and_games_end_in_good_time():
    """A guard on a small sample; the manual has the figures for a large one."""
    found = passed(cardgen.playtest("pets-and-dice", games=360, search_games=0)).details
    assert all(0.4 <= deck["win_rate"] <= 0.6 for deck in found["decks"])
    assert found["endings"] == {"deck-out": 360}
    assert 6 <= found["mean_turns"] / 2 <= 25
    assert sum(games for turns, games in found["turns"].items() if int(turns) > 60) < 0.08 * 360
    assert min(entry["played"] for entry in found["usage"] if entry["set"] == "pets") > 0.15
