"""The one pipeline: a game's files → an `Edition` in one language, checked as far as a policy asks."""

import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.checks.art import check_art
from cardgen.checks.cells import check_cells
from cardgen.checks.counts import check_counts
from cardgen.checks.sheets import check_inventory
from cardgen.checks.translations import check_translation
from cardgen.core.diagnostics import Report, Span
from cardgen.core.parallel import ONE_CORE, Cores
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress, with_progress
from cardgen.frames import RenderedPiece
from cardgen.layout.assets import Assets
from cardgen.layout.edition import Edition, SheetsCheck
from cardgen.layout.layouts import Layouts
from cardgen.layout.renderer import Renderer
from cardgen.pipeline.laid_out import LaidOutCards, Lender, laid_out_by, terms_of
from cardgen.pipeline.policy import Policy
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import book_pages, printouts
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.lookup import Selection
from cardgen.project.model import Game
from cardgen.project.play_spec import PlaySpec

if TYPE_CHECKING:
    from cardgen.project.rules.program import Program
    from cardgen.project.steps import Step


def _play_of(game: Game, report: Report) -> "tuple[tuple[Step, ...], Program | None] | None":
    if game.spec.play == PlaySpec():
        return (), None
    from cardgen.project.read_steps import read_play

    return read_play(game, report)


class GameSource:
    """A game's files. What its languages share is read once."""

    def __init__(
        self,
        path: Path,
        options: LoadOptions,
        report: Report,
        progress: Progress | None = None,
        cores: Cores = ONE_CORE,
    ) -> None:
        self.path, self.cores = path, cores
        self.report, self.progress, self.span = report, progress, Span(display_path(path))
        self.options, errors_before = options, report.errors
        self.game = load_game(path, options, report)
        self.load_errors = report.errors - errors_before
        play = _play_of(self.game, report)
        self.steps = play[0] if play else None  # None if `play:` has an error.
        self.program = play[1] if play else None
        self.lender: Lender | None = None  # Of cards that were laid out from these very files.

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self.game, self.report)

    def print_settings(self, policy: Policy) -> PrintSettings:
        return PrintSettings(self.game, policy.printing, self.report, policy.for_others)

    def apart(self) -> "GameSource":
        """The same game, for work whose messages, and whose credits for drawings, are not to count here."""
        other = copy.copy(self)
        other.report, other.layouts = Report(), copy.copy(self.layouts)
        other.layouts.assets = Assets(self.game, self.layouts.fonts)
        return other

    def with_cards(self, cards: LaidOutCards) -> "GameSource":
        """The same game, which takes these cards wherever it would lay out the same."""
        borrower = copy.copy(self)
        borrower.layouts, borrower.lender = self.layouts, lambda _: cards
        return borrower

    def with_cards_of(self, edition: Edition, selection: Selection) -> "GameSource":
        """`edition` was prepared from this source, so its messages have been given."""
        return self.with_cards(laid_out_by(edition.renderer, edition.pieces, selection, Report()))


def single_cards(layouts: Layouts, lang: str, report: Report | None = None) -> Renderer:
    """For an editor, which draws one card at a time, and draws a faulty layout as far as it goes."""
    lenient = copy.copy(layouts)
    lenient.sets = layouts.sets | layouts.faulty
    return Renderer(lenient, lang, Report() if report is None else report)


def _cards(source: GameSource, renderer: Renderer, selection: Selection) -> list[RenderedPiece]:
    game, terms = source.game, terms_of(renderer, selection)
    offered = source.lender(terms) if source.lender else None
    if offered and offered.terms == terms:
        return offered.taken_over_by(renderer)
    if source.cores.jobs > 1 and not any(selection):
        source.layouts.read_pictures_ahead(source.cores)
    stage, total = f"Laying out {game.name} ({renderer.lang})", sum(len(each.cards) for each in game.sets.values())
    return list(with_progress(renderer.pieces(selection.predicate(game)), source.progress, stage, total))


def cards_to_lend(source: GameSource, lang: str) -> LaidOutCards:
    """On the default terms. Each message has its own severity, which a borrower's policy may change."""
    apart = source.apart()
    renderer = Renderer(apart.layouts, lang, apart.report)
    return laid_out_by(renderer, _cards(apart, renderer, Selection()), Selection(), apart.report)


def _lay_out(source: GameSource, renderer: Renderer, policy: Policy) -> list[RenderedPiece]:
    pieces = _cards(source, renderer, policy.selection)
    if source.game.spec.boxes and policy.selection.has_boxes:
        from cardgen.layout.boxes import boxes

        pieces += boxes(renderer)
    if not pieces and not source.report.errors:
        source.report.error("no-cards", "there is nothing to print", "add rows with copies above 0", source.span)
    return pieces


def _check_sheets(source: GameSource, edition: Edition, policy: Policy) -> SheetsCheck:
    own, read = Report(), 0
    with own.catching(source.span):
        wanted = filter(policy.selection.predicate(source.game), source.game.cards())
        check_inventory(wanted, edition.pieces, own)
        for printout in printouts(edition, source.print_settings(policy), own):
            pages = list(printout.pages())
            printout.check(pages, own)
            read += len(pages)
    # A piece too large for a home printer is no obstacle at a shop.
    edition.report.extend(each for each in own if policy.for_home or each.code not in ("does-not-fit", "bad-value"))
    return SheetsCheck(read, tuple(each for each in own if each.severity == "error"))


def prepare(source: GameSource, lang: str, policy: Policy) -> Edition:
    """Every stage runs despite the faults of those before it, so that one run shows them all."""
    game, report = source.game, source.report.with_severities(policy.severities)
    bleed = source.print_settings(policy).bleed if policy.bleed is None else policy.bleed
    low_ink = source.print_settings(policy).in_low_ink if policy.for_home else ()
    if "counts" in policy.checks:
        check_counts(game, report, policy.selection.sets)
    layouts = source.layouts
    if policy.version is not None:
        layouts = copy.copy(layouts)
        layouts.game = replace(game, spec=replace(game.spec, version=policy.version))
    if "cells" in policy.checks:
        check_cells(layouts, lang, report)
    if "translation" in policy.checks:
        check_translation(game, lang, report)
    renderer = Renderer(layouts, lang, report, bleed, policy.mark_faults, low_ink)
    edition = Edition(renderer, _lay_out(source, renderer, policy))
    if "art" in policy.checks:
        check_art(game, edition.pieces, report, policy.least_dpi, policy.lists_bundled_art)
    has_every_set = len(layouts.sets) == len(game.spec.sets)
    if "sheets" in policy.checks and has_every_set and not source.load_errors:
        edition = replace(edition, sheets=_check_sheets(source, edition, policy))
    if "rulebook" in policy.checks and has_every_set and game.spec.rulebook:
        edition = replace(edition, books=book_pages(renderer, source.print_settings(policy).shared.paper, report))
    return edition
