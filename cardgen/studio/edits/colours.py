"""Edits of a layout's named colours, and colours that follow a column."""

import re
from collections.abc import Sequence

from cardgen.core.colours import parse_colour
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.layout.column_roles import expression_for
from cardgen.layout.inheritance import LayoutSpec
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.layout_file import LayoutFile
from cardgen.studio.layers import ElementPath, all_paths, typed_values
from cardgen.studio.swatches import DISTINCT, swatches_of


def set_colour(edit: Edit, set: str, side: str, name: str, value: str, was: str | None = None) -> None:
    compiled = getattr(edit.snapshot.layouts.sets.get(set), side, None)
    if was and compiled and name in compiled.palette:
        edit.expect(f"the colour `{name}`", parse_colour(was).hex, compiled.palette[name].hex)
    layout = LayoutFile(edit, set, side)
    typed = next((str(own) for own in layout.merged().palette if fold(own) == name), name)
    layout.tree.set([*layout.tree.as_spelled("palette"), typed], value.strip().strip("\"'"))
    layout.save()


def from_palette(value: Plain, key: str) -> Plain:
    """With each `tint` of the column looked up in the palette first."""
    if isinstance(value, dict):
        return {name: from_palette(part, key) for name, part in value.items()}
    if isinstance(value, list):
        return [from_palette(part, key) for part in value]
    cell = rf"{re.escape(expression_for(key))}(?: \| default\(''\))?"
    return re.sub(
        rf"(?<!default\()({cell}) \| tint\b",
        lambda found: f"palette[{key + ' '!r} ~ {found[1]}] | default({found[0]})",
        value,
    )


def is_tinted_by(spec: LayoutSpec, key: str) -> bool:
    values: Plain = [typed_values(spec, path) for path in all_paths(spec.elements)]
    return from_palette(values, key) != values


def choose_colours(
    edit: Edit, set: str, side: str, column: str, paths: Sequence[ElementPath] = (), key: str = ""
) -> None:
    """Gives each value of a column a colour of its own, wherever the layout is coloured by that column.

    With `paths` and `key`, those elements first come to be coloured by it.
    """
    layout, swatches = LayoutFile(edit, set, side), swatches_of(edit.card_set(set), column, {})
    for path in paths:
        layout.set(path, key, f"{{{{ {expression_for(column)} | tint }}}}")
    spec = layout.merged()
    known = {fold(name): str(colour) for name, colour in spec.palette.items()}
    free = (colour for colour in DISTINCT if colour not in known.values())
    layout.add_named("palette", {own["name"]: next(free, own["hex"]) for own in swatches if own["name"] not in known})
    for path in all_paths(spec.elements) if swatches else ():
        for name, value in typed_values(spec, path).items():
            if (changed := from_palette(value, column)) != value:
                layout.set(path, name, changed)
    layout.save()


EDITS = (set_colour, choose_colours)
