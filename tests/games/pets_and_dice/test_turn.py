"""The order of a turn, and its draw, cooldown, ready, deploy, line-up and roll steps."""

import pytest

from tests.games.pets_and_dice.scenes import SIX_ORBS, does


def test_the_steps_come_once_each_in_order_and_then_the_turn_passes(scene):
    asked = [("draw", 0), ("skill", 0), ("skill", 1), ("attack", 0), ("deploy", 0), ("line up", 0)]
    assert scene.end_turn() == asked
    assert scene.end_turn()[0] == ("draw", 1)
    assert scene.end_turn() == asked


def test_a_pet_cannot_attack_in_the_turn_that_it_is_deployed(scene, me):
    me.orbs = ["fire"] * 6
    scene.do("deploy", (scene.hold(scene.card()), "at Lv", 1))
    assert scene.end_turn() == [("deploy", 0), ("line up", 0)]


@pytest.mark.parametrize(("rank", "limit"), [(1, 6), (2, 8), (3, 10)])
def test_any_number_of_cards_may_be_drawn_up_to_the_hand_limit_of_the_rank(scene, me, rank, limit):
    scene.rank(rank)
    me.hand = scene.cards(2)
    assert scene.offers("draw") == list(range(limit - 1))


def test_cards_are_drawn_from_the_top(scene, me):
    top = me.deck[-2:]
    scene.do("draw", 2)
    assert (set(me.hand), len(me.deck)) == (set(top), 18)


def test_a_hand_over_the_limit_draws_nothing_and_discards_nothing(scene, me):
    me.hand = scene.cards(9)
    assert scene.offers("draw") == [0]
    scene.end_turn()
    assert len(me.hand) == 9


def test_each_own_pet_gains_one_cooldown_counter_up_to_its_turn(scene, me, rival):
    for counters in (0, 1, 2):
        scene.pet(me, turn=2, counters=counters)
    other = scene.pet(rival, turn=2)
    scene.end_turn()
    assert ([pet.counters for pet in me.pets], other.counters) == ([1, 2, 2], 0)


def test_each_own_pet_regains_one_action_point_but_never_passes_1(scene, me, rival):
    for points in (-1, 0, 1):
        scene.pet(me, points=points)
    other = scene.pet(rival, points=0)
    scene.end_turn()
    assert ([pet.points for pet in me.pets], other.points) == ([0, 1, 1], 0)


def test_a_pet_at_0_can_do_nothing_in_its_own_turn(scene, me):
    pet = scene.pet(me, "fire", does("mill", amount=1), points=-1)
    me.hand = [scene.egg(), scene.awakening()]
    assert scene.offers("skill") == []
    assert [action for action, _ in scene.offers("attack")] == ["let go", "choose among"]
    assert ("rank up", pet) not in scene.offers("line up")


@pytest.mark.parametrize(
    ("rank", "level", "cost"),
    [(1, 1, 1), (1, 2, 2), (1, 3, 3), (2, 1, 1), (2, 2, 1), (2, 3, 2), (3, 1, 1), (3, 2, 1), (3, 3, 1)],
)
def test_deploying_costs_the_lv_less_the_ranks_gained_and_at_least_1(scene, me, rank, level, cost):
    scene.rank(rank)
    me.orbs = ["water"] * 5 + ["heart"]
    scene.do("deploy", (scene.hold(scene.card("water", stars=level)), "at Lv", level))
    assert me.orbs == ["water"] * (5 - cost) + ["heart"]


def test_only_orbs_of_its_own_attribute_deploy_a_pet(scene, me):
    me.orbs = ["fire", "heart", "heart", "water", "water", "water"]
    me.hand = [scene.card("fire", stars=2), scene.card("wood")]
    assert scene.offers("deploy") == []


def test_several_pets_may_be_deployed_and_each_joins_the_back_upright(scene, me):
    old = scene.pet(me)
    me.hand = cards = [scene.card("fire"), scene.card("water"), scene.card("wood")]
    order = [old.card, *cards]
    scene.do("deploy", *((card, "at Lv", 1) for card in cards[:]))
    assert [pet.card for pet in me.pets] == order
    assert [(pet.points, pet.counters) for pet in me.pets[1:]] == [(1, 0)] * 3


@pytest.mark.parametrize(("rank", "most"), [(1, 4), (2, 5), (3, 6)])
def test_at_most_3_plus_rank_pets_are_in_play(scene, me, rank, most):
    scene.rank(rank)
    me.orbs, me.hand = ["fire"] * 6, scene.cards(6)
    scene.pet(me)
    while options := scene.offers("deploy"):
        scene.answer(options[0])
    assert len(me.pets) == most


def test_the_line_may_be_put_in_any_order(scene, me):
    first, second, third = (scene.pet(me) for _ in range(3))
    scene.do("line up", ("lead", second), ("lead", third))
    assert me.pets == [third, second, first]


def test_the_line_closes_up_when_the_leader_leaves(scene, me):
    first, second, third = (scene.pet(me) for _ in range(3))
    scene.do("line up", ("take back", first))
    assert me.pets == [second, third]


def test_a_pet_taken_back_loses_everything_and_costs_orbs_again(scene, me):
    pet = scene.pet(me, "fire", does("mill", amount=1), action=2, damage=3)
    pet.eggs, pet.poisoned = (egg := scene.egg(),), True
    passive = scene.hold(scene.awakening("passive", rank1=[does("might", "self", 1)]))
    scene.do("skill", ("awaken", passive, pet), ("use", pet))
    scene.do("line up", ("take back", pet))
    assert (me.hand, me.discards, me.pets) == ([pet.card], [egg, passive], [])
    scene.end_turn()
    scene.end_turn()
    scene.do("deploy", (pet.card, "at Lv", 1))
    assert len(me.orbs) == 5
    scene.end_turn()
    (again,) = me.pets
    assert (again.level, again.damage, again.counters, again.points, again.awakenings) == (1, 0, 0, 1, [])


def test_only_spent_orbs_are_rolled_and_only_in_their_owners_turn(scene, me, rival):
    rival.orbs = ["dark"]
    scene.do("attack", ("choose among", sorted(SIX_ORBS)), "fire", "water", None)
    scene.end_turn()
    assert (me.orbs[:4], len(me.orbs), rival.orbs) == (SIX_ORBS[2:], 6, ["dark"])


def test_one_button_lets_go_the_orbs_that_no_pet_in_play_or_in_hand_needs_and_ends_the_step(scene, me):
    me.orbs = ["fire", "water", "dark", "dark", "heart"]
    scene.pet(me, "fire", points=-1)
    scene.hold(scene.card("water"))
    scene.do("attack", ("let go", ["dark", "dark", "heart"]))
    assert (me.orbs, scene.choice.question) == (["fire", "water"], "deploy")


def test_a_single_idle_orb_has_one_button_even_if_a_pet_in_hand_needs_it(scene, me):
    me.orbs, me.hand = ["water"], [scene.card("water")]
    assert scene.offers("attack") == [("let go", ["water"])]


def test_the_six_faces_come_up_about_equally_often(scene):
    rolled = []
    for _ in range(200):
        player = scene.players[scene.state.seat]
        player.orbs = []
        scene.end_turn()
        rolled += player.orbs
    assert all(160 < rolled.count(orb) < 240 for orb in SIX_ORBS)
