import pytest

import cardgen
from tests.engine.climb import climb
from tests.engine.planted import edge, sums
from tests.support.games import coded, file_of, only_error, passed
from tests.support.pdfs import text_of


def found(game, **options):
    return passed(cardgen.playtest(game, **{"search_games": 0, **options})).details


def holds(entry, value):
    return entry["interval"][0] <= value <= entry["interval"][1]


@pytest.mark.parametrize(
    ("own_decks", "power", "truth"), [(False, 1.06, edge(1.06)), (True, 2.25, edge(2.25) / 2)], ids=["shared", "own"]
)
def test_a_card_worth_ten_points_is_found_and_idle_ones_are_not(own_decks, power, truth):
    assert truth == pytest.approx(0.1, abs=0.001)
    data = found(sums(power, own_decks=own_decks), games=5000, impact=True)
    best, *idle = data["impact"]
    assert (best["card"], holds(best, truth)) == ("cards/c7", True)
    assert sum(holds(each, 0) for each in idle) >= 16
    assert data["games"] + data["impact_games"] <= 5000
    assert "c7" in data["findings"][0]


def test_a_try_reports_the_true_difference_on_the_same_seeds():
    game = sums(0, own_decks=False)
    stronger, same = found(game, games=3000, tries=["c7.power=3", "C7.Power = 0"])["compared"]
    assert (stronger["variant"], holds(stronger, edge(3)), holds(stronger, 0)) == ("c7.power=3", True, False)
    assert (same["variant"], same["difference"]) == ("C7.Power = 0", 0)


def test_a_try_that_needs_more_counters_says_so_and_plays_on():
    result = passed(cardgen.playtest("pets-and-dice", games=4, search_games=0, tries=["F1.hp=30"]))
    assert "too few damage counters" in coded(result, "play")[0].message
    assert result.details["compared"][0]["games"] == 4


@pytest.mark.parametrize(
    ("typed", "words"), [("c99.power=1", "c99"), ("c7.powr=1", "no column"), ("c7.power=high", "not a number")]
)
def test_a_wrong_try_is_reported_before_any_play(typed, words):
    assert words in only_error(cardgen.playtest(sums(1, own_decks=False), tries=[typed])).message


def test_the_report_opens_with_sentences_and_warns_of_weak_bots():
    game = climb("""
        def turn(self, state, table):
            picks = [(yield Choice(0, "pick", range(9))), (yield Choice(1, "pick", range(9)))]
            table.end("done", [picks.index(max(picks))] if picks[0] != picks[1] else [])
    """)
    result = cardgen.playtest(game, games=200)
    assert "mean little" in coded(result, "weak-bots")[0].message
    opening = result.details["findings"][0][:40]
    assert opening in " ".join(result.summary[:3])
    assert opening in " ".join(text_of(file_of(result, "report")).split())


def test_match_ups_are_left_out_past_two_players():
    assert found("pets-and-dice", games=2, players=3)["matchups"] == []


def test_a_transcript_has_forced_choices_rolls_and_the_result():
    game = climb("""
        def turn(self, state, table):
            yield Choice(1, "wait", ["only this"])
            table.rng.choice(["six"])
            table.end("done", [1])
    """)
    assert [line.strip() for line in found(game, games=1, transcript=1)["transcript"][-3:]] == [
        "seat 1, wait: only this (no other option)",
        "chance gives six",
        "the game ends: done; won by seat 1",
    ]


def test_check_prints_the_game_that_failed():
    game = climb("def opening(self, state, table):\n    yield from ()\n    table.short('rope')")
    assert "--transcript" in cardgen.check(game, games=5).summary[-1]
    assert "  the box has run short of rope" in cardgen.check(game, games=5, transcript=True).summary


@pytest.mark.parametrize("winner", ["7", "-1", "'Ann'"])
def test_a_winner_must_be_a_seat(winner):
    game = climb(f"def turn(self, state, table):\n    yield from ()\n    table.end('out-of-cards', [{winner}])")
    assert "no seat" in only_error(cardgen.check(game)).message
