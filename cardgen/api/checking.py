"""`check`: a game's counts, sheets and play, each judged apart."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

from cardgen.api.books import editions
from cardgen.api.printing import print_spec, printouts, sheet_settings
from cardgen.api.results import Result
from cardgen.api.run import GameName, Progress, Reading, Run, load_options
from cardgen.api.workers import workers
from cardgen.checks import play
from cardgen.checks.art import check_art
from cardgen.checks.counts import check_counts
from cardgen.checks.sheets import check_inventory, check_sheets
from cardgen.checks.translations import check_translation
from cardgen.diagnostics import Report, Span, UsageError, listed, plural, shown
from cardgen.engine.loading import is_bundled
from cardgen.engine.protocol import UNFINISHED
from cardgen.frames import Piece
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.project.model import Game
from cardgen.project.spec import PrintSpec
from cardgen.project.tree import span_of

Verdict = tuple[str, str]


def check_printing(renderer: Renderer, pieces: Sequence[Piece], report: Report) -> int:
    """The sheets check for one language. Gives the number of pages that it read."""
    settings, read = sheet_settings(print_spec(renderer.game, PrintSpec(), report)), 0
    check_inventory(renderer.game, pieces, report)
    for printout in printouts(renderer, pieces, settings):
        pages = list(printout.pages())
        check_sheets(printout.pieces, pages, printout.settings, report)
        read += len(pages)
    return read


def play_briefly(run: Run, game: Game) -> None:
    """For `build`, which runs no designer's code."""
    if not is_bundled(game):
        return
    own = Report()
    with own.catching(span_of(game.spec.rules)):
        if prepared := play.prepare(game, own):
            tally, required, unseen = play.validate(game, *prepared, play.BRIEF, own)
    run.report.extend(replace(each, severity="warning") for each in own)
    if own.errors:
        run.summary.append(f"{game.name}: validation play found {plural(own.errors, 'fault')}; run `cardgen check`")
    else:
        rest = "; `cardgen check` plays on for the rest" * bool(unseen)
        seen = f"{required - len(unseen)} of {required} required things seen"
        run.summary.append(f"{game.name}: {tally.games} validation games played without a fault, {seen}{rest}")


def _check_faces(run: Run, game: Game, errors_on_loading: int) -> tuple[Verdict, Verdict]:
    counts, sheets = Report(), Report()
    check_counts(game, counts)
    layouts, pages = Layouts(game, counts), 0
    laid_out = not errors_on_loading and len(layouts.sets) == len(game.sets)
    for lang in game.languages:
        check_translation(game, lang, counts)
        renderer = Renderer(layouts, lang, counts)
        pieces = list(run.tracked(renderer.pieces(), f"Laying out {game.name} ({lang})", sum(1 for _ in game.cards())))
        check_art(game, pieces, counts)
        if laid_out:
            with sheets.catching(Span(shown(game.source))):
                pages += check_printing(renderer, pieces, sheets)
        if game.spec.rulebook and laid_out:
            editions(renderer, sheet_settings(print_spec(game, PrintSpec(), counts)).paper, counts)
    run.report.extend([*counts, *sheets])
    declared = any(
        each.spec.expect.total or each.spec.expect.by or each.spec.expect.designs for each in game.sets.values()
    )
    total = plural(sum(card.copies for card in game.cards()), "piece")
    total += ", as declared" if declared else " (no totals are declared)"
    counted = f"{total}; all lay out in {listed(game.languages)}"
    failures = counts.errors + errors_on_loading
    # One lost card can bring many errors, and its count would scroll out of sight.
    miscount = next((f"; {each.message}" for each in counts if each.code == "incomplete-set"), "")
    first = ("failed", plural(failures, "error") + miscount) if failures else ("passed", counted)
    if not laid_out:
        return first, ("not checked", "the data or layouts have errors")
    held = f"{plural(pages, 'page')} hold exactly those pieces, each with its own back"
    return first, ("failed", plural(sheets.errors, "error")) if sheets.errors else ("passed", held)


def _check_play(run: Run, game: Game, games: int | None, seed: int, executor: Executor | None) -> tuple[Verdict, int]:
    own, played, outcome = Report(), 0, ""
    effort, hint = play.THOROUGH, "look at what it needs; the bots may also never try it"
    if games:
        effort = effort._replace(least_games=games, most_games=games, most_choices=math.inf)
        hint = "play more games, or leave --games out"
    with own.catching(span_of(game.spec.rules)):
        if prepared := play.prepare(game, own):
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
    **reading: Unpack[Reading],
) -> Result:
    """Prove a game complete. This runs the game's own rules.py. `decks` are deck lists to check beside its own."""
    if games is not None and games < 1:
        raise UsageError("games must be 1 or more")
    options = load_options(reading, variants, decks)
    with Run(progress=progress) as run, workers(jobs, executor) as pool:
        run.details["checks"], errors_before = [], 0
        for loaded in run.games(game, options):
            errors_on_loading = run.report.errors - errors_before
            counts, sheets = _check_faces(run, loaded, errors_on_loading)
            reason = "the data has errors" if loaded.spec.rules else "the game has no rules"
            verdict, played = ("not playtested", reason), 0
            if loaded.spec.rules and not errors_on_loading:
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
            errors_before = run.report.errors
    return run.result
