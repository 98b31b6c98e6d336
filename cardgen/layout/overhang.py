"""Finds letters that lie outside their piece or their cell, and elements that lie wholly off the piece."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cardgen.core import geometry, outlines
from cardgen.core.diagnostics import Doubt, Fault
from cardgen.core.geometry import Box, Matrix, Path
from cardgen.core.remedies import Hint
from cardgen.core.units import MM, mm
from cardgen.frames import EVERYWHERE, Item, TextRun, placed_leaves
from cardgen.layout.element_kind import Cell
from cardgen.layout.layers import Layer, letters_and_icons
from cardgen.typeset.outlines import EMBOLDEN, ink_bounds, path_of

_UNNOTICED = 0.1 * MM


@lru_cache(maxsize=16)
def _edges(shape: str, trim: Box) -> list[tuple[float, float, float]]:
    """Each straight edge of the piece, as its outward normal and its distance from the origin along that."""
    shape = "rect" if isinstance(shape, outlines.OwnOutline) else shape  # It may have hollows.
    (corners,) = geometry.flattened(outlines.outline(shape, trim), 16)
    edges = []
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if (length := math.hypot(x1 - x0, y1 - y0)) > 1e-6:
            across, down = (y1 - y0) / length, (x0 - x1) / length
            edges.append((across, down, across * x0 + down * y0))
    return edges


def _overhang(ink: Path, shape: str, trim: Box) -> float:
    """How far the ink reaches outside the piece. It is below zero for ink that is inside."""
    if isinstance(shape, outlines.OwnOutline):
        return -outlines.clearance(ink, shape, trim)
    points = [point for line in geometry.flattened(ink, 3) for point in line]
    return max(max([across * x + down * y for x, y in points]) - reach for across, down, reach in _edges(shape, trim))


def _placed(box: Box, matrix: Matrix) -> Path:
    return geometry.polygon([geometry.apply(matrix, corner) for corner in box.corners])


def _words_past_the_edge(run: TextRun, matrix: Matrix, shape: str, trim: Box) -> Iterator[TextRun]:
    """Outlines are slow, so a run is halved until only the words whose boxes stick out are left."""
    spare = 0 if run.embolden or run.slant else EMBOLDEN * run.size
    if _overhang(_placed(ink_bounds(run).grown(-spare), matrix), shape, trim) <= _UNNOTICED:
        return
    if not (middle := len(run.words) // 2):
        yield run
        return
    width = sum(word.width for word in run.words[:middle]) * run.size
    first = replace(run, words=run.words[:middle], width=width)
    for half in (first, replace(run, words=run.words[middle:], x=run.x + width, width=run.width - width)):
        yield from _words_past_the_edge(half, matrix, shape, trim)


def _overhangs(items: Sequence[Item], matrix: Matrix, shape: str, trim: Box) -> Iterator[tuple[float, float]]:
    """For each word or icon that reaches outside: how far, and its own size."""
    for item, inner in letters_and_icons(items, matrix):
        if isinstance(item, TextRun):
            words = _words_past_the_edge(item, inner, shape, trim)
            inks = [(geometry.transform_path(path_of(word), inner), item.size) for word in words]
        else:
            boxes = [leaf.box for leaf in placed_leaves([item], EVERYWHERE) if leaf.box]
            size = max((box.height for box in boxes), default=0)
            inks = [(_placed(box.grown(-0.15 * min(box[2:])), inner), size) for box in boxes]
        for ink, size in inks:
            overhang = _overhang(ink, shape, trim) if ink else 0
            if overhang > _UNNOTICED:
                yield overhang, size


def letters_outside(layer: Layer, shape: str, trim: Box) -> Fault | None:
    """A hair's breadth, as of an italic's tail in a box that starts at the edge, is only a doubt."""
    if not (found := list(_overhangs(layer.items, layer.matrix, shape, trim))):
        return None
    is_grave = any(overhang > size * (0.2 if shape == "rect" else 0.1) for overhang, size in found)
    piece = "card" if shape == "rect" else f"{outlines.shape_name(shape)} piece"
    message = f"runs {mm(max(found)[0])} mm over the edge of the {piece}"
    return (Fault if is_grave else Doubt)(
        "text-overflow", message, Hint("centre the text, or move its box", at=layer.element.origin.span)
    )


def letters_outside_cell(layer: Layer, cell: Cell, cell_matrix: Matrix) -> Fault | None:
    # The cells of a grid are alike, so they are measured from their own corner and share their edges.
    to_cell = geometry.multiply(geometry.inverse(cell_matrix), geometry.translation(-cell.box.x, -cell.box.y))
    edge = Box(0, 0, round(cell.box.width, 4), round(cell.box.height, 4))
    if not (found := list(_overhangs(layer.items, geometry.multiply(layer.matrix, to_cell), cell.shape, edge))):
        return None
    hint = Hint("centre the text, make it smaller, or give the cells more padding", at=layer.element.origin.span)
    return Doubt("text-outside-cell", f"runs {mm(max(found)[0])} mm over the edge of its cell", hint)


def off_the_piece(layer: Layer, shape: str, trim: Box) -> Fault | None:
    boxes = [leaf.box for leaf in placed_leaves(layer.items, EVERYWHERE) if leaf.box]
    for box in boxes:
        corners = [geometry.apply(layer.matrix, corner) for corner in box.corners]
        beyond = (min(across * x + down * y for x, y in corners) - reach for across, down, reach in _edges(shape, trim))
        if max(beyond) < -0.01:
            return None
    hint = Hint("put repeated elements in a row, or move it", at=layer.element.origin.span)
    return Doubt("off-the-piece", "lies wholly off the piece, and is cut away", hint) if boxes else None
