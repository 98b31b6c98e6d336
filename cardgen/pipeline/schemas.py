"""JSON Schemas for editors, from the same definitions that cardgen reads its files by."""

import json
from typing import Any

from cardgen.export.targets.presets import Preset
from cardgen.formats.schema import schema_of
from cardgen.layout.elements import CONTAINERS, KEYS, KINDS
from cardgen.layout.inheritance import LayoutSpec
from cardgen.layout.properties import STRUCTURE
from cardgen.project.spec import GameSpec

_ELEMENTS = {"type": "object", "additionalProperties": {"$ref": "#/definitions/element"}}


def _element() -> dict[str, Any]:
    settings: dict[str, dict[str, Any]] = {
        name: {"description": KINDS[name].container, **_ELEMENTS} for name in CONTAINERS
    }
    settings |= {name: {"description": meaning} for name, meaning in STRUCTURE.items()}
    for name, each in KEYS.items():
        # Any value may be a template, so the choices are offered and not enforced.
        settings[name] = {"description": each.description, **({"examples": each.choices} if each.choices else {})}
    return {"type": ["object", "null"], "properties": settings, "additionalProperties": False}


def _document(title: str, kind: Any) -> str:
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A cardgen {title}", **schema_of(kind)}
    for name in (name for name in ("elements", "styles") if name in schema["properties"]):
        schema["properties"][name] |= _ELEMENTS
        schema["definitions"] = {"element": _element()}
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


def schemas() -> dict[str, str]:
    """Their texts, by file name."""
    kinds = {"game": GameSpec, "layout": LayoutSpec, "preset": Preset}
    return {f"{title}.schema.json": _document(title, kind) for title, kind in kinds.items()}
