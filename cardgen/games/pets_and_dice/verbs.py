"""What each verb of the effect vocabulary does. The sentences that describe them are in the game's effects.yaml."""

from collections.abc import Callable, Generator, Iterable
from typing import Any, NamedTuple

from cardgen.engine import Choice, Play, Table
from cardgen.games.pets_and_dice import combat
from cardgen.games.pets_and_dice.designs import ORBS, Effect
from cardgen.games.pets_and_dice.state import Pet, Player, State

LASTING_VERBS = ("might", "armour", "grace", "haste")
LASTING_TARGETS = ("self", "all_allies", "kin")
PET_TARGETS = (*LASTING_TARGETS, "ally", "other_ally", "enemy_pet", "enemy_leader", "all_enemies")
CONDITIONS = ("", "leading", "wounded")


class Casting(NamedTuple):
    """One effect being resolved. `pet` used the skill or received the awakening."""

    state: State
    table: Table
    player: Player
    pet: Pet
    effect: Effect

    def ask(self, question: str, options: list[Any]) -> Choice:
        return Choice(self.player.seat, question, options, self)


def _targets(cast: Casting) -> Generator[Choice, Any, list[tuple[Player, Pet]]]:
    player, target = cast.player, cast.effect.target
    if target in LASTING_TARGETS:
        return [(player, pet) for pet in player.pets if cast.pet.reaches(target, pet)]
    rivals = [rival for rival in cast.state.rivals(player) if rival.pets]
    if target == "all_enemies":
        rival = (yield cast.ask("choose an opponent", rivals)) if rivals else None
        return [(rival, pet) for pet in rival.pets] if rival else []
    if target in ("ally", "other_ally"):
        pets = [pet for pet in player.pets if target == "ally" or pet is not cast.pet]
    else:
        pets = [pet for rival in rivals for pet in (rival.pets[:1] if target == "enemy_leader" else rival.pets)]
    pet = (yield cast.ask("choose a pet", pets)) if pets else None
    return [(cast.state.owner(pet), pet)] if pet else []


def _damage(cast: Casting, owner: Player, pet: Pet) -> None:
    damage = combat.damage_to(owner, pet, cast.effect.amount, cast.pet.design.attribute, table=cast.table)
    combat.wound(cast.table, owner, pet, damage)


def _bind(cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.points = max(pet.points - cast.effect.amount, -1)


def _poison(_cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.poisoned = True


def _sleep(cast: Casting, owner: Player, pet: Pet) -> None:
    pet.sleeps_through = 2 if owner.seat == cast.state.seat else 1


def _shield(cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.shields += (cast.effect,)


def _heal(cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.damage, pet.poisoned = max(pet.damage - cast.effect.amount, 0), False


def _boost(cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.boost += cast.effect.amount


def _rouse(_cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.points = min(pet.points + 1, 1)


def _charge(cast: Casting, _owner: Player, pet: Pet) -> None:
    pet.counters = min(pet.counters + cast.effect.amount, pet.design.turn)


def _strike(cast: Casting) -> Play:
    rival = yield cast.ask("choose an opponent", cast.state.rivals(cast.player))
    yield from combat.hit_deck(cast.state, cast.table, rival, cast.effect.amount, cast.pet.design.attribute)


def _mill(cast: Casting) -> Play:
    rival = yield cast.ask("choose an opponent", cast.state.rivals(cast.player))
    combat.take_from_deck(cast.state, cast.table, rival, cast.effect.amount, rival.discards, is_damage=True)


def _ward(cast: Casting) -> Play:
    cast.player.wards += (cast.effect,)
    yield from ()


def _restore(cast: Casting) -> Play:
    yield from combat.recover(cast.table, cast.player, cast.effect.amount)


def _give_up_orbs(cast: Casting, kept: str = "") -> Play:
    for _ in range(cast.effect.amount):
        orb = yield cast.ask("give up an orb", [None, *sorted(set(cast.player.orbs) - {kept})])
        if orb is None:
            return
        cast.player.orbs.remove(orb)


def _convert(cast: Casting) -> Play:
    before = len(cast.player.orbs)
    yield from _give_up_orbs(cast, cast.effect.orb)
    cast.player.orbs += [cast.effect.orb] * (before - len(cast.player.orbs))


def _reroll(cast: Casting) -> Play:
    before = len(cast.player.orbs)
    yield from _give_up_orbs(cast)
    roll(cast.table, cast.player, before)


def roll(table: Table, player: Player, up_to: int) -> None:
    for die in player.dice[len(player.orbs) : up_to]:
        face = table.rng.choice(die)
        table.used(face)
        player.orbs.append(face.id)
    table.say("{} has the orbs {}", player, player.orbs)


PET_VERBS: dict[str, Callable[[Casting, Player, Pet], None]] = {
    **{"damage": _damage, "bind": _bind, "poison": _poison, "sleep": _sleep, "shield": _shield},
    **{"heal": _heal, "boost": _boost, "rouse": _rouse, "charge": _charge},
}
OTHER_VERBS: dict[str, Callable[[Casting], Play]] = {
    **{"strike": _strike, "mill": _mill, "ward": _ward},
    **{"restore": _restore, "convert": _convert, "reroll": _reroll},
}


def _status(pet: Pet) -> tuple[int, ...]:
    return pet.points, pet.counters, pet.damage, pet.poisoned, pet.sleeps_through, pet.boost, combat.total(pet.shields)


def _resources(state: State, player: Player) -> tuple[object, ...]:
    return sorted(player.orbs), combat.total(player.wards), [len(each.deck) for each in state.players]


def resolve(state: State, table: Table, player: Player, pet: Pet, effects: Iterable[Effect]) -> Play:
    """An effect is recorded only if it changed something."""
    for effect in effects:
        if player.lost or not player.meets(effect.condition, pet):
            continue
        cast = Casting(state, table, player, pet, effect)
        if effect.verb in OTHER_VERBS:
            before = _resources(state, player)
            try:
                yield from OTHER_VERBS[effect.verb](cast)
            finally:  # It may have ended the game.
                if _resources(state, player) != before:
                    table.note(effect.event)
            continue
        for owner, target in (yield from _targets(cast)):
            before = _status(target)
            PET_VERBS[effect.verb](cast, owner, target)
            if _status(target) != before:
                table.note(effect.event)


def fault_in(effect: Effect, lasting: bool) -> str | None:
    if effect.verb not in (*PET_VERBS, *OTHER_VERBS, *LASTING_VERBS):
        return f"the verb `{effect.verb}`, which the rules lack"
    if lasting != (effect.verb in LASTING_VERBS):
        return f"`{effect.verb}` as {'a lasting' if lasting else 'an instant'} effect, which it cannot be"
    if effect.verb not in OTHER_VERBS and effect.target not in (LASTING_TARGETS if lasting else PET_TARGETS):
        return f"`{effect.verb}` with the target `{effect.target}`, which the rules lack"
    if effect.amount < 0:
        return f"`{effect.verb}` with the amount {effect.amount}, which is below 0"
    if effect.orb not in ("", *ORBS):
        return f"the orb `{effect.orb}`, which is on no die"
    return None if effect.condition in CONDITIONS else f"the condition `{effect.condition}`, which the rules lack"
