"""A game and its print record → what the table lacks, and what must come off it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.diagnostics import Report, Span, listed, plural, quoted
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy
from cardgen.export.raster.comparison import look_alike
from cardgen.frames import Face, RenderedPiece
from cardgen.frames.fingerprints import Fingerprints
from cardgen.layout.edition import Edition
from cardgen.pipeline.policy import RECORD
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.print_record import RecordedPiece, read_record, record_path, recorded_in
from cardgen.pipeline.reasons import Ingredients, reason
from cardgen.pipeline.run import Run
from cardgen.project.lookup import Selection


def for_the_record(source: GameSource, lang: str, selection: Selection) -> Edition:
    """An edition in whose fingerprints no print setting has a say."""
    return prepare(source, lang, replace(RECORD, selection=selection))


def as_recorded(source: GameSource, lang: str) -> list[RecordedPiece]:
    return recorded_pieces(for_the_record(source, lang, Selection()))


def recorded_pieces(edition: Edition) -> list[RecordedPiece]:
    prints = Fingerprints(look_alike)

    def look(face: Face | None) -> str:
        return prints.of(face.items, face.width, face.height, face.shape) if face else ""

    ingredients = Ingredients(edition, prints)
    return [
        RecordedPiece(
            set=piece.set,
            id=piece.id,
            name=piece.name,
            deck=piece.deck,
            copies=piece.copies,
            face=look(piece.face),
            back=look(piece.back),
            cells=ingredients.cells(piece),
            made_from=ingredients.made_from(piece),
        )
        for piece in edition.pieces
    ]


def _difference(ours: Sequence[RecordedPiece], theirs: Sequence[RecordedPiece]) -> list[RecordedPiece]:
    """Those of our pieces that are left when each of theirs has cancelled one that looks the same."""
    spare: Counter[tuple[str, str]] = Counter()
    for piece in theirs:
        spare[piece.face, piece.back] += piece.copies
    # Of cards that look alike, those that both lists have under one id cancel first.
    familiar = {(piece.set, piece.id, piece.deck, piece.face, piece.back) for piece in theirs}
    left = []
    for piece in sorted(ours, key=lambda each: (each.set, each.id, each.deck, each.face, each.back) not in familiar):
        matched = min(spare[piece.face, piece.back], piece.copies)
        spare[piece.face, piece.back] -= matched
        if matched < piece.copies:
            left.append(replace(piece, copies=piece.copies - matched))
    return left


def _with_copies_unprinted(
    source: GameSource, lang: str, before: list[RecordedPiece], now: list[RecordedPiece]
) -> list[RecordedPiece]:
    """A bare table's card may have been recorded while it still showed its `Anzahl`. It is the same card."""
    if (
        not source.game.is_bare_table
        or source.options.copies
        or not any(each.spec.copies for each in source.game.sets.values())
    ):
        return before
    earlier = GameSource(source.game.source, replace(source.options, guess_copies=False), Report())
    by_line = dict(zip((card.span for card in source.game.cards() if card.copies), now, strict=True))
    looks = zip(earlier.game.cards(), as_recorded(earlier, lang), strict=False)
    faces = {piece.face: by_line[card.span].face for card, piece in looks if card.span in by_line}
    return [replace(piece, face=faces.get(piece.face, piece.face)) for piece in before]


def _explain(run: Run, edition: Edition, before: Sequence[RecordedPiece], printing: Sequence[RecordedPiece]) -> None:
    """Pieces with one reason share a line."""
    known: dict[tuple[str, ...], RecordedPiece] = {(each.set, each.id): each for each in before} | {
        (each.set, each.id, each.deck): each for each in before
    }
    names: dict[str, dict[str, None]] = {}
    for piece in printing:
        old = known.get((piece.set, piece.id, piece.deck))
        why = "new in this deck" if not old and (piece.set, piece.id) in known else reason(old, piece)
        names.setdefault(why, {})[piece.name] = None
        what = {key: getattr(piece, key) for key in ("set", "id", "name", "deck")}
        run.details["reasons"].append({"game": edition.game.name, "lang": edition.lang, **what, "reason": why})
    run.summary += [f"  {listed(own, 4)}: {why}" for why, own in names.items()]


def only_changed(run: Run, source: GameSource, edition: Edition) -> list[RenderedPiece]:
    """The pieces, each with the copies that the table lacks. Those to take off the table go into the summary."""
    game, lang, pieces, path = edition.game, edition.lang, edition.pieces, record_path(edition.game)
    run.details.setdefault("reasons", [])
    if (before := recorded_in(read_record(path, run.report), game, lang)) is None:
        message = f"nothing is recorded as printed in {lang}, so every piece counts as changed"
        hint = Hint("after each printing, record what you have printed", Remedy("command", "printed"))
        run.report.warning("no-record", message, hint, Span(display_path(path)))
        return list(pieces)
    now = as_recorded(source, lang)
    return lacking_pieces(run, edition, _with_copies_unprinted(source, lang, before, now), now)[0]


def lacking_pieces(
    run: Run, edition: Edition, before: Sequence[RecordedPiece], now: Sequence[RecordedPiece]
) -> tuple[list[RenderedPiece], list[RecordedPiece]]:
    """What to print and what to pull out. Both go into the summary too."""
    game, lang, pieces = edition.game, edition.lang, edition.pieces
    run.details.setdefault("reasons", [])
    lacking = {(piece.set, piece.id, piece.deck): piece.copies for piece in _difference(now, before)}
    changed = [
        replace(each, copies=lacking[key]) for each in pieces if (key := (each.set, each.id, each.deck)) in lacking
    ]
    wanted = {(each.set, each.id, each.deck) for each in changed}
    surplus = _difference(before, now)
    printing, pulling = (plural(sum(piece.copies for piece in each), "piece") for each in (changed, surplus))
    news = f"{printing} to print, {pulling} to pull out" if changed or surplus else "nothing has changed"
    run.summary.append(f"{game.name} ({lang}): {news}")
    _explain(run, edition, before, [each for each in now if (each.set, each.id, each.deck) in wanted])
    pulled = run.details.setdefault("pull", [])
    for piece in surplus:
        run.summary.append(f"  pull out {piece.copies} × {quoted(piece.name)} from {piece.deck or piece.set}")
        what = {key: getattr(piece, key) for key in ("set", "id", "name", "deck", "copies")}
        pulled.append({"game": game.name, "lang": lang, **what})
    return changed, surplus
