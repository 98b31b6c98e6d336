"""A saved object or a dealt table for Tabletop Simulator, with its pictures."""

import json
from functools import partial
from itertools import count
from urllib.parse import quote

from cardgen.core.diagnostics import plural
from cardgen.core.names import digest, slug
from cardgen.core.outlines import OwnOutline
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM
from cardgen.engine.dealing import deal_that_works
from cardgen.engine.inventory import inventory_of
from cardgen.engine.protocol import Rules
from cardgen.export.targets.package import Package, Target
from cardgen.export.targets.tts_objects import Tabletop, TtsObject, bag_of, deck_of, saved_object
from cardgen.export.targets.tts_table import SEAT_COLOURS, SetTable, TablePiece
from cardgen.formats.nodes import span_of
from cardgen.frames import RenderedPiece
from cardgen.project.spec import BOXES

_LARGEST_CARD = 300 * MM
HOW_TO_LOAD = (
    "1. Copy the .json file into Tabletop Simulator's folder Saves/Saved Objects. On Windows, that folder is in "
    "Documents/My Games/Tabletop Simulator.",
    "2. Leave the pictures where they are, since the file points to them.",
    "3. In the simulator, open Objects, then Saved Objects, and click your game.",
    "4. Other players see the pictures only if they are online. Export again with the address of their folder.",
)
HOW_TO_LOAD_A_TABLE = (
    "1. Copy the .json files into Tabletop Simulator's folder Saves. On Windows, that folder is in "
    "Documents/My Games/Tabletop Simulator.",
    HOW_TO_LOAD[1],
    "3. In the simulator, open Games, then Save & Load. The number after your game's title is its number of players.",
    HOW_TO_LOAD[3],
)
PiecesByKey = dict[tuple[str, str], TablePiece]


def _warn_of_states(package: Package, piece: RenderedPiece) -> None:
    message = f"flipping a piece of `{piece.set}` will not show its back: in the simulator, a shaped token has one side"
    hint = "its back is its second state, so point at it and press 2; a round, hex or square token can be flipped"
    package.report.warning("back-as-state", message, hint, package.span_of(piece))


def _objects(package: Package, table: Tabletop) -> tuple[list[list[TtsObject]], PiecesByKey]:
    """The whole box in rows of decks, bags and so on, and one copy of each piece."""
    edition, title_of = package.edition, package.edition.set_title
    rows: dict[str, list[TtsObject]] = {kind: [] for kind in ("cards", "tokens", "dice", "standees", "boards")}
    piles: dict[tuple[object, ...], list[RenderedPiece]] = {}
    by_key: PiecesByKey = {}

    def keep(piece: RenderedPiece, thing: TtsObject) -> list[TtsObject]:
        by_key[piece.deck, piece.key] = TablePiece(thing, (piece.face.width, piece.face.height))
        return [thing] * piece.copies

    for piece in edition.with_upright_backs():
        kind, face = edition.kind_of(piece), piece.face
        if kind == "cards" and max(face.width, face.height) > _LARGEST_CARD:
            message = f"`{piece.set}` is too large for cards, and comes as a board"
            hint = Hint("make it a set of boards", Remedy("set", "kind", "boards"))
            package.report.warning("does-not-fit", message, hint, package.span_of(piece))
            kind = "boards"
        if kind == "cards" and not isinstance(face.shape, OwnOutline):
            size = sorted(round(side, 1) for side in (face.width, face.height))
            piles.setdefault((piece.deck or piece.set, face.shape, *size), []).append(piece)
        elif kind == "boards":
            front, *back = sides = table.boards(piece)
            keep(piece, front | {"States": {"2": back[0]}} if back else front)
            rows[kind] += sides * piece.copies
        elif kind == "standees":
            rows[kind] += keep(piece, table.figurine(piece))
        elif kind in ("cards", "tokens"):
            token = table.token(piece)
            rows["tokens"].append(bag_of(piece.name, keep(piece, token)))
            if "States" in token:
                _warn_of_states(package, piece)
    for key, pile in piles.items():
        cards = zip(pile, table.cards(str(key[0]), pile), strict=True)
        rows["cards"].append(deck_of(title_of(pile[0]), [copy for piece, card in cards for copy in keep(piece, card)]))
    for name, die in edition.dice().items():
        thing = table.die(name, title_of(die.faces[0]), die.faces)
        rows["dice"] += [thing] * die.copies
        for die_face in die.faces:
            keep(die_face, thing)
    return list(rows.values()), by_key


def _write_json(package: Package, name: str, kind: str, saved: TtsObject) -> None:
    package.write(name, kind, json.dumps(saved, ensure_ascii=False, indent=1).encode())


def is_set_up(package: Package) -> bool:
    """Whether it comes as a table that is dealt, and not as the pieces of its box."""
    return bool(package.game.spec.play.setup) and not package.is_part


def _write_tables(package: Package, pieces: PiecesByKey) -> None:
    """One for each player count. That for the most players has the game's plain name."""
    game, box = package.game, inventory_of(package.game)
    span, seats = span_of(game.spec.play.setup), len(SEAT_COLOURS)
    counts = sorted(set(box._play.players or Rules.players))
    if counts[-1] > seats:
        message = f"the simulator has {seats} seats, so no table is set up for more players"
        package.report.warning("left-out", message, "the others can share a seat", span)
        counts = [players for players in counts if players <= seats] or [seats]
    for players in reversed(counts):
        dealt, title = deal_that_works(box, players), f"{package.title} ({players})"
        for shortage in dealt.shortages[:1]:
            message = (
                f"the table for {plural(players, 'player')} lacks pieces, since step {shortage.step.number} runs short"
            )
            package.report.warning("setup", message, "check the game to see what it needs", shortage.step.span)
        name, kind = (game.name, "tts") if players == counts[-1] else (f"{game.name}-for-{players}", "tts-table")
        _write_json(package, f"{name}.json", kind, SetTable(game, package.lang, dealt.state, pieces).saved(title))


def write_tabletop(package: Package, base_url: str | None) -> tuple[()]:
    edition, game, pieces, done = package.edition, package.game, package.edition.pieces, count(1)
    total = sum(edition.kind_of(piece) != BOXES for piece in pieces)
    urls: dict[str, str] = {}

    def store(stem: str, data: bytes) -> str:
        # The simulator keeps pictures by their URL for good, so a changed picture needs a new name.
        if (content := digest(data, 10)) not in urls:
            name = f"{slug(stem)}-{content}.png"
            package.write(name, "image", data)
            local = (package.folder / name).resolve().as_uri()
            urls[content] = f"{base_url.rstrip('/')}/{quote(name)}" if base_url else local
        return urls[content]

    def drawn() -> None:
        if package.progress:
            package.progress(f"Drawing sheets ({package.lang})", next(done), total)

    rows, pieces_by_key = _objects(package, Tabletop(store, package.preset.dpi, drawn, package.cores))
    package.leave_out_rulebook("the simulator's files hold only pieces")
    for box in (piece for piece in pieces if edition.kind_of(piece) == BOXES and piece.id in game.spec.boxes):
        package.leave_out(f"`{box.key}`", "nothing needs doing", box.span, "the simulator needs no box")
    if is_set_up(package):
        _write_tables(package, pieces_by_key)
    else:
        _write_json(package, f"{game.name}.json", "tts", saved_object(package.title, rows))
    return ()


TARGET = Target(("tts",), ("base_url",), lambda _, options: partial(write_tabletop, base_url=options.base_url))
