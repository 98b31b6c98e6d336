"""Printed cards → what the rules read from them."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.engine import Piece

ATTRIBUTES = ("fire", "water", "wood", "light", "dark")
HEART = "heart"
ORBS = (*ATTRIBUTES, HEART)
TOP_LEVEL = TOP_RANK = 3
PET, EGG, AWAKENING = "pets", "egg-dragons", "awakenings"


class Effect(NamedTuple):
    """`event` is what validation records when the effect does its work."""

    verb: str
    target: str
    amount: int
    orb: str
    condition: str
    event: str


def _effects(card: Piece, column: str, what: str) -> list[Effect]:
    records, effects = card.get(column, ()), []
    for number, record in enumerate(records, 1):
        part = f"sentence {number} of " if len(records) > 1 else ""
        event = f'{part}the {what} of "{card}" ({card.id}) takes effect'
        target, orb = record.get("target", ""), record.get("orb") or record.get("against", "")
        effects.append(Effect(record["do"], target, record.get("amount", 0), orb, record.get("if", ""), event))
    return effects


class Design:
    """A pet, an egg dragon or an awakening. Whatever its kind of card does not print is 0 or empty."""

    def __init__(self, card: Piece) -> None:
        self.kind, self.attribute = card.set, card.get("attribute", "")
        self.stars: int = 1 if card.set == EGG else card["stars"]
        self.hp: int = card["hp"] if card.set == PET else 0
        self.atk: int = card["atk"] if card.set == PET else 0
        self.rec: int = card["rec"] if card.set == PET else 0
        self.growth: dict[str, int] = {stat: card.get(f"extend_{stat}", 0) for stat in ("hp", "atk", "rec")}
        self.action, self.turn = int(card.get("action", 0)), int(card.get("turn", 0))
        self.skill, self.leader = _effects(card, "effects", "skill"), _effects(card, "leader", "leader effect")
        self.is_defence = any("defence" in record["tags"] for record in card.get("effects", ()))
        self.lasts_a_turn = any(effect.verb in ("boost", "shield", "ward") for effect in self.skill)
        self.is_passive = card.get("kind") == "passive"
        self.at_rank: list[list[Effect]] = [[]]  # A player has the effects of their Rank and of those below.
        for rank in range(1, TOP_RANK + 1):
            self.at_rank.append(self.at_rank[-1] + _effects(card, f"rank{rank}", f"Rank {rank} tier"))

    def effects(self) -> Iterator[tuple[Effect, bool]]:
        """Each effect, and whether it stands in a place for lasting ones."""
        yield from ((effect, False) for effect in self.skill)
        yield from ((effect, True) for effect in self.leader)
        yield from ((effect, self.is_passive) for effect in self.at_rank[TOP_RANK])
