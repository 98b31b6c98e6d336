"""A large build's games, languages and validation games → the other cores.

The main process goes through the steps in order, while workers start from the last. A worker's step counts only if it
found no error. Any other is done again in its turn, so files and messages are the same with any number of cores.
"""

import gc
import shutil
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import Report
from cardgen.core.parallel import Cores
from cardgen.core.progress import Progress
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.progress_file import BEAT_SECONDS, ProgressFile
from cardgen.pipeline.results import OutputFile, SetCount
from cardgen.pipeline.run import Run
from cardgen.pipeline.staging import Staging, file_error
from cardgen.project.library.credits import Label
from cardgen.project.load import LoadOptions

# In the time of one plain card. A worker takes about 500 to start.
_RULEBOOK, _VALIDATION, _WORTH_A_WORKER = 500, 400, 1000

Work = Callable[[Run, GameSource], None]


class Step(NamedTuple):
    """`work` can be pickled. `language` counts a game's languages from 0, and is None for its validation games."""

    source: GameSource
    work: Work
    language: int | None

    @property
    def size(self) -> int:
        if self.language is None:
            return _VALIDATION
        game = self.source.game
        return sum(len(card_set.cards) for card_set in game.sets.values()) + (_RULEBOOK if game.spec.rulebook else 0)


class _Done(NamedTuple):
    """All that a step added to a worker's run. `labels` are those of the library's drawings that it used."""

    report: Report
    staging: Staging
    files: list[OutputFile]
    sets: list[SetCount]
    summary: list[str]
    recorded: dict[str, Iterable[RecordedPiece]]
    labels: dict[Path, Label]


def _in_worker(
    work: Work, draws: bool, game: Path, options: LoadOptions, staging: Staging, progress: Progress
) -> _Done | None:
    gc.set_threshold(3_000_000, 10, 10)  # As on the command line.
    run = Run(staging.folder, progress, jobs=1)
    run.staging = staging
    work(run, source := GameSource(game, options, run.report, progress))
    labels = source.layouts.assets.labels if draws else {}
    return _Done(run.report, staging, run.files, run.sets, run.summary, run.recorded, labels) if run.ok else None


def _lacks_credits(step: Step, done: _Done) -> bool:
    """A language also credits the drawings of those before it, which a worker does not know of."""
    own = {label.credit for label in done.labels.values()}
    return bool(step.language) and not own.issuperset(step.source.layouts.assets.credits)


def _take_over(run: Run, step: Step, done: _Done) -> None:
    run.report.merge(done.report)
    for target, staged in done.staging.staged.items():
        try:
            shutil.copyfile(staged, run.staging.path_for(target))
        except OSError as fault:
            raise file_error(fault, target) from fault
    run.staging.remove_on_commit(done.staging.removed)
    run.files += done.files
    run.sets += done.sets
    run.summary += done.summary
    run.recorded |= done.recorded
    if done.labels:
        step.source.layouts.assets.labels.update(done.labels)


class _Taken:
    """A step that a worker has taken. `done` stays None if its work does not count."""

    def __init__(self, progress_file: Path) -> None:
        self.progress, self.has_ended = ProgressFile(progress_file), threading.Event()
        self.done: _Done | None = None

    def wait(self, progress: Progress | None) -> _Done | None:
        has_ended = False
        while not has_ended:
            has_ended = self.has_ended.wait(BEAT_SECONDS)
            if progress:
                self.progress.pass_on(progress)
        return self.done


class _Workers:
    def __init__(self, run: Run, steps: Sequence[Step], folder: Path) -> None:
        self._run, self._folder = run, folder
        self._free, self._taking = deque(steps[1:]), threading.Lock()
        self._taken: dict[Step, _Taken] = {}
        self._cores = Cores(min(run.cores.jobs, len(steps)))
        for _ in range(self._cores.jobs - 1):
            self._cores.start(self._keep_one_busy)

    def _keep_one_busy(self) -> None:
        while True:
            with self._taking:
                if not self._free:
                    return
                step = self._free.pop()
                taken = self._taken[step] = _Taken(self._folder / f"progress-{len(self._free)}.json")
            # Whatever goes wrong here, even that no process may be started, the step is done again in its turn.
            with suppress(Exception):
                staging = Staging(self._run.out, Path(tempfile.mkdtemp(dir=self._folder)))
                game = step.source.path, step.source.options
                draws, progress = step.language is not None, taken.progress.write
                taken.done = self._cores.in_process(_in_worker, step.work, draws, *game, staging, progress)
            taken.has_ended.set()

    def do(self, step: Step) -> None:
        with self._taking:
            if step in self._free:
                self._free.remove(step)
            taken = self._taken.get(step)
        done = None
        if taken and self._run.ok:
            done = taken.wait(self._run.progress)
            del self._taken[step]
        if done and not _lacks_credits(step, done):
            _take_over(self._run, step, done)
        else:
            step.work(self._run, step.source)

    def close(self) -> None:
        with self._taking:
            self._free.clear()
        self._cores.close(at_once=bool(self._taken))


def is_worth_workers(steps: Sequence[Step]) -> bool:
    return sum(step.size for step in steps[1:]) >= _WORTH_A_WORKER


@contextmanager
def side_by_side(run: Run, steps: Sequence[Step]) -> Iterator[Callable[[Step], None]]:
    """Gives the function that does a step, which is to be called for the steps in their order."""
    if run.cores.jobs == 1 or not run.ok or not is_worth_workers(steps):
        yield lambda step: step.work(run, step.source)
        return
    with (
        tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as folder,
        closing(_Workers(run, steps, Path(folder))) as workers,
    ):
        yield workers.do
