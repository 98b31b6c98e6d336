"""Lines of text → the same letters along a circle."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from cardgen.core import geometry
from cardgen.core.geometry import Box
from cardgen.frames import ASCENT, Group, Item, Shape, TextRun, extent_of
from cardgen.typeset.clusters import letters_in
from cardgen.typeset.lines import Block
from cardgen.typeset.placing import place

_RULE_STEPS = 24
_MOST_OF_A_CIRCLE = 6  # In radians.
_LEAST_SQUEEZE = 0.9  # Letters that keep less of their width than this run into each other.


def _bent(items: Sequence[Item], x: float, baseline: float, radius: float) -> list[Item]:
    """The point at `x` on the baseline stays. A positive radius arches the text, and a negative one makes it smile."""

    def onto(middle: float) -> geometry.Matrix:
        turn = geometry.rotation(math.degrees((middle - x) / radius), (x, baseline + radius))
        return geometry.multiply(geometry.translation(x - middle, 0), turn)

    result: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            (start, y), (end, _) = (numbers for _, numbers in item.path)
            along = (start + (end - start) * step / _RULE_STEPS for step in range(_RULE_STEPS + 1))
            result.append(replace(item, path=geometry.polyline([geometry.apply(onto(at), (at, y)) for at in along])))
        elif isinstance(item, TextRun):
            result += (Group((letter,), onto(letter.box.centre[0]), origin=item.origin) for letter in letters_in(item))
        else:
            result.append(Group((item,), onto(extent_of([item]).centre[0])))
    return result


def _depths(block: Block) -> list[float]:
    """How far each line's baseline lies below the place of the first, in points."""
    steps = (line.above + block.leading * bool(index) for index, line in enumerate(block.lines))
    return [ems * block.size for ems in accumulate(steps)]


def _is_squeezed(block: Block, radius: float) -> bool:
    return len(block.lines) > 1 and radius > 0 and _depths(block)[-1] > radius * (1 - _LEAST_SQUEEZE)


def goes_round(block: Block, radius: float) -> bool:
    """Whether a line is so long, or lies so near the centre, that its ends would meet."""
    if not _is_squeezed(block, radius):
        return block.width >= _MOST_OF_A_CIRCLE * abs(radius)
    lines = zip(block.lines, _depths(block), strict=True)
    return any(line.width * block.size >= _MOST_OF_A_CIRCLE * (radius - depth) for line, depth in lines)


def on_an_arc(block: Block, radius: float) -> list[Item]:
    """Centred on x = 0. The lines turn by the first one's circle, unless the inner ones would then be squeezed."""
    baseline = ASCENT * block.size
    if not _is_squeezed(block, radius) or goes_round(block, radius):
        return _bent(place(block, Box(0, 0, 0, 0), "center"), 0, baseline, radius)
    items: list[Item] = []
    for line, depth in zip(block.lines, _depths(block), strict=True):
        straight = place(block._replace(lines=[line._replace(above=0)]), Box(0, depth, 0, 0), "center")
        items += _bent(straight, 0, baseline + depth, radius - depth)
    return items
