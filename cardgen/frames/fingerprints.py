"""Frames → a short digest of how they look. Where a value was typed, and what lies only in the bleed, do not count."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter
from pathlib import PurePath

from cardgen.core.names import digest
from cardgen.frames import FontFile, Group, Image, Item, TextRun, Word

_TEXT = attrgetter("text")
_UNSEEN = ("bleed", "mark")  # Roles of groups.


def _rounded(value: object) -> object:
    """Machines differ in the last bits of a sum."""
    if isinstance(value, tuple):
        return [round(part * 1000) if type(part) is float or type(part) is int else _rounded(part) for part in value]
    return round(value * 1000) if isinstance(value, (int, float)) else value


@lru_cache(maxsize=4096)
def _setting(*values: object) -> object:
    """Texts of a set mostly start at the same few places."""
    return _rounded(values)


@lru_cache(maxsize=256)
def _about(values: tuple[object, ...]) -> str:
    return repr(_rounded(values))


@lru_cache(maxsize=256)
def _font(font: FontFile) -> str:
    return f"{PurePath(font.path).name}{font.variations}"


class Fingerprints:
    """Remembers the items that it has seen, since faces share most of theirs."""

    def __init__(self, look_alike: Callable[[Image, Item], bool] | None = None) -> None:
        """With `look_alike`, a drawing keeps its earlier fingerprint as long as that holds for the two."""
        self._look_alike = look_alike
        # Keyed by id(), so each entry also holds on to its object.
        self._known: dict[int, tuple[object, str]] = {}
        self._words: dict[Word, str] = {}

    def fork(self) -> "Fingerprints":
        """One that knows what this does, and whose further items this does not hold on to."""
        forked = Fingerprints(self._look_alike)
        forked._known, forked._words = dict(self._known), self._words
        return forked

    def _word(self, word: Word) -> str:
        if word not in self._words:
            self._words[word] = repr([(glyph.id, _rounded(glyph[2:])) for glyph in word.glyphs])
        return self._words[word]

    def _look(self, item: Item) -> object:
        if isinstance(item, TextRun):
            setting = _setting(
                item.x, item.y, item.size, item.colour, item.embolden, item.slant, *filter(None, [item.gradient])
            )
            words = self._words
            return _font(item.words[0].font), [words.get(word) or self._word(word) for word in item.words], setting
        if isinstance(item, Image):
            if self._look_alike and item.earlier and (earlier := item.earlier()) and self._look_alike(item, earlier):
                return self._look(earlier)
            return item.picture.digest, _rounded(item.box)
        if isinstance(item, Group) and item.blur:
            # What casts the shadow follows it, and has its own fingerprint.
            return _rounded((item.blur, item.matrix, item.opacity))
        if isinstance(item, Group):
            finish = (item.blend, self.of(item.mask)) if item.blend or item.mask else ()
            return self._inside(item.items), _rounded((item.matrix, item.clip, item.opacity)), *finish
        return _rounded((item.path, item.fill, item.stroke, item.even_odd))

    def _inside(self, items: tuple[Item, ...]) -> str:
        """Each use of an icon is a new group around the same items."""
        if id(items) not in self._known:
            self._known[id(items)] = items, self.of(items)
        return self._known[id(items)][1]

    def _item(self, item: Item) -> str:
        if id(item) not in self._known:
            self._known[id(item)] = item, digest(repr(self._look(item)), 16)
        return self._known[id(item)][1]

    def _looks(self, items: Iterable[Item]) -> list[str]:
        return [self._item(item) for item in items if type(item) is not Group or item.role not in _UNSEEN]

    def of(self, items: Iterable[Item], *about: object) -> str:
        """`about` is whatever else sets the thing apart, such as its size."""
        return digest("".join(self._looks(items)) + _about(about), 16)


class QuickFingerprints(Fingerprints):
    """Fast enough for every build. Lines of text and icons are not rounded, so these hold on one machine only."""

    def _looks(self, items: Iterable[Item]) -> list[str]:
        looks, known, font, font_name = [], self._known, None, ""
        for item in items:
            if type(item) is TextRun and not item.gradient:
                words = item.words
                if words[0].font is not font:
                    font_name = _font(font := words[0].font)
                text = "".join(map(_TEXT, words))
                # Unlike a text, numbers have the same hash in every process.
                setting = hash((item.x, item.y, item.width, item.size, item.colour[:4], item.embolden, item.slant))
                looks.append(f"{font_name}{text}{len(words)}{setting}")
            elif type(item) is Group and item.role == "icon" and not (item.clip or item.is_see_through):
                looks.append(f"{self._inside(item.items)}{hash(item.matrix)}")
            elif type(item) is not Group or item.role not in _UNSEEN:
                seen = known.get(id(item))
                looks.append(seen[1] if seen else self._item(item))
        return looks
