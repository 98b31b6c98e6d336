"""A saved object for Tabletop Simulator, with its pictures."""

import json
from functools import partial
from itertools import count
from urllib.parse import quote

from cardgen.core.names import digest, slug
from cardgen.export.targets.package import Package, Target
from cardgen.export.targets.tts_objects import Tabletop, TtsObject, saved_object
from cardgen.frames import RenderedPiece


def write_tabletop(package: Package, base_url: str | None) -> tuple[()]:
    edition, game, pieces, done = package.edition, package.game, package.edition.pieces, count(1)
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
            package.progress(f"Drawing sheets ({package.lang})", next(done), len(pieces))

    table, title_of = Tabletop(store, package.preset.dpi, drawn, package.cores), edition.set_title
    piles: dict[tuple[str, float, float], list[RenderedPiece]] = {}
    bags: list[TtsObject] = []
    for piece in pieces:
        if (kind := edition.kind_of(piece)) == "cards":
            piles.setdefault((piece.deck or piece.set, piece.face.width, piece.face.height), []).append(piece)
        elif kind == "tokens":
            bags.append(table.bag(piece.key, piece))
    decks = [table.deck(name, title_of(pile[0]), pile) for (name, _, _), pile in piles.items()]
    dice = [
        thing
        for name, die in edition.dice().items()
        for thing in table.dice(name, title_of(die.faces[0]), die.faces, die.copies)
    ]
    saved = json.dumps(saved_object(package.title, [decks, bags, dice]), ensure_ascii=False, indent=1)
    package.write(f"{game.name}.json", "tts", saved.encode())
    return ()


TARGET = Target(("tts",), ("base_url",), lambda _, options: partial(write_tabletop, base_url=options.base_url))
