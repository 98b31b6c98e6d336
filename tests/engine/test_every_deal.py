"""What the check says of a set-up is held to really dealing it, with every result of every shuffle."""

from dataclasses import replace
from itertools import permutations
from random import Random

from cardgen.core.diagnostics import Report
from cardgen.engine.dealing import Dealer
from cardgen.engine.every_deal import follow_every_deal
from cardgen.engine.inventory import inventory_of
from cardgen.engine.state import State
from cardgen.engine.zone_table import ZoneTable
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.steps import ShuffleStep
from tests.support.games import write

ZONES = {"pile": {"visible": "none"}, "row": {}, "hand": {"per_player": True}}
CONDITIONS = [
    *("card.power == 1", "card.power > 1", "card.power < 3", "card.power != 2", "card.power >= seat"),
    "not row or card.power != (row | last).power",
    "not row or card.power >= row[-1].power",
    "card.power not in hand | map(attribute='power')",
]


def random_steps(rng):
    steps = [{"move": rng.choice(["all", 4, 5]), "from": "cards", "to": "pile"}, {"shuffle": "pile"}]
    filled = ["pile", "pile", "cards"]
    for _ in range(rng.randint(2, 6)):
        to = rng.choice(list(ZONES))
        step = {"move": rng.choice([1, 1, 1, 2, "all", "pile | length // 2"]), "from": rng.choice(filled), "to": to}
        step |= {"where": rng.choice(CONDITIONS)} if rng.random() < 0.6 else {}
        step |= {"take": "bottom"} if rng.random() < 0.3 else {}
        steps += [step, {"shuffle": to}] if rng.random() < 0.3 else [step]
        filled.append(to)
    return steps


def box_of(steps):
    cards = [{"name": name, "power": power, "copies": 2} for power, name in enumerate("ABC", 1)]
    path = write("game.yaml", {"sets": {"cards": {"cards": cards}}, "play": {"zones": ZONES, "setup": steps}})
    return inventory_of(load_game(path, LoadOptions(), Report()))


def distinct(states):
    return list({repr(state._zones): state for state in states}.values())


def every_order(states, key):
    for state in states:
        for order in {repr(order): order for order in permutations(state._zones[key])}.values():
            other = state._copy()
            list.__setitem__(other._zones[key], slice(None), order)
            yield other


def by_dealing(box, players):
    """For each step that fails, the most that it lacks and whether it can succeed, up to one that never does."""
    states, failures = [State(box, box._play.zones, {}, players)], {}
    for step in box._play.setup:
        if isinstance(step, ShuffleStep):
            for key in [key for key in states[0]._zones if key[0] == step.zone]:
                states = distinct(every_order(states, key))
            continue
        dealers = []
        for state in states:
            table = ZoneTable(players, Random(0), ())
            table._state, table._dice = state, {}
            dealers.append(Dealer(state, table))
            dealers[-1].do(step)
        states = distinct(dealer.state for dealer in dealers if not dealer.shortages)
        if lacking := [short.needed - short.found for dealer in dealers for short in dealer.shortages]:
            failures[step.number] = max(lacking), bool(states)
        if not states:
            return failures, step.number
    return failures, len(box._play.setup)


def test_it_finds_exactly_the_steps_that_some_deal_fails(seeds=range(40)):
    kinds = set()
    for seed in seeds:
        box = box_of(random_steps(Random(seed)))
        expected, last = by_dealing(box, 2)
        findings = follow_every_deal(replace(box, _play=replace(box._play, setup=box._play.setup[:last])), 2)
        found = {
            shortage.step.number: (shortage.needed - shortage.found, when == "some shuffles")
            for shortage, when in findings.found
        }
        assert (seed, found, findings.unproved) == (seed, expected, None)
        kinds |= {when for _, when in findings.found} or {"enough"}
    assert kinds >= {"always", "some shuffles", "enough"}
