"""Styled spans → the same spans with a soft hyphen wherever the language lets a word be divided."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import pyphen

from cardgen.typeset.breaks import SOFT_HYPHEN
from cardgen.typeset.markup import StyledSpan

_WORD = re.compile(r"(?:[^\W\d_]|\xad){5,}")


@cache
def dictionary(lang: str) -> Any:
    """None for a language that has none."""
    return pyphen.Pyphen(lang=known, left=2, right=3) if (known := pyphen.language_fallback(lang)) else None


@lru_cache(maxsize=20_000)
def _divided(word: str, lang: str) -> str:
    """A word's own soft hyphens win. Places at which the spelling would change are not used."""
    if SOFT_HYPHEN in word:
        return word
    cuts = [0, *(at for at in dictionary(lang).positions(word) if not at.data), len(word)]
    return SOFT_HYPHEN.join(word[start:end] for start, end in pairwise(cuts))


def hyphenated(spans: Sequence[StyledSpan], lang: str) -> list[StyledSpan]:
    if not dictionary(lang):
        return list(spans)
    return [
        span if span.ruby else span._replace(text=_WORD.sub(lambda word: _divided(word[0], lang), span.text))
        for span in spans
    ]
