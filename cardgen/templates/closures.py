"""An expression → nested Python functions, for rules, which work out the same few expressions millions of times.

Running a Jinja template costs more than such an expression itself. The sandbox still parses it and does its lookups
and sums. An expression with any other part, such as a filter, is left to Jinja whole.
"""

import operator
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any

from jinja2 import nodes

from cardgen.templates import compile_expression, sandbox
from cardgen.templates.arithmetic import LiteralText
from cardgen.templates.mentions import tree_of
from cardgen.templates.records import Record

# The values of the names. It may find them only when they are asked for, and it also keeps the parts that do not vary.
Values = dict[Any, Any]
Closure = Callable[[Values], Any]

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda part, whole: part in whole,
    "notin": lambda part, whole: part not in whole,
}


class _Unsupported(Exception):
    pass


def _part(owner: Closure, name: str) -> Closure:
    environment = sandbox.environment()

    def part(values: Values) -> Any:
        whole = owner(values)
        if Record in type(whole).__mro__:
            try:
                return whole[name]
            except KeyError:
                pass  # The sandbox words the fault.
        found = environment.getattr(whole, name)
        bool(found)  # A part that is not there raises here, where it would otherwise pass for a value.
        return found

    return part


def _arithmetic(node: nodes.BinExpr, varying: Collection[str]) -> Closure:
    def operand(part: nodes.Expr) -> Closure:
        is_text = isinstance(part, nodes.Const) and isinstance(part.value, str) and node.operator in ("+", "*")
        return _compiled(nodes.Const(LiteralText(part.as_const())) if is_text else part, varying)

    left, right, sign = operand(node.left), operand(node.right), node.operator
    return lambda values: sandbox.calculate(sign, left(values), right(values))


def _plain(node: nodes.Node, varying: Collection[str]) -> Closure:
    def inner(*parts: nodes.Node) -> list[Closure]:
        return [_compiled(part, varying) for part in parts]

    match node:
        case nodes.Const(value=constant):
            return lambda _: constant
        case nodes.Name(name=name) if name != "range":
            return operator.itemgetter(name)
        case nodes.Getattr(node=owner, attr=name):
            return _part(_compiled(owner, varying), name)
        case nodes.Not(node=negated):
            condition = _compiled(negated, varying)
            return lambda values: not condition(values)
        case nodes.And() | nodes.Or():
            left, right = inner(node.left, node.right)
            if isinstance(node, nodes.And):
                return lambda values: left(values) and right(values)
            return lambda values: left(values) or right(values)
        case nodes.BinExpr():
            return _arithmetic(node, varying)
        case nodes.Compare(expr=first, ops=[operand]):
            (left, right), compare = inner(first, operand.expr), _COMPARISONS[operand.op]
            return lambda values: compare(left(values), right(values))
        case nodes.CondExpr(expr2=nodes.Expr() as otherwise):
            condition, left, right = inner(node.test, node.expr1, otherwise)
            return lambda values: left(values) if condition(values) else right(values)
        case nodes.List() | nodes.Tuple():
            items, kind = inner(*node.items), list if isinstance(node, nodes.List) else tuple
            return lambda values: sandbox.bounded(kind([item(values) for item in items]))
        case nodes.Call(node=nodes.Name() as callee, kwargs=[], dyn_args=None, dyn_kwargs=None):
            function, *given = inner(callee, *node.args)
            return lambda values: function(values)(*[argument(values) for argument in given])
    raise _Unsupported


def _compiled(node: nodes.Node, varying: Collection[str]) -> Closure:
    is_simple = isinstance(node, nodes.Const | nodes.Name)
    if not varying or is_simple or any(name.name in varying for name in node.find_all(nodes.Name)):
        return _plain(node, varying)
    work_out = _plain(node, ())

    def once(values: Values) -> Any:
        if work_out not in values:
            values[work_out] = work_out(values)
        return values[work_out]

    return once


@lru_cache(maxsize=4096)
def closure_of(source: str, varying: frozenset[str] = frozenset()) -> Closure:
    """Between calls with the same values, only the `varying` names may change. Call it through `sandbox.work_out`."""
    template = compile_expression(source)
    try:
        return _compiled(tree_of(source), varying)
    except (_Unsupported, RecursionError):
        return lambda values: template.run({name: values[name] for name in template.names - {"range"}})
