"""A step as it is being done: its values for the player who does it, and what it puts on the agenda."""

from collections.abc import Callable
from itertools import compress
from typing import TYPE_CHECKING, Any

from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import fold
from cardgen.engine.choices import Seat
from cardgen.engine.data_rules.evaluator import Evaluator
from cardgen.engine.data_rules.progress import Task
from cardgen.engine.data_rules.values import as_pieces, as_seats, as_whole_number, flattened, stored
from cardgen.engine.inventory import Piece
from cardgen.engine.state import Zone
from cardgen.engine.zone_plan import Owner
from cardgen.project.rules.program import Formula, Name, Place, RuleStep, with_numbered_blanks

if TYPE_CHECKING:
    from cardgen.engine.data_rules.runner import Runner


class Doing:
    __slots__ = ("evaluator", "me", "names", "progress", "runner", "state", "step", "table", "task")

    def __init__(self, runner: "Runner", task: Task, evaluator: Evaluator | None = None) -> None:
        assert task.step
        self.runner, self.task, self.step = runner, task, task.step
        self.state, self.table, self.progress = runner.state, runner.table, runner.progress
        self.evaluator = evaluator or runner.evaluator
        self.me = runner.progress.current() if task.me is None else task.me
        self.names = runner.progress.frames[task.frame]

    def by(self, seat: int | None, step: RuleStep | None = None) -> "Doing":
        """The same for another player, or for a step inside it."""
        task = self.task
        if seat == task.me and step is None:
            return self
        own = Task(task.do, step or self.step, seat, task.frame, task.data, task.closes)
        return Doing(self.runner, own, self.evaluator)

    def has(self, key: str) -> bool:
        return key in self.step.formulas

    def value(self, key: str) -> Any:
        return self.evaluator.value(self.step.formulas[key], self.me, self.names)

    def holds(self, key: str) -> bool:
        """A condition that is not given holds."""
        return key not in self.step.formulas or bool(self.value(key))

    def number(self, key: str, default: int = 0) -> int:
        return as_whole_number(self.value(key), self.step.formulas[key].source) if self.has(key) else default

    def score(self, key: str) -> Any:
        return self.evaluator.score(self.step.formulas[key], self.me, self.names)

    def pieces(self, key: str) -> list[Piece]:
        formula = self.step.formulas[key]
        zone = self.plain_zone(key)
        return as_pieces(self.value(key), formula.source) if zone is None else list(zone)

    def plain_zone(self, key: str) -> Zone | None:
        """The zone, if the key has just its name. That is the usual case, and needs no expression."""
        formula = self.step.formulas[key]
        kind, name = formula.names.get(formula.source, ("", ""))
        return self.evaluator.zone(name, self.me) if kind == "zone" else None

    def seats(self, key: str) -> list[int]:
        return as_seats(self.value(key), self.step.formulas[key].source, self.state.players)

    def values(self, formula: Formula, name: str, things: list[Any]) -> list[Any]:
        """For each thing on offer, which is called `name`, and also what the step's `as` says."""
        bound = (name, self.step.words["as"]) if "as" in self.step.words else (name,)
        return self.evaluator.values(formula, self.me, self.names, bound, things)

    def fitting(self, things: list[Any], name: str, key: str = "where") -> list[Any]:
        formula = self.step.formulas.get(key)
        return list(compress(things, self.values(formula, name, things))) if formula else things

    def text(self, key: str) -> tuple[str, tuple[Any, ...]]:
        """The words, and the values for their blanks."""
        values = (self.evaluator.value(blank, self.me, self.names) for blank in self.step.lists[key])
        return with_numbered_blanks(self.step.words[key]), tuple(map(stored, values))

    def named_place(self, key: str) -> Name:
        place = self.step.places[key]
        if place.kind != "bound":
            return Name(place.kind, place.name)
        named = self.runner.program.names.get(fold(str(self.names.get(place.name))))
        if named is None:
            raise InputError("bad-step", f"the effect does not give its `{place.name}`", "add it to the effect")
        while named.kind == "define":
            (named,) = self.runner.program.defines[named.name].names.values()
        return named

    def owners(self, key: str) -> list[Owner]:
        """Whose zone or counter the key means. `others.life` has several owners, and `card.damage` may have none."""
        place: Place = self.step.places[key]
        kind, name = self.named_place(key)
        declared = (self.state._zone_kinds if kind == "zone" else self.state._counter_kinds)[name]
        if not place.owner:
            return [self.me if declared.per_player else None]
        value = self.evaluator.value(place.owner, self.me, self.names)
        if declared.per_piece:
            return [*as_pieces(value, place.owner.source)]
        return [*as_seats(value, place.owner.source, self.state.players)]

    def owner(self, key: str) -> Owner:
        owners = self.owners(key)
        if len(owners) != 1:
            formula = self.step.places[key].owner
            message = f"`{key}` needs one place, and {quoted(formula and formula.source)} names {len(owners)}"
            raise InputError("bad-step", message, "use `each` for several, and `if` where there may be none")
        return owners[0]

    def zone(self, key: str) -> Zone:
        kind, name, owner = self.step.places[key]
        if kind == "zone" and not owner:
            return self.evaluator.zone(name, self.me)
        return self.state.zone(self.named_place(key).name, self.owner(key))

    def things(self, key: str) -> list[Any]:
        """Cards, players or plain values, as the engine keeps them."""
        return [stored(item) for item in flattened(self.value(key))]

    def bind(self, default: str, value: Any) -> None:
        self.names[self.step.words.get("as", default)] = value

    def tell(self, words: str, *values: Any) -> None:
        self.table.tell(words, Seat(self.me), *values)

    def tasks(self, key: str) -> list[Task]:
        """Those for the steps under that key."""
        return self.runner.tasks(self.step.blocks.get(key, ()), self.task.me, self.task.frame)

    def later(self, do: Callable[..., Any], data: Any = None, closes: str = "") -> Task:
        """A task that comes back to this step."""
        return Task(do, self.step, self.task.me, self.task.frame, data, closes)
