"""CSV and TSV files as people and their spreadsheets save them."""

import csv
import unicodedata

import pytest

from tests.support.games import write
from tests.support.tables import CELLS, ROWS, cards_of, cells_of, delimited, fault_of, load

CLEAN = delimited()
RESAVED = {
    "semicolons": delimited(delimiter=";"),
    "tabs": delimited(delimiter="\t"),
    "bars": delimited(delimiter="|"),
    "sep line": "sep=;\n" + delimited(delimiter=";"),
    "sep line, quoted and with a mark": '\ufeff"sep=;"\r\n' + delimited(delimiter=";"),
    "all quoted": delimited(quoting=csv.QUOTE_ALL),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16 little-endian": ("\ufeff" + delimited(delimiter="\t")).encode("utf-16-le"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 1),
    "no last line end": CLEAN.rstrip(),
    "header case and spaces": CLEAN.replace("name,cost,text,copies", " NAME , Cost,Text\xa0,Copies "),
    "empty rows": delimited([[], ROWS[0], [], ROWS[1], [""] * 4, *ROWS[2:], [" "], []]),
    "empty columns": delimited([["", row[0], "", *row[1:], "", ""] for row in ROWS]),
    "a thousand empty columns": delimited([row + [""] * 1000 for row in ROWS]),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces around cells": delimited([[f"\xa0{cell}\xa0" for cell in row] for row in ROWS]),
    "a space after each comma": CLEAN.replace(",3,", ", 3, "),
    "full-width copies": CLEAN.replace(",2\n", ",２\n"),
}


def saved(content, name="cards.csv"):
    return write(name, content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_file_reads_as_the_clean_one(form):
    assert cells_of(saved(RESAVED[form])) == CELLS


@pytest.mark.parametrize("title", ["My game\n", "My game,,,\n,,,\n", "My game,v3\nBy me\n\n"])
def test_title_rows_are_skipped_with_a_note(title):
    assert cells_of(saved(title + CLEAN), "title-rows") == CELLS


def test_header_row_settles_which_row_is_the_header():
    path = saved("a,b,c,d\n" + CLEAN)
    assert cells_of(path, header_row=2) == CELLS
    assert "from row 99" in fault_of(path, header_row=99).message


@pytest.mark.parametrize("last", ["Total,19,,6", "合計,,,6", ",,,6"])
def test_a_totals_row_is_no_card(last):
    assert cells_of(saved(CLEAN + last), "totals-row") == CELLS


def test_a_card_called_total_is_kept_with_a_warning():
    assert cards_of(saved(CLEAN + "Total,1,,1"), "totals-row")[-1].name == "Total"


def test_decimal_commas_count_as_numbers_and_print_as_typed():
    costs = [card.values["cost"] for card in cards_of(saved("name;cost\nOwl;1,5\nFox;0,25\n"))]
    assert (costs, list(map(str, costs))) == ([1.5, 0.25], ["1,5", "0,25"])


def test_semicolons_in_prose_do_not_split_cells():
    assert cells_of(saved("name,text\nOwl,a; b; c\nFox,d; e; f\n"))[1] == {"name": "Fox", "text": "d; e; f"}


def test_lines_are_counted_through_blank_rows_and_multi_line_cells():
    cards = cards_of(saved('sep=,\nname,text\n\nOwl,"a\nb"\nFox,c\n'))
    assert [card.span for card in cards] == [("cards.csv", 4), ("cards.csv", 6)]


def test_a_short_row_and_a_repeated_header_are_reported():
    assert cells_of(saved("name,cost\nOwl\nFox,2\n"), "ragged-row")[0] == {"name": "Owl", "cost": ""}
    assert cells_of(saved(CLEAN.replace("Mole", "Name,Cost,Text,Copies\nMole")), "repeated-header") == CELLS


def test_a_column_with_no_heading_is_kept():
    assert cells_of(saved("name,,cost\nOwl,x,1\n"), "unnamed-column")[0]["column_2"] == "x"


def test_a_row_of_units_is_reported():
    assert len(cards_of(saved("name,weight\n,(kg)\nOwl,1\n"), "units-row")) == 2


def test_a_list_with_no_header_is_told_where_its_first_word_went():
    game, (note,) = load(saved("Elephant\nTiger\nOwl\n"))
    assert (note.code, len(list(game.cards()))) == ("one-column", 2)
    assert "Elephant" in note.message


@pytest.mark.parametrize(
    ("content", "code", "line", "words"),
    [
        ("name,text\nOwl,a\nFox,draw, then discard\n", "ragged-row", 3, "quotes"),
        ("prompt\nA cat\nA dog\nWell, well\nA hen\n", "ragged-row", 4, "quotes"),
        ("name,cost,cost\nOwl,1,2\n", "repeated-column", 1, '"cost"'),
        ("name,HP,hp.\nOwl,1,2\n", "repeated-column", 1, '"HP" and "hp."'),
        ('name,text\nOwl,"never closed\nFox,b\n', "bad-row", 2, "close the quote"),
        ("name,cost\nOwl,#REF!\n", "bad-cell", 2, "#REF!"),
        ("```csv\nname\nOwl\n```\n", "bad-row", 1, "```"),
        ("Owl,3\nFox,4\n", "no-header", 1, "--header-row"),
        ("", "no-cards", None, "empty"),
        ("name\nOwl\nCafé\n".encode("cp1252"), "encoding", 3, "--encoding"),
        ("name\nOwl\n".encode("utf-16-le"), "encoding", 1, "--encoding"),
    ],
)
def test_what_cannot_be_read_for_sure_is_refused_by_its_cause(content, code, line, words):
    fault = fault_of(saved(content))
    assert (fault.code, fault.file, fault.line) == (code, "cards.csv", line)
    assert words in str(fault)


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Café"), ("cp850", "Café"), ("cp932", "表"), ("cp950", "龍")]
)
def test_a_named_encoding_is_used(encoding, name):
    assert cells_of(saved(f"name\n{name}\n".encode(encoding)), encoding=encoding) == [{"name": name}]


def test_a_byte_order_mark_wins_over_the_named_encoding():
    assert cells_of(saved(CLEAN.encode("utf-8-sig")), encoding="cp1252") == CELLS
