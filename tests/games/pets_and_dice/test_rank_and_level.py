import pytest


def test_raising_the_rank_takes_an_action_point_and_an_egg_but_no_orb(scene, me):
    pet, egg = scene.pet(me), scene.hold(scene.egg())
    scene.do("line up", ("rank up", pet))
    assert (me.rank, me.rank_eggs, me.hand, pet.points, len(me.orbs)) == (2, [egg], [], 0, 6)


@pytest.mark.parametrize(("rank", "levels"), [(1, [1, 2, 3]), (2, [2, 3]), (3, [])])
def test_only_a_pet_whose_lv_is_at_least_the_rank_raises_it_and_never_past_3(scene, me, rank, levels):
    scene.rank(rank)
    scene.hold(scene.egg())
    for stars in (1, 2, 3):
        scene.pet(me, stars=stars)
    assert [pet.level for action, pet in scene.offers("line up") if action == "rank up"] == levels


def test_nothing_rises_without_an_egg_dragon_in_hand(scene, me):
    pet = scene.pet(me)
    assert scene.offers("line up") == [("take back", pet)]


def test_raising_a_lv_takes_an_orb_of_the_attribute_and_an_egg_but_no_action_point(scene, me):
    me.orbs, pet, egg = ["wood", "fire"], scene.pet(me, "wood", points=-1), scene.hold(scene.egg())
    scene.do("line up", ("level up", pet))
    assert (pet.level, pet.eggs, me.orbs, pet.points, me.hand) == (2, [egg], ["fire"], 0, [])


def test_a_lv_rises_neither_past_3_nor_without_the_orb(scene, me):
    me.orbs = ["fire", "heart"]
    scene.hold(scene.egg())
    scene.pet(me, stars=3)
    scene.pet(me, stars=2).eggs = (scene.egg(),)
    scene.pet(me, "water")
    assert {action for action, _ in scene.offers("line up")} == {"lead", "take back", "rank up"}


@pytest.mark.parametrize("number", range(1, 6))
def test_any_printed_egg_serves_any_pet_and_nobody_is_asked_which(scene, me, number):
    me.hand = egg, _ = [scene.card(f"E{number}"), scene.egg()]
    scene.do("line up", ("level up", pet := scene.pet(me, "dark")))
    assert (pet.eggs, scene.choice.question) == ([egg], "line up")


def test_status_extend_applies_once_for_each_egg_and_the_damage_stays(scene, me, rival):
    pet = scene.pet(me, hp=3, atk=1, rec=1, extend_hp=2, extend_atk=3, extend_rec=1, damage=2)
    me.orbs, me.discards = ["fire"] * 4 + ["heart"] * 2, scene.cards(9)
    me.hand = [scene.egg(), scene.egg()]
    scene.do("line up", ("level up", pet), ("level up", pet))
    assert (pet.level, pet.hp, pet.damage) == (3, 5, 2)
    scene.end_turn()
    scene.end_turn()
    scene.attack(pet, rival)
    scene.end_turn()
    scene.end_turn()
    scene.do("attack", ("recover", pet))
    scene.end_turn()
    assert (len(rival.deck), len(me.deck)) == (20 - 7, 20 + 3)


def test_rank_ups_and_level_ups_may_be_repeated_and_mixed(scene, me):
    first, second = scene.pet(me), scene.pet(me)
    me.hand = [scene.egg() for _ in range(3)]
    scene.do("line up", ("rank up", first))
    assert ("rank up", second) not in scene.offers("line up")
    scene.answer(("level up", second), ("rank up", second))
    assert me.rank == 3


@pytest.mark.parametrize(("rank", "stars", "eggs", "levels"), [(1, 1, 2, [1]), (2, 1, 1, [1, 2]), (2, 2, 2, [2, 3])])
def test_from_rank_2_a_pet_may_be_deployed_with_eggs_up_to_lv_3(scene, me, rank, stars, eggs, levels):
    scene.rank(rank)
    me.orbs, me.hand = ["fire"] * 6, [scene.card(stars=stars), *(scene.egg() for _ in range(eggs))]
    assert [level for _, _, level in scene.offers("deploy")] == levels


def test_at_rank_3_a_pet_and_two_eggs_cost_one_orb(scene, me):
    scene.rank(3)
    me.hand = card, *_ = [scene.card(), scene.egg(), scene.egg()]
    scene.do("deploy", (card, "at Lv", 3))
    assert (me.pets[0].level, len(me.orbs), me.hand) == (3, 5, [])
