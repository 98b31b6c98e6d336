"""What all commands share: loading games, weighing faults, and landing files only if there was no error."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from cardgen.api.results import OutputFile, Result, SetCount
from cardgen.diagnostics import Diagnostic, InputError, Report, Severity, Span, UsageError, quoted, shown, suggest
from cardgen.frames import Piece
from cardgen.names import slug
from cardgen.project.load import LoadOptions, in_language, load_game
from cardgen.project.locate import locate
from cardgen.project.model import Card, Game
from cardgen.resources import is_bundled_file
from cardgen.staging import Staging, file_fault

if TYPE_CHECKING:
    from cardgen.layout.pieces import Renderer

_LISTING = ".cardgen-files"

GameName = str | Path | None
Names = str | Path | Sequence[str | Path] | None
Progress = Callable[[str, int, int], None]
Policy = Mapping[str, Severity]
Thing = TypeVar("Thing")

# Faults of a game in progress: it still prints at home, but it is not complete.
UNFINISHED: Policy = dict.fromkeys(
    ("incomplete-set", "illegal-deck", "missing-translation", "stale-translation", "translation-differs", "play"),
    "warning",
)
DRAFT: Policy = {**UNFINISHED, **dict.fromkeys(("text-overflow", "missing-glyph", "unknown-icon"), "warning")}


class Reading(TypedDict, total=False):
    """How a game's files are read. Every function that takes a game takes these."""

    copies: str | None
    sheet: str | None
    encoding: str | None
    header_row: int | None
    allow: Sequence[str | Path]


def many(values: Names) -> list[str]:
    """One name or several, each of which may list more between commas."""
    given = [] if values is None else [values] if isinstance(values, str | Path) else values
    parts = ([text] if os.path.exists(text) else text.split(",") for text in map(str, given))  # noqa: PTH110
    return [part.strip() for group in parts for part in group if part.strip()]


def load_options(reading: Reading, variants: Names = None, decks: Names = None) -> LoadOptions:
    """Of `decks`, those that name a file are read as deck lists."""
    if unknown := set(reading) - set(Reading.__annotations__):
        raise TypeError(f"unexpected keyword argument {unknown.pop()!r}")
    allow = tuple(map(Path, many(reading.get("allow"))))
    table = reading.get("copies"), reading.get("sheet"), reading.get("encoding"), reading.get("header_row")
    deck_lists = tuple(path for path in map(Path, many(decks)) if path.suffix)
    return LoadOptions(*table, allow, tuple(many(variants)), deck_lists)


def own_game_file(game: Game) -> Path:
    """The game.yaml that a command may write to."""
    if game.is_bare_table or is_bundled_file(game.source):
        how = f"--from {shown(game.source)}" if game.is_bare_table else f"--like {game.name}"
        raise UsageError(f"{game.name} has no game.yaml of yours to save to; make one with `cardgen new DIR {how}`")
    return game.source


def suffix_for(parts: Sequence[str]) -> str:
    """A variant or a part of a game never overwrites the file that holds the whole."""
    return f"-{slug('-'.join(parts))}" if parts else ""


@contextmanager
def as_usage(option: str) -> Iterator[None]:
    """A value that cannot be parsed is wrong usage when it comes from an argument."""
    try:
        yield
    except InputError as fault:
        raise UsageError(f"{option}: {fault.message}; {fault.hint}") from fault


class Run:
    """Used as a context. `result` is there once it has closed."""

    result: Result

    def __init__(
        self, out: str | Path = "output", policy: Policy | None = None, progress: Progress | None = None
    ) -> None:
        self.out, self.policy, self.progress = Path(out), policy or {}, progress
        self.report = Report()
        self.staging = Staging(self.out)
        self.files: list[OutputFile] = []
        self.sets: list[SetCount] = []
        self.summary: list[str] = []
        self.details: dict[str, Any] = {}

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, _kind: object, fault: BaseException | None, _trace: object) -> bool:
        with self.staging:
            if not isinstance(fault, InputError | OSError | None):
                return False
            with self.report.catching():
                if fault:
                    raise file_fault(fault) if isinstance(fault, OSError) else fault
                if self.ok:
                    self.staging.commit()
        files = tuple(self.files) if self.ok else ()
        self.result = Result(self.ok, files, tuple(self.sets), self.diagnostics(), tuple(self.summary), self.details)
        return True

    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(replace(each, severity=self.policy.get(each.code, each.severity)) for each in self.report)

    @property
    def ok(self) -> bool:
        return not any(diagnostic.severity == "error" for diagnostic in self.diagnostics())

    def games(self, game: GameName, options: LoadOptions) -> Iterator[Game]:
        """Of several games, one that lacks a variant asked for is passed over, unless all do."""
        sources = locate(game)
        lacking: list[InputError] = []
        for source in sources:
            try:
                yield load_game(source, options, self.report)
            except InputError as fault:
                if fault.code != "unknown-variant":
                    self.report.error(fault.code, fault.message, fault.hint, fault.span or Span(shown(source)))
                elif len(lacking := [*lacking, fault]) == len(sources):
                    raise lacking[0] from None

    def editions(self, games: Iterable[Game], lang: str | Sequence[str] | None) -> list[tuple[Game, list[str]]]:
        """Each game with those of its languages that were asked for."""
        asked = [tag.lower().replace("_", "-") for tag in many(lang)]
        editions = []
        for game in games:
            if game.is_bare_table and asked:
                game = in_language(game, many(lang)[0])
            editions.append((game, [tag for tag in game.languages if not asked or tag.lower() in asked]))
        known = [tag for game, _ in editions for tag in game.languages]
        for tag in asked if editions else ():
            if tag not in map(str.lower, known):
                span = Span(shown(editions[0][0].source))
                raise InputError(
                    "unknown-language", f"the game has no language {quoted(tag)}", suggest(tag, known), span
                )
        return [(game, languages) for game, languages in editions if languages]

    def tracked(self, things: Iterable[Thing], stage: str, total: int) -> Iterator[Thing]:
        for done, thing in enumerate(things, 1):
            yield thing
            if self.progress:
                self.progress(stage, done, total)

    def land_in(self, folder: Path) -> None:
        """For files that belong beside the game or the user's settings, and not in the output folder."""
        if (folder := Path(shown(folder))) != self.out:
            self.out, self.staging = folder, Staging(folder)

    def write(self, relative: str, kind: str | None, lang: str | None, data: bytes) -> Path:
        """Gives the place where the file waits until the run lands. Without a kind, it is not listed in the result."""
        if kind:
            self.files.append(OutputFile(self.out / relative, kind, lang))
        try:
            (path := self.staging.path_for(self.out / relative)).write_bytes(data)
        except OSError as fault:
            raise file_fault(fault, self.out / relative) from fault
        return path

    def replace_folder(self, relative: str) -> None:
        """What the last run wrote in this folder goes, so that no removed card is sent along. Other files stay."""
        folder = self.out / relative
        listing = folder / _LISTING
        earlier = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
        self.staging.retire(folder / name for name in earlier if re.fullmatch(r"([\w-]+/)?[\w-]+\.\w+", name))
        names = (file.path.relative_to(folder).as_posix() for file in self.files if file.path.is_relative_to(folder))
        self.write(f"{relative}/{_LISTING}", None, None, "".join(f"{name}\n" for name in names).encode())

    def laid_out(self, renderer: "Renderer", wanted: Callable[[Card], bool] = lambda _: True) -> list[Piece]:
        game = renderer.game
        stage, total = f"Laying out {game.name} ({renderer.lang})", sum(len(each.cards) for each in game.sets.values())
        pieces = list(self.tracked(renderer.pieces(wanted), stage, total))
        if not pieces and self.ok:
            hint = "add rows with copies above 0"
            raise InputError("no-cards", "there is nothing to print", hint, Span(shown(game.source)))
        return pieces

    def count(self, game: Game, pieces: Iterable[Piece | Card] | None = None) -> None:
        """Records what was printed or, without `pieces`, what the game holds."""
        by_set: dict[str, list[tuple[str, int]]] = {name: [] for name in game.sets}
        for each in game.cards() if pieces is None else pieces:
            if each.copies:
                by_set[each.set].append((each.id, each.copies))
        for name, cards in by_set.items():
            self.sets.append(SetCount(game.name, name, len(dict(cards)), sum(copies for _, copies in cards)))
