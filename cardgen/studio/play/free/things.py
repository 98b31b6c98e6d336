"""What lies on the free table. All of it is frozen, so a step to undo only has to remember what it replaced."""

import secrets
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace

from cardgen.studio.answers.free import FreeEvent
from cardgen.studio.answers.looks import Look
from cardgen.studio.play.box import GameBox

CHANCE = secrets.SystemRandom()
FLAT = ("cards", "tokens")  # Only these are stacked, hidden and held in a hand.


def new_id() -> str:
    return secrets.token_hex(6)


def hand_id(seat: int) -> str:
    return f"hand-{seat}"


@dataclass(frozen=True)
class Thing:
    """One piece. `keys` has its key, or those of a die's faces. It `is_known` if all saw it being turned face down."""

    deck: str
    keys: tuple[str, ...]
    face: int = 0
    is_up: bool = True
    is_known: bool = False
    handle: str = field(default_factory=new_id)

    def lying(self, is_up: bool) -> "Thing":
        """With a new handle, and no longer known."""
        return Thing(self.deck, self.keys, self.face, is_up)

    def flipped(self) -> "Thing":
        if len(self.keys) > 1:
            return replace(self, face=(self.face + 1) % len(self.keys))
        return replace(self, is_up=not self.is_up, is_known=self.is_up)


@dataclass(frozen=True)
class Stack:
    """Its top piece is the last. With a `seat`, it is that player's hand, and does not lie on the table."""

    things: tuple[Thing, ...]
    x: int = 0
    y: int = 0
    turn: int = 0
    layer: int = 0
    stirs: int = 0
    seat: int | None = None


@dataclass(frozen=True)
class Counter:
    title: str
    seat: int | None
    value: int


Entry = Stack | Counter
Changes = dict[str, Entry | None]  # By id. None takes the entry away.


def shuffled(things: Iterable[Thing]) -> tuple[Thing, ...]:
    """Face down, and with new handles, so that nobody can follow a card."""
    mixed = [thing.lying(is_up=False) for thing in things]
    CHANCE.shuffle(mixed)
    return tuple(mixed)


def event(what: str, seat: int | None = None, count: int = 0, title: str = "") -> FreeEvent:
    return {
        "what": what,
        "seat": seat,
        "count": count,
        "are_cards": False,
        "names": [],
        "title": title,
        "other": None,
        "source": "",
        "targets": [],
    }


class Sides:
    """How each piece looks. The same card may be printed differently in each deck."""

    def __init__(self, box: GameBox) -> None:
        self._printed = box.sides_in_decks
        designs: dict[str, set[str]] = defaultdict(set)
        families: dict[str, list[str]] = defaultdict(list)
        for (deck, key), (_, back) in self._printed.items():
            designs[back["picture"]].add(key)
            families[self._family(deck, key)].append(key)
        self._shared_backs = {picture for picture, keys in designs.items() if picture and len(keys) > 1}
        self._usual_backs = {family: box.back_of(keys) for family, keys in families.items()}

    def _family(self, deck: str, key: str) -> str:
        """Pieces that are printed together, and could be taken for one another from behind."""
        face = self._printed[deck, key][0]
        return f"{deck or key.partition('/')[0]} {sorted(round(side) for side in face['size'])}"

    def face(self, thing: Thing) -> Look:
        return self._printed[thing.deck, thing.keys[thing.face]][0]

    def back(self, thing: Thing) -> Look:
        """A back that only one design has would betray a hidden piece, which gets its family's usual one instead."""
        back = self._printed[thing.deck, thing.keys[0]][1]
        if thing.is_known or back["picture"] in self._shared_backs:
            return back
        return self._usual_backs[self._family(thing.deck, thing.keys[0])]

    def showing(self, thing: Thing) -> Look:
        return self.face(thing) if thing.is_up else self.back(thing)

    def is_flat(self, thing: Thing) -> bool:
        return self.face(thing)["kind"] in FLAT

    def likeness(self, thing: Thing) -> Hashable:
        """Pieces can be stacked if this is the same for them."""
        face = self.face(thing)
        return (face["kind"], *sorted(round(side) for side in face["size"])) if self.is_flat(thing) else thing.handle
