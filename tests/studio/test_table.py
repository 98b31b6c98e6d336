"""The Table tab as people use it: quickly, with double clicks, pasted columns and another program at the same file."""

from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.studio.driving import (
    CARDS,
    LAYOUT,
    built,
    cell,
    column_of,
    enter,
    keys,
    paste,
    press,
    saved_rows,
    show,
    typing,
)
from tests.support.browser import second_tab, settled
from tests.support.games import edit, make_game, write
from tests.support.tables import save as save_table

OWL, FOX, BAT = ["Owl", "3", "Hunts by night"], ["Fox", "10", "Digs"], ["Bat", "2", "Flies"]


@pytest.fixture
def table(studio):
    @contextmanager
    def start(cards=CARDS, **units):
        with studio(make_game(cards, LAYOUT, units=units)) as page:
            show(page, "Table")
            yield page
            settled(page)

    return start


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_only_the_rows_whose_bins_were_clicked_go(table):
    with table(CARDS + "Elk,1,Runs\nYak,5,Stands\nEel,6,Swims\n") as page:
        owl, bat, elk = (middle(page.get_by_label(f"Remove “{name}”")) for name in ("Owl", "Bat", "Elk"))
        page.mouse.dblclick(*owl, delay=80)
        page.mouse.click(*bat)
        page.wait_for_timeout(200)
        page.mouse.click(*elk)
        page.mouse.move(0, 0)
        expect(page.locator(".removed")).to_have_count(0)
    assert [row[0] for row in saved_rows()] == ["Fox", "Yak", "Eel"]


def test_a_value_goes_to_the_card_under_the_cursor_whatever_happens_to_the_rows_above(table):
    with table(CARDS + "Elk,1,Runs\n") as page:
        bin_, bat = middle(page.get_by_label("Remove “Owl”")), middle(cell(page, "Bat", "cost"))
        page.mouse.click(*bin_)
        page.mouse.click(*bat)
        page.keyboard.type("7\n")
        cell(page, "Fox", "name").click()
        for key in ("Shift+End", "Delete", "ArrowDown", "ArrowDown", "ArrowRight", "8"):
            page.keyboard.press(key)
        settled(page)
        edit("game/units.csv", "text\n", "text\nYak,5,Stands\n")
        expect(cell(page, "Yak", "cost")).to_be_visible()
        page.keyboard.type("9\n")
    assert saved_rows() == [["Yak", "5", "Stands"], ["Bat", "7", "Flies"], ["Elk", "89", "Runs"]]


def test_typing_on_a_card_that_was_removed_elsewhere_is_refused_and_reaches_no_other(table):
    with table() as page:
        cell(page, "Fox", "text").click()
        edit("game/units.csv", "Fox,10,Digs\n", "")
        expect(page.locator(".removed")).to_have_count(1)
        page.keyboard.type("Digs deep\n")
        expect(page.locator(".notice.unsaved")).to_contain_text("text of “Fox”: “Digs deep”")
    assert saved_rows() == [OWL, BAT]


def test_a_pasted_column_fills_cells_and_a_quoted_cell_stays_one(table):
    with table() as page:
        cell(page, "Owl", "cost").click()
        paste(page, "7\r\n8\r\n9\r\n")
        cell(page, "Fox", "text").click()
        paste(page, '"Digs\n""deep"""\n"Hi" she said\n')
        expect(cell(page, "Fox", "text")).to_have_text("Digs+1 line")
        cell(page, "Bat", "text").click()
        paste(page, "a\tb\n")
        expect(page.locator(".notice.unsaved")).to_contain_text("1 more column")
    assert saved_rows() == [["Owl", "7", OWL[2]], ["Fox", "8", 'Digs\n"deep"'], ["Bat", "9", '"Hi" she said']]


def test_a_paste_with_headings_adds_its_columns_in_one_step_and_ends_an_earlier_refusal(table):
    with table() as page:
        before = Path("game/units.csv").read_bytes()
        cell(page, "Owl", "name").click()
        paste(page, "Elch\t1\tRuft\tTier\n")
        expect(page.locator("#status")).to_have_text("Not saved")
        paste(page, "Name\tTyp\tText\tPunkte\n" + "".join(f"{name}\tTier\tRuft\t4\n" for name in "ABCD"))
        expect(page.locator("#status")).to_have_text("Saved")
        assert saved_rows() == [
            [name, cost, "Ruft", "Tier", "4"] for name, cost in zip("ABCD", ["3", "10", "2", ""], strict=True)
        ]
        keys(page, "Control+z")
        expect(cell(page, "Owl", "name")).to_be_visible()
        assert Path("game/units.csv").read_bytes() == before
        cell(page, "Bat", "text").click()
        paste(page, "a\tb\n")
        press(page, "Add 1 column and paste")
    assert saved_rows()[2] == ["Bat", "2", "a", "b"]


@pytest.mark.parametrize("clearing", [["Delete"], ["F2", "Control+a", "Backspace"]])
def test_a_block_pasted_into_a_cleared_cell_stays_after_enter_and_adds_rows(table, clearing):
    with table() as page:
        cell(page, "Bat", "name").click()
        for key in clearing:
            page.keyboard.press(key)
        paste(page, "Elk\t1\nYak\t5\nEel\t6\n")
        keys(page, "Enter")
        expect(column_of(page, "name")).to_have_text(["Owl", "Fox", "Elk", "Yak", "Eel"])
    assert saved_rows() == [OWL, FOX, ["Elk", "1", "Flies"], ["Yak", "5", ""], ["Eel", "6", ""]]


def test_ranges_are_copied_filled_down_and_cut_as_in_a_spreadsheet(table):
    with table() as page:
        cell(page, "Owl", "name").drag_to(cell(page, "Fox", "cost"))
        keys(page, "Control+c")
        assert page.evaluate("navigator.clipboard.readText()") == "Owl\t3\nFox\t10"
        cell(page, "Owl", "cost").click()
        cell(page, "Bat", "cost").click(modifiers=["Shift"])
        keys(page, "Control+d")
        cell(page, "Owl", "text").click()
        keys(page, "Control+x", "ArrowDown", "Shift+ArrowDown", "Control+v")
        cell(page, "Bat", "name").dblclick()
        page.keyboard.type("ty\n")
    assert saved_rows() == [["Owl", "3", ""], ["Fox", "3", OWL[2]], ["Batty", "3", OWL[2]]]


def test_new_cards_and_columns_are_typed_at_full_speed_and_their_text_stays_text(table):
    typed = '<img src=x onerror=alert(1)>, "=1+1"'
    with table() as page:
        page.get_by_role("button", name="Add row").click()
        typing(page, f"Elk\t7\t{typed}\nYak\t5\n")
        page.get_by_label("Copy “Fox”").click()
        typing(page, "\t11\n")
        press(page, "Add column")
        enter(page, "Heading", "Rarity")
        page.keyboard.type("rare\n")
        assert "onerror" in built(page)
    assert [row[:3] for row in saved_rows()] == [
        OWL,
        FOX,
        ["Fox 2", "11", "Digs"],
        BAT,
        ["Elk", "7", typed],
        ["Yak", "5", ""],
    ]
    assert saved_rows()[0][3] == "rare"


def test_a_sorted_table_keeps_its_order_while_it_is_edited(table):
    with table('name,cost,text\nOwl,"1,5",a\nSøren,10,b\nBat,"1,25",c\nElk,,d\n') as page:
        press(page, "cost")
        expect(column_of(page, "name")).to_have_text(["Bat", "Owl", "Søren", "Elk"])
        cell(page, "Bat", "cost").click()
        paste(page, "30\n20\n")
        settled(page)
        expect(column_of(page, "cost")).to_have_text(["30", "20", "10", ""])
        page.get_by_label("Search rows").fill("SOREN")
        cell(page, "Søren", "name").click()
        typing(page, "Fox\t")
        settled(page)
        expect(column_of(page, "name")).to_have_text(["Fox"])
    assert [row[:2] for row in saved_rows()] == [["Owl", "20"], ["Fox", "10"], ["Bat", "30"], ["Elk", ""]]


def test_a_row_that_comes_back_is_sorted_in(table):
    with table() as page:
        press(page, "name")
        page.get_by_label("Remove “Fox”").click()
        page.mouse.move(0, 0)
        expect(page.locator(".removed")).to_have_count(0)
        keys(page, "Control+z")
        expect(column_of(page, "name")).to_have_text(["Bat", "Fox", "Owl"])


def test_what_is_being_typed_is_saved_by_a_reload_and_asked_about_by_closing_the_tab(table):
    with table() as page:
        cell(page, "Owl", "text").click()
        page.keyboard.type("Hoots")
        expect(page.locator("#status")).to_have_text("Typing…")
        page.reload()
        expect(cell(page, "Owl", "text")).to_have_text("Hoots")
        keys(page, "Control+z")
        assert saved_rows() == [OWL, FOX, BAT]
        other = second_tab(page)
        cell(other, "Fox", "text").click()
        other.keyboard.type("Yips")
        with page.context.expect_event("dialog") as asked:
            other.close(run_before_unload=True)
        assert asked.value.type == "beforeunload"


def test_undo_takes_back_this_tab_s_edit_and_says_which(table):
    with table() as page:
        other = second_tab(page)
        for own, card in ((page, "Owl"), (other, "Fox")):
            cell(own, card, "cost").click()
            own.keyboard.type("9\n")
            settled(own)
        keys(page, "Control+z")
        expect(page.locator(".notice")).to_have_text("Undone: Change cost of “Owl”")
        expect(cell(other, "Owl", "cost")).to_have_text("3")
    assert saved_rows() == [OWL, ["Fox", "9", "Digs"], BAT]


def test_each_refused_cell_is_named_and_the_others_are_saved(table):
    with table() as page:
        page.route("**/api/table?*", lambda _: None)  # The page does not get to see the other program's save.
        write("game/units.csv", "name,cost,text\nOwl,4,Hunts by night\nFox,11,Digs\nBat,1,Flies\n")
        cell(page, "Owl", "cost").click()
        paste(page, "7\ta\n8\tb\n9\tc\n")
        lines = page.locator(".notice.unsaved li")
        expect(lines).to_contain_text(["cost of “Owl”: “7”", "cost of “Fox”: “8”", "cost of “Bat”: “9”"])
        expect(page.locator("#status")).to_have_text("Not saved")
        assert [row[1:] for row in saved_rows()] == [["4", "a"], ["11", "b"], ["1", "c"]]
        page.unroute_all(behavior="ignoreErrors")
        page.reload()
        expect(lines).to_have_count(3)
        press(page, "Dismiss")
        cell(page, "Owl", "cost").click()
        page.keyboard.type("5")
        edit("game/units.csv", "Owl,4", "Owl,6")
        page.keyboard.press("Enter")
        expect(cell(page, "Owl", "cost")).to_have_text("6")
        press(page, "Use mine anyway")
    assert saved_rows()[0] == ["Owl", "5", "a"]


def test_edits_that_a_save_from_an_older_copy_replaces_are_offered_back(table):
    with table() as page:
        cell(page, "Owl", "cost").click()
        page.keyboard.type("7\n8\n")
        settled(page)
        write("game/units.csv", CARDS.replace("Flies", "Sleeps"))
        expect(page.get_by_role("alert").locator("li")).to_contain_text(['cost of "Owl"', 'cost of "Fox"'])
        expect(page.locator("#status")).to_have_text("Not saved")
        press(page, "Put mine back")
        expect(page.get_by_role("alert")).to_have_count(0)
    assert saved_rows() == [["Owl", "7", OWL[2]], ["Fox", "8", "Digs"], ["Bat", "2", "Sleeps"]]


def test_a_sign_that_the_file_s_encoding_lacks_is_refused_by_its_cell(table):
    with table(encoding="shift_jis") as page:
        cell(page, "Fox", "cost").click()
        page.keyboard.insert_text("¥100")
        page.keyboard.press("Enter")
        expect(page.locator(".notice.unsaved")).to_contain_text("cost of “Fox”: “¥100”")
        expect(cell(page, "Fox", "cost")).to_have_text("10")
        assert Path("game/units.csv").read_text("utf-8") == CARDS
        press(page, "Save the table as UTF-8")
    assert Path("game/units.csv").read_bytes() == CARDS.replace("10", "¥100").encode("utf-8-sig")
    assert "encoding" not in Path("game/game.yaml").read_text("utf-8")


def test_japanese_input_stays_in_its_cell_until_it_is_confirmed_even_as_safari_confirms_it(table):
    with table() as page:
        cell(page, "Owl", "text").click()
        page.context.new_cdp_session(page).send(
            "Input.imeSetComposition", {"text": "ふくろう", "selectionStart": 4, "selectionEnd": 4}
        )
        page.keyboard.insert_text("梟")
        page.locator("#cell").dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "isComposing": False})
        page.keyboard.insert_text("だ")
        page.keyboard.press("Enter")
    assert saved_rows() == [["Owl", "3", "梟だ"], FOX, BAT]


def test_a_workbook_is_read_only_and_follows_its_file(studio):
    with studio(save_table("cards.xlsx", [["name"], ["Owl"]])) as page:
        show(page, "Table")
        cell(page, "Owl", "name").click()
        keys(page, "x", "Delete")
        expect(page.locator("#status")).to_have_text("")
        save_table("cards.xlsx", [["name"], ["Fox"]])
        expect(column_of(page, "name")).to_have_text(["Fox"])


def test_a_table_that_cannot_be_read_offers_the_choice_of_its_encoding(studio):
    with studio(write("Wald.csv", "Name;Kosten\nFüchsin;1\n".encode("cp1252"))) as page:
        show(page, "Table")
        assert "--encoding" not in page.locator("body").inner_text()
        press(page, "Choose how it is read…")
        page.get_by_label("Encoding").select_option(label="Western European")
        press(page, "Read it this way")
        expect(column_of(page, "name")).to_have_text(["Füchsin"])
    assert "encoding: cp1252" in Path("wald/game.yaml").read_text("utf-8")
