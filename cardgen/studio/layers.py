"""A merged layout's elements, with their settings as they are typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.nodes import Map, Node, Seq
from cardgen.layout.elements import CONTAINERS, KINDS
from cardgen.layout.inheritance import LayoutSpec
from cardgen.studio.answers.design import Layer

ElementPath = Sequence[str]  # An element's id, after those of its containers.


def as_typed(node: Node, dpi: int | None) -> Plain:
    """Without the resolution that the reader wrote after each `px`."""
    if isinstance(node, Map):
        return {str(key): as_typed(part, dpi) for key, part in node.items()}
    if isinstance(node, Seq):
        return [as_typed(part, dpi) for part in node]
    return re.sub(rf"px@{dpi}\b", "px", str(plain(node)))


def kind_of(node: Mapping[str, object]) -> str:
    return next((kind for kind in KINDS if kind in node), "")


def styled(node: Map, spec: LayoutSpec) -> dict[str, Node]:
    """The settings that an element gets from its named styles."""
    named, styles = node.get("style", Seq()), {fold(name): style for name, style in spec.styles.items()}
    found = (styles.get(fold(str(name))) for name in (named if isinstance(named, Seq) else [named]))
    settings = (entry for style in found if isinstance(style, Map) for entry in style.items())
    return {fold(key).replace("colour", "color"): value for key, value in settings}


def elements_inside(nodes: Mapping[str, Node], path: ElementPath) -> Mapping[str, Node]:
    for name in path:
        node = nodes.get(name)
        inside = node.get(kind_of(node)) if isinstance(node, Map) else None
        nodes = inside if isinstance(inside, Map) else {}
    return nodes


def all_paths(nodes: Mapping[str, Node], inside: ElementPath = ()) -> Iterator[list[str]]:
    """Each container before its elements."""
    for name, node in elements_inside(nodes, inside).items():
        if isinstance(node, Map):
            yield [*inside, name]
            yield from all_paths(nodes, [*inside, name])


def typed_values(spec: LayoutSpec, path: ElementPath) -> dict[str, Plain]:
    """Wherever they come from, and without the elements inside. There are none if there is no such element."""
    node = elements_inside(spec.elements, path[:-1]).get(path[-1])
    if not isinstance(node, Map):
        return {}
    settings = styled(node, spec) | node
    return {key: as_typed(value, spec.dpi) for key, value in settings.items() if key not in CONTAINERS}


def typed_value(spec: LayoutSpec, path: ElementPath, key: str) -> Plain | None:
    return typed_values(spec, path).get(key)


def layers_of(spec: LayoutSpec, own_file: Path | None, inside: ElementPath = ()) -> Iterator[Layer]:
    for name, node in elements_inside(spec.elements, inside).items():
        if isinstance(node, Map) and (kind := kind_of(node)):
            path = [*inside, name]
            settings = {key: value for key, value in node.items() if key not in CONTAINERS}
            yield {
                "path": path,
                "kind": kind,
                "values": typed_values(spec, path),
                "own": [key for key, value in settings.items() if value.range and value.range.path == own_file],
                "children": list(layers_of(spec, own_file, path)) if kind in CONTAINERS else None,
            }
