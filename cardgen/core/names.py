"""Names as people type them: matching them loosely, and making file names of them."""

import re
import unicodedata
from collections.abc import Collection, Container
from functools import lru_cache
from hashlib import sha256

_NOT_A_VARIANT_KANJI = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
# The vowel and tone signs of South and South-East Asia tell words apart, though `\w` does not take them for letters.
VOWEL_SIGNS = "".join(char for char in map(chr, range(0x900, 0x1800)) if unicodedata.category(char)[0] == "M")
_KEPT_SIGNS = f"%#*&@-{VOWEL_SIGNS}"
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """`Attack Power`, `attack-power` and `ATTACK_POWER ` all give `attack_power`."""
    plain = unicodedata.normalize("NFKC", name).casefold().strip()
    return re.sub(rf"(?:[^\w{VOWEL_SIGNS}]|_)+", "_", plain).strip("_") or plain


RUBY = r"(?P<base>[^{}|\n\\]+)\|(?P<ruby>[^{}|\n]+)"  # What stands between the braces of `{base|reading}`.


def without_ruby(name: str) -> str:
    return re.sub(rf"\{{{RUBY}\}}", r"\g<base>", name) if "|" in name else name


def composed(text: str) -> str:
    """With each accent joined to its letter. Plain NFC would also swap the kanji forms of names for the common ones."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return _NOT_A_VARIANT_KANJI.sub(lambda part: unicodedata.normalize("NFC", part[0]), text)


@lru_cache(maxsize=4096)
def fold_keeping_symbols(name: str) -> str:
    """As `fold`, but `Cost 💰` and `Cost ⚡` stay apart, and so do `Fire` and `Fire+`."""
    plain = re.sub(r"(?<=\w)-(?=\w)", " ", unicodedata.normalize("NFKC", name).casefold())
    kept = (
        char if char.isalnum() or char in _KEPT_SIGNS or unicodedata.category(char)[0] == "S" else " " for char in plain
    )
    return "_".join("".join(kept).split()) or fold(name)


def column_keys(headings: Collection[str]) -> dict[str, str]:
    """Each heading's key. Symbols count only where they are all that tells two headings apart."""
    forms: dict[str, set[str]] = {}
    for heading in headings:
        forms.setdefault(fold(heading), set()).add(fold_keeping_symbols(heading))
    return {each: fold_keeping_symbols(each) if len(forms[fold(each)]) > 1 else fold(each) for each in headings}


def key_in(name: str, keys: Container[str]) -> str:
    """The key under which a column of this name would be among `keys`."""
    return exact if (exact := fold_keeping_symbols(name)) in keys else fold(name)


def serves_language(known: str, lang: str) -> bool:
    """Whether words in the `known` language serve a reader of `lang`: `en` serves `en-GB`, and `zh-Hant` `zh-TW`."""
    tag = "zh-hant" if lang.lower() in ("zh-tw", "zh-hk") else lang.lower()
    return f"{tag}-".startswith(f"{known.lower()}-")


def digest(content: str | bytes, length: int = 8) -> str:
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return sha256(data).hexdigest()[:length]


def slug(name: str) -> str:
    """A file name that is safe on every system. Two names may share one; see `distinct_slugs`."""
    safe = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", name).lower()).strip("-")[:48] or "untitled"
    return f"{safe}_" if _RESERVED_ON_WINDOWS.fullmatch(safe) else safe


def distinct_slugs(names: list[str]) -> dict[str, str]:
    """A file name for each name, distinct even where letter case is ignored, whatever their order."""
    sharing: dict[str, set[str]] = {}
    for name in names:
        sharing.setdefault(slug(name), set()).add(name)
    return {
        name: short if len(group) == 1 else f"{short}-{digest(name, 6)}"
        for short, group in sharing.items()
        for name in group
    }


def column_letters(number: int) -> str:
    """As a spreadsheet names its columns, from 1."""
    return column_letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number > 0 else ""
