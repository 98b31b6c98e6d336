"""A set's table as it is typed, for the page to show and for edits to change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.core.diagnostics import InputError, Report, quoted
from cardgen.core.names import composed, digest, fold
from cardgen.core.paths import display_path
from cardgen.formats.editing.table import Column, GridView, TableEditor, table_editor
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor, spelled
from cardgen.formats.nodes import Text
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import WORKBOOKS, read_table, table_of_records
from cardgen.project.cards import name_columns
from cardgen.project.load import table_options
from cardgen.project.model import Card, CardSet
from cardgen.project.spec import FieldSpec
from cardgen.studio.answers.table import Table, TableColumn, TableRow
from cardgen.studio.effects_cell import describer
from cardgen.studio.rows import Cells, Row, TrackedRows
from cardgen.studio.snapshot import Snapshot


def column_id(column: Column) -> str:
    return f"{column.key}:{column.part}" if column.part else column.key


def column_for(key: str, lang: str, ids: Iterable[str]) -> str | None:
    """The column that holds a field's text in a language, or else the field's own."""
    by_spelling = {fold(own): own for own in ids}
    return by_spelling.get(fold(f"{key} {lang}")) or (key if key in by_spelling.values() else None)


def _fresh_value(field: FieldSpec | None, column: str, rows: Sequence[Row]) -> str:
    """For a cell that may not be blank."""
    if field is None or not field.required:
        return ""
    if field.type in ("int", "number"):
        return f"{field.min or 0:g}"
    return next((row.cells[column] for row in reversed(rows) if column in row.cells), next(iter(field.values), "?"))


class CardTable:
    """`owner` is the first set that reads this table, under whose name its rows are tracked."""

    def __init__(self, snapshot: Snapshot, name: str) -> None:
        self.game = game = snapshot.game
        if not game.spec.sets:
            raise InputError("no-cards", "the game has no set", "add one under `sets:` in game.yaml")
        self.name = str(name or next(iter(game.spec.sets)))
        if self.name not in game.spec.sets:
            raise InputError("unknown-set", f"the game no longer has the set `{name}`")
        self.spec = spec = game.spec.sets[self.name]
        self.is_inline = not isinstance(spec.cards, Text)
        self.path: Path = game.files.file(spec.cards) if isinstance(spec.cards, Text) else game.source
        # The page shows every column and cell as it is typed.
        self.options = replace(table_options(spec, game.spec, snapshot.options), blank=(), shows_ignored=True)
        alike = (other for other, own in game.spec.sets.items() if (own.cards, own.sheet) == (spec.cards, spec.sheet))
        self.owner = self.name if self.is_inline else str(next(alike))

    @property
    def read_only(self) -> str:
        """Why it is, if it is."""
        if self.path.suffix.lower() in WORKBOOKS:
            return "Change it in your spreadsheet and save: the cards follow."
        return "" if self.game.files.is_own(self.path) else "It is outside your game's folder."

    @property
    def is_kept_elsewhere(self) -> bool:
        """Whether a cell that is written here could not be saved, or would be lost in the next download."""
        return bool(self.read_only or self.spec.source)

    def stamp(self, data: bytes) -> str:
        return digest(data, 16) + repr(self.options)

    def view(self) -> GridView:
        if isinstance(self.spec.cards, Text):
            return GridView(read_table(self.path, self.options, Report()))
        return GridView(table_of_records(self.spec.cards, Report()))

    def editor(self) -> TableEditor:
        if not self.is_inline:
            return table_editor(self.path, self.options)
        game_file = TreeEditor(TextFile(self.path))
        path = [*game_file.as_spelled("sets"), self.name]
        return table_editor(self.path, TableOptions(), [*path, spelled(game_file.get(path), "cards")])

    def naming_columns(self, ids: Sequence[str]) -> list[str]:
        """Those of the card's id and name, or else the first."""
        keys = (fold(self.spec.id or "id"), *name_columns(self.spec.name))
        found = (column_for(key, self.game.languages[0], ids) for key in keys)
        return list(filter(None, found))[:2] or list(ids[:1])

    def track(self, tracked: TrackedRows, view: GridView, stamp: str) -> None:
        ids = {column_id(column): column for column in view.columns}
        found = []
        for index, row in enumerate(view.table.rows):
            texts = ((name, view.text(index, column)) for name, column in ids.items())
            found.append(({name: composed(str(text)) for name, text in texts if text}, row.span.line or 1))
        tracked.follow(found, ids, self.naming_columns(list(ids)))
        tracked.stamp = stamp

    def label_of(self, cells: Cells, tracked: TrackedRows) -> str:
        names = (cells.get(column) for column in reversed(self.naming_columns(tracked.columns)))
        return quoted(name, 30) if (name := next(filter(None, [*names, *cells.values()]), "")) else "a blank row"

    def cards_of(self, tracked: TrackedRows) -> dict[str, Card]:
        """By row. Rows that are the same are one card, and a file of one line has all its cards on that line."""
        if (card_set := self.game.sets.get(self.name)) is None:
            return {}
        lines = Counter(row.line for row in tracked.rows)
        by_id = {card.id: card for card in card_set.designs}
        by_line = {card.span.line: card for card in card_set.designs if lines[card.span.line] == 1}
        naming, found, by_content = self.naming_columns(tracked.columns), dict[str, Card](), dict[str, Card]()
        for row in tracked.rows:
            identity = next((row.cells[column] for column in naming if column in row.cells), "")
            card = by_id.get(identity) or by_line.get(row.line)
            if identity not in by_id:
                content = repr([cell for cell in row.cells.items() if cell[0] != card_set.copies_key])
                card = by_content.setdefault(content, card) if card else by_content.get(content)
            if card:
                found[row.id] = card
        return found

    def _column(self, name: str, column: Column, card_set: CardSet | None, tracked: TrackedRows) -> TableColumn:
        is_unique = name in self.naming_columns(tracked.columns)
        field = card_set.fields.get(column.key) if card_set else None
        return {
            "id": name,
            "heading": column.heading,
            "part": column.part,
            "is_unique": is_unique,
            "type": field.type if field else "",
            "fresh": "" if is_unique else _fresh_value(field, name, tracked.rows),
        }

    def _rows(self, tracked: TrackedRows, card_set: CardSet | None) -> Iterator[TableRow]:
        cards, fields = self.cards_of(tracked), card_set.fields if card_set else {}
        with_effects = [key for key, field in fields.items() if field.type == "effects"]
        describe = describer(self.game) if with_effects else str
        for row in tracked.rows:
            card = cards.get(row.id)
            shown: TableRow = {"id": row.id, "card": card.key if card else None, "cells": dict(row.cells)}
            if card and with_effects:
                with suppress(InputError):  # A faulty sentence is in the list of faults.
                    shown["sentences"] = {key: describe(card.values[key]) for key in with_effects}
            yield shown

    def described(self, tracked: TrackedRows, version: int) -> Table:
        card_set = self.game.sets.get(self.name)
        return {
            "version": version,
            "set": self.name,
            "file": display_path(self.path),
            "read_only": self.read_only,
            "name_column": "".join(self.naming_columns(tracked.columns)[-1:]),
            "pinned": [str(card) for card in self.spec.change],
            "columns": [self._column(name, column, card_set, tracked) for name, column in tracked.headings.items()],
            "rows": list(self._rows(tracked, card_set)),
        }
