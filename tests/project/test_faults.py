"""Faults come all at once, located, and never as a traceback."""

import copy
import random
import shutil
from pathlib import Path

import pytest

import cardgen
from tests.support.games import LAYOUT, make_game, only_error, passed, write
from tests.support.tables import FORMATS, load, save

GAME = {
    "format": 1,
    "title": {"en": "Test"},
    "languages": ["en"],
    "art": "art",
    "icons": "art",
    "layouts": "art",
    "encoding": "utf-8",
    "palette": {"ink": "#123"},
    "styles": {"big": {"font_size": 12}},
    "words": {"cost": {"en": "Cost"}},
    "effects": {
        "verbs": {"hit": {"text": "Hit {{ target }}.", "takes": ["target"], "tags": ["a"], "targets": ["foe"]}},
        "terms": {"target": {"foe": "a foe"}},
        "conditions": {"night": "At night, {{ sentence }}"},
    },
    "print": {"paper": "a4", "backs": "fold", "gap": 1, "bleed": 1, "margin": 7, "grid": [1, 1], "scale": 100},
    "sets": {
        "units": {
            "cards": [{"id": "a", "name": "Owl", "cost": 1, "does": {"do": "hit", "target": "foe"}, "copies": 1}],
            "layout": "unit.yaml",
            "back": "unit.yaml",
            "kind": "cards",
            "fields": {"cost": {"type": "int", "min": 0, "required": True}, "does": "effects"},
            "expect": {"total": 2, "by": {"cost": {"1": 2}}},
        },
        "die": {"cards": "die.csv", "layout": "face.yaml", "dice": {"count": 1, "edge": 15}, "header_row": 1},
    },
    "decks": {"from": ["units"], "max_copies": "3", "min_size": 1, "lists": {"one": {"cards": {"a": 2}}}},
    "variants": {"v": {"includes": ["v"], "sets": {"units": {"change": {"a": {"cost": 2}}}}, "words": {"cost": "C"}}},
}
MANGLED = ["", "x", "art", -1, 0, 1e99, "9" * 400, [], [[]], ["x", {"y": 1}], {}, {"x": {"y": []}}, "{{ x", "a\0b", "/"]


def places(node, path=()):
    yield path
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from places(node[key], (*path, key))


def full_game(spec=GAME):
    make_game()
    write("game/game.yaml", spec)
    write("game/die.csv", "name,copies\nA,6\n")
    write("game/face.yaml", 'size: [15, 15]\nelements: {face: {text: "{{ card.name }}"}}\n')
    Path("game/art").mkdir(exist_ok=True)
    return Path("game")


def mangled(place, value):
    spec = parent = copy.deepcopy(GAME)
    for key in place[:-1]:
        parent = parent[key]
    parent[place[-1]] = value
    return full_game(spec)


def assert_explained(diagnostics):
    assert [each for each in diagnostics if not (each.message and each.file)] == []


def test_all_faults_come_in_one_run_with_file_line_and_hint():
    layout = LAYOUT + '  cost: {text: "{{ card.cots }}"}\n'
    game = make_game("name,cost,copies\nOwl,x,1\nFox,1,two\n", layout, units={"fields": {"cost": "int"}}, titel="A")
    result = cardgen.build(game)
    assert [(each.code, Path(each.file).name, each.line) for each in result.diagnostics] == [
        ("unknown-key", "game.yaml", 9),
        ("bad-value", "units.csv", 2),
        ("bad-copies", "units.csv", 3),
        ("unknown-field", "unit.yaml", 5),
    ]
    assert all(each.hint for each in result.diagnostics)
    assert not Path("output").exists()


@pytest.mark.parametrize("typo", ["card.nmae", "game.titel"])
def test_one_typo_is_one_error_however_many_cards(typo):
    game = make_game("name\n" + "".join(f"C{n}\n" for n in range(60)), LAYOUT.replace("card.name", typo))
    fault = only_error(cardgen.build(game))
    assert (fault.file, fault.line) == ("game/unit.yaml", 4)
    assert "did you mean" in fault.hint


def test_the_game_that_is_mangled_below_is_sound():
    assert passed(cardgen.build(full_game(), variants=["v"])).sets[0].pieces == 2


@pytest.mark.parametrize("key", GAME)
def test_any_value_anywhere_in_game_yaml_is_built_or_explained(key):
    rng = random.Random(key)
    for place in places(GAME[key], (key,)):
        for value in rng.sample(MANGLED, 2):
            assert_explained(cardgen.build(mangled(place, value), variants=["v"]).diagnostics)


@pytest.mark.parametrize("name", ["game.yaml", "units.csv", "unit.yaml", "words.yaml", "translations/ja.csv"])
@pytest.mark.parametrize("content", [b"", b"\0\1\2", b"\xff\xfe\0", b"- 1", None])
def test_an_empty_file_noise_or_a_folder_in_a_files_place_is_reported(name, content):
    game = make_game("name,name_ja\nOwl,Ho\n", languages=["en", "ja"], words="words.yaml")
    write(game / "words.yaml", "a: {en: b, ja: c}\n")
    path = write(game / name, content or b"")
    if content is None:
        path.unlink()
        path.mkdir()
    diagnostics = cardgen.build(game, lang="en").diagnostics
    assert_explained(diagnostics)
    assert diagnostics


@pytest.mark.parametrize("kind", FORMATS)
def test_a_table_with_damaged_bytes_is_read_or_explained(kind):
    rng, whole = random.Random(kind), shutil.copy(save(f"cards.{kind}"), "whole")
    for _ in range(25):
        data = bytearray(Path(whole).read_bytes())
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.choice(b'\0\n",:-[{&*9\xff')
        assert_explained(load(write(f"cards.{kind}", bytes(data)))[1])
