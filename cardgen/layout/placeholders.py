"""An emoji's line drawing, and the labelled placeholder that fills a picture's place until the picture arrives."""

from cardgen.core import geometry
from cardgen.core.colours import BLACK, GREY, Colour
from cardgen.core.geometry import Box, Path
from cardgen.frames import Item, Shape, Slot, Stroke, TextRun
from cardgen.typeset.families import bundled_families
from cardgen.typeset.fonts import load_font
from cardgen.typeset.labels import Labels
from cardgen.typeset.outlines import path_of


def emoji_path(emoji: str, box: Box) -> Path:
    """Its line drawing, fitted into the box. Empty if no font has it."""
    for family in ("emoji", "symbols"):
        word = load_font(bundled_families()[family].regular).shape(emoji, "en")
        if all(glyph.id for glyph in word.glyphs) and (path := path_of(TextRun((word,), 0, 0, 0, 1, BLACK))):
            own, (x, y) = geometry.bounds(path), box.centre
            scale = min(box.width / own.width, box.height / own.height)
            return geometry.transform_path(
                path, geometry.translation(x - own.centre[0] * scale, y - own.centre[1] * scale, scale)
            )
    return ()


def placeholder(slot: Slot, card_id: str, ground: Box, labels: Labels) -> list[Item]:
    box = slot.box
    inset = min(box.width, box.height) * 0.06
    room = box.grown(-2 * inset)
    size = min(7.0, max(room.height / 6, 4.5))
    width, height = slot.pixels_needed
    text = "\n".join(filter(None, [card_id, slot.wanted, f"{width} × {height} px", slot.brief]))
    return [
        Shape(geometry.rectangle(ground), Colour(0.92, 0.92, 0.92)),
        Shape(geometry.rectangle(box.grown(-inset), inset), None, Stroke(Colour(0.66, 0.66, 0.66), 0.5, (2.5, 2))),
        *labels(text, room, size, GREY, "center"),
    ]
