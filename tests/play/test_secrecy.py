"""What a seat is really sent, over a socket on loopback, holds nothing that it may not know."""

import json
import re
from random import Random
from urllib.parse import urljoin

import httpx
import pytest

import cardgen
from tests.engine.climb import climb
from tests.engine.zoned import ANIMALS, zoned_game
from tests.play.tables import asked, choose, play_out, saved, scene, table
from tests.support.games import edit, layout_of, write
from tests.support.seats import Client, Closed, seat

# The second player holds, picks, buries and draws cards in secret. The first sees only the first two cards of the box.
IN_THE_DARK = """
class Game(ZoneRules):
    zones = {"pile": {"visible": "none"}, "hand": {"per_player": True, "visible": "owner"}}

    def set_up(self, state, table):
        table.move_all(state.in_box("cards")[:2], state.zone("hand", 0))
        table.move_all(state.in_box("cards") + state.in_box("spells"), state.zone("pile"))
        table.shuffle(state.zone("pile"))
        table.draw(state.zone("pile"), state.zone("hand", 1), 4)

    def turn(self, state, table):
        hand, pile = state.zone("hand", 1), state.zone("pile")
        _, cards = yield Together([Choice(0, "wait", ["a", "b"]), Several(1, "bury", hand, 2, 2)])
        table.tell("{} buries {}", Seat(1), cards)
        table.move(cards[0], pile, at=0)
        table.move(cards[1], pile, at=0, quiet=True)
        table.look_at(pile[-3:], 1)
        table.draw(pile, hand, 2)
        if table.turns == 3:
            table.end("done")
"""


def named_back(name):
    write(f"game/{name}.yaml", layout_of(name={"text": "{{ card.name }}", "box": [5, 5, 53, 10]}))
    return f"{name}.yaml"


def test_no_message_names_a_card_or_its_picture_before_the_seat_has_seen_it():
    game = zoned_game(sets={"cards": {"cards": "cards.csv", "back": named_back("back")}})
    with table(game, [seat("link"), seat("link"), seat("link")], "--host", "127.0.0.2") as (host, *friends):
        assert play_out(friends, Random(1))["ending"]
        record = saved(host)[1]["table"]
    looks = [
        look for client in friends for text in client.traffic for look in json.loads(text)["rules"]["looks"].values()
    ]
    pictures = {look["name"]: look["picture"] for look in looks if look["name"]}
    assert {look["picture"] for look in looks if not look["name"]} == {""}, "a back with its card's name is not shown"

    # The engine's own views say what each seat has seen by each step.
    match, seen = cardgen.start_match(game, players=3, seed=record["seed"]), []
    for answer in [None, *record["answers"]]:
        if answer:
            match.choose(answer[1], answer[0])
        views = [json.dumps(match.view(number)) for number in range(3)]
        seen.append([{name for name in ANIMALS.split() if name in view} for view in views])
    secrets = 0
    for number, client in [*enumerate(friends), (None, host)]:
        for text in client.traffic:
            news = json.loads(text)
            news.pop("lobby", None)  # The host's cover shows some cards of the box, whatever the deal.
            own = seen[news["rules"]["step"]] if "rules" in news else [set()]
            known = set.intersection(*own) if number is None else own[number]
            sent = json.dumps(news).lower()
            for name in set(ANIMALS.split()) - known:
                secrets += 1
                assert name.lower() not in sent and pictures.get(name, name) not in sent
            assert str(record["seed"]) not in text
    assert secrets > 100


def test_a_seat_is_sent_the_same_whatever_the_deal_and_the_secret_choices():
    write("game/spells.csv", "name,power\n" + "".join(f"Spell {number},1\n" for number in range(14)))
    write("game/back.yaml", layout_of(name={"text": "Spell", "box": [5, 5, 53, 10]}))
    game = zoned_game(IN_THE_DARK, sets={"spells": {"cards": "spells.csv", "back": "back.yaml"}})
    watched, rivals = [], []
    with table(game, [seat("link"), seat("link")]) as (host, watcher, rival):
        for option in range(3):
            earlier = host.news["table"]["id"]
            watcher.traffic.clear()
            rival.traffic.clear()
            host.send("again")
            for client in (host, watcher, rival):
                client.until(lambda news, earlier=earlier: news["table"]["id"] != earlier)
            for _ in range(3):
                choose(watcher, 0)
                choose(rival, option)
                step = choose(rival, 0)["step"]
                scene(watcher, lambda scene, step=step: scene["step"] == step)
            for kept, client in ((watched, watcher), (rivals, rival)):
                kept.append([re.sub(r'"[0-9a-f]{16}"', "TICKET", text) for text in client.traffic])
    assert watched[0] == watched[1] == watched[2] and len(watched[0]) == 10
    assert rivals[0] != rivals[1]


def test_rules_that_keep_their_own_state_show_a_seat_only_its_own_hand_and_what_is_played():
    game = climb()
    write("climb/steps.csv", "id,name,power\n" + "".join(f"{name},{name},1\n" for name in ANIMALS.split()[:12]))
    with table(game, [seat("link"), seat("link")]) as (_, first, second):
        held = [option["label"] for option in asked(first)["options"]]
        assert not any(name in text for name in held for text in second.traffic)
        choose(first, 0)
        assert [line["text"] for line in scene(second, lambda scene: scene["step"])["log"]] == [
            f"Player 1 chooses {held[0]}"
        ]
        assert not any(held[1] in text for text in second.traffic)


def test_a_link_opens_its_own_seat_and_nothing_else():
    game = zoned_game()
    with table(game, [seat("here"), seat("link")], "--host", "127.0.0.2") as (host, friend):
        site, secret = friend.address.split("#seat=")
        assert site.startswith("http://127.0.0.2:") and len(secret) >= 22
        assert (friend.news["table"]["links"], "lobby" in friend.traffic[0]) == ([], False)
        for action in ("start", "again", "sit", "save", "resume", "forget", "lobby", "allow", "watch", "reload"):
            friend.send(action, seat=0)
            assert friend.notice()["code"] == "not-host"
        for action in ("open_hands", "seek", "pace"):
            friend.send("move", action=action, is_open=True, step=0, pace="slow")
            assert friend.notice()["code"] == "bad-message"
        host.send("sit", seat=1)
        assert host.notice()["code"] == "bad-message"
        with pytest.raises(Closed, match="4003"):
            Client(f"{site}#seat={secret[::-1]}")
        with pytest.raises(Closed, match="403"):
            Client(friend.address, origin="http://localhost:1")

        with httpx.Client(trust_env=False) as web:
            picture = next(look["picture"] for look in friend.news["rules"]["looks"].values() if look["name"])
            assert web.get(urljoin(site, f"play/pictures/small/{picture}")).headers["content-type"] == "image/webp"
            others = "api/session", "api/do/undo", "cards", "game.yaml", "rules.py", "app.js", "store/server.js"
            for path in (*others, "play/pictures/small/aardvark", f"play/pictures/huge/{picture}"):
                assert web.get(urljoin(site, path)).status_code == 404, path
            assert web.get(site, headers={"host": "cards.example"}).status_code == 400

        # The seat goes to a bot, and its link ends with that.
        host.start([seat("here"), seat("random")])
        with pytest.raises(Closed, match="4003"):
            friend.receive()


def test_a_crash_tells_the_host_its_line_and_seed_and_tells_a_friend_no_secret():
    game = zoned_game(IN_THE_DARK)
    edit("game/rules.py", '+ state.in_box("spells")', "")
    edit("game/rules.py", "table.look_at(pile[-3:], 1)", "{}[pile[-1].name]")
    with table(game, [seat("link"), seat("random")]) as (host, friend):
        choose(friend, 0)
        fault = scene(host, lambda scene: scene["fault"])["fault"]
        assert fault["place"] == "game/rules.py:20"
        name, seed = re.search(r"KeyError: '(\w+)' \(match seed (\d+), 2 players", fault["message"]).groups()
        assert scene(friend, lambda scene: scene["fault"])["question"] is None
        assert not any(secret in text for secret in (name, seed, "rules.py") for text in friend.traffic)
        host.start([seat("here"), seat("random")])
        assert asked(host)["text"] == "wait"
