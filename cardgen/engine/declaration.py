"""`play:` in game.yaml → the table that it declares, as plain data that can be sent to another process."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, Report, Span, together
from cardgen.project.model import Game
from cardgen.project.read_steps import read_play
from cardgen.project.rules.program import Program
from cardgen.project.steps import Step
from cardgen.templates.records import Record


class ZoneKind(NamedTuple):
    """`visible` is `all`, `owner` or `none`. There is one for the game, or one for each player or each piece."""

    visible: str = "all"
    per_player: bool = False
    per_piece: bool = False
    shape: str | None = None  # This and `line` are hints for the screen, which a rules class may give.
    line: int | None = None


class CounterKind(NamedTuple):
    per_player: bool = False
    per_piece: bool = False
    start: int = 0


@dataclass(frozen=True)
class Declaration:
    """`words` and `names` are by language: the first by the text that the rules use, the second by a piece's key."""

    players: tuple[int, ...] = ()
    zones: Mapping[str, ZoneKind] = field(default_factory=dict)
    counters: Mapping[str, CounterKind] = field(default_factory=dict)
    languages: tuple[str, ...] = ("en",)
    words: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    names: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    rules_span: Span | None = None
    setup: tuple[Step, ...] = ()
    cards: Mapping[str, Record] = field(default_factory=dict)  # By key, as the steps' expressions see them.
    program: Program | None = None


def _steps_of(game: Game) -> tuple[tuple[Step, ...], Program | None]:
    report = Report()
    steps = read_play(game, report)
    if steps is None:
        errors = (fault for fault in report if fault.severity == "error")
        raise together([InputError(own.code, own.message, own.hint, Span(own.file or "", own.line)) for own in errors])
    return steps


def declaration_of(game: Game) -> Declaration:
    spec, words = game.spec.play, [key.removeprefix("play.") for key in game.phrases if key.startswith("play.")]
    steps, program = _steps_of(game)
    read_cards = game.cards() if steps or program else ()
    return Declaration(
        tuple(spec.players),
        {str(name): ZoneKind(str(zone.visible), zone.per_player, zone.per_piece) for name, zone in spec.zones.items()},
        {str(name): CounterKind(own.per_player, own.per_piece, own.start) for name, own in spec.counters.items()},
        tuple(map(str, game.languages)),
        {
            lang: {text: str(own) for text in words if (own := game.phrases[f"play.{text}"].by_language.get(lang))}
            for lang in game.languages
        },
        {
            lang: {card.key: str(game.sets[card.set].name_of(card, lang)) for card in game.cards()}
            for lang in game.languages[1:]
        },
        game.rules_span,
        steps,
        {card.key: game.sets[card.set].record(card, game.languages[0]) for card in read_cards},
        program,
    )
