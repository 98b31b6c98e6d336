"""Gathers the texts of game.yaml that may differ by language: titles, words and effect sentences."""

from collections.abc import Iterator, Mapping

from cardgen.core.diagnostics import Report, listed
from cardgen.formats.nodes import span_of, warn_if_cut
from cardgen.project.model import Phrase
from cardgen.project.spec import EffectsSpec, GameSpec
from cardgen.project.spec_values import Localised


def by_language(text: Localised, languages: tuple[str, ...]) -> dict[str, str]:
    if isinstance(text, str):
        return {languages[0]: text}
    spelled = {tag.lower(): tag for tag in languages}
    return {spelled.get(tag.lower().replace("_", "-"), tag): value for tag, value in text.items()}


def _texts(
    name: str, spec: GameSpec, words: Mapping[str, Localised], effects: EffectsSpec, language: str
) -> Iterator[tuple[str, Localised, bool]]:
    titles = {"title": spec.title or name}
    titles |= {f"sets.{key}": each.title or key for key, each in spec.sets.items()}
    titles |= {f"decks.{key}": deck.title or key for key, deck in (spec.decks.lists if spec.decks else {}).items()}
    titles |= {f"boxes.{key}": box.title for key, box in spec.boxes.items() if box.title}
    for key, title in titles.items():
        yield key, title, not isinstance(title, str)
    for key, word in words.items():
        yield f"words.{key}", word, True
    for key, word in spec.play.words.items():
        # The key is the text as the rules write it, so it needs no repeating in the first language.
        yield f"play.{key}", word if isinstance(word, str) else {language: key, **word}, True
    for key, verb in effects.verbs.items():
        if verb.text:
            yield f"verbs.{key}", verb.text, True
    for group, terms in effects.terms.items():
        yield from ((f"terms.{group}.{key}", term, True) for key, term in terms.items())
    for key, condition in effects.conditions.items():
        yield f"conditions.{key}", condition, True
    for key, timing in effects.timings.items():
        yield f"timings.{key}", timing, True


def gather_phrases(
    name: str,
    spec: GameSpec,
    words: Mapping[str, Localised],
    effects: EffectsSpec,
    languages: tuple[str, ...],
    report: Report,
) -> dict[str, Phrase]:
    phrases = {}
    for key, text, required in _texts(name, spec, words, effects, languages[0]):
        texts = by_language(text, languages)
        for each in texts.values():
            warn_if_cut(each, key, report)
        span = span_of(next(iter(texts.values()), None))
        if texts and languages[0] not in texts:
            message = f"`{key}` has no text in {languages[0]}, the game's first language"
            report.error("bad-value", message, f"it has {listed(texts)}", span)
        phrases[key] = Phrase(texts, span, required)
    return phrases
