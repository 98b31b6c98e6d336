"""The filters that templates may use: Jinja's harmless ones, bounded versions of those that grow text, and ours."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from jinja2 import pass_context
from jinja2.filters import FILTERS
from jinja2.runtime import Context

from cardgen.core import limits
from cardgen.core.cell_text import STYLE_MARK, CellText, styled_form, with_styles
from cardgen.core.colours import BLACK, WHITE, Colour, colour_for, parse_colour
from cardgen.core.diagnostics import InputError
from cardgen.templates import arithmetic
from cardgen.templates.records import FormattedNumber, Record, as_text, joined

_HARMLESS = (
    "count default dictsort first items last length list map max min reject rejectattr reverse select selectattr sort "
    "unique"
)
_ON_TEXT = "capitalize lower string title trim upper"
_CONVERSION = re.compile(r"%[-+ #0]*+\d*+(?:\.(?P<places>\d{1,2}))?(?P<kind>[a-zA-Z])|%%")


def literal(value: object) -> str:
    """Escapes the marks in a text, so that it prints as typed inside marked-up text."""
    return re.sub(r"([\\*{}|])", r"\\\1", re.sub(r"<(?=/[\w-]+>)", "<\u2060", as_text(value)))


def _enforce_length(length: int) -> None:
    limits.enforce(length, limits.TEXT_LENGTH, "characters in an expression's result")


def _spelled_out(value: object) -> str:
    """A list reads as it does on a card, not as Python writes it. A computed 2.0 keeps its point."""
    return str(value) if type(value) is float or value is None else as_text(value)


def concatenated(parts: list[object]) -> str:
    """What `~` gives."""
    text = joined(map(_spelled_out, parts), "")
    return with_styles(text, "".join(styled_form(part, _spelled_out) for part in parts))


def _keeping_styles(change: Any, text: Callable[[object], str] = _spelled_out) -> Callable[..., str]:
    """A workbook's bold and italics survive a filter, unless they would alter what it does to the letters."""

    def changed(value: object, *given: Any, **named: Any) -> str:
        plain = str(change(text(value), *given, **named))
        styled = change(styled_form(value), *given, **named) if isinstance(value, CellText) and value.styled else ""
        return with_styles(plain, styled) if STYLE_MARK.sub("", styled) == plain else plain

    return changed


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
    conversions = [each for each in _CONVERSION.finditer(str(pattern)) if each["kind"]]
    given = list(values)
    for index, (conversion, value) in enumerate(zip(conversions, values, strict=False)):
        if conversion["kind"] in "fF":
            given[index] = arithmetic.rounded(value, int(conversion["places"] or 6))
        elif conversion["kind"] == "s":
            given[index] = _spelled_out(value)
        elif isinstance(value, FormattedNumber):
            given[index] = value.number
    return str(pattern) % tuple(given)


def _split(value: object, separator: str = ",") -> list[str]:
    parts = value if isinstance(value, list | tuple) else as_text(value).split(separator)
    _enforce_length(len(joined(map(as_text, parts), "")))
    return [text for part in parts if (text := as_text(part).strip())]


def _colour(context: Context, typed: object) -> Colour:
    """A name that is both CSS's and the palette's means CSS's here. `palette.NAME` gives the other."""
    try:
        return parse_colour(typed)
    except InputError:
        palette = context.get("palette")
        if isinstance(palette, Record) and as_text(typed) in palette:
            return parse_colour(palette[as_text(typed)])
        raise


@pass_context
def _lighten(context: Context, colour: object, share: float = 0.5) -> str:
    return _colour(context, colour).mixed(WHITE, min(max(share, 0), 1)).hex


@pass_context
def _darken(context: Context, colour: object, share: float = 0.5) -> str:
    return _colour(context, colour).mixed(BLACK, min(max(share, 0), 1)).hex


@pass_context
def _readable_on(context: Context, ground: object) -> str:
    return "black" if _colour(context, ground).lightness > 0.6 else "white"


@cache
def filters() -> dict[str, Callable[..., Any]]:
    harmless: dict[str, Any] = {name: FILTERS[name] for name in _HARMLESS.split()}
    return harmless | {
        **{name: _keeping_styles(FILTERS[name]) for name in _ON_TEXT.split()},
        "int": arithmetic.to_int,
        "float": arithmetic.to_float,
        "abs": arithmetic.absolute,
        "replace": _keeping_styles(_replace, as_text),
        "join": _join,
        "format": _format,
        "round": arithmetic.rounded,
        "sum": arithmetic.total,
        "split": _split,
        "literal": _keeping_styles(literal, as_text),
        "lighten": _lighten,
        "darken": _darken,
        "tint": lambda value: colour_for(as_text(value)).hex,
        "readable_on": _readable_on,
    }
