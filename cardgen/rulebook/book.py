"""A game's rulebook in one language → pages: the cover, linked contents, and the text under running heads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it.tree import SyntaxTreeNode

from cardgen.core.colours import BLACK, GREY, WHITE, parse_colour
from cardgen.core.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.core.geometry import Box
from cardgen.core.names import fold
from cardgen.core.paths import display_path
from cardgen.core.units import MM, Size, mm
from cardgen.formats.nodes import span_of
from cardgen.frames import Bookmark, Item, Link, Origin, Page, TextRun, shifted, walk
from cardgen.layout.renderer import Renderer
from cardgen.project.context import own_word
from cardgen.project.phrases import by_language
from cardgen.project.spec import RulebookSpec
from cardgen.rulebook import blocks, source
from cardgen.rulebook.figures import shown_face
from cardgen.rulebook.functions import BookFunctions
from cardgen.rulebook.inlines import Inlines
from cardgen.rulebook.pagination import Column, paginate
from cardgen.rulebook.strips import Heading, Strip, Typesetter, band, indented, shrunk
from cardgen.templates.doubts import collecting_doubts
from cardgen.templates.records import Record
from cardgen.typeset.families import home_family
from cardgen.typeset.labels import Labels
from cardgen.typeset.markup import StyledSpan

Place = tuple[Heading, int, float]  # A heading, its page counted from 0, and its distance from the page's top.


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

    def __init__(self, renderer: Renderer, report: Report) -> None:
        self.renderer, self.report, self.spec = renderer, report, spec_of(renderer)
        game, lang = renderer.game, renderer.lang
        files = by_language(self.spec.text, game.languages)
        name = files.get(lang) or next(iter(files.values()), "")
        if lang not in files:
            hint = f"name its file under `rulebook: text: {lang}:`"
            report.error("missing-translation", f"the rulebook has no text in {lang}", hint, span_of(name))
        path = game.files.file(name)
        self.functions = BookFunctions(renderer, display_path(path), report)
        with collecting_doubts() as doubts:
            self.source = source.render(path, renderer.context, self.functions.bound())
        for doubt in doubts:
            report.fault(doubt, Span(display_path(path)))
        self.tree: SyntaxTreeNode = blocks.parse(self.source, report)
        if not self.tree.children and not report.errors:
            report.warning(
                "empty-rulebook",
                "the rulebook has no text",
                "write some, or remove `rulebook:`",
                Span(display_path(path)),
            )
        self.title, self.labels = game.text("title", lang), Labels(renderer.shaper)
        try:
            self.accent = parse_colour(game.spec.palette.get(self.spec.color, self.spec.color))
        except InputError as fault:
            raise InputError(fault.code, fault.message, fault.hint, span_of(self.spec.color)) from fault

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
        return [*strips, Strip(0, new_page=True)] if places else []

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

    def pages(self, size: Size) -> list[Page]:
        width, height = size
        side = min(max(width * 0.088, 12 * MM), 22 * MM)
        area = Box(side, side + 5 * MM, width - 2 * side, height - 2 * side - 7 * MM)
        type_size = 10 if width > 180 * MM else 8.6 if width > 120 * MM else 7.2
        leading = 1.62 if home_family(self.renderer.lang) else 1.42
        typesetter = Typesetter(self.renderer.shaper, self.report, self.accent, type_size, leading, area.height)
        content = blocks.Blocks(Inlines(typesetter, self.source, self.functions.drawings, self.renderer.layouts.assets))
        strips = [shrunk(strip, area.width, area.height * 0.9) for strip in content.of(self.tree.children, area.width)]
        columns = paginate(strips, area.height)

        def placed(first_page: int) -> list[Place]:
            found = (
                (strip.heading, page, area.y + y)
                for page, column in enumerate(columns, first_page)
                for y, strip in column
            )
            return [(heading, page, y) for heading, page, y in found if heading]

        # The contents are set twice: their own length decides the numbers in them.
        places = placed(1 + len(paginate(self._contents(content, placed(1), area.width), area.height)))
        front = paginate(self._contents(content, places, area.width), area.height)
        anchors = _anchors(places)
        pages, chapter = [self._cover(size)], ""
        for column in (*front, *columns):
            chapters = [strip.heading.text for _, strip in column if strip.heading and strip.heading.level == 1]
            opens = (first := column[0][1].heading) and first.level == 1
            head = chapters[0] if chapters and (opens or not chapter) else chapter
            chapter = chapters[-1] if chapters else chapter
            items = [shifted(strip.items, area.x, area.y + y) for y, strip in column]
            marks = tuple(
                Bookmark(strip.heading.text, strip.heading.level, area.y + y) for y, strip in column if strip.heading
            )
            links = tuple(self._links(items, places, anchors))
            pages.append(
                Page(width, height, (*self._margins(column, area, head, len(pages) + 1), *items), marks, links)
            )
        return pages

    def _margins(self, column: Column, area: Box, chapter: str, number: int) -> list[Item]:
        if (depth := column[-1][0] + column[-1][1].height) > area.height + 0.5:
            message = f"page {number} needs {mm(depth)} mm for one figure; its column is {mm(area.height)} mm high"
            self.report.error(
                "text-overflow", message, "shorten the figure's captions", Span(display_path(self.source.path))
            )
        head = Box(area.x, area.y - 9.5 * MM, area.width / 2, 4 * MM)
        return [
            *self.labels(self.title, head, 7.5, self.accent, bold=True),
            *self.labels(chapter, head._replace(x=head.right), 7.5, GREY, "right"),
            *self.labels(str(number), Box(area.x, area.bottom + 3 * MM, area.width, 4 * MM), 8, BLACK, "center"),
        ]
