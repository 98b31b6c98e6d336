"""An SVG → vector frames, through svglib. Only what `allowlist` lists is known to come out right."""

import io
import logging
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from cardgen.core import geometry
from cardgen.core.colours import Colour
from cardgen.core.geometry import Box
from cardgen.frames import Gradient, Graphic, Group, Item, Shape, Stroke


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


def as_vectors(root: Any) -> Graphic:
    from svglib.svglib import SvgRenderer

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    drawing = SvgRenderer("").render(deepcopy(root))  # It writes on the tree.
    page = Box(0, 0, drawing.width, drawing.height)
    upright = Group(tuple(_items(drawing.contents)), (1, 0, 0, -1, 0, page.height), geometry.rectangle(page))
    return Graphic((upright,), page.width, page.height)
