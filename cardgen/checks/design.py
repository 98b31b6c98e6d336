"""Doubts about a design that the studio raises: text that is hard to read, and a background that falls short."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.colours import WHITE, Colour
from cardgen.core.diagnostics import Doubt, Report, Span, quoted
from cardgen.core.geometry import Box, Matrix, Path, Point
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, mm
from cardgen.frames import Face, Gradient, Group, Image, Item, Origin, PlacedElement, RenderedPiece, Shape, TextRun

# WCAG asks 3 to 1 of large text. Designers do go below that on purpose, so only what is plainly faint is named.
LEAST_CONTRAST = 2.0
LEAST_TYPE = 4.0  # In points, and likewise below what a print shop advises.
EMPHASIS = re.compile(r"\*\*[^\s*](?:[^*]*[^\s*])?\*\*")
TEXT_DOUBTS = ("printed-stars", "small-text")  # These are placed at the card, and the others in the layout.
_SHORT = 0.1 * MM


class DesignDoubt(NamedTuple):
    fault: Doubt
    origin: Origin
    box: Box


class _Painted(NamedTuple):
    """`is_plain` is false under a blend, a mask or a fade, where the colour that results is not worked out."""

    item: Item
    matrix: Matrix
    is_plain: bool


def _painted(face: Face) -> Iterator[_Painted]:
    """An icon counts as one thing, and so does a picture of other pieces, whose texts are not there to be read."""
    pictures = {_origin(placed) for placed in face.elements if "pieces" in placed.settings}

    def within(items: Sequence[Item], matrix: Matrix, is_plain: bool) -> Iterator[_Painted]:
        for item in items:
            if not isinstance(item, Group) or item.role == "icon" or item.origin in pictures:
                yield _Painted(item, matrix, is_plain)
            elif item.role not in ("bleed", "mark"):
                is_own = is_plain and not item.is_see_through and item.role is None
                yield from within(item.items, geometry.multiply(item.matrix, matrix), is_own)

    return within(face.items, geometry.IDENTITY, True)


@lru_cache(maxsize=1024)
def _outlines(path: Path) -> list[list[Point]]:
    return geometry.flattened(path, 4)


def _covers(shape: Shape, point: Point) -> bool:
    (x, y), crossings = point, 0
    for outline in _outlines(shape.path):
        for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], *outline[:1]], strict=True):
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                crossings += 1 if y1 > y0 else -1
    return bool(crossings % 2 if shape.even_odd else crossings)


def _colour_at(fill: Colour | Gradient, point: Point) -> Colour:
    if isinstance(fill, Colour):
        return fill
    across, down = point[0] - fill.line[0], point[1] - fill.line[1]
    if len(fill.line) == 6:
        share = (across**2 + down**2) ** 0.5 / (fill.line[5] or 1)
    else:
        right, bottom = fill.line[2] - fill.line[0], fill.line[3] - fill.line[1]
        share = (across * right + down * bottom) / (right**2 + bottom**2 or 1)
    for (start, first), (end, second) in zip(fill.stops, fill.stops[1:], strict=False):
        if share <= end:
            return first.mixed(second, max(share - start, 0) / (end - start or 1))
    return fill.stops[-1][1]


def _over(colour: Colour, ground: Colour) -> Colour:
    return ground.mixed(colour._replace(alpha=1), colour.alpha)


def _ground(under: Sequence[_Painted], point: Point) -> Colour | None:
    """The colour at a point, or None where a picture or an effect decides it."""
    for index in range(len(under) - 1, -1, -1):
        item, matrix, is_plain = under[index]
        own = point if matrix == geometry.IDENTITY else geometry.apply(geometry.inverse(matrix), point)
        if isinstance(item, Image) and item.box.contains(Box(*own, 0, 0)):
            return None
        if isinstance(item, Shape) and item.fill and _covers(item, own):
            colour = _colour_at(item.fill, own)
            below = _ground(under[:index], point) if colour.alpha < 1 else WHITE
            return _over(colour, below) if is_plain and below else None
    return WHITE


def _luminance(colour: Colour) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Colour, second: Colour) -> float:
    """WCAG's ratio, from 1 for the same colour to 21 for black on white."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _faint_texts(face: Face) -> Iterator[DesignDoubt]:
    """The first line of each colour in an element stands for the rest."""
    texts = [placed for placed in face.elements if "font_size" in placed.settings]
    set_off = {placed.source.path[-1] for placed in texts if placed.settings["outline"] or placed.settings["shadow"]}
    under, seen = list[_Painted](), set[tuple[Origin, Colour]]()
    for painted in _painted(face):
        run, matrix, is_plain = painted
        if not isinstance(run, TextRun):
            under.append(painted)
        elif run.origin and is_plain and not run.gradient and (run.origin, run.colour) not in seen:
            seen.add((run.origin, run.colour))
            box = run.box.transformed(matrix)
            ground = None if run.origin.element in set_off or run.colour.alpha < 0.9 else _ground(under, box.centre)
            if ground and (ratio := contrast(_over(run.colour, ground), ground)) < LEAST_CONTRAST:
                message = f"is hard to read: its contrast with what lies behind it is {ratio:.1f} to 1"
                hint = "make one of the two colours lighter and the other darker, or give the text an outline"
                yield DesignDoubt(Doubt("low-contrast", message, hint), run.origin, box)


def _small_texts(face: Face) -> Iterator[DesignDoubt]:
    """By an element's largest type, since ruby and raised figures are meant to be small."""
    largest: dict[Origin, tuple[float, Box]] = {}
    for run, matrix, _ in _painted(face):
        if isinstance(run, TextRun) and run.origin:
            size = run.size * math.hypot(*matrix[:2])
            if size > largest.get(run.origin, (0,))[0]:
                largest[run.origin] = size, run.box.transformed(matrix)
    for origin, (size, box) in largest.items():
        if size < LEAST_TYPE:
            message, hint = (
                f"is only {size:.2g} pt, which is too small to read",
                "shorten the text, or give it more room or larger type",
            )
            yield DesignDoubt(Doubt("small-text", message, hint), origin, box)


def _origin(placed: PlacedElement) -> Origin:
    at = placed.source.defined
    return Origin(placed.source.path[-1], Span(display_path(at.path), at.line) if at and at.path else None)


def _short_background(face: Face) -> Iterator[DesignDoubt]:
    """The first element, if it starts in the corner and covers much of the piece, but misses the far corner."""
    ground = next(iter(face.elements), None)
    if ground is None or "font_size" in ground.settings or ground.matrix != geometry.IDENTITY:
        return
    box, right, below = ground.box, face.width - ground.box.right, face.height - ground.box.bottom
    is_from_corner = max(box.x, box.y) < _SHORT and box.width * box.height > 0.3 * face.width * face.height
    is_uncovered = not any(
        placed.box.contains(Box(face.width - _SHORT, face.height - _SHORT, 0, 0)) for placed in face.elements
    )
    if is_from_corner and is_uncovered and max(right, below) > _SHORT:
        message = f"ends {mm(max(right, below))} mm before the cut, so a white strip will print"
        hint = "if it is the background, give it a width and a height of 100%"
        yield DesignDoubt(Doubt("short-background", message, hint), _origin(ground), box)


def _printed_stars(face: Face) -> Iterator[DesignDoubt]:
    for placed in face.elements:
        is_literal = placed.settings.get("markup") is False and "markup" not in placed.source.values
        if is_literal and (found := EMPHASIS.search(placed.settings["text"])):
            hint = Hint("it can print in bold instead", Remedy("element", "markup", "true"))
            doubt = Doubt("printed-stars", f"prints {quoted(found[0], 20)} with its stars", hint)
            yield DesignDoubt(doubt, _origin(placed), placed.box.transformed(placed.matrix))


def design_doubts(face: Face) -> list[DesignDoubt]:
    return [*_faint_texts(face), *_small_texts(face), *_short_background(face), *_printed_stars(face)]


def check_design(piece: RenderedPiece, face: Face, report: Report) -> None:
    for (code, message, hint), origin, _ in design_doubts(face):
        message, alike = f"{quoted(piece.name)}: `{origin.element}` {message}", (piece.set, face is piece.face, origin)
        span = piece.span if code in TEXT_DOUBTS else origin.span
        report.add("warning", code, message, hint, span, card=piece.key, group=alike)
