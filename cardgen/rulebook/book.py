"""A game's rulebook in one language → pages: the cover, linked contents, and the text under running heads."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from cardgen.core.colours import BLACK, GREY, WHITE, Colour, parse_colour
from cardgen.core.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.core.geometry import Box
from cardgen.core.names import fold
from cardgen.core.paths import display_path
from cardgen.core.units import MM, Size, mm
from cardgen.formats.columns import is_picture_name
from cardgen.formats.nodes import Map, Node, Text, span_of
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.frames import Bookmark, Group, Item, Link, Origin, Page, TextRun, shifted, slots, walk
from cardgen.frames.cut_out import shown_face
from cardgen.layout.renderer import Renderer
from cardgen.project.context import own_word, version_words
from cardgen.project.phrases import by_language
from cardgen.project.spec import RulebookSpec
from cardgen.rulebook import blocks, source
from cardgen.rulebook.functions import BookFunctions
from cardgen.rulebook.inlines import Inlines
from cardgen.rulebook.legibility import warn_if_captions_shrank
from cardgen.rulebook.pagination import Column, pages_of
from cardgen.rulebook.strips import READABLE, Heading, Strip, Typesetter, band, indented, mirror, shrunk
from cardgen.templates.doubts import collecting_doubts
from cardgen.templates.records import Record
from cardgen.typeset.families import home_family
from cardgen.typeset.labels import Labels
from cardgen.typeset.markup import StyledSpan
from cardgen.typeset.scripts import COMPLEX, RIGHT_TO_LEFT, is_rtl_language

Place = tuple[Heading, int, float]  # A heading, its page counted from 0, and its distance from the page's top.
_TYPE_SCALES, _SPACINGS = (1, 0.96, 0.93, 1.04, 1.08), (1, 1.2)


class _Body(NamedTuple):
    """The pages after the contents. A booklet has `blanks` between the text and its back cover."""

    content: blocks.Blocks
    text: list[list[Column]]
    back_cover: list[list[Column]]
    blanks: int = 0

    @property
    def flaws(self) -> tuple[int, int]:
        return max(len(self.back_cover) - 1, 0), self.blanks

    @property
    def pages(self) -> list[list[Column]]:
        return [*self.text, *([] for _ in range(self.blanks)), *self.back_cover]


def _places(pages: Sequence[Sequence[Column]], first_page: int, area: Box) -> list[Place]:
    found = (
        (strip.heading, at, y) for at, page in enumerate(pages, first_page) for column in page for y, strip in column
    )
    return [(heading, page, area.y + y) for heading, page, y in found if heading]


def spec_of(renderer: Renderer) -> RulebookSpec:
    given = renderer.game.spec.rulebook
    assert given
    return given if isinstance(given, RulebookSpec) else RulebookSpec(text=given)


def _anchor(text: str) -> str:
    """Tools differ in what they make of a heading's punctuation, so all of it is ignored."""
    return fold(text).replace("_", "")


def _anchors(places: Sequence[Place]) -> dict[str, int]:
    """A repeated heading is `name-1` the second time, as on GitHub."""
    seen: Counter[str] = Counter()
    anchors: dict[str, int] = {}
    for index, (heading, _, _) in enumerate(places):
        name = _anchor(heading.text)
        anchors.setdefault(f"{name}{seen[name] or ''}", index)
        seen[name] += 1
    return anchors


class Book:
    """The text is read once, and can then be set on pages of any size."""

    def __init__(self, renderer: Renderer, report: Report, give_way: Callable[[], None] | None = None) -> None:
        """`give_way` is called between blocks, and may wait or raise."""
        self._give_way = give_way
        self.renderer, self.report, self.spec = renderer, report, spec_of(renderer)
        game, lang = renderer.game, renderer.lang
        files = by_language(self.spec.text, game.languages)
        name = files.get(lang) or next(iter(files.values()), "")
        if lang not in files:
            hint = f"name its file under `rulebook: text: {lang}:`"
            report.error("missing-translation", f"the rulebook has no text in {lang}", hint, span_of(name))
        path = game.files.file(name)
        self.span = Span(display_path(path))
        self.functions = BookFunctions(renderer, display_path(path), report)
        with collecting_doubts() as doubts:
            self.source = source.render(path, renderer.context, self.functions.bound())
        for doubt in doubts:
            report.fault(doubt, self.span)
        self.tree: SyntaxTreeNode = blocks.parse(self.source, report)
        if not self.tree.children and not report.errors:
            report.warning(
                "empty-rulebook",
                "the rulebook has no text",
                "write some, or remove `rulebook:`",
                self.span,
            )
        self.title, self.labels = game.text("title", lang), Labels(renderer.shaper)
        self.accent, self.ink = (
            self._colour(self.spec.color),
            self._colour(self.spec.text_color) if self.spec.text_color else BLACK,
        )
        for font in (self.spec.font, self.spec.heading_font):
            if fold(font) not in renderer.shaper.families:
                raise InputError(
                    "unknown-font", f"there is no font `{font}`", suggest(font, renderer.shaper.families), span_of(font)
                )
        if self.spec.columns > 2:
            raise InputError("bad-value", "a rulebook has one or two columns", "write columns: 2", span_of(name))
        has_rtl_text = is_rtl_language(lang) and bool(RIGHT_TO_LEFT.search(self.source.markdown))
        self.is_rtl = has_rtl_text if self.spec.direction == "auto" else self.spec.direction == "rtl"
        self.styles = renderer.layouts.compile(
            Map(format=Text("1").at(Span(name))).at(Span(name)), {}, report
        ).span_styles

    def _colour(self, typed: str) -> Colour:
        try:
            return parse_colour(self.renderer.game.spec.palette.get(typed, typed))
        except InputError as fault:
            raise InputError(fault.code, fault.message, fault.hint, span_of(typed)) from fault

    def _background(self, size: Size) -> tuple[Item, ...]:
        if not (typed := self.spec.background):
            return ()
        start: str | Node = typed
        if not typed.lower().endswith((".yaml", ".yml")):
            ground = (
                {"image": typed} if is_picture_name(typed) else {"shape": "rect", "fill": self._colour(typed).typed}
            )
            start = parse_yaml(json.dumps({"elements": {"background": ground}}), lambda _: span_of(typed) or Span(""))
        layout = self.renderer.layouts.compile(start, {}, self.report)
        face = self.renderer.face(layout, size, "rect", {**self.renderer.context, "card": Record({}, "the page")}, None)
        for slot in (slot for slot, _, _ in slots(face) if slot.state == "missing"):
            raise InputError("missing-file", f"the background {slot.wanted} is missing", "add the file", span_of(typed))
        return (Group(face.items, role="tint"),)

    def _word(self, key: str) -> str:
        return own_word(self.renderer.game, self.renderer.lang, key)

    def _cover(self, size: Size) -> Page:
        renderer, (width, height) = self.renderer, size
        fields = {"subtitle": self._word("rulebook"), "color": self.accent.hex}
        layout = renderer.layouts.compile(self.spec.cover or "cover.yaml", fields, self.report)
        context = {**renderer.context, "card": Record(fields, "the cover")}
        items = list(renderer.face(layout, size, "rect", context, None).items)
        cards = []
        for name in self.spec.cover_cards:
            with self.report.catching(span_of(name)):
                cards.append(self.functions.find(name))
        if not self.spec.cover_cards and not self.spec.cover:
            cards = list({card.key: card for card in renderer.game.cards()}.values())[:3]
        offsets = [index - (len(cards) - 1) / 2 for index in range(len(cards))]
        for offset, card in sorted(zip(offsets, cards, strict=True), key=lambda entry: -abs(entry[0])):
            face, spread = self.functions.piece(card).face, offset / max(len(cards) - 1, 2) * 2
            centre = width * (0.5 + 0.225 * spread), height * (0.56 + 0.03 * spread**2)
            items.append(
                shown_face(
                    face, centre, min(width * 0.31, height * 0.36 * face.width / face.height), 13 * spread, WHITE
                )
            )
        return Page(width, height, tuple(items))

    def _contents(self, content: blocks.Blocks, places: Sequence[Place], width: float) -> list[Strip]:
        typesetter, span = content.typesetter, self.source.span(0)
        top = min((heading.level for heading, _, _ in places), default=1)
        strips = [
            replace(each, heading=None)
            for each in content.heading([StyledSpan(self._word("contents"))], 1, width, span)
        ]
        for index, ((level, text), page, _) in enumerate(places):
            if level > top + 1:
                continue
            indent, link = (level - top) * typesetter.size * 1.4, Origin(f"#{index}")
            entry = [StyledSpan(text, bold=level == top, origin=link)]
            lines = typesetter.content(entry, width - indent - 3 * typesetter.size, span) or [Strip(typesetter.size)]
            number = typesetter.content(
                [StyledSpan(str(page + 1), bold=level == top, origin=link)], width, span, align="right"
            )
            rule = band(Box(indent, lines[-1].height, width - indent, 0.25), typesetter.accent.mixed(WHITE, 0.75))
            lines = [indented(line, indent) for line in lines]
            lines[-1] = replace(lines[-1], items=(*lines[-1].items, *number[0].items, rule))
            strips += (
                replace(line, before=typesetter.size * (0.45 if level == top else 0.05) if n == 0 else 0)
                for n, line in enumerate(lines)
            )
        return strips if places else []

    def _links(self, items: Sequence[Item], places: Sequence[Place], anchors: dict[str, int]) -> Iterator[Link]:
        for item, matrix in walk(items):
            if isinstance(item, TextRun) and item.origin and (target := item.origin.element).startswith("#"):
                # An entry of the contents has no line in the source, and gives its heading's number.
                index = anchors.get(_anchor(target)) if item.origin.span else int(target[1:])
                if index is None:
                    hint = suggest(target[1:], {fold(each.text).replace("_", "-"): 0 for each, _, _ in places})
                    self.report.error(
                        "unknown-heading", f"the link {quoted(target)} leads to no heading", hint, item.origin.span
                    )
                else:
                    yield Link(item.box.transformed(matrix), *places[index][1:])

    def _set(
        self, size: Size, area: Box, room: float, scale: float, report: Report
    ) -> tuple[blocks.Blocks, list[Strip]]:
        renderer, spec = self.renderer, self.spec
        type_size = max((10 if size[0] > 180 * MM else 8.6 if size[0] > 120 * MM else 7.2) * scale, READABLE)
        is_tall = home_family(renderer.lang) or COMPLEX.search(self.source.markdown)
        typesetter = Typesetter(
            *(renderer.shaper, report, self.accent, type_size, 1.62 if is_tall else 1.42, area.height),
            *(self.ink, fold(spec.font), fold(spec.heading_font), self.styles, self.is_rtl, self.is_rtl),
            is_justified=renderer.lang.lower().partition("-")[0] in ("ja", "zh"),
        )
        inlines = Inlines(typesetter, self.source, self.functions.drawings, renderer.layouts.assets)
        content = blocks.Blocks(inlines, self._give_way)
        strips = content.of(self.tree.children, room)
        for index, strip in enumerate(strips):
            strips[index] = shrunk(strip, room, area.height * 0.9)
            if strips[index] is not strip:
                warn_if_captions_shrank(typesetter, strips[index], self.span)
        return content, strips

    def strips(self, size: Size) -> list[Strip]:
        """All of the text in one column, with no pages."""
        return self._set(size, Box(0, 0, *size), size[0], 1, self.report)[1]

    def _contents_pages(self, content: blocks.Blocks, places: Sequence[Place], area: Box) -> list[list[Column]]:
        return pages_of(self._contents(content, places, area.width), area.height, 1) if self.spec.contents else []

    def _body(self, size: Size, area: Box, room: float, is_booklet: bool) -> _Body:
        """A booklet with a back cover gets the type and spacing that leave the fewest blank pages before that."""
        best = None
        for scale in _TYPE_SCALES:
            # Only the usual setting reports its faults. Another is passed over if it has any of its own.
            report = Report() if best else self.report
            content, strips = self._set(size, area, room, scale, report)
            if best and {fault.code for fault in report} - {fault.code for fault in self.report}:
                continue
            end = next((at for at, strip in enumerate(strips) if strip.opens_back_cover), len(strips))
            for spacing in _SPACINGS:
                text = pages_of(strips[:end], area.height, self.spec.columns, spacing, is_booklet or end < len(strips))
                body = _Body(content, text, pages_of(strips[end:], area.height, self.spec.columns, spacing, True))
                if not (is_booklet and body.back_cover):
                    return body
                front = self._contents_pages(content, _places(body.pages, 1, area), area)
                body = body._replace(blanks=-(1 + len(front) + len(body.pages)) % 4)
                if not any(body.flaws):
                    return body
                best = body if not best or body.flaws < best.flaws else best
        assert best
        if len(best.back_cover) > 1:
            message = f"the text after back_cover() takes {len(best.back_cover)} pages of the booklet"
            self.report.warning("does-not-fit", message, "shorten it, or move back_cover() further down", self.span)
        return best

    def pages(self, size: Size, is_booklet: bool = False) -> list[Page]:
        (width, height), across = size, self.spec.columns
        side = min(max(width * 0.088, 12 * MM), 22 * MM)
        area = Box(side, side + 5 * MM, width - 2 * side, height - 2 * side - 7 * MM)
        gutter = side / 2.4
        room = (area.width - gutter * (across - 1)) / across
        chosen = self._body(size, area, room, is_booklet)
        content, body = chosen.content, chosen.pages
        # The contents are set twice: their own length decides the numbers in them.
        places = _places(body, 1 + len(self._contents_pages(content, _places(body, 1, area), area)), area)
        anchors, ground = _anchors(places), self._background(size)
        pages, chapter = [self._cover(size)], ""
        for own in (*self._contents_pages(content, places, area), *body):
            if not own:
                pages.append(Page(width, height, ground))
                continue
            on_page = [
                (area.x + at * (room + gutter), area.y + y, strip)
                for at, column in enumerate(own)
                for y, strip in column
            ]
            chapters = [strip.heading.text for _, _, strip in on_page if strip.heading and strip.heading.level == 1]
            opens = (first := on_page[0][2].heading) and first.level == 1
            head = chapters[0] if chapters and (opens or not chapter) else chapter
            chapter = chapters[-1] if chapters else chapter
            items = [shifted(strip.items, x, y) for x, y, strip in on_page]
            items = [mirror(items, width)] if self.is_rtl else items
            marks = tuple(
                Bookmark(strip.heading.text, strip.heading.level, y) for _, y, strip in on_page if strip.heading
            )
            depth = max(y + strip.height for _, y, strip in on_page) - area.y
            margins = self._margins(depth, area, head, len(pages) + 1)
            pages.append(
                Page(width, height, (*ground, *margins, *items), marks, tuple(self._links(items, places, anchors)))
            )
        return pages

    def _margins(self, depth: float, area: Box, chapter: str, number: int) -> list[Item]:
        if depth > area.height + 0.5:
            message = f"page {number} needs {mm(depth)} mm for one figure; its column is {mm(area.height)} mm high"
            self.report.error("text-overflow", message, "shorten the figure's captions", self.span)
        head = Box(area.x, area.y - 9.5 * MM, area.width / 2, 4 * MM)
        sides = [(head, "left"), (head._replace(x=head.right), "right")][:: -1 if self.is_rtl else 1]
        foot = Box(area.x, area.bottom + 3 * MM, area.width, 4 * MM)
        version = version_words(self.renderer.game, self.renderer.lang)
        faint = self.ink if self.spec.text_color else GREY
        return [
            *self.labels(version, foot._replace(width=area.width * 0.45), 7.5, faint),
            *self.labels(self.title, sides[0][0], 7.5, self.accent, sides[0][1], bold=True),
            *self.labels(chapter, sides[1][0], 7.5, faint, sides[1][1]),
            *self.labels(str(number), foot, 8, self.ink, "center"),
        ]
