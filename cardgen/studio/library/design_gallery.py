"""The bundled designs, drawn with a set's own cards."""

import copy
import json
from collections.abc import Mapping
from contextlib import suppress

from cardgen.core.diagnostics import InputError, Report
from cardgen.core.units import millimetres
from cardgen.frames import Face, Page, RenderedPiece
from cardgen.layout.column_roles import columns_of
from cardgen.layout.compiler import Layout
from cardgen.layout.layouts import SetLayouts
from cardgen.pipeline.prepare import single_cards
from cardgen.sheets.impose import cut_path
from cardgen.studio.answers.library import DesignTile, DesignTiles, DesignTrial
from cardgen.studio.library.design_columns import PLACES, id_of
from cardgen.studio.library.designs import BACKS, FACES
from cardgen.studio.library.fitting import DesignChoices, fitted
from cardgen.studio.pictures import Pages
from cardgen.studio.snapshot import Snapshot

_CARDS_SHOWN, _CARDS_TRIED, _FAULTS_SHOWN = 3, 100, 3


class _Gallery:
    def __init__(self, snapshot: Snapshot, asked: Mapping[str, str], pages: Pages) -> None:
        self.snapshot, self.pages, self.name = snapshot, pages, asked.get("set", "")
        self.lang = snapshot.language(asked.get("lang", ""))
        present = (snapshot.layouts.sets | snapshot.layouts.faulty).get(self.name)
        if present is None or not snapshot.game.sets[self.name].designs:
            raise InputError("unknown-set", "this set has no card that can be drawn", "add a card, or mend its errors")
        self.present, self.card_set = present, snapshot.game.sets[self.name]
        self.cards = sorted(self.card_set.designs, key=lambda card: card.key != asked.get("card"))
        columns, details = (json.loads(asked.get(key, "{}")) for key in ("columns", "details"))
        self.choices = DesignChoices(columns, details, bool(asked.get("keeps_size")))

    def drawn(self, face: Layout | None, back: str | None, count: int = 1) -> tuple[list[RenderedPiece], Report]:
        """Without a face, the set keeps its present one."""
        layouts: SetLayouts = self.present._replace(face=face or self.present.face, back=None)
        if face and not self.choices.keeps_size:
            layouts = layouts._replace(size=face.size or layouts.size, shape=face.shape or "rect")
        if back:
            layouts = layouts._replace(back=fitted(self.snapshot, self.name, "back", back, self.choices).layout)
        trial = copy.copy(self.snapshot.layouts)
        trial.sets, trial.faulty = {self.name: layouts}, {}
        renderer = single_cards(trial, self.lang)
        return [renderer.piece(card) for card in self.cards[:count]], renderer.report

    def picture(self, face: Face | None) -> str:
        if face is None:
            return ""
        shown = face.placed((1, 0, 0, 1, 0, 0), cut_path(face, 0), shared=False)
        return self.pages.add(Page(face.width, face.height, (shown,)))

    def tile(self, side: str, design: str) -> DesignTile:
        if side == "back":
            (piece,), _ = self.drawn(None, design)
            about, face = BACKS[design], piece.back
        else:
            (piece,), _ = self.drawn(fitted(self.snapshot, self.name, side, design, self.choices).layout, None)
            about, face = FACES[design], piece.face
        assert face
        size, picture = millimetres((face.width, face.height)), self.picture(face)
        return {"name": design, "title": about.title, "about": about.about, "size": size, "picture": picture}


def design_tiles(snapshot: Snapshot, asked: Mapping[str, str], pages: Pages) -> DesignTiles:
    """A design that needs a column which the table lacks is left out."""
    gallery, side = _Gallery(snapshot, asked, pages), "back" if asked.get("side") == "back" else "face"
    tiles = []
    for design in BACKS if side == "back" else FACES:
        with suppress(InputError):
            tiles.append(gallery.tile(side, design))
    return {"designs": tiles, "size": millimetres(gallery.present.size)}


def design_trial(snapshot: Snapshot, asked: Mapping[str, str], pages: Pages) -> DesignTrial:
    gallery, design = _Gallery(snapshot, asked, pages), asked.get("name", "")
    _, layout, filling = fitted(snapshot, gallery.name, "face", design, gallery.choices)
    pieces, report = gallery.drawn(layout, FACES[design].back, _CARDS_TRIED)
    faults = [fault.message for fault in report if fault.severity == "error"]
    return {
        "pictures": [gallery.picture(piece.face) for piece in pieces[:_CARDS_SHOWN]],
        "back": gallery.picture(pieces[0].back),
        "places": [
            {"name": place, "title": PLACES[place], "column": id_of(column) if column and column.texts else ""}
            for place, column in filling.places.items()
        ],
        "columns": [[id_of(column), column.label or column.key] for column in columns_of(gallery.card_set)],
        "spare": [
            {"id": id_of(column), "heading": column.label or column.key, "in_details": column in filling.details}
            for column in filling.spare
        ],
        "has_details": filling.has_details,
        "faults": faults[:_FAULTS_SHOWN],
    }
