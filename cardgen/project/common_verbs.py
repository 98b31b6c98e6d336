"""The verbs and timings that come with cardgen → a game's own vocabulary of effects, in the game's languages."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from cardgen.core.diagnostics import InputError, Report, Span
from cardgen.core.names import fold, serves_language
from cardgen.core.resources import bundled
from cardgen.formats.nodes import Map, Node, Seq, Text, span_of
from cardgen.formats.schema import convert
from cardgen.formats.tree import read_tree
from cardgen.project.effects import chosen_name, effects_of, own_timing, values_taken
from cardgen.project.model import CardSet
from cardgen.project.play_spec import PlaySpec
from cardgen.project.spec import EffectsSpec, VerbSpec
from cardgen.project.spec_values import Localised

_COUNTER_TERM = "what"  # The value of `gain` and `lose` that names a counter.
_NEEDS = {"pile": "zone", "hand": "zone", "discards": "zone", "life": "counter", "score": "counter"}


@cache
def common_vocabulary() -> EffectsSpec:
    return convert(read_tree(bundled("data", "common-verbs.yaml")), EffectsSpec, "the common verbs", Report())


def _in_languages(text: Localised, languages: tuple[str, ...], span: Span | None) -> dict[str, str]:
    assert isinstance(text, Mapping)
    found = {lang: own for lang in languages for known, own in text.items() if serves_language(known, lang)}
    return {lang: Text(own).at(span) for lang, own in found.items()} if span else found


def sentences_to_rewrite(verb: VerbSpec, languages: tuple[str, ...]) -> dict[str, str]:
    """With the English for a first language that the common verb has no sentence in. Empty if it has one."""
    texts = _in_languages(verb.text, languages, None)
    return {} if languages[0] in texts else {languages[0]: _in_languages(verb.text, ("en",), None)["en"], **texts}


def _placed_at(node: Node, span: Span) -> Node:
    """So that a fault in a common verb points at the designer's line that asks for it."""
    if isinstance(node, Map):
        return Map({Text(key).at(span): _placed_at(value, span) for key, value in node.items()}).at(span)
    if isinstance(node, Seq):
        return Seq(_placed_at(item, span) for item in node).at(span)
    return Text(node).at(span)


def _missing_names(verb: VerbSpec, play: PlaySpec) -> Iterator[str]:
    declared = {fold(name) for name in (*play.zones, *play.counters, *play.define)}
    return (name for name in _NEEDS if name not in declared and re.search(rf"\b{name}\b", str(verb.steps)))


def _common_verb(typed: Text, own: VerbSpec | None, play: PlaySpec, languages: tuple[str, ...]) -> VerbSpec:
    """A verb of the game's own with the same name gives it another sentence, or other steps."""
    verbs = common_vocabulary().verbs
    verb = verbs[chosen_name(typed, verbs, "unknown-verb", "common verb")]
    text = own.text if own and own.text else _in_languages(verb.text, languages, typed.span)
    if isinstance(text, dict) and languages[0] not in text and not (own and own.text):
        hint = f"write its sentence under `verbs`, as in `{typed}: {{text: ...}}`; it keeps its values and steps"
        raise InputError("missing-key", f"the common verb `{typed}` has no sentence in {languages[0]}", hint)
    if own and own.steps is not None:
        return replace(own, text=text, takes=own.takes or verb.takes)
    for name in _missing_names(verb, play) if play.turn is not None else ():
        hint = f"declare it in `play`, or say which of yours is meant with `define: {{{name}: YOURS}}`"
        raise InputError(f"unknown-{_NEEDS[name]}", f"the common verb `{typed}` needs a {_NEEDS[name]} `{name}`", hint)
    assert verb.steps is not None
    return replace(verb, text=text, steps=_placed_at(verb.steps, typed.span), tags=own.tags if own else [])


def _word_for(counter: str, play: PlaySpec, language: str) -> Localised:
    words = play.words.get(counter, counter)
    return words if isinstance(words, str) else {language: counter, **words}


def with_common_verbs(effects: EffectsSpec, play: PlaySpec, languages: tuple[str, ...], report: Report) -> EffectsSpec:
    verbs, terms = dict(effects.verbs), dict(effects.terms)
    for typed in effects.common:
        assert isinstance(typed, Text)
        name = next((own for own in verbs if fold(own) == fold(typed)), str(typed))
        try:
            verbs[name] = _common_verb(typed, effects.verbs.get(name), play, languages)
        except InputError as fault:
            report.caught(fault, span_of(typed))
            # It stays a verb, so that the cards which have it bring no further errors.
            stand_in = {fold(key): verb for key, verb in common_vocabulary().verbs.items()}.get(fold(typed))
            verbs[name] = VerbSpec(text=name, takes=stand_in.takes if stand_in else [], steps=Seq().at(typed.span))
        if _COUNTER_TERM in values_taken(verbs[name]) and _COUNTER_TERM not in terms:
            counters = (counter for counter, spec in play.counters.items() if not spec.per_piece)
            terms[_COUNTER_TERM] = {counter: _word_for(counter, play, languages[0]) for counter in counters}
    return replace(effects, verbs=verbs, terms=terms)


def with_used_timings(
    effects: EffectsSpec, sets: Iterable[CardSet], languages: tuple[str, ...], report: Report
) -> EffectsSpec:
    """Adds the words for the engine's timings that cards name. The others would only be work for a translator."""
    timings = dict(effects.timings)
    for card_set in sets if effects.verbs else ():
        for card in card_set.designs:
            for effect in effects_of(card_set.fields, card.values):
                timing = own_timing(effect, effects)
                if timing is None or timing in timings:
                    continue
                timings[timing] = _in_languages(common_vocabulary().timings[timing], languages, card.span)
                if languages[0] not in timings[timing]:
                    hint = f'give them under `effects`, as in `timings: {{{timing}: "...: {{{{ sentence }}}}"}}`'
                    report.error("missing-key", f"`{timing}` has no words in {languages[0]}", hint, card.span)
                    timings[timing] = "{{ sentence }}"
    return replace(effects, timings=timings)
