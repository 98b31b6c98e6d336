"""Markdown's blocks → strips: headings, paragraphs, lists, tables and call-out boxes."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from cardgen.core import limits
from cardgen.core.colours import WHITE, Colour
from cardgen.core.diagnostics import Report, Span
from cardgen.core.geometry import Box
from cardgen.frames import Group, Item
from cardgen.rulebook.inlines import COMMENT, Inlines, unmarked
from cardgen.rulebook.other_markdown import DIAGRAM_LANGUAGES, FRONT_MATTER
from cardgen.rulebook.source import AS_LETTERS, Source, is_figure
from cardgen.rulebook.strips import Heading, Inline, Strip, band, height_of, indented, lowered, spaced, stacked
from cardgen.rulebook.tables import BookRow, table
from cardgen.typeset.markup import StyledSpan, literal_stars

_CALLOUT = re.compile(r"\[!(\w+)\][ \t]*")
_CALLOUT_COLOURS = {
    "example": Colour(0.13, 0.45, 0.3),
    "ruling": Colour(0.62, 0.38, 0.02),
    "warning": Colour(0.7, 0.13, 0.13),
}
_SIDE_BOX, _RUNNING_TEXT = 0.38, ("paragraph", "bullet_list", "ordered_list")
_HEADING_SIZES = (2.0, 1.4, 1.08)


@lru_cache(maxsize=1)
def _literal_stars(text: str) -> set[int]:
    return literal_stars(text.translate(AS_LETTERS))


def _literal_star(state: StateInline, silent: bool) -> bool:
    """Markdown would make emphasis of `2*3*4`."""
    if state.src[state.pos] != "*" or state.pos not in _literal_stars(state.src):
        return False
    stars = "**" if state.src.startswith("**", state.pos) else "*"
    if not silent:
        state.push("text_special", "", 0).content = stars
    state.pos += len(stars)
    return True


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 4 * limits.NESTING}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("emphasis", "literal_star", _literal_star)
    # Escapes stay apart from text, so that they stay literal. Link definitions that nothing uses would vanish.
    return parser.disable(["text_join", "reference"])


def parse(source: Source, report: Report) -> SyntaxTreeNode:
    markdown, skipped = FRONT_MATTER.subn(lambda found: "\n" * found[0].count("\n"), source.markdown)
    if skipped:
        message = "front matter cannot be drawn, so it is left out"
        report.warning("unsupported-markdown", message, "remove it; the title comes from game.yaml", source.span(0))
    tokens = _parser().parse(markdown)
    limits.enforce(
        max((token.level for token in tokens), default=0), limits.NESTING, "levels of lists and boxes", source.span(0)
    )
    return SyntaxTreeNode(tokens)


def _is_side_box(node: SyntaxTreeNode) -> bool:
    first = node.children[0] if node.type == "blockquote" and node.children else None
    return bool(first and first.type == "paragraph" and first.children[0].content.lower().startswith("[!aside]"))


class Blocks:
    def __init__(self, inlines: Inlines, before_each: Callable[[], None] | None = None) -> None:
        self._before_each = before_each
        self.inlines, self.typesetter, self.source = inlines, inlines.typesetter, inlines.source
        self.typed = self.source.markdown.split("\n")

    def _span(self, node: SyntaxTreeNode) -> Span:
        return self.source.span(node.map[0] if node.map else 0)

    def heading(self, content: Sequence[Inline], level: int, width: float, span: Span) -> list[Strip]:
        typesetter = self.typesetter
        text = [each._replace(bold=True) for each in content if isinstance(each, StyledSpan)]
        if len(text) < len(content):
            self.inlines.unsupported("a picture or figure in a heading", span, "put it on the next line", "left out")
        size = typesetter.size * _HEADING_SIZES[min(level, 3) - 1]
        units = typesetter.units(
            text, span, typesetter.accent if level < 3 else typesetter.ink, typesetter.heading_font if level < 3 else ""
        )
        strips = typesetter.lines(units, width, span, size * (0.85 if level < 3 and typesetter.leading > 1.5 else 1))
        if level == 1:
            strips.append(Strip(3, (band(Box(0, 1, width, 1.1), typesetter.accent),)))
        title = Heading(level, "".join(each.text for each in text if not each.icon).strip())
        strips = [
            replace(strip, keep=True, heading=None if index or not title.text else title)
            for index, strip in enumerate(strips)
        ]
        return spaced(strips, typesetter.size * (2, 1.3, 1)[min(level, 3) - 1])

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        typesetter, first = self.typesetter, int(node.attrs.get("start", 1))
        ordered = node.type == "ordered_list"
        indent = typesetter.size * (1.1 + 0.6 * len(str(first + len(node.children) - 1)) if ordered else 1.3)
        strips: list[Strip] = []
        for number, item in enumerate(node.children, first):
            marker = [StyledSpan(f"{number}." if ordered else "•", bold=True, colour=typesetter.accent)]
            bullet = typesetter.content(marker, indent, self._span(item))[0]
            content = spaced(self.of(item.children, width - indent) or [Strip(bullet.height)], typesetter.size * 0.25)
            head = indented(content[0], indent)
            strips += [
                replace(head, items=(*lowered(bullet, head.baseline).items, *head.items)),
                *(indented(each, indent) for each in content[1:]),
            ]
        return strips

    def _boxed(self, strips: Sequence[Strip], width: float, colour: Colour) -> list[Strip]:
        def ground(height: float) -> list[Item]:
            return [
                Group((band(Box(0, 0, width, height + 0.3), colour.mixed(WHITE, 0.91)),), role="tint"),
                Group((band(Box(0, 0, 2.5, height + 0.3), colour),), role="mark"),
            ]

        padding, whole = Strip(self.typesetter.size * 0.45, keep=True), height_of(strips) < self.typesetter.depth * 0.5
        slices = [padding]
        for index, strip in enumerate(strips):
            if index and strip.before:
                slices.append(Strip(strip.before, keep=True))
            slices.append(replace(strip, before=0, keep=strip.keep or whole or index == len(strips) - 1))
        return [indented(each, self.typesetter.size, ground) for each in (*slices, replace(padding, keep=False))]

    def _callout(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        """`> [!example] Title` names the box's kind and title."""
        inner, colour, blocks = width - 1.8 * self.typesetter.size, self.typesetter.accent, node.children
        strips: list[Strip] = []
        if blocks and blocks[0].type == "paragraph" and (kind := _CALLOUT.match(blocks[0].children[0].content)):
            colour, span = _CALLOUT_COLOURS.get(kind[1].lower(), colour), self._span(node)
            title, _, rest = blocks[0].children[0].content[kind.end() :].partition("\n")
            for text, style in ((title or kind[1].title(), StyledSpan("", bold=True, colour=colour)), (rest, None)):
                content = self.inlines.of(SyntaxTreeNode(_parser().parseInline(text)), span, style)
                strips += (
                    replace(each, before=0, keep=each.keep or bool(style))
                    for each in self.typesetter.content(content, inner, span, align="left" if style else "justify")
                )
            blocks = blocks[1:]
        return self._boxed(strips + self.of(blocks, inner), width, colour)

    def _table(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        lines = [line for section in node.children for line in section.children]
        rows = [
            BookRow([self.inlines.of(cell, self._span(line)) for cell in line.children], self._span(line))
            for line in lines
        ]
        for line in lines:
            cells = re.split(r"(?<!\\)\|", self.typed[line.map[0]].strip(" >").strip("|")) if line.map else []
            if any(cell.strip() for cell in cells[len(line.children) :]):
                message = f"the row has more cells than the table's {len(line.children)} columns"
                self.typesetter.report.error(
                    "ragged-row", message, "write \\| for a bar inside a cell", self._span(line)
                )
        aligns = [str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in lines[0].children]
        return table(self.typesetter, rows[0], rows[1:], aligns, width)

    def _block(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        typesetter, span = self.typesetter, self._span(node)
        if node.type == "paragraph":
            strips = typesetter.content(self.inlines.of(node, span), width, span, align="justify")
            following = node.next_sibling
            above_figure = following and following.type == "paragraph" and is_figure(following.children[0].content)
            introduces = following and (
                node.children[0].content.endswith((":", "："))
                or (above_figure and not is_figure(node.children[0].content))
            )
            return [*strips[:-1], replace(strips[-1], keep=True)] if introduces and strips else strips
        if node.type in ("bullet_list", "ordered_list"):
            return self._list(node, width)
        if node.type == "blockquote":
            return self._callout(node, width)
        if node.type == "table":
            return self._table(node, width)
        if node.type == "hr":
            return [Strip(typesetter.size, (band(Box(0, typesetter.size / 2, width, 0.5), typesetter.accent),))]
        typed = node.content
        if node.type == "html_block":
            if not (typed := COMMENT.sub("", typed).strip()):
                return []
            self.inlines.unsupported("HTML", span, "use plain Markdown, and leave a blank line after a comment")
        elif node.info.strip() in DIAGRAM_LANGUAGES:
            self.inlines.unsupported(f"a {node.info.strip()} block", span, "save it as a picture")
        text = unmarked(StyledSpan(self.inlines.as_typed(typed, span).rstrip("\n")))
        return self._boxed(
            typesetter.content(text, width - 1.8 * typesetter.size, span, typesetter.smaller(0.92)),
            width,
            Colour(0.4, 0.4, 0.4),
        )

    def _beside(self, node: SyntaxTreeNode, following: deque[SyntaxTreeNode], width: float) -> list[Strip]:
        """A side box, with as many of the following blocks as lie next to it. A narrow column has no room for both."""
        size, own = self.typesetter.size, width * _SIDE_BOX
        if own < 10 * size or height_of(box := self._callout(node, own)) > self.typesetter.depth * 0.6:
            return spaced(self._callout(node, width), size * 0.7)
        text: list[Strip] = []
        while following and following[0].type in _RUNNING_TEXT and height_of(text) < height_of(box):
            text += self.of([following.popleft()], width - own - size)
        count = next((n for n in range(len(text)) if height_of(text[:n]) >= height_of(box)), len(text))
        items = (*stacked(text[:count], 0, 0), *stacked(box, width - own, 0))
        return [Strip(max(height_of(text[:count]), height_of(box)), items, size * 0.7), *text[count:]]

    def of(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Strip]:
        strips: list[Strip] = []
        waiting = deque(nodes)
        while waiting:
            if self._before_each:
                self._before_each()
            if _is_side_box(node := waiting.popleft()):
                strips += self._beside(node, waiting, width)
            elif node.type == "heading":
                strips += self.heading(
                    self.inlines.of(node, self._span(node)), int(node.tag[1]), width, self._span(node)
                )
            else:
                follows_heading = node.previous_sibling and node.previous_sibling.type == "heading"
                strips += spaced(self._block(node, width), self.typesetter.size * (0.45 if follows_heading else 0.7))
        return strips
