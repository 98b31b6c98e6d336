"""`playtest`: bots play a game, and its numbers come back as text, JSON and a PDF."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from cardgen.checks.play import load_series, shortage_faults, watching
from cardgen.core.diagnostics import InputError, Span, UsageError, listed, quoted, suggest
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.engine.experiments import Alternative, Measurements, Plan, expectations_of, measure
from cardgen.engine.impact import REPLAYS
from cardgen.engine.series import MatchError, Series, transcript_of
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options, suffix_for
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.pipeline.workers import workers
from cardgen.project.changes import split_change, with_change
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.model import Game
from cardgen.reports.charts import playtest_pages
from cardgen.reports.findings import findings
from cardgen.reports.plain_words import in_words, is_outplayed
from cardgen.reports.playtest import as_text


class _Seats(NamedTuple):
    players: int | None
    bots: list[str]
    decks: list[str]
    seed: int


class _OtherGame(NamedTuple):
    """A variant, or a change to the card with this key."""

    name: str
    game: Game
    card: str = ""


def _series(run: Run, game: Game, seats: _Seats, trying: str = "") -> tuple[Series, str] | None:
    """Also gives the game's ordinary bot."""
    players, bots, decks, seed = seats
    if not game.has_rules:
        hint = "write a `turn` under `play` in game.yaml; `cardgen new DIR --like shedding` writes an example"
        raise InputError("no-rules", "the game has no rules to play", hint, Span(display_path(game.source)))
    prepared = None
    with run.report.catching(game.rules_span):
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


def _other_games(
    run: Run, game: Game, options: LoadOptions, names: list[str], tries: Sequence[str]
) -> list[_OtherGame]:
    if names == ["all"]:
        names = [str(name) for name in game.spec.variants if name not in game.variants]
    found = [
        _OtherGame(name, load_game(game.source, replace(options, variants=(*options.variants, name)), run.report))
        for name in dict.fromkeys(names)
    ]
    for typed in tries:
        with run.report.catching(Span(display_path(game.source))):
            changed, card = with_change(game, typed)
            found.append(_OtherGame(typed, changed, card.key))
    return found


def _plan(run: Run, game: Game, others: Sequence[_OtherGame], seats: _Seats, games: int) -> Plan | None:
    if not (prepared := _series(run, game, seats)):
        return None
    series, ordinary_bot = prepared
    alternatives = []
    for name, other, card in others:
        if own := _series(run, other, seats, name if card else ""):
            alternatives.append(Alternative(name, own[0], card))
    return Plan(game.name, series, games, ordinary_bot, alternatives) if run.ok else None


def _warn_of_faults(run: Run, game: Game, plan: Plan, measured: Measurements) -> None:
    rules_span = game.rules_span
    tallies = {"": measured.tally}
    for alternative, compared in zip(plan.alternatives, measured.compared, strict=True):
        tallies[f"with {alternative.name}: "] = compared.tally
    for about, tally in tallies.items():
        for code, message, hint in shortage_faults(game, tally):
            run.report.warning(code, about + message, hint, rules_span)
    pieces = {piece.key: piece for piece in plan.series.box.pieces}
    for (key, is_extra), crash in measured.impacts.crashes.items():
        card = f"{quoted(pieces[key])} ({key})"
        message = f"with {f'one more {card}' if is_extra else f'{card} swapped for another card'}, {crash.message}"
        outcome = "it no longer takes another card's place" if is_extra else "its impact is not measured"
        hint = f"{outcome}, and the other cards are measured as usual; mend the rules if they should allow this"
        run.report.add("warning", "play", message, hint, crash.span or pieces[key]._span, card=key)
    if fault := measured.search_fault:
        message = f"`search` could not be tried against the bots: {fault.message}"
        run.report.warning("play", message, "run `cardgen check`", fault.span)


def _warn_of_weak_bots(run: Run, game: Game, found: Mapping[str, Any]) -> None:
    if is_outplayed(found):
        search = found["search"]
        message = (
            f"`search` wins {search['win_rate']:.0%} against `{search['against']}`, so the balance figures mean little"
        )
        better = "give the rules a better `greedy`" if game.spec.rules else "tell the choices what to `prefer`"
        hint = f"{better}, or play with --bots search"
        run.report.warning("weak-bots", message, hint, game.rules_span)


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
        others = _other_games(run, loaded, options, as_list(compare), tries) if loaded and run.ok else []
        if loaded and run.ok and (plan := _plan(run, loaded, others, seats, games)):
            if search_games is None and not loaded.spec.rules:
                search_games = 0  # With rules as data, a short trial would have too few games to tell anything.
            plan = plan._replace(measures_impact=impact, search_games=search_games)
            try:
                measured = measure(plan, pool, run.progress)
            except MatchError as fault:
                if not tries:  # The table plays the game as its files have it, without a change that is only tried.
                    run.summary.append(
                        watching("You can watch the game that failed", loaded, fault.match, options.deck_lists)
                    )
                raise
            _warn_of_faults(run, loaded, plan, measured)
            found = {"game": loaded.name, "variants": as_list(variants)}
            found |= findings(plan, measured, expectations_of(plan.series))
            if transcript:
                found["transcript"] = transcript_of(plan.series, transcript - 1)
            _write_report(run, loaded, found, suffix_for(options.variants))
            for longest in measured.tally.longest[:1]:
                code = plan.series.code(longest.number)
                run.summary.append(watching("You can watch the longest game", loaded, code, options.deck_lists))
    return run.result
