"""What a two-piece box holds → the inside of a tray in which it all fits, and how it lies there."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.units import MM, Size
from cardgen.layout.box_net import Inside
from cardgen.layout.tray_net import HOME_PAPER

_DEPTHS = [depth * MM for depth in (*range(15, 60, 2), *range(60, 301, 20))]
_WIDTH_STEPS = 24
_LEAST_SIDE, _FLAPS = 50 * MM, 24 * MM
_LONGEST = 1.7  # A tray's length, in widths.


class Stack(NamedTuple):
    """Things of one size, which lie on each other in as many piles as the depth demands."""

    size: Size
    thickness: float
    number: int


class Pile(NamedTuple):
    place: Box
    stack: Stack
    number: int


class Packing(NamedTuple):
    inside: Inside
    piles: list[Pile]


def folded(size: Size, largest: Size) -> tuple[Size, int]:
    """A board is folded across its longer side until it is small enough. Gives its size and its layers."""
    (short, long), layers = sorted(size), 1
    while short > min(largest) + 0.01 or long > max(largest) + 0.01:
        (short, long), layers = sorted((short, long / 2)), layers * 2
    return (short, long), layers


def _piles(stacks: Sequence[Stack], width: float, depth: float, gap: float) -> Iterator[Pile]:
    """The floor is filled in rows, from the largest things to the smallest. Small ones share a row in columns."""
    x = top = row = 0.0
    for stack in stacks:
        across, down = stack.size[0] + gap, stack.size[1] + gap
        each, left, y = int(depth / stack.thickness), stack.number, top
        while left > 0:
            if y + down > top + row + 0.01 or x + across > width + 0.01:
                x, y = x + (across if y > top else 0), top
                if x + across > width + 0.01 or down > row + 0.01:
                    x, top, row = 0, top + row, down
                    y = top
            yield Pile(Box(x, y, *stack.size), stack, min(each, left))
            left, y = left - each, y + down
        x += across


def _cost(packing: Packing) -> tuple[int, float]:
    """Best is a net that fits on home paper whole, then one that fits in few parts, then a small one."""
    width, height, depth = packing.inside
    walls = 2 * depth
    nets = (width + walls, height + walls), (width, height + walls), (width, height + _FLAPS)
    misfits = sum(across > HOME_PAPER[0] or down > HOME_PAPER[1] for across, down in nets)
    return misfits, (width + walls) * max(height + walls, width * 1.2 + walls) * max(height / width / _LONGEST, 1)


def _packed(stacks: Sequence[Stack], flat: Sequence[Stack], width: float, depth: float, gap: float) -> Packing:
    piles = list(_piles(stacks, width, depth, gap))
    sides = [stack.size for stack in flat] + [(pile.place.right, pile.place.bottom) for pile in piles]
    across, down = (max(max(side) + gap, _LEAST_SIDE) for side in zip(*sides, strict=True))
    highest = max((pile.number * pile.stack.thickness for pile in piles), default=0)
    deep = max(highest + sum(stack.thickness * stack.number for stack in flat) + gap, _DEPTHS[0])
    return Packing(Inside(across, max(across, down), deep), piles)


@lru_cache(maxsize=16)
def pack(stacks: tuple[Stack, ...], flat: tuple[Stack, ...], gap: float) -> Packing:
    """`flat` has the boards and the rulebook, which lie on top of the rest. Every size has its shorter side first."""
    if not stacks:
        return _packed((), flat, 0, 0, gap)
    thickest = max(stack.thickness for stack in stacks)
    volume = sum(math.prod(stack.size) * stack.thickness * stack.number for stack in stacks)
    # No tray is much flatter than this, so that a game of thousands of pieces is not tried in thousands of piles.
    depths = [depth for depth in _DEPTHS if depth >= max(thickest, volume ** (1 / 3) / 6)] or [
        max(thickest, _DEPTHS[-1])
    ]
    ways = []
    for turned in (stacks, [stack._replace(size=stack.size[::-1]) for stack in stacks]):
        ordered = sorted(turned, key=lambda stack: -stack.size[1])
        narrowest = max(stack.size[0] for stack in (*ordered, *flat)) + gap
        for depth in depths:
            widest = max(narrowest, 1.5 * math.sqrt(volume / depth))
            widths = {narrowest + (widest - narrowest) * step / _WIDTH_STEPS for step in range(_WIDTH_STEPS + 1)}
            ways.append(min((_packed(ordered, flat, width, depth, gap) for width in sorted(widths)), key=_cost))
    return min(ways, key=_cost)
