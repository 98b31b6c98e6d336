"""Rules as data once they are read: plain values, with every name as it is declared, that can go to another process."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.diagnostics import Span

BLANK_IN_TEXT = re.compile(r"\{([^{}]+)\}")
FINISHED = "finished"  # The name of an ending that has none of its own.


class Name(NamedTuple):
    """`kind` is `zone`, `counter`, `set`, `deck`, `define`, `given`, `function`, or `bound` for what a step named."""

    kind: str
    name: str


@dataclass(frozen=True, eq=False)
class Formula:
    """An expression. `names` says what each name in it stands for, as it is typed there."""

    source: str
    names: Mapping[str, Name] = field(default_factory=dict)
    constant: int | str | None = None
    is_personal: bool = False  # It may differ from player to player.
    reads_only_card: bool = False  # Its value for a card never changes.


class Place(NamedTuple):
    """A zone or counter, with the player or card that has it. Without an `owner`, it is shared or the player's own.

    With the kind `bound`, a verb's value says which zone or counter is meant.
    """

    kind: str
    name: str
    owner: Formula | None = None


@dataclass(frozen=True, eq=False)
class RuleStep:
    """Each key of the step is in the mapping for its kind of value. A text is in `words`, and its blanks in `lists`."""

    kind: str
    label: str  # Such as "step 2.1 of `turn`".
    span: Span
    formulas: dict[str, Formula] = field(default_factory=dict)
    lists: dict[str, tuple[Formula, ...]] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    blocks: dict[str, tuple["RuleStep", ...]] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)
    is_for_each_player: bool = False

    def with_inner_steps(self) -> Iterator["RuleStep"]:
        yield self
        for block in self.blocks.values():
            for step in block:
                yield from step.with_inner_steps()


Steps = tuple[RuleStep, ...]


class Effect(NamedTuple):
    """One effect in a card's cell. `number` counts those of the card from 1."""

    verb: str
    values: Mapping[str, int | str]
    timing: str
    condition: Formula | None
    number: int


class Rank(NamedTuple):
    """`sign` is 1 if the most wins, and -1 if the least does."""

    formula: Formula
    sign: int


@dataclass(frozen=True)
class End:
    """`after` is `round`, `turn` or `move`. `ranks` are the score and then the tie-breaks."""

    span: Span
    when: Mapping[str, Formula]
    after: str
    scoring: Steps
    wins: Formula | None
    ranks: tuple[Rank, ...]


class PythonFile(NamedTuple):
    path: str
    text: str


@dataclass(frozen=True)
class Program:
    """A turn without phases is one phase with no name. `effects` has those that can be played, by a card's key."""

    opening: Steps
    round_start: Steps
    round_until: Formula | None
    round_finish: Steps
    phases: Mapping[str, Steps]
    end: End
    defines: Mapping[str, Formula]
    verbs: Mapping[str, Steps]
    effects: Mapping[str, tuple[Effect, ...]]
    names: Mapping[str, Name]  # The declared and the given ones, by their folded spelling.
    columns: frozenset[str]
    effect_columns: Mapping[str, tuple[str, ...]]  # By set.
    verb_names: tuple[str, ...]  # Folded, and also of those that have no steps.
    columns_read: frozenset[str]
    zones_in_play: tuple[str, ...]
    refills: Mapping[str, str]
    set_kinds: Mapping[str, str]
    unplayed_sets: tuple[str, ...]
    python_files: Mapping[str, PythonFile]
    max_turns: int | None

    def steps_outside_verbs(self) -> Iterator[RuleStep]:
        for block in (self.opening, self.round_start, *self.phases.values(), self.round_finish, self.end.scoring):
            for step in block:
                yield from step.with_inner_steps()

    def all_steps(self) -> Iterator[RuleStep]:
        yield from self.steps_outside_verbs()
        for block in self.verbs.values():
            for step in block:
                yield from step.with_inner_steps()


def with_numbered_blanks(text: str, source: str | None = None) -> str:
    """`Block {card}?` → `Block {0}?`, as the engine writes it. A translation's are numbered as in its `source`."""
    blanks = [blank.strip() for blank in BLANK_IN_TEXT.findall(source or text)]

    def numbered(blank: re.Match[str]) -> str:
        return f"{{{blanks.index(blank[1].strip())}}}" if blank[1].strip() in blanks else blank[0]

    return BLANK_IN_TEXT.sub(numbered, text)
