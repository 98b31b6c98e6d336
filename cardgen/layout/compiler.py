"""A merged layout definition → `Layout`: fixed values parsed, templates compiled, typos found before any card."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core import units
from cardgen.core.colours import Colour, parse_colour
from cardgen.core.diagnostics import InputError, Report, Span, listed, suggest
from cardgen.core.names import fold, key_in
from cardgen.formats.nodes import Map, Node, Seq, Text, span_of, warn_if_cut
from cardgen.frames import ElementSource, Origin
from cardgen.layout.element_kind import ElementKind
from cardgen.layout.elements import CONTAINERS, KINDS
from cardgen.layout.inheritance import LayoutSpec, Settings, settings_of
from cardgen.layout.properties import COLOR, FrozenMap, Palette
from cardgen.layout.span_styles import SpanStyles
from cardgen.templates import Context, Template, compile_expression, compile_text, is_template

CONTEXT_NAMES = (
    "card",
    "index",
    "total",
    "set",
    "deck",
    "decks",
    "game",
    "lang",
    "variants",
    "words",
    "palette",
    "describe",
    "tags",
    "low_ink",
)
_FLOW_ONLY = ("width", "height", "min_size")
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


class DynamicSetting(NamedTuple):
    """A setting that depends on the card. `fields` are the folded names of the cells that it reads."""

    name: str
    run: Callable[[Context], Any]
    span: Span
    fields: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Element:
    """Its `fixed` settings are parsed once, and its `varying` ones worked out for each card."""

    kind: ElementKind
    origin: Origin
    source: ElementSource
    folders: tuple[Path, ...]
    fixed: Mapping[str, Any]
    varying: tuple[DynamicSetting, ...]
    when: DynamicSetting | None = None
    loop: tuple[tuple[str, ...], DynamicSetting] | None = None
    children: tuple["Element", ...] = ()
    is_simple: bool = False  # It is drawn once, and depends on nothing but its own values.

    @cached_property
    def content_fields(self) -> tuple[str, ...]:
        """The cells that the element's text, picture or icon comes from."""
        return next((setting.fields for setting in self.varying if setting.name == self.kind.name), ())


@dataclass(frozen=True, eq=False)
class Layout:
    """A layout file with those that it extends, compiled for one set's columns."""

    size: units.Size | None
    shape: str | None
    safe: float | None
    palette: Palette
    elements: tuple[Element, ...]
    columns: frozenset[str]  # Those that it may read.
    names: frozenset[str]  # Of `CONTEXT_NAMES`, likewise.
    spec: LayoutSpec
    shares_sizes: bool
    span_styles: SpanStyles
    reads_version: bool


class _Compiler:
    def __init__(self, spec: LayoutSpec, headings: Mapping[str, str], fonts: Collection[str], report: Report) -> None:
        self.headings, self.fonts, self.report = headings, fonts, report
        self.columns: set[str] = set()
        self.names: set[str] = set()
        self.palette: dict[str, Colour] = {}
        self.styles: dict[str, Settings] = {}
        for name, colour in spec.palette.items():
            with report.catching(span_of(colour)):
                self.palette[fold(name)] = parse_colour(colour, self.palette)
        for name, style in spec.styles.items():
            with report.catching():
                self.styles[fold(name)] = settings_of(name, style, report)
        self.span_styles = SpanStyles(self.styles, self.palette, {**KINDS["text"].keys, **COLOR})
        self.shares_sizes = self.reads_version = False

    def checked(self, template: Template, names: Collection[str], fields: list[str]) -> Callable[[Context], Any]:
        for name in sorted(template.names - {*names, "range"}):
            hint = f"did you mean `card.{name}`?" if fold(name) in self.headings else suggest(name, names)
            raise InputError("unknown-name", f"`{name}` is not defined", hint)
        for field in template.needed:
            if key_in(field, self.headings) not in self.headings:
                raise InputError("unknown-field", f"the table has no column `{field}`", suggest(field, self.headings))
        fields += (key_in(field, self.headings) for field in template.fields)
        self.columns.update(self.headings if template.reads_whole_card else fields)
        self.names.update(template.names)
        self.reads_version |= template.reads_version
        return template.run

    def value(self, node: Node, names: Collection[str], fields: list[str], is_text: bool = False) -> Any:
        """The node as hashable plain data or, if a template is anywhere in it, a function that gives that."""
        if isinstance(node, Text):
            return self.checked(compile_text(node, is_text), names, fields) if is_template(node) else str(node)
        parts = [self.value(part, names, fields) for part in (node if isinstance(node, Seq) else node.values())]

        def assemble(context: Context) -> tuple[Any, ...]:
            values = tuple(part(context) if callable(part) else part for part in parts)
            return values if isinstance(node, Seq) else FrozenMap(zip(node, values, strict=True))

        return assemble if any(map(callable, parts)) else assemble({})

    def expression(self, name: str, source: str, span: Span, names: Collection[str]) -> DynamicSetting:
        fields: list[str] = []
        try:
            return DynamicSetting(name, self.checked(compile_expression(source), names, fields), span, tuple(fields))
        except InputError as fault:
            raise InputError(fault.code, f"`{name}`: {fault.message}", fault.hint, span) from fault

    def styled(self, own: Settings, kind: str, parent: str) -> Settings:
        named = own.pop("style", None)
        settings: Settings = {}
        for name in named if isinstance(named, Seq) else [] if named is None else [named]:
            if fold(str(name)) not in self.styles:
                raise InputError("unknown-style", f"there is no style `{name}`", suggest(name, self.styles), name.span)
            style = self.styles[fold(str(name))]
            settings |= {key: node for key, node in style.items() if key in KINDS[kind].keys}
        misplaced = _FLOW_ONLY if not KINDS[parent].arrange else ("box",)
        return {key: node for key, node in settings.items() if key not in misplaced} | own

    def element(self, path: tuple[str, ...], node: Node, names: Collection[str], parent: str) -> Element:
        assert isinstance(node, Map)
        name = path[-1]
        kinds = [kind for kind in KINDS if kind in node]
        if len(kinds) != 1:
            message = f"`{name}` has {listed(kinds) or 'nothing to draw'}"
            raise InputError("bad-element", message, f"give it exactly one of {listed(KINDS)}", node.span)
        kind = kinds[0]
        settings = self.styled(dict(node), kind, parent)
        ranges = {key: value.range for key, value in (*node.items(), *settings.items()) if value.range}
        self.shares_sizes |= "shared_size" in settings
        if "around" in settings and KINDS[parent].arrange:
            raise InputError("bad-value", f"`{name}` cannot flow around others in a {parent}", "use a group", node.span)
        warn_if_cut(settings.get("text"), name, self.report)
        loop = when = None
        if (source := settings.pop("for", None)) is not None:
            if not (match := _LOOP.fullmatch(str(source))):
                raise InputError("bad-value", "`for` cannot be read", "write it like `tag in card.tags`", source.span)
            loop = tuple(re.findall(r"\w+", match[1])), self.expression("for", match[2], source.span, names)
            names = [*names, *loop[0], "loop"]
        if (source := settings.pop("when", None)) is not None:
            when = self.expression("when", str(source), source.span, names)
        inside = settings.pop(kind) if kind in CONTAINERS else None
        inner_names = [*names, "cell"] if KINDS[kind].cells else names
        children = self.elements(inside, inner_names, kind, path) if isinstance(inside, Map) else ()
        fixed = KINDS[kind].defaults()
        if kind == "text":
            fixed["styles"] = self.span_styles
        varying: list[DynamicSetting] = []
        for key, setting in settings.items():
            try:
                self.check_place(key, kind, parent)
                fields: list[str] = []
                if callable(value := self.value(setting, names, fields, key == "text")):
                    varying.append(DynamicSetting(key, value, setting.span, tuple(fields)))
                else:
                    fixed[key] = KINDS[kind].keys[key].parse(value, self.palette)
                if key == "font" and fixed[key] not in self.fonts:
                    raise InputError("unknown-font", f"there is no font `{value}`", suggest(value, self.fonts))
            except InputError as fault:
                self.report.error(fault.code, f"`{key}` of `{name}`: {fault.message}", fault.hint, setting.span)
        placed = settings.get("box", node)
        # A file may lie beside the layout that names it, though another gives the element its box.
        files = (each.range.path for each in (placed, *settings.values()) if each.range and each.range.path)
        folders = tuple(path.absolute().parent for path in dict.fromkeys(files))
        is_simple = not (when or loop or kind in CONTAINERS or {"around", "shared_size"} & {*settings})
        origin, defined = Origin(name, placed.span), ElementSource(path, node.range, ranges)
        return Element(KINDS[kind], origin, defined, folders, fixed, tuple(varying), when, loop, children, is_simple)

    @staticmethod
    def check_place(key: str, kind: str, parent: str) -> None:
        if key not in KINDS[kind].keys:
            hint = "a shape's colour is `fill`" if key == "color" else suggest(key, KINDS[kind].keys)
            raise InputError("unknown-key", f"it does not apply to {kind} elements", hint)
        if key == "box" and KINDS[parent].arrange:
            raise InputError("bad-value", f"the {parent} places its elements", "use `width` and `height` instead")
        if key in _FLOW_ONLY and not KINDS[parent].arrange:
            raise InputError("bad-value", "it applies only inside a row or column", "use `box` instead")

    def elements(
        self, nodes: Mapping[str, Node], names: Collection[str], parent: str, path: tuple[str, ...] = ()
    ) -> tuple[Element, ...]:
        compiled = []
        for name, node in nodes.items():
            with self.report.catching(node.span):
                compiled.append(self.element((*path, str(name)), node, names, parent))
        return tuple(compiled)


def compile_layout(spec: LayoutSpec, headings: Mapping[str, str], fonts: Collection[str], report: Report) -> Layout:
    compiler = _Compiler(spec, headings, fonts, report)
    elements = compiler.elements(spec.elements, CONTEXT_NAMES, "group")
    return Layout(
        spec.size,
        "rect" if spec.shape == "square" else spec.shape,
        spec.safe,
        compiler.palette,
        elements,
        frozenset(compiler.columns),
        frozenset(compiler.names),
        spec,
        compiler.shares_sizes,
        compiler.span_styles,
        compiler.reads_version,
    )
