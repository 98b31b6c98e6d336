"""The steps of a turn. Each method is one step, for the player whose turn it is."""

from collections.abc import Generator, Mapping
from typing import Any

from cardgen.engine import Choice, Piece, Play, Table
from cardgen.games.pets_and_dice import combat, verbs
from cardgen.games.pets_and_dice.designs import AWAKENING, EGG, HEART, PET, TOP_LEVEL, TOP_RANK, Design
from cardgen.games.pets_and_dice.state import Pet, Player, State


def hand_limit(player: Player) -> int:
    return 4 + 2 * player.rank


def deploy_cost(player: Player, level: int) -> int:
    cost = level - len(player.rank_eggs)
    return cost if cost > 1 else 1


class Steps:
    def __init__(self, designs: Mapping[Piece, Design], state: State, table: Table) -> None:
        self.designs, self.state, self.table = designs, state, table
        self.player = state.players[state.seat]

    def _in_hand(self, kind: str) -> list[Piece]:
        return [card for card in self.player.hand if card.set == kind]

    def draw(self) -> Play:
        player = self.player
        most = min(max(hand_limit(player) - len(player.hand), 0), len(player.deck))
        count = yield Choice(player.seat, "draw", range(most + 1))
        combat.take_from_deck(self.state, self.table, player, count, player.hand)

    def cool_down_and_ready(self) -> None:
        for pet in self.player.pets:
            if pet.counters < pet.design.turn:
                gain = 1 + combat.total(
                    self.player.lasting(pet, "haste"), self.table, pet.design.turn - pet.counters - 1
                )
                pet.counters = min(pet.counters + gain, pet.design.turn)
            pet.points = min(pet.points + 1, 1)

    def skills(self) -> Play:
        for player in (self.player, *self.state.rivals(self.player)):
            while not player.lost and not self.player.lost:
                if not (option := (yield Choice(player.seat, "skill", self._skill_options(player)))):
                    break
                yield from self._use_skill(player, option[1]) if option[0] == "use" else self._awaken(*option[1:])

    def _skill_options(self, player: Player) -> list[Any]:
        own_turn, able = player is self.player, [pet for pet in player.pets if pet.can_act]
        charged = (pet for pet in able if pet.counters >= pet.design.turn and not pet.used_skill and pet.design.skill)
        options: list[Any] = [None, *(("use", pet) for pet in charged if own_turn or pet.design.is_defence)]
        if own_turn:
            playable = (
                card for card in combat.distinct(self._in_hand(AWAKENING)) if self.designs[card].stars <= player.rank
            )
            options += (("awaken", card, pet) for card in playable for pet in able)
        return options

    def _use_skill(self, player: Player, pet: Pet) -> Play:
        pet.counters, pet.used_skill = 0, True
        pet.owed += pet.design.action
        self.table.used(pet.card)
        if player is not self.player:
            self.table.note("a Defence skill in an opponent's turn")
        yield from verbs.resolve(self.state, self.table, player, pet, pet.design.skill)

    def _awaken(self, card: Piece, pet: Pet) -> Play:
        player, design = self.player, self.designs[card]
        player.hand.remove(card)
        pet.owed += design.action
        self.table.used(card)
        if design.is_passive:
            pet.awakenings += ((card, design),)
            return
        player.aside.append(card)  # Not yet in the discard pile, so it cannot restore itself.
        yield from verbs.resolve(self.state, self.table, player, pet, design.effects_at(player.rank))
        player.discards.append(player.aside.pop())

    def attacks(self) -> Play:
        player = self.player
        while not player.lost:
            options: list[Any] = [None]
            able, unusable = [], set(player.orbs)
            for pet in player.pets:
                if pet.can_act:
                    able.append(pet)
                    if pet.design.attribute in player.orbs:
                        options.append(("attack", pet))
                        unusable.discard(pet.design.attribute)
            if able and HEART in unusable:
                options += [("recover", pet) for pet in able]
                unusable.remove(HEART)
            options += [("waste", orb) for orb in sorted(unusable)]
            if not (option := (yield Choice(player.seat, "attack", options))):
                return
            action, subject = option
            if action == "waste":
                self.table.note("spend an orb for no effect")
                player.orbs.remove(subject)
                continue
            subject.points -= 1
            player.orbs.remove(HEART if action == "recover" else subject.design.attribute)
            if action == "recover":
                self.table.note("recover")
                yield from combat.recover(self.table, player, combat.recovery_of(player, subject, self.table))
            else:
                yield from combat.attack(self.state, self.table, player, subject)

    def deploy(self) -> Play:
        player = self.player
        while len(player.pets) < 3 + player.rank:
            eggs = len(self._in_hand(EGG)) if player.rank > 1 else 0
            options: list[Any] = [None]
            for card in combat.distinct(self._in_hand(PET)):
                design = self.designs[card]
                if orbs := player.orbs.count(design.attribute):
                    levels = range(design.stars, min(design.stars + eggs, TOP_LEVEL) + 1)
                    options += [(card, "at Lv", level) for level in levels if deploy_cost(player, level) <= orbs]
            if not (option := (yield Choice(player.seat, "deploy", options))):
                return
            card, _, level = option
            player.hand.remove(card)
            player.pets.append(pet := Pet(card, self.designs[card]))
            for _ in range(deploy_cost(player, level)):
                player.orbs.remove(pet.design.attribute)
            self.table.note(f'"{card}" ({card.id}) is deployed')
            while pet.level < level:
                self.table.note("deploy with eggs")
                yield from self._feed(pet)

    def _take_egg(self) -> Generator[Choice, Any, Piece]:
        egg: Piece = yield Choice(self.player.seat, "egg dragon", combat.distinct(self._in_hand(EGG)))
        self.player.hand.remove(egg)
        self.table.used(egg)
        return egg

    def _feed(self, pet: Pet) -> Play:
        egg = yield from self._take_egg()
        pet.eggs += (egg,)
        self.table.note(f"a pet reaches Lv {pet.level}")

    def line_up(self) -> Play:
        player = self.player
        while True:
            options: list[Any] = [
                None,
                *(("lead", pet) for pet in player.pets[1:]),
                *(("take back", pet) for pet in player.pets),
            ]
            if self._in_hand(EGG):
                growing = (pet for pet in player.pets if pet.level < TOP_LEVEL and pet.design.attribute in player.orbs)
                options += (("level up", pet) for pet in growing)
                options += (
                    ("rank up", pet) for pet in player.pets if pet.can_act and pet.level >= player.rank < TOP_RANK
                )
            if not (option := (yield Choice(player.seat, "line up", options))):
                return
            action, pet = option
            self.table.note(action)
            if action == "level up":
                player.orbs.remove(pet.design.attribute)
                yield from self._feed(pet)
            elif action == "rank up":
                pet.points -= 1
                player.rank_eggs.append((yield from self._take_egg()))
                self.table.note(f"a player reaches Rank {player.rank}")
            elif action == "lead":
                player.pets.remove(pet)
                player.pets.insert(0, pet)
            else:
                player.pets.remove(pet)
                player.hand.append(pet.card)
                self.table.show(pet.card)
                player.discards += pet.cards()[1:]

    def end_of_turn(self) -> None:
        """Costs are paid, then poison bites, then effects expire."""
        for player in self.state.players:
            player.wards = ()
            for pet in player.pets:
                if pet.owed:
                    pet.points = max(pet.points - pet.owed, -1)
                    self.table.say("{} pays Action {}, and has {} action points", pet.card, pet.owed, pet.points)
                pet.owed, pet.boost, pet.shields, pet.used_skill = 0, 0, (), False
        for pet in self.player.pets[:]:
            pet.sleeps_through = max(pet.sleeps_through - 1, 0)
            if pet.poisoned:
                combat.wound(self.table, self.player, pet, 1)
