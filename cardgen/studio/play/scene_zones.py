"""A match and a viewer → the zones and counters of a scene, with only the pieces that the viewer knows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from cardgen.core.names import fold
from cardgen.engine.inventory import Piece
from cardgen.engine.screen import ScreenViewer
from cardgen.engine.state import State, Zone
from cardgen.project.play_spec import ZoneSpec
from cardgen.studio.answers.play import (
    BoardPlace,
    Look,
    ScenePiece,
    SceneZone,
    Tally,
)
from cardgen.studio.play.box import GameBox
from cardgen.studio.sides import in_mm

ATTACHED, BOX = "attached", "box"  # In place of a zone's id.
_HEAPS = ("discard", "trash", "graveyard", "pile")  # An open zone with such a word in its name shows only its top.
_FEW_COUNTERS = 3
_RECENT_EVENTS = 100


def zone_id(zone: Zone | None) -> str:
    if zone is None:
        return BOX
    if isinstance(zone.owner, Piece):
        return ATTACHED
    return f"{zone.name}/{'' if zone.owner is None else int(zone.owner)}"


def _laid_by(piece: Piece, state: State) -> int | None:
    """The seat from which an open piece has just come, as in a trick."""
    source = next((event[1] for event in reversed(state._log[-_RECENT_EVENTS:]) if event[0] is piece), None)
    return int(source.owner) if source is not None and isinstance(source.owner, int) else None


class ZoneMaker:
    """`looks` gains each face and back that a part of the scene shows."""

    def __init__(self, box: GameBox, viewer: ScreenViewer, supplies: set[str]) -> None:
        self.box, self.viewer, self.match, self.wording = box, viewer, viewer.match, viewer.wording
        self.looks: dict[str, Look] = {}
        self._supplies = supplies

    def face(self, key: str) -> str:
        self.looks[key] = self.box.faces.get(key) or self.box.back_of([])
        return key

    def _back(self, pieces: Sequence[Piece]) -> str:
        look = self.box.back_of(piece.key for piece in pieces)
        key = f"back {look['picture']} {look['size']}"
        self.looks[key] = look
        return key

    @cached_property
    def _pools(self) -> dict[Piece, list[Piece]]:
        return self.viewer.pools()

    def _could_lie_in(self, zone: Zone) -> list[Piece]:
        pools = {id(pool): pool for pool in map(self._pools.get, zone) if pool}
        return [piece for pool in pools.values() for piece in pool] or list(filter(self.viewer.knows, zone))

    def _piece(self, seen: dict[str, Any], attached: list[SceneZone]) -> ScenePiece:
        counters: list[Tally] = [
            {"name": name, "title": self.wording.words(name), "value": value}
            for name, value in seen["counters"].items()
        ]
        look = self.face(f"{seen['set']}/{seen['id']}")
        return {"number": seen["piece"], "look": look, "counters": counters, "attached": attached, "laid_by": None}

    def _shape(self, name: str, visible: str, spec: ZoneSpec) -> str:
        if spec.shape == "pile" or (visible == "none" and not spec.shape):
            return "pile"
        if visible == "owner" or fold(name) == "hand":
            return "hand"
        if spec.shape:
            return spec.shape
        if name in self._supplies:
            return "supply"
        return "pile" if any(word in fold(name) for word in _HEAPS) else "row"

    def _on_board(self, spec: ZoneSpec) -> BoardPlace | None:
        boards = (key for key in self.box.faces if spec.lies_on and fold(key.split("/")[0]) == fold(spec.lies_on))
        board = next(boards, None)
        return {"board": self.face(board), "places": [in_mm(place) for place in spec.at]} if board else None

    def _zone(self, zone: Zone, seen: dict[str, Any], pieces: list[ScenePiece]) -> SceneZone:
        kind = self.match.state._zone_kinds[zone.name]
        spec = self.box.game.spec.play.zones.get(zone.name) or ZoneSpec(shape=kind.shape, line=kind.line)
        shape = self._shape(zone.name, seen["visible"], spec)
        if shape in ("hand", "supply") and spec.shape != "row":
            pieces = sorted(pieces, key=lambda piece: self.box.order.get(piece["look"], 0))
        return {
            "id": zone_id(zone),
            "title": self.wording.words(zone.name),
            "owner": seen["owner"],
            "shape": shape,
            "line": spec.line or 0,
            "on_board": self._on_board(spec),
            "is_open": self.viewer.sees(zone),
            "count": seen["count"],
            "back": self._back(self._could_lie_in(zone)) if zone and not self.viewer.sees(zone) else "",
            "pieces": pieces,
        }

    def zones(self, state: State) -> list[SceneZone]:
        attached: dict[int, list[SceneZone]] = {}
        zones: list[SceneZone] = []
        for zone in state._zones_in_order():
            if isinstance(zone.owner, Piece) and not self.viewer.knows(zone.owner):
                continue
            seen = self.viewer.zone(zone)
            pieces = [self._piece(piece, attached.setdefault(piece["piece"], [])) for piece in seen["pieces"]]
            if zone.owner is None and self.viewer.sees(zone) and len(zone) <= state.players:
                for piece, shown in zip(zone, pieces, strict=True):
                    shown["laid_by"] = _laid_by(piece, state)
            (zones if seen["on"] is None else attached.setdefault(seen["on"], [])).append(
                self._zone(zone, seen, pieces)
            )
        return zones

    def _plain_place(self, piece: Piece, takers: Mapping[Piece, int]) -> tuple[str, int | None]:
        """What one seat alone can see is taken to be its hand."""
        seers = [own.seat for own in self.viewer.seats if piece not in own.hidden]
        if len(seers) == len(self.viewer.seats):
            return ("taken", takers[piece]) if piece in takers else ("table", None)
        return ("hand", seers[0]) if len(seers) == 1 else ("hidden", None)

    def plain_zones(self, takers: Mapping[Piece, int]) -> list[SceneZone]:
        """For rules that keep their own state, which tell only what each seat cannot see."""
        viewer, rules = self.viewer, self.match.rules
        in_play = [piece for piece in rules.pieces(self.match.state) if piece.set not in rules.unplayed]
        places: dict[tuple[str, int | None], list[Piece]] = {("hidden", None): [], ("table", None): []}
        for piece in in_play:
            places.setdefault(self._plain_place(piece, takers), []).append(piece)
        back = self._back([piece for piece in in_play if not viewer.knows(piece)])
        zones: list[SceneZone] = []
        # Sorted, since the order in which the rules list their pieces may tell of hidden ones.
        for (name, owner), pieces in sorted(places.items(), key=lambda place: str(place[0])):
            known = sorted(filter(viewer.knows, pieces), key=lambda piece: piece._serial)
            zones.append(
                {
                    "id": f"{name}/{'' if owner is None else owner}",
                    "title": self.wording.words(name),
                    "owner": owner,
                    "shape": {"hidden": "pile", "hand": "hand"}.get(name, "row"),
                    "line": 0,
                    "on_board": None,
                    "is_open": name != "hidden" and len(known) == len(pieces),
                    "count": len(pieces),
                    "back": back,
                    "pieces": [self._piece(viewer.piece(piece, None), []) for piece in known],
                }
            )
        return zones

    def counters(self, owner: int | None) -> list[Tally]:
        """Of many counters, those at 0 are left out, as most stand for an effect that does not hold."""
        own = [counter for counter in self.viewer.counters() if counter["owner"] == owner]
        return [
            {"name": counter["name"], "title": self.wording.words(counter["name"]), "value": counter["value"]}
            for counter in own
            if counter["value"] or len(own) <= _FEW_COUNTERS or counter["name"] == "score"
        ]


def supplies_in(state: object) -> set[str]:
    """The open zones that start with many copies of each of their designs, which lie as a pile for each design."""
    zones = state._zones_in_order() if isinstance(state, State) else []
    shared = (zone for zone in zones if zone and zone.owner is None and zone._viewers)
    return {zone.name for zone in shared if len(zone) >= 3 * len(Counter(piece.key for piece in zone)) + 3}
