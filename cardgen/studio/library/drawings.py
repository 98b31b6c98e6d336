"""The library's drawings as the page shows them."""

import base64

from cardgen.project.library.catalogue import Drawing, designers_words, drawings, svg_of
from cardgen.project.library.search import search
from cardgen.studio.answers.library import DrawingTile, FoundDrawings

_MOST_SHOWN = 96


def tile_of(drawing: Drawing) -> DrawingTile:
    return {"name": drawing.name, "address": f"data:image/svg+xml;base64,{base64.b64encode(svg_of(drawing)).decode()}"}


def found_drawings(words: str) -> FoundDrawings:
    """With no words, those that games need most often."""
    usual = dict.fromkeys(name for names in designers_words().values() for name in names[:1])
    found = search(words) if words.strip() else [drawings()[name] for name in usual]
    return {"drawings": [tile_of(drawing) for drawing in found[:_MOST_SHOWN]], "total": len(found)}
