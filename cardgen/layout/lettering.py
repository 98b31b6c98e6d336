"""Set text → the same text with its gradient, its outline and an even see-through colour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby

from cardgen.core import geometry
from cardgen.core.colours import Colour
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, apply, inverse, multiply
from cardgen.frames import (
    Gradient,
    Group,
    Item,
    Origin,
    Shape,
    Stroke,
    TextRun,
    colours_of,
    map_leaves,
    recoloured,
    walk,
)
from cardgen.layout.element_kind import Settings
from cardgen.layout.elements.shape import paint_of
from cardgen.layout.properties import GradientFill
from cardgen.typeset.clusters import letters_in
from cardgen.typeset.outlines import EMBOLDEN, ink_bounds, path_of
from cardgen.typeset.scripts import is_joined

PlacedRuns = Sequence[tuple[TextRun, Matrix]]
_CURVE_STEPS = 5


def runs_of(items: Sequence[Item]) -> PlacedRuns:
    without_icons = [item for item in items if type(item) is not Group or item.role != "icon"]
    return [(item, matrix) for item, matrix in walk(without_icons) if isinstance(item, TextRun)]


def _graded(items: Sequence[Item], fill: GradientFill, matrix: Matrix, ink: Box) -> Iterator[Item]:
    """Spans with a colour of their own keep it."""
    for item in items:
        if isinstance(item, TextRun) and item.colour == base_colour(fill):
            gradient = paint_of(fill, ink)
            assert isinstance(gradient, Gradient)
            line = gradient.line
            ends = (line[:2], line[3:5]) if fill.radial else (line[:2], line[2:])
            start, end = (apply(inverse(matrix), (x, y)) for x, y in ends)
            yield replace(
                item, gradient=gradient._replace(line=(*start, 0, *end, line[5]) if fill.radial else (*start, *end))
            )
        elif isinstance(item, Group) and not item.role:
            yield replace(item, items=tuple(_graded(item.items, fill, multiply(item.matrix, matrix), ink)))
        else:
            yield item


def base_colour(ink: Colour | GradientFill) -> Colour:
    """The colour in which a text is set, before any gradient replaces it."""
    return ink.stops[0][1]._replace(alpha=1) if isinstance(ink, GradientFill) else ink


def _is_see_through(run: TextRun) -> bool:
    return any(colour.alpha < 1 for colour in colours_of(run))


def _letter_areas(runs: PlacedRuns) -> Iterator[Path]:
    from cardgen.core import regions

    for run, matrix in runs:
        for letter in letters_in(run):
            loops = geometry.flattened(geometry.transform_path(path_of(letter), matrix), _CURVE_STEPS)
            area = tuple(segment for loop in loops for segment in geometry.polygon(loop))
            if area:
                yield regions.offset(area, EMBOLDEN * run.size / 2) if run.embolden and not run.gradient else area


def _outline(runs: PlacedRuns, stroke: Stroke, origin: Origin) -> Sequence[Item]:
    """It is drawn as paths, or the text would extract twice. The letters hide its inner half, unless it is cut away."""
    shapes = [Shape(geometry.transform_path(path_of(run), matrix), None, stroke, origin=origin) for run, matrix in runs]
    boxes = [shape.box for shape in shapes if shape.path]
    has_clear_letters = any(_is_see_through(run) for run, _ in runs)
    would_darken = stroke.colour.alpha < 1 and any(one.intersection(other) for one, other in combinations(boxes, 2))
    if not (boxes and (has_clear_letters or would_darken)):
        return shapes
    whole = Shape(tuple(segment for shape in shapes for segment in shape.path), None, stroke, origin=origin)
    if not has_clear_letters:
        return [whole]
    from cardgen.core import regions

    outside = regions.difference(geometry.rectangle(whole.box.grown(1)), *_letter_areas(runs))
    return [Group((whole,), clip=outside, origin=origin)]


def _alpha(item: Item) -> float | None:
    """The opacity that all of the item has. An icon or a gradient has none to share."""
    if isinstance(item, Group):
        alphas = {None} if item.role else set(map(_alpha, item.items))
        return alphas.pop() if len(alphas) == 1 else None
    return None if isinstance(item, TextRun) and item.gradient else colours_of(item)[0].alpha


def _evenly_faded(items: Sequence[Item], origin: Origin) -> Iterator[Item]:
    """Letters that overlap would darken there. So they are drawn solid, and then fade together."""
    for alpha, stretch in groupby(items, _alpha):
        if alpha is not None and alpha < 1:
            solid = map_leaves(stretch, lambda leaf: [recoloured(leaf, lambda colour: colour._replace(alpha=1))])
            yield Group(solid, opacity=alpha, origin=origin)
            continue
        for item in stretch:
            if isinstance(item, Group) and not item.role:
                yield replace(item, items=tuple(_evenly_faded(item.items, origin)))
            else:
                yield item


def _has_faint_letters(items: Sequence[Item]) -> bool:
    for item in items:
        if type(item) is TextRun:
            if item.colour.alpha < 1:
                return True
        elif type(item) is Group and item.role != "icon" and _has_faint_letters(item.items):
            return True
    return False


def lettered(items: Sequence[Item], settings: Settings, origin: Origin) -> Sequence[Item]:
    if not (settings["outline"] or type(settings["color"]) is GradientFill or _has_faint_letters(items)):
        return items
    runs = runs_of(items)
    if runs and type(settings["color"]) is GradientFill:
        corners = (corner for run, matrix in runs for corner in ink_bounds(run).transformed(matrix).corners)
        items = list(_graded(items, settings["color"], IDENTITY, geometry.bounding_box(corners)))
        runs = runs_of(items)
    faint = [run for run, _ in runs if run.colour.alpha < 1]
    if any(settings["outline"] or run.embolden or is_joined(run.text) for run in faint):
        items = list(_evenly_faded(items, origin))
    if not settings["outline"]:
        return items
    return [*_outline(runs, Stroke(settings["outline"], 2 * settings["outline_width"], join=1), origin), *items]
