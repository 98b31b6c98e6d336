"""The base of rules that leave the state to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from cardgen.engine.choices import Option
from cardgen.engine.dealing import Dealer
from cardgen.engine.declaration import CounterKind, ZoneKind
from cardgen.engine.inventory import Piece
from cardgen.engine.protocol import Rules
from cardgen.engine.state import SeatView, State
from cardgen.engine.table import RulesError, Table
from cardgen.engine.wording import Wording
from cardgen.engine.zone_table import ZoneTable


class ZoneRules(Rules):
    """The engine derives `pieces`, `hidden` and `copy` from the zones. Bots and `standing` get a `SeatView`."""

    zones: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Zones that the class needs whatever game.yaml says, with the keys of `play.zones`."""
    counters: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    tells_choices: ClassVar[bool] = False
    """Says that the log tells what each choice did, so that a transcript need not list the choices and notes too."""

    def set_up(self, state: State, table: ZoneTable) -> None:
        """Deals the game from the box, by the steps of `play.setup`."""
        Dealer(state, table).set_up()

    def label_of(self, view: SeatView, piece: Piece) -> Piece | Option:
        """What a question and its options call a piece as it now lies, such as `Option("{} (asleep)", piece)`."""
        return piece

    @cached_property
    def _kinds(self) -> tuple[dict[str, ZoneKind], dict[str, CounterKind]]:
        declared = self.box._play
        zones = {name: ZoneKind(**keys) for name, keys in self.zones.items()}
        for name, kind in zones.items():
            if kind.visible not in ("all", "owner", "none") or (kind.visible == "owner" and not kind.per_player):
                raise RulesError(f"the zone `{name}` may be visible to `all`, to `none` or, per player, to its `owner`")
        counters = {name: CounterKind(**keys) for name, keys in self.counters.items()}
        return {**zones, **declared.zones}, {**counters, **declared.counters}

    @cached_property
    def _dice(self) -> dict[Piece, tuple[Piece, ...]]:
        return self.box._dice_by_face()

    def _table(self, players: int, rng: Random, decks: Sequence[str], transcript: list[str] | None) -> ZoneTable:
        table = ZoneTable(players, rng, decks, transcript)
        table._dice, table._writes_choices = self._dice, not self.tells_choices
        if transcript is not None:
            table._narrator = Wording(self)
        return table

    def setup(self, table: Table) -> State:
        assert isinstance(table, ZoneTable)
        table._state = state = State(self.box, *self._kinds, table.players)
        if not table._keeps_knowledge:
            del state._knowledge  # So that nothing can read knowledge which was never kept.
        self.set_up(state, table)
        return state

    def pieces(self, state: State) -> list[Piece]:
        return state._pieces()

    def hidden(self, state: State, seat: int) -> Iterable[Sequence[list[Piece]]]:
        return [state._hidden_zones(seat)]

    def copy(self, state: State) -> State:
        return state._copy()

    def _known_to(self, state: State, seat: int) -> SeatView:
        return SeatView(state, seat)

    def _redealt(self, state: State, table: Table, seat: int) -> dict[Piece, Piece]:
        return state._redealt(seat, table.rng)

    def _rename(self, state: State, seat: int, renaming: Mapping[Piece, Piece]) -> None:
        state._rename(renaming)
