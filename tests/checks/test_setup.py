"""`play.setup`: how it deals, what `check` says of it, and its mistakes."""

import pickle
from pathlib import Path

import pytest

import cardgen
from cardgen.api.check import check_without_play
from cardgen.templates.records import FormattedNumber
from tests.engine.zoned import names_in, zoned_game
from tests.support.games import coded, make_game, only_error, passed, write

ZONES = {"draw pile": {"visible": "none"}, "row": {}, "hand": {"per_player": True, "visible": "owner"}}
FILL, SHUFFLE = {"move": "all", "from": "units", "to": "draw pile"}, {"shuffle": "draw pile"}
COINS = "name,value,copies\nPenny,1,24\nCrown,5,6\n"
DECKS = {"from": ["units"], "lists": {"poor": {"cards": {"Penny": 4}}, "rich": {"cards": {"Penny": 2, "Crown": 5}}}}
DICE = {"cards": [{"id": f"f{pips}", "pips": pips} for pips in range(1, 7)], "dice": {"count": 2}}
WAITING = """
class Game(ZoneRules):
    def turn(self, state, table):
        yield Choice(state.seat, "wait", [0, 1])
"""


def move(amount, source, to, where=None, **more):
    return {"move": amount, "from": source, "to": to, **({"where": where} if where else {}), **more}


def checked(*steps, cards=COINS, players=(2, 3, 4), zones=ZONES, counters=None, **top):
    play = {"players": list(players), "zones": zones, "counters": counters or {}, "setup": list(steps)}
    return cardgen.check(make_game(cards, play=play, **top))


def verdict(result):
    return result.details["checks"][0]["setup"]


def messages(result):
    return [fault.message for fault in result.diagnostics]


def dealt(*steps, rules=WAITING, zones=ZONES, counters=None, **game):
    play = {"players": [2], "zones": zones, "counters": counters or {}, "setup": list(steps)}
    return cardgen.start_match(zoned_game(rules, play=play, **game), players=2)


def test_pieces_come_from_the_top_and_keep_their_order():
    match = dealt(
        move("all", "cards", "draw pile"),
        move(2, "Draw_Pile", "hand"),
        move("players + 1", "draw pile", "row", "card.power % 2 == 0"),
        move(1, "draw pile", "row", take="bottom"),
    )
    assert names_in(match.view(0), "hand", 0) == ["Bison", "Aardvark"]
    assert names_in(match.view(1), "hand", 1) == ["Dingo", "Coyote"]
    assert names_in(match.view(0), "row") == ["Jackal", "Heron", "Ferret", "Puffin"]
    assert str(match.state.zone("draw pile")[-1]) == "Egret"


def test_expressions_see_zones_counters_and_the_seat():
    state = dealt(
        move(1, "cards", "row", "card.power == 3"),
        {"set": "Gold Coins", "to": "row[0].power + seat"},
        move("gold_coins", "cards", "draw pile"),
        move("draw_pile | length // players", "draw pile", "hand"),
        counters={"gold coins": {"per_player": True}},
    ).state
    assert [state.count("gold coins", seat) for seat in (0, 1)] == [4, 5]
    assert [len(state.zone("hand", 0)), len(state.zone("hand", 1)), len(state.zone("draw pile"))] == [4, 4, 1]


def test_each_player_takes_from_their_own_deck_and_dice_are_whole():
    decks = {"from": ["cards"], "lists": {"a": {"cards": {"Bison": 2}}, "b": {"cards": {"Newt": 3}}}}
    steps = move("all", "own deck", "hand"), move("all", "dice", "row"), {"roll": "row"}
    match = dealt(*steps, decks=decks, sets={"dice": DICE})
    assert [names_in(match.view(seat), "hand", seat) for seat in (0, 1)] == [["Bison"] * 2, ["Newt"] * 3]
    assert len(match.state.zone("row")) == 2
    assert any("rolls" in str(line) for line in match.view(0)["log"])


def test_rules_can_add_to_the_declared_steps():
    more = "    def set_up(self, state, table):\n        super().set_up(state, table)\n"
    more += "        table.draw(state.zone('draw pile'), state.zone('row'))\n"
    assert names_in(dealt(move(3, "cards", "draw pile"), rules=WAITING + more).view(0), "row") == ["Aardvark"]


def test_a_workbooks_number_can_travel_to_a_worker():
    cell = pickle.loads(pickle.dumps(FormattedNumber("1,500", 1500.0)))
    assert (str(cell), cell > 1499) == ("1,500", True)


def test_a_game_without_steps_is_not_declared():
    assert verdict(passed(cardgen.check(make_game()))) == "not declared"


def test_it_says_what_runs_short_and_with_how_many_players():
    result = checked(move(1, "units", "row", "card.value == 5"), move(7, "units", "hand", "card.name == 'Penny'"))
    error = only_error(result)
    assert error.message == 'with 4 players, step 2 needs 28 copies of "Penny", and the box has 24 left'
    assert "move: 7" in Path(error.file).read_text("utf-8").splitlines()[error.line - 1]
    assert (verdict(result), result.details["checks"][0]["counts"]) == ("failed", "passed")
    result = checked(move(7, "units", "hand"), cards="name,copies\nPenny,24\n", units={"title": "Pennies"})
    assert messages(result) == ["with 4 players, step 1 needs 28 Pennies, and the box has 24"]


def test_all_shortages_come_in_one_run_but_not_those_that_follow_from_them():
    steps = move(7, "units", "draw pile", "card.value == 5"), move(7, "draw pile", "row"), move(31, "units", "row")
    assert [text.split(" needs")[0][-6:] for text in messages(checked(*steps, players=[2]))] == ["step 1", "step 3"]


def test_a_step_that_fails_once_in_32_million_deals_is_found():
    steps = FILL, SHUFFLE, move(2, "draw pile", "hand"), move(1, "draw pile", "row", "card.value == 5")
    result = checked(*steps, cards="name,value,copies\nPenny,1,50\nCrown,5,6\n", players=[2, 3])
    assert messages(result) == [
        'with 3 players, step 4 depends on the shuffle: it needs 1 copy of "Crown", and at worst `draw pile` has 0 left'
    ]


def test_a_step_that_no_shuffle_can_fail_passes():
    steps = FILL, SHUFFLE, move(3, "draw pile", "hand"), move("all", "hand", "draw pile"), SHUFFLE
    result = checked(*steps, move(6, "draw pile", "row", "card.value == 5"))
    assert (verdict(result), result.diagnostics) == ("passed", ())


def test_a_step_that_reads_a_dealt_card_is_followed_too():
    cards = "name,suit\n" + "".join(f"{suit}{rank},{suit}\n" for suit in "SHDC" for rank in range(13))
    steps = FILL, SHUFFLE, move(2, "draw pile", "hand"), move(1, "draw pile", "row")
    result = checked(*steps, move(3, "draw pile", "row", "card.suit == row[-1].suit"), cards=cards, players=[4, 5])
    assert [text.split(":")[0] for text in messages(result)] == ["with 5 players, step 5 depends on the shuffle"]


def test_a_roll_can_fail_a_step():
    steps = move("all", "dice", "row"), {"roll": "row"}, move("row | map(attribute='pips') | sum", "cards", "hand")
    result = check_without_play(
        zoned_game(play={"players": [1, 2], "zones": ZONES, "setup": steps}, sets={"dice": DICE})
    )
    assert [fault.message for fault in coded(result, "setup")] == [
        "with 2 players, step 3 depends on the shuffle or the dice: it needs 24 cards, and at worst the box has 16"
    ]


def test_each_deck_is_tried_and_each_player_needs_one():
    assert messages(checked(move(5, "own deck", "hand"), players=[1, 3], decks=DECKS)) == [
        "with 1 player, step 1 needs 5 pieces, and the deck `poor` has 4",
        "3 players need as many decks, and the box has 2",
    ]


def test_it_admits_when_there_are_too_many_deals(monkeypatch):
    monkeypatch.setattr("cardgen.engine.every_deal.MOST_CASES", 500)
    cards = "name,value\n" + "".join(f"C{value},{value}\n" for value in range(20))
    steps = FILL, SHUFFLE, move(5, "draw pile", "row")
    result = passed(checked(*steps, move("row[0].value // 5", "draw pile", "hand"), cards=cards, players=[2]))
    assert "step 4 and those after it may depend" in coded(result, "setup-unproved")[0].message
    assert "the trial deals" in result.summary[3]
    assert (
        "in one trial deal"
        in only_error(checked(*steps, move("row[0].value", "draw pile", "hand"), cards=cards, players=[2])).message
    )


def test_every_mistake_is_located_with_a_suggestion_in_one_run():
    make_game(COINS)
    game = """
        sets: {units: {cards: units.csv, layout: unit.yaml}}
        play:
          players: [2]
          zones: {pile: {}, Units: {}, tray: {visible: owner}}
          counters: {gold: {}, PILE: {}}
          setup:
            - {move: all, from: unitz, to: pyle}
            - {move: player + 1, from: pile, to: tray, where: card.valeu > 1}
            - {shufle: pile}
            - {move: 1, from: pile, to: tray, where: value = 1}
            - {move: 1, from: pile, where: value > 1}
            - {set: gld, to: card.value}
            - {roll: pile}
            - shuffle
        """
    write("game/game.yaml", game)
    result = cardgen.check("game")
    assert [(fault.line, fault.code, fault.hint.split(";")[0]) for fault in result.diagnostics] == [
        (4, "name-clash", "rename it, for example to `Units pile`"),
        (5, "name-clash", "rename it, for example to `PILE count`"),
        (4, "bad-value", "add `per_player: true`"),
        (7, "unknown-zone", "did you mean `Units`?"),
        (7, "unknown-zone", "did you mean `pile`?"),
        (8, "unknown-name", "did you mean `players`?"),
        (8, "unknown-column", "did you mean `value`?"),
        (9, "unknown-key", "did you mean `shuffle`?"),
        (10, "bad-template", "write == to compare"),
        (11, "missing-key", "write it like {move: 2, from: pile, to: hand}"),
        (11, "unknown-name", "write card.value"),
        (12, "unknown-counter", "did you mean `gold`?"),
        (12, "unknown-name", "use `players`, a zone or a counter here"),
        (13, "bad-step", "move a set with `dice` there first"),
        (14, "bad-step", "write it like {move: 2, from: pile, to: hand}"),
    ]
    assert (verdict(result), cardgen.build("game").ok) == ("failed", False)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (
            move("players / 2", "units", "row"),
            'with 3 players, step 1 needs a whole number, and "players / 2" is "1.5"',
        ),
        (move("players - 3", "units", "row"), "with 2 players, step 1 would move -1 pieces"),
        (move("row", "units", "row"), "count(row)"),
        (move(1, "units", "row", "card.name > 3"), 'step 1 cannot test "Penny" (game/units.csv:2)'),
        (move("range(10 ** 9) | length", "units", "row"), "too many"),
    ],
)
def test_an_expression_that_gives_no_amount(step, words):
    result = checked(step)
    assert (verdict(result), words in str(result.diagnostics[0])) == ("failed", True)


def test_a_zone_may_be_a_bare_name():
    assert verdict(passed(checked(move(1, "units", "row"), zones={"row": None}))) == "passed"


def test_a_blank_cell_does_not_fit():
    result = checked(move(2, "units", "row", "card.value < 9"), cards="name,value\nOwl,\nFox,1\n", players=[2])
    assert only_error(result).message.endswith("and the box has 1")


def test_the_limits():
    assert only_error(checked(*[SHUFFLE] * 201)).code == only_error(checked(FILL, players=[101])).code == "limit"


def test_the_studios_check_deals_it_and_runs_no_code():
    write("game/rules.py", "open('ran', 'w').close()")
    play = {"zones": ZONES, "setup": [move(1, "units", "row")]}
    result = passed(check_without_play(make_game(play=play, rules="rules.py:Game")))
    assert (verdict(result), Path("ran").exists()) == ("passed", False)
    assert "dealt only for 2" in coded(result, "setup")[0].message


def test_the_rules_may_give_the_player_counts():
    play = {"zones": ZONES, "setup": [move(6, "cards", "hand")]}
    result = cardgen.check(zoned_game(WAITING + "    players, max_turns = (2, 3), 1\n", play=play), games=2)
    assert coded(result, "setup")[0].message.startswith("with 3 players")
    assert any("ran short of pieces in `cards` for step 1" in text for text in messages(result))
