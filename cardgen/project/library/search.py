"""Finds the library's drawings for a designer's words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from cardgen.project.library.catalogue import Drawing, designers_words, drawings, lines_of

# What a drawing scores for one word of a search.
WHOLE_NAME, DESIGNERS_WORD, IN_NAME, IN_TAGS, PART_OF_NAME = 100, 90, 60, 35, 20
_MOST_WORDS, _LONGEST_SEARCH = 8, 200
_SHORTEST_PART, _LONGEST_PART = 4, 20
_SKIN_TONE = re.compile(r"-(light|medium|dark)(-light|-dark)?-colour$")
_SMALL_WORDS = frozenset(["a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to", "with", "s"])
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


class Index(NamedTuple):
    """The drawings that have each word in their name, and in their tags."""

    names: dict[str, list[Drawing]]
    tags: dict[str, list[Drawing]]


def _singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "xes", "sses")) and word != "axes":
        return word[:-2]
    if word.endswith(("lves", "rves")):
        return word[:-3] + "f"
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


def _is_skin_tone(drawing: Drawing) -> bool:
    return drawing.is_colour and not drawing.emoji and bool(_SKIN_TONE.search(drawing.name))


@cache
def _english() -> Index:
    index = Index({}, {})
    for drawing in drawings().values():
        for word in drawing.words:
            index.names.setdefault(word, []).append(drawing)
        for tag in drawing.tags.split():
            index.tags.setdefault(tag, []).append(drawing)
    for words in index:
        for plural in [word for word in words if word.endswith("s") and _singular(word) != word]:
            words.setdefault(_singular(plural), []).extend(words.pop(plural))
    return index


@cache
def _translated() -> list[list[str]]:
    """Each colour drawing's name, and its labels and tags in other languages, with a | on both sides of each."""
    rows = (line.split("\t") for line in lines_of("translated.tsv"))
    return [[name, f"|{labels}|", f"|{tags}|"] for name, labels, tags in rows]


def _in_english(word: str) -> dict[str, float]:
    stem, index = _singular(word), _english()
    scores: dict[str, float] = {}
    if len(stem) > 2:
        longer = (known for known in index.names if known.startswith(stem) or known.endswith(stem))
        scores |= {drawing.name: PART_OF_NAME for known in longer for drawing in index.names[known]}
    scores |= {drawing.name: IN_TAGS for drawing in index.tags.get(stem, ())}
    for drawing in index.names.get(stem, ()):
        # The last word of a name says what it is: a `fire-axe` is an axe.
        is_last = _singular(drawing.words[-1]) == stem
        scores[drawing.name] = WHOLE_NAME if len(drawing.words) == 1 else IN_NAME + 4 * is_last - len(drawing.words)
    chosen = designers_words().get(word) or designers_words().get(stem, [])
    # A drawing whose whole name is only a plural of the word, or is in colour, yields to the chosen ones.
    scores |= {name: WHOLE_NAME + 1 if at == 0 else DESIGNERS_WORD - at for at, name in enumerate(chosen)}
    if word in drawings():
        scores[word] = WHOLE_NAME + 2
    return scores


def _in_other_languages(word: str) -> dict[str, float]:
    """Japanese and Chinese have no spaces, so the longest part of such a word that is known counts."""
    for length in range(min(len(word), 8), 0, -1) if _UNSPACED.search(word) else [len(word)]:
        parts = [word[start : start + length] for start in range(len(word) - length + 1)]
        wanted = [f"|{part}|" for part in parts if length > 1 or not "\u3040" <= part <= "\u30ff"]
        scores: dict[str, float] = {}
        for part in wanted:
            scores |= {name: IN_TAGS for name, _, tags in _translated() if part in tags}
            scores |= {name: IN_NAME for name, labels, _ in _translated() if part in labels}
        if scores:
            return scores
    return {}


def words_in(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text[:_LONGEST_SEARCH]).lower())
    return [word for word in words if word not in _SMALL_WORDS][:_MOST_WORDS]


def scores_for(word: str) -> dict[str, float]:
    """How well each drawing fits one word, by its name. Those that do not fit are left out."""
    scores = _in_english(word) if word.isascii() else {}
    if max(scores.values(), default=0) <= PART_OF_NAME:
        scores |= _in_other_languages(word)
    return scores


@cache
def _known_words() -> dict[str, bool]:
    """Whether each is a drawing's own name, and not only a tag. A short foreign word would fit by chance."""
    known = {word: False for _, _, tags in _translated() for word in tags.split("|") if len(word) > _SHORTEST_PART}
    known |= {word: True for _, labels, _ in _translated() for word in labels.split("|") if len(word) > _SHORTEST_PART}
    for word, found in _english().names.items():
        if any(len(drawing.words) == 1 for drawing in found):
            known[word] = True
    return known | dict.fromkeys(designers_words().keys() - known.keys(), False)


def _parts(word: str) -> Iterator[tuple[float, str]]:
    """The known words within a word, each after its weight. The last part of a compound says what a thing is."""
    known = _known_words()
    for start in range(len(word)):
        for end in range(start + _SHORTEST_PART, min(start + _LONGEST_PART, len(word)) + 1):
            part, is_last = word[start:end], end == len(word)
            is_by_chance = start > 0 and not is_last and len(part) <= _SHORTEST_PART + 1
            # An n or an s joins the parts: "Drachenschatz" is about a Drache, though a Drachen is a kite.
            has_joint = not is_last and part[-1] in "ns" and part[:-1] in known
            if part in known and not is_by_chance and not has_joint:
                yield len(part) + 3 * known[part] + 1.5 * is_last, part


def known_part(text: str) -> str:
    """The most telling word within its compounds, such as "drache" in "Drachenschatz". Without one, it is blank."""
    return max((part for word in words_in(text) for part in _parts(word)), default=(0, ""))[1]


def ranked(scores: dict[str, float]) -> list[Drawing]:
    """The best first. A person in each of five skin tones would crowd the rest out, so those come last."""
    found = [drawings()[name] for name in scores]
    return sorted(found, key=lambda drawing: (_is_skin_tone(drawing), -scores[drawing.name], len(drawing.name)))


def _respelt(word: str) -> str:
    known = [other for other in (*designers_words(), *_english().names) if other[0] == word[0]]
    return next(iter(get_close_matches(word, known, 1, 0.8)), word)


def search(text: str) -> list[Drawing]:
    """The drawings that fit, best first. An emoji finds its colour drawing."""
    bare = text.strip().replace("\ufe0f", "")
    words = words_in(text)
    if bare and not words:
        return [drawing for drawing in drawings().values() if drawing.emoji.replace("\ufe0f", "") == bare]
    wants_colour = len(words) > 1 and words[-1] in ("colour", "color")
    totals: Counter[str] = Counter()
    for word in words[:-1] if wants_colour else words:
        for name, score in (
            scores_for(word) or scores_for(_respelt(word)) or scores_for(known_part(word) or word)
        ).items():
            totals[name] += round(score)
    if (whole := "-".join(bare.lower().split())) in drawings():
        totals[whole] += WHOLE_NAME * len(words)
    return [drawing for drawing in ranked(dict(totals)) if drawing.is_colour or not wants_colour]
