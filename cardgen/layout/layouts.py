"""A game → the compiled layouts of its sets, with the size and shape of each piece."""

import math
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Report, Span
from cardgen.core.names import fold
from cardgen.core.outlines import HEX_RATIO, is_regular_hex
from cardgen.core.parallel import Cores
from cardgen.core.units import MM, Size, millimetres
from cardgen.formats.nodes import Node, span_of
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.frames import pictures
from cardgen.layout.assets import Assets, own_fonts
from cardgen.layout.compiler import Layout, compile_layout
from cardgen.layout.inheritance import read_layout
from cardgen.project.model import CardSet, Game
from cardgen.typeset.families import bundled_families

AUTOMATIC = "the automatic layout"
_MANY_PICTURES = 24
_DEFAULT_SIZE = (63 * MM, 88 * MM)


class SetLayouts(NamedTuple):
    face: Layout
    back: Layout | None
    size: Size
    shape: str


def _automatic(card_set: CardSet) -> Node:
    from cardgen.layout.automatic import layout_for

    return parse_yaml(layout_for(card_set), lambda _: Span(AUTOMATIC))


class Layouts:
    """A game's layouts, compiled once for all its languages. A set whose layouts are faulty is left out."""

    def __init__(self, game: Game, report: Report) -> None:
        self.game, self.report = game, report
        self.fonts = own_fonts(game, report)
        self.assets = Assets(game, self.fonts)
        self.sets: dict[str, SetLayouts] = {}
        self.faulty: dict[str, SetLayouts] = {}  # What could be compiled of those, for an editor to show.
        self._backs: dict[str, Layout] = {}
        for name, card_set in game.sets.items():
            own = Report()
            with own.catching(card_set.span):
                layouts = self._for_set(card_set, own)
                (self.faulty if own.errors else self.sets)[name] = layouts
            report.extend(own)

    def read_pictures_ahead(self, cores: Cores) -> None:
        """Those that the tables name. One that is faulty is reported when its card is laid out."""

        def read(name: str) -> None:
            with suppress(InputError, OSError):
                if path := self.assets.find(name):
                    pictures.probe(path)

        texts = {
            cell: None
            for name, own in self.sets.items()
            for card in self.game.sets[name].cards
            for cell in map(card.values.get, own.face.columns if card.copies else ())
            if isinstance(cell, str)
        }
        names = [text for text in texts if text[-4:].lower() in (".png", ".jpg", "webp")]
        if len(names) > _MANY_PICTURES:
            deque(cores.map(read, names[: pictures.MOST_REMEMBERED]), maxlen=0)

    def compile(self, start: str | Node, headings: Mapping[str, str], report: Report) -> Layout:
        fonts = [*bundled_families(), *map(fold, self.game.spec.fonts)]
        return compile_layout(read_layout(self.game, start, report), headings, fonts, report)

    def _for_set(self, card_set: CardSet, report: Report) -> SetLayouts:
        spec = card_set.spec
        face = self.compile(spec.layout or _automatic(card_set), card_set.headings, report)
        back = self.compile(spec.back, card_set.headings, report) if spec.back else None
        if back and not report.errors:
            back = self._backs.setdefault(str(spec.back), back)  # Sets with one back then get the very same face.
        size = face.size or _DEFAULT_SIZE
        if back and back.size and math.dist(sorted(back.size), sorted(size)) > 0.01:
            message = f"the back is {millimetres(back.size)}, and the face {millimetres(size)}"
            raise InputError("bad-value", message, "give both the same size, or the back none", span_of(spec.back))
        if spec.dice and (abs(size[0] - size[1]) > 0.01 or back):
            hint = "use a size such as [15, 15]" if spec.layout else "give the set a layout of a size such as [15, 15]"
            raise InputError("bad-value", "a die's face is square and has no back", hint)
        if spec.kind == "boards":
            limits.enforce(round(max(size) / MM, 3), limits.BOARD_MM, "millimetres along a board", span_of(spec.layout))
        if face.shape == "hex" and not face.spec.outline and not is_regular_hex(max(size), min(size)):
            upright = min(size), round(min(size) * HEX_RATIO / MM, 1) * MM
            hint = f"use {millimetres(upright)} for a point at the top, or {millimetres(upright[::-1])} for a side"
            message = f"a hexagon of {millimetres(size)} is not regular, so the pieces will not fit together"
            report.warning("irregular-hex", message, hint, span_of(spec.layout))
        return SetLayouts(
            face, back, size, self._outline(face.spec.outline) if face.spec.outline else face.shape or "rect"
        )

    def _outline(self, typed: str) -> str:
        from cardgen.layout.svg.outline import read_cut_outline

        try:
            if not typed.lower().endswith(".svg"):
                return read_cut_outline(typed)
            return read_cut_outline(self.game.files.file(typed, self.game.art_folder, *self.game.layout_folders))
        except InputError as fault:
            raise InputError(fault.code, fault.message, fault.hint, span_of(typed)) from fault
