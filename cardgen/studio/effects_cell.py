"""A cell of effects → its records and its sentences, and the choices from which the page puts one together."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cardgen.core.diagnostics import InputError, Span
from cardgen.project.context import game_context
from cardgen.project.effects import parse_effects
from cardgen.project.model import Game
from cardgen.studio.answers.texts import EffectsCell, EffectValue, VerbOffer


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


def effects_cell(game: Game, text: str) -> EffectsCell:
    verbs: list[VerbOffer] = [{"name": str(verb), "takes": list(_values(game, verb))} for verb in game.vocabulary.verbs]
    conditions = [[str(name), f"if {name}"] for name in game.vocabulary.conditions]
    modifiers: list[EffectValue] = [{"name": "if", "is_optional": True, "choices": conditions}] if conditions else []
    cell: EffectsCell = {"effects": [], "sentence": "", "problem": "", "verbs": verbs, "modifiers": modifiers}
    try:
        effects = parse_effects(text, game.vocabulary, Span("")) if text.strip() else ()
        cell["effects"] = [{key: str(value) for key, value in effect.items()} for effect in effects]
        cell["sentence"] = describer(game)(effects)
    except InputError as fault:
        cell["problem"] = fault.message
    return cell
