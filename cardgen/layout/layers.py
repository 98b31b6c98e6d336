"""What a face is painted from: each element's own items, in order, with all that decides whether they can be seen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.geometry import Box, Matrix
from cardgen.frames import Group, Item, Shape, TextRun, extent_of
from cardgen.layout.compiler import Element
from cardgen.layout.element_kind import Cell, Drawn, Settings

_TALL_SCRIPTS = re.compile("[\u0300-\u036f\u0590-\u1eff]")


class Layer(NamedTuple):
    """One element's own items, or its shadow. `matrix` takes them to the face, where they stay within `reach`."""

    element: Element
    box: Box  # The element's, on the face.
    reach: Box
    items: tuple[Item, ...]
    matrix: Matrix
    type_size: float = 0  # Of a text.
    is_placed: bool = False  # Where it lies needs no check: its drawing has reported an overflow, or it is a trimming.

    @property
    def is_text(self) -> bool:
        return bool(self.type_size)

    def moved(self, matrix: Matrix) -> "Layer":
        box, reach = self.box.transformed(matrix), self.reach.transformed(matrix)
        return self._replace(box=box, reach=reach, matrix=geometry.multiply(self.matrix, matrix))


class Fade(NamedTuple):
    """An element that is see-through as a whole. `first` counts the layers before it, and so tells it from others."""

    first: int
    opacity: float
    is_blended: bool


class Nesting(NamedTuple):
    """What a layer lies in: see-through elements from the outermost, and the cell of a grid or a track."""

    fades: tuple[Fade, ...] = ()
    cell: Cell | None = None
    cell_matrix: Matrix = geometry.IDENTITY


NestedLayer = tuple[Layer, Nesting]


def _protrusion(text: Settings) -> float:
    """How far a letter may stick out of its box by more than a sliver: as a tall mark, a swash or an outline."""
    has_tall_script = not text["text"].isascii() and _TALL_SCRIPTS.search(text["text"])
    is_plain = text["font"] in ("sans", "condensed") and not text["arc"] and not has_tall_script
    return float((0 if is_plain else text["font_size"] / 3) + (text["outline_width"] if text["outline"] else 0))


def element_layer(element: Element, settings: Settings, box: Box, drawn: Drawn, matrix: Matrix) -> Layer:
    overflows = bool(drawn.faults) and any(fault.code == "text-overflow" for fault in drawn.faults)
    spare = settings.get("stroke_width", 0) / 2 if settings.get("stroke") else 0
    if type_size := settings.get("font_size", 0):
        spare += _protrusion(settings)
    reach = extent_of(drawn.items) if "points" in settings else box.grown(spare) if spare else box
    return Layer(element, box.transformed(matrix), reach.transformed(matrix), drawn.items, matrix, type_size, overflows)


def trimming_layers(element: Element, items: Sequence[Item], matrix: Matrix) -> list[Layer]:
    """Of a shadow, or of a grid's grounds, lines and labels. Each part is a layer, as few of them are near a text."""
    parts: list[Item] = []
    for item in items:
        if isinstance(item, Shape) and not item.fill:
            parts += (replace(item, path=line) for line in geometry.subpaths(item.path))
        else:
            parts.append(item)
    reaches = [extent_of([part]).transformed(matrix) for part in parts]
    return [
        Layer(element, reach, reach, (part,), matrix, is_placed=True)
        for part, reach in zip(parts, reaches, strict=True)
    ]


def ground_of(text: Layer) -> tuple[Item, ...]:
    """A text's fill and edge come first among its items, and are as large as its box."""
    shapes = (item for item in text.items[:2] if isinstance(item, Shape))
    return tuple(shape for shape in shapes if shape.box.transformed(text.matrix).contains(text.box))


def letters_and_icons(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Item, Matrix]]:
    for item in items:
        if isinstance(item, Group) and not item.role:
            yield from letters_and_icons(item.items, geometry.multiply(item.matrix, matrix))
        elif isinstance(item, TextRun) or (isinstance(item, Group) and item.role == "icon"):
            yield item, matrix
