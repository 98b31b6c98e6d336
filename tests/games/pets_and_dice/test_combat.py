import pytest

from tests.games.pets_and_dice.scenes import does


def test_an_attack_spends_an_orb_of_the_pets_attribute_and_its_action_point(scene, me, rival):
    me.orbs = ["fire", "fire", "water"]
    pet = scene.pet(me)
    scene.attack(pet, scene.pet(rival))
    assert (pet.points, me.orbs) == (0, ["fire", "water"])
    assert ("attack", pet) not in scene.offers("attack")


def test_a_pet_cannot_attack_without_an_orb_of_its_attribute(scene, me):
    me.orbs = ["water", "heart"]
    pet = scene.pet(me)
    assert scene.offers("attack") == [("recover", pet), ("let go", ["water"])]


def test_there_may_be_any_number_of_attacks(scene, me, rival):
    me.orbs, target = ["fire"] * 6, scene.pet(rival)
    for pet in [scene.pet(me, atk=1) for _ in range(4)]:
        scene.attack(pet, target)
    assert target.damage == 4


def test_only_an_orb_that_no_pet_can_use_may_be_spent_for_no_effect(scene, me, rival):
    me.orbs, pet = ["fire", "dark", "heart"], scene.pet(me)
    assert scene.offers("attack") == [("attack", pet), ("recover", pet), ("let go", ["dark"])]
    scene.answer(("let go", ["dark"]))
    assert (me.orbs, pet.points, len(rival.deck)) == (["fire", "heart"], 1, 20)


def test_a_heart_lets_any_pet_put_its_rec_in_chosen_discards_under_the_deck_in_a_chosen_order(scene, me):
    me.orbs, pet = ["heart"], scene.pet(me, "dark", rec=2)
    me.discards = first, left, third = scene.cards(3)
    scene.do("attack", ("recover", pet), third, first)
    assert (me.deck[:2], len(me.deck), me.discards) == ([first, third], 22, [left])
    assert (me.orbs, pet.points) == ([], 0)


def test_a_recovery_larger_than_the_discard_pile_moves_all_of_it(scene, me):
    me.discards = [only] = scene.cards(1)
    scene.do("attack", ("recover", scene.pet(me, rec=3)), only)
    assert (len(me.deck), me.discards, scene.choice.question) == (21, [], "attack")


def test_discard_piles_are_public_but_decks_and_other_hands_are_not(scene):
    hidden = [(pile.name, pile.owner) for group in scene.rules.hidden(scene.state, 0) for pile in group]
    assert hidden == [("deck", 0), ("deck", 1), ("hand", 1)]


def test_any_opposing_pet_or_deck_may_be_attacked_whoever_leads(scene, me, rival):
    leader, behind = scene.pet(rival), scene.pet(rival)
    scene.pet(me)
    scene.do("attack", ("attack", scene.pet(me)))
    assert scene.offers("target") == [rival, leader, behind]


def test_the_attacked_pet_may_guard_and_others_may_block_unless_they_are_at_minus_1(scene, me, rival):
    target, upright, sideways, _ = (scene.pet(rival, points=points) for points in (0, 1, 0, -1))
    scene.do("attack", ("attack", scene.pet(me)), target)
    assert scene.offers("respond", rival) == [("guard", target), ("block", upright), ("block", sideways)]


@pytest.mark.parametrize("points", [1, 0])
def test_guarding_takes_1_less_damage_for_one_action_point(scene, me, rival, points):
    target = scene.pet(rival, points=points)
    scene.attack(scene.pet(me, atk=3), target, ("guard", target))
    assert (target.damage, target.points) == (2, points - 1)


def test_a_blocker_takes_the_damage_by_its_own_attribute_and_cannot_also_guard(scene, me, rival):
    target, blocker = scene.pet(rival, "water"), scene.pet(rival, "wood")
    scene.attack(scene.pet(me, "fire", atk=3), target, ("block", blocker))
    assert (target.damage, target.points, blocker.damage, blocker.points) == (0, 1, 6, 0)
    assert scene.choice.question == "attack"


def test_a_pet_can_block_for_the_deck_and_no_damage_spills_over(scene, me, rival):
    blocker = scene.pet(rival, hp=1)
    scene.do("attack", ("attack", scene.pet(me, atk=5)), rival)
    assert scene.offers("respond") == [("block", blocker)]
    scene.answer(("block", blocker))
    assert (len(rival.deck), rival.pets, rival.discards) == (20, [], [blocker.card])


@pytest.mark.parametrize("effect", [does("damage", "enemy_pet", 2), does("strike", amount=2)], ids=["pet", "deck"])
def test_nobody_may_guard_or_block_a_skill(scene, me, rival, effect):
    target = scene.pet(rival)
    scene.use(scene.pet(me, "fire", effect))
    assert ("respond", 1) not in scene.end_turn()
    assert target.damage + len(rival.discards) == 2


ATTRIBUTES = ("fire", "water", "wood", "light", "dark")
DAMAGE_FROM_ATK_3 = {
    "fire": (3, 2, 6, 3, 3),
    "water": (6, 3, 2, 3, 3),
    "wood": (2, 6, 3, 3, 3),
    "light": (3, 3, 3, 3, 6),
    "dark": (3, 3, 3, 6, 3),
}


@pytest.mark.parametrize("attacker", ATTRIBUTES)
def test_damage_is_doubled_against_a_weaker_attribute_and_halved_upward_against_a_stronger(scene, me, rival, attacker):
    me.orbs = [attacker] * 6
    for pet, target in [(scene.pet(me, attacker, atk=3), scene.pet(rival, each)) for each in ATTRIBUTES]:
        scene.attack(pet, target)
    assert tuple(pet.damage for pet in rival.pets) == DAMAGE_FROM_ATK_3[attacker]


@pytest.mark.parametrize(("attribute", "damage"), [("wood", (2 + 2) * 2 - 1), ("water", (2 + 2) // 2 - 1)])
def test_boosts_come_before_attributes_and_reductions_after(scene, me, rival, attribute, damage):
    pet, target = scene.pet(me, "fire", does("boost", "self", 2), atk=2), scene.pet(rival, attribute)
    scene.use(pet)
    scene.attack(pet, target, ("guard", target))
    assert target.damage == damage


@pytest.mark.parametrize("atk", [0, 1])
def test_damage_of_0_or_less_does_nothing(scene, me, rival, atk):
    target = scene.pet(rival, damage=2)
    scene.attack(scene.pet(me, atk=atk), target, ("guard", target))
    assert target.damage == 2


def test_damage_stays_from_turn_to_turn(scene, me, rival):
    target = scene.pet(rival)
    scene.attack(scene.pet(me, atk=3), target)
    for _ in range(4):
        scene.end_turn()
    assert (target.damage, target.hp) == (3, 5)


def test_a_pet_at_0_hp_is_discarded_with_its_eggs_and_awakenings(scene, me, rival):
    target, passive = scene.pet(rival, hp=3), scene.awakening("passive")
    target.eggs, target.awakenings = (egg := scene.egg(),), (passive,)
    scene.attack(scene.pet(me, atk=3), target)
    assert (rival.pets, rival.discards) == ([], [target.card, egg, passive])


def test_a_damaged_deck_draws_that_many_and_then_discards_that_many_of_any_in_hand(scene, me, rival):
    rival.hand = scene.cards(6)
    old, drawn = rival.hand[0], rival.deck[-2:]
    scene.attack(scene.pet(me, atk=2), rival)
    assert len(scene.offers("discard", rival)) == 8  # The hand limit is no bar.
    scene.answer(old, drawn[0])
    assert (len(rival.deck), len(rival.hand), rival.discards) == (18, 6, [old, drawn[0]])
    assert scene.choice.question == "attack"


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_attributes_do_not_multiply_damage_to_a_deck(scene, me, rival, attribute):
    scene.pet(rival, "wood")
    scene.attack(scene.pet(me, attribute, atk=3), rival)
    assert len(rival.deck) == 17


@pytest.mark.parametrize(("attribute", "left"), [("fire", 19), ("water", 17)])
def test_a_skill_that_defends_against_an_attribute_works_for_the_deck(scene, me, rival, attribute, left):
    pet = scene.pet(me, attribute, atk=3)
    scene.use(scene.pet(rival, "water", does("ward", amount=2, against="fire")))
    scene.attack(pet, rival)
    assert len(rival.deck) == left
