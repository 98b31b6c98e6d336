"""Strips → the strips of each page, with their distances from the top of the column."""

from collections.abc import Iterator, Sequence

from cardgen.rulebook.strips import Strip, height_of

Column = list[tuple[float, Strip]]


def _chains(strips: Sequence[Strip]) -> Iterator[list[Strip]]:
    chain: list[Strip] = []
    for strip in strips:
        chain.append(strip)
        if not strip.keep:
            yield chain
            chain = []
    yield from [chain] * bool(chain)


def paginate(strips: Sequence[Strip], depth: float) -> list[Column]:
    """Strips that are tied together move to the next page as one, unless no page could hold them."""
    pages: list[Column] = [[]]
    y = 0.0
    for chain in _chains(strips):
        needed = height_of(chain)
        turn_first = y + chain[0].before + needed > depth and (needed <= depth or y > depth / 2)
        for strip in chain:
            if pages[-1] and (turn_first or strip.new_page or y + strip.before + strip.height > depth):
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
    return [page for page in pages if page]
