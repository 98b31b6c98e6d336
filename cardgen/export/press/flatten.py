"""Frames with transparency → one opaque CMYK picture, under all that can stay text and vectors."""

import math
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile

from cardgen.core import geometry, limits
from cardgen.core.geometry import Box
from cardgen.core.names import digest
from cardgen.core.parallel import Cores
from cardgen.export.press.grounds import is_flat, reach_of
from cardgen.export.press.mixing import draw_in_inks
from cardgen.export.press.see_through import has_transparency, is_see_through, mixes
from cardgen.export.press.separation import Press
from cardgen.export.raster.png import deflated_rows
from cardgen.frames import Image, Item, Picture, PlacedLeaf, chosen_leaves, placed_leaves

_LEAST_DPI, _MANY_PIXELS = 400, 20_000_000
_BAND_PIXELS = 24_000_000  # A large board is drawn in bands, so that memory does not grow with it.


def _with_what_lies_under(boxes: Sequence[Box | None], chosen: Sequence[bool]) -> list[bool]:
    """Both lists are in painting order."""
    above: list[Box] = []
    merged: list[bool] = []
    for box, is_chosen in zip(reversed(boxes), reversed(chosen), strict=True):
        merged.append(is_chosen or bool(box and any(map(box.intersection, above))))
        if merged[-1] and box and not any(other.contains(box) for other in above):
            above.append(box)
    return merged[::-1]


def _bands(region: Box, dpi: int) -> list[Box]:
    """In whole pixels, so that a thin strip keeps its resolution and its place. Each laps a pixel over the next."""
    width, height = (math.ceil(side * dpi / 72) for side in region[2:])
    limits.enforce(width * height, limits.FLATTENED_PIXELS, "pixels in a flattened page")
    rows, pixel = max(_BAND_PIXELS // width, 1), 72 / dpi
    return [
        Box(region.x, region.y + top * pixel, width * pixel, min(rows + 1, height - top) * pixel)
        for top in range(0, height, rows)
    ]


class Flattener:
    """Cards often differ only in what lies on top, so each distinct ground is drawn once. It then waits in `folder`."""

    def __init__(self, press: Press, cores: Cores, folder: Path, keeps_cut_outs: bool) -> None:
        self.press, self.cores, self.folder, self.keeps_cut_outs = press, cores, folder, keeps_cut_outs
        self._pictures: dict[tuple[tuple[Item, ...], Box, int], Picture] = {}

    def _picture_of(self, items: tuple[Item, ...], region: Box, dpi: int) -> Picture:
        key = items, region, dpi
        if known := self._pictures.get(key):
            return known
        inks = draw_in_inks(items, region, dpi, self.press, self.cores)
        data = deflated_rows(inks)
        identity = f"{digest(data, 20)}-{inks.width}"
        # Another thread may be writing the same picture, or already reading it.
        with NamedTemporaryFile(dir=self.folder, delete=False) as file:
            file.write(data)
        return self._pictures.setdefault(key, Picture(file.name, identity, *inks.size, separated=True))

    def flattened(self, items: Sequence[Item], area: Box) -> tuple[Item, ...]:
        """What is see-through becomes pixels, with whatever lies under it."""
        leaves = list(placed_leaves(items, area)) if has_transparency(items) else []
        chosen = [(mixes if self.keeps_cut_outs else is_see_through)(placed) for placed in leaves]
        if not any(chosen):
            return tuple(items)
        boxes = [reach_of(placed) for placed in leaves]
        merged = _with_what_lies_under(boxes, chosen)
        rows = list(zip(leaves, boxes, merged, strict=True))
        # A picture's mirror image may lie wholly beyond the bleed, and the file would hold all its pixels again for it.
        on_top = chosen_leaves(
            items,
            [not is_merged and bool(box or not isinstance(placed.leaf, Image)) for placed, box, is_merged in rows],
        )

        def may_stay_beneath(placed: PlacedLeaf) -> bool:
            """A flat colour has the same inks in the picture as beside it, so no seam shows."""
            return is_flat(placed.leaf) and not is_see_through(placed)

        needed = [box for placed, box, is_merged in rows if is_merged and box and not may_stay_beneath(placed)]
        if not needed:
            return on_top
        region = geometry.bounding_box(corner for box in needed for corner in box.grown(1).corners)
        region = region.intersection(area) or area
        shown = [box and box.intersection(area) if is_merged else None for _, box, is_merged in rows]
        beneath = chosen_leaves(items, [bool(box and not region.contains(box)) for box in shown])
        inside = chosen_leaves(items, [bool(box and region.grown(1).intersection(box)) for box in shown])
        is_large = region.width * region.height * (_LEAST_DPI / 72) ** 2 > _MANY_PIXELS
        dpi = self.press.dpi if is_large else max(self.press.dpi, _LEAST_DPI)
        pictures = [Image(self._picture_of(inside, band, dpi), band) for band in _bands(region, dpi)]
        return *beneath, *pictures, *on_top
