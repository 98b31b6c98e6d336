"""Where a line may break: UAX #14, tightened by the Japanese and Chinese line-start rules."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

from unicode_segmentation_rs import line_break_units

from cardgen.typeset.scripts import WITHOUT_SPACES, is_ascii_but_icons

NEVER_STARTS = (
    "、。，．・：；？！）］｝〕〉》」』】〙〗〟｠ヽヾゝゞ々〻ー〜～゠‥…％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯｰ"
)
NEVER_ENDS = "（［｛〔〈《「『【〘〖〝｟"
SOFT_HYPHEN = "\xad"
# An icon belongs with the number beside it.
_JOINED = rf"(?<=[^\n])(?=[{NEVER_STARTS}])|(?<=[{NEVER_ENDS}])|(?<=\d)(?=\ufffc)|(?<=\ufffc)(?=\d)"
_MAY_JOIN = rf"[{NEVER_STARTS}{NEVER_ENDS}\xad]"
# Inside spaced guillemets, before the dot in a name, and within +1/+1.
_POOR = re.compile(r"(?<!\S)[«‹] +|(?<=\S) +(?=[»›](?!\w))|(?<=\S)(?=[·‧])|(?<=[\dXYZ*])/(?=[-+−–±]?[\dXYZ*])")
_MAY_BE_POOR = re.compile("[/«‹»›·‧]")
_ICON_BY_NUMBER = re.compile(r"\ufffc(?:\d|(?<=\d.))")
_AFTER_COMMA = re.compile(r"(?<=[,;])(?=[^\W\d])|(?<=\D[,;])(?=\d)|(?<=\d[,;])(?=\d{1,2}[,;]|\d{4})")
_HANGUL = "[\uac00-\ud7a3]"  # Such a wide range is slow to compile, so that waits for a text that needs it.
_KANA = re.compile("[\u3041-\u30ff]")


def _dictionary_parts(text: str, lang: str) -> list[str]:
    from icu4py.breakers import LineBreaker

    return list(LineBreaker(text, lang))


def unbreakable_parts(
    text: str, held: frozenset[int] = frozenset(), lang: str = "en", hyphenate: bool = False
) -> list[str]:
    """The text cut wherever a line may break, except at the offsets in `held`."""
    is_plain = is_ascii_but_icons(text)
    parts = line_break_units(text) if is_plain or not WITHOUT_SPACES.search(text) else _dictionary_parts(text, lang)
    if not (held or _ICON_BY_NUMBER.search(text) or (not is_plain and re.search(_MAY_JOIN, text))):
        return parts
    joined = re.compile(_JOINED)
    starts = [
        at
        for at in accumulate(map(len, parts[:-1]))
        if at not in held and not joined.match(text, at) and (hyphenate or text[at - 1] != SOFT_HYPHEN)
    ]
    return [text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]


def poor_breaks(text: str) -> set[int]:
    """Offsets at which Unicode lets a line break, but a typesetter would only as a last resort."""
    may_be_poor = "/" in text if is_ascii_but_icons(text) else _MAY_BE_POOR.search(text)
    return {match.end() for match in _POOR.finditer(text)} if may_be_poor else set()


def emergency_parts(word: str) -> list[str]:
    """A word cut at its soft hyphens, and a list typed with no spaces after its commas. A number's own commas hold."""
    parts = _AFTER_COMMA.split(word) if "," in word or ";" in word else [word]
    return [each for part in parts for each in re.split(r"(?<=\xad)(?=\w)", part)] if SOFT_HYPHEN in word else parts


@cache
def _phrase_parser() -> Any:
    import budoux

    return budoux.load_default_japanese_parser()


def phrase_starts(text: str) -> set[int] | None:
    """Offsets at which a Japanese phrase or a Korean word begins. None for other languages."""
    if is_ascii_but_icons(text) or max(text.replace("\ufffc", "")) <= "\u3040":
        return None
    if _KANA.search(text):
        after_spaces = (match.end() for match in re.finditer(r"[\s、。]+", text))
        return {*accumulate(map(len, _phrase_parser().parse(text))), *after_spaces}
    if re.search(_HANGUL, text):
        return {match.end() for match in re.finditer(r"[\s\u200b、。，/–—-]+|\ufffc(?=\ufffc)", text)}
    return None
