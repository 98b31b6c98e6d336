"""The steps that decide which steps come next."""

from typing import TYPE_CHECKING

from cardgen.engine.choices import Seat
from cardgen.engine.data_rules import turns
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.effects import do_nothing
from cardgen.engine.data_rules.progress import Task
from cardgen.engine.data_rules.values import stored
from cardgen.project.rules.program import FINISHED

if TYPE_CHECKING:
    from cardgen.engine.data_rules.runner import Runner


def then(doing: Doing) -> None:
    """Of an `if` whose condition holds."""
    doing.runner.push(doing.tasks("then"))


def _one_of_each(runner: "Runner", task: Task) -> None:
    doing, thing = Doing(runner, task), task.data
    is_player = isinstance(thing, Seat)
    if is_player:
        doing = doing.by(int(thing))
    if not is_player or "as" in doing.step.words:
        doing.bind("card", thing)
    if doing.holds("where"):
        runner.push(doing.tasks("steps"))


def _restore_card(runner: "Runner", task: Task) -> None:
    runner.progress.frames[task.frame]["card"] = task.data


def each(doing: Doing) -> None:
    """Each player does the steps themselves. Each card is `card` in turn, and afterwards `card` is what it was."""
    things = doing.things("each")
    tasks = [*(doing.later(_one_of_each, thing) for thing in things), Task(do_nothing, closes="each")]
    if "card" in doing.names and things and not isinstance(things[0], Seat):
        tasks.append(doing.later(_restore_card, doing.names["card"]))
    doing.runner.push(tasks)


def _repeat_again(runner: "Runner", task: Task) -> None:
    doing, (done, times) = Doing(runner, task), task.data
    is_over = (times is not None and done >= times) or (done and doing.has("until") and doing.value("until"))
    if not is_over and doing.holds("while"):
        runner.push([*doing.tasks("repeat"), doing.later(_repeat_again, (done + 1, times), "repeat")])


def repeat(doing: Doing) -> None:
    """`while` is tested before each time, and `until` after it."""
    doing.runner.push([doing.later(_repeat_again, (0, doing.number("times") if doing.has("times") else None))])


def stop(doing: Doing) -> None:
    what, progress = doing.step.words["stop"], doing.progress
    if what == "game":
        winners = doing.seats("winner") if doing.has("winner") else None
        turns.finish_game(doing.runner, doing.step.words.get("ending", FINISHED), winners)
        return
    if what == "round":
        progress.round_is_stopped, what = True, "turn"
    # An effect may ask to stop a turn that is over already, and then there is nothing to do.
    places = [place for place, task in enumerate(progress.agenda) if task.closes == what]
    if places:
        del progress.agenda[places[-1] :]


def remember(doing: Doing) -> None:
    doing.bind("", stored(doing.value("remember")))


def tell(doing: Doing) -> None:
    words, values = doing.text("tell")
    doing.table.tell(words, *values)
