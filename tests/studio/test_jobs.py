"""Build, check, proof, export and download in the page, and the ways on from a refusal."""

import re
import threading
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlparse

from playwright.sync_api import expect

import cardgen
from cardgen.core.resources import press_profile
from tests.studio.driving import (
    CARDS,
    LAYOUT,
    built,
    cell,
    choose_file,
    element,
    keys,
    press,
    run,
    saved_rows,
    show,
    submit,
)
from tests.support.browser import opened, settled
from tests.support.forked import forked
from tests.support.games import edit, layout_of, make_game, passed, write
from tests.support.sheets_server import sheets_server

ENDLESS = "import time\nwhile True:\n    time.sleep(0.01)\n"
FOR_A_TERMINAL = re.compile(r"--[a-z]|cardgen (build|check|proof|translate|new)|\b[a-z_]+: |min_font_size")


def export(page, target):
    press(page, "Export")
    page.get_by_label("Target").select_option(target)
    return submit(page, "Export")


def test_rules_run_only_when_asked_and_every_job_links_to_its_files(studio):
    with studio() as page:
        page.get_by_role("button", name="Picnic").click()
        expect(page.locator("#picture")).to_be_visible()
        edit("picnic/rules.py", "\nclass Picnic", "\nopen('ran', 'w').close()\nclass Picnic")
        write("json.py", "open('ran', 'w').close()")
        expect(run(page, "Proof").get_by_role("link", name="picnic-proof-en.pdf")).to_be_visible()
        press(page, "Done")
        expect(export(page, "tts").get_by_role("link", name="picnic.json")).to_be_visible()
        expect(page.get_by_role("dialog")).to_contain_text("Save & Load")
        press(page, "Done")
        expect(run(page, "Check")).to_contain_text("the rules were not run")
        expect(page.get_by_role("dialog")).to_contain_text("setup:  passed")
        assert not Path("ran").exists()
        press(page, "Done")
        expect(run(page, "Check", "Also play")).to_contain_text("play:   passed")
    assert Path("ran").exists()


def test_a_running_job_is_always_in_view_can_be_stopped_and_keeps_its_result(studio):
    write("game/rules.py", ENDLESS)
    with studio(make_game(rules="rules.py:Rules")) as page:
        press(page, "Check")
        page.get_by_label("Also play").check()
        keys(page, "Enter")
        expect(page.get_by_role("button", name="Keep working meanwhile")).to_be_focused()
        keys(page, "Escape")
        page.reload()
        expect(page.get_by_role("button", name="Stop Check")).to_be_visible()
        press(page, "Build PDF")
        press(page, "Stop it")
        page.get_by_role("dialog").get_by_role("button", name="Build PDF").click()
        expect(page.get_by_role("button", name="Done", exact=True)).to_be_focused()
        page.reload()
        press(page, "Build PDF: done")
        expect(page.get_by_role("link", name="-cards-")).to_be_visible()
        press(page, "Done")
        press(page, "Check: stopped")
        expect(page.locator(".verdict")).to_contain_text("Stopped")
        press(page, "Done")
        for tab in ("Sheets", "Rulebook"):
            show(page, tab)
            if tab == "Rulebook":
                press(page, "Start a rulebook")
            expect(page.get_by_role("tabpanel", name=tab)).to_have_attribute("tabindex", "0")


def test_what_is_recorded_as_printed_is_the_pdf_that_was_built(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        run(page, "Build PDF")
        edit("game/units.csv", "Digs", "Sleeps")
        press(page, "I have printed these")
        press(page, "Done")
        words = built(page, "Only what changed")
    assert ("Sleeps" in words, "Owl" in words) == (True, False)


def test_a_refusal_offers_the_page_s_own_controls_and_a_way_back(studio):
    layout = LAYOUT.replace("40, 10]", "14, 4]") + '  art: {image: "{{ card.name }}.png", box: [5, 42, 50, 15]}\n'
    with studio(make_game(CARDS.replace("Fox", "Arctic Fox"), layout)) as page:
        refusal = run(page, "Build PDF")
        expect(refusal.get_by_role("button", name="Build anyway")).to_be_visible()
        assert not FOR_A_TERMINAL.search(refusal.locator("small").last.inner_text())
        press(page, "Show on the card")
        expect(page.get_by_alt_text("Face of Arctic Fox")).to_be_visible()
        expect(page.get_by_role("treeitem", selected=True)).to_contain_text("Title")
        press(page, "Build PDF: failed")
        press(page, "Let it shrink")
        press(page, "Try again")
        expect(page.locator(".verdict")).to_have_text("Done: 3 pieces. Look at the 3 warnings below.")
        press(page, "Done")
        hints = export(page, "makeplayingcards").locator("small, .summary").all_inner_texts()
        assert [hint for hint in hints if FOR_A_TERMINAL.search(hint)] == []
        press(page, "Back to the choices")
        expect(page.get_by_label("Target")).to_have_value("makeplayingcards")
        submit(page, "Export")
        press(page, "Export a trial copy anyway")
        expect(page.get_by_role("link", name="report.txt")).to_be_visible()
    assert element("title")["min_font_size"] == 5


def test_a_stale_translation_is_confirmed_from_the_export_that_it_stops(studio):
    with studio(make_game("name,name_ja,text,text_ja\nOwl,梟,a,あ\n", LAYOUT, languages=["en", "ja"])) as page:
        show(page, "Table")
        cell(page, "Owl", "name").click()
        page.keyboard.type("OWL\n")
        expect(export(page, "makeplayingcards")).to_contain_text("is stale")
        press(page, "Still right")
        press(page, "Try again")
        expect(page.locator(".verdict")).to_contain_text("Done")


def test_what_a_shop_leaves_out_is_said_first_and_its_form_has_only_what_it_takes(studio):
    passed(cardgen.new("isles", like="isles"))
    with studio("isles") as page:
        press(page, "Export")
        for target, fields in {
            "tts": ["to", "set", "dpi", "base_url"],
            "drivethrucards": ["to", "set", "icc", "pictures", "allow_placeholders"],
        }.items():
            page.get_by_label("Target").select_option(target)
            assert page.locator("dialog [name]").evaluate_all("fields => fields.map(({ name }) => name)") == fields
        choose_file(page, "Add a profile…", press_profile())
        expect(page.get_by_label("Colour profile")).to_have_value(press_profile().name)
        result = submit(page, "Export")
        expect(result.locator(".verdict.warning")).to_contain_text("Only part of the game was exported: 27 pieces")
        expect(result.locator("li").first).to_contain_text("is left out")


def test_what_is_typed_during_a_download_is_back_when_the_download_is_undone(studio):
    may_answer = threading.Event()

    def late(answer):
        may_answer.wait(60)
        answer.write(b"HTTP/1.0 200 OK\r\n\r\n" + CARDS.replace("Fox,10", "Fox,1").encode())

    with sheets_server() as server, studio(make_game(CARDS, LAYOUT, units={"source": f"{server.url}/a.csv"})) as page:
        server.answers["/a.csv"] = late
        show(page, "Table")
        press(page, "Download")
        press(page, "Keep working meanwhile")
        cell(page, "Owl", "cost").click()
        page.keyboard.type("7\n")
        settled(page)
        may_answer.set()
        expect(page.get_by_role("alert")).to_contain_text('cost of "Owl": you typed "7"')
        press(page, "Download: done")
        expect(page.get_by_role("dialog")).to_contain_text("Fox (cost)")
        press(page, "Done")
        press(page, "Undo")
        expect(page.get_by_role("alert")).to_have_count(0)
    assert [row[1] for row in saved_rows()] == ["7", "10", "2"]


def test_a_result_says_when_the_game_or_its_file_has_changed_since(studio):
    with studio(game := make_game(CARDS, LAYOUT)) as page:
        dialog = run(page, "Build PDF")
        press(page, "I have printed these")
        expect(dialog).to_contain_text("Recorded")
        expect(dialog).not_to_contain_text("has changed since")
        edit(game / "units.csv", "Owl", "Uhu")
        expect(dialog).to_contain_text("The game has changed since this ran")
        expect(page.locator(".chip")).to_have_text("Build PDF: done, but outdated")
        press(page, "Run it again")
        expect(page.locator(".chip")).to_have_text("Build PDF: done")
        link = dialog.get_by_role("link", name="-cards-").evaluate("link => link.href")
        assert page.request.get(link).ok
        passed(cardgen.build(game, backs="none", paper="letter"))
        assert "has been replaced since" in page.request.get(link).text()


def test_a_result_says_when_another_tab_has_taken_it_away(studio):
    with studio(make_game(CARDS, LAYOUT)) as page:
        dialog = run(page, "Build PDF")
        (other := page.context.new_page()).goto(page.url)
        press(other, "Dismiss the result of Build PDF")
        expect(dialog).to_contain_text("Another tab has dismissed this result")


def test_a_job_that_a_restart_cut_short_can_be_tried_again(browser):
    write("game/rules.py", ENDLESS)
    game = make_game(rules="rules.py:Rules")
    with ExitStack() as first, opened(browser, url := first.enter_context(forked("studio", game))) as page:
        press(page, "Check")
        page.get_by_label("Also play the game").check()
        page.get_by_role("dialog").get_by_role("button", name="Check").click()
        expect(page.get_by_role("button", name="Keep working meanwhile")).to_be_visible()
        first.close()
        expect(page.get_by_role("dialog")).to_contain_text("cardgen stopped answering")
        with forked("studio", game, port=urlparse(url).port):
            page.get_by_role("button", name="Try again").click()
            expect(page.locator(".chip")).to_contain_text("Check: running")


def test_a_result_says_that_an_edit_was_refused_and_counts_every_warning(studio):
    cards = "name,art\n" + "".join(f"Eule {number},{number}.png\n" for number in range(310))
    game = make_game(cards, layout_of(art={"image": "{{ card.art }}"}), units={"encoding": "cp1252"})
    write(game / "units.csv", cards.replace("Eule 1,", "Löwe,").encode("cp1252"))
    with studio(game) as page:
        show(page, "Table")
        cell(page, "Eule 0", "name").click()
        page.keyboard.type("Pfeil ")
        page.keyboard.insert_text("→")
        dialog = run(page, "Build PDF")
        expect(dialog).to_contain_text("A change of yours was not saved")
        expect(dialog).to_contain_text("Look at the 310 warnings")
        expect(dialog).to_contain_text("The first 300 messages")
