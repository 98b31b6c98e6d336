"""What the last builds into an output folder held, so that `printed` records nothing that is not on the paper."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import listed, plural, quoted
from cardgen.core.remedies import Hint, Remedy
from cardgen.frames import RenderedPiece
from cardgen.frames.fingerprints import QuickFingerprints
from cardgen.layout.edition import Edition
from cardgen.pipeline.arguments import suffix_for
from cardgen.pipeline.policy import RECORD
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.project.lookup import Selection
from cardgen.project.model import Game
from cardgen.project.spec import BOXES, PrintSpec

PieceKey = tuple[str, str, str]


class BuiltPiece(NamedTuple):
    """`look` can be compared only with that of a piece which was laid out with the same bleed, ink and version."""

    set: str
    id: str
    deck: str
    copies: int
    look: str
    bleed: float
    low_ink: bool
    version: str = ""


@dataclass
class _Builds:
    """`whole` has the sets that were built in full, so that a card which is not among `pieces` is new."""

    whole: set[str] = field(default_factory=set)
    pieces: dict[PieceKey, BuiltPiece] = field(default_factory=dict)


def _key(piece: RenderedPiece | RecordedPiece | BuiltPiece) -> PieceKey:
    return piece.set, piece.id, piece.deck


def _file_name(game: Game, lang: str) -> str:
    """Each language and variant has its own, as it has its own PDF."""
    return f".last-build/{game.name}/{lang}{suffix_for(game.variants)}.json"


def _read(path: Path) -> _Builds:
    """The file is only an aid, so one that is missing or damaged counts as no build."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        if path.is_file():
            stored = json.loads(path.read_bytes())
            pieces = [BuiltPiece(*row) for row in stored["pieces"]]
            if all(isinstance(piece.copies, int) and 0 <= piece.bleed < 100 for piece in pieces):
                return _Builds({*stored["whole"]}, {_key(piece): piece for piece in pieces})
    return _Builds()


def _as_built(edition: Edition) -> dict[PieceKey, BuiltPiece]:
    prints, bleed, low_ink = QuickFingerprints(), edition.renderer.bleed, edition.renderer.low_ink
    return {
        _key(piece): BuiltPiece(
            *_key(piece),
            piece.copies,
            "".join(prints.of(side.items, side.width, side.height, side.shape) for side in piece.sides),
            bleed,
            piece.set in low_ink or piece.key in low_ink,
            edition.game.spec.version or "",
        )
        for piece in edition.pieces
    }


def build_notes(out: Path, edition: Edition, selection: Selection) -> dict[str, bytes]:
    """The files to write into `out`, by their names."""
    if edition.game.own_decks:  # `printed` takes no deck list.
        return {}
    name, built = _file_name(edition.game, edition.lang), _as_built(edition)
    if not any(selection):
        builds = _Builds({*edition.game.sets, BOXES}, built)
    else:
        builds = _read(out / name)
        whole = set() if selection.cards or selection.decks else {piece.set for piece in built.values()}
        kept = {key: piece for key, piece in builds.pieces.items() if piece.set not in whole}
        builds = _Builds(builds.whole | whole, kept | built)
    stored = {"whole": sorted(builds.whole), "pieces": list(builds.pieces.values())}
    return {name: json.dumps(stored).encode()}


def _unchanged(source: GameSource, lang: str, selection: Selection, builds: _Builds) -> set[PieceKey]:
    """The game is laid out again as each build had it."""
    quiet, found = source.apart(), set[PieceKey]()
    for bleed, low_ink, version in {(piece.bleed, piece.low_ink, piece.version) for piece in builds.pieces.values()}:
        policy = replace(RECORD, selection=selection, bleed=bleed, for_home=True, printing=PrintSpec(low_ink=low_ink))
        for key, now in _as_built(prepare(quiet, lang, replace(policy, version=version))).items():
            if (then := builds.pieces.get(key)) and then == now._replace(copies=then.copies):
                found.add(key)
    return found


def _warn(source: GameSource, lang: str, changed: Sequence[RecordedPiece], gone: Sequence[BuiltPiece]) -> None:
    game = source.game
    language, cards = f" in {lang}" if game.languages[1:] else "", {card.key: card for card in game.cards()}
    if changed:
        names = listed(dict.fromkeys(quoted(piece.name) for piece in changed), 8)
        first = cards.get(f"{changed[0].set}/{changed[0].id}")
        message = (
            f"{names} changed after the last build{language}; the paper lacks those changes, so they are not recorded"
        )
        hint = Hint(
            "print what has changed, put it in place of the old pieces, and record again",
            Remedy("command", "build", "--changed"),
        )
        source.report.warning("not-built", message, hint, first.span if first else source.span)
    if gone:
        names = listed(dict.fromkeys(quoted(piece.id) for piece in gone), 8)
        spare = plural(sum(piece.copies for piece in gone), "piece")
        message = f"the last build{language} has {spare} that the game no longer has: {names}"
        source.report.warning("not-built", message, "take them off the table", source.span)


def only_as_built(
    source: GameSource, out: Path, lang: str, selection: Selection, pieces: Sequence[RecordedPiece]
) -> list[RecordedPiece]:
    """Leaves out what has changed since its set was built into `out`. A set that was never built there stays whole."""
    builds = _read(out / _file_name(source.game, lang))
    unchanged, on_paper, changed = _unchanged(source, lang, selection, builds), [], []
    for piece in pieces:
        built = builds.pieces.get(_key(piece))
        if _key(piece) in unchanged and built:
            on_paper.append(replace(piece, copies=built.copies))
            changed += [piece] if piece.copies != built.copies else []
        elif built or piece.set in builds.whole:
            changed.append(piece)
        else:
            on_paper.append(piece)
    present, sets = {_key(piece) for piece in pieces}, {piece.set for piece in pieces}
    gone = [piece for key, piece in builds.pieces.items() if key not in present and piece.set in sets]
    _warn(source, lang, changed, gone)
    return on_paper
