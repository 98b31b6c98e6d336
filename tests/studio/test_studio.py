"""Whole tasks in the browser, judged by the files and the PDFs that they leave."""

import subprocess
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from cardgen.core.resources import bundled
from tests.studio.driving import CARDS, LAYOUT, built, choose_file, element, enter, keys, press, run
from tests.support.browser import drag, drop, on_canvas, second_tab, settled
from tests.support.games import edit, make_game, write
from tests.support.pictures import save


def test_from_a_spreadsheet_to_a_checked_pdf(studio):
    write("inbox/Wald.csv", "Name;Kosten;Anzahl\r\nEule;3;2\r\nFüchsin;1;4\r\n".encode("cp1252"))
    painting = Image.new("RGB", (900, 1800), "#ff0000")
    painting.paste("#00ff00", (0, 0, 900, 850))
    painting.save("inbox/eule.png")
    with studio() as page:
        choose_file(page, "Choose a file", "inbox/Wald.csv")
        page.get_by_label("Encoding").select_option(label="Western European")
        press(page, "Make the game")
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
        page.get_by_role("treeitem", name="gem").click()
        page.get_by_label("X", exact=True).fill("1")
        for typed in "234":
            page.keyboard.press("Tab")
            page.keyboard.type(typed)
        keys(page, "Enter")
        page.get_by_label("Shadow", exact=True).check()
        press(page, "Make it a gradient")
        shadow = {"Shadow colour": "navy", "Shadow blur": "2", "Shadow down": "1", "Shadow right": "-3"}
        for label, typed in {"Fill 1": "blue", "Fill 2": "green", **shadow}.items():
            page.get_by_label(label, exact=True).fill(typed)
        keys(page, "Enter")
    assert element("gem") == {
        "shape": "rect",
        "box": [1, 2, 3, 4],
        "fill": {"gradient": ["blue", "green"]},
        "shadow": {"color": "navy", "blur": 2, "offset": [-3, 1]},
    }


def test_scaling_belongs_to_the_choice_of_size_which_asks_about_sets_that_share_the_design(studio):
    make_game(CARDS, LAYOUT)
    edit("game/game.yaml", "unit.yaml\n", "unit.yaml\n  others: {cards: units.csv, layout: unit.yaml}\n")
    with studio("game") as page:
        page.get_by_label("Size", exact=True).select_option(label="Another size…")
        page.get_by_label("Width").fill("126")
        page.get_by_label("Height").fill("132")
        expect(page.get_by_label("Change others too")).to_be_checked()
        press(page, "Change the size")
    assert [element(name)["box"] for name in ("title", "gem")] == [[10, 7.5, 80, 15], [40, 42.5, 20, 20]]


def test_a_table_s_first_design_follows_a_change_of_size(studio):
    with studio(write("cards.csv", CARDS)) as page:
        page.get_by_label("Size", exact=True).select_option("mini")
        press(page, "Change the size")
        assert "Hunts by night" in built(page)
        expect(page.locator("#tally")).not_to_contain_text("warning")


def test_the_pickers_need_no_yaml(studio):
    write("star.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
    with studio(make_game(CARDS, LAYOUT)) as page:
        page.get_by_role("treeitem", name="title").click()
        page.get_by_label("Replace with a column").select_option(label="cost")
        page.get_by_label("Pick colour", exact=True).fill("#336699")
        page.get_by_label("Bold", exact=True).check()
        page.get_by_label("Fill from a column").select_option(label="name")
        expect(page.locator(".swatches")).to_have_text("OwlFoxBat")
        press(page, "Font")
        choose_file(page, "Add a font file", bundled("fonts", "dejavu-sans", "DejaVuSans.ttf"))
        expect(page.get_by_label("Font", exact=True)).to_have_text("Dejavusans…")
        enter(page, "Font size", "large")
        expect(page.locator(".notice.error")).to_contain_text('"large" is not a length')
        press(page, "Add icon")
        choose_file(page, "Add an icon file", "star.svg")
        press(page, "Choose")
        expect(
            page.get_by_role("dialog").get_by_role("button", name="star", exact=True).locator("img")
        ).to_have_js_property("naturalWidth", 200)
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
        "fill": "{{ palette['name ' ~ card.name] | default(card.name | tint) }}",
        "font": "dejavusans",
    }
    assert "DejaVu" in subprocess.run(["pdffonts", "built.pdf"], capture_output=True, text=True, check=True).stdout


def test_a_fault_in_another_language_leads_to_its_element_and_its_cell(studio):
    make_game(f"name,text,text_de\nOwl,Hunts,Jagt\nFox,Digs,{'Gräbt ' * 60}\n", LAYOUT, languages=["en", "de"])
    with studio("game") as page:
        page.get_by_role("button", name="error").click()
        press(page, "Show on the card")
        expect(page.get_by_label("Language")).to_have_value("de")
        expect(page.get_by_alt_text("Face of Fox")).to_be_visible()
        expect(page.get_by_role("treeitem", selected=True)).to_contain_text("Rules")
        assert page.locator("#canvas .fault").count()
        press(page, "Show the cell")
        expect(page.get_by_label("text_de of “Fox”")).to_be_focused()
        page.keyboard.type("Gräbt\n")
        expect(page.locator("#tally")).to_have_text("No faults")


def test_layers_are_grouped_renamed_dragged_into_a_group_and_nudged(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        page.get_by_role("treeitem", name="title").click()
        keys(page, "ArrowRight")
        page.get_by_role("treeitem", name="gem").click(modifiers=["Shift"])
        press(page, "Group")
        page.get_by_role("treeitem", name="group").dblclick()
        page.keyboard.type("Top part\n")
        page.get_by_role("treeitem", name="rules").drag_to(page.get_by_role("treeitem", name="Top_part"))
        expect(page.get_by_role("treeitem", name="rules")).to_have_attribute("aria-level", "2")
    boxes = {name: own["box"] for name, own in element("Top_part")["group"].items()}
    assert element("Top_part")["box"] == [5.5, 5, 40, 35]
    assert boxes == {"title": [0, 0, 40, 10], "gem": [14.5, 25, 10, 10], "rules": [2.5, 55, 47, 12]}


def test_esc_cancels_a_drag_and_typing_replaces_a_number(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        page.mouse.move(*on_canvas(page, 25, 35))
        page.mouse.down()
        page.mouse.move(*on_canvas(page, 40, 50), steps=3)
        page.keyboard.press("Escape")
        page.mouse.up()
        settled(page)
        assert Path("game/unit.yaml").read_text("utf-8") == LAYOUT
        page.mouse.move(0, 0)
        assert page.locator(".extras").first.evaluate("extras => getComputedStyle(extras).opacity") == "1"
        page.get_by_label("X", exact=True).click()
        page.keyboard.type("7\n")
        settled(page)
        page.keyboard.type("8\n")
        enter(page, "Width", "-5")
        expect(page.locator(".notice")).to_contain_text("no room")
        expect(page.get_by_label("Width", exact=True)).to_have_value("10")
    assert element("gem")["box"] == [8, 30, 10, 10]


def test_a_value_that_another_tab_changed_while_it_was_typed_is_reported_and_not_written(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        other = second_tab(page)
        for own in (page, other):
            own.get_by_role("treeitem", name="gem").click()
        page.get_by_label("Fill", exact=True).fill("green")
        enter(other, "Fill", "blue")
        expect(page.get_by_label("Pick fill")).to_have_value("#0000ff")
        expect(page.get_by_label("Fill", exact=True)).to_have_value("green")
        keys(page, "Enter")
        expect(page.locator(".notice.unsaved")).to_contain_text("Set fill of “gem”: “green”")
        expect(page.locator("#status")).to_have_text("Not saved")
    assert element("gem")["fill"] == "blue"


def test_an_element_is_copied_to_the_back_with_its_named_colour(studio):
    layout = LAYOUT.replace("fill: red", "fill: ruby") + 'palette: {ruby: "#aa0033"}\n'
    with studio(make_game(CARDS, layout, "format: 1\nelements:\n  ground: {shape: rect, fill: navy}\n")) as page:
        page.get_by_role("treeitem", name="gem").click()
        keys(page, "Control+c")
        press(page, "Back")
        keys(page, "Control+v")
        expect(page.get_by_label("Pick fill")).to_have_value("#aa0033")


def test_a_picture_dropped_on_a_fixed_one_asks_where_it_goes_and_leaves_the_art_alone(studio):
    for path in ("game/art/owl.png", "game/art/logo.png"):
        save(path)
    images = '  art: {image: "{{ card.art }}", box: [5, 15, 50, 25]}\n  logo: {image: logo.png, box: [5, 45, 20, 12]}\n'
    with studio(make_game("name,text,art\nOwl,Hunts,owl.png\n", LAYOUT + images)) as page:
        drop(page, save("crest.png", "blue"), *on_canvas(page, 10, 50))
        page.get_by_role("button", name="One picture for all cards").click()
        settled(page)
        choose_file(page, "Add image", save("seal.png", "green"))
        page.get_by_role("button", name="One picture for each card").click()
        settled(page)
    assert (element("logo")["image"], element("picture")["image"]) == ("logo.png", "crest.png")
    assert Path("game/units.csv").read_text("utf-8") == "name,text,art,art_2\nOwl,Hunts,owl.png,seal.png\n"
