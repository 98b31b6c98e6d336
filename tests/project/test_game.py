"""game.yaml: its keys, totals, decks and variants, and how its files are found."""

import unicodedata
from pathlib import Path

import pytest

import cardgen
from tests.support.games import coded, edit, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import text_of
from tests.support.tables import cards_of, fault_of, load


def test_an_unknown_key_gets_a_suggestion():
    game = write("game.yaml", "format: 1\nsets:\n  units:\n    cards: [{name: Owl}]\n    layuot: a.yaml\n")
    fault = fault_of(game)
    assert (fault.code, fault.line, fault.hint) == ("unknown-key", 5, "did you mean `layout`?")


def test_a_later_format_is_the_only_error():
    assert fault_of(make_game(format=2, holograms=True)).hint == "upgrade cardgen"


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"languages": ["../en"]}, "bad-value"),
        ({"encoding": "klingon"}, "encoding"),
        ({"encoding": "undefined"}, "encoding"),
        ({"encoding": "unicode_escape"}, "encoding"),
        ({"title": {"ja": "梟"}}, "bad-value"),
        ({"units": {"dice": {"count": -1}}}, "bad-value"),
        ({"units": {"header_row": -1}}, "bad-value"),
        ({"units": {"expect": {"total": -1}}}, "bad-value"),
        ({"units": {"cards": "nowhere.csv"}}, "missing-file"),
        ({"units": {"cards": "."}}, "missing-file"),
        ({"fonts": {"mine": ""}}, "missing-key"),
        ({"words": "nowhere.yaml"}, "missing-file"),
    ],
)
def test_a_bad_setting_is_refused_at_its_line(settings, code):
    fault = fault_of(make_game(**settings))
    assert (fault.code, fault.file) == (code, "game/game.yaml")
    assert fault.line > 1


def test_an_empty_layout_does_not_print_blank_cards_in_silence():
    assert [each.file for each in coded(cardgen.build(make_game(layout="")), "empty-file")] == ["game/unit.yaml"]


def test_a_game_file_may_have_another_name():
    assert cards_of(write("mine.yaml", "sets:\n  units:\n    cards: [{name: Owl}]\n"))[0].key == "units/Owl"


def test_language_tags_are_tidied():
    assert load(make_game(languages=["EN", "zh_hant", "pt-br"]))[0].languages == ("en", "zh-Hant", "pt-BR")


def test_words_follow_the_language():
    words = {"cost": {"en": "Cost", "ja": "コスト"}}
    game = make_game(layout=layout_of(word={"text": "{{ words.cost }}"}), languages=["en", "ja"], words=words)
    result = cardgen.build(game)
    assert "Cost" in text_of(file_of(result, lang="en"))
    assert "コスト" in text_of(file_of(result, lang="ja"))


def test_declared_totals_warn_in_build_and_fail_check():
    expect = {"total": 4, "designs": 2, "by": {"suit": {"air": 2, "land": 2}}}
    game = make_game("name,suit,copies\nOwl,air,2\nFox,land,1\n", units={"expect": expect})
    messages = [each.message for each in coded(passed(cardgen.build(game)), "incomplete-set")]
    assert messages == ["`units` has 3 of 4 pieces", '`units` has 1 of 2 with suit land ("Fox")']
    assert not cardgen.check(game).ok


def test_each_set_counts_its_own_total():
    game = make_game("name\nA\nB\nC\n", layout_of(number={"text": "{{ card.name }} {{ index }} / {{ total }}"}))
    edit(game / "game.yaml", "sets:\n", "sets:\n  more: {cards: [{name: Z}], layout: unit.yaml}\n")
    assert "Z 1 / 1 A 1 / 3 B 2 / 3 C 3 / 3" in text_of(file_of(cardgen.build(game)))


def test_variants_change_add_and_include():
    variants = {
        "more": {"sets": {"units": {"add": [{"name": "Bat"}], "change": {"Owl": {"copies": 3}}}}},
        "all": {"includes": ["more", "all"]},
        "slip": {"sets": {"units": {"change": {"Olw": {"copies": 3}}}}},
    }
    game = make_game(variants=variants)
    assert [(card.id, card.copies) for card in cards_of(game)] == [("Owl", 1)]
    assert [(card.id, card.copies) for card in cards_of(game, variants=("all",))] == [("Owl", 3), ("Bat", 1)]
    assert fault_of(game, variants=("slip",)).hint == "did you mean `Owl`?"
    assert fault_of(game, variants=("mroe",)).code == "unknown-variant"


def test_a_set_in_decks_prints_as_those_decks():
    lists = {"air": {"cards": {"Owl": 2}}, "both": {"cards": "both.csv"}}
    game = make_game("name\nOwl\nFox\n", decks={"from": "units", "lists": lists})
    write(game / "both.csv", "name,qty\nowl,1\nFox,3\n")
    found = [(card.deck, card.id, card.copies) for card in cards_of(game)]
    assert found == [("air", "Owl", 2), ("both", "Owl", 1), ("both", "Fox", 3)]


def test_names_match_as_on_windows_and_macos():
    game = make_game(units={"cards": "Tables\\Café.csv"})
    write(game / "tables" / unicodedata.normalize("NFD", "CAFÉ.CSV"), "name\nFox\n")
    (game / "game.yaml").rename(game / "Game.YAML")
    assert "Fox" in text_of(file_of(cardgen.build(game)))


def test_the_game_in_the_current_folder_is_the_default():
    make_game(folder=".")
    assert [count.set for count in passed(cardgen.build()).sets] == ["units"]


def test_a_game_that_is_not_there():
    Path("empty").mkdir()
    assert only_error(cardgen.build("crossroad")).hint == "did you mean `crossroads`?"
    assert "no game.yaml" in only_error(cardgen.build("empty")).message
    assert "XLSX" in only_error(cardgen.build(write("cards.numbers", "x"))).hint
