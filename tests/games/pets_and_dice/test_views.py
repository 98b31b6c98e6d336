"""What a person reads: a seat's view in each language, and a transcript."""

import re
from random import Random

import pytest

from cardgen.engine import Match
from cardgen.engine.bots import bots_of
from cardgen.games.pets_and_dice import PetsAndDice, verbs
from cardgen.games.pets_and_dice.steps import Steps
from cardgen.games.pets_and_dice.words import WORDS
from tests.games.pets_and_dice.scenes import box

LATIN_TERMS = {"HP", "Atk", "Rec", "Action", "Rank", "Lv"}


def positions(players, seed):
    match, rng = Match(PetsAndDice(box()), players, seed), Random(seed)
    bots = bots_of(match.rules)
    while not match.outcome:
        yield match
        match.choose(bots["random" if rng.random() < 0.1 else "greedy"](match, rng))


@pytest.fixture
def twins():
    """Seat 0 is asked how to attack, with two Cinder Pups of which only the second can."""
    match = Match(PetsAndDice(box()), 2, seed=1, transcript=[])
    while match.choice.question != "attack" or match.choice.seat != 0:
        match.choose(0)
    state, table = match.state, match.table
    tired, fresh = [card for card in box().deck("wildfire") if card.id == "F1"][:2]
    table.move_all([tired, fresh], state.zone("line", 0))
    table.move(next(card for card in box().deck("wildfire") if card.id == "E1"), state.zone("eggs", fresh))
    for name, value in (("action points", -1), ("cooldown", 2), ("damage", 1), ("poison", 1), ("sleep", 1)):
        table.set_count(name, value, tired)
    table.move(next(die for die in state.zone("orbs", 0) if die.id == "dark"), state.zone("spent dice", 0))
    match.choice = match.choice._replace(options=Steps(match.rules.board_of(state), table)._attack_options())
    return match


def test_two_pets_of_one_name_are_told_apart_even_if_only_one_is_on_offer(twins):
    labels = [twins.view(0, lang)["options"][1]["label"] for lang in ("en", "zh-Hant")]
    assert labels == ["attack with Cinder Pup (no. 2)", "用餘燼犬（第 2 位）攻擊"]
    twins.choose(1)
    log = [line["text"] for line in twins.view(1)["log"]]
    assert "Player 1's Cinder Pup (no. 2) attacks Player 2's deck with Atk 4" in log


def test_a_rivals_view_shows_the_line_with_its_counters_and_eggs_and_the_dice(twins):
    zones = {(zone["name"], zone["owner"], zone["on"]): zone["pieces"] for zone in twins.view(1)["zones"]}
    leader, second = zones["line", 0, None]
    assert leader["counters"] == {"action points": -1, "cooldown": 2, "damage": 1, "poison": 1, "sleep": 1}
    assert [egg["id"] for egg in zones["eggs", None, second["piece"]]] == ["E1"]
    assert [die["id"] for die in zones["orbs", 0, None]] == ["fire", "water", "wood", "light", "heart"]
    assert [die["id"] for die in zones["spent dice", 0, None]] == ["dark"]


def test_nothing_in_a_chinese_view_is_left_in_english():
    texts, asked = [], set()
    for match in positions(3, seed=4):
        if match.choice.question not in asked or len(match.choices) % 100 == 0:
            asked.add(match.choice.question)
            view = match.view(match.choice.seat, "zh-Hant")
            texts += [view["question"], *(option["label"] for option in view["options"])]
    view = match.view(0, "zh-Hant")
    texts += [line["text"] for line in view["log"]]
    texts += [part["title"] for key in ("zones", "counters", "piece_counters") for part in view[key]]
    assert len(asked) > 12
    assert set(re.findall("[A-Za-z]+", " ".join(texts))) <= LATIN_TERMS


def test_every_verb_that_asks_a_question_says_what_it_is_for():
    assert {f"to {verb}" for verb in (*verbs.PET_VERBS, *verbs.OTHER_VERBS)} - set(WORDS) == {"to ward", "to restore"}


def test_a_transcript_shows_action_points_cooldown_and_poison(twins):
    while twins.table.turns < 8:
        twins.choose(0)
    lines = [line.strip() for line in twins.table._transcript]
    assert "| no. 1 Cinder Pup: Lv 1, HP 1, Atk 3, action points 0, cooldown 2 of 2, poisoned" in lines
    assert "seat 0's Cinder Pup (no. 1) takes 1 damage from poison, and is defeated" in lines
    assert not any("end this step" in line for line in lines)
