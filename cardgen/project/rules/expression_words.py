"""An expression of the rules → plain English, such as "that card's cost is at most your coins"."""

import re
from collections.abc import Callable, Mapping

from jinja2 import nodes

from cardgen.core.names import fold
from cardgen.project.rules.formulas import FormulaReader
from cardgen.project.rules.program import Formula, Name, Place
from cardgen.project.rules.vocabulary import GIVEN_NAMES, PERSONAL_NAMES
from cardgen.templates.mentions import tree_of

_BOUND = {"card": "that card", "cards": "those cards", "player": "that player", "this": "this card"}
_BOUND |= {"number": "that number", "value": "that value", "action": "that action"}
_COMPARISONS = {
    "eq": ("is", "is not"),
    "ne": ("is not", "is"),
    "lt": ("is less than", "is not less than"),
    "lteq": ("is at most", "is more than"),
    "gt": ("is more than", "is not more than"),
    "gteq": ("is at least", "is less than"),
    "in": ("is among", "is not among"),
    "notin": ("is not among", "is among"),
}
_SUMS = {nodes.Add: "plus", nodes.Sub: "minus", nodes.Mul: "times", nodes.Div: "divided by"}
_OF_ONE = {
    "count": "the number of {}",
    "sum": "the total of {}",
    "max": "the highest of {}",
    "min": "the lowest of {}",
    "abs": "the size of {}",
    "top": "the top card of {}",
    "bottom": "the first card of {}",
    "different": "the number of different values in {}",
    "owner": "the player of {}",
}


class _NoWords(Exception):
    """The expression has a part that only its own spelling can say."""


def in_a_list(parts: list[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts) or "nothing"


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def agreeing(subject: str, verb: str) -> str:
    """It is “your coins are”, but “the number of your coins is”."""
    is_plural = subject == "you" or (re.search("[^su]s$", subject) and not re.search(" (of|in) ", subject))
    return f"{subject} {verb.replace('is', 'are', 1).replace('has', 'have', 1) if is_plural else verb}"


def _possessive(owner: str, thing: str) -> str:
    if owner in ("you", "the players"):
        return f"your {thing}" if owner == "you" else f"everyone's {thing}"
    if owner.count(" ") > 2 or owner == "those cards":
        return f"the {thing} of {owner}"
    return f"{owner}' {thing}" if owner.endswith("s") else f"{owner}'s {thing}"


class ExpressionWords:
    """`is_english` says whether the designer's own names and headings are."""

    def __init__(self, formulas: FormulaReader, is_english: bool) -> None:
        self._declared, self._defines, self._is_personal = formulas.names, formulas.defines, formulas.is_personal
        self._headings = {fold(key): str(heading) for key, heading in formulas.columns.items()}
        self._is_english = is_english
        self._names: Mapping[str, Name] = {}

    def _part(self, node: nodes.Getattr) -> str:
        """What follows a dot. A column goes by its heading, as the spreadsheet has it."""
        is_players_own = self._kind(node) in ("zone", "counter") and not self._is_column(node)
        is_cards = isinstance(node.node, nodes.Name) and node.node.name in ("card", "this")
        heading = self._headings.get(fold(node.attr)) if is_cards or not is_players_own else None
        return _spaced(heading or node.attr)

    def _several(self, node: nodes.Getattr) -> str:
        """Only a plain English noun is given an s."""
        noun = self._part(node)
        if not self._is_english or not re.search("[a-z]$", noun) or re.search("([^aeiou]y|[xz]|[cs]h)$", noun):
            return f"{noun} values"
        return noun if noun.endswith("s") else f"{noun}s"

    def _name(self, named: Name) -> str:
        kind, name = named
        if kind == "bound":
            return _BOUND.get(name, f"the {_spaced(name)}")
        if kind == "given":
            return {**GIVEN_NAMES, **PERSONAL_NAMES}[name]
        if kind in ("set", "deck"):
            return f"the {_spaced(name)} in the box"
        noun = " cards" if kind == "zone" and name.endswith(("ed", "taken", "won", "spent", "drawn")) else ""
        bare = re.sub("^(the|my|your|our) ", "", _spaced(name), flags=re.IGNORECASE)
        return f"{'your' if self._is_personal(named) else 'the'} {bare}{noun}"

    def _kind(self, node: nodes.Node) -> str:
        """`zone`, `counter` and so on for a name, or for what follows a dot."""
        if isinstance(node, nodes.Name):
            return self._names[node.name].kind
        named = self._declared.get(fold(node.attr)) if isinstance(node, nodes.Getattr) else None
        return named.kind if named else ""

    def _is_column(self, node: nodes.Getattr) -> bool:
        return self._kind(node.node) == "zone" or isinstance(node.node, nodes.List)

    def _call(self, function: str, given: list[nodes.Expr]) -> str:
        first, *others = (self._inside(node) for node in given)
        if function == "count" and others:
            return f"how often {in_a_list(others, 'or')} is among {first}"
        if function == "sets":
            return f"the number of sets of {others[0]} alike in {first}"
        if function == "printed":
            return f"all {first.removesuffix(' in the box')}"
        if function not in _OF_ONE:
            raise _NoWords
        if function == "count" and self._kind(given[0]) == "zone":
            return f"the number of cards in {first}"
        if isinstance(column := given[0], nodes.Getattr) and self._is_column(column) and not others:
            where = self._inside(column.node)
            if function == "different":
                return f"the number of different {self._several(column)} in {where}"
            if function in ("sum", "max", "min"):
                return _OF_ONE[function].replace("of {}", f"{self._part(column)} in {where}")
        return _OF_ONE[function].format(in_a_list([first, *others]))

    def _inside(self, node: nodes.Node) -> str:
        """As a part of something larger, where a sum or a condition needs brackets."""
        is_compound = isinstance(node, nodes.BinExpr | nodes.Compare | nodes.Not)
        return f"({self._value(node)})" if is_compound else self._value(node)

    def _value(self, node: nodes.Node) -> str:
        match node:
            case nodes.Const(value=value):
                return f"“{value}”" if isinstance(value, str) else str(value).lower()
            case nodes.Name(name=name):
                return self._name(self._names[name])
            case nodes.Getattr(node=owner) if self._is_column(node):
                return f"the {self._several(node)} in {self._inside(owner)}"
            case nodes.Getattr(node=owner):
                return _possessive(self._inside(owner), self._part(node))
            case nodes.List(items=items) | nodes.Tuple(items=items):
                return in_a_list([self._inside(item) for item in items])
            case nodes.Call(node=nodes.Name(name=function), args=given):
                return self._call(function, given)
            case nodes.Filter(node=nodes.Expr() as value, name=function, args=[]):
                return self._call("count" if function == "length" else function, [value])
            case nodes.Neg(node=value):
                return f"minus {self._inside(value)}"
            case nodes.FloorDiv(left=left, right=right):
                return f"{self._inside(left)} divided by {self._inside(right)}, rounded down,"
            case nodes.Mod(left=left, right=right):
                return f"the remainder of {self._inside(left)} divided by {self._inside(right)}"
            case nodes.BinExpr(left=left, right=right) if type(node) in _SUMS:
                is_chain = isinstance(node, nodes.Add | nodes.Sub) and isinstance(left, nodes.Add | nodes.Sub)
                return f"{(self._value if is_chain else self._inside)(left)} {_SUMS[type(node)]} {self._inside(right)}"
            case nodes.CondExpr(test=test, expr1=first, expr2=nodes.Expr() as second):
                return f"({self._value(first)} if {self._condition(test)}, or else {self._value(second)})"
            case nodes.Or(left=left, right=right) if not isinstance(left, nodes.Compare | nodes.Not | nodes.Or):
                return f"{self._inside(left)} or, failing that, {self._inside(right)}"
            case nodes.Compare() | nodes.Not() | nodes.And() | nodes.Or():
                return f"1 if {self._condition(node)}"
            case nodes.Getitem(node=nodes.List() as table, arg=place):
                return f"the entry for {self._inside(place)}, counting from 0, in {self._value(table)}"
        raise _NoWords

    def _condition(self, node: nodes.Node, is_negated: bool = False) -> str:
        match node:
            case nodes.Not(node=inner):
                return self._condition(inner, not is_negated)
            case nodes.And(left=left, right=right) | nodes.Or(left=left, right=right):
                parts = [
                    self._condition(part, is_negated)
                    if type(part) is type(node) or not isinstance(part, nodes.And | nodes.Or | nodes.CondExpr)
                    else f"({self._condition(part, is_negated)})"
                    for part in (left, right)
                ]
                return (" and " if isinstance(node, nodes.And) != is_negated else " or ").join(parts)
            case nodes.Compare(expr=left, ops=[operand]):
                start = agreeing(self._value(left), _COMPARISONS[operand.op][is_negated])
                if isinstance(operand.expr, nodes.List | nodes.Tuple) and start.endswith(" is among"):
                    choices = [self._inside(item) for item in operand.expr.items]
                    return f"{start.removesuffix('among')}either {in_a_list(choices, 'or')}"
                return f"{start} {self._value(operand.expr)}"
            case nodes.Compare():
                raise _NoWords
            case nodes.CondExpr(test=test, expr1=first, expr2=nodes.Expr() as second):
                either, other = (self._condition(part, is_negated) for part in (first, second))
                return f"{either} when {self._condition(test)}, and otherwise {other}"
            case nodes.Name(name=name) if self._kind(node) == "define":
                return self.condition(self._defines[self._names[name].name], is_negated)
        return self._being_there(node, is_negated)

    def _being_there(self, node: nodes.Node, is_negated: bool) -> str:
        """For a zone, a number or a cell that stands alone as a condition."""
        kind, words = self._kind(node), self._value(node)
        if kind in ("zone", "set", "deck"):
            if words.startswith("everyone's") and not is_negated:
                return words.replace("everyone", "someone", 1) + " has cards"
            return agreeing(words, "is empty" if is_negated else "is not empty")
        if isinstance(node, nodes.Getattr) and not kind:
            part = "effect" if fold(node.attr) == "does" else self._part(node)
            return f"{self._inside(node.node)} has {'no' if is_negated else 'some'} {part}"
        if isinstance(node, nodes.Name) and kind == "bound":
            return f"there is {'no' if is_negated else 'some'} {_spaced(node.name)}"
        return agreeing(words, "is 0" if is_negated else "is not 0")

    def _of(self, formula: Formula, words: Callable[[nodes.Node], str]) -> str:
        if formula.constant is not None:
            return str(formula.constant)
        outer, self._names = self._names, formula.names
        try:
            is_name = formula.source in formula.names
            return words(nodes.Name(formula.source, "load") if is_name else tree_of(formula.source))
        except _NoWords:
            return f"“{formula.source}”"
        finally:
            self._names = outer

    def value(self, formula: Formula) -> str:
        return self._of(formula, self._value).rstrip(",")

    def players(self, formula: Formula) -> str:
        is_number = all(named.name in ("round", "turn", "players", "seat") for named in formula.names.values())
        return f"the player whose seat is {self.value(formula)}" if is_number else self.value(formula)

    def condition(self, formula: Formula, is_negated: bool = False) -> str:
        return self._of(formula, lambda node: self._condition(node, is_negated))

    def place(self, place: Place) -> str:
        if place.owner:
            return _possessive(self.value(place.owner), _spaced(place.name))
        return "that counter" if place.kind == "bound" else self._name(Name(place.kind, place.name))
