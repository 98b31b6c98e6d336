"""What a hand adds up to, which songs it allows, and what it scores."""

from collections.abc import Collection, Iterator
from itertools import combinations

from cardgen.engine import Inventory, Piece
from cardgen.games.crossroads.state import Player, Song, State

_PLAIN = Song(())


class Hands:
    def __init__(self, box: Inventory) -> None:
        self.variants = box.variants
        self.number: dict[Piece, int] = {card: card["number"] for card in box.set("numbers") + box.set("contracts")}
        self._once_each, self._outbid = "once-each" in box.variants, "outbid" in box.variants
        self.smallest_song = 1 if box.variants & {"once-each", "outbid"} else 2

    def total(self, player: Player) -> int:
        number, total = self.number, 0
        for card in player.hand:  # Twice as fast as `sum` on so few.
            total += number[card]
        for card in player.contracts:
            total += number[card]
        return total

    def distinct(self, cards: Collection[Piece]) -> list[Piece]:
        """One card of each number, lowest first: equal cards are not different options."""
        by_number = {}
        for card in cards:
            by_number[self.number[card]] = card
        return [*map(by_number.__getitem__, sorted(by_number))]

    def pairs(self, state: State, seat: int, cards: Collection[Piece]) -> Iterator[tuple[int, tuple[Piece, Piece]]]:
        """Contracts: Mash-Up. Each pair that may be joined, after its sum."""
        if "join-two" in state.players[seat].skills and (seat, "join-two") not in state.spent:
            ordered = sorted(cards, key=self.number.__getitem__)
            found = {(self.number[a], self.number[b]): (a, b) for a, b in combinations(ordered, 2)}
            yield from ((sum(numbers), pair) for numbers, pair in found.items())

    def songs(self, state: State, seat: int) -> list[Song]:
        """Your turn: Release."""
        player, number = state.players[seat], self.number
        wanted = number[state.offered[0]]
        if self._once_each and wanted in player.songs:
            return []
        least = state.last_song_size.get(wanted, 0) + 1 if self._outbid else self.smallest_song
        has_extras = "near-match" in player.skills or "join-two" in player.skills
        matches = []
        for card in player.hand:
            if number[card] == wanted:
                matches.append(card)
        if least > 1 and not (matches or has_extras):
            return []
        return self._songs(matches, least, self._extras(state, seat, wanted) if has_extras else [_PLAIN])

    def _songs(self, matches: list[Piece], least: int, extras: list[Song]) -> list[Song]:
        return [
            Song((*matches[:count], *cards), skills)
            for cards, skills in extras
            for count in range(max(least - 1 - len(cards), 0), len(matches) + 1)
        ]

    def _extras(self, state: State, seat: int, wanted: int) -> list[Song]:
        """Contracts: Blue Note and Mash-Up. The cards of other numbers that may join a song."""
        player, number, extras = state.players[seat], self.number, [_PLAIN]
        others = [card for card in player.hand if number[card] != wanted]
        if (near := player.skills.get("near-match")) and (seat, "near-match") not in state.spent:
            close = self.distinct([card for card in others if abs(number[card] - wanted) <= near.amount])
            extras += [Song((card,), ("near-match",)) for card in close]
        if "join-two" in player.skills and len(others) > 1:
            for cards, skills in extras[:]:
                joinable = self.pairs(state, seat, [card for card in others if card not in cards])
                extras += [Song(cards + pair, (*skills, "join-two")) for total, pair in joinable if total == wanted]
        return extras

    def score(self, player: Player) -> int:
        """Scoring, with Off Beat and Royalties."""
        flat, off_beat = "flat-score" in self.variants, "odd-and-even" in player.skills
        score = len(player.works) if flat else sum(self.number[card] for card in player.works)
        for cards, even_factor in ((player.hand, 0), (player.contracts, 1)):
            for card in cards:
                factor = (2 if self.number[card] % 2 else even_factor) if off_beat else 1
                score -= factor * (1 if flat else self.number[card])
        if bonus := player.skills.get("song-bonus"):
            score += bonus.amount * len(player.songs)
        return score
