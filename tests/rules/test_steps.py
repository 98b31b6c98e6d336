"""What each step does."""

import pytest

from tests.rules.scenes import CARDS, answer, counts, labels, log, names, start

TOKENS = {
    "money": {"kind": "tokens", "cards": [{"name": "One", "value": 1, "copies": 4}, {"name": "Five", "value": 5}]}
}


def value_of(expression, **parts):
    return start(f'turn: {{set: pot, to: "{expression}"}}', **parts).state.count("pot")


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("count(pile)", 4),
        ("pile | length", 4),
        ("count(pile.suit, 'blue')", 2),
        ("count(others.hand) + count(everyone)", 4),
        ("sum(hand.cost)", 1),
        ("min(hand.cost)", 1),
        ("max(row.rank)", 0),
        ("max(next.hand.rank, 3)", 4),
        ("sum([hand, pile].rank)", 29),
        ("abs(2 - life)", 8),
        ("top(pile).name", "Eel"),
        ("bottom(pile).name", "Hen"),
        ("top(row).rank + 2", 2),
        ("1 if top(row).rank < 5 or top(row).rank >= 5 else 2", 2),
        ("different(pile.suit)", 3),
        ("sets(printed(units).suit, 3)", 2),
        ("owner(top(next.hand)).seat", 2),
        ("previous.life + players * round", 12),
        ("pile | selectattr('rank', 'gt', 6) | list | length", 2),
        ("[0, 1, 3, 6][count(hand)]", 3),
    ],
)
def test_an_expression(expression, value):
    assert value_of(expression) == value


def test_a_definition_works_as_a_name_a_column_and_a_part_of_a_player():
    play = """
    define: {worth: card.rank * 2, strength: sum(hand.worth)}
    turn: {set: pot, to: "strength * 100 + max(others.strength)"}
    """
    assert start(play).state.count("pot") == 614


@pytest.mark.parametrize(
    ("step", "row"),
    [
        ("{move: 2, from: pile, to: row}", "Fox Eel"),
        ("{move: 1, from: pile, to: row, take: bottom}", "Hen"),
        ("{move: all, from: pile, to: row, where: card.suit == 'blue'}", "Hen Fox"),
        ("{move: 9, from: pile, to: row}", "Hen Gnu Fox Eel"),
        ("{move: 1 - count(pile), from: pile, to: row}", ""),
        ("{move: [hand, next.hand], to: row, where: card.cost < 3}", "Ant Dog"),
        ("{move: top(row), to: hand}", ""),
        ("[{move: hand, to: row}, {move: 2, from: pile, to: row, put: bottom}]", "Fox Eel Bee Ant"),
        ("[{move: hand, to: row}, {play: 1, from: row, to: row, put: bottom}]", "Ant Bee"),
        ("{move: 1, from: hand, to: row, who: everyone}", "Ant Cat"),
        ("{MOVE: 1, From: Pile, TO: ROW}", "Eel"),
    ],
)
def test_a_move(step, row):
    assert names(start(f"turn: {step}"), "row") == row


def test_a_pile_is_refilled_only_when_it_runs_out():
    play = """
    zones: {pile: {visible: none, refill_from: discards}}
    turn: [{move: everyone.hand, to: discards}, {move: AMOUNT, from: pile, to: row}]
    """
    assert start(play.replace("AMOUNT", "4")).state.size("discards") == 4
    match = start(play.replace("AMOUNT", "6"))
    assert names(match, "row").startswith("Hen Gnu Fox Eel")
    assert [match.state.size(zone) for zone in ("row", "pile", "discards")] == [6, 2, 0]


def test_a_blind_draw_follows_the_seed():
    taken = {names(start("turn: {move: 1, from: next.hand, to: row, take: random}", seed=n), "row") for n in range(9)}
    assert taken == {"Cat", "Dog"}


def test_between_turns_a_pile_is_shared_out_evenly():
    match = start("{opening: {move: count(pile) // players, from: pile, to: board}, turn: []}")
    assert [names(match, "board", seat) for seat in (0, 1)] == ["Fox Eel", "Hen Gnu"]


def test_hands_are_passed_with_the_order_of_play():
    assert names(start("turn: {pass: hand}", 3), "hand", 1) == "Bee Ant"
    assert names(start("turn: [{turn_order: reverse}, {pass: hand}]", 3), "hand", 2) == "Bee Ant"


def test_a_card_is_shown_only_to_whom_it_is_meant_for():
    match = start("turn: {show: top(pile), to: next}")
    assert ["Eel" in " ".join(log(match, seat)) for seat in (0, 1)] == [False, True]


def test_chosen_dice_are_rolled_and_keep_their_name():
    dice = {"dice": {"dice": {"count": 2}, "cards": [{"name": str(n), "value": n} for n in range(1, 7)]}}
    play = """
    opening: {move: all, from: dice, to: row}
    turn: [{remember: top(row), as: die}, {roll: die}, {set: pot, to: die.value * 10 + bottom(row).value}]
    """
    assert {start(play, seed=seed, sets=dice).state.count("pot") for seed in range(30)} == {11, 21, 31, 41, 51, 61}


@pytest.mark.parametrize(("trump", "winner"), [("", 2), (", trump: \"'green'\"", 1), (", rank: -card.rank", 0)])
def test_a_trick(trump, winner):
    play = f"""
    turn:
      - {{move: 1, from: hand, to: row, who: everyone, where: "card.name in ['Ant', 'Dog', 'Eel']"}}
      - {{trick: row, to: board, then: {{add: 1, to: score}}{trump}}}
    """
    match = start(play, 3)
    assert (names(match, "board", winner), match.outcome.winners) == ("Ant Dog Eel", (winner,))


@pytest.mark.parametrize(
    ("held", "ties", "scores"),
    [
        ("[3, 1, 2]", "a share", [7, 0, 4]),
        ("[3, 3, 2]", "a share", [5, 5, 0]),
        ("[3, 3, 2]", "it all", [7, 7, 0]),
        ("[3, 2, 2]", "nothing", [7, 0, 0]),
        ("[3, 0, 0]", "a share", [7, 0, 0]),
    ],
)
def test_a_majority(held, ties, scores):
    assert counts(start(f'turn: {{majority: "{held}[seat - 1]", gives: [7, 4], to: score, ties: {ties}}}', 3)) == scores


def test_tokens_pay_with_change_and_counters_pay_each_other():
    play = """
    opening: [{move: all, from: money, to: row}]
    turn:
      - {pay: 5, from: row, to: board}
      - {pay: 2, from: board, to: row}
      - {pay: 4, from: life, to: next.life}
    """
    match = start(play, sets=TOKENS)
    assert (names(match, "board", 0), counts(match, "life")) == ("One One One", [6, 14])


def test_players_trade_up_when_the_bank_has_no_change():
    tokens = {"money": {"kind": "tokens", "cards": [{"value": 1, "copies": 6}, {"value": 5, "name": "Five"}]}}
    play = """
    opening: [{move: all, from: money, to: row}]
    turn: [{repeat: {pay: 1, from: row, to: board}, times: 6}, {pay: 2, from: row, to: next.board}]
    """
    match = start(play, sets=tokens)
    assert [[token["value"] for token in match.state.zone("board", seat)] for seat in (0, 1)] == [[1, 5], [1, 1]]
    assert not match.table._shortages


def test_a_counter_holds_a_word_or_a_player_and_shows_it():
    match = start("turn: [{set: pot, to: next}, {add: 3, to: pot.score}, {set: life, to: top(pile).suit}]")
    shown = {(own["name"], own["owner"]): own["value"] for own in match.view(0)["counters"]}
    assert (shown["pot", None], shown["life", 0], shown["score", 1]) == ("Player 2", "red", 3)


@pytest.mark.parametrize(
    ("keys", "options"),
    [
        ("choose: card, from: hand", ["Bee", "Ant"]),
        ("choose: card, from: hand, optional: true, where: card.cost <= 1", ["Ant", "pass"]),
        ("choose: card, from: pile, if_able: [card.suit == 'blue', card.rank > 9]", ["Hen", "Fox"]),
        ("choose: player, from: everyone", ["Player 1", "Player 2"]),
        ("choose: number, least: 1, most: life, where: number % 4 == 0", ["4", "8"]),
        ("choose: value, from: [yes sir, 3]", ["yes sir", "3"]),
        ("choose: value, from: pile.suit", ["blue", "green", "red"]),
        ("choose: cards, from: pile, such_that: sum(cards.cost) == 6", ["Hen, Eel", "Gnu, Fox"]),
        ("choose: cards, from: pile, count: 3, optional: true, where: card.rank > 5", ["Hen, Gnu, Fox", "pass"]),
    ],
)
def test_the_options_of_a_choice(keys, options):
    assert labels(start(f"turn: {{{keys}}}")) == options


def test_copies_are_one_option_unless_their_counters_differ():
    cards = "name,copies,does\nAnt,7,\nBee,1,\n"
    play = "turn: [{move: pile, to: row}, {add: WOUNDS, to: top(row).wounds}, {choose: card, from: row}]"
    assert len(labels(start(play.replace("WOUNDS", "0"), cards=cards))) == 2
    assert len(labels(start(play.replace("WOUNDS", "1"), cards=cards))) == 3


def test_searching_a_pile_shows_its_cards_to_the_chooser_alone():
    match = start("turn: {choose: card, from: pile, where: card.rank > 6}")
    assert ["Hen" in str(match.view(seat)) for seat in (0, 1)] == [True, False]
    assert "Eel" not in str(match.view(0))


def test_several_cards_are_chosen_one_at_a_time():
    match = start("turn: [{choose: cards, from: pile, least: 1, most: 3}, {move: cards, to: row}]")
    assert "done" not in labels(match)
    assert names(answer(match, "Fox", "Hen", "done"), "row") == "Fox Hen"


def test_actions_mix_cards_and_buttons_and_come_again():
    play = """
    turn:
      - choose: action
        again: true
        options:
          Lay {}: {choose: card, from: hand, then: {move: card, to: row}}
          Burn: {choose: card, from: hand, where: card.cost, then: {move: card, to: discards}}
          Bank: {if: row, then: [{add: sum(row.rank), to: score}, {stop: repeat}]}
      - {set: pot, to: action}
    """
    match = start(play)
    assert labels(match) == ["Lay Bee", "Lay Ant", "Burn: Ant", "done"]
    assert labels(answer(match, "Lay Bee")) == ["Lay Ant", "Burn: Ant", "Bank", "done"]
    assert (counts(answer(match, "Bank")), match.state.count("pot")) == ([2, 0], "Bank")
    assert "Player 1: Bank" in log(match, 1)


def test_choices_at_once_are_sealed_and_each_goes_on_with_its_own():
    match = start("turn: {choose: number, most: 5, who: everyone, then: {add: number, to: score}}")
    before = match.view(0)
    answer(match, "4", seat=1)
    assert match.view(0) == before
    assert counts(answer(match, "2", seat=0)) == [2, 4]


def test_an_answer_out_of_turn():
    play = """
    turn:
      - {choose: card, from: hand, as: attack}
      - {play: attack, to: row}
      - who: next
        choose: card
        from: hand
        optional: true
        ask: "Block {attack}?"
        else: {subtract: attack.rank, from: life}
    words: {"Block {attack}?": {de: "{attack} abwehren?"}}
    """
    match = answer(start(play, languages=["en", "de"]), "Bee")
    assert [match.view(1, lang)["question"] for lang in ("en", "de")] == ["Block Bee?", "Bee abwehren?"]
    assert counts(answer(match, "pass"), "life") == [10, 8]


def test_a_hidden_choice_follows_a_redeal():
    """Otherwise a bot would know which card its rival has put face down."""
    play = """
    turn:
      - {choose: card, from: hand, as: secret}
      - {choose: number, most: 1, who: next}
      - {set: pot, to: secret.rank}
    """
    match = answer(start(play), "Bee")
    assert len({answer(match.fork(1, seed), "0").state.count("pot") for seed in range(20)}) > 2


def test_a_line_in_the_log_hides_what_a_seat_does_not_know():
    match = start('turn: {tell: "{me} keeps {top(hand)}"}')
    assert "Player 1 keeps Ant" in log(match, 0)
    assert "Player 1 keeps a hidden piece" in log(match, 1)


@pytest.mark.parametrize(
    ("step", "pot"),
    [
        ("{repeat: {add: 2, to: pot}, times: 3}", 6),
        ("{repeat: {add: 2, to: pot}, while: pot > 0}", 0),
        ("{repeat: {add: 2, to: pot}, until: pot >= 0}", 2),
        ("{repeat: [{add: 2, to: pot}, {stop: repeat, if: pot > 5}]}", 6),
        ("{each: pile, where: card.suit == 'blue', steps: {add: card.rank, to: pot}}", 14),
        ("{each: everyone, steps: {add: seat * sum(hand.rank), to: pot}}", 17),
        ("{each: pile, steps: [{add: card.rank, to: pot}, {stop: each, if: pot > 9}]}", 15),
        ("{if: row, then: {add: 1, to: pot}, else: {add: 2, to: pot}}", 2),
        ("[{choose: card, from: top(pile)}, {each: hand, steps: []}, {add: card.rank, to: pot}]", 5),
        ("{first: [{stop: phase}, {add: 1, to: pot}], second: [{add: 2, to: pot}]}", 2),
        ("{first: [{stop: turn}, {add: 1, to: pot}], second: [{add: 2, to: pot}]}", 0),
    ],
)
def test_the_course_of_steps(step, pot):
    assert start(f"turn: {step}").state.count("pot") == pot


def order_of(steps, more=""):
    """The seats, from 1, that do the first seven turns."""
    play = f"""
    turn: [{{set: pot, to: pot * 10 + seat}}, {steps}]
    end: {{when: pot > 999999, after: turn}}
    {more}
    """
    return start(play, 3).state.count("pot")


@pytest.mark.parametrize(
    ("steps", "more", "order"),
    [
        ("{skip: next, if: turn == 1}", "", 1312312),
        ("{next_turn: me, if: turn == 2}", "", 1223123),
        ("{turn_order: reverse, if: turn == 2}", "", 1213213),
        ("{drop_out: me, of: game, if: turn == 2}", "", 1231313),
        ("{drop_out: next, of: round, if: turn == 1}", "", 1312312),
        ("{stop: round, if: seat == 2}", "round: {start: {next_turn: 1}}", 1212121),
        ("{skip: next, if: turn == 1}", "round: {until: turn == 1}", 1231231),
        ("", "round: {start: {next_turn: round}}", 1232313),
        ("", "round: {finish: {turn_order: seat}}", 1233213),
        ("{drop_out: me, of: round, if: turns >= seat}", "round: {until: false}", 1232331),
    ],
)
def test_the_order_of_turns(steps, more, order):
    assert order_of(steps, more) == order


@pytest.mark.parametrize(
    ("play", "ending", "winners"),
    [
        ("turn: []", "finished", (0, 1, 2)),
        ("{turn: [], end: {when: turn == 1, least: sum(hand.rank)}}", "finished", (0,)),
        ("{turn: [], end: {when: {early: turn == 1}, ties: [{most: life}, {most: seat}]}}", "early", (2,)),
        ("{turn: {add: 1, to: score}, end: {when: turn == 1, ties: {most: seat}}}", "finished", (0,)),
        ("{turn: [], end: {when: turn == 1, wins: seat != 2}}", "finished", (0, 2)),
        ("{turn: [], end: {when: turn == 1, wins: not pile}}", "finished", ()),
        ("{turn: [], end: {when: turn == 1, scoring: {add: sum(hand.cost), to: score}}}", "finished", (1, 2)),
        ("turn: {stop: game, winner: next, ending: resigned}", "resigned", (1,)),
        ("turn: [{drop_out: others, of: game}, {choose: number, most: 3}]", "the others are out", (0,)),
        ("turn: [{add: 9, to: score}, {drop_out: me, of: game}]", "finished", (1, 2)),
        ("{turn: [{add: 1, to: score}, {choose: number, most: 3}], end: {when: score, after: move}}", "finished", (0,)),
    ],
)
def test_the_end(play, ending, winners):
    assert start(play, 3).outcome[:2] == (ending, winners)


def test_a_round_is_played_out_before_the_end_if_that_is_asked_for():
    assert start("{turn: {add: 1, to: score}, end: {when: score > 1, after: round}}", 3).outcome.turns == 6


def test_names_with_spaces_capitals_and_curly_quotes_can_be_typed_as_they_are():
    play = """
    zones: {cards in play: {}}
    counters: {Broken Dikes: {start: 2}}
    setup: [{move: all, from: units, to: pile}, {move: Broken Dikes + 1, from: pile, to: cards in play}]
    turn:
      - {remember: top(cards in play), as: first card}
      - {set: pot, to: broken dikes + first card.mana cost, if: cards in play AND first card.suit == ‘red’}
    """
    assert start(play, cards=CARDS.replace("cost", "Mana Cost")).state.count("pot") == 3


def test_a_table_with_other_spellings_plays_the_same():
    untidy = CARDS.replace("name,suit,rank,cost", "Name, Suit ,RANK,Mana Cost").replace(",", ";")
    assert value_of("sum(pile.Rank) + sum(pile.mana_cost)", cards=untidy) == 38
