"""Walks a compiled layout for one card. What two cards have in common is drawn once and shared."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from cardgen import geometry, limits
from cardgen.diagnostics import Fault, InputError, Span
from cardgen.frames import Group, Item
from cardgen.geometry import Box
from cardgen.layout import art, flow, shapes, text
from cardgen.layout.compiler import Element, Layout, Varying
from cardgen.layout.library import Library
from cardgen.layout.properties import PROPERTIES
from cardgen.layout.surface import Drawn, Surface
from cardgen.templates import Context
from cardgen.templates.records import Record
from cardgen.typeset.labels import Labels
from cardgen.typeset.shaping import Shaper


class Finding(NamedTuple):
    """A fault of one element on one card. With `setting`, that setting could not be worked out."""

    fault: Fault
    element: Element
    box: Box
    setting: Varying | None = None
    span: Span | None = None


class _Instance(NamedTuple):
    element: Element
    context: Context
    values: tuple[Any, ...]
    settings: Mapping[str, Any]


class Painter:
    def __init__(self, layout: Layout, shaper: Shaper, library: Library) -> None:
        self.layout, self.shaper, self.library = layout, shaper, library
        self.labels = Labels(shaper)
        self._parsed: dict[tuple[str, Any], Any] = {}
        self._drawn: dict[tuple[Any, ...], Drawn] = {}
        self._groups: dict[tuple[Any, ...], Group] = {}
        self._findings: list[Finding] = []
        self._notes: Callable[[Element, str], art.ArtNotes] = lambda *_: art.ArtNotes()
        self._count = 0

    def paint(
        self, context: Context, surface: Surface, notes: Callable[[Element, str], art.ArtNotes]
    ) -> tuple[tuple[Item, ...], list[Finding]]:
        assert surface.trim
        self._findings, self._notes, self._count = [], notes, 0
        return tuple(self._place_all(self.layout.elements, context, surface.trim, surface)), self._findings

    def _contexts(self, element: Element, context: Context) -> Iterator[Context]:
        assert element.loop
        names, source = element.loop
        found = source.run(context)
        if isinstance(found, Mapping) and names[1:]:
            found = found.items()
        values: list[Any] = [] if found == "" else [found] if isinstance(found, str | int | float) else list(found)
        for index, value in enumerate(values, 1):
            if names[1:] and (not isinstance(value, tuple | list) or len(value) != len(names)):
                raise InputError("bad-template", f"each value needs {len(names)} parts", "use one name before `in`")
            loop = Record(
                {"index": index, "first": index == 1, "last": index == len(values), "length": len(values)}, "loop"
            )
            yield {**context, "loop": loop, **dict(zip(names, value if names[1:] else [value], strict=True))}

    def _instances(self, element: Element, context: Context, parent: Box) -> list[_Instance]:
        instances = []
        setting = element.loop[1] if element.loop else None
        try:
            for each in self._contexts(element, context) if element.loop else (context,):
                self._count += 1
                if self._count > limits.ELEMENTS_ON_A_FACE:
                    limits.hold(self._count, limits.ELEMENTS_ON_A_FACE, "elements on one face")
                if (setting := element.when) and not setting.run(each):
                    continue
                values, settings = [], dict(element.fixed)
                for setting in element.varying:
                    values.append(value := setting.run(each))
                    if setting.name == "text" and type(value) is str:
                        settings["text"] = value
                        continue
                    if (setting.name, value) not in self._parsed:
                        self._parsed[setting.name, value] = PROPERTIES[setting.name].parse(value, self.layout.palette)
                    settings[setting.name] = self._parsed[setting.name, value]
                instances.append(_Instance(element, each, tuple(values), settings))
        except InputError as fault:
            if fault.code == "limit":
                raise InputError(
                    fault.code, fault.message, fault.hint, setting.span if setting else element.origin.span
                ) from fault
            self._findings.append(
                Finding(Fault(fault.code, fault.message, fault.hint), element, parent, setting, fault.span)
            )
        return instances

    def _place_all(self, elements: tuple[Element, ...], context: Context, parent: Box, surface: Surface) -> list[Item]:
        items: list[Item] = []
        for element in elements:
            for instance in self._instances(element, context, parent):
                area = instance.settings["box"]
                items += self._draw(instance, area.within(parent) if area else parent, surface)
        return items

    def _flow(self, container: _Instance, room: Box, surface: Surface) -> list[Item]:
        kind = container.element.kind
        children = [
            each for child in container.element.children for each in self._instances(child, container.context, room)
        ]

        def natural(index: int, breadth: float) -> float:
            element, _, _, settings = children[index]
            if element.kind != "text":
                return breadth
            size = text.natural_size(settings, math.inf if kind == "row" else breadth, self.shaper, element.origin)
            return size[0] if kind == "row" else size[1]

        boxes, fault = flow.arrange(kind, container.settings, room, [child.settings for child in children], natural)
        if fault:
            self._findings.append(Finding(fault, container.element, room))
        return [item for child, box in zip(children, boxes, strict=True) for item in self._draw(child, box, surface)]

    def _leaf(self, instance: _Instance, box: Box, surface: Surface) -> Drawn:
        element, _, values, settings = instance
        notes = self._notes(element, settings["image"]) if element.kind == "image" else None
        key = element, values, box, surface, notes
        if (drawn := self._drawn.get(key)) is not None:
            return drawn
        try:
            is_line = settings.get("shape") == "line"
            if not is_line and (box.width <= 0 or box.height <= 0):
                if (element.kind == "shape" and min(box.width, box.height) == 0) or settings.get("text") == "":
                    return Drawn()
                raise InputError("bad-element", "its box has no room", "give it a width and a height above zero")
            if element.kind == "text":
                drawn = text.draw_text(settings, box, surface, element.origin, self.shaper)
            elif notes:
                drawn = art.draw_image(settings, box, surface, element.origin, notes, self.library, self.labels)
            elif element.kind == "icon":
                drawn = art.draw_icon(settings, box, element.origin, self.library)
            else:
                drawn = shapes.draw_shape(settings, box, surface, element.origin)
        except InputError as fault:
            drawn = Drawn((), (Fault(fault.code, f"cannot be drawn: {fault.message}", fault.hint),))
        self._drawn[key] = drawn
        return drawn

    def _draw(self, instance: _Instance, box: Box, surface: Surface) -> tuple[Item, ...]:
        element, context, _, settings = instance
        degrees, opacity = settings["rotate"] % 360, settings["opacity"]
        if degrees and surface.trim:
            trim = None if degrees % 90 else surface.trim.through(geometry.rotation(-degrees, box.centre))
            surface = surface._replace(trim=trim)
        items, faults = self._leaf(instance, box, surface)
        if faults:
            self._findings += (Finding(fault, element, box) for fault in faults)
        if element.children:
            room = text.inside_padding(box, settings["padding"])
            if element.kind == "group":
                items += tuple(self._place_all(element.children, context, room, surface))
            else:
                items += tuple(self._flow(instance, room, surface))
        if not items or (not degrees and opacity == 1):
            return items
        key = degrees, opacity, box, *map(id, items)
        if key not in self._groups:
            self._groups[key] = Group(
                items, geometry.rotation(degrees, box.centre), None, opacity, origin=element.origin
            )
        return (self._groups[key],)
