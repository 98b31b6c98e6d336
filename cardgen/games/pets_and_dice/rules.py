"""The set-up and the order of a turn in Pets & Dice, and what validation must see."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.engine import Choice, Inventory, Piece, Play, Rules, Table
from cardgen.games.pets_and_dice import combat, verbs
from cardgen.games.pets_and_dice.counters import Supply
from cardgen.games.pets_and_dice.designs import ATTRIBUTES, AWAKENING, EGG, ORBS, PET, TOP_LEVEL, design_of
from cardgen.games.pets_and_dice.greedy import Greedy
from cardgen.games.pets_and_dice.state import Player, State
from cardgen.games.pets_and_dice.steps import Steps

DICE, FIRST_HAND = 6, 6
_ACTIONS = (
    *("mulligan", "attack a pet", "attack a deck", "guard", "block", "recover", "spend an orb for no effect"),
    *("lead", "take back", "level up", "rank up", "deploy with eggs", "a pet is defeated"),
    *("a player reaches Rank 3", "a pet reaches Lv 3"),
)


class PetsAndDice(Rules):
    players = (2, 3, 4)
    endings = ("deck-out",)
    unplayed = ("aids",)
    search_steps = 400
    search_turns = 1
    search_skips = ("put under the deck", "egg dragon", "recover", "discard", "give up an orb")

    def __init__(self, box: Inventory) -> None:
        super().__init__(box)
        cards = [piece for piece in box.pieces if piece.set in (PET, EGG, AWAKENING)]
        self.samples = {card.key: card for card in cards}
        by_key = {key: design_of(card) for key, card in self.samples.items()}
        self.designs = {card: by_key[card.key] for card in cards}
        self.decks = {name: box.deck(name) for name in box.decks}
        self.dice, self.supply = box.dice("orb-dice"), Supply(box)

    def faults(self) -> Iterator[str | tuple[str, Piece]]:
        most = max(self.players)
        if len(self.dice) < DICE * most:
            yield f"{most} players need {DICE * most} orb dice, and the box has {len(self.dice)}"
        for faces in {tuple(face.id for face in die) for die in self.dice}:
            if sorted(faces) != sorted(ORBS):
                missing = ", ".join(orb for orb in ORBS if orb not in faces) or "none"
                yield f"an orb die must show each of the six orbs once; faces missing: {missing}"
        if not self.box.set(EGG):
            yield "there are no egg dragons, so no Rank or Lv can rise"
        if not self.decks:
            yield "there are no decks"
        for card in self.samples.values():
            design = self.designs[card]
            if design.kind == PET and (design.attribute not in ATTRIBUTES or not 1 <= design.stars <= TOP_LEVEL):
                yield f'nobody can deploy "{card}": it is a ★{design.stars} {design.attribute} pet', card
            yield from (
                (f'"{card}" has {fault}', card) for each in design.effects() if (fault := verbs.fault_in(*each))
            )
        yield from self.supply.shortfalls([[self.designs[card] for card in deck] for deck in self.decks.values()], most)

    def required(self) -> Iterator[str | tuple[str, Piece]]:
        yield from _ACTIONS
        for card in self.samples.values():
            yield from ((effect.event, card) for effect, _ in self.designs[card].effects())
            if card.set == PET:
                yield f'"{card}" ({card.id}) is deployed', card
            if self.designs[card].is_defence:
                yield "a Defence skill in an opponent's turn"

    def bots(self) -> Mapping[str, Any]:
        return {"greedy": Greedy(self.designs)}

    def copy(self, state: State) -> State:
        return State([player.copy() for player in state.players], state.seat)

    def pieces(self, state: State) -> Iterator[Piece]:
        for player in state.players:
            yield from (*player.deck, *player.hand, *player.discards, *player.aside, *player.rank_eggs)
            yield from (card for pet in player.pets for card in pet.cards())
            yield from (face for die in player.dice for face in die)
        yield from self.supply.pieces

    def hidden(self, state: State, seat: int) -> list[Sequence[list[Piece]]]:
        return [[each.deck] if each.seat == seat else [each.deck, each.hand] for each in state.players]

    def standing(self, state: State, seat: int) -> float:
        def strength(player: Player) -> float:
            board = sum(1 + combat.attack_of(player, pet) / 2 + pet.hp * 0.7 + pet.points for pet in player.pets)
            return len(player.deck) + len(player.hand) * 1.5 + 9 * player.rank + board

        player = state.players[seat]
        return (
            0 if player.lost else 1 / (1 + math.exp((max(map(strength, state.rivals(player))) - strength(player)) / 14))
        )

    # Setting up

    def setup(self, table: Table) -> State:
        table.first_seat = table.rng.randrange(table.players)
        state = State([], table.first_seat)
        for seat, name in enumerate(table.decks):
            player = Player(seat, self.decks[name][:], self.dice[seat * DICE : (seat + 1) * DICE], list(ORBS))
            table.rng.shuffle(player.deck)
            state.players.append(player)
            for face in player.dice[0]:
                table.dealt(face)
        for player in state.players:
            combat.take_from_deck(state, table, player, FIRST_HAND, player.hand)
        return state

    def opening(self, state: State, table: Table) -> Play:
        for player in state.players:
            while True:
                high = combat.distinct(card for card in player.hand if self.designs[card].stars > 1)
                if not (card := (yield Choice(player.seat, "set aside", [None, *high]))):
                    break
                table.note("mulligan")
                player.hand.remove(card)
                player.aside.append(card)
            combat.take_from_deck(state, table, player, len(player.aside), player.hand)
            while player.aside:
                card = yield Choice(player.seat, "put under the deck", combat.distinct(player.aside))
                player.aside.remove(card)
                player.deck.insert(0, card)
                table.show(card, player.seat)

    # Your turn

    def turn(self, state: State, table: Table) -> Play:
        steps = Steps(self.designs, state, table)
        player = steps.player
        table.say(
            "{} has {} cards in the deck, Rank {} and the pets {}", player, len(player.deck), player.rank, player.pets
        )
        table.say("its hand is {}, and its orbs are {}", player.hand, player.orbs)
        yield from steps.draw()
        steps.cool_down_and_ready()
        self._lay_out_counters(state, table)
        for step in (steps.skills, steps.attacks, steps.deploy, steps.line_up):
            if not player.lost:
                yield from step()
        if not player.lost:
            verbs.roll(table, player, DICE)
        self._lay_out_counters(state, table)
        steps.end_of_turn()
        state.seat = state.rivals(player)[0].seat

    def _lay_out_counters(self, state: State, table: Table) -> None:
        self.supply.lay_out([pet for player in state.players for pet in player.pets], table)
