"""What the table tells a player, and the slips that it guards against."""

from pathlib import Path

from playwright.sync_api import expect

import cardgen
from tests.engine.zoned import zoned_game
from tests.play.tables import LAY_AND_DRAW, asked, choose, scene, table
from tests.play.test_page import button, names, playing
from tests.support.games import edit
from tests.support.playing import start_match
from tests.support.seats import seat

# The page goes by a click's own time, so a busy machine makes no difference.
CLICK_AT = """(button, time) => {
    const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 500, clientY: 500 });
    button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: time }));
}"""


def test_a_second_click_spares_a_new_button_and_undo_says_why_not(browser):
    asks_twice = LAY_AND_DRAW.replace(
        "        if (yield", '        yield Choice(state.seat, "Sure?", [False, True])\n        if (yield'
    )
    with playing(browser, zoned_game(asks_twice)) as page:
        start_match(page, 2, ["here", "bot:random"])
        page.locator("#held .piece.legal").first.click()
        button(page, "No").evaluate(CLICK_AT, 1000)
        expect(page.locator("#prompt [role=status]")).to_have_text("Draw?")
        button(page, "No").evaluate(CLICK_AT, 1300)
        button(page, "Yes").evaluate(CLICK_AT, 2000)
        expect(page.locator("#turn")).to_contain_text("Turn 3")
        assert len(names(page, "hand/0")) == 3
        button(page, "Undo").click(force=True)
        expect(page.locator(".notice")).to_contain_text("cannot undo past a draw")


def test_the_curtain_hides_remembered_cards_and_the_menu_has_the_rules(browser):
    cardgen.new("game", like="drafting")
    with playing(browser, "game") as page:
        start_match(page, 2, ["here", "here"])
        for number in (1, 2):
            button(page, f"I am Player {number}: show my cards").click()
            page.locator("#held .piece.legal").last.click()
        expect(page.locator("#others .recalled")).to_have_text("Seen earlier")
        page.locator("#held .piece.legal").first.click()
        expect(page.locator("#curtain h2")).to_have_text("Pass the screen to Player 1")
        assert set(names(page, "hand/0") + names(page, "hand/1")) == {""}, "only backs"
        expect(page.locator(".log, #ticker")).to_have_count(0)
        button(page, "Menu").click()
        button(page, "How to play").click()
        page.wait_for_function("() => document.querySelector('dialog.guide img')?.naturalWidth")


def test_a_match_that_cannot_go_on_names_the_card_and_is_not_offered_again():
    with table(zoned_game(LAY_AND_DRAW), [seat("here"), seat("random")]) as (host,):
        name = asked(host)["options"][0]["label"]
        choose(host, 0)
        scene(host, lambda scene: scene["step"] == 1)
        row = next(row for row in Path("game/cards.csv").read_text().splitlines() if row.startswith(f"{name},"))
        edit("game/cards.csv", f"{row}\n", f"{name},77\n")
        news = host.until(lambda news: news["table"]["is_outdated"])
        assert news["table"]["can_go_on"]
        host.send("reload")
        assert host.notice()["message"].endswith(f"move 1 would be different (you changed {name})")
        assert not host.news["table"]["can_go_on"] and host.news["lobby"]["saves"][0]["has_changed"]
        edit("game/cards.csv", f"{name},77\n", f"{row}\n")
        assert not host.until(lambda news: news["table"]["can_go_on"])["lobby"]["saves"][0]["has_changed"]
