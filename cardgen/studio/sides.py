"""One side of a piece → what the page needs to show it. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardgen.core import outlines
from cardgen.core.geometry import IDENTITY, Box, Matrix, bounds, multiply, translation
from cardgen.core.units import MM
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin
from cardgen.frames import Face, Group, Item, Page, shifted
from cardgen.layout.surface import ART_BLEED
from cardgen.studio.answers.pages import Guides, PieceGuides, Side
from cardgen.studio.pictures import Pages


def in_mm(points: Iterable[float]) -> list[float]:
    return [round(each / MM, 4) for each in points]


@lru_cache(maxsize=256)
def _guide(shape: str, trim: Box, grow: float) -> str:
    """As an SVG path."""
    steps = ((operator.upper().replace("H", "Z"), in_mm(at)) for operator, at in outlines.outline(shape, trim, grow))
    return "".join(operator + " ".join(f"{each:.5g}" for each in at) for operator, at in steps)


def guides_on(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[PieceGuides]:
    """Of the pieces on a page. A board's tile has only a part of its piece."""
    for group in (item for item in items if isinstance(item, Group)):
        inner = multiply(group.matrix, matrix)
        if isinstance(face := group.role, Face):
            to_page = [round(part, 3) for part in multiply(translation(0, 0, MM), inner)]
            shown = bounds(group.clip) if group.clip else face.trim
            clip = None if shown.contains(face.trim, 0.5) else in_mm(shown)
            yield {"matrix": to_page, "clip": clip, **guides_of(face)}
        else:
            yield from guides_on(group.items, inner)


def guides_of(face: Face) -> Guides:
    safe, trim = safe_margin(face, COMMON_MARGIN), face.trim
    return {"trim_path": _guide(face.shape, trim, 0), "safe_path": _guide(face.shape, trim, -safe)}


def side_of(face: Face, faults: Iterable[tuple[Box, str]], pages: Pages) -> Side:
    page = Page(*face.trim.grown(ART_BLEED)[2:], (shifted(face.items, ART_BLEED, ART_BLEED),))
    return {
        "picture": pages.add(page),
        "size": in_mm((face.width, face.height)),
        "shape": face.shape,
        "bleed": ART_BLEED / MM,
        "safe": safe_margin(face, COMMON_MARGIN) / MM,
        **guides_of(face),
        "faults": [{"box": in_mm(box), "message": message} for box, message in faults],
    }
