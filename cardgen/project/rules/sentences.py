"""A game's set-up and rules → plain sentences, for a designer to read and a rulebook to print."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.core.diagnostics import InputError, Report
from cardgen.project.context import game_context
from cardgen.project.effects import values_taken
from cardgen.project.model import Game
from cardgen.project.play_names import PlayNames
from cardgen.project.read_steps import program_of
from cardgen.project.rules.expression_words import ExpressionWords, agreeing, in_a_list
from cardgen.project.rules.formulas import FormulaReader
from cardgen.project.rules.program import BLANK_IN_TEXT, FINISHED, End, Formula, Program, RuleStep, Steps
from cardgen.project.rules.step_reader import Setting, StepReader
from cardgen.project.rules.vocabulary import SHARED_KEYS, Key, kind_named

PARTS = {
    "setup": "Setting up",
    "opening": "Before the first turn",
    "round": "Each round",
    "turn": "On your turn",
    "end": "The end",
    "verbs": "What the cards do",
}
_UNSAID = ("prefer", "ask", "must")  # They are for bots, the screen and `check`.
# Steps that English has a shorter way to say, by their kind and their first value.
_IDIOMS = {
    ("turn_order", "reverse"): "reverse the order of play",
    ("drop_out", "me"): "you are out of the {}",
    ("next_turn", "me"): "you have the next turn",
    ("skip", "next"): "the next player misses a turn",
    ("stop", "repeat"): "stop repeating",
    ("stop", "each"): "stop going through them",
    ("each", "everyone"): "each player in turn does this",
    ("each", "others"): "each other player in turn does this",
}


class Sentence(NamedTuple):
    """`is_own` is for a designer's words, which are in the game's first language and not in English."""

    text: str
    inner: Sequence["Sentence"] = ()
    is_own: bool = False


def _sentence(text: str, inner: Sequence[Sentence] = ()) -> Sentence:
    text = text[:1].upper() + text[1:]
    return Sentence(text.rstrip(".") + ":" if inner else text if text.endswith((".", "!", "?")) else f"{text}.", inner)


def _smoothed(text: str) -> str:
    text = re.sub(r"for which that (card|player)'s ", "whose ", text)
    text = re.sub(r"for which that (card|player) has (?!.* (and|or) )", "with ", text)
    return text.replace(" , ", ", ").replace(",,", ",")


class _Writer:
    def __init__(self, game: Game) -> None:
        self.game, self.formulas = game, FormulaReader(game, PlayNames(game), Report())
        for name, typed in game.spec.play.define.items():
            self.formulas.define(name, typed)
        self.words = ExpressionWords(self.formulas, game.languages[0].partition("-")[0] == "en")
        self.describe: Any = game_context(game, game.languages[0])["describe"]
        # What the pieces of a set or a zone are called. A zone takes its noun from what is first moved there.
        nouns = {"tokens": "token", "standees": "standee", "boards": "board"}
        sets = game.spec.sets.items()
        self.nouns = {name: "die" if own.dice else nouns.get(own.kind or "", "card") for name, own in sets}

    def _amount(self, step: RuleStep) -> str:
        formula, source = step.formulas.get(step.kind), step.formulas.get("from")
        one = next((self.nouns.get(own.name, "card") for own in source.names.values()), "card") if source else "card"
        several = "dice" if one == "die" else f"{one}s"
        if "to" in step.places:
            self.nouns.setdefault(step.places["to"].name, one)
        if formula is None:
            return f"all {several}"
        if formula.constant is not None:
            return f"a {one}" if formula.constant == 1 else f"{formula.constant} {several}"
        return f"as many {several} as {self.words.value(formula)}," if source else self.words.value(formula)

    def _verb(self, step: RuleStep, values: Mapping[str, object]) -> str:
        verb = step.words["do"]
        # Its sentence may do sums with a value for which there are only words here.
        with suppress(InputError):
            if self.game.vocabulary.verbs[verb].text:
                return str(self.describe([{"do": verb, **values}]))
        return f"do “{verb}”" + (f" with {in_a_list([*map(str, values.values())])}" if values else "")

    def _number_or_words(self, formula: Formula) -> object:
        return self.words.value(formula) if formula.constant is None else formula.constant

    def _value(self, step: RuleStep, key: str, own: Key) -> str | None:
        """None if the step does not have the key."""
        words = self.words
        if own.holds == "amount":
            return self._amount(step)
        if own.holds == "verb":
            takes = values_taken(self.game.vocabulary.verbs[step.words[key]])
            given = {name: self._number_or_words(formula) for name, formula in step.formulas.items()} | step.words
            sentence = self._verb(step, {name: given[name] for name in takes if name in given})
            return sentence[:1].lower() + sentence[1:]
        if own.holds == "text" and key in step.words:
            blanks = iter(step.lists[key])
            return "“" + BLANK_IN_TEXT.sub(lambda _: f"[{words.value(next(blanks))}]", step.words[key]) + "”"
        if key in step.words:
            return f"the {step.words[key].replace('_', ' ')}" if own.holds == "name" else step.words[key]
        if key in step.places:
            return words.place(step.places[key])
        if key in step.lists:
            return in_a_list([words.value(formula) for formula in step.lists[key]], "or" if key == "from" else "and")
        if key in step.formulas:
            return {"condition": words.condition, "players": words.players}.get(own.holds, words.value)(
                step.formulas[key]
            )
        return "" if step.flags.get(key) else None

    def _own_clauses(self, step: RuleStep) -> str:
        first = step.formulas[step.kind].source if step.kind in step.formulas else step.words.get(step.kind)
        if idiom := _IDIOMS.get((step.kind, first or "")):
            is_filtered = "where" in step.formulas
            where = f", if {self.words.condition(step.formulas['where'])}" if is_filtered else ""
            return idiom.format(step.words.get("of")) + where
        clauses = []
        for key, own in kind_named(step.kind).keys.items():
            is_said = key not in (*_UNSAID, *SHARED_KEYS) and own.holds not in ("steps", "actions", "conditions")
            value = self._value(step, key, own) if is_said else None
            if value is not None or (key == step.kind and own.holds == "steps"):
                clauses.append(own.clause.format(value))
        text = _smoothed(" ".join(clauses)) + ", without moving it" * (step.kind == "play" and not step.places)
        return text.replace("your ", "their ") if step.kind in ("trick", "majority") else text

    def _inner(self, step: RuleStep) -> list[Sentence]:
        conditions = map(self.words.condition, step.lists.get("if_able", ()))
        inner = [_sentence(_smoothed(f"if you can, choose one for which {condition}")) for condition in conditions]
        inner += map(self._action, step.blocks.get("options", ()))
        for key, block in step.blocks.items():
            inner += self.steps(block) if key not in ("options", "else") else ()
        return inner

    def _action(self, action: RuleStep) -> Sentence:
        label = action.words["label"].replace("{}", "").strip()
        if "say" in action.words:
            return Sentence(action.words["say"], is_own=True)
        when = f", only if {self.words.condition(action.formulas['if'])}" if "if" in action.formulas else ""
        choice = f": {self._own_clauses(action)}, and then" if action.kind != "action" else ""
        return _sentence(f"“{label}”{when}{choice}", self._inner(action))

    def step(self, step: RuleStep) -> Sentence:
        if "say" in step.words:
            return Sentence(step.words["say"], is_own=True)
        text, inner = self._own_clauses(step), self._inner(step)
        if step.kind.startswith("choose ") or step.kind == "trick":
            text += (", and then" if step.kind != "trick" else ". That player then does this") * ("then" in step.blocks)
        condition = f"if {self.words.condition(step.formulas['if'])}" if "if" in step.formulas else ""
        text = ", ".join(filter(None, [condition, text]))
        if who := self._who(step):
            return _sentence(f"{who}: {text}", inner)
        return _joined(text, inner) if step.kind == "if" else _sentence(text, inner)

    def _who(self, step: RuleStep) -> str:
        formula = step.formulas.get("who")
        if formula is None:
            return "each player" if step.is_for_each_player else ""
        at_once = ", all at once" if step.kind.startswith("choose ") else ""
        known = {"everyone": f"each player{at_once}", "others": f"each other player{at_once}"}
        return known.get(formula.source) or self.words.players(formula)

    def steps(self, steps: Steps) -> list[Sentence]:
        sentences = []
        for step in steps:
            sentences.append(self.step(step))
            if "say" not in step.words and (otherwise := self.steps(step.blocks.get("else", ()))):
                opening = "if you chose nothing" if step.kind.startswith("choose ") else "otherwise"
                sentences.append(_joined(opening, otherwise))
        return sentences

    def setup(self) -> list[Sentence]:
        """Its steps are a few of those that the rules have, so they are read as such."""
        reader = StepReader(self.formulas, Report())
        return self.steps(reader.steps(self.game.spec.play.setup, Setting("`setup`", False, frozenset())))

    def _for_anyone(self, condition: Formula) -> str:
        return self.words.condition(condition).replace("your ", "any player's ", 1).replace("your ", "their ")

    def round(self, program: Program) -> list[Sentence]:
        if not (program.round_start or program.round_until or program.round_finish):
            return []
        until = program.round_until
        turns = f"take turns until {self._for_anyone(until)}" if until else "each player takes one turn"
        return [*self.steps(program.round_start), _sentence(turns), *self.steps(program.round_finish)]

    def turn(self, program: Program) -> list[Sentence]:
        if "" in program.phases:
            return self.steps(program.phases[""])
        return [_sentence(f"the {name} phase", self.steps(steps)) for name, steps in program.phases.items()]

    def end(self, end: End) -> Iterator[Sentence]:
        moment = "at once" if end.after == "move" else f"after a {end.after}"
        for name, condition in end.when.items():
            called = "" if name == FINISHED else f" (“{name}”)"
            yield _sentence(f"the game ends {moment} if {self._for_anyone(condition)}{called}")
        yield from self.steps(end.scoring)
        if end.wins and not end.wins.is_personal and not end.ranks:
            yield _sentence(f"you all win if {self.words.condition(end.wins)}, and otherwise you all lose")
        elif end.wins:
            yield _sentence(f"you {'can win only' if end.ranks else 'win'} if {self.words.condition(end.wins)}")
        for place, (formula, sign) in enumerate(end.ranks):
            best = agreeing(self.words.value(formula), "is the highest" if sign > 0 else "is the lowest")
            yield _sentence(f"{'in a tie, ' if place else ''}you win if {best}")

    def verbs(self, program: Program) -> Iterator[Sentence]:
        for name, steps in program.verbs.items():
            if steps:
                yield _sentence(f"“{name}”", self.steps(steps))


def _joined(opening: str, inner: Sequence[Sentence]) -> Sentence:
    """A single short step follows in the same sentence."""
    if len(inner) != 1 or inner[0].inner or inner[0].is_own:
        return _sentence(opening, inner)
    return _sentence(f"{opening}, {inner[0].text[:1].lower()}{inner[0].text[1:]}")


def read_back(game: Game) -> dict[str, list[Sentence]]:
    """By the keys of `PARTS`, without those that the game lacks. It is for a game whose `play` has no error."""
    writer, program = _Writer(game), program_of(game, Report())
    parts = {"setup": writer.setup()}
    if program:
        parts |= {
            "opening": writer.steps(program.opening),
            "round": writer.round(program),
            "turn": writer.turn(program),
        }
        parts |= {"end": list(writer.end(program.end)), "verbs": list(writer.verbs(program))}
    return {name: sentences for name, sentences in parts.items() if sentences}


def numbered(sentences: Sequence[Sentence], above: str = "") -> Iterator[str]:
    """Lines for a terminal, such as `2.1 Draw a card.`"""
    for place, sentence in enumerate(sentences, 1):
        yield f"{'  ' * above.count('.')}{above}{place}. {sentence.text}"
        yield from numbered(sentence.inner, f"{above}{place}.")
