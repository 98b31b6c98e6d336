"""Strips → the strips of each page, with their distances from the top of the column."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardgen.rulebook.strips import Strip, height_of

Column = list[tuple[float, Strip]]
_CHAPTER_ROOM, _SECTION_ROOM = 0.14, 0.08  # Shares of the column.


def _chains(strips: Sequence[Strip], depth: float) -> Iterator[list[Strip]]:
    """Besides what `keep` ties, a heading holds on to the start of its section, or to all of a short one."""
    chain: list[Strip] = []
    for strip, following in pairwise((*strips, Strip(0, new_page=True))):
        chain.append(strip)
        holds = False
        if opener := chain[0].heading:
            ends = following.heading and following.heading.level <= opener.level
            holds = not ends and height_of(chain) < depth * (_CHAPTER_ROOM if opener.level == 1 else _SECTION_ROOM)
        if following.new_page or not (strip.keep or holds):
            yield chain
            chain = []


def paginate(strips: Sequence[Strip], depth: float, across: int = 1) -> list[Column]:
    """Strips that are tied together move to the next column as one, unless none could hold them.

    A page has `across` columns. Those that a page break leaves out are empty.
    """
    pages: list[Column] = [[]]
    y = 0.0
    for chain in _chains(strips, depth):
        needed = height_of(chain)
        turn_first = y + chain[0].before + needed > depth and (
            needed <= depth or y > depth / 2 or bool(chain[0].heading)
        )
        for strip in chain:
            if pages[-1] and (turn_first or strip.new_page or y + strip.before + strip.height > depth):
                pages.append([])
                while strip.new_page and (len(pages) - 1) % across:
                    pages.append([])
                y = 0
                if strip.header:
                    pages[-1].append((0, strip.header))
                    y = strip.header.height
            turn_first = False
            if not strip.new_page:
                y += strip.before if pages[-1] else 0
                pages[-1].append((y, strip))
                y += strip.height
    while pages and not pages[-1]:
        pages.pop()
    return pages
