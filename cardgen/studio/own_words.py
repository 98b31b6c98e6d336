"""The words that cardgen prints for a game and lacks in a language: its own, and those of the set-up and the rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.core.diagnostics import Report
from cardgen.engine.builtin_words import BUILTIN_WORDS
from cardgen.project.builtin_words import PHRASES, has_phrases, phrase
from cardgen.project.model import Game
from cardgen.project.publishing_words import PUBLISHING_PHRASES
from cardgen.project.read_steps import read_play
from cardgen.project.rules.sentences import PARTS, Sentence, read_back


class OwnWord(NamedTuple):
    """`key` is that of the game's phrase which translates it. Unless it `is_english`, the designer wrote it."""

    key: str
    group: str
    source: str
    is_english: bool = True

    @property
    def path(self) -> list[str]:
        """Where game.yaml keeps it."""
        prefix, _, name = self.key.partition(".")
        return ["play", "words", name] if prefix == "play" else ["words", name]


def _flattened(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    for sentence in sentences:
        yield sentence
        yield from _flattened(sentence.inner)


def _of_the_set_up(game: Game, lang: str) -> Iterator[OwnWord]:
    play = game.spec.play
    if not play.setup or (has_phrases(lang) and lang == game.languages[0]):
        return
    names = [name for name, zone in play.zones.items() if not zone.per_piece]
    names += [name for name, counter in play.counters.items() if not counter.per_piece]
    for name in ("Player {}", *names):
        if not (name in BUILTIN_WORDS and has_phrases(lang)):
            yield OwnWord(f"play.{name}", "The set-up picture", name, is_english=name in BUILTIN_WORDS)


def _of_the_rules(game: Game, lang: str) -> Iterator[OwnWord]:
    if read_play(game, Report()) is None:
        return
    for part, sentences in read_back(game).items():
        for text, _, is_own in _flattened([Sentence(PARTS[part], sentences)]):
            if lang != game.languages[0] if is_own else lang.partition("-")[0] != "en":
                yield OwnWord(f"play.{text}", "The rules in the rulebook", text, is_english=not is_own)


def own_words(game: Game, lang: str) -> dict[str, OwnWord]:
    words = [*_of_the_set_up(game, lang), *_of_the_rules(game, lang)] if game.spec.rulebook else []
    for key in () if has_phrases(lang) else PHRASES:
        group = "Patch notes and the bundle" if key in PUBLISHING_PHRASES else "Sheets, boxes and the rulebook"
        words.append(OwnWord(f"words.cardgen_{key}", group, phrase(key, "en")))
    return {word.key: word for word in words}


def translation_of(word: OwnWord, game: Game, lang: str) -> str:
    """The first language must have a text, so the original stands there until it is translated."""
    text = game.phrases[word.key].by_language.get(lang, "").strip() if word.key in game.phrases else ""
    return "" if lang == game.languages[0] and text == word.source else text
