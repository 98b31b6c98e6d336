"""The books' worked examples, played with the printed cards. An example sets its results in bold."""

import re
from functools import cache

import pytest

from cardgen.core.diagnostics import Report
from cardgen.core.units import MM
from cardgen.frames import TextRun, walk
from cardgen.rulebook.book import Book
from tests.games.pets_and_dice.scenes import Scene, box, game
from tests.support.bundled import bundled_renderer

LANGUAGES = ("en", "zh-Hant")


@cache
def text_of(lang):
    return (game().folder / f"rulebook.{lang}.md").read_text("utf-8")


def examples(lang):
    boxes = re.findall(r"^> \[!example\].*\n(.*)", text_of(lang), re.MULTILINE)
    return [[int(number.replace("−", "-")) for number in re.findall(r"\*\*(−?\d+)\*\*", text)] for text in boxes]


def paying_action():
    scene = Scene()
    tiger, points = scene.pet(scene.me, "F8", counters=3), []
    for play in (lambda: scene.use(tiger), lambda: scene.attack(tiger, scene.rival), scene.end_turn):
        play()
        points.append(tiger.points)
    assert tiger.design.action == 2
    return points


def a_defence_skill():
    for guards in (False, True):
        scene = Scene()
        bat, puffer = scene.pet(scene.me, "D1"), scene.pet(scene.rival, "W3", counters=1)
        scene.use(puffer)
        scene.attack(bat, puffer, ("guard", puffer) if guards else None)
        yield puffer.damage


def recovering():
    scene = Scene()
    scene.me.deck, scene.me.discards = scene.cards(10), scene.cards(5)
    scene.do("attack", ("recover", scene.pet(scene.me, "W6")))
    scene.end_turn()
    return [len(scene.me.deck)]


def a_first_turn():
    scene = Scene()
    me = scene.me
    me.hand = pup, frog, *_ = [*map(scene.card, ("F1", "G4", "E1")), *scene.cards(3)]
    assert scene.offers("draw") == [0]
    scene.do("attack", ("let go", ["dark", "heart", "light", "water"]))
    scene.do("deploy", (pup, "at Lv", 1), (frog, "at Lv", 1))
    scene.do("line up", ("rank up", me.pets[1]))
    return [me.rank, len(me.hand), 6 - len(me.orbs)]


def guard_or_block():
    for response, index in (("guard", 0), ("block", 1)):
        scene = Scene()
        pets = scene.pet(scene.rival, "G8"), scene.pet(scene.rival, "W2")
        scene.attack(scene.pet(scene.me, "F3"), pets[0], (response, pets[index]))
        yield pets[index].damage


def a_hit_on_the_deck():
    scene = Scene()
    scene.rival.hand = scene.cards(4)
    scene.attack(scene.pet(scene.me, "F4"), scene.rival)
    yield len(scene.rival.hand)
    scene.end_turn()
    yield from (len(scene.rival.deck), len(scene.rival.hand))


def two_ways_to_lv_3():
    stats = set()
    for rank in (1, 2):
        scene = Scene()
        me = scene.me
        scene.rank(rank)
        me.orbs, me.hand = ["fire"] * 6, [*map(scene.card, ("F1", "E1", "E4"))]
        pup = me.hand[0]
        if rank == 1:
            scene.do("deploy", (pup, "at Lv", 1))
            scene.do("line up", ("level up", me.pets[0]), ("level up", me.pets[0]))
        else:
            scene.do("deploy", (pup, "at Lv", 3))
        stats.add((me.pets[0].level, me.pets[0].hp, me.pets[0].atk))
        yield 6 - len(me.orbs)
    ((level, *shown),) = stats
    assert level == 3
    yield from shown


PLAYED = (paying_action, a_defence_skill, recovering, a_first_turn, guard_or_block, a_hit_on_the_deck, two_ways_to_lv_3)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("play", PLAYED)
def test_the_engine_reaches_the_numbers_of_each_worked_example(play, lang):
    assert len(examples(lang)) == len(PLAYED)
    assert list(play()) == examples(lang)[PLAYED.index(play)]


@pytest.mark.parametrize(("card", "attribute", "damage"), [("F1", "wood", 4), ("F1", "water", 1), ("L6", "dark", 6)])
def test_the_engine_reaches_the_numbers_in_the_card_notes(scene, me, rival, card, attribute, damage):
    scene.use(scene.pet(me, card, counters=2), target := scene.pet(rival, attribute))
    assert target.damage == damage
    assert all(str(damage) in re.search(f"'{card}': '(.*)'", text_of(lang))[1] for lang in LANGUAGES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_pet_and_awakening_has_a_note(lang):
    noted = re.findall(r"^  '([A-Z]\d+)': ", text_of(lang), re.MULTILINE)
    assert sorted(noted) == sorted(card.id for name in ("pets", "awakenings") for card in box().designs(name))


def test_both_books_have_the_same_sections_rulings_and_figures():
    pattern = r"^#+ |\{ours\}|\[!\w+\]|\b(?:show|diagram|anatomy|reference|components|credits)\("
    english, chinese = (re.findall(pattern, text_of(lang), re.MULTILINE) for lang in LANGUAGES)
    assert english == chinese


@pytest.mark.parametrize(("lang", "title"), [("en", "Summary"), ("zh-Hant", "規則摘要")])
def test_the_summary_is_the_whole_last_page_even_of_a_booklet(lang, title):
    report = Report()
    renderer = bundled_renderer("pets-and-dice", lang)
    book = Book(renderer, report)
    for width, height in ((148.5, 210), (139.7, 215.9)):
        last = book.pages((width * MM, height * MM))[-1]
        assert [mark.title for mark in last.bookmarks] == [title]
        assert any("Lv" in item.text for item, _ in walk(last.items) if isinstance(item, TextRun))
    assert [*report, *renderer.report] == []
