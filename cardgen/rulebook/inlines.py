"""Markdown's inline content → styled stretches and figures. What cannot be drawn is reported, and printed as typed."""

import re
from collections.abc import Sequence
from functools import partial
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from cardgen.colours import GREY
from cardgen.diagnostics import Span, quoted
from cardgen.frames import Origin
from cardgen.geometry import Box
from cardgen.layout.art import ArtNotes, draw_image
from cardgen.layout.library import Library
from cardgen.layout.properties import PROPERTIES, Extent
from cardgen.layout.surface import Surface
from cardgen.rulebook.functions import Drawing
from cardgen.rulebook.source import Source, unsealed
from cardgen.rulebook.strips import Inline, Setter, Strip, spaced
from cardgen.typeset.labels import Labels
from cardgen.typeset.markup import Stretch, parse_markup

_WIDE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
COMMENT = re.compile(r"\s*<!--.*-->\s*", re.DOTALL)


def raw_text(text: str) -> str:
    return "".join(map(str, unsealed(text)))


class Inlines:
    def __init__(self, setter: Setter, source: Source, drawings: Sequence[Drawing], library: Library) -> None:
        self.setter, self.source, self.drawings, self.library = setter, source, drawings, library

    def unsupported(self, what: str, span: Span) -> None:
        self.setter.report.warning(
            "unsupported-markdown",
            f"{what} cannot be drawn, so it is printed as typed",
            "rewrite it as plain Markdown",
            span,
        )

    def _text(self, text: str, style: Stretch, span: Span) -> list[Inline]:
        found: list[Inline] = []
        if footnote := re.search(r"\[\^[^\]\s]+\]", text):
            self.unsupported(f"the footnote {footnote[0]}", span)
        for part in unsealed(text):
            if isinstance(part, str) or part.kind == "M":
                # Besides icons, this catches emphasis beside CJK punctuation, which Markdown passes over.
                parts = parse_markup(str(part), style.bold, style.italic)
                found += (each._replace(colour=style.colour, origin=style.origin) for each in parts)
            elif part.kind == "F" and part.text.isdigit() and int(part.text) < len(self.drawings):
                found.append(partial(self.drawings[int(part.text)], self.setter))
            else:
                found.append(style._replace(text=part.text))
        return found

    def _picture(self, node: SyntaxTreeNode, span: Span, width: float) -> list[Strip]:
        """A title such as "60%" or "40" is the picture's width."""
        setter, name = self.setter, raw_text(unquote(str(node.attrs["src"])))
        title, wanted, ratio = str(node.attrs.get("title", "")), Extent(1, 0), 0.5
        with setter.report.catching(span):
            if re.fullmatch(r"[\d.]+\s*(%|mm|cm|in)?", title):
                wanted = PROPERTIES["width"].parse(title, {})
            if path := self.library.find(name, self.source.path.parent):
                ratio = (graphic := self.library.graphic(path)).height / graphic.width
            else:
                setter.report.warning(
                    "placeholder-art", f"the picture {name} is missing", "add the file, or correct its name", span
                )
        own = max(min(wanted.of(width), width, setter.depth * 0.7 / ratio), 10)
        settings = {key: each.default for key, each in PROPERTIES.items()} | {"image": name, "fit": "contain"}
        box, notes = Box((width - own) / 2, setter.size * 0.3, own, own * ratio), ArtNotes(stem="picture")
        drawn = draw_image(
            settings, box, Surface(None, "rect", 0), Origin("picture", span), notes, self.library, Labels(setter.shaper)
        )
        caption = setter.content(
            self.of(node, span, Stretch("", colour=GREY)), width, span, setter.size * 0.85, "center"
        )
        return [Strip(box.bottom, drawn.items, keep=bool(caption)), *spaced(caption, 3)]

    def _link(self, node: SyntaxTreeNode, span: Span, style: Stretch) -> list[Inline]:
        target = raw_text(unquote(str(node.attrs["href"])))
        linked = style._replace(
            colour=self.setter.accent, origin=Origin(target, span) if target.startswith("#") else None
        )
        content = self.of(node, span, linked)
        if target.startswith("#") or target.removeprefix("mailto:") == "".join(
            each.text for each in content if isinstance(each, Stretch)
        ):
            return content
        return [*content, style._replace(text=f" ({target})")]  # On paper, an address is of use only if it shows.

    def of(self, parent: SyntaxTreeNode, span: Span, style: Stretch | None = None) -> list[Inline]:
        style = style or Stretch("")
        found: list[Inline] = []
        for node in parent.children:
            kind = node.type
            if kind == "inline":
                found += self.of(node, span, style)
            elif kind == "text":
                found += self._text(node.content, style, span)
            elif kind in ("text_special", "code_inline"):
                found.append(
                    style._replace(
                        text=raw_text(node.content),
                        colour=self.setter.accent if kind == "code_inline" else style.colour,
                    )
                )
            elif kind in ("strong", "em"):
                found += self.of(
                    node, span, style._replace(bold=True) if kind == "strong" else style._replace(italic=True)
                )
            elif kind == "softbreak":
                after_cjk = found and isinstance(found[-1], Stretch) and _WIDE.match(found[-1].text[-1:])
                found.append(style._replace(text="" if after_cjk else " "))
            elif kind == "hardbreak" or (kind == "html_inline" and re.fullmatch(r"<br\s*/?>", node.content)):
                found.append(style._replace(text="\n"))
            elif kind == "link":
                found += self._link(node, span, style)
            elif kind == "image":
                found.append(partial(self._picture, node, span))
            elif kind == "s":
                self.unsupported("struck-out text", span)
                found += (style._replace(text="~~"), *self.of(node, span, style), style._replace(text="~~"))
            elif not COMMENT.fullmatch(node.content):
                self.unsupported(f"the HTML {quoted(raw_text(node.content))}", span)
                found.append(style._replace(text=raw_text(node.content)))
        return found
