"""A short Build PDF runs in the server, which has started already and has laid the cards out for the page.

It takes every step of `cardgen build`, but borrows the tables and those cards if no file has changed since.
Building runs no designer's code. A long build gets a process, where it does not slow the editing.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from cardgen.api.build import BuildPlan, steps_of
from cardgen.core.diagnostics import UsageError
from cardgen.core.parallel import Cores
from cardgen.frames import pictures
from cardgen.layout.edition import Edition
from cardgen.pipeline.laid_out import LaidOutCards, LayoutTerms
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.reprints import recorded_pieces
from cardgen.pipeline.run import Run
from cardgen.pipeline.side_by_side import is_worth_workers
from cardgen.studio.job_build import build, games_of, plan_of
from cardgen.studio.jobs import Job, run_in_a_process
from cardgen.studio.open_game import OUTSIDE, OpenGame
from cardgen.studio.snapshot import Snapshot

R = TypeVar("R")
_LONG = 2_000  # In the time of one plain card.
_PRECEDENCE_SECONDS = 1  # Over the search for faults, and the other views.
_BEAT_SECONDS = 0.25  # A page that draws the progress takes time from the build.


class _Stopped(Exception):
    """The designer has pressed Stop."""


class _NeedsAProcess(Exception):
    """Nothing has been written."""


class _RecordOnDemand:
    """Most builds are never recorded, so the fingerprints wait until one is."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition

    def __iter__(self) -> Iterator[RecordedPiece]:
        return iter(recorded_pieces(self._edition))


class _HeedingCores(Cores):
    """Photographs are written after the last page, when there is no more progress at which to stop."""

    def __init__(self, heed: Callable[[], None]) -> None:
        super().__init__(None)
        self._heed = heed

    def start(self, work: Callable[..., R], *arguments: Any) -> Callable[[], R]:
        self._heed()
        return super().start(work, *arguments)


def _cards_on_show(game: OpenGame, snapshot: Snapshot, terms: LayoutTerms) -> LaidOutCards | None:
    """`snapshot` was taken before the build read any file. If it still holds, both have read the same."""
    if terms != LayoutTerms(terms.lang, terms.version) or terms.lang not in snapshot.game.languages:
        return None
    cards = game.views.laid_out(snapshot, terms.lang)
    game.views.hold_back(_PRECEDENCE_SECONDS)
    game.refresh(with_pictures=True)
    return cards if cards and not cards.report.errors and game.version == snapshot.version else None


def _is_short(snapshot: Snapshot, lang: str | None, plan: BuildPlan) -> bool:
    if not snapshot.source:
        return False
    steps = steps_of(snapshot.source, [lang] if lang else snapshot.game.languages, plan)
    return steps[0].size <= _LONG and not is_worth_workers(steps)


def _games(job: Job, snapshot: Snapshot, run: Run) -> list[tuple[GameSource, list[str]]]:
    """A language or a variant has a say in how a game is loaded."""
    if "lang" in job.arguments or "variants" in job.arguments:
        games = games_of(run, *job.request())
    else:
        games = [(snapshot.just_loaded(run), list(snapshot.game.languages))]
    for source, _ in games if "variants" not in job.arguments else ():
        source.lender = partial(_cards_on_show, job.game, snapshot)
    return games


def _require_same_pictures(game: OpenGame, source: GameSource) -> None:
    """The server knows a picture by its time and size, which may be those of the file that it replaced."""
    if not all(map(pictures.is_still_on_disk, source.layouts.assets.pictures)):
        pictures.forget_all()
        with game.lock:
            game.changed(OUTSIDE)
        raise _NeedsAProcess


class _Heed:
    """Called as a build goes on, it lets edits go first, tells the progress, and ends a build that was stopped."""

    def __init__(self, job: Job) -> None:
        self._job, self._told_at = job, time.monotonic()

    def __call__(self) -> None:
        with self._job.game.lock:  # Each edit holds it.
            if self._job.is_stopped:
                raise _Stopped
        if time.monotonic() - self._told_at > _BEAT_SECONDS:
            self._told_at = time.monotonic()
            self._job.workspace.tell()

    def progress(self, stage: str, done: int, total: int) -> None:
        self._job.progress = {"stage": stage, "done": done, "total": total}
        self()


def _build_here(job: Job) -> None:
    job.note_version()
    snapshot, plan = job.game.snapshot(), plan_of(job.request()[0], _RecordOnDemand)
    if not _is_short(snapshot, job.arguments.get("lang"), plan):
        raise _NeedsAProcess
    heed, printing = _Heed(job), None
    with Run(job.workspace.out, heed.progress) as run:
        run.cores = _HeedingCores(heed)
        for source, languages in _games(job, snapshot, run):
            printing = build(run, source, languages, plan)
            _require_same_pictures(job.game, source)
        heed()
    job.printing, job.result = printing, run.result


def run_build(job: Job) -> None:
    # A process also words the error, if the choices make no sense.
    with suppress(_Stopped, _NeedsAProcess, UsageError):
        _build_here(job)
    job.game.views.hold_back(0)
    if not (job.result or job.is_stopped):
        run_in_a_process(job)
