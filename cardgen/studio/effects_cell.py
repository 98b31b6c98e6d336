"""A cell of effects → its records and its sentences, and the choices from which the page puts one together."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from cardgen.core.diagnostics import InputError, Span
from cardgen.formats.editing.spelling import one_line
from cardgen.project.context import game_context
from cardgen.project.effects import own_timing, parse_effects, timings_of
from cardgen.project.model import Game
from cardgen.project.rules.vocabulary import PLAYED
from cardgen.studio.answers.texts import EffectsCell, EffectValue, VerbOffer
from cardgen.templates.records import Record


def describer(game: Game) -> Callable[[Any], str]:
    """It gives the sentences without the stars of bold type."""
    describe: Any = game_context(game, game.languages[0])["describe"]
    return lambda effects: re.sub(r"\*\*(.+?)\*\*", r"\1", describe(effects))


def _values(game: Game, verb: str) -> Iterator[EffectValue]:
    spec, terms = game.vocabulary.verbs[verb], game.vocabulary.terms
    for taken in spec.takes:
        name = taken.rstrip("?")
        values = spec.targets if name == "target" and spec.targets else terms.get(name, ())
        words = game.texts(f"terms.{name}.", game.languages[0])
        choices = [[str(value), words.get(value, value)] for value in values]
        yield {"name": name, "is_optional": taken.endswith("?"), "choices": choices}


def _modifiers(game: Game) -> Iterator[EffectValue]:
    if conditions := [[str(name), f"if {name}"] for name in game.vocabulary.conditions]:
        yield {"name": "if", "is_optional": True, "choices": conditions}
    if game.spec.play.turn is not None or game.vocabulary.timings:
        timings = [[timing, timing] for timing in timings_of(game.vocabulary) if timing != PLAYED]
        yield {"name": "when", "is_optional": True, "choices": timings}


def _records(game: Game, text: str) -> list[dict[str, str]]:
    effects = parse_effects(text, game.vocabulary, Span("")) if text.strip() else ()
    return [{key: str(value) for key, value in effect.items()} for effect in effects]


def _typed(game: Game, effect: dict[str, str]) -> str:
    """As in `night: damage 2`, if that reads back the same, and otherwise in braces."""
    words = " ".join(value for key, value in effect.items() if key not in ("if", "when"))
    short = ": ".join([*(effect[key] for key in ("when", "if") if key in effect), words])
    with suppress(InputError):
        if _records(game, short) == [effect]:
            return short
    return one_line({**effect})


def _sentence(game: Game, effects: Sequence[Record]) -> str:
    """The game has a timing's words only once a card names it, so until then it is put in front."""
    describe, timings = describer(game), game.vocabulary.timings
    openings = (own_timing(effect, game.vocabulary) for effect in effects)
    return " ".join(
        f"({timing}) {describe([effect])}" if timing and timing not in timings else describe([effect])
        for timing, effect in zip(openings, effects, strict=True)
    )


def effects_cell(game: Game, text: str) -> EffectsCell:
    verbs: list[VerbOffer] = [{"name": str(verb), "takes": list(_values(game, verb))} for verb in game.vocabulary.verbs]
    cell: EffectsCell = {
        "effects": [],
        "text": text,
        "sentence": "",
        "problem": "",
        "verbs": verbs,
        "modifiers": list(_modifiers(game)),
    }
    try:
        cell["effects"] = _records(game, text)
        cell["text"] = ", ".join(_typed(game, effect) for effect in cell["effects"])
        cell["sentence"] = _sentence(game, parse_effects(text, game.vocabulary, Span(""))) if cell["effects"] else ""
    except InputError as fault:
        cell["problem"] = fault.message
    return cell
