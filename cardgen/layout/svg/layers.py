"""An SVG and the name of one of its layers → an SVG of the same size that shows only that."""

import re
from typing import Any

from lxml import etree

from cardgen.core.diagnostics import InputError, quoted, suggest
from cardgen.core.names import fold
from cardgen.layout.svg.document import parse_svg

# As Inkscape, Illustrator and Affinity name a layer.
_NAMES = ("{http://www.inkscape.org/namespaces/inkscape}label", "data-name", "{http://www.serif.com/}id", "id")
_NOT_DRAWN = {"defs", "style", "title", "desc", "metadata", "namedview"}


def _show(element: Any) -> None:
    for name in ("display", "visibility"):
        element.attrib.pop(name, None)
    if style := element.get("style"):
        element.set("style", re.sub(r"(?<![\w-])(display|visibility)\s*:[^;]*;?", "", style))


def only_layer(data: bytes, file: str, layer: str) -> bytes:
    """The rest becomes definitions, since the layer may refer to it."""
    root = parse_svg(data, file)
    named = [(each.get(key), each) for key in _NAMES for each in root.iterdescendants("{*}*") if each.get(key)]
    if (chosen := next((each for name, each in named if fold(name) == fold(layer)), None)) is None:
        raise InputError(
            "bad-value", f"{file} has no layer {quoted(layer)}", suggest(layer, [name for name, _ in named])
        )
    kept = [chosen, *chosen.iterancestors()]
    others = [each for parent in kept[1:] for each in parent.iterchildren("{*}*") if each not in kept]
    hidden = etree.SubElement(root, etree.QName(etree.QName(root).namespace, "defs"))
    hidden.extend(each for each in others if etree.QName(each).localname not in _NOT_DRAWN)
    for each in kept:
        _show(each)
    source: bytes = etree.tostring(root)
    return source
