"""The free table in Chromium, by mouse, keyboard and touch."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardgen
from tests.support.browser import opened
from tests.support.forked import forked
from tests.support.free_table import action, centre, drag, start_free, swipe
from tests.support.playing import PHONE

PAGE = Path(cardgen.__file__).parent / "studio" / "page" / "play"
GAME = """
format: 1
title: Bits
sets:
  cards:
    cards: [{name: Ant}, {name: Bee}, {name: Cat}, {name: Dog}, {name: Eel}, {name: <b>Fox</b>}]
  coins:
    kind: tokens
    layout: bit.yaml
    cards: [{name: Coin, copies: 5}]
  dice:
    dice: {count: 2}
    layout: bit.yaml
    cards: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}, {name: F}]
"""
BIT = "size: [20, 20]\nelements:\n  name: {text: '{{ card.name }}', box: [2, 2, 16, 16]}\n"


@pytest.fixture
def address(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME, "utf-8")
    (tmp_path / "bit.yaml").write_text(BIT, "utf-8")
    with forked("play", tmp_path) as address:
        yield address


def pile(page, label):
    return page.get_by_role("button", name=re.compile(f"^{label}$"))


def test_a_shared_screen_by_mouse_and_keyboard(browser, address):
    with opened(browser, address, reduced_motion="reduce") as page:
        start_free(page, ["here", "here"])
        page.click("#curtain button")
        held, log = page.locator(".held"), page.locator("#free-latest")
        pile(page, "Cards, Face down, 6").dblclick()
        drag(page, centre(pile(page, "Cards, Face down, 5")), centre(page.locator("#free-hand")))
        expect(held).to_have_count(2)
        name = held.first.get_attribute("aria-label")
        drag(page, centre(held.first), (300, 200))
        card = page.locator(".lying").and_(page.get_by_label(name, exact=True))
        expect(log).to_contain_text(f"Player 1 plays {name}")

        # A coin that stands on a card goes with it.
        drag(page, centre(pile(page, "Coin, 5")), (300, 150))
        drag(page, (300, 240), (200, 440))
        assert centre(pile(page, "Coin")) == pytest.approx((200, 350), abs=4)
        page.keyboard.press("Control+z")
        page.keyboard.press("Control+z")
        expect(pile(page, "Coin, 5")).to_be_visible()

        card.focus()
        for key in ("Enter", "Shift+ArrowLeft", "t", "e"):
            page.keyboard.press(key)
        expect(page.locator("dialog.enlarged h2")).to_have_text(name)
        page.keyboard.press("Escape")
        expect(card.locator(".body")).to_have_css("rotate", "90deg")
        page.keyboard.press("m")
        pile(page, "Cards, Face down, 4").focus()
        page.keyboard.press("Enter")
        pile(page, "Cards, Face down, 5").click()
        action(page, "Search").click()
        page.locator(".pile-search li").filter(has=page.get_by_label(name)).get_by_label("To hand").click()
        expect(page.locator(".pile-search li")).to_have_count(4)
        page.keyboard.press("Escape")

        start = centre(pile(page, "Cards, Face down, 4").locator(".grip"))
        drag(page, start, (start[0], start[1] - 150))
        expect(pile(page, "Face down, 4")).to_be_visible()
        for die in page.locator(".lying.dice").all():
            die.click()
        action(page, "Roll").click()
        expect(log).to_contain_text(re.compile("rolls [A-F], [A-F]"))
        page.get_by_label("Score +1").first.dblclick()

        page.get_by_role("button", name="Pass the screen", exact=True).click()
        expect(held).to_have_count(0)
        page.get_by_role("button", name="I am Player 2").click()
        page.wait_for_selector("#free-hand > p")
        page.reload()
        page.click("#curtain button")
        expect(held).to_have_count(2)
        expect(page.locator(".reading b")).to_have_text(["2", "0"])


def test_a_friend_on_a_phone(browser, address):
    with opened(browser, address) as host:
        start_free(host, ["here", "link"])
        link = host.get_by_label("Link", exact=True).input_value()
        host.keyboard.press("Escape")
        with opened(browser, link, **PHONE) as phone:
            deck = pile(phone, r"Cards, Face down, \d")
            deck.tap()
            action(phone, "Deal…").tap()
            phone.locator(".amounts button").nth(1).tap()
            expect(host.locator(".held")).to_have_count(2)
            expect(phone.locator(".held")).to_have_count(2)
            name = phone.locator(".held").last.get_attribute("aria-label")
            assert name not in host.locator("#free").aria_snapshot()
            swipe(phone, (centre(phone.locator(".held").last), centre(phone.locator(".outline").last)))
            expect(host.get_by_label(f"Discards, {name}")).to_be_visible()

            # What the host is dragging moves on the phone too.
            drag(host, centre(pile(host, "Cards, Face down, 2")), (300, 200), lets_go=False)
            expect(phone.locator(".carrier")).to_have_text("Player 1")
            host.keyboard.press("Escape")
            expect(phone.locator(".carrier")).to_have_count(0)

            before = deck.bounding_box()
            swipe(phone, ((170, 520), (145, 520)), ((220, 520), (245, 520)))
            zoomed = deck.bounding_box()
            assert zoomed["width"] == pytest.approx(2 * before["width"], rel=0.05)
            swipe(phone, ((100, 570), (200, 570)))
            assert deck.bounding_box()["x"] == pytest.approx(zoomed["x"] + 100, abs=2)


def test_every_word_has_its_translations():
    known = (PAGE / "translations.js").read_text("utf-8") + (PAGE / "free" / "translations.js").read_text("utf-8")
    code = "".join(path.read_text("utf-8") for path in (PAGE / "free").glob("*.js"))
    words = set(re.findall(r'\b(?:say|action|askHowMany)\(\s*"([^"]+)"', code))
    assert len(words) > 60
    assert [word for word in words if f'"{word}":' not in known and f" {word}:" not in known] == []
