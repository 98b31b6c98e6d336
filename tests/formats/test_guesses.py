"""Each guess about a table is safe or announced, and has a setting that overrides it."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from tests.support.games import coded, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import text_of
from tests.support.tables import cards_of, cells_of, fault_of, load

WORDS = st.text("ab é1,;|\"'\n\t🦉", max_size=8).map(lambda text: text.strip().replace(" \n", "\n"))


def pieces(result):
    return sum(each.pieces for each in passed(result).sets)


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4), st.sampled_from(",;\t"), st.sampled_from([0, 1, 2]))
def test_what_the_csv_module_writes_reads_back_cell_for_cell(rows, separator, quoting):
    rows = [["id", "name", "text"], *([f"c{n}", *row] for n, row in enumerate(rows))]
    csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    assert [list(each.values()) for each in cells_of(write("cards.csv", text.getvalue().encode()))] == rows[1:]


def test_a_card_called_sum_is_printed():
    result = cardgen.build(write("u.csv", "name,cost,attack,copies\nAdd,1,2,1\nDivide,1,3,1\nSum,4,1,2\n"))
    assert pieces(result) == 4


@pytest.mark.parametrize("last", ["Sum,3,3", "Total,,3", "Total,1.5,3"])
def test_a_row_that_is_left_out_gets_a_warning_and_can_be_kept(last):
    table = f"name,cost,copies\nOwl,1,1\nFox,2,2\n{last}\n"
    (warning,) = (result := cardgen.build(make_game(table))).diagnostics
    assert (warning.severity, warning.line, pieces(result)) == ("warning", 4, 3)
    assert "totals_row: false" in warning.hint
    for stated, count in ((False, 6), (True, 3)):
        result = cardgen.build(make_game(table, units={"totals_row": stated}))
        assert (pieces(result), result.diagnostics) == (count, ())


def test_rows_above_an_unfamiliar_header_get_a_warning():
    assert [each.severity for each in load(write("u.csv", "Owl\n\nbeast,power\nFox,a\nBat,b\n"))[1]][:1] == ["warning"]


def test_quotes_between_tabs_print_as_typed():
    texts = ['"Stop', 'Move 6"', "x", '"Never again." said the owl', '"Hello"']
    path = write("u.tsv", "name\ttext\n" + "".join(f"C{n}\t{text}\n" for n, text in enumerate(texts)))
    assert [each["text"] for each in cells_of(path)] == texts


def test_two_stray_quotes_that_look_like_one_cell_are_reported():
    assert len(cells_of(write("u.tsv", 'name\ttext\nA\t"Stop\nB\tMove 6"\n'), "stray-quote")) == 2


def test_a_cell_that_excel_quoted_reads_as_one_beside_stray_quotes():
    path = write("u.tsv", 'name\ttext\nA\t"Dig.\nSay ""hi""."\nB\t"No," he said\n')
    assert [each["text"] for each in cells_of(path)] == ['Dig.\nSay "hi".', '"No," he said']


def test_two_separators_that_both_fit_are_reported():
    assert cells_of(write("u.csv", "name;cost, gold\nOwl;1,5\n"), "separator") == [{"name": "Owl", "cost_gold": "1,5"}]
    assert cells_of(write("u.csv", "sep=;\nname;cost, gold\nOwl;1,5\n"))


@pytest.mark.parametrize(
    ("first", "second"), [("Cost 💰", "Cost ⚡"), ("ATK+", "ATK-"), ("HP", "HP %"), ("काल", "कुल"), ("ค่า", "ค้า")]
)
def test_headings_that_differ_only_in_symbols_or_vowel_signs_are_two_columns(first, second):
    layout = layout_of(words={"text": f"{{{{ card['{first}'] }}}}/{{{{ card['{second}'] }}}}", "box": [5, 5, 50, 9]})
    for table in ("units.csv", [{"name": "Mill", first: 2, second: 1}]):
        game = make_game(f"name,{first},{second}\nMill,2,1\n", layout, units={"cards": table})
        assert text_of(file_of(cardgen.build(game))).startswith("2/1")
    assert pieces(cardgen.build("game/units.csv")) == 1


@pytest.mark.parametrize("heading", ["Anzahl", "수량", "Quantité", "Cantidad", "Кол-во", "Number of copies"])
def test_another_languages_copies_count_only_in_a_bare_table(heading):
    game = make_game(f"Name,{heading}\nGold,10\nRing,2\n")
    for source, count in ((game / "units.csv", 12), (game, 2)):
        result = cardgen.build(source)
        assert (pieces(result), [(each.severity, each.code) for each in result.diagnostics]) == (
            count,
            [("note", "copies-column")],
        )
    passed(cardgen.new("mine", table=game / "units.csv"))
    assert f'copies: "{heading}"' in Path("mine/game.yaml").read_text("utf-8")
    assert pieces(cardgen.build("mine")) == 12


def test_such_a_heading_gives_way_to_a_usual_one_and_to_words():
    assert [card.copies for card in cards_of(write("u.csv", "name,Anzahl,copies\nGold,10,2\n"))] == [2]
    assert [card.copies for card in cards_of(write("u.csv", "name,Menge\nGold,viel\n"), "copies-column")] == [1]


def test_ids_that_repeat_are_an_ordinary_column_in_a_bare_table():
    game = make_game("Name,Type,ID\nRed,Infantry,7\nRed,Cavalry,9\nBlue,Infantry,7\n")
    assert pieces(cardgen.build(game / "units.csv")) == 3
    assert only_error(cardgen.build(game)).code == "repeated-id"
    passed(cardgen.new("mine", table=game / "units.csv"))
    assert "id: false" in Path("mine/game.yaml").read_text("utf-8")
    assert pieces(cardgen.build("mine")) == 3


def test_another_column_can_hold_the_ids():
    assert [card.id for card in cards_of(make_game("name,Code,id\nOwl,a,1\nFox,b,1\n", units={"id": "code"}))] == [
        "a",
        "b",
    ]
    assert fault_of(make_game("name\nOwl\n", units={"id": "code"})).code == "unknown-column"


@pytest.mark.parametrize(
    "rows",
    [
        "social\tHum\nsocial\tSwap\nsolo\tStand\n",
        "a\tHum a song!\nb\tSwap\nc\tStand\n",
        "Hum\nSwap\nStand\n",
        "1\tHum\n2\tSwap\n3\tStand\n",
    ],
)
def test_a_table_with_no_header(rows):
    (message,) = cardgen.build(write("u.tsv", rows)).diagnostics
    assert (message.severity != "note", "--header-row 0" in message.hint) == (True, True)
    result = cardgen.build("u.tsv", header_row=0)
    assert (pieces(result), result.diagnostics) == (3, ())
    passed(cardgen.new("mine", table="u.tsv", header_row=0))
    assert all(word in text_of(file_of(cardgen.build("mine"))) for word in ("Hum", "Swap", "Stand"))


def test_the_columns_of_such_a_table_are_letters():
    assert cells_of(make_game("Owl,3\n", units={"header_row": 0})) == [{"a": "Owl", "b": "3"}]


@pytest.mark.parametrize("name", ["u.csv", "u.tsv", "u.xlsx", "u.xls", "u.json", "u.yaml"])
@pytest.mark.parametrize("start", ["<!doctype html><html>", "\ufeff\n<HTML lang=en>", "<!-- a -->\n<table>"])
def test_a_web_page_is_no_table(name, start):
    assert "a web page, not a table" in fault_of(write(name, f"{start}<p>Sign in, please</p>\n<p>a, b</p>")).message


def test_text_that_yaml_takes_an_anchor_from_is_reported():
    assert "quotes" in load(write("u.yaml", "- name: A\n  text: &1 damage to all\n"))[1][0].hint
    assert cells_of(write("u.yaml", "- {name: A, text: &rule Fly}\n- {name: B, text: *rule}\n"))
    assert coded(cardgen.build(make_game(layout="elements:\n  a:\n    text: Agent #7\n")), "cut-by-comment")


@pytest.mark.parametrize("kind", ["csv", "yaml", "json"])
def test_a_kanji_keeps_the_form_that_was_typed(kind):
    text = "name\n\ufa19田のe\u0301\n" if kind == "csv" else '[{"name": "\ufa19田のe\u0301"}]'
    assert cards_of(write(f"u.{kind}", text))[0].name == "\ufa19田のé"


@pytest.mark.parametrize(
    ("top", "is_doubted"),
    [
        ("Details,Values\nname,cost", True),
        ("name,cost\n,$", True),
        ("name,cost\nFireball,X", False),
        ("name,cost\nName,X", False),
        ("name,cost\n,2", False),
    ],
)
def test_a_second_row_of_headings_or_units_gets_a_warning(top, is_doubted):
    table = write("cards.csv", f"{top}\nOwl,3\nFox,4\n")
    assert bool(coded(cardgen.build(table), "second-header")) == is_doubted
    assert not coded(cardgen.build(table, header_row=1), "second-header")
