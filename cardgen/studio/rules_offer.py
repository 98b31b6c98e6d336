"""The rules' vocabulary and a game's own names → the lists from which the page puts steps together."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.project.effects import timings_of, values_taken
from cardgen.project.model import Game
from cardgen.project.play_names import PlayNames
from cardgen.project.read_steps import SETUP_KINDS
from cardgen.project.rules.expression_words import ExpressionWords
from cardgen.project.rules.formulas import FormulaReader
from cardgen.project.rules.program import Formula, Name
from cardgen.project.rules.sentences import PARTS, numbered, read_back
from cardgen.project.rules.vocabulary import CHOSEN, STEP_KINDS, Key, keys_of
from cardgen.studio.answers.rules import ExpressionInWords, RulesOffer, StepKey, StepOffer, Term
from cardgen.studio.forms.overview import columns_in
from cardgen.studio.forms.steps import is_in_steps, is_wording
from cardgen.studio.forms.values import paths_in, values_of
from cardgen.studio.snapshot import Snapshot

_MOST_TERMS = 1_500
_PLAYERS = ("me", "next", "previous", "others", "everyone", "active")
_LATER_NAMES = ("round", "turn", "turns", *_PLAYERS)  # These have no meaning yet in the set-up.
_Offered = tuple[str, str, str]  # An expression, what it holds, and the heading that it stands under.


class Wording:
    """It takes any name that the game does not declare for one that an earlier step has given."""

    def __init__(self, game: Game) -> None:
        self.formulas = FormulaReader(game, PlayNames(game), Report())
        for name, typed in game.spec.play.define.items():
            with suppress(InputError):
                self.formulas.define(name, typed)
        self._words = ExpressionWords(self.formulas, game.languages[0].partition("-")[0] == "en")

    def of(self, typed: str) -> ExpressionInWords:
        known = self.formulas.names
        is_name = re.fullmatch(r"\w[\w -]*", typed) and fold(typed) in known
        source = fold(typed) if is_name else typed
        names = {name: known.get(fold(name)) or Name("bound", name) for name in re.findall(r"[^\W\d]\w*", source)}
        # A set may be called `cards`, which a step's own answer then hides.
        names |= {name: Name("bound", name) for name in names if name in CHOSEN and names[name].kind != "set"}
        try:
            formula = Formula(source, names)
            return {"value": self._words.value(formula), "condition": self._words.condition(formula)}
        except (InputError, AssertionError, IndexError):
            return {"value": f"“{typed}”", "condition": f"“{typed}”"}


def _step_key(name: str, key: Key, game: Game) -> StepKey:
    verbs = [str(verb) for verb, spec in game.vocabulary.verbs.items() if spec.steps is not None]
    words = {"timing": timings_of(game.vocabulary), "verb": verbs}.get(key.holds, list(key.words))
    return {
        "name": name,
        "holds": key.holds,
        "clause": key.clause,
        "is_needed": key.is_needed,
        "words": words,
        "is_for_each": key.is_for_each,
    }


def _kinds(game: Game) -> Iterator[StepOffer]:
    for name in (*STEP_KINDS, "action"):
        needed, optional, _ = SETUP_KINDS.get(name, ((), (), ""))
        yield {
            "name": name,
            "keys": [_step_key(own, key, game) for own, key in keys_of(name).items()],
            "in_setup": [name, *needed, *optional] if name in SETUP_KINDS else [],
        }


def _verb_keys(game: Game, verb: str) -> Iterator[StepKey]:
    terms = game.vocabulary.terms
    for name, is_needed in values_taken(game.vocabulary.verbs[verb]).items():
        key = Key("word" if name in terms else "value", f"with {name} {{}}", is_needed, (*terms.get(name, ()),))
        yield _step_key(name, key, game)


def _given_names(game: Game, values: Plain) -> dict[str, str]:
    """What each of the names that steps can give stands for: a card, cards, a player, a number or a value."""
    given = {**{name: name for name in CHOSEN}, "this": "card"}
    given |= {name: "number" for verb in game.vocabulary.verbs.values() for name in values_taken(verb)}
    for _, step in paths_in(values):
        if isinstance(step, dict) and isinstance(name := step.get("as"), str):
            given[fold(name)] = str(step.get("choose", "value" if "remember" in step else "card"))
    return given


class _Terms:
    def __init__(self, game: Game) -> None:
        self.game, play = game, game.spec.play
        self.zones = {fold(name): zone for name, zone in play.zones.items()}
        self.counters = {fold(name): counter for name, counter in play.counters.items()}
        found = (column for card_set in game.sets.values() for column in columns_in(card_set))
        useful = (own for own in found if own["key"].isidentifier() and (own["is_number"] or own["values"]))
        uncounted = {card_set.copies_key for card_set in game.sets.values()}
        self.columns = {own["key"]: own["is_number"] for own in useful if own["key"] not in uncounted}

    def _of_card(self, card: str, group: str) -> Iterator[_Offered]:
        yield card, "cards", group
        for key, is_number in self.columns.items():
            yield f"{card}.{key}", "number" if is_number else "word", group

    def _of_cards(self, cards: str, group: str) -> Iterator[_Offered]:
        yield f"count({cards})", "number", group
        for key, is_number in self.columns.items():
            yield f"{'sum' if is_number else 'different'}({cards}.{key})", "number", group

    def _belongings(self, owner: str, group: str, is_of_card: bool = False) -> Iterator[_Offered]:
        for holds, declared in (("zone", self.zones), ("counter", self.counters)):
            for name, own in declared.items():
                if own.per_piece if is_of_card else own.per_player:
                    yield f"{owner}.{name}", holds, group

    def given(self, name: str, kind: str) -> Iterator[_Offered]:
        group = "From this step and those before"
        if kind == "card":
            yield from (*self._of_card(name, group), *self._belongings(name, group, is_of_card=True))
            yield f"owner({name})", "players", group
        elif kind == "cards":
            yield from ((name, "cards", group), *self._of_cards(name, group))
        elif kind == "player":
            yield from ((name, "players", group), *self._belongings(name, group))
        else:
            yield name, "word" if kind == "action" else "number", group

    def declared(self) -> Iterator[_Offered]:
        zones = [name for name, zone in self.zones.items() if not zone.per_piece]
        yield from ((name, "zone", "Zones") for name in zones)
        yield from ((name, "counter", "Counters") for name, own in self.counters.items() if not own.per_piece)
        yield from ((fold(name), "box", "In the box") for name in (*self.game.spec.sets, *self.game.decks))
        yield from [("own_deck", "box", "In the box")] if self.game.decks else []
        yield from ((name, "number", "The game") for name in ("players", "seat", "round", "turn", "turns"))
        yield from ((fold(name), "any", "Your own names") for name in self.game.spec.play.define)
        yield from ((name, "players", "Players") for name in _PLAYERS)
        for owner in ("next", "others", "everyone"):
            yield from self._belongings(owner, "What other players have")
        for name, counter in self.counters.items():
            yield from [(f"max(others.{name})", "number", "What other players have")] if counter.per_player else []
        for name in zones:
            group = f"In {name.replace('_', ' ')}"
            yield from (*self._of_cards(name, group), *self._of_card(f"top({name})", group))


def _terms(game: Game, values: Plain, wording: Wording) -> Iterator[Term]:
    terms = _Terms(game)
    offered = [(name, *own) for name, kind in _given_names(game, values).items() for own in terms.given(name, kind)]
    for needs, source, holds, group in (*offered, *(("", *own) for own in terms.declared())):
        is_of_a_set = holds == "box" and source != "own_deck"
        words = f"the {source.replace('_', ' ')} in the box" if is_of_a_set else wording.of(source)["value"]
        is_later = bool({*re.findall(r"(?<!\.)\b\w+", source)} & {*_LATER_NAMES, "owner"})
        fits_setup = not is_later and needs in ("", "card") and holds != "any"
        yield {
            "source": source,
            "words": words,
            "holds": holds,
            "group": group,
            "needs": needs,
            "fits_setup": fits_setup,
        }


def _sources(values: Plain) -> Iterator[str]:
    for path, value in paths_in(values):
        keys = [step for step in path if isinstance(step, str)]
        if is_in_steps(keys) and not is_wording(keys):
            if isinstance(value, str) and value:
                yield value
            elif isinstance(value, list) and all(isinstance(part, str) for part in value):
                yield f"[{', '.join(map(str, value))}]"


def _sentences(snapshot: Snapshot) -> Mapping[str, list[str]]:
    if snapshot.report.errors:
        return {}
    return {PARTS[name]: list(numbered(own)) for name, own in read_back(snapshot.game).items()}


def rules_offer(snapshot: Snapshot) -> RulesOffer:
    game = snapshot.game
    values, wording = values_of(game), Wording(game)
    return {
        "kinds": list(_kinds(game)),
        "terms": list(islice(_terms(game, values, wording), _MOST_TERMS)),
        "words": {source: wording.of(source) for source in set(_sources(values))},
        "verbs": {str(verb): list(_verb_keys(game, verb)) for verb in game.vocabulary.verbs},
        "sentences": dict(_sentences(snapshot)),
    }
