"""What follows from the declared zones and the number of players. It is worked out once for all matches."""

import sys
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.core.names import fold
from cardgen.engine.declaration import ZoneKind
from cardgen.engine.inventory import Piece
from cardgen.engine.knowledge import Seats

Owner = int | Piece | None
# A zone's name, its owner, who can see into it, and the seat that the playtest counts as holding its pieces.
Traits = tuple[str, Owner, Seats, int | None]


class ZonePlan(NamedTuple):
    zones: Sequence[tuple[tuple[str, Owner], Traits]]  # All but those of pieces, after their name and owner.
    hands: Collection[str]
    player_zones: Sequence[tuple[str, str]]  # The name of each as an attribute, and as it is declared.


def traits_of(name: str, kind: ZoneKind, owner: Owner, players: int) -> Traits:
    seat = owner if type(owner) is int else None
    if kind.visible == "all":
        return name, owner, (1 << players) - 1, seat
    if kind.visible == "owner" and seat is not None:
        return name, owner, 1 << seat, seat
    return name, owner, 0, None


@lru_cache(maxsize=64)
def plan_of(kinds: tuple[tuple[str, ZoneKind], ...], players: int) -> ZonePlan:
    zones = []
    for name, kind in kinds:
        for owner in () if kind.per_piece else range(players) if kind.per_player else (None,):
            zones.append(((name, owner), traits_of(name, kind, owner, players)))
    hands = {name for name, kind in kinds if kind.visible == "owner" or fold(name) == "hand"}
    # If no zone is plainly a hand, any zone of a player's may be one.
    return ZonePlan(
        zones, hands or dict(kinds), [(sys.intern(fold(name)), name) for name, kind in kinds if kind.per_player]
    )
