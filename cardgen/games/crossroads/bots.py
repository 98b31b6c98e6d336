"""Crossroads' own bots. The figures are set so that `greedy` takes contracts and risks about as often as `search`."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardgen.engine import Choice, Piece, SeatView
from cardgen.games.crossroads.hands import FATAL, FULL_HAND, Cards, Hands

_TYPICAL_NUMBER = 5
_FEW_TURNS = 3  # With fewer left, a held card is unlikely to be matched.
_FAR_BEHIND = 16  # Points behind the leader at which a fuller hand is worth its risk.
_RISK = 5  # What it costs, in points, to let a contract fill the hand beyond its limit.
_BARGAIN = 4  # A contract that gains more than this is a reason to pass a card that could be held.
_HORIZON = 5  # A death may end the game at any time, so a skill counts for no more turns than this.
# Points that a skill brings in each turn that its owner has left.
_WORTH_A_TURN = {
    "legend": 1,
    "shed-released": 0.3,
    "extra-draw": 0.65,
    "skip-life-check": 0.65,
    "trim-hand": 0.65,
    "odd-and-even": 0,
    "join-two": 2.1,
    "near-match": 2.8,
    "song-bonus": 0.7,
}


def simple(_view: SeatView, choice: Choice, rng: Random) -> Any:
    """The baseline: never mulligans or passes, releases all that it can, and otherwise holds."""
    return max(choice.options, key=len) if choice.question == "make a song" else choice.options[0]


def greedy(hands: Hands, view: SeatView, choice: Choice, rng: Random) -> Any:
    return _Greedy(hands, view).answer(choice)


def signer(hands: Hands, view: SeatView, choice: Choice, rng: Random) -> Any:
    """As greedy, but it takes one contract at random, so that a contract's effect is measured without bias."""
    if choice.question == "take a contract":
        return None if view.size("signed", choice.seat) else rng.choice(choice.options[1:])
    return _Greedy(hands, view, seeks_contracts=False).answer(choice)


class _Greedy:
    """How `greedy` sees one moment of a game."""

    def __init__(self, hands: Hands, view: SeatView, seeks_contracts: bool = True) -> None:
        self.hands, self.view, self.seat, self.seeks_contracts = hands, view, view.viewer, seeks_contracts
        self.player = player = view.player(self.seat)
        self.total, self.skills = (
            hands.total(player),
            {skill for card in player.signed for skill in hands.amounts[card]},
        )
        self.turns_left = view.size("deck") / view.players
        # A hand below the first is safe from every card, and one above the second cannot make exactly 27.
        self.least_fatal, self.most_fatal = FATAL - hands.highest, FATAL - hands.lowest
        self.point = _TYPICAL_NUMBER if "flat-score" in hands.variants else 1  # In points of the base game.
        self.aims_for_27 = "legend" in self.skills and self.turns_left >= 1 and self.total <= self.most_fatal

    def answer(self, choice: Choice) -> Any:
        question, options = choice.question, choice.options
        if question in ("act", "receive"):
            return self._action(choice.about[0], options)
        if question == "make a song":
            return max(options, key=self.hands.add_up)
        if question == "mulligan":
            return max((cards for cards in options if self._are_low(cards)), key=len)
        if question == "pass to seat":
            return max(options, key=lambda rival: self._harmlessness(choice.about, rival))
        if question == "take a contract":
            return max(options, key=lambda contract: self._gain(contract) if contract else 0)
        if question == "discard":
            is_needed = not self.aims_for_27 and (self.turns_left < 2 or self._is_too_much(self.total))
            return max(options, key=self.hands.add_up) if is_needed else ()
        if self.aims_for_27:
            return self.total + self.hands.highest <= self.most_fatal
        return self.turns_left > _FEW_TURNS and self.total + self.hands.highest <= self.least_fatal

    def _are_low(self, cards: Cards) -> bool:
        return all(self.hands.number[card] <= _TYPICAL_NUMBER for card in cards)

    def _is_too_much(self, total: int) -> bool:
        """Whether a hand that adds up to this would be too great a risk."""
        if "legend" in self.skills:
            return total > self.most_fatal
        if "skip-life-check" in self.skills:
            return total >= FATAL
        if total < self.least_fatal:
            return False
        return total > self.least_fatal + 1 or not self._is_far_behind()

    def _is_far_behind(self) -> bool:
        points = [self.view.count("points", seat) for seat in range(self.view.players)]
        return (max(points) - points[self.seat]) * self.point >= _FAR_BEHIND

    def _action(self, card: Piece, options: Sequence[str]) -> str:
        """The last option passes or trashes the card, where that is allowed."""
        number = self.hands.number[card]
        if self.aims_for_27:
            if self.total + number <= self.most_fatal:
                return "hold"
            return options[0] if options[-1] == "hold" else options[-1]
        if "release" in options:
            return "release"
        if not self._may_pay(number) or self._is_too_much(self.total + number):
            return options[-1]
        if self.seeks_contracts and "pass" in options:
            on_offer = self.hands.on_offer(self.player, self.view.zone("Crossroads"))
            if any(self._gain(contract) > _BARGAIN for contract in on_offer):
                return "pass"
        return "hold"

    def _may_pay(self, number: int) -> bool:
        """A held card pays only if another of its number is likely to come, but Off Beat makes even ones free."""
        if "odd-and-even" in self.skills and number % 2 == 0:
            return True
        if "once-each" in self.hands.variants and number in self.hands.released(self.player):
            return False
        return self.turns_left >= _FEW_TURNS

    def _harmlessness(self, card: Piece, rival: int) -> float:
        """A card is best passed to a rival who trails and is unlikely to match it."""
        number, player = self.hands.number[card], self.view.player(rival)
        hand = self.view.zone("hand", rival)
        known = [self.hands.number[held] for held in hand if held]
        danger = len(hand) - len(known) + 5 * (number in known) + self.view.count("points", rival) * self.point / 5
        if self.hands.contract_with(player, "legend"):
            total = sum(known) + self.hands.add_up(player.signed) + number
            danger += 100 if total == FATAL else 3 if total <= self.most_fatal else 0
        return -danger

    def _gain(self, contract: Piece) -> float:
        """The points that a contract is likely to bring, less its price."""
        number, skills = self.hands.number[contract], self.hands.amounts[contract]
        total = self.total + number
        if self.aims_for_27:
            return number if self.total < self.least_fatal and total <= self.most_fatal else -1
        if total >= FATAL:
            return -1
        gain: float = -self.hands.worth([contract]) * self.point
        for skill in skills:
            gain += _WORTH_A_TURN[skill] * min(self.turns_left, _HORIZON) + self._at_once(contract, skill)
        is_safe = "legend" in skills or "skip-life-check" in skills or not self._is_too_much(total)
        return gain if is_safe else gain - _RISK

    def _at_once(self, contract: Piece, skill: str) -> float:
        """What a skill is worth for the cards that the player has already."""
        hands, player, hand = self.hands, self.player, self.player.hand
        if skill == "legend":
            return self.total / 3
        if skill == "skip-life-check":
            return 1 if self.total + hands.number[contract] >= self.least_fatal else 0
        if skill == "song-bonus":
            return hands.amounts[contract][skill] * len(player.works) * self.point
        if skill == "odd-and-even":
            return (hands.cost(player, is_off_beat=False) - hands.cost(player, is_off_beat=True)) * self.point
        if skill == "shed-released":
            released = hands.released(self.player)
            return max((hands.number[card] for card in hand if hands.number[card] in released), default=0)
        if skill == "trim-hand" and len(hand) + len(player.signed) + 1 >= FULL_HAND:
            return max((hands.number[card] for card in hand), default=0)
        return 0
