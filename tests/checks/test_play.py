import pytest

import cardgen
from tests.engine.climb import climb
from tests.support.games import edit, make_game, only_error, passed


def verdicts(result):
    return [result.details["checks"][0][part] for part in ("counts", "sheets", "play")]


def test_a_game_without_rules_is_not_playtested():
    result = passed(cardgen.check(make_game()))
    assert verdicts(result) == ["passed", "passed", "not playtested"]
    assert "not playtested" in result.summary[-1]


def test_playtest_needs_rules():
    assert only_error(cardgen.playtest(make_game())).code == "no-rules"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ("def required(self): return ['an avalanche']", "this never happened: an avalanche"),
        ("endings = ('out-of-cards', 'rescue')", "no game ended by `rescue`"),
        ("def faults(self): yield 'there is no rope'", "there is no rope"),
        ("def opening(self, state, table):\n    yield from ()\n    table.short('rope')", "short of rope in 20 of 20"),
    ],
)
def test_play_fails_apart_from_the_counts_and_says_why(changes, words):
    result = cardgen.check(climb(changes), games=20)
    assert words in only_error(result).message
    assert verdicts(result) == ["passed", "passed", "failed"]


def test_counts_fail_apart_from_play():
    edit(climb() / "game.yaml", "total: 12", "total: 13")
    result = cardgen.check("climb")
    assert "12 of 13" in only_error(result).message
    assert verdicts(result) == ["failed", "passed", "passed"]


@pytest.mark.parametrize(
    ("call", "words"),
    [("table.used(card)", "was never used"), ("table.dealt(card, seat)", "was never dealt")],
)
def test_a_card_that_never_takes_part_is_named_with_its_row(call, words):
    edit(climb() / "rules.py", call, f"card.id == 'summit' or {call}")
    error = only_error(cardgen.check("climb", games=20))
    assert f'"Summit" (steps/summit) {words}' in error.message
    assert (error.file.endswith("steps.csv"), error.line) == (True, 5)


def test_by_default_play_goes_on_until_a_rare_event_is_seen():
    game = climb("""
        def required(self):
            return ["a comet"]
        def opening(self, state, table):
            yield from ()
            if table.rng.random() < 0.002:
                table.note("a comet")
    """)
    assert "a comet" in only_error(cardgen.check(game, games=100)).message
    assert 100 < passed(cardgen.check(game)).details["checks"][0]["games"] < 10_000


def test_play_gives_up_at_a_bound():
    assert "in 10,000 games" in only_error(cardgen.check(climb("endings = ('rescue',)"))).message


def test_every_player_count_is_played():
    assert "with 2, 3 players" in passed(cardgen.check(climb())).summary[-1]


def test_unfinished_games_are_counted_but_do_not_fail():
    result = passed(cardgen.check(climb("max_turns = 5")))
    assert "45 were unfinished" in result.summary[-1]
