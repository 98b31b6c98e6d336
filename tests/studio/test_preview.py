import http.client
import shutil
import socket
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from cardgen.studio.server import serve
from tests.studio.driving import cell
from tests.support.browser import opened, previewing, settled
from tests.support.forked import forked
from tests.support.games import edit, layout_of, make_game, only_error, write
from tests.support.pictures import save

CARDS = "name,name_ja,text,text_ja\nOwl,梟,Hunts by night,夜に狩る\n<img src=x onerror=alert(1)>,狐1,Digs,掘る\n"
LAYOUT = layout_of(
    art={"image": "sky.png", "box": [0, 50, 63, 38]},
    text={"text": "{{ card.text }}", "box": [5, 5, 53, 10]},
)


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
    with forked("preview", "game") as url:
        yield url


@pytest.fixture
def page(browser, url):
    with opened(browser, url) as page:
        expect(page.locator("figure")).to_have_count(3)
        yield page


def drawn(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)
    return image.get_attribute("src")


def test_the_gallery_searches_filters_zooms_and_switches_language(page):
    captions, owl = page.locator("figure:visible figcaption"), page.get_by_alt_text("Owl", exact=True)
    expect(captions).to_contain_text(["Coin", "Owl", "<img src=x onerror=alert(1)>"])
    drawn(owl)
    page.get_by_label("Set", exact=True).select_option("units")
    expect(captions).to_have_count(2)
    page.get_by_label("Search cards").fill("BY NIGHT")
    expect(captions).to_have_text(["Owl ×1"])
    expect(page.locator(".safe:visible")).to_have_count(0)
    page.get_by_label("Backs").check()
    page.get_by_label("Guides").check()
    expect(page.locator(".safe:visible")).to_have_count(2)
    drawn(page.get_by_alt_text("Back of Owl"))
    page.get_by_label("Zoom", exact=True).fill("10")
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
    expect(page.locator("#faults .error")).to_contain_text("Did you mean text?")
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


def test_the_preview_takes_no_edit(page, url):
    assert page.request.post(f"{url}api/do/undo", headers={"Origin": url[:-1]}, data={}).status == 404
    page.get_by_role("tab", name="Table").click()
    cell(page, "Coin", "name").click()
    expect(page.get_by_label("name of “Coin”")).not_to_be_editable()
    expect(page.get_by_role("button", name="Build PDF")).to_be_hidden()


def test_cards_show_once_a_game_that_started_broken_is_mended_and_once_the_server_is_back(browser):
    make_game("name\nOwl\n", layout_of(title={"text": "{{ card.nam }}"}))
    with ExitStack() as first, ExitStack() as pages:
        page = pages.enter_context(opened(browser, url := first.enter_context(previewing("game"))))
        expect(page.get_by_role("alert")).to_contain_text("error")
        edit("game/unit.yaml", "card.nam", "card.name")
        drawn(owl := page.get_by_alt_text("Owl", exact=True))
        first.close()
        page.get_by_label("Zoom", exact=True).fill("12")
        expect(page.get_by_role("alert")).to_contain_text("not answering")
        expect(owl).to_have_js_property("naturalWidth", 0)
        with previewing("game", port=urlparse(url).port):
            drawn(owl)
            expect(page.get_by_role("alert")).to_be_hidden()


def test_an_error_holds_back_neither_the_sheets_nor_the_choice_of_language(page):
    edit("game/book.md", "a card", "{{ show('Nobody') }}")
    expect(page.locator("#faults")).to_contain_text("book.md:3")
    page.get_by_role("tab", name="Sheets").click()
    sheet = page.locator("#sheets img").nth(1)
    for change in (
        lambda: edit("game/units.csv", "by night", "by day"),
        lambda: page.get_by_label("Language").select_option("ja"),
    ):
        before = drawn(sheet)
        change()
        expect(sheet).not_to_have_attribute("src", before)
    page.get_by_label("Guides").check()
    assert page.locator("#sheets .safe:visible").count() >= 3
    edit("game/game.yaml", "sets:", "sets: [")
    expect(page.locator("#faults")).to_contain_text("not valid YAML")
    page.get_by_label("Language").select_option("en")
    page.get_by_label("Language").select_option("ja")
    edit("game/game.yaml", "sets: [", "sets:")
    page.get_by_role("tab", name="Cards").click()
    expect(page.get_by_alt_text("梟", exact=True)).to_be_visible()


def test_a_bare_tables_pictures_are_followed_and_so_is_a_folder_that_is_replaced(browser):
    write("deck/cards.csv", "name,art\nOwl,owl.png\nFox,beasts/fox.png\nBat,made/later/bat.png\n")
    save("deck/beasts/fox.png")
    write("newer/cards.csv", "name,art\nOwl,🦉\n")

    def replace_folder():
        shutil.rmtree("deck")
        Path("newer").rename("deck")

    with forked("preview", "deck/cards.csv") as url, opened(browser, url) as page:
        for name, change in (
            ("Owl", lambda: save("deck/art/owl.png")),
            ("Owl", lambda: save("deck/art/owl.png", "blue")),
            ("Fox", lambda: save("deck/beasts/fox.png", "green")),
            ("Bat", lambda: save("deck/made/later/bat.png")),
            ("Bat", lambda: save("deck/made/later/bat.png", "blue")),
            ("Owl", replace_folder),
            ("Owl", lambda: edit("deck/cards.csv", "🦉", "🦊")),
        ):
            before = drawn(image := page.get_by_alt_text(name, exact=True))
            change()
            expect(image).not_to_have_attribute("src", before)


def test_the_place_survives_tabs_zoom_languages_and_a_reload(browser):
    rows = "".join(f"Card {number},札{number}\n" for number in range(230))
    back = layout_of(name={"text": "{{ card.name }}", "box": [5, 5, 7, 4], "wrap": False})
    make_game(f"name,name_ja\n{rows}Éowyn,エオウィン\n", back=back, languages=["en", "ja"])
    with forked("preview", "game") as url, opened(browser, url) as page:
        (card := page.locator("figure", has_text="Card 100 ")).evaluate("card => card.scrollIntoView()")
        page.get_by_role("tab", name="Sheets").click()
        page.get_by_role("tab", name="Cards").click()
        page.get_by_label("Zoom", exact=True).fill("5")
        expect(card).to_be_in_viewport()
        page.get_by_label("Search cards").fill("eowyn")
        page.get_by_label("Language").select_option(label="日本語 – Japanese")
        settled(page)
        page.reload()
        expect(page.locator("figure:visible figcaption")).to_have_text(["エオウィン ×1"])
        page.get_by_label("Language").select_option("en")
        expect(page.locator("#faults li").last).to_contain_text("These are the first 200 of")
        page.get_by_role("button", name="Show all").click()
        page.locator("#faults li", has_text='"Éowyn" (ja)').get_by_role("button", name="Show on the card").click()
        drawn(page.get_by_alt_text("Back of エオウィン, large"))
        expect(page.locator("#canvas .fault")).to_have_count(1)


def test_nothing_sticks_out_on_a_phone(browser, url):
    with opened(browser, url, viewport={"width": 360, "height": 700}) as page:
        for tab in ("One card", "Table", "Cards", "Sheets"):
            page.get_by_role("tab", name=tab).click()
            settled(page)
            assert page.evaluate("document.documentElement.scrollWidth") == 360
