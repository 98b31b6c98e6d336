"""The piece that an element is drawn on, as far as its bleed goes."""

from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.units import MM

ART_BLEED = 3 * MM  # What an illustrator is asked to add. Any more that a printer wants is mirrored.
_TOUCHING = 0.06 * MM


class Surface(NamedTuple):
    """`trim` is in the element's own coordinates; it is None under a rotation that is not a right angle."""

    trim: Box | None
    shape: str
    bleed: float
    is_cell: bool = False  # Of a grid or track. `shape` is then the cell's.

    def spill(self, box: Box, reach: float) -> tuple[float, float, float, float]:
        """How far each side of a box must move (left, top, right, bottom) to run `reach` past a trim it touches."""
        if self.trim is None:
            return 0, 0, 0, 0
        trim = self.trim
        insets = box.x - trim.x, box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom
        left, top, right, bottom = (max(reach + inset, 0) if inset < _TOUCHING else 0 for inset in insets)
        return left, top, right, bottom
