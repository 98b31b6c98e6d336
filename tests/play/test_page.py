"""Whole matches in Chromium, played by clicking, and what else the page offers."""

import re
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import cardgen
from tests.engine.zoned import ANIMALS, MARKET, zoned_game
from tests.play.tables import LAY_AND_DRAW
from tests.support.browser import opened
from tests.support.forked import forked
from tests.support.games import edit
from tests.support.playing import PHONE, answer, next_question, play_to_the_end, start_match

expect.set_options(timeout=30_000)
PAGE = Path(cardgen.__file__).parent / "studio" / "page" / "play"


@contextmanager
def playing(browser, *arguments, **options):
    with forked("play", *arguments) as address, opened(browser, address, **options) as page:
        yield page


def names(page, zone):
    return page.locator(f'.piece[data-in="{zone}"] img').evaluate_all("images => images.map((image) => image.alt)")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_crossroads_is_played_to_its_end_on_a_phone_in_japanese(browser):
    with playing(browser, "crossroads", **PHONE) as page:
        button(page, "日本語").tap()
        start_match(page, 3)
        assert play_to_the_end(page, Random(1)) > 0
        expect(page.locator("dialog .standings li")).to_have_count(3)
        assert not re.search("[A-Za-z]{3}", page.inner_text("dialog") + page.inner_text("#rules"))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.wait_for_function("() => [...document.querySelectorAll('#felt img')].every((image) => image.naturalWidth)")


def test_a_shared_screen_shows_each_hand_only_behind_its_curtain(browser):
    with playing(browser, zoned_game(MARKET.replace("turns == 12", "turns == 4"))) as page:
        start_match(page, 2, ["here", "here"])
        expect(page.locator("#curtain h2")).to_have_text("Pass the screen to Player 1")
        assert not any(name in page.content() for name in ANIMALS.split())
        rng, ticket = Random(2), next_question(page)
        first = names(page, "hand/0")
        answer(page, rng, ticket)
        answer(page, rng, next_question(page))
        expect(page.locator("#curtain h2")).to_have_text("Pass the screen to Player 2")
        assert len(first) == 4 and not any(name in page.content() for name in first)
        assert play_to_the_end(page, rng) > 4


def test_cards_are_dragged_enlarged_hinted_and_taken_back(browser):
    with playing(browser, zoned_game(LAY_AND_DRAW)) as page:
        start_match(page, 2, ["here", "bot:random"])
        hand, cards = names(page, "hand/0"), page.locator("#held .piece")
        cards.first.click(button="right")
        expect(page.locator("dialog h2")).to_have_text(hand[0])
        page.keyboard.press("Escape")
        button(page, "Hint").click()
        expect(page.locator("#held .piece.hinted")).to_have_count(1)

        cards.nth(1).drag_to(page.locator('[data-zone="row/"]'))
        expect(page.locator("#prompt [role=status]")).to_have_text("Draw?")
        assert names(page, "row/") == [hand[1]]
        button(page, "Undo").click()
        expect(cards).to_have_count(3)

        # The second click of a double click answers neither this question again, nor the next one.
        cards.last.dblclick()
        button(page, "No").dblclick()
        expect(page.locator("#turn")).to_contain_text("Turn 3")
        page.reload()
        expect(page.locator("#prompt [role=status]")).to_have_text("Lay a card")
        assert names(page, "hand/0") == hand[:2]
        expect(page.locator("aside .log")).to_contain_text(f"Player 2 plays {names(page, 'row/')[1]}")


def test_a_friend_takes_a_seat_by_its_code_and_their_name_stays_text(browser):
    with playing(browser, zoned_game(LAY_AND_DRAW), "--host", "127.0.0.2") as page:
        start_match(page, 2, ["here", "link"], pace=None)
        page.locator(".qr").screenshot(path="code.png", animations="disabled")
        (code,) = zxingcpp.read_barcodes(Image.open("code.png"))
        with opened(browser, code.text, **PHONE) as phone:
            phone.get_by_label("Your name").fill(name := "<img src=x onerror=a()>")
            button(phone, "OK").tap()
            expect(page.locator("dialog")).to_have_count(0)
            page.locator("#held .piece").first.click()
            button(page, "No").click()
            expect(page.locator("#prompt [role=status]")).to_have_text(f"Waiting for {name}…")

            # A finger's first tap shows the card large, and its second plays it.
            card = phone.locator("#held .piece.legal").first
            card.tap()
            expect(phone.locator("#peek img").first).to_have_attribute("alt", laid := names(phone, "hand/1")[0])
            phone.locator("#held .piece.selected").tap()
            expect(page.locator("aside .log")).to_contain_text(f"{name} plays {laid}")


def test_the_studio_asks_before_it_runs_the_rules_and_plays_with_a_changed_card(browser):
    game = zoned_game(f"open('ran', 'w').close()\n{LAY_AND_DRAW}")
    with forked("studio", game) as address, opened(browser, f"{address}&tab=play") as page:
        table = page.frame_locator("#play")
        expect(table.locator(".consent code")).to_have_text("rules.py")
        assert not Path("ran").exists()
        button(table, "Run the rules").click()
        table.get_by_label("Player 2", exact=True).select_option("bot:random")
        button(table, "Start the match").click()
        card = table.locator("#held .piece img").first
        name, picture = card.get_attribute("alt"), card.get_attribute("src")
        row = next(row for row in Path("game/cards.csv").read_text().splitlines() if row.startswith(name))
        edit("game/cards.csv", f"{row}\n", f"{name},77\n")
        button(table, "Go on with the changes").click()
        expect(card).not_to_have_attribute("src", picture)
        card.click()
        expect(table.locator("#near .counter b")).to_have_text("77")


@pytest.mark.parametrize("starter", ["duel", "drafting"])
def test_a_starter_is_played_to_its_end(browser, starter):
    cardgen.new("game", like=starter)
    with playing(browser, "game") as page:
        start_match(page, 2)
        assert play_to_the_end(page, Random(3)) > 3
        expect(page.locator("dialog .standings li")).to_have_count(2)


def test_every_word_of_the_page_is_translated():
    source = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js") if "translations" not in path.name)
    translations = "".join(path.read_text("utf-8") for path in PAGE.rglob("*translations.js"))
    said = set(re.findall(r'say\(\s*"([^"]+)"', source))
    assert len(said) > 50
    assert [text for text in said if not re.search(rf'\s"?{re.escape(text)}"?:\s*\[', translations)] == []
