"""Marked-up text → styled spans: `**bold**`, `*italic*`, `{icon}`, `{base|ruby}` and backslash escapes."""

import re
from typing import NamedTuple

from cardgen.core.colours import Colour
from cardgen.frames import Origin

ICON = "\ufffc"
INLINE_OBJECT = r"\{(?:(?P<icon>[\w-]+)|(?P<base>[^{}|\n\\]+)\|(?P<ruby>[^{}|\n]+))\}"
_TOKEN = re.compile(rf"\\(?P<escaped>[\\*{{}}|])|(?P<stars>\*+)|(?<!\{{){INLINE_OBJECT}")


class StyledSpan(NamedTuple):
    """Text in one style. An icon's text is `ICON`. Colour and origin default to those of the whole text."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    ruby: str = ""
    colour: Colour | None = None
    origin: Origin | None = None


class _Stars:
    __slots__ = ("closes", "left", "opens")

    def __init__(self, count: int) -> None:
        self.left = count
        self.opens: list[int] = []
        self.closes: list[int] = []


def _pair(stars: _Stars, before: str, after: str, waiting: list[_Stars]) -> None:
    """A mark opens before a non-space and closes after one. `2*3*4` is arithmetic, not emphasis."""
    if stars.left > 3 or (stars.left == 1 and before.isdigit() and after.isdigit()):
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
    position = 0
    for match in _TOKEN.finditer(source):
        start, end = match.span()
        tokens.append(source[position:start] + (match["escaped"] or ""))
        position = end
        if match["stars"]:
            tokens.append(stars := _Stars(end - start))
            _pair(stars, source[start - 1 : start] if start else "", source[end : end + 1], waiting)
        elif not match["escaped"]:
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


def plain_text(source: str) -> str:
    """Marked-up text without its marks, for titles and names."""
    return "".join(styled.text for styled in parse_markup(source) if not styled.icon)
