"""Chooses a drawing for a card from its name and type."""

import re
from collections import Counter
from typing import NamedTuple

from cardgen.project.library.catalogue import Drawing, drawings
from cardgen.project.library.search import IN_TAGS, known_part, ranked, scores_for, words_in

_FOR_ANY_CARD = {
    True: ("sparkles-colour", "glowing-star-colour", "scroll-colour", "crystal-ball-colour", "compass-colour"),
    False: ("polar-star", "scroll-unfurled", "crystal-ball", "compass", "laurels"),
}
_OTHER_STYLE, _USED_ALREADY, _TYPE, _BESIDE_THE_NOUN = 0.55, 0.8, 0.4, 0.52


class Suggestion(NamedTuple):
    """`is_guess` says that nothing in the library fits the card's words."""

    drawing: Drawing
    is_guess: bool = False


class Suggester:
    """It remembers what it has chosen, so that similar cards get different drawings where there is a choice."""

    def __init__(self, in_colour: bool) -> None:
        self.in_colour = in_colour
        self._uses: Counter[str] = Counter()
        self._scores: dict[str, dict[str, float]] = {}

    def _fitting(self, word: str) -> dict[str, float]:
        if word not in self._scores:
            scores = {} if word.isdigit() or (word.isascii() and len(word) < 3) else scores_for(word)
            self._scores[word] = {name: score for name, score in scores.items() if score >= IN_TAGS}
        return self._scores[word]

    def _best(self, name: str, kind: str) -> Drawing | None:
        # An Ember Fox is a fox, and a Sword of Dawn is a sword.
        nouns = words_in(re.split(r"\s(?:of|the|from|in)\s|[,:(]", name, flags=re.IGNORECASE)[0])[-1:]
        weights = dict.fromkeys(words_in(kind), _TYPE)
        weights |= {word: 1 if word in nouns else _BESIDE_THE_NOUN for word in words_in(name)}
        parts: dict[str, list[float]] = {}
        for word, weight in weights.items():
            for drawing, score in self._fitting(word).items():
                parts.setdefault(drawing, []).append(score * weight)
        totals = {}
        for drawing, scores in parts.items():
            style = 1 if drawings()[drawing].is_colour == self.in_colour else _OTHER_STYLE
            totals[drawing] = (max(scores) + sum(scores)) * style * (_USED_ALREADY if self._uses[drawing] else 1)
        return next(iter(ranked(totals)), None)

    def suggest(self, name: str, kind: str) -> Suggestion:
        best = self._best(name, kind) or self._best(known_part(name), "")
        drawing = best or drawings()[min(_FOR_ANY_CARD[self.in_colour], key=self._uses.__getitem__)]
        self._uses[drawing.name] += 1
        return Suggestion(drawing, best is None)
