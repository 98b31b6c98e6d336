"""The dataclasses of game.yaml → a description of each key, from which the page makes its controls."""

import dataclasses
from functools import cache
from typing import Any, get_args, get_origin

from cardgen.core.units import PAPERS, mm
from cardgen.formats.schema import Scalar, alternatives, is_required, unwrapped
from cardgen.project.spec import GameSpec
from cardgen.project.spec_values import LENGTH_SCHEMA
from cardgen.studio.answers.game import SettingForm
from cardgen.studio.choices import keys_of
from cardgen.studio.forms.references import IN_KEYS, IN_VALUES, kinds_at

KeyPath = tuple[str, ...]
_KINDS_OF_TYPE = {"boolean": "flag", "integer": "number", "number": "number"}


def _form(path: KeyPath, kind: str) -> SettingForm:
    return {
        "name": path[-1] if path else "",
        "kind": kind,
        "description": "",
        "default": "",
        "is_required": False,
        "choices": [],
        "fields": [],
        "item": None,
        "short": "",
        "may_be_file": False,
        "refers": kinds_at(IN_VALUES, path),
        "keys_refer": kinds_at(IN_KEYS, path),
    }


def _of_style(path: KeyPath) -> SettingForm:
    """A style takes the keys of elements. Those of a text are offered, and any others stay as they are."""
    form = _form(path, "record")
    for key in keys_of("text"):
        if key["name"] not in ("text", "style", "when", "for"):
            field = _form((*path, key["name"]), key["type"] if key["type"] in ("flag", "choice") else "numbers")
            field["description"], field["default"], field["choices"] = (
                key["description"],
                key["default"],
                key["choices"],
            )
            field["refers"] = [kind for kind in ("colour", "font") if kind in (key["type"], key["name"])]
            form["fields"].append(field)
    return form


def _of_scalar(scalar: Scalar, path: KeyPath) -> SettingForm:
    if path == ("styles", "*"):
        return _of_style(path)
    schema: Any = {} if callable(scalar.schema) else scalar.schema
    if "enum" in schema:
        return {**_form(path, "choice"), "choices": [str(choice) for choice in schema["enum"]]}
    if schema == LENGTH_SCHEMA:
        return _form(path, "length")
    if "array" in schema.get("type", ""):
        return {**_form(path, "numbers"), "choices": [*PAPERS] if path[-1] in ("paper", "size") else []}
    return _form(path, _KINDS_OF_TYPE.get(str(schema.get("type")), "text") if "type" in schema else "free")


def _of_union(choices: list[Any], path: KeyPath) -> SettingForm:
    """A text in each language, a record with a short form, or something that may stand in a file of its own."""
    first, second = choices[:2]
    if get_origin(second) is dict and get_args(second)[1] == first:
        return {**_form(path, "translated"), "item": form_of(first, path)}
    form = form_of(first, path)
    if form["kind"] == "record" and form["fields"][0]["kind"] != "named":
        return {**form, "short": form["fields"][0]["name"]}
    return {**form, "may_be_file": form["kind"] in ("record", "named")}


def _default(field: "dataclasses.Field[Any]", kind: str) -> str:
    value = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return mm(value) if kind == "length" else f"{value:g}"
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else ""


def _of_field(field: "dataclasses.Field[Any]", path: KeyPath) -> SettingForm:
    form = form_of(field.type, (*path, field.name.rstrip("_")))
    return {**form, "default": _default(field, form["kind"]), "is_required": is_required(field)}


def _undescribed(kind: Any, path: KeyPath) -> SettingForm:
    if (choices := alternatives(kind)) != [kind]:
        return _of_union(choices, path) if choices[1:] else form_of(choices[0], path)
    if dataclasses.is_dataclass(kind):
        fields = (field for field in dataclasses.fields(kind) if field.name != "format")
        return {**_form(path, "record"), "fields": [_of_field(field, path) for field in fields]}
    if get_origin(kind) is dict:
        return {**_form(path, "named"), "item": form_of(get_args(kind)[1], (*path, "*"))}
    if get_origin(kind) is list:
        return {**_form(path, "list"), "item": form_of(get_args(kind)[0], path)}
    return _form(path, "text")


def form_of(kind: Any, path: KeyPath = ()) -> SettingForm:
    inner, scalar, description = unwrapped(kind)
    form = _of_scalar(scalar, path) if scalar else _undescribed(inner, path)
    return {**form, "description": description or form["description"]}


@cache
def game_form() -> SettingForm:
    return form_of(GameSpec)


def part_of(form: SettingForm, step: str | int) -> SettingForm:
    """What no form describes, such as a step of the rules, is free."""
    field = next((field for field in form["fields"] if field["name"] == step), None)
    return field or form["item"] or _form((str(step),), "free")
