"""The zones and counters of Pets & Dice, and what can be read from them. A pet is its card, and a player a seat."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardgen.engine import Option, Piece, Seat, SeatView, State, Table
from cardgen.games.pets_and_dice.designs import ORBS, Design, Effect

# The line's first pet is the leader. An Active awakening lies in `resolving`, so that it cannot restore itself.
ZONES: Mapping[str, Mapping[str, Any]] = {
    "deck": {"per_player": True, "visible": "none"},
    "hand": {"per_player": True, "visible": "owner"},
    "line": {"per_player": True, "shape": "row"},
    "rank eggs": {"per_player": True, "shape": "pile"},
    **{name: {"per_player": True} for name in ("resolving", "discards", "orbs", "spent dice")},
    **{name: {"per_piece": True} for name in ("eggs", "awakenings")},
}

# By the attribute that they work against, or "" for any. A shield is a pet's, and a ward is a deck's.
SHIELDS = {orb: f"{orb} shield".strip() for orb in ("", *ORBS)}
WARDS = {orb: f"{orb} ward".strip() for orb in ("", *ORBS)}
THIS_TURN = ("Action owed", "skill used", "boost", *SHIELDS.values(), *WARDS.values())
# `sleep` is how many of its owner's turns must end before the pet wakes.
_OF_PETS = ("cooldown", "damage", "poison", "sleep", "Action owed", "skill used", "boost", *SHIELDS.values())
COUNTERS: Mapping[str, Mapping[str, Any]] = {
    "Rank": {"per_player": True, "start": 1},
    **{name: {"per_player": True} for name in ("out", *WARDS.values())},
    "action points": {"per_piece": True, "start": 1},
    **{name: {"per_piece": True} for name in _OF_PETS},
}


def distinct(pieces: Iterable[Piece]) -> list[Piece]:
    """One of each design: equal cards are not different options."""
    return list({piece.key: piece for piece in pieces}.values())


def deploy_cost(rank: int, level: int) -> int:
    return level + 1 - rank if level > rank else 1


class Board:
    """The rules read the whole state through it, and a bot reads its seat's view."""

    def __init__(self, view: State | SeatView, designs: Mapping[Piece, Design]) -> None:
        self.view, self.designs, self.count = view, designs, view.count
        self.seats = list(range(view.players))
        self.zone: Callable[[str, int | Piece], Any] = view.zone
        self.line_of: Callable[[Piece], Any] = view.place_of
        # These are read by seat,
        self.line, self.dice, self.discards = map(view.zones, ("line", "orbs", "discards"))
        self.rank, self.out = map(view.counts, ("Rank", "out"))
        # and these by pet.
        self.eggs, self.awakenings = map(view.zones, ("eggs", "awakenings"))
        self.points, self.cooldown, self.damage = map(view.counts, ("action points", "cooldown", "damage"))
        self.poison, self.sleep, self.boost = map(view.counts, ("poison", "sleep", "boost"))
        self.owed, self.used_skill = map(view.counts, ("Action owed", "skill used"))
        self.shields = {orb: view.counts(name) for orb, name in SHIELDS.items()}

    # Players

    def rivals(self, seat: int) -> list[int]:
        """Those still in the game, in turn order."""
        return [other for other in self.seats[seat + 1 :] + self.seats[:seat] if not self.out[other]]

    def orbs(self, seat: int) -> list[str]:
        return [die.id for die in self.dice[seat]]

    def in_hand(self, seat: int, kind: str) -> list[Piece]:
        return [card for card in self.zone("hand", seat) if card.set == kind]

    # Pets in play

    def pets(self) -> list[Piece]:
        return [pet for seat in self.seats for pet in self.line[seat]]

    def owner(self, pet: Piece) -> int:
        seat: int = self.line_of(pet).owner
        return seat

    def level(self, pet: Piece) -> int:
        return self.designs[pet].stars + len(self.eggs[pet])

    def hp(self, pet: Piece) -> int:
        design = self.designs[pet]
        return design.hp + design.growth["hp"] * len(self.eggs[pet]) - self.damage[pet]

    def can_act(self, pet: Piece) -> bool:
        return self.points[pet] == 1 and not self.sleep[pet]

    def can_respond(self, pet: Piece) -> bool:
        return self.points[pet] >= 0 and not self.sleep[pet]

    def reaches(self, source: Piece, target: str, ally: Piece) -> bool:
        """Whether an effect on `self`, `all_allies` or `kin` takes in a pet of the same line."""
        if source is ally or target == "all_allies":
            return True
        return target == "kin" and self.designs[source].attribute == self.designs[ally].attribute

    def meets(self, effect: Effect, source: Piece) -> bool:
        if effect.condition == "leading":
            return self.line_of(source)[0] is source
        return self.damage[source] > 0 if effect.condition == "wounded" else True

    def bonus(self, pet: Piece, verb: str, table: Table | None = None) -> int:
        """What leader effects and Passive awakenings with this verb give the pet. A table notes that they worked."""
        line, amount = self.line_of(pet), 0
        sources = [(line[0], self.designs[line[0]].leader)]
        for source in line:
            for card in self.awakenings[source]:
                sources.append((source, self.designs[card].at_rank[self.rank[line.owner]]))
        for source, effects in sources:
            for effect in effects:
                if effect.verb == verb and self.reaches(source, effect.target, pet) and self.meets(effect, source):
                    amount += effect.amount
                    if table and effect.amount:
                        table.note(effect.event)
        return amount

    def named(self, pet: Piece, reader: int | None = None) -> Piece | Option:
        """A pet in words: whose it is, unless it is the reader's, and its place if its line has another like it."""
        line = self.line_of(pet)
        has_twin = [other.key for other in line].count(pet.key) > 1
        name = Option("{} (no. {})", pet, line.index(pet) + 1) if has_twin else pet
        return name if line.owner == reader else Option("{}'s {}", Seat(line.owner), name)
