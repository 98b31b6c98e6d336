"""The greedy bot: it scores each option by what it gains now. It reads its own hand and what lies face up."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from cardgen.engine import Choice, Piece
from cardgen.games.pets_and_dice import combat
from cardgen.games.pets_and_dice.designs import AWAKENING, EGG, HEART, PET, Design, Effect
from cardgen.games.pets_and_dice.state import Pet, Player, State
from cardgen.games.pets_and_dice.steps import deploy_cost
from cardgen.games.pets_and_dice.verbs import Casting

_LOW_DECK = 10


def _worth(pet: Pet) -> float:
    """In cards of deck, which is life."""
    return 1.5 + 1.5 * pet.level


class Greedy:
    def __init__(self, designs: Mapping[Piece, Design]) -> None:
        self.designs = designs

    def __call__(self, state: State, choice: Choice, rng: Random) -> Any:
        """Declining, which is the option None, scores 0."""
        player = state.players[choice.seat]
        if choice.question == "draw":
            return min(self._cards_wanted(player), choice.options[-1])
        scorer = getattr(self, "_" + choice.question.replace(" ", "_"), None)
        if scorer is None:
            return choice.options[0]
        score: Callable[[Any], float] = partial(scorer, state, player, choice.about)
        return max(choice.options, key=lambda option: 0 if option is None else score(option))

    def _cards_wanted(self, player: Player) -> int:
        pets = len(player.pets) + sum(
            self.designs[card].kind == PET and self.designs[card].stars <= player.rank + 1 for card in player.hand
        )
        if len(player.deck) <= _LOW_DECK:
            return int(pets == 0 and len(player.deck) > 3)
        return 2 if pets < 3 else int(pets < 3 + player.rank or len(player.hand) < 2)

    def _card_value(self, player: Player, card: Piece) -> float:
        design = self.designs[card]
        alike = sum(self.designs[other].kind == design.kind for other in player.hand)
        if design.kind == EGG:
            return (3 if player.rank == 3 else 4) - alike
        if design.kind == AWAKENING:
            return 3 - alike / 2 - 2 * max(design.stars - player.rank, 0)
        return 3.5 + design.stars / 2 - alike / 3 - 1.2 * (deploy_cost(player, design.stars) - 1)

    def _saved_orbs(self, player: Player) -> list[str]:
        """The orbs that the best pets in hand need this turn, or next."""
        saved: list[str] = []
        room = 3 + player.rank - len(player.pets)
        pets = [self.designs[card] for card in player.hand if self.designs[card].kind == PET]
        pets.sort(key=lambda each: (deploy_cost(player, each.stars), -each.stars, each.attribute))
        for design in pets[:room]:
            saved += [design.attribute] * deploy_cost(player, design.stars)
        return saved

    def _set_aside(self, _state: State, player: Player, _about: None, card: Piece) -> float:
        return self.designs[card].stars - 2 + (len(player.aside) < 2) / 2

    def _discard(self, _state: State, player: Player, _about: None, card: Piece) -> float:
        return -self._card_value(player, card)

    def _recover(self, _state: State, player: Player, _about: None, card: Piece) -> float:
        return self._card_value(player, card)

    def _is_useful(self, state: State, player: Player, pet: Pet, effect: Effect) -> bool:
        if not player.meets(effect.condition, pet):
            return False
        own = [pet] if effect.target == "self" else player.pets
        own_turn = state.seat == player.seat
        if effect.verb in ("shield", "ward"):
            active = state.players[state.seat]
            threats = (each for each in active.pets if each.can_act and each.design.attribute in active.orbs)
            return not own_turn and any(effect.orb in ("", each.design.attribute) for each in threats)
        if "enem" in effect.target:
            return own_turn and any(rival.pets for rival in state.rivals(player))
        if effect.verb == "heal":
            return any(each.damage or each.poisoned for each in own)
        if effect.verb == "boost":
            return any(each.can_act and each.design.attribute in player.orbs for each in own)
        if effect.verb == "rouse":
            return any(each.points < 1 for each in own)
        if effect.verb == "charge":
            return any(each.counters < each.design.turn for each in own)
        return len(player.discards) >= effect.amount if effect.verb == "restore" else own_turn

    def _skill(self, state: State, player: Player, _about: None, option: tuple[Any, ...]) -> float:
        pet: Pet = option[-1]
        design = pet.design if option[0] == "use" else self.designs[option[1]]
        if design.is_passive:
            return 1 + pet.hp / 10
        effects = design.skill or design.effects_at(player.rank)
        useful = [effect for effect in effects if self._is_useful(state, player, pet, effect)]
        if not useful or (design.is_defence and state.seat == player.seat):
            return -1
        # Orbs and action points are mended first, since other skills depend on them.
        helps_attack = any(effect.verb in ("convert", "reroll", "rouse") for effect in useful)
        return (4 if helps_attack else 2) - pet.owed / 10

    def _choose_an_opponent(self, _state: State, _player: Player, cast: Casting, rival: Player) -> float:
        return len(rival.pets) if cast.effect.target else -len(rival.deck)

    def _choose_a_pet(self, state: State, player: Player, cast: Casting, pet: Pet) -> float:
        verb = cast.effect.verb
        if verb == "damage":
            return self._hit(state.owner(pet), pet, cast.effect.amount, cast.pet.design.attribute)
        if verb == "boost":
            return (10 if pet.can_act and pet.design.attribute in player.orbs else 0) + pet.design.atk
        needs = {
            **{"poison": not pet.poisoned, "sleep": not pet.sleeps_through, "bind": pet.points + 1},
            **{"heal": pet.damage + pet.poisoned, "rouse": pet.points == 0, "charge": pet.design.turn - pet.counters},
        }
        return needs.get(verb, 0) * 10 + _worth(pet)

    def _give_up_an_orb(self, _state: State, player: Player, cast: Casting, orb: str) -> float:
        wanted = [pet.design.attribute for pet in player.pets if pet.can_act] + self._saved_orbs(player)
        return player.orbs.count(orb) - wanted.count(orb) - (orb == HEART) / 2

    def _attack(self, state: State, player: Player, _about: None, option: tuple[str, Any]) -> float:
        action, subject = option
        if action == "recover":
            cards = min(combat.recovery_of(player, subject), len(player.discards))
            # With nothing to recover, a spare heart is still spent, so that its die is rolled again.
            return cards - subject.design.atk / 10 if cards else 0.2 if player.orbs.count(HEART) > 1 else -1
        orb = subject if action == "waste" else subject.design.attribute
        spare = player.orbs.count(orb)
        if any(self.designs[card].attribute == orb for card in player.hand):
            spare -= self._saved_orbs(player).count(orb)
        if action == "waste":
            return 0.1 if spare > sum(pet.design.attribute == orb for pet in player.pets) else -1
        finishing = any(len(rival.deck) <= 4 for rival in state.rivals(player))
        return 3 + subject.design.atk if spare > 0 or finishing or len(player.pets) >= 3 else -1

    @staticmethod
    def _hit(owner: Player, pet: Pet, power: int, attribute: str, guarded: bool = False) -> float:
        damage = combat.damage_to(owner, pet, power, attribute, guarded)
        return _worth(pet) if damage >= pet.hp else 0.5 * damage

    def _deck_hit(self, player: Player, power: int) -> float:
        return 100 if power >= len(player.deck) else power * (2 if len(player.deck) <= _LOW_DECK else 1)

    def _target(self, state: State, player: Player, attacker: Pet, target: Player | Pet) -> float:
        power = combat.attack_of(player, attacker)
        if isinstance(target, Player):
            return self._deck_hit(target, power) - len(target.deck) / 100
        return self._hit(state.owner(target), target, power, attacker.design.attribute)

    def _respond(self, _state: State, player: Player, about: tuple[Any, int, str], option: tuple[str, Pet]) -> float:
        (target, power, attribute), (response, pet) = about, option
        unanswered = self._deck_hit(player, power) if target is player else self._hit(player, target, power, attribute)
        # A pet with a point to spare is ready again by its next turn; one without loses that turn.
        tiring = 0.1 if pet.points == 1 else 1.5
        return unanswered - self._hit(player, pet, power, attribute, response == "guard") - tiring

    def _deploy(self, _state: State, player: Player, _about: None, option: tuple[Piece, str, int]) -> float:
        card, _, level = option
        design = self.designs[card]
        eggs = sum(self.designs[each].kind == EGG for each in player.hand) - (level - design.stars)
        needs_last_egg = level > design.stars and eggs == 0 and player.rank < 3
        return 0.5 if needs_last_egg else level + design.stars / 10

    def _line_up(self, _state: State, player: Player, _about: None, option: tuple[str, Pet]) -> float:
        action, pet = option
        if action == "lead":
            return 1 if pet.design.leader and not player.pets[0].design.leader else -1
        return {"rank up": 3 - pet.owed / 10, "level up": 2 + pet.hp / 10}.get(action, -1)
