"""A seat's view has all that the seat may know, and nothing else."""

import json
from random import Random

import pytest

import cardgen
from tests.engine.zoned import ANIMALS, MARKET, names_in, scene, zoned_game
from tests.support.games import only_error, passed, write

PILE, HAND = {"visible": "none"}, {"per_player": True, "visible": "owner"}
ZONES = {"pile": PILE, "hand": HAND, "row": {}}


def positions(match, seed):
    rng = Random(seed)
    while not match.outcome:
        yield match
        match.choose(rng.randrange(len(match.choice.options)))
    yield match


@pytest.mark.parametrize("seed", range(6))
def test_a_view_is_the_same_after_a_redeal(seed):
    moved = 0
    for match in positions(cardgen.start_match(zoned_game(), players=2 + seed % 2, seed=seed), seed):
        for seat in range(match.table.players):
            fork = match.fork(seat, seed)
            assert fork.view(seat) == match.view(seat)
            moved += fork.state.zone("hand", seat - 1 if seat else 1) != match.state.zone(
                "hand", seat - 1 if seat else 1
            )
    assert moved > 10


@pytest.mark.parametrize("seed", range(6))
def test_a_view_names_what_the_seat_sees_and_nothing_that_it_never_saw(seed):
    """The test keeps its own account, from the zones and from what was chosen."""
    match, rng = cardgen.start_match(zoned_game(), players=3, seed=seed), Random(seed)
    seen, kept_back = [set() for _ in range(3)], 0
    while not match.outcome:
        zone = match.state.zone
        for seat in range(3):
            visible = {card.name for card in (*zone("hand", seat), *zone("discards"))}
            seen[seat] |= visible
            text = json.dumps(match.view(seat))
            assert visible <= {name for name in ANIMALS.split() if name in text} <= seen[seat]
            kept_back += len(seen[seat]) < 16
        choice, index = match.choice, rng.randrange(len(match.choice.options))
        option = choice.options[index]
        if option == "peek":
            seen[choice.seat] |= {card.name for card in zone("draw pile")[-2:]}
        if choice.question == "show":
            seen = [own | {option.name} for own in seen]
        if choice.question in ("discard", "draft"):
            # These become public, and then cards are drawn and passed on before the next choice.
            break
        match.choose(index)
    assert kept_back


def test_the_view_of_a_small_table():
    match = scene(
        """
        table.move_all(cards[:5], zone("pile"))
        table.deal(zone("pile"), "hand", 1)
        table.refill(zone("row"), zone("pile"), 1)
        table.look_at(zone("pile")[0], 1)
        table.add("gold", 2, 1)
        """,
        ZONES,
        counters={"gold": {"per_player": True, "start": 3}},
    )
    first, second = match.view(0), match.view(1)
    assert [(zone["title"], zone["count"]) for zone in first["zones"]] == [
        ("pile", 2),
        ("Player 1's hand", 1),
        ("Player 2's hand", 1),
        ("row", 1),
    ]
    assert (names_in(first, "hand", 0), names_in(first, "hand", 1), names_in(first, "pile")) == (["Egret"], [], [])
    assert names_in(second, "pile") == ["Aardvark"]
    assert [counter["value"] for counter in first["counters"]] == [3, 5]
    assert (first["question"], [option["label"] for option in first["options"]]) == ("wait", ["0", "1"])
    assert (second["turn_of"], second["asked"], second["question"], second["options"]) == (0, [0], None, [])
    assert [line["text"] for line in first["log"]] == [
        "box → pile: 5 hidden pieces",
        "pile → Player 1's hand: Egret",
        "pile → Player 2's hand: a hidden piece",
        "pile → row: Coyote",
        "Player 2 looks at a hidden piece",
        "Player 2's gold: now 5",
        "Turn 1: Player 1",
    ]


def test_a_shown_card_is_known_until_a_card_leaves_that_hand_unseen_or_is_shuffled():
    lines = 'table.move_all(cards[:3], zone("hand", 1)); table.reveal(cards[0])\n'
    assert names_in(scene(lines, ZONES).view(0), "hand", 1) == ["Aardvark"]
    assert names_in(scene(lines + 'table.move(cards[1], zone("row"))', ZONES).view(0), "hand", 1) == ["Aardvark"]
    for card in (0, 1):
        view = scene(lines + f'table.move(cards[{card}], zone("pile"))', ZONES).view(0)
        assert names_in(view, "hand", 1) + names_in(view, "pile") == []
    on_top = 'table.move_all(cards[:3], zone("row")); table.move_all(zone("row"), zone("pile"))\n'
    assert names_in(scene(on_top, ZONES).view(0), "pile") == ["Aardvark", "Bison", "Coyote"]
    assert names_in(scene(on_top + 'table.shuffle(zone("pile"))', ZONES).view(0), "pile") == []


def test_which_of_two_copies_was_played_cannot_be_told():
    lines = 'table.move_all(cards, zone("hand", 1)); table.reveal(cards[0]); table.move(cards[{}], zone("row"))'
    shown, other = (scene(lines.format(n), ZONES, cards="name,copies\nOwl,2\nFox,1\n").view(0) for n in (0, 1))
    assert (shown, names_in(shown, "hand", 1)) == (other, [])


def test_a_redeal_keeps_each_deck_to_the_cards_that_it_is_known_to_hold():
    match = scene(
        """
        for seat in range(2):
            table.move_all(cards[seat * 6 : seat * 6 + 6], zone("deck", seat))
            table.shuffle(zone("deck", seat))
            table.draw(zone("deck", seat), zone("hand", seat), 2)
        table.move_all(cards[12:], zone("pile"))
        """,
        {**ZONES, "deck": {**PILE, "per_player": True}},
    )
    hands = set()
    for seed in range(20):
        zone = match.fork(0, seed).state.zone
        assert {card.name for card in (*zone("deck", 1), *zone("hand", 1))} == set(ANIMALS.split()[6:12])
        assert zone("hand", 0) == match.state.zone("hand", 0)
        hands.add(frozenset(zone("hand", 1)))
    assert len(hands) > 6


LABELS = """
class Game(ZoneRules):
    zones = {"hand": {"per_player": True, "visible": "owner"}, "row": {}}
    words = {"swap {} for {}": {"de": "tausche gegen {1}: {0}", "ja": "unused"}}

    def turn(self, state, table):
        owl, twin, third, fox, bat, other_bat = state.in_box("cards")
        table.move_all([owl, twin], state.zone("row"))
        table.move_all([third, bat, other_bat], state.zone("hand", 0))
        table.move(fox, state.zone("hand", 1))
        options = [owl, twin, third, bat, other_bat, fox, Seat(1), None, True, (bat, owl), "Fox", "Fox"]
        yield Choice(0, "pick for {}", [*options, Option("swap {} for {}", bat, owl)], about=Seat(1))
"""
BATS = "id,name,name_de,copies\no,Owl,Eule,3\nf,Fox,Fuchs,1\nb1,Bat,Maus,1\nb2,Bat,Maus,1\n"


def test_options_that_differ_have_labels_that_differ_in_each_language():
    words = {"row": {"de": "Reihe"}, "pick for {}": {"de": "Wähle für {}"}, "Player {}": {"de": "Person {}"}}
    game = zoned_game(LABELS, BATS, languages=["en", "de"], play={"words": words})
    assert [option["label"] for option in cardgen.start_match(game, players=2).view(0)["options"]] == [
        *("Owl (row, no. 1)", "Owl (row, no. 2)", "Owl (Player 1's hand, no. 1)", "Bat (b1)", "Bat (b2)"),
        *("a hidden piece", "Player 2", "none", "yes", "Bat, Owl", "Fox (1)", "Fox (2)", "swap Bat for Owl"),
    ]
    view = cardgen.start_match(game, players=2, lang="DE").view(0)
    labels = [option["label"] for option in view["options"]]
    assert (view["question"], labels[0], labels[-2:]) == (
        "Wähle für Person 2",
        "Eule (Reihe, no. 1)",
        ["Fuchs (2)", "tausche gegen Eule: Maus"],
    )


@pytest.mark.parametrize("words", ['f"drew {card}"', 'f"drew {card.name}"', '"drew " + str(card)'])
def test_check_finds_a_card_that_leaks_through_the_log(words):
    passed(cardgen.check(zoned_game(), games=30))
    leak = f'            for card in pile[-1:]:\n                table.tell({words})\n        elif action == "show":'
    error = only_error(cardgen.check(zoned_game(MARKET.replace('        elif action == "show":', leak)), games=30))
    assert "which it has never seen, in “drew " in error.message


def test_check_finds_a_view_that_follows_a_hidden_card():
    peek = '    top = []\n\n    def name_of(self, piece, name):\n        return f"{name} {self.top[-1:]}"\n'
    rules = (MARKET + peek).replace(
        "        seats = range(state.players)\n",
        '        seats, self.top = range(state.players), state.zone("draw pile")\n',
    )
    assert "a redeal changes its view's" in only_error(cardgen.check(zoned_game(rules), games=30)).message


OWN_STATE = """
class Game(Rules):
    def setup(self, table):
        cards = self.box.set("cards")
        table.rng.shuffle(cards)
        return {"hands": [cards[:3], cards[3:6]], "row": cards[6:8], "deck": cards[8:]}

    def turn(self, state, table):
        table.say("the top card is {}", state["deck"][-1])
        yield Choice(0, "play", [*state["hands"][0], None, ("steal", state["hands"][1][0])])

    def pieces(self, state):
        return [*state["hands"][0], *state["hands"][1], *state["row"], *state["deck"]]

    def hidden(self, state, seat):
        return [[state["deck"], state["hands"][1 - seat]]]
"""


def test_rules_that_keep_their_own_state_get_a_plain_view():
    match = cardgen.start_match(zoned_game(OWN_STATE), players=2, seed=5)
    for seat in range(2):
        text = json.dumps(view := match.view(seat))
        visible = {card.name for card in (*match.state["hands"][seat], *match.state["row"])}
        assert {name for name in ANIMALS.split() if name in text} == visible
        assert match.fork(seat, 1).view(seat) == view
    assert [option["label"] for option in match.view(0)["options"]][3:] == ["none", "steal a hidden piece"]


def test_a_match_that_cannot_start_says_why():
    with pytest.raises(cardgen.UsageError, match="is for 2, 3 players, not 5"):
        cardgen.start_match(zoned_game(), players=5)
    with pytest.raises(cardgen.UsageError, match="has no language"):
        cardgen.start_match(zoned_game(), players=2, lang="fr")
    with pytest.raises(cardgen.UsageError, match=r"game.yaml:\d+ `play.players` has 2, 4, but the rules are for 2, 3"):
        cardgen.start_match(zoned_game(play={"players": [2, 4]}), players=2)
    with pytest.raises(cardgen.UsageError, match="has no rules"):
        cardgen.start_match(write("bare.csv", "name\nOwl\n"), players=2)
