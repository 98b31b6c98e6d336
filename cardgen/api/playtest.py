"""`playtest`: bots play a game, and its numbers come back as text, JSON and a PDF."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from cardgen.checks.play import load_series
from cardgen.core.diagnostics import InputError, Span, UsageError, listed, plural, quoted, suggest
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.engine.comparison import differences
from cardgen.engine.impact import REPLAYS, Experiments, experiment_batch
from cardgen.engine.search_trial import MOST_GAMES, search_trial
from cardgen.engine.series import BATCH, MatchError, Series, batches, play_batch, transcript_of
from cardgen.engine.tally import Tally
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.formats.nodes import span_of
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options, suffix_for
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.pipeline.workers import workers
from cardgen.project.changes import split_change, with_change
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.model import Game
from cardgen.reports.charts import playtest_pages
from cardgen.reports.findings import difference_findings, findings, impact_findings, search_findings
from cardgen.reports.plain_words import in_words, is_outplayed
from cardgen.reports.playtest import as_text


class _Seats(NamedTuple):
    players: int | None
    bots: list[str]
    decks: list[str]
    seed: int


class _Alternative(NamedTuple):
    """A variant, or a change to the card with this key."""

    name: str
    game: Game
    card: str = ""


def _series(run: Run, game: Game, seats: _Seats, trying: str = "") -> tuple[Series, str] | None:
    """Also gives the game's ordinary bot."""
    players, bots, decks, seed = seats
    if not game.spec.rules:
        hint = "add `rules: rules.py:Rules` to game.yaml; `cardgen new` writes an example"
        raise InputError("no-rules", "the game has no rules to play", hint, Span(display_path(game.source)))
    prepared = None
    with run.report.catching(span_of(game.spec.rules)):
        prepared = load_series(game, run.report, trying)
    if not prepared:
        return None
    series, known = prepared[0], (*prepared[0].bots, "search")
    for what, asked, choices in (("bot", bots, known), ("deck", decks, series.decks)):
        if unknown := [name for name in asked if name not in choices]:
            raise UsageError(f"{game.name} has no {what} {quoted(unknown[0])}; {suggest(unknown[0], choices)}")
    if players is None:
        players = len(bots) if len(bots) in series.players else min(series.players)
    if players not in series.players:
        raise UsageError(f"{game.name} is for {listed(series.players)} players, not {players}")
    # A deck list on its own meets all of the game's decks.
    chosen = tuple(decks) if len(decks) >= players else series.decks
    default = "greedy" if "greedy" in known else "random"
    return replace(
        series, players=(players,), bots=tuple(bots or [default]), seed=seed, decks=chosen, mixed=False
    ), default


def _alternatives(
    run: Run, game: Game, options: LoadOptions, names: list[str], tries: Sequence[str]
) -> list[_Alternative]:
    if names == ["all"]:
        names = [str(name) for name in game.spec.variants if name not in game.variants]
    found = [
        _Alternative(name, load_game(game.source, replace(options, variants=(*options.variants, name)), run.report))
        for name in dict.fromkeys(names)
    ]
    for typed in tries:
        with run.report.catching(Span(display_path(game.source))):
            changed, card = with_change(game, typed)
            found.append(_Alternative(typed, changed, card.key))
    return found


def _progress(run: Run, stage: str) -> Callable[[int, int], None]:
    return partial(run.progress, stage) if run.progress else lambda *_: None


def _batch_size(series: Series, games: int) -> int:
    """Quick games go in large batches, or sending them to workers would cost more than playing them."""
    return BATCH if "search" in series.bots else max(BATCH, min(games // 40, 500))


def _warn_of_shortages(run: Run, game: Game, tally: Tally, name: str = "") -> None:
    for what, count in sorted(tally.shortages.items()):
        message = f"{f'with {name}: ' if name else ''}the box ran short of {what} in {plural(count, 'game')}"
        run.report.warning("play", message, "print more of them", span_of(game.spec.rules))


def _play(run: Run, game: Game, series: Series, games: int, executor: Executor | None, name: str = "") -> Tally:
    tally, done = Tally(), _progress(run, f"Playing {name or game.name}")
    for batch in batches(play_batch, series, range(games), executor, _batch_size(series, games)):
        tally.add(batch)
        done(tally.games, games)
    _warn_of_shortages(run, game, tally, name)
    return tally


def _experiment(run: Run, game: Game, series: Series, games: int, executor: Executor | None) -> Experiments:
    found, done, seeds = Experiments(), _progress(run, "Swapping cards"), games // (REPLAYS + 1)
    for batch in batches(experiment_batch, series, range(seeds), executor, _batch_size(series, seeds)):
        found.add(batch)
        done(found.plain.games, seeds)
    _warn_of_shortages(run, game, found.plain)
    if found.crashes:
        message = (
            f"the rules crashed in {plural(found.crashes, 'game')} from which cards were missing; those are left out"
        )
        hint = "a card that the rules cannot do without has no measured impact"
        run.report.warning("play", message, hint, span_of(game.spec.rules))
    return found


def _try_search(
    run: Run, series: Series, against: str, games: int, steps: int | None, executor: Executor | None
) -> dict[str, Any] | None:
    """`search` asks more of the rules than other bots do. If they fail it, the playtest still stands."""
    try:
        done = _progress(run, "Trying search")
        return search_findings(search_trial(series, against, range(games), steps, executor, done))
    except MatchError as fault:
        message = f"`search` could not be tried against the bots: {fault.message}"
        run.report.warning("play", message, "run `cardgen check`", fault.span)
        return None


def _warn_of_weak_bots(run: Run, game: Game, found: Mapping[str, Any]) -> None:
    if is_outplayed(found):
        search = found["search"]
        message = (
            f"`search` wins {search['win_rate']:.0%} against `{search['against']}`, so the balance figures mean little"
        )
        hint = "give the rules a better `greedy`, or play with --bots search"
        run.report.warning("weak-bots", message, hint, span_of(game.spec.rules))


def _write_report(run: Run, game: Game, found: dict[str, Any], suffix: str) -> None:
    found["findings"] = in_words(found)
    _warn_of_weak_bots(run, game, found)
    run.details.update(found)
    run.summary += as_text(found)
    title = game.text("title", game.languages[0])
    pages = playtest_pages(title, found, game.languages[0])
    run.write(f"{game.name}/{game.name}-playtest{suffix}.pdf", "report", None, pdf_bytes(pages, title))


def _check_arguments(
    games: int, transcript: int | None, tries: list[str], impact: bool, search_games: int | None
) -> None:
    if games < (least := REPLAYS + 1 if impact else 1):
        raise UsageError(f"games must be {least} or more")
    if transcript is not None and not 1 <= transcript <= games:
        raise UsageError(f"transcript must be a game's number, from 1 to {games}")
    if (search_games or 0) < 0:
        raise UsageError("search_games must be 0 or more")
    for typed in tries:
        split_change(typed)


def playtest(
    game: GameName,
    *,
    players: int | None = None,
    games: int = 200,
    seed: int = 0,
    bots: str | Sequence[str] = (),
    variants: Sequence[str] = (),
    compare: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
    tries: Sequence[str] = (),
    impact: bool = False,
    search_games: int | None = None,
    transcript: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    scheduler: str | None = None,
    out: str | Path = "output",
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Let bots play. This runs the game's own rules.py. Each of `compare` (or `all`) and `tries` is also played."""
    tries = [tries] if isinstance(tries, str) else list(tries)
    _check_arguments(games, transcript, tries, impact, search_games)
    options = load_options(read_options, variants, decks)
    seats = _Seats(players, [bot.lower() for bot in as_list(bots)], [Path(deck).stem for deck in as_list(decks)], seed)
    with Run(out, progress=progress) as run, workers(jobs, executor, scheduler) as pool:
        loaded = next((source.game for source in run.games(game, options)), None)
        others = _alternatives(run, loaded, options, as_list(compare), tries) if loaded and run.ok else []
        if loaded and run.ok and (prepared := _series(run, loaded, seats)):
            watched = tuple(each.card for each in others if each.card)
            series = replace(prepared[0], keeps_results=bool(others), watched=watched)
            trial_games = min(games // (50 if impact else 4), MOST_GAMES) if search_games is None else search_games
            if impact:
                experiments = _experiment(run, loaded, series, max(games - trial_games, REPLAYS + 1), pool)
                tally, more = experiments.plain, impact_findings(series, experiments)
            else:
                tally, more = _play(run, loaded, series, games, pool), {}
            found = {"game": loaded.name, "variants": as_list(variants), **findings(series, tally), **more}
            found |= {"compared": [], "search": None}
            for name, other, card in others:
                if own := _series(run, other, seats, name if card else ""):
                    played = _play(run, other, replace(own[0], keeps_results=True), tally.games, pool, name)
                    changes = difference_findings(differences(series, tally.results, played.results, card), card)
                    found["compared"].append({"variant": name, **findings(own[0], played), **changes})
            if trial_games and series.players[0] > 1:
                steps = tally.decisions if search_games is None else None
                found["search"] = _try_search(run, series, prepared[1], trial_games, steps, pool)
            if transcript:
                found["transcript"] = transcript_of(series, transcript - 1)
            _write_report(run, loaded, found, suffix_for(options.variants))
    return run.result
