"""A game of Crossroads laid out by hand and played choice by choice. Cards are named by their numbers."""

from functools import cache

from cardgen.core.diagnostics import Report
from cardgen.core.resources import bundled
from cardgen.engine import Match, Piece
from cardgen.engine.inventory import inventory_of
from cardgen.games.crossroads import Crossroads
from cardgen.games.crossroads.state import Player, Song, State
from cardgen.project.load import LoadOptions, load_game


@cache
def box_of(*variants):
    return inventory_of(load_game(bundled("data", "crossroads", "game.yaml"), LoadOptions(variants=variants), Report()))


def numbers(cards):
    return sorted(card["number"] for card in cards)


def plain(option):
    """A card as its number; a song or a discard as the numbers that leave the hand."""
    if isinstance(option, Piece):
        return option["number"]
    if isinstance(option, tuple):
        return numbers(option.cards if isinstance(option, Song) else option)
    return option


def seat(*hand, contracts=(), songs=()):
    return hand, contracts, songs


class _Staged(Crossroads):
    def __init__(self, box, state):
        super().__init__(box)
        self.staged = state

    def setup(self, table):
        return self.staged

    def opening(self, state, table):
        yield from ()


class Scene:
    """Seat 0 is about to draw the first of `deck`. Unless `last`, the cards left over lie beneath those."""

    def __init__(self, *seats, deck, last=False, row=(), variants=()):
        box = box_of(*variants)
        spare, unsigned = box.set("numbers"), box.set("contracts")

        def take(pile, wanted):
            return [pile.pop([card["number"] for card in pile].index(number)) for number in wanted]

        state = State([], [], unsigned)
        for hand, contracts, songs in (*seats, *[seat()] * (3 - len(seats))):
            player = Player(take(spare, hand))
            for card in take(unsigned, contracts):
                Crossroads.sign(player, card)
            for song in songs:
                player.works += take(spare, song)
                player.songs.append(song[0])
                state.last_song_size[song[0]] = len(song)
            state.players.append(player)
        state.crossroads = take(unsigned, row)
        while unsigned and len(state.crossroads) < 3:
            state.crossroads.append(unsigned.pop())
        top = take(spare, deck)[::-1]
        state.deck = top if last else spare + top
        self.state, self.lines = state, []
        self.match = Match(_Staged(box, state), len(state.players), 0, transcript=self.lines)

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
        return [plain(option) for option in self.match.choice.options]

    @property
    def result(self):
        return self.match.outcome and (self.match.outcome.ending, list(self.match.outcome.winners))

    @property
    def scores(self):
        """As announced at the end of the game, by seat."""
        words = [line.split() for line in self.lines if " scores " in line]
        return {int(each[1]): int(each[3]) for each in words}

    def hand(self, seat=0):
        return numbers(self.state.players[seat].hand)

    def contracts(self, seat=0):
        return numbers(self.state.players[seat].contracts)

    def works(self, seat=0):
        return numbers(self.state.players[seat].works)


def final_score(player, variants=()):
    """What a player scores when somebody else takes the last turn."""
    return Scene(seat(), player, deck=[8], last=True, variants=variants).play("hold").scores[1]
