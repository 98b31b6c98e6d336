"""Walks a compiled layout for one card. What two cards have in common is drawn once and shared."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.core import geometry, limits
from cardgen.core.diagnostics import Doubt, Fault, InputError, Span, suggest
from cardgen.core.geometry import IDENTITY, Box, Matrix
from cardgen.core.units import MM
from cardgen.frames import Group, Item, Origin, PlacedElement
from cardgen.layout.assets import Assets
from cardgen.layout.compiler import DynamicSetting, Element, Layout
from cardgen.layout.element_kind import ArtNotes, Cells, Drawn, DrawRequest, SidesOf, inside_padding
from cardgen.layout.layers import Fade, Layer, NestedLayer, Nesting, element_layer, trimming_layers
from cardgen.layout.obstacles import Neighbour, obstacles_of
from cardgen.layout.surface import Surface
from cardgen.layout.visibility import Visibility
from cardgen.templates import Context
from cardgen.templates.doubts import collecting_doubts
from cardgen.templates.records import Record
from cardgen.typeset.shaping import Shaper

TEXT_FAULTS = ("text-overflow", "missing-glyph", "unsupported-script", "unknown-icon")
_NO_NOTES = ArtNotes()


class ElementFault(NamedTuple):
    """A fault of one element on one card. With `setting`, that setting could not be worked out."""

    fault: Fault
    element: Element
    box: Box
    setting: DynamicSetting | None = None
    span: Span | None = None
    cell: str = ""


class Painting(NamedTuple):
    items: tuple[Item, ...]
    elements: tuple[PlacedElement, ...]
    faults: list[ElementFault]
    layers: list[NestedLayer]


class _Instance(NamedTuple):
    element: Element
    context: Context
    values: tuple[Any, ...]
    settings: Mapping[str, Any]


class Painter:
    def __init__(self, layout: Layout, shaper: Shaper, assets: Assets, sides_of: SidesOf) -> None:
        self._sides_of = sides_of
        self.layout, self.shaper, self.assets = layout, shaper, assets
        self.common_sizes: Mapping[Element, float] = {}  # What texts with a `shared_size` start from.
        self.least_sizes: dict[Element, float] = {}  # The smallest that those have come to.
        self._parsed: dict[tuple[object, Any], Any] = {}
        self._drawn: dict[tuple[Any, ...], Drawn] = {}
        self._repeatable: dict[object, dict[object, tuple[Layer, PlacedElement, ArtNotes | None]]] = {}
        self._layers: list[NestedLayer] = []
        self._trimming_layers: dict[tuple[Any, ...], list[Layer]] = {}
        self._groups: dict[tuple[Any, ...], Group] = {}
        self._faults: list[ElementFault] = []
        self._notes: Callable[[Element, str], ArtNotes] = lambda *_: _NO_NOTES
        self._placed: list[PlacedElement] = []
        self._visibility = Visibility()
        self._doubts: list[Doubt] = []
        self._nesting = Nesting()
        self._count = self._count_in_cells = 0
        self._cells: dict[tuple[Any, ...], Cells] = {}

    def paint(self, context: Context, surface: Surface, notes: Callable[[Element, str], ArtNotes]) -> Painting:
        assert surface.trim
        self._faults, self._notes, self._count = [], notes, 0
        self._placed, self._layers, self._nesting, self._count_in_cells = [], [], Nesting(), 0
        with collecting_doubts() as self._doubts:
            items = tuple(self._place_all(self.layout.elements, context, surface.trim, surface, IDENTITY))
        self._faults += self.hidden(self._layers, surface.trim, surface.shape)
        return Painting(items, tuple(self._placed), self._faults, self._layers)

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

    def _take_doubts(self, element: Element, box: Box, setting: DynamicSetting | None) -> None:
        self._faults += (ElementFault(doubt, element, box, setting) for doubt in self._doubts)
        self._doubts.clear()

    def _instances(
        self, element: Element, context: Context, parent: Box, known: tuple[Any, ...] | None = None
    ) -> list[_Instance]:
        """`known` has the values of its templates, if they have been run already."""
        instances = []
        setting = element.loop[1] if element.loop else None
        try:
            for each in self._contexts(element, context) if element.loop else (context,):
                self._count += 1
                if self._count > limits.ELEMENTS_ON_A_FACE:
                    limits.enforce(self._count, limits.ELEMENTS_ON_A_FACE, "elements on one face")
                if self._doubts:
                    self._take_doubts(element, parent, element.loop[1] if element.loop else None)
                is_left_out = (setting := element.when) and not setting.run(each)
                if self._doubts:
                    self._take_doubts(element, parent, setting)
                if is_left_out:
                    continue
                values, settings = [], dict(element.fixed)
                for index, setting in enumerate(element.varying):
                    values.append(value := known[index] if known else setting.run(each))
                    if self._doubts:
                        self._take_doubts(element, parent, setting)
                    if setting.name == "text" and type(value) is str:
                        settings["text"] = value
                        continue
                    if (key := (element.kind.keys[setting.name].parse, value)) not in self._parsed:
                        self._parsed[key] = key[0](value, self.layout.palette)
                    settings[setting.name] = self._parsed[key]
                instances.append(_Instance(element, each, tuple(values), settings))
            if self._doubts:
                self._take_doubts(element, parent, setting)
        except InputError as fault:
            self._doubts.clear()
            if fault.code == "limit":
                raise InputError(
                    fault.code, fault.message, fault.hint, setting.span if setting else element.origin.span
                ) from fault
            self._faults.append(
                ElementFault(Fault(fault.code, fault.message, fault.hint), element, parent, setting, fault.span)
            )
        return instances

    def _faultless_values(self, element: Element, context: Context) -> tuple[Any, ...] | None:
        try:
            values = tuple([setting.run(context) for setting in element.varying])
        except InputError:
            values = None
        if self._doubts:
            self._doubts.clear()
            return None
        return values

    def _repeat(self, element: Element, known: tuple[Layer, PlacedElement, ArtNotes | None]) -> tuple[Item, ...] | None:
        """Most elements come out as on some earlier card, and then need no settings and no drawing."""
        layer, placed, notes = known
        if notes and notes != self._notes(element, placed.settings[element.kind.name]):
            return None
        self._count += 1
        self._layers.append((layer, self._nesting))
        self._placed.append(placed)
        return layer.items

    def hidden(self, layers: Sequence[NestedLayer], trim: Box, shape: str) -> list[ElementFault]:
        """What cannot be seen of these layers on a piece."""
        return [
            ElementFault(fault, layer.element, layer.box, cell=nesting.cell.name if nesting.cell else "")
            for fault, (layer, nesting) in self._visibility.faults(layers, trim, shape)
        ]

    def _place_all(
        self, elements: tuple[Element, ...], context: Context, parent: Box, surface: Surface, matrix: Matrix
    ) -> list[Item]:
        items: list[Item] = []
        repeatable = self._repeatable.setdefault((parent, surface, matrix), {})
        for element in elements:
            values = self._faultless_values(element, context) if element.is_simple else None
            if (known := repeatable.get((element, values))) and (again := self._repeat(element, known)):
                items += again
                continue
            for instance in self._instances(element, context, parent, values):
                area, faults = instance.settings["box"], len(self._faults)
                if instance.settings.get("around"):
                    instance = self._with_obstacles(instance, elements, context, parent)
                items += (drawn := self._draw(instance, area.within(parent) if area else parent, surface, matrix))
                last = self._layers[-1][0] if drawn and self._layers else None
                if element.is_simple and len(self._faults) == faults and last and drawn is last.items:
                    notes = self._notes(element, instance.settings[element.kind.name]) if element.kind.is_art else None
                    repeatable[element, instance.values] = last, self._placed[-1], notes
        return items

    def _neighbour(self, instance: _Instance, parent: Box) -> Neighbour:
        element, context, _, settings = instance
        children = element.children if element.kind.name == "group" else ()
        inner = [own for child in children for own in self._instances(child, context, parent)]
        return Neighbour(element.kind.name, settings, [self._neighbour(own, parent) for own in inner])

    def _with_obstacles(
        self, text: _Instance, siblings: tuple[Element, ...], context: Context, parent: Box
    ) -> _Instance:
        by_name = {sibling.origin.element: sibling for sibling in siblings}
        named: list[_Instance] = []
        for name in text.settings["around"]:
            if name in by_name:
                named += self._instances(by_name[name], context, parent)
                continue
            fault = Fault(
                "unknown-element", f"flows around `{name}`, which is no element beside it", suggest(name, by_name)
            )
            self._faults.append(ElementFault(fault, text.element, parent, span=text.element.origin.span))
        obstacles = obstacles_of(text.settings, [self._neighbour(other, parent) for other in named], parent)
        return text._replace(values=(*text.values, *obstacles), settings={**text.settings, "around": obstacles})

    def _in_cells(self, container: _Instance, box: Box, surface: Surface, matrix: Matrix) -> list[Item]:
        element, context, values, settings = container
        assert element.kind.cells
        if (key := (element, values, box)) not in self._cells:
            request = DrawRequest(
                settings, box, surface, element.origin, self.shaper, self.assets, folders=element.folders
            )
            try:
                self._cells[key] = element.kind.cells(request)
            except InputError as fault:
                found = Fault(fault.code, f"cannot be drawn: {fault.message}", fault.hint)
                self._faults.append(ElementFault(found, element, box, span=fault.span or element.origin.span))
                return []
        cells, under, over, faults = self._cells[key]
        self._faults += (ElementFault(fault, element, box) for fault in faults)
        items, count, nesting = list(under), self._count, self._nesting
        self._layers += self._trimmings(element, under, matrix)
        for cell in cells:
            self._count, known = 0, len(self._faults)
            self._nesting = nesting._replace(cell=cell, cell_matrix=matrix)
            own = Surface(surface.trim if cell.shape == "rect" else None, cell.shape, surface.bleed, True)
            room = inside_padding(cell.box, settings["padding"])
            items += self._place_all(element.children, {**context, "cell": cell.record}, room, own, matrix)
            self._faults[known:] = [fault._replace(cell=cell.name) for fault in self._faults[known:]]
            self._count_in_cells += self._count + 1
            limits.enforce(self._count_in_cells, limits.ELEMENTS_IN_CELLS, "elements in cells", element.origin.span)
        self._count, self._nesting = count, nesting
        self._layers += self._trimmings(element, over, matrix)
        return [*items, *over]

    def _trimmings(self, element: Element, items: tuple[Item, ...], matrix: Matrix) -> list[NestedLayer]:
        if (key := (element, matrix, *map(id, items))) not in self._trimming_layers:
            self._trimming_layers[key] = trimming_layers(element, items, matrix)
        return [(layer, self._nesting) for layer in self._trimming_layers[key]]

    def _children(self, container: _Instance, box: Box, surface: Surface, matrix: Matrix) -> list[Item]:
        element, context, _, settings = container
        room = inside_padding(box, settings["padding"])
        if element.kind.cells:
            return self._in_cells(container, box, surface, matrix)
        if not element.kind.arrange:
            return self._place_all(element.children, context, room, surface, matrix)
        children = [each for child in element.children for each in self._instances(child, context, room)]

        def natural_size(index: int, width: float) -> tuple[float, float] | None:
            child = children[index].element
            measure = child.kind.natural_size
            return measure(children[index].settings, width, self.shaper, child.origin) if measure else None

        boxes, fault = element.kind.arrange(settings, room, [child.settings for child in children], natural_size)
        if fault:
            self._faults.append(ElementFault(fault, element, room))
        placed = zip(children, boxes, strict=True)
        return [item for child, own in placed for item in self._draw(child, own, surface, matrix)]

    def _leaf(self, instance: _Instance, box: Box, surface: Surface) -> Drawn:
        element, _, values, settings = instance
        kind = element.kind
        notes = self._notes(element, settings[kind.name]) if kind.is_art else _NO_NOTES
        if common := self.common_sizes.get(element):
            values, settings = (*values, common), {**settings, "common_size": min(common, settings["font_size"])}
        key = element, values, box, surface, notes
        if (drawn := self._drawn.get(key)) is not None:
            return drawn
        try:
            drawn = kind.draw(
                DrawRequest(
                    settings,
                    box,
                    surface,
                    element.origin,
                    self.shaper,
                    self.assets,
                    notes,
                    element.folders,
                    self._sides_of,
                )
            )
        except InputError as fault:
            drawn = Drawn((), (Fault(fault.code, f"cannot be drawn: {fault.message}", fault.hint),))
        self._drawn[key] = drawn
        return drawn

    def _draw(self, instance: _Instance, box: Box, surface: Surface, matrix: Matrix) -> tuple[Item, ...]:
        element, _, _, settings = instance
        degrees, opacity, blend, shadow = (
            settings["rotate"] % 360,
            settings["opacity"],
            settings["blend"],
            settings["shadow"],
        )
        if degrees:
            matrix = geometry.multiply(geometry.rotation(degrees, box.centre), matrix)
        if degrees and surface.trim:
            trim = None if degrees % 90 else surface.trim.transformed(geometry.rotation(-degrees, box.centre))
            surface = surface._replace(trim=trim)
        items, faults, type_size = drawn = self._leaf(instance, box, surface)
        if type_size and settings["shared_size"]:
            self.least_sizes[element] = min(type_size, self.least_sizes.get(element, type_size))
        if faults:
            self._faults += (ElementFault(fault, element, box) for fault in faults)
        position, first, nesting = len(self._placed), len(self._layers), self._nesting
        if is_faded := opacity < 1 or blend != "normal":
            self._nesting = nesting._replace(fades=(*nesting.fades, Fade(first, opacity, blend != "normal")))
        if items:
            self._layers.append((element_layer(element, settings, box, drawn, matrix), self._nesting))
        if element.children or element.kind.cells:
            items += tuple(self._children(instance, box, surface, matrix))
        if items:
            self._placed.insert(position, PlacedElement(element.source, box, matrix, settings))
        if items and (degrees or shadow or is_faded):
            key = degrees, opacity, blend, shadow, box, *map(id, items)
            if key not in self._groups:
                self._groups[key] = _finished(items, settings, box, surface, element.origin)
            group = self._groups[key]
            if len(group.items) > len(items):
                self._layers[first:first] = self._trimmings(element, group.items[:1], matrix)
            items = (group,)
        self._nesting = nesting
        return items


def _finished(
    items: tuple[Item, ...], settings: Mapping[str, Any], box: Box, surface: Surface, origin: Origin
) -> Group:
    """A shadow falls the same way however its element is turned."""
    turn, blend = geometry.rotation(settings["rotate"] % 360, box.centre), settings["blend"]
    if shadow := settings["shadow"]:
        from cardgen.layout.shadows import shadow_of

        offset = geometry.apply(geometry.rotation(-settings["rotate"]), shadow.offset)
        reach = surface.trim and surface.trim.grown(limits.BLEED_MM * MM)
        items = (*shadow_of(items, shadow._replace(offset=offset), reach), *items)
    mode = "" if blend == "normal" else blend.title().replace("-", "")
    return Group(items, turn, None, settings["opacity"], origin=origin, blend=mode)
