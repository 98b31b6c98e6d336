"""A fault names the cell or file that holds its text, and its remedy is data."""

import ast
import re
from pathlib import Path

import pytest

import cardgen
from cardgen.core.remedies import Hint, Remedy
from tests.studio import page_types
from tests.studio.without_a_browser import Studio, text
from tests.support.games import coded, edit, layout_of, make_game, only_error, passed, write

LONG = "長い名前" * 30
NAME = layout_of(title={"text": "{{ card.name }}", "box": [5, 5, 53, 10]})


def test_the_page_s_types_are_those_of_the_server_s_answers():
    assert {path.name: path.read_text("utf-8") for path in page_types.FOLDER.iterdir()} == page_types.declarations()


def test_the_terminal_words_a_remedy_and_the_page_gets_it_as_data():
    make_game("name\n" + "Owl " * 60)
    assert only_error(cardgen.build("game")).hint.endswith(
        "at game/unit.yaml:4 (write `min_font_size: 6` in the element)"
    )
    (fault,) = Studio("game/game.yaml").faults()
    assert (fault["hint"], fault["severity"]) == ("shorten the text, enlarge the box, or let it shrink", "error")
    assert [fault["remedies"][0][key] for key in ("kind", "name", "value")] == ["element", "min_font_size", "6"]
    assert (
        Hint("choose one", Remedy("table", "header_row"))
        == "choose one (use --header-row, or write `header_row:` in the set)"
    )
    assert type(cardgen.build("game").to_json()["diagnostics"][0]["hint"]) is str


def test_no_message_spells_out_a_flag_or_command_that_the_page_has_a_control_for():
    flags = "allow-placeholders|backs|paper|margin|orientation|dpi|icc|set|lang|copies|sheet|encoding|header-row|draft"
    flags += "|ignore|blank"
    keys = "back|kind|safe|sheet|copies|header_row|totals_row|fonts|mend|bleed|ignore|blank"
    spelled = re.compile(rf"--({flags})\b|`cardgen (build|check|proof|printed|download)|`({keys}):")
    found = []
    for path in Path(cardgen.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        remarks = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in remarks)
        # The page has no playtest, and the comments in a new game.yaml are for a text editor.
        if path.parent.name != "cli" and path.name not in ("playtest.py", "new.py", "remedies.py"):
            found += [(path.name, own) for own in texts if isinstance(own, str) and spelled.search(own)]
    assert found == []


@pytest.mark.parametrize(
    ("name", "cards", "place", "column"),
    [
        ("units.csv", f"name,name_ja\nOwl,{LONG}\n", "game/units.csv:2", "name:ja"),
        ("units.yaml", f"- name:\n    en: Owl\n    ja: {LONG}\n", "game/units.yaml:3", "name:ja"),
        ("units.csv", "name\nOwl\n", "game/translations/ja.csv:2", None),
    ],
)
def test_a_translation_that_overflows_is_found_where_it_is_typed(name, cards, place, column):
    make_game(cards, NAME, languages=["en", "ja"], units={"cards": name})
    write(f"game/{name}", cards)
    if not column:
        write("game/translations/ja.csv", f"key,source,translation\nunits/Owl/name,Owl,{LONG}\n")
    fault = Studio("game/game.yaml").faults()[0]
    assert (fault["code"], fault["place"], fault.get("column"), fault["element"]) == (
        "text-overflow",
        place,
        column,
        ["title"],
    )


def test_a_sentence_from_a_words_file_is_found_there_and_comes_before_the_warnings():
    layout = layout_of(
        edge={"text": "x", "box": [0.5, 40, 9, 9]},
        help={"text": "{{ card.name }}: {{ words.help }}", "box": [5, 5, 53, 10]},
    )
    make_game("name,name_ja\nOwl,梟\n", layout, languages=["en", "ja"], words="words.yaml")
    write("game/words.yaml", f"help:\n  en: Draw\n  ja: {LONG}\n")
    first, second = Studio("game/game.yaml").faults()
    assert (first["place"], first["stops_build"], "column" in first, second["code"]) == (
        "game/words.yaml:3",
        True,
        False,
        "safe-margin",
    )


def test_a_stale_translation_is_confirmed_and_every_later_change_is_noticed():
    passed(cardgen.new("roads", like="crossroads"))
    studio = Studio("roads/game.yaml")
    row = studio.table("contracts")["rows"][0]["cells"]
    english, japanese = (column for column in row if column.startswith("name"))

    def stale():
        found = [fault for fault in studio.faults() if fault["code"] == "stale-translation"]
        assert len(found) == len(coded(cardgen.build("roads", lang="ja", sets=["contracts"]), "stale-translation"))
        return found

    def retype(column, typed):
        studio.type(row["id"], "contracts", **{column: typed})

    retype(english, row[english].upper())
    (remedy,) = stale()[0]["remedies"]
    studio.do("set_translation", key=remedy["name"], lang=remedy["value"])
    assert stale() == []
    retype(english, "Another name")
    retype(japanese, "別の名前")
    assert stale() == []
    retype(english, "A third name")
    assert [fault["column"] for fault in stale()] == ["name:ja"]
    studio.undo()
    assert stale() == []


def test_a_translator_s_work_follows_a_card_that_is_renamed():
    make_game("name,text\nOwl,Hunts\n", languages=["en", "fr"])
    write("game/translations/fr.csv", "key,source,translation\nunits/Owl/name,Owl,Hibou\nunits/Owl/text,Hunts,Chasse\n")
    studio = Studio("game/game.yaml")
    studio.type("Owl", name="Snow Owl")
    assert "units/Snow Owl/text,Hunts,Chasse" in text("game/translations/fr.csv")
    assert [fault["code"] for fault in studio.faults()] == ["stale-translation"]


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("decks/wildfire.csv", "\n", "\n\n"),
        ("rulebook.en.md", "the", "a"),
        ("layouts/card.yaml", "format: 1", "format: 1\n"),
        ("words.yaml", "\n", "\n\n"),
        ("translations/zh-Hant.csv", "\n", "\n\n"),
    ],
)
def test_every_file_that_was_read_is_followed_and_no_other(path, old, new):
    passed(cardgen.new("pets", like="pets-and-dice"))
    game = Studio("pets/game.yaml").game
    game.views.papers("en", "rulebook", {})
    write("pets/notes.txt", "Not part of the game")
    assert not game.refresh(with_pictures=True)
    edit(f"pets/{path}", old, new)
    assert (game.refresh(), Path("pets", path).resolve().parent in game.folders) == (True, True)
