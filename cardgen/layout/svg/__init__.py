"""SVG files → vector frames where that is known to be right, and otherwise a picture."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lxml import etree

from cardgen.core import limits
from cardgen.core.colours import Colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.frames import FontFile, Graphic, Image, Item, Leaf, map_leaves, recoloured
from cardgen.layout.svg import raster
from cardgen.layout.svg.allowlist import is_listed, was_always_raster
from cardgen.layout.svg.document import fill_in_variables, parse_svg
from cardgen.layout.svg.vectors import as_vectors

Fonts = tuple[tuple[str, FontFile], ...]


def _vectors(root: Any) -> Graphic | None:
    with suppress(Exception):  # svglib has errors of many kinds for a drawing that it cannot follow.
        graphic = as_vectors(root)
        return graphic if graphic.width > 0 and graphic.height > 0 else None
    return None


def _rasterised(path: Path, root: Any, fonts: Fonts, vectors: Graphic | None) -> Graphic:
    """It keeps the size in which print records know it: that of its vectors, or of its picture at full resolution."""
    pixels = raster.affordable_pixels(root)
    picture, doubts = raster.as_picture(path, root, pixels, fonts)
    box = Box(0, 0, picture.width, picture.height)
    earlier: Callable[[], Item | None] | None = None

    def in_full() -> Item | None:
        with suppress(InputError):
            return Image(raster.as_picture(path, root, raster.PIXELS, fonts, patience=6)[0], box)
        return None

    if vectors and abs(vectors.width / vectors.height * picture.height / picture.width - 1) < 0.01:
        box, earlier = Box(0, 0, vectors.width, vectors.height), lambda: vectors.items[0]
    elif pixels < raster.PIXELS:
        empty = raster.render(
            path, etree.tostring(etree.Element(root.tag, root.attrib), encoding="unicode"), raster.PIXELS
        )
        box, earlier = Box(0, 0, empty.width, empty.height), cache(in_full)
    return Graphic((Image(picture, box, earlier=earlier),), box.width, box.height, tuple(doubts))


@lru_cache(maxsize=512)
def _loaded(path: Path, data: bytes, fonts: Fonts) -> Graphic:
    root = parse_svg(data, path.name)
    source = etree.tostring(root, encoding="unicode")
    vectors = None if was_always_raster(root, source) else _vectors(root)
    fill_in_variables(root, source)
    return vectors if vectors and is_listed(root) else _rasterised(path, root, fonts, vectors)


def _svg_bytes(path: Path) -> bytes:
    limits.enforce(path.stat().st_size, limits.SVG_BYTES, f"bytes in {path.name}")
    return path.read_bytes()


def _takes_colour(data: bytes) -> bool:
    return b"currentColor" in data and not re.search(rb"(?<![\w-])color\s*[=:]", data)


def has_current_colour(path: Path) -> bool:
    return _takes_colour(_svg_bytes(path))


def load_svg(path: Path, current: Colour, fonts: Fonts = (), layer: str = "") -> Graphic:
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
