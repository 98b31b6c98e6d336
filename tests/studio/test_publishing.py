"""Publishing from the page."""

import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.studio.driving import press, run, submit
from tests.support.games import edit, make_game, write


def test_one_button_publishes_and_a_changed_game_is_offered_the_next_version(studio):
    with studio(make_game("name\nOwl\nFox\n", version="0.9")) as page:
        link = run(page, "Publish").get_by_role("link", name="game-0.9-print-and-play.zip")
        with zipfile.ZipFile(write("got.zip", page.request.get(link.evaluate("link => link.href")).body())) as bundle:
            assert "en/game-0.9-en-Letter-low-ink.pdf" in bundle.namelist()
        press(page, "Done")
        edit("game/units.csv", "Fox", "Elk")
        expect(run(page, "Publish")).to_contain_text("is released already")
        press(page, "Choose a version…")
        expect(page.get_by_label("Version", exact=True)).to_have_value("0.10")
        expect(submit(page, "Publish").get_by_role("link", name="game-0.10-notes-en.pdf")).to_be_visible()
        press(page, "Done")
        press(page, "Build PDF")
        page.get_by_label("Update pack").select_option("0.9")
        expect(submit(page, "Build PDF")).to_contain_text('pull out 1 × "Fox"')
    assert "0.10" in Path("game/game.yaml").read_text("utf-8")
