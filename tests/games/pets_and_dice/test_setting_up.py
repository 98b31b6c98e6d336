import pytest

from cardgen.engine import Match
from cardgen.games.pets_and_dice import PetsAndDice
from tests.games.pets_and_dice.scenes import SIX_ORBS, box


def set_up(players=2, seed=0):
    return Match(PetsAndDice(box()), players, seed).state


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_has_a_printed_deck_six_cards_in_hand_and_six_dice_of_their_own(players):
    state = set_up(players)
    for seat in range(players):
        hand, deck, dice = (state.zone(name, seat) for name in ("hand", "deck", "orbs"))
        assert (len(hand), len(deck), len(dice)) == (6, 34, 6)
        assert {*hand, *deck} == set(box().deck(box().decks[seat]))
    assert len(state.in_box("orb-dice")) == 24 - 6 * players


def test_everyone_starts_at_rank_1_with_one_orb_of_each_kind_and_no_pets():
    state = set_up(4)
    for seat in range(4):
        orbs = [die.id for die in state.zone("orbs", seat)]
        assert (state.count("Rank", seat), orbs, state.zone("line", seat)) == (1, SIX_ORBS, [])


def test_decks_are_shuffled():
    assert set_up(seed=1).zone("deck", 0) != set_up(seed=2).zone("deck", 0)


def test_the_first_player_is_chosen_at_random():
    assert {set_up(4, seed).seat for seed in range(20)} == {0, 1, 2, 3}


def test_only_cards_above_lv_1_may_be_set_aside_and_an_egg_dragon_is_lv_1(scene, me):
    high = [scene.card(stars=2), scene.card(stars=3), scene.awakening(stars=2)]
    me.hand = [scene.card(), scene.egg(), scene.awakening(), *high]
    scene.begin("opening")
    assert scene.offers("mulligan") == high


def test_cards_set_aside_are_replaced_and_go_under_the_deck_in_the_chosen_order(scene, me):
    first, second, kept = (scene.card(stars=2) for _ in range(3))
    me.hand = [first, second, kept, *scene.cards(3)]
    top = me.deck[-2:]
    scene.begin("opening")
    scene.answer(second, first, None)
    assert len(me.hand) == 6
    assert {kept, *top} <= set(me.hand)
    assert (me.deck[:2], len(me.deck)) == ([first, second], 20)


def test_a_hand_is_swapped_only_once(scene, me):
    me.hand = [high := scene.card(stars=2), *scene.cards(5)]
    me.deck += [drawn := scene.card(stars=3)]
    scene.begin("opening")
    scene.answer(high)
    assert ("mulligan", 0) not in scene.end_turn()
    assert drawn in me.hand
