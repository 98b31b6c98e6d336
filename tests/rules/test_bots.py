"""The bots that rules as data get with no code."""

from random import Random

import pytest

from cardgen.engine.bots import bots_of
from tests.rules.scenes import answer, labels, start


def picks(match, bot="greedy", tries=8):
    return {labels(match)[bots_of(match.rules)[bot](match, Random(seed))] for seed in range(tries)}


@pytest.mark.parametrize(
    ("keys", "picked"),
    [
        ("choose: card, from: pile, prefer: card.cost", {"Gnu"}),
        ("choose: card, from: pile, prefer: card.suit == 'blue'", {"Fox", "Hen"}),
        ("choose: card, from: pile, prefer: -card.rank, optional: true", {"pass"}),
        ("choose: cards, from: pile, prefer: card.rank - 7", {"Hen"}),
        ("choose: cards, from: pile, such_that: sum(cards.cost) == 6, prefer: card.rank == 5", {"Hen, Eel"}),
        ("choose: action, options: {Wait: [], Go: {prefer: life > 5}, Run: {prefer: life > 50}}", {"Go"}),
        ("choose: number, most: 9, prefer: number == sum(next.hand.rank) + sum(hand.rank)", {"3"}),
    ],
)
def test_greedy_takes_what_it_is_told_to_prefer_and_sees_no_hidden_card(keys, picked):
    assert picks(start(f"turn: {{{keys}}}")) == picked


@pytest.mark.parametrize(
    ("play", "picked"),
    [
        ("turn: [{choose: card, from: pile}, {add: card.cost, to: score}]", "Gnu"),
        ("turn: [{choose: number, most: 3}, {subtract: number, from: others.score}]", "3"),
        ("turn: [{choose: card, from: pile}, {add: card.cost, to: score}]\nend: {when: row, least: score}", "Fox"),
        ("turn: [{choose: cards, from: pile, most: 2}, {add: sum(cards.rank), to: score}]\nend: {when: row}", "Hen"),
        (
            "turn: [{choose: card, from: pile}, {move: card, to: hand}]\n"
            "end: {when: row, scoring: {add: \"count(hand.suit, 'red')\", to: score}}",
            "Eel",
        ),
        ("turn: [{choose: number, most: 2}, {stop: game, winner: me, if: number == 1}]\nend: {when: row}", "1"),
    ],
)
def test_otherwise_greedy_looks_one_move_ahead_at_the_score(play, picked):
    match = start(play + ("" if "end:" in play else "\nend: {when: row}"))
    before = match.view(0)
    assert picks(match) == {picked}
    assert match.view(0) == before


def test_looking_ahead_does_not_read_a_rivals_hand():
    match = start("turn: [{choose: number, least: 3, most: 8}, {add: 1, to: score, if: number == top(next.hand).rank}]")
    assert len(picks(match, tries=20)) > 2


def test_search_finds_what_pays_only_later():
    play = """
    turn:
      - {add: 3, to: score, if: life > 10}
      - {choose: action, options: {Cash: {prefer: 1, then: {add: 1, to: score}}, Invest: {add: 1, to: life}}}
    end: {when: turn == 4}
    """
    match = answer(start(play), "Invest")
    assert (picks(match), picks(match, "search", 2)) == ({"Cash"}, {"Invest"})
