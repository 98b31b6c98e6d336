"""Whether the printed counters can show all that is on the table, and all that ever could be."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from cardgen.engine import Inventory, Piece, Table
from cardgen.games.pets_and_dice.board import Board
from cardgen.games.pets_and_dice.designs import PET, TOP_LEVEL, TOP_RANK, Design

MOST_PETS = 3 + TOP_RANK
# For each kind of counter, the most of it that a design can ever show.
_KINDS: Mapping[str, Callable[[Design], int]] = {
    "cooldown": lambda design: design.turn,
    "damage": lambda design: design.hp + design.growth["hp"] * (TOP_LEVEL - design.stars) - 1,
    "poison": lambda _: 1,
    "sleep": lambda _: 1,
}
# Reminders, which a box need not have. Only play tells how many it takes.
_MARKERS = ("action", "this-turn")
_NAME = "{} counters of value {}"


def _amounts(board: Board, pet: Piece) -> tuple[int, ...]:
    """How much the pet shows of each kind of counter, and then of each marker."""
    owed = board.owed[pet] and min(board.owed[pet], board.points[pet] + 1)
    lasts = board.used_skill[pet] and board.designs[pet].lasts_a_turn
    return board.cooldown[pet], board.damage[pet], board.poison[pet], board.sleep[pet] > 0, owed, lasts


class Supply:
    def __init__(self, box: Inventory) -> None:
        pieces = box.set("counters")
        self.stock = Counter((piece["kind"], piece["value"]) for piece in pieces)
        self.samples = {(piece["kind"], piece["value"]): piece for piece in pieces}
        self._values = {
            kind: sorted({1, *(value for own, value in self.stock if own == kind)}, reverse=True) for kind in _KINDS
        }
        self._values |= {kind: [1] if (kind, 1) in self.stock else [] for kind in _MARKERS}
        self._showing = cache(self._counters_for)

    def change(self, kind: str, amount: int) -> Iterator[tuple[str, int]]:
        """The counters that show an amount, largest first."""
        for value in self._values[kind]:
            count, amount = divmod(amount, value)
            yield from [(kind, value)] * count

    def _counters_for(self, amounts: tuple[int, ...]) -> list[tuple[str, int]]:
        kinds = zip((*_KINDS, *_MARKERS), amounts, strict=True)
        return [counter for kind, amount in kinds for counter in self.change(kind, amount)]

    def lay_out(self, board: Board, table: Table) -> None:
        needed = Counter([counter for pet in board.pets() for counter in self._showing(_amounts(board, pet))])
        for counter, count in needed.items():
            if count > self.stock[counter]:
                table.short(_NAME.format(*counter), needed=count)
            if sample := self.samples.get(counter):
                table.dealt(sample)
                table.used(sample)

    def _most_needed(self, counter: tuple[str, int], design: Design) -> int:
        kind = counter[0]
        return max(list(self.change(kind, amount)).count(counter) for amount in range(_KINDS[kind](design) + 1))

    def shortfalls(self, decks: Sequence[Sequence[Design]], players: int) -> Iterator[str | tuple[str, Piece]]:
        """The worst case: a full line-up for every player, each pet showing its most awkward amount."""
        pets = [[design for design in deck if design.kind == PET] for deck in decks]
        for counter in ((kind, value) for kind in _KINDS for value in self._values[kind]):
            lineups = [sorted(self._most_needed(counter, design) for design in deck)[-MOST_PETS:] for deck in pets]
            if (needed := sum(sorted(map(sum, lineups))[-players:])) > (stock := self.stock[counter]):
                message = f"too few {_NAME.format(*counter)}: the box has {stock}, and play can need {needed}"
                yield (message, self.samples[counter]) if counter in self.samples else message
