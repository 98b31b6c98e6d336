"""Changes a piece's size on both of its sides, and scales their elements. What a template works out stays."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.core import units
from cardgen.core.units import MM, Size
from cardgen.formats.editing.spelling import Plain
from cardgen.layout.inheritance import LayoutSpec
from cardgen.studio.design import typed_size
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.layout_file import LayoutFile, give_own_layout
from cardgen.studio.edits.lengths import Stretch, fixed_part, in_millimetres, stretched
from cardgen.studio.faults import SIDES
from cardgen.studio.layers import ElementPath, elements_inside, typed_values
from cardgen.studio.sharing import has_same_size, layout_files, sized_with, users_of
from cardgen.templates import is_template

_EVEN = ("font_size", "min_font_size", "min_size", "radius", "stroke_width", "padding", "gap", "outline_width", "arc")
USUAL_FONT_SIZE = "9"


class _Scale(NamedTuple):
    """Type and round things follow the shorter side, so that a change and its reverse cancel out."""

    across: float
    down: float
    even: float
    shorter_side: float  # Before the change, in mm.


def _is_badge(box: list[Plain], dpi: int | None, scale: _Scale) -> bool:
    """A square that is not the whole piece."""
    if box[2] != box[3] or is_template(str(box)) or "%" in str(box[2]):
        return False
    return fixed_part(str(box[2]), dpi) < 0.9 * scale.shorter_side


def _scaled_box(box: list[Plain], dpi: int | None, scale: _Scale) -> list[Plain]:
    stretches = [Stretch(scale.across), Stretch(scale.down)] * 2
    if _is_badge(box, dpi, scale):  # It stays round, about its middle.
        old = fixed_part(str(box[2]), dpi)
        new = fixed_part(stretched(str(box[2]), Stretch(scale.even), dpi), dpi)
        stretches = [Stretch(factor, (old * factor - new) / 2) for factor in (scale.across, scale.down)]
        stretches += [Stretch(scale.even)] * 2
    return [stretched(str(typed), stretch, dpi) for typed, stretch in zip(box, stretches, strict=True)]


def scaled_values(spec: LayoutSpec, scale: _Scale, inside: ElementPath = ()) -> Iterator[tuple[list[str], str, Plain]]:
    for name in elements_inside(spec.elements, inside):
        path, within = [*inside, name], scale
        values = typed_values(spec, path)
        if "text" in values:
            values.setdefault("font_size", USUAL_FONT_SIZE)
        factors = dict.fromkeys(_EVEN, scale.even) | {"width": scale.across, "height": scale.down}
        for key, value in values.items():
            new = value
            if key == "box" and isinstance(value, list) and len(value) == 4:
                new = _scaled_box(value, spec.dpi, scale)
                if _is_badge(value, spec.dpi, scale):
                    within = scale._replace(across=scale.even, down=scale.even)
            elif key in factors and isinstance(value, list):
                new = [stretched(str(part), Stretch(factors[key]), spec.dpi) for part in value]
            elif key in factors and isinstance(value, str):
                new = stretched(value, Stretch(factors[key]), spec.dpi)
            if new != value:
                yield path, key, new
        yield from scaled_values(spec, within, path)


def scale_between(old: Size, new: Size) -> _Scale:
    return _Scale(new[0] / old[0], new[1] / old[1], min(new) / min(old), min(old) / MM)


def scale_to(layout: LayoutFile, spec: LayoutSpec, old: Size, new: Size) -> None:
    """`spec` is the layout as it was, since one that it extends may have been scaled already."""
    for path, key, value in scaled_values(spec, scale_between(old, new)):
        layout.set_or_inherit(path, key, value, USUAL_FONT_SIZE if key == "font_size" else None)


def _parsed(size: Plain, dpi: int | None) -> Size:
    if isinstance(size, list):
        return units.parse_size(tuple(f"{side}@{dpi}" if dpi and str(side).endswith("px") else side for side in size))
    return units.parse_size(size)


def resize(edit: Edit, set: str, size: Plain, was: Plain, scale: bool, together: bool = True) -> None:
    """Sets that share a layout with this one change `together` with it. Otherwise it gets layouts of its own."""
    snapshot = edit.snapshot
    layouts = snapshot.layouts.sets | snapshot.layouts.faulty
    edit.card_set(set)
    old, new = layouts[set].size, _parsed(size, layouts[set].face.spec.dpi)
    edit.expect("the size", was, typed_size(snapshot, set))
    names = [set, *sized_with(snapshot, set)] if together else [set]
    sides = [(name, side) for name in names for side in SIDES if getattr(layouts[name], side)]
    # A layout is changed after those that it extends, so that it need only state what differs.
    for name, side in sorted(sides, key=lambda own: len(layout_files(snapshot.game, *own))):
        spec: LayoutSpec = getattr(layouts[name], side).spec
        others = [other for other in users_of(edit.game, name, side) if other not in names]
        fits_any_size = not spec.size and any(not has_same_size(snapshot, name, other) for other in others)
        if side == "back" and (fits_any_size or not (spec.size or scale)):
            continue
        if others:
            give_own_layout(edit, name, side)
        layout, own_old = LayoutFile(edit, name, side), spec.size or layouts[name].size
        is_turned = abs(own_old[0] - old[0]) > 0.01
        own_new = (new[1], new[0]) if is_turned else new
        if (spec.size or side == "face") and layout.merged().size != own_new:
            turned: Plain = size[::-1] if isinstance(size, list) else [in_millimetres(side / MM) for side in own_new]
            layout.tree.set(layout.tree.as_spelled("size"), turned if is_turned else size)
        if scale:
            scale_to(layout, spec, own_old, own_new)
        layout.save()


EDITS = (resize,)
