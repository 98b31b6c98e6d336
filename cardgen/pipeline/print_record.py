"""The print record: which pieces lie on the table, in each language."""

import json
from dataclasses import asdict, field
from pathlib import Path

from cardgen.core.diagnostics import Report
from cardgen.core.resources import is_bundled_file
from cardgen.formats.schema import FORMAT, Spec, convert
from cardgen.formats.tree import read_tree
from cardgen.project.language_guess import ONCE_ENGLISH
from cardgen.project.model import Game
from cardgen.project.spec_values import Format, Integer


class RecordedPiece(Spec):
    """`face` and `back` are fingerprints of how they look. The rest tells why they change."""

    set: str
    id: str
    name: str = ""
    deck: str = ""
    copies: Integer
    face: str
    back: str = ""
    cells: dict[str, str] = field(default_factory=dict)
    made_from: dict[str, str] = field(default_factory=dict)


class _RecordSpec(Spec):
    format: Format
    languages: dict[str, list[RecordedPiece]] = field(default_factory=dict)


def record_path(game: Game) -> Path:
    """A bundled game's folder is not the user's, so its record goes to the current one."""
    if is_bundled_file(game.source):
        return Path(f"{game.name}.printed.json")
    is_alone = game.source.stem.lower() == "game" and not game.is_bare_table
    return game.source.with_name("printed.json" if is_alone else f"{game.source.stem}.printed.json")


def read_record(path: Path, report: Report) -> dict[str, list[RecordedPiece]]:
    return convert(read_tree(path), _RecordSpec, "the print record", report).languages if path.is_file() else {}


def recorded_in(record: dict[str, list[RecordedPiece]], game: Game, lang: str) -> list[RecordedPiece] | None:
    """A bare table may have been recorded before its script was told from English."""
    was_english = game.is_bare_table and lang in ONCE_ENGLISH and lang not in record
    return record.get("en" if was_english else lang)


def record_text(languages: dict[str, list[RecordedPiece]]) -> str:
    """A line for each piece, in a fixed order, so that two records can be compared line by line."""

    def lines(pieces: list[RecordedPiece]) -> str:
        return ",\n".join(sorted(f"  {json.dumps(asdict(piece), ensure_ascii=False)}" for piece in pieces))

    body = ",\n".join(f" {json.dumps(lang)}: [\n{lines(pieces)}\n ]" for lang, pieces in sorted(languages.items()))
    return f'{{"format": {FORMAT}, "languages": {{\n{body}\n}}}}\n'
