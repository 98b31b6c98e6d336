"""Well-known games, written as data, against programs that share no code with ours."""

import logging
import random
from collections import Counter
from dataclasses import replace
from math import sqrt
from operator import attrgetter

import pyspiel
import pytest

import cardgen
from cardgen.engine import Several, Together
from cardgen.engine.conformance import check_conformance
from cardgen.engine.data_rules.rules import DataRules
from cardgen.engine.loading import DATA_RULES
from cardgen.engine.match import Match
from cardgen.engine.series import Series, play
from tests.rules.classics import GAMES, SUITS, classic, number_of, rules_of
from tests.support.games import passed

DEALS = 200


class InStep(DataRules):
    """Plays a whole match by itself. `referee` answers every choice, even one with a single option."""

    def _refereed(self, steps, state):
        answer = None
        while True:
            try:
                asked = steps.send(answer)
            except StopIteration:
                return
            answer = self.referee.answer(state, asked)

    def opening(self, state, table):
        yield from ()
        self._refereed(super().opening(state, table), state)

    def turn(self, state, table):
        yield from ()
        self._refereed(super().turn(state, table), state)


class Referee:
    def __init__(self, rules, players, seed):
        self.rng, self.players, self.peer, self.compared = random.Random(seed), players, None, 0
        rules.referee = self
        self.match = Match(rules, players, seed)

    def apply(self, *actions):
        for action in actions:
            assert action in self.peer.legal_actions()
            self.peer.apply_action(action)

    def pick(self, seat, by_action):
        """One of our options at random, once they are seen to be exactly OpenSpiel's legal moves."""
        assert (seat, sorted(by_action)) == (self.peer.current_player(), self.peer.legal_actions())
        self.apply(action := self.rng.choice(sorted(by_action)))
        self.compared += 1
        return by_action[action]

    def deal(self, state):
        hands = [state.zone("hand", seat) for seat in range(self.players)]
        self.apply(*(number_of(card) for cards in zip(*hands, strict=True) for card in cards))


class RoundReferee(Referee):
    """Each round of ours is one game of OpenSpiel's."""

    def __init__(self, rules, players, seed):
        self.totals, self.round = [0] * players, 0
        super().__init__(rules, players, seed)
        self.end_round(self.match.state)

    def end_round(self, state):
        assert self.peer.is_terminal()
        self.totals = [total + self.points(own) for total, own in zip(self.totals, self.peer.returns(), strict=True)]
        assert [state.count("score", seat) for seat in range(self.players)] == self.totals

    def answer(self, state, asked):
        if state.notes.round > self.round:
            if self.peer:
                self.end_round(state)
            self.round += 1
            self.start_round(state)
        return self.move(asked)


class Hearts(RoundReferee):
    def points(self, returned):
        return 26 - returned

    def start_round(self, state):
        self.peer = pyspiel.load_game("hearts").new_initial_state()
        self.apply(self.round % 4)
        self.deal(state)

    def passed_cards(self, asked):
        assert isinstance(asked, Several)
        assert (asked.least, asked.most) == (3, 3)
        cards = []
        while len(cards) < 3:
            cards.append(self.pick(asked.seat, {number_of(own): own for own in asked.options if own not in cards}))
        return cards

    def move(self, asked):
        if isinstance(asked, Together):
            cards = {part.seat: self.passed_cards(part) for part in sorted(asked.choices, key=attrgetter("seat"))}
            return [cards[part.seat] for part in asked.choices]
        return self.pick(asked.seat, {number_of(card): card for card in asked.options})


def by_suit(card):
    """Oh Hell's suits are in another order."""
    return (card["rank"] - 2) * 4 + ("clubs", "diamonds", "spades", "hearts").index(card["suit"])


class OhHell(RoundReferee):
    def points(self, returned):
        return returned

    def start_round(self, state):
        self.peer = pyspiel.load_game("oh_hell", {"players": self.players}).new_initial_state()
        self.apply(self.round, (self.round - 2) % self.players)
        hands = [state.zone("hand", seat) for seat in range(self.players)]
        self.apply(*(by_suit(card) for cards in zip(*hands, strict=True) for card in cards))
        self.apply(by_suit(state.zone("turned")[0]))

    def move(self, asked):
        return self.pick(asked.seat, {52 + own if isinstance(own, int) else by_suit(own): own for own in asked.options})


class CrazyEights(Referee):
    def answer(self, state, asked):
        if not self.peer:
            settings = {"players": self.players, "use_special_cards": True}
            self.peer = pyspiel.load_game("crazy_eights", settings).new_initial_state()
            self.apply(52 + self.players - 1)
            self.deal(state)
            self.apply(number_of(state.zone("played")[0]))
        labels = {"Draw": 52, "Pass": 53, **{suit: 54 + place for place, suit in enumerate(SUITS)}}
        actions = [labels.get(getattr(own, "words", own)) or number_of(own.second) for own in asked.options]
        option = self.pick(asked.seat, dict(zip(actions, asked.options, strict=True)))
        for card in reversed(state.zone("pile")):
            if self.peer.is_chance_node():
                self.apply(number_of(card))
        return option


class Goofspiel(Referee):
    def answer(self, state, asked):
        if not self.peer:
            settings = {"players": self.players, "returns_type": "total_points"}
            self.peer = pyspiel.load_game("goofspiel", settings).new_initial_state()
        if self.peer.is_terminal():
            # OpenSpiel plays the last cards by itself.
            return [card for part in asked.choices for card in part.options]
        self.apply(state.zone("prize")[0]["rank"] - 2)
        for part in asked.choices:
            assert sorted(card["rank"] - 2 for card in part.options) == self.peer.legal_actions(part.seat)
        cards = {part.seat: self.rng.choice(part.options) for part in asked.choices}
        self.peer.apply_actions([cards[seat]["rank"] - 2 for seat in range(self.players)])
        self.compared += 1
        return list(cards.values())


@pytest.mark.parametrize(("name", "kind", "rounds"), [("hearts", Hearts, 4), ("oh_hell", OhHell, 10)])
def test_tricks_have_openspiels_moves_and_scores(name, kind, rounds):
    rules = rules_of(classic(name), InStep)
    counts = rules.box._play.players
    referees = [kind(rules, counts[seed % len(counts)], seed) for seed in range(DEALS // rounds)]
    assert sum(referee.round for referee in referees) == DEALS
    assert all(referee.compared > 150 for referee in referees)


@pytest.mark.parametrize(("name", "kind", "sign"), [("crazy_eights", CrazyEights, -1), ("goofspiel", Goofspiel, 1)])
def test_single_deals_have_openspiels_moves_and_scores(name, kind, sign):
    rules = rules_of(classic(name), InStep)
    counts = rules.box._play.players
    for seed in range(DEALS):
        referee = kind(rules, counts[seed % len(counts)], seed)
        assert referee.peer.is_terminal()
        assert referee.compared
        assert [sign * score for score in referee.match.table._scores] == referee.peer.returns()


def test_shooting_the_moon_gives_the_others_the_points():
    """Random play seldom does it, so a player who holds every spade leads them all."""
    text = (GAMES / "hearts.yaml").read_text("utf-8")
    for old, new in [("- {shuffle: pile}", "- {move: all, from: pile, to: pile}"), ("round < 4", "false")]:
        text = text.replace(old, new)
    match = Match(rules_of(classic("hearts", text.replace("round == 4", "round == 1"))), 4, 0)
    while not match.outcome:
        match.choose(0)
    assert match.table._scores == (0, 26, 26, 26)


def pyminions_results(games):
    from pyminion.bots.examples import BigMoney, BigMoneySmithy
    from pyminion.expansions.base import base_set, smithy
    from pyminion.game import Game

    random.seed(0)
    logging.disable(logging.INFO)
    results = Counter()
    try:
        for _ in range(games):
            players = [BigMoney(), BigMoneySmithy()]
            winners = Game(players[:], [base_set], [smithy], log_stdout=False).play().winners
            results[tuple(seat for seat, player in enumerate(players) if player in winners)] += 1
    finally:
        logging.disable(logging.NOTSET)
    return results


def our_results(games):
    """Each player goes first in half of the games."""
    text, results = (GAMES / "deck_builder.yaml").read_text("utf-8"), Counter()
    for first in (1, 2):
        rules = rules_of(
            classic("deck_builder", text.replace("  turn:", f"  opening: {{next_turn: {first}}}\n  turn:"))
        )
        series = replace(Series(DATA_RULES, rules.box, (2,), ("greedy",), 0), seed=first)
        results.update(play(series, rules, number).outcome.winners for number in range(games // 2))
    return results


def test_money_against_smithy_wins_as_often_as_in_pyminion():
    games = 200
    ours, theirs = our_results(games), pyminions_results(games)
    assert set(ours) == set(theirs) == {(0,), (1,), (0, 1)}
    for winners in ours:
        share = (ours[winners] + theirs[winners]) / games / 2
        assert abs(ours[winners] - theirs[winners]) / games < 2.5 * sqrt(2 * share * (1 - share) / games)


@pytest.mark.parametrize(("name", "most"), [("hearts", 60), ("crazy_eights", 50)])
def test_a_whole_game_is_short(name, most):
    lines = (GAMES / f"{name}.yaml").read_text("utf-8").splitlines()
    assert len(lines) <= most
    assert max(map(len, lines)) <= 120


@pytest.mark.parametrize("name", ["go_fish", "auction", "deduction"])
def test_a_game_of_another_kind_passes_the_whole_check(name):
    result = passed(cardgen.check(classic(name), games=9))
    assert result.details["checks"][0]["play"] == "passed"
    assert result.diagnostics == ()


@pytest.mark.parametrize("name", ["crazy_eights", "goofspiel", "auction", "deduction"])
def test_a_full_table_keeps_its_secrets_and_can_be_forked(name):
    rules = rules_of(classic(name))
    assert check_conformance(rules, max(rules.box._play.players), 1) is None
