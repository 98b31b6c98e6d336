"""Each message about how a table is read has a control of its own, which works on a bare table too."""

import json
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import cardgen
from cardgen.core.diagnostics import InputError
from cardgen.studio.faults import FaultPlaces
from tests.studio.without_a_browser import Studio, text
from tests.support.browser import settled
from tests.support.games import layout_of, make_game, passed, write
from tests.support.pictures import save
from tests.support.sheets_server import sheets_server
from tests.support.tables import delimited

DATA = json.dumps([{"level": level, "key": "x" * 90} for level in range(60)])


def mend(page, label):
    expect(page.locator("#tally .error, #tally .warning, #tally .note").first).to_be_visible()
    # Once it has been opened by hand, the list stays open when its errors go.
    page.locator("#tally").click()
    settled(page)
    if page.locator("#tally").get_attribute("aria-expanded") == "false":
        page.locator("#tally").click()
    button = page.locator("#faults").get_by_role("button", name=label).first
    expect(button).to_be_visible()
    assert not any(spelled in page.locator("#faults").inner_text() for spelled in (" --", "cardgen ", "in the set"))
    button.click()
    settled(page)


def test_an_untidy_table_is_mended_from_its_messages(studio):
    with sheets_server() as server:
        server.answers["/owl.png"] = 200, {}, Path(save("served.png", size=(700, 900))).read_bytes()
        rows = [["name", "imageUrl", "attack", "Amount", "Data"], ["Owl", f"{server.url}/owl.png", "#N/A", 3, DATA]]
        with studio(write("cards.csv", delimited(rows).encode())) as page:
            for label in ("Treat #N/A as blank", "Leave out “Data”", "Fetch the pictures"):
                mend(page, label)
            expect(page.get_by_role("dialog")).to_contain_text("1 fetched")
            page.get_by_role("button", name="Done", exact=True).click()
            mend(page, "Count by “Amount”")
            expect(page.locator("#tally")).to_have_text("No faults")
    result = cardgen.build("cards")
    assert (result.diagnostics, result.sets[0].pieces, text("cards/cards.csv")) == ((), 3, text("cards.csv"))


def test_the_import_can_leave_out_a_column_and_take_an_error_as_blank(studio):
    write("cards.csv", "name,attack,Notes,qty\nOwl,#N/A,too strong,2x\n")
    with studio() as page:
        page.get_by_role("button", name="cards.csv").click()
        page.get_by_role("button", name="Treat #N/A as blank").click()
        expect(page.get_by_role("dialog")).to_contain_text("2 pieces to print")
        page.get_by_role("checkbox", name="Notes").click()
        expect(page.locator(".ignored p")).to_have_text("too strong")
        page.get_by_role("button", name="Make the game").click()
        expect(page.locator("#tally")).to_have_text("No faults")
    settings = yaml.safe_load(text("cards/game.yaml"))["sets"]["cards"]
    assert (settings["ignore"], settings["blank"]) == (["Notes"], ["#N/A"])


def test_a_folder_of_pictures_and_marks_are_taken_up():
    save("images/owl.png", size=(700, 900))
    studio = Studio(write("cards.csv", "name,image,text\nOwl,owl.png,<b>Fly</b> away.\n"))
    assert {fault["code"] for fault in studio.faults()} == {"placeholder-art", "markup"}
    studio.do("use_markup", set="cards")
    assert (studio.faults(), "markup: true" in text("cards/cards-face.yaml")) == ([], True)
    save("game/images/owl.png", size=(700, 900))
    make_game("name,art\nOwl,owl.png\n", layout_of(art={"image": "{{ card.art }}", "box": [5, 5, 9, 9]}))
    studio = Studio("game/game.yaml")
    studio.do("use_art_folder", folder=studio.faults()[0]["remedies"][0]["value"])
    assert studio.faults() == []


def test_edits_leave_ignored_columns_and_both_rows_of_headings_whole():
    top = ",Gives,Needs,,\nname,Wood,Wood,notes,spare\n"
    make_game(f"{top}Mill,1,#N/A,keep,\n", units={"ignore": ["notes", "spare"], "blank": "#N/A"})
    studio = Studio("game/game.yaml")
    studio.type("Mill", gives_wood="2")
    studio.add_row(name="Mine", needs_wood="3")
    assert text("game/units.csv") == f"{top}Mill,2,#N/A,keep,\nMine,,3,,\n"
    assert passed(cardgen.build("game")).sets[0].pieces == 2


def test_a_column_is_left_out_with_what_shows_it_and_undo_brings_both_back():
    heading, notes = {"text": "Notes", "when": "card.notes"}, {"text": "{{ card.notes }}", "when": "card.notes"}
    column = {"heading": heading, "notes": notes, "name": {"text": "{{ card.name }}"}}
    make_game("name,notes\nOwl,a\n", layout_of(all={"column": column, "box": [5, 5, 50, 70]}))
    before, studio = text("game/unit.yaml"), Studio("game/game.yaml")
    studio.do("add_to_reading", set="units", key="ignore", text="Notes")
    assert list(yaml.safe_load(text("game/unit.yaml"))["elements"]["all"]["column"]) == ["name"]
    assert (studio.faults(), "ignore: [Notes]" in text("game/game.yaml")) == ([], True)
    studio.undo()
    assert (text("game/unit.yaml"), "ignore" in text("game/game.yaml")) == (before, False)


def test_a_column_that_an_element_uses_with_others_is_not_left_out():
    make_game("name,notes\nOwl,a\n", layout_of(line={"text": "{{ card.name }}: {{ card.notes }}"}))
    with pytest.raises(InputError, match="`line` on the card uses the column"):
        Studio("game/game.yaml").do("add_to_reading", set="units", key="ignore", text="notes")


def test_a_picture_that_is_not_fetched_leads_to_its_own_cell():
    with sheets_server() as server:
        make_game(f"name,art\nOwl,{server.url}/gone.png\n", layout_of(art={"image": "{{ card.art }}"}))
        (refusal,) = cardgen.download("game", art=True).diagnostics
    studio = Studio("game/game.yaml")
    assert [fault["column"] for fault in studio.faults()] == ["art:en"]
    assert FaultPlaces(studio.game.snapshot(), "en").fault(refusal)["column"] == "art:en"


def test_a_table_that_was_saved_again_as_utf8_is_edited_as_that():
    make_game("name,text\nÉlan,a\n", units={"encoding": "cp1252"})
    Studio("game/game.yaml").type("Élan", text="größer")
    assert Path("game/units.csv").read_bytes() == "name,text\nÉlan,größer\n".encode()
