"""Pages in reading order → sides of sheets that fold and staple into a booklet."""

from collections.abc import Iterator, Sequence

from cardgen.core import geometry
from cardgen.core.geometry import Box
from cardgen.frames import Group, Item, Page


def booklet(pages: Sequence[Page], is_rtl: bool = False) -> Iterator[Page]:
    """Padded with blanks to a multiple of four. Printed two-sided, it flips on the short edge."""
    count = -(-len(pages) // 4) * 4
    width, height = pages[0].width, pages[0].height
    edge = geometry.rectangle(Box(0, 0, width, height))
    for side in range(count // 2):
        pair = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        halves: list[Item] = [
            Group(pages[number].items, geometry.translation(half * width, 0), edge)
            for half, number in enumerate(pair[::-1] if is_rtl else pair)
            if number < len(pages)
        ]
        yield Page(2 * width, height, tuple(halves))
