"""Works out the rules' expressions on a match's state, in the sandbox of layouts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold, key_in
from cardgen.engine.choices import Seat
from cardgen.engine.data_rules.progress import Progress
from cardgen.engine.data_rules.values import Cards, CardValue, PlayerValue
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.state import SeatView, State, Zone
from cardgen.project.rules.functions import FUNCTIONS
from cardgen.project.rules.program import Formula, Name, Program
from cardgen.templates.closures import closure_of
from cardgen.templates.records import BLANK, Record
from cardgen.templates.sandbox import work_out

Names = Mapping[str, Any]
Result = TypeVar("Result")


class _Values(dict[Any, Any]):
    """Those of a formula's names, each found when it is first read."""

    __slots__ = ("_evaluator", "_formula", "_me", "_names")

    def __init__(self, evaluator: "Evaluator", formula: Formula, me: int, names: Names) -> None:
        self._evaluator, self._formula, self._me, self._names = evaluator, formula, me, names

    def __missing__(self, typed: str) -> Any:
        value = self[typed] = self._evaluator.look_up(self._formula.names[typed], self._me, self._names)
        return value


def _effects_value(effects: Sequence[Mapping[str, Any]], verbs: Iterable[str]) -> object:
    """`card.does.draw` is the total of that verb's amounts, where a verb with no number counts as 1."""
    totals: dict[str, Any] = dict.fromkeys(verbs, BLANK)
    for effect in effects:
        amount = next((value for value in effect.values() if isinstance(value, int)), 1)
        totals[fold(effect["do"])] = (totals[fold(effect["do"])] or 0) + amount
    return Record(totals, "the cell of effects") if effects else BLANK


class CardFacts:
    """What never changes about the cards, worked out once for all matches."""

    def __init__(self, box: Inventory, program: Program) -> None:
        self._records, self._blanks = box._play.cards, dict.fromkeys(program.columns, BLANK)
        self._effect_columns, self._verbs = program.effect_columns, program.verb_names
        self._cells: dict[str, dict[str, Any]] = {}
        self.values: dict[Formula, dict[str, object]] = {}  # Of formulas that read only the card, by its key.
        self.varying_names: dict[tuple[Formula, tuple[str, ...]], frozenset[str]] = {}

    def cells(self, piece: Piece) -> dict[str, Any]:
        if piece.key not in self._cells:
            filled = {key: cell for key, cell in self._records[piece.key].cells.items() if cell != ""}
            filled |= {key: _effects_value(filled[key], self._verbs) for key in self._effect_columns[piece.set]}
            parts = {"id": piece.id, "name": "".join(piece.name), "set": piece.set}
            self._cells[piece.key] = {**self._blanks, **parts, **filled}
        return self._cells[piece.key]


class Evaluator:
    """With a `viewer`, each card that is hidden from that seat is a blank. That is how bots read the table.

    `used` gets the cards that do their job by being read: the one on top of a zone, and those that are scored.
    """

    def __init__(
        self,
        state: State,
        program: Program,
        facts: CardFacts,
        viewer: int | None = None,
        used: dict[Piece, int] | None = None,
    ) -> None:
        self._state, self._program, self._facts = state, program, facts
        self._view = None if viewer is None else SeatView(state, viewer)
        self._progress: Progress = state.notes
        self._cards: dict[Piece | None, Any] = {None: BLANK}
        self._players = [PlayerValue(seat, self._part_of_player) for seat in range(state.players)]
        self._functions = {**FUNCTIONS, "owner": self._owner, "printed": self._printed}
        self._functions |= {name: partial(self._using, FUNCTIONS[name]) for name in ("top", "bottom")}
        self._used, self._is_scoring = {} if used is None else used, False
        self._me = 0  # The player of the expression that is being worked out.

    # From the engine's values to an expression's

    def _card(self, piece: Piece) -> Any:
        card = self._cards[piece] = CardValue(piece, self._facts.cells(piece), self._part_of_card)
        return card

    def _cards_in(self, zone: Zone) -> Cards:
        cards = self._cards
        for piece in zone if self._is_scoring else ():
            self._used.setdefault(piece, self._me)
        pieces = self._view.zone(zone.name, zone.owner) if self._view else zone
        return Cards([cards[piece] if piece in cards else self._card(piece) for piece in pieces], zone.name, zone)

    def seen(self, value: Any) -> Any:
        if isinstance(value, Piece):
            if self._view and not self._state._knows(self._view.viewer, value):
                return BLANK
            return self._cards[value] if value in self._cards else self._card(value)
        if isinstance(value, Seat):
            return self._players[value]
        return [self.seen(item) for item in value] if isinstance(value, list) else value

    def _in_box(self, name: str) -> Cards:
        return Cards(self.seen(self._state.in_box(name)[::-1]), name, None)

    def holder_of(self, piece: Piece) -> int | None:
        """The player in whose zone it lies or, in a shared zone, who put it there."""
        zone = self._state.place_of(piece)
        if zone is None or zone.owner is None:
            return self._progress.played_by.get(piece)
        return self.holder_of(zone.owner) if isinstance(zone.owner, Piece) else zone.owner

    def _owner(self, card: object) -> object:
        if isinstance(card, list):
            return [self._owner(own) for own in card]
        seat = self.holder_of(card.piece) if isinstance(card, CardValue) else None
        return BLANK if seat is None else self._players[seat]

    def _using(self, pick: Callable[[object], object], cards: object) -> object:
        if isinstance(card := pick(cards), CardValue):
            self._used.setdefault(card.piece, self._me)
        return card

    def _printed(self, cards: object) -> list[Any]:
        """All the cards of a set or deck, wherever they lie. That tells nothing of where they do."""
        if not isinstance(cards, Cards) or cards.zone is not None:
            raise InputError("bad-template", "`printed` needs a set or a deck", "write it like printed(cards).name")
        box = self._state._box
        return [self._cards.get(piece) or self._card(piece) for piece in box.deck(cards.name) or box.set(cards.name)]

    def zone(self, name: str, me: int) -> Zone:
        return self._state.zone(name, me if self._state._zone_kinds[name].per_player else None)

    def _given(self, name: str, me: int) -> object:
        progress, players = self._progress, self._players
        if name in ("everyone", "others"):
            seats = progress.around_from(me)[name == "others" :]
            return [players[seat] for seat in seats if progress.is_in(seat)]
        if name in ("next", "previous"):
            return players[progress.after(me, 1 if name == "next" else -1)]
        if name in ("me", "active"):
            return players[me if name == "me" else progress.current()]
        if name == "own_deck":
            return self._in_box(progress.decks[me]) if me < len(progress.decks) else BLANK
        if name == "variants":
            return tuple(sorted(self._state._box.variants))
        numbers = {"players": len(players), "round": progress.round, "turn": progress.turn}
        return {**numbers, "seat": me + 1, "turns": progress.turns[me]}[name]

    def look_up(self, named: Name, me: int, names: Names) -> Any:
        (kind, name), state = named, self._state
        if kind == "bound":
            return self.seen(names.get(name, BLANK))
        if kind == "zone":
            return self._cards_in(self.zone(name, me))
        if kind == "counter":
            return self.seen(state.count(name, me if state._counter_kinds[name].per_player else None))
        if kind == "function":
            return self._functions[name]
        if kind == "define":
            return self.value(self._program.defines[name], me, names)
        return self._given(name, me) if kind == "given" else self._in_box(name)

    def _is_on_pieces(self, named: Name) -> bool:
        kinds = self._state._zone_kinds if named.kind == "zone" else self._state._counter_kinds
        return named.kind in ("zone", "counter") and kinds[named.name].per_piece

    def _part_of_player(self, seat: int, part: str) -> object:
        named = self._program.names[fold(part)]
        if self._is_on_pieces(named):
            raise KeyError(part)
        return self.look_up(named, seat, {})

    def _part_of_card(self, piece: Piece, part: str) -> object:
        cells = self._facts.cells(piece)
        if (key := key_in(part, cells)) in cells:
            return cells[key]
        named = self._program.names[fold(part)]
        if named.kind == "define":
            holder = self.holder_of(piece)
            return self.look_up(named, self._me if holder is None else holder, {"card": piece})
        if not self._is_on_pieces(named):
            raise KeyError(part)
        if named.kind == "zone":
            return self._cards_in(self._state.zone(named.name, piece))
        return self.seen(self._state.count(named.name, piece))

    # Expressions

    def value(self, formula: Formula, me: int, names: Names) -> Any:
        if formula.constant is not None:
            return formula.constant
        if formula.source in formula.names:
            return self.look_up(formula.names[formula.source], me, names)
        return self._as_player(me, closure_of(formula.source), _Values(self, formula, me, names))

    def score(self, formula: Formula, me: int, names: Names) -> Any:
        """A value for which the cards that are read count as used."""
        self._is_scoring = True
        value = self.value(formula, me, names)
        self._is_scoring = False
        return value

    def _as_player(self, me: int, work: Callable[[_Values], Result], values: _Values) -> Result:
        outer, self._me = self._me, me
        result = work_out(work, values)
        self._me = outer
        return result

    def _varying_names(self, formula: Formula, bound: tuple[str, ...]) -> frozenset[str]:
        """As they are typed in the formula. A definition varies if one of its own names does."""
        known = self._facts.varying_names
        if (formula, bound) not in known:
            known[formula, bound] = frozenset(
                typed
                for typed, (kind, name) in formula.names.items()
                if (kind == "bound" and name in bound)
                or (kind == "define" and self._varying_names(self._program.defines[name], bound))
            )
        return known[formula, bound]

    def values(self, formula: Formula, me: int, names: Names, bound: tuple[str, ...], things: list[Any]) -> list[Any]:
        """The formula's value for each of the things, which the `bound` names stand for in turn."""
        if formula.constant is not None:
            return [formula.constant] * len(things)
        if not formula.reads_only_card or "card" not in bound or self._view:
            return self._work_through(formula, me, names, bound, things)
        known = self._facts.values.setdefault(formula, {})
        if new := [piece for piece in things if piece.key not in known]:
            known.update(
                zip([piece.key for piece in new], self._work_through(formula, me, names, bound, new), strict=True)
            )
        return [known[piece.key] for piece in things]

    def _work_through(
        self, formula: Formula, me: int, names: Names, bound: tuple[str, ...], things: list[Any]
    ) -> list[Any]:
        varying, now = self._varying_names(formula, bound), dict(names)
        is_name = formula.source in formula.names
        closure = itemgetter(formula.source) if is_name else closure_of(formula.source, varying)

        definitions = [typed for typed in varying if formula.names[typed].kind == "define"]

        def work_through(values: _Values) -> list[Any]:
            results = []
            for thing in things:
                seen = self.seen(thing)
                for typed in varying:
                    values[typed] = seen
                for typed in definitions:
                    # It is worked out anew when it is read.
                    now.update(dict.fromkeys(bound, thing))
                    del values[typed]
                results.append(closure(values))
            return results

        return self._as_player(me, work_through, _Values(self, formula, me, now))
