"""What the page's forms offer, from the same definitions as the schemas, so that no key can be missing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from cardgen.core.colours import Colour
from cardgen.core.diagnostics import InputError, Report
from cardgen.core.resources import bundled
from cardgen.core.units import CARD_SIZES, MM, PAPERS
from cardgen.export.targets import targets
from cardgen.export.targets.presets import load_preset
from cardgen.layout.elements import KINDS
from cardgen.layout.properties import STRUCTURE, FrozenMap, Property, RelativeLength
from cardgen.project.spec import BACKS, CUT_MARKS, CUTTERS, ORIENTATIONS
from cardgen.studio.answers.design import Choices, Key, TargetAbout
from cardgen.studio.library.designs import DESIGNS


def _reads(key: Property, typed: object) -> Any:
    with suppress(InputError):
        return key.parse(typed, {})
    return None


def _described(name: str, key: Property) -> Key:
    """What a key takes is found by offering it values."""
    one, default = _reads(key, "1"), key.default
    is_length = MM in (one if isinstance(one, tuple) else (one,)) or isinstance(one, RelativeLength)
    kind = "choice" if key.choices else "flag" if isinstance(default, bool) else "length" if is_length else "text"
    if isinstance(_reads(key, "#123456"), Colour):
        kind = "colour"
    if isinstance(default, RelativeLength):
        default = default.points
    parts = (
        []
        if isinstance(default, Colour)
        else (default if len(default) == 2 else default[:1])
        if isinstance(default, tuple)
        else [default]
    )
    shown = (f"{part / MM if is_length else part:.3g}" if type(part) in (int, float) else part for part in parts)
    return {
        "name": name,
        "type": kind,
        "description": key.description,
        "choices": list(key.choices),
        "default": default.hex
        if isinstance(default, Colour)
        else ", ".join(str(part).lower() for part in shown if part is not None),
        "takes_gradient": kind == "colour" and bool(_reads(key, FrozenMap({"gradient": ("red", "blue")}.items()))),
    }


def keys_of(kind: str) -> Iterator[Key]:
    yield from (_described(name, key) for name, key in KINDS[kind].keys.items())
    for name in ("style", "when", "for"):  # The list of layers sees to `after` and `remove`.
        yield {
            "name": name,
            "type": "text",
            "description": STRUCTURE[name],
            "choices": [],
            "default": "",
            "takes_gradient": False,
        }


def target_names() -> list[str]:
    return sorted(path.stem for path in bundled("data", "presets").glob("*.yaml"))


def _target(name: str) -> TargetAbout:
    preset = load_preset(bundled("data", "presets", f"{name}.yaml"), Report())[1]
    takes = {*targets()[preset.output].takes, "dpi"}
    if any(product.pixels for product in preset.products.values()):
        takes -= {"dpi", "bleed"}
    if preset.products:
        takes -= {"dpi", "bleed", "marks"}  # A shop with products of its own has settled these.
    if preset.output == "pnp":
        takes.clear()
    if preset.shop:
        takes.add("allow_placeholders")
    return {"name": name, "title": preset.title, "takes": sorted(takes), "profile": preset.names_profile or ""}


@cache
def choices() -> Choices:
    printing = {"paper": PAPERS, "backs": BACKS, "cut_marks": CUT_MARKS, "cutter": CUTTERS, "orientation": ORIENTATIONS}
    return {
        "kinds": {name: {"about": kind.container, "keys": list(keys_of(name))} for name, kind in KINDS.items()},
        "sizes": {name: list(size) for name, size in CARD_SIZES.items()},
        "designs": DESIGNS,
        "printing": {name: list(values) for name, values in printing.items()},
        "targets": [_target(name) for name in target_names()],
    }
