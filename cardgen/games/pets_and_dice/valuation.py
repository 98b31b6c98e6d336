"""What cards, pets, hits and effects are worth to the greedy bot, in cards of deck, which is life."""

from collections.abc import Mapping

from cardgen.engine import Piece
from cardgen.games.pets_and_dice import combat
from cardgen.games.pets_and_dice.designs import AWAKENING, EGG, PET, TOP_RANK, Design, Effect
from cardgen.games.pets_and_dice.state import Pet, Player, State
from cardgen.games.pets_and_dice.steps import deploy_cost
from cardgen.games.pets_and_dice.weights import Weights

_THE_GAME = 100


def can_attack(player: Player, pet: Pet) -> bool:
    return pet.points == 1 and not pet.sleeps_through and pet.design.attribute in player.orbs


class Valuation:
    def __init__(self, designs: Mapping[Piece, Design], weights: Weights) -> None:
        self.designs, self.weights = designs, weights
        self._saved: tuple[tuple[object, ...], list[str]] = (), []
        self._hand, self._kinds = list[Piece](), list[str]()

    def pet(self, pet: Pet) -> float:
        weights = self.weights
        extras = len(pet.awakenings) + bool(pet.design.leader) / 2
        return weights.pet + weights.pet_level * (pet.level + extras) + weights.pet_attack * pet.design.atk

    def card(self, player: Player, card: Piece) -> float:
        design, weights, designs = self.designs[card], self.weights, self.designs
        if player.hand != self._hand:  # Every card of a hand is valued in turn.
            self._hand, self._kinds = player.hand[:], [designs[other].kind for other in player.hand]
        alike = self._kinds.count(design.kind)
        if design.kind == EGG:
            return weights.egg_card - (weights.late_egg if player.rank == TOP_RANK else 0) - alike
        if design.kind == AWAKENING:
            return weights.awakening_card - alike / 2 - 2 * max(design.stars - player.rank, 0)
        value = weights.pet_card + weights.pet_stars * design.stars - alike / 3
        value += weights.pet_orb if design.attribute in player.orbs else 0
        return value - weights.pet_cost * (deploy_cost(player, design.stars) - 1)

    def saved_orbs(self, player: Player) -> list[str]:
        """The orbs that the best pets in hand need this turn, or next."""
        if (room := 3 + player.rank - len(player.pets)) <= 0:
            return []
        known, orbs = self._saved  # Every option of a step asks again.
        if (room, len(player.pets), player.hand) != known:
            pets = [design for design in map(self.designs.__getitem__, player.hand) if design.kind == PET]
            costs = sorted([(deploy_cost(player, each.stars), -each.stars, each.attribute) for each in pets])
            orbs = [attribute for cost, _, attribute in costs[:room] for _ in range(cost)]
            self._saved = (room, len(player.pets), player.hand[:]), orbs
        return orbs

    def hit(self, owner: Player, pet: Pet, power: int, attribute: str, guarded: bool = False) -> float:
        damage, left = combat.damage_to(owner, pet, power, attribute, guarded), pet.hp
        return self.pet(pet) * (1 if damage >= left else self.weights.wound * damage / left)

    def deck_hit(self, player: Player, power: int) -> float:
        left = len(player.deck)
        return (
            _THE_GAME if power >= left else power * (self.weights.low_deck_hit if left <= self.weights.low_deck else 1)
        )

    def on_pet(self, state: State, player: Player, source: Pet, effect: Effect, pet: Pet) -> float:
        verb, amount, weights = effect.verb, effect.amount, self.weights
        if verb == "damage":
            return self.hit(state.owner(pet), pet, amount, source.design.attribute)
        if verb == "poison":
            return 0 if pet.poisoned else weights.ailment * self.pet(pet) / (1 + pet.hp)
        if verb == "sleep":
            return 0 if pet.sleeps_through else weights.ailment * (0.5 + pet.design.atk / 6 + pet.points / 4)
        if verb == "bind":
            return weights.bind * min(amount, pet.points + 1) * (0.5 + pet.design.atk / 6 + (pet.points == 0) / 4)
        if verb == "heal":
            return weights.heal * (min(amount, pet.damage) + 2 * pet.poisoned)
        if verb == "boost":
            return amount * (1 + pet.design.atk / 100) if can_attack(player, pet) else 0
        if verb == "rouse":
            return 0 if pet.points == 1 else 2 if pet.points == 0 and pet.design.attribute in player.orbs else 0.7
        return 0.6 * min(amount, pet.design.turn - pet.counters) if verb == "charge" else 0

    def _on_targets(self, state: State, player: Player, source: Pet, effect: Effect) -> float:
        target = effect.target
        lines = [rival.pets for rival in state.rivals(player)] if "enem" in target else [player.pets]
        if target in ("self", "kin", "other_ally"):
            lines = [
                [
                    pet
                    for pet in player.pets
                    if (pet is not source if "other" in target else source.reaches(target, pet))
                ]
            ]
        elif target == "enemy_leader":
            lines = [line[:1] for line in lines]
        values = [[self.on_pet(state, player, source, effect, pet) for pet in line] for line in lines if line]
        return max(map(sum if target in ("all_enemies", "all_allies", "kin") else max, values), default=0)

    def effect(self, state: State, player: Player, source: Pet, effect: Effect) -> float:
        verb, amount = effect.verb, effect.amount
        if not player.meets(effect.condition, source):
            return 0
        if verb in ("shield", "ward"):
            active = state.players[state.seat]
            threats = [
                each for each in active.pets if can_attack(active, each) and effect.orb in ("", each.design.attribute)
            ]
            return 0 if active is player else self.weights.shield * amount * min(len(threats), 2)
        if verb in ("strike", "mill"):
            return max(self.deck_hit(rival, amount) for rival in state.rivals(player))
        if verb == "restore":
            return min(amount, len(player.discards))
        if verb in ("convert", "reroll"):
            return self.weights.orb * amount * (1 if verb == "convert" else 0.4)
        return self._on_targets(state, player, source, effect)
