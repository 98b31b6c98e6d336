"""Lengths, card sizes and papers as typed → points."""

import re
import unicodedata
from collections.abc import Mapping

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, quoted, suggest
from cardgen.core.names import fold

MM = 72 / 25.4
Size = tuple[float, float]

CARD_SIZES: Mapping[str, Size] = {
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "japanese": (59, 86),
    "mini": (44.45, 63.5),
    "mini-american": (41, 63),
    "mini-euro": (44, 67),
    "tarot": (69.85, 120.65),
    "square-small": (63.5, 63.5),
    "square": (70, 70),
    "square-large": (88.9, 88.9),
}
PAPERS: Mapping[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
_POINTS_IN = {"mm": MM, "cm": 10 * MM, "in": 72.0, '"': 72.0, "pt": 1.0}
_NUMBER = r"[-+]?(?:\d+(?:\.\d*|,\d{1,2})?|\.\d+)(?:e[-+]?\d{1,2})?"
_LENGTH = re.compile(rf'({_NUMBER})\s*(mm|cm|in|pt|")?')
_PIXELS = re.compile(rf"({_NUMBER})\s*px(?:@([1-9]\d{{0,4}}))?")


def _plain(typed: object) -> str:
    return unicodedata.normalize("NFKC", str(typed)).strip().lower().replace("−", "-").replace("–", "-")


def parse_number(typed: object) -> float:
    if len(text := _plain(typed)) > 40 or not re.fullmatch(_NUMBER, text):
        raise InputError("bad-value", f"{quoted(typed)} is not a number", "write digits, such as 2 or 2.5")
    return float(text.replace(",", "."))


def parse_integer(typed: object) -> int:
    if not (number := parse_number(typed)).is_integer():
        raise InputError("bad-value", f"{quoted(typed)} is not a whole number", "write digits, such as 3")
    return int(number)


def parse_flag(typed: object) -> bool:
    if (text := _plain(typed)) not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise InputError("bad-value", f"{quoted(typed)} is neither true nor false", "write true or false")
    return text in ("true", "yes", "on", "1")


def parse_choice(typed: object, choices: tuple[str, ...]) -> str:
    for choice in choices:
        if fold(choice) == fold(str(typed)):
            return choice
    raise InputError("bad-value", f"{quoted(typed)} is not one of the choices", suggest(typed, choices))


def parse_length(typed: object, unit: str = "mm") -> float:
    """A layout's reader has written its resolution after each `px`."""
    if pixels := _PIXELS.fullmatch(_plain(typed)):
        if not pixels[2]:
            raise InputError(
                "bad-value", f"{quoted(typed)} has no resolution", "add a line such as `dpi: 300` to the layout"
            )
        typed = f"{parse_number(pixels[1]) * 72 / int(pixels[2]):.6f}pt"
    if not (match := _LENGTH.fullmatch(_plain(typed))):
        hint = f"write a number in {unit}, or add a unit: mm, cm, in or pt"
        raise InputError("bad-value", f"{quoted(typed)} is not a length", hint)
    points = parse_number(match[1]) * _POINTS_IN[match[2] or unit]
    limits.enforce(abs(points) / MM, limits.LENGTH_MM, "millimetres in a length")
    return points


def parse_distance(typed: object) -> float:
    """A length that cannot be negative."""
    if (points := parse_length(typed)) < 0:
        raise InputError("bad-value", f"{quoted(typed)} is below zero", "write 0 or more")
    return points


def parse_bleed(typed: object) -> float:
    points = parse_distance(typed)
    limits.enforce(round(points / MM, 6), limits.BLEED_MM, "millimetres of bleed")
    return points


def _two(typed: object) -> list[str]:
    parts = typed if isinstance(typed, list | tuple) else re.split(r"\s*(?:(?<!p)x|[×,])\s*", _plain(typed))
    if len(parts) != 2:
        raise InputError("bad-value", f"{quoted(typed)} is not a pair of numbers", "write two, such as [63, 88]")
    return [str(part) for part in parts]


def parse_offset(typed: object) -> Size:
    across, down = _two(typed)
    return parse_length(across), parse_length(down)


def parse_grid(typed: object) -> tuple[int, int]:
    columns, rows = map(parse_integer, _two(typed))
    if min(columns, rows) < 1:
        raise InputError("bad-value", "a grid has at least one column and one row", "write it like 3x3")
    return columns, rows


def parse_size(typed: object, named: Mapping[str, Size] = CARD_SIZES) -> Size:
    """A name, `[63, 88]` or `2.5x3.5in`."""
    if isinstance(typed, str) and not re.match(r"[\d.]", _plain(typed)):
        width, height = named[parse_choice(typed, tuple(named))]
        return width * MM, height * MM
    across, down = _two(typed)
    if isinstance(typed, str) and (pixels := _PIXELS.fullmatch(_plain(down))) and "px" not in across:
        across += f"px@{pixels[2] or ''}".rstrip("@")
    shared_unit = _LENGTH.fullmatch(_plain(down)) if isinstance(typed, str) else None
    size = parse_length(across, (shared_unit and shared_unit[2]) or "mm"), parse_length(down)
    if min(size) < 3 * MM:
        raise InputError("bad-value", f"{millimetres(size)} is too small", "each side is at least 3 mm")
    return size


def parse_paper(typed: object) -> Size:
    return parse_size(typed, PAPERS)


def mm(points: float) -> str:
    return f"{round(points / MM, 2):g}"


def millimetres(size: Size) -> str:
    return f"{mm(size[0])} × {mm(size[1])} mm"


def parse_spacing(typed: object) -> float | tuple[float, ...]:
    """One distance, or several as `[2.5, 0]` or `2.5x0`. `2,5` is one, with a decimal comma."""
    if not isinstance(typed, list | tuple) and (
        _LENGTH.fullmatch(_plain(typed)) or not re.search("[x×,]", _plain(typed))
    ):
        return parse_distance(typed)
    separator = "[x×]" if re.search("[x×]", _plain(typed)) else ","
    return tuple(map(parse_distance, typed if isinstance(typed, list | tuple) else re.split(separator, _plain(typed))))


def parse_gap(typed: object) -> float | tuple[float, ...]:
    if isinstance(gap := parse_spacing(typed), tuple) and len(gap) != 2:
        raise InputError("bad-value", f"{quoted(typed)} is not a gap", "write one length, or [across, down]")
    return gap


def parse_margin(typed: object) -> float | tuple[float, ...]:
    if isinstance(margin := parse_spacing(typed), tuple) and len(margin) not in (2, 4):
        hint = "write one length, [left, top], or [left, top, right, bottom]"
        raise InputError("bad-value", f"{quoted(typed)} is not a margin", hint)
    return margin
