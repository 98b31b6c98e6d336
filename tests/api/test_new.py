import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import cardgen
from cardgen.core.resources import bundled, bundled_games
from cardgen.pipeline.schemas import schemas
from tests.support.games import coded, edit, file_of, make_game, only_error, passed, write
from tests.support.pdfs import text_of
from tests.support.pictures import save


def test_the_starter_builds_and_passes_all_three_checks():
    passed(cardgen.new("mine"))
    (verdicts,) = passed(cardgen.check("mine")).details["checks"]
    assert [verdicts[part] for part in ("counts", "sheets", "play")] == ["passed"] * 3
    assert {file.kind for file in passed(cardgen.build("mine")).files} == {"cards", "rulebook", "booklet"}
    assert len(Path("mine/rules.py").read_text("utf-8").splitlines()) < 70


def test_nothing_is_overwritten_and_nothing_half_written():
    write("mine/food.csv", "precious")
    assert only_error(cardgen.new("mine")).code == "file-exists"
    assert [path.read_text() for path in Path("mine").rglob("*")] == ["precious"]


def test_a_game_from_a_table_prints_what_the_bare_table_does_with_its_pictures():
    write("sheets/Tiere.csv", "Name;Kraft;Art;Dup\nBär;3;pics\\bär.png;2\nFuchs;1;fox.png;1\n".encode("cp1252"))
    save("sheets/pics/bär.png")
    save("sheets/art/fox.png")
    reading = {"copies": "Dup", "encoding": "cp1252"}
    bare = text_of(file_of(cardgen.build("sheets/Tiere.csv", **reading)))
    passed(cardgen.new("mine", table="sheets/Tiere.csv", **reading))
    Path("sheets").rename("gone")
    result = cardgen.build("mine", backs="none")
    assert (text_of(file_of(result)), result.sets[0].pieces, result.diagnostics) == (bare, 3, ())


def test_a_table_that_is_already_in_the_folder_stays_there():
    write("cards.csv", "name\nOwl\n")
    passed(cardgen.new(".", table="cards.csv"))
    assert "Owl" in text_of(file_of(cardgen.build()))


def test_a_faulty_table_starts_nothing():
    write("cards.csv", "name,copies\nOwl,two\n")
    assert only_error(cardgen.new("mine", table="cards.csv")).line == 2
    assert not Path("mine").exists()


@pytest.mark.parametrize("game", bundled_games())
def test_a_copy_of_a_bundled_game_prints_the_same_from_its_own_files(game):
    passed(cardgen.new("mine", like=game))
    assert "../" not in Path("mine/game.yaml").read_text("utf-8")
    assert {path.name for path in bundled("data", game).iterdir()} <= {path.name for path in Path("mine").iterdir()}
    own, theirs = (file_of(cardgen.build(each, lang="en", sets=["aids"])) for each in ("mine", game))
    assert own.read_bytes() == theirs.read_bytes()


def test_a_copy_knows_when_a_translation_goes_stale_or_missing():
    passed(cardgen.new("mine", like="crossroads"))
    edit("mine/contracts.csv", "Nine Lives", "Seven Lives")
    edit("mine/contracts.csv", "身軽な旅", "")
    result = cardgen.check("mine")
    assert ["c4" in each.message for each in coded(result, "stale-translation")] == [True]
    assert ["c5" in each.message for each in coded(result, "missing-translation")] == [True]


@pytest.mark.parametrize("options", [{}, {"like": "pets-and-dice"}, {"like": "crossroads"}, {"table": "cards.csv"}])
def test_the_yaml_points_to_schemas_that_accept_it_and_refuse_a_typo(options):
    write("cards.csv", "name,cost,text\nOwl,1,Hoots.\n")
    passed(cardgen.new("mine", **options))
    pointing = [
        path for path in Path("mine").rglob("*.yaml") if path.read_text("utf-8").startswith("# yaml-language-server")
    ]
    assert len(pointing) >= 3
    for path in pointing:
        text = path.read_text("utf-8")
        schema = json.loads((path.parent / text.splitlines()[0].partition("=")[2]).read_text("utf-8"))
        document = json.loads(json.dumps(yaml.safe_load(text)))
        jsonschema.validate(document, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({**document, "elements": {"title": {"txet": ""}}}, schema)


def test_the_published_schemas_are_those_of_this_version():
    assert {path.name: path.read_text("utf-8") for path in bundled("docs", "schemas").iterdir()} == schemas()


@pytest.mark.parametrize(
    ("layout", "cards", "words"),
    [
        ("playing-card", "rank,suit\n10,♥\n", "10"),
        ("text-card", "text\nName a **colour**.\n", "Name a colour."),
        ("creature-card", "name\nOwl\n", "Owl"),
        (
            "creature-card",
            "name,cost,type,text,flavour,attack,health\nOwl,1,Bird,Flies.,Who?,0,3\n",
            "Owl 1 Bird Flies. Who? 0 3",
        ),
        ("token", "name,value\nGold,5\n", "5 Gold"),
    ],
)
def test_the_general_layouts_need_few_columns_and_suit_the_strictest_shop(layout, cards, words):
    make_game(
        cards, f"format: 1\nextends: {layout}\n", "format: 1\nextends: card-back\n" if layout != "token" else None
    )
    assert words in text_of(passed(cardgen.build("game")).files[0].path)
    assert not coded(passed(cardgen.export_game("game", to="mbprint", allow_placeholders=True)), "safe-margin")
