"""Deck lists → `Deck`s. The sets that decks draw on are then printed as exactly those decks."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cardgen.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.names import fold
from cardgen.project import columns
from cardgen.project.cards import copies_column
from cardgen.project.fields import parse_copies
from cardgen.project.model import Card, CardSet, Deck
from cardgen.project.spec import DecksSpec
from cardgen.project.tables import Table
from cardgen.project.tree import Map, Node, span_of


def entries_of(table: Table) -> list[tuple[str, object, Span]]:
    key = next((key for key in ("id", "card", "number", *columns.NAMES) if key in table.headings), None)
    if key is None:
        raise InputError("unknown-column", "a deck list needs an `id` or `name` column", "add one", table.span)
    copies = copies_column(table, None) or ""
    return [(str(row.cells.get(key, "")), row.cells.get(copies, ""), row.span) for row in table.rows]


def make_deck(
    name: str,
    span: Span,
    entries: list[tuple[str, object, Span]],
    fields: Mapping[str, str],
    pool: list[Card],
    report: Report,
) -> Deck:
    by_name = {fold(card.name): card for card in pool} | {fold(card.id): card for card in pool}
    by_name |= {fold(card.key): card for card in pool}
    cards: dict[str, Card] = {}
    for wanted, copies, line in entries:
        with report.catching(line):
            if not (design := by_name.get(fold(wanted))) or not wanted:
                hint = suggest(wanted, [text for card in pool for text in (card.id, card.name) if text])
                raise InputError("unknown-card", f"the deck `{name}` lists {quoted(wanted)}, which is no card", hint)
            earlier = cards[design.key].copies if design.key in cards else 0
            spans = {**design.spans, "deck": line}
            cards[design.key] = replace(design, deck=str(name), copies=earlier + parse_copies(copies), spans=spans)
    return Deck(str(name), span, fields, tuple(cards.values()))


def read_decks(spec: DecksSpec, pool: list[Card], table_of: Callable[[Node], Table], report: Report) -> dict[str, Deck]:
    decks = {}
    for name, deck in spec.lists.items():
        with report.catching():
            entries: list[tuple[str, object, Span]]
            if isinstance(deck.cards, Map):
                entries = [(key, copies, copies.span) for key, copies in deck.cards.items()]
            else:
                entries = entries_of(table_of(deck.cards))
            decks[str(name)] = make_deck(name, span_of(name) or deck.cards.span, entries, deck.fields, pool, report)
    return decks


def printed_as_decks(card_set: CardSet, decks: Mapping[str, Deck]) -> CardSet:
    cards = (card for deck in decks.values() for card in deck.cards if card.set == card_set.name)
    return replace(card_set, cards=tuple(cards))
