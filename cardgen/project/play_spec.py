"""The keys of `play:` in game.yaml."""

from dataclasses import dataclass, field
from typing import Annotated

from cardgen.core import units
from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.geometry import Point
from cardgen.formats.nodes import Node, Seq
from cardgen.formats.schema import Scalar, schema_of
from cardgen.project.spec_values import Flag, Localised, Positive, one_of


def _parse_places(typed: Node) -> tuple[Point, ...]:
    is_several = isinstance(typed, Seq) and any(isinstance(part, Seq) for part in typed)
    places = []
    for place in typed if is_several else [typed]:
        if not isinstance(place, Seq) or len(place) != 2:
            raise InputError("bad-value", f"{quoted(place)} is not a place", "write it like [120, 45]")
        places.append((units.parse_length(place[0]), units.parse_length(place[1])))
    return tuple(places)


@dataclass(frozen=True, kw_only=True)
class ZoneSpec:
    visible: Annotated[str, one_of("all", "owner", "none"), "Who sees the faces of its pieces."] = "all"
    per_player: Annotated[Flag, "Each player has one."] = False
    per_piece: Annotated[Flag, "Each piece has one, for what is attached to it."] = False
    shape: Annotated[str | None, one_of("row", "pile"), "How its pieces are laid out on the table."] = None
    line: Annotated[Positive | None, "Its line on screen, from the top. Zones with one number lie side by side."] = None
    lies_on: Annotated[str | None, "The set of the board on which it lies."] = None
    at: Annotated[
        tuple[Point, ...], Scalar(_parse_places, {"type": "array"}), "Its place on that board, or a list of places."
    ] = ()


@dataclass(frozen=True, kw_only=True)
class CounterSpec:
    per_player: Annotated[Flag, "Each player has one."] = False
    per_piece: Annotated[Flag, "Each piece has one, as for damage."] = False
    start: Annotated[int, Scalar(units.parse_integer, {"type": "integer"}), "Its first value."] = 0


@dataclass(frozen=True, kw_only=True)
class StepSpec:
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


@dataclass(frozen=True, kw_only=True)
class PlaySpec:
    players: Annotated[list[Positive], "The player counts."] = field(default_factory=list)
    zones: Annotated[dict[str, ZoneSpec], "The places where pieces lie."] = field(default_factory=dict)
    counters: Annotated[dict[str, CounterSpec], "The numbers that are kept."] = field(default_factory=dict)
    setup: Annotated[_RawSteps, "The steps that deal the game from the box, in order."] = None
    words: Annotated[dict[str, Localised], "Translations of zones, questions and options."] = field(
        default_factory=dict
    )
