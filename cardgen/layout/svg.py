"""SVG files → vector frames through svglib, or a picture through resvg where svglib would draw them wrongly."""

import io
import logging
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from lxml import etree

from cardgen.core import geometry, limits
from cardgen.core.colours import Colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.core.resources import bundled
from cardgen.frames import Gradient, Graphic, Group, Image, Item, Shape, Stroke, map_leaves, pictures, recoloured

_RASTER_PIXELS = 2400
_RASTER_ONLY = frozenset({"mask", "filter", "pattern", "text", "image", "marker"})
_MISDRAWN = re.compile(
    r"stop-opacity\W+(?!1(\.0*)?[\s;\"}])\d*\.?\d|stroke[=:\s\"]+url|mix-blend-mode\W+(?!normal)\w|\bf[xy]=|vector-effect\W+non-"
    r"|stop-color\W+(transparent|rgba|hsla|#[0-9a-f]{8})|filter[=:\s\"]+[\w-]+\("
)
_SEE_THROUGH = re.compile(r"(?<![\w-])opacity[=:\s\"]+(0|\.)")


def _parsed(data: bytes, name: str) -> Any:
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as fault:
        raise InputError("bad-picture", f"{name} is not valid SVG: {fault.msg}", "export it again") from fault
    if etree.QName(root).localname != "svg":
        raise InputError("bad-picture", f"{name} is not an SVG drawing", "export it again as SVG")
    links = [
        value.strip()
        for element in root.iter("*")
        for key, value in element.attrib.items()
        if key.endswith("href") and etree.QName(element).localname != "a"
    ]
    links += re.findall(
        r"(?:url\(|@import\s+(?!url))(?:\s|['\"]|&quot;)*([^)'\"]*)", etree.tostring(root, encoding="unicode")
    )
    if outside := [
        link for link in links if not re.match(r"#|data:image/(png|jpe?g|gif|webp)|data:\w+/(x-)?font|data:font", link)
    ]:
        hint = "embed the linked file when you export the SVG"
        raise InputError("outside-folder", f"{name} links to {outside[0][:60]}, which is never read", hint)
    limits.enforce(_drawn_elements(root), limits.SVG_ELEMENTS, f"elements in {name}")
    return root


def _drawn_elements(root: Any) -> int:
    """Counts through `use`, by which a few lines can ask for millions of shapes."""
    named = {element.get("id"): element for element in root.iter("*")}
    count, waiting = 0, [root]
    while waiting and count <= limits.SVG_ELEMENTS:
        for element in waiting.pop().iter("*"):
            count += 1
            targets = (named.get(value[1:]) for key, value in element.attrib.items() if key.endswith("href"))
            waiting += (target for target in targets if target is not None)
    return count


def _needs_raster(root: Any, source: str) -> bool:
    for element in root.iter("*"):
        tag = etree.QName(element).localname
        own = element.text or "" if tag == "style" else " ".join(f"{key}={value}" for key, value in element.items())
        if tag in _RASTER_ONLY or (tag in ("g", "svg", "use", "style") and _SEE_THROUGH.search(own)):
            return True
    return bool(_MISDRAWN.search(source))


def _rasterised(path: Path, source: str) -> Graphic:
    import resvg_py

    def render(**size: Any) -> bytes:
        generic = "font_family", "serif_family", "sans_serif_family", "monospace_family"
        families: dict[str, Any] = dict.fromkeys(generic, "Noto Sans")
        fonts = [str(file) for file in sorted(bundled("fonts").glob("*/*.ttf"))] if "<text" in source else []
        return bytes(
            resvg_py.svg_to_bytes(source, skip_system_fonts=True, font_files=fonts, dpi=96, **families, **size)
        )

    picture = pictures.describe(path, render(width=_RASTER_PIXELS, height=_RASTER_PIXELS), keep_data=True)
    return Graphic((Image(picture, Box(0, 0, picture.width, picture.height)),), picture.width, picture.height)


def _colour(colour: Any, opacity: float | None = None) -> Colour | None:
    if colour is None or (alpha := colour.alpha if opacity is None else opacity) == 0:
        return None
    return Colour(colour.red, colour.green, colour.blue, alpha)


def _outline(shape: Any) -> geometry.Path:
    from reportlab.graphics import shapes

    if isinstance(shape, shapes.Path):
        numbers = iter(shape.points)
        steps = (("m", 2), ("l", 2), ("c", 6), ("h", 0))
        return tuple((steps[op][0], tuple(next(numbers) for _ in range(steps[op][1]))) for op in shape.operators)
    if isinstance(shape, shapes.Rect):
        stretch = shape.ry / shape.rx if shape.rx and shape.ry else 1
        squared = geometry.rectangle(Box(0, 0, shape.width, shape.height / stretch), shape.rx if shape.ry else 0)
        return geometry.transform_path(squared, (1, 0, 0, stretch, shape.x, shape.y))
    if isinstance(shape, shapes.Circle | shapes.Ellipse):
        left, top, right, bottom = shape.getBounds()
        return geometry.ellipse(Box(left, top, right - left, bottom - top))
    if isinstance(shape, shapes.Line):
        return geometry.polyline([(shape.x1, shape.y1), (shape.x2, shape.y2)])
    points = geometry.points_of(shape.points)
    return geometry.polygon(points) if isinstance(shape, shapes.Polygon) else geometry.polyline(points)


def _first_shape(node: Any) -> Any:
    from reportlab.graphics import shapes

    if isinstance(node, shapes.Group):
        return next((found for child in node.contents if (found := _first_shape(child)) is not None), None)
    return node if isinstance(node, shapes.SolidShape) else None


def _gradient(node: Any, filled: Any) -> Item:
    """svglib tells a gradient only to the canvas that it is drawn on, so it is given one that takes notes."""
    from reportlab.graphics import renderPDF, shapes
    from reportlab.pdfgen.canvas import Canvas

    class Recorder(Canvas):  # type: ignore[misc]
        matrix, alpha = geometry.IDENTITY, 1.0

        def clipPath(self, *_: Any, **__: Any) -> None:
            self.matrix = geometry.IDENTITY

        def transform(self, *matrix: Any) -> None:
            self.matrix = matrix

        def setFillAlpha(self, alpha: float) -> None:
            self.alpha = alpha

        def record(self, line: tuple[float, ...], colours: list[Any], positions: list[float]) -> None:
            opaque = (Colour(each.red, each.green, each.blue, self.alpha) for each in colours)
            self.gradient = Gradient(tuple(zip(positions, opaque, strict=True)), line)

        def linearGradient(self, *given: Any) -> None:
            self.record(given[:4], given[4], given[5])

        def radialGradient(self, x: float, y: float, radius: float, *given: Any) -> None:
            self.record((x, y, 0, x, y, radius), given[0], given[1])

    renderPDF.draw(shapes.Drawing(1, 1, node), canvas := Recorder(io.BytesIO()), 0, 0)
    inside = geometry.transform_path(_outline(filled), geometry.inverse(canvas.matrix))
    return Group((Shape(inside, canvas.gradient, even_odd=getattr(filled, "fillMode", 1) == 0),), canvas.matrix)


def _items(nodes: list[Any]) -> Iterator[Item]:
    from reportlab.graphics import shapes
    from svglib import svglib

    for index, node in enumerate(nodes):
        if isinstance(node, svglib.ClippingPath):
            clipped = tuple(_items(nodes[index + 1 :]))
            while node is not None:
                clipped, node = (Group(clipped, clip=_outline(node) or (("m", (0, 0)),)),), node.outer
            yield from clipped
            return
        if isinstance(node, shapes.Group):
            matrix: Any = tuple(node.transform)
            inner = tuple(_items(node.contents))
            yield from inner if matrix == geometry.IDENTITY or not inner else (Group(inner, matrix),)
        elif isinstance(node, svglib.LinearGradientShape | svglib.RadialGradientShape):
            yield _gradient(node, _first_shape(nodes[index + 1]))
        elif path := _outline(node):
            given = node.getProperties()
            line, stroke = _colour(given.get("strokeColor"), given.get("strokeOpacity")), None
            if line and node.strokeWidth > 0:
                dash: Any = node.strokeDashArray or ()
                dash = dash[1] if dash[1:] and isinstance(dash[1], list | tuple) else dash
                stroke = Stroke(line, node.strokeWidth, tuple(dash), node.strokeLineCap, node.strokeLineJoin)
            if (fill := _colour(given.get("fillColor"), given.get("fillOpacity"))) or stroke:
                yield Shape(path, fill, stroke, even_odd=given.get("fillMode") == 0)


def _vectors(root: Any) -> Graphic:
    from svglib.svglib import SvgRenderer

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    drawing = SvgRenderer("").render(root)
    page = Box(0, 0, drawing.width, drawing.height)
    upright = Group(tuple(_items(drawing.contents)), (1, 0, 0, -1, 0, page.height), geometry.rectangle(page))
    return Graphic((upright,), page.width, page.height)


@lru_cache(maxsize=512)
def _loaded(path: Path, data: bytes) -> Graphic:
    root = _parsed(data, path.name)
    source = etree.tostring(root, encoding="unicode")
    try:
        graphic = _rasterised(path, source) if _needs_raster(root, source) else _vectors(root)
    except InputError:
        raise
    except Exception as fault:  # Both libraries have errors of many kinds for a drawing that they cannot follow.
        raise InputError("bad-picture", f"{path.name} cannot be drawn: {fault}", "export it again") from fault
    if graphic.width <= 0 or graphic.height <= 0:
        raise InputError("bad-picture", f"{path.name} has no size", "give it a viewBox, or a width and height")
    return graphic


def load_svg(path: Path, current: Colour) -> Graphic:
    """`current` is what the drawing's `currentColor` stands for."""
    limits.enforce(path.stat().st_size, limits.SVG_BYTES, f"bytes in {path.name}")
    data = path.read_bytes()
    if not re.search(rb"(?<![\w-])color\s*[=:]", data):
        data = data.replace(b"currentColor", current.hex.encode())
    graphic = _loaded(path, data)
    if not current.cmyk:
        return graphic

    def with_inks(colour: Colour) -> Colour:
        return current if colour.hex == current.hex else colour

    return graphic._replace(items=map_leaves(graphic.items, lambda leaf: [recoloured(leaf, with_inks)]))
