"""A table and its set's settings → `CardSet`: typed values, copies, translations and stable ids."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardgen.core import limits
from cardgen.core.cell_text import CellText
from cardgen.core.diagnostics import InputError, Report, Span, listed, quoted, suggest
from cardgen.core.names import digest, fold, key_in
from cardgen.core.remedies import Hint, Remedy
from cardgen.formats import columns
from cardgen.formats.nodes import Map, Node, span_of
from cardgen.formats.tables import DataTable, TableRow
from cardgen.project.fields import parse_copies, plain_value, typed_value
from cardgen.project.model import Card, CardSet
from cardgen.project.spec import EffectsSpec, FieldSpec, SetSpec
from cardgen.project.special_columns import copies_column, id_column
from cardgen.templates.records import FalseText, as_text, styled_as

_YES, _NO = {"yes", "true"}, {"no", "false"}


def name_columns(stated: str | None) -> Sequence[str]:
    """The keys of those that may hold a card's name, the likeliest first."""
    return (fold(stated),) if stated else columns.NAMES


class _RowReader:
    def __init__(
        self, name: str, table: DataTable, spec: SetSpec, languages: tuple[str, ...], vocabulary: EffectsSpec
    ) -> None:
        self.name, self.vocabulary = name, vocabulary
        self.source = languages[0]
        self.tags = {fold(tag): tag for tag in languages}
        self.copies_key, self.id_key = copies_column(table, spec.copies), id_column(table, spec.id)
        self.rich_text = spec.rich_text
        # `name_ja`, `name (ja)` and `name.ja` all fold to the same key.
        self.translations: dict[str, tuple[str, str]] = {}
        self.headings: dict[str, str] = {}
        for key, heading in table.headings.items():
            tag = next((tag for tag in self.tags if key.endswith(f"_{tag}")), None) if languages[1:] else None
            base = key.removesuffix(f"_{tag}")
            if tag and self.tags[tag] == self.source and base not in table.headings:
                self.translations[key] = base, self.source
                self.headings[base] = base
            elif tag and (base in table.headings or f"{base}_{fold(self.source)}" in table.headings):
                self.translations[key] = base, self.tags[tag]
            else:
                self.headings[key] = heading
        self.name_key = next((key for key in name_columns(spec.name) if key in self.headings), None)
        if spec.name and not self.name_key:
            message = f"the table has no column {quoted(spec.name)} for the cards' names"
            hint = Hint(suggest(spec.name, list(self.headings.values())), Remedy("table", "name"))
            raise InputError("unknown-column", message, hint, span_of(spec.name))
        self.fields = {
            key_in(key, self.headings): kind if isinstance(kind, FieldSpec) else FieldSpec(type=kind)
            for key, kind in spec.fields.items()
        }
        self.translated_keys: set[str] = {base for base, _ in self.translations.values()}

    def _is_by_language(self, cell: Map) -> bool:
        """Numbers rule out a mapping such as {en: 3, hp: 4}, whose keys only look like languages."""
        if all(fold(tag) in self.tags for tag in cell):
            return bool(cell)
        return fold(self.source) in map(fold, cell) and all(
            re.fullmatch("[a-z]{2}(_[a-z0-9]+)*", fold(tag)) and isinstance(text, str) and not columns.is_numeral(text)
            for tag, text in cell.items()
        )

    def _by_language(
        self, row: TableRow, spans: dict[tuple[str, str], Span], report: Report
    ) -> tuple[dict[str, str | Node], dict[str, dict[str, str]]]:
        """The row's cells in the first language, and its translations. `spans` gets the places of those."""
        cells = dict(row.cells)
        texts = [(*self.translations[key], cells.pop(key)) for key in self.translations if key in cells]
        for key, cell in row.cells.items():
            if type(cell) is Map and self._is_by_language(cell):
                for tag in cell:
                    if fold(tag) in self.tags:
                        texts.append((key, self.tags[fold(tag)], cell[tag]))
                        continue
                    message = f"text in `{tag}` is not printed, as that is not one of the game's languages"
                    hint = "correct the tag, or add it to `languages:` in game.yaml"
                    report.add("warning", "other-language", message, hint, span_of(tag), group=tag)
                cells[key] = ""
                self.translated_keys.add(key)
        translated: dict[str, dict[str, str]] = {}
        for key, lang, text in texts:
            if lang == self.source:
                cells[key] = text
                continue
            with report.catching(span_of(text) or row.span):
                if value := as_text(plain_value(text)):
                    translated.setdefault(lang, {})[key] = styled_as(value, text) if self.rich_text else value
                    if span := span_of(text):
                        spans[key, lang] = span
        return cells, translated

    def card(self, row: TableRow, report: Report) -> Card:
        translation_spans: dict[tuple[str, str], Span] = {}
        cells, translated = self._by_language(row, translation_spans, report)
        spans = {key: span for key, cell in cells.items() if type(cell) is not str and (span := span_of(cell))}
        name = typed.strip() if isinstance(typed := cells.get(self.name_key or ""), str) else ""
        values: dict[str, Any] = {}
        for key, heading in self.headings.items():
            cell = cells.get(key, "")
            try:
                if key == self.copies_key:
                    values[key] = parse_copies(cell)
                elif field := self.fields.get(key):
                    values[key] = typed_value(cell, field, self.vocabulary, spans.get(key, row.span))
                else:
                    values[key] = plain_value(cell)
                    if not isinstance(cell, str):
                        as_text(values[key])  # Holds a list or mapping to the length of a text.
                if self.rich_text:
                    values[key] = styled_as(values[key], cell)
            except InputError as fault:
                who = f"{quoted(name)}: " if name else ""
                message = f"{who}`{heading}`: {fault.message}"
                report.error(fault.code, message, fault.hint, fault.span or spans.get(key, row.span))
                values[key] = 1 if key == self.copies_key else ""
        copies = values[self.copies_key] if self.copies_key else 1
        name = as_text(values[self.name_key]) if self.name_key else ""
        # Translations and print records are stored under ids in NFC, whatever form a kanji was typed in.
        identity = unicodedata.normalize("NFC", as_text(values.get(self.id_key or "")) or name)
        effects = self._text_effects(row)
        return Card(
            self.name, identity, name, copies, row.span, values, spans, translated, "", effects, translation_spans
        )

    def _text_effects(self, row: TableRow) -> dict[tuple[str, str | None], str]:
        effects = {}
        for key, cell in row.cells.items():
            if type(cell) is CellText and cell.effect:
                base, lang = self.translations.get(key, (key, self.source))
                effects[base, None if lang == self.source else lang] = cell.effect
        return effects


def _identified(cards: list[Card], copies_key: str | None, id_key: str | None, report: Report) -> list[Card]:
    """Rows that are the same are one design, and rows that only share a name are told apart by their content."""

    def content(card: Card) -> str:
        return digest(
            repr(sorted((key, as_text(value)) for key, value in card.values.items() if key != copies_key)), 10
        )

    uses = Counter(card.id for card in cards)
    rows: dict[tuple[str, str], Card] = {}
    for card in cards:
        key = card.id, content(card) if not card.id or uses[card.id] > 1 else ""
        rows[key] = replace(rows[key], copies=rows[key].copies + card.copies) if key in rows else card
    uses = Counter(identity for identity, _ in rows)
    designs: dict[str, Card] = {}
    for (identity, hashed), card in rows.items():
        if card.values.get(id_key or "", "") == "" and (not identity or uses[identity] > 1):
            card = replace(card, id=f"{identity}-{hashed}" if identity else hashed)
        if card.id in designs:
            hint = f"give each card its own id; the first is at {designs[card.id].span}"
            report.error("repeated-id", f"two different cards have the id {quoted(card.id)}", hint, card.span)
        designs.setdefault(card.id, card)
    return list(designs.values())


def _mark_answers(cards: list[Card], keys: list[str]) -> None:
    for key in keys:
        if all(card.values[key] == "" or as_text(card.values[key]).lower() in _YES | _NO for card in cards):
            for card in cards:
                if as_text(card.values[key]).lower() in _NO and isinstance(card.values, dict):
                    card.values[key] = FalseText(card.values[key])


def _is_prose(key: str, cards: list[Card]) -> bool:
    if key in ("id", "die", "color", "colour", *columns.PICTURES) or columns.is_art_note(key):
        return False
    distinct = {value for card in cards if type(value := card.values[key]) is str}
    texts = [value for value in distinct if any(map(str.isalpha, value))]
    return bool(texts) and not any(columns.is_picture_name(text) or text.startswith("#") for text in texts)


def _translatable(reader: _RowReader, cards: list[Card]) -> tuple[str, ...]:
    def wanted(key: str) -> bool:
        field = reader.fields.get(key, FieldSpec())
        if field.translate is not None:
            return field.translate
        if reader.translated_keys:
            return key in reader.translated_keys
        return field.type == "text" and key != reader.id_key and _is_prose(key, cards)

    return tuple(filter(wanted, reader.headings))


def make_set(
    name: str, table: DataTable, spec: SetSpec, languages: tuple[str, ...], vocabulary: EffectsSpec, report: Report
) -> CardSet:
    reader = _RowReader(str(name), table, spec, languages, vocabulary)
    for key in spec.fields:
        if key_in(key, reader.headings) in reader.headings:
            continue
        if reader.fields[fold(key)].required and table.rows:
            hint = suggest(key, reader.headings.values())
            raise InputError("unknown-column", f"the table has no column `{key}`, which is required", hint, table.span)
        undeclared = [heading for known, heading in reader.headings.items() if known not in reader.fields]
        if (hint := suggest(key, undeclared)).startswith("did"):
            report.warning("unknown-column", f"the table has no column `{key}`, so it is blank", hint, span_of(key))
        reader.headings[fold(key)] = str(key)
    limits.enforce(len(table.rows) * len(reader.headings), limits.CELLS, "cells in the table", table.span)
    rows = [reader.card(row, report) for row in table.rows]
    _mark_answers(rows, [key for key in reader.headings if key not in reader.fields])
    designs = tuple(_identified(rows, reader.copies_key, reader.id_key, report))
    return CardSet(
        name=str(name),
        spec=spec,
        span=span_of(name) or Span(table.span.file),
        headings=reader.headings,
        fields=reader.fields,
        designs=designs,
        cards=tuple(replace(card, copies=card.copies * spec.dice.count) for card in designs) if spec.dice else designs,
        name_key=reader.name_key,
        id_key=reader.id_key,
        copies_key=reader.copies_key,
        translatable=_translatable(reader, rows),
    )


def changed(
    table: DataTable,
    changes: Mapping[str, Mapping[str, Node]],
    spec: SetSpec,
    report: Report,
    is_lenient: bool = False,
) -> DataTable:
    """The table with some cells replaced. Rows are named by their id or name.

    A set's own changes are lenient, since its table is kept elsewhere: they may add a column, and outlive a card.
    """
    if not changes:
        return table
    keys = [key for key in (id_column(table, spec.id) or "", *name_columns(spec.name)) if key in table.headings]
    rows, headings = list(table.rows), dict(table.headings)
    ids = [next((text for key in keys if (text := as_text(row.cells.get(key, "")).strip())), "") for row in rows]
    for identity, cells in changes.items():
        if identity not in ids:
            message, hint = f"the set has no card {quoted(identity)}", suggest(identity, ids)
            if is_lenient:
                message += f", so its {listed(cells)} cannot be used"
            report.add("warning" if is_lenient else "error", "unknown-card", message, hint, span_of(identity))
        for column in cells:
            if key_in(column, headings) not in headings and not columns.is_copies(column) and not is_lenient:
                hint = suggest(column, headings.values())
                report.error("unknown-column", f"the table has no column `{column}`", hint, span_of(column))
            headings.setdefault(key_in(column, headings), column)
        for index in (index for index, known in enumerate(ids) if known == identity):
            rows[index] = TableRow(
                rows[index].span, {**rows[index].cells, **{key_in(key, headings): cell for key, cell in cells.items()}}
            )
    return DataTable(table.span, headings, tuple(rows))
