"""A game of Crossroads laid out by hand and played choice by choice. Cards are named by their numbers."""

from functools import cache

from cardgen.engine import Match, Piece
from cardgen.engine.inventory import inventory_of
from cardgen.games.crossroads import Crossroads
from tests.support.bundled import bundled_game


@cache
def box_of(*variants):
    return inventory_of(bundled_game("crossroads", *variants))


def numbers(cards):
    return sorted(card["number"] for card in cards)


def plain(option, question):
    """A card as its number; a song or a discard as the numbers that leave the hand."""
    if isinstance(option, Piece):
        return option["number"]
    if isinstance(option, tuple):
        return numbers(option[1:] if question == "make a song" else option)
    return option


def seat(*hand, contracts=(), songs=()):
    return hand, contracts, songs


class _Staged(Crossroads):
    def __init__(self, box, seats, deck, last, row):
        super().__init__(box)
        self.staged = seats, deck, last, row

    def set_up(self, state, table):
        seats, deck, last, row = self.staged
        spare, unsigned = self.numbers[:], self.contracts[:]

        def take(pile, wanted):
            return [pile.pop([card["number"] for card in pile].index(number)) for number in wanted]

        for owner, (hand, contracts, songs) in enumerate(seats):
            table.move_all(take(spare, hand), state.zone("hand", owner))
            table.move_all(take(unsigned, contracts), state.zone("signed", owner))
            if 1 in contracts:
                table.reveal(state.zone("hand", owner))
            for song in songs:
                first, *rest = cards = take(spare, song)
                table.move(first, state.zone("works", owner))
                table.move_all(rest, state.zone("song", first))
                table.add("points", self.hands.worth(cards), owner)
        table.move_all(take(unsigned, row), state.zone("Crossroads"))
        table.move_all(unsigned, state.zone("contract deck"))
        table.refill(state.zone("Crossroads"), state.zone("contract deck"), 3)
        top = take(spare, deck)[::-1]
        table.move_all(top if last else spare + top, state.zone("deck"))

    def opening(self, state, table):
        yield from ()


class Scene:
    """Seat 0 is about to draw the first of `deck`. Unless `last`, the cards left over lie beneath those."""

    def __init__(self, *seats, deck, last=False, row=(), variants=()):
        seats, self.lines = (*seats, *[seat()] * (3 - len(seats))), []
        self.match = Match(_Staged(box_of(*variants), seats, deck, last, row), len(seats), 0, transcript=self.lines)
        self.state = self.match.state

    def play(self, *answers):
        for answer in answers:
            self.match.choose(self.options.index(answer))
        return self

    @property
    def asked(self):
        assert not self.match.outcome
        return self.match.choice[:2]

    @property
    def options(self):
        assert not self.match.outcome
        return [plain(option, self.match.choice.question) for option in self.match.choice.options]

    @property
    def result(self):
        return self.match.outcome and (self.match.outcome.ending, list(self.match.outcome.winners))

    @property
    def scores(self):
        """As announced at the end of the game, by seat."""
        words = [line.split() for line in self.lines if " scores " in line]
        return {int(line[1]): int(line[3].rstrip(":")) for line in words}

    def hand(self, seat=0):
        return numbers(self.state.zone("hand", seat))

    def contracts(self, seat=0):
        return numbers(self.state.zone("signed", seat))

    def works(self, seat=0):
        return numbers(
            card for first in self.state.zone("works", seat) for card in (first, *self.state.zone("song", first))
        )

    def songs(self, seat=0):
        return numbers(self.state.zone("works", seat))


def final_score(player, variants=()):
    """What a player scores when somebody else takes the last turn."""
    return Scene(seat(), player, deck=[8], last=True, variants=variants).play("hold").scores[1]
