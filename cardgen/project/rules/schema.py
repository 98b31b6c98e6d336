"""The JSON Schema of a list of steps, for editors."""

from typing import Any

from cardgen.project.rules.vocabulary import CHOSEN, STEP_KINDS, keys_of

# Steps hold steps, so their schema stands once, under `play.opening`, and the other places point at it.
STEPS = {"$ref": "#/properties/play/properties/opening"}


def steps_schema() -> dict[str, Any]:
    properties: dict[str, dict[str, Any]] = {}
    for name, kind in STEP_KINDS.items():
        for key, own in keys_of(name).items():
            schema = properties.setdefault(key, dict(STEPS) if own.holds == "steps" else {})
            if key == next(iter(kind.keys)) and own.holds != "steps":
                schema.setdefault("description", f"For example {kind.example}")
            if own.words:
                schema["examples"] = list(CHOSEN if key == "choose" else own.words)
    # Other keys are allowed, since a step `do` has those of its verb.
    step = {"type": "object", "properties": properties}
    return {"anyOf": [{"type": "array", "items": step}, step]}
