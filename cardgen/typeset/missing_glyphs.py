"""Characters that no font can draw → faults that name them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from cardgen.core.diagnostics import Fault
from cardgen.core.remedies import Hint, Remedy
from cardgen.frames import Word
from cardgen.typeset.scripts import COMPLEX
from cardgen.typeset.text_units import (
    Part,
)

INVISIBLE = re.compile(
    "[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\U000e0020-\U000e01ef]"
)


def faults_of_missing(typed: str) -> Iterator[Fault]:
    hint = Hint("remove the character, or add a font that has it", Remedy("game", "fonts"))
    chars = dict.fromkeys(INVISIBLE.sub("", typed))
    if letter := next((char for char in chars if COMPLEX.match(char) and char.isalpha()), None):
        script = unicodedata.name(letter, "such").split()[0].title()
        hint = Hint("add a font that has this script", Remedy("game", "fonts"))
        yield Fault("unsupported-script", f"has {script} text, which no font can draw", hint)
        return
    for char in chars:
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        label = f"{char} ({name})" if char.isprintable() else f"the invisible character {name}"
        yield Fault("missing-glyph", f"has {label}, which no font can draw", hint)


def without_glyphs(parts: Sequence[Part]) -> str:
    """The characters that shaping has turned into a font's empty box."""
    words = [word for _, word, _ in parts if type(word) is Word]
    return "".join([glyph.text for word in words for glyph in word.glyphs if not glyph.id]).strip()
