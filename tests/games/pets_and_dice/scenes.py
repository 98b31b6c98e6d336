"""A table laid out by hand, on which the real rules play one question at a time."""

from functools import cache
from random import Random

from cardgen.core.diagnostics import Report, Span
from cardgen.core.resources import bundled
from cardgen.engine import Piece, Table
from cardgen.engine.inventory import inventory_of
from cardgen.engine.table import GameOver
from cardgen.games.pets_and_dice import PetsAndDice
from cardgen.games.pets_and_dice.designs import design_of
from cardgen.games.pets_and_dice.state import Pet
from cardgen.project.effects import tags_of
from cardgen.project.load import LoadOptions, load_game

SIX_ORBS = ["fire", "water", "wood", "light", "dark", "heart"]


@cache
def game():
    return load_game(bundled("data", "pets-and-dice") / "game.yaml", LoadOptions(), Report())


@cache
def box():
    return inventory_of(game())


def does(verb, target=None, amount=None, when=None, **more):
    given = {"do": verb, "target": target, "amount": amount, "if": when, **more}
    record = {key: value for key, value in given.items() if value is not None}
    return {**record, "tags": tags_of([record], game().vocabulary)}


class Scene:
    """It is `me`'s turn. Hands are empty, each deck has 20 cards, and everyone has one orb of each kind.

    Cards are made up, so that tuning the box changes no test of a rule; a card number gives a printed one.
    """

    def __init__(self, players=2):
        self.rules, self.table = PetsAndDice(box()), Table(players, Random(1), box().decks[:players])
        self.state = self.rules.setup(self.table)
        self.state.seat, self.players, self.choice = 0, self.state.players, None
        self.me, self.rival = self.players[:2]
        self._play, self._made = None, 0
        for player in self.players:
            player.hand, player.deck = [], self.cards(20)

    def _piece(self, kind, values, name=None):
        self._made += 1
        name = name or f"card{self._made}"
        piece = Piece(kind, name, name, f"{kind}/{name}", "", 1000 + self._made, values, Span("scene"))
        self.rules.designs[piece] = design_of(piece)
        return piece

    def card(self, what="fire", *effects, **values):
        """A pet of an attribute, or the printed card with a number."""
        if what not in SIX_ORBS:
            printed = next(piece for piece in box().pieces if piece.id == what)
            return self._piece(printed.set, printed._values, what)
        plain = {"attribute": what, "stars": 1, "hp": 8, "atk": 3, "rec": 2, "effects": effects}
        return self._piece("pets", plain | values)

    def cards(self, count):
        return [self.card() for _ in range(count)]

    def egg(self):
        return self._piece("egg-dragons", {})

    def awakening(self, kind="active", stars=1, **values):
        return self._piece("awakenings", {"kind": kind, "stars": stars, **values})

    def pet(self, player, what="fire", *effects, points=1, counters=0, damage=0, **values):
        card = self.card(what, *effects, **values)
        player.pets.append(Pet(card, self.rules.designs[card], points=points, counters=counters, damage=damage))
        return player.pets[-1]

    def hold(self, card):
        self.me.hand.append(card)
        return card

    def rank(self, rank):
        self.me.rank_eggs = [self.egg() for _ in range(rank - 1)]

    def _send(self, answer):
        try:
            self.choice = self._play.send(answer)
        except (StopIteration, GameOver):
            self.choice = self._play = None

    def begin(self, part="turn"):
        if self._play is None:
            self._play = getattr(self.rules, part)(self.state, self.table)
            self._send(None)

    def answer(self, *options):
        """Each answers the next question, and must be on offer."""
        for option in options:
            assert option in self.choice.options, f"{option} is not among {self.choice}"
            self._send(option)

    def _decline(self):
        """The first option is always to draw nothing or do nothing, where that is allowed."""
        self.answer(self.choice.options[0])

    def offers(self, question, player=None):
        """Declines all until the question is put in this turn, if it ever is. The option None is left out."""
        self.begin()
        while self.choice and not (self.choice.question == question and player in (None, self.chooser)):
            self._decline()
        return [option for option in self.choice.options if option is not None] if self.choice else []

    @property
    def chooser(self):
        return self.players[self.choice.seat]

    def do(self, question, *options, by=None):
        self.offers(question, by)
        assert self.choice, f"nobody was asked `{question}`"
        self.answer(*options)

    def use(self, pet, *options):
        self.do("skill", ("use", pet), *options, by=self.state.owner(pet))

    def attack(self, pet, target, response=None):
        self.do("attack", ("attack", pet), target, response)

    def end_turn(self):
        """Declines the rest of this turn, or all of the next. Gives what was asked, and of whom."""
        self.begin()
        asked = []
        while self.choice:
            asked.append((self.choice.question, self.choice.seat))
            self._decline()
        return asked
