"""What the box holds, and how it prints."""

from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops

import cardgen
from cardgen.core.units import MM
from cardgen.frames import TextRun, walk
from cardgen.games.pets_and_dice import PetsAndDice
from tests.games.pets_and_dice.scenes import SIX_ORBS, box, game
from tests.support.bundled import bundled_pieces
from tests.support.games import file_of
from tests.support.pdfs import page_texts, picture_of, text_of

TAGS = ("bind", "ailment", "attack", "direct", "defence", "recovery", "enhance", "convert")
CARD_SETS = ("pets", "egg-dragons", "awakenings")


@pytest.fixture(params=["en", "zh-Hant"])
def laid_out(request):
    return request.param, bundled_pieces("pets-and-dice", request.param)


def texts_by_element(face):
    found = {}
    for item, _ in walk(face.items):
        if isinstance(item, TextRun) and item.origin:
            found[item.origin.element] = found.get(item.origin.element, "") + item.text
    return found


def test_the_sets_and_their_pieces():
    counts = {"pets": 108, "egg-dragons": 28, "awakenings": 24, "orb-dice": 144, "counters": 192, "aids": 4}
    assert Counter(piece.set for piece in box().pieces) == counts


def test_each_attribute_has_eight_pets_across_all_three_levels():
    pets = box().designs("pets")
    assert Counter(pet["attribute"] for pet in pets) == dict.fromkeys(SIX_ORBS[:5], 8)
    assert len({(pet["attribute"], pet["stars"]) for pet in pets}) == 15


@pytest.mark.parametrize("tag", TAGS)
def test_each_tag_is_on_at_least_three_pets(tag):
    assert sum(any(tag in effect["tags"] for effect in pet["effects"]) for pet in box().designs("pets")) >= 3


def test_pets_have_two_ailments_and_some_leader_effects():
    pets = box().designs("pets")
    assert {each["do"] for pet in pets for each in pet["effects"] if "ailment" in each["tags"]} == {"poison", "sleep"}
    assert sum(bool(pet["leader"]) for pet in pets) >= 5


def test_no_two_pets_share_a_name_a_skill_name_or_an_effect():
    pets = box().designs("pets")
    for columns in (["name"], ["skill"], ["effects", "leader"]):
        assert len({repr([pet[column] for column in columns]) for pet in pets}) == len(pets)


def test_every_pet_that_can_grow_gains_something():
    growing = [pet for pet in box().designs("pets") if pet["stars"] < 3]
    assert all(any(pet.get(f"extend_{stat}") for stat in ("hp", "atk", "rec")) for pet in growing)


def test_there_are_five_egg_dragons_and_both_kinds_of_awakening_at_every_star():
    awakenings = box().designs("awakenings")
    assert (len(box().designs("egg-dragons")), len(awakenings)) == (5, 12)
    assert len({(card["kind"], card["stars"]) for card in awakenings}) == 6


def test_the_printed_cards_are_exactly_four_legal_decks_that_use_every_design():
    decks = [box().deck(name) for name in box().decks]
    assert [len(deck) for deck in decks] == [40] * 4
    assert {card for deck in decks for card in deck} == {card for name in CARD_SETS for card in box().set(name)}
    designs = {card.key for name in CARD_SETS for card in game().sets[name].designs}
    assert {card.key for deck in decks for card in deck} == designs
    for deck in decks:
        copies = Counter(card.key for card in deck)
        assert all(copies[card.key] <= 5 - card.get("stars", 1) for card in deck)


def test_there_are_24_dice_each_with_the_six_orbs():
    assert [[face.id for face in die] for die in box().dice("orb-dice")] == [SIX_ORBS] * 24


def test_counters_can_show_any_amount_on_six_pets_for_each_of_four_players():
    pets = box().designs("pets")
    most = {
        "damage": max(pet["hp"] + pet.get("extend_hp", 0) * (3 - pet["stars"]) for pet in pets) - 1,
        "cooldown": max(pet["turn"] for pet in pets),
        "poison": 1,
        "sleep": 1,
    }
    stock = Counter((piece["kind"], piece["value"]) for piece in box().set("counters"))
    for kind, amount in most.items():
        share = [value for (own, value), count in stock.items() if own == kind for _ in range(count // 24)]
        sums = {sum(chosen) for size in range(len(share) + 1) for chosen in combinations(share, size)}
        assert sums >= set(range(amount + 1)), kind
    assert list(PetsAndDice(box()).faults()) == []


def test_a_pets_face_shows_what_the_rules_read(laid_out):
    lang, pieces = laid_out
    designs = {pet.key: pet for pet in box().designs("pets")}
    for piece in (piece for piece in pieces if piece.set == "pets"):
        pet, shown = designs[piece.key], texts_by_element(piece.face)
        shown = {element: "".join(text.split()) for element, text in shown.items()}
        assert (shown["number"], shown["value"]) == (pet.id, f"{pet['hp']}{pet['atk']}{pet['rec']}")
        assert shown["action"] == f"Action{-pet['action']}".replace("-", "−")
        assert shown["turn"] == f"Turn{pet['turn']}"
        for label in ("HP", "Atk", "Rec"):
            gain = pet.get(f"extend_{label}", 0)
            assert (f"{label}+{gain}" in shown["extend"]) == bool(gain)
        assert all(shown[element] for element in ("name", "skill_name", "tag", "effect"))
        assert shown["deck"] == game().text(f"decks.{piece.deck}", lang).upper()


def test_all_cards_share_one_back(laid_out):
    assert len({piece.back.items for piece in laid_out[1] if piece.set in CARD_SETS}) == 1


def test_card_text_keeps_4_mm_inside_the_trim(laid_out):
    for piece in (piece for piece in laid_out[1] if piece.set in (*CARD_SETS, "aids")):
        for face in piece.sides:
            runs = [
                (item, item.box.transformed(matrix)) for item, matrix in walk(face.items) if isinstance(item, TextRun)
            ]
            for run, place in runs:
                margin = min(place.x, place.y, face.width - place.right, face.height - place.bottom)
                assert margin >= 3.999 * MM, (piece.name, run.text)


def test_the_six_orbs_differ_in_shape_as_well_as_colour():
    shapes = []
    for orb in SIX_ORBS:
        result = cardgen.build("pets-and-dice", lang="en", cards=[f"orb-dice/{orb}"])
        page = picture_of(file_of(result, "dice"), dpi=100)
        coloured = page.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 60))
        left, top, _, _ = coloured.getbbox()
        shapes.append(coloured.crop((left + 8, top + 8, left + 59, top + 59)))
    for first, second in combinations(shapes, 2):
        assert ImageChops.difference(first, second).histogram()[255] > 150


def test_one_deck_prints_alone():
    result = cardgen.build("pets-and-dice", lang="en", decks=["riptide"], backs="none")
    path = file_of(result)
    assert (len(result.files), sum(each.pieces for each in result.sets), len(page_texts(path))) == (1, 40, 5)
    assert text_of(path).count("RIPTIDE") == 40
    assert "WILDFIRE" not in text_of(path)
