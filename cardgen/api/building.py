"""`build`: a game → sheets, dice, tokens and rulebooks for a home printer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

from cardgen import units
from cardgen.api.printing import print_spec, printouts, sheet_settings
from cardgen.api.results import Result
from cardgen.api.run import DRAFT, UNFINISHED, GameName, Progress, Reading, Run, as_usage, load_options, many
from cardgen.checks.art import check_art
from cardgen.checks.counts import check_counts
from cardgen.checks.translations import check_translation
from cardgen.diagnostics import InputError, Span, quoted, shown, suggest
from cardgen.export.pdf import pdf_bytes
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.names import fold, slug
from cardgen.project.model import Card, Game
from cardgen.project.spec import BACKS, PrintSpec
from cardgen.sheets.low_ink import low_ink as in_low_ink

Length = str | float | None


@dataclass(frozen=True)
class _Order:
    """What to print of a game, and how."""

    printing: PrintSpec
    sets: list[str]
    cards: list[str]
    decks: list[str]
    variants: list[str]
    draft: bool
    changed: bool

    @property
    def is_partial(self) -> bool:
        return bool(self.sets or self.cards or self.decks or self.changed)

    @property
    def suffix(self) -> str:
        """A part of a game never overwrites the file that holds all of it."""
        parts = [
            *self.variants,
            *self.decks,
            *self.sets,
            *["selection"] * bool(self.cards),
            *["changed"] * self.changed,
        ]
        return f"-{slug('-'.join(parts))}" if parts else ""

    def chooser(self, game: Game) -> Callable[[Card], bool]:
        def names(card: Card) -> list[str]:
            return [card.id, card.name, card.key, *(game.sets[card.set].name_of(card, lang) for lang in game.languages)]

        known = {
            "set": [*game.sets],
            "deck": [*game.decks],
            "card": [name for card in game.cards() for name in names(card)] if self.cards else [],
        }
        asked = {"set": self.sets, "deck": self.decks, "card": self.cards}
        for what, wanted in asked.items():
            for name in wanted:
                if fold(name) not in map(fold, known[what]):
                    message = f"{game.name} has no {what} {quoted(name)}"
                    raise InputError(f"unknown-{what}", message, suggest(name, known[what]), Span(shown(game.source)))
        sets, decks, cards = ({*map(fold, wanted)} for wanted in asked.values())
        return lambda card: (
            (not sets or fold(card.set) in sets)
            and (not decks or fold(card.deck) in decks)
            and (not cards or not cards.isdisjoint(map(fold, names(card))))
        )


def _print_arguments(low_ink: bool | None, **typed: Any) -> PrintSpec:
    parsers: dict[str, Callable[[Any], Any]] = {
        "paper": units.parse_paper,
        "backs": lambda mode: units.parse_choice(mode, BACKS),
        "gap": units.parse_distance,
        "bleed": units.parse_bleed,
        "margin": units.parse_distance,
        "grid": units.parse_grid,
        "back_offset": units.parse_offset,
    }
    parsed = {}
    for name, value in typed.items():
        with as_usage(name.replace("_", "-")):
            parsed[name] = None if value is None else parsers[name](value)
    return PrintSpec(low_ink=low_ink, **parsed)


def _build_game(run: Run, game: Game, languages: list[str], order: _Order) -> None:
    report, spec = run.report, print_spec(game, order.printing, run.report)
    settings, wanted = sheet_settings(spec), order.chooser(game)
    check_counts(game, report)
    layouts = Layouts(game, report)
    total = sum(len(card_set.cards) for card_set in game.sets.values())
    for lang in languages:
        check_translation(game, lang, report)
        renderer = Renderer(layouts, lang, report, settings.bleed, mark_faults=order.draft)
        pieces = list(run.tracked(renderer.pieces(wanted), f"Laying out {game.name} ({lang})", total))
        check_art(game, pieces, report)
        if order.changed and run.ok:
            from cardgen.api.recording import only_changed

            pieces = only_changed(run, game, lang, pieces, wanted if order.sets or order.cards or order.decks else None)
        elif not pieces and run.ok:
            raise InputError(
                "no-cards", "there is nothing to print", "add rows with copies above 0", Span(shown(game.source))
            )
        if lang == languages[0]:
            run.count(game, pieces)
        for printout in printouts(renderer, in_low_ink(pieces) if spec.low_ink else pieces, settings):
            if run.ok:
                pages = run.tracked(printout.pages(), f"Writing {printout.kind} ({lang})", printout.page_count)
                data = pdf_bytes(pages, game.text("title", lang), lang, duplex=printout.settings.backs)
                run.write(
                    f"{game.name}/{game.name}-{printout.kind}-{lang}{order.suffix}.pdf", printout.kind, lang, data
                )
        if game.spec.rulebook and not order.is_partial and len(layouts.sets) == len(game.spec.sets):
            from cardgen.api.books import write_books

            write_books(run, renderer, settings, order.suffix)
    if game.spec.rules and run.ok and not order.is_partial:
        from cardgen.api.checking import play_briefly

        play_briefly(run, game)


def build(
    game: GameName = None,
    *,
    out: str | Path = "output",
    lang: str | Sequence[str] | None = None,
    paper: str | None = None,
    backs: str | None = None,
    draft: bool = False,
    changed: bool = False,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    cards: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
    gap: Length = None,
    bleed: Length = None,
    margin: Length = None,
    grid: str | tuple[int, int] | None = None,
    back_offset: str | tuple[float, float] | None = None,
    low_ink: bool | None = None,
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Result:
    """Write a game's sheets, dice, tokens and rulebooks. A deck is one of the game's, or a deck list's file."""
    printing = _print_arguments(
        low_ink, paper=paper, backs=backs, gap=gap, bleed=bleed, margin=margin, grid=grid, back_offset=back_offset
    )
    card_names = [cards] if isinstance(cards, str) else list(cards)
    order = _Order(
        printing, many(sets), card_names, [Path(deck).stem for deck in many(decks)], many(variants), draft, changed
    )
    options = load_options(reading, variants, decks)
    with Run(out, DRAFT if draft else UNFINISHED, progress) as run:
        for loaded, languages in run.editions(run.games(game, options), lang):
            with run.report.catching(Span(shown(loaded.source))):
                _build_game(run, loaded, languages, order)
    return run.result
