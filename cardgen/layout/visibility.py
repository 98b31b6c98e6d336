"""Finds what is drawn but cannot be seen on the cut piece: what lies outside it, is covered, or has faded away."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from cardgen.core.diagnostics import Doubt, Fault
from cardgen.core.geometry import Box
from cardgen.core.remedies import Hint
from cardgen.frames import EVERYWHERE
from cardgen.layout.layers import Layer, NestedLayer, Nesting
from cardgen.layout.overhang import letters_outside, letters_outside_cell, off_the_piece

_INVISIBLE, _HAIR = 0.02, 0.01
_MANY_LAYERS = 64  # From here on, as on a map, layers are found by their place rather than one by one.
_REMEMBERED = 4096


def _faded_away(text: Layer) -> Fault:
    hint = Hint("raise the opacity or, to leave it off some cards, give it a condition", at=text.element.origin.span)
    return Doubt("invisible-text", "has no opacity, so it prints nothing", hint)


class _Overlaps(dict[int, list[int]]):
    """For each layer, those that are painted over it. On a crowded face it looks only in the squares nearby."""

    def __init__(self, reaches: Sequence[Box], trim: Box) -> None:
        self.reaches, self.trim, self._is_crowded = reaches, trim, len(reaches) > _MANY_LAYERS
        if self._is_crowded:
            self._side = math.sqrt(trim.width * trim.height / len(reaches)) * 2
            self._squares: dict[tuple[int, int], list[int]] = defaultdict(list)
            for index, reach in enumerate(reaches):
                for square in self._touched(reach):
                    self._squares[square].append(index)

    def _touched(self, box: Box) -> Iterator[tuple[int, int]]:
        if inside := box.intersection(self.trim):
            left, top, right, bottom = (int(at / self._side) for at in (*inside[:2], inside.right, inside.bottom))
            yield from product(range(left, right + 1), range(top, bottom + 1))

    def __missing__(self, index: int) -> list[int]:
        x, y, width, height = box = self.reaches[index]
        later: Iterable[int] = range(index + 1, len(self.reaches))
        if self._is_crowded:
            later = sorted({other for square in self._touched(box) for other in self._squares[square] if other > index})
        left, top, right, bottom = x + _HAIR, y + _HAIR, x + width - _HAIR, y + height - _HAIR
        found = []
        for other in later:
            x, y, width, height = self.reaches[other]
            if x < right and y < bottom and x + width > left and y + height > top:
                found.append(other)
        self[index] = found
        return found


class Visibility:
    """Remembers its findings by the identity of the items, as the painter keeps all that it has drawn."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Fault | None] = {}
        self._coarse: dict[object, Any] = {}
        self._overlaps = _Overlaps([], EVERYWHERE)  # Of the last face, whose elements mostly lie as the next one's do.

    def _outside(self, layer: Layer, nesting: Nesting, trim: Box, shape: str) -> Fault | None:
        margin, (x, y, width, height) = layer.type_size / 3, layer.box
        is_inside = margin <= x <= trim.width - width - margin and margin <= y <= trim.height - height - margin
        if is_inside and shape == "rect" and not nesting.cell:
            return None
        key = id(layer.items), layer.matrix, trim, shape, nesting.cell and nesting.cell.box
        if key not in self._known:
            fault = (letters_outside if layer.is_text else off_the_piece)(layer, shape, trim)
            if layer.is_text and nesting.cell and not fault:
                fault = letters_outside_cell(layer, nesting.cell, nesting.cell_matrix)
            self._known[key] = fault
        return self._known[key]

    def _covered(self, text: Layer, nesting: Nesting, later: Sequence[NestedLayer]) -> Fault | None:
        from cardgen.layout.covered_text import Cover, covered_letters

        covers = [Cover(layer, tuple(fade for fade in own.fades if fade not in nesting.fades)) for layer, own in later]
        key = id(text.items), text.matrix, *(cover.key for cover in covers)
        if key not in self._known:
            self._known[key] = covered_letters(text, covers, self._coarse)
        return self._known[key]

    def faults(self, layers: Sequence[NestedLayer], trim: Box, shape: str) -> Iterator[tuple[Fault, NestedLayer]]:
        """`layers` are in painting order."""
        if len(self._known) > max(_REMEMBERED, 2 * len(layers)):
            self._known.clear()
            self._coarse.clear()
        reaches = [layer.reach for layer, _ in layers]
        if (reaches, trim) != (self._overlaps.reaches, self._overlaps.trim):
            self._overlaps = _Overlaps(reaches, trim)
        for index, nested in enumerate(layers):
            layer, nesting = nested
            if not layer.is_placed and (fault := self._outside(layer, nesting, trim, shape)):
                yield fault, nested
            if not layer.type_size:
                continue
            if nesting.fades and math.prod(fade.opacity for fade in nesting.fades) < _INVISIBLE:
                yield _faded_away(layer), nested
            over = self._overlaps[index]
            if over and (fault := self._covered(layer, nesting, [layers[other] for other in over])):
                yield fault, nested
