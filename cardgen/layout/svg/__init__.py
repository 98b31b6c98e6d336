"""SVG files → frames, in the colour and with the layer that is wanted."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.core import limits
from cardgen.core.colours import Colour
from cardgen.frames import Graphic, Image, Item, Leaf, map_leaves, recoloured
from cardgen.layout.svg.document import parse_svg
from cardgen.layout.svg.plain import as_plain_vectors

if TYPE_CHECKING:
    from cardgen.layout.svg.any_drawing import Fonts


@lru_cache(maxsize=512)
def _loaded(path: Path, data: bytes, fonts: "Fonts") -> Graphic:
    root = parse_svg(data, path.name)
    if plain := as_plain_vectors(root):
        return plain
    from cardgen.layout.svg.any_drawing import as_graphic

    return as_graphic(path, root, fonts)


def _svg_bytes(path: Path) -> bytes:
    limits.enforce(path.stat().st_size, limits.SVG_BYTES, f"bytes in {path.name}")
    return path.read_bytes()


def _takes_colour(data: bytes) -> bool:
    return b"currentColor" in data and not re.search(rb"(?<![\w-])color\s*[=:]", data)


def has_current_colour(path: Path) -> bool:
    return _takes_colour(_svg_bytes(path))


def load_svg(path: Path, current: Colour, fonts: "Fonts" = (), layer: str = "") -> Graphic:
    """`current` is what the drawing's `currentColor` stands for."""
    if _takes_colour(data := _svg_bytes(path)):
        data = data.replace(b"currentColor", current.hex.encode())
    if layer:
        from cardgen.layout.svg.layers import only_layer

        data = only_layer(data, path.name, layer)
    graphic = _loaded(path, data, fonts if b"text" in data else ())
    if not current.cmyk:
        return graphic

    def with_inks(leaf: Leaf) -> list[Item]:
        if isinstance(leaf, Image) and (earlier := leaf.earlier):
            return [
                replace(leaf, earlier=lambda: (item := earlier()) and next(iter(map_leaves([item], with_inks)), None))
            ]
        return [recoloured(leaf, lambda colour: current if colour.hex == current.hex else colour)]

    return graphic._replace(items=map_leaves(graphic.items, with_inks) or graphic.items)
