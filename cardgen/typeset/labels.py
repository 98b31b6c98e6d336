"""Short literal texts that cardgen itself sets: footers, captions, placeholders and reports."""

import math

from cardgen.core.colours import BLACK, Colour
from cardgen.core.geometry import Box
from cardgen.frames import Item
from cardgen.typeset.lines import Block, break_lines, fit
from cardgen.typeset.markup import StyledSpan
from cardgen.typeset.placing import place
from cardgen.typeset.shaping import Shaper
from cardgen.typeset.text_units import Style, TextUnit

LEADING = 1.3


class Labels:
    """A label never overflows: it shrinks, and is then cut short with an ellipsis."""

    def __init__(self, shaper: Shaper) -> None:
        self.shaper = shaper

    def _units(self, text: str, colour: Colour, bold: bool) -> list[TextUnit]:
        return self.shaper.units([StyledSpan(text, bold)], Style(colour=colour))

    def measure(self, text: str, size: float, width: float = math.inf, bold: bool = False) -> Block:
        return break_lines(self._units(text, BLACK, bold), size, width, LEADING)

    def __call__(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = BLACK,
        align: str = "start",
        valign: str = "middle",
        bold: bool = False,
    ) -> list[Item]:
        keep = len(text)
        while keep > 0:
            shortened = text if keep == len(text) else text[:keep].rstrip() + "…"
            block = fit(self._units(shortened, colour, bold), box.width, box.height, size, size * 0.7, LEADING)
            if block.fits(box.width, box.height):
                return place(block, box, align, valign)
            keep = min(keep - 1, keep * 9 // 10)
        return []
