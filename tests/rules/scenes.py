"""A small table on which a test writes only the steps that it is about."""

import yaml

from cardgen.engine.match import Match
from tests.rules.classics import rules_of
from tests.support.games import make_game

# With no shuffle, the first player holds Ant and Bee, the second Cat and Dog, and Eel lies on top of the pile.
CARDS = """name,suit,rank,cost,does
Ant,red,1,1,
Bee,blue,2,,
Cat,red,3,3,
Dog,green,4,2,
Eel,red,5,4,
Fox,blue,6,1,
Gnu,green,7,5,
Hen,blue,8,2,
"""
PLAY = """
players: [2, 3]
zones:
  pile: {visible: none}
  row: {}
  discards: {}
  hand: {per_player: true, visible: owner}
  board: {per_player: true, in_play: true}
counters:
  score: {per_player: true}
  life: {per_player: true, start: 10}
  pot: {}
  wounds: {per_piece: true}
setup:
  - {move: all, from: units, to: pile}
  - {move: 2, from: pile, to: hand}
end: {when: turn == 1}
"""


def game(play, cards=CARDS, effects=None, sets=None, **top):
    """`play` and `effects` are YAML. The zones and counters that `play` gives are added to the usual ones."""
    usual, own = yaml.safe_load(PLAY), yaml.safe_load(play)
    merged = usual | own | {key: usual[key] | own.get(key, {}) for key in ("zones", "counters")}
    top |= {"effects": yaml.safe_load(effects)} if effects else {}
    units = {"cards": "units.csv", "layout": "unit.yaml", "fields": {"does": "effects"}}
    return make_game(cards, play=merged, sets={"units": units, **(sets or {})}, **top)


def start(play, players=2, seed=0, **parts):
    return Match(rules_of(game(play, **parts)), players, seed, forkable=True)


def with_effects(**does):
    rows = [row + f'"{does.get(row.split(",")[0], "")}"' for row in CARDS.splitlines()[1:]]
    return "\n".join([CARDS.splitlines()[0], *rows])


def labels(match, seat=None):
    return [option["label"] for option in match.view(match.choice.seat if seat is None else seat)["options"]]


def answer(match, *chosen, seat=None):
    for label in chosen:
        match.choose(labels(match, seat).index(label), seat)
    return match


def names(match, zone, owner=None):
    return " ".join(piece.name for piece in match.state.zone(zone, owner))


def counts(match, name="score"):
    return [match.state.count(name, seat) for seat in range(match.table.players)]


def log(match, seat=0):
    return [line["text"] for line in match.view(seat)["log"]]
