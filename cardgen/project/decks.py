"""Deck lists → `Deck`s. The sets that decks draw on are then printed as exactly those decks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from cardgen.core.diagnostics import InputError, Report, Span, listed, quoted
from cardgen.formats import columns
from cardgen.formats.nodes import Map, Node, span_of
from cardgen.formats.tables import DataTable
from cardgen.project.fields import parse_copies
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card, CardSet, Deck
from cardgen.project.spec import DecksSpec
from cardgen.project.special_columns import copies_column

DeckEntry = tuple[str, object, Span]  # What a line calls a card, and its copies.
_CARD_COLUMNS = (
    *("id", "card_id", "card_number", "card_no", "卡號", "カード番号", "card"),
    *(*columns.NAMES, "number", "no", "編號"),
)
_COUNTED = re.compile(
    r"(?P<first>\d+)(?:\s*×\s*|\s*x\s+|\s+)(?P<after>.+)|(?P<before>.+?)\s+[x×]\s*(?P<last>\d+)", re.I
)


def _typed_entry(line: str, span: Span) -> DeckEntry:
    found = _COUNTED.fullmatch(line)
    return (found["after"] or found["before"], found["first"] or found["last"], span) if found else (line, "", span)


def card_column(table: DataTable) -> str | None:
    return next((key for key in _CARD_COLUMNS if key in table.headings), None)


def entries_of(table: DataTable) -> list[DeckEntry]:
    """A table with a column of cards and one of copies, or bare lines such as `3 Frost Owl` or `Frost Owl x3`."""
    key = card_column(table)
    if key is None and len(table.headings) == 1 and not copies_column(table, None):
        ((column, first),) = table.headings.items()
        lines = [(first, table.span), *((str(row.cells[column]), row.span) for row in table.rows)]
        return [_typed_entry(*line) for line in lines]
    if key is None:
        hint = f"it has {listed(table.headings.values())}; rename one"
        raise InputError("unknown-column", "a deck list needs an `id` or `name` column", hint, table.span)
    copies = copies_column(table, None) or ""
    for column, heading in table.headings.items() if table.rows and not copies else ():
        if column != key and all(str(row.cells.get(column, "")).isdigit() for row in table.rows):
            message = f"the deck list has no column of copies, though {quoted(heading)} holds numbers"
            raise InputError("bad-copies", message, "head the column `copies`, or add one", table.span)
    return [(str(row.cells.get(key, "")), row.cells.get(copies, ""), row.span) for row in table.rows]


def _design(deck: str, wanted: str, pool: CardIndex) -> Card:
    try:
        return pool.one(wanted)
    except InputError as fault:
        raise InputError(fault.code, f"the deck `{deck}`: {fault.message}", fault.hint) from fault


def make_deck(
    name: str, span: Span, entries: list[DeckEntry], fields: Mapping[str, str], pool: CardIndex, report: Report
) -> Deck:
    cards: dict[str, Card] = {}
    for wanted, copies, line in entries:
        with report.catching(line):
            design = _design(name, wanted, pool)
            earlier = cards[design.key].copies if design.key in cards else 0
            spans = {**design.spans, "deck": line}
            cards[design.key] = replace(design, deck=str(name), copies=earlier + parse_copies(copies), spans=spans)
    return Deck(str(name), span, fields, tuple(cards.values()))


def read_decks(
    spec: DecksSpec, pool: CardIndex, table_of: Callable[[Node], DataTable], report: Report
) -> dict[str, Deck]:
    decks = {}
    for name, deck in spec.lists.items():
        with report.catching():
            entries: list[DeckEntry]
            if isinstance(deck.cards, Map):
                entries = [(key, copies, copies.span) for key, copies in deck.cards.items()]
            else:
                entries = entries_of(table_of(deck.cards))
            decks[str(name)] = make_deck(name, span_of(name) or deck.cards.span, entries, deck.fields, pool, report)
    return decks


def printed_as_decks(card_set: CardSet, decks: Mapping[str, Deck]) -> CardSet:
    cards = (card for deck in decks.values() for card in deck.cards if card.set == card_set.name)
    return replace(card_set, cards=tuple(cards))
