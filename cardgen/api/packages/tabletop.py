"""A saved object for Tabletop Simulator, with its pictures."""

import json
from collections.abc import Sequence
from itertools import count
from urllib.parse import quote

from cardgen.api.packages.package import Package
from cardgen.api.printing import dice_of, kind_of, lettering_for
from cardgen.export.tabletop import Tabletop, Thing, saved_object
from cardgen.frames import Piece
from cardgen.names import digest, slug


def write_tabletop(package: Package, pieces: Sequence[Piece], base_url: str | None) -> None:
    run, game, done = package.run, package.game, count(1)
    urls: dict[str, str] = {}

    def store(stem: str, data: bytes) -> str:
        # The simulator keeps pictures by their URL for good, so a changed picture needs a new name.
        if (content := digest(data, 10)) not in urls:
            name = f"{slug(stem)}-{content}.png"
            package.write(name, "image", data)
            local = (run.out / package.folder / name).resolve().as_uri()
            urls[content] = f"{base_url.rstrip('/')}/{quote(name)}" if base_url else local
        return urls[content]

    def drawn() -> None:
        if run.progress:
            run.progress(f"Drawing sheets ({package.lang})", next(done), len(pieces))

    table, title_of = Tabletop(store, package.preset.dpi, drawn), lettering_for(package.renderer).set_title
    piles: dict[tuple[str, float, float], list[Piece]] = {}
    bags: list[Thing] = []
    for piece in pieces:
        if (kind := kind_of(game, piece)) == "cards":
            piles.setdefault((piece.deck or piece.set, piece.face.width, piece.face.height), []).append(piece)
        elif kind == "tokens":
            bags.append(table.bag(piece.key, piece))
    decks = [table.deck(name, title_of(pile[0]), pile) for (name, _, _), pile in piles.items()]
    dice = [
        thing
        for name, die in dice_of(game, pieces).items()
        for thing in table.dice(name, title_of(die.faces[0]), die.faces, die.copies)
    ]
    saved = json.dumps(saved_object(package.title, [decks, bags, dice]), ensure_ascii=False, indent=1)
    package.write(f"{game.name}.json", "tts", saved.encode())
