"""Jinja, narrowed so that a stranger's template can reach nothing and cannot run or grow without bound."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, NoReturn, TypeVar

import jinja2
from jinja2 import meta, nodes
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, suggest
from cardgen.templates import arithmetic
from cardgen.templates.filters import concatenated, filters
from cardgen.templates.records import Blank, DecimalCell, FormattedNumber, IntegerCell, Record, as_text

RESULT = "cardgen_result"
Given = TypeVar("Given")
Value = TypeVar("Value")
_TEXT_METHODS = frozenset({"split", "splitlines", "strip", "lower", "upper", "title", "startswith", "endswith"})
_REFUSED = (
    *(nodes.Macro, nodes.CallBlock, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block),
    *(nodes.AssignBlock, nodes.FilterBlock),
)
_steps_left: ContextVar[list[float]] = ContextVar("steps_left")


class TemplateError(InputError):
    """`line` counts within the template."""

    line: int | None = None


class _Lookup(dict[Any, Any]):
    """A template's own mapping. A key is found whenever `==` holds, as it does between the cell 3 and the text '3'."""

    def __missing__(self, wanted: object) -> Any:
        _spend(len(self) / 20)
        for key, value in self.items():
            if key == wanted:
                return value
        raise KeyError(wanted)

    def __contains__(self, wanted: object) -> bool:
        return any(key == wanted for key in self)


class _Method:
    """A text's method, which is of use only if it is called."""

    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name

    def __call__(self, *given: Any, **named: Any) -> Any:
        return getattr(self._text, self._name)(*given, **named)

    def _refuse(self) -> NoReturn:
        name = {"strip": "trim"}.get(self._name, self._name)
        hint = f"write `| {name}` in its place" if name in filters() else f"add brackets, as in `.{name}(...)`"
        raise InputError("bad-template", f"`.{self._name}` is named but not called", hint)

    __str__ = __repr__ = __bool__ = _refuse


def _spend(steps: float) -> None:
    left = _steps_left.get()
    left[0] -= steps
    if left[0] < 0:
        limits.enforce(limits.TEMPLATE_STEPS - left[0], limits.TEMPLATE_STEPS, "steps in a template")


def _weight(value: Any) -> int:
    if isinstance(value, str):
        return len(value) or 1
    if isinstance(value, int):
        return value.bit_length() * 100 if value.bit_length() > 64 else 1
    if not isinstance(value, list | tuple | dict):
        return 1
    total = 1
    for part in value.items() if isinstance(value, dict) else value:
        if (total := total + _weight(part)) > limits.TEXT_LENGTH:
            break
    return total


def bounded(value: Any) -> Any:
    """Lazy filters are run here, item by item, so that their work is counted as it is done."""
    if isinstance(value, str | int) and _weight(value) <= 10:
        return value
    if isinstance(value, Iterator) and not isinstance(value, jinja2.runtime.LoopContext):
        value = [bounded(item) for item in value]
    elif type(value) is dict:
        value = _Lookup(value)
    weight = _weight(value)
    limits.enforce(weight, limits.TEXT_LENGTH, "characters or items in an expression's result")
    if weight > 10:
        _spend(weight / (100 if isinstance(value, str) else 20))
    return value


def _counted(values: Iterable[Any], steps_each: float) -> list[Any]:
    items = list(values)
    _spend(len(items) * steps_each)
    return items


def _range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    _spend(len(numbers[: limits.TEMPLATE_STEPS + 1]) // 2)
    return list(numbers[: limits.TEMPLATE_STEPS + 1])


class _Guarded(NodeTransformer):
    """Puts a size check around all that can build a value or work through one, and a step count on every loop."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, _REFUSED) or (isinstance(node, nodes.For) and node.recursive):
            raise jinja2.TemplateSyntaxError("only `if`, `for` and `set` statements may be used", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            steps_each = 1 + sum(1 for _ in node.find_all(nodes.Node)) // 20
            node.iter = self._through("_counted", node.iter, nodes.Const(steps_each))
        elif isinstance(node, nodes.Concat):
            parts = nodes.List([self._weighed(part) for part in node.nodes], lineno=node.lineno)
            node = self._through("_concatenated", parts)
            return self._through("_bounded", node)
        elif isinstance(node, nodes.Add | nodes.Mul):
            node.left, node.right = self._marked_if_literal(node.left), self._marked_if_literal(node.right)
        elif isinstance(node, nodes.Compare | nodes.Operand):
            node.expr = self._weighed(node.expr)
        elif isinstance(node, nodes.Filter | nodes.Test) and node.node and not _is_guard(node):
            node.node, node.args = self._weighed(node.node), [self._weighed(each) for each in node.args]
        builds = nodes.List, nodes.Dict, nodes.Filter, nodes.Call
        is_slice = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        if isinstance(node, builds) or is_slice or (isinstance(node, nodes.Tuple) and node.ctx == "load"):
            return self._through("_bounded", node)
        return node

    def _marked_if_literal(self, node: nodes.Expr) -> nodes.Expr:
        is_text = isinstance(node, nodes.Const) and isinstance(node.value, str)
        return self._through("_literal_text", node) if is_text else node

    def _weighed(self, node: nodes.Expr) -> nodes.Expr:
        is_small = isinstance(node, nodes.Const) and len(str(node.value)) < 100
        return node if is_small or isinstance(node, nodes.Filter) else self._through("_bounded", node)

    @staticmethod
    def _through(name: str, node: nodes.Node, *arguments: nodes.Expr) -> nodes.Filter:
        return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


def _is_guard(node: nodes.Node) -> bool:
    return getattr(node, "name", "") in ("default", "defined", "undefined")


def calculate(operator: str, left: Any, right: Any) -> Any:
    if operator == "%" and isinstance(left, str) and re.search("%.", left):
        return filters()["format"](left, *(right if isinstance(right, tuple) else (right,)))
    if operator == "**":
        limits.enforce(abs(right), 64, "powers in an expression")
    if operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if (
                isinstance(repeated, str | list | tuple)
                and isinstance(times, int)
                and not isinstance(repeated, FormattedNumber)
            ):
                limits.enforce(len(repeated) * times, limits.TEXT_LENGTH, "characters or items in a repetition")
    return bounded(arithmetic.apply(operator, left, right))


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(arithmetic.OPERATORS)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        return calculate(operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping):
            return self.getitem(obj, attribute)
        is_loop = isinstance(obj, jinja2.runtime.LoopContext) and not attribute.startswith("_")
        if is_loop or isinstance(obj, jinja2.Undefined):
            return super().getattr(obj, attribute)
        if isinstance(obj, str | IntegerCell | DecimalCell) and attribute in _TEXT_METHODS:
            return _Method(str(obj), attribute)
        if isinstance(obj, Blank):
            return obj
        if isinstance(obj, list):
            return self._column(obj, attribute)
        return self.undefined(f"`{as_text(obj)[:30]}` has no part called `{attribute}`")

    def _column(self, rows: list[Any], name: str) -> Any:
        """`hand.suit` is the suit of each card. Lists are joined, so `others.hand` is all of the others' cards."""
        cells: list[Any] = []
        for row in rows:
            cell = self.getattr(row, name)
            if isinstance(cell, jinja2.Undefined):
                return cell
            cells += cell if isinstance(cell, list) else [cell]
        return bounded(cells)

    def getitem(self, obj: Any, argument: Any) -> Any:
        _spend(0.1)
        try:
            return obj[argument]
        except (LookupError, TypeError):
            what = obj.what if isinstance(obj, Record) else "this value"
            hint = suggest(argument, map(str, obj)) if isinstance(obj, Mapping) else ""
            return self.undefined(f"{what} has no `{argument}`\n{hint}")


@cache
def _environment(finalize: Callable[[Any], str], block_lines: bool) -> _Sandbox:
    sandbox = _Sandbox(
        undefined=jinja2.StrictUndefined,
        finalize=finalize,
        optimized=False,
        keep_trailing_newline=True,
        trim_blocks=block_lines,
        lstrip_blocks=block_lines,
    )
    sandbox.globals = {"range": _range}
    sandbox.filters = {**filters(), "_bounded": bounded, "_counted": _counted}
    sandbox.filters |= {"_concatenated": concatenated, "_literal_text": arithmetic.LiteralText}
    return sandbox


def environment() -> SandboxedEnvironment:
    return _environment(as_text, False)


def _in_plain_words(fault: Exception) -> str:
    message = re.sub(r"'(int|float|\w*Integer\w*|\w*Decimal\w*)'", "a number", str(fault))
    message = re.sub(r"'(str|\w+Text|FormattedNumber)'", "a text", message)
    return re.sub("'(list|tuple)'", "a list", message).replace("instances of ", "").replace(" object ", " ")


def _explanation(fault: Exception) -> TemplateError:
    if isinstance(fault, jinja2.TemplateSyntaxError):
        error = TemplateError(
            "bad-template", f"the template is not valid: {fault.message}", "check its {{ }} and {% %}"
        )
        error.line = fault.lineno
        return error
    if isinstance(fault, InputError):
        error = TemplateError(fault.code, fault.message, fault.hint, fault.span)
    elif isinstance(fault, RecursionError | SyntaxError):
        error = TemplateError("limit", "the template is nested too deeply", "split it into simpler parts")
    elif isinstance(fault, jinja2.UndefinedError):
        message, _, hint = str(fault).partition("\n")
        error = TemplateError("unknown-name", message, hint or "check the spelling")
    else:
        hint = "a blank or text cell may stand where a number is needed; `| int` makes a number of it"
        error = TemplateError("bad-template", f"the template cannot be worked out: {_in_plain_words(fault)}", hint)
    trace = fault.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == "<template>":
            error.line = trace.tb_lineno
        trace = trace.tb_next
    return error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        raise _explanation(fault) from fault


def parse(source: str, block_lines: bool = False) -> nodes.Template:
    """With `block_lines`, a line that holds only a statement leaves no line behind."""
    with _explained():
        return _environment(as_text, block_lines).parse(source)


def _may_read_version(tree: nodes.Template) -> bool:
    """Any use of `game` may, other than `game.title` and `game.name`."""
    harmless = [node.node for node in tree.find_all(nodes.Getattr) if node.attr in ("title", "name")]
    mentions = (node for node in tree.find_all(nodes.Name) if node.name == "game")
    return not {*map(id, mentions)} <= {*map(id, harmless)}


def reads(tree: nodes.Template) -> tuple[tuple[str, ...], tuple[str, ...], frozenset[str], bool, bool]:
    """The arguments of a `Template` after its first.

    The tree must have been compiled, which guards it: Jinja works constants out while it looks for names.
    """

    def field(node: nodes.Node | None) -> str | None:
        if not isinstance(node, nodes.Getattr | nodes.Getitem) or getattr(node.node, "name", None) != "card":
            return None
        if isinstance(node, nodes.Getattr):
            return node.attr
        return str(node.arg.value) if isinstance(node.arg, nodes.Const) else None

    with _explained():
        fields = [name for node in tree.find_all((nodes.Getattr, nodes.Getitem)) if (name := field(node))]
        optional = {field(node.node) for node in tree.find_all((nodes.Filter, nodes.Test)) if _is_guard(node)}
        mentions = sum(node.name == "card" for node in tree.find_all(nodes.Name))
        names = frozenset(meta.find_undeclared_variables(tree))
        reads_version = "game" in names and _may_read_version(tree)
    needed = tuple(name for name in fields if name not in optional)
    return tuple(fields), needed, names, mentions > len(fields), reads_version


def _compiled(tree: nodes.Template, finalize: Callable[[Any], str]) -> jinja2.Template:
    environment = _environment(finalize, False)
    with _explained():
        guarded = _Guarded().visit(tree)
        guarded.set_environment(environment)
        return environment.from_string(guarded)


def work_out(work: Callable[[Given], Value], given: Given) -> Value:
    """A template that calls another, as `describe` does, shares its steps with it."""
    token = _steps_left.set(_steps_left.get([limits.TEMPLATE_STEPS]))
    try:
        _spend(1)
        return work(given)
    except Exception as fault:
        raise _explanation(fault) from fault
    finally:
        _steps_left.reset(token)


def text_function(
    tree: nodes.Template, finalize: Callable[[Any], str] = as_text, longest: int = limits.TEXT_LENGTH
) -> Callable[[Mapping[str, object]], str]:
    template = _compiled(tree, finalize)

    def render(context: Mapping[str, object]) -> str:
        parts, length = [], 0
        for part in template.generate(context):
            length += len(part)
            limits.enforce(length, longest, "characters from a template")
            parts.append(part)
        return "".join(parts)

    return partial(work_out, render)


def value_function(tree: nodes.Template) -> Callable[[Mapping[str, object]], object]:
    template = _compiled(tree, as_text)
    given = dict(template.globals)

    def evaluate(context: Mapping[str, object]) -> object:
        # Jinja's low-level calls: `make_module` would take longer than most expressions do.
        variables = template.new_context({**given, **context}, shared=True)
        for _ in template.root_render_func(variables):
            pass
        value = variables.vars[RESULT]
        bool(value)  # A misspelt name raises here, where it would otherwise pass for false.
        return value

    return partial(work_out, evaluate)
