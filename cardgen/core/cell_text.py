"""Text that knows more than its letters: how a workbook styled it, or which number it shows."""

import re
from collections.abc import Callable

# Noncharacters that switch the style of what follows: plain, italic, bold, and both.
STYLE_MARKS = "\ufdd0\ufdd1\ufdd2\ufdd3"
STYLE_MARK = re.compile(f"([{STYLE_MARKS}])")


def style_mark(bold: bool, italic: bool) -> str:
    return STYLE_MARKS[(2 if bold else 0) + (1 if italic else 0)]


class CellText(str):
    """`styled` is the same text with style marks. `effect` quotes a part that is struck out, raised or lowered."""

    styled = ""
    effect = ""
    number: float | None = None


def with_styles(text: str, styled: str) -> str:
    if not STYLE_MARK.search(styled):
        return text
    result = CellText(text)
    result.styled = styled
    return result


def styled_form(value: object, text: Callable[[object], str] = str) -> str:
    return value.styled if isinstance(value, CellText) and value.styled else text(value)
