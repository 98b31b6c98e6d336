"""A table laid out by hand, on which the real rules play one question at a time."""

from functools import cache

from cardgen.core.diagnostics import Span
from cardgen.engine import DONE, Piece, Several
from cardgen.engine.choices import OpenChoice
from cardgen.engine.inventory import inventory_of
from cardgen.engine.table import Chance, GameOver
from cardgen.games.pets_and_dice import PetsAndDice
from cardgen.games.pets_and_dice.designs import Design
from cardgen.project.effects import tags_of
from tests.games.pets_and_dice.table_parts import Pet, Player, shorthand
from tests.support.bundled import bundled_game

SIX_ORBS = ["fire", "water", "wood", "light", "dark", "heart"]


def game():
    return bundled_game("pets-and-dice")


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
        self.rules = PetsAndDice(box())
        self.table = self.rules._table(players, Chance(1), box().decks[:players], None)
        self.state = self.rules.setup(self.table)
        self.board, self.choice = self.rules.board_of(self.state), None
        self.players = [Player(self, seat) for seat in range(players)]
        self.me, self.rival = self.players[:2]
        self._play, self._several, self._made = None, None, 0
        for player in self.players:
            player.hand, player.deck = [], self.cards(20)

    def _piece(self, kind, values, name=None):
        self._made += 1
        name = name or f"card{self._made}"
        piece = Piece(kind, name, name, f"{kind}/{name}", "", 1000 + self._made, values, Span("scene"))
        self.rules.designs[piece] = Design(piece)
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
        self.table.move(card, self.state.zone("line", player.owner))
        pet = Pet(self, card)
        pet.points, pet.counters, pet.damage = points, counters, damage
        return pet

    def hold(self, card):
        self.me.hand += [card]
        return card

    def rank(self, rank):
        self.me.rank, self.me.rank_eggs = rank, [self.egg() for _ in range(rank - 1)]

    def _send(self, answer):
        try:
            self.choice = self._play.send(answer)
        except (StopIteration, GameOver):
            self.choice = self._play = None
            self.table.turns = 2  # Any turn but the first passes to the next player.
            self.table._start_turn()
        self._several = OpenChoice(self.choice) if isinstance(self.choice, Several) else None
        if self._several:
            self._ask_for_more()

    def _ask_for_more(self):
        if self._several.is_done:
            self._send(self._several.answer)
        else:
            self.choice = self._several.choice

    def _choose(self, index):
        if self._several:
            self._several.pick(index)
            self._ask_for_more()
        else:
            self._send(self.choice.options[index])

    @property
    def options(self):
        return [shorthand(self, option) for option in self.choice.options]

    def begin(self, part="turn"):
        if self._play is None:
            self._play = getattr(self.rules, part)(self.state, self.table)
            self._send(None)

    def answer(self, *options):
        """Each answers the next question, and must be on offer."""
        for option in options:
            assert option in self.options, f"{option} is not among {self.choice}"
            self._choose(self.options.index(option))

    def _decline(self):
        """Where a player may draw or do nothing, that is `DONE` or else the first option."""
        self._choose(-1 if self.choice.options[-1] is DONE else 0)

    def offers(self, question, player=None):
        """Declines all until the question is put in this turn, if it ever is. The option None is left out."""
        self.begin()
        while self.choice and not (self.choice.question == question and player in (None, self.chooser)):
            self._decline()
        return [option for option in self.options if option is not None] if self.choice else []

    @property
    def chooser(self):
        return self.players[self.choice.seat]

    def do(self, question, *options, by=None):
        self.offers(question, by)
        assert self.choice, f"nobody was asked `{question}`"
        self.answer(*options)

    def use(self, pet, *options):
        self.do("skill", ("use", pet), *options, by=self.players[self.board.owner(pet.card)])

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
