"""The greedy bot: it scores each option by what it gains now."""

import math
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from cardgen.engine import DONE, Choice, Option, Piece, SeatView
from cardgen.games.pets_and_dice import combat, words
from cardgen.games.pets_and_dice.board import Board, deploy_cost
from cardgen.games.pets_and_dice.designs import EGG, HEART, PET, TOP_RANK
from cardgen.games.pets_and_dice.valuation import Valuation
from cardgen.games.pets_and_dice.weights import WEIGHTS
from cardgen.games.pets_and_dice.words import END_STEP, END_TURN, NO_RESPONSE

_DECLINING = 1e-9  # Its score, which beats any option that gains nothing.


class Scores(Valuation):
    """Each question has a method that scores an option, given what the choice is about."""

    def cards_wanted(self) -> int:
        held, left = [self.designs[card] for card in self.hand], self.board.view.size("deck", self.seat)
        unplayable = sum(
            card.kind != PET or deploy_cost(self.rank, card.stars) > self.own_orbs.count(card.attribute)
            for card in held
        )
        wanted = WEIGHTS.hand + WEIGHTS.hand_for_deck * (left - 10) + WEIGHTS.hand_for_rank * self.rank
        wanted += WEIGHTS.hand_for_room * (self.rank - len(self.line)) + WEIGHTS.hand_for_unplayable * unplayable
        return max(min(round(wanted) - len(held), left - max(round(WEIGHTS.last_draws), 1)), 0)

    def skill(self, option: Option, _about: object) -> float:
        pet, design = option.second or option.first, self.designs[option.first]
        is_own_turn = self.board.view.seat == self.seat
        # Action costs a pet its next turn, or only a block if it does nothing else in this one.
        attacks = is_own_turn and self.can_attack(pet, self.own_orbs)
        paid = min(design.action, max(2 - attacks - self.board.owed[pet], 0))
        cost = paid * (WEIGHTS.action + (WEIGHTS.action_after_attack if attacks else 0))
        if design.is_passive:
            health = (self.board.hp(pet) + self.designs[pet].atk) / 5 - self.board.poison[pet]
            return WEIGHTS.passive + health - cost - 1
        effects = design.skill or design.at_rank[self.rank]
        gain = sum([self.effect_value(pet, effect) for effect in effects])
        if gain <= 0 or (design.is_defence and is_own_turn and gain < len(effects)):
            return -1
        score = gain - cost - (0 if option.words == words.USE else WEIGHTS.awakening)
        # Orbs and action points are mended first, since other skills depend on them.
        return score + (5 if score > 0 and effects[0].verb in ("convert", "reroll", "rouse") else 0)

    def spare_orb(self, die: Piece, _about: object) -> float:
        wanted = [self.designs[pet].attribute for pet in self.line if self.board.can_act(pet)] + self.saved_orbs()
        return self.own_orbs.count(die.id) - wanted.count(die.id) - (die.id == HEART) / 2

    def _attack(self, pet: Piece) -> float:
        design = self.designs[pet]
        orb = design.attribute
        is_free = len(self.line) >= WEIGHTS.full_line or self.own_orbs.count(orb) > self.saved_orbs().count(orb)
        if is_free or any(self.board.view.size("deck", rival) <= 4 for rival in self.board.rivals(self.seat)):
            return 8 + (design.atk + self.board.boost[pet] - 3) / 2 + self.board.owed[pet] / 4
        return -1

    def _recover(self, pet: Piece) -> float:
        if cards := min(combat.recovery_of(self.board, pet), self.board.view.size("discards", self.seat)):
            return min(cards - self.designs[pet].atk / 10 - self.board.owed[pet] / 4 + WEIGHTS.recovering, 2.5)
        # With nothing to recover, a spare heart is still spent, so that its die is rolled again.
        return 0.2 if self.own_orbs.count(HEART) > 1 else -1

    def surplus(self, orb: str) -> float:
        """How many more it holds than its pets in play and in hand are likely to need."""
        kept = WEIGHTS.kept_for_attack * [self.designs[pet].attribute for pet in self.line].count(orb)
        return self.own_orbs.count(orb) - kept - self.saved_orbs().count(orb)

    def spend_orb(self, option: Option, _about: None) -> float:
        if option.words in (words.ATTACK, words.RECOVER):
            return self._attack(option.first) if option.words == words.ATTACK else self._recover(option.first)
        # Letting go comes after all else. It picks the orbs itself only if the one button would not do as well.
        orbs = option.first
        spare = sum(self.surplus(orb) > orbs[:place].count(orb) for place, orb in enumerate(orbs))
        if option.words == words.CHOOSE_ORBS:
            return (spare - 0.5) / 100
        return spare / 100 if spare == len(orbs) else -1

    def target(self, target: Option | Piece, about: tuple[Piece, int]) -> float:
        attacker, power = about
        if isinstance(target, Option):
            return self.deck_hit_value(target.first, power) - self.board.view.size("deck", target.first) / 100
        attribute = self.designs[attacker].attribute
        return WEIGHTS.hunting * self.hit_value(target, power, attribute, self.board.can_respond(target))

    def respond(self, option: Option, about: tuple[Piece, Option | Piece, int]) -> float:
        attacker, target, power = about
        pet, attribute = option.first, self.designs[attacker].attribute
        if isinstance(target, Option):
            unanswered = WEIGHTS.own_deck_hit * self.deck_hit_value(self.seat, power)
        else:
            unanswered = self.hit_value(target, power, attribute)
        answered = self.hit_value(pet, power, attribute, option.words == words.GUARD)
        # A pet with a point to spare is ready again by its next turn; one without loses that turn, if it lives.
        tiring = WEIGHTS.first_block if self.board.points[pet] == 1 else WEIGHTS.second_block
        return unanswered - min(answered + tiring, self.pet_value(pet))

    def deploy(self, option: Option, _about: None) -> float:
        design = self.designs[option.first]
        eggs: int = option.second - design.stars
        if eggs and eggs == len(self.board.in_hand(self.seat, EGG)) and self.rank < TOP_RANK:
            return 0.5
        # Of equal pets it takes the one held longest. Preferring HP and Atk won no more, and left some pets unused.
        return 2 + design.stars + WEIGHTS.eggs_at_deploy * eggs

    def line_up(self, option: Option, _about: None) -> float:
        pet, design = option.first, self.designs[option.first]
        if option.words == words.LEAD:
            return 1 if design.leader and not self.designs[self.line[0]].leader else -1
        if option.words == words.RANK_UP:
            return (WEIGHTS.rank_up if self.rank == 1 else WEIGHTS.last_rank_up) - self.board.owed[pet] / 10
        if option.words == words.LEVEL_UP:
            return WEIGHTS.level_up + (self.board.hp(pet) + design.growth["hp"] + 2 * design.growth["atk"]) / 10 - 0.6
        return -1  # In self-play, taking a pet back never paid.


_SCORERS: Mapping[str, Callable[[Scores, Any, Any], float]] = {
    "mulligan": lambda scores, card, _: scores.designs[card].stars,
    "discard": lambda scores, card, _: -scores.card_value(card),
    "recover": lambda scores, card, _: scores.card_value(card),
    "skill": Scores.skill,
    "choose an opponent": lambda scores, rival, _: -scores.board.view.size("deck", rival),
    "choose a line": lambda scores, rival, _: len(scores.board.line[rival]),
    "choose a pet": lambda scores, pet, cast: scores.value_on_pet(cast[0], cast[2], pet),
    "choose orbs": Scores.spare_orb,
    "let go": lambda scores, die, _: scores.surplus(die.id),
    "attack": Scores.spend_orb,
    "target": Scores.target,
    "respond": Scores.respond,
    "deploy": Scores.deploy,
    "line up": Scores.line_up,
}


def greedy(board_of: Callable[[SeatView], Board], view: SeatView, choice: Choice, _rng: Random) -> Any:
    """Of equal options it takes the first."""
    seat, question, options, about = choice
    scores = Scores(board_of(view), seat)
    if question == "draw":
        return options[min(scores.cards_wanted(), len(options) - 1)]
    # What it has picked so far is as good as gone, and only the rest is still on offer.
    if question == "discard":
        scores.hand = options
    elif question in ("choose orbs", "let go"):
        scores.own_orbs = [die.id for die in options if die is not DONE]
    score, best, most = _SCORERS[question], None, -math.inf
    for option in options:
        is_declining = option is END_STEP or option is END_TURN or option is NO_RESPONSE or option is DONE
        value = _DECLINING if is_declining else score(scores, option, about)
        if value > most:
            best, most = option, value
    return best
