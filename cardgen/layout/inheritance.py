"""Layout files → one merged definition, with `extends` resolved."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import field, fields, replace
from pathlib import Path
from typing import Annotated

from cardgen.core import limits, units
from cardgen.core.diagnostics import InputError, Report, listed, quoted, suggest
from cardgen.core.names import fold
from cardgen.formats.nodes import Map, Node, Seq, Text, span_of
from cardgen.formats.schema import FORMAT, Scalar, Spec, convert, expect_map, known_keys
from cardgen.formats.tree import read_tree
from cardgen.layout.elements import CONTAINERS, KEYS, KINDS
from cardgen.layout.properties import STRUCTURE
from cardgen.project.model import Game
from cardgen.project.spec_values import SIZE_SCHEMA, Format, Length, Positive, Raw, one_of

Settings = dict[str, Node]
_NO_LENGTHS = (
    "text",
    "image",
    "icon",
    "mask",
    "layer",
    "map",
    "cells",
    "when",
    "for",
    "extends",
    "outline",
    "style",
    "after",
)


class LayoutSpec(Spec):
    format: Format = FORMAT
    extends: Annotated[str | None, "A layout whose elements this one changes, by id."] = None
    size: Annotated[units.Size | None, Scalar(units.parse_size, SIZE_SCHEMA), "[width, height] or a name."] = None
    shape: Annotated[str | None, one_of("rect", "round", "hex", "square"), "The edge of the piece."] = None
    outline: Annotated[str | None, "An edge of your own: an SVG file, or a path's text."] = None
    dpi: Annotated[Positive | None, "Pixels to the inch, for lengths in px."] = None
    safe: Annotated[Length | None, "How far text keeps from the trim, if not a print shop's own margin."] = None
    palette: Annotated[dict[str, str], "Named colours."] = field(default_factory=dict)
    styles: Annotated[dict[str, Raw], "Named element settings."] = field(default_factory=dict)
    elements: Annotated[dict[str, Raw], "Painted in order."] = field(default_factory=dict)


def settings_of(name: str, node: Node, report: Report) -> Settings:
    return known_keys(
        expect_map(node, f"`{name}`"), list(dict.fromkeys([*KINDS, *KEYS, *STRUCTURE])), f"`{name}`", report
    )


def _merged_settings(name: str, old: Node | None, new: Settings, node: Node, report: Report) -> Map:
    settings = dict(old) if isinstance(old, Map) else {}
    if (kinds := [kind for kind in KINDS if kind in new]) and kinds[0] not in settings:
        # An element that becomes another kind keeps only the settings that still apply.
        applies = (key for key in settings if key not in KINDS and (key in STRUCTURE or key in KINDS[kinds[0]].keys))
        settings = {key: settings[key] for key in applies}
    for key, value in new.items():
        if key in CONTAINERS:
            inherited = settings.get(key)
            children = expect_map(value, f"`{key}` of `{name}`")
            value = Map(merged_elements(inherited if isinstance(inherited, Map) else {}, children, report)).at(
                value.span, value.range
            )
        settings[key] = value
    return Map(settings).at(node.span, (node if old is None else old).range)


def merged_elements(parent: dict[str, Node], child: dict[str, Node], report: Report) -> dict[str, Node]:
    elements = dict(parent)
    for name, node in child.items():
        with report.catching(node.span):
            settings = {} if node == "" else settings_of(name, node, report)
            if node == "" or units.parse_flag(settings.pop("remove", False)):
                if elements.pop(name, None) is None:
                    raise InputError(
                        "unknown-element", f"there is no element `{name}` to remove", suggest(name, parent)
                    )
                continue
            after = settings.pop("after", None)
            merged = _merged_settings(name, elements.get(name), settings, node, report)
            elements[name] = merged
            if after is not None:
                order = [other for other in elements if other != name]
                if after not in order:
                    message = f"`{name}` comes after {quoted(after)}, which is no element"
                    raise InputError("unknown-element", message, suggest(after, order), after.span)
                order.insert(order.index(str(after)) + 1, name)
                elements = {other: elements[other] for other in order}
    return elements


def find_layout(game: Game, name: str, child: Path | None) -> Path:
    """A layout may extend a bundled one of its own name."""
    for folder in (*([child.parent] if child else []), *game.layout_folders):
        for spelling in (name, f"{name}.yaml"):
            if (path := game.files.find(spelling, folder, span=span_of(name))) and path.is_file() and path != child:
                return path
    if child and game.files.find(name, child.parent) == child:
        return child
    known = [path.name for folder in game.layout_folders for path in sorted(folder.glob("*.yaml"))]
    raise InputError("missing-file", f"there is no layout {quoted(name)}", suggest(name, known), span_of(name))


def _with_resolution(node: Node, dpi: int) -> Node:
    if isinstance(node, Text):
        stated = re.sub(r"(?<=[\d}])\s*px(?![a-w@])", f"px@{dpi}", node)
        return node if stated == node else Text(stated).at(node.span, node.range)
    if isinstance(node, Seq):
        return Seq(_with_resolution(part, dpi) for part in node).at(node.span, node.range)
    parts = {
        key: part if key in _NO_LENGTHS and isinstance(part, Text) else _with_resolution(part, dpi)
        for key, part in node.items()
    }
    return Map(parts).at(node.span, node.range)


def ancestry(game: Game, start: str | Node) -> Iterator[Node]:
    """A layout, and then each that it extends."""
    chain: list[Path] = []
    name: str | Node | None = start
    while name:
        if isinstance(name, str):
            path = find_layout(game, name, chain[-1] if chain else None)
            if path in chain:
                circle = " → ".join(each.name for each in (*chain, path))
                raise InputError("extends-cycle", f"layouts extend each other: {circle}", "remove one", span_of(name))
            chain.append(path)
            limits.enforce(len(chain), limits.EXTENDS_DEPTH, f"layouts in the chain {listed(p.name for p in chain)}")
            name = read_tree(path)
        elif name.range and name.range.path:
            chain.append(name.range.path)
        yield name
        name = _stated(name, "extends")


def _stated(layout: Node, key: str) -> Text | None:
    values = (value for name, value in layout.items() if fold(name) == key) if isinstance(layout, Map) else ()
    return next((value for value in values if isinstance(value, Text) and value), None)


def read_layout(game: Game, start: str | Node, report: Report) -> LayoutSpec:
    """`start` is a layout's name, or a layout that is already parsed."""
    merged = LayoutSpec(palette=game.spec.palette, styles=game.spec.styles)
    dpi = 0
    for node in reversed(list(ancestry(game, start))):
        with suppress(InputError):  # A faulty one is reported with the other keys.
            dpi = units.parse_integer(_stated(node, "dpi") or dpi)
        spec = convert(_with_resolution(node, dpi) if dpi > 0 else node, LayoutSpec, "the layout", report)
        styles = dict(merged.styles)
        for name, style in spec.styles.items():
            old = styles.get(name)
            styles[name] = Map(old | style).at(style.span) if isinstance(old, Map) and isinstance(style, Map) else style
        stated = {each.name: value for each in fields(spec) if (value := getattr(spec, each.name)) is not None}
        if spec.shape and not spec.outline:
            stated["outline"] = None
        elements = merged_elements(merged.elements, spec.elements, report)
        stated |= {"palette": merged.palette | spec.palette, "styles": styles, "elements": elements}
        merged = replace(merged, **stated)
    return merged
