"""How a table would be read, to be looked at and corrected before a game is made from it."""

import tempfile
from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cardgen.core import units
from cardgen.core.diagnostics import Diagnostic, InputError, Report, quoted
from cardgen.core.names import fold
from cardgen.formats import columns
from cardgen.formats.editing.table import GridView
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import WORKBOOKS, DataTable, read_table
from cardgen.formats.workbooks.reader import sheet_names
from cardgen.layout.column_roles import roles_of
from cardgen.pipeline.prepare import GameSource
from cardgen.project.copies_guess import likely_copies
from cardgen.project.files import readable_name
from cardgen.project.load import LoadOptions, table_options
from cardgen.project.model import CardSet
from cardgen.project.sources import fetch, is_workbook, table_address
from cardgen.project.spec import SetSpec
from cardgen.project.table_bytes import as_saved
from cardgen.studio import nearby
from cardgen.studio.answers.session import TableReading
from cardgen.studio.answers.start import TablePreview
from cardgen.studio.edits.file_names import safe_name
from cardgen.studio.open_game import game_id
from cardgen.studio.problems import problem_of
from cardgen.studio.snapshot import Snapshot

_ROWS_SHOWN, _SHEETS_TRIED = 4, 12
UNSTATED: TableReading = {
    "sheet": "",
    "encoding": "",
    "header_row": "",
    "totals_row": "",
    "copies": "",
    "name": "",
    "ignore": [],
    "blank": [],
}
_SAID_BY_THE_FORM = ("other-sheets", "copies-column")


class TableSource(NamedTuple):
    """A file that was dropped, a link, or a table that lies in the studio's folder at `path`."""

    title: str
    file_name: str
    data: bytes = b""
    link: str = ""
    path: Path | None = None

    def saved_in(self, folder: Path) -> Path:
        stem, suffix = safe_name(self.file_name, nearby.TABLES, "a table")
        table = folder / f"{'cards' if stem.lower() == 'game' else stem}{suffix}"
        table.write_bytes(self.data)
        return table


def source_of(home: Path, name: str = "", data: bytes = b"", link: str = "", table: str = "") -> TableSource:
    if link:
        suffix = next((own for own in nearby.TABLES if link.partition("?")[0].lower().endswith(own)), ".csv")
        download = fetch(table_address(link, suffix), suffix)
        if is_workbook(download.data):  # A Drive link does not say what kind of file it gives.
            return TableSource(
                "Cards", f"cards{suffix if suffix in WORKBOOKS else '.xlsx'}", download.data, link.strip()
            )
        return TableSource("Cards", f"cards{suffix}", as_saved(download, None), link.strip())
    if not table:
        return TableSource(PurePosixPath(name).stem, name, data)
    if not (path := next((path for path in nearby.tables(home) if game_id(path) == table), None)):
        raise InputError("no-game", f"the table {quoted(table)} is no longer in this folder")
    return TableSource(readable_name(path.stem), path.name, path=path)


def reading_of(snapshot: Snapshot, spec: SetSpec) -> TableReading:
    options = table_options(spec, snapshot.game.spec, snapshot.options)
    return {
        "sheet": options.sheet or "",
        "encoding": options.encoding or "",
        "header_row": "" if options.header_row is None else str(options.header_row),
        "totals_row": "" if options.totals_row is None else str(options.totals_row).lower(),
        "copies": spec.copies or snapshot.options.copies or "",
        "name": spec.name or "",
        "ignore": list(options.ignore),
        "blank": list(options.blank),
    }


def read_options_of(reading: TableReading) -> dict[str, Any]:
    options: dict[str, Any] = {key: text or None for key, text in reading.items() if key not in ("totals_row", "name")}
    options |= {"ignore": tuple(reading.get("ignore", ())), "blank": tuple(reading.get("blank", ()))}
    return options | {"header_row": units.parse_integer(reading["header_row"]) if reading["header_row"] else None}


def _likeliest_sheet(path: Path, sheets: list[str]) -> str:
    """The first that has a heading such as Name or Copies, or else the largest. Notes often come before the cards."""
    sizes = {}
    for sheet in sheets[:_SHEETS_TRIED]:
        with suppress(InputError):
            table = read_table(path, TableOptions(sheet), Report())
            if len(table.headings) > 1 and table.rows and any(map(columns.is_known_heading, table.headings)):
                return sheet
            sizes[sheet] = len(table.headings) * len(table.rows)
    return max(sizes, key=sizes.__getitem__, default="")


def _likely_copies(table: DataTable, kept: Container[str]) -> str:
    return next((table.headings[key] for key in likely_copies(table) if key in kept), "")


def _likely_name(card_set: CardSet) -> str:
    """Where no heading says so, the column of short texts that the first design shows as the title."""
    roles = roles_of(card_set)
    title = roles.title or roles.centrepiece
    return title.label if title and title.breadth <= 60 and not card_set.name_key and not title.path[1:] else ""


def _read(path: Path, preview: TablePreview, guesses: bool, report: Report) -> None:
    reading = preview["reading"]
    preview["sheets"] = sheet_names(path) if path.suffix.lower() in WORKBOOKS else []
    reading["sheet"] = reading["sheet"] or (_likeliest_sheet(path, preview["sheets"]) if preview["sheets"][1:] else "")
    options = LoadOptions(**read_options_of(reading))
    as_typed = TableOptions(
        options.sheet, options.encoding, options.header_row, ignore=options.ignore, shows_ignored=True
    )
    view = GridView(read_table(path, as_typed, Report()))
    shown = range(min(len(view.table.rows), _ROWS_SHOWN))
    preview["headings"] = [column.heading for column in view.columns]
    preview["rows"] = [[view.text(row, column) for column in view.columns] for row in shown]
    preview["header_line"] = view.table.span.line or 0
    # A choice stays through a change of the header or the encoding, as long as its column does.
    kept = view.table.headings.keys() - map(fold, options.ignore)
    reading["copies"] = reading["copies"] if fold(reading["copies"]) in kept else ""
    reading["name"] = reading["name"] if fold(reading["name"]) in kept else ""
    own = GameSource(path, replace(options, copies=None), Report()).game.sets.values()
    found = next((card_set.headings[card_set.copies_key] for card_set in own if card_set.copies_key), "")
    preview["must_count"] = bool(found)
    reading["copies"] = reading["copies"] or found or (_likely_copies(view.table, kept) if guesses else "")
    for card_set in GameSource(path, replace(options, copies=reading["copies"] or None), report).game.sets.values():
        preview["cards"], preview["pieces"] = len(card_set.designs), card_set.pieces
        reading["name"] = reading["name"] or (_likely_name(card_set) if guesses else "")


def preview_of(source: TableSource, reading: TableReading, guesses: bool = True) -> TablePreview:
    preview: TablePreview = {
        "title": source.title,
        "reading": reading.copy(),
        "sheets": [],
        "header_line": 0,
        "headings": [],
        "rows": [],
        "cards": 0,
        "pieces": 0,
        "must_count": False,
        "error": None,
        "warnings": [],
    }
    report = Report()
    with tempfile.TemporaryDirectory() as scratch, report.catching():
        _read(source.path or source.saved_in(Path(scratch)), preview, guesses, report)
    found: list[Diagnostic] = [replace(fault, file=source.file_name) for fault in report]
    preview["error"] = next((problem_of(fault) for fault in found if fault.severity == "error"), None)
    doubts = (fault for fault in found if fault.severity != "error" and fault.code not in _SAID_BY_THE_FORM)
    preview["warnings"] = [problem_of(fault) for fault in doubts][:_ROWS_SHOWN]
    return preview
