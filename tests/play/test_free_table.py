"""The free table, from seats without a browser. The saved file is the truth against which their traffic is held."""

import json
import re
import shutil
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from random import Random

import pytest

import cardgen
from tests.support.browser import serving
from tests.support.forked import forked
from tests.support.seats import Client, seat

NAMES = [f"Zq{number:02}x" for number in range(30)]
TICKETS = count()


class Player:
    """It keeps the table from the changes that it is sent, as the page does."""

    def __init__(self, client):
        self.client, self.view, self.stacks, self.events, self._read = client, {}, {}, [], 0
        self.wait(lambda: self.view)

    def wait(self, holds):
        while True:
            for text in self.client.traffic[self._read :]:
                if view := json.loads(text).get("free"):
                    known = {} if view["is_whole"] else self.stacks
                    self.stacks = {name: stack for name, stack in known.items() if name not in view["gone"]}
                    self.stacks |= {stack["id"]: stack for stack in view["stacks"]}
                    self.events += view["events"]
                    self.view |= view
            self._read = len(self.client.traffic)
            if holds():
                return
            self.client.receive()

    def do(self, action, **values):
        """Gives the code with which the move was refused, if it was."""
        values = {"ticket": str(next(TICKETS)), "seen": self.view["revision"], **values}
        self.client.send("move", action=action, **values)
        self.client.receive()
        self.wait(lambda: self.view["answered"] == values["ticket"])
        return self.client.news.get("notice", {}).get("code")

    def catch_up(self, other):
        self.wait(lambda: self.view["revision"] == other.view["revision"])

    @property
    def deck(self):
        return max(self.stacks.values(), key=lambda stack: stack["count"])

    @property
    def hand(self):
        return [card["look"]["name"] for card in self.view["hand"]]


@contextmanager
def seated(host, players=2):
    links = host.start([seat(), *[seat("link")] * (players - 1)], kind="free")
    with ExitStack() as stack:
        yield Player(host), *(Player(stack.enter_context(Client(link))) for link in links)


def write_cards(path, names):
    path.write_text("name,text\n" + "".join(f"{name},Text\n" for name in names), "utf-8")
    return path


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("free")
    with forked("play", write_cards(folder / "cards.csv", NAMES), "--out", folder / "output") as address:
        yield address, folder


@pytest.fixture
def players(server):
    with Client(server[0]) as host, seated(host) as players:
        yield players


def saved_file(host, folder):
    host.client.send("save")
    assert host.client.notice()["code"] == "saved"
    return max(folder.glob("output/*/matches/*.json"), key=lambda path: path.stat().st_mtime_ns)


def truth(host, folder):
    """Each stack as its seat, its place, and its cards from the bottom, each with whether it is face up."""
    stacks = json.loads(saved_file(host, folder).read_text("utf-8"))["table"]["stacks"]
    return [
        (
            stack["seat"],
            (stack["x"], stack["y"]),
            [(piece[1][0][-5:].capitalize(), piece[3]) for piece in stack["pieces"]],
        )
        for stack in stacks
    ]


def random_move(player, rng):
    stack, others = rng.choice([player.deck, *player.stacks.values()]), list(player.stacks.values())
    top = {"stack": stack["id"], "count": rng.choice([1, 1, 2, 5])}
    sources = [top, *({"handle": card["handle"]} for card in player.view["hand"][:2])]
    if found := player.view["search"]:
        sources += [{"stack": found["stack"], "handle": rng.choice(found["cards"])["handle"]}] * 3
    onto, free = rng.choice(others), {"x": rng.randrange(900), "y": rng.randrange(900)}
    place = rng.choice([free, {"onto": onto["id"], "x": onto["x"], "y": onto["y"], "is_under": rng.random() < 0.3}])
    return rng.choice(
        [
            *[("lay", {**rng.choice(sources), **place, "is_up": rng.choice([None, True, False, False])})] * 4,
            ("hold", {**rng.choice(sources), "seat": rng.randrange(3)}),
            ("gather", {"stacks": [own["id"] for own in others[:4]]}),
            *((action, {"stacks": [stack["id"]]}) for action in ("flip", "shuffle", "shuffle", "search")),
            ("deal", {**top, "count": 1}),
            ("spread", {**top, **free}),
            ("steal", {"seat": rng.randrange(3)}),
            ("undo", {}),
        ]
    )


def test_no_seat_is_sent_a_card_that_it_cannot_see_and_no_card_is_lost(server):
    rng, letters = Random(1), []
    with Client(server[0]) as client, seated(client, 3) as players:
        host, before, searched = players[0], set(), [None] * 3
        read = [0] * 3
        for _ in range(130):
            number = rng.randrange(3)
            mover = players[number]
            action, values = random_move(mover, rng) if mover.stacks else ("undo", {})
            if not mover.do(action, **values) and action == "search":
                pile = mover.stacks[values["stacks"][0]]
                searched[number] = pile["x"], pile["y"]
            stacks = truth(host, server[1])
            assert sorted(name for _, _, cards in stacks for name, _ in cards) == NAMES
            public = {name for owner, _, cards in stacks for name, is_up in cards if is_up and owner is None}
            for own, player in enumerate(players):
                player.catch_up(mover)
                allowed = public | before
                for owner, place, cards in stacks:
                    if owner == own or (owner is None and place == searched[own] and player.view["search"]):
                        allowed |= {name for name, _ in cards}
                letters.append((" ".join(player.client.traffic[read[own] :]), allowed, own))
                read[own] = len(player.client.traffic)
            before = public
            time.sleep(0.02)  # The table takes only so many messages a second.
        host.do("reset")
        host.do("search", stacks=[host.deck["id"]])
        pictures = {card["look"]["name"]: card["look"]["picture"] for card in host.view["search"]["cards"]}
    assert len(set(pictures.values())) == len(NAMES)
    # The host's lobby has a few cards on its cover, which tell nothing of the table.
    told = [
        ({name for name in NAMES if name.lower() in text.lower() or pictures[name] in text}, allowed)
        for text, allowed, own in letters
        for text in [re.sub(r'"cover": \[.*?\], "saves"', "", text) if own == 0 else text]
    ]
    assert [named - allowed for named, allowed in told if named - allowed] == []
    assert sum(bool(named) for named, _ in told) > 30
    assert sum(len(allowed) < 20 for _, allowed in told) > 30


def test_nothing_that_a_seat_was_sent_follows_a_card_through_a_shuffle(players):
    host, friend = players
    deck = friend.deck
    friend.do("hold", stack=deck["id"], count=1, seat=1)
    friend.do("lay", handle=friend.view["hand"][0]["handle"], onto=deck["id"], x=deck["x"], y=deck["y"])
    friend.do("search", stacks=[deck["id"]])
    assert [card["look"]["name"] for card in friend.view["search"]["cards"]] == NAMES
    handles = set(re.findall(r'"handle": "(\w+)"', " ".join(friend.client.traffic)))
    host.catch_up(friend)
    host.do("shuffle", stacks=[deck["id"]])
    friend.catch_up(host)
    assert friend.view["search"] is None
    assert friend.deck == deck | {"stirs": 1}
    assert {friend.do("hold", stack=deck["id"], handle=handle, seat=1) for handle in handles} == {"late-move"}
    friend.do("hold", stack=deck["id"], count=30, seat=1)
    assert handles.isdisjoint(card["handle"] for card in friend.view["hand"])
    assert sorted(friend.hand) == NAMES != friend.hand
    assert "search" in [event["what"] for event in host.events]


def test_a_search_ends_when_another_player_draws(players):
    host, friend = players
    friend.do("search", stacks=[friend.deck["id"]])
    host.do("hold", stack=host.deck["id"], count=1, seat=0)
    friend.catch_up(host)
    assert friend.view["search"] is None


def test_the_first_to_grab_a_piece_has_it(players):
    host, friend = players
    deck, carry = host.deck["id"], {"is_top_only": True, "dx": 5, "dy": 5, "seen": 0}
    host.client.send("move", action="carry", stacks=[deck], **carry)
    friend.wait(lambda: friend.view["carries"])
    friend.client.send("move", action="carry", stacks=[deck], **carry)
    assert friend.do("lay", stack=deck, count=1, x=0, y=0) == "late-move"
    assert host.do("lay", stack=deck, count=1, x=300, y=0) is None
    assert host.view["carries"] == []
    assert friend.do("lay", stack=deck, count=1, x=0, y=0, seen=0) == "late-move"
    assert sorted(stack["count"] for stack in friend.stacks.values()) == [1, 29]


def test_a_repeated_move_is_refused_and_two_may_draw_or_count_at_once(players):
    host, friend = players
    draw = {"stack": host.deck["id"], "count": 1, "is_draw": True, "seen": 0}
    assert host.do("hold", **draw, seat=0, ticket="once") is None
    assert friend.do("hold", **draw, seat=1) is None
    for player in players:
        assert player.do("count", counter=host.view["counters"][0]["id"], add=2, seen=0) is None
    host.catch_up(friend)
    assert host.do("hold", **draw, seat=0, ticket="once") == "late-move"
    assert (host.view["hand_sizes"], host.view["counters"][0]["value"]) == ([1, 1], 4)


def test_a_card_dropped_on_a_pile_that_has_gone_lies_where_it_was_dropped(players):
    host, friend = players
    deck = host.deck
    friend.do("hold", stack=deck["id"], count=1, seat=1)
    host.catch_up(friend)
    host.do("shift", stacks=[deck["id"]], dx=200, dy=0)
    friend.do("lay", handle=friend.view["hand"][0]["handle"], onto=deck["id"], x=deck["x"], y=deck["y"])
    assert {stack["x"] - deck["x"]: stack["count"] for stack in friend.stacks.values()} == {0: 1, 200: 29}


def test_each_player_undoes_their_own_moves_and_only_the_host_resets(players, server):
    host, friend = players
    host.do("deal", stack=host.deck["id"], count=3)
    dealt, hand = truth(host, server[1]), host.hand
    host.do("lay", handle=host.view["hand"][0]["handle"], x=300, y=0, is_up=True)
    friend.catch_up(host)
    friend.do("hold", stack=friend.deck["id"], count=1, seat=1)
    assert host.do("undo") is None
    assert (host.hand, host.view["hand_sizes"], host.view["can_undo"]) == (hand, [3, 4], False)
    assert host.do("undo") == "late-undo"
    assert (friend.do("undo"), friend.do("reset"), host.do("reset")) == (None, "not-host", None)
    assert (host.deck["count"], host.hand) == (30, [])
    host.do("undo")
    assert sorted(truth(host, server[1]), key=str) == sorted(dealt, key=str)


@pytest.mark.parametrize(
    ("action", "values", "code"),
    [
        ("explode", {}, "bad-message"),
        ("flip", {"stacks": ["hand-0"]}, "late-move"),
        ("search", {"stacks": ["hand-0"]}, "late-move"),
        ("hold", {"stack": "hand-0", "count": 1, "seat": 1}, "late-move"),
        ("flip", {"stacks": [["a"]]}, "late-move"),
        ("hold", {"count": -1, "seat": 1}, "bad-message"),
        ("steal", {"seat": 9}, "no-seat"),
        ("shift", {"stacks": [], "dx": 1.5, "dy": 0}, "bad-message"),
        ("add_counter", {"title": "Score"}, "bad-move"),
        ("add_counter", {"title": "x" * 25}, "limit"),
    ],
)
def test_a_bad_move_is_refused(players, action, values, code):
    host, friend = players
    host.do("deal", stack=host.deck["id"], count=1)
    friend.catch_up(host)
    assert (friend.do(action, **values), friend.view["revision"]) == (code, 1)


def test_a_saved_table_goes_on_after_a_restart_with_the_cards_as_they_are_now(tmp_path):
    cards = write_cards(tmp_path / "cards.csv", NAMES[:6])
    with (
        serving("play", cards, "--out", tmp_path / "output") as address,
        Client(address) as client,
        seated(client) as (host, _),
    ):
        host.do("deal", stack=host.deck["id"], count=2)
        host.do("add_counter", title="Gold")
        kept, gone = host.hand
        path = saved_file(host, tmp_path)
    write_cards(cards, [*(name for name in NAMES[:6] if name != gone), "Newcomer"])
    damaged = json.loads(path.read_text("utf-8"))
    damaged["table"]["stacks"][0]["pieces"] = [["", [], 3]]
    path.with_stem("damaged").write_text(json.dumps(damaged), "utf-8")
    with serving("play", cards, "--out", tmp_path / "output") as address, Client(address) as client:
        client.send("resume", id="damaged")
        assert client.notice()["code"] == "bad-match"
        client.send("resume", id=path.stem)
        assert client.notice()["code"] == "game-changed"
        host = Player(client)
    assert (host.hand, host.view["hand_sizes"]) == ([kept], [1, 2])
    assert {stack["look"]["name"]: stack["count"] for stack in host.stacks.values()} == {"": 2, "Newcomer": 1}
    assert [event["what"] for event in host.events] == ["deal", "removed", "added"]
    assert [counter["title"] for counter in host.view["counters"]] == ["Score", "Score", "Gold", "Gold"]


def test_a_stored_table_opens():
    shutil.copytree(Path(__file__).parents[1] / "stored" / "format-1-free-table", ".", dirs_exist_ok=True)
    with forked("play", "cards.csv") as address, Client(address) as client:
        client.send("resume", id="stored")
        host = Player(client)
    assert (len(host.hand), sorted(stack["count"] for stack in host.stacks.values())) == (1, [1, 26])


def test_the_declared_set_up_is_laid_out(tmp_path):
    cardgen.new(tmp_path / "isles", like="isles")
    with forked("play", tmp_path / "isles") as address, Client(address) as client, seated(client, 3) as (host, *_):
        (board,) = (stack for stack in host.stacks.values() if stack["look"]["kind"] == "boards")
        left, top = (board[axis] - length / 2 for axis, length in zip("xy", board["look"]["size"], strict=True))
        pearls = [stack for stack in host.stacks.values() if stack["look"]["kind"] == "tokens" and not stack["is_up"]]
        assert [(pearl["count"], pearl["look"]["name"]) for pearl in pearls] == [(2, "")] * 10
        assert (pearls[0]["x"] - left, pearls[0]["y"] - top) == pytest.approx((112, 75), abs=1)
        assert (host.view["hand_sizes"], host.deck["count"]) == ([3, 3, 3], 18)
        ship = next(stack for stack in host.stacks.values() if stack["look"]["kind"] == "standees")
        assert host.do("hold", stack=ship["id"], count=1, seat=0) == "bad-move"
        kinds = Counter(stack["look"]["kind"] for stack in host.stacks.values())
        assert kinds == {"boards": 1, "cards": 1, "standees": 4, "tokens": 14}


def test_too_many_counters_are_refused(players):
    codes = [players[0].do("add_counter", title=f"Kind {number}") for number in range(20)]
    assert codes == [None] * 19 + ["limit"]


def test_a_game_with_too_many_pieces_is_refused(tmp_path):
    (tmp_path / "many.csv").write_text("name,copies\nCoin,5001\n", "utf-8")
    with forked("play", tmp_path / "many.csv") as address, Client(address) as client:
        client.send("start", setup={"kind": "free", "lang": "en", "variants": [], "seats": [seat()]})
        assert "5,000 pieces" in client.notice()["message"]


def test_the_log_tells_of_a_moved_standee_and_of_which_move_was_taken_back():
    cardgen.new("game", like="isles")
    with forked("play", "game") as address, Client(address) as client, seated(client) as (host, _):
        standee = next(stack for stack in host.stacks.values() if '"standees"' in json.dumps(stack))
        host.do("shift", stacks=[standee["id"]], dx=20, dy=0)
        host.do("undo")
        moved, undone = host.events[-2:]
        assert (moved["what"], undone["what"]) == ("move", "undo:move")
        assert len(moved["names"]) == 1 and undone["names"] == moved["names"]
