"""`play.setup` → its steps. All the mistakes that can be found before dealing are reported in one run."""

import re
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, TypeVar

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span, listed, quoted, suggest, together
from cardgen.core.names import fold, key_in
from cardgen.core.paths import display_path
from cardgen.formats.nodes import Map, Node, Seq, span_of
from cardgen.formats.schema import convert
from cardgen.project.model import Game
from cardgen.project.play_names import OWN_DECK, Named, PlayNames, declared_names
from cardgen.project.play_spec import EndSpec, RoundSpec, StepSpec
from cardgen.project.steps import Expression, MoveStep, RollStep, SetStep, ShuffleStep, Source, Step
from cardgen.project.typed_expressions import names_with_spaces, tidied, unreadable
from cardgen.templates import Template, compile_expression

if TYPE_CHECKING:
    from cardgen.project.rules.program import Program

# Each kind of step, with the keys that it needs, those that it may have, and an example.
SETUP_KINDS = {
    "move": (("from", "to"), ("where", "take"), "{move: 2, from: pile, to: hand}"),
    "shuffle": ((), (), "{shuffle: pile}"),
    "roll": ((), (), "{roll: tray}"),
    "set": (("to",), (), "{set: coins, to: 3}"),
}
_GIVEN_NAMES = ("players", "seat", "variants", "range")
Part = TypeVar("Part")


def _looks_into(source: str, zone: str) -> list[str]:
    """For each mention of the zone but for its length, the column that it reads, or "" if that is not plain to see."""
    one_column = r"""\[-?\d+\]\.(\w+)|\s*\|\s*map\(attribute=['"](\w+)['"]\)"""
    uncounted = re.sub(rf"\bcount\(\s*{zone}\s*\)", "", source)
    mentions = re.findall(rf"\b{zone}\b(?!\s*\|\s*(?:length|count)\b)(?:{one_column})?", uncounted)
    return ["".join(groups) for groups in mentions]


def _cells_read(source: str, template: Template, zones: Collection[str]) -> frozenset[str] | None:
    columns = [column for zone in zones for column in _looks_into(source, zone)]
    return None if template.reads_whole_card or "" in columns else frozenset([*columns, *template.fields])


class _StepReader:
    def __init__(self, game: Game, names: PlayNames, report: Report) -> None:
        self.game, self.names, self.report = game, names, report
        # For each zone, the sets of which earlier steps may have put pieces there.
        self.sets_in: dict[str, set[str]] = {}

    def part(self, read: Callable[[], Part], typed: object) -> Part | None:
        """None after a fault, so that the step's other parts are still read."""
        with self.report.catching(span_of(typed)):
            return read()
        return None

    def named(self, name: str | None, kind: str) -> Named | None:
        return self.part(lambda: self.names.find(name, kind), name) if name else None

    def source(self, name: str) -> Named:
        if fold(name) != fold(OWN_DECK) or self.names.matching(name):
            return self.names.find(name, "zone", "set", "deck")
        if not self.game.spec.decks:
            hint = "list them under `decks`, or name a set"
            raise InputError("bad-step", "the players cannot have their own decks, as the game has none", hint)
        return Named(OWN_DECK, OWN_DECK, is_per_player=True)

    def sets_of(self, source: Named | None) -> set[str]:
        """The sets whose pieces may come from there. Rules may have filled a zone that no step did."""
        if source and source.kind == "set":
            return {source.name}
        if source and source.kind != "zone" and self.game.spec.decks:
            return set(self.game.spec.decks.from_)
        return set(self.sets_in.get(source.name if source else "", self.game.spec.sets))

    def columns_of(self, sets: Collection[str]) -> dict[str, str]:
        loaded = (card_set for name, card_set in self.game.sets.items() if name in sets)
        return {key: heading for card_set in loaded for key, heading in card_set.headings.items()}

    def unknown_name(self, name: str, sets: Collection[str]) -> InputError:
        if name == "card":
            return InputError("unknown-name", "only `where` has a `card`", "use `players`, a zone or a counter here")
        if key_in(name, columns := self.columns_of(sets)) in columns:
            return InputError("unknown-name", f"`{name}` is a column", f"write card.{name}")
        if others := self.names.matching(name):
            message = f"`{name}` is a {others[0].kind}, and an expression sees only zones and counters"
            return InputError("unknown-name", message, "move its pieces to a zone first, and name that")
        known = ["players", "seat", *map(fold, self.names.of_kind("zone", "counter"))]
        hint = suggest(name, known) + ("; put quotes around a text" if sets else "")
        return InputError("unknown-name", f"there is no zone or counter `{name}`", hint)

    def expression(self, typed: str, sets: Collection[str] = ()) -> Expression:
        """With `sets`, it is a condition on a card of one of them."""
        source = tidied(str(typed).strip(), names_with_spaces(self.game))
        if re.fullmatch("[0-9]{1,9}", source):
            return Expression(source)
        try:
            template = compile_expression(source)
        except InputError as fault:
            raise unreadable(source, fault, "card.cost <= 2" if sets else "players + 1") from fault
        # Imported here, so that a game without expressions does not load Jinja.
        from cardgen.project.rules.functions import FUNCTIONS

        used: dict[str, Named] = {}
        faults = []
        for name in sorted(template.names):
            if self.names.matching(name, ("zone", "counter")):
                used[name] = self.names.find(name, "zone", "counter")
            elif name not in (*_GIVEN_NAMES, *FUNCTIONS) and not (name == "card" and sets):
                faults.append(self.unknown_name(name, sets))
        columns = self.columns_of(sets)
        for column in template.needed if sets and self.game.sets.keys() >= {*sets} else ():
            if key_in(column, columns) not in columns:
                message = f"there is no column `{column}` in {listed(f'`{name}`' for name in sorted(sets))}"
                faults.append(InputError("unknown-column", message, suggest(column, columns)))
        if faults:
            raise together(faults)
        zones = {name: named.name for name, named in used.items() if named.kind == "zone"}
        return Expression(
            source,
            zones,
            {name: named.name for name, named in used.items() if named.kind == "counter"},
            template.needed,
            frozenset(zones[name] for name in zones if _looks_into(source, name)),
            "seat" in template.names or any(named.is_per_player for named in used.values()),
            _cells_read(source, template, zones),
        )

    def move(self, spec: StepSpec, number: int, span: Span) -> Step | None:
        typed_amount, typed_source, typed_where = spec.move or "", spec.from_, spec.where
        source = self.part(lambda: self.source(typed_source), typed_source) if typed_source else None
        to, sets = self.named(spec.to, "zone"), self.sets_of(source)
        is_all = fold(typed_amount) == "all"
        amount = None if is_all else self.part(lambda: self.expression(typed_amount), typed_amount)
        where = self.part(lambda: self.expression(typed_where, sets), typed_where) if typed_where else None
        if to:
            self.sets_in.setdefault(to.name, set()).update(sets)
        if not source or not to:
            return None
        if is_all and to.is_per_player and not source.is_per_player and not typed_where:
            message = f"step {number} gives all of `{source.name}` to the first player, and nothing to the others"
            hint = "to share out a zone, write a number such as `count(pile) // players`"
            self.report.warning("bad-step", message, hint, span)
        is_per_player = any(part.is_per_player for part in (source, to, amount, where) if part)
        origin = Source(source.kind, source.name)
        return MoveStep(number, span, is_per_player, amount, origin, to.name, where, spec.take == "bottom")

    def roll(self, name: str, number: int, span: Span) -> Step | None:
        if not (zone := self.named(name, "zone")):
            return None
        sets = self.game.spec.sets
        if not any(sets[own].dice for own in self.sets_of(zone) if own in sets):
            message = f"there are no dice to roll in `{zone.name}`"
            raise InputError("bad-step", message, "move a set with `dice` there first")
        if self.game.spec.play.zones[zone.name].visible != "all":
            message = f"dice are rolled where all can see them, and `{zone.name}` is hidden"
            raise InputError("bad-step", message, "roll them in a zone with `visible: all`")
        return RollStep(number, span, zone.is_per_player, zone.name)

    def set_counter(self, spec: StepSpec, number: int, span: Span) -> Step | None:
        counter, typed = self.named(spec.set, "counter"), spec.to
        value = self.part(lambda: self.expression(typed), typed) if typed else None
        if not counter or not value:
            return None
        if value.is_per_player and not counter.is_per_player:
            message = f"{quoted(value.source)} differs from player to player, and there is only one `{counter.name}`"
            raise InputError("bad-step", message, "give the counter `per_player: true`")
        return SetStep(number, span, counter.is_per_player, counter.name, value)

    def kind_of(self, spec: StepSpec, node: Node, number: int, has_faults: bool) -> str | None:
        given = [name.rstrip("_") for name, value in vars(spec).items() if value is not None]
        kinds = [kind for kind in SETUP_KINDS if kind in given]
        if len(kinds) > 1:
            message = f"step {number} has both `{kinds[0]}` and `{kinds[1]}`"
            raise InputError("bad-step", message, "make a step of each")
        if not kinds and has_faults:
            return None  # A misspelt key has been reported, with a suggestion.
        if not kinds:
            hint = "begin it with " + listed(f"`{kind}`" for kind in SETUP_KINDS)
            raise InputError("bad-step", f"step {number} does not say what to do", hint)
        needed, optional, example = SETUP_KINDS[kinds[0]]
        hint = f"write it like {example}"
        for key in needed:
            if key not in given and not has_faults:
                self.report.error("missing-key", f"step {number} needs `{key}`", hint, node.span)
        for key in given:
            if key not in (*kinds, *needed, *optional):
                self.report.error("unknown-key", f"step {number}: `{kinds[0]}` takes no `{key}`", hint, node.span)
        return kinds[0]

    def step(self, node: Node, number: int) -> Step | None:
        if not isinstance(node, Map) or not node:
            message = f"step {number} is {quoted(node)}, which is not a step"
            raise InputError("bad-step", message, f"write it like {SETUP_KINDS['move'][2]}")
        errors_before = self.report.errors
        spec = convert(node, StepSpec, f"step {number}", self.report)
        kind = self.kind_of(spec, node, number, self.report.errors > errors_before)
        if kind == "move":
            return self.move(spec, number, node.span)
        if kind == "set":
            return self.set_counter(spec, number, node.span)
        if spec.roll:
            return self.roll(spec.roll, number, node.span)
        zone = self.named(spec.shuffle, "zone")
        return ShuffleStep(number, node.span, zone.is_per_player, zone.name) if zone else None


def program_of(game: Game, report: Report) -> "Program | None":
    """The game's rules as data, if it has them and they have no error."""
    play = game.spec.play
    if play.turn is None and play.opening is None and (play.round, play.end) == (RoundSpec(), EndSpec()):
        return None
    # Imported here, so that a game without such rules does not load their reader.
    from cardgen.project.rules.read import read_rules

    return read_rules(game, report)


def read_play(game: Game, report: Report) -> "tuple[tuple[Step, ...], Program | None] | None":
    """The steps of the set-up and the rules. None if `play:` has an error."""
    own, steps, setup = Report(), [], game.spec.play.setup
    with own.catching(Span(display_path(game.source))):
        reader = _StepReader(game, declared_names(game, own), own)
        nodes = [] if setup is None else setup if isinstance(setup, Seq) else [setup]
        limits.enforce(len(nodes), limits.SETUP_STEPS, "steps in the set-up", span_of(setup))
        for number, node in enumerate(nodes, 1):
            with own.catching(node.span):
                steps.append(reader.step(node, number))
        program = program_of(game, own)
    report.extend(own)
    return None if own.errors else (tuple(step for step in steps if step), program)
