"""Works out the rules' expressions on a match's state, in the sandbox of layouts."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgen.core.names import fold, key_in
from cardgen.engine.choices import Seat
from cardgen.engine.data_rules.progress import Progress
from cardgen.engine.data_rules.values import Cards, CardValue, PlayerValue
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.state import SeatView, State, Zone
from cardgen.project.rules.functions import FUNCTIONS
from cardgen.project.rules.program import Formula, Name, Program
from cardgen.templates import compile_expression
from cardgen.templates.records import BLANK

Names = Mapping[str, Any]


class CardFacts:
    """What never changes about the cards, worked out once for all matches."""

    def __init__(self, box: Inventory, program: Program) -> None:
        self._records, self._blanks = box._play.cards, dict.fromkeys(program.columns, BLANK)
        self._cells: dict[str, dict[str, Any]] = {}
        self.values: dict[tuple[Formula, str], object] = {}  # Of formulas that read only the card, by its key.

    def cells(self, piece: Piece) -> dict[str, Any]:
        if piece.key not in self._cells:
            filled = {key: cell for key, cell in self._records[piece.key].cells.items() if cell != ""}
            parts = {"id": piece.id, "name": "".join(piece.name), "set": piece.set}
            self._cells[piece.key] = {**self._blanks, **parts, **filled}
        return self._cells[piece.key]


class Evaluator:
    """With a `viewer`, each card that is hidden from that seat is a blank. That is how bots read the table."""

    def __init__(self, state: State, program: Program, facts: CardFacts, viewer: int | None = None) -> None:
        self._state, self._program, self._facts = state, program, facts
        self._view = None if viewer is None else SeatView(state, viewer)
        self._progress: Progress = state.notes
        self._cards: dict[Piece | None, Any] = {None: BLANK}
        self._players = [PlayerValue(seat, self._part_of_player) for seat in range(state.players)]
        self._me = 0  # The player of the expression that is being worked out.

    # From the engine's values to an expression's

    def _card(self, piece: Piece) -> Any:
        card = self._cards[piece] = CardValue(piece, self._facts.cells(piece), self._part_of_card)
        return card

    def _cards_in(self, zone: Zone) -> Cards:
        cards = self._cards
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

    def _look_up(self, named: Name, me: int, names: Names) -> Any:
        (kind, name), state = named, self._state
        if kind == "bound":
            return self.seen(names.get(name, BLANK))
        if kind == "zone":
            return self._cards_in(state.zone(name, me if state._zone_kinds[name].per_player else None))
        if kind == "counter":
            return self.seen(state.count(name, me if state._counter_kinds[name].per_player else None))
        if kind == "function":
            return FUNCTIONS.get(name, self._owner)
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
        return self._look_up(named, seat, {})

    def _part_of_card(self, piece: Piece, part: str) -> object:
        cells = self._facts.cells(piece)
        if (key := key_in(part, cells)) in cells:
            return cells[key]
        named = self._program.names[fold(part)]
        if named.kind == "define":
            holder = self.holder_of(piece)
            return self._look_up(named, self._me if holder is None else holder, {"card": piece})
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
            return self._look_up(formula.names[formula.source], me, names)
        context = {typed: self._look_up(named, me, names) for typed, named in formula.names.items()}
        return self._run(formula, me, context)

    def _run(self, formula: Formula, me: int, context: dict[str, Any]) -> Any:
        outer, self._me = self._me, me
        try:
            return compile_expression(formula.source).run(context)
        finally:
            self._me = outer

    def _depends_on(self, named: Name, varying: tuple[str, ...]) -> bool:
        if named.kind == "define":
            return any(self._depends_on(own, varying) for own in self._program.defines[named.name].names.values())
        return named.kind == "bound" and named.name in varying

    def tester(self, formula: Formula, me: int, names: Names, varying: tuple[str, ...]) -> Callable[[Any], Any]:
        """The formula as a function of the thing that the `varying` names stand for. The rest is read only once."""
        if formula.constant is not None:
            return lambda _: formula.constant
        changing = {typed: named for typed, named in formula.names.items() if self._depends_on(named, varying)}
        fixed = {typed: self._look_up(own, me, names) for typed, own in formula.names.items() if typed not in changing}
        known = self._facts.values

        def work_out(thing: Any) -> Any:
            now = {**names, **dict.fromkeys(varying, thing)}
            fixed.update({typed: self._look_up(named, me, now) for typed, named in changing.items()})
            return fixed[formula.source] if formula.source in fixed else self._run(formula, me, fixed)

        def recall(piece: Any) -> Any:
            if not isinstance(piece, Piece):
                return work_out(piece)
            if (formula, piece.key) not in known:
                known[formula, piece.key] = work_out(piece)
            return known[formula, piece.key]

        return recall if formula.reads_only_card and "card" in varying and not self._view else work_out
