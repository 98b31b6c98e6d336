import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardgen
from cardgen.engine.estimates import Rate
from tests.engine.climb import climb
from tests.support.games import file_of, only_error, passed
from tests.support.pdfs import text_of


def found(game="crossroads", **options):
    return passed(cardgen.playtest(game, **{"search_games": 0, **options})).details


def coin_game(turn):
    return climb(f"def turn(self, state, table):\n    pick = yield Choice(0, 'pick', [0, 1, 2])\n    {turn}")


def test_the_json_has_the_documented_keys():
    bots = "greedy,random,random"
    result = passed(cardgen.playtest("crossroads", games=30, players=4, bots=bots, seed=2, search_games=2))
    data = json.loads(json.dumps(result.to_json(), allow_nan=False))
    assert (data["ok"], data["games"], data["players"], data["seed"]) == (True, 30, 4, 2)
    assert sum(data["endings"].values()) == sum(data["turns"].values()) == 30
    assert set(data["endings"]) <= {"life-check", "over-27", "deck-empty", "contract-win"}
    assert data["mean_turns"] == pytest.approx(sum(int(turns) * n for turns, n in data["turns"].items()) / 30)
    assert [bot["name"] for bot in data["bots"]] == ["greedy", "random", "random"]
    assert sum(seat["win_rate"] for seat in data["seats"]) == pytest.approx(1 - data["draws"] / 30)
    for entries, key in (("bots", "win_rate"), ("seats", "win_rate"), ("cards", "effect"), ("ending_rates", "rate")):
        assert data[entries]
        assert all(each["interval"][0] <= each[key] <= each["interval"][1] for each in data[entries])
    assert [file["kind"] for file in data["files"]] == ["report"]


def test_length_counts_every_players_turns_and_the_last():
    assert found(climb(), games=5, players=3)["mean_turns"] == 12


def test_several_bots_rotate_through_the_seats():
    data = found(coin_game("table.end('done', [0])"), games=40, bots="random,search")
    assert [seat["win_rate"] for seat in data["seats"]] == [1, 0]
    assert [(bot["win_rate"], bot["samples"]) for bot in data["bots"]] == [(0.5, 40), (0.5, 40)]


def test_one_bot_fills_every_seat():
    assert [(bot["name"], bot["samples"]) for bot in found(games=10, players=5, bots="simple")["bots"]] == [
        ("simple", 50)
    ]


def test_seats_are_counted_from_whoever_starts():
    data = found(coin_game("table.first_seat = 1; table.end('done', [1])"), games=4, bots="random")
    assert [seat["win_rate"] for seat in data["seats"]] == [1, 0]


def test_search_finds_the_winning_option_in_any_game():
    game = coin_game("table.end('done', [0 if pick == 1 else 1])")
    assert found(game, games=10, bots="search")["seats"][0]["win_rate"] == 1


def test_search_gains_nothing_by_guessing_a_hidden_card():
    game = climb("""
        search_steps = 40
        def turn(self, state, table):
            guess = yield Choice(0, "guess", ["meadow", "forest", "cliff", "summit"])
            table.end("done", [0 if guess == state.deck[-1].id else 1])
    """)
    assert found(game, games=100, bots="search")["seats"][0]["win_rate"] < 0.5


def test_search_beats_random_bots_at_crossroads():
    search = found(games=24, bots="search,random,random")["bots"][0]
    assert search["interval"][0] > 1 / 3


def test_a_card_that_wins_the_game_has_the_whole_effect():
    changes = """
        def turn(self, state, table):
            holders = [seat for seat, hand in enumerate(state.hands) if "summit" in [card.id for card in hand]]
            yield from ()
            table.end("done", holders)
    """
    best = found(climb(changes), games=60)["cards"][0]
    assert (best["card"], best["effect"], best["win_rate"]) == ("steps/summit", 1, 1)


def test_the_seed_decides_the_result():
    assert found(games=20, seed=1) == found(games=20, seed=1)
    assert found(games=20, seed=1)["turns"] != found(games=20, seed=2)["turns"]


@pytest.mark.parametrize("game", ["crossroads", "climb"])
def test_results_do_not_depend_on_jobs_or_on_the_executor(game):
    climb()
    options = {"games": 45, "bots": "greedy,random", "seed": 7}
    with ThreadPoolExecutor(3) as threads:
        assert found(game, **options) == found(game, **options, jobs=2) == found(game, **options, executor=threads)
        assert threads.submit(int).result() == 0, "the caller's executor is left open"


def test_check_does_not_depend_on_the_executor():
    with ThreadPoolExecutor(3) as threads:
        assert passed(cardgen.check(climb())) == cardgen.check("climb", executor=threads)


def test_a_transcript_tells_one_of_the_games_counted():
    data = found(games=1, transcript=1, bots="greedy,random,simple")
    lines = data["transcript"]
    assert lines[:3] == ["seat 0 is greedy", "seat 1 is random", "seat 2 is simple"]
    assert sum(line.startswith("turn ") for line in lines) == data["mean_turns"]
    assert f"the game ends: {next(iter(data['endings']))}" in lines[-1]


def test_a_compared_variant_has_the_numbers_of_a_run_of_its_own():
    compared, alone = found(games=20, compare="outbid")["compared"][0], found(games=20, variants="outbid")
    assert compared.pop("variant") == "outbid"
    assert compared.pop("differences")["turns"]["difference"] == pytest.approx(
        alone["mean_turns"] - found(games=20)["mean_turns"]
    )
    assert compared == {key: alone[key] for key in compared}


def test_comparing_all_shows_each_variant_that_is_not_on_yet():
    result = cardgen.playtest(
        "crossroads", games=10, variants="outbid", compare="all", bots="greedy,random", search_games=0
    )
    names = [each["variant"] for each in result.details["compared"]]
    assert names == ["once-each", "no-trash", "flat-score", "seven-suits", "finish-at-27", "one-per-family", "draft3"]
    for text in (text_of(file_of(result, "report")), "\n".join(result.summary)):
        assert all(name in text for name in ("Variants side by side", "greedy wins", *names))


def test_an_unknown_variant_to_compare_is_reported_before_any_play():
    played = []
    result = cardgen.playtest("crossroads", compare="outbit", progress=lambda *step: played.append(step))
    assert "did you mean `outbid`" in only_error(result).hint
    assert not played


def test_the_report_has_the_terminals_figures():
    result = cardgen.playtest("crossroads", games=50, bots="greedy,random,simple", search_games=2)
    text = " ".join(text_of(file_of(result, "report")).split())
    cells = [cell.strip() for line in result.summary if line.startswith("  ") for cell in line.split("  ")]
    figures = [cell for cell in cells if re.match(r"[-+]?\d", cell) and "point" not in cell]
    assert len(figures) > 50
    assert [figure for figure in figures if figure not in text] == []
    assert text.count("not fun") == 1


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bots": "gredy"}, "did you mean `greedy`"),
        ({"games": 0}, "1 or more"),
        ({"jobs": 0}, "1 or more"),
        ({"games": 3, "transcript": 4}, "from 1 to 3"),
        ({"transcript": 0}, "from 1 to 200"),
    ],
)
def test_wrong_usage_is_refused(options, words):
    with pytest.raises(cardgen.UsageError, match=words):
        cardgen.playtest("crossroads", **options)


@pytest.mark.parametrize(
    ("hits", "samples", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_a_share_has_wilsons_interval(hits, samples, interval):
    assert Rate.of(hits, samples)[1:3] == pytest.approx(interval, abs=1e-4)


def test_a_difference_has_newcombes_interval():
    assert Rate.of(56, 70).less(Rate.of(48, 80))[:3] == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_the_interval_of_a_share_of_none_or_all_holds_that_share():
    assert all((Rate.of(0, n).low, Rate.of(n, n).high) == (0, 1) for n in range(1, 200))


def test_the_interval_of_the_mean_length_is_its_standard_error_times_1_96():
    data = found(games=100, bots="random")
    spread = sum((int(turns) - data["mean_turns"]) ** 2 * n for turns, n in data["turns"].items()) / 99
    low, high = data["mean_turns_interval"]
    assert (high - low) / 2 == pytest.approx(1.96 * (spread / 100) ** 0.5, rel=1e-3)
