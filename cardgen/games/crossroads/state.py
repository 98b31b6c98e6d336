"""What lies on the table in a game of Crossroads."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.engine import Piece

FATAL = 27


class Contract(NamedTuple):
    card: Piece
    amount: int


class Song(NamedTuple):
    """The cards from hand that join the drawn one, and the skills that this takes."""

    cards: tuple[Piece, ...]
    skills: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "with " + ", ".join(f"{card['number']} {card}" for card in self.cards) if self.cards else "alone"


@dataclass(slots=True)
class Player:
    """Contracts are part of the hand, but everyone saw them taken, so they are kept apart from the hidden cards."""

    hand: list[Piece] = field(default_factory=list)
    contracts: list[Piece] = field(default_factory=list)
    skills: dict[str, Contract] = field(default_factory=dict)
    works: list[Piece] = field(default_factory=list)
    songs: list[int] = field(default_factory=list)

    def copy(self) -> "Player":
        return Player(self.hand[:], self.contracts[:], dict(self.skills), self.works[:], self.songs[:])


@dataclass(slots=True)
class State:
    """The top of a deck is the end of its list. `offered` is the card that was drawn or passed."""

    players: list[Player]
    deck: list[Piece]
    contract_deck: list[Piece]
    crossroads: list[Piece] = field(default_factory=list)
    discards: list[Piece] = field(default_factory=list)
    offered: list[Piece] = field(default_factory=list)
    last_song_size: dict[int, int] = field(default_factory=dict)
    spent: set[tuple[int, str]] = field(default_factory=set)
    seat: int = 0

    def copy(self) -> "State":
        piles = self.deck[:], self.contract_deck[:], self.crossroads[:], self.discards[:], self.offered[:]
        return State(
            [player.copy() for player in self.players], *piles, dict(self.last_song_size), set(self.spent), self.seat
        )
