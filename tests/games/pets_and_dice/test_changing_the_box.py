"""What `check` says when the box is damaged, and how a designer adds to it."""

import pytest

import cardgen
from tests.support.games import coded, edit, file_of, passed, write
from tests.support.pdfs import text_of

NEW_PET = """
- id: F9
  name: {en: Coal Camel, zh-Hant: 煤炭駱駝}
  attribute: fire
  stars: 2
  hp: 6
  atk: 2
  rec: 2
  extend_hp: 2
  skill: {en: Smoke Screen, zh-Hant: 煙幕}
  action: 1
  turn: 2
  effects: [{do: bind, target: enemy_leader, amount: 1}, {do: shield, target: kin, amount: 1, against: water}]
  art: 🐫
"""


def errors_of(folder, games=1):
    result = cardgen.check(folder, games=games)
    assert not result.ok
    return "\n".join(str(each) for each in result.diagnostics if each.severity == "error")


def test_the_box_passes_its_check():
    (verdicts,) = passed(cardgen.check("pets-and-dice")).details["checks"]
    assert (verdicts["counts"], verdicts["sheets"], verdicts["play"]) == ("passed",) * 3


def test_a_missing_die_face_is_named(folder):
    edit(folder / "orbs.csv", "heart,Heart,心\n", "")
    errors = errors_of(folder)
    assert "has 5 of 6 faces" in errors
    assert "faces missing: heart" in errors


def test_a_die_face_that_repeats_is_named(folder):
    write(folder / "orbs.csv", "id,name,copies\nfire,Fire,2\nwater,Water,\nwood,Wood,\nlight,Light,\ndark,Dark,\n")
    assert 'shows "Fire" more than once' in errors_of(folder)


def test_too_few_dice_are_named(folder):
    edit(folder / "game.yaml", "count: 24", "count: 23")
    assert "4 players need 24 orb dice, and the box has 23" in errors_of(folder)


def test_a_box_without_egg_dragons_is_named(folder):
    for deck in (folder / "decks").iterdir():
        write(deck, "".join(line for line in deck.read_text("utf-8").splitlines(True) if not line.startswith("E")))
    errors = errors_of(folder)
    assert "there are no egg dragons" in errors
    assert "the deck `wildfire` has 33 cards" in errors


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("F1,2", "F1,5", '5 copies of "Cinder Pup" (F1); at most 4'),
        ("F5,1", "F5,4", '4 copies of "Forge Boar" (F5); at most 3'),
        ("E1,4", "E1,5", '5 copies of "Emberling" (E1); at most 4'),
        ("A3,1", "A3,3", '3 copies of "Meteor Shower" (A3); at most 2'),
    ],
)
def test_one_copy_too_many_is_named_with_its_line(folder, old, new, words):
    edit(deck := folder / "decks" / "wildfire.csv", old, new)
    (fault,) = coded(cardgen.build(folder, cards=["F1"]), "illegal-deck")
    assert words in fault.message
    assert deck.read_text("utf-8").splitlines()[fault.line - 1] == new


def test_a_fifth_copy_fails_the_check(folder):
    edit(folder / "decks" / "wildfire.csv", "F1,2", "F1,5")
    assert '5 copies of "Cinder Pup"' in errors_of(folder)


@pytest.mark.parametrize("declared", [False, True])
def test_a_pet_that_nobody_can_deploy_is_named(folder, declared):
    edit(folder / "pets.yaml", "餘燼犬}\n  attribute: fire", "餘燼犬}\n  attribute: heart")
    if declared:
        edit(folder / "game.yaml", "light, dark], required", "light, dark, heart], required")
    errors = errors_of(folder)
    assert "Cinder Pup" in errors
    assert ("nobody can deploy" if declared else "heart") in errors


def test_an_unknown_verb_is_named_with_the_one_that_was_meant(folder):
    edit(folder / "pets.yaml", "{do: convert, amount: 2, orb: fire}", "{do: covert, amount: 2, orb: fire}")
    errors = errors_of(folder)
    assert all(words in errors for words in ("unknown-verb", "pets.yaml:", "`covert`", "convert"))


def test_a_verb_that_prints_but_that_the_rules_lack_is_named(folder):
    edit(folder / "effects.yaml", "verbs:\n", "verbs:\n  dance: {text: dance.}\n")
    edit(folder / "pets.yaml", "{do: convert, amount: 2, orb: fire}", "dance")
    assert '"Kindle Chick" has the verb `dance`, which the rules lack' in errors_of(folder)


@pytest.mark.parametrize(
    ("effect", "words"),
    [("{do: might, target: self, amount: 1}", "`might` as an instant effect"), ("{do: mill, amount: -1}", "below 0")],
)
def test_an_effect_that_cannot_work_is_named(folder, effect, words):
    edit(folder / "pets.yaml", "{do: convert, amount: 2, orb: fire}", effect)
    assert words in errors_of(folder)


def test_one_counter_too_few_is_named_even_if_the_total_is_declared(folder):
    edit(folder / "counters.csv", "damage,1,24", "damage,1,23")
    edit(folder / "game.yaml", "total: 192", "total: 191")
    assert "too few damage counters of value 1: the box has 23, and play can need 24" in errors_of(folder)


def test_what_play_did_not_reach_is_named(folder):
    errors = errors_of(folder)
    assert all(
        words in errors for words in ("in 1 game, this never happened", "is deployed", "tier of", "the skill of")
    )


def test_a_record_alone_adds_a_pet_that_prints_and_plays(folder):
    with (folder / "pets.yaml").open("a", encoding="utf-8") as pets:
        pets.write(NEW_PET)
    edit(folder / "decks" / "wildfire.csv", "F1,2\nF2,2", "F1,1\nF2,1\nF9,2")
    printed = text_of(file_of(cardgen.build(folder, cards=["F9"])))
    assert all(words in printed for words in ("Coal Camel", "BIND DEFENCE", "An enemy leader loses 1 action point."))
    # Play passes only once every pet has been deployed, and each sentence of its skill has taken effect.
    assert passed(cardgen.check(folder)).details["checks"][0]["play"] == "passed"
