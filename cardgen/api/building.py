"""`build`: a game → sheets, dice, tokens and rulebooks for a home printer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from cardgen.api.choosing import chooser
from cardgen.api.printing import print_arguments, print_spec, printouts, sheet_settings
from cardgen.api.results import Result
from cardgen.api.run import (
    DRAFT,
    UNFINISHED,
    GameName,
    Progress,
    Reading,
    Run,
    load_options,
    many,
    suffix_for,
)
from cardgen.checks.art import check_art
from cardgen.checks.counts import check_counts
from cardgen.checks.translations import check_translation
from cardgen.diagnostics import Span, shown
from cardgen.export.pdf import pdf_bytes
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.project.model import Game
from cardgen.project.spec import PrintSpec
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
        marks = ["selection"] * bool(self.cards) + ["changed"] * self.changed
        return suffix_for([*self.variants, *self.decks, *self.sets, *marks])

    def file_for(self, game: Game, kind: str, lang: str) -> str:
        return f"{game.name}/{game.name}-{kind}-{lang}{self.suffix}.pdf"


def _build_game(run: Run, game: Game, languages: list[str], order: _Order) -> None:
    report, spec = run.report, print_spec(game, order.printing, run.report)
    settings, wanted = sheet_settings(spec), chooser(game, order.sets, order.decks, order.cards)
    check_counts(game, report)
    layouts = Layouts(game, report)
    for lang in languages:
        check_translation(game, lang, report)
        renderer = Renderer(layouts, lang, report, settings.bleed, mark_faults=order.draft)
        pieces = run.laid_out(renderer, wanted)
        check_art(game, pieces, report)
        if order.changed and run.ok:
            from cardgen.api.recording import only_changed

            pieces = only_changed(run, layouts, lang, pieces)
            # An earlier reprint that stayed would be printed again by mistake.
            earlier = (run.out / order.file_for(game, kind, lang) for kind in ("cards", "dice", "tokens"))
            run.staging.retire(path for path in earlier if path.exists())
        if lang == languages[0]:
            run.count(game, pieces)
        for printout in printouts(renderer, in_low_ink(pieces) if spec.low_ink else pieces, settings):
            if run.ok:
                pages = run.tracked(printout.pages(), f"Writing {printout.kind} ({lang})", printout.page_count)
                data = pdf_bytes(pages, game.text("title", lang), lang, duplex=printout.settings.backs)
                run.write(order.file_for(game, printout.kind, lang), printout.kind, lang, data)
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
    printing = print_arguments(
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
