"""Damage, recovery and losing."""

from collections.abc import Iterable

from cardgen.engine import Choice, Piece, Play, Table
from cardgen.games.pets_and_dice.state import Pet, Player, Shield, State

_BEATS = {("fire", "wood"), ("wood", "water"), ("water", "fire"), ("light", "dark"), ("dark", "light")}


def distinct(cards: Iterable[Piece]) -> list[Piece]:
    """One of each design: equal cards are not different options."""
    return list({card.key: card for card in cards}.values())


def bonus(owner: Player, pet: Pet, verb: str, table: Table | None = None) -> int:
    """With a table, the effects are recorded as having done their work."""
    effects = owner.lasting(pet, verb)
    if table:
        for effect in effects:
            table.note(effect.event)
    return sum(effect.amount for effect in effects) if effects else 0


def attack_of(owner: Player, pet: Pet, table: Table | None = None) -> int:
    return pet.design.atk + pet.design.growth[1] * len(pet.eggs) + pet.boost + bonus(owner, pet, "might", table)


def recovery_of(owner: Player, pet: Pet, table: Table | None = None) -> int:
    return pet.design.rec + pet.design.growth[2] * len(pet.eggs) + bonus(owner, pet, "grace", table)


def _held_off(shields: tuple[Shield, ...], attribute: str) -> int:
    return sum(amount for amount, against in shields if against in ("", attribute)) if shields else 0


def damage_to(
    owner: Player, pet: Pet, amount: int, attribute: str, guarded: bool = False, table: Table | None = None
) -> int:
    """Combat: Damage to a pet. Attributes come first, then reductions."""
    if (attribute, pet.design.attribute) in _BEATS:
        amount *= 2
    elif (pet.design.attribute, attribute) in _BEATS:
        amount = (amount + 1) // 2
    return max(amount - guarded - _held_off(pet.shields, attribute) - bonus(owner, pet, "armour", table), 0)


def wound(table: Table, owner: Player, pet: Pet, damage: int) -> None:
    pet.damage += damage
    table.say("{} takes {}", pet.card, damage)
    if pet.hp <= 0:
        owner.pets.remove(pet)
        owner.discards += pet.cards()
        table.note("a pet is defeated")


def settle(state: State, table: Table) -> None:
    """Winning: a player loses the moment their deck is empty, and their cards leave play."""
    for player in state.players:
        if not player.deck and not player.lost:
            player.lost = True
            player.discards += [*player.hand, *player.rank_eggs, *(card for pet in player.pets for card in pet.cards())]
            for pile in (player.hand, player.rank_eggs, player.pets):
                pile.clear()
            table.say("{} has no deck left", player)
    if len(left := [player.seat for player in state.players if not player.lost]) < 2:
        table.end("deck-out", left)


def take_from_deck(state: State, table: Table, player: Player, count: int, pile: list[Piece]) -> None:
    for _ in range(min(count, len(player.deck))):
        pile.append(card := player.deck.pop())
        if pile is player.hand:
            table.dealt(card, player.seat)
    if not player.deck:
        settle(state, table)


def hit_deck(state: State, table: Table, player: Player, amount: int, attribute: str) -> Play:
    """Combat: Damage to a deck."""
    damage = max(amount - _held_off(player.wards, attribute), 0)
    table.say("the deck of {} takes {}", player, damage)
    take_from_deck(state, table, player, damage, player.hand)
    for _ in range(0 if player.lost else damage):
        card = yield Choice(player.seat, "discard", distinct(player.hand))
        player.hand.remove(card)
        player.discards.append(card)


def recover(player: Player, count: int) -> Play:
    """Combat: Recovering."""
    for _ in range(min(count, len(player.discards))):
        card = yield Choice(player.seat, "recover", distinct(player.discards))
        player.discards.remove(card)
        player.deck.insert(0, card)


def attack(state: State, table: Table, player: Player, pet: Pet) -> Play:
    """Combat: Attacking, guarding and blocking. A player stands for their deck."""
    targets = [target for rival in state.rivals(player) for target in (rival, *rival.pets)]
    target = yield Choice(player.seat, "target", targets, pet)
    defender = target if isinstance(target, Player) else state.owner(target)
    power, attribute = attack_of(player, pet, table), pet.design.attribute
    able = (each for each in defender.pets if each.points >= 0 and not each.sleeps_through)
    responses = [None, *(("guard" if each is target else "block", each) for each in able)]
    response, responder = (yield Choice(defender.seat, "respond", responses, (target, power, attribute))) or ("", None)
    if responder:
        table.note(response)
        responder.points -= 1
        target = responder
    if isinstance(target, Pet):
        table.note("attack a pet")
        wound(table, defender, target, damage_to(defender, target, power, attribute, response == "guard", table))
    else:
        table.note("attack a deck")
        yield from hit_deck(state, table, defender, power, attribute)
