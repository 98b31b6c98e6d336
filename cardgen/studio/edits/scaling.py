"""Scales a face's elements to a piece whose size has changed. What a template works out stays as it is."""

import re
from collections.abc import Sequence

from cardgen.core.units import MM
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.layout_file import ElementPath, LayoutFile
from cardgen.studio.edits.lengths import fixed_part, moved
from cardgen.templates import is_template


def _scale(layout: LayoutFile, path: ElementPath, across: float, down: float) -> None:
    dpi, least = layout.merged().dpi, min(across, down)

    def scaled(typed: object, factor: float, shift: float = 0) -> str:
        return moved(str(typed), fixed_part(str(typed), dpi) * (factor - 1) + shift, dpi, "")

    if isinstance(box := layout.value(path, "box"), list):
        shifts, factors = [0.0] * 4, [across, down] * 2
        if box[2] == box[3] and "%" not in box[2] and not is_template(str(box)):
            # A round badge stays round, about its middle.
            shifts[:2] = [fixed_part(str(box[2]), dpi) * (factor - least) / 2 for factor in (across, down)]
            factors[2:] = across, down = least, least
        if (new := [scaled(*each) for each in zip(box, factors, shifts, strict=True)]) != box:
            layout.set(path, "box", [*new])
    for key, factor in {"width": across, "height": down, "min_size": least}.items():
        if (typed := layout.value(path, key)) and (length := scaled(typed, factor)) != typed:
            layout.set(path, key, length)
    for key in ("font_size", "min_font_size"):
        if re.fullmatch(r"[\d.]+", points := str(layout.value(path, key))):
            layout.set(path, key, f"{round(float(points) * least, 1):g}")
    for name in layout.children(path):
        _scale(layout, [*path, name], across, down)


def scale(edit: Edit, set: str, drawn_for: Sequence[float]) -> None:
    """`drawn_for` is the earlier size, in mm."""
    layout = LayoutFile(edit, set, "face")
    across, down = (now / MM / then for now, then in zip(layout.merged().size or (), drawn_for, strict=True))
    for name in layout.children([]):
        _scale(layout, [name], across, down)
    layout.save()


EDITS = (scale,)
