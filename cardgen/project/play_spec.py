"""The keys of `play:` in game.yaml."""

from dataclasses import field
from typing import Annotated

from cardgen.core import units
from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.geometry import Point
from cardgen.formats.nodes import Node, Seq
from cardgen.formats.schema import TEXT_SCHEMA, Scalar, Spec, schema_of
from cardgen.project.rules.schema import STEPS, steps_schema
from cardgen.project.spec_values import Flag, Localised, Positive, Raw, one_of


def _parse_places(typed: Node) -> tuple[Point, ...]:
    is_several = isinstance(typed, Seq) and any(isinstance(part, Seq) for part in typed)
    places = []
    for place in typed if is_several else [typed]:
        if not isinstance(place, Seq) or len(place) != 2:
            raise InputError("bad-value", f"{quoted(place)} is not a place", "write it like [120, 45]")
        places.append((units.parse_length(place[0]), units.parse_length(place[1])))
    return tuple(places)


class ZoneSpec(Spec):
    visible: Annotated[str, one_of("all", "owner", "none"), "Who sees the faces of its pieces."] = "all"
    per_player: Annotated[Flag, "Each player has one."] = False
    per_piece: Annotated[Flag, "Each piece has one, for what is attached to it."] = False
    in_play: Annotated[Flag, "Its cards' effects act at the start and end of turns, at scoring, and always."] = False
    refill_from: Annotated[str | None, "The zone that is shuffled to make it anew when it runs out in play."] = None
    shape: Annotated[str | None, one_of("row", "pile"), "How its pieces are laid out on the table."] = None
    line: Annotated[Positive | None, "Its line on screen, from the top. Zones with one number lie side by side."] = None
    lies_on: Annotated[str | None, "The set of the board on which it lies."] = None
    at: Annotated[
        tuple[Point, ...], Scalar(_parse_places, {"type": "array"}), "Its place on that board, or a list of places."
    ] = ()


class CounterSpec(Spec):
    per_player: Annotated[Flag, "Each player has one."] = False
    per_piece: Annotated[Flag, "Each piece has one, as for damage."] = False
    start: Annotated[int, Scalar(units.parse_integer, {"type": "integer"}), "Its first value."] = 0


class StepSpec(Spec):
    move: Annotated[str | None, "How many pieces to move: all, a number or an expression."] = None
    from_: Annotated[str | None, "A zone, a set, a deck, or `own deck` for each player's."] = None
    to: Annotated[str | None, "The zone that gets the pieces, or the counter's new value."] = None
    where: Annotated[str | None, "A condition that the pieces must fit, such as card.cost < 5."] = None
    take: Annotated[str | None, one_of("top", "bottom"), "The end from which the pieces are taken."] = None
    shuffle: Annotated[str | None, "The zone to shuffle."] = None
    roll: Annotated[str | None, "The zone whose dice are rolled."] = None
    set: Annotated[str | None, "The counter to set."] = None


# Steps are read one by one, once the sets are known, so that a faulty step hides no other.
_RawSteps = Annotated[Node | None, Scalar(lambda node: node, lambda: schema_of(list[StepSpec]))]
RuleSteps = Annotated[Node | None, Scalar(lambda node: node, {"allOf": [STEPS]})]
_Expression = Annotated[Node | None, Scalar(lambda node: node, TEXT_SCHEMA)]
_PHASES = {"anyOf": [STEPS, {"type": "object", "additionalProperties": STEPS}]}
_ENDINGS = {"anyOf": [TEXT_SCHEMA, {"type": "object", "additionalProperties": TEXT_SCHEMA}]}


class RoundSpec(Spec):
    start: Annotated[RuleSteps, "The steps before a round's first turn."] = None
    until: Annotated[_Expression, "When a round is over. By default, each player has one turn."] = None
    finish: Annotated[RuleSteps, "The steps after a round's last turn."] = None


class RankSpec(Spec):
    most: Annotated[_Expression, "The player with the most of this wins."] = None
    least: Annotated[_Expression, "The player with the least of this wins."] = None


class EndSpec(RankSpec):
    when: Annotated[
        Node | None, Scalar(lambda node: node, _ENDINGS), "The condition that ends the game, or several by name."
    ] = None
    after: Annotated[str | None, one_of("round", "turn", "move"), "How often that is looked at."] = None
    scoring: Annotated[RuleSteps, "The steps that count the final score."] = None
    wins: Annotated[_Expression, "A condition that a player must meet to win."] = None
    ties: Annotated[list[RankSpec], "What breaks a tie, in order."] = field(default_factory=list)


class PlaySpec(Spec):
    players: Annotated[list[Positive], "The player counts."] = field(default_factory=list)
    zones: Annotated[dict[str, ZoneSpec], "The places where pieces lie."] = field(default_factory=dict)
    counters: Annotated[dict[str, CounterSpec], "The numbers that are kept."] = field(default_factory=dict)
    setup: Annotated[_RawSteps, "The steps that deal the game from the box, in order."] = None
    define: Annotated[dict[str, Raw], "Names for expressions that the rules use often."] = field(default_factory=dict)
    opening: Annotated[
        Node | None, Scalar(lambda node: node, steps_schema), "Steps after the set-up, in which players may choose."
    ] = None
    round: Annotated[RoundSpec, "What happens before and after each round of turns."] = field(default_factory=RoundSpec)
    turn: Annotated[
        Node | None, Scalar(lambda node: node, _PHASES), "The steps of a turn, or its phases with their steps."
    ] = None
    end: Annotated[EndSpec, "When the game ends, and who wins."] = field(default_factory=EndSpec)
    max_turns: Annotated[Positive | None, "Turns for each player before a game counts as unfinished."] = None
    unplayed: Annotated[list[str], "Sets and columns that take no part in play."] = field(default_factory=list)
    words: Annotated[dict[str, Localised], "Translations of zones, questions and options."] = field(
        default_factory=dict
    )
