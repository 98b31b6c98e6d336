"""The rules in `play` and the steps of the verbs → a `Program`. All that can be found before play is, in one run."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardgen.core.diagnostics import InputError, Report, Span, listed, quoted, suggest
from cardgen.core.names import fold, key_in
from cardgen.core.paths import display_path
from cardgen.formats.nodes import Map, Node, Text, span_of
from cardgen.project.effects import effects_of, timing_of, values_taken
from cardgen.project.model import Game
from cardgen.project.play_names import PlayNames
from cardgen.project.play_spec import EndSpec, PlaySpec, RoundSpec
from cardgen.project.rules.formulas import FormulaReader
from cardgen.project.rules.program import FINISHED, Effect, End, Formula, Name, Program, Rank, RuleStep, Steps
from cardgen.project.rules.step_reader import Setting, StepReader
from cardgen.project.rules.vocabulary import ALWAYS, LASTING_KINDS, STEP_KINDS

_IN_A_TURN = frozenset({"phase", "turn", "round", "game"})


def _is_one_step(turn: Map) -> bool:
    """Rather than phases, which may well be called `play` or `buy`, but have steps and no single values."""
    return "repeat" in turn or any(isinstance(value, Text) and value for value in turn.values())


class _RulesReader:
    def __init__(self, game: Game, report: Report) -> None:
        self.game, self.play, self.report = game, game.spec.play, report
        self.declared = PlayNames(game)
        self.formulas = FormulaReader(game, self.declared, report)
        self.reader = StepReader(self.formulas, report)

    def formula(self, typed: Node | None) -> Formula | None:
        if typed is not None:
            with self.report.catching(typed.span):
                return self.formulas.read(typed, ())
        return None

    def between_turns(self, node: Node | None, section: str, is_dealing: bool = False) -> Steps:
        may_stop = frozenset(() if section == "end.scoring" else ["game"])
        return self.reader.steps(node, Setting(f"`{section}`", False, may_stop, is_dealing))

    def _needs_player(self, step: RuleStep) -> bool:
        inner = (own for block in step.blocks.values() for own in block if step.kind in ("if", "repeat"))
        return self.reader.needs_player(step) or ("who" not in step.formulas and any(map(self._needs_player, inner)))

    def verb(self, name: str) -> Steps:
        vocabulary = self.game.vocabulary
        verb = vocabulary.verbs[name]
        takes = values_taken(verb)
        terms = {own: vocabulary.terms[own] for own in takes if own in vocabulary.terms}
        setting = Setting(f"the verb `{name}`", True, _IN_A_TURN | {"effect"}, bound={"this", *takes}, terms=terms)
        steps = self.reader.steps(verb.steps, setting)
        if not any(map(self._needs_player, steps)):
            self.reader.verbs_for_the_table.add(name)
        return steps

    def phases(self) -> dict[str, Steps]:
        turn = self.play.turn
        named: Mapping[str, Node | None] = turn if isinstance(turn, Map) and not _is_one_step(turn) else {"": turn}
        bound: set[str] = set()
        return {
            str(name): self.reader.steps(
                steps, Setting(f"the phase `{name}`" if name else "`turn`", True, _IN_A_TURN, bound=bound)
            )
            for name, steps in named.items()
        }

    def ranks(self, spec: EndSpec, span: Span) -> Iterator[Rank]:
        for own in (spec, *spec.ties):
            if own.most is not None and own.least is not None:
                hint = "keep one, and put the other under `ties`"
                self.report.error("bad-value", "`most` and `least` cannot both decide who wins", hint, span)
            if formula := self.formula(own.least if own.most is None else own.most):
                yield Rank(formula, -1 if own.most is None else 1)

    def end(self, span: Span) -> End:
        spec = self.play.end
        named = spec.when if isinstance(spec.when, Map) else {} if spec.when is None else {FINISHED: spec.when}
        when = {str(name): formula for name, typed in named.items() if (formula := self.formula(typed))}
        span = span_of(spec.when) or span
        after = spec.after or ("turn" if self.play.round == RoundSpec() else "round")
        scoring = self.between_turns(spec.scoring, "end.scoring")
        return End(span, when, after, scoring, self.formula(spec.wins), tuple(self.ranks(spec, span)))

    def effect(self, record: Mapping[str, Any], number: int, verbs: Mapping[str, Steps]) -> Effect | None:
        """None if the rules cannot play it, which `check` then says."""
        verb, condition = record["do"], None
        if "if" in record:
            name = self.formulas.names.get(fold(record["if"]))
            if not name or name.kind == "given":
                return None
            condition = Formula(fold(record["if"]), {fold(record["if"]): name})
        if verb not in verbs:
            return None
        values = {name: record[name] for name in values_taken(self.game.vocabulary.verbs[verb]) if name in record}
        return Effect(verb, values, timing_of(record, self.game.vocabulary), condition, number)

    def effects(self, verbs: Mapping[str, Steps]) -> dict[str, tuple[Effect, ...]]:
        effects = {}
        for card in self.game.cards():
            records = enumerate(effects_of(self.game.sets[card.set].fields, card.values), 1)
            effects[card.key] = tuple(filter(None, (self.effect(record, number, verbs) for number, record in records)))
            for verb in (effect.verb for effect in effects[card.key] if effect.timing == ALWAYS):
                kinds = {inner.kind for step in verbs[verb] for inner in step.with_inner_steps()}
                if unfit := sorted(kinds - {*LASTING_KINDS}):
                    message = f"{card.label}: `{verb}` cannot hold `{ALWAYS}`, as it has a step `{unfit[0]}`"
                    hint = "a lasting effect only adds to counters or subtracts from them; let the turn read those"
                    self.report.error("bad-effect", message, hint, card.span)
        return {key: own for key, own in effects.items() if own}

    def refills(self) -> dict[str, str]:
        refills = {}
        for name, zone in self.play.zones.items():
            with self.report.catching(span_of(zone.refill_from)):
                if zone.refill_from:
                    refills[str(name)] = self.declared.find(zone.refill_from, "zone").name
        return refills

    def unplayed_sets(self) -> tuple[str, ...]:
        sets, columns = self.game.spec.sets, self.formulas.columns
        named = {fold(name) for name in self.play.unplayed}
        for name in self.play.unplayed if len(self.game.sets) == len(sets) else ():
            if fold(name) not in map(fold, sets) and key_in(name, columns) not in columns:
                hint = suggest(name, [*sets, *columns])
                self.report.error("unknown-name", f"there is no set or column `{name}`", hint, span_of(name))
        return tuple(str(name) for name, own in sets.items() if own.kind == "boards" or fold(name) in named)

    def doubt_texts_among_numbers(self) -> None:
        """A text that the rules name, as in `card.cost != 'X'`, is meant."""
        for card_set in self.game.sets.values():
            for key in sorted(self.formulas.columns_counted & card_set.headings.keys()):
                for card in card_set.designs:
                    cell = card.values[key]
                    if type(cell) is str and cell and cell not in self.formulas.texts_named:
                        message = (
                            f"{card.label}: the rules count with `{card_set.headings[key]}`, which is {quoted(cell)}"
                        )
                        hint = "write a number there, or leave it blank"
                        self.report.add(
                            "warning", "not-a-number", message, hint, card.span_of(key), card=card.key, group=key
                        )

    def program(self, span: Span) -> Program:
        play, formulas = self.play, self.formulas
        for name, typed in play.define.items():
            with self.report.catching(typed.span):
                formulas.define(name, typed)
        defined = self.game.vocabulary.verbs
        verbs = {str(name): self.verb(name) for name, verb in defined.items() if verb.steps is not None}
        program = Program(
            opening=self.between_turns(play.opening, "opening", is_dealing=True),
            round_start=self.between_turns(play.round.start, "round.start", is_dealing=True),
            round_until=self.formula(play.round.until),
            round_finish=self.between_turns(play.round.finish, "round.finish"),
            phases=self.phases(),
            end=self.end(span),
            defines=formulas.defines,
            verbs=verbs,
            effects=self.effects(verbs),
            names=formulas.names,
            columns=frozenset(formulas.columns),
            effect_columns={
                name: tuple(key for key, field in own.fields.items() if field.type == "effects")
                for name, own in self.game.sets.items()
            },
            verb_names=tuple(map(fold, defined)),
            columns_read=frozenset(formulas.columns_read),
            zones_in_play=tuple(str(name) for name, zone in play.zones.items() if zone.in_play),
            refills=self.refills(),
            set_kinds={str(name): own.kind or "cards" for name, own in self.game.spec.sets.items()},
            unplayed_sets=self.unplayed_sets(),
            python_files=self.reader.python_files,
            max_turns=play.max_turns,
        )
        self.doubt_texts_among_numbers()
        return program if self.report.errors else self.with_a_winner(program)

    def with_a_winner(self, program: Program) -> Program:
        """Unless `end` says otherwise, the most `score` wins."""
        end, steps = program.end, list(program.all_steps())
        stops = [step for step in steps if step.words.get("stop") == "game"]
        may_be_last = any(step.words.get("of") == "game" or step.kind == "python" for step in steps)
        if not (end.when or stops or may_be_last):
            hint = "add a line such as `end: {when: not pile, most: score}` to `play`"
            raise InputError("missing-key", "the rules never end the game", hint, end.span)
        score = program.names.get("score", Name("", ""))
        is_unsaid = self.play.end.most is None and self.play.end.least is None and not end.wins
        if is_unsaid and self.formulas.is_personal(score):
            end = replace(end, ranks=(Rank(Formula("score", {"score": score}, is_personal=True), 1), *end.ranks))
        is_undecided = end.when or any("winner" not in step.formulas for step in stops)
        if is_undecided and not end.ranks and not end.wins:
            hint = "add `most: score`, `least: score` or a condition `wins` to `end`"
            raise InputError("missing-key", "the rules do not say who wins", hint, end.span)
        return replace(program, end=end)


def _keys_without_turn(play: PlaySpec) -> Collection[str]:
    given = {"opening": play.opening is not None, "round": play.round != RoundSpec(), "end": play.end != EndSpec()}
    return [f"`{key}`" for key, is_given in given.items() if is_given]


def read_rules(game: Game, report: Report) -> Program | None:
    """None if the game has no rules as data, or if they have an error."""
    play, own, program = game.spec.play, Report(), None
    span = game.rules_span or Span(display_path(game.source))
    with own.catching(span):
        if play.turn is not None and game.spec.rules:
            hint = "keep one of them; a step {python: FILE.py:FUNCTION} adds Python to `play.turn`"
            raise InputError("bad-rules", "the game has both `rules` and `play.turn`", hint)
        if play.turn is not None:
            program = _RulesReader(game, own).program(span)
        elif keys := _keys_without_turn(play):
            hint = f"say what a player does, as in `turn: [{STEP_KINDS['move'].example}]`"
            own.warning("missing-key", f"without a `turn`, nothing in {listed(keys)} is played", hint, span)
    report.extend(own)
    return None if own.errors else program
