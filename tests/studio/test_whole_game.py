"""Edits of sets, columns, decks and the other settings. A change of name must leave every piece looking the same."""

import json
from pathlib import Path

import openpyxl
import pytest
import yaml

import cardgen
from cardgen.core.diagnostics import InputError
from cardgen.pipeline.schemas import schemas
from cardgen.studio.forms.shapes import game_form
from cardgen.studio.languages import translations_of
from tests.studio.driving import saved_rows
from tests.studio.without_a_browser import Studio, files, text
from tests.support.games import edit, make_game, write

GAME = """\
format: 1
title: {en: Woods, ja: 森}
languages: [en, ja]
palette: {moss: "#2f5d3a", bark: moss}  # ours
styles:
  loud: {bold: true, color: moss}
keywords: {loud: [Hunts]}
words:
  price: {en: Price, ja: 値段}
sets:
  units:
    cards: units.csv  # the main table
    layout: unit.yaml
    fields: {cost: int}
    expect: {by: {kind: {air: 2, land: 4}}}
  spells: {cards: spells.csv, layout: unit.yaml}
decks:
  from: [units]
  max_copies: 9 - card.cost
  lists:
    sky: {cards: {units/Owl: 2, Fox: 1}}
    den: {cards: den.csv}
boxes:
  main: {holds: [sky], color: moss}
  small: {holds: spells}
variants:
  dear: {sets: {units: {change: {Fox: {cost: 2}}, add: [{name: Bat, cost: 1, kind: air}]}}}
  all: {includes: [dear]}
rulebook: {text: {en: rules.md, ja: rules.md}, color: moss}
play:
  players: [2]
  zones: {draw pile: {visible: none}, hand: {per_player: true}}
  setup:
    # The cheap ones first.
    - {move: all, from: units, to: draw pile, where: card.cost < 9}
    - {shuffle: draw pile}  # well
    - {move: draw_pile | length // 3, from: draw pile, to: hand}
"""
LAYOUT = """\
elements:
  title: {text: "{{ card.name }}", box: [5, 5, 53, 10], style: loud, fill: "{{ palette.moss | lighten(0.8) }}"}
  cost: {text: "{{ words.price }} {{ card['cost'] }}", when: card.cost > 0, box: [5, 20, 53, 10], color: moss}
  text: {text: "{{ card.text }}", box: [5, 40, 53, 30], markup: true}
"""
BOOK = """\
# Rules

{% set owl = card('units/Owl') %}The card.cost of {{ owl.name }} is {{ owl.cost }}, and Zap's {{ card('Zap').cost }}.
{% for unit in cards('units') %}{{ unit.cost }} {% endfor %} of {{ count('sky') }}.
"""


@pytest.fixture
def studio():
    write("game/game.yaml", GAME)
    write("game/units.csv", 'name,name_ja,cost,kind,text\r\nOwl,梟,3,air,"Hunts, at night"\r\nFox,狐,1,land,Digs\r\n')
    write("game/spells.csv", "name,cost,text\nZap,7,Ouch\n")
    write("game/den.csv", "name,copies\nFox,3\n")
    write("game/unit.yaml", LAYOUT)
    write("game/rules.md", BOOK)
    write("game/translations/ja.csv", "key,source,translation,replaces\nspells/Zap/text,Ouch,痛い,\n")
    return Studio("game/game.yaml")


def settings():
    return yaml.safe_load(text("game/game.yaml"))


def looks(studio):
    """The fingerprints of the cards in both languages, and of the rulebook's text page."""
    views = studio.game.views
    assert [fault["message"] for fault in studio.faults() if fault["severity"] == "error"] == []
    cards = (card for lang in ("en", "ja") for card in views.cards(lang)[0].listed if card["set"] != "boxes")
    return [*(card["face"]["picture"] for card in cards), views.papers("en", "rulebook", {})[0].listed[-1]["picture"]]


def keys_in(form):
    inside = form["fields"] or filter(None, [form["item"]])
    return {form["name"], *(key for part in inside for key in keys_in(part))}


def test_the_forms_have_every_key_of_the_schema():
    def stated(schema):
        parts = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("additionalProperties")]
        return {*schema.get("properties", ()), *(key for part in parts if part for key in stated(part))}

    schema = json.loads(schemas()["game.schema.json"])
    del schema["properties"]["format"]
    for steps in ("setup", "opening"):  # The Rules tab has these from the rules' own vocabulary.
        del schema["properties"]["play"]["properties"][steps]
    assert stated(schema) - keys_in(game_form()) == set()


@pytest.mark.parametrize(
    "path",
    [
        ("sets", "units"),
        ("sets", "spells"),
        ("decks", "lists", "sky"),
        ("palette", "moss"),
        ("styles", "loud"),
        ("words", "price"),
        ("variants", "dear"),
        ("play", "zones", "draw pile"),
    ],
    ids=" ".join,
)
def test_all_that_names_a_thing_follows_its_new_name_and_one_undo_takes_it_back(studio, path):
    before, look = files("game"), looks(studio)
    studio.rename(*path, to="New One")
    assert looks(studio) == look and studio.about()["replaced"] == []
    assert "# the main table" in text("game/game.yaml")
    everything = "".join(data.decode() for data in files("game").values()).replace(f"{path[-1]}.csv", "")
    assert path[-1] not in everything and path[-1].replace(" ", "_") not in everything
    studio.undo()
    assert files("game") == before and studio.about()["replaced"] == []


@pytest.mark.parametrize(("name", "column"), [("units", "cost"), ("units", "name"), ("spells", "text")])
def test_a_renamed_column_is_followed_and_the_same_column_of_another_set_is_not(studio, name, column):
    studio.type("Fox", "units", cost="2")
    before, look = files("game"), looks(studio)
    studio.do("rename_column", set=name, column=column, heading="Mana Points")
    assert looks(studio) == look and studio.about()["replaced"] == []
    assert "The card.cost of" in text("game/rules.md")
    if column == "cost":
        assert Path("game/units.csv").read_bytes().startswith(b"name,name_ja,Mana Points,kind,text\r\nOwl")
        assert settings()["decks"]["max_copies"] == "9 - card.mana_points"
        assert settings()["variants"]["dear"]["sets"]["units"]["change"] == {"Fox": {"Mana Points": 2}}
        assert "card('Zap').cost" in text("game/rules.md") and text("game/unit.yaml") == LAYOUT
    studio.undo()
    assert files("game") == before


def test_a_removed_column_leaves_the_cards_and_the_settings_unless_something_still_needs_it(studio):
    studio.do("remove_column", set="units", column="kind")
    assert Path("game/units.csv").read_bytes().decode().split("\r\n")[1] == 'Owl,梟,3,"Hunts, at night"'
    assert "kind" not in text("game/game.yaml")
    studio.do("remove_column", set="spells", column="text")
    assert studio.design(card="units/")["layout"]["layers"][-1]["path"] == ["text"]
    before = files("game")
    with pytest.raises(InputError, match="still in use"):
        studio.do("remove_column", set="units", column="cost")
    assert files("game") == before


def test_columns_of_a_yaml_table_are_renamed_and_removed():
    make_game(units={"cards": "units.yaml"})
    write("game/units.yaml", "- {name: Owl, cost: 3, hp: 1}  # wise\n- name: Fox\n  cost: 1\n")
    studio = Studio("game/game.yaml")
    studio.do("rename_column", set="units", column="cost", heading="price")
    studio.do("remove_column", set="units", column="hp")
    assert text("game/units.yaml") == "- {name: Owl, price: 3}  # wise\n- name: Fox\n  price: 1\n"


def test_a_type_is_refused_by_the_cell_that_does_not_fit_it(studio):
    with pytest.raises(InputError, match=r"Owl.*`kind`.*units.csv:2"):
        studio.do("retype_column", set="units", column="kind", type="int")
    studio.do("retype_column", set="units", column="kind", type="enum")
    studio.set("sets", "units", "fields", "cost", "max", to="9")
    assert settings()["sets"]["units"]["fields"] == {
        "cost": {"type": "int", "max": 9},
        "kind": {"type": "enum", "values": ["air", "land"]},
    }


def test_a_setting_is_refused_if_it_is_wrong_or_was_changed_elsewhere(studio):
    seen = studio.game.version
    with pytest.raises(InputError, match="mos"):
        studio.set("boxes", "main", "color", to="mos")
    with pytest.raises(InputError, match="still in use"):
        studio.set("palette", "moss", to=None)
    assert text("game/game.yaml") == GAME
    studio.other_tab().set("boxes", "main", "color", to="red")
    with pytest.raises(InputError, match="another tab"):
        studio.do("set_setting", since=seen, path=["boxes", "main", "color"], value="blue", was="moss")
    studio.do("set_setting", since=seen, path=["print", "gap"], value="2, 3", was=None)
    assert settings()["print"] == {"gap": [2, 3]}
    studio.set("print", "gap", to=None)
    assert text("game/game.yaml") == GAME.replace("[sky], color: moss", "[sky], color: red")


def test_a_setting_in_a_file_of_its_own_is_changed_there():
    make_game(words="words.yaml")
    write("game/words.yaml", "# Ours\nprice: Price\n")
    Studio("game/game.yaml").set("words", "price", "en", to="Cost")
    assert text("game/words.yaml") == "# Ours\nprice: Cost\n"


def test_steps_keep_their_comments_as_they_move_and_a_stale_number_is_refused(studio):
    shuffling = {"shuffle": "draw pile"}
    studio.do("move_item", path=["play", "setup", 1], to=0, was=shuffling)
    studio.do("insert_item", path=["play", "setup", 0], value={"shuffle": "hand"}, was=None)
    expected = (
        "    - {shuffle: hand}\n    - {shuffle: draw pile}  # well\n    # The cheap ones first.\n    - {move: all"
    )
    assert expected in text("game/game.yaml")
    with pytest.raises(InputError, match="step 1"):
        studio.do("set_setting", path=["play", "setup", 0], value=None, was=shuffling)


def test_decks_are_changed_where_they_are_written(studio):
    for deck, card, copies, was in (("sky", "Owl", "", 2), ("den", "Owl", "1", 0), ("den", "Fox", "4", 3)):
        studio.do("set_deck_copies", deck=deck, card=f"units/{card}", copies=copies, was=was)
    assert settings()["decks"]["lists"]["sky"] == {"cards": {"Fox": 1}}
    assert saved_rows("game/den.csv") == [["Fox", "4"], ["Owl", "1"]]
    edit("game/rules.md", "count('sky')", "1")
    assert "the box “main”" in studio.do("remove_deck", name="sky")["notices"][0]
    studio.do("remove_deck", name="den")
    studio.do("add_deck", name="All", sets=["units"])
    assert studio.settings()["decks"] == {"All": {"units/Owl": 1, "units/Fox": 1}}


def test_a_set_of_each_kind_builds_without_a_fault_and_can_be_removed_again():
    make_game()
    studio, before = Studio("game/game.yaml"), text("game/game.yaml")
    for kind in ("cards", "tokens", "dice", "boards", "standees"):
        studio.do("add_set", title=f"My {kind}", kind=kind)
    assert studio.faults() == []
    assert {file.kind for file in cardgen.build("game").files} >= {"cards", "tokens", "dice", "boards", "standees"}
    for kind in ("cards", "tokens", "dice", "boards", "standees"):
        studio.do("remove_set", set=f"my-{kind}")
    assert text("game/game.yaml") == before and Path("game/my-dice.csv").is_file()


def test_a_set_that_the_rulebook_shows_is_not_removed(studio):
    with pytest.raises(InputError, match=r"still in use.*Zap.*rules.md:3"):
        studio.do("remove_set", set="spells")
    assert text("game/game.yaml") == GAME


def test_a_workbook_s_tabs_become_sets_and_a_csv_copy_has_the_same_cards():
    make_game(units={"cards": "book.xlsx"})
    book = openpyxl.Workbook()
    for title, rows in (
        ("Units", [["Name", "Text"], ["Owl", "+1 Action"]]),
        ("Gems", [["Name", "Anzahl"], ["Ruby", 3]]),
    ):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.remove(book.worksheets[0])
    book.save("game/book.xlsx")
    studio, workbook = Studio("game/game.yaml"), Path("game/book.xlsx").read_bytes()
    assert studio.settings()["sets"][0]["other_sheets"] == ["Gems"]
    studio.do("add_sheets", set="units", sheets=["Gems"])
    assert [(own["title"], own["pieces"]) for own in studio.settings()["sets"]] == [("units", 1), ("Gems", 3)]
    studio.do("use_csv_copy", set="units")
    studio.type("Owl", name="Bat")
    assert saved_rows("game/units-2.csv") == [["Bat", "+1 Action"]]
    assert Path("game/book.xlsx").read_bytes() == workbook


def states(studio, lang):
    return {own["key"]: own["state"] for own in translations_of(studio.game.snapshot(), lang)["texts"]}


def test_translations_are_marked_and_saved_where_the_game_keeps_them(studio):
    studio.set("words", "price", "en", to="Cost")
    studio.do("translate", key="units/Owl/name", lang="ja", text="ふくろう", was="梟")
    assert saved_rows()[0][1] == "ふくろう" and states(studio, "ja")["words.price"] == "stale"
    studio.do("add_language", lang="FR")
    assert states(studio, "fr")["units/Owl/name"] == "missing"
    studio.do("translate", key="units/Owl/name", lang="fr", text="Chouette 2", was="")
    assert states(studio, "fr")["units/Owl/name"] == "differs"
    studio.do("start_rulebook", lang="fr")
    assert settings()["rulebook"]["text"]["fr"] == "rules.fr.md" and text("game/rules.fr.md") == BOOK
    studio.do("remove_language", lang="fr")
    studio.do("add_language", lang="fr")
    assert states(studio, "fr")["units/Owl/name"] == "differs"


def test_the_rulebook_is_never_written_over_unseen(studio):
    studio.do("write_rulebook", lang="en", text=f"{BOOK}Mine\n", was=BOOK)
    write("game/rules.md", f"{BOOK}Theirs\n")
    assert studio.about()["replaced"] == ['rules.md no longer has "Mine", which you typed']
    with pytest.raises(InputError, match="another tab or program"):
        studio.do("write_rulebook", lang="en", text=f"{BOOK}Mine too\n", was=f"{BOOK}Mine\n")
    studio.do("put_back")
    assert text("game/rules.md") == f"{BOOK}Mine\n"
    assert [text(path) for path in Path("output").rglob("*.md")] == [f"{BOOK}Theirs\n"]


def test_new_makes_a_set_of_each_filled_tab():
    book = openpyxl.Workbook()
    for title, copies in (("Wild Units", 2), ("Gems", 3)):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Copies"])
        sheet.append(["Owl", copies])
    book.save("book.xlsx")
    assert [fault.code for fault in cardgen.new("made", table="book.xlsx", all_sheets=True).diagnostics] == ["left-out"]
    assert [(own.set, own.pieces) for own in cardgen.stats("made").sets] == [("wild-units", 2), ("gems", 3)]


def test_a_renamed_card_stays_in_its_decks_its_variants_and_the_rulebook(studio):
    before = files("game")
    studio.type("Fox", "units", name="Red Fox")
    studio.type("Owl", "units", name="Zap")
    assert studio.settings()["decks"] == {"sky": {"units/Zap": 2, "units/Red Fox": 1}, "den": {"units/Red Fox": 3}}
    assert [*settings()["variants"]["dear"]["sets"]["units"]["change"]] == ["Red Fox"]
    assert "card('units/Zap')" in text("game/rules.md")
    studio.undo()
    studio.undo()
    assert files("game") == before


def test_a_bare_table_becomes_a_game_when_it_gains_a_set_and_one_undo_takes_that_back():
    write("woods.csv", "name,cost\nOwl,3\n")
    studio = Studio("woods.csv")
    assert [own["name"] for own in studio.settings()["sets"]] == ["woods"]
    studio.do("add_set", title="Coins", kind="tokens")
    assert [*yaml.safe_load(text("woods/game.yaml"))["sets"]] == ["woods", "coins"]
    studio.undo()
    assert [*files()] == ["woods.csv"]


def test_an_edit_that_another_program_replaced_is_still_offered_back_after_a_column_is_renamed(studio):
    studio.type("Fox", "units", cost="2")
    edit("game/units.csv", "狐,2", "狐,5")
    assert len(studio.about()["replaced"]) == 1
    studio.do("rename_column", set="units", column="kind", heading="home")
    studio.do("put_back")
    assert saved_rows()[1][2] == "2"
