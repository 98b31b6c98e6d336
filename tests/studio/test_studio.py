"""Whole tasks in the browser, judged by the files and the PDFs that they leave."""

import csv
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from cardgen.core.resources import bundled
from tests.support.browser import drag, drop, on_canvas, opened, serving, settled
from tests.support.games import edit, make_game, write
from tests.support.sheets_server import sheets_server
from tests.support.tables import save as save_table

CARDS = "name,cost,text\nOwl,3,Hunts by night\nFox,10,Digs\nBat,2,Flies\n"
LAYOUT = """\
format: 1
elements:
  title: {text: "{{ card.name }}", box: [5, 5, 40, 10]}  # on top
  rules: {text: "{{ card.text }}", box: [8, 60, 47, 12]}
  gem: {shape: rect, box: [20, 30, 10, 10], fill: red}
"""
PASTE = """(cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


@pytest.fixture
def studio(browser):
    @contextmanager
    def start(*arguments):
        with serving("studio", *arguments) as url, opened(browser, url) as page:
            settled(page)
            yield page

    return start


def element(name, file="game/unit.yaml"):
    return yaml.safe_load(Path(file).read_text("utf-8"))["elements"][name]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()
    settled(page)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")
    settled(page)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)
    settled(page)


def choose_file(page, button, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(path)
    settled(page)


def run(page, job, *ticked):
    press(page, job)
    for label in ticked:
        page.get_by_label(label).check()
    page.get_by_role("dialog").get_by_role("button", name=job).click()
    expect(page.locator(".verdict")).to_be_visible()
    return page.get_by_role("dialog")


def built(page):
    """The PDF behind the page's link, and its text by Poppler."""
    link = run(page, "Build PDF").get_by_role("link", name="-cards-")
    path = write("built.pdf", page.request.get(link.evaluate("link => link.href")).body())
    press(page, "Done")
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True).stdout


def test_from_a_spreadsheet_to_a_checked_pdf(studio):
    write("inbox/Wald.csv", "Name;Kosten;Anzahl\r\nEule;3;2\r\nFüchsin;1;4\r\n".encode("cp1252"))
    painting = Image.new("RGB", (900, 1800), "#ff0000")
    painting.paste("#00ff00", (0, 0, 900, 850))
    painting.save("inbox/eule.png")
    with studio() as page:
        choose_file(page, "Choose a file", "inbox/Wald.csv")
        page.get_by_label("Encoding").select_option(label="Western European")
        press(page, "Try again")
        expect(page.get_by_alt_text("Face of Eule")).to_be_visible()
        enter(page, "Pieces wanted", "6")
        drop(page, "inbox/eule.png", *on_canvas(page, 30, 30))
        page.mouse.dblclick(*on_canvas(page, 30, 20))
        drag(page, (30, 20), (30, 85))
        keys(page, *["Escape"] * 3)
        press(page, "Add text")
        page.get_by_label("Text", exact=True).fill("Preis: ")
        page.get_by_label("Insert a column").select_option(label="Kosten")
        settled(page)
        enter(page, "Y", "62")
        expect(run(page, "Check")).to_contain_text("6 pieces, as declared")
        press(page, "Done")
        words = built(page)
    assert (words.count("Preis: 3"), words.count("Preis: 1")) == (2, 4)
    table = Path("wald/Wald.csv").read_bytes().decode("cp1252")
    assert table.startswith("Name;Kosten;Anzahl;art;art_focus\r\nEule;3;2;eule.png;50% ")
    subprocess.run(["pdftoppm", "-r", "20", "-l", "1", "-singlefile", "built.pdf", "sheet"], check=True)
    with Image.open("sheet.ppm") as sheet:
        colours = {tuple(round(part / 255) for part in colour) for _, colour in sheet.getcolors(1 << 24)}
    assert ((0, 1, 0) in colours, (1, 0, 0) in colours) == (True, False)


def test_elements_are_dragged_resized_turned_nudged_aligned_and_undone(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        drag(page, (25, 35), (31.3, 27))
        assert element("gem")["box"] == [26.5, 22, 10, 10]  # It clings to the middle of the card.
        drag(page, (36.5, 32), (40.5, 38))
        assert element("gem")["box"] == [26.5, 22, 14, 16]
        keys(page, *["ArrowLeft"] * 3, "Shift+ArrowDown")
        assert element("gem")["box"] == [25, 27, 14, 16]
        page.locator("[data-handle=rotate]").hover()
        page.mouse.down()
        page.mouse.move(*on_canvas(page, 55, 35.5), steps=3)
        page.mouse.up()
        settled(page)
        drag(page, (24, 35), (22, 35))  # Its lower edge now lies on the left.
        assert (element("gem")["rotate"], element("gem")["box"]) == (90, [24, 26, 14, 18])
        drag(page, (1, 1), (60, 80))
        press(page, "Align left")
        assert [element(name)["box"][0] for name in ("title", "rules", "gem")] == [5, 5, 7]
        page.get_by_role("treeitem", name="rules").click()
        keys(page, "Control+d")
        enter(page, "Text", "Copied")
        page.get_by_role("treeitem", name="title").click()
        keys(page, "Delete")
        words = built(page)
        assert (words.count("Copied"), "Owl" in words) == (3, False)
        while page.get_by_label("Undo").is_enabled():
            keys(page, "Control+z")
        assert Path("game/unit.yaml").read_text("utf-8") == LAYOUT
        keys(page, "Control+Shift+z")
        assert element("gem")["box"] == [26.5, 22, 10, 10]


def test_parts_of_one_value_are_all_kept_when_typed_faster_than_they_are_saved(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        page.get_by_label("Card width").fill("70")
        page.get_by_label("Card height").fill("100")
        keys(page, "Enter")
        page.get_by_role("treeitem", name="gem").click()
        page.get_by_label("X", exact=True).fill("1")
        for typed in "234":
            page.keyboard.press("Tab")
            page.keyboard.type(typed)
        keys(page, "Enter")
        page.get_by_label("Shadow", exact=True).check()
        press(page, "Make it a gradient")
        for label, typed in {"Fill 1": "blue", "Fill 2": "green", "Shadow colour": "navy", "Shadow blur": "2"}.items():
            page.get_by_label(label, exact=True).fill(typed)
        keys(page, "Enter")
    assert yaml.safe_load(Path("game/unit.yaml").read_text("utf-8"))["size"] == [70, 100]
    assert element("gem") == {
        "shape": "rect",
        "box": [1, 2, 3, 4],
        "fill": {"gradient": ["blue", "green"]},
        "shadow": {"color": "navy", "blur": 2},
    }


def test_a_design_is_scaled_from_the_size_that_it_was_drawn_for(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        enter(page, "Card width", "126")
        enter(page, "Card height", "132")
        press(page, "Scale them to fit")
    assert [element(name)["box"] for name in ("title", "gem")] == [[10, 7.5, 80, 15], [42.5, 45, 15, 15]]


def test_a_table_s_first_design_follows_a_change_of_size(studio):
    with studio(write("cards.csv", CARDS)) as page:
        page.get_by_label("Size", exact=True).select_option("mini")
        settled(page)
        assert "Hunts by night" in built(page)
        expect(page.locator("#tally")).not_to_contain_text("warning")


def test_the_pickers_need_no_yaml(studio):
    write("star.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
    with studio(make_game(CARDS, LAYOUT)) as page:
        page.get_by_role("treeitem", name="title").click()
        page.get_by_label("Show a column").select_option(label="cost")
        page.get_by_label("Pick colour", exact=True).fill("#336699")
        page.get_by_label("Bold", exact=True).check()
        page.get_by_label("Fill from a column").select_option(label="name")
        settled(page)
        with page.expect_file_chooser() as chooser:
            page.get_by_label("Font", exact=True).select_option(label="Add a font file…")
        chooser.value.set_files(bundled("fonts", "dejavu-sans", "DejaVuSans.ttf"))
        expect(page.get_by_label("Font", exact=True)).to_have_value("dejavusans")
        enter(page, "Font size", "large")
        expect(page.locator(".notice.error")).to_contain_text('"large" is not a length')
        press(page, "Add icon")
        choose_file(page, "Add an icon file", "star.svg")
        press(page, "Choose")
        expect(page.get_by_role("dialog").get_by_role("button", name="star").locator("img")).to_have_js_property(
            "naturalWidth", 200
        )
        press(page, "Close")
        press(page, "Back")
        press(page, "Add a back")
        expect(page.get_by_alt_text("Back of Owl")).to_be_visible()
        assert built(page).count("Test") == 8  # Twice on each back, and in each footer.
    assert element("icon")["icon"] == "star"
    assert element("title") == {
        "text": "{{ card.cost }}",
        "box": [5, 5, 40, 10],
        "color": "#336699",
        "bold": True,
        "fill": "{{ card.name | tint }}",
        "font": "dejavusans",
    }
    assert "DejaVu" in subprocess.run(["pdffonts", "built.pdf"], capture_output=True, text=True, check=True).stdout


def test_a_sorted_table_is_edited_in_the_right_row_and_its_text_stays_text(studio):
    typed = '<img src=x onerror=alert(1)>, "=1+1"'
    with studio(make_game(CARDS, LAYOUT)) as page:
        page.get_by_role("tab", name="Table").click()
        press(page, "cost")
        expect(page.get_by_role("rowheader")).to_have_text(["3", "1", "2"])
        enter(page, "text, row 3", typed)
        page.keyboard.type("Sleeps\n")
        press(page, "Add column")
        enter(page, "Heading", "Rarity")
        press(page, "Add row")
        page.keyboard.type("Elk")
        page.keyboard.press("Tab")
        page.locator(":focus").evaluate(PASTE, '7\t"Runs\nfar"\r\n')
        settled(page)
        page.get_by_label("Search rows").fill("SLEEPS")
        expect(page.get_by_role("rowheader")).to_have_text(["1"])
        assert "onerror" in built(page)
    assert list(csv.reader(Path("game/units.csv").read_text("utf-8").splitlines(keepends=True))) == [
        ["name", "cost", "text", "Rarity"],
        ["Owl", "3", "Sleeps", ""],
        ["Fox", "10", "Digs", ""],
        ["Bat", "2", typed, ""],
        ["Elk", "7", "Runs\nfar", ""],
    ]


def test_what_is_typed_over_a_file_that_changed_is_kept_and_not_written(studio, browser):
    with studio(make_game(CARDS, LAYOUT)) as page, opened(browser, page.url) as other:
        for each in (page, other):
            each.get_by_role("tab", name="Table").click()
        page.get_by_label("text, row 2").fill("Digs deep")
        other.get_by_label("Remove row 1").click()
        settled(other)
        page.keyboard.press("Enter")
        expect(page.locator(".notice.error")).to_contain_text(["changed outside"])
        expect(page.locator(".notice q")).to_have_text("Digs deep")
        expect(page.get_by_label("name, row 2")).to_have_value("Bat")
    assert Path("game/units.csv").read_text("utf-8") == CARDS.replace("Owl,3,Hunts by night\n", "")


def test_a_fault_in_another_language_leads_to_its_element_and_its_cell(studio):
    make_game(f"name,text,text_de\nOwl,Hunts,Jagt\nFox,Digs,{'Gräbt ' * 60}\n", LAYOUT, languages=["en", "de"])
    with studio("game") as page:
        page.get_by_role("button", name="warning").click()
        press(page, "Show on the card")
        expect(page.get_by_label("Language")).to_have_value("de")
        expect(page.get_by_alt_text("Face of Fox")).to_be_visible()
        expect(page.get_by_role("treeitem", selected=True)).to_contain_text("Rules")
        assert page.locator("#canvas .fault").count()
        press(page, "Show the cell")
        expect(page.get_by_label("text_de, row 2")).to_be_focused()
        page.keyboard.type("Gräbt\n")
        expect(page.locator("#tally")).to_have_text("No faults")


def test_a_workbook_is_read_only_and_follows_its_file(studio):
    with studio(save_table("cards.xlsx", [["name"], ["Owl"]])) as page:
        page.get_by_role("tab", name="Table").click()
        expect(page.get_by_label("name, row 1")).not_to_be_editable()
        save_table("cards.xlsx", [["name"], ["Fox"]])
        expect(page.get_by_label("name, row 1")).to_have_value("Fox")


def test_rules_run_only_when_asked_and_every_job_links_to_its_files(studio):
    with studio() as page:
        page.get_by_role("button", name="Picnic").click()
        expect(page.locator("#picture")).to_be_visible()
        edit("picnic/rules.py", "\nclass Picnic", "\nopen('ran', 'w').close()\nclass Picnic")
        write("json.py", "open('ran', 'w').close()")
        expect(run(page, "Proof").get_by_role("link", name="picnic-proof-en.pdf")).to_be_visible()
        press(page, "Done")
        press(page, "Export")
        page.get_by_label("Target").select_option("tts")
        page.get_by_role("dialog").get_by_role("button", name="Export").click()
        expect(page.get_by_role("link", name=".json")).to_be_visible()
        press(page, "Done")
        expect(run(page, "Check")).to_contain_text("the rules were not run")
        assert not Path("ran").exists()
        press(page, "Done")
        expect(run(page, "Check", "Also play")).to_contain_text("play:   passed")
    assert Path("ran").exists()


def test_a_job_can_be_stopped(studio):
    write("game/rules.py", "import time\nopen('ran', 'w').close()\nwhile True:\n    time.sleep(0.01)\n")
    with studio(make_game(rules="rules.py:Rules")) as page:
        press(page, "Check")
        page.get_by_label("Also play").check()
        page.get_by_role("dialog").get_by_role("button", name="Check").click()
        press(page, "Stop")
        expect(page.locator(".verdict")).to_contain_text("Stopped")


def test_a_game_starts_from_a_sheet_and_a_download_can_be_undone(studio):
    with sheets_server() as server, studio() as page:
        server.share(CARDS)
        page.get_by_label("Link", exact=True).fill(server.link)
        enter(page, "Name of the game", "Woods")
        page.get_by_role("tab", name="Table").click()
        server.share(CARDS.replace("Fox,10", "Fox,1"))
        press(page, "Download")
        expect(page.get_by_role("dialog")).to_contain_text("1 changed: Fox (cost)")
        press(page, "Done")
        expect(page.get_by_label("cost, row 2")).to_have_value("1")
        press(page, "Undo")
    assert Path("woods/Woods.csv").read_text("utf-8") == CARDS


def test_a_request_that_writes_needs_the_origin_and_the_token(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        url = page.url.partition("#")[0]
        session = page.request.get(f"{url}api/session").json()
        own = {"Origin": url[:-1], "X-Token": session["token"]}
        row = {"do": "add_row", "label": "", "stamp": session["stamp"], "set": "units"}

        def status(action, data, **changes):
            headers = {name: value for name, value in (own | changes).items() if value}
            return page.request.post(f"{url}api/do/{action}", headers=headers, data=data).status

        for changes in ({"Origin": None}, {"Origin": "http://127.0.0.1:1"}, {"X-Token": None}, {"X-Token": "guess"}):
            assert (
                status("edit", row, **changes) == status("run", {"command": "build", "choices": {}}, **changes) == 403
            )
        assert status("run", {"command": "build", "choices": {"out": "elsewhere"}}) == 422
        assert status("start", {"do": "open_nearby", "name": "../game/game.yaml"}) == 422
        assert Path("game/units.csv").read_text("utf-8") == CARDS
        assert status("edit", row) == 200
