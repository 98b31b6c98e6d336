"""The `image` element. Each picture becomes a `Slot`, so that proofs and exports can judge it."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path as FilePath
from typing import Any

from cardgen.core import geometry, outlines, units
from cardgen.core.colours import Colour
from cardgen.core.diagnostics import Fault, InputError, quoted
from cardgen.core.geometry import Box, Path
from cardgen.formats.columns import is_emoji, is_picture_name
from cardgen.frames import Graphic, Group, Image, Item, Shape, Slot, pictures
from cardgen.layout import placeholders
from cardgen.layout.element_kind import Drawn, DrawRequest, ElementKind, require_room
from cardgen.layout.elements.shape import POLYGON_KEYS, bled_rectangle, shape_paths, stroke_of
from cardgen.layout.properties import (
    COMMON,
    EDGE,
    Palette,
    Property,
    choice_key,
    in_range,
    parse_fraction,
    parse_list,
    parse_paint,
    parse_share,
    parse_text,
    simple_key,
)
from cardgen.layout.surface import ART_BLEED
from cardgen.project.web_pictures import stem_for
from cardgen.typeset.labels import Labels

_STATES = ("final", "sketch", "stand-in", "missing")
_SCENES = "auto sunburst glow hills forest mountains sea flames night clouds desert cave city stage hall none"
_SHAPES = ("piece", "polygon", "star")
_MASKS = choice_key(
    "rect ellipse piece polygon star", "A shape to cut the picture to, a path's text, or a picture file."
)
_USUAL_BLEEDS = [each * units.MM for each in (1, 1.5, 2, 2.5, 3.175, 4, 5)]


def fitted_box(graphic: Graphic, box: Box, fit: str, focus: tuple[float, float] = (0.5, 0.5), zoom: float = 1) -> Box:
    if fit == "stretch" and zoom == 1:
        return box
    scale = (max if fit == "cover" else min)(box.width / graphic.width, box.height / graphic.height)

    def offset(room: float, size: float, wanted: float) -> float:
        return (room - size) / 2 if size <= room else min(0, max(room - size, room / 2 - wanted * size))

    width, height = (
        side * zoom for side in (box[2:] if fit == "stretch" else (graphic.width * scale, graphic.height * scale))
    )
    return Box(box.x + offset(box.width, width, focus[0]), box.y + offset(box.height, height, focus[1]), width, height)


def _drawn_without_bleed(graphic: Graphic, box: Box, canvas: Box) -> bool:
    """A picture in exactly the box's proportions was made to end at the trim, and must not be cropped."""

    def mismatch(target: Box) -> float:
        return abs(graphic.width / graphic.height / (target.width / target.height) - 1)

    return mismatch(box) < 0.005 < mismatch(canvas)


def _mirrored(picture: Group, place: Box, box: Box, ground: Box) -> list[Item]:
    """Reflections that carry a picture on past its own edges, where they lie in the bleed."""

    def flips(
        start: float, end: float, inner: tuple[float, float], outer: tuple[float, float]
    ) -> list[tuple[int, float]]:
        before = [(-1, 2 * start)] if outer[0] + 0.01 < start < inner[0] + 0.2 else []
        return [(1, 0), *before, *([(-1, 2 * end)] if inner[1] - 0.2 < end < outer[1] - 0.01 else [])]

    across = flips(place.x, place.right, (box.x, box.right), (ground.x, ground.right))
    down = flips(place.y, place.bottom, (box.y, box.bottom), (ground.y, ground.bottom))
    # Each reaches a little under the picture, so that no hairline shows between them.
    nudges = [
        ((a, 0, 0, d, e, f), 0.1 if e < 2 * box.centre[0] else -0.1, 0.1 if f < 2 * box.centre[1] else -0.1)
        for (a, e), (d, f) in product(across, down)
    ]
    return [
        Group((picture,), (a, b, c, d, e + dx if a < 0 else e, f + dy if d < 0 else f), role="bleed")
        for (a, b, c, d, e, f), dx, dy in nudges[1:]
    ]


def _likely_bleed(graphic: Graphic, box: Box, canvas: Box) -> float | None:
    """A usual bleed with which the box has just the picture's proportions or, if it is square, its pixels."""

    def misses(target: Box) -> float:
        if abs(box.width - box.height) < 0.05 * box.width:
            return min(
                math.dist(graphic[1:3], (target.width * dpi / 72, target.height * dpi / 72)) for dpi in (300, 600)
            )
        return abs(graphic.width - graphic.height * target.width / target.height)

    best = min(_USUAL_BLEEDS, key=lambda bleed: misses(box.grown(bleed)))
    is_clear = misses(box.grown(best)) < min(1.1, misses(box) - 0.5, misses(canvas) - 0.5)
    return best if is_clear and min(graphic[1:3]) > 200 else None


def _picture(graphic: Graphic, settings: Mapping[str, Any], slot: Slot, ground: Box) -> tuple[list[Item], Slot]:
    box, first = slot.box, graphic.items[0]
    photo = first.picture if isinstance(first, Image) and not first.picture.data else None
    if photo and settings["mend"]:
        photo = pictures.without_scan_edge(photo)
        graphic = graphic._replace(items=(Image(photo, Box(0, 0, photo.width, photo.height)),))
    if tone := settings["colorize"] or (settings["grey"] and Colour(0.5, 0.5, 0.5)):
        from cardgen.layout.picture_effects import toned

        graphic, slot = toned(graphic, tone), replace(slot, is_grey=pictures.is_grey_tone(tone))
    if settings["bleed"] is None:
        exact = settings["fit"] != "cover" or _drawn_without_bleed(graphic, box, slot.canvas)
        target = box if exact else slot.canvas
    else:
        target = slot.canvas
    across, down = settings["flip"] in ("horizontal", "both"), settings["flip"] in ("vertical", "both")
    x, y = settings["focus"]
    place = fitted_box(
        graphic, target, settings["fit"], (1 - x if across else x, 1 - y if down else y), settings["zoom"]
    )
    picture = graphic.fitted(place)
    if across or down:
        flip = -1 if across else 1, 0, 0, -1 if down else 1, 2 * place.centre[0] * across, 2 * place.centre[1] * down
        picture = replace(picture, matrix=geometry.multiply(picture.matrix, flip))
    if photo:
        slot = replace(slot, dpi=72 * min(graphic.width / place.width, graphic.height / place.height))
    if photo and ground.contains(box.grown(1)) and settings["mask"] == "rect":
        if box.contains(place, 0.5) and place.contains(box, 0.5):
            slot = replace(slot, edge_to_edge=None if settings["mend"] else photo)
        if settings["bleed"] is None:
            slot = replace(slot, likely_bleed=_likely_bleed(graphic, box, slot.canvas))
    return [*_mirrored(picture, place, box, ground), picture], slot


def _cut_to(request: DrawRequest, ground: Box, spill: Sequence[float]) -> tuple[Path, Path, Graphic | None]:
    """The mask's edge, the window that it leaves with any bleed, and a mask's own picture."""
    settings, box, mask = request.settings, request.box, request.settings["mask"]
    if mask == "ellipse":
        return geometry.ellipse(box), geometry.ellipse(ground), None
    if mask == "rect":
        return (
            bled_rectangle(box, settings["radius"], (0, 0, 0, 0)),
            bled_rectangle(box, settings["radius"], spill),
            None,
        )
    if mask in _SHAPES:
        edge = shape_paths(mask, settings, box, request.surface)[0]
        return edge, geometry.rectangle(ground) if any(spill) else edge, None
    if not is_picture_name(mask):
        from cardgen.layout.svg.outline import read_outline

        return (edge := outlines.outline(read_outline(mask), box)), edge, None
    from cardgen.layout.picture_effects import as_mask

    if not (path := request.assets.find(mask, *request.folders)):
        raise InputError("missing-file", f"there is no mask {quoted(mask)}", "put it in the art folder")
    return geometry.rectangle(box), geometry.rectangle(box), as_mask(request.assets.graphic(path))


def _mask(typed: Any, palette: Palette) -> str:
    is_own = is_picture_name(text := parse_text(typed).strip()) or re.match(r"[Mm]\s*[-\d.]", text)
    return text if is_own else str(_MASKS.parse(typed, palette))


def _focus(typed: Any) -> tuple[float, ...]:
    """A cell can hold it as `50% 30%`."""
    if isinstance(typed, str):
        typed = tuple(re.findall(r"[^\s%]+\s*%?", typed)) or ("50%", "50%")
    return tuple(map(parse_fraction, parse_list(typed, 2, "[50%, 30%]")))


def _stand_in(request: DrawRequest, path: FilePath | None, slot: Slot, ground: Box) -> tuple[list[Item], Slot]:
    """A drawing from the library or, without a path, the emoji that the element names."""
    from cardgen.layout.stand_ins import emoji_stand_in, library_stand_in

    if path is None:
        items = emoji_stand_in(request.settings["image"].strip(), slot.box, ground, request.settings)
        return items, replace(slot, state="stand-in") if items else slot
    graphic, label = request.assets.graphic(path), request.assets.labels[path]
    state: Any = units.parse_choice(request.notes.state or "stand-in", _STATES)
    slot = replace(slot, state=state, artist=label.credit.source, licence=label.credit.licence)
    return library_stand_in(graphic, label, path.stem, slot.box, ground, request.settings), slot


def _draw(request: DrawRequest) -> Drawn:
    settings, box, surface, origin, shaper, assets, notes, folders, _ = request
    require_room(box)
    named = settings["image"].strip()
    is_file = bool(named) and not assets.is_stand_in(named)
    wanted = named.replace("\\", "/").rpartition("/")[2] if is_file else notes.stem
    address = named if assets.is_web_picture(named) else ""
    wanted = stem_for(address) if address else wanted
    wanted += "" if is_picture_name(wanted) else ".png"
    mask = settings["mask"]
    is_piece = mask == "piece" or (mask == "ellipse" and surface.shape == "round")
    bleeds = mask == "rect" or (is_piece and all(surface.spill(box, 1)))
    reach = max(surface.bleed, ART_BLEED)
    spill = surface.spill(box, reach) if bleeds else (0, 0, 0, 0)
    canvas = box.padded(*surface.spill(box, ART_BLEED)) if bleeds else box
    canvas = canvas if settings["bleed"] is None else box.grown(settings["bleed"])
    ground = box.padded(*spill)
    slot = Slot(wanted, "missing", box, canvas, None, notes.artist, notes.licence, notes.brief, address=address)
    faults: list[Fault] = []
    doubts: tuple[Fault, ...] = ()
    items: list[Item] = []
    try:
        path = (
            assets.find(named, *folders) if is_file else assets.find(wanted) if assets.dropped_in(notes.stem) else None
        )
        if named and not (path or is_file or is_emoji(named)):
            path = assets.find(named)
        graphic = assets.graphic(path, layer=settings["layer"]) if path else None
        if graphic and path not in assets.labels:
            state: Any = units.parse_choice(notes.state or "final", _STATES)
            items, slot = _picture(graphic, settings, replace(slot, state=state), ground)
            doubts = graphic.faults
        elif path or is_emoji(named):
            items, slot = _stand_in(request, path, slot, ground)
    except InputError as fault:
        faults.append(Fault(fault.code, f"cannot be drawn: {fault.message}", fault.hint))
    items = items or placeholders.placeholder(slot, notes.card_id, ground, Labels(shaper))
    edge, window, mask_picture = _cut_to(request, ground, spill)
    stencil = (mask_picture.fitted(box),) if mask_picture else ()
    doubts += mask_picture.faults if mask_picture else ()
    drawn: list[Item] = [Group(tuple(items), clip=window, role=None if faults else slot, origin=origin, mask=stencil)]
    if stroke := stroke_of(settings):
        drawn.append(Shape(edge, None, stroke, origin=origin))
    return Drawn(tuple(drawn), (*faults, *doubts))


_KEYS = {
    "image": simple_key(parse_text, "", "A picture file, or an emoji for stand-in art."),
    **COMMON,
    **EDGE,
    "fit": choice_key("cover contain stretch", "How the picture meets its box."),
    "focus": simple_key(_focus, (0.5, 0.5), "The point of the picture that cropping keeps nearest the centre."),
    "bleed": simple_key(
        lambda typed: units.parse_bleed(typed) if typed != "" else None,
        None,
        "The bleed that the picture already has on each side.",
    ),
    "mend": simple_key(units.parse_flag, False, "Paints over a scan's white edge and round corners."),
    "mask": _MASKS._replace(parse=_mask),
    **POLYGON_KEYS,
    "flip": choice_key("none horizontal vertical both", "Mirrors the picture."),
    "zoom": simple_key(in_range(0.05, 20, parse_share), 1, "Enlarges the picture about its focus."),
    "colorize": Property(parse_paint, None, "Recolours the picture."),
    "grey": simple_key(units.parse_flag, False, "Takes the colour out of the picture."),
    "layer": simple_key(lambda typed: parse_text(typed).strip(), "", "Draws only this layer or id of an SVG."),
    "tint": Property(parse_paint, None, "The colour of the scene behind stand-in art."),
    "scene": choice_key(_SCENES, "What is behind stand-in art."),
}
KINDS = [ElementKind("image", _KEYS, _draw, position=2, is_art=True)]
