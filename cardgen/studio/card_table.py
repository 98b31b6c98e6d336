"""A set's table as it is typed, for the page to show and for edits to change."""

from pathlib import Path
from typing import Any

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.paths import display_path
from cardgen.formats.editing.table import GridView, TableEditor, table_editor
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor, spelled
from cardgen.formats.nodes import Text
from cardgen.formats.tables import WORKBOOKS, TableOptions, read_table, table_of_records
from cardgen.project.model import Card
from cardgen.studio.snapshot import Snapshot


class CardTable:
    def __init__(self, snapshot: Snapshot, name: str) -> None:
        self.game = game = snapshot.game
        self.name = name if name in game.spec.sets else next(iter(game.spec.sets), "")
        if not self.name:
            raise InputError("no-cards", "the game has no set", "add one under `sets:` in game.yaml")
        self.spec = spec = game.spec.sets[self.name]
        run = snapshot.options
        self.path: Path = game.files.file(spec.cards) if isinstance(spec.cards, Text) else game.source
        self.options = TableOptions(
            spec.sheet or run.sheet,
            spec.encoding or game.spec.encoding or run.encoding,
            run.header_row if spec.header_row is None else spec.header_row,
            spec.totals_row,
        )

    @property
    def is_workbook(self) -> bool:
        return self.path.suffix.lower() in WORKBOOKS

    def view(self) -> GridView:
        if isinstance(self.spec.cards, Text):
            return GridView(read_table(self.path, self.options, Report()))
        return GridView(table_of_records(self.spec.cards, Report()))

    def editor(self) -> TableEditor:
        if isinstance(self.spec.cards, Text):
            return table_editor(self.path, self.options)
        game_file = TreeEditor(TextFile(self.path))
        path = [*game_file.as_spelled("sets"), self.name]
        return table_editor(self.path, TableOptions(), [*path, spelled(game_file.get(path), "cards")])

    def rows_of(self, card: Card, view: GridView) -> list[int]:
        """Rows that are the same are one card. In a file of one line, they are told apart by their ids or names."""
        own, rows = self.game.sets[self.name], view.table.rows
        found = [index for index, row in enumerate(rows) if row.span == card.span]
        if found[1:]:
            keys = [key for key in own.headings if isinstance(card.values[key], str)]
            typed = {index: [str(rows[index].cells.get(key, "")).strip() for key in keys] for index in found}
            found = [
                max(found, key=lambda at: sum(a == card.values[key] for a, key in zip(typed[at], keys, strict=True)))
            ]

        def content(index: int) -> dict[str, object]:
            return {key: cell for key, cell in rows[index].cells.items() if key != own.copies_key}

        return [index for index in range(len(rows)) if found and content(index) == content(found[0])]

    def described(self) -> dict[str, Any]:
        view, own = self.view(), self.game.sets.get(self.name)
        cards = {card.span: card.key for card in own.designs} if own else {}
        reason = "" if self.game.files.is_own(self.path) else "It is outside your game's folder."
        return {
            "set": self.name,
            "file": display_path(self.path),
            "source": self.spec.source or "",
            "read_only": "Change it in your spreadsheet and save: the cards follow." if self.is_workbook else reason,
            "columns": [column._asdict() for column in view.columns],
            "rows": [
                {
                    "line": row.span.line,
                    "card": cards.get(row.span),
                    "cells": [view.text(at, each) for each in view.columns],
                }
                for at, row in enumerate(view.table.rows)
            ],
        }
