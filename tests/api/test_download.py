import time
from pathlib import Path

import pytest

import cardgen
from cardgen.core import limits
from cardgen.project.sources import table_address
from tests.support.games import edit, make_game, only_error, passed
from tests.support.sheets_server import sheets_server

OLD = "name,cost\nOwl,3\nFox,1\nBat,2\n"
SHEET = "https://docs.google.com/spreadsheets"


@pytest.fixture
def server():
    with sheets_server() as server:
        make_game(OLD, units={"source": server.link})
        yield server


def test_a_sheet_replaces_the_table_and_the_old_one_is_kept(server):
    server.share(new := "name,cost\r\nOwl,2\r\nFox,1\r\nÉlan,5")
    result = passed(cardgen.download("game"))
    (found,) = result.details["downloaded"]
    assert server.asked == ["/spreadsheets/d/1aB-c_/export?format=csv&gid=77", "/files/1"]
    assert Path("game/units.csv").read_bytes() == new.encode()
    assert (found["added"], found["changed"], found["removed"]) == (
        ["Élan"],
        [{"id": "Owl", "columns": ["cost"]}],
        ["Bat"],
    )
    assert Path(found["backup"]).read_text("utf-8") == OLD
    assert found["backup"].startswith(f"output/game/replaced/units-{time.strftime('%Y-')}")
    assert found["backup"] in result.summary[-1]
    assert passed(cardgen.download("game")).summary == ("units: no card has changed",)
    server.share(OLD)
    passed(cardgen.download("game"))
    assert sorted(each.read_bytes() for each in Path("output/game/replaced").iterdir()) == [OLD.encode(), new.encode()]


def test_nothing_else_touches_the_network_and_a_first_download_needs_no_file(server):
    passed(cardgen.build("game"))
    passed(cardgen.check("game"))
    Path("game/units.csv").unlink()
    assert "cardgen download" in only_error(cardgen.build("game")).hint
    assert server.asked == []
    server.share(OLD)
    assert passed(cardgen.download("game")).details["downloaded"][0]["backup"] is None
    assert passed(cardgen.build("game")).sets[0].pieces == 3


def drip(file):
    for _ in range(40):
        file.write(b"H")
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("answer", "code", "advice"),
    [
        ((200, {"Content-Type": "text/html"}, b"<p>Sign in"), "download-failed", "Anyone with the link"),
        ((200, {}, b"<!DOCTYPE html><title>Sign in</title>"), "unreadable", "Anyone with the link"),
        ((401, {}, b""), "download-failed", "Anyone with the link"),
        ((503, {}, b""), "download-failed", "later"),
        ((200, {}, b""), "no-cards", "Anyone with the link"),
        ((200, {}, b"name,cost\n"), "no-cards", "Anyone with the link"),
        ((200, {}, b'name,cost\n"Owl,3\n'), "bad-row", "Anyone with the link"),
        ((200, {}, b"month,rent\nMay,300\n"), "unknown-field", "another tab"),
        ((200, {"Content-Length": 99}, b"name,cost\nOwl,3\n"), "download-failed", "connection"),
        ((302, {"Location": "/files/1"}, b""), "limit", "Anyone with the link"),
        ((302, {"Location": "file:units.csv"}, b""), "download-failed", "address"),
        ((200, {}, b"name\n" + b"Owl\n" * 2000), "limit", "slip"),
        (drip, "limit", "later"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_sound_table_leaves_the_file_alone(server, monkeypatch, answer, code, advice):
    monkeypatch.setattr(limits, "TEXT_FILE_BYTES", 5000)
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.5 if answer is drip else 60)
    server.share("")
    server.answers["/files/1"] = answer
    error = only_error(cardgen.download("game"))
    assert (error.code, advice in error.hint) == (code, True)
    assert Path("game/units.csv").read_text("utf-8") == OLD
    assert sorted(each.name for each in Path("game").iterdir()) == ["game.yaml", "unit.yaml", "units.csv"]


def test_a_download_reads_right_in_a_set_that_names_another_encoding(server):
    edit("game/game.yaml", "sets:", "encoding: cp1252\nsets:")
    server.share("name,cost\nÉlan,5\n")
    assert passed(cardgen.download("game")).details["downloaded"][0]["added"] == ["Élan"]


@pytest.mark.parametrize(("old", "new"), [("cards: units.csv", "cards: ../units.csv"), ("source: http", "source: ftp")])
def test_only_the_web_is_read_and_only_the_games_own_file_is_written(server, old, new):
    edit("game/game.yaml", old, new)
    assert only_error(cardgen.download("game")).code == "bad-source"
    assert server.asked == []


def test_a_game_with_no_source_says_how_to_give_one():
    assert "`source:`" in only_error(cardgen.download(make_game())).hint


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("/d/ID/edit?gid=5#gid=5", ".csv", "/d/ID/export?format=csv&gid=5"),
        ("/u/1/d/ID/edit#gid=5&range=A1", ".tsv", "/d/ID/export?format=tsv&gid=5"),
        ("/d/ID/edit?usp=sharing&resourcekey=0-k", ".xlsx", "/d/ID/export?format=xlsx&resourcekey=0-k"),
        ("/d/ID", ".csv", "/d/ID/export?format=csv"),
        ("/d/ID/gviz/tq?tqx=out:csv&gid=5", ".csv", "/d/ID/export?format=csv&gid=5"),
        ("/d/e/2PACX/pubhtml?gid=5", ".csv", "/d/e/2PACX/pub?output=csv&gid=5&single=true"),
    ],
)
def test_each_kind_of_link_becomes_an_export(link, suffix, address):
    assert table_address(SHEET + link, suffix) == SHEET + address
