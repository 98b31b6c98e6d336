"""Searching the library, copying from it, and the credit that follows."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.core.resources import bundled
from cardgen.layout.elements import KINDS
from cardgen.layout.scenes import SCENES
from cardgen.project.library.catalogue import designers_words, drawings, lines_of
from cardgen.project.library.suggestions import Suggester
from tests.support.games import coded, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import picture_of, text_of

WITH_A_COIN = layout_of(rules={"text": "Pay {coin}", "markup": True, "box": [5, 5, 50, 30], "font_size": 30})
WITH_ART = layout_of(art={"image": "{{ card.art }}", "box": [5, 5, 50, 50]})


def found(words):
    return [icon["name"] for icon in passed(cardgen.icons(find=words)).to_json()["icons"]]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("money", "two-coins"),
        ("Health", "hearts"),
        ("victory points", "laurels"),
        ("wolves", "wolf-colour"),
        ("sheild", "shield"),
        ("crossed swords", "crossed-swords"),
        ("fire color", "fire-colour"),
        ("🦊", "fox-colour"),
        ("Drache", "dragon-colour"),
        ("ドラゴン", "dragon-colour"),
    ],
)
def test_the_search_knows_a_designer_s_words(words, first):
    assert found(words)[0] == first


@pytest.mark.parametrize("words", ["", " ", "qzxqzx", "../..", "x" * 100_000])
def test_a_search_may_find_nothing(words):
    assert found(words) == []


def test_the_library_is_whole_and_small():
    assert {name for names in designers_words().values() for name in names} <= set(drawings())
    assert {line.partition(":")[0] for line in lines_of("scenes.txt")} <= set(SCENES)
    assert set(KINDS["image"].keys["scene"].choices) == {"auto", *SCENES}
    assert sum(not drawing.is_colour for drawing in drawings().values()) > 4000
    files = [*bundled("data", "library").iterdir(), *bundled("fonts", "library").glob("*/*")]
    assert sum(path.stat().st_size for path in files) < 25e6


def test_an_unknown_icon_s_hint_is_the_command_that_mends_it():
    make_game(layout=WITH_A_COIN)
    hint = only_error(cardgen.build("game")).hint
    assert "`two-coins`" in hint
    command = hint.split("run `cardgen ")[1].split("`")[0].split()
    subprocess.run([sys.executable, "-m", "cardgen", *command], check=True, capture_output=True)
    result = passed(cardgen.build("game"))
    assert "game-icons.net (CC BY 3.0)" in text_of(file_of(result))
    assert "Delapouite" in file_of(result, "credits").read_text("utf-8")


def test_no_file_is_replaced_and_nothing_is_added_by_halves():
    make_game()
    write("game/icons/Coin.png", b"mine")
    assert only_error(cardgen.icons("game", add=["health", "coin"])).code == "file-exists"
    assert only_error(cardgen.icons("game", add="dragoon")).code == "unknown-icon"
    assert only_error(cardgen.icons("game", add="coins", name="../up")).code == "bad-value"
    assert only_error(cardgen.icons("crossroads", add="coins")).code == "outside-folder"
    assert [path.name for path in Path("game/icons").iterdir()] == ["Coin.png"]
    assert len(passed(cardgen.icons("game", add="health")).files) == 1
    assert passed(cardgen.icons("game", add="health")).files == ()
    for arguments in ({"game": "game"}, {"add": "coin"}):
        with pytest.raises(cardgen.UsageError):
            cardgen.icons(**arguments)


def test_an_icon_that_only_the_rulebook_shows_is_in_its_credits():
    make_game(rulebook="book.md")
    write("game/book.md", "# Credits\n\n{{ credits() }}\n\nPay {coin}.\n")
    passed(cardgen.icons("game", add=["coin", "fox-colour"]))
    result = passed(cardgen.build("game"))
    book = text_of(file_of(result, "rulebook"))
    assert ("Delapouite" in book, "CC BY 3.0" in book, "Microsoft" in book) == (True, True, False)
    assert "credits" not in [file.kind for file in result.files]


@pytest.mark.parametrize(("target", "kind"), [("makeplayingcards", "report"), ("png", "credits")])
def test_an_export_carries_the_credit(target, kind):
    make_game(layout=WITH_A_COIN, back="extends: card-back\n")
    passed(cardgen.icons("game", add="coin"))
    assert "Lorc" in file_of(passed(cardgen.export_game("game", to=target)), kind).read_text("utf-8")


def test_a_drawing_stands_in_until_the_picture_arrives():
    make_game("name,art\nFox,fox-colour.svg\nOwl,owl.png\n", WITH_ART)
    passed(cardgen.icons("game", add="fox-colour", art=True))
    passed(cardgen.icons("game", add="owl", art=True))
    result = passed(cardgen.build("game"))
    (warning,) = coded(result, "placeholder-art")
    assert ("stand-in (and 1 more" in warning.message, "units-fox.png" in warning.hint) == (True, True)
    fox = (0xFF, 0x82, 0x2D)
    assert fox in [colour for _, colour in picture_of(file_of(result), dpi=60).convert("RGB").getcolors(10**6)]
    for name in ("units-fox", "owl"):
        picture_of(file_of(result), dpi=100).save(f"game/art/{name}.png")
    result = passed(cardgen.build("game"))
    assert not coded(result, "placeholder-art")
    assert "Fluent" not in text_of(file_of(result))


def test_every_scene_is_drawn_and_differs_from_the_others():
    scenes = [name for name in SCENES if name != "none"]
    layout = layout_of((40, 20), art={"image": "🦊", "scene": "{{ card.name }}", "tint": "#804020"})
    make_game("\n".join(["name", *scenes]), layout)
    images = [file.path for file in passed(cardgen.export_game("game", to="png", dpi=72)).files if file.kind == "image"]
    assert len({path.read_bytes() for path in images}) == len(scenes)


def test_each_font_is_embedded_under_its_own_name():
    names = ["alegreya", "crimson", "bitter", "fredoka", "cinzel", "oswald", "orbitron", "caveat", "bangers", "pirata"]
    texts = {name: {"text": "Zoë 12 森", "font": name, "box": [5, 5 + 7 * at, 50, 7]} for at, name in enumerate(names)}
    make_game(layout=layout_of(**texts))
    embedded = subprocess.check_output(["pdffonts", file_of(passed(cardgen.build("game")))], text=True).lower()
    assert [name for name in names if name not in embedded] == []


def test_a_build_opens_nothing_of_the_library_even_if_it_has_a_copy():
    make_game(layout=WITH_A_COIN)
    passed(cardgen.icons("game", add="coin"))
    program = """import sys, json, cardgen
opened = []
sys.addaudithook(lambda event, given: opened.append(str(given[0])) if event == "open" else None)
assert cardgen.build("game").ok
print(json.dumps(opened))"""
    opened = json.loads(subprocess.run([sys.executable, "-c", program], check=True, capture_output=True).stdout)
    folders = bundled("data", "library"), bundled("fonts", "library")
    assert any(name.endswith("coin.svg") for name in opened)
    assert [name for name in opened if any(map(Path(name).is_relative_to, folders))] == []


@pytest.mark.parametrize(
    ("name", "kind", "drawing"),
    [
        ("Ember Fox", "Beast", "fox-colour"),
        ("Crown of the Sea", "", "crown-colour"),
        ("Xyzzy", "Dragon", "dragon-colour"),
        ("Drachenschatz", "", "dragon-colour"),
        ("Winterfuchs", "", "fox-colour"),
        ("森の狼", "", "wolf-colour"),
    ],
)
def test_a_card_s_noun_chooses_its_stand_in(name, kind, drawing):
    assert Suggester(in_colour=True).suggest(name, kind).drawing.name == drawing
