"""A game and one of its releases → what someone who printed that release needs now."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardgen.core.diagnostics import InputError, Span, as_typed, quoted
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import Size
from cardgen.frames import Page, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.release_changes import changed_sections, group_title
from cardgen.pipeline.release_file import ReleasedEdition, Releases
from cardgen.pipeline.released_edition import as_released
from cardgen.pipeline.reprints import lacking_pieces
from cardgen.pipeline.run import Run
from cardgen.project.context import own_word
from cardgen.project.model import Game
from cardgen.reports.leaflet import Leaflet
from cardgen.reports.patch_notes import Entry, Look, add_gallery


def _as_recorded(edition: ReleasedEdition, game: Game) -> list[RecordedPiece]:
    """With a text for every column, from which a reprint's reason is told."""
    pieces: list[RecordedPiece] = []
    for piece in edition.pieces:
        blank = dict.fromkeys(game.sets[piece.set].headings.values() if piece.set in game.sets else (), "")
        effects = {
            column: as_typed([dict(sorted(one.items())) for one in own]) for column, own in piece.effects.items()
        }
        pieces.append(replace(piece, cells=blank | piece.cells | effects))
    return pieces


def update_pack(run: Run, source: GameSource, edition: Edition, since: str, paper: Size) -> tuple[Edition, list[Page]]:
    """The edition with only the pieces to print, and its books only if they changed. The pages tell what to swap."""
    game, lang, releases = edition.game, edition.lang, Releases(edition.game)
    if not (then := releases.read(since).edition_in(game, lang)):
        hint = Hint("make the pack only for a language that it had", Remedy("option", "lang"))
        span = Span(display_path(releases.paths[since]))
        raise InputError("unknown-language", f"the release {quoted(since)} has no edition in {lang}", hint, span)
    now = as_released(source, lang)
    printing, pulling = lacking_pieces(run, edition, _as_recorded(then, game), _as_recorded(now, game))
    word: Callable[[str], str] = partial(own_word, game, lang)
    sections = changed_sections(then.rulebook, now.rulebook, word) if edition.books else []
    run.summary += [f"  the rulebook: {section}" for section in sections]

    def entry(piece: RecordedPiece | RenderedPiece, look: Look) -> Entry:
        return Entry(piece.name, group_title(game, lang, piece.set, piece.deck), [f"×{piece.copies}"], [look])

    leaflet = Leaflet(edition.renderer, paper, word("update"))
    leaflet.paragraph(leaflet.word("update_for", version=since))
    for key, entries in (
        ("pull_out", [entry(piece, releases.picture(piece.face)) for piece in pulling]),
        ("put_in", [entry(piece, piece.face) for piece in printing]),
    ):
        if entries:
            leaflet.heading(word(key))
            add_gallery(leaflet, entries)
    if sections:
        leaflet.heading(word("rulebook"))
        leaflet.paragraph(word("new_rules"))
        leaflet.bullets(sections)
    has_news = printing or pulling or sections
    return replace(
        edition, pieces=printing, books=edition.books if sections else {}
    ), leaflet.pages() if has_news else []
