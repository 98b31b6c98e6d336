"""Works through the agenda of a match. A step does its work at once, or puts further tasks on the agenda."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, quoted
from cardgen.engine.data_rules import choosing, counting, effects, flow, moving, python_steps, turns
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.evaluator import Evaluator
from cardgen.engine.data_rules.progress import Progress, Task
from cardgen.engine.protocol import Play
from cardgen.engine.state import State
from cardgen.engine.table import RulesError
from cardgen.engine.zone_plan import Owner
from cardgen.engine.zone_table import ZoneTable
from cardgen.project.rules.program import RuleStep
from cardgen.project.rules.vocabulary import ALWAYS

if TYPE_CHECKING:
    from cardgen.engine.data_rules.rules import DataRules

_DOERS: dict[str, Callable[[Doing], Play | None]] = {
    **dict.fromkeys(("move", "play", "buy"), moving.move),
    "shuffle": moving.shuffle,
    "pass": moving.pass_around,
    "show": moving.show,
    "roll": moving.roll,
    "trick": moving.trick,
    "set": counting.set_counter,
    "add": counting.add,
    "subtract": counting.subtract,
    "pay": counting.pay,
    "majority": counting.majority,
    "if": flow.then,
    "each": flow.each,
    "repeat": flow.repeat,
    "stop": flow.stop,
    "remember": flow.remember,
    "tell": flow.tell,
    "next_turn": turns.next_turn,
    "skip": turns.skip,
    "turn_order": turns.turn_order,
    "drop_out": turns.drop_out,
    "do": effects.do,
    "trigger": effects.trigger,
    "python": python_steps.python,
}
_TASKS_IN_A_LOT = 256
# These only look at the table, so lasting effects need not be worked out again after them.
_CHANGE_NOTHING = ("if", "each", "repeat", "stop", "remember", "tell", "do", "trigger", "show")


def _do_step(runner: "Runner", task: Task) -> Play | None:
    doing = Doing(runner, task)
    if not doing.holds("if"):
        runner.push(doing.tasks("else"))
        return None
    runner.has_changed = runner.has_changed or doing.step.kind not in _CHANGE_NOTHING
    return _DOERS[doing.step.kind](doing)


def _do_for_whom(runner: "Runner", task: Task) -> Play | None:
    doing = Doing(runner, task)
    step = doing.step
    is_choice = step.kind not in _DOERS
    if step.is_for_each_player and task.me is None:
        seats = runner.progress.in_game()
        do = _do_for_whom if is_choice or doing.has("who") else _do_step
    else:
        seats, do = doing.seats("who") if doing.has("who") else [doing.me], _do_step
    if is_choice and do is _do_step:
        return choosing.ask(runner, task._replace(data=tuple(seats)))
    # As in the set-up, `count(pile) // players` is worked out before the first player takes anything.
    is_dealing = do is _do_step and step.kind == "move" and not doing.has("if")
    amounts = [moving.amount_of(doing.by(seat)) if is_dealing else None for seat in seats]
    runner.push([Task(do, step, seat, task.frame, amount) for seat, amount in zip(seats, amounts, strict=True)])
    return None


def _first_doer(step: RuleStep) -> Callable[["Runner", Task], Play | None]:
    if step.is_for_each_player or "who" in step.formulas:
        return _do_for_whom
    return _do_step if step.kind in _DOERS else choosing.ask


class Runner:
    def __init__(self, rules: "DataRules", state: State, table: ZoneTable) -> None:
        self.rules, self.program, self.state, self.table = rules, rules.program, state, table
        self.progress: Progress = state.notes
        self.evaluator = Evaluator(state, rules.program, rules.facts, used=table._used)
        self._viewers: dict[int, Evaluator] = {}
        self.lasting: dict[tuple[str, Owner], int] | None = None  # What lasting effects add, while that is worked out.
        self.has_changed = True

    def as_seen_by(self, seat: int) -> Evaluator:
        if seat not in self._viewers:
            self._viewers[seat] = Evaluator(self.state, self.program, self.rules.facts, seat)
        return self._viewers[seat]

    def tasks(self, steps: Iterable[RuleStep], me: int | None, frame: int) -> list[Task]:
        return [Task(_first_doer(step), step, me, frame) for step in steps]

    def push(self, tasks: Sequence[Task]) -> None:
        """They are done next, in this order."""
        self.progress.agenda += reversed(tasks)

    def _located(self, fault: InputError | RulesError, task: Task) -> InputError:
        code, hint = (fault.code, fault.hint) if isinstance(fault, InputError) else ("bad-step", "")
        card = self.progress.frames[task.frame].get("this") if task.frame < len(self.progress.frames) else None
        where = [task.step.label] if task.step else ["`round`, `end` or an effect's `if`"]
        where += [f"for {quoted(card)}"] if card else []
        span = task.step.span if task.step else self.program.end.span
        message = f"{', '.join(where)}: {fault}"
        return self._unless_short(InputError(code, message, hint, getattr(fault, "span", None) or span))

    def _unless_short(self, fault: InputError) -> InputError:
        """After the box has run short, that is the likely cause of whatever else goes wrong."""
        if not self.table._shortages:
            return fault
        message = f"the box ran short of {min(self.table._shortages)}, and then {fault.message}"
        return InputError("play", message, "print more of them", fault.span)

    def _endless(self, task: Task) -> InputError:
        """It names the innermost loop that is open, or else the step that was reached."""
        loops = [own.step for own in (*self.progress.agenda, task) if own.closes == "repeat" and own.step]
        step = loops[-1] if loops else task.step
        limit = f"a turn has taken {limits.STEPS_IN_A_TURN:,} steps"
        if self.progress.steps_in_turn <= limits.STEPS_IN_A_TURN:
            limit = f"the game has taken {limits.STEPS_IN_A_MATCH:,} steps"
        message = f"{step.label if step else 'the game'} does not come to an end: {limit}"
        hint = "see that its `while`, `until` or `stop` is reached, and that each time changes something"
        return self._unless_short(
            InputError("endless-loop", message, hint, step.span if step else self.program.end.span)
        )

    def perform(self, task: Task) -> Play | None:
        try:
            return task.do(self, task)  # type: ignore[no-any-return]
        except (InputError, RulesError) as fault:
            raise self._located(fault, task) from fault

    def _count_work(self) -> None:
        """Budgets are in choices, and four tasks take about as long as a choice of rules in Python does.

        They are counted in lots, so that the watchdog still stops steps that are each very slow.
        """
        self.rules.tasks_done += 1
        if not self.rules.tasks_done % _TASKS_IN_A_LOT:
            self.rules._progress += _TASKS_IN_A_LOT // 4

    def run(self) -> Play:
        progress, has_lasting = self.progress, ALWAYS in self.rules.timings
        while progress.agenda:
            if has_lasting and self.has_changed:
                effects.renew_lasting_effects(self)
                self.has_changed = False
            task = progress.agenda.pop()
            self._count_work()
            progress.steps_in_turn += 1
            progress.steps_in_match += 1
            if progress.steps_in_turn > limits.STEPS_IN_A_TURN or progress.steps_in_match > limits.STEPS_IN_A_MATCH:
                raise self._endless(task)
            if (asking := self.perform(task)) is not None:
                try:
                    yield from asking
                except (InputError, RulesError) as fault:
                    raise self._located(fault, task) from fault


def runner_of(rules: "DataRules", state: State, table: ZoneTable) -> Runner:
    """One serves a state from turn to turn, so that it keeps what it has worked out."""
    progress: Progress = state.notes
    progress.runner = runner = progress.runner or Runner(rules, state, table)
    runner.has_changed = True
    return runner
