"""Makes the pictures of the table on screen: `python -m tests.manual.play_screenshot`."""

import io
import tempfile
from contextlib import chdir, closing
from pathlib import Path
from random import Random

from PIL import Image

import cardgen
from cardgen.engine.bots import bots_of
from cardgen.project.load import LoadOptions
from cardgen.project.locate import locate
from cardgen.studio.history import GamePlace
from cardgen.studio.play.ruled import RuledTable
from cardgen.studio.play.shelf import Shelf
from tests.manual.pages import ROOT
from tests.support.browser import chromium, opened, serving
from tests.support.free_table import action, centre, drag, start_free
from tests.support.seats import seat

GAME = "pets-and-dice"


def is_lively(match):
    lines = [match.state.size("line", number) for number in (0, 1)]
    has_cards = min(lines) >= 3 and max(lines) <= 4 and 5 <= match.state.size("hand", 0) <= 7
    is_attacking = match.choice.seat == 0 and match.choice.question == "target"
    return has_cards and is_attacking and match.table.turns < 10


def save_a_lively_match():
    """Bots play both seats up to an attack with full line-ups."""
    place = GamePlace(locate(GAME)[0], LoadOptions())
    seats = [seat("here", "", "wildfire"), seat("greedy", "", "riptide")]
    with closing(Shelf(lambda: place, Path("output"), "en", may_run_code=True)) as shelf:
        greedy = bots_of(shelf.box.rules)["greedy"]
        for seed in range(100):
            table = RuledTable(shelf.box, {"kind": "rules", "lang": "en", "variants": [], "seats": seats}, seed)
            match = table._sitting.match
            while not match.outcome and not is_lively(match):
                table._sitting.answer(match.choice.seat, greedy(match, Random(0)))
            if not match.outcome:
                shelf.saves.write("lively", table)
                return


def shoot(page, name):
    page.wait_for_timeout(4000)
    Image.open(io.BytesIO(page.screenshot())).save(ROOT / "docs" / "screenshots" / f"{name}.png", optimize=True)


def free_table(browser):
    cardgen.new("isles", like="isles")
    with serving("play", "isles") as url, opened(browser, url) as page:
        start_free(page, ["here"] * 3)
        page.click("#curtain button")
        page.locator(".held").first.click()
        action(page, "Discard").click()
        x, y = centre(page.locator(".lying.standees").first)
        drag(page, (x - 5, y), (x - 48, y - 80))
        page.get_by_label("Deck, Face down").click()
        action(page, "Draw").click()
        shoot(page, "free-table")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder), chromium() as browser:
        save_a_lively_match()
        with serving("play", GAME) as url, opened(browser, url) as page:
            page.get_by_role("button", name="Continue").click()
            page.locator("#others .cards.legal").last.hover()
            shoot(page, "play")
        free_table(browser)
