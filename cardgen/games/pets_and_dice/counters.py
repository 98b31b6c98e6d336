"""Whether the printed counters can show all that is on the table, and all that ever could be."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from cardgen.engine import Inventory, Piece, Table
from cardgen.games.pets_and_dice.designs import PET, TOP_LEVEL, TOP_RANK, Design
from cardgen.games.pets_and_dice.state import Pet

MOST_PETS = 3 + TOP_RANK
# For each kind of counter: how much of it a pet shows now, and the most that a design ever can.
_KINDS: Mapping[str, tuple[Callable[[Pet], int], Callable[[Design], int]]] = {
    "cooldown": (lambda pet: pet.counters, lambda design: design.turn),
    "damage": (lambda pet: pet.damage, lambda design: design.hp + design.growth[0] * (TOP_LEVEL - design.stars) - 1),
    "poison": (lambda pet: pet.poisoned, lambda _: 1),
    "sleep": (lambda pet: pet.sleeps_through > 0, lambda _: 1),
}
# Reminders, which a box need not have. Only play tells how many it takes.
_MARKERS: Mapping[str, Callable[[Pet], int]] = {
    "action": lambda pet: min(pet.owed, pet.points + 1),
    "this-turn": lambda pet: pet.used_skill and pet.design.lasts_a_turn,
}


def _named(counter: tuple[str, int]) -> str:
    return f"{counter[0]} counters of value {counter[1]}"


def _status(pet: Pet) -> tuple[int, ...]:
    lasts = pet.used_skill and pet.design.lasts_a_turn
    return pet.counters, pet.damage, pet.poisoned, pet.sleeps_through, pet.owed and min(pet.owed, pet.points + 1), lasts


class Supply:
    def __init__(self, box: Inventory) -> None:
        self.pieces = box.set("counters")
        self.stock = Counter((piece["kind"], piece["value"]) for piece in self.pieces)
        self.samples = {(piece["kind"], piece["value"]): piece for piece in self.pieces}
        self._shown: dict[tuple[int, ...], list[tuple[str, int]]] = {}
        self._values = {
            kind: sorted({1, *(value for own, value in self.stock if own == kind)}, reverse=True) for kind in _KINDS
        }

    def change(self, kind: str, amount: int) -> Iterator[tuple[str, int]]:
        """The counters that show an amount, largest first."""
        for value in self._values[kind]:
            while amount >= value:
                amount -= value
                yield kind, value

    def needed(self, pets: Sequence[Pet]) -> dict[tuple[str, int], int]:
        counts: dict[tuple[str, int], int] = {}
        for pet in pets:
            if (key := _status(pet)) not in self._shown:
                shown = [each for kind, (showing, _) in _KINDS.items() for each in self.change(kind, showing(pet))]
                marks = [(kind, 1) for kind, showing in _MARKERS.items() for _ in range(showing(pet))]
                self._shown[key] = shown + [mark for mark in marks if mark in self.stock]
            for counter in self._shown[key]:
                counts[counter] = counts.get(counter, 0) + 1
        return counts

    def lay_out(self, pets: Sequence[Pet], table: Table) -> None:
        for counter, count in self.needed(pets).items():
            if count > self.stock[counter]:
                table.short(_named(counter))
            if sample := self.samples.get(counter):
                table.dealt(sample)
                table.used(sample)

    def _most_needed(self, counter: tuple[str, int], design: Design) -> int:
        kind = counter[0]
        return max(list(self.change(kind, amount)).count(counter) for amount in range(_KINDS[kind][1](design) + 1))

    def shortfalls(self, decks: Sequence[Sequence[Design]], players: int) -> Iterator[str | tuple[str, Piece]]:
        """The worst case: a full line-up for every player, each pet showing its most awkward amount."""
        pets = [[design for design in deck if design.kind == PET] for deck in decks]
        for counter in ((kind, value) for kind in _KINDS for value in self._values[kind]):
            lineups = [sorted(self._most_needed(counter, design) for design in deck)[-MOST_PETS:] for deck in pets]
            if (needed := sum(sorted(map(sum, lineups))[-players:])) > (stock := self.stock[counter]):
                message = f"too few {_named(counter)}: the box has {stock}, and play can need {needed}"
                yield (message, self.samples[counter]) if counter in self.samples else message
