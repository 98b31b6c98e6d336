"""XLSX, XLS and ODS cells read as the spreadsheet shows them."""

import datetime

import openpyxl
import pytest
from odf.office import Annotation
from odf.text import P

from cardgen.formats.workbooks.cell_formats import formatted
from tests.support.games import write
from tests.support.tables import CELLS, ROWS, WORKBOOKS, cards_of, cells_of, fault_of, load, ods_cell, save


def one_cell(kind, cell):
    return save(f"cards.{kind}", [["name", "value"], ["Owl", cell]])


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_table_away_from_the_corner_keeps_its_row_numbers(kind):
    rows = [[], ["", "My game"], [], *(["", *row] for row in ROWS), [], ["", "Total", 19, "", 6]]
    path = save(f"cards.{kind}", rows)
    assert cells_of(path, "title-rows", "totals-row") == CELLS
    assert [card.span.line for card in load(path)[0].cards()] == [5, 6, 7]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_sheets_are_named_and_chosen(kind):
    path = save(f"cards.{kind}", Base=ROWS, **{"R&D": [["name"], ["Lab"]]})
    assert "R&D" in load(path)[1][0].message
    assert cells_of(path, "other-sheets") == CELLS
    assert cells_of(path, sheet="r&d") == [{"name": "Lab"}]
    assert fault_of(path, sheet="Bsae").hint == "did you mean `Base`?"


def test_a_hidden_sheet_is_not_the_default():
    book = openpyxl.load_workbook(save("cards.xlsx", Lookup=[["name"], ["Secret"]], Cards=ROWS))
    book["Lookup"].sheet_state = "hidden"
    book.save("cards.xlsx")
    assert cells_of("cards.xlsx", "other-sheets") == CELLS


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (3.0, "3"),
        (0.1 + 0.2, "0.3"),
        (123456789012, "123456789012"),
        (True, "TRUE"),
        ((0.25, "0%"), "25%"),
        ((7, "000"), "007"),
        ((datetime.datetime(2024, 3, 15), "dd/mm/yyyy"), "2024-03-15"),
        ((datetime.datetime(2024, 3, 15, 9, 30), "yyyy-mm-dd hh:mm"), "2024-03-15 09:30"),
        ((datetime.time(1, 30), "h:mm"), "01:30"),
    ],
)
def test_values(kind, cell, text):
    assert cells_of(one_cell(kind, cell))[0]["value"] == text


@pytest.mark.parametrize(
    ("number", "number_format", "text"),
    [
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, '0;-0;"–"', "–"),
        (2.5, "0", "3"),
        (1.5, "0.00", "1.50"),
        (1.5, "0.##", "1.5"),
        (1200, "#,##0", "1,200"),
        (123456789012345, "0", "123456789012345"),
        (25, '0"%"', "25%"),
        (3, '"Lv "General', "Lv 3"),
        (3, '0" a;b_c"', "3 a;b_c"),
        (-5, "[$€-407]0", "-€5"),
        (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$5.00"),
        (123456, "000-000", "123456"),
        (0.5, "# ?/?", "0.5"),
        (1500, '#,##0,"K"', "1500"),
    ],
)
def test_number_formats(number, number_format, text):
    assert formatted(float(number), number_format) == text


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_power_and_toughness_that_became_a_date_are_reported(kind):
    path = one_cell(kind, (datetime.datetime(2024, 2, 3), "d-mmm"))
    assert cells_of(path, "date-cell")[0]["value"] == "2024-02-03"


def test_ods_cells_read_as_shown_and_without_their_comments():
    percent = ods_cell("25%", valuetype="percentage", value=0.25)
    percent.insertBefore(comment := Annotation(), percent.firstChild)
    comment.addElement(P(text="too high?"))
    date = ods_cell("15.03.24", valuetype="date", datevalue="2024-03-15")
    path = save("cards.ods", [["name", "odds", "day"], ["Owl", percent, date]])
    assert cells_of(path) == [{"name": "Owl", "odds": "25%", "day": "2024-03-15"}]


@pytest.mark.parametrize(
    ("kind", "cell", "words"),
    [
        ("xlsx", "#DIV/0!", "#DIV/0!"),
        ("xlsx", "=1+1", "not saved"),
        ("ods", ods_cell("", formula="of:=1+1"), "not saved"),
    ],
    ids=["error", "xlsx formula", "ods formula"],
)
def test_an_error_or_an_unsaved_result_is_not_taken_for_a_blank(kind, cell, words):
    fault = fault_of(one_cell(kind, cell))
    assert (fault.code, fault.line) == ("bad-cell", 2)
    assert words in fault.message


def test_a_cell_merged_over_several_cards_is_reported():
    book = openpyxl.load_workbook(save("cards.xlsx", [["name", "suit"], ["Owl", "Air"], ["Bat", ""]]))
    book.active.merge_cells("B2:B3")
    book.save("cards.xlsx")
    merged = ods_cell("Air", valuetype="string", numberrowsspanned=2)
    for path in ("cards.xlsx", save("cards.ods", [["name", "suit"], ["Owl", merged], ["Bat", ""]])):
        assert [card.values["suit"] for card in cards_of(path, "merged-cell")] == ["Air", ""]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_damaged_workbook_is_unreadable(kind):
    whole = save(f"cards.{kind}").read_bytes()
    for data in (b"", b"name\nOwl\n", whole[: len(whole) // 3]):
        assert fault_of(write(f"cards.{kind}", data)).code == "unreadable"
