"""The start page, and keeping one's place through reloads, Back, other tabs and restarts."""

from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlparse

from playwright.sync_api import expect

import cardgen
from tests.studio.driving import CARDS, LAYOUT, cell, column_of, enter, keys, press, run, saved_rows, show
from tests.support.browser import drop, opened, second_tab, serving, settled
from tests.support.forked import forked
from tests.support.games import file_of, make_game, write
from tests.support.pdfs import text_of
from tests.support.pictures import save
from tests.support.sheets_server import sheets_server
from tests.support.tables import save as save_table


def test_the_same_command_comes_back_to_the_same_game_tab_and_language(studio):
    with studio() as page:
        page.get_by_role("button", name="Crossroads").dblclick()
        expect(page.get_by_role("tab", selected=True)).to_be_visible()  # The start page has a Language too.
        page.get_by_label("Language").select_option("ja")
        show(page, "Table")
    assert [path.name for path in Path().iterdir()] == ["crossroads"]
    with studio() as page:
        expect(page.get_by_role("tab", selected=True)).to_have_text("Table")
        expect(page.get_by_label("Language")).to_have_value("ja")
    with studio(make_game()) as page:
        expect(page.locator("#title")).to_have_text("Test")


def test_an_open_page_carries_on_after_a_restart_and_saves_what_was_typed_meanwhile(browser):
    make_game(CARDS, LAYOUT)
    with ExitStack() as first, opened(browser, url := first.enter_context(serving("studio"))) as page:
        page.get_by_role("button", name="Test").click()
        show(page, "Table")
        cell(page, "Owl", "cost").click()
        first.close()
        page.keyboard.type("7\n8\n")
        expect(page.get_by_role("alert")).to_contain_text("It will then save 2 changes")
        expect(page.locator("#status")).to_have_text("Not saved")
        with serving("studio", port=urlparse(url).port):
            expect(page.locator("#status")).to_have_text("Saved")
            settled(page)
            page.keyboard.type("9\n")
            settled(page)
    assert [row[1] for row in saved_rows()] == ["7", "8", "9"]


def test_a_build_that_met_a_stopped_server_can_be_tried_again(browser):
    game = make_game(CARDS, LAYOUT)
    with ExitStack() as first, opened(browser, url := first.enter_context(forked("studio", game))) as page:
        show(page, "Table")
        run(page, "Build PDF")
        keys(page, "Escape")
        cell(page, "Owl", "cost").click()
        first.close()
        page.keyboard.type("7\n")
        expect(page.locator(".chip")).to_have_text("Build PDF: done, but outdated")
        page.get_by_role("button", name="Build PDF", exact=True).click()
        page.get_by_role("dialog").get_by_role("button", name="Build PDF").click()
        expect(again := page.get_by_role("button", name="Try again")).to_be_visible()
        with forked("studio", game, port=urlparse(url).port):
            expect(page.locator("#status")).to_have_text("Saved")
            expect(page.locator(".chip")).to_have_count(0)
            again.click()
            expect(page.locator(".verdict")).to_contain_text("Done: 3 pieces")


def test_a_job_that_starts_late_opens_no_dialog_over_other_work(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        show(page, "Table")
        held = []
        page.route("**/api/do/run", lambda route: held.append(route))
        press(page, "Build PDF")
        page.get_by_role("dialog").get_by_role("button", name="Build PDF").click()
        page.keyboard.press("Escape")
        cell(page, "Owl", "text").click()
        page.keyboard.type("Sees ")
        held[0].continue_()
        expect(page.locator(".chip")).to_contain_text("Build PDF: done")
        settled(page)
        page.keyboard.type("in the dark\n")
        settled(page)
    assert "Sees in the dark" in saved_rows()[0]


def test_a_table_is_given_its_language_as_it_becomes_a_game(studio):
    write("wald.csv", "Name;Kosten\nEule;3\nFuchs;2\n")
    with studio() as page:
        page.get_by_role("button", name="wald").click()
        page.get_by_label("Language of the cards").select_option("de")
        press(page, "Make the game")
        expect(run(page, "Build PDF").get_by_role("link", name="-cards-de.pdf")).to_be_visible()


def test_a_table_that_became_a_game_leads_to_that_game_after_a_restart(studio):
    with studio(write("woods.csv", CARDS)) as page:
        of_the_table = urlparse(page.url).fragment
        other = second_tab(page)
        show(other, "Table")
        enter(page, "Title", "Night Woods")
        cell(other, "Owl", "cost").click()
        other.keyboard.type("9\n")
        settled(other)
    assert (saved_rows("woods.csv")[0][1], saved_rows("woods/woods.csv")[0][1]) == ("3", "9")
    with studio("woods.csv") as page:
        expect(page.locator("#title")).to_have_text("Night Woods")
        other = second_tab(page, f"{page.url.partition('#')[0]}#{of_the_table}")
        press(other, "Open the game")
        expect(other.locator("#title")).to_have_text("Night Woods")


def test_back_and_reload_work_as_on_any_site(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        show(page, "Table")
        press(page, "cost")
        page.get_by_label("Search rows").fill("s")
        page.get_by_label("Search rows").fill("igs")
        page.get_by_label("Search rows").fill("i")
        page.reload()
        expect(column_of(page, "name")).to_have_text(["Bat", "Owl", "Fox"])
        expect(page.get_by_label("Search rows")).to_have_value("i")
        press(page, "Show the card “Fox”")
        expect(page.get_by_alt_text("Face of Fox")).to_be_visible()
        page.go_back()
        expect(column_of(page, "name")).to_have_text(["Bat", "Owl", "Fox"])
        page.go_back()
        page.go_back()
        expect(page.get_by_alt_text("Face of Owl")).to_be_visible()
        assert "token" not in page.url


def test_each_tab_keeps_its_game_and_each_game_its_choices(studio):
    make_game(CARDS, LAYOUT, folder="first", title="First")
    make_game(CARDS, LAYOUT, folder="second", title="Second")
    with studio("first") as page:
        show(page, "Sheets")
        upright = page.locator("#sheets img").first.get_attribute("src")
        press(page, "Build PDF")
        page.get_by_text("More choices", exact=True).click()
        page.get_by_label("Gap, mm").fill("4")
        page.get_by_role("dialog").get_by_role("button", name="Build PDF").click()
        other = second_tab(page)
        press(other, "Start page")
        other.get_by_role("button", name="Second").click()
        press(other, "Build PDF")
        expect(other.get_by_label("Gap, mm")).to_have_value("")
        press(page, "I have printed these")
        keys(page, "Escape")
        expect(page.locator("#sheets img").first).not_to_have_attribute("src", upright)
        expect(page.locator("#title")).to_have_text("First")
        press(page, "Gap, mm: 4")
        expect(page.get_by_label("Gap, mm")).to_be_visible()
    assert [str(path) for path in Path().rglob("printed.json")] == ["first/printed.json"]


def test_the_sheet_header_copies_and_title_are_shown_before_a_game_is_made(studio):
    cards = [["Draft of May"], [], ["Card", "In deck A", "Pay"], ["Owl", 2, 5], ["Fox", 3, 1]]
    Path("in").mkdir()
    save_table("in/Captain's Log.xlsx", Notes=[["Ideas"], ["More owls"]], Deck=cards)
    with studio() as page:
        drop(page, "in/Captain's Log.xlsx", 600, 200)
        expect(page.get_by_label("Sheet")).to_have_value("Deck")
        expect(page.get_by_label("Row of the headings")).to_have_attribute("placeholder", "3")
        expect(page.locator(".verdict")).to_have_text("2 different cards, and 2 pieces to print.")
        page.get_by_label("Copies of each card").select_option("In deck A")
        expect(page.locator(".verdict")).to_contain_text("5 pieces")
        assert [path.name for path in Path().iterdir()] == ["in"]
        page.get_by_role("button", name="Make the game").dblclick()
        expect(page.locator("#title")).to_have_text("Captain's Log")
    (folder,) = (path for path in Path().iterdir() if path.name != "in")
    words = text_of(file_of(cardgen.build(folder)))
    assert (words.count("Fox"), "captain-s-log" in words, words.count("Captain's Log") >= 10) == (3, False, True)


def test_a_table_is_dropped_with_its_pictures_and_a_picture_is_replaced_only_when_asked(studio):
    table = write("in/woods.csv", "name,art\nOwl,owl.png\nBat,bat.png\n")
    with studio() as page:
        drop(page, [save("in/owl.png"), table, save("in/bat.png"), save("in/moon.png")], 600, 200)
        press(page, "Make the game")
        expect(page.get_by_role("dialog").locator("small")).to_contain_text(["on Owl", "on Bat", "no card names it"])
        press(page, "Done")
        drop(page, [save("in/bat.png", "blue"), save("in/sun.png")], 600, 300)
        expect(page.get_by_role("dialog")).to_contain_text("another picture of this name, on Bat")
        press(page, "Replace bat.png")
    assert {path.name for path in Path("woods/art").iterdir()} == {"owl.png", "bat.png", "moon.png", "sun.png"}
    assert Path("woods/art/bat.png").read_bytes() == Path("in/bat.png").read_bytes()


def test_a_game_starts_from_a_sheet_once_and_its_link_can_be_removed_on_a_phone(studio):
    with sheets_server() as server, studio(viewport={"width": 360, "height": 700}) as page:
        server.share(CARDS)
        page.get_by_label("Link", exact=True).fill(server.link)
        page.get_by_label("Name of the game").fill("Woods")
        page.get_by_role("button", name="Fetch").dblclick()
        press(page, "Make the game")
        show(page, "Table")
        expect(page.get_by_role("button", name="Download")).to_be_in_viewport(ratio=1)
        expect(run(page, "Check")).to_be_in_viewport(ratio=1)
        press(page, "Done")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        press(page, "Change link")
        press(page, "Remove the link")
    assert ([path.name for path in Path().iterdir()], "source" in Path("woods/game.yaml").read_text("utf-8")) == (
        ["woods"],
        False,
    )


def test_the_columns_of_names_and_copies_outlast_another_choice_and_pictures_find_their_namesakes(studio):
    write("in/Markt.csv", "Liste\n\nKartenname;Stück im Deck;Bild\nÖlhändler;2;\nMondkuchen;3;\n".encode("cp1252"))
    with studio() as page:
        drop(page, ["in/Markt.csv", save("in/ölhändler.jpg")], 600, 200)
        expect(page.get_by_role("dialog")).to_contain_text("Choose its encoding, such as Western European")
        page.get_by_label("Encoding").select_option(label="Western European")
        expect(page.get_by_label("Name of each card")).to_have_value("Kartenname")
        page.get_by_label("Copies of each card").select_option("Kartenname")
        page.get_by_label("Copies of each card").select_option("Stück im Deck")
        page.get_by_label("Row of the headings").fill("3")
        expect(page.locator(".verdict")).to_contain_text("5 pieces")
        press(page, "Make the game")
        expect(page.get_by_role("dialog")).to_contain_text("It is on Ölhändler")
        press(page, "Done")
        show(page, "Table")
        box = cell(page, "Mondkuchen", "bild").bounding_box()
        drop(page, save("in/moon.png", "blue"), box["x"] + 5, box["y"] + 5)
        expect(cell(page, "Mondkuchen", "bild")).to_have_text("moon.png")
