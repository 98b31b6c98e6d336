"""The rules class of every game whose rules are data."""

from collections.abc import Iterable, Mapping
from functools import cached_property, partial

from cardgen.engine.data_rules import choosing, effects, greedy, python_steps, turns
from cardgen.engine.data_rules.evaluator import CardFacts
from cardgen.engine.data_rules.progress import Progress
from cardgen.engine.data_rules.runner import runner_of
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.protocol import Heuristic, Play, Remark
from cardgen.engine.state import State
from cardgen.engine.zone_rules import ZoneRules
from cardgen.engine.zone_table import ZoneTable
from cardgen.project.rules.program import FINISHED, RuleStep, with_numbered_blanks


class DataRules(ZoneRules):
    search_steps = 600

    def __init__(self, box: Inventory) -> None:
        super().__init__(box)
        assert box._play.program
        self.program = program = box._play.program
        self.facts = CardFacts(box, program)
        self.tasks_done = 0
        self.timings = {effect.timing for own in program.effects.values() for effect in own}
        stops = (step for step in self._steps_that_can_happen if step.words.get("stop") == "game")
        self.endings = tuple({**program.end.when, **{step.words.get("ending", FINISHED): None for step in stops}})
        vars(self).update(unplayed=program.unplayed_sets, max_turns=program.max_turns or self.max_turns)
        vars(self).update(words=self._words_with_blanks())
        for step in (step for step in program.all_steps() if step.kind == "python"):
            python_steps.function_of(program, step)

    @cached_property
    def _steps_that_can_happen(self) -> list[RuleStep]:
        """All but those of verbs that no card and no step uses."""
        program, keys = self.program, {piece.key for piece in self.box.pieces}
        steps, seen = list(program.steps_outside_verbs()), set[str]()
        verbs = [effect.verb for key, own in program.effects.items() if key in keys for effect in own]
        verbs += (step.words["do"] for step in steps if step.kind == "do")
        for verb in verbs:
            inner = [own for step in program.verbs[verb] for own in step.with_inner_steps() if verb not in seen]
            seen.add(verb)
            steps += inner
            verbs += (step.words["do"] for step in inner if step.kind == "do")
        return steps

    def _words_with_blanks(self) -> dict[str, dict[str, str]]:
        """The game's translations of texts such as `Block {card}?`, in the form that the engine fills in."""
        texts = {step.words[key] for step in self.program.all_steps() for key in ("ask", "tell") if key in step.words}
        return {
            with_numbered_blanks(text): {
                lang: with_numbered_blanks(words[text], text)
                for lang, words in self.box._play.words.items()
                if text in words
            }
            for text in texts
        }

    def set_up(self, state: State, table: ZoneTable) -> None:
        super().set_up(state, table)
        state.notes = Progress(state.players, table.decks)

    def opening(self, state: State, table: ZoneTable) -> Play:
        runner = runner_of(self, state, table)
        turns.start_opening(runner)
        yield from runner.run()

    def turn(self, state: State, table: ZoneTable) -> Play:
        runner = runner_of(self, state, table)
        turns.start_turn(runner)
        yield from runner.run()

    def required(self) -> Iterable[Remark]:
        """Every action is taken, and every effect of every card acts."""
        for step in self._steps_that_can_happen:
            yield from map(choosing.event_of, step.blocks.get("options", ()))
        for piece in {piece.key: piece for piece in self.box.pieces if piece.set not in self.unplayed}.values():
            yield from ((effects.event_of(piece, effect), piece) for effect in self.program.effects.get(piece.key, ()))

    def bots(self) -> Mapping[str, Heuristic]:
        return {"greedy": partial(greedy.greedy, self)}

    def _seat_name(self, seat: int) -> str:
        """These rules count the seats from 1."""
        return f"player {seat + 1}"

    def _quick_bot(self) -> Heuristic:
        return greedy.quick

    def _rename(self, state: State, seat: int, renaming: Mapping[Piece, Piece]) -> None:
        super()._rename(state, seat, renaming)
        state.notes.rename(renaming)
