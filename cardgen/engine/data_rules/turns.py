"""The course of a match: the opening, rounds, turns and their order, and the end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.engine.choices import Seat
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.effects import do_nothing, tasks_in_play
from cardgen.engine.data_rules.progress import Task
from cardgen.engine.data_rules.values import as_number
from cardgen.project.rules.program import Formula, Rank
from cardgen.project.rules.vocabulary import SCORING, TURN_END, TURN_START

if TYPE_CHECKING:
    from cardgen.engine.data_rules.runner import Runner

ROUND, MISSES, IS_OUT, REVERSED = "Round {}", "{} misses this turn", "{} is out", "The order of play is reversed"
LAST_ONE_LEFT = "the others are out"

# Steps


def next_turn(doing: Doing) -> None:
    for seat in doing.seats("next_turn")[:1]:
        doing.progress.given_next_turn = seat


def skip(doing: Doing) -> None:
    for seat in doing.seats("skip"):
        doing.progress.skips[seat] += 1


def turn_order(doing: Doing) -> None:
    progress = doing.progress
    if not doing.has("turn_order"):
        progress.direction *= -1
        doing.table.tell(REVERSED)
        return
    source = doing.step.formulas["turn_order"].source
    seats = progress.around_from(progress.current())
    progress.order = sorted(seats, key=lambda seat: -as_number(doing.by(seat).value("turn_order"), source))
    progress.direction, progress.given_next_turn = 1, progress.order[0]


def drop_out(doing: Doing) -> None:
    out = doing.progress.out_of_game if doing.step.words["of"] == "game" else doing.progress.out_of_round
    for seat in doing.seats("drop_out"):
        if seat not in out:
            out.add(seat)
            doing.table.tell(IS_OUT, Seat(seat))


# The end


def _holds_for_anyone(runner: "Runner", condition: Formula) -> bool:
    seats = runner.progress.in_game() if condition.is_personal else [runner.progress.current()]
    return any(runner.evaluator.value(condition, seat, {}) for seat in seats)


def ends_game(runner: "Runner", *moments: str) -> bool:
    """Ends the game if one player is left, or if `end.after` is one of these moments and a condition holds."""
    progress, end = runner.progress, runner.program.end
    if progress.ending:
        return False
    if progress.out_of_game and len(progress.out_of_game) >= runner.state.players - 1:
        finish_game(runner, LAST_ONE_LEFT, progress.in_game())
        return True
    for name, condition in end.when.items() if end.after in moments else ():
        if _holds_for_anyone(runner, condition):
            finish_game(runner, name)
            return True
    return False


def _scoring_effects(runner: "Runner", _task: Task) -> None:
    runner.push([task for seat in runner.progress.in_game() for task in tasks_in_play(runner, SCORING, seat)])


def start_scoring(runner: "Runner", ending: str) -> None:
    """Whatever was still to be done is dropped."""
    progress = runner.progress
    progress.ending, progress.agenda, progress.frames, progress.out_of_round = ending, [], [{}], set()
    runner.push([Task(_scoring_effects), *runner.tasks(runner.program.end.scoring, None, 0)])


def finish_game(runner: "Runner", ending: str, winners: Sequence[int] | None = None) -> None:
    if not runner.progress.ending:
        start_scoring(runner, ending)
        runner.progress.agenda.insert(0, Task(_name_winners, data=winners))


def score_of(runner: "Runner", rank: Rank, seat: int) -> float:
    return as_number(runner.evaluator.score(rank.formula, seat, {}), rank.formula.source)


def _name_winners(runner: "Runner", task: Task) -> None:
    end, progress, winners = runner.program.end, runner.progress, task.data
    if winners is None:
        winners = [seat for seat in progress.in_game() if not end.wins or runner.evaluator.value(end.wins, seat, {})]
        ranks = {seat: [rank.sign * score_of(runner, rank, seat) for rank in end.ranks] for seat in winners}
        winners = [seat for seat in winners if ranks[seat] == max(ranks.values())]
    scores = [score_of(runner, end.ranks[0], seat) for seat in range(runner.state.players)] if end.ranks else None
    assert progress.ending
    runner.table.end(progress.ending, sorted(winners), scores)


# Rounds and turns


def _hand_on(runner: "Runner", _task: Task) -> None:
    seat = runner.progress.upcoming()
    if runner.progress.turn:
        runner.table.give_next_turn(seat)
    else:
        runner.table.first_seat = seat


def _start_round(runner: "Runner", _task: Task) -> None:
    progress, program = runner.progress, runner.program
    progress.round, progress.round_is_stopped, progress.frames = progress.round + 1, False, [{}]
    progress.had_turn, progress.out_of_round = set(), set()
    if program.round_until:
        progress.skips = [0] * len(progress.skips)
    if program.round_start or program.round_finish or program.round_until:
        runner.table.tell(ROUND, progress.round)
    runner.push([*runner.tasks(program.round_start, None, 0), Task(_hand_on)])


def _after_round(runner: "Runner", _task: Task) -> None:
    if not ends_game(runner, "round", "turn", "move"):
        runner.push([Task(_start_round)])


def _round_is_over(runner: "Runner") -> bool:
    progress, until = runner.progress, runner.program.round_until
    still_in = list(filter(progress.is_in, progress.order))
    if progress.round_is_stopped or not still_in:
        return True
    if until:
        return _holds_for_anyone(runner, until)
    is_extra_turn = progress.given_next_turn == progress.last_active and len(still_in) > 1
    return progress.had_turn.issuperset(still_in) and not is_extra_turn


def _after_turn(runner: "Runner", _task: Task) -> None:
    progress = runner.progress
    progress.active, progress.frames = None, [{}]
    if ends_game(runner, "turn", "move"):
        return
    if _round_is_over(runner):
        runner.push([*runner.tasks(runner.program.round_finish, None, 0), Task(_after_round)])
    else:
        runner.push([Task(_hand_on)])


def _effects_in_play(runner: "Runner", task: Task) -> None:
    assert task.me is not None
    runner.push(tasks_in_play(runner, task.data, task.me))


def start_opening(runner: "Runner") -> None:
    runner.push([*runner.tasks(runner.program.opening, None, 0), Task(_start_round)])


def start_turn(runner: "Runner") -> None:
    """The agenda for a turn, and for all that happens before the next one."""
    progress, seat = runner.progress, runner.state.seat
    progress.active = progress.last_active = seat
    progress.turn, progress.given_next_turn, progress.frames = progress.turn + 1, None, [{}]
    progress.steps_in_turn = 0
    progress.had_turn.add(seat)
    if progress.skips[seat]:
        progress.skips[seat] -= 1
        runner.table.tell(MISSES, Seat(seat))
        runner.push([Task(_after_turn)])
        return
    progress.turns[seat] += 1
    tasks = [Task(_effects_in_play, me=seat, data=TURN_START)]
    for steps in runner.program.phases.values():
        tasks += [*runner.tasks(steps, seat, 0), Task(do_nothing, closes="phase")]
    tasks += [Task(do_nothing, closes="turn"), Task(_effects_in_play, me=seat, data=TURN_END), Task(_after_turn)]
    runner.push(tasks)
