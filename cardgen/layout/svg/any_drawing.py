"""Any SVG → vector frames where svglib is known to draw it right, and otherwise a picture."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from lxml import etree

from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.frames import FontFile, Graphic, Image, Item
from cardgen.layout.svg import raster
from cardgen.layout.svg.allowlist import is_listed, was_always_raster
from cardgen.layout.svg.document import fill_in_variables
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


def as_graphic(path: Path, root: Any, fonts: Fonts) -> Graphic:
    source = etree.tostring(root, encoding="unicode")
    vectors = None if was_always_raster(root, source) else _vectors(root)
    fill_in_variables(root, source)
    return vectors if vectors and is_listed(root) else _rasterised(path, root, fonts, vectors)
