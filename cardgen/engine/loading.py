"""A game → its rules class. This is the only place where a designer's code is run."""

import sys
import traceback
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from cardgen.core.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.core.names import digest
from cardgen.core.paths import display_path
from cardgen.core.resources import package_folder
from cardgen.engine.protocol import Rules
from cardgen.formats.nodes import span_of
from cardgen.formats.text import read_text
from cardgen.project.model import Game
from cardgen.project.read_steps import program_of

_BUNDLED = "cardgen.games."


class RulesSource(NamedTuple):
    """A designer's rules travel as text, so a worker on another machine needs no copy of the file."""

    where: str
    name: str
    text: str | None = None


DATA_RULES = RulesSource("cardgen.engine.data_rules.rules", "DataRules")


def _is_bundled(reference: str) -> bool:
    return reference.startswith(_BUNDLED) and ".py:" not in reference


def own_code(game: Game) -> list[str]:
    """The designer's Python files that playing the game would run."""
    if reference := game.spec.rules:
        return [] if _is_bundled(reference) else [reference.rpartition(":")[0] or str(reference)]
    program = program_of(game, Report())
    return list(program.python_files) if program else []


def find_rules(game: Game) -> RulesSource:
    reference = game.spec.rules
    if not reference:
        return DATA_RULES
    where, _, name = reference.rpartition(":")
    if _is_bundled(reference):
        return RulesSource(where, name)
    span = span_of(reference)
    if not where.lower().endswith(".py"):
        raise InputError("bad-rules", f"{quoted(reference)} names no rules", "write it like rules.py:Rules", span)
    if not (path := game.files.find(where, span=span)):
        raise InputError("missing-file", f"there is no file {quoted(where)}", "put it beside game.yaml", span)
    return RulesSource(str(path.absolute()), name, read_text(path))


def place_of(fault: BaseException, source: RulesSource) -> Span | None:
    """The innermost line of the rules that the fault passed through."""
    if isinstance(fault, SyntaxError) and fault.filename == source.where:
        return Span(display_path(Path(source.where)), fault.lineno)
    package = package_folder() / "games"
    frames = traceback.extract_tb(fault.__traceback__)
    own = [
        frame
        for frame in frames
        if frame.filename == source.where or Path(frame.filename).resolve().is_relative_to(package)
    ]
    return Span(display_path(Path(own[-1].filename)), own[-1].lineno) if own else None


def _print_to_stderr(*values: object, **options: Any) -> None:
    """A designer's debugging lines must not spoil the JSON on standard output."""
    print(*values, **{"file": sys.stderr, **options})  # noqa: T201


@lru_cache(maxsize=8)
def load_module(where: str, text: str | None) -> ModuleType:
    if text is None:
        return import_module(where)
    module = ModuleType(f"cardgen_rules_{digest(where + text)}")
    module.__file__, sys.modules[module.__name__] = where, module
    vars(module)["print"] = _print_to_stderr
    sys.path.insert(0, folder := str(Path(where).parent))
    try:
        exec(compile(text, where, "exec"), vars(module))
    finally:
        sys.path.remove(folder)
    return module


def load_rules(source: RulesSource) -> type[Rules]:
    module = load_module(source.where, source.text)
    classes = {name: each for name, each in vars(module).items() if isinstance(each, type) and issubclass(each, Rules)}
    if classes.get(source.name, Rules) is Rules:
        hint = suggest(source.name, [name for name, each in classes.items() if each is not Rules])
        raise InputError("bad-rules", f"there is no class `{source.name}` that extends cardgen.engine.Rules", hint)
    return classes[source.name]
