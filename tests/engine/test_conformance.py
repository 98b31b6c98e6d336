import re

import pytest

import cardgen
from cardgen.engine import watchdog
from tests.engine.climb import climb, line_of
from tests.support.games import edit, only_error, passed, write


def after_turn(number, statement):
    return f"""
def turn(self, state, table):
    yield from super().turn(state, table)
    if table.turns == {number}:
        {statement}
"""


BROKEN = {
    "pieces were lost": after_turn(3, "state.pile.pop()"),
    "pieces were created": after_turn(3, "state.pile.append(state.pile[0])"),
    "was asked `pick` with no options": after_turn(2, "yield Choice(0, 'pick', [])"),
    "is not a Choice for one of the seats": after_turn(2, "yield Choice(7, 'pick', [1, 2])"),
    "turn 2 is endless": after_turn(2, "while True: yield Choice(0, 'pick', [1])"),
    "must be generators": "def turn(self, state, table): pass",
    "`setup` ended the game": "def setup(self, table): table.end('early')",
    "use only `table.rng` for chance": """
        own = __import__("random").Random(1)
        def setup(self, table):
            state = super().setup(table)
            self.own.shuffle(state.deck)
            return state
    """,
    "a fork does not play as its original does": "def copy(self, state): return __import__('copy').copy(state)",
    "`copy` must copy all that changes": """
        def copy(self, state):
            return State(state.deck[:], state.pile[:], [hand[:] for hand in state.hands], state.scores[:])
    """,
    "pieces that the box lacks": """
        def setup(self, table):
            state = super().setup(table)
            state.deck += self.box.set("steps")
            return state
    """,
    "`pieces` leaves out pieces that were dealt": "def pieces(self, state): return []",
    "the state's own lists": "def hidden(self, state, seat): return [[state.deck[:]]]",
    "must give groups": "def hidden(self, state, seat): return [state.deck]",
    "the bot `cheat` answers differently": """
        def bots(self):
            return {"cheat": lambda state, choice, rng: choice.options[sum(c["power"] for c in state.deck[-2:]) % 2]}
    """,
    "which is not an option": "def bots(self): return {'greedy': lambda state, choice, rng: 'resign'}",
}


@pytest.mark.parametrize("message", BROKEN)
def test_check_names_each_breach_of_the_protocol(message):
    error = only_error(cardgen.check(climb(BROKEN[message])))
    assert error.code == "rules-fault"
    assert message in error.message


def test_a_piece_lost_only_in_rare_games_is_caught():
    game = climb(after_turn(5, "if table.rng.random() < 0.03: state.pile.pop()"))
    passed(cardgen.playtest(game, games=6))
    assert "pieces were lost" in only_error(cardgen.check(game)).message


def test_options_that_are_plain_objects_are_not_taken_for_chance():
    passed(cardgen.check(climb(after_turn(2, "yield Choice(0, 'pick', [object(), lambda: 1])"))))


NO_END = """
max_turns = 4
def turn(self, state, table):
    yield Choice(0, "wait", [1, 2])
"""


def test_a_game_that_never_ends_fails():
    result = cardgen.check(climb(NO_END), games=10)
    assert not result.ok
    assert "none of 10 games ended within 4 turns a player" in [each.message for each in result.diagnostics]


def test_a_match_that_reaches_the_cap_is_unfinished_and_has_no_winner():
    found = passed(cardgen.playtest(climb(NO_END), games=3)).details
    assert (found["endings"], found["mean_turns"], found["draws"]) == ({"unfinished": 3}, 8, 3)


@pytest.mark.parametrize("command", [cardgen.check, cardgen.playtest])
def test_a_crash_is_reported_with_its_line_its_seed_and_a_transcript(command):
    error = only_error(command(climb(after_turn(3, "1 / 0")), seed=41))
    assert re.match(r"game 1 of --seed 41 \(match seed \d+, 2 players\).*ZeroDivisionError", error.message)
    assert error.file.endswith("rules.py")
    assert error.line == line_of("1 / 0")
    assert re.search(r"turn 3\s+seat 0, play: [A-Z]", error.hint)


def test_the_game_named_in_a_crash_is_the_first_that_crashes_in_any_process():
    game = climb(after_turn(5, "assert table.rng.random() > 0.03"))
    error = only_error(cardgen.playtest(game, games=200))
    number = int(re.match(r"game (\d+)", error.message)[1])
    assert passed(cardgen.playtest(game, games=number - 1)).details["games"] == number - 1
    assert only_error(cardgen.playtest(game, games=200, jobs=2)) == error


@pytest.mark.parametrize("command", [cardgen.check, cardgen.playtest])
def test_an_endless_loop_is_stopped_and_reported_even_if_the_rules_catch_errors(command, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.6)
    loop = "while True:\n            try: sum(range(9))\n            except Exception: pass"
    error = only_error(command(climb(after_turn(2, loop)), seed=5))
    assert "--seed 5" in error.message
    assert "endless loop" in error.message
    assert "turn 2" in error.hint
    assert error.line in (line_of("while True"), line_of("try: sum"))


def test_a_bot_that_thinks_for_long_is_not_taken_for_an_endless_loop(monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.6)
    game = climb("""
        search_steps = 100
        def turn(self, state, table):
            __import__("time").sleep(0.04)
            yield Choice(0, "pick", [1, 2])
            table.end("done")
    """)
    assert passed(cardgen.playtest(game, games=1, bots="search")).details["endings"] == {"done": 1}


def test_rules_that_kill_their_worker_are_reported():
    error = only_error(cardgen.playtest(climb("def setup(self, table): __import__('os')._exit(3)"), jobs=2))
    assert "worker process" in error.message


def test_a_syntax_error_is_reported_at_its_line():
    error = only_error(cardgen.check(climb("players = 2 3")))
    assert ("SyntaxError" in error.message, error.line) == (True, line_of("2 3"))


def test_a_misspelt_column_gets_a_suggestion():
    assert "did you mean `power`" in only_error(cardgen.check(climb(after_turn(1, "state.pile[0]['powr']")))).message


@pytest.mark.parametrize(
    ("reference", "words"),
    [("rules.py:Clim", "did you mean `Climb`"), ("rule.py:Climb", "there is no file"), ("os:system", "names no rules")],
)
def test_a_wrong_reference_to_the_rules_is_reported_in_game_yaml(reference, words):
    edit(climb() / "game.yaml", "rules.py:Climb", reference)
    error = only_error(cardgen.check("climb"))
    assert words in str(error)
    assert error.file.endswith("game.yaml")


def test_build_never_runs_a_designers_rules(here):
    write(climb() / "rules.py", "open('ran', 'w').close()")
    passed(cardgen.build("climb"))
    assert not (here / "ran").exists()
    cardgen.check("climb")
    assert (here / "ran").exists()
