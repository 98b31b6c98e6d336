"""Works out the expressions of steps, in the sandbox of layouts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cardgen.core.diagnostics import InputError, plural, quoted
from cardgen.engine.inventory import Inventory, Piece
from cardgen.project.rules.functions import FUNCTIONS
from cardgen.project.steps import Expression, MoveStep, Step
from cardgen.templates import compile_expression
from cardgen.templates.records import FormattedNumber, as_text


@dataclass(frozen=True)
class Scope:
    """What a step sees when it is done for one seat. `pieces_in` and `count` take a declared name and that seat.

    `pieces_in` may give None for the pieces of a zone whose length alone is read.
    """

    box: Inventory
    step: Step
    players: int
    seat: int
    pieces_in: Callable[[str, int], Sequence[Piece | None]]
    count: Callable[[str, int], int]

    def _context(self, expression: Expression) -> dict[str, object]:
        cards = self.box._play.cards
        context: dict[str, object] = {**FUNCTIONS, "players": self.players, "seat": self.seat + 1}
        context["variants"] = tuple(sorted(self.box.variants))
        for typed, name in expression.zones.items():
            context[typed] = [piece and cards[piece.key] for piece in self.pieces_in(name, self.seat)]
        for typed, name in expression.counters.items():
            context[typed] = self.count(name, self.seat)
        return context

    def _fault(self, code: str, what: str, hint: str) -> InputError:
        message = f"with {plural(self.players, 'player')}, step {self.step.number} {what}"
        return InputError(code, message, hint, self.step.span)

    def number(self, expression: Expression) -> int:
        if expression.source.isascii() and expression.source.isdigit() and len(expression.source) < 10:
            return int(expression.source)
        try:
            value = compile_expression(expression.source).run(self._context(expression))
        except InputError as fault:
            what = f"cannot work out {quoted(expression.source)}: {fault.message}"
            raise self._fault(fault.code, what, _hint_for(expression, fault.hint)) from fault
        value = value.number if isinstance(value, FormattedNumber) else value
        if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
            return int(value)
        shown = "a list" if isinstance(value, list | tuple) else quoted(as_text(value))
        hint = "`//` divides and rounds down" if isinstance(value, float) else "write it like players + 1"
        what = f"needs a whole number, and {quoted(expression.source)} is {shown}"
        raise self._fault("bad-step", what, _hint_for(expression, hint))

    def amount(self, step: MoveStep) -> int | None:
        """None is all that fit."""
        amount = self.number(step.amount) if step.amount else None
        if amount is not None and amount < 0:
            raise self._fault("bad-step", f"would move {amount} pieces", "`[0, NUMBER] | max` is never below 0")
        return amount

    def condition(self, where: Expression | None) -> Callable[[Piece], bool]:
        """It sees the table as it is now, whatever is moved later."""
        if where is None:
            return lambda _: True
        template, context, cards = compile_expression(where.source), self._context(where), self.box._play.cards
        answers: dict[str, bool] = {}

        def answer(piece: Piece) -> bool:
            card: Mapping[str, object] = cards[piece.key]
            try:
                return bool(template.run({**context, "card": card}))
            except InputError as fault:
                # As with `stats --where`, a card that has nothing to compare does not fit.
                if fault.code != "limit" and any(card.get(column, "") == "" for column in where.columns):
                    return False
                what = f"cannot test {quoted(piece)} ({piece._span}): {fault.message}"
                raise InputError(fault.code, f"step {self.step.number} {what}", fault.hint, self.step.span) from fault

        def fits(piece: Piece) -> bool:
            if piece.key not in answers:
                answers[piece.key] = answer(piece)
            return answers[piece.key]

        return fits


def fixed_condition(box: Inventory, step: MoveStep, players: int, seat: int) -> Callable[[Piece], bool]:
    """For a `where` that reads no zone and no counter, and so needs no table."""
    return Scope(box, step, players, seat, lambda *_: (), lambda *_: 0).condition(step.where)


def _hint_for(expression: Expression, otherwise: str) -> str:
    typed = next((typed for typed, name in expression.zones.items() if name in expression.looks_into), None)
    return f"{otherwise}; the number of pieces in a zone is count({typed})" if typed else otherwise
