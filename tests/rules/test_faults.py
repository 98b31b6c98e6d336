"""A mistake in the rules is a located error: before play where that is possible, and else with its game."""

import pytest

import cardgen
from cardgen.checks.play import THOROUGH
from cardgen.core import limits
from tests.rules.scenes import CARDS, game, with_effects
from tests.support.games import coded, edit, only_error, passed, write


def line_of(folder, text):
    return next(n for n, line in enumerate((folder / "game.yaml").read_text().splitlines(), 1) if text in line)


@pytest.mark.parametrize(
    ("step", "at", "said"),
    [
        ("{mvoe: 1, from: pile, to: hand}", "mvoe", "did you mean `move`?"),
        ("{move: 1, form: pile, to: hand}", "form:", "did you mean `from`?"),
        ("{move: 1, from: piel, to: hand}", "piel", "did you mean `pile`?"),
        ("{move: 1, from: pile, to: hnad}", "hnad", "did you mean `hand`?"),
        ("{move: 7, to: hand}", "move: 7", "does not say from where"),
        ("{move: 7, from: pile}", "move: 7", "step 1 of `turn` needs `to`"),
        ("{move: 7, from: pile, to: hand, shuffle: row}", "move: 7", "has both `move` and `shuffle`"),
        ("{move: 7, from: life, to: hand}", "move: 7", "needs cards for `from`, and `life` is a counter"),
        ("{move: card, to: row}", "move: card", "put it after `choose: card`"),
        ("{add: 1, to: row}", "to: row", "`row` is a zone, not a counter"),
        ("{add: row, to: pot}", "add: row", "count(row)"),
        ("{add: 1, to: wounds}", "to: wounds", "write card.wounds"),
        ("{add: 1, to: next.pot}", "next.pot", "there is only one `pot`"),
        ("{add: rank, to: pot}", "add: rank", "write card.rank"),
        ("{add: top(row).rnak, to: pot}", "rnak", "did you mean `rank`?"),
        ("{add: summ(row.rank), to: pot}", "summ", "did you mean `sum`?"),
        ("{add: sets(row.rank), to: pot}", "sets(", "write it like sets(hand.rank, 3)"),
        ("{add: this.rank, to: pot}", "this", "only a verb's steps know it"),
        ("{skip: next, if: pot = 3}", "pot = 3", "write == to compare"),
        ("{skip: next, if: top(row).suit == red}", "== red", "needs quotes"),
        ("{skip: next, if: hand == 0}", "hand == 0", "count(hand)"),
        ("{skip: next, if: next.hand > life}", "next.hand", "count(hand)"),
        ("{skip: next, if: others.life < 1}", "others.life", "max(others.score)"),
        ("{skip: next, if: top(row) == 'Ant'}", "top(row)", "card.name"),
        ("{skip: next, if: 'pile, life > 2'}", "pile, life", "join conditions with `and`"),
        ("{skip: next, if: top(row).suit == 'red' or 'blue'}", "or 'blue'", "in ['red', 'blue']"),
        ("{skip: next, if: life is more than 2}", "more than", "compare with the signs"),
        ("{choose: cards, from: hand, prefer: sum(cards.cost)}", "choose", "for each card alone"),
        ("{choose: card, from: hand, if: card.cost}", "if: card", "use `where`"),
        ("{choose: crad, from: hand}", "crad", "did you mean `card`?"),
        ("{choose: card, from: hand, as: pile}", "as: pile", "`pile` is already a zone"),
        ("{choose: card, from: hand, ask: 'Beat {rival}?'}", "rival", "no zone, counter or definition `rival`"),
        ("{choose: cards, from: hand, count: 1, most: 2}", "choose", "keep either `count`"),
        ("{choose: action, options: {Go: {choose: card, from: hand, again: true}}}", "choose: card", "cannot have"),
        ("{repeat: {skip: next}}", "repeat", "would repeat for ever"),
        ("{stop: repeat}", "stop", "has no repeat to stop"),
        ("{stop: turn, winner: me}", "stop", "write `stop: game`"),
        ("{pass: row}", "pass", "give it `per_player: true`"),
        ("{pay: 1, from: board}", "pay", "where the tokens go"),
        ("{pay: 1, from: life, to: row}", "pay", "from a counter to a zone"),
        ("{do: dance}", "dance", "there is no verb `dance`"),
        ("{trigger: scorign}", "scorign", "did you mean `scoring`?"),
        ("{python: extra.py:go}", "extra", 'there is no file "extra.py"'),
        ("draw a card", "draw a card", "is not a step"),
    ],
)
def test_a_slip_is_found_before_play(step, at, said):
    folder = game(f"turn: [{step}]")
    error = only_error(cardgen.stats(folder))
    assert (error.file, error.line) == ("game/game.yaml", line_of(folder, at))
    assert said in str(error)


@pytest.mark.parametrize(
    ("play", "said"),
    [
        ("{turn: [], end: {}}", "the rules never end the game"),
        ("{turn: [], counters: {score: {}}}", "do not say who wins"),
        ("{turn: [], end: {when: pile, most: life, least: score}}", "cannot both decide"),
        ("{turn: [], define: {first: second + 1, second: 2}}", "move its line further up"),
        ("{turn: [], define: {hand: pile}}", "`hand` already has a meaning"),
        ("{turn: [], unplayed: unitz}", "did you mean `units`?"),
        ("{turn: [], zones: {pile: {refill_from: discard}}}", "did you mean `discards`?"),
        ("{turn: [], opening: [{choose: card, from: hand}, {move: card, to: row}]}", "in that step's `then`"),
        ("turn: [{choose: card, from: hand, who: others}, {move: card, to: row}]", "in that step's `then`"),
        ("{turn: [], opening: {stop: turn}}", "belongs in a turn"),
    ],
)
def test_rules_that_do_not_hang_together(play, said):
    error = only_error(cardgen.stats(game(play)))
    assert error.file == "game/game.yaml"
    assert said in str(error)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("max_turns: 5", "indent it under `play`"),
        ("x: {move:1, to:hand}", "put a space after the colon"),
        ("x: {if: life > 1, pot == 2, then: []}", "join two conditions with `and`"),
    ],
)
def test_a_slip_in_the_yaml(typed, hint):
    folder = game("turn: []")
    write(folder / "game.yaml", (folder / "game.yaml").read_text() + typed)
    assert only_error(cardgen.stats(folder)).hint.startswith(hint)


def test_all_slips_come_in_one_run():
    result = cardgen.stats(game("turn: [{move: 1, from: piel, to: hnad}, {each: others, steps: {skip: nxet}}]"))
    assert [fault.hint.split("`")[1] for fault in result.diagnostics] == ["pile", "hand", "next"]


def test_a_text_that_no_card_has_is_a_warning():
    result = passed(cardgen.stats(game("turn: {skip: next, if: \"'bleu' in hand.suit or 'n' in top(row).name\"}")))
    assert [fault.hint for fault in coded(result, "unknown-value")] == ["did you mean `blue`?"]


def test_a_text_in_a_column_that_the_rules_count_with_is_a_warning_at_its_cell():
    cards = CARDS.replace("Cat,red,3,3", "Cat,red,3,3 gold").replace("Dog,green,4,2", "Dog,green,4,X")
    result = cardgen.stats(game("turn: {play: hand, where: card.cost != 'X' and card.cost < 3}", cards))
    (fault,) = coded(result, "not-a-number")
    assert (fault.line, fault.message) == (4, '"Cat": the rules count with `cost`, which is "3 gold"')


def test_rules_cannot_be_both_data_and_a_class():
    assert "both `rules` and `play.turn`" in only_error(cardgen.stats(game("turn: []", rules="rules.py:Rules"))).message


@pytest.mark.parametrize(
    ("step", "at", "code", "said"),
    [
        ("{choose: card, from: row}", "choose", "no-options", "player 1 must choose, and has no option"),
        ("{repeat: {add: 1, to: pot}, while: pile}", "repeat", "endless-loop", f"{limits.STEPS_IN_A_TURN:,} steps"),
        ("{repeat: {choose: number, most: 1}, while: pile}", "repeat", "endless-loop", "does not come to an end"),
        ("{pay: 11, from: life}", "pay", "bad-step", "11 must be paid from `life`, which holds 10"),
        ("{add: life / 3, to: pot}", "add", "bad-step", "a whole number is needed"),
        ("{add: top(pile), to: pot}", "add", "bad-step", '"top(pile)" is a card'),
        ("{add: sum(hand), to: pot}", "add", "bad-template", "name the column"),
        ("{add: 1 // pot, to: pot}", "add", "bad-template", "divided by zero"),
        ("{add: 1, to: top(hand).wounds}", "add", "bad-step", "lies in no zone which all can see"),
        ("{skip: top(pile)}", "skip", "bad-step", "a player is needed"),
        ("{skip: next, if: top(pile).life}", "skip", "unknown-name", "a card has no `life`"),
        ("{move: hand, to: everyone.board}", "move: hand", "bad-step", "needs one place"),
        ("{choose: number, most: 999999}", "choose", "limit", f"{limits.OPTIONS:,}"),
        ("{repeat: {set: life, to: life * life}, times: 30}", "set: life", "limit", "has passed"),
    ],
)
def test_a_fault_in_play_names_its_step_its_seed_and_the_last_moves(step, at, code, said):
    folder = game(f"turn: [{{move: 1, from: pile, to: discards}}, {step}]")
    error = only_error(cardgen.check(folder))
    assert (error.code, error.line) == (code, line_of(folder, at))
    assert "game 1 of --seed 0" in error.message
    assert " of `turn`" in error.message
    assert said in str(error)
    assert "the transcript up to that point" in error.hint


def test_an_effect_that_sets_itself_off_names_its_card():
    effects = "verbs: {echo: {text: Again., steps: {play: this}}}"
    error = only_error(cardgen.check(game("turn: {play: hand}", with_effects(Ant="echo"), effects)))
    assert error.code == "endless-loop"
    assert 'for "Ant"' in error.message
    assert f"more than {limits.EFFECT_NESTING} deep" in error.message


def test_a_whole_game_has_a_limit_too(monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_A_MATCH", 500)
    error = only_error(cardgen.check(game("{turn: {add: 1, to: pot}, end: {when: not pile}}")))
    assert "the game has taken 500 steps" in error.message


def test_a_list_that_doubles_is_stopped():
    play = "turn: [{remember: hand, as: x}, {repeat: {remember: [x, x], as: x}, times: 99}]"
    assert only_error(cardgen.check(game(play))).code == "limit"


def test_definitions_that_double_each_other_are_stopped():
    lines = ", ".join(f"d{n + 1}: sum(everyone.d{n})" for n in range(40))
    error = only_error(cardgen.check(game(f"{{define: {{d0: life, {lines}}}, turn: {{set: pot, to: d40}}}}")))
    assert error.code == "limit"


ALL_PLAYED = "turn: [{play: [everyone.hand, pile], to: row}, STEP]"


@pytest.mark.parametrize(
    ("play", "is_short"),
    [
        (ALL_PLAYED.replace("STEP", "{move: 1, from: pile, to: hand}"), False),
        (ALL_PLAYED.replace("STEP", "{move: 1, from: pile, to: hand, must: true}"), True),
        (ALL_PLAYED.replace("STEP", "{move: 1, from: units, to: hand}"), True),
        (ALL_PLAYED.replace("STEP", "") + "\nround: {start: {move: 3, from: pile, to: hand}}", True),
        (ALL_PLAYED.replace("STEP", "") + "\nround: {start: {move: 3, from: pile, to: hand, must: false}}", False),
    ],
)
def test_when_too_few_cards_mean_that_the_box_is_short(play, is_short):
    result = cardgen.check(game(play + "\nend: {when: turn >= 1}"), games=4)
    assert result.ok != is_short
    assert any("the box ran short of pieces in" in fault.message for fault in result.diagnostics) == is_short


def test_an_action_an_ending_and_a_card_that_never_come_up_fail_the_check():
    play = """
    turn: {choose: action, options: {Play: {play: everyone.hand, to: row}, Fly: {if: life > 10, then: []}}}
    end: {when: {quick: turn == 1, slow: turn == 2}}
    """
    said = " ".join(fault.message for fault in cardgen.check(game(play), games=4).diagnostics)
    for never in ("the action `Fly`", "no game ended by `slow`", '"Hen" (units/Hen) was never used'):
        assert never in said
    assert '"Ant"' not in said


def test_a_card_that_is_only_read_counts_as_used():
    play = "turn: [{remember: top(pile), as: seen}, {move: 1, from: pile, to: row}, {add: sum(hand.rank), to: pot}]"
    passed(cardgen.check(game(play + "\nend: {when: not pile}\nplayers: [2]"), games=2))


def test_check_gives_up_soon_on_what_never_happens(monkeypatch):
    monkeypatch.setattr("cardgen.checks.play.THOROUGH", THOROUGH._replace(patience=1000))
    result = cardgen.check(game("turn: {choose: card, from: hand}"))
    assert "was never used" in result.diagnostics[0].message
    assert 90 <= result.details["checks"][0]["games"] < 1000


def test_a_fault_after_a_shortage_names_the_shortage():
    play = "{opening: [{move: hand, to: row}, {move: 4, from: pile, to: hand}], turn: {choose: card, from: next.hand}}"
    error = only_error(cardgen.check(game(play)))
    assert "the box ran short of pieces in `pile`, at step 2 of `opening`, and then step 1" in error.message
    assert "turn 1, player 1" in error.hint


def test_build_plays_rules_as_data_but_runs_no_python():
    folder = game(ALL_PLAYED.replace("STEP", "{skip: next}"))
    assert "validation games played" in " ".join(passed(cardgen.build(folder)).summary)
    edit(folder / "game.yaml", "skip: next", "python: extra.py:go")
    write(folder / "extra.py", "open('ran', 'w').close()\ndef go(state, table, step):\n    1 / 0\n")
    assert "validation games" not in " ".join(passed(cardgen.build(folder)).summary)
    assert not (folder.parent / "ran").exists()
    error = only_error(cardgen.check(folder))
    assert (error.file, error.line) == ("game/extra.py", 3)
    assert "`go` crashed with ZeroDivisionError" in error.message
    edit(folder / "game.yaml", "py:go", "py:og")
    assert only_error(cardgen.check(folder)).message == "there is no function `og` in that file"
