"""What an expression mentions, so that a misspelt word is found before the expression is ever worked out."""

from typing import NamedTuple

from jinja2 import nodes

from cardgen.templates import sandbox


class Mentions(NamedTuple):
    calls: list[tuple[str, int]]  # Each function, with the number of its values.
    parts: list[str]  # What follows a dot, as `cost` does in `card.cost`.
    texts: list[tuple[str, str]]  # Each such part with a text that it is compared to.


def tree_of(source: str) -> nodes.Expr:
    """For an expression that is known to compile."""
    assignment = sandbox.parse(f"{{% set {sandbox.RESULT} = ({source}) %}}").body[0]
    assert isinstance(assignment, nodes.Assign) and isinstance(assignment.node, nodes.Expr)
    return assignment.node


def _texts_compared(first: nodes.Node, second: nodes.Node) -> list[tuple[str, str]]:
    if not isinstance(first, nodes.Getattr):
        return []
    values = second.items if isinstance(second, nodes.List | nodes.Tuple) else [second]
    return [(first.attr, own.value) for own in values if isinstance(own, nodes.Const) and isinstance(own.value, str)]


def mentions_of(source: str) -> Mentions:
    whole = nodes.Output([tree_of(source)])
    calls, texts = [], []
    methods = [call.node for call in whole.find_all(nodes.Call)]
    for call in whole.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name):
            calls.append((call.node.name, len(call.args)))
            texts += [pair for value in call.args[1:] for pair in _texts_compared(call.args[0], value)]
    for comparison in whole.find_all(nodes.Compare):
        first, operand = comparison.expr, comparison.ops[0]
        # `'Fire' in card.text` looks for a part of a cell, which no whole cell need equal.
        owner = getattr(operand.expr, "node", None)
        is_in_one_cell = isinstance(owner, nodes.Call) or getattr(owner, "name", None) in ("card", "this")
        if operand.op in ("eq", "ne") or (operand.op in ("in", "notin") and not is_in_one_cell):
            texts += _texts_compared(first, operand.expr) + _texts_compared(operand.expr, first)
    parts = [part.attr for part in whole.find_all(nodes.Getattr) if not any(part is own for own in methods)]
    return Mentions(calls, parts, texts)
