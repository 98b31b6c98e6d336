"""XLSX, XLS and ODS cells read as the spreadsheet shows them."""

import datetime
from pathlib import Path

import openpyxl
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from odf.office import Annotation
from odf.table import CoveredTableCell
from odf.text import P
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import cardgen
from cardgen.formats.workbooks.cell_formats import shown_text
from tests.support.games import coded, file_of, layout_of, make_game, passed, write
from tests.support.libreoffice import converted
from tests.support.pdfs import fonts_of, text_of
from tests.support.pictures import save as save_picture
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
        ((datetime.time(1, 30), "h:mm"), "1:30"),
        ((datetime.time(0, 1, 30), "mm:ss"), "01:30"),
        ((26.5 / 24, "[h]:mm"), "26:30"),
        (1e-5, "0.00001"),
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
        (123456, "000-000", "123-456"),
        (2.5, "# ?/?", "2 1/2"),
        (-0.001, "0.0", "0.0"),
        (0, "#", ""),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"??_);_(@_)', "-"),
        (1500, '#,##0,"K"', "2K"),
    ],
)
def test_number_formats(number, number_format, text):
    assert shown_text(float(number), number_format) == text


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


WORDS = st.text("ab é1,;\"'<&\n\t=_x0🦉", min_size=1).map(lambda text: f"a{text}z")


@given(st.lists(st.tuples(WORDS, WORDS | st.integers(-(10**12), 10**12)), min_size=1, max_size=4))
def test_what_openpyxl_writes_reads_back_cell_for_cell(rows):
    path = save("cards.xlsx", [["id", "name", "value"], *([f"c{n}", *row] for n, row in enumerate(rows))])
    assert [(each["name"], each["value"]) for each in cells_of(path)] == [(name, str(value)) for name, value in rows]


def test_an_ods_duration_shows_as_it_does_there_and_a_short_date_is_reported():
    duration = ods_cell("26:30", valuetype="time", timevalue="PT26H30M00S")
    date = ods_cell("02/03", valuetype="date", datevalue="2026-02-03")
    path = save("cards.ods", [["name", "time", "stats"], ["Owl", duration, date]])
    assert cells_of(path, "date-cell") == [{"name": "Owl", "time": "26:30", "stats": "2026-02-03"}]


def test_a_date_shown_without_its_day_is_reported():
    assert cells_of(one_cell("xlsx", (datetime.datetime(1940, 1, 1), "mmm-yy")), "date-cell")


def test_what_a_merge_covers_does_not_print():
    (covered := CoveredTableCell(valuetype="string")).addElement(P(text="COVERED"))
    path = save("cards.ods", [["name", "text"], [ods_cell("Owl", valuetype="string", numbercolumnsspanned=2), covered]])
    for each in (path, converted(path, "xlsx"), converted(path, "xls")):
        assert cells_of(each) == [{"name": "Owl", "text": ""}]


@pytest.mark.parametrize("number_format", ["#", '0;-0;"-"'])
def test_no_copies_stay_none_however_the_zero_shows(number_format):
    path = save("cards.xlsx", [["name", "copies"], ["Owl", (0, number_format)], ["Fox", (1200, "#,##0")]])
    assert [card.copies for card in cards_of(path)] == [0, 1200]


def game_on(table, text, **settings):
    layout = layout_of(words={"text": text, "box": [5, 5, 53, 60]})
    return make_game(layout=layout, folder=".", units={"cards": str(table), **settings})


def test_a_formatted_number_counts_as_the_number_behind_it():
    text = "{{ card.value }} {{ card.value * 2 }} {{ card.value > 9000 }} {{ card.value == '12K' }}"
    for fields in ({}, {"value": "int"}):
        game = game_on(one_cell("xlsx", (12000, '0,"K"')), text, fields=fields)
        assert text_of(file_of(cardgen.build(game))).startswith("12K 24000 True True")


def rich(kind, *parts):
    """Each part is a text, or a text and its font's settings."""
    blocks = (part if isinstance(part, str) else TextBlock(InlineFont(**part[1]), part[0]) for part in parts)
    book = openpyxl.load_workbook(save("cards.xlsx", [["name", "value"], ["Owl", ""]]))
    book.active["B2"] = CellRichText(*blocks)
    book.save("cards.xlsx")
    return Path("cards.xlsx") if kind == "xlsx" else converted("cards.xlsx", kind).relative_to(Path.cwd())


@pytest.mark.parametrize("kind", WORKBOOKS)
@pytest.mark.parametrize(
    ("font", "words"), [({"strike": True}, "struck out"), ({"vertAlign": "superscript"}, "raised")]
)
def test_a_part_that_would_print_as_plain_text_is_reported_where_it_prints(kind, font, words):
    table = rich(kind, "Deal ", ("3", font), "2 damage")
    (warning,) = passed(cardgen.build(game_on(table, "{{ card.value }}"))).diagnostics
    assert (warning.severity, warning.code, warning.line) == ("warning", "cell-format", 2)
    assert f'"3" is {words}' in warning.message
    assert cardgen.build(game_on(table, "{{ card.name }}")).diagnostics == ()


def test_a_whole_cell_that_is_struck_out_is_reported():
    book = xlwt.Workbook()
    (sheet := book.add_sheet("Cards")).write(0, 0, "name")
    sheet.write(1, 0, "Owl", xlwt.easyxf("font: struck_out on"))
    book.save("cards.xls")
    assert coded(cardgen.build("cards.xls"), "cell-format")


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_bold_and_italics_print_only_with_rich_text(kind):
    table = rich(kind, "Deal ", ("two ", {"b": True}), ("more", {"i": True}), " *now*")
    text = "{{ card.value }} {{ (card.value ~ '!') | upper }} after{{ card.value | length }}"
    for rich_text, bold, italic in ((False, "Regular", "Regular"), (True, "Bold", "Italic")):
        path = file_of(cardgen.build(game_on(table, text, rich_text=rich_text)))
        assert text_of(path).startswith("Deal two more *now* DEAL TWO MORE *NOW*! after19")
        fonts = [fonts_of(path)[word].removeprefix("NotoSans-") for word in ("Deal", "two", "more", "TWO", "after19")]
        assert fonts == ["Regular", bold, italic, bold, "Regular"]


def test_a_game_started_from_a_workbook_has_rich_text_and_so_has_its_rulebook():
    passed(cardgen.new("mine", table=rich("xlsx", "Deal ", ("two", {"b": True}), " damage to every unit in play")))
    write("mine/game.yaml", Path("mine/game.yaml").read_text("utf-8") + "rulebook: book.md\n")
    write("mine/book.md", "{{ card('Owl').value }}")
    result = cardgen.build("mine")
    assert fonts_of(file_of(result))["two"] == fonts_of(file_of(result, "rulebook"), 1)["two"] == "NotoSans-Bold"


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_pictures_inside_a_workbook_are_reported(kind):
    book = openpyxl.load_workbook(save("cards.xlsx"))
    book.active.add_image(openpyxl.drawing.image.Image(save_picture("owl.png", size=(20, 20))), "C2")
    book.save("cards.xlsx")
    assert cells_of("cards.xlsx" if kind == "xlsx" else converted("cards.xlsx", kind), "workbook-pictures") == CELLS
