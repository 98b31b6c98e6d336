"""A dealt game → where each piece lies on the table. The rulebook's picture and the simulator's table both follow it.

Lengths are in points at the pieces' real size, from the top left.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM, Size, millimetres, mm
from cardgen.engine.inventory import Piece
from cardgen.engine.state import State, Zone
from cardgen.formats.nodes import span_of
from cardgen.project.model import Game
from cardgen.project.play_names import PlayNames

Item = TypeVar("Item")
_LONGEST_ROW, _LARGEST_SUPPLY = 12, 30  # In pieces, and in piles of like pieces, for a zone that has no `shape`.
_CARD = 63 * MM, 88 * MM
_NOWHERE = Box(0, 0, 0, 0)


class Measures(NamedTuple):
    """`label_size` is a caption's room. `overlap` is the share of a card that its neighbour in a hand hides."""

    size_of: Callable[[Piece], Size]
    label_size: Callable[["Caption"], Size]
    width: float
    gap: float
    overlap: float = 0
    board_frame: float = 0  # Around a board, as a share of its size.
    hand_room: Size | None = None  # With it, each hand lies alone at the table's edge, and has at least this room.
    seats_abreast: int = 4  # Along the near and the far side. With 0, the seats are to the left and the right.
    cards_across: Callable[[Zone], float] = lambda _: 1  # The room that an empty zone keeps.


class Caption(NamedTuple):
    """`kind` is `zone`, `counter` or `seat`. `number` is its count of pieces, its value, or the seat from 1."""

    kind: str
    name: str = ""
    number: int | None = None


class Spot(NamedTuple):
    """A stack of pieces with its top one last, a caption, or else the ground of a `zone`, a `hand` or a `seat`."""

    box: Box
    pieces: tuple[Piece, ...] = ()
    is_face_down: bool = False
    caption: Caption | None = None
    ground: str = ""
    zone: str = ""
    seat: int | None = None
    is_on_board: bool = False


@dataclass(frozen=True)
class Block:
    width: float = 0
    height: float = 0
    spots: tuple[Spot, ...] = ()

    def placed(self, x: float, y: float) -> list[Spot]:
        return [spot._replace(box=Box(spot.box[0] + x, spot.box[1] + y, *spot.box[2:])) for spot in self.spots]


def centre_of(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def far_seats(players: int) -> range:
    return range(players)[1 : 1 + (players + 1) // 2]


def lone_spot(size: Size, spot: Spot) -> Block:
    return Block(*size, (spot._replace(box=Box(0, 0, *size)),))


def in_column(blocks: Iterable[Block], gap: float) -> Block:
    filled = [block for block in blocks if block.spots]
    width, y, spots = max((block.width for block in filled), default=0), 0.0, list[Spot]()
    for block in filled:
        spots += block.placed((width - block.width) / 2, y)
        y += block.height + gap
    return Block(width, max(y - gap, 0), tuple(spots))


def in_row(blocks: Iterable[Block], gap: float, drop: float = 1) -> Block:
    """`drop` is 1 to line up their feet, and with them their captions, or a half to centre them."""
    filled = [block for block in blocks if block.spots]
    height, x, spots = max((block.height for block in filled), default=0), 0.0, list[Spot]()
    for block in filled:
        spots += block.placed(x, (height - block.height) * drop)
        x += block.width + gap
    return Block(x - gap if filled else 0, height, tuple(spots))


def in_lines(blocks: Iterable[Block], width: float, gap: float, line_gap: float) -> Block:
    lines: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if lines[-1] and used + block.width > width:
            lines.append([])
            used = 0
        lines[-1].append(block)
        used += block.width + gap
    return in_column((in_row(line, gap) for line in lines), line_gap)


def grouped(pieces: Iterable[Item], key: Callable[[Item], Hashable]) -> list[tuple[Item, ...]]:
    groups: dict[Hashable, list[Item]] = defaultdict(list)
    for piece in pieces:
        groups[key(piece)].append(piece)
    return [tuple(group) for group in groups.values()]


class _Arranger:
    def __init__(self, game: Game, state: State, measures: Measures) -> None:
        self.game, self.state, self.measures, self.gap = game, state, measures, measures.gap
        self.specs = game.spec.play.zones
        self.zones = [zone for zone in state._zones.values() if not self.specs[zone.name].per_piece]
        # An empty zone is as large as the piece that is most like a card.
        sizes = {measures.size_of(piece) for piece in state._places}
        self.empty_size = min(sorted(sizes), key=lambda size: math.dist(size, _CARD), default=_CARD)

    def kind_of(self, piece: Piece) -> str:
        spec = self.game.sets[piece.set].spec
        return "dice" if spec.dice else spec.kind or "cards"

    def is_flat(self, piece: Piece) -> bool:
        return self.kind_of(piece) in ("cards", "tokens")

    def piles(self, pieces: Iterable[Piece], by_design: bool = False) -> list[tuple[Piece, ...]]:
        """Only flat pieces of one size are stacked."""

        def likeness(piece: Piece) -> Hashable:
            size = tuple(sorted(round(side, 1) for side in self.measures.size_of(piece)))
            return (piece.key if by_design else self.kind_of(piece), size) if self.is_flat(piece) else piece

        return grouped(pieces, likeness)

    def stacks(self, zone: Zone) -> list[tuple[Piece, ...]]:
        """From the zone's top, which is on the left."""
        spec = self.specs[zone.name]
        shape = spec.shape or {"none": "pile", "owner": "row"}.get(spec.visible)
        if shape == "pile":
            return self.piles(zone)[::-1]
        by_design = self.piles(zone, by_design=True)
        is_supply = not shape and len(zone) >= 3 * len(by_design)
        if shape == "row" or (len(zone) <= _LONGEST_ROW and not is_supply):
            return [(piece,) for piece in reversed(zone)]
        return (by_design if is_supply and len(by_design) <= _LARGEST_SUPPLY else self.piles(zone))[::-1]

    def stack(self, pieces: tuple[Piece, ...], zone: Zone | None) -> Block:
        is_hidden = self.specs[zone.name].visible != "all" if zone is not None else len(pieces) > 1
        spot = Spot(_NOWHERE, pieces, is_hidden and self.is_flat(pieces[-1]), zone=zone.name if zone else "")
        block = lone_spot(self.measures.size_of(pieces[-1]), spot._replace(seat=_seat_of(zone)))
        if self.kind_of(pieces[-1]) != "boards":
            return block
        frame = max(block.width, block.height) * self.measures.board_frame
        return Block(block.width + 2 * frame, block.height + 2 * frame, tuple(block.placed(frame, frame)))

    def caption(self, caption: Caption, seat: int | None = None) -> Block:
        size = self.measures.label_size(caption)
        return lone_spot(size, Spot(_NOWHERE, caption=caption, seat=seat)) if size[0] else Block()

    def zone_block(self, zone: Zone, width: float) -> Block:
        stacks, is_hand = self.stacks(zone), self.specs[zone.name].visible == "owner"
        blocks, gap = [self.stack(stack, zone) for stack in stacks], self.gap / 2
        if is_hand and blocks and self.measures.overlap:
            gap = -min(block.width for block in blocks) * self.measures.overlap
        empty_size = self.empty_size[0] * self.measures.cards_across(zone), self.empty_size[1]
        empty = lone_spot(empty_size, Spot(_NOWHERE, ground="zone", zone=zone.name, seat=_seat_of(zone)))
        body = in_lines(blocks, width, gap, self.gap / 2) if blocks else empty
        if is_hand and (room := self.measures.hand_room):
            size = max(body.width, room[0]), max(body.height, room[1])
            ground = Spot(Box(0, 0, *size), ground="hand", zone=zone.name, seat=_seat_of(zone))
            body = Block(*size, (ground, *body.placed((size[0] - body.width) / 2, (size[1] - body.height) / 2)))
        is_counted = len(zone) > len(stacks) or (is_hand and len(zone) > 1)
        caption = self.caption(Caption("zone", zone.name, len(zone) if is_counted else None))
        return in_column([body, caption], self.gap / 3)

    def counters(self, seat: int | None) -> Block:
        kinds = self.state._counter_kinds
        names = [name for name, kind in kinds.items() if not kind.per_piece and kind.per_player == (seat is not None)]
        captions = (Caption("counter", name, self.state.count(name, seat)) for name in names)
        return in_column((self.caption(caption, seat) for caption in captions), self.gap / 6)

    def loose_zones(self, seat: int | None) -> list[Zone]:
        return [zone for zone in self.zones if zone.owner == seat and not self.specs[zone.name].lies_on]

    def seat_block(self, seat: int, width: float, is_far: bool) -> Block:
        zones, margin = self.loose_zones(seat), self.gap / 2
        hands = [zone for zone in zones if self.measures.hand_room and self.specs[zone.name].visible == "owner"]
        others = [zone for zone in zones if not any(zone is hand for hand in hands)]
        width -= 2 * margin
        front = [*(self.zone_block(zone, width) for zone in others), self.counters(seat)]
        rows = [in_lines(front, width, self.gap, margin), *(self.zone_block(hand, width) for hand in hands)]
        if not any(row.spots for row in rows):
            return Block()
        body = in_column([self.caption(Caption("seat", "", seat + 1), seat), *(rows[::-1] if is_far else rows)], margin)
        size = body.width + 2 * margin, body.height + 2 * margin
        return Block(*size, (Spot(Box(0, 0, *size), ground="seat", seat=seat), *body.placed(margin, margin)))

    def side(self, seats: Sequence[int], is_far: bool) -> Block:
        width = self.measures.width
        share = (width + self.gap) / max(min(len(seats), self.measures.seats_abreast), 1) - self.gap
        return in_lines((self.seat_block(seat, share, is_far) for seat in seats), width, self.gap, self.gap)

    def middle(self, width: float) -> Block:
        gap = self.gap
        unmoved = [piece for piece in self.state._box.pieces if piece not in self.state._places]
        boards = [self.stack((piece,), None) for piece in unmoved if self.kind_of(piece) == "boards"]
        board = in_lines(boards, width, gap, gap)

        def zones(room: float) -> Block:
            blocks = [self.zone_block(zone, room) for zone in self.loose_zones(None)]
            return in_lines([*blocks, self.counters(None)], room, gap, gap)

        beside = in_row([board, zones(width - board.width - gap)], gap, drop=0.5)
        below = in_column([board, zones(width)], gap)
        return beside if boards and beside.width <= width and beside.height <= below.height else below

    def on_board(self, name: str, spots: Sequence[Spot]) -> list[Spot]:
        """The zone's pieces go round its places. Of a zone that each player has, each seat takes one place."""
        spec = self.specs[name]
        wanted = PlayNames(self.game).find(spec.lies_on or "", "set").name
        board = next((spot.box for spot in spots if spot.pieces and spot.pieces[-1].set == wanted), None)
        if board is None:
            message = f"the zone `{name}` lies on `{wanted}`, and no such board is on the table"
            raise InputError("bad-value", message, "give the board a copy, and lay it on nothing", span_of(name))
        for x, y in spec.at:
            if not (0 <= x <= board.width and 0 <= y <= board.height):
                message = f"[{mm(x)}, {mm(y)}] lies outside `{wanted}`, which is {millimetres(board[2:])}"
                raise InputError("bad-value", message, "measure from the board's top left corner", span_of(name))
        zones = [zone for zone in self.zones if zone.name == name]
        at_place: dict[int, list[Piece]] = defaultdict(list)
        for zone in zones:
            for index, piece in enumerate(reversed(zone)):
                seat = _seat_of(zone)
                at_place[(index if seat is None else seat) % len(spec.at)].insert(0, piece)
        found: list[Spot] = []
        for place, pieces in sorted(at_place.items()):
            stacks = [(piece,) for piece in pieces] if spec.shape == "row" else self.piles(pieces)
            blocks = [self.stack(stack, self.state._places[stack[-1]]) for stack in reversed(stacks)]
            row = in_row(blocks, -min(block.width for block in blocks) * self.measures.overlap)
            x, y = board[0] + spec.at[place][0], board[1] + spec.at[place][1]
            if not found:
                label = self.caption(Caption("zone", name))
                left = min(max(x - label.width / 2, board[0]), board[0] + board[2] - label.width)
                below = y + row.height / 2 + self.gap / 4
                top = below if below + label.height < board[1] + board[3] else 2 * y - below - label.height
                found += label.placed(left, top)
            found += row.placed(x - row.width / 2, y - row.height / 2)
        return [spot._replace(is_on_board=True) for spot in found]

    def facing(self, seats: Sequence[int]) -> Block:
        far = far_seats(len(seats))
        near = [0, *reversed(seats[1 + len(far) :])]
        return in_column([self.side(far, True), self.middle(self.measures.width), self.side(near, False)], self.gap)

    def flanking(self, seats: Sequence[int]) -> Block:
        half, width = (len(seats) + 1) // 2, self.measures.width
        left, right = (
            in_column((self.seat_block(seat, width / 4, False) for seat in side), self.gap)
            for side in (seats[:half][::-1], seats[half:])
        )
        return in_row([left, self.middle(width - left.width - right.width - 2 * self.gap), right], self.gap, drop=0.5)

    def table(self) -> Block:
        """Seen from above, the seats go clockwise from the near left."""
        block = (self.facing if self.measures.seats_abreast else self.flanking)(range(self.state.players))
        lying = [spot for name, spec in self.specs.items() if spec.lies_on for spot in self.on_board(name, block.spots)]
        return replace(block, spots=(*block.spots, *lying))

    def spares(self, width: float) -> Block:
        """What no step took from the box: a pile for each set or deck of cards, and for each kind of token."""
        names = [*self.state._box.decks, *self.game.sets]
        pieces = dict.fromkeys(piece for name in names for piece in self.state.in_box(name))
        stacks = [
            stack
            for group in grouped(pieces, lambda piece: piece.deck or piece.set)
            if self.kind_of(group[0]) != "boards"
            for stack in self.piles(reversed(group), by_design=self.kind_of(group[0]) == "tokens")
        ]
        return in_lines((self.stack(stack, None) for stack in stacks), width, self.gap, self.gap)


def _seat_of(zone: Zone | None) -> int | None:
    return zone.owner if zone is not None and isinstance(zone.owner, int) else None


def arrange(game: Game, state: State, measures: Measures, with_spares: bool = False) -> Block:
    """It is wider than `measures.width` only if one thing on it is, or for the spares, which lie to the right."""
    arranger = _Arranger(game, state, measures)
    spares = arranger.spares(measures.width / 4) if with_spares else Block()
    return in_row([arranger.table(), spares], 2 * measures.gap, drop=0.5)
