"""A workbook's value and number format → the text that the spreadsheet shows, or None where that is in doubt.

xlfmt sets the digits. It gets only the patterns on which it agrees with LibreOffice, so sections are chosen here.
"""

import operator
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from xlfmt import format_value

_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|[\\_*].|\[[^\]]*\]|[^;])*)')
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^-\]]*)(-(?!f[48]00)([0-9a-f]{1,4}|[a-z]{2}-[a-z]{2}))?\]'
    r"|\[(?P<test><[=>]?|>=?|=)(?P<bound>-?\d+(\.\d+)?)\]"
    r"|[_*].|\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]"
    r"|(?P<code>general|am/pm|\[[^\]]*\]|e[-+]|[0-9a-z#?.,%/@])|(?P<sign>.)",
    re.IGNORECASE | re.DOTALL,
)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_LITERAL = "\ue000"  # Stands for each literal while the codes around it are read.
_DECIMAL = re.compile(r"(?=\.?[#0?])[#0?]*(,[#0?]{3})*(\.[#0?]{1,14})?,{0,3}")
_SCIENTIFIC = re.compile(r"0(\.0{1,14})?E\+0{1,3}")
_FRACTION = re.compile(rf"(?P<whole>#{_LITERAL})?[?#]{{1,3}}/([?#]{{1,3}}|[1-9]\d{{0,2}})")
_SPACED_DIGITS = re.compile(rf"[#0]+({_LITERAL}+[#0]+)+")
_TIME = re.compile(
    rf"(\[h+\]|hh?)({_LITERAL}+mm?({_LITERAL}+ss?)?)?({_LITERAL}*am/pm)?|(\[m+\]|mm?){_LITERAL}+ss?(\.0+)?|\[m+\]|\[s+\]|ss?",
    re.IGNORECASE,
)


class _Section(NamedTuple):
    codes: str
    literals: tuple[str, ...]
    condition: tuple[str, float] | None


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[_Section]:
    sections = []
    for text in _SECTION.findall(number_format):
        codes, literals, condition = "", [], None
        if "[$" in text and "%" in text:
            codes = "[]"  # LibreOffice then takes it for money, and does not scale it.
        for token in _TOKEN.finditer(text):
            if literal := token["quoted"] or token["escaped"] or token["currency"] or token["sign"]:
                literals.append(literal)
                codes += _LITERAL
            elif token["test"]:
                condition = token["test"], float(token["bound"])
            else:
                codes += token["code"] or ""
        sections.append(_Section(codes, tuple(literals), condition))
    return sections


@lru_cache(maxsize=256)
def date_parts(number_format: str) -> set[str]:
    """Which of y, m and d the format shows. Empty for a number, a time or a duration."""
    codes = re.sub(r"general|am/pm|a/p|e[-+]|\[(?![hms]+\]).*?\]", "", _sections(number_format)[0].codes.lower())
    parts = {*re.sub("[eb]", "y", codes)} & {"y", "m", "d"}
    return set() if parts == {"m"} and re.search(r"[hs\[]", codes) else parts


def general(number: float) -> str:
    """The 15 digits that a spreadsheet keeps."""
    digits = f"{number + 0.0:.15g}"
    return f"{Decimal(digits):f}" if 1e-9 <= abs(number) < 1e16 else digits


def _with_literals(text: str, literals: tuple[str, ...]) -> str:
    rest = iter(literals)
    return re.sub(_LITERAL, lambda _: next(rest), text)


def _fraction(size: float, codes: str, has_whole: bool) -> str | None:
    """Programs choose differently among fractions that are only near."""
    text = " ".join(format_value(size, codes.replace(_LITERAL, " ")).split()).replace("/ ", "/")
    parts = re.fullmatch(r"(\d+ )?(\d+)/(\d+)" + (r"|(\d+)" if has_whole else ""), text)
    if not parts or size > 1e9:
        return None
    value = int(parts[1] or 0) + int(parts[2]) / int(parts[3]) if parts[2] else int(text)
    return text if abs(value - size) < 1e-5 else None


def _digits(size: float, codes: str) -> str | None:
    if codes.lower() in ("general", "@"):
        return general(size) if size == 0 or 1e-9 <= size < 1e16 else None
    if size >= 1e15:
        return None
    if fraction := _FRACTION.fullmatch(codes):
        return _fraction(size, codes, bool(fraction["whole"]))
    is_time = _TIME.fullmatch(codes)
    if is_time and (size > 30_000 or abs(size * 86400 - round(size * 86400)) > 0.001):
        return None  # Some programs round the seconds, and some cut them.
    if is_time:
        unit = 1 if "s" in codes.lower() else 60 if re.search("(?<![ap])m", codes.lower()) else 3600
        size = round(size * 86400) // unit * unit / 86400  # xlfmt would round 1:29:40 up to 1:30.
    if is_time or _SPACED_DIGITS.fullmatch(codes):
        return str(format_value(size, codes.replace(_LITERAL, f'"{_LITERAL}"')))
    if not (_DECIMAL.fullmatch(codes) or _SCIENTIFIC.fullmatch(codes)):
        return None
    text = format_value(size, codes).strip()
    return None if re.match(r"10\.?\d*E", text) else text


def _in_section(size: float, section: _Section) -> tuple[str, str] | None:
    """The whole text, and its digits alone."""
    parts = re.fullmatch(f"([{_LITERAL}%]*)(.*?)([{_LITERAL}%]*)", section.codes)
    assert parts
    before, codes, after = parts.groups()
    digits = _digits(size, codes) if codes else ""
    if percent_signs := (before + after).count("%"):
        # LibreOffice scales the binary number, and Excel the decimal one.
        scaled = {_digits(each, codes) for each in (size * 100, float(Decimal(repr(size)) * 100))}
        digits = scaled.pop() if len(scaled) == percent_signs == 1 and _DECIMAL.fullmatch(codes) else None
    if digits is None:
        return None
    literals = section.literals
    if _FRACTION.fullmatch(codes) and _LITERAL in codes:
        if literals[len(before)] != " ":
            return None
        literals = literals[: len(before)] + literals[len(before) + 1 :]
    return _with_literals(before + digits + after, literals), digits


def _conditional(number: float, sections: list[_Section]) -> _Section | None:
    """Programs differ on the sign of a number under a condition, and on conditions that are left out."""
    if number == 0 and len(sections) == 2 and sections[0].condition == (">", 0):
        return None
    for index, section in enumerate(sections):
        if section.condition is None:
            return section if 0 < index == len(sections) - 1 and number >= 0 else None
        if _TESTS[section.condition[0]](number, section.condition[1]):
            return section if number >= 0 or not section.codes.strip(_LITERAL) else None
    return None


def _shown_words(text: str, sections: list[_Section]) -> str:
    section = sections[3] if sections[3:] else sections[-1]
    if not sections[3:] and "@" not in section.codes:
        return text
    return text.join(_with_literals(section.codes.replace("@", "\0"), section.literals).split("\0"))


def shown_text(value: float | str, number_format: str) -> str | None:
    if len(number_format) > 255 or _LITERAL in number_format:
        return value if isinstance(value, str) else None
    sections = _sections(number_format)
    if isinstance(value, str):
        return _shown_words(value, sections)
    sections = [each for each in sections[:3] if "@" not in each.codes] or _sections("General")
    section: _Section | None = sections[0]
    needs_minus = value < 0
    if any(each.condition for each in sections):
        section, needs_minus = _conditional(value, sections), False
    elif value < 0 and sections[1:]:
        section, needs_minus = sections[1], False
    elif value == 0 and sections[2:]:
        section = sections[2]
    if section is None or (shown := _in_section(abs(value), section)) is None:
        return None
    text, digits = shown
    codes = section.codes.strip(_LITERAL)
    if needs_minus and (not codes or (_TIME.fullmatch(codes) and not codes.startswith("["))):
        return None
    return ("-" if needs_minus and re.search("[1-9]", digits) else "") + text.strip()
