"""The greedy bot: it scores each option by what it gains now. It reads its own hand and what lies face up."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from cardgen.engine import Choice, Piece
from cardgen.games.pets_and_dice import combat
from cardgen.games.pets_and_dice.designs import EGG, HEART, PET, TOP_RANK, Design
from cardgen.games.pets_and_dice.state import Pet, Player, State
from cardgen.games.pets_and_dice.steps import deploy_cost
from cardgen.games.pets_and_dice.valuation import Valuation, can_attack
from cardgen.games.pets_and_dice.verbs import Casting
from cardgen.games.pets_and_dice.weights import Weights

Scorer = Callable[[State, Player, Any, Any], float]


class Greedy:
    """Each question has a method that scores an option. Declining, which is the option None, scores 0."""

    def __init__(self, designs: Mapping[Piece, Design], weights: Weights | None = None) -> None:
        self.designs, self.weights = designs, weights or Weights()
        self.value = Valuation(designs, self.weights)
        self.scorers: dict[str, Scorer] = {
            "set aside": self.set_aside,
            "discard": lambda _state, player, _about, card: -self.value.card(player, card),
            "recover": lambda _state, player, _about, card: self.value.card(player, card),
            "skill": self.skill,
            "choose an opponent": self.opponent,
            "choose a pet": lambda state, player, cast, pet: self.value.on_pet(
                state, player, cast.pet, cast.effect, pet
            ),
            "give up an orb": self.spare_orb,
            "attack": self.attack,
            "target": self.target,
            "respond": self.respond,
            "deploy": self.deploy,
            "line up": self.line_up,
        }

    def __call__(self, state: State, choice: Choice, rng: Random) -> Any:
        seat, question, options, about = choice
        player = state.players[seat]
        if question == "draw":
            return min(self.cards_wanted(player), options[-1])
        if (score := self.scorers.get(question)) is None:
            return options[0]
        scores = [0 if option is None else score(state, player, about, option) for option in options]
        return options[scores.index(max(scores))]

    def cards_wanted(self, player: Player) -> int:
        weights, held, left = self.weights, [self.designs[card] for card in player.hand], len(player.deck)
        unplayable = sum(
            each.kind != PET or deploy_cost(player, each.stars) > player.orbs.count(each.attribute) for each in held
        )
        wanted = weights.hand + weights.hand_for_deck * (left - 10) + weights.hand_for_rank * player.rank
        wanted += weights.hand_for_room * (player.rank - len(player.pets)) + weights.hand_for_unplayable * unplayable
        return max(min(round(wanted) - len(held), left - max(round(weights.last_draws), 1)), 0)

    def set_aside(self, _state: State, player: Player, _about: None, card: Piece) -> float:
        return self.designs[card].stars - 2 + (len(player.aside) < 2) / 2 + self.weights.mulligan - 0.25

    def skill(self, state: State, player: Player, _about: None, option: tuple[Any, ...]) -> float:
        pet, weights = option[-1], self.weights
        design = pet.design if option[0] == "use" else self.designs[option[1]]
        # Action costs a pet its next turn, or only a block if it does nothing else in this one.
        attacks = state.seat == player.seat and can_attack(player, pet)
        is_paid = min(design.action, 2 - attacks - min(pet.owed, 2 - attacks))
        cost = is_paid * (weights.action + (weights.action_after_attack if attacks else 0))
        if design.is_passive:
            return float(weights.passive + (pet.hp + pet.design.atk) / 5 - pet.poisoned - cost - 1)
        effects = design.skill or design.effects_at(player.rank)
        gain = sum([self.value.effect(state, player, pet, effect) for effect in effects])
        if gain <= 0 or (design.is_defence and state.seat == player.seat and gain < len(effects)):
            return -1
        score: float = gain - cost - (0 if option[0] == "use" else weights.awakening)
        # Orbs and action points are mended first, since other skills depend on them.
        return score + (5 if score > 0 and effects[0].verb in ("convert", "reroll", "rouse") else 0)

    def opponent(self, _state: State, _player: Player, cast: Casting, rival: Player) -> float:
        return len(rival.pets) if cast.effect.target else -len(rival.deck)

    def spare_orb(self, _state: State, player: Player, _cast: Casting, orb: str) -> float:
        wanted = [pet.design.attribute for pet in player.pets if pet.can_act] + self.value.saved_orbs(player)
        return player.orbs.count(orb) - wanted.count(orb) - (orb == HEART) / 2

    def attack(self, state: State, player: Player, _about: None, option: tuple[str, Any]) -> float:
        (action, subject), weights = option, self.weights
        if action == "recover":
            cards = min(combat.recovery_of(player, subject), len(player.discards))
            # With nothing to recover, a spare heart is still spent, so that its die is rolled again.
            gain = cards - subject.design.atk / 10 - subject.owed / 4 + weights.recovering
            return min(gain, 2.5) if cards else 0.2 if player.orbs.count(HEART) > 1 else -1
        orb = subject if action == "waste" else subject.design.attribute
        spare = player.orbs.count(orb)
        if action == "waste" and orb == HEART:
            return 0.1 if spare > weights.kept_hearts else -1
        if action == "waste":
            users = 0.0
            for pet in player.pets:
                if pet.design.attribute == orb:
                    users += weights.kept_for_attack
            return 0.1 if spare > users and spare > users + self.value.saved_orbs(player).count(orb) else -1
        is_free = len(player.pets) >= weights.full_line or spare > self.value.saved_orbs(player).count(orb)
        if is_free or any(len(rival.deck) <= 4 for rival in state.rivals(player)):
            return float(8 + weights.strong_first * (subject.design.atk + subject.boost - 3) / 2 + subject.owed / 4)
        return -1

    def target(self, state: State, player: Player, attacker: Pet, target: Player | Pet) -> float:
        power = combat.attack_of(player, attacker)
        if isinstance(target, Player):
            return self.value.deck_hit(target, power) - len(target.deck) / 100
        owner = state.owner(target)
        guards = target.points >= 0 and not target.sleeps_through
        return self.weights.hunting * self.value.hit(owner, target, power, attacker.design.attribute, guards)

    def respond(self, _state: State, player: Player, about: tuple[Any, int, str], option: tuple[str, Pet]) -> float:
        (target, power, attribute), (response, pet), weights = about, option, self.weights
        if target is player:
            unanswered = weights.own_deck_hit * self.value.deck_hit(player, power)
        else:
            unanswered = self.value.hit(player, target, power, attribute)
        answered = self.value.hit(player, pet, power, attribute, response == "guard")
        # A pet with a point to spare is ready again by its next turn; one without loses that turn, if it lives.
        tiring = weights.first_block if pet.points == 1 else weights.second_block
        return unanswered - min(answered + tiring, self.value.pet(pet))

    def deploy(self, _state: State, player: Player, _about: None, option: tuple[Piece, str, int]) -> float:
        card, _, level = option
        design = self.designs[card]
        eggs = sum(self.designs[each].kind == EGG for each in player.hand) - (level - design.stars)
        if level > design.stars and eggs == 0 and player.rank < TOP_RANK:
            return 0.5
        return 2 + design.stars + self.weights.eggs_at_deploy * (level - design.stars) + (design.hp + design.atk) / 20

    def line_up(self, _state: State, player: Player, _about: None, option: tuple[str, Pet]) -> float:
        (action, pet), weights = option, self.weights
        if action == "lead":
            return 1 if pet.design.leader and not player.pets[0].design.leader else -1
        if action == "rank up":
            return (weights.rank_up if player.rank == 1 else weights.last_rank_up) - pet.owed / 10
        if action == "level up":
            return weights.level_up + (pet.hp + pet.design.growth[0] + 2 * pet.design.growth[1]) / 10 - 0.6
        is_spent = not pet.eggs and not pet.awakenings and (pet.poisoned or pet.points < 0) and pet.hp == 1
        return weights.take_back if is_spent else -1
