"""The filters that templates may use: Jinja's harmless ones, bounded versions of those that grow text, and ours."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from jinja2.filters import FILTERS

from cardgen.core import limits
from cardgen.core.colours import BLACK, WHITE, colour_for, parse_colour
from cardgen.templates.records import as_text, joined

_HARMLESS = (
    "abs capitalize count default dictsort first float int items last length list lower map max min reject "
    "rejectattr reverse select selectattr sort string title trim unique upper"
)


def literal(value: object) -> str:
    """Escapes the marks in a text, so that it prints as typed inside marked-up text."""
    return re.sub(r"([\\*{}|])", r"\\\1", as_text(value))


def _enforce_length(length: int) -> None:
    limits.enforce(length, limits.TEXT_LENGTH, "characters in an expression's result")


def _replace(value: object, old: object, new: object) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    _enforce_length(text.count(old) * len(new))
    return text.replace(old, new)


def _join(values: Iterable[object], separator: object = "") -> str:
    return joined(map(as_text, values), as_text(separator))


def _format(pattern: object, *values: object) -> str:
    widths = re.findall(r"\d+|\*", " ".join(re.findall(r"%[-+ #0]*+([\d.*]*)", str(pattern))))
    _enforce_length(sum(10**9 if width == "*" or len(width) > 9 else int(width) for width in widths))
    _enforce_length(len(joined(map(as_text, values), "")))
    return str(pattern) % values


def _split(value: object, separator: str = ",") -> list[str]:
    parts = value if isinstance(value, list | tuple) else as_text(value).split(separator)
    _enforce_length(len(joined(map(as_text, parts), "")))
    return [text for part in parts if (text := as_text(part).strip())]


def _readable_on(ground: object) -> str:
    return "black" if parse_colour(ground).lightness > 0.6 else "white"


@cache
def filters() -> dict[str, Callable[..., Any]]:
    harmless: dict[str, Any] = {name: FILTERS[name] for name in _HARMLESS.split()}
    return harmless | {
        "replace": _replace,
        "join": _join,
        "format": _format,
        "round": lambda value, places=0: round(float(value), max(-20, min(20, places))),
        "sum": lambda values: sum(values),
        "split": _split,
        "literal": literal,
        "lighten": lambda colour, share=0.5: parse_colour(colour).mixed(WHITE, min(max(share, 0), 1)).hex,
        "darken": lambda colour, share=0.5: parse_colour(colour).mixed(BLACK, min(max(share, 0), 1)).hex,
        "tint": lambda value: colour_for(as_text(value)).hex,
        "readable_on": _readable_on,
    }
