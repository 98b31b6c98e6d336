"""`printed` records what is on the table; `build --changed` prints what differs from that record."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Unpack

from cardgen.api.choosing import chooser
from cardgen.api.results import Result
from cardgen.api.run import DRAFT, GameName, Progress, Reading, Run, load_options, many
from cardgen.diagnostics import Span, plural, quoted, shown
from cardgen.fingerprints import Fingerprints
from cardgen.frames import Face, Piece
from cardgen.layout.pieces import Layouts, Renderer
from cardgen.project.model import Card
from cardgen.project.record import Printed, read_record, record_path, record_text


def _as_printed(run: Run, layouts: Layouts, lang: str, wanted: Callable[[Card], bool]) -> list[Printed]:
    """Laid out afresh, so that no print setting has a say in the fingerprints."""
    prints = Fingerprints()

    def look(face: Face | None) -> str:
        return prints.of(face.items, face.width, face.height, face.shape) if face else ""

    return [
        Printed(
            set=piece.set,
            id=piece.id,
            name=piece.name,
            deck=piece.deck,
            copies=piece.copies,
            face=look(piece.face),
            back=look(piece.back),
        )
        for piece in run.laid_out(Renderer(layouts, lang, run.report), wanted)
    ]


def _beyond(ours: Sequence[Printed], theirs: Sequence[Printed]) -> list[Printed]:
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


def only_changed(run: Run, layouts: Layouts, lang: str, pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces, each with the copies that the table lacks. Those to take off the table go into the summary."""
    game, path = layouts.game, record_path(layouts.game)
    if (before := read_record(path, run.report).get(lang)) is None:
        message = f"nothing is recorded as printed in {lang}, so every piece counts as changed"
        run.report.warning("no-record", message, "run `cardgen printed` after each printing", Span(shown(path)))
        return list(pieces)
    now = _as_printed(run, layouts, lang, lambda _: True)
    lacking = {(piece.set, piece.id, piece.deck): piece.copies for piece in _beyond(now, before)}
    changed = [
        replace(each, copies=lacking[key]) for each in pieces if (key := (each.set, each.id, each.deck)) in lacking
    ]
    surplus = _beyond(before, now)
    printing, pulling = (plural(sum(piece.copies for piece in each), "piece") for each in (changed, surplus))
    news = f"{printing} to print, {pulling} to pull out" if changed or surplus else "nothing has changed"
    run.summary.append(f"{game.name} ({lang}): {news}")
    pulled = run.details.setdefault("pull", [])
    for piece in surplus:
        run.summary.append(f"  pull out {piece.copies} × {quoted(piece.name)} from {piece.deck or piece.set}")
        what = {key: getattr(piece, key) for key in ("set", "id", "name", "deck", "copies")}
        pulled.append({"game": game.name, "lang": lang, **what})
    return changed


def printed(
    game: GameName = None,
    *,
    lang: str | Sequence[str] | None = None,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Result:
    """Record the game as it now is. What the record says of other languages and sets stays."""
    options = load_options(reading, variants)
    with Run(policy=DRAFT, progress=progress) as run:
        for loaded, languages in run.editions(run.games(game, options), lang):
            path, layouts, wanted = record_path(loaded), Layouts(loaded, run.report), chooser(loaded, many(sets))
            record, chosen = read_record(path, run.report), {card.set for card in loaded.cards() if wanted(card)}
            for tag in languages:
                kept = [piece for piece in record.get(tag, []) if sets and piece.set not in chosen]
                record[tag] = kept + _as_printed(run, layouts, tag, wanted)
            run.land_in(path.parent)
            run.write(path.name, "manifest", None, record_text(record).encode())
            run.count(loaded, [card for card in loaded.cards() if wanted(card)])
    return run.result
