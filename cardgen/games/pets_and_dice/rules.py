"""The set-up and the order of a turn in Pets & Dice, and what validation must see."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from cardgen.engine import Inventory, Option, Piece, Play, SeatView, Several, State, ZoneRules, ZoneTable
from cardgen.games.pets_and_dice import combat, verbs
from cardgen.games.pets_and_dice.board import COUNTERS, ZONES, Board
from cardgen.games.pets_and_dice.counters import Supply
from cardgen.games.pets_and_dice.designs import ATTRIBUTES, AWAKENING, EGG, ORBS, PET, TOP_LEVEL, Design
from cardgen.games.pets_and_dice.greedy import greedy
from cardgen.games.pets_and_dice.steps import Steps
from cardgen.games.pets_and_dice.words import WORDS

DICE, FIRST_HAND = 6, 6
_ACTIONS = (
    *("mulligan", "attack a pet", "attack a deck", "guard", "block", "recover", "spend an orb for no effect"),
    *("lead", "take back", "level up", "rank up", "deploy with eggs", "a pet is defeated"),
    *("a player reaches Rank 3", "a pet reaches Lv 3"),
)


class PetsAndDice(ZoneRules):
    players = (2, 3, 4)
    zones, counters, words = ZONES, COUNTERS, WORDS
    tells_choices = True
    endings = ("deck-out",)
    unplayed = ("aids",)
    search_steps = 400
    search_turns = 1
    search_skips = ("recover", "discard", "choose orbs", "let go")

    def __init__(self, box: Inventory) -> None:
        super().__init__(box)
        cards = [piece for piece in box.pieces if piece.set in (PET, EGG, AWAKENING)]
        self.samples = {card.key: card for card in cards}
        by_key = {key: Design(card) for key, card in self.samples.items()}
        self.designs = {card: by_key[card.key] for card in cards}
        # A board only reads, so one serves a state, or a seat's view of it, for the whole match.
        self.board_of = lru_cache(maxsize=16)(partial(Board, designs=self.designs))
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
        if not self.box.decks:
            yield "there are no decks"
        for card in self.samples.values():
            design = self.designs[card]
            if design.kind == PET and (design.attribute not in ATTRIBUTES or not 1 <= design.stars <= TOP_LEVEL):
                yield f'nobody can deploy "{card}": it is a ★{design.stars} {design.attribute} pet', card
            for effect, is_lasting in design.effects():
                if fault := verbs.fault_in(effect, is_lasting):
                    yield f'"{card}" has {fault}', card
        decks = [[self.designs[card] for card in self.box.deck(name)] for name in self.box.decks]
        yield from self.supply.shortfalls(decks, most)

    def required(self) -> Iterator[str | tuple[str, Piece]]:
        yield from _ACTIONS
        for card in self.samples.values():
            yield from ((effect.event, card) for effect, _ in self.designs[card].effects())
            if card.set == PET:
                yield f'"{card}" ({card.id}) is deployed', card
            if self.designs[card].is_defence:
                yield "a Defence skill in an opponent's turn"

    def bots(self) -> Mapping[str, Any]:
        return {"greedy": partial(greedy, self.board_of)}

    def standing(self, view: SeatView, seat: int) -> float:
        board = self.board_of(view)

        def strength(player: int) -> float:
            pets = board.line[player]
            line = sum(1 + combat.attack_of(board, pet) / 2 + board.hp(pet) * 0.7 + board.points[pet] for pet in pets)
            return view.size("deck", player) + view.size("hand", player) * 1.5 + 9 * board.rank[player] + line

        if board.out[seat]:
            return 0
        return 1 / (1 + math.exp((max(map(strength, board.rivals(seat))) - strength(seat)) / 14))

    def label_of(self, view: SeatView, piece: Piece) -> Piece | Option:
        place = view.place_of(piece)
        return self.board_of(view).named(piece, view.viewer) if place and place.name == "line" else piece

    # Setting up

    def set_up(self, state: State, table: ZoneTable) -> None:
        table.first_seat = table.rng.randrange(state.players)
        for seat, name in enumerate(table.decks):
            table.move_all(state.in_box(name), state.zone("deck", seat))
            table.shuffle(state.zone("deck", seat))
            for orb, die in zip(ORBS, self.dice[seat * DICE :], strict=False):
                face = next(face for face in die if face.id == orb)
                table.move(face, state.zone("orbs", seat), is_dealt=False)
        for player in map(state.player, range(state.players)):
            table.draw(player.deck, player.hand, FIRST_HAND)

    def opening(self, state: State, table: ZoneTable) -> Play:
        """The swapped cards go under the deck in the order in which they are picked."""
        for player in map(state.player, range(state.players)):
            high = [card for card in player.hand if self.designs[card].stars > 1]
            for card in (yield Several(player.seat, "mulligan", high)):
                table.note("mulligan")
                table.move(card, player.deck, at=0)
            table.draw(player.deck, player.hand, FIRST_HAND - len(player.hand))

    # Your turn

    def turn(self, state: State, table: ZoneTable) -> Play:
        board = self.board_of(state)
        steps = Steps(board, table)
        yield from steps.draw()
        steps.cool_down_and_ready()
        if table.keeps_transcript:
            _describe_position(board, table)
        self.supply.lay_out(board, table)
        for step in (steps.skills, steps.attacks, steps.deploy, steps.line_up):
            if not board.out[state.seat]:
                yield from step()
        if not board.out[state.seat]:
            steps.roll()
        self.supply.lay_out(board, table)
        steps.end_of_turn()
        table.give_next_turn(board.rivals(state.seat)[0])


def _describe_position(board: Board, table: ZoneTable) -> None:
    """A reader of the transcript cannot see the table, as a player can."""
    seat = board.view.seat
    deck, hand, orbs = (board.zone(name, seat) for name in ("deck", "hand", "orbs"))
    table.say("| Rank {}; deck {}; orbs: {}; hand: {}", board.rank[seat], len(deck), orbs, hand)
    for place, pet in enumerate(board.line[seat], 1):
        parts = [
            f"Lv {board.level(pet)}, HP {board.hp(pet)}, Atk {combat.attack_of(board, pet)}",
            f"action points {board.points[pet]}",
            f"cooldown {board.cooldown[pet]} of {board.designs[pet].turn}",
            *(word for ailment, word in (("poison", "poisoned"), ("sleep", "asleep")) if board.count(ailment, pet)),
            *(f"with {card}" for card in board.awakenings[pet]),
        ]
        table.say("| no. {} {}: {}", place, pet, parts)
