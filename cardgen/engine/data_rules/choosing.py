"""The step `choose`: asks one player, or several at once, and goes on with their answers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardgen.core.diagnostics import InputError
from cardgen.engine.choices import Choice, Several, Together
from cardgen.engine.data_rules import turns
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.offers import action_of, chosen_kind, is_pass, offer
from cardgen.engine.data_rules.progress import OpenQuestion, Task
from cardgen.engine.log import pieces_in
from cardgen.engine.protocol import Play
from cardgen.project.rules.program import RuleStep

if TYPE_CHECKING:
    from cardgen.engine.data_rules.runner import Runner

CHOOSES, ACTION_TAKEN = "{} chooses {}", "{}: {}"


def event_of(action: RuleStep) -> str:
    """What `check` must see happen."""
    return f"a player takes the action `{action.words['label']}` ({action.label})"


def _let_see(doing: Doing, asked: Choice | Several) -> None:
    """Whoever chooses from a hidden zone looks at the cards on offer, as in searching a pile."""
    source = doing.plain_zone("from") if doing.has("from") else None
    if source is not None and source._viewers >> asked.seat & 1:
        return
    zones = {piece: doing.state.place_of(piece) for piece in pieces_in(list(asked.options))}
    unseen = [piece for piece, zone in zones.items() if zone is not None and not zone._viewers >> asked.seat & 1]
    if unseen:
        doing.table.look_at(unseen, asked.seat)


def _name_answer(runner: "Runner", task: Task) -> None:
    """It is a task, so that each of several players names their own answer just before their own steps."""
    doing = Doing(runner, task)
    doing.bind(chosen_kind(doing.step), task.data)


def _tasks_after(doing: Doing, answer: Any) -> list[Task]:
    step, kind, table = doing.step, chosen_kind(doing.step), doing.table
    table._asked = doing.me
    for piece in pieces_in(answer):
        # A card that is then played counts as used only once.
        table._used.setdefault(piece, doing.me)
    if kind != "action":
        if kind not in ("card", "cards"):
            doing.tell(CHOOSES, answer)
        return [doing.later(_name_answer, answer), *doing.tasks("then")]
    action, thing = action_of(step, answer)
    table.note(event_of(action))
    if not pieces_in(thing):
        doing.tell(ACTION_TAKEN, answer)
    label = action.words["label"].replace("{}", "").strip()
    own = doing.by(doing.me, action)
    names = [doing.later(_name_answer, label), *([] if thing is None else [own.later(_name_answer, thing)])]
    return [*names, *own.tasks("then"), *doing.tasks("then")]


def _tasks_without_answer(doing: Doing) -> list[Task]:
    doing.names.pop(doing.step.words.get("as", chosen_kind(doing.step)), None)
    is_first_time = not doing.task.closes
    return doing.tasks("else") if is_first_time else []


def take_answers(runner: "Runner", answers: Sequence[Any]) -> None:
    """Those to the open question, one for each seat that was asked."""
    question, runner.progress.question = runner.progress.question, None
    assert question
    doing, tasks, choosers = Doing(runner, question.task), [], []
    for seat, answer in zip(question.seats, answers, strict=True):
        if is_pass(answer) or (isinstance(answer, list) and not answer):
            tasks += _tasks_without_answer(doing.by(seat))
        else:
            tasks += _tasks_after(doing.by(seat), answer)
            choosers.append(seat)
    if choosers and doing.step.flags.get("again"):
        tasks.append(doing.later(ask, tuple(choosers), "repeat"))
    runner.push(tasks)


def ask(runner: "Runner", task: Task) -> Play:
    """The task's data has the seats, unless only the player at hand is asked. Several choose at once."""
    if turns.ends_game(runner, "move"):
        return
    doing, parts, tasks = Doing(runner, task), [], []
    flags, blocks = doing.step.flags, doing.step.blocks
    seats = (doing.me,) if task.data is None else task.data
    for own in map(doing.by, seats):
        is_asked = own.holds("if") and own.me not in runner.progress.out_of_game
        if is_asked and (asked := offer(own)):
            _let_see(own, asked)
            parts.append(asked)
        elif is_asked and not (flags.get("optional") or flags.get("again") or "else" in blocks):
            hint = "add `optional`, `if` or `else`; or, in an action, make this choice the action itself"
            raise InputError("no-options", f"player {own.me + 1} must choose, and has no option", hint)
        else:
            tasks += _tasks_without_answer(own)
    runner.push(tasks)
    if parts:
        runner.progress.question = OpenQuestion(task, tuple(part.seat for part in parts))
        answer = yield Together(parts) if len(seats) > 1 else parts[0]
        take_answers(runner, answer if len(seats) > 1 else [answer])
