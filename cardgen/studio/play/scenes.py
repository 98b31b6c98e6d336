"""A match and a viewer → the scene that the page draws. It holds nothing that the viewer may not know."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from cardgen.core.names import fold
from cardgen.engine.choices import DONE, Several
from cardgen.engine.inventory import Piece
from cardgen.engine.log import Told, pieces_in
from cardgen.engine.screen import ScreenViewer, parts_of, seats_in
from cardgen.engine.state import State, Zone
from cardgen.engine.telling import ROLLED, SHUFFLED, TURN
from cardgen.project.play_spec import ZoneSpec
from cardgen.studio.answers.play import (
    BoardPlace,
    Ending,
    LogLine,
    Look,
    Question,
    SceneMove,
    SceneOption,
    ScenePiece,
    SceneZone,
    Tally,
)
from cardgen.studio.play.box import GameBox
from cardgen.studio.sides import in_mm

Events = Sequence[tuple[Any, ...]]
ATTACHED, BOX = "attached", "box"  # In place of a zone's id.
_HEAPS = ("discard", "trash", "graveyard", "pile")  # An open zone with such a word in its name shows only its top.
_FEW_COUNTERS = 3
_MOST_BEATS, _RECENT_EVENTS = 6, 100


def zone_id(zone: Zone | None) -> str:
    if zone is None:
        return BOX
    if isinstance(zone.owner, Piece):
        return ATTACHED
    return f"{zone.name}/{'' if zone.owner is None else int(zone.owner)}"


def beats_of(viewer: ScreenViewer, events: Events) -> list[list[SceneMove]]:
    """A new beat begins where a piece moves on from where it has just been seen to land, as when a trick is taken."""
    beats: list[list[SceneMove]] = []
    landed: set[str] = set()
    for piece, source, to in viewer.moves(events):
        move: SceneMove = {"look": piece.key if piece else "", "source": zone_id(source), "to": zone_id(to)}
        if move["source"] == move["to"]:
            continue
        if not beats or (move["source"] in landed and len(beats) < _MOST_BEATS):
            beats.append([])
            landed.clear()
        beats[-1].append(move)
        if piece:
            landed.add(move["to"])
    return beats


def _laid_by(piece: Piece, state: State) -> int | None:
    """The seat from which an open piece has just come, as in a trick."""
    source = next((event[1] for event in reversed(state._log[-_RECENT_EVENTS:]) if event[0] is piece), None)
    return int(source.owner) if source is not None and isinstance(source.owner, int) else None


class SceneMaker:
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

    # Zones

    @cached_property
    def _pools(self) -> dict[Piece, list[Piece]]:
        return self.viewer.pools()

    def _could_lie_in(self, zone: Zone) -> list[Piece]:
        pools = {id(pool): pool for pool in map(self._pools.get, zone) if pool}
        return [piece for pool in pools.values() for piece in pool]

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
        return {
            "id": zone_id(zone),
            "title": self.wording.words(zone.name),
            "owner": seen["owner"],
            "shape": self._shape(zone.name, seen["visible"], spec),
            "line": spec.line or 0,
            "on_board": self._on_board(spec),
            "is_open": self.viewer.sees(zone),
            "count": seen["count"],
            "back": self._back(self._could_lie_in(zone)) if seen["count"] > len(pieces) else "",
            "pieces": pieces,
        }

    def zones(self) -> list[SceneZone]:
        state = self.match.state
        if not isinstance(state, State):
            return self._plain_zones()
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

    def _plain_zones(self) -> list[SceneZone]:
        """Rules that keep their own state tell only what each seat cannot see. What one seat alone sees is its hand."""
        viewer, rules = self.viewer, self.match.rules
        places: dict[tuple[str, int | None], list[Piece]] = {("hidden", None): [], ("table", None): []}
        places |= {("hand", own.seat): [] for own in viewer.seats}
        in_play = [piece for piece in rules.pieces(self.match.state) if piece.set not in rules.unplayed]
        for piece in in_play:
            seers = [own.seat for own in viewer.seats if piece not in own.hidden]
            is_held = len(seers) == 1 < len(viewer.seats)
            is_open = len(seers) == len(viewer.seats)
            places[("hand", seers[0]) if is_held else ("table" if is_open else "hidden", None)].append(piece)
        unknown = [piece for piece in in_play if not viewer.knows(piece)]
        zones: list[SceneZone] = []
        for (name, owner), pieces in places.items():
            known = sorted(filter(viewer.knows, pieces), key=lambda piece: piece._serial)
            zones.append(
                {
                    "id": f"{name}/{'' if owner is None else owner}",
                    "title": self.wording.words(name),
                    "owner": owner,
                    "shape": {"hidden": "pile", "table": "supply", "hand": "hand"}[name],
                    "line": 0,
                    "on_board": None,
                    "is_open": name != "hidden" and len(known) == len(pieces),
                    "count": len(pieces),
                    "back": self._back(unknown),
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

    # The viewer's own choice. The zones must have been made first, as they number the pieces.

    def _targets(self, value: Any) -> list[str]:
        numbers = self.viewer.numbers
        pieces = [f"piece:{numbers[piece]}" for piece in pieces_in(value) if piece in numbers]
        zones = [f"zone:{zone_id(part)}" for part in parts_of(value) if isinstance(part, Zone)]
        return list(dict.fromkeys([*pieces, *zones, *(f"seat:{seat}" for seat in seats_in(value))]))

    def _options(self, options: Sequence[Any]) -> list[SceneOption]:
        return [
            {
                "label": seen["label"],
                "targets": self._targets(option),
                "is_only_a_piece": isinstance(option, Piece),
                "is_done": option is DONE,
            }
            for option, seen in zip(options, self.viewer.options(options), strict=True)
        ]

    def question(self, seat: int, ticket: str, hints: Mapping[str, int | None]) -> Question:
        choice, part = self.match._choice_of(seat), self.match._open_part_of(seat)
        assert choice
        return {
            "ticket": ticket,
            "text": self.viewer.question(choice),
            "about": self._targets(choice.about) if "{" in choice.question else [],
            "options": self._options(choice.options),
            "picked": self._options(part.picked if part else []),
            "takes_several": bool(part and isinstance(part.asked, Several)),
            "needs": part._least if part else 1,
            "hint": hints.get(ticket),
            "is_hint_coming": ticket in hints and hints[ticket] is None,
        }

    # What has happened

    def beats(self, events: Events) -> list[list[SceneMove]]:
        beats = beats_of(self.viewer, events)
        for move in (move for beat in beats for move in beat if move["look"]):
            self.face(move["look"])
        return beats

    def shaken(self, events: Events) -> list[str]:
        """The zones that were shuffled, or whose dice were rolled."""
        zones: list[Zone | None] = []
        for told in (event for event in events if isinstance(event, Told)):
            if told.words == SHUFFLED:
                zones.append(told.values[0])
            elif told.words == ROLLED:
                places = map(self.match.state.place_of, pieces_in(told.values))
                zones += (zone for zone in places if zone is not None and self.viewer.sees(zone))
        return sorted(set(map(zone_id, zones)))

    def lines(self, events: Events, step: int) -> Iterator[LogLine]:
        turns = [event for event in events if isinstance(event, Told) and event.words == TURN]
        headings = {text for text, _ in self.viewer.lines(turns)}
        for text, pieces in self.viewer.lines(events):
            looks = [self.face(key) for key in dict.fromkeys(piece.key for piece in pieces)]
            yield {"text": text, "looks": looks, "step": step, "is_heading": text in headings}

    def ending(self) -> Ending | None:
        outcome, scores = self.match.outcome, self.match.table._scores
        if outcome is None:
            return None
        winners = [int(seat) for seat in outcome.winners]
        return {"text": self.wording.words(outcome.ending), "winners": winners, "scores": list(scores or ())}


def supplies_in(state: object) -> set[str]:
    """The open zones that start with many copies of each of their designs, which lie as a pile for each design."""
    zones = state._zones_in_order() if isinstance(state, State) else []
    shared = (zone for zone in zones if zone and zone.owner is None and zone._viewers)
    return {zone.name for zone in shared if len(zone) >= 3 * len(Counter(piece.key for piece in zone)) + 3}
