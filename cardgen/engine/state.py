"""The state that the engine owns: zones with their pieces, and counters. Only the table's moves change it."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import attrgetter
from random import Random
from types import MappingProxyType
from typing import Any, NoReturn, TypeVar

from cardgen.core.diagnostics import suggest
from cardgen.core.names import fold
from cardgen.engine.declaration import CounterKind, ZoneKind
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.knowledge import Knowledge, Seats
from cardgen.engine.player import Player, SeenPlayer
from cardgen.engine.table import RulesError
from cardgen.engine.zone_plan import Owner, Traits, plan_of, traits_of

Value = TypeVar("Value")


class Zone(list[Piece]):
    """The pieces in one place, with the top one last. Read it as a list, and change it through the table."""

    __slots__ = ("_holder", "_viewers", "name", "owner")
    name: str
    owner: Owner
    _viewers: Seats
    _holder: int | None  # The seat that owns it, if that seat can see into it.

    def _refuse(self, *_: Any) -> NoReturn:
        raise RulesError(f"the zone `{self.name}` was changed as a list; use `table.move`, `draw` or `shuffle`")

    def sort(self, *, key: Any = None, reverse: bool = False) -> NoReturn:
        self._refuse()

    append = extend = insert = remove = pop = clear = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __deepcopy__(self, _memo: object) -> NoReturn:
        raise RulesError(f"`state.notes` holds the zone `{self.name}`; bots read the notes, so keep zones out of them")


def _zone(traits: Traits, pieces: Sequence[Piece] = ()) -> Zone:
    zone = Zone(pieces)
    zone.name, zone.owner, zone._viewers, zone._holder = traits
    return zone


class _ByOwner(dict[Owner, Value]):
    """It finds an owner's value when that is first read."""

    __slots__ = ("_first_value",)

    def __init__(self, first_value: Callable[[Owner], Value], known: Mapping[Owner, Value] | None = None) -> None:
        super().__init__(known or {})
        self._first_value = first_value

    def __missing__(self, owner: Owner) -> Value:
        self[owner] = value = self._first_value(owner)
        return value


def _name_in(kinds: Mapping[str, ZoneKind | CounterKind], name: str, what: str) -> str:
    """The name as it is declared. It matches as a column's does."""
    if name in kinds:
        return name
    if not (alike := [own for own in kinds if fold(own) == fold(name)]):
        raise RulesError(f"there is no {what} `{name}`; {suggest(name, kinds)}")
    return alike[0]


def _declared(name: str, owner: Owner, kinds: Mapping[str, ZoneKind | CounterKind], what: str, players: int) -> str:
    name = _name_in(kinds, name, what)
    if kinds[name].per_piece:
        fits, needs = isinstance(owner, Piece), "a piece"
    elif kinds[name].per_player:
        fits, needs = isinstance(owner, int) and 0 <= owner < players, f"a seat from 0 to {players - 1}"
    else:
        fits, needs = owner is None, "no owner"
    if not fits:
        raise RulesError(f"the {what} `{name}` takes {needs}, and was given {owner!r}")
    return name


def _start_of(name: str, kinds: Mapping[str, CounterKind], players: int, owner: Owner) -> int:
    return kinds[_declared(name, owner, kinds, "counter", players)].start


class State:
    """`seat` is the one whose turn it is. `notes` is for whatever else the rules remember, and everyone may know it."""

    def __init__(
        self, box: Inventory, zones: Mapping[str, ZoneKind], counters: Mapping[str, CounterKind], players: int
    ) -> None:
        self.players, self.seat = players, 0
        self.notes: Any = None
        self._box, self._zone_kinds, self._counter_kinds = box, zones, counters
        self._plan = plan_of(tuple(zones.items()), players)
        self._hands = self._plan.hands
        self._next_seat: int | None = None
        self._everyone: Seats = (1 << players) - 1
        self._zones: dict[tuple[str, Owner], Zone] = {}
        for place, traits in self._plan.zones:
            self._zones[place] = zone = Zone()
            zone.name, zone.owner, zone._viewers, zone._holder = traits
        self._players: dict[int, Player] = {}
        self._places: dict[Piece, Zone] = {}
        self._counts = {name: _ByOwner(partial(_start_of, name, counters, players)) for name in counters}
        self._counted: set[Piece] = set()  # Those whose counters have changed since they came to their zone.
        self._knowledge = Knowledge()
        self._log: list[tuple[Any, ...]] = []

    def _add_zone(self, name: str, owner: Owner) -> Zone:
        self._zones[name, owner] = zone = _zone(traits_of(name, self._zone_kinds[name], owner, self.players))
        return zone

    def zone(self, name: str, owner: Owner = None) -> Zone:
        """`owner` is a seat for a zone that each player has, and a piece for one that each piece has."""
        try:
            return self._zones[name, owner]
        except KeyError:
            name = _declared(name, owner, self._zone_kinds, "zone", self.players)
            return self._zones[name, owner] if (name, owner) in self._zones else self._add_zone(name, owner)

    def player(self, seat: int) -> Player:
        if seat not in self._players:
            player = Player(seat)
            for attribute, name in self._plan.player_zones:
                setattr(player, attribute, self.zone(name, seat))
            self._players[seat] = player
        return self._players[seat]

    def count(self, name: str, owner: Owner = None) -> int:
        try:
            return self._counts[name][owner]
        except KeyError:
            return self._counts[_name_in(self._counter_kinds, name, "counter")][owner]

    def counts(self, name: str) -> Mapping[Owner, int]:
        """`counts(name)[owner]` is `count(name, owner)`. It stays up to date, and is quicker to read often."""
        return MappingProxyType(self._counts[_name_in(self._counter_kinds, name, "counter")])

    def zones(self, name: str) -> Mapping[Owner, Zone]:
        """`zones(name)[owner]` is `zone(name, owner)`."""
        return _ByOwner(partial(self.zone, _name_in(self._zone_kinds, name, "zone")))

    def size(self, name: str, owner: Owner = None) -> int:
        return len(self.zone(name, owner))

    def place_of(self, piece: Piece) -> Zone | None:
        """None for a piece that is still in the box."""
        return self._places.get(piece)

    def in_box(self, name: str) -> list[Piece]:
        """The pieces of a set or a deck that are in no zone yet, in their table's order. A die is its first face."""
        box, places = self._box, self._places
        if dice := box.dice(name):
            return [die[0] for die in dice if not any(face in places for face in die)]
        return [piece for piece in box.deck(name) or box.set(name) if piece not in places]

    def _clear_counters(self, piece: Piece) -> None:
        self._counted.remove(piece)
        for counts in self._counts.values():
            counts.pop(piece, None)

    def _zones_in_order(self) -> list[Zone]:
        """A piece's zone comes to be when it is first read, which is no event, so those are sorted."""
        on_pieces = {
            (owner._serial, name): zone
            for (name, owner), zone in self._zones.items()
            if zone and isinstance(owner, Piece)
        }
        others = [zone for zone in self._zones.values() if not isinstance(zone.owner, Piece)]
        return others + [on_pieces[key] for key in sorted(on_pieces)]

    def _pieces(self) -> list[Piece]:
        placed = [piece for zone in self._zones_in_order() for piece in zone]
        return placed + [piece for piece in self._box.pieces if piece not in self._places]

    def _hidden_zones(self, seat: int) -> list[Zone]:
        return [zone for zone in self._zones.values() if not zone._viewers >> seat & 1]

    def _knows(self, seat: int, piece: Piece) -> bool:
        """What is still in the box is no secret."""
        return bool(self._knowledge.known.get(piece, -1) >> seat & 1)

    def _copy(self) -> "State":
        other = State.__new__(State)
        vars(other).update(vars(self))
        other.notes = copy.deepcopy(self.notes)
        other._zones = {
            key: _zone((zone.name, zone.owner, zone._viewers, zone._holder), zone)
            for key, zone in self._zones.items()
            if zone or not isinstance(zone.owner, Piece)
        }
        other._players = {}
        other._places = {piece: zone for zone in other._zones.values() for piece in zone}
        other._counts = {name: _ByOwner(counts._first_value, counts) for name, counts in self._counts.items()}
        other._counted = set(self._counted)
        other._knowledge, other._log = self._knowledge.copy(), self._log[:]
        return other

    def _redealt(self, seat: int, rng: Random) -> dict[Piece, Piece]:
        """For each piece that the seat does not know, another that could lie in its place."""
        renaming: dict[Piece, Piece] = {}
        for places in self._knowledge.pools((piece for zone in self._hidden_zones(seat) for piece in zone), seat):
            # Sorted first, so that nothing of the true order survives.
            pool = sorted(places, key=attrgetter("_serial"))
            rng.shuffle(pool)
            renaming.update(zip(places, pool, strict=True))
        return renaming

    def _rename(self, renaming: Mapping[Piece, Piece]) -> None:
        """Whoever knew the piece in a place now knows the one that takes it."""
        known, places = self._knowledge.known, self._places
        moved = [(new, places[old], known[old]) for old, new in renaming.items()]
        for zone in {id(zone): zone for _, zone, _ in moved}.values():
            list.__setitem__(zone, slice(None), [renaming.get(piece, piece) for piece in zone])
        for piece, zone, knowers in moved:
            places[piece], known[piece] = zone, knowers


class SeatView:
    """All that one seat may know, for a bot. It reads as the state does, with None for each piece that is hidden."""

    __slots__ = ("_players", "_state", "count", "counts", "viewer")

    def __init__(self, state: State, viewer: int) -> None:
        self._state, self.viewer, self.count, self.counts = state, viewer, state.count, state.counts
        self._players: dict[int, Player] = {}

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def seat(self) -> int:
        return self._state.seat

    @property
    def notes(self) -> Any:
        return self._state.notes

    def zone(self, name: str, owner: Owner = None) -> Sequence[Any]:
        """In another's hand, the pieces that the seat knows come first, since it cannot see how they are held."""
        zone, state = self._state.zone(name, owner), self._state
        if zone._viewers >> self.viewer & 1:
            return zone
        if not zone._viewers:
            return [piece if state._knows(self.viewer, piece) else None for piece in zone]
        known = sorted((piece for piece in zone if state._knows(self.viewer, piece)), key=attrgetter("_serial"))
        return [*known, *[None] * (len(zone) - len(known))]

    def player(self, seat: int) -> Player:
        if seat not in self._players:
            self._players[seat] = SeenPlayer(seat, self)
        return self._players[seat]

    def zones(self, name: str) -> Mapping[Owner, Zone]:
        kinds = self._state._zone_kinds
        if kinds[_name_in(kinds, name, "zone")].visible != "all":
            raise RulesError(f"not everyone can see the zone `{name}`, so a bot must read it with `view.zone`")
        return self._state.zones(name)

    def size(self, name: str, owner: Owner = None) -> int:
        return len(self._state.zone(name, owner))

    def place_of(self, piece: Piece) -> Zone | None:
        """None unless the piece lies in a zone that the seat can see."""
        zone = self._state._places.get(piece)
        return zone if zone is not None and zone._viewers >> self.viewer & 1 else None
