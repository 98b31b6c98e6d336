"""A game's box → the free table at its start: what `play.setup` deals, and beside that all the rest, ready to hand."""

import math
import secrets
import unicodedata
from collections.abc import Iterable, Sequence

from cardgen.core import limits
from cardgen.core.geometry import Box
from cardgen.core.units import MM, Size
from cardgen.engine.arrangement import (
    Block,
    Caption,
    Measures,
    Spot,
    arrange,
    centre_of,
    far_seats,
    grouped,
    in_column,
    in_lines,
    in_row,
    lone_spot,
)
from cardgen.engine.dealing import deal
from cardgen.engine.inventory import Piece, inventory_of
from cardgen.engine.state import Zone
from cardgen.engine.wording import engine_word
from cardgen.studio.answers.free import FreeMark
from cardgen.studio.answers.play import Setup
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.free.things import (
    CHANCE,
    Counter,
    Entry,
    Sides,
    Stack,
    Thing,
    event,
    hand_id,
    new_id,
    shuffled,
)
from cardgen.studio.play.tables import Refused

_GAP, _LABEL_HEIGHT, _LETTER_WIDTH = 16 * MM, 9 * MM, 4.4 * MM
_WIDTHS = [width * MM for width in (350, 500, 700, 900, 1200, 1600)]
_SCREEN_RATIO = 2.3  # Of the room for the table on a laptop, between the seats and the hand.
_MOST_TOKEN_PILES, _CARDS_ACROSS_A_MAT, _CARDS_ACROSS_A_ROW = 24, 8, 3.4
_NOWHERE = Box(0, 0, 0, 0)
_LOOSE, _DISCARDS = "(loose)", "(discards)"  # Stand for the zone of a pile that no declared zone has.


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _is_discards(zone: str) -> bool:
    return "discard" in zone.lower()


def _label_size(text: str) -> Size:
    """Roughly, as the page sets it."""
    letters = sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
    return letters * _LETTER_WIDTH, _LABEL_HEIGHT


class Laying:
    """One deal. `entries` are the stacks, hands and counters by their ids."""

    def __init__(self, box: GameBox, setup: Setup, sides: Sides) -> None:
        self._game, self._lang, self._sides = box.game, box.lang, sides
        self._players, self._decks = len(setup["seats"]), [seat["deck"] for seat in setup["seats"] if seat["deck"]]
        self._inventory = inventory_of(box.game)
        if len(self._inventory.pieces) > limits.FREE_PIECES:
            message = (
                f"a free table takes {limits.FREE_PIECES:,} pieces, and this game has {len(self._inventory.pieces):,}"
            )
            raise Refused("limit", message, "lower the numbers of copies, for example in a variant")
        dealt = deal(self._inventory, self._players, secrets.randbits(62), self._decks)
        self._state, self._dice = dealt.state, self._inventory._dice_by_face()
        self.events = [event("short", title=self._word(shortage.step.to)) for shortage in dealt.shortages]
        self.entries: dict[str, Entry] = {}
        self.marks: list[FreeMark] = []
        self._take_hands()
        self._add_counters()
        tables = [self._table(width) for width in _WIDTHS]
        for spot in min(tables, key=lambda table: max(table.width, table.height * _SCREEN_RATIO)).spots:
            self._lay(spot)

    def _word(self, name: str) -> str:
        return _capitalised(engine_word(self._inventory._play, name, self._lang) or name.replace("_", " "))

    def _title(self, piece: Piece) -> str:
        """Of its deck, or else of its set."""
        return _capitalised(self._game.text(f"decks.{piece.deck}" if piece.deck else f"sets.{piece.set}", self._lang))

    def _thing(self, piece: Piece, is_up: bool = True) -> Thing:
        faces = self._dice.get(piece, (piece,))
        return Thing(piece.deck, tuple(face.key for face in faces), faces.index(piece), is_up)

    def _kind(self, piece: Piece) -> str:
        return self._sides.face(self._thing(piece))["kind"]

    def _size(self, piece: Piece) -> Size:
        """Cards that share a deck's back take its room, so that a pile's place tells nothing of its top card."""
        thing = self._thing(piece)
        width, height = (self._sides.back(thing) if self._sides.is_flat(thing) else self._sides.face(thing))["size"]
        return width * MM, height * MM

    def _is_row(self, name: str) -> bool:
        """Whether a player lays cards side by side in this zone."""
        spec = self._game.spec.play.zones.get(name)
        return bool(
            spec and spec.per_player and spec.visible == "all" and spec.shape != "pile" and not _is_discards(name)
        )

    def _take_hands(self) -> None:
        """The first zone that only its owner sees is the hand. It is held, so it takes no room on the table."""
        zones = self._inventory._play.zones
        name = next((name for name, zone in zones.items() if zone.per_player and zone.visible == "owner"), None)
        for seat in range(self._players):
            pieces = self._state._zones.pop((name, seat)) if name else []
            self.entries[hand_id(seat)] = Stack(tuple(self._thing(piece) for piece in pieces), seat=seat)

    def _add_counters(self) -> None:
        kinds = {name: kind for name, kind in self._inventory._play.counters.items() if not kind.per_piece}
        for name, kind in kinds.items():
            for seat in range(self._players) if kind.per_player else [None]:
                self.entries[new_id()] = Counter(self._word(name), seat, self._state.count(name, seat))
        if not any(kind.per_player for kind in kinds.values()):
            self.entries |= {new_id(): Counter(self._word("score"), seat, 0) for seat in range(self._players)}

    # Where things lie, in points

    def _titled(self, block: Block, title: str) -> Block:
        label = lone_spot(_label_size(title), Spot(_NOWHERE, caption=Caption("title", title)))
        return in_column([block, label], _GAP / 6)

    def _pile(self, pieces: Sequence[Piece], is_face_down: bool = False) -> Block:
        zone = _LOOSE if is_face_down else ""
        return lone_spot(self._size(pieces[0]), Spot(_NOWHERE, tuple(reversed(pieces)), is_face_down, zone=zone))

    def _card_piles(self, cards: Sequence[Piece], title: str, has_discards: bool) -> Block:
        """Cards that are all alike, such as player aids, lie face up."""
        piles = grouped(cards, lambda card: self._sides.likeness(self._thing(card)))
        is_mixed = len({card.key for card in cards}) > 1
        row = self._titled(in_row((self._pile(pile, is_mixed) for pile in piles), _GAP / 2), title)
        if not has_discards or not is_mixed:
            return row
        slot = lone_spot(self._size(cards[0]), Spot(_NOWHERE, ground="zone", zone=_DISCARDS))
        return in_row([row, self._titled(slot, self._word("discards"))], _GAP / 2)

    def _supply(self, pieces: Sequence[Piece], has_discards: bool) -> Block:
        """What is left of one set."""
        kind, title = self._kind(pieces[0]), self._title(pieces[0])
        if kind == "cards":
            return self._card_piles(pieces, title, has_discards)
        piles = grouped(pieces, lambda piece: piece.key if kind == "tokens" else piece)
        if kind == "tokens" and len(piles) > _MOST_TOKEN_PILES:
            return self._card_piles(pieces, title, has_discards=False)
        if kind == "dice":
            piles = [(CHANCE.choice(self._dice[pile[0]]),) for pile in piles]
        blocks, gap = [self._pile(pile) for pile in piles], _GAP * (0.7 if kind == "tokens" else 0.35)
        across = math.ceil(len(blocks) / max(round(math.sqrt(len(blocks) / 2.5)), 1))
        return self._titled(in_lines(blocks, across * (blocks[0].width + gap), gap, gap), title)

    def _mat(self, seat: int) -> Block:
        """For a player whose own deck the set-up has left in the box: that deck, and room to play it."""
        deck = self._decks[seat] if self._decks else ""
        cards = self._state.in_box(deck) if deck else []
        if not cards:
            return Block()
        piles = self._card_piles(cards, self._title(cards[0]), has_discards=True)
        card_width, margin = self._size(cards[0])[0], _GAP / 2
        size = piles.width + (_CARDS_ACROSS_A_MAT - 2) * (card_width + margin), piles.height + 2.5 * margin
        ground = Spot(Box(0, 0, *size), ground="seat", seat=seat)
        return Block(*size, (ground, *piles.placed(margin, 2 * margin)))

    def _left_in_the_box(self) -> Iterable[Sequence[Piece]]:
        """Set by set, without the boards, which `arrange` lays, and the decks, which belong to a seat or to nobody."""
        for name in self._game.sets:
            pieces = [piece for piece in self._state.in_box(name) if not piece.deck]
            if pieces and self._kind(pieces[0]) != "boards":
                yield pieces

    def _table(self, width: float) -> Block:
        def label_size(caption: Caption) -> Size:
            if caption.kind == "zone":
                return _label_size(self._word(caption.name))
            return (1, _LABEL_HEIGHT / 2) if caption.kind == "seat" else (0, 0)

        def cards_across(zone: Zone) -> float:
            return _CARDS_ACROSS_A_ROW if self._is_row(zone.name) else 1

        measures = Measures(self._size, label_size, width, _GAP, overlap=0.15, cards_across=cards_across)
        dealt = arrange(self._game, self._state, measures)
        has_zones = bool(self._inventory._play.zones)
        supplies = [self._supply(pieces, not has_zones) for pieces in self._left_in_the_box()]
        rest = in_lines(supplies, width / 3 if dealt.spots else width, _GAP, _GAP)
        far = far_seats(self._players)
        near = [0, *reversed(range(1 + len(far), self._players))]
        far_mats, near_mats = (in_lines(map(self._mat, side), width, _GAP, _GAP) for side in (far, near))
        return in_column([far_mats, in_row([dealt, rest], 1.5 * _GAP, drop=0.5), near_mats], _GAP)

    def _lay(self, spot: Spot) -> None:
        x, y = (round(length / MM) for length in centre_of(spot.box))
        declared = self._inventory._play.zones.get(spot.zone)
        is_up = declared.visible == "all" if declared else not spot.is_face_down

        def mark(kind: str, title: str = "") -> None:
            size = [round(spot.box.width / MM, 1), round(spot.box.height / MM, 1)]
            self.marks.append(
                {"kind": kind, "x": x, "y": y, "size": size, "title": title, "seat": spot.seat, "is_up": is_up}
            )

        if spot.pieces:
            self._lay_pieces(spot, x, y)
        if spot.is_on_board:
            return  # The board's own picture shows its places.
        if spot.ground == "seat":
            mark("seat")
        elif spot.caption and spot.caption.kind != "seat":
            mark("label", self._word(spot.caption.name) if spot.caption.kind == "zone" else spot.caption.name)
        elif spot.ground and self._is_row(spot.zone):
            mark("row")
        elif spot.zone and (not spot.pieces or self._kind(spot.pieces[-1]) == "cards"):
            mark("discards" if _is_discards(spot.zone) else "slot", self._slot_title(spot))

    def _lay_pieces(self, spot: Spot, x: int, y: int) -> None:
        """A few unlike tokens on one place, such as score markers, are fanned out so that each can be taken."""
        things = tuple(self._thing(piece, not spot.is_face_down) for piece in spot.pieces)
        piles = [shuffled(things) if spot.zone == _LOOSE else things]
        if not spot.is_face_down and self._kind(spot.pieces[-1]) == "tokens" and len(things) <= limits.SEATS:
            piles = grouped(things, lambda thing: thing.keys)
        for index, pile in enumerate(piles):
            shift = round((index - (len(piles) - 1) / 2) * spot.box.width / MM / 3)
            self.entries[new_id()] = Stack(pile, x + shift, y, layer=len(self.entries))

    def _slot_title(self, spot: Spot) -> str:
        if spot.zone != _LOOSE:
            return self._word("discards" if spot.zone == _DISCARDS else spot.zone)
        return self._title(spot.pieces[-1])
