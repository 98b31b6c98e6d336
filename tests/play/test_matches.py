"""Moves, undo, hints, saved matches and limits, through the table's real socket."""

import re
import shlex
import shutil
from contextlib import ExitStack
from ipaddress import IPv4Address
from pathlib import Path
from random import Random

import pytest

import cardgen
from cardgen.core import limits
from cardgen.studio.play.links import by_likelihood
from cardgen.studio.play.server import serve_table
from tests.engine.zoned import zoned_game
from tests.play.tables import LAY_AND_DRAW, asked, choose, names_in, play_out, scene, table
from tests.support.browser import serving
from tests.support.forked import forked
from tests.support.games import edit, only_error, write
from tests.support.seats import Client, Closed, seat


def labels(client):
    return [option["label"] for option in asked(client)["options"]]


def undo(client):
    ticket = client.news["rules"]["undo_ticket"]
    client.send("move", action="undo", ticket=ticket)
    return scene(client, lambda scene: scene["undo_ticket"] != ticket)


def test_late_and_repeated_moves_are_refused_and_undo_stops_where_a_card_was_shown():
    with table(zoned_game(LAY_AND_DRAW), [seat("here"), seat("link")]) as (host, friend):
        hand, first = labels(host), asked(host)["ticket"]
        friend.send("move", action="choose", ticket=first, option=0)
        assert friend.notice()["code"] == "late-move"
        for option in (-1, 3, True, "0", None):
            host.send("move", action="choose", ticket=first, option=option)
            assert host.notice()["code"] == "bad-message"

        laid = choose(host, 1)
        assert names_in(laid, "row/") == [hand[1]]
        host.send("move", action="choose", ticket=first, option=1)
        assert (host.notice()["code"], host.news["rules"]["step"]) == ("late-move", 1)

        choose(host, 0)
        twice = host.news["rules"]["undo_ticket"]
        assert undo(host)["step"] == 1
        host.send("move", action="undo", ticket=twice)
        assert (host.notice()["code"], host.news["rules"]["step"]) == ("late-undo", 1)
        assert names_in(undo(host), "hand/0") == sorted(hand)
        host.send("move", action="choose", ticket=first, option=0)
        assert host.notice()["code"] == "late-move"

        choose(host, 0)
        assert choose(host, 1)["undo_ticket"] is None, "a card was drawn"

        # A dropped connection comes back to the same question, with the whole log.
        question = scene(friend, lambda scene: scene["question"] and scene["zones"][1]["count"] == 3)["question"]
        friend.close()
        host.until(lambda news: news["table"]["seats"][1]["is_away"])
        with Client(friend.address) as again:
            assert asked(again) == question
            assert f"Player 1 plays {hand[0]}" in [line["text"] for line in again.news["rules"]["log"]]
            again.send("move", action="hint", ticket=question["ticket"])
            assert scene(again, lambda scene: scene["question"]["hint"] is not None)["question"]["hint"] in range(3)


def test_seats_that_choose_at_once_answer_in_any_order_and_can_change_their_picks():
    with table(zoned_game(), [seat("link"), seat("link")]) as (_, first, second):
        hands = [labels(first), labels(second)]
        ticket = asked(first)["ticket"]
        choose(second, 3)
        second.send("move", action="unpick", ticket=asked(second)["ticket"], pick=0)
        scene(second, lambda scene: not scene["question"]["picked"])
        choose(second, 0)
        choose(second, 0)
        assert scene(first, lambda scene: scene["waiting"] == [0])["question"]["ticket"] == ticket
        choose(first, 3)
        assert [option["label"] for option in undo(second)["question"]["picked"]] == hands[1][:1]
        choose(second, 1)
        scene(first, lambda scene: scene["step"] == 3)
        assert names_in(choose(first, 0), "hand/0") == sorted([*hands[0][1:3], hands[1][0], hands[1][2]])


def test_a_saved_match_goes_on_after_a_restart_and_never_with_other_moves():
    game = zoned_game(LAY_AND_DRAW)
    with table(game, [seat("here", "Ada"), seat("random")]) as (host,):
        choose(host, 0)
        choose(host, 1)
        before = scene(host, lambda scene: scene["question"] and scene["turn"] == 3)
    with forked("play", game) as address, Client(address) as host:
        (listed,) = host.news["lobby"]["saves"]

        def resume():
            host.send("resume", id=listed["id"])
            return host.until(lambda news: news["table"])

        assert "notice" not in resume()
        assert names_in(host.news["rules"], "hand/0") == names_in(before, "hand/0")
        assert host.news["rules"]["seat_counters"] == before["seat_counters"]

        edit("game/rules.py", "turns == 4", "turns == 5")
        host.until(lambda news: news["table"]["is_outdated"])
        host.send("reload")
        assert (host.notice()["code"], host.news["rules"]["step"]) == ("game-changed", 4)
        for old, new, where in [
            ('card["power"]', 'card["power"] + 1', "move 1"),
            ('"hand", 3', '"hand", 4', "the deal"),
        ]:
            edit("game/rules.py", old, new)
            host.send("resume", id=listed["id"])
            assert f"because {where} would be different" in host.notice()["message"]

        write("output/game/matches/torn.json", '{"format": 1, "setup": {')
        for name, code in [("torn", "bad-match"), ("../matches/torn", "no-match")]:
            host.send("resume", id=name)
            assert host.notice()["code"] == code
        assert play_out([host], Random(0))["ending"], "the match goes on with the rules that it had"


def test_a_stored_match_opens():
    shutil.copytree(Path(__file__).parents[1] / "stored" / "format-1-match", ".", dirs_exist_ok=True)
    with serving("play", "game", "--out", "saved") as address, Client(address) as host:
        host.send("resume", id=host.news["lobby"]["saves"][0]["id"])
        news = host.until(lambda news: news["table"] or "notice" in news)
        assert ("notice" in news, news["rules"]["step"], news["table"]["seats"][0]["name"]) == (False, 4, "Ada")


def test_input_past_a_limit_is_refused():
    with table(zoned_game(), [seat("here"), seat("link")]) as (host, friend), ExitStack() as stack:
        host.send("start", setup={"seats": [seat()] * (limits.SEATS + 1)})
        assert host.notice()["code"] == "limit"
        friend.send("name", name="x" * (limits.PLAYER_NAME_LENGTH + 1))
        assert friend.notice()["code"] == "limit"
        friend.send("name", name="\u202eAda\n{} \ud800L")
        assert host.until(lambda news: news["table"]["seats"][1]["name"])["table"]["seats"][1]["name"] == "Ada {} L"
        for text in ("", "[1]", "[" * 9000, '{"do": 1}'):
            friend.send_text(text)
            assert friend.notice()["code"] == "bad-message"

        large, fast, *_ = (stack.enter_context(Client(friend.address)) for _ in range(limits.PAGES_FOR_A_SEAT))
        large.send_text(" " * (limits.MESSAGE_BYTES + 1))
        for _ in range(10 * limits.MESSAGES_A_SECOND):
            fast.send_text("")
        for client, code in ((friend, 4009), (large, 1009), (fast, 1008)):
            with pytest.raises(Closed, match=str(code)):
                client.until(lambda _: False)
        assert choose(host, 0)["step"] == 1


def watch_line(result):
    (line,) = (line for line in result.summary if "--watch" in line)
    return shlex.split(re.search("`cardgen (.*)`", line)[1])


def test_playtest_leads_to_its_longest_game_which_can_be_stepped_through():
    result = cardgen.playtest("crossroads", games=6, bots="greedy,random", variants=["no-trash"], search_games=0)
    with forked(*watch_line(result)) as address, Client(address) as host:
        first, length = host.news["rules"], host.news["rules"]["playback"]["length"]
        host.send("move", action="seek", step=length)
        last = scene(host, lambda scene: scene["step"] == length)
        assert (last["turn"], bool(last["ending"])) == (result.details["longest"][0]["turns"], True)
        host.send("move", action="back")
        assert scene(host, lambda scene: scene["step"] == length - 1)["ending"] is None
        host.send("move", action="forward")
        assert scene(host, lambda scene: scene["step"] == length)["zones"] == last["zones"]
        host.send("move", action="seek", step=0)
        assert names_in(scene(host, lambda scene: not scene["step"]), "hand/1") == names_in(first, "hand/1") == []
        host.send("move", action="open_hands", is_open=True)
        opened = scene(host, lambda scene: scene["playback"]["opens_hands"])
        assert (len(names_in(opened, "hand/1")), names_in(opened, "deck/")) == (2, [])


@pytest.mark.parametrize("turn", [2, 4], ids=["in the first trial", "in a later game"])
def test_check_leads_to_the_game_that_failed(turn):
    crash = "assert table.turns != 2, card" if turn == 2 else "assert (table.turns, card['power']) != (4, 16), card"
    game = zoned_game(LAY_AND_DRAW.replace("        if (yield", f"        {crash}\n        if (yield"))
    result = cardgen.check(game)
    seed, card = re.search(r"match seed (\d+).*AssertionError: (\w+)", only_error(result).message).groups()
    with forked(*watch_line(result)) as address, Client(address) as host:
        assert f"AssertionError: {card} (match seed {seed}," in host.news["rules"]["fault"]["message"]
        assert host.news["rules"]["turn"] == turn


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"host": "my-laptop"}, "bad-host"),
        ({"watch": "longest"}, "bad-match"),
        ({"watch": "1:wise,wise"}, "bad-setup"),
        ({"lang": "fr"}, "unknown-language"),
    ],
)
def test_a_wrong_option_is_reported_before_anything_is_served(options, code):
    assert only_error(serve_table(zoned_game(), 0, [], pytest.fail, **options)).code == code


def test_links_have_the_address_that_a_phone_most_likely_reaches():
    own = map(IPv4Address, ["172.17.0.1", "169.254.3.4", "192.168.1.20", "10.8.0.2"])
    assert by_likelihood(list(own)) == ["192.168.1.20", "10.8.0.2", "172.17.0.1", "169.254.3.4", "127.0.0.1"]
