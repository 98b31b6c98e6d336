"""The layout that fits a bundled design to a set's columns and size."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.colours import parse_colour
from cardgen.core.diagnostics import InputError, Report, Span, quoted
from cardgen.core.names import fold
from cardgen.core.resources import bundled
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.schema import FORMAT
from cardgen.formats.tree import read_tree
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.layout.automatic import as_yaml
from cardgen.layout.compiler import Layout
from cardgen.layout.elements import CONTAINERS
from cardgen.layout.inheritance import find_layout, read_layout
from cardgen.studio.design import typed_size
from cardgen.studio.edits.colours import from_palette
from cardgen.studio.edits.sizing import scale_between, scaled_values
from cardgen.studio.library.design_columns import CELL, Filling, filling_of
from cardgen.studio.library.designs import DESIGNS
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.swatches import DISTINCT, swatches_of
from cardgen.studio.tree_changes import make, tree_changes

Settings = dict[str, Plain]


@dataclass(frozen=True)
class DesignChoices:
    """`columns` has a column's id, or a blank, for a place. `details` says whether a column is in the small print."""

    columns: Mapping[str, str] = field(default_factory=dict)
    details: Mapping[str, bool] = field(default_factory=dict)
    keeps_size: bool = True


class Fitted(NamedTuple):
    text: str
    layout: Layout
    filling: Filling


def _reading(value: Plain, expressions: Mapping[str, str], coloured_by: str | None) -> Plain:
    if isinstance(value, dict):
        return {key: _reading(part, expressions, coloured_by) for key, part in value.items()}
    if isinstance(value, list):
        return [_reading(part, expressions, coloured_by) for part in value]
    text = CELL.sub(lambda cell: expressions.get(cell[1], cell[0]), value)
    return from_palette(text, coloured_by) if coloured_by else text


def _differences(old: Plain, new: Plain) -> Settings:
    """Of elements or styles by name. A setting that differs is stated whole, but a container's elements are merged."""
    assert isinstance(old, dict) and isinstance(new, dict)
    changed: Settings = {}
    for name, settings in new.items():
        before = old[name]
        assert isinstance(settings, dict) and isinstance(before, dict)
        own = {key: value for key, value in settings.items() if value != before.get(key)}
        if own:
            changed[str(name)] = {
                str(key): _differences(before[key], value) if key in CONTAINERS else value for key, value in own.items()
            }
    return changed


def _settings_at(elements: Plain, path: list[str]) -> Settings:
    assert isinstance(elements, dict)
    settings = elements[path[0]]
    assert isinstance(settings, dict)
    if not path[1:]:
        return settings
    return _settings_at(next(settings[kind] for kind in CONTAINERS if kind in settings), path[1:])


def _in_present_size(snapshot: Snapshot, name: str, design: str, elements: Plain) -> Settings:
    """Scales the elements, and gives the keys that keep the piece's size and shape."""
    old = (snapshot.layouts.sets | snapshot.layouts.faulty).get(name)
    if old is None:
        return {}
    spec = read_layout(snapshot.game, read_tree(bundled("layouts", f"{design}.yaml")), Report())
    assert spec.size
    piece: Settings = {}
    if math.dist(spec.size, old.size) > 0.01:
        piece["size"] = [*typed_size(snapshot, name)]
        for path, key, value in scaled_values(spec, scale_between(spec.size, old.size)):
            # A value that reads a cell has been given its column, and stays as it is.
            if not CELL.search(str(value)):
                _settings_at(elements, path)[key] = value
    if old.face.spec.outline:
        piece["outline"] = str(old.face.spec.outline)
    elif (spec.shape or "rect") != (old.face.spec.shape or "rect"):
        piece["shape"] = old.face.spec.shape or "rect"
    return piece | ({"dpi": str(old.face.spec.dpi)} if old.face.spec.dpi else {})


def _text(snapshot: Snapshot, design: str, whole: Settings, changes: Settings) -> str:
    """A layout that extends the design or, where one of the game's own has its name, a copy of it."""
    original = bundled("layouts", f"{design}.yaml")
    if find_layout(snapshot.game, design, None).resolve() == original.resolve():
        own = {key: _differences(whole[key], changes[key]) for key in ("styles", "elements") if key in whole}
        stated = {key: value for key, value in (changes | own).items() if value}
        return as_yaml({"format": FORMAT, "extends": design, **stated})
    editor = TreeEditor(TextFile(original))
    for change in tree_changes(whole, whole | changes):
        if change.after is not None and not change.is_order:
            make(editor, change)
    return editor.text


def _is_colour(snapshot: Snapshot, text: str) -> bool:
    try:
        parse_colour(text)
    except InputError:
        return fold(text) in map(fold, snapshot.game.spec.palette)
    return True


def fitted(snapshot: Snapshot, name: str, side: str, design: str, choices: DesignChoices) -> Fitted:
    if design not in DESIGNS[side]:
        raise InputError("missing-file", f"there is no design {quoted(design)}")
    card_set, whole = snapshot.game.sets[name], plain(read_tree(bundled("layouts", f"{design}.yaml")))
    assert isinstance(whole, dict)
    filling = filling_of(card_set, CELL.findall(str(whole)), choices.columns, choices.details)
    colours = filling.places.get("colour")
    words = colours if colours and not all(_is_colour(snapshot, text) for text in colours.texts) else None
    kind = words or filling.places.get("type")
    is_tinted = bool(words) or "| tint" in str(whole)
    swatches = swatches_of(card_set, kind.key, {}) if kind and not kind.path[1:] and is_tinted else []
    expressions, coloured_by = filling.expressions(card_set.headings, words), kind.key if kind and swatches else None
    parts = {key: _reading(whole[key], expressions, coloured_by) for key in ("styles", "elements") if key in whole}
    changes = (
        _in_present_size(snapshot, name, design, parts["elements"]) if side == "face" and choices.keeps_size else {}
    )
    if swatches:
        changes["palette"] = {
            swatch["name"]: swatch["value"] if words and _is_colour(snapshot, swatch["value"]) else colour
            for swatch, colour in zip(swatches, DISTINCT, strict=False)
        }
    text, report = _text(snapshot, design, whole, changes | parts), Report()
    layout = snapshot.layouts.compile(parse_yaml(text, lambda _: Span("")), card_set.headings, report)
    for fault in report:
        if fault.severity == "error":
            raise InputError(
                fault.code, f"this design does not fit the table: {fault.message}", "add that column first"
            )
    return Fitted(text, layout, filling)
