"""Edits of a layout's elements. `set` and `side` say which layout, and a path which element."""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardgen.core.diagnostics import InputError, Span
from cardgen.core.units import MM
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.nodes import Map
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.layout.elements import KINDS
from cardgen.pipeline.prepare import single_cards
from cardgen.studio.design import as_typed, kind_of, styled
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.layout_file import ElementPath, LayoutFile
from cardgen.studio.edits.lengths import computed, in_millimetres, moved
from cardgen.templates import is_template

_WHOLE: Plain = ["0", "0", "100%", "100%"]
_IN_A_FLOW = ("width", "height", "min_size")
_COPY_OFFSET = 2


def _readings(key: str, value: Plain) -> Iterator[Plain]:
    """A field takes a list as `2, 2, 0, 0`, or anything as the manual writes it."""
    if isinstance(value, str) and key not in ("text", "when", "for") and not is_template(value):
        if value.startswith(("[", "{")):
            with suppress(InputError):
                yield plain(parse_yaml(value, lambda _: Span("")))
        yield value
        yield [part.strip() for part in re.split(r",\s+|;" if re.search(r",\s", value) else r"[,;]|\s+", value.strip())]
    else:
        yield value


def set_key(layout: LayoutFile, path: ElementPath, key: str, value: Plain | None) -> None:
    layout.element(path)
    if value is None:
        return layout.unset(path, key)
    start, faults = layout.tree, []
    for reading in _readings(key, value):
        layout.tree = copy.copy(start)
        layout.set(path, key, reading)
        try:
            return layout.refuse_new_errors()
        except InputError as fault:
            faults.append(fault)
    raise faults[0]


def set_values(
    edit: Edit, set: str, side: str, paths: Sequence[ElementPath], values: Mapping[str, Plain | None]
) -> None:
    """None takes the game's own value away."""
    layout = LayoutFile(edit, set, side)
    for path in paths:
        for key, value in values.items():
            set_key(layout, path, key, value)
    layout.save()


def _is_in_flow(layout: LayoutFile, path: ElementPath) -> bool:
    return bool(path[:-1] and KINDS[kind_of(layout.element(path[:-1]))].arrange)


def _move(layout: LayoutFile, path: ElementPath, by: Sequence[float], size: Sequence[float]) -> None:
    dpi, name = layout.merged().dpi, f"`{path[-1]}`"
    if _is_in_flow(layout, path):
        for key, change, now in zip(("width", "height"), by[2:], size, strict=True):
            typed = str(layout.value(path, key) or "auto")
            if abs(change) > 0.005:
                start = in_millimetres(now) if typed.lower() == "auto" else typed
                layout.set(path, key, moved(start, change, dpi, f"the {key} of {name}"))
        return
    if not isinstance(box := layout.value(path, "box") or _WHOLE, list):
        raise computed(f"the box of {name}")
    sides = zip(box, by, ("position", "position", "width", "height"), strict=True)
    layout.set(path, "box", [moved(str(typed), change, dpi, f"the {what} of {name}") for typed, change, what in sides])


def move(edit: Edit, set: str, side: str, moves: Sequence[Mapping[str, Any]]) -> None:
    """Each has its `path`, what its box changes `by` in mm, and its present `size`."""
    layout = LayoutFile(edit, set, side)
    for each in moves:
        _move(layout, each["path"], each["by"], each["size"])
    layout.save()


def rotate(edit: Edit, set: str, side: str, path: ElementPath, degrees: float) -> None:
    layout = LayoutFile(edit, set, side)
    if is_template(str(layout.value(path, "rotate"))):
        raise computed(f"the angle of `{path[-1]}`")
    layout.set(path, "rotate", in_millimetres(degrees))
    layout.save()


def add_to(layout: LayoutFile, inside: ElementPath, stem: str, settings: dict[str, Plain]) -> list[str]:
    path = [*inside, layout.free_id(inside, re.sub(r"\W+", "_", stem).strip("_").lower() or "element")]
    if inside and KINDS[kind_of(layout.element(inside))].arrange:
        settings = {key: value for key, value in settings.items() if key != "box"}
    layout.tree.set(layout.place(path), settings)
    return path


def add(edit: Edit, set: str, side: str, inside: ElementPath, name: str, settings: dict[str, Plain]) -> None:
    layout = LayoutFile(edit, set, side)
    edit.answer["select"] = [add_to(layout, inside, name, settings)]
    layout.save()


def _outermost(paths: Sequence[ElementPath]) -> list[ElementPath]:
    return [path for path in paths if not any(path[:length] in paths for length in range(1, len(path)))]


def duplicate(edit: Edit, set: str, side: str, paths: Sequence[ElementPath]) -> None:
    layout, made = LayoutFile(edit, set, side), []
    for path in _outermost(paths):
        order, settings = list(layout.children(path[:-1])), as_typed(layout.element(path), layout.merged().dpi)
        assert isinstance(settings, dict)
        made.append(new := [*path[:-1], layout.free_id(path[:-1], re.sub(r"_\d+$", "", path[-1]))])
        layout.tree.set(layout.place(new), settings, after=path[-1])
        order.insert(order.index(path[-1]) + 1, new[-1])
        layout.put_in_order(path[:-1], order)
        with suppress(InputError):  # One whose place is computed stays on its original.
            if layout.value(new, "box"):
                _move(layout, new, (_COPY_OFFSET, _COPY_OFFSET, 0, 0), (0, 0))
    edit.answer["select"] = made
    layout.save()


def remove(edit: Edit, set: str, side: str, paths: Sequence[ElementPath]) -> None:
    layout = LayoutFile(edit, set, side)
    for path in _outermost(paths):
        layout.element(path)
        order = [name for name in layout.children(path[:-1]) if name != path[-1]]
        if layout.is_inherited(path):
            layout.tree.set(layout.place(path), {"remove": "true"})
        else:
            layout.tree.remove(layout.place(path))
        for name in order:
            if layout.tree.get(layout.place([*path[:-1], name], "after")) == path[-1]:
                layout.unset([*path[:-1], name], "after")
        layout.put_in_order(path[:-1], order)
    layout.save()


def restack(edit: Edit, set: str, side: str, path: ElementPath, position: int) -> None:
    """The position is among its siblings, from the one that is painted first."""
    layout = LayoutFile(edit, set, side)
    layout.element(path)
    order = [name for name in layout.children(path[:-1]) if name != path[-1]]
    order.insert(max(position, 0), path[-1])
    layout.put_in_order(path[:-1], order)
    layout.save()


def _boxes_in(
    edit: Edit, name: str, side: str, card: str, path: ElementPath, wanted: Sequence[str]
) -> dict[str, Plain]:
    """As they are on this card or, for those that it leaves out, on the first that has them."""
    renderer, found = single_cards(edit.snapshot.layouts, edit.game.languages[0]), dict[str, Plain]()
    for each in sorted(edit.card_set(name).designs, key=lambda each: each.key != card)[:200]:
        placed = {own.source.path: own for own in reversed(getattr(renderer.piece(each), side).elements)}
        if parent := placed.get(tuple(path)):
            top, _, _, left = parent.settings["padding"]
            for child in (child for child in wanted if child not in found and (*path, child) in placed):
                x, y, width, height = placed[*path, child].box
                sides = x - parent.box.x - left, y - parent.box.y - top, width, height
                found[child] = [in_millimetres(length / MM) for length in sides]
        if len(found) == len(wanted):
            break
    return found


def place_freely(edit: Edit, set: str, side: str, card: str, path: ElementPath) -> None:
    """A row or column becomes a group, with its elements where they are now."""
    layout = LayoutFile(edit, set, side)
    node, spec = layout.element(path), layout.merged()
    whole, kind, children = as_typed(node, spec.dpi), kind_of(node), layout.children(path)
    assert isinstance(whole, dict)
    for name, child in children.items():
        typed = (styled(child, spec) | child) if isinstance(child, Map) else {}
        if "for" in typed or any(is_template(str(typed.get(key))) for key in _IN_A_FLOW):
            hint = f"resize or reorder its elements, or move the whole {kind}"
            raise InputError("computed-value", f"the room of `{name}` in the {kind} is worked out for each card", hint)
    boxes, inside = _boxes_in(edit, set, side, card, path, list(children)), dict[str, Plain]()
    for name, child in children.items():
        own = as_typed(child, spec.dpi)
        assert isinstance(own, dict)
        inside[name] = {key: value for key, value in own.items() if key not in _IN_A_FLOW} | {
            "box": boxes.get(name, _WHOLE)
        }
    for key in (key for key in KINDS[kind].keys if key not in KINDS["group"].keys):
        layout.unset(path, key)
    steps = layout.place(path)
    if layout.tree.get(old := layout.place(path, kind)) is not None:
        layout.tree.remove(old) if layout.is_inherited(path) else layout.tree.rename(old, "group")
    layout.tree.set([*steps, "group"], inside)
    layout.save()


EDITS = (set_values, move, rotate, add, duplicate, remove, restack, place_freely)
