"""A game as its files are at one moment, loaded once for all that the page asks about it."""

import copy
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import Report, Span
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.frames.fingerprints import Fingerprints
from cardgen.layout.edition import Edition
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.run import Run
from cardgen.pipeline.staging import file_error
from cardgen.project.files import Files
from cardgen.project.load import LoadOptions
from cardgen.project.model import Game
from cardgen.project.reads import Reads
from cardgen.project.settings import settings_path
from cardgen.studio.problems import raise_first_error


class _Data(NamedTuple):
    """The game without its layouts, and the files that it was read from."""

    source: GameSource
    reads: Reads

    def source_for(self, report: Report, on_lookup: Callable[[Path, str], None] | None) -> GameSource:
        source = copy.copy(self.source)
        files = Files(source.game.folder, source.game.files.roots, on_lookup)
        source.report, source.game = report, replace(source.game, files=files)
        return source


class ShownCards(NamedTuple):
    """Both remember the cards that a rulebook has drawn."""

    edition: Edition
    prints: Fingerprints


class Snapshot:
    """`reads` gains each file that is asked for later, such as a card's picture or the rulebook."""

    def __init__(self, path: Path, options: LoadOptions, version: int, earlier: "Snapshot | None" = None) -> None:
        self.path, self.options, self.version = path, options, version
        self.report, self.reads = Report(), Reads()
        self.source: GameSource | None = None
        self._data: _Data | None = None
        self.shown_cards: dict[str, ShownCards] = {}  # By language.
        # An edit of a layout leaves the tables as they are, and those take longest to read.
        if earlier and earlier._data and not earlier._data.reads.copy().renew():
            self._data = earlier._data
        with self.report.catching(Span(display_path(path))):
            try:
                self._load()
            except OSError as fault:
                raise file_error(fault) from fault

    def with_new_rulebook(self, version: int) -> "Snapshot":
        """For when only a rulebook's text has changed, which is read anew each time that it is laid out."""
        later = copy.copy(self)
        later.version = version
        return later

    def _read_data(self) -> _Data:
        for path in (self.path, settings_path()):
            self.reads.note(path.parent, path.name)
        report = Report()
        try:
            return _Data(GameSource(self.path, replace(self.options, on_lookup=self.reads.note), report), self.reads)
        finally:
            self.report.extend(report)

    def _load(self) -> None:
        self._data = data = self._data or self._read_data()
        self.report.extend(data.source.report)
        self.reads = data.reads.copy()
        source = data.source_for(self.report, self.reads.note)
        self.layouts, self.source = source.layouts, source

    @property
    def game(self) -> Game:
        if self.source is None:
            raise_first_error(self.report)
        assert self.source
        return self.source.game

    def language(self, asked: str) -> str:
        languages = self.source.game.languages if self.source else (asked,)
        return asked if asked in languages else languages[0]

    def just_loaded(self, run: Run) -> GameSource:
        """The game as if that run had loaded it: its layouts are still to be compiled, and no file is noted."""
        assert self._data
        source = self._data.source_for(run.report, None)
        source.options, source.progress, source.cores = self.options, run.progress, run.cores
        run.report.merge(self._data.source.report)
        return source

    def source_for(self, report: Report, progress: Progress | None = None) -> GameSource | None:
        """The same game, with faults from here on going to this report."""
        report.extend(self.report)
        if source := copy.copy(self.source):
            source.report, source.progress = report, progress
        return source
