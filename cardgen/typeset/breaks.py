"""Where a line may break: UAX #14, tightened by the Japanese and Chinese line-start rules."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

from unicode_segmentation_rs import line_break_units

NEVER_STARTS = (
    "、。，．・：；？！）］｝〕〉》」』】〙〗〟｠ヽヾゝゞ々〻ー〜～゠‥…％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯｰ"
)
NEVER_ENDS = "（［｛〔〈《「『【〘〖〝｟"
# A soft hyphen would break a word with no hyphen shown, and an icon belongs with the number beside it.
_JOINED = re.compile(rf"(?<=[^\n])(?=[{NEVER_STARTS}])|(?<=[{NEVER_ENDS}\xad])|(?<=\d)(?=\ufffc)|(?<=\ufffc)(?=\d)")
_MAY_JOIN = re.compile(rf"[{NEVER_STARTS}{NEVER_ENDS}\xad]|\d\ufffc|\ufffc\d")
_AFTER_COMMA = re.compile(r"(?<=[,;])(?=[^\W\d])|(?<=\D[,;])(?=\d)|(?<=\d[,;])(?=\d{1,2}[,;]|\d{4})")
_KANA = re.compile("[\u3041-\u30ff]")


def unbreakable_parts(text: str, held: frozenset[int] = frozenset()) -> list[str]:
    """The text cut wherever a line may break, except at the offsets in `held`."""
    parts = line_break_units(text)
    if not held and not _MAY_JOIN.search(text):
        return parts
    starts = [at for at in accumulate(map(len, parts[:-1])) if at not in held and not _JOINED.match(text, at)]
    return [text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]


def emergency_parts(word: str) -> list[str]:
    """A list typed with no spaces, cut after its commas. A number's own commas hold."""
    return _AFTER_COMMA.split(word) if "," in word or ";" in word else [word]


@cache
def _phrase_parser() -> Any:
    import budoux

    return budoux.load_default_japanese_parser()


def phrase_starts(text: str) -> set[int] | None:
    """Offsets at which a Japanese phrase begins. None for other languages, which the model breaks badly."""
    if text.isascii() or not _KANA.search(text):
        return None
    after_spaces = (match.end() for match in re.finditer(r"[\s、。]+", text))
    return {*accumulate(map(len, _phrase_parser().parse(text))), *after_spaces}
