"""A board + paper → the fewest tiles, with their seams where they cut the least text."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box
from cardgen.core.units import MM, Size, mm
from cardgen.frames import Face, TextRun, walk
from cardgen.sheets.grid import SheetSettings
from cardgen.sheets.marks import FOOTER_HEIGHT

_BANDS = (6 * MM, 4 * MM, 2 * MM, 0.3 * MM)  # Around a tile, for its marks. The widest that costs no page is taken.
_STEP, _KEEP_OFF = 0.5 * MM, 1 * MM
_MOST_PLACES = 120


class Tiling(NamedTuple):
    """`xs` and `ys` are the seams, with the board's own edges. `room` is the page less its footer."""

    page: Size
    room: Box
    sideways: bool
    overlap: float
    xs: list[float]
    ys: list[float]
    cut_text: list[TextRun]


def _count(length: float, window: float, overlap: float) -> int:
    return max(math.ceil((length - overlap) / (window - overlap) - 1e-9), 1)


def _seams(length: float, window: float, overlap: float, spans: Sequence[tuple[float, float]]) -> list[float]:
    """Those that cut the fewest spans. Of equal ways, the one with the most even tiles."""
    count, reach = _count(length, window, overlap), window - overlap
    changes = [0] * (int(length / _STEP) + 3)
    for start, end in spans:
        changes[min(max(math.ceil((start - _KEEP_OFF) / _STEP), 0), len(changes) - 1)] += 1
        changes[min(max(math.floor((end + _KEEP_OFF) / _STEP) + 1, 0), len(changes) - 1)] -= 1
    crossed = list(accumulate(changes))
    ways: list[tuple[int, float, list[float]]] = [(0, 0, [0])]
    for seam in range(1, count):
        even = (length - overlap) * seam / count
        low, high = max(length - overlap - (count - seam) * reach, 10 * MM), min(seam * reach, length - 10 * MM)
        places = [n * _STEP for n in range(math.ceil(low / _STEP), int(high / _STEP) + 1)]
        places = sorted(places, key=lambda at: (crossed[round(at / _STEP)], abs(at - even)))[:_MOST_PLACES]
        following = []
        for at in (even, *places):
            if before := [way for way in ways if overlap < at - way[2][-1] <= reach + 1e-6]:
                cut, unevenness, seams = min(before)
                following.append((cut + crossed[round(at / _STEP)], unevenness + abs(at - even), [*seams, at]))
        ways = following
    return [*min(ways)[2], length]


def _papers(settings: SheetSettings) -> Iterator[tuple[Size, Box, bool]]:
    footer = FOOTER_HEIGHT + 0.3 * MM
    for page in settings.pages:
        yield page, settings.printable(page).padded(0, 0, 0, -footer), False
        yield page, settings.printable(page).padded(0, 0, -footer, 0), True


def tiling_of(face: Face, settings: SheetSettings) -> Tiling:
    overlap, papers = settings.overlap, list(_papers(settings))
    if overlap > (most := (min(min(room[2:]) for _, room, _ in papers) - 2 * _BANDS[0]) / 3):
        hint = f"use larger paper, or an `overlap` of {mm(max(most, 0))} mm at most"
        raise InputError("does-not-fit", f"an overlap of {mm(overlap)} mm leaves no room on this paper", hint)
    options = []
    for (page, room, sideways), band in ((paper, band) for band in _BANDS for paper in papers):
        window = room.grown(-band)
        pages = _count(face.width, window.width, overlap) * _count(face.height, window.height, overlap)
        options.append((pages, page, room, sideways, window))
    fewest = min(option[0] for option in options)
    limits.enforce(fewest, limits.BOARD_TILES, "pages for one board")
    runs = [(item, item.box.transformed(matrix)) for item, matrix in walk(face.items) if isinstance(item, TextRun)]
    runs = [(run, box) for run, box in runs if run.text.strip() and face.trim.intersection(box)]
    tilings = []
    for _, page, room, sideways, window in (option for option in options if option[0] == fewest):
        xs = _seams(face.width, window.width, overlap, [(box.x, box.right) for _, box in runs])
        ys = _seams(face.height, window.height, overlap, [(box.y, box.bottom) for _, box in runs])
        cut = [
            run
            for run, box in runs
            if any(box.x < x < box.right for x in xs[1:-1]) or any(box.y < y < box.bottom for y in ys[1:-1])
        ]
        tilings.append(Tiling(page, room, sideways, overlap, xs, ys, cut))
        if not cut:
            break
    return min(tilings, key=lambda each: len(each.cut_text))
