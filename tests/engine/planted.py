"""Games whose true answers are known: the higher sum of a hand and some luck wins."""

from pathlib import Path

from tests.support.games import write

RULES = """
    from cardgen.engine import Choice, Rules

    class Sums(Rules):
        def setup(self, table):
            piles = [self.box.deck(name) for name in table.decks] or [self.box.set("cards")]
            for pile in piles:
                table.rng.shuffle(pile)
            hands = [[piles[seat % len(piles)].pop() for _ in range(5)] for seat in range(2)]
            for seat, hand in enumerate(hands):
                for card in hand:
                    table.dealt(card, seat)
            return piles, hands

        def turn(self, state, table):
            yield Choice(0, "go", [1, 2])
            scores = [sum(card["power"] for card in hand) + 10 * table.rng.random() for hand in state[1]]
            table.end("done", [scores.index(max(scores))])

        def pieces(self, state):
            return [card for pile in state[0] + state[1] for card in pile]

        def hidden(self, state, seat):
            return [[*state[0], state[1][1 - seat]]]
"""


def edge(power):
    """How much more often than half a hand wins that is this much ahead: the luck of two seats is triangular."""
    return 0.5 - (1 - power / 10) ** 2 / 2


def sums(power, *, own_decks):
    """Of 20 cards only `c7` has power. With a deck each, it is in half of its owner's hands."""
    write("sums/rules.py", RULES)
    write("sums/cards.csv", "id,power\n" + "".join(f"c{n},{power if n == 7 else 0}\n" for n in range(20)))
    game = {"format": 1, "sets": {"cards": {"cards": "cards.csv"}}, "rules": "rules.py:Sums"}
    if own_decks:
        for name, first in (("a", 0), ("b", 10)):
            write(f"sums/{name}.csv", "id,copies\n" + "".join(f"c{n},1\n" for n in range(first, first + 10)))
        game["decks"] = {"from": ["cards"], "lists": {"a": {"cards": "a.csv"}, "b": {"cards": "b.csv"}}}
    write("sums/game.yaml", game)
    return Path("sums")
