"""Small games for the table, and ways to play them from a seat."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.forked import forked
from tests.support.seats import Client

# Each turn a player lays a card from a hand of three, and may then draw. It has no chance after the deal.
LAY_AND_DRAW = """
class Game(ZoneRules):
    players = (2, 3)
    zones = {"pile": {"visible": "none"}, "hand": {"per_player": True, "visible": "owner"}, "row": {}}
    counters = {"score": {"per_player": True}}

    def set_up(self, state, table):
        table.move_all(state.in_box("cards"), state.zone("pile"))
        table.shuffle(state.zone("pile"))
        table.deal(state.zone("pile"), "hand", 3)

    def turn(self, state, table):
        hand = state.zone("hand", state.seat)
        card = yield Choice(state.seat, "Lay a card", hand)
        table.play(card, state.zone("row"))
        table.add("score", card["power"], state.seat)
        if (yield Choice(state.seat, "Draw?", [False, True])):
            table.draw(state.zone("pile"), hand)
        if table.turns == 4:
            table.end("done", [0])
"""


@contextmanager
def table(game, seats, *options):
    """Gives a client for the host, and one for each seat that has a link. Bots answer at once."""
    with forked("play", game, *options) as address, Client(address) as host, ExitStack() as stack:
        friends = [stack.enter_context(Client(link)) for link in host.start(seats)]
        host.send("move", action="pace", pace="instant")
        for client in (host, *friends):
            client.until(lambda news: news["rules"]["pace"] == "instant")
        yield host, *friends


def scene(client, holds):
    return client.until(lambda news: holds(news["rules"]))["rules"]


def asked(client):
    return scene(client, lambda scene: scene["question"])["question"]


def choose(client, option):
    """Answers the seat's next question, and gives the scene after it."""
    ticket = asked(client)["ticket"]
    client.send("move", action="choose", ticket=ticket, option=option)
    return scene(client, lambda scene: (scene["question"] or {}).get("ticket") != ticket)


def play_out(clients, rng, most_steps=10_000):
    """The clients answer at random until the match ends. All of its seats must be among them, or bots."""
    step = 0
    while step < most_steps:
        now = scene(clients[0], lambda scene, step=step: scene["step"] >= step)
        step = now["step"]
        for client in clients[1:]:
            scene(client, lambda scene, step=step: scene["step"] >= step)
        if now["ending"] or now["fault"]:
            break
        for client in clients:
            if question := client.news["rules"]["question"]:
                choose(client, rng.randrange(len(question["options"])))
                break
        step += 1
    return clients[0].news["rules"]


def names_in(scene, zone_id):
    (zone,) = (zone for zone in scene["zones"] if zone["id"] == zone_id)
    return [scene["looks"][piece["look"]]["name"] for piece in zone["pieces"]]


def saved(host):
    """Has the match saved, and gives the file's name and content."""
    host.send("save")
    assert host.notice()["code"] == "saved"
    path = max(Path("output").glob("*/matches/*.json"), key=lambda path: path.stat().st_mtime_ns)
    return path.stem, json.loads(path.read_text("utf-8"))
