"""The bots that rules as data get without any code: they follow `prefer`, or look one move ahead at the score."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Any

from cardgen.core.diagnostics import InputError
from cardgen.engine.choices import DONE, Choice, OpenChoice, Several, Together
from cardgen.engine.data_rules import choosing, turns
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.offers import action_of, chosen_kind, is_pass, offer
from cardgen.engine.data_rules.progress import Progress
from cardgen.engine.data_rules.runner import Runner, runner_of
from cardgen.engine.data_rules.values import as_number
from cardgen.engine.inventory import Piece
from cardgen.engine.state import SeatView, State
from cardgen.engine.table import Chance, GameOver
from cardgen.project.rules.program import RuleStep

if TYPE_CHECKING:
    from cardgen.engine.data_rules.rules import DataRules

_WIN = 1e15
_MOST_TRIED = 40  # Of more options than this, a sample is looked at.
_PASS_WORTH = 1e-9  # So that a bot passes rather than take what it values at 0.


def _has_preference(step: RuleStep) -> bool:
    return any("prefer" in own.formulas for own in (step, *step.blocks.get("options", ())))


def _preferences(doing: Doing, options: Sequence[Any]) -> list[float]:
    """A group of cards is worth the sum of its cards."""
    worths = [_PASS_WORTH if is_pass(option) else 0 for option in options]
    things: dict[RuleStep, list[tuple[int, Any]]] = {}
    for index, option in enumerate(options):
        if not is_pass(option):
            step, thing = action_of(doing.step, option) if "options" in doing.step.blocks else (doing.step, option)
            things.setdefault(step, []).extend((index, own) for own in (thing if type(thing) is list else [thing]))
    for step, numbered in things.items():
        if prefer := step.formulas.get("prefer"):
            name = "card" if chosen_kind(step) == "cards" else chosen_kind(step)
            values = doing.by(doing.me, step).values(prefer, name, [thing for _, thing in numbered])
            for (index, _), value in zip(numbered, values, strict=True):
                worths[index] += as_number(value, prefer.source)
    return worths


def _best(options: Sequence[Any], worths: Sequence[float], rng: Random) -> Any:
    most = max(worths)
    return rng.choice([option for option, worth in zip(options, worths, strict=True) if worth == most])


def _runner_on(rules: "DataRules", state: State, seed: int) -> Runner:
    """With a table of its own, which tells nobody of its moves."""
    table = rules._table(state.players, Chance(seed), state.notes.decks, None)
    table._state, table._keeps_log = state, False
    return runner_of(rules, state, table)


def quick(view: SeatView, choice: Choice, rng: Random) -> Any:
    """What `prefer` says, or else any option."""
    question = view.notes.question
    if question is None or not _has_preference(question.task.step):
        return rng.choice(choice.options)
    runner, task = view.notes.runner, question.task._replace(me=choice.seat)
    evaluator = runner.as_seen_by(choice.seat)
    try:
        return _best(choice.options, _preferences(Doing(runner, task, evaluator), choice.options), rng)
    except InputError as fault:
        raise InputError(fault.code, f"`prefer` of {task.step.label}: {fault}", fault.hint, task.step.span) from fault


def _quick_answer(runner: Runner, asked: Choice | Several, rng: Random) -> Any:
    part, view = OpenChoice(asked), SeatView(runner.state, asked.seat)
    while not part.is_done:
        choice = part.choice
        part.pick(choice.options.index(quick(view, choice, rng)))
    return part.answer


def _play_on(runner: Runner, seat: int, step: RuleStep | None, rng: Random) -> None:
    """To the end of the agenda, or until that step asks that seat again."""
    play, answer = runner.run(), None
    with suppress(StopIteration):
        while True:
            asked, question = play.send(answer), runner.progress.question
            if question and question.task.step is step and seat in question.seats:
                return
            if isinstance(asked, Together):
                answer = [_quick_answer(runner, part, rng) for part in asked.choices]
            else:
                answer = _quick_answer(runner, asked, rng)


def _lead(runner: Runner, seat: int, rng: Random) -> float:
    """How far the seat would be ahead of its best rival, if the game were scored now."""
    progress, ranks = runner.progress, runner.program.end.ranks
    if seat in progress.out_of_game:
        return -_WIN
    rivals = [own for own in progress.in_game() if own != seat]
    if not ranks:
        return -len(rivals)
    if not progress.ending:
        turns.start_scoring(runner, "imagined")
    _play_on(runner, seat, None, rng)
    own, *theirs = (ranks[0].sign * turns.score_of(runner, ranks[0], player) for player in (seat, *rivals))
    return own - max(theirs, default=0)


def _worth_after(rules: "DataRules", imagined: State, seat: int, answer: Any, seed: int) -> float:
    runner, rng = _runner_on(rules, imagined._copy(), seed), Random(seed)
    question = runner.progress.question
    assert question
    try:
        doing, answers = Doing(runner, question.task), []
        for own in question.seats:
            asked = None if own == seat else offer(doing.by(own))
            answers.append(answer if own == seat else _quick_answer(runner, asked, rng) if asked else DONE)
        choosing.take_answers(runner, answers)
        _play_on(runner, seat, question.task.step, rng)
        return _lead(runner, seat, rng)
    except GameOver:
        winners = runner.table.outcome.winners if runner.table.outcome else ()
        return _WIN / len(winners) if seat in winners else -_WIN
    except InputError:
        return -2 * _WIN  # The rules may not fit an imagined deal. A true fault shows when the move is really made.


def _picked_so_far(runner: Runner, choice: Choice) -> list[Piece] | None:
    """None unless the choice is one of several cards, which are picked one at a time."""
    assert runner.progress.question
    doing = Doing(runner, runner.progress.question.task).by(choice.seat)
    asked = offer(doing) if chosen_kind(doing.step) == "cards" else None
    return [piece for piece in asked.options if piece not in choice.options] if isinstance(asked, Several) else None


def greedy(rules: "DataRules", view: SeatView, choice: Choice, rng: Random) -> Any:
    """Tries each option in one imagined deal, up to the end of the turn or until it is asked the same again."""
    progress: Progress = view.notes
    if progress.question is None or not progress.question.task.step or _has_preference(progress.question.task.step):
        return quick(view, choice, rng)
    imagined, seed = view._state._copy(), rng.getrandbits(32)
    rules._rename(imagined, choice.seat, imagined._redealt(choice.seat, Random(seed)))
    picked = _picked_so_far(_runner_on(rules, imagined, seed), choice)
    options = list(choice.options)
    if len(options) > _MOST_TRIED:
        options = [*rng.sample(options[:-1], _MOST_TRIED - 1), options[-1]]
    answers = options if picked is None else [picked if option is DONE else [*picked, option] for option in options]
    return _best(options, [_worth_after(rules, imagined, choice.seat, answer, seed) for answer in answers], rng)
