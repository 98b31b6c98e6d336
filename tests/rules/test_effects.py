"""What a card does is printed and played from one record."""

import pytest

import cardgen
from cardgen.project.common_verbs import common_vocabulary
from tests.rules.scenes import answer, counts, game, names, start, with_effects
from tests.support.games import coded, edit, file_of, only_error, passed, write
from tests.support.pdfs import text_of

COMMON = f"common: [{', '.join(common_vocabulary().verbs)}]"
PLAY_ANT = "turn: {play: all, from: hand, where: card.name == 'Ant', to: board}"
DESCRIBED = 'size: poker\nelements: {does: {text: "{{ describe(card.does) }}", box: [3, 3, 57, 80], font_size: 6}}'


def printed(folder, lang=None):
    write(folder / "unit.yaml", DESCRIBED)
    return " ".join(text_of(file_of(cardgen.build(folder, lang=lang, cards=["Ant"]))).split())


def summary(match):
    hands = [match.state.size("hand", seat) for seat in range(match.table.players)]
    return hands, counts(match, "life"), counts(match), match.state.notes.upcoming()


@pytest.mark.parametrize(
    ("cell", "answers", "after"),
    [
        ("draw 2", [], ([3, 2, 2], [10, 10, 10], [0, 0, 0], 1)),
        ("discard 3", [], ([0, 2, 2], [10, 10, 10], [0, 0, 0], 1)),
        ("gain 2 life, lose 1 score", [], ([1, 2, 2], [12, 10, 10], [-1, 0, 0], 1)),
        ("score 3, heal 1", [], ([1, 2, 2], [11, 10, 10], [3, 0, 0], 1)),
        ("damage 2", ["Player 3"], ([1, 2, 2], [10, 10, 8], [0, 0, 0], 1)),
        ("Damage All 1", [], ([1, 2, 2], [10, 9, 9], [0, 0, 0], 1)),
        ("steal 1", ["Player 2"], ([2, 1, 2], [10, 10, 10], [0, 0, 0], 1)),
        ("rivals discard 1", ["Cat", "Fox"], ([1, 1, 1], [10, 10, 10], [0, 0, 0], 1)),
        ("next draws 1, reverse", [], ([1, 3, 2], [10, 10, 10], [0, 0, 0], 2)),
        ("extra turn", [], ([1, 2, 2], [10, 10, 10], [0, 0, 0], 0)),
    ],
)
def test_a_common_verb(cell, answers, after):
    assert summary(answer(start(PLAY_ANT, 3, cards=with_effects(Ant=cell), effects=COMMON), *answers)) == after


def test_the_sentences_of_the_common_verbs_and_timings():
    cell = "draw 1, gain 1 coin, {do: gain, amount: 2, what: coins}, start of turn: heal 2, skip"
    folder = game(f"{{counters: {{coins: {{}}}}, {PLAY_ANT}}}", with_effects(Ant=cell), COMMON)
    sentences = "Draw a card. Gain 1 coin. Gain 2 coins. At the start of your turn, heal 2 life. The next player misses"
    assert sentences in printed(folder)


def test_common_verbs_come_in_other_languages_or_ask_for_a_sentence():
    cards = with_effects(Ant="draw 2")
    assert "カードを2枚引く。" in printed(game(PLAY_ANT, cards, "common: [draw]", languages=["ja"]))
    error = only_error(cardgen.build(game(PLAY_ANT, cards, "common: [draw]", languages=["de"])))
    assert "has no sentence in de" in error.message
    own = "{common: [draw], verbs: {draw: {text: 'Ziehe {{ amount }}.'}}}"
    assert "Ziehe 2." in printed(game(PLAY_ANT, cards, own, languages=["de"]))
    assert names(start(PLAY_ANT, cards=cards, effects=own, languages=["de"]), "hand", 0) == "Bee Fox Eel"


def test_a_common_verb_finds_a_zone_under_another_name():
    play = f"{{zones: {{bin: {{}}}}, define: {{discards: bin}}, {PLAY_ANT}}}"
    folder = game(play, with_effects(Ant="discard 1"), "common: [discard]")
    edit(folder / "game.yaml", "    discards: {}\n", "")
    assert names(cardgen.start_match(folder, players=2), "bin") == "Bee"
    edit(folder / "game.yaml", "discards: bin", "other: bin")
    error = only_error(cardgen.build(folder))
    assert (error.message, error.file) == ("the common verb `discard` needs a zone `discards`", "game/game.yaml")


def test_cards_in_play_act_at_their_timings_and_others_do_not():
    every = "score 1, start of turn: score 10, end of turn: score 100, scoring: score 1000"
    play = f"{{{PLAY_ANT}, end: {{when: turn == 4}}}}"
    assert counts(start(play, cards=with_effects(Ant=every, Bee=every, Cat=every), effects=COMMON)) == [1211, 0]


def test_a_shared_card_in_play_acts_for_every_player():
    play = "{zones: {row: {in_play: true}}, opening: {move: top(pile), to: row}, turn: [], end: {when: turn == 3}}"
    assert counts(start(play, cards=with_effects(Eel="start of turn: score 1"), effects=COMMON)) == [2, 1]


def test_a_timing_and_a_condition_of_ones_own():
    effects = """
    common: [score]
    timings: {robbed: "When you are robbed, {{ sentence }}"}
    conditions: {night: "at night, {{ sentence }}"}
    """
    play = "{define: {night: turn % 2 == 0}, turn: {trigger: robbed, from: everyone.hand}, end: {when: turn == 5}}"
    cards = with_effects(Ant="{robbed: {night: score 1}}", Cat="robbed: score 10")
    assert counts(start(play, cards=cards, effects=effects)) == [2, 50]
    assert "When you are robbed, at night, score 1 point." in printed(game(play, cards, effects))


def test_an_expression_reads_what_a_card_does():
    cards = with_effects(Ant="draw 2, skip, draw 1", Bee="draw 4")
    play = "turn: {set: pot, to: sum(hand.does.draw) * 10 + sum(everyone.hand.does.skip)}"
    assert start(play, cards=cards, effects=COMMON).state.count("pot") == 71


def test_a_verb_that_only_steps_use_needs_no_sentence_and_takes_a_card():
    effects = "verbs: {cash: {takes: [amount], steps: {add: this.rank * amount, to: pot}}}"
    play = "turn: {do: cash, amount: 2, this: top(pile)}"
    assert start(play, effects=effects).state.count("pot") == 10
    assert "no sentence to print" in only_error(cardgen.stats(game(play, with_effects(Ant="cash 1"), effects))).message


LASTING = """
common: [gain]
verbs:
  rally:
    text: Your other cards are wounded.
    when: always
    steps: {each: board, where: card != this, steps: {add: count(board), to: card.wounds}}
"""


def test_a_lasting_effect_follows_the_table_and_goes_with_its_card():
    play = """
    turn:
      - {set: score, to: 1}
      - choose: action
        again: true
        options:
          Lay: {choose: card, from: [hand, pile], then: {move: card, to: board}}
          Take: {choose: card, from: board, then: {move: card, to: hand}}
          Reset: {set: score, to: 1}
    """
    match = start(play, cards=with_effects(Ant="always: gain 2 score, rally"), effects=LASTING)

    def after(*chosen):
        answer(match, *chosen)
        return counts(match)[0], [match.state.count("wounds", piece) for piece in match.state.zone("board", 0)]

    assert after("Lay: Bee") == (1, [0])
    assert after("Lay: Ant") == (3, [2, 0])
    assert after("Lay: Eel", "Reset") == (3, [3, 0, 3])
    assert after("Take: Bee", "Lay: Bee") == (3, [0, 3, 3])
    assert after("Take: Ant") == (1, [0, 0])


def test_a_lasting_effect_that_does_more_than_count_is_refused():
    error = only_error(cardgen.build(game(PLAY_ANT, with_effects(Cat="always: draw 1"), COMMON)))
    assert (error.file, error.line) == ("game/units.csv", 4)
    assert "`draw` cannot hold `always`" in error.message


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("darw 2", "did you mean `draw`?"),
        ("draw 2 3", "write it like {do: draw, amount: ...}"),
        ("gain 2 lives", "did you mean `life`?"),
        ("draw", "`draw` needs amount"),
        ("start of trun: draw 1", "did you mean `start of turn`?"),
    ],
)
def test_a_slip_in_a_cell(cell, said):
    error = only_error(cardgen.build(game(PLAY_ANT, with_effects(Bee=cell), COMMON)))
    assert (error.file, error.line) == ("game/units.csv", 3)
    assert said in str(error)


PLAYS_ALL = """
turn: [{choose: card, from: [hand, pile]}, {play: card, to: discards}]
end: {when: turn == 3}
"""


def test_check_names_the_printed_text_that_is_not_played():
    effects = """
    common: [score]
    verbs: {dance: {text: Dance.}, wait: {text: Wait., steps: []}}
    conditions: {night: "At night, {{ sentence }}"}
    timings: {robbed: "When robbed, {{ sentence }}"}
    """
    cards = "name,does,rules,flavour\nAnt,dance,,\nBee,night: score 1,,\nCat,wait,,A cat sat on a mat.\n"
    folder = game(PLAYS_ALL, cards + "Dog,score 1,Bark twice.,\nEel,dance,,\nFox,,,\nGnu,,,\n", effects)
    write(folder / "unit.yaml", DESCRIBED.replace("}}", "}} {{ card.rules }} {{ card.flavour }}", 1))
    result = passed(cardgen.check(folder, games=30))
    assert [(fault.line, fault.message) for fault in coded(result, "unplayed-text")] == [
        (2, 'the verb `dance` has no steps, on "Ant", "Eel"'),
        (3, 'the condition `night` has no test, on "Bee"'),
        (5, 'the rules do not play the text in `rules`, on "Dog"'),
    ]
    assert "the printed text of 4 cards was not played" in " ".join(result.summary)
    edit(folder / "game.yaml", "play:\n", "play:\n  unplayed: rules\n")
    edit(folder / "units.csv", "Fox,,", "Fox,robbed: score 1,")
    result = cardgen.check(folder, games=30)
    assert coded(result, "unplayed-text")[-1].message == 'no step sets off effects with the timing `robbed`, on "Fox"'
    assert 'effect 1 of "Fox" (units/Fox), `score`, acts' in only_error(result).message


def test_try_and_impact_see_what_an_effect_is_worth():
    play = """
    opening: [{move: hand, to: pile}, {shuffle: pile}, {move: 2, from: pile, to: hand}]
    turn: [{choose: card, from: hand}, {play: card, to: discards}]
    end: {when: not everyone.hand}
    """
    cells = dict.fromkeys(("Bee", "Cat", "Dog", "Eel"), "score 1")
    folder = game(play, with_effects(Ant="score 9", **cells), COMMON)
    found = passed(cardgen.playtest(folder, games=240, impact=True, tries=["Ant.does.amount=0"], search_games=0))
    assert max(found.details["impact"], key=lambda card: card["effect"])["name"] == "Ant"
    assert found.details["compared"][0]["variant"] == "Ant.does.amount=0"


def test_a_try_in_a_game_of_teamwork_speaks_of_the_team():
    play = "{turn: [{play: hand, to: row}], end: {when: turn == 2, wins: sum(everyone.score) > 2}}"
    folder = game(play, with_effects(Ant="score 3"), COMMON)
    found = passed(cardgen.playtest(folder, games=20, tries=["Ant.does.amount=1"], search_games=0)).details["findings"]
    assert "changes how often the players win together by -100.0 points" in found[0]
    assert "between places in the turn order" not in " ".join(found)
