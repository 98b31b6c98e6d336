"""Edits of a set's table. A row goes by its id, and a change has the texts that it expects to replace."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import composed, fold
from cardgen.formats.editing.delimited import DelimitedEditor
from cardgen.formats.editing.table import Cells as TypedCells
from cardgen.formats.editing.table import Column, TableEditor
from cardgen.studio.answers.edits import RefusedCell
from cardgen.studio.card_table import CardTable, column_id
from cardgen.studio.edits.card_names import following_card_names
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.emphasis import allow_emphasis
from cardgen.studio.edits.game_file import game_file, set_path
from cardgen.studio.edits.translations import following_translations
from cardgen.studio.rows import Cells, Row, RowChange, TrackedRows, applied, filled

_ELSEWHERE = "in another tab or program"


def _tidy(cells: Mapping[str, str] | None) -> Cells | None:
    """As the texts will read back."""
    if cells is None:
        return None
    return {column: composed(text.replace("\r\n", "\n").replace("\r", "\n").strip()) for column, text in cells.items()}


def _write_rows(editor: TableEditor, tracked: TrackedRows, wanted: list[Row]) -> list[Row]:
    """A row that is left blank goes from a CSV file, which would not count it."""

    def typed(cells: Cells) -> TypedCells:
        return {tracked.headings[column]: text for column, text in cells.items()}

    if isinstance(editor.editor, DelimitedEditor):
        wanted = [row if row.cells else row._replace(line=None) for row in wanted]
    in_file = {row.id: (index, row) for index, row in enumerate(row for row in tracked.rows if row.line)}
    cells, added, above = dict[int, TypedCells](), dict[int, list[TypedCells]](), -1
    for row in wanted:
        if row.line:
            above, old = in_file.pop(row.id)
            if old.cells != row.cells:
                now = {column: row.cells.get(column, "") for column in {**old.cells, **row.cells}}
                cells[above] = typed(
                    {column: text for column, text in now.items() if text != old.cells.get(column, "")}
                )
        elif row.cells:
            added.setdefault(above, []).append(typed(row.cells))
    if cells or added or in_file:
        editor.change(cells, added, [index for index, _ in in_file.values()])
    return wanted


class TableChange:
    """A set's table, opened for one change."""

    def __init__(self, edit: Edit, name: str) -> None:
        self.edit, self.table = edit, edit.table(name)
        self.editor = self.table.editor()
        self.tracked = edit.rows_of(self.table, self.editor)
        self.refused: list[RefusedCell] = []

    def _refuse(self, row: str, column: str | None, reason: str, is_conflict: bool = False) -> None:
        self.refused.append({"row": row, "column": column, "reason": reason, "is_conflict": is_conflict})

    def add_column(self, heading: str) -> str:
        column = self.editor.add_column(heading)
        self.tracked.headings = {**self.tracked.headings, column_id(column): column}
        self.tracked.stamp = ""
        return column_id(column)

    def _differs(self, expected: object, found: object, is_strict: bool) -> bool:
        return expected != found if is_strict else self.edit.is_overtaken(expected, found)

    def _fitting_cells(self, change: RowChange, row: Row | None, is_strict: bool) -> Iterator[tuple[str, str]]:
        for column, text in (change.after or {}).items():
            found, expected = row.cells.get(column, "") if row else "", (change.before or {}).get(column, "")
            if column not in self.tracked.headings:
                if text:
                    self._refuse(change.row, column, "the table no longer has that column")
            elif found != text and self._differs(expected, found, is_strict):
                now = f"changed to {quoted(found)}" if found else "emptied"
                self._refuse(change.row, column, f"it was {now} {_ELSEWHERE}", is_conflict=True)
            else:
                yield column, text

    def checked(self, changes: Sequence[RowChange], is_strict: bool = False) -> list[RowChange]:
        """As much of them as finds what it expects. With `is_strict`, this tab's own later edits count too."""
        rows, fitting = {row.id: row for row in self.tracked.rows}, []
        for change in changes:
            row = rows.get(change.row)
            if row is None and change.before is not None:
                for column in change.after or [None]:
                    self._refuse(change.row, column, "its row is no longer in the table")
            elif change.after is not None:
                fitting.append(change._replace(after=dict(self._fitting_cells(change, row, is_strict))))
            elif row and self._differs(filled(change.before or {}), row.cells, is_strict):
                self._refuse(change.row, None, f"it was changed {_ELSEWHERE}", is_conflict=True)
            else:
                fitting.append(change)
        return fitting

    def save(self, changes: Sequence[RowChange]) -> None:
        with following_translations(self.edit, self.table.owner):
            rows = _write_rows(self.editor, self.tracked, applied(self.tracked.rows, changes))
            self.edit.save_table(self.table, self.editor, rows)


def _unpin(edit: Edit, table: CardTable, tracked: TrackedRows, changes: Sequence[RowChange]) -> None:
    """A cell in game.yaml would hide what has just been typed."""
    cards = table.cards_of(tracked)
    for change in changes:
        card = cards.get(change.row)
        for key in table.spec.change.get(card.id, ()) if card else ():
            if card and fold(key) in (change.after or ()):
                settings = game_file(edit)
                settings.remove([*set_path(settings, table.name, "change"), card.id, key])
                edit.save(settings)


def change_rows(
    edit: Edit, set: str, changes: Sequence[Mapping[str, Any]], added: Mapping[str, str] | None = None
) -> None:
    """Each has the fields of a `RowChange`, and the row's cells as they were `seen`. What fits is saved.

    `added` has the headings of columns to add first, by the ids that the changes give them.
    """
    limits.enforce(sum(len(change["after"] or ()) for change in changes), limits.CELLS, "cells to change at once")
    table = TableChange(edit, set)
    ids = {change["row"]: table.tracked.id_for(change["row"], change["seen"]) for change in changes if change["seen"]}
    new_ids = {page_id: table.add_column(heading) for page_id, heading in (added or {}).items()}

    def cells(typed: Mapping[str, str] | None) -> Cells | None:
        return _tidy(typed and {new_ids.get(column, column): text for column, text in typed.items()})

    asked = [
        RowChange(ids.get(own["row"], own["row"]), cells(own["before"]), cells(own["after"]), own.get("follows"))
        for own in changes
    ]
    fitting = table.checked(asked)
    if table.table.spec.change:
        _unpin(edit, table.table, table.tracked, fitting)
    with following_card_names(edit, table.table, fitting):
        table.save(fitting)
    page_ids = {own: row for row, own in ids.items()}
    edit.answer["refused"] = [{**cell, "row": page_ids.get(cell["row"], cell["row"])} for cell in table.refused]
    typed = (cell for change in fitting for cell in (change.after or {}).items())
    if starred := {
        table.tracked.headings.get(column, Column("", "")).key for column, text in typed if "**" in text or "{" in text
    }:
        allow_emphasis(edit, set, starred)


def add_column(edit: Edit, set: str, heading: str) -> None:
    table = TableChange(edit, set)
    edit.answer["column"] = table.add_column(heading)
    table.save([])


def _pin(edit: Edit, name: str, by_card: Mapping[str, Mapping[str, str]]) -> None:
    card_set, settings = edit.card_set(name), game_file(edit)
    for design in (design for design in card_set.designs if design.key in by_card):
        if design.id != design.name and not card_set.has_own_id(design):
            hint = "give it a name that no other card has, or give the table a column `id`"
            raise InputError("unknown-card", "this card cannot be told apart from others after the table changes", hint)
        for key, text in by_card[design.key].items():
            settings.set([*set_path(settings, name, "change"), design.id, key], text)
    edit.save(settings)


def set_cells_of_cards(edit: Edit, name: str, by_card: Mapping[str, Mapping[str, str]]) -> None:
    """By the cards' keys and the fields' keys. A column that the table lacks is added.

    For a workbook or a linked table, the cells go into game.yaml, which the next save or download leaves alone.
    """
    source = CardTable(edit.snapshot, name)
    rows = {row: design.key for row, design in source.cards_of(edit.rows_of(source)).items() if design.key in by_card}
    if {*rows.values()} != {*by_card}:
        raise InputError("unknown-card", "this card is not a row of its set's own table", "edit it where it is typed")
    if source.is_kept_elsewhere:
        return _pin(edit, name, by_card)
    table = TableChange(edit, name)
    keys = dict.fromkeys(key for cells in by_card.values() for key in cells)
    ids = {key: key if key in table.tracked.headings else table.add_column(key) for key in keys}
    return table.save(
        [RowChange(row, {}, {ids[key]: text for key, text in by_card[card].items()}) for row, card in rows.items()]
    )


def set_cells_of(edit: Edit, name: str, card: str, cells: Mapping[str, str]) -> None:
    set_cells_of_cards(edit, name, {card: cells})


def set_cell(edit: Edit, card: str, column: str, text: str) -> None:
    """By the card's key, as for a change that was tried in a playtest."""
    set_cells_of(edit, card.partition("/")[0], card, {column: text})


def forget_pins(edit: Edit, set: str) -> None:
    settings = game_file(edit)
    if settings.get(path := set_path(settings, set, "change")) is not None:
        settings.remove(path)
    edit.save(settings)


EDITS = (change_rows, add_column, set_cell, forget_pins)
