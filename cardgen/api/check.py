"""`check`: a game's counts, sheets and play, each judged apart."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

from cardgen.checks import play
from cardgen.core.diagnostics import Report, UsageError, listed, plural
from cardgen.core.progress import Progress
from cardgen.engine.protocol import UNFINISHED
from cardgen.formats.nodes import span_of
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.policy import CHECK
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.pipeline.workers import workers
from cardgen.project.model import Game

Verdict = tuple[str, str]


def _check_pieces(run: Run, source: GameSource) -> tuple[Verdict, Verdict]:
    """The verdicts on the counts and on the sheets."""
    game, errors_before = source.game, run.report.errors
    sheets = [prepare(source, lang, CHECK).sheets for lang in game.languages]
    found = [each for each in run.report if each.severity == "error"][errors_before:]
    sheet_errors = {error for each in sheets if each for error in each.errors}
    if failures := source.load_errors + sum(each not in sheet_errors for each in found):
        # One lost card can bring many errors, and its count would scroll out of sight.
        miscount = next((f"; {each.message}" for each in found if each.code == "incomplete-set"), "")
        counts = "failed", plural(failures, "error") + miscount
    else:
        expected = [each.spec.expect for each in game.sets.values()]
        declared = any(each.total or each.by or each.designs for each in expected)
        total = plural(sum(card.copies for card in game.cards()), "piece")
        total += ", as declared" if declared else " (no totals are declared)"
        counts = "passed", f"{total}; all lay out in {listed(game.languages)}"
    if not all(sheets):
        return counts, ("not checked", "the data or layouts have errors")
    if sheet_errors:
        return counts, ("failed", plural(len(sheet_errors), "error"))
    pages = plural(sum(each.pages for each in sheets if each), "page")
    return counts, ("passed", f"{pages} hold exactly those pieces, each with its own back")


def _check_play(run: Run, game: Game, games: int | None, seed: int, executor: Executor | None) -> tuple[Verdict, int]:
    own, played, outcome = Report(), 0, ""
    effort, hint = play.THOROUGH, "look at what it needs; the bots may also never try it"
    if games:
        effort = effort._replace(least_games=games, most_games=games, most_choices=math.inf)
        hint = "play more games, or leave --games out"
    with own.catching(span_of(game.spec.rules)):
        if prepared := play.load_series(game, own):
            series, rules = replace(prepared[0], seed=seed), prepared[1]
            progress = partial(run.progress, f"Playing {game.name}") if run.progress else None
            tally, required, unseen = play.validate(game, series, rules, effort, own, executor, progress)
            played, sizes = tally.games, listed(sorted(tally.table_sizes))
            for message, span in unseen.items():
                own.error(play.CODE, f"in {plural(played, 'game')}, {message}", hint, span)
            outcome = f"{plural(played, 'game')} with {sizes} players saw all {required} required things"
            if unfinished := tally.endings[UNFINISHED]:
                outcome += f"; {unfinished} were unfinished after {rules.max_turns} turns a player"
    run.report.extend(own)
    return ("failed", plural(own.errors, "error")) if own.errors else ("passed", outcome), played


def check(
    game: GameName = None,
    *,
    games: int | None = None,
    seed: int = 0,
    variants: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Prove a game complete. This runs the game's own rules.py. `decks` are deck lists to check beside its own."""
    if games is not None and games < 1:
        raise UsageError("games must be 1 or more")
    options = load_options(read_options, variants, decks)
    with Run(progress=progress) as run, workers(jobs, executor) as pool:
        run.details["checks"] = []
        for source in run.games(game, options):
            loaded = source.game
            counts, sheets = _check_pieces(run, source)
            reason = "the data has errors" if loaded.spec.rules else "the game has no rules"
            verdict, played = ("not playtested", reason), 0
            if loaded.spec.rules and not source.load_errors:
                verdict, played = _check_play(run, loaded, games, seed, pool)
            verdicts = {"counts": counts, "sheets": sheets, "play": verdict}
            run.summary += [
                loaded.name,
                *(f"  {part + ':':7} {status}: {text}" for part, (status, text) in verdicts.items()),
            ]
            run.details["checks"].append(
                {"game": loaded.name, **{part: each[0] for part, each in verdicts.items()}, "games": played}
            )
            run.count(loaded)
    return run.result
