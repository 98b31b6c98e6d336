"""The declared set-up → a picture of the table as it is dealt, with every piece at one scale."""

import math
from collections.abc import Callable
from functools import cache

from cardgen.core import geometry, limits
from cardgen.core.colours import WHITE, Colour
from cardgen.core.diagnostics import InputError, Report, Span, listed, plural
from cardgen.core.geometry import Box
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, Size
from cardgen.engine.arrangement import Block, Caption, Measures, Spot, arrange, centre_of
from cardgen.engine.builtin_words import BUILTIN_WORDS
from cardgen.engine.dealing import deal_that_works
from cardgen.engine.inventory import Piece, inventory_of
from cardgen.engine.protocol import Rules
from cardgen.engine.wording import engine_word
from cardgen.frames import Face, Group, Item, RenderedPiece, Shape, Stroke
from cardgen.frames.cut_out import shown_face
from cardgen.project.model import Card, Game
from cardgen.rulebook.strips import READABLE, Strip, Typesetter, height_of, stacked
from cardgen.typeset.markup import StyledSpan

_MARGIN, _GAP = 3.5 * MM, 3.5 * MM
_LARGEST_SCALE, _SMALLEST_SCALE, _CLEAR_SCALE = 0.3, 0.01, 0.13
_LABEL_SIZE, _WIDEST_LABEL = READABLE + 0.5, 32 * MM
_LAYERS, _LAYER_SHIFT = 4, 0.8
_HAND_OVERLAP = 0.55


class SetupPicture:
    def __init__(
        self, game: Game, lang: str, players: int | None, render: Callable[[Card], RenderedPiece], span: Span
    ) -> None:
        self.game, self.lang, self.span = game, lang, span
        self.box = box = inventory_of(game)
        counts = sorted(box._play.players or ([players] if players and players > 0 else Rules.players))
        limits.enforce(counts[-1], limits.PLAYERS, "players")
        if not box._play.setup:
            raise InputError("no-setup", "the game has no set-up to draw", "write its steps under `play.setup`")
        if players is not None and players not in counts:
            raise InputError(
                "bad-value", f"the game is not for {plural(players, 'player')}", f"choose from {listed(counts)}"
            )
        self.players = players or counts[0]
        self.dealt = deal_that_works(box, self.players)
        cards = {(card.deck, card.key): card for card in game.cards()}
        self.rendered: Callable[[Piece], RenderedPiece] = lambda piece: render(cards[piece.deck, piece.key])

    def report_doubts(self, report: Report) -> None:
        for shortage in self.dealt.shortages[:1]:
            message = f"the picture lacks pieces, since step {shortage.step.number} of the set-up runs short"
            report.warning("setup", message, "check the game to see what it needs", self.span)
        play = self.box._play
        texts = [name for name, zone in play.zones.items() if not zone.per_piece]
        texts += [name for name, counter in play.counters.items() if not counter.per_piece]
        has_seats = any(kind.per_player for kinds in (play.zones, play.counters) for kind in kinds.values())
        if self.lang == self.game.languages[0]:
            texts = []
        if self.lang.partition("-")[0] == "en":
            texts = [text for text in texts if text not in BUILTIN_WORDS]  # Those are English already.
        elif has_seats:
            texts.append("Player {}")
        if lacking := [f"`{text}`" for text in texts if not engine_word(play, text, self.lang)]:
            message = f"the set-up picture has no words in {self.lang} for {listed(lacking)}"
            hint = Hint("translate them", Remedy("game", "play.words"))
            report.add("warning", "missing-translation", message, hint, self.span, lang=self.lang)

    def _word(self, text: str) -> str:
        word = engine_word(self.box._play, text, self.lang) or text.replace("_", " ")
        return word[:1].upper() + word[1:]

    def _text(self, caption: Caption) -> str:
        kind, name, number = caption
        if kind == "seat":
            return self._word("Player {}").replace("{0}", "{}").replace("{}", str(number))
        if kind == "counter":
            return f"{self._word(name)}: {number}"
        return self._word(name) if number is None else f"{self._word(name)}\u00a0({number})"

    def _size_of(self, piece: Piece) -> Size:
        face = self.rendered(piece).face
        return face.width, face.height

    def _stack(self, spot: Spot, box: Box) -> list[Item]:
        items: list[Item] = []
        layers, (x, y) = spot.pieces[-_LAYERS:], centre_of(box)
        for depth, piece in zip(reversed(range(len(layers))), layers, strict=True):
            rendered = self.rendered(piece)
            face = rendered.face
            if spot.is_face_down:
                face = rendered.back or Face(face.width, face.height, face.shape, ())
            # A sideways card lies turned in a pile of upright ones.
            is_turned = (face.width - face.height) * (box.width - box.height) < 0
            shift = (depth - (len(layers) - 1) / 2) * _LAYER_SHIFT
            items.append(
                shown_face(face, (x + shift, y + shift), box.height if is_turned else box.width, 90 * is_turned)
            )
        return items

    def _fitted(self, label_size: Callable[[Caption], Size], width: float, depth: float) -> tuple[Block, float] | None:
        """The table at the largest scale at which it fits. Captions keep their size, so each scale is arranged anew."""

        def at_scale(scale: float, abreast: int) -> Block | None:
            def real_size(caption: Caption) -> Size:
                return label_size(caption)[0] / scale, label_size(caption)[1] / scale

            measures = Measures(self._size_of, real_size, width / scale, _GAP / scale, _HAND_OVERLAP)
            table = arrange(self.game, self.dealt.state, measures._replace(seats_abreast=abreast))
            return table if table.width * scale <= width and table.height * scale <= depth else None

        def largest(abreast: int) -> tuple[Block, float] | None:
            best, low, high, scale = None, _SMALLEST_SCALE, _LARGEST_SCALE, _LARGEST_SCALE
            while high > low * 1.03:
                if table := at_scale(scale, abreast):
                    best, low = (table, scale), scale
                else:
                    high = scale
                scale = math.sqrt(low * high)
            return best

        found = [fitted for abreast in (4, 2, 0) if (fitted := largest(abreast))]
        return max(found, key=lambda fitted: (round(fitted[1], 2), -fitted[0].height), default=None)

    def strips(self, typesetter: Typesetter, width: float) -> list[Strip]:
        @cache
        def label(caption: Caption) -> tuple[float, list[Strip]]:
            is_seat = caption.kind == "seat"
            text = [StyledSpan(self._text(caption), bold=is_seat)]
            units = typesetter.units(text, self.span, typesetter.accent if is_seat else None)
            widths = [unit.width * _LABEL_SIZE for unit in units]
            room = max(min(sum(widths) + _LABEL_SIZE * len(units) / 3, _WIDEST_LABEL), *widths) + 2
            return room, typesetter.lines(units, room, self.span, _LABEL_SIZE, "center")

        def label_size(caption: Caption) -> Size:
            room, lines = label(caption)
            return room, height_of(lines)

        with typesetter.report.catching(self.span):
            # It takes more than half the page only if the pieces would otherwise be hard to make out.
            fitted = self._fitted(label_size, width - 2 * _MARGIN, typesetter.depth * 0.42)
            if not fitted or fitted[1] < _CLEAR_SCALE:
                fitted = self._fitted(label_size, width - 2 * _MARGIN, typesetter.depth * 0.8) or fitted
            if not fitted:
                hint = "draw it for fewer players, use a larger page, or draw a part of it with `diagram`"
                raise InputError("does-not-fit", "the set-up has too many zones for a picture on this page", hint)
            table, scale = fitted
            height, accent = table.height * scale + 2 * _MARGIN, typesetter.accent
            items: list[Item] = [_ground(Box(0, 0, width, height), accent.mixed(WHITE, 0.88), 3 * MM)]
            captions: list[Item] = []
            for spot in table.spots:
                box = Box(*(side * scale for side in spot.box))
                box = Box(box[0] + (width - table.width * scale) / 2, box[1] + _MARGIN, *box[2:])
                if spot.pieces:
                    items += self._stack(spot, box)
                elif spot.caption:
                    captions += [_ground(box, WHITE, box.height / 3)] if spot.is_on_board else []
                    captions += stacked(label(spot.caption)[1], box[0], box[1])
                elif spot.ground == "seat":
                    items.append(_ground(box, accent.mixed(WHITE, 0.97), 2 * MM))
                else:
                    dashes = Stroke(accent.mixed(WHITE, 0.4), 0.6, (2, 1.5))
                    items.append(Shape(geometry.rectangle(box, min(box.width / 12, MM)), None, dashes))
            return [Strip(height, (Group((*items, *captions)),))]
        return []


def _ground(box: Box, colour: Colour, radius: float) -> Shape:
    return Shape(geometry.rectangle(box, radius), colour)
