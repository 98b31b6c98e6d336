"""What cards, pets, hits and effects are worth to the greedy bot, in cards of deck, which is life."""

from collections.abc import Sequence

from cardgen.engine import Piece
from cardgen.games.pets_and_dice import combat
from cardgen.games.pets_and_dice.board import Board, deploy_cost
from cardgen.games.pets_and_dice.designs import AWAKENING, EGG, PET, TOP_RANK, Effect
from cardgen.games.pets_and_dice.verbs import within_reach
from cardgen.games.pets_and_dice.weights import WEIGHTS

_THE_GAME = 100


class Valuation:
    """It serves one choice of one seat. Nothing moves meanwhile, so it may remember what it has read."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.designs, self.seat = board, board.designs, seat
        self.rank, self.own_orbs = board.rank[seat], board.orbs(seat)
        self.hand, self.line = board.zone("hand", seat), board.line[seat]
        self._saved_orbs: list[str] | None = None

    def saved_orbs(self) -> list[str]:
        """The orbs that the best pets in hand need this turn, or next."""
        if self._saved_orbs is None:
            room = max(3 + self.rank - len(self.line), 0)
            pets = [self.designs[card] for card in self.hand if card.set == PET] if room else []
            costs = sorted([(deploy_cost(self.rank, pet.stars), -pet.stars, pet.attribute) for pet in pets])
            self._saved_orbs = [attribute for cost, _, attribute in costs[:room] for _ in range(cost)]
        return self._saved_orbs

    def can_attack(self, pet: Piece, orbs: Sequence[str]) -> bool:
        return self.designs[pet].attribute in orbs and self.board.can_act(pet)

    def pet_value(self, pet: Piece) -> float:
        design = self.designs[pet]
        extras = len(self.board.awakenings[pet]) + bool(design.leader) / 2
        return WEIGHTS.pet + WEIGHTS.pet_level * (self.board.level(pet) + extras) + WEIGHTS.pet_attack * design.atk

    def card_value(self, card: Piece) -> float:
        design, alike = self.designs[card], [held.set for held in self.hand].count(card.set)
        if design.kind == EGG:
            return WEIGHTS.egg_card - (WEIGHTS.late_egg if self.rank == TOP_RANK else 0) - alike
        if design.kind == AWAKENING:
            return WEIGHTS.awakening_card - alike / 2 - 2 * max(design.stars - self.rank, 0)
        value = WEIGHTS.pet_card + WEIGHTS.pet_stars * design.stars - alike / 3
        value += WEIGHTS.pet_orb if design.attribute in self.own_orbs else 0
        return value - WEIGHTS.pet_cost * (deploy_cost(self.rank, design.stars) - 1)

    def hit_value(self, pet: Piece, power: int, attribute: str, guarded: bool = False) -> float:
        damage, left = combat.damage_to(self.board, pet, power, attribute, guarded), self.board.hp(pet)
        return self.pet_value(pet) * (1 if damage >= left else WEIGHTS.wound * damage / left)

    def deck_hit_value(self, seat: int, power: int) -> float:
        left = self.board.view.size("deck", seat)
        if power >= left:
            return _THE_GAME
        return power * (WEIGHTS.low_deck_hit if left <= WEIGHTS.low_deck else 1)

    def value_on_pet(self, source: Piece, effect: Effect, pet: Piece) -> float:
        verb, amount, design = effect.verb, effect.amount, self.designs[pet]
        points = self.board.points[pet]
        if verb == "damage":
            return self.hit_value(pet, amount, self.designs[source].attribute)
        if verb == "poison":
            return 0 if self.board.poison[pet] else WEIGHTS.ailment * self.pet_value(pet) / (1 + self.board.hp(pet))
        if verb == "sleep":
            return 0 if self.board.sleep[pet] else WEIGHTS.ailment * (0.5 + design.atk / 6 + points / 4)
        if verb == "bind":
            return WEIGHTS.bind * min(amount, points + 1) * (0.5 + design.atk / 6 + (points == 0) / 4)
        if verb == "heal":
            return WEIGHTS.heal * (min(amount, self.board.damage[pet]) + 2 * self.board.poison[pet])
        if verb == "boost":
            return amount * (1 + design.atk / 100) if self.can_attack(pet, self.own_orbs) else 0
        if verb == "rouse":
            return 0 if points == 1 else 2 if points == 0 and design.attribute in self.own_orbs else 0.7
        return 0.6 * min(amount, design.turn - self.board.cooldown[pet]) if verb == "charge" else 0

    def _defence_value(self, effect: Effect) -> float:
        if (active := self.board.view.seat) == self.seat:
            return 0
        orbs = [orb for orb in self.board.orbs(active) if effect.orb in ("", orb)]
        threats = sum(self.can_attack(pet, orbs) for pet in self.board.line[active])
        return WEIGHTS.shield * effect.amount * min(threats, 2)

    def effect_value(self, source: Piece, effect: Effect) -> float:
        verb, amount = effect.verb, effect.amount
        if not self.board.meets(effect, source):
            return 0
        if verb in ("shield", "ward"):
            return self._defence_value(effect)
        if verb in ("strike", "mill"):
            return max(self.deck_hit_value(rival, amount) for rival in self.board.rivals(self.seat))
        if verb == "restore":
            return min(amount, self.board.view.size("discards", self.seat))
        if verb in ("convert", "reroll"):
            return WEIGHTS.orb * amount * (1 if verb == "convert" else 0.4)
        lines = within_reach(self.board, source, effect.target)
        values = [[self.value_on_pet(source, effect, pet) for pet in line] for line in lines]
        return max(map(sum if effect.target in ("all_enemies", "all_allies", "kin") else max, values), default=0)
