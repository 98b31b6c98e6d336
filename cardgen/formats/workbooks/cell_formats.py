"""A workbook's cell value → the text that the spreadsheet shows for it."""

import datetime
import re
import unicodedata

_LITERAL = r'"(.*?)"|\\(.)'
_DIGITS = r"[#0?][#0?,]*(?:\.[#0?]+)?|\.[#0?]+|(?i:general)"


def plain(value: object) -> str:
    """Dates are written year first: a workbook does not record the order in which its author saw them."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(":00")
    return unicodedata.normalize("NFC", str(value)).replace("\r\n", "\n").replace("\r", "\n")


def lacks_year(date_format: str) -> bool:
    """A spreadsheet gives such a format to `2/3` or `1-4` when it takes them for dates."""
    codes = re.sub(rf"{_LITERAL}|\[.*?\]", "", date_format).lower()
    return "d" in codes and "y" not in codes


def _digits(number: float, pattern: str) -> str:
    if pattern.isalpha():
        return plain(number)
    whole, _, decimals = pattern.partition(".")
    # The nudge rounds halves away from zero, as spreadsheets do.
    digits = f"{number * (1 + 1e-15):{',' if ',' in whole else ''}.{len(decimals)}f}"
    spare = min(decimals.count("#"), len(digits) - len(digits.rstrip("0")))
    digits = digits[: len(digits) - spare].rstrip(".")
    return digits.zfill(whole.count("0") + len(digits) - len(digits.partition(".")[0]))


def formatted(number: float, number_format: str) -> str:
    """Follows the formats that change what a number says: percent, padding, decimals, signs and units."""
    if len(number_format) > 255 or re.search(r"\[[<>=]", number_format):
        return plain(number)
    decoration = r'(".*?"|\\.)|\[\$([^-\]]+)[^\]]*\]|\[.*?\]|[_*].'
    undecorated = re.sub(decoration, lambda match: match[1] or (f'"{match[2]}"' if match[2] else ""), number_format)
    sections = re.findall(r'(?:^|;)((?:".*?"|\\.|[^;])*)', undecorated)
    section, sign = sections[0], "-" if number < 0 else ""
    if number < 0 and sections[1:]:
        section, sign = sections[1], ""
    elif number == 0 and sections[2:]:
        section = sections[2]
    codes = re.sub(_LITERAL, " ", section)
    if re.search(r"[@/]|[eE][-+]|,(?![#0?])", codes) or re.findall(_DIGITS, codes)[1:]:
        return plain(number)
    size = abs(number) * (100 if "%" in codes else 1)
    text = re.sub(
        f"{_LITERAL}|({_DIGITS})", lambda part: _digits(size, part[3]) if part[3] else part[1] or part[2] or "", section
    )
    return sign + text.strip()
