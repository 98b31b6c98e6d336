"""Verbs, and the cards' effects that call them: when a card is played, at its timing, or for as long as it lies."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, quoted
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.progress import Task
from cardgen.engine.data_rules.values import stored
from cardgen.engine.inventory import Piece
from cardgen.engine.log import CounterOf
from cardgen.engine.telling import COUNTED
from cardgen.project.rules.program import Effect
from cardgen.project.rules.vocabulary import ALWAYS, PLAYED, SCORING

if TYPE_CHECKING:
    from cardgen.engine.data_rules.runner import Runner

ACTS = "{} acts"


def event_of(piece: Piece, effect: Effect) -> str:
    """What `check` must see happen."""
    return f"effect {effect.number} of {quoted(piece)} ({piece.key}), `{effect.verb}`, acts"


def do_nothing(_runner: "Runner", _task: Task) -> None:
    """For a task that only marks where something ends."""


def _call(runner: "Runner", verb: str, names: Mapping[str, Any], task: Task) -> None:
    frames, frame = runner.progress.frames, task.frame + 1
    if frame > limits.EFFECT_NESTING:
        message = f"`{verb}` sets off effects that set off others, more than {limits.EFFECT_NESTING} deep"
        raise InputError("endless-loop", message, "give one of them an `if` that ends the chain")
    frames[frame:] = [dict(names)]
    end = Task(do_nothing, closes="effect")
    runner.push([*runner.tasks(runner.program.verbs[verb], task.me, frame), end])


def do(doing: Doing) -> None:
    step = doing.step
    values = {key: stored(doing.value(key)) for key in step.formulas if key not in ("if", "who")}
    values |= {key: word for key, word in step.words.items() if key not in ("do", "say")}
    this = {"this": doing.names["this"]} if "this" in doing.names else {}
    _call(doing.runner, step.words["do"], {**this, **values}, doing.task)


def _act(runner: "Runner", task: Task) -> None:
    """The card does not act if it has left the zone where it lay, unless it was played."""
    piece, effect, zone = task.data
    assert task.me is not None
    if effect.timing != PLAYED and getattr(runner.state.place_of(piece), "name", "") != zone:
        return
    if effect.condition and not runner.evaluator.value(effect.condition, task.me, {"card": piece}):
        return
    # A lasting effect is worked out after every move, and one line in the transcript is enough.
    if (event := event_of(piece, effect)) not in runner.table._events or effect.timing != ALWAYS:
        runner.table.note(event)
    if piece not in runner.table._used:
        runner.table._asked = task.me
        runner.table.used(piece)
    if effect.timing not in (PLAYED, SCORING, ALWAYS):
        runner.table.tell(ACTS, piece)
    _call(runner, effect.verb, {"this": piece, **effect.values}, task)


def effect_tasks(runner: "Runner", pieces: Iterable[Piece], timing: str, me: int, frame: int) -> list[Task]:
    return [
        Task(_act, None, me, frame, (piece, effect, getattr(runner.state.place_of(piece), "name", "")))
        for piece in pieces
        for effect in runner.program.effects.get(piece.key, ())
        if effect.timing == timing
    ]


def tasks_in_play(runner: "Runner", timing: str, seat: int, frame: int = 0) -> list[Task]:
    """For the cards that the player has in play, those attached to them, and those in play for everyone."""
    if timing not in runner.rules.timings:
        return []
    state, pieces = runner.state, list[Piece]()
    kinds = {name: state._zone_kinds[name] for name in runner.program.zones_in_play}
    for name, kind in kinds.items():
        pieces += () if kind.per_piece else runner.evaluator.zone(name, seat)
    attached = [own for name in kinds if kinds[name].per_piece for piece in pieces for own in state.zone(name, piece)]
    return effect_tasks(runner, pieces + attached, timing, seat, frame)


def trigger(doing: Doing) -> None:
    """A card in a player's zone acts for that player."""
    runner, timing, frame = doing.runner, doing.step.words["trigger"], doing.task.frame
    if not doing.has("from"):
        runner.push(tasks_in_play(runner, timing, doing.me, frame))
        return
    tasks = []
    for piece in doing.pieces("from"):
        is_held = getattr(doing.state.place_of(piece), "owner", None) is not None
        holder = doing.evaluator.holder_of(piece) if is_held else None
        tasks += effect_tasks(runner, [piece], timing, doing.me if holder is None else holder, frame)
    runner.push(tasks)


def renew_lasting_effects(runner: "Runner") -> None:
    """Takes back what they added and works them out afresh, so that none outlives its card or its condition."""
    progress, table, state = runner.progress, runner.table, runner.state
    before, agenda, frame = progress.bonuses, progress.agenda, len(progress.frames) - 1
    for (name, owner), amount in before.items():
        table.add(name, -amount, owner, quiet=True)
    progress.bonuses, progress.agenda, runner.lasting = {}, [], {}
    runner.push([task for seat in progress.in_game() for task in tasks_in_play(runner, ALWAYS, seat, frame)])
    while progress.agenda:
        runner.perform(progress.agenda.pop())
    progress.bonuses, progress.agenda, runner.lasting = runner.lasting, agenda, None
    del progress.frames[frame + 1 :]
    for (name, owner), amount in progress.bonuses.items():
        table.add(name, amount, owner, quiet=True)
    for key in {**before, **progress.bonuses}:
        if before.get(key, 0) != progress.bonuses.get(key, 0):
            table.tell(COUNTED, CounterOf(*key), state.count(*key))
