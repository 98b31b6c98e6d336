"""What a hand adds up to, which songs it allows, and what it scores."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from cardgen.engine import Inventory, Piece, Player, State

FATAL, FULL_HAND = 27, 5
Cards = tuple[Piece, ...]


class Hands:
    """A song lies in the works as its drawn or passed card, and the rest of its cards lie in that card's `song`."""

    def __init__(self, box: Inventory) -> None:
        self.variants = box.variants
        self.number: dict[Piece, int] = {card: card["number"] for card in box.set("numbers") + box.set("contracts")}
        numbers = [card["number"] for card in box.set("numbers")]
        self.lowest, self.highest = min(numbers, default=0), max(numbers, default=0)
        self.amounts: dict[Piece, dict[str, int]] = {
            card: {effect["do"]: effect.get("amount", 0) for effect in card["skill"]} for card in box.set("contracts")
        }

    def add_up(self, cards: Iterable[Piece]) -> int:
        total = 0
        for card in cards:
            total += self.number[card]
        return total

    def total(self, player: Player) -> int:
        """Contracts count as hand."""
        return self.add_up(player.hand + player.signed)

    def contract_with(self, player: Player, skill: str) -> Piece | None:
        for card in reversed(player.signed):
            if skill in self.amounts[card]:
                return card
        return None

    def on_offer(self, player: Player, row: Sequence[Piece]) -> Sequence[Piece]:
        if "one-per-family" not in self.variants:
            return row
        families = {card["family"] for card in player.signed}
        return [card for card in row if card["family"] not in families]

    def released(self, player: Player) -> list[int]:
        return [self.number[card] for card in player.works]

    def singles(self, cards: Iterable[Piece]) -> list[Cards]:
        """One card of each number, lowest first: equal cards are not different options."""
        by_number = {self.number[card]: card for card in cards}
        return [(by_number[number],) for number in sorted(by_number)]

    def pairs(self, state: State, player: Player, cards: Iterable[Piece]) -> list[Cards]:
        """Contracts: Mash-Up, once a turn. One pair of each two numbers, lowest first."""
        if not self.contract_with(player, "join-two") or player.seat in state.notes:
            return []
        pairs = combinations(sorted(cards, key=self.number.__getitem__), 2)
        return list({(self.number[low], self.number[high]): (low, high) for low, high in pairs}.values())

    def smallest_song(self, state: State, number: int) -> int:
        if "outbid" not in self.variants:
            return 1 if "once-each" in self.variants else 2
        songs = [card for seat in range(state.players) for card in state.zone("works", seat)]
        return 1 + max((1 + state.size("song", card) for card in songs if self.number[card] == number), default=0)

    def songs(self, state: State, player: Player, first: Piece) -> list[Cards]:
        """Your turn: Release. Each song that the drawn or passed card can start."""
        number = self.number[first]
        if "once-each" in self.variants and number in self.released(player):
            return []
        matches = [card for card in player.hand if self.number[card] == number]
        smallest, songs = self.smallest_song(state, number), []
        for extras in self._extras(state, player, number) if player.signed else [()]:
            for count in range(max(smallest - 1 - len(extras), 0), len(matches) + 1):
                songs.append((first, *matches[:count], *extras))
        return songs

    def _extras(self, state: State, player: Player, number: int) -> list[Cards]:
        """Contracts: Blue Note and Mash-Up. The ways in which cards of other numbers may join a song."""
        extras: list[Cards] = [()]
        if blue_note := self.contract_with(player, "near-match"):
            reach = self.amounts[blue_note]["near-match"]
            extras += self.singles(card for card in player.hand if 0 < abs(self.number[card] - number) <= reach)
        if self.contract_with(player, "join-two"):
            for near in extras[:]:
                others = [card for card in player.hand if self.number[card] != number and card not in near]
                extras += [near + pair for pair in self.pairs(state, player, others) if self.add_up(pair) == number]
        return extras

    def worth(self, cards: Sequence[Piece]) -> int:
        return len(cards) if "flat-score" in self.variants else self.add_up(cards)

    def cost(self, player: Player, is_off_beat: bool) -> int:
        """What the hand takes from the score. With Off Beat, odd cards cost double and even number cards are free."""
        held = player.hand + player.signed
        if not is_off_beat:
            return self.worth(held)
        odd = [card for card in held if self.number[card] % 2]
        return 2 * self.worth(odd) + self.worth([card for card in player.signed if card not in odd])
