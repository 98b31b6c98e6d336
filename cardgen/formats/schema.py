"""Checks a located tree against dataclass definitions, and writes JSON Schemas from the same definitions.

A field is a `str`, a nested dataclass, a list, a dict, a union of those, or `Annotated[type, Scalar(...)]`.
A string among its annotations is its description.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, dataclass_transform, get_args, get_origin

from cardgen.core.diagnostics import InputError, Report, suggest
from cardgen.core.names import fold
from cardgen.core.units import parse_integer
from cardgen.formats.nodes import Map, Node, Seq, Text, span_of

FORMAT = 1
Kind = TypeVar("Kind")
TEXT_SCHEMA = {"type": ["string", "number", "boolean"]}
_FORM_NAMES = {Map: "keys and values", Seq: "a list", Text: "a single value"}


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(dataclasses.field,))
class Spec:
    """Each subclass is a dataclass of a file's keys. They share these methods, which Python would compile for each."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` takes time to make one up.
        dataclasses.dataclass(cls, kw_only=True, repr=False, eq=False)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in vars(self).items())})"


@dataclasses.dataclass(frozen=True, eq=False)
class Scalar:
    """A value with a parser of its own, and the JSON Schema that describes it."""

    parse: Callable[[Any], object]
    schema: Mapping[str, object] | Callable[[], Mapping[str, object]]


def known_keys(
    node: Map, known: Iterable[str], where: str, report: Report, homes: Mapping[str, str] | None = None
) -> dict[str, Node]:
    """The entries of `node` under their proper spelling. Any other key is an error.

    `homes` says, for keys that belong one level further in, under which key that is.
    """
    entries: dict[str, Node] = {}
    names = list(known)
    for key, value in node.items():
        name = fold(key)
        if name not in names and name.replace("colour", "color") in names:
            name = name.replace("colour", "color")
        if name not in names:
            hint = f"indent it under `{homes[name]}`" if homes and name in homes else suggest(key, names)
            report.error("unknown-key", f"{where} has no setting `{key}`", hint, span_of(key))
        elif name in entries:
            report.error("repeated-key", f"`{name}` is given twice", "remove one", span_of(key))
        else:
            entries[name] = value
    return entries


def expect_map(node: Node, where: str) -> Map:
    if not isinstance(node, Map):
        hint = "write `key: value` lines, indented alike"
        raise InputError("bad-value", f"{where} needs keys and values", hint, node.span)
    return node


def parse_format(typed: object) -> int:
    if (version := parse_integer(typed)) != FORMAT:
        hint = "upgrade cardgen" if version > FORMAT else f"write format: {FORMAT}"
        raise InputError("bad-format", f"this cardgen reads format {FORMAT}, and the file is format {version}", hint)
    return version


def unwrapped(kind: Any) -> tuple[Any, Scalar | None, str]:
    """The type inside an annotation, its parser and its description."""
    if get_origin(kind) is not Annotated:
        return kind, None, ""
    inner, *notes = get_args(kind)
    scalar = next((note for note in notes if isinstance(note, Scalar)), None)
    return inner, scalar, next((note for note in notes if isinstance(note, str)), "")


def alternatives(kind: Any) -> list[Any]:
    union = get_origin(kind) in (Union, UnionType)
    return [choice for choice in get_args(kind) if choice is not NoneType] if union else [kind]


def _form(kind: Any) -> type[Node]:
    origin = get_origin(unwrapped(kind)[0])
    return Map if origin is dict or dataclasses.is_dataclass(kind) else Seq if origin is list else Text


def is_required(field: "dataclasses.Field[Any]") -> bool:
    return field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING


def _needs_no_key(kind: Any) -> bool:
    """Whether a name with nothing after its colon can stand for it, as the zone `row:` does."""
    return dataclasses.is_dataclass(kind) and not any(map(is_required, dataclasses.fields(kind)))


def _convert(node: Node, kind: Any, where: str, report: Report) -> Any:
    kind, scalar, _ = unwrapped(kind)
    if scalar:
        try:
            return scalar.parse(node)
        except InputError as fault:
            raise InputError(fault.code, f"{where}: {fault.message}", fault.hint, fault.span or node.span) from None
    if (choices := alternatives(kind)) != [kind]:
        fitting = next((choice for choice in choices if isinstance(node, _form(choice))), choices[0])
        return _convert(node, fitting, where, report)
    if _form(kind) is Seq:
        items = node if isinstance(node, Seq) else [node]
        return [_convert(item, get_args(kind)[0], where, report) for item in items]
    if not isinstance(node, _form(kind)):
        message = f"{where} needs {_FORM_NAMES[_form(kind)]}, not {_FORM_NAMES[type(node)]}"
        raise InputError("bad-value", message, "check the indentation and the brackets", node.span)
    if not isinstance(node, Map):
        return node
    if dataclasses.is_dataclass(kind):
        return _fill(node, kind, where, report)
    entries = {}
    for key, value in node.items():
        with report.catching():
            is_bare_name = value == "" and _needs_no_key(get_args(kind)[1])
            entries[key] = _convert(
                Map().at(value.span) if is_bare_name else value, get_args(kind)[1], f"`{key}`", report
            )
    return entries


def _fill(node: Map, kind: Any, where: str, report: Report) -> Any:
    fields = {field.name.rstrip("_"): field for field in dataclasses.fields(kind)}
    if "format" in fields and node.get("format"):
        # The other keys of a later format would be a list of errors that hides the one that matters.
        _convert(node["format"], fields["format"].type, "`format`", report)
    inner = {name: unwrapped(field.type)[0] for name, field in fields.items() if name in node}
    homes = {
        own.name: name
        for name, part in inner.items()
        if dataclasses.is_dataclass(part)
        for own in dataclasses.fields(part)
    }
    entries = {name: value for name, value in known_keys(node, fields, where, report, homes).items() if value != ""}
    values = {}
    for name, value in entries.items():
        if is_required(fields[name]):
            values[fields[name].name] = _convert(value, fields[name].type, f"`{name}`", report)
            continue
        with report.catching():
            values[fields[name].name] = _convert(value, fields[name].type, f"`{name}`", report)
    if missing := [name for name, field in fields.items() if is_required(field) and name not in entries]:
        raise InputError("missing-key", f"{where} needs `{missing[0]}`", f"add a `{missing[0]}:` line", node.span)
    return kind(**values)


def convert(node: Node, kind: type[Kind], where: str, report: Report) -> Kind:
    """Faults in optional parts go to `report`; one that leaves nothing to return is raised."""
    spec: Kind = _convert(node, kind, where, report)
    if not node:
        report.warning("empty-file", f"{where} is empty", "check that it was saved", node.span)
    return spec


def schema_of(kind: Any) -> dict[str, Any]:
    kind, scalar, description = unwrapped(kind)
    schema: dict[str, Any]
    if scalar:
        schema = dict(scalar.schema() if callable(scalar.schema) else scalar.schema)
    elif (choices := alternatives(kind)) != [kind]:
        schema = {"anyOf": [schema_of(choice) for choice in choices]} if choices[1:] else schema_of(choices[0])
    elif dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(kind)
        schema = {
            "type": "object",
            "properties": {field.name.rstrip("_"): schema_of(field.type) for field in fields},
            "required": [field.name.rstrip("_") for field in fields if is_required(field)],
            "additionalProperties": False,
        }
    elif _form(kind) is Map:
        schema = {"type": "object", "additionalProperties": schema_of(get_args(kind)[1])}
    elif _form(kind) is Seq:
        item = schema_of(get_args(kind)[0])
        schema = {"anyOf": [{"type": "array", "items": item}, item]}
    else:
        schema = dict(TEXT_SCHEMA)
    return schema | ({"description": description} if description else {})
