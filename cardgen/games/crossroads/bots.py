"""Crossroads' own bots. They read their own hand and what lies face up, and nothing else."""

from random import Random
from typing import Any

from cardgen.engine import Choice, Piece
from cardgen.games.crossroads.hands import Hands
from cardgen.games.crossroads.state import FATAL, Player, State

_SAFE_TOTAL = 18  # With more in hand, some card could make exactly 27.
# Points that each skill brings over a whole game, roughly; a contract is taken if that exceeds its number.
_WORTH = {
    **{"legend": 3, "shed-released": 2.5, "extra-draw": 2, "skip-life-check": 3, "trim-hand": 3},
    **{"odd-and-even": 4, "join-two": 4, "near-match": 7, "song-bonus": 7},
}


def simple(_state: State, choice: Choice, rng: Random) -> Any:
    """The baseline: never mulligans or passes, releases all that it can, and otherwise holds."""
    if choice.question == "song":
        return max(choice.options, key=lambda song: len(song.cards))
    return choice.options[0]


class Greedy:
    """Releases when it can, keeps a few different numbers while the deck is long, and passes the rest."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands

    def __call__(self, state: State, choice: Choice, rng: Random) -> Any:
        player, question, options = state.players[choice.seat], choice.question, choice.options
        turns_left = len(state.deck) / len(state.players)
        if question in ("act", "receive"):
            return "release" if choice.about else "hold" if self._keeps(state, player, turns_left) else options[-1]
        if question == "song":
            return max(options, key=lambda song: self._value(song.cards))
        if question == "mulligan":
            return max((cards for cards in options if all(self.hands.number[card] <= 4 for card in cards)), key=len)
        if question == "pass to seat":
            return max(options, key=lambda seat: self._threat(state.players[seat]))
        if question == "take a contract":
            return max(options, key=lambda card: self._gain(card, player, turns_left) if card else 0)
        if question == "discard":
            return max(options, key=self._value) if turns_left < 3 or self.hands.total(player) > _SAFE_TOTAL else ()
        return turns_left > 3 and self.hands.total(player) < _SAFE_TOTAL - 6

    def signing_blindly(self, state: State, choice: Choice, rng: Random) -> Any:
        """As greedy, but it takes one contract at random, so that a contract's effect is measured without bias."""
        if choice.question != "take a contract":
            return self(state, choice, rng)
        return None if state.players[choice.seat].contracts else rng.choice(choice.options[1:])

    def _value(self, cards: tuple[Piece, ...]) -> int:
        return sum(self.hands.number[card] for card in cards)

    def _keeps(self, state: State, player: Player, turns_left: float) -> bool:
        """A held card pays only if another of its number is likely to come."""
        number, total = self.hands.number[state.offered[0]], self.hands.total(player)
        if "once-each" in self.hands.variants and number in player.songs:
            return False
        return turns_left >= 3 and total + number <= (FATAL - 3 if "legend" in player.skills else _SAFE_TOTAL)

    def _threat(self, rival: Player) -> float:
        """A full hand may die of the card, but may also match it."""
        return -len(rival.hand) - len(rival.works) / 10

    def _gain(self, card: Piece, player: Player, turns_left: float) -> float:
        if self.hands.total(player) + self.hands.number[card] > _SAFE_TOTAL:
            return -1
        worth = sum(_WORTH[effect["do"]] for effect in card["skill"])
        return worth * min(turns_left / 6, 1) - self.hands.number[card]
