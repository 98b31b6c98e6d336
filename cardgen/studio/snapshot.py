"""A game as its files are at one moment, loaded once for all that the page asks about it."""

import copy
from collections.abc import Iterable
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


def _editable_files(game: Game) -> list[Path]:
    found: list[Path | None] = [game.source]
    for spec in game.spec.sets.values():
        with suppress(InputError):
            found.append(game.files.find(spec.cards) if isinstance(spec.cards, Text) else None)
        for name in filter(None, (spec.layout, spec.back)):
            with suppress(InputError):
                found.append(find_layout(game, name, None))
    return list(dict.fromkeys(filter(None, found)))


class Snapshot:
    """`stamp` tells whether the files that the studio edits are still as they were. `known` are those seen before."""

    def __init__(self, path: Path, options: LoadOptions, version: int, known: Iterable[Path] = ()) -> None:
        self.path, self.options, self.version = path, options, version
        self.files = list(known) or [path]
        before = stamp_of(self.files)
        self.report, self.source = Report(), None
        with self.report.catching(Span(display_path(path))):
            try:
                source = GameSource(path, options, self.report)
                self.layouts, self.source = source.layouts, source
            except OSError as fault:
                raise file_error(fault) from fault
        is_steady = stamp_of(self.files) == before
        self.files = _editable_files(self.game) if self.source else self.files
        self.stamp = stamp_of(self.files) if is_steady else ""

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
