"""Does the declared steps of a set-up on a table."""

from collections.abc import Callable, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from cardgen.engine.expressions import Scope
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.state import State, Zone
from cardgen.engine.table import Chance
from cardgen.engine.zone_table import ZoneTable
from cardgen.project.play_names import OWN_DECK
from cardgen.project.steps import MoveStep, RollStep, SetStep, ShuffleStep, Step

_EXAMPLE_SEEDS = 10


class Shortage(NamedTuple):
    """`seat` is None where the figures are for the whole table. `deck` is that seat's own, if it matters."""

    step: MoveStep
    needed: int
    found: int
    seat: int | None
    deck: str


def seats_of(step: Step, players: int) -> range:
    return range(players if step.is_per_player else 1)


def shortage_of(
    box: Inventory, step: MoveStep, amounts: Sequence[int | None], seat: int, found: int, decks: Sequence[str]
) -> Shortage:
    """The seats before `seat` got what they needed, and it got only `found`."""
    wanted, source = [amount or 0 for amount in amounts], step.source
    is_own = source.kind == OWN_DECK or (source.kind == "zone" and box._play.zones[source.name].per_player)
    if is_own or (step.where and step.where.is_per_player):
        return Shortage(step, wanted[seat], found, seat, decks[seat] if is_own and decks else "")
    return Shortage(step, sum(wanted), sum(wanted[:seat]) + found, None, "")


def in_box(box: Inventory, step: MoveStep, seat: int, decks: Sequence[str]) -> list[Piece]:
    """All that the step's set or deck holds at the start, with its first row on top. A die is its first face."""
    kind, name = step.source
    if kind == OWN_DECK:
        return box.deck(decks[seat])[::-1] if seat < len(decks) else []
    pieces = box.deck(name) if kind == "deck" else [die[0] for die in box.dice(name)] or box.set(name)
    return pieces[::-1]


def taken_from(
    pieces: Sequence[Piece], amount: int | None, fits: Callable[[Piece], bool], from_bottom: bool
) -> list[Piece]:
    """They keep their order, with the top one last."""
    most = None if amount is None else min(amount, len(pieces))
    taken = list(islice(filter(fits, pieces if from_bottom else reversed(pieces)), most))
    return taken if from_bottom else taken[::-1]


class Dealer:
    def __init__(self, state: State, table: ZoneTable) -> None:
        self.state, self.table, self.box = state, table, state._box
        self.shortages: list[Shortage] = []

    def _zone(self, name: str, seat: int) -> Zone:
        return self.state.zone(name, seat if self.state._zone_kinds[name].per_player else None)

    def _counter_owner(self, name: str, seat: int) -> int | None:
        return seat if self.state._counter_kinds[name].per_player else None

    def _count(self, name: str, seat: int) -> int:
        return self.state.count(name, self._counter_owner(name, seat))

    def _source(self, step: MoveStep, seat: int) -> list[Piece]:
        if step.source.kind == "zone":
            return self._zone(step.source.name, seat)
        places, dice = self.state._places, self.table._dice
        pieces = in_box(self.box, step, seat, self.table.decks)
        return [piece for piece in pieces if places.keys().isdisjoint(dice.get(piece, (piece,)))]

    def _move(self, step: MoveStep, scopes: Sequence[Scope]) -> None:
        # Worked out before anyone takes, so that `pile | length // players` is the same for all.
        amounts = [scope.amount(step) for scope in scopes]
        conditions = [scope.condition(step.where) for scope in scopes]
        shortages = []
        for seat, (amount, fits) in enumerate(zip(amounts, conditions, strict=True)):
            taken = taken_from(self._source(step, seat), amount, fits, step.from_bottom)
            self.table.move_all(taken, self._zone(step.to, seat))
            if len(taken) < (amount or 0):
                shortages.append(shortage_of(self.box, step, amounts, seat, len(taken), self.table.decks))
                self.table.short(f"pieces in `{step.source.name}` for step {step.number} of the set-up")
        self.shortages += shortages[:1]

    def _shuffle(self, zone: Zone) -> None:
        # In their table's order first, so that a seed gives the same deal however the pile was put together.
        list.sort(zone, key=attrgetter("_serial"))
        self.table.shuffle(zone)

    def do(self, step: Step) -> None:
        players, table = self.state.players, self.table
        scopes = [Scope(self.box, step, players, seat, self._zone, self._count) for seat in seats_of(step, players)]
        if isinstance(step, MoveStep):
            self._move(step, scopes)
        elif isinstance(step, SetStep):
            for seat, value in enumerate([scope.number(step.value) for scope in scopes]):
                table.set_count(step.counter, value, self._counter_owner(step.counter, seat))
        elif isinstance(step, ShuffleStep):
            for scope in scopes:
                self._shuffle(self._zone(step.zone, scope.seat))
        elif isinstance(step, RollStep):
            for scope in scopes:
                table.roll([piece for piece in self._zone(step.zone, scope.seat) if piece in table._dice])

    def set_up(self) -> "Dealer":
        for step in self.box._play.setup:
            self.do(step)
        return self


def deal(box: Inventory, players: int, seed: int, decks: Sequence[str] = ()) -> Dealer:
    """One deal of the declared set-up, with no rules."""
    table = ZoneTable(players, Chance(seed), decks or box.decks[:players])
    table._dice = box._dice_by_face()
    table._state = State(box, box._play.zones, box._play.counters, players)
    return Dealer(table._state, table).set_up()


def deal_that_works(box: Inventory, players: int) -> Dealer:
    """An example to show, the same in every run. It runs short only if the first few deals all do."""
    deals = (deal(box, players, seed) for seed in range(_EXAMPLE_SEEDS))
    return next((dealt for dealt in deals if not dealt.shortages), None) or deal(box, players, 0)
