"""`stats`: a table, set or deck → its counts, curves and chances, as text, JSON and a PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span, UsageError, quoted, suggest
from cardgen.core.names import key_in
from cardgen.core.paths import display_path
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options, suffix_for
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.conditions import fitting_cards
from cardgen.project.lookup import Selection
from cardgen.project.model import Card, Game
from cardgen.reports.column_counts import chance_of, describe_cards
from cardgen.reports.stats import as_text, stats_pages

_CURVE = 15


def _groups(game: Game, selection: Selection) -> dict[tuple[str, str], list[Card]]:
    """Each deck that was asked for or, failing that, each set."""
    groups: dict[tuple[str, str], list[Card]] = {}
    for card in filter(selection.predicate(game), game.cards()):
        if card.copies:
            groups.setdefault(("deck", card.deck) if selection.decks else ("set", card.set), []).append(card)
    if not groups:
        raise InputError("no-cards", "there are no cards to count", "add rows with copies above 0")
    return groups


def _column_keys(game: Game, cards: Sequence[Card], by: Sequence[str]) -> list[str]:
    headings = {key: heading for each in game.sets.values() for key, heading in each.headings.items()}
    keys, cells = [key_in(name, headings) for name in by], 1
    for name, key in zip(by, keys, strict=True):
        if key not in headings:
            raise InputError("unknown-column", f"there is no column {quoted(name)}", suggest(name, headings.values()))
        cells = len({str(card.values.get(key)) for card in cards}) * (cells if key != keys[0] else 1)
        limits.enforce(cells, limits.CROSS_TABLE_CELLS, "cells in a cross-table")
    return keys


def _chance(
    report: Report, game: Game, cards: list[Card], is_chosen: bool, where: str, draw: int, least: int
) -> dict[str, Any]:
    pile, fitting = fitting_cards(game, cards, where, is_chosen, report)
    size, hits = (sum(card.copies for card in each) for each in (pile, fitting))
    if draw > size:
        raise UsageError(f"{draw} cards cannot be drawn from {size}")
    steps = sorted({draw, *range(1, min(size, _CURVE) + 1)})
    return {
        "chance": float(chance_of(size, hits, draw, least)),
        "where": where,
        "draw": draw,
        "at_least": least,
        "pile": size,
        "pile_of": list(dict.fromkeys(card.deck if is_chosen and card.deck else card.set for card in pile)),
        "fitting": hits,
        "chances": {str(drawn): float(chance_of(size, hits, drawn, least)) for drawn in steps},
    }


def count_cards(
    game: Game, selection: Selection, by: Sequence[str], where: str | None, draw: int, least: int, report: Report
) -> tuple[list[Card], list[dict[str, Any]], dict[str, Any]]:
    """The cards that were counted, an entry for each set or deck, and the chance if there is a condition."""
    groups = _groups(game, selection)
    cards = [card for own in groups.values() for card in own]
    keys = _column_keys(game, cards, by)
    entries = [
        {"game": game.name, kind: name, **describe_cards(own, game.sets, keys)} for (kind, name), own in groups.items()
    ]
    return cards, entries, _chance(report, game, cards, bool(selection.decks), where, draw, least) if where else {}


def stats(
    game: GameName = None,
    *,
    sets: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
    by: Sequence[str] = (),
    where: str | None = None,
    draw: int | None = None,
    at_least: int | None = None,
    variants: Sequence[str] = (),
    out: str | Path = "output",
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Count a game's cards by column. With `where`, give the chance that `draw` cards hold `at_least` that fit it."""
    if not where and (draw is not None or at_least is not None):
        raise UsageError("a draw needs a condition, such as --where 'card.cost <= 2'")
    if (draw or 0) < 0 or (at_least or 0) < 0:
        raise UsageError("draw and at_least must be 0 or more")
    selection = Selection(tuple(as_list(sets)), tuple(Path(deck).stem for deck in as_list(decks)))
    with Run(out) as run:
        sources = list(run.games(game, load_options(read_options, variants, decks)))
        if where and len(sources) > 1:
            raise UsageError("name the game to draw from")
        run.details["stats"] = []
        for loaded in (source.game for source in sources if run.ok):
            with run.report.catching(Span(display_path(loaded.source))):
                least, drawn = (1 if given is None else given for given in (at_least, draw))
                columns = [by] if isinstance(by, str) else by
                cards, entries, chance = count_cards(loaded, selection, columns, where, drawn, least, run.report)
                run.details |= {"stats": [*run.details["stats"], *entries], **chance}
                run.summary += as_text(entries, chance)
                run.count(loaded, cards)
                title, suffix = (
                    loaded.text("title", loaded.languages[0]),
                    suffix_for([*as_list(variants), *selection.decks, *selection.sets]),
                )
                pages = stats_pages(title, entries, chance, loaded.languages[0])
                run.write(f"{loaded.name}/{loaded.name}-stats{suffix}.pdf", "report", None, pdf_bytes(pages, title))
    return run.result
