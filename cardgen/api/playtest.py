"""`playtest`: bots play a game, and its numbers come back as text, JSON and a PDF."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from cardgen.checks.play import load_series
from cardgen.core.diagnostics import InputError, Span, UsageError, listed, quoted, suggest
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.engine.series import BATCH, Series, batches, transcript_of
from cardgen.engine.tally import Tally
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.formats.nodes import span_of
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options, suffix_for
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.pipeline.workers import workers
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.model import Game
from cardgen.reports.charts import playtest_pages
from cardgen.reports.playtest import as_text, findings


def _series(run: Run, game: Game, players: int | None, bots: list[str], decks: list[str], seed: int) -> Series | None:
    if not game.spec.rules:
        hint = "add `rules: rules.py:Rules` to game.yaml; `cardgen new` writes an example"
        raise InputError("no-rules", "the game has no rules to play", hint, Span(display_path(game.source)))
    prepared = None
    with run.report.catching(span_of(game.spec.rules)):
        prepared = load_series(game, run.report)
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
    return replace(series, players=(players,), bots=tuple(bots or [default]), seed=seed, decks=chosen, mixed=False)


def _compared(run: Run, game: Game, options: LoadOptions, names: list[str]) -> dict[str, Game]:
    if names == ["all"]:
        names = [str(name) for name in game.spec.variants if name not in game.variants]
    return {
        name: load_game(game.source, replace(options, variants=(*options.variants, name)), run.report) for name in names
    }


def _play(run: Run, game: Game, series: Series, games: int, executor: Executor | None) -> dict[str, Any]:
    tally = Tally()
    # Quick games go in large batches, or sending them to workers would cost more than playing them.
    size = BATCH if "search" in series.bots else max(BATCH, min(games // 40, 500))
    for batch in batches(series, games, executor, size):
        tally.add(batch)
        if run.progress:
            run.progress(f"Playing {listed(game.variants) or game.name}", tally.games, games)
    for what, count in sorted(tally.shortages.items()):
        run.report.warning(
            "play", f"the box ran short of {what} in {count} games", "print more of them", span_of(game.spec.rules)
        )
    return findings(series, tally)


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
    transcript: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    out: str | Path = "output",
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Let bots play. This runs the game's own rules.py. Each of `compare` (or `all`) is also played, for contrast."""
    if games < 1:
        raise UsageError("games must be 1 or more")
    if transcript is not None and not 1 <= transcript <= games:
        raise UsageError(f"transcript must be a game's number, from 1 to {games}")
    options = load_options(read_options, variants, decks)
    seats = players, [bot.lower() for bot in as_list(bots)], [Path(deck).stem for deck in as_list(decks)], seed
    with Run(out, progress=progress) as run, workers(jobs, executor) as pool:
        loaded = next((source.game for source in run.games(game, options)), None)
        others = _compared(run, loaded, options, as_list(compare)) if loaded and run.ok else {}
        if loaded and run.ok and (series := _series(run, loaded, *seats)):
            found = {
                "game": loaded.name,
                "variants": as_list(variants),
                **_play(run, loaded, series, games, pool),
                "compared": [],
            }
            for name, other in others.items():
                if other_series := _series(run, other, *seats):
                    found["compared"].append({"variant": name, **_play(run, other, other_series, games, pool)})
            if transcript:
                found["transcript"] = transcript_of(series, transcript - 1)
            run.details.update(found)
            run.summary += as_text(found)
            title = loaded.text("title", loaded.languages[0])
            suffix = suffix_for(options.variants)
            pages = playtest_pages(title, found, loaded.languages[0])
            run.write(f"{loaded.name}/{loaded.name}-playtest{suffix}.pdf", "report", None, pdf_bytes(pages, title))
    return run.result
