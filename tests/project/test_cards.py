"""Rows → cards: copies, ids, typed fields and text in several languages."""

import pytest

import cardgen
from tests.support.games import file_of, layout_of, make_game, write
from tests.support.pdfs import text_of
from tests.support.tables import CELLS, FORMATS, cards_of, cells_of, fault_of, load, save


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_gives_the_same_cards_whatever_the_case_of_its_suffix(kind):
    assert cells_of(save(f"Cards.{kind.upper()}")) == CELLS


@pytest.mark.parametrize("heading", ["Copies", " QTY. ", "quantity", "Count:", "枚数", "数量", "數量", "張數"])
def test_copies_headings(heading):
    assert cards_of(write("cards.csv", f"name,{heading}\nOwl,4\n"))[0].copies == 4


def test_copies_values():
    cards = cards_of(write("cards.csv", "name,copies\nA,0\nB,\nC,3.0\nD,３\n"))
    assert [card.copies for card in cards] == [0, 1, 3, 3]


@pytest.mark.parametrize("typed", ["-1", "2.5", "two", "1.000", "1,000", "inf", "9" * 5000], ids=lambda text: text[:9])
def test_anything_else_as_copies_is_an_error_at_its_row(typed):
    fault = fault_of(write("cards.csv", f'name,copies\nOwl,1\nFox,"{typed}"\n'))
    assert (fault.code, fault.line) == ("bad-copies", 3)


def test_two_copies_columns_need_a_choice():
    path = write("cards.csv", "name,qty,count\nOwl,2,5\n")
    assert "qty, count" in fault_of(path).message
    assert cards_of(path, copies="Count")[0].copies == 5
    assert fault_of(path, copies="cuont").hint == "did you mean `count`?"


def test_six_digit_ids_are_never_copies():
    cards = cards_of(write("cards.csv", "code,name\n100001,Owl\n100002,Fox\n"))
    assert [card.copies for card in cards] == [1, 1]


def test_identity_is_the_id_else_the_name_else_the_content_and_never_the_row():
    rows = ["007,Owl,a", ",Fox,b", ",Guard,c", ",Guard,d", ",,e"]

    def ids(lines):
        return {card.values["text"]: card.id for card in cards_of(write("a.csv", "\n".join(["id,name,text", *lines])))}

    found = ids(rows)
    assert (found["a"], found["b"], len(set(found.values()))) == ("007", "Fox", 5)
    assert ids(reversed(rows)) == found


def test_cards_that_differ_only_in_a_nested_value_are_two_designs():
    path = write("cards.yaml", "- {name: Owl, stats: {hp: 1}}\n- {name: Owl, stats: {hp: 2}}\n")
    assert len({card.id for card in cards_of(path)}) == 2


def test_identical_rows_add_up_and_a_shared_id_is_an_error():
    assert [card.copies for card in cards_of(write("cards.csv", "name,qty\nOwl,2\nOwl,3\n"))] == [5]
    write("cards.csv", "id,name\n1,Owl\n1,Fox\n")
    fault = fault_of(write("game.yaml", "sets: {units: {cards: cards.csv}}"))
    assert (fault.code, fault.line) == ("repeated-id", 3)
    assert "cards.csv:2" in fault.hint


def with_field(field, typed):
    return make_game(f'name,value\nOwl,"{typed}"\n', units={"fields": {"value": field}})


@pytest.mark.parametrize(
    ("field", "typed", "value", "text"),
    [
        ("int", "３", 3, "3"),
        ("int", "3.0", 3, "3"),
        ("int", "+2", 2, "+2"),
        ("int", "−2", -2, "−2"),
        ("int", "007", 7, "007"),
        ("int", "", "", ""),
        ("number", "1,5", 1.5, "1,5"),
        ("number", "1.250", 1.25, "1.250"),
        ("bool", "No", False, "False"),
        ("text", "007", "007", "007"),
        ("image", "a\\b.png", "a\\b.png", "a\\b.png"),
        ({"type": "enum", "values": ["fire"]}, "FIRE", "fire", "fire"),
    ],
)
def test_typed_fields(field, typed, value, text):
    found = cards_of(with_field(field, typed))[0].values["value"]
    assert (found, str(found)) == (value, text)


@pytest.mark.parametrize(
    ("field", "typed", "words"),
    [
        ("int", "2.5", "whole number"),
        ("int", "1.000", "thousands"),
        ("int", "1 200", "thousands"),
        ("number", "1,234", "thousands"),
        ({"type": "int", "min": 1, "max": 9}, "10", "at least 1 and at most 9"),
        ({"type": "enum", "values": ["fire", "water"]}, "fier", "did you mean `fire`?"),
        ({"required": True}, " ", "required"),
        ("bool", "perhaps", "true or false"),
    ],
)
def test_a_value_of_the_wrong_type_names_its_card_and_column(field, typed, words):
    fault = fault_of(with_field(field, typed))
    assert (fault.file, fault.line) == ("game/units.csv", 2)
    assert '"Owl": `value`' in fault.message
    assert words in str(fault)


def test_a_misspelt_field_is_reported():
    _, (warning,) = load(make_game("name,cost\nOwl,x\n", units={"fields": {"cots": "int"}}))
    assert warning.hint == "did you mean `cost`?"
    assert fault_of(make_game(units={"fields": {"cost": {"required": True}}})).code == "unknown-column"


@pytest.mark.parametrize("header", ["name,name_ja", "Name,Name (JA)", "name.en,name.ja"])
def test_a_column_for_each_language(header):
    result = cardgen.build(make_game(f"{header}\nOwl,ふくろう\n", languages=["en", "ja"]))
    assert "Owl" in text_of(file_of(result, lang="en"))
    assert "ふくろう" in text_of(file_of(result, lang="ja"))


def test_a_mapping_of_languages_and_one_that_only_looks_like_it():
    cards = [{"name": {"en": "Owl", "ja": "梟", "jp": "ふくろう"}, "stats": {"en": 3, "hp": 4}}]
    (card,) = cards_of(make_game(units={"cards": cards}, languages=["en", "ja"]), "other-language")
    assert (card.name, card.translated, card.values["stats"]["en"]) == ("Owl", {"ja": {"name": "梟"}}, 3)


def test_a_faulty_translation_does_not_hide_later_faults():
    _, faults = load(make_game("name,name_ja,qty\nOwl,#N/A,1\nFox,狐,x\n", languages=["en", "ja"]))
    assert [(each.code, each.line) for each in faults] == [("bad-cell", 2), ("bad-copies", 3)]


def test_any_heading_can_be_reached_from_a_layout():
    text = '{{ card.attack_power }} {{ card["Attack Power"] }} {{ card.攻撃力 }} {{ card.items }} {{ card["2nd"] }}'
    game = make_game("name,Attack Power,攻撃力,items,2nd\nOwl,1,2,3,4\n", layout_of(all={"text": text}))
    assert "1 1 2 3 4" in text_of(file_of(cardgen.build(game)))


@pytest.mark.parametrize("cell", ["R&D: cost < 3", "<b>x", "{{ 7*7 }}", "2*3*4", "**a** {b}", "007", "+2", "1.50"])
def test_a_cell_prints_as_typed(cell):
    assert cell in text_of(file_of(cardgen.build(make_game(f"name\n{cell}\n"))))
