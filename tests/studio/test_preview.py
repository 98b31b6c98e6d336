import http.client
import socket
from contextlib import closing
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from cardgen.studio.server import serve
from tests.support.browser import chromium, previewing
from tests.support.games import edit, layout_of, make_game, only_error, write
from tests.support.pictures import save

CARDS = "name,name_ja,text,text_ja\nOwl,梟,Hunts by night,夜に狩る\n<img src=x onerror=alert(1)>,狐1,Digs,掘る\n"
LAYOUT = layout_of(
    art={"image": "sky.png", "box": [0, 50, 63, 38]},
    text={"text": "{{ card.text }}", "box": [5, 5, 53, 10]},
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def url(here):
    save("game/art/sky.png")
    write("game/book.md", "# Rules\n\nDraw a card.\n")
    make_game(
        CARDS,
        LAYOUT,
        "format: 1\nextends: card-back\n",
        languages=["en", "ja"],
        rulebook={"text": {"en": "book.md", "ja": "book.md"}},
    )
    edit("game/game.yaml", "sets:\n", "sets:\n  coins: {cards: [{name: Coin, name_ja: 金貨}], layout: token}\n")
    with previewing("game") as url:
        yield url


@pytest.fixture
def page(browser, url):
    """Fails its test if the page throws, opens a dialog, or asks any other server for anything."""
    with closing(browser.new_page()) as page:
        mishaps = []
        page.on("pageerror", lambda error: mishaps.append(error))
        page.on("dialog", lambda dialog: mishaps.append(dialog))
        page.on("request", lambda request: request.url.startswith(url) or mishaps.append(request))
        page.goto(url)
        expect(page.locator("figure")).to_have_count(3)
        yield page
    assert mishaps == []


def drawn(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)
    return image.get_attribute("src")


def test_the_gallery_searches_filters_zooms_and_switches_language(page):
    captions, owl = page.locator("figure:visible figcaption"), page.get_by_alt_text("Owl", exact=True)
    expect(captions).to_contain_text(["Coin", "Owl", "<img src=x onerror=alert(1)>"])
    drawn(owl)
    page.get_by_label("Set").select_option("units")
    expect(captions).to_have_count(2)
    page.get_by_label("Search cards").fill("BY NIGHT")
    expect(captions).to_have_text(["Owl ×1"])
    expect(page.locator(".safe:visible")).to_have_count(0)
    page.get_by_label("Backs").check()
    page.get_by_label("Guides").check()
    expect(page.locator(".safe:visible")).to_have_count(2)
    drawn(page.get_by_alt_text("Back of Owl"))
    page.get_by_label("Zoom").fill("10")
    assert owl.bounding_box()["width"] == pytest.approx(690, abs=1)
    page.get_by_label("Search cards").fill("")
    page.get_by_label("Language").select_option("ja")
    expect(captions).to_have_text(["梟 ×1", "狐1 ×1"])


def test_the_page_follows_data_art_layout_and_rulebook(page):
    owl = page.get_by_alt_text("Owl", exact=True)
    for change in (
        lambda: edit("game/units.csv", "by night", "by day"),
        lambda: save("game/art/sky.png", "blue"),
        lambda: edit("game/unit.yaml", "- 50", "- 45"),
    ):
        before = drawn(owl)
        change()
        expect(owl).not_to_have_attribute("src", before)
    page.get_by_role("tab", name="Sheets").click()
    expect(page.locator("#sheets img")).to_have_count(3)
    drawn(page.locator("#sheets img").first)
    page.get_by_role("tab", name="Rulebook").click()
    last = page.locator("#rulebook img").last
    before = drawn(last)
    edit("game/book.md", "a card", "two cards")
    expect(last).not_to_have_attribute("src", before)


def test_a_fault_is_listed_and_marked_and_a_broken_save_keeps_the_last_picture(page):
    edit("game/units.csv", "by night", "by night " * 30)
    expect(page.locator("#faults")).to_contain_text("units.csv:2")
    expect(page.locator("figure", has_text="Owl").locator(".fault")).to_have_count(1)
    before = drawn(page.get_by_alt_text("Owl", exact=True))
    edit("game/unit.yaml", "card.text", "card.txet")
    expect(page.get_by_role("alert")).to_contain_text("last good version")
    expect(page.locator("#faults .error")).to_contain_text("did you mean `text`")
    page.reload()
    assert drawn(page.get_by_alt_text("Owl", exact=True)) == before
    edit("game/unit.yaml", "card.txet", "card.name")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator(".fault")).to_have_count(0)


def test_only_the_preview_is_served_and_only_under_its_own_name(url):
    address = urlparse(url)

    def status(path, host=address.netloc):
        with closing(http.client.HTTPConnection(address.hostname, address.port)) as connection:
            connection.request("GET", path, headers={"Host": host})
            return connection.getresponse().status

    assert address.hostname == "127.0.0.1"
    assert (status("/cards"), status("/cards", f"localhost:{address.port}"), status("/cards", "example.com")) == (
        200,
        200,
        400,
    )
    for path in (
        "/units.csv",
        "/game/game.yaml",
        "/../server.py",
        "/pictures/400/..%2F..%2Fart%2Fsky.png",
        "/pictures/400/sky.png",
    ):
        assert status(path) == 404


def test_a_port_that_is_taken_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert only_error(serve(make_game(), taken.getsockname()[1], [], print)).code == "port-in-use"
