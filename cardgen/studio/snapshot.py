"""A game as its files are at one moment, loaded once for all that the page asks about it."""

import copy
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.diagnostics import InputError, Report, Span
from cardgen.core.names import digest
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.formats.columns import is_picture_name
from cardgen.formats.nodes import Text
from cardgen.layout.inheritance import find_layout
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.staging import file_error
from cardgen.project.load import LoadOptions
from cardgen.project.model import Game

_READ_WHOLE = 2_000_000  # Bytes. A larger file is known by its time and size.


def stamp_of(files: Iterable[Path]) -> str:
    """A digest that changes when any of the files does."""
    parts = []
    for path in files:
        with suppress(OSError):
            status = path.stat()
            is_small = path.is_file() and status.st_size < _READ_WHOLE
            parts.append(
                (path.name, digest(path.read_bytes(), 16) if is_small else (status.st_mtime_ns, status.st_size))
            )
    return digest(repr(parts), 16)


def _layout_files(game: Game) -> Iterator[Path]:
    for name in (name for spec in game.spec.sets.values() for name in (spec.layout, spec.back) if name):
        with suppress(InputError):
            yield find_layout(game, name, None)


def _data_files(game: Game) -> list[Path]:
    tables: list[Path | None] = []
    for spec in game.spec.sets.values():
        with suppress(InputError):
            tables.append(game.files.find(spec.cards) if isinstance(spec.cards, Text) else None)
    return [game.source, *filter(None, tables)]


class Snapshot:
    """`stamp` tells whether the files that the studio edits are still as they were."""

    def __init__(
        self,
        path: Path,
        options: LoadOptions,
        version: int,
        earlier: "Snapshot | None" = None,
        is_same_data: bool = False,
    ) -> None:
        self.path, self.options, self.version = path, options, version
        self.files: list[Path] = earlier.files if earlier else [path]
        before = stamp_of(self.files)
        self.report, self._data_stamp = Report(), ""
        self.source: GameSource | None = None
        self._data: GameSource | None = earlier._data if earlier and is_same_data else None
        with self.report.catching(Span(display_path(path))):
            try:
                self._load()
            except OSError as fault:
                raise file_error(fault) from fault
        is_steady = stamp_of(self.files) == before
        if self.source:
            self.files = list(dict.fromkeys((*_data_files(self.game), *_layout_files(self.game))))
            self._data_stamp = stamp_of(_data_files(self.game))
        self.stamp = stamp_of(self.files) if is_steady else ""

    def _load(self) -> None:
        """`_data` has the tables and their faults alone, which an edit of a layout leaves as they are."""
        report = self._data.report if self._data else Report()
        try:
            self._data = self._data or GameSource(self.path, self.options, report)
        finally:
            self.report.extend(report)
        source = copy.copy(self._data)
        source.report = self.report
        self.layouts, self.source = source.layouts, source

    def has_as_layouts(self, paths: Iterable[Path]) -> bool:
        """Whether those are layouts, and the other files are still as they were loaded."""
        return (
            self.source is not None
            and {*paths} <= {*_layout_files(self.game)}
            and self._data_stamp == stamp_of(_data_files(self.game))
        )

    @property
    def game(self) -> Game:
        if self.source is None:
            first = next(each for each in self.report if each.severity == "error")
            raise InputError(first.code, first.message, first.hint, Span(first.file or "", first.line))
        return self.source.game

    @property
    def is_current(self) -> bool:
        return self.stamp == stamp_of(self.files)

    def language(self, asked: str) -> str:
        languages = self.source.game.languages if self.source else (asked,)
        return asked if asked in languages else languages[0]

    def source_for(self, report: Report, progress: Progress | None = None) -> GameSource | None:
        """The same game, with faults from here on going to this report."""
        report.extend(self.report)
        if source := copy.copy(self.source):
            source.report, source.progress = report, progress
        return source

    def picture_folders(self) -> set[Path]:
        """Where a bare table's pictures are, or would be."""
        if not (self.source and (game := self.game).is_bare_table):
            return set()
        cells = {cell for card in game.cards() for cell in card.values.values() if isinstance(cell, str)}
        named = {cell.replace("\\", "/").rpartition("/")[0] for cell in cells if is_picture_name(cell)}
        folders: set[Path | None] = {game.art_folder, game.icon_folder}
        for name in filter(None, named):
            with suppress(InputError):
                folders.add(game.files.find(name, game.folder, game.art_folder))
        return {folder.resolve() for folder in folders if folder}
