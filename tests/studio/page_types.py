"""Writes the page's types from the server's answers: `python -m tests.studio.page_types`."""

import importlib
import pkgutil
import types
import typing
from pathlib import Path

from cardgen.formats.editing.spelling import Plain
from cardgen.studio import answers

FOLDER = Path(answers.__file__).parents[1] / "page" / "answers"
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def typescript(kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if typing.is_typeddict(kind):
        return kind.__name__
    if origin in (types.UnionType, typing.Union):
        is_plain = [typing.get_origin(part) or part for part in parts] == [str, list, dict]
        return "Plain" if is_plain else " | ".join(map(typescript, parts))
    if origin is list:
        item = typescript(parts[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    return f"Record<string, {typescript(parts[1])}>"


def _interface(kind):
    lines = [f"interface {kind.__name__} {{"]
    for key, own in typing.get_type_hints(kind, localns={"Plain": Plain}).items():
        lines.append(f"  {key}{'?' if key in kind.__optional_keys__ else ''}: {typescript(own)};")
    return [*lines, "}"]


def declarations():
    """The text of each file, by its name."""
    files = {}
    for found in pkgutil.iter_modules(answers.__path__):
        module = importlib.import_module(f"{answers.__name__}.{found.name}")
        lines = [f"// Made from cardgen/studio/answers/{found.name}.py, by `python -m tests.studio.page_types`.", ""]
        for kind in vars(module).values():
            if typing.is_typeddict(kind) and kind.__module__ == module.__name__:
                lines += _interface(kind)
        files[f"{found.name}.d.ts"] = "\n".join(lines) + "\n"
    return files


if __name__ == "__main__":
    for name, text in declarations().items():
        (FOLDER / name).write_text(text, "utf-8")
