"""The part of the table that changes counters."""

from cardgen.engine.inventory import Piece
from cardgen.engine.log import CounterOf, Told
from cardgen.engine.state import _name_in
from cardgen.engine.table import RulesError
from cardgen.engine.telling import COUNTED, TellingTable
from cardgen.engine.zone_plan import Owner


class CounterMoves(TellingTable):
    def set_count(self, name: str, value: int, owner: Owner = None, *, quiet: bool = False) -> None:
        """A piece's counters start again when it goes to another zone."""
        state = self._state
        if name not in state._counts:
            name = _name_in(state._counter_kinds, name, "counter")
        # Rules as data may keep a word or a seat in a counter, and a seat equals its number.
        if (before := state._counts[name][owner]) == value and type(before) is type(value):
            return
        if isinstance(owner, Piece) and owner not in state._counted:
            if getattr(state._places.get(owner), "_viewers", 0) != state._everyone:
                raise RulesError(f"{owner} cannot take the counter `{name}`, as it lies in no zone which all can see")
            state._counted.add(owner)
        state._counts[name][owner] = value
        if self._keeps_log and not quiet:
            self._record(Told(COUNTED, (CounterOf(name, owner), value), {}))

    def add(self, name: str, amount: int, owner: Owner = None, *, quiet: bool = False) -> None:
        self.set_count(name, self._state.count(name, owner) + amount, owner, quiet=quiet)

    def reset(self, *names: str) -> None:
        """Puts these counters back to their start for all their owners, with no line in the log."""
        kinds = self._state._counter_kinds
        for given in names:
            name = _name_in(kinds, given, "counter")
            counts, start = self._state._counts[name], kinds[name].start
            if start or any(counts.values()):
                counts.update(dict.fromkeys(counts, start))
