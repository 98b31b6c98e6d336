"""Damage, recovery and losing."""

from collections.abc import Iterable, Sequence

from cardgen.engine import Choice, Piece, Play, Table
from cardgen.games.pets_and_dice.designs import Effect
from cardgen.games.pets_and_dice.state import Pet, Player, State

_BEATS = {("fire", "wood"), ("wood", "water"), ("water", "fire"), ("light", "dark"), ("dark", "light")}


def distinct(cards: Iterable[Piece]) -> list[Piece]:
    """One of each design: equal cards are not different options."""
    return list({card.key: card for card in cards}.values())


def total(effects: Sequence[Effect], table: Table | None = None, room: int = 1) -> int:
    """With a table, each effect that has an amount and `room` to act is recorded as having done its work."""
    if not effects:
        return 0
    for effect in effects if table and room > 0 else ():
        if table and effect.amount:
            table.note(effect.event)
    return sum([effect.amount for effect in effects])


def attack_of(owner: Player, pet: Pet, table: Table | None = None) -> int:
    return pet.design.atk + pet.design.growth[1] * len(pet.eggs) + pet.boost + total(owner.lasting(pet, "might"), table)


def recovery_of(owner: Player, pet: Pet, table: Table | None = None) -> int:
    own = pet.design.rec + pet.design.growth[2] * len(pet.eggs)
    return own + total(owner.lasting(pet, "grace"), table, len(owner.discards) - own)


def _against(shields: Sequence[Effect], attribute: str) -> list[Effect]:
    return [effect for effect in shields if effect.orb in ("", attribute)]


def damage_to(
    owner: Player, pet: Pet, amount: int, attribute: str, guarded: bool = False, table: Table | None = None
) -> int:
    """Combat: Damage to a pet. Attributes come first, then reductions."""
    if (attribute, pet.design.attribute) in _BEATS:
        amount *= 2
    elif (pet.design.attribute, attribute) in _BEATS:
        amount = (amount + 1) // 2
    amount -= guarded
    reductions = (
        owner.lasting(pet, "armour") + _against(pet.shields, attribute) if pet.shields else owner.lasting(pet, "armour")
    )
    return max(amount - total(reductions, table, amount), 0) if reductions or amount < 0 else amount


def wound(table: Table, owner: Player, pet: Pet, damage: int) -> None:
    pet.damage += damage
    table.say("{} takes {}, and has {} HP left", pet.card, damage, max(pet.hp, 0))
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


def take_from_deck(
    state: State, table: Table, player: Player, count: int, pile: list[Piece], is_damage: bool = False
) -> None:
    """What damage turns over is not a player's card for the statistics, or they would count who is losing."""
    for _ in range(min(count, len(player.deck))):
        pile.append(card := player.deck.pop())
        if is_damage:
            table.dealt(card)
            table.say("{} turns over {}", player, card)
        else:
            table.dealt(card, player.seat)
    if not player.deck:
        settle(state, table)


def hit_deck(state: State, table: Table, player: Player, amount: int, attribute: str) -> Play:
    """Combat: Damage to a deck."""
    damage = max(amount - total(_against(player.wards, attribute), table, amount), 0)
    table.say("the deck of {} takes {} of its {} cards", player, damage, len(player.deck))
    take_from_deck(state, table, player, damage, player.hand, is_damage=True)
    for _ in range(0 if player.lost else damage):
        card = yield Choice(player.seat, "discard", distinct(player.hand))
        player.hand.remove(card)
        player.discards.append(card)


def recover(table: Table, player: Player, count: int) -> Play:
    """Combat: Recovering."""
    for _ in range(min(count, len(player.discards))):
        card = yield Choice(player.seat, "recover", distinct(player.discards))
        player.discards.remove(card)
        player.deck.insert(0, card)
        table.show(card)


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
