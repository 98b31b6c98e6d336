"""Marked-up text → styled spans: `**bold**`, `*italic*`, `{icon}`, `{base|ruby}` and backslash escapes."""

import re
from typing import NamedTuple

from cardgen.core.cell_text import STYLE_MARK, STYLE_MARKS
from cardgen.core.colours import Colour
from cardgen.core.names import RUBY, VOWEL_SIGNS
from cardgen.frames import Origin

ICON = "\ufffc"
_IN_BRACES = rf"(?:(?P<icon>[\w{VOWEL_SIGNS}-]+)|{RUBY})"
INLINE_OBJECT = rf"\{{{_IN_BRACES}\}}"
# One class at the start lets the search skip ahead.
_TOKEN = re.compile(
    rf"[\\*{{](?:(?<=\\)(?P<escaped>[\\*{{}}|])|(?<=\*)(?P<stars>\**)|(?<=\{{)(?<!\{{\{{){_IN_BRACES}\}})"
)

# A letter or digit of a script that puts spaces between words. In Japanese and Chinese, emphasis starts mid-sentence.
_SPACED = "[0-9A-Za-zÀ-ÖØ-öø-ӿ]"
# These two are slow to compile, so that waits for a text that needs them.
_NOT_A_MARK = (
    rf"(?<={_SPACED}|[)%])\*(?=\d)|(?<=\d)\*(?={_SPACED}|\()|(?<=[A-Z)])\*(?=[A-Z(])|(?<=\d)\*\*(?=\d)"
    r"|(?<![^\s(+-])\*(?=[/)])|(?<=/)\*(?![^\s).,;+-])"
)
_MID_WORD_PAIR = rf"(?<={_SPACED})\*(?={_SPACED}[^*\s]*+\s[^*]*+(?<={_SPACED})(\*){_SPACED})"
_MAY_BE_LITERAL = re.compile(r"\*(?:[/)]|(?<=/\*)|(?<=[\w)%]\*)\*?[\w(])")


class Look(NamedTuple):
    """How a span differs from plain text. `scale` and `rise` are in the text's own type size."""

    scale: float = 1
    rise: float = 0
    underline: bool = False
    strike: bool = False
    small_caps: bool = False
    font: str = ""
    features: tuple[str, ...] = ()
    spacing: float | None = None
    level: int = 0  # Of bidirectional embedding.
    is_rtl: bool = False  # Its paragraph's direction.


PLAIN = Look()


class StyledSpan(NamedTuple):
    """Text in one style. An icon's text is `ICON`. Colour and origin default to those of the whole text."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    ruby: str = ""
    colour: Colour | None = None
    origin: Origin | None = None
    look: Look = PLAIN
    around: tuple[str, str] = ("", "")  # The letters before and after that it joins.


class _Stars:
    __slots__ = ("closes", "left", "opens")

    def __init__(self, count: int) -> None:
        self.left = count
        self.opens: list[int] = []
        self.closes: list[int] = []


def literal_stars(text: str) -> set[int]:
    """Where asterisks start that multiply or stand for a number, as in `X*2`, `cost*level` and `*/*`."""
    found = {match.start() for match in re.finditer(_NOT_A_MARK, text)}
    marks, position = 0, 0
    for pair in re.finditer(_MID_WORD_PAIR, text):
        marks += sum(star.start() + position not in found for star in re.finditer(r"\*", text[position : pair.start()]))
        position = pair.start()
        if marks % 2 == 0:  # Otherwise it closes `*Haste*s`.
            found |= {pair.start(), pair.start(1)}
    return found


def _pair(stars: _Stars, before: str, after: str, waiting: list[_Stars]) -> None:
    """A mark opens before a non-space and closes after one."""
    if stars.left > 3:
        return
    while before.strip() and stars.left and waiting:
        opener = waiting[-1]
        if opener.left + stars.left == 3 and not opener.opens and not stars.closes and after.strip():
            break  # The start of italics inside bold, or of bold inside italics.
        width = min(opener.left, stars.left, 2)
        opener.left -= width
        stars.left -= width
        opener.opens.append(width)
        stars.closes.append(width)
        if not opener.left:
            waiting.pop()
    if stars.left and after.strip():
        waiting.append(stars)


def parse_markup(source: str, bold: bool = False, italic: bool = False) -> list[StyledSpan]:
    """Never fails: a mark with no partner stays text."""
    tokens: list[str | _Stars | re.Match[str]] = []
    waiting: list[_Stars] = []
    position, literal = 0, literal_stars(source) if _MAY_BE_LITERAL.search(source) else ()
    for match in _TOKEN.finditer(source):
        start, end = match.span()
        mark = source[start]
        tokens.append(source[position:start] + match["escaped"] if mark == "\\" else source[position:start])
        position = end
        if mark == "*":
            tokens.append(stars := _Stars(end - start))
            if start not in literal:
                _pair(stars, source[start - 1 : start] if start else "", source[end : end + 1], waiting)
        elif mark == "{":
            tokens.append(match)
    tokens.append(source[position:])

    styled_spans: list[StyledSpan] = []
    depth = [0, int(italic), int(bold)]
    for token in tokens:
        if isinstance(token, str):
            if token:
                styled_spans.append(StyledSpan(token, depth[2] > 0, depth[1] > 0))
        elif isinstance(token, _Stars):
            for width in token.closes:
                depth[width] -= 1
            if token.left:
                styled_spans.append(StyledSpan("*" * token.left, depth[2] > 0, depth[1] > 0))
            for width in token.opens:
                depth[width] += 1
        else:
            icon, ruby = token["icon"] or "", token["ruby"] or ""
            styled_spans.append(StyledSpan(token["base"] or ICON, depth[2] > 0, depth[1] > 0, icon, ruby))
    return styled_spans


def with_ruby_once(pieces: list[StyledSpan]) -> list[StyledSpan]:
    """The pieces of one span. A ruby's base stays whole, in its first style, or each piece would repeat the reading."""
    if pieces[1:] and pieces[0].ruby:
        return [pieces[0]._replace(text="".join(piece.text for piece in pieces))]
    return pieces


def with_cell_styles(spans: list[StyledSpan]) -> list[StyledSpan]:
    """Turns the style marks that a workbook's rich text brings into bold and italic spans."""
    result, style = [], 0
    for span in spans:
        pieces = []
        for part in STYLE_MARK.split(span.text):
            if part and part in STYLE_MARKS:
                style = STYLE_MARKS.index(part)
            elif part:
                pieces.append(
                    span._replace(text=part, bold=span.bold or style > 1, italic=span.italic or style % 2 == 1)
                )
        result += with_ruby_once(pieces)
    return result


def plain_text(source: str) -> str:
    """Marked-up text without its marks, for titles and names."""
    return "".join(styled.text for styled in parse_markup(source) if not styled.icon)
