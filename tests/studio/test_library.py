"""Icons, stand-in art, fonts and designs in the studio."""

import json
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

import cardgen
from cardgen.frames.fingerprints import Fingerprints
from cardgen.pipeline.prepare import single_cards
from cardgen.studio.library.design_gallery import design_tiles, design_trial
from cardgen.studio.library.stand_ins import stand_in_offers
from cardgen.studio.pictures import Pages
from tests.studio.driving import CARDS, LAYOUT, cell, element, paste, press, saved_rows, show
from tests.studio.without_a_browser import Studio, files, text
from tests.support.browser import on_canvas, settled
from tests.support.games import coded, file_of, layout_of, make_game, passed, write
from tests.support.pdfs import text_of
from tests.support.pictures import save

UNTIDY = """\
Card Name,Kind,Mana,Speed,Rules Text,Designer notes
Frost Owl,Beast,3,9,Freeze one unit until your next turn.,This one felt far too strong in the last test that we ran
Ember Fox,Spirit,0,,May attack at once.,
"""


def offered(studio):
    offers = stand_in_offers(studio.game.snapshot(), studio.first_set, True)["offers"]
    return {offer["card"]: offer["drawing"]["name"] for offer in offers}


def test_from_a_table_to_a_designed_card_with_art_an_icon_and_a_font(studio):
    with studio(str(make_game(CARDS + "Elk,1,Costs {gold}\n", LAYOUT))) as page:
        show(page, "Table")
        cell(page, "Fox", "text").dblclick()
        page.keyboard.type(" for  each")
        for _ in " each":
            page.keyboard.press("ArrowLeft")
        press(page, "Insert icon")
        page.get_by_label("Search icons").fill("health")
        press(page, "hearts")
        expect(cell(page, "Fox", "text")).to_have_text("Digs for {hearts} each")
        show(page, "Design")
        page.mouse.click(*on_canvas(page, 10, 7))
        press(page, "Insert icon")
        page.get_by_role("group", name="In this game").get_by_role("button", name="hearts").click()
        press(page, "Font")
        page.get_by_role("button", name="Cinzel").click()
        settled(page)
        assert {"text": "{{ card.name }} {hearts}", "markup": True, "font": "cinzel"}.items() <= element(
            "title"
        ).items()
        page.keyboard.press("Escape")
        press(page, "Choose a design…")
        press(page, "Deck-builder")
        page.get_by_label("Cost", exact=True).select_option("")
        page.get_by_label("cost", exact=True).uncheck()
        expect(page.get_by_role("dialog")).to_contain_text("Not printed: cost.")
        page.get_by_label("Points", exact=True).select_option("cost")
        expect(page.get_by_role("dialog")).to_contain_text("Every column has a place.")
        press(page, "Use this design")
        press(page, "Suggest stand-in art…")
        page.get_by_label("Elk", exact=True).uncheck()
        press(page, "Change the drawing of Bat")
        page.keyboard.type("vampire")
        expect(page.get_by_label("Search icons")).to_have_value("vampire")
        press(page, "vampire-dracula")
        press(page, "Use on 3 cards")
        page.get_by_role("button", name="error").click()
        press(page, "Choose an icon…")
        press(page, "gold-bar")
        expect(page.get_by_role("button", name="error")).to_be_hidden()
    assert [row[3] for row in saved_rows()] == ["owl-colour.svg", "fox-colour.svg", "vampire-dracula.svg", ""]
    assert "{" not in text_of(file_of(passed(cardgen.build("game"))))


def test_an_icon_in_a_bare_table_s_cell_prints_as_a_picture():
    studio = Studio(write("cards.csv", CARDS))
    name = studio.do("add_library_icon", drawing="hearts")["name"]
    studio.type("Fox", text=f"Gain {{{name}}}")
    printed = text_of(file_of(passed(cardgen.build("cards"))))
    assert ("Gain" in printed, "{" in printed, "game-icons.net" in printed) == (True, False, True)


def test_an_icon_whose_name_is_taken_gets_a_longer_one():
    make_game()
    save("game/icons/hearts.png")
    studio = Studio("game/game.yaml")
    assert [studio.do("add_library_icon", drawing="hearts")["name"] for _ in range(2)] == ["hearts-2", "hearts-2"]


def test_stand_ins_leave_pictures_and_the_names_of_those_to_come():
    cards = "name,art\nOwl,owl.png\nFox,later/my fox.jpg\nElk,🦌\nBat,\n"
    make_game(cards, layout_of(art={"image": "{{ card.art }}", "box": [5, 5, 20, 20]}))
    save("game/art/owl.png")
    studio, before = Studio("game/game.yaml"), files()
    offers = offered(studio)
    assert offers == {"units/Fox": "fox-colour", "units/Elk": "deer-colour", "units/Bat": "bat-colour"}
    studio.do("give_stand_ins", set="units", drawings={**offers, "units/Owl": "owl"})
    assert [row[1] for row in saved_rows()] == ["owl.png", "later/my fox.jpg", "deer-colour.svg", "bat-colour.svg"]
    assert offered(studio) == {}
    (warning,) = coded(passed(cardgen.build("game", out="../built")), "placeholder-art")
    assert "stand-in (and 2 more" in warning.message
    studio.undo()
    assert files() == before


def test_a_workbook_gets_stand_ins_without_being_written_to():
    book = openpyxl.Workbook()
    for row in (("name", "text"), ("Owl", "Hunts"), ("Fox", "Digs")):
        book.active.append(row)
    book.save("cards.xlsx")
    studio, data = Studio("cards.xlsx"), Path("cards.xlsx").read_bytes()
    studio.do("give_stand_ins", set="cards", drawings=offered(studio))
    assert Path("cards/cards.xlsx").read_bytes() == data
    assert "stand-in (and 1 more" in coded(passed(cardgen.build("cards")), "placeholder-art")[0].message


def test_a_column_of_words_as_the_colour_gives_each_word_its_own():
    studio = Studio(
        make_game("name,Typ\nMühle,Gebäude\nVogt,Person\nRose,red\nLeer,\n", "elements: {}\n") / "game.yaml"
    )
    studio.face("use_design", name="designs/trading", columns={"colour": "typ"})
    passed(cardgen.build("game"))
    palette = studio.game.snapshot().layouts.sets["units"].face.palette
    assert [colour.hex for name, colour in palette.items() if name.startswith("typ")] == [
        "#1f5fa8",
        "#b3362b",
        "#ff0000",
    ]


def test_a_german_game_is_begun_and_double_clicks_leave_a_dialog_ready_to_type_in(studio):
    with studio() as page:
        page.get_by_label("Language of the new game").select_option("de")
        page.get_by_label("Title of the new game").fill("Zunft")
        press(page, "Begin")
        show(page, "Table")
        cell(page, "First card", "name").click()
        paste(page, "Titel\tRegeln\tTyp\tPunkte\nVogt\tZieht\tPerson\t2\n")
        press(page, "Paste with the first row as headings")
        expect(cell(page, "Vogt", "regeln")).to_have_text("Zieht")
        expect(cell(page, "Vogt", "text")).to_have_text("")
        show(page, "Game")
        press(page, "Boxes")
        press(page, "Add a box")
        title = page.get_by_role("dialog").get_by_role("heading").bounding_box()
        page.mouse.move(title["x"] + 5, title["y"] + 5)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused()
    assert list(Studio("zunft/game.yaml").game.snapshot().game.languages) == ["de"]


def test_the_gallery_shows_the_very_card_that_choosing_gives():
    studio = Studio(make_game(UNTIDY, "size: mini\nelements: {}\n") / "game.yaml")
    asked = {"set": "units", "keeps_size": "on"}
    tiles = design_tiles(studio.game.snapshot(), asked, Pages())["designs"]
    assert len({tile["picture"] for tile in tiles}) == len(tiles) > 12
    assert {tile["size"] for tile in tiles} == {"44.45 × 63.5 mm"}
    asked |= {"name": "designs/trading", "columns": json.dumps({"attack": "speed"})}
    trial = design_trial(studio.game.snapshot(), asked, pages := Pages())
    assert (trial["faults"], [column["heading"] for column in trial["spare"]]) == ([], ["Designer notes"])
    answer = studio.face("use_design", name="designs/trading", columns={"attack": "speed"}, with_back=True)
    assert "leaves out Designer notes." in answer["notices"][0]
    printed = text_of(file_of(passed(cardgen.build("game"))))
    assert [word for word in ("Frost", "Spirit", "Freeze", "⚔ 9", "0") if word not in printed] == []
    assert "designs/trading-back" in text("game/units-back.yaml")
    snapshot = studio.game.snapshot()
    face = single_cards(snapshot.layouts, "en").piece(next(snapshot.game.cards())).face
    assert Fingerprints().of(face.items) == Fingerprints().of(pages[trial["pictures"][0]].items[0].items)
