"""`check`: a game's counts, sheets, set-up and play, each judged apart."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Unpack

from cardgen.checks import play, setup
from cardgen.checks.unplayed_text import check_unplayed_text
from cardgen.core.diagnostics import InputError, Report, UsageError, listed, plural
from cardgen.core.progress import Progress
from cardgen.engine.inventory import inventory_of
from cardgen.engine.loading import find_rules
from cardgen.engine.match_code import MatchCode
from cardgen.engine.protocol import UNFINISHED, Rules
from cardgen.engine.series import MatchError, Series, make_rules, transcript_of
from cardgen.engine.tally import Tally
from cardgen.formats.nodes import span_of
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.policy import CHECK
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.pipeline.workers import workers
from cardgen.project.model import Game
from cardgen.project.spec import ExpectSpec

Verdict = tuple[str, str]


class _FailedMatch(NamedTuple):
    code: MatchCode
    transcript: Sequence[str]


def _how_declared(game: Game) -> str:
    undeclared = [f"`{name}`" for name, card_set in game.sets.items() if card_set.spec.expect == ExpectSpec()]
    if len(undeclared) == len(game.sets):
        return " (no totals are declared)"
    if undeclared:
        return f" (no total is declared for {listed(undeclared)}; the other sets match theirs)"
    return ", as declared"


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
        total = plural(sum(card.copies for card in game.cards()), "piece") + _how_declared(game)
        counts = "passed", f"{total}; all lay out in {listed(game.languages)}"
    if not all(sheets):
        return counts, ("not checked", "the data or layouts have errors")
    if sheet_errors:
        return counts, ("failed", plural(len(sheet_errors), "error"))
    pages = plural(sum(each.pages for each in sheets if each), "page")
    return counts, ("passed", f"{pages} hold exactly those pieces, each with its own back")


def _failed_match(series: Series, tally: Tally) -> list[_FailedMatch]:
    """One that ran shortest or, if none ended, the first of all."""
    short = [shortage.number for shortage in tally.shortages.values()]
    if not short and tally.endings[UNFINISHED] < tally.games:
        return []
    number = min(short, default=0)
    return [_FailedMatch(series.code(number), transcript_of(series, number))]


def _check_play(
    run: Run, game: Game, games: int | None, seed: int, executor: Executor | None, failed: list[_FailedMatch]
) -> tuple[Verdict, int]:
    """`failed` gets a match that went wrong."""
    own, played, outcome = Report(), 0, ""
    effort, hint = play.THOROUGH, "look at what it needs; the bots may also never try it"
    if not game.spec.rules:
        hint += ". If it is only rare, ask for more games. List a set that takes no part in play under `unplayed`"
    if games:
        effort = effort._replace(least_games=games, most_games=games, most_choices=math.inf)
        hint = "play more games, or leave --games out"
    with own.catching(game.rules_span):
        if prepared := play.load_series(game, own):
            series, rules = replace(prepared[0], seed=seed), prepared[1]
            progress = partial(run.progress, f"Playing {game.name}") if run.progress else None
            try:
                tally, required, unseen = play.validate(game, series, rules, effort, own, executor, progress)
            except MatchError as fault:
                failed.append(_FailedMatch(fault.match, fault.transcript))
                raise
            failed += _failed_match(series, tally)
            played, sizes = tally.games, listed(sorted(tally.table_sizes))
            for message, span in unseen.items():
                own.error(play.CODE, f"in {plural(played, 'game')}, {message}", hint, span)
            outcome = f"{plural(played, 'game')} with {sizes} players saw all {required} required things"
            if unfinished := tally.endings[UNFINISHED]:
                outcome += f"; {unfinished} were unfinished after {rules.max_turns} turns a player"
    run.report.extend(own)
    return ("failed", plural(own.errors, "error")) if own.errors else ("passed", outcome), played


def _player_counts(game: Game, runs_rules: bool) -> Sequence[int]:
    """Empty if neither `play` nor rules that may be run give them."""
    if game.spec.play.players or not (game.has_rules and runs_rules):
        return sorted(set(game.spec.play.players))
    try:
        return make_rules(find_rules(game), inventory_of(game)).players
    except InputError:
        return ()  # The games report it.


def _check_setup(run: Run, source: GameSource, runs_rules: bool) -> Verdict:
    game, own = source.game, Report()
    if source.steps is None:
        return "failed", "`play` has errors"
    if not source.steps:
        return "not declared", "the game has no steps under `play.setup`"
    if source.load_errors:
        return "failed", "the data has errors"
    counts = _player_counts(game, runs_rules)
    if not counts:
        counts = Rules.players
        message = f"`play` gives no player counts, so the set-up is dealt only for {listed(counts)}"
        own.warning(setup.CODE, message, "list them, as in `players: [2, 3, 4]`", span_of(game.spec.play.setup))
    deals = "every deal" if setup.check_setup(game, counts, own) else "the trial deals"
    run.report.extend(own)
    if own.errors:
        return "failed", plural(own.errors, "error")
    return "passed", f"the box has enough for {deals} with {listed(counts)} players"


def _judge(
    run: Run, source: GameSource, play_it: Callable[[list[_FailedMatch]], tuple[Verdict, int]] | None, transcript: bool
) -> None:
    """Without `play_it`, no designer's code is run."""
    loaded = source.game
    counts, sheets = _check_pieces(run, source)
    dealt = _check_setup(run, source, runs_rules=bool(play_it))
    reason = "the data has errors" if loaded.has_rules else "the game has no rules"
    verdict, played = ("not playtested", reason), 0
    failed: list[_FailedMatch] = []
    if loaded.has_rules and not source.load_errors and source.steps is not None:
        verdict, played = play_it(failed) if play_it else (("not playtested", "the rules were not run"), 0)
        unplayed = check_unplayed_text(source.layouts, source.program, run.report) if source.program else 0
        if unplayed and verdict[0] == "passed":
            verdict = "passed", f"{verdict[1]}; the printed text of {plural(unplayed, 'card')} was not played"
    verdicts = {"counts": counts, "sheets": sheets, "setup": dealt, "play": verdict}
    run.summary += [loaded.name, *(f"  {part + ':':7} {status}: {text}" for part, (status, text) in verdicts.items())]
    for match in failed:
        run.summary.append(
            play.watching("  You can watch the game that failed", loaded, match.code, source.options.deck_lists)
        )
    if failed and transcript:
        run.summary += ["The game that failed:", *failed[0].transcript]
        run.details.setdefault("transcript", list(failed[0].transcript))
    elif failed:
        run.summary.append("  Add --transcript to follow the game that failed, move by move.")
    run.details["checks"].append(
        {"game": loaded.name, **{part: each[0] for part, each in verdicts.items()}, "games": played}
    )
    run.count(loaded)


def _read_back(run: Run, game: Game) -> None:
    from cardgen.project.rules.sentences import PARTS, numbered, read_back

    parts = {name: list(numbered(sentences)) for name, sentences in read_back(game).items()}
    run.details["checks"][-1]["sentences"] = parts
    for name, lines in parts.items():
        run.summary += ["", PARTS[name], *(f"  {line}" for line in lines)]
    if not parts:
        run.summary.append("  The game has no steps under `play` to read back.")


def check(
    game: GameName = None,
    *,
    games: int | None = None,
    seed: int = 0,
    variants: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
    jobs: int = 1,
    executor: Executor | None = None,
    scheduler: str | None = None,
    transcript: bool = False,
    sentences: bool = False,
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Prove a game complete. This runs the game's own rules.py. `decks` are deck lists to check beside its own."""
    if games is not None and games < 1:
        raise UsageError("games must be 1 or more")
    options = load_options(read_options, variants, decks)
    with Run(progress=progress) as run, workers(jobs, executor, scheduler) as pool:
        run.details["checks"] = []
        for source in run.games(game, options):
            _judge(run, source, partial(_check_play, run, source.game, games, seed, pool), transcript)
            if sentences and source.steps is not None:
                _read_back(run, source.game)
    return run.result


def check_without_play(
    game: GameName,
    *,
    variants: Sequence[str] = (),
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """The counts, the sheets and the set-up alone, which run no designer's code."""
    with Run(progress=progress) as run:
        run.details["checks"] = []
        for source in run.games(game, load_options(read_options, variants)):
            _judge(run, source, None, False)
    return run.result
