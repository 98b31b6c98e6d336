"""A release's file: the game as it was under one version. The pictures of its pieces lie in a folder beside it."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, field
from pathlib import Path

from cardgen.core.diagnostics import InputError, Report, Span, listed, quoted, together
from cardgen.core.names import digest
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy
from cardgen.formats.schema import FORMAT, Spec, convert
from cardgen.formats.text import decode
from cardgen.formats.tree import read_tree
from cardgen.frames import Picture, pictures
from cardgen.pipeline.print_record import RecordedPiece, record_path
from cardgen.project.files import Files
from cardgen.project.model import Game
from cardgen.project.spec_values import Format, Positive

Effects = list[dict[str, str]]


class ReleasedPiece(RecordedPiece):
    """`cells` has whole texts here, and the columns that hold effects are apart."""

    effects: dict[str, Effects] = field(default_factory=dict)


class ReleasedEdition(Spec):
    pieces: list[ReleasedPiece]
    rulebook: dict[str, str] = field(default_factory=dict)  # A digest of each section, by its headings.


class Release(Spec):
    """`number` counts the game's releases, so that versions need not be numbers."""

    format: Format
    version: str
    number: Positive
    languages: dict[str, ReleasedEdition]

    def edition_in(self, game: Game, lang: str) -> ReleasedEdition | None:
        """A bare table has one language, whichever it was taken for."""
        return next(iter(self.languages.values()), None) if game.is_bare_table else self.languages.get(lang)


def release_text(release: Release) -> str:
    """A line for each piece and each section, so that two releases can be compared line by line."""

    def dumped(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def edition(own: ReleasedEdition) -> str:
        filled = ({key: value for key, value in asdict(piece).items() if value} for piece in own.pieces)
        pieces = ",\n".join(f"  {dumped(piece)}" for piece in filled)
        sections = "".join(f"\n  {dumped(name)}: {dumped(text)}," for name, text in own.rulebook.items())
        return f'{{"pieces": [\n{pieces}\n ], "rulebook": {{{sections.removesuffix(",")}\n }}}}'

    body = ",\n".join(f" {dumped(lang)}: {edition(own)}" for lang, own in release.languages.items())
    head = f'"format": {FORMAT}, "version": {dumped(release.version)}, "number": {release.number}'
    return f'{{{head}, "languages": {{\n{body}\n}}}}\n'


def in_a_file_name(version: str) -> str:
    return re.sub(r"[^\w.]+", "-", version).strip("-.") or digest(version)


def _read(path: Path) -> Release:
    report = Report()
    with report.catching(Span(display_path(path))):
        release = convert(read_tree(path), Release, "the release", report)
    hint = "put back the file as it was written, or move it out of its folder"
    faults = [
        InputError(
            fault.code, fault.message, fault.hint if fault.code == "bad-format" else hint, Span(fault.file, fault.line)
        )
        for fault in report
        if fault.severity == "error" and fault.file
    ]
    if faults:
        raise together(faults)
    return release


def _number_and_version(path: Path) -> tuple[int, str]:
    """Reading a release with the line of each value is slow, so that is done here only to locate a fault."""
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        stored = json.loads(decode(path))
        if stored["format"] == FORMAT and type(stored["number"]) is int and type(stored["version"]) is str:
            return stored["number"], stored["version"]
    release = _read(path)
    return release.number, str(release.version)


def releases_folder(game: Game) -> Path:
    """It lies beside the print record, and is named as that is."""
    record = record_path(game)
    return record.with_name(record.name.removesuffix("printed.json") + "releases")


def release_files(game: Game) -> dict[str, Path]:
    """By their names in a game's folder, for a table that is given one."""
    folder = releases_folder(game)
    paths = [*folder.glob("version-*.json"), *folder.glob("pictures/*.jpg")]
    return {
        f"releases/{path.relative_to(folder).as_posix()}": path for path in sorted(paths) if game.files.is_own(path)
    }


class Releases:
    def __init__(self, game: Game) -> None:
        self.game, self.folder = game, releases_folder(game)
        self._files = Files(self.folder.parent)
        paths = (self._files.file(f"{self.folder.name}/{path.name}") for path in self.folder.glob("version-*.json"))
        found = sorted((*_number_and_version(path), path) for path in paths)
        self.paths = {version: path for _, version, path in found}  # From the first release to the last.
        self.next_number = found[-1][0] + 1 if found else 1

    def read(self, version: str) -> Release:
        if version in self.paths:
            return _read(self.paths[version])
        hint = f"choose from {listed(self.paths, 24)}"
        if not self.paths:
            hint = Hint("make a release each time that you give the game out", Remedy("command", "release"))
        message = f"the game has no release {quoted(version)}"
        raise InputError("unknown-release", message, hint, Span(display_path(self.game.source)))

    def before(self, version: str) -> Release | None:
        """For a version that is not released yet, the last release."""
        versions = list(self.paths)
        earlier = versions[: versions.index(version)] if version in versions else versions
        return self.read(earlier[-1]) if earlier else None

    def new_path(self, version: str) -> Path:
        """`1 a` and `1/A` are different versions, though they give one name on some disks."""
        name = f"version-{in_a_file_name(version)}"
        is_taken = f"{name}.json".casefold() in (path.name.casefold() for path in self.folder.glob("*"))
        return self.folder / (f"{name}-{digest(version)}.json" if is_taken else f"{name}.json")

    def picture_path(self, fingerprint: str) -> Path:
        return self.folder / "pictures" / f"{fingerprint}.jpg"

    def picture(self, fingerprint: str) -> Picture | None:
        """The notes can do without a picture that is gone or damaged."""
        with suppress(InputError, OSError):
            if re.fullmatch(r"[0-9a-f]+", fingerprint):
                return pictures.probe(self._files.file(f"{self.folder.name}/pictures/{fingerprint}.jpg"))
        return None
