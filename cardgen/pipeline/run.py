"""One call of a public function: its games, its report, and its files, which land only if there was no error."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from cardgen.core.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.core.parallel import Cores
from cardgen.core.paths import display_path, from_here
from cardgen.core.progress import Progress
from cardgen.frames import RenderedPiece
from cardgen.pipeline.arguments import as_list
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.results import OutputFile, Result, SetCount
from cardgen.pipeline.staging import Staging, file_error
from cardgen.project.load import LoadOptions
from cardgen.project.locate import locate
from cardgen.project.model import Card, Game

_LISTING = ".cardgen-files"

GameName = str | Path | None


class Run:
    """Used as a context. `result` is there once it has closed."""

    result: Result

    def __init__(self, out: str | Path = "output", progress: Progress | None = None, jobs: int | None = None) -> None:
        self.out, self.progress, self.cores = Path(out), progress, Cores(jobs)
        self.report = Report()
        self.staging = Staging(self.out)
        self._beside: list[Staging] = []
        self.files: list[OutputFile] = []
        self.sets: list[SetCount] = []
        self.summary: list[str] = []
        self.details: dict[str, Any] = {}
        self.recorded: dict[str, Iterable[RecordedPiece]] = {}  # By language, if a build was asked to keep them.

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, kind: object, fault: BaseException | None, _trace: object) -> bool:
        with ExitStack() as stack:
            stagings = [stack.enter_context(staging) for staging in (self.staging, *self._beside)]
            self.cores.close(at_once=kind is not None)
            if not isinstance(fault, InputError | OSError | None):
                return False
            with self.report.catching():
                if fault:
                    raise file_error(fault) if isinstance(fault, OSError) else fault
                for staging in stagings if self.ok else ():
                    staging.commit()
        files = tuple(self.files) if self.ok else ()
        self.result = Result(self.ok, files, tuple(self.sets), tuple(self.report), tuple(self.summary), self.details)
        return True

    @property
    def ok(self) -> bool:
        return not self.report.errors

    def games(self, game: GameName, options: LoadOptions) -> Iterator[GameSource]:
        """Those that load. Of several, one that lacks a variant asked for is passed over, unless all do."""
        paths = locate(game)
        lacking: list[InputError] = []
        for path in paths:
            try:
                yield GameSource(path, options, self.report, self.progress, self.cores)
            except InputError as fault:
                if fault.code != "unknown-variant":
                    self.report.caught(fault, Span(display_path(path)))
                elif len(lacking := [*lacking, fault]) == len(paths):
                    raise lacking[0] from None

    def games_in(
        self, game: GameName, options: LoadOptions, lang: str | Sequence[str] | None
    ) -> list[tuple[GameSource, list[str]]]:
        """Each game with those of its languages that were asked for."""
        asked = [tag.lower().replace("_", "-") for tag in as_list(lang)]
        sources = list(self.games(game, replace(options, language=next(iter(as_list(lang)), None))))
        known = [tag for source in sources for tag in source.game.languages]
        for tag in asked if sources else ():
            if tag not in map(str.lower, known):
                message = f"the game has no language {quoted(tag)}"
                raise InputError("unknown-language", message, suggest(tag, known), sources[0].span)
        chosen = ([tag for tag in each.game.languages if not asked or tag.lower() in asked] for each in sources)
        return [(source, languages) for source, languages in zip(sources, chosen, strict=True) if languages]

    def set_output(self, folder: Path) -> None:
        """For files that belong beside the game or the user's settings, and not in the output folder."""
        if (folder := from_here(folder)) != self.out:
            self.out, self.staging = folder, Staging(folder)

    def staging_beside(self, folder: Path) -> Staging:
        """For a run that writes both output and files of the game. Those land last."""
        self._beside.append(Staging(folder))
        return self._beside[-1]

    @contextmanager
    def open(self, relative: str, kind: str | None, lang: str | None) -> Iterator[BinaryIO]:
        """The file waits elsewhere until the run lands. Without a kind, it is not listed in the result."""
        if kind:
            self.files.append(OutputFile(self.out / relative, kind, lang))
        try:
            with self.staging.path_for(self.out / relative).open("wb") as file:
                yield file
        except OSError as fault:
            raise file_error(fault, self.out / relative) from fault

    def write(self, relative: str, kind: str | None, lang: str | None, data: bytes) -> None:
        with self.open(relative, kind, lang) as file:
            file.write(data)

    def replace_folder(self, relative: str) -> None:
        """What the last run wrote in this folder goes, so that no removed card is sent along. Other files stay."""
        folder = self.out / relative
        listing = folder / _LISTING
        earlier = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
        self.staging.remove_on_commit(folder / name for name in earlier if re.fullmatch(r"([\w-]+/)?[\w-]+\.\w+", name))
        names = (file.path.relative_to(folder).as_posix() for file in self.files if file.path.is_relative_to(folder))
        self.write(f"{relative}/{_LISTING}", None, None, "".join(f"{name}\n" for name in names).encode())

    def count(self, game: Game, pieces: Iterable[RenderedPiece | RecordedPiece | Card] | None = None) -> None:
        """Records what was printed or, without `pieces`, what the game holds."""
        by_set: dict[str, list[tuple[str, int]]] = {name: [] for name in game.sets}
        for each in game.cards() if pieces is None else pieces:
            if each.copies and each.set in by_set:
                by_set[each.set].append((each.id, each.copies))
        for name, cards in by_set.items():
            self.sets.append(SetCount(game.name, name, len(dict(cards)), sum(copies for _, copies in cards)))
