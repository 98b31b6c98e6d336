"""`start_match`: a game → a match that a program can play."""

from collections.abc import Sequence
from typing import Unpack

from cardgen.checks.play import load_series
from cardgen.core.diagnostics import InputError, UsageError, listed
from cardgen.engine.match import Match
from cardgen.engine.series import guarded
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.run import GameName, Run


def _started(run: Run, source: GameSource, players: int, seed: int, decks: Sequence[str]) -> Match | None:
    game = source.game
    if not game.has_rules:
        raise InputError(
            "no-rules", f"{game.name} has no rules", "write a `turn` under `play` in game.yaml", source.span
        )
    if not run.ok or not (prepared := load_series(game, run.report)):
        return None
    series, rules = prepared
    if players not in rules.players:
        raise UsageError(f"{game.name} is for {listed(rules.players)} players, not {players}")
    if decks and (len(decks) != players or len(set(decks) & set(rules.box.decks)) != players):
        raise UsageError(f"each of the {players} players needs another of these decks: {listed(rules.box.decks)}")
    return guarded(series.source, lambda: Match(rules, players, seed, decks, forkable=True), rules)


def start_match(
    game: GameName,
    *,
    players: int,
    seed: int = 0,
    lang: str | None = None,
    decks: Sequence[str] = (),
    variants: Sequence[str] = (),
    **read_options: Unpack[ReadOptions],
) -> Match:
    """A forkable match at its first choice. This runs the game's own rules.py. `decks` names one for each seat.

    It raises `UsageError`, with the located messages, if the game cannot be played.
    """
    match = None
    with Run() as run:
        games = run.games_in(game, load_options(read_options, variants), lang)
        if len(games) > 1:
            raise UsageError(f"name one game: {listed(source.game.name for source, _ in games)}")
        for source, languages in games:
            if match := _started(run, source, players, seed, decks):
                match._lang = languages[0]
    if not match:
        raise UsageError("\n".join(str(fault) for fault in run.result.diagnostics if fault.severity == "error"))
    return match
