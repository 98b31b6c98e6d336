"""Names as people type them: matching them loosely, and making file names of them."""

import re
import unicodedata
from functools import lru_cache
from hashlib import sha256

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """`Attack Power`, `attack-power` and `ATTACK_POWER ` all give `attack_power`."""
    plain = unicodedata.normalize("NFKC", name).casefold().strip()
    return re.sub(r"[\W_]+", "_", plain).strip("_") or plain


def composed(text: str) -> str:
    """With each accent joined to its letter, as macOS does not always save them."""
    return unicodedata.normalize("NFC", text)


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
