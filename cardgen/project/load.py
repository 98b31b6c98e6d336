"""A game.yaml or a bare table → `Game`. Faults go to the report, and loading goes on wherever it can."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span, UsageError, quoted, suggest
from cardgen.core.names import slug
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.resources import bundled
from cardgen.formats.columns import is_address, is_picture_name
from cardgen.formats.nodes import Node, Text, span_of
from cardgen.formats.options import TableOptions
from cardgen.formats.schema import convert
from cardgen.formats.tables import TREES, DataTable, read_table, table_of_records
from cardgen.formats.text import codec
from cardgen.formats.tree import read_tree
from cardgen.project import decks, translations
from cardgen.project.cards import changed, make_set
from cardgen.project.common_verbs import with_common_verbs, with_used_timings
from cardgen.project.copies_guess import guessed_copies
from cardgen.project.files import Files, readable_name
from cardgen.project.language_guess import guess_language
from cardgen.project.locate import GAME_FILES
from cardgen.project.lookup import CardIndex
from cardgen.project.model import CardSet, Game, Phrase
from cardgen.project.phrases import gather_phrases
from cardgen.project.spec import EffectsSpec, FontSpec, GameSpec, SetSpec, VariantSpec
from cardgen.project.spec_values import Localised
from cardgen.project.special_columns import doubt_first_card, doubt_header, doubt_ignored, ids_repeat
from cardgen.templates.records import as_text


@dataclass(frozen=True)
class LoadOptions:
    """Choices made for one run. Those about tables apply where a set does not state its own."""

    copies: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    header_row: int | None = None
    ignore: tuple[str, ...] = ()  # These two add to a set's own.
    blank: tuple[str, ...] = ()
    allow: tuple[Path, ...] = ()
    variants: tuple[str, ...] = ()
    deck_lists: tuple[Path, ...] = ()
    language: str | None = None  # Of a bare table, which has nowhere to state it.
    guess_copies: bool = True
    instead: Mapping[Path, Path] = field(default_factory=dict)  # Files to read in place of tables, by their paths.
    on_lookup: Callable[[Path, str], None] | None = None  # See `Files`.


def table_options(own: SetSpec, game: GameSpec, asked: LoadOptions) -> TableOptions:
    """How a set's table is read, by its own settings, the game's and this run's."""
    return TableOptions(
        sheet=own.sheet or asked.sheet,
        encoding=own.encoding or game.encoding or asked.encoding,
        header_row=asked.header_row if own.header_row is None else own.header_row,
        totals_row=own.totals_row,
        ignore=tuple(dict.fromkeys([*own.ignore, *asked.ignore])),
        blank=tuple(dict.fromkeys([*own.blank, *asked.blank])),
    )


def _languages(spec: GameSpec) -> tuple[str, ...]:
    limits.enforce(len(spec.languages), limits.LANGUAGES, "languages", span_of(next(iter(spec.languages), None)))
    for tag in spec.languages:
        if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}", tag):
            hint = "write a BCP 47 tag, such as en, ja or zh-Hant"
            raise InputError("bad-value", f"{quoted(tag)} is not a language tag", hint, span_of(tag))
    parts = (re.split("[-_]", tag) for tag in spec.languages or ["en"])
    cased = (
        [first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)] for first, *rest in parts
    )
    return tuple(dict.fromkeys("-".join(tag) for tag in cased))


def _active_variants(spec: GameSpec, asked: tuple[str, ...], source: Path) -> dict[str, VariantSpec]:
    wanted = list(asked)
    for name in wanted:
        if name not in spec.variants:
            span = span_of(name) or Span(display_path(source))
            raise InputError(
                "unknown-variant", f"there is no variant {quoted(name)}", suggest(name, spec.variants), span
            )
        wanted += [other for other in spec.variants[name].includes if other not in wanted]
    return {str(name): variant for name, variant in spec.variants.items() if name in wanted}


class _Loader:
    def __init__(
        self, source: Path, spec: GameSpec, options: LoadOptions, report: Report, is_bare: bool = False
    ) -> None:
        self.is_bare = is_bare
        self.source, self.spec, self.options, self.report = source, spec, options, report
        self.files = Files(source.parent, options.allow, options.on_lookup)
        self.languages = _languages(spec)
        self.tables: list[DataTable] = []
        self.variants = _active_variants(spec, options.variants, source)
        self.effects: EffectsSpec = self.inline_or_file(spec.effects, EffectsSpec)
        self.effects = with_common_verbs(self.effects, spec.play, self.languages, report)

    def inline_or_file(self, value: Any, kind: Any) -> Any:
        return (
            convert(read_tree(self.files.file(value)), kind, f"`{value}`", self.report)
            if isinstance(value, str)
            else value
        )

    def folder(self, name: str | None, *bases: Path) -> Path | None:
        if name and (found := self.files.find(name, self.files.folder, *bases)) and found.is_dir():
            return found
        if name:
            hint = "create the folder, or remove this line"
            self.report.warning("missing-file", f"there is no folder {quoted(name)}", hint, span_of(name))
        return None

    def fonts(self) -> dict[str, FontSpec | str]:
        for name in (name for name, font in self.spec.fonts.items() if font == ""):
            self.report.error("missing-key", f"the font `{name}` has no file", "name its file", span_of(name))
        return {name: font for name, font in self.spec.fonts.items() if font != ""}

    def table(self, cards: Node, options: TableOptions | None = None, source: str | None = None) -> DataTable:
        options = options or TableOptions(encoding=self.spec.encoding or self.options.encoding)
        if not isinstance(cards, Text):
            return table_of_records(cards, self.report, replace(options, sheet=None))
        try:
            codec(options.encoding or "utf-8")
        except UsageError as fault:
            raise InputError("encoding", str(fault), "correct the name", span_of(options.encoding)) from fault
        trial = self.options.instead.get(self.files.destination(cards)) if self.options.instead else None
        if source and not trial and not self.files.find(cards):
            hint = Hint("fetch it from its source", Remedy("command", "download"))
            raise InputError("missing-file", f"there is no file {quoted(cards)}", hint, span_of(cards))
        return read_table(trial or self.files.file(cards), options, self.report)

    def card_set(self, name: str, spec: SetSpec) -> CardSet:
        options = table_options(spec, self.spec, self.options)
        changes = [variant.sets[name] for variant in self.variants.values() if name in variant.sets]
        cards = next((change.cards for change in reversed(changes) if change.cards), spec.cards)
        table = self.table(cards, options, spec.source)
        self.tables.append(table)
        doubt_ignored(spec.ignore, [table], self.report)
        if options.header_row is None and isinstance(cards, Text) and not cards.lower().endswith(TREES):
            doubt_first_card(table, self.report)
            if not spec.layout:
                doubt_header(table, self.report)
        spec = replace(spec, sheet=options.sheet, header_row=options.header_row)
        spec = replace(spec, ignore=[*options.ignore], blank=[*options.blank])
        table = changed(table, spec.change, spec, self.report, is_lenient=True)
        for change in changes:
            if change.add:
                encoding = self.spec.encoding or self.options.encoding
                more = self.table(change.add, TableOptions(None, encoding, ignore=options.ignore, blank=options.blank))
                table = DataTable(table.span, {**more.headings, **table.headings}, table.rows + more.rows)
            table = changed(table, change.change, spec, self.report)
            spec = replace(spec, expect=change.expect or spec.expect)
        copies = spec.copies or self.options.copies
        if not copies and self.options.guess_copies:
            copies = guessed_copies(table, self.is_bare, self.report)
        spec = replace(spec, copies=copies)
        if self.is_bare and ids_repeat(table, copies, self.report):
            spec = replace(spec, id="false")
        if spec.dice:
            limits.enforce(spec.dice.count, limits.COPIES, "dice", span_of(name))
        return make_set(name, table, spec, self.languages, self.effects, self.report)

    def known_set(self, name: str) -> bool:
        if name not in self.spec.sets:
            self.report.error("unknown-set", f"there is no set `{name}`", suggest(name, self.spec.sets), span_of(name))
        return name in self.spec.sets

    def with_decks(self, game: Game) -> Game:
        spec = self.spec.decks
        if spec is None:
            if self.options.deck_lists:
                raise UsageError(f"{game.name} has no `decks:`, so it takes no deck list")
            return game
        names = [name for name in spec.from_ if self.known_set(name)]
        if any(name not in game.sets for name in names):
            return game
        pool = CardIndex(game.sets[name] for name in names)
        lists, phrases = decks.read_decks(spec, pool, self.table, self.report), dict(game.phrases)
        for path in self.options.deck_lists:
            table = read_table(path, TableOptions(encoding=self.options.encoding), self.report)
            blank = {key: "" for deck in spec.lists.values() for key in deck.fields}
            lists[path.stem] = decks.make_deck(path.stem, table.span, decks.entries_of(table), blank, pool, self.report)
            phrases[f"decks.{path.stem}"] = Phrase({self.languages[0]: path.stem}, table.span, required=False)
        sets = {
            name: decks.printed_as_decks(each, lists) if name in names else each for name, each in game.sets.items()
        }
        return replace(game, decks=lists, sets=sets, phrases=phrases, own_decks=bool(self.options.deck_lists))

    def game(self, name: str) -> Game:
        words: Mapping[str, Localised] = self.inline_or_file(self.spec.words, dict[str, Localised])
        for variant in self.variants.values():
            words = {**words, **variant.words}
            for changed_set in variant.sets:
                self.known_set(changed_set)
        sets, rows = {}, 0
        for set_name, set_spec in self.spec.sets.items():
            with self.report.catching(span_of(set_name)):
                sets[str(set_name)] = self.card_set(set_name, set_spec)
                rows += len(sets[set_name].designs)
            limits.enforce(rows, limits.PIECES, "rows in the game", span_of(set_name))
        doubt_ignored(self.options.ignore, self.tables, self.report)
        self.effects = with_used_timings(self.effects, sets.values(), self.languages, self.report)
        art = self.folder(self.spec.art) or self.files.find("art") or self.files.folder / "art"
        own_layouts = self.folder(self.spec.layouts)
        game = Game(
            name=slug(name),
            source=self.source,
            spec=replace(self.spec, effects=self.effects, fonts=self.fonts()),
            files=self.files,
            languages=self.languages,
            sets=sets,
            phrases=gather_phrases(name, self.spec, words, self.effects, self.languages, self.report),
            art_folder=art,
            icon_folder=self.folder(self.spec.icons, art) or self.files.find("icons", self.files.folder, art),
            layout_folders=(self.files.folder, *filter(None, [own_layouts]), bundled("layouts")),
            variants=tuple(self.variants),
        )
        for lang in self.languages[1:]:
            if entries := translations.stored_entries(game, lang, self.report):
                game = translations.with_entries(game, lang, entries)
        game = self.with_decks(game)
        limits.enforce(
            sum(card.copies for card in game.cards()), limits.PIECES, "pieces", Span(display_path(self.source))
        )
        return game


def is_game_file(source: Path) -> bool:
    if source.name.lower() in GAME_FILES:
        return True
    if source.suffix.lower() not in (".yaml", ".yml") or source.stat().st_size > 200_000:
        return False
    try:
        tree = read_tree(source)
    except InputError:
        return False  # Read as a table, it is reported, with the user's encoding applied.
    return isinstance(tree, dict) and isinstance(tree.get("sets"), dict) and "cards" not in tree


def _bare_game(source: Path, options: LoadOptions, report: Report) -> Game:
    cards = Text(source.name).at(Span(display_path(source)))
    name = readable_name(source.stem)
    spec = GameSpec(title=name, sets={slug(name): SetSpec(cards=cards, title=name)})
    options = replace(options, allow=(*options.allow, source))
    game = _Loader(source, spec, options, report, is_bare=True).game(name)
    headings = "".join(heading for card_set in game.sets.values() for heading in card_set.headings.values())
    cells = (as_text(value) for card in game.cards() for value in card.values.values())
    lang = guess_language(headings, "".join(text for text in cells if not (is_picture_name(text) or is_address(text))))
    return in_language(replace(game, is_bare_table=True), options.language or lang)


def in_language(game: Game, lang: str) -> Game:
    """A bare table, taken to be written in `lang`."""
    return replace(game, languages=_languages(GameSpec(sets={}, languages=[lang])))


def game_spec(source: Path, report: Report) -> GameSpec:
    spec: GameSpec = convert(read_tree(source), GameSpec, "game.yaml", report)
    return spec


def load_game(source: Path, options: LoadOptions, report: Report) -> Game:
    if (options.header_row or 0) < 0:
        raise UsageError("header_row is a row's number from 1, or 0 for a table with no header")
    if options.encoding:
        codec(options.encoding)
    if not is_game_file(source):
        return _bare_game(source, options, report)
    return _Loader(source, game_spec(source, report), options, report).game(readable_name(source.resolve().parent.name))
