"""A game as loaded: the one source for sheets, rulebooks, print-shop files and the engine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.diagnostics import Span, quoted
from cardgen.formats.nodes import span_of
from cardgen.project.files import Files
from cardgen.project.spec import EffectsSpec, FieldSpec, GameSpec, SetSpec
from cardgen.templates.records import Record, as_text


class Phrase(NamedTuple):
    """A text in each language that has it. One that is not `required` may stay in the source language."""

    by_language: Mapping[str, str]
    span: Span | None
    required: bool = True


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One row. In a set that is printed as decks, one row in one deck."""

    set: str
    id: str
    name: str
    copies: int
    span: Span
    values: Mapping[str, Any]
    spans: Mapping[str, Span]
    translated: Mapping[str, Mapping[str, str]]
    deck: str = ""
    # What a workbook strikes out, raises or lowers, by column and the language of a translation.
    text_effects: Mapping[tuple[str, str | None], str] = field(default_factory=dict)
    # Where a translation is typed, by column and language, if that is not on the row's own line.
    translation_spans: Mapping[tuple[str, str], Span] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return f"{self.set}/{self.id}"

    @property
    def label(self) -> str:
        return quoted(self.name or self.id)

    def span_of(self, key: str, lang: str = "") -> Span:
        return self.translation_spans.get((key, lang)) or self.spans.get(key, self.span)


@dataclass(frozen=True)
class CardSet:
    """`designs` are the table's rows; `cards` is what gets printed."""

    name: str
    spec: SetSpec
    span: Span
    headings: Mapping[str, str]
    fields: Mapping[str, FieldSpec]
    designs: tuple[Card, ...]
    cards: tuple[Card, ...]
    name_key: str | None
    id_key: str | None
    copies_key: str | None
    translatable: tuple[str, ...]

    @property
    def pieces(self) -> int:
        return sum(card.copies for card in self.cards)

    def has_own_id(self, card: Card) -> bool:
        """Whether its id was written in the id column, and not made from its name or content."""
        return as_text(card.values.get(self.id_key or "")) != ""

    def record(self, card: Card, lang: str) -> Record:
        translated = card.translated.get(lang)
        return Record({**card.values, **translated} if translated else card.values, "the card", self.headings)

    def name_of(self, card: Card, lang: str) -> str:
        return card.translated.get(lang, {}).get(self.name_key or "") or card.name or card.id

    def dice(self) -> dict[str, list[Card]]:
        """The faces of each kind of die."""
        faces: dict[str, list[Card]] = {}
        for card in self.designs:
            faces.setdefault(as_text(card.values.get("die", "")) or self.name, []).extend([card] * card.copies)
        return faces


@dataclass(frozen=True)
class Deck:
    """A named choice of cards, each with its copies in the deck."""

    name: str
    span: Span
    fields: Mapping[str, str]
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Game:
    """Its files as read and checked, before anything is laid out."""

    name: str
    source: Path
    spec: GameSpec
    files: Files
    languages: tuple[str, ...]
    sets: Mapping[str, CardSet]
    phrases: Mapping[str, Phrase]
    art_folder: Path
    icon_folder: Path | None
    layout_folders: tuple[Path, ...]
    variants: tuple[str, ...] = ()
    decks: Mapping[str, Deck] = field(default_factory=dict)
    is_bare_table: bool = False
    own_decks: bool = False  # The user's deck lists have joined those that the totals were declared for.

    @property
    def vocabulary(self) -> EffectsSpec:
        assert isinstance(self.spec.effects, EffectsSpec)
        return self.spec.effects

    @property
    def has_rules(self) -> bool:
        """In Python or as data."""
        return bool(self.spec.rules) or self.spec.play.turn is not None

    @property
    def rules_span(self) -> Span | None:
        return span_of(self.spec.rules or self.spec.play.turn)

    @property
    def folder(self) -> Path:
        return self.files.folder

    def text(self, key: str, lang: str) -> str:
        texts = self.phrases[key].by_language
        return texts.get(lang) or texts.get(self.languages[0]) or next(iter(texts.values()), "")

    def texts(self, prefix: str, lang: str) -> dict[str, str]:
        return {key.removeprefix(prefix): self.text(key, lang) for key in self.phrases if key.startswith(prefix)}

    def cards(self) -> Iterator[Card]:
        for card_set in self.sets.values():
            yield from card_set.cards
