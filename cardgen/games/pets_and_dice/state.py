"""What lies on the table in a game of Pets & Dice."""

from dataclasses import dataclass, field

from cardgen.engine import Piece
from cardgen.games.pets_and_dice.designs import Design, Effect


@dataclass(slots=True, eq=False)
class Pet:
    """`points` are action points, `owed` the Action to pay at the turn's end, and `counters` cooldown counters."""

    card: Piece
    design: Design
    eggs: tuple[Piece, ...] = ()
    awakenings: tuple[tuple[Piece, Design], ...] = ()
    points: int = 1
    counters: int = 0
    damage: int = 0
    poisoned: bool = False
    sleeps_through: int = 0  # How many ends of its owner's turns must pass before it wakes.
    owed: int = 0
    used_skill: bool = False
    boost: int = 0
    shields: tuple[Effect, ...] = ()

    @property
    def level(self) -> int:
        return self.design.stars + len(self.eggs)

    @property
    def hp(self) -> int:
        return self.design.hp + self.design.growth[0] * len(self.eggs) - self.damage

    @property
    def can_act(self) -> bool:
        return self.points == 1 and not self.sleeps_through

    def reaches(self, target: str, ally: "Pet") -> bool:
        """Whether this pet's effect on `self`, `all_allies` or `kin` takes in a pet of its own line."""
        is_kin = self.design.attribute == ally.design.attribute
        return self is ally or target == "all_allies" or (target == "kin" and is_kin)

    def copy(self) -> "Pet":
        status = self.points, self.counters, self.damage, self.poisoned, self.sleeps_through, self.owed
        return Pet(
            self.card, self.design, self.eggs, self.awakenings, *status, self.used_skill, self.boost, self.shields
        )

    def cards(self) -> list[Piece]:
        return [self.card, *self.eggs, *(card for card, _ in self.awakenings)]

    def __repr__(self) -> str:
        return f"{self.card} (HP {self.hp})"


@dataclass(slots=True, eq=False)
class Player:
    """The top of the deck is the end of its list. `aside` holds the cards set aside in the mulligan."""

    seat: int
    deck: list[Piece]
    dice: list[tuple[Piece, ...]]
    orbs: list[str]
    hand: list[Piece] = field(default_factory=list)
    discards: list[Piece] = field(default_factory=list)
    aside: list[Piece] = field(default_factory=list)
    rank_eggs: list[Piece] = field(default_factory=list)
    pets: list[Pet] = field(default_factory=list)
    wards: tuple[Effect, ...] = ()
    lost: bool = False

    @property
    def rank(self) -> int:
        return 1 + len(self.rank_eggs)

    def lasting(self, pet: Pet, verb: str) -> list[Effect]:
        """The leader effects and Passive awakenings with this verb that reach the pet."""
        found = []
        pets = self.pets
        for source in pets:
            effects = source.design.leader if source is pets[0] and verb in source.design.verbs else ()
            for _, design in source.awakenings:
                if verb in design.verbs:
                    effects += design.effects_at(self.rank)
            for effect in effects:
                if effect.verb == verb and source.reaches(effect.target, pet) and self.meets(effect.condition, source):
                    found.append(effect)
        return found

    def meets(self, condition: str, source: Pet) -> bool:
        if condition == "leading":
            return bool(self.pets) and self.pets[0] is source
        return source.damage > 0 if condition == "wounded" else True

    def copy(self) -> "Player":
        piles = self.orbs[:], self.hand[:], self.discards[:], self.aside[:], self.rank_eggs[:]
        return Player(
            self.seat, self.deck[:], self.dice, *piles, [pet.copy() for pet in self.pets], self.wards, self.lost
        )

    def __repr__(self) -> str:
        return f"seat {self.seat}"


@dataclass(slots=True)
class State:
    players: list[Player]
    seat: int

    def rivals(self, player: Player) -> list[Player]:
        """Those still in the game, in turn order."""
        after = self.players[player.seat + 1 :] + self.players[: player.seat]
        return [other for other in after if not other.lost]

    def owner(self, pet: Pet) -> Player:
        for player in self.players:
            if pet in player.pets:
                return player
        raise LookupError(f"{pet} is not in play")
