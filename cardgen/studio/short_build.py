"""A short Build PDF runs in the server, which has started already and has laid the cards out for the page.

It loads the game afresh and takes every step of `cardgen build`, but borrows those cards if no file has changed since.
Building runs no designer's code. A long build gets a process, where it does not slow the editing.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from cardgen.api.build import steps_of
from cardgen.core.diagnostics import UsageError
from cardgen.core.parallel import Cores
from cardgen.frames import pictures
from cardgen.layout.edition import Edition
from cardgen.pipeline.laid_out import LaidOutCards, LayoutTerms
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
    """`snapshot` was taken before the build loaded the game. If it still holds, both have read the same files."""
    if terms != LayoutTerms(terms.lang, terms.version) or terms.lang not in snapshot.game.languages:
        return None
    cards = game.views.laid_out(snapshot, terms.lang)
    game.refresh(with_pictures=True)
    return cards if cards and not cards.report.errors and game.version == snapshot.version else None


class _ShortBuild:
    def __init__(self, job: Job) -> None:
        self._job, self._told_at = job, time.monotonic()

    def _heed(self) -> None:
        with self._job.game.lock:  # An edit holds it, and so goes first.
            if self._job.is_stopped:
                raise _Stopped

    def _progress(self, stage: str, done: int, total: int) -> None:
        self._heed()
        if time.monotonic() - self._told_at > _BEAT_SECONDS:
            self._job.progress, self._told_at = {"stage": stage, "done": done, "total": total}, time.monotonic()
            self._job.workspace.tell()

    def run(self) -> None:
        job, game = self._job, self._job.game
        (arguments, read_options), snapshot = job.request(), game.snapshot()
        plan = plan_of(arguments, _RecordOnDemand)
        if not snapshot.source:
            raise _NeedsAProcess
        steps = steps_of(snapshot.source, [arguments["lang"]] if "lang" in arguments else snapshot.game.languages, plan)
        if steps[0].size > _LONG or is_worth_workers(steps):
            raise _NeedsAProcess
        run = Run(arguments["out"], self._progress)
        run.cores = _HeedingCores(self._heed)
        with run:
            for source, languages in games_of(run, arguments, read_options):
                if source.options.variants == snapshot.options.variants:
                    source.lender = partial(_cards_on_show, game, snapshot)
                printing = build(run, source, languages, plan)
                # The server knows a picture by its time and size, which may be those of the file that it replaced.
                if not all(map(pictures.is_still_on_disk, source.layouts.assets.pictures)):
                    pictures.forget_all()
                    with game.lock:
                        game.changed(OUTSIDE)
                    raise _NeedsAProcess
                job.printing = printing
            self._heed()
        job.result = run.result


def run_build(job: Job) -> None:
    with suppress(_Stopped):
        try:
            _ShortBuild(job).run()
        except (_NeedsAProcess, UsageError):
            run_in_a_process(job)
