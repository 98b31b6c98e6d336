"""Each verb, target and condition of the effect vocabulary: what it does, and what it prints."""

import pytest

from cardgen.games.pets_and_dice import verbs
from cardgen.project.context import game_context
from cardgen.typeset.markup import plain_text
from tests.games.pets_and_dice.scenes import Scene, does, game


def test_the_rules_and_the_printed_vocabulary_have_the_same_words():
    vocabulary = game().vocabulary
    assert {*vocabulary.verbs} == {*verbs.PET_VERBS, *verbs.OTHER_VERBS, *verbs.LASTING_VERBS}
    assert {*vocabulary.terms["target"]} == {*verbs.PET_TARGETS}
    assert {"", *vocabulary.conditions} == {*verbs.CONDITIONS}


def test_damage_has_its_users_attribute_but_not_its_boosts(scene, me, rival):
    targets = [scene.pet(rival, attribute) for attribute in ("fire", "wood", "water")]
    scene.use(scene.pet(me, "fire", does("boost", "self", 5), does("damage", "all_enemies", 3)), rival)
    assert [pet.damage for pet in targets] == [3, 6, 2]


def test_strike_passes_through_the_hand(scene, me, rival):
    rival.hand = [held] = scene.cards(1)
    top = rival.deck[-1]
    scene.use(scene.pet(me, "fire", does("strike", amount=1)), rival, held)
    assert (rival.hand, rival.discards, len(rival.deck)) == ([top], [held], 19)


def test_mill_discards_from_the_top_past_the_hand_and_any_ward(scene, me, rival):
    top, rival.ward = rival.deck[-2:], 5
    scene.use(scene.pet(me, "fire", does("mill", amount=2)), rival)
    assert (set(rival.discards), rival.hand, scene.choice.question) == (set(top), [], "skill")


@pytest.mark.parametrize(("amount", "left"), [(1, [0, -1, -1]), (2, [-1, -1, -1])])
def test_bind_lowers_action_points_at_once_to_no_less_than_minus_1(scene, me, rival, amount, left):
    targets = [scene.pet(rival, points=points) for points in (1, 0, -1)]
    scene.use(scene.pet(me, "fire", does("bind", "all_enemies", amount)), rival)
    assert [pet.points for pet in targets] == left


def test_poison_deals_1_as_each_of_its_owners_turns_ends_whatever_the_armour(scene, me, rival):
    target = scene.pet(rival, hp=2, leader=[does("armour", "self", 3)])
    scene.use(scene.pet(me, "fire", does("poison", "enemy_pet"), does("poison", "enemy_pet")), target, target)
    left = []
    for _ in range(4):
        scene.end_turn()
        left.append([pet.hp for pet in rival.pets])
    assert (left, rival.discards) == ([[2], [1], [1], []], [target.card])


def test_a_sleeping_pet_does_nothing_but_recharge_until_its_owners_next_turn_ends(scene, me, rival):
    pet = scene.pet(me, "fire", does("sleep", "enemy_pet"), atk=1)
    sleeper = scene.pet(rival, "fire", does("shield", "self", 1), turn=1, points=0)
    rival.hand = [scene.egg(), scene.awakening()]
    scene.use(pet, sleeper)
    scene.do("attack", ("attack", pet), sleeper)
    assert scene.offers("respond") == []
    scene.end_turn()
    assert scene.offers("skill", rival) == []
    assert {action for action, _ in scene.offers("attack")} == {"let go", "choose among"}
    assert ("rank up", sleeper) not in scene.offers("line up")
    scene.end_turn()
    assert scene.offers("skill", rival) == [("use", sleeper)]


def test_a_pet_put_to_sleep_in_its_owners_turn_also_sleeps_through_the_next(scene, me, rival):
    sleeper = scene.pet(me)
    scene.use(scene.pet(rival, "fire", does("sleep", "enemy_pet"), does("ward", amount=1)), sleeper)
    awake = []
    for _ in range(3):
        scene.end_turn()
        awake.append(sleeper.can_act)
    assert awake == [False, False, True]


def test_shield_reduces_every_hit_and_adds_to_guarding(scene, me, rival):
    first, second = scene.pet(me, "fire", atk=4), scene.pet(me, "dark", atk=4)
    scene.use(target := scene.pet(rival, "fire", does("shield", "self", 2)))
    scene.attack(first, target)
    scene.attack(second, target, ("guard", target))
    assert target.damage == 2 + 1


@pytest.mark.parametrize(("attribute", "damage"), [("dark", 3 * 2 - 2), ("fire", 3)])
def test_a_shield_against_an_attribute_ignores_the_others(scene, me, rival, attribute, damage):
    pet = scene.pet(me, attribute, atk=3)
    scene.use(target := scene.pet(rival, "light", does("shield", "self", 2, against="dark")))
    scene.attack(pet, target)
    assert target.damage == damage


def test_ward_reduces_every_hit_on_the_deck_and_none_on_a_pet(scene, me, rival):
    attackers = [scene.pet(me, "fire", atk=3), scene.pet(me, "dark", atk=1), scene.pet(me, "light", atk=3)]
    scene.use(warden := scene.pet(rival, "fire", does("ward", amount=2)))
    for pet, target in zip(attackers, (rival, rival, warden), strict=True):
        scene.attack(pet, target)
    assert (len(rival.deck), warden.damage) == (19, 3)


def test_heal_removes_damage_down_to_0_and_ends_poison(scene, me):
    healer = scene.pet(me, "wood", does("heal", "all_allies", 2), damage=3)
    scratched, poisoned = scene.pet(me, damage=1), scene.pet(me)
    poisoned.poisoned = True
    scene.use(healer)
    scene.end_turn()
    assert (healer.damage, scratched.damage, poisoned.damage) == (1, 0, 0)


def test_restore_puts_chosen_discards_under_the_deck_for_no_heart(scene, me):
    me.orbs, me.discards = [], scene.cards(3)
    chosen = me.discards[1]
    scene.use(scene.pet(me, "wood", does("restore", amount=1), rec=3), chosen)
    assert (me.deck[0], len(me.deck), scene.choice.question) == (chosen, 21, "skill")


def test_an_awakening_cannot_restore_itself(scene, me):
    card = scene.hold(scene.awakening(rank1=[does("restore", amount=1)]))
    scene.do("skill", ("awaken", card, scene.pet(me)))
    assert (len(me.deck), me.discards) == (20, [card])


def test_boosts_add_up(scene, me, rival):
    pet = scene.pet(me, "fire", does("boost", "self", 1), does("boost", "ally", 2), atk=1)
    scene.use(pet, pet)
    scene.attack(pet, rival)
    assert len(rival.deck) == 16


def test_rouse_gives_one_action_point_up_to_1(scene, me):
    pet, tired = scene.pet(me, "fire", does("rouse", "all_allies")), scene.pet(me, points=-1)
    scene.use(pet)
    assert (pet.points, tired.points) == (1, 1)


def test_charge_fills_another_skill_up_to_its_turn_in_time_for_this_step(scene, me):
    slow = scene.pet(me, "fire", does("mill", amount=1), turn=3)
    scene.use(scene.pet(me, "light", does("charge", "other_ally", 5)), slow)
    assert (slow.counters, scene.offers("skill")) == (3, [("use", slow)])


@pytest.mark.parametrize(("given", "fire"), [(["heart", "dark"], 3), (["heart", None], 2), ([None], 1)])
def test_convert_changes_up_to_that_many_chosen_orbs(scene, me, given, fire):
    scene.use(scene.pet(me, "fire", does("convert", amount=2, orb="fire")), *given)
    assert (me.orbs.count("fire"), len(me.orbs), scene.choice.question) == (fire, 6, "skill")
    assert not set(given) & set(me.orbs)


def test_reroll_rolls_the_chosen_orbs_together_and_keeps_the_rest(scene, me):
    me.orbs = ["heart", "dark", "dark", "dark", "dark"]
    scene.use(scene.pet(me, "fire", does("reroll", amount=3)), "dark", "dark")
    assert me.orbs == ["heart", "dark", "dark", "dark", "dark"]
    scene.answer("dark")
    assert (me.orbs[0], me.orbs[4], len(me.orbs)) == ("heart", "dark", 5)
    assert me.orbs[1:4] != ["dark"] * 3


@pytest.mark.parametrize(("target", "atk"), [("self", [5, 3, 3]), ("kin", [5, 5, 3]), ("all_allies", [5, 5, 5])])
def test_might_reaches_its_targets_only_while_its_pet_leads(scene, me, rival, target, atk):
    pets = [scene.pet(me, leader=[does("might", target, 2)]), scene.pet(me), scene.pet(me, "water")]
    assert [pet.atk for pet in pets] == atk
    assert scene.pet(rival).atk == 3
    scene.do("line up", ("lead", pets[1]))
    assert [pet.atk for pet in pets] == [3, 3, 3]


def test_grace_adds_to_recovering(scene, me):
    me.discards = scene.cards(5)
    scene.do("attack", ("recover", scene.pet(me, rec=1, leader=[does("grace", "self", 2)])))
    scene.end_turn()
    assert len(me.deck) == 23


def test_armour_reduces_skills_and_attacks_even_while_its_pet_sleeps(scene, me, rival):
    pet = scene.pet(me, "fire", does("sleep", "enemy_leader"), does("damage", "enemy_leader", 2), atk=3)
    target = scene.pet(rival, leader=[does("armour", "self", 1)])
    scene.use(pet, target, target)
    scene.attack(pet, target)
    assert target.damage == 1 + 2


def test_haste_adds_counters_in_the_cooldown_step_up_to_each_turn(scene, me):
    pets = [scene.pet(me, turn=3, leader=[does("haste", "all_allies", 1)]), scene.pet(me, turn=1)]
    scene.end_turn()
    assert [pet.counters for pet in pets] == [2, 1]


@pytest.mark.parametrize(("target", "reached"), [("self", [0]), ("kin", [0, 1]), ("all_allies", [0, 1, 2])])
def test_targets_among_your_pets_that_need_no_choice(scene, me, rival, target, reached):
    pets = [scene.pet(me, "fire", does("boost", target, 1)), scene.pet(me), scene.pet(me, "wood"), scene.pet(rival)]
    scene.use(pets[0])
    assert [index for index, pet in enumerate(pets) if pet.boost] == reached


@pytest.mark.parametrize(
    ("target", "offered"),
    [("ally", [0, 1]), ("other_ally", [1]), ("enemy_pet", [2, 3, 4, 5]), ("enemy_leader", [2, 4])],
)
def test_targets_that_are_chosen(target, offered):
    scene = Scene(3)
    effect = does("bind" if "enemy" in target else "boost", target, 1)
    pets = [scene.pet(player, "fire", effect) for player in scene.players for _ in range(2)]
    scene.use(pets[0])
    assert scene.offers("choose a pet") == [pets[index] for index in offered]


def test_all_enemies_are_the_pets_of_one_opponent():
    scene = Scene(3)
    pets = [scene.pet(player, "fire", does("damage", "all_enemies", 1)) for player in scene.players for _ in range(2)]
    scene.use(pets[0], scene.players[2])
    assert [pet.damage for pet in pets] == [0, 0, 0, 0, 1, 1]


def test_a_sentence_with_no_target_is_skipped(scene, me, rival):
    scene.use(scene.pet(me, "dark", does("sleep", "enemy_pet"), does("mill", amount=1)), rival)
    assert len(rival.deck) == 19


@pytest.mark.parametrize(("condition", "boosts"), [("leading", [1, 0]), ("wounded", [0, 1])])
def test_a_condition_looks_at_the_pet_that_uses_the_skill(scene, me, condition, boosts):
    pets = [scene.pet(me, "fire", does("boost", "self", 1, when=condition), damage=damage) for damage in (0, 1)]
    for pet in pets:
        scene.use(pet)
    assert [pet.boost for pet in pets] == boosts


@pytest.mark.parametrize(
    ("effects", "english", "chinese"),
    [
        ([does("damage", "enemy_pet", 2)], "Deal 2 damage to an enemy pet.", "對敵方一隻寵物造成 2 點傷害。"),
        ([does("mill", amount=1)], "An opponent discards the top card of their deck.", "一位對手棄掉牌庫頂的 1 張牌。"),
        ([does("bind", "enemy_pet", 2)], "An enemy pet loses 2 action points.", "敵方一隻寵物失去 2 點行動力。"),
        (
            [does("ward", amount=2, against="fire")],
            "Your deck takes 2 less damage from each fire hit this turn.",
            "你的牌庫本回合每次受到的火屬性傷害減少 2 點。",
        ),
        (
            [does("rouse", "self", when="wounded"), does("mill", amount=2, when="leading")],
            "If this pet is damaged, this pet regains 1 action point. "
            "Then, if this pet is your leader, an opponent discards the top 2 cards of their deck.",
            "若此寵物已受傷，此寵物回復 1 點行動力。接著，若此寵物是隊長，一位對手棄掉牌庫頂的 2 張牌。",
        ),
    ],
)
def test_sentences_agree_in_number_and_join_as_each_language_does(effects, english, chinese):
    for lang, sentence in (("en", english), ("zh-Hant", chinese)):
        assert " ".join(plain_text(game_context(game(), lang)["describe"](effects)).split()) == sentence


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_every_verb_and_target_prints_a_sentence_of_its_own_that_shows_the_amount(lang):
    describe, sentences = game_context(game(), lang)["describe"], []
    for name, verb in game().vocabulary.verbs.items():
        for target in verb.targets or [None]:
            sentences.append(describe([does(name, target, 7, orb="dark")]))
            assert ("7" in sentences[-1]) == ("amount" in verb.takes)
            assert sentences[-1].endswith("." if lang == "en" else "。")
    assert len(set(sentences)) == len(sentences)
