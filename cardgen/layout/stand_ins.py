"""Stand-in art: an emoji, or a drawing from the library, as a sticker in front of a scene."""

from dataclasses import replace
from random import Random

from cardgen.core import geometry
from cardgen.core.colours import BLACK, WHITE, Colour, colour_for
from cardgen.core.geometry import Box, Path
from cardgen.frames import Graphic, Item, Shape, Stroke, walk
from cardgen.layout.element_kind import Settings
from cardgen.layout.placeholders import emoji_path
from cardgen.layout.scene_canvas import Canvas
from cardgen.layout.scenes import SCENES
from cardgen.project.library.credits import ICONS, Label


def _scene(name: str, subject: str, box: Box, ground: Box, tint: Colour | None) -> tuple[list[Item], Colour]:
    """The subject seeds it, so that each card has hills of its own, and the same ones every time."""
    scene = SCENES[name]
    tint = tint or scene.tint or colour_for(subject)
    return [*scene.paint(Canvas(box, ground, tint, Random(subject)))], tint


def _area(contour: Path) -> float:
    return geometry.signed_area([(numbers[-2], numbers[-1]) for _, numbers in contour if numbers])


def _silhouette(lines: Path) -> Path:
    """The contours that wind as the largest does are the outer ones."""
    contours = geometry.subpaths(lines)
    winding = max(map(_area, contours), key=abs)
    return tuple(part for contour in contours if _area(contour) * winding > 0 for part in contour)


def _backing(body: Path, side: float, rim: float, shadow: Colour, paper: Colour) -> list[Item]:
    moved = geometry.transform_path(body, geometry.translation(side * 0.012, side * 0.022))
    return [
        Shape(moved, shadow, Stroke(shadow, side * rim, join=1)),
        Shape(body, paper, Stroke(paper, side * rim, join=1)),
    ]


def emoji_stand_in(emoji: str, box: Box, ground: Box, settings: Settings) -> list[Item]:
    """Empty if no font has the emoji."""
    side = min(box.width, box.height)
    if not (lines := emoji_path(emoji, box.grown(-0.15 * side))):
        return []
    name = "sunburst" if settings["scene"] == "auto" else settings["scene"]
    scene, tint = _scene(name, emoji, box, ground, settings["tint"])
    backing = _backing(_silhouette(lines), side, 0.06, tint.mixed(BLACK, 0.2), tint.mixed(WHITE, 0.95))
    return [*scene, *backing, Shape(lines, tint.mixed(BLACK, 0.5))]


def library_stand_in(
    graphic: Graphic, label: Label, name: str, box: Box, ground: Box, settings: Settings
) -> list[Item]:
    # A drawing that is moved off the centre makes way for something, so it is also made smaller.
    off_centre = max(abs(share - 0.5) for share in settings["focus"])
    side = min(box.width, box.height) * settings["zoom"] * (1 - 1.4 * off_centre)
    scene_name = settings["scene"] if settings["scene"] != "auto" else label.scene if label.scene in SCENES else "glow"
    scene, tint = _scene(scene_name, name, box, ground, settings["tint"])
    scale = (0.76 if scene else 0.9) * side / max(graphic.width, graphic.height)
    x, y = box.x + box.width * settings["focus"][0], box.y + box.height * settings["focus"][1]
    width, height = graphic.width * scale, graphic.height * scale
    drawing = graphic.fitted(Box(x - width / 2, y - height / 2, width, height))
    across, down = settings["flip"] in ("horizontal", "both"), settings["flip"] in ("vertical", "both")
    flip = -1 if across else 1, 0, 0, -1 if down else 1, 2 * x * across, 2 * y * down
    drawing = replace(drawing, matrix=geometry.multiply(drawing.matrix, flip))
    shapes = [(item, matrix) for item, matrix in walk([drawing]) if isinstance(item, Shape)]
    outline = tuple(part for shape, matrix in shapes for part in geometry.transform_path(shape.path, matrix))
    if not outline:
        return [*scene, drawing]
    ink = tint.mixed(BLACK, 0.62)
    if label.credit == ICONS:
        face = Shape(outline, tint.mixed(WHITE, 0.93), even_odd=shapes[0][0].even_odd)
        return [*scene, *_backing(outline, side, 0.05, ink, ink), face]
    return [*scene, *_backing(outline, side, 0.04, tint.mixed(BLACK, 0.45), WHITE), drawing]
