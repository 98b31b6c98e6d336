"""The starters whose rules are data: a copy of each passes `check`, fails it in play when short, and rewards skill."""

import csv
from pathlib import Path
from random import Random

import pytest
import yaml

import cardgen
from cardgen.core.resources import bundled, starters
from cardgen.engine.bots import bots_of
from tests.support.games import passed, write

STARTERS = [name for name in starters() if name not in ("picnic", "isles")]


def keep_rows(count):
    return lambda rows: rows[:count]


def keep_copies(count):
    return lambda rows: [{**row, "copies": count} for row in rows]


# A starter, one of its tables, and how that table is cut short.
SHORTAGES = [
    ("trick-taking", "cards.csv", keep_rows(27)),
    ("trick-taking", "seasons.csv", keep_rows(3)),
    ("shedding", "guests.csv", keep_copies(1)),
    ("drafting", "stamps.csv", keep_copies(2)),
    ("deck-building", "acts.csv", keep_rows(8)),
    ("deck-building", "towns.csv", keep_rows(8)),
    ("push-your-luck", "finds.csv", keep_copies(4)),
    ("push-your-luck", "honey.csv", keep_copies(4)),
    ("duel", "cards.csv", keep_rows(12)),
]


def copy_of_starter(name):
    passed(cardgen.new("mine", like=name))
    return Path("mine")


def test_every_starter_has_a_shortage_to_find():
    assert {name for name, _, _ in SHORTAGES} == set(STARTERS)


@pytest.mark.parametrize("name", STARTERS)
def test_a_copy_passes_check_without_a_warning_or_any_python(name):
    folder = copy_of_starter(name)
    result = passed(cardgen.check(folder, games=20))
    (verdicts,) = result.details["checks"]
    assert [verdicts[part] for part in ("counts", "sheets", "setup", "play")] == ["passed"] * 4
    assert not result.diagnostics
    assert not list(folder.rglob("*.py"))
    lines = [line for path in folder.glob("*.yaml") for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if len(line) > 120] == []


@pytest.mark.parametrize(("name", "table", "cut"), SHORTAGES, ids=[f"{name}-{table}" for name, table, _ in SHORTAGES])
def test_a_short_box_fails_in_play_with_no_totals_to_go_by(name, table, cut, without_conformance):
    folder = copy_of_starter(name)
    game = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))
    del game["rulebook"]  # It may name cards that are now missing.
    for entry in game["sets"].values():
        entry.pop("expect", None)
    write(folder / "game.yaml", game)
    rows = cut(list(csv.DictReader((folder / table).read_text("utf-8").splitlines())))
    with (folder / table).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    (verdicts,) = cardgen.check(folder, games=20).details["checks"]
    assert (verdicts["counts"], verdicts["play"]) == ("passed", "failed")


@pytest.mark.parametrize("name", STARTERS)
def test_greedy_beats_random(name):
    result = cardgen.playtest(bundled("data", "starter", name), bots=["greedy", "random"], games=30, search_games=0)
    greedy = passed(result).details["bots"][0]
    assert greedy["name"] == "greedy"
    assert greedy["interval"][0] > 0.5


@pytest.mark.parametrize("name", STARTERS)
def test_search_can_imagine_the_rest_of_a_game_from_any_point(name):
    match = cardgen.start_match(bundled("data", "starter", name), players=2)
    vars(match.rules)["search_steps"] = 1  # Each option is played out once.
    bots, rng = bots_of(match.rules), Random(0)
    while not match.outcome:
        match.choose(bots["search" if len(match.choices) % 25 == 7 else "greedy"](match, rng))
    assert match.outcome.ending != "unfinished"


@pytest.mark.parametrize(
    ("name", "whole", "short"),
    [("push-your-luck", "count: 8", "count: 6"), ("duel", "copies: 20", "copies: 5")],
    ids=["dice", "wounds"],
)
def test_too_few_dice_or_tokens_fail_in_play(name, whole, short, without_conformance):
    game = copy_of_starter(name) / "game.yaml"
    game.write_text(game.read_text("utf-8").replace(whole, short), "utf-8")
    (verdicts,) = cardgen.check(game.parent, games=20).details["checks"]
    assert (verdicts["setup"], verdicts["play"]) == ("passed", "failed")
