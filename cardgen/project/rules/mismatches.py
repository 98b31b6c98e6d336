"""Finds expressions that mix up cards, lists and numbers. `hand == 0` would otherwise simply never hold."""

from collections.abc import Iterator, Mapping

from jinja2 import nodes

from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import fold
from cardgen.project.rules.program import Name
from cardgen.templates.mentions import tree_of

_NUMBER_FUNCTIONS = ("count", "sum", "max", "min", "abs", "different", "sets")
_ORDERINGS = ("lt", "lteq", "gt", "gteq")
_ADVICE = {
    "some cards": "the number of cards in a zone is count(hand), and `not hand` says that it is empty",
    "a list of values": "write sum(hand.cost) or max(others.score) for a number, or test 'red' in hand.colour",
    "a card": "name one of its columns, as in card.name or card.cost",
}


class Mismatches:
    """`names` has what the expression's own names stand for, and `declared` all of the game's."""

    def __init__(self, source: str, names: Mapping[str, Name], declared: Mapping[str, Name]) -> None:
        self._source, self._names, self._declared = source, names, declared
        self._whole = nodes.Output([tree_of(source)])

    def _kind(self, node: nodes.Node) -> str:
        """A key of `_ADVICE`, "a single value", "players", or nothing where that cannot be told."""
        match node:
            case nodes.Const():
                return "a single value"
            case nodes.Call(node=nodes.Name(name=function)):
                return "a single value" if function in _NUMBER_FUNCTIONS else "a card" * (function in ("top", "bottom"))
            case nodes.Name(name=typed) if typed in self._names:
                kind, name = self._names[typed]
                if kind == "bound":
                    return {"card": "a card", "this": "a card", "cards": "some cards"}.get(name, "")
                if kind == "given":
                    return "players" * (name in ("everyone", "others"))
                return {"zone": "some cards", "counter": "a single value"}.get(kind, "")
            case nodes.Getattr(node=owner, attr=part):
                owner_kind, named = self._kind(owner), self._declared.get(fold(part))
                if named and named.kind == "zone" and owner_kind not in _ADVICE:
                    return "some cards"
                return "a list of values" * (owner_kind in ("some cards", "players"))
        return ""

    def _pairs(self) -> Iterator[tuple[nodes.Node, nodes.Node, bool]]:
        """The two sides of each sum and comparison, and whether they must be numbers."""
        for comparison in self._whole.find_all(nodes.Compare):
            operand = comparison.ops[0]
            if operand.op not in ("in", "notin"):
                yield comparison.expr, operand.expr, operand.op in _ORDERINGS
        for calculation in self._whole.find_all(nodes.BinExpr):
            if not isinstance(calculation, nodes.And | nodes.Or):
                yield calculation.left, calculation.right, not isinstance(calculation, nodes.Add)

    def faults(self) -> Iterator[InputError]:
        if isinstance(self._whole.nodes[0], nodes.Tuple):
            hint = "join conditions with `and` or `or`, and put a list in square brackets"
            yield InputError("bad-template", f"{quoted(self._source)} has a comma between its parts", hint)
        for either in self._whole.find_all((nodes.And, nodes.Or)):
            if (
                isinstance(either, nodes.BinExpr)
                and isinstance(either.left, nodes.Compare)
                and isinstance(either.right, nodes.Const)
            ):
                message = f"in {quoted(self._source)}, {quoted(either.right.value)} stands alone and is not compared"
                yield InputError("bad-template", message, "write it like card.colour in ['red', 'blue']")
        for left, right, needs_numbers in self._pairs():
            kinds = [self._kind(left), self._kind(right)]
            unfit = next((kind for kind in kinds if kind in _ADVICE), None)
            if unfit and (needs_numbers or "a single value" in kinds):
                message = f"{quoted(self._source)} has {unfit} where a number or a text is needed"
                yield InputError("bad-template", message, _ADVICE[unfit])

    def counted_parts(self) -> set[str]:
        """What follows a dot, such as `cost`, where that is taken for a number."""
        counted = [side for *sides, needs_numbers in self._pairs() if needs_numbers for side in sides]
        for call in self._whole.find_all(nodes.Call):
            counted += call.args if getattr(call.node, "name", "") in ("sum", "max", "min", "abs") else ()
        return {node.attr for node in counted if isinstance(node, nodes.Getattr)}
