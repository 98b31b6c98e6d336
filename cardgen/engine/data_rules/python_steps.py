"""The step `python`, which calls a function of the designer's."""

from collections.abc import Callable
from inspect import isgenerator
from types import SimpleNamespace
from typing import Any

from cardgen.core.diagnostics import InputError, suggest
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.loading import RulesSource, load_module, place_of
from cardgen.engine.protocol import Play
from cardgen.engine.table import RulesError
from cardgen.engine.watchdog import PATIENCE_SECONDS, Stuck
from cardgen.project.rules.program import Program, RuleStep


def _source_of(program: Program, step: RuleStep) -> RulesSource:
    file, _, function = step.words["python"].rpartition(":")
    return RulesSource(program.python_files[file].path, function, program.python_files[file].text)


def _crash(fault: BaseException, source: RulesSource, step: RuleStep) -> InputError:
    message = f"crashed with {type(fault).__name__}: {fault}"
    if isinstance(fault, RulesError | Stuck):
        message = f"failed: {fault}" if str(fault) else f"is in an endless loop: it ran for {PATIENCE_SECONDS} seconds"
    return InputError("rules-fault", f"`{source.name}` {message}", "mend it", place_of(fault, source) or step.span)


def function_of(program: Program, step: RuleStep) -> Callable[..., Any]:
    source = _source_of(program, step)
    try:
        functions = {name: own for name, own in vars(load_module(source.where, source.text)).items() if callable(own)}
    except Exception as fault:
        raise _crash(fault, source, step) from fault
    if source.name not in functions:
        message = f"there is no function `{source.name}` in that file"
        raise InputError("bad-rules", message, suggest(source.name, functions), step.span)
    return functions[source.name]  # type: ignore[no-any-return]


def python(doing: Doing) -> Play:
    """The function gets the state, the table, and what the steps have named. It may yield choices."""
    program, step = doing.runner.program, doing.step
    function = function_of(program, step)
    doing.table._asked = doing.me
    try:
        result = function(doing.state, doing.table, SimpleNamespace(**{**doing.names, "seat": doing.me}))
        if isgenerator(result):
            yield from result
    except (Exception, Stuck) as fault:
        raise _crash(fault, _source_of(program, step), step) from fault
