"""How quick the studio feels, in Chromium: `python -m tests.benchmarks.studio`."""

import re
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

from playwright.sync_api import expect

import cardgen
from tests.benchmarks.measure import command, print_table
from tests.benchmarks.printing import at_most, ratio, workload
from tests.studio.driving import press
from tests.support.browser import chromium, on_canvas, opened, previewing, serving, settled
from tests.support.games import edit
from tests.support.pdfs import page_texts

# Each gives the milliseconds from the next such event to the frame that shows its outcome.
UNTIL_PICTURE = """(name) => void (window.waited = new Promise((done) => addEventListener(name, ({ timeStamp }) => {
    const picture = document.getElementById("picture"), before = picture.src;
    const look = () => (picture.src !== before ? done(performance.now() - timeStamp) : requestAnimationFrame(look));
    look();
}, { once: true, capture: true })))"""
UNTIL_FRAME = """() => void (window.waited = new Promise((done) => addEventListener("pointermove", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))), { once: true })))"""
UNTIL_PAGE = """() => void (window.waited = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const pictures = () => [...document.querySelectorAll("#rulebook img")];
    const before = new Set(pictures().map((picture) => picture.src));
    const isThere = () => pictures().some((own) => !before.has(own.src) && own.complete && own.currentSrc === own.src);
    const look = () => (isThere() ? done(performance.now() - timeStamp) : requestAnimationFrame(look));
    look();
}, { once: true, capture: true })))"""
UNTIL_BUILT = """(pause) => void (window.waited = new Promise((done) => addEventListener("keydown", async () => {
    const shown = async (find) => { while (!find()) await new Promise(requestAnimationFrame); return find(); };
    const buttonIn = (part) => () =>
        [...document.querySelectorAll(`${part} button`)].find((button) => button.textContent.trim() === "Build PDF");
    const wait = () => new Promise((later) => setTimeout(later, pause / 2));
    await wait();
    (await shown(buttonIn("header"))).click();
    await wait();
    const button = await shown(buttonIn("dialog")), start = performance.now();
    button.click();
    await shown(() => document.querySelector("dialog .files a"));
    done(performance.now() - start);
}, { once: true, capture: true })))"""
TO_FIRST_SENTENCE = "area => (area.focus(), area.selectionStart = area.selectionEnd = area.value.search(/[a-z]\\. /))"


def seconds(page):
    return page.evaluate("() => window.waited") / 1000


def editing(browser, game):
    follows, arrives = [], []
    with serving("studio", game) as url, opened(browser, url) as page:
        for number in range(12):
            settled(page)
            page.wait_for_timeout(200 * number)  # So that some edits meet the search for faults.
            page.mouse.move(*on_canvas(page, 30, 30))
            page.mouse.down()
            for step in (1, 2, 3):
                page.evaluate(UNTIL_FRAME)
                page.mouse.move(*on_canvas(page, 30 + step * (-1.1 if number % 2 else 1.3), 30))
                follows.append(seconds(page))
            page.evaluate(UNTIL_PICTURE, "pointerup")
            page.mouse.up()
            arrives.append(seconds(page))
    yield at_most("From a move of the pointer to its frame, median", median(follows) * 1000, "ms", 33)
    yield at_most("From an edit to the true picture, 500 cards, median", median(arrives), "s", 0.3)
    yield "The slowest of those 12", f"{max(arrives):.2f} s", "", None


def opening(browser, game):
    for tab, picture in (("design", "#picture"), ("cards", "figure img")):
        firsts, lasts = [], []
        for _ in range(3):
            with serving("studio", game) as url, opened(browser, urljoin(url, "version")) as page:
                start = time.perf_counter()
                page.goto(f"{url}&tab={tab}")
                page.wait_for_function("picture => document.querySelector(picture)?.naturalWidth", arg=picture)
                firsts.append(time.perf_counter() - start)
                page.wait_for_function("() => document.querySelectorAll('figure, #card option').length >= 2000")
                lasts.append(time.perf_counter() - start)
        yield at_most(f"Opening 2,000 cards in {tab.title()}, to the first picture", min(firsts), "s", 3)
    yield "Until Cards lists them all", f"{min(lasts):.2g} s", "", None


def saving(browser, game):
    waits = []
    with previewing(game) as url, opened(browser, url) as page:
        title = (game / "cards.csv").read_text("utf-8").splitlines()[1].partition(",")[0]
        for number in range(5):
            page.wait_for_timeout(4_000)
            start = time.perf_counter()
            edit(game / "cards.csv", f"\n{title},", f"\n{(title := f'Edit {number}')},")
            page.wait_for_function("title => document.querySelector(`img[alt='${title}']`)?.naturalWidth", arg=title)
            waits.append(time.perf_counter() - start)
    yield at_most("From a save in another program to the picture in Cards, 500 cards", median(waits), "s", 1)


def building(browser, game):
    """From the click on the form's Build PDF to the frame that links to the finished file. Medians of five.

    A cell is typed, and then the form is opened. In the usual case the click comes 1.5 s after the cell's Enter. By
    then the page has had the game laid out for its list of faults. In the other, both buttons are clicked straight
    after the Enter, so that the wait includes saving the cell and laying the game out.
    """
    waits, fresh = {1_500: [], 0: []}, []
    out = game.parent / "output"
    with serving("studio", game, "--out", out) as url, opened(browser, f"{url}&tab=table") as page:
        for number in range(5):
            for pause, own in waits.items():
                page.wait_for_timeout(3_000)
                page.locator("[data-row] [data-column=title]").first.click()
                page.keyboard.type(title := f"Built {number} {pause}")
                page.evaluate(UNTIL_BUILT, pause)
                page.keyboard.press("Enter")
                own.append(seconds(page))
                assert title in page_texts(next(out.glob("*/*.pdf")))[0]
                press(page, "Done")
            page.wait_for_timeout(3_000)  # So that the studio takes no time from `build`.
            fresh.append(command("build", game).wall)
    usual, at_once, built = median(waits[1_500]), median(waits[0]), median(fresh)
    yield ratio("Build PDF 1.5 s after one of 500 cards has changed, against `build`", usual, built, "s", 0.4)
    yield "The first of those five", f"{waits[1_500][0]:.3g} s", "", None
    yield "Build PDF at once after the change", f"{at_once:.3g} / {built:.3g} s = {at_once / built:.2f}×", "", None


def writing(browser, name):
    """From a key's press in the first paragraph until the changed page is on show, with the pause before saving."""
    waits = []
    with tempfile.TemporaryDirectory() as scratch:
        cardgen.new(game := Path(scratch, name), like=name)
        with serving("studio", game) as url, opened(browser, f"{url}&tab=rulebook") as page:
            text = page.get_by_label("Rulebook’s text")
            for _ in range(7):
                settled(page)
                page.wait_for_timeout(6_000)
                text.evaluate(TO_FIRST_SENTENCE)
                page.evaluate(UNTIL_PAGE)
                page.keyboard.press("x")
                waits.append(seconds(page))
            pages = page.locator("#rulebook .page").count()
    yield at_most(f"From a key in the rulebook to its page, {name}, {pages} pages, median", median(waits), "s", 1)


def memory(browser, game):
    """After every 50 edits, all the cards are laid out again, shown in Cards and searched for faults."""
    with serving("studio", game) as url, opened(browser, f"{url}&tab=table") as page:
        page.set_default_timeout(300_000)
        for last in range(49, 200, 50):
            page.locator("[data-row] [data-column=title]").first.click()
            with page.expect_response(re.compile(r"api/faults.*papers")):
                page.keyboard.type("".join(f"Edit {number}\n" for number in range(last - 49, last + 1)))
                settled(page)
                page.get_by_role("tab", name="Cards").click()
                page.wait_for_selector(f"img[alt='Edit {last - 49}']")
            page.get_by_role("tab", name="Table").click()
            page.locator("#grid").evaluate("grid => grid.scrollTo(0, 0)")
            expect(page.locator("[data-row] [data-column=title]").first).to_have_text(
                f"Edit {last - 49}", timeout=300_000
            )
        server = subprocess.run(["pgrep", "-of", f"studio {game}"], capture_output=True, text=True, check=True).stdout
        peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc", server.strip(), "status").read_text("ascii"))[1]
    yield at_most("The server's peak memory through 200 edits of 10,000 cards", int(peak) * 1024 / 1e6, "MB", 400)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        few, many, most = (workload(Path(scratch), count) for count in (500, 2_000, 10_000))
        rows = [*editing(browser, few), *opening(browser, many), *saving(browser, few), *building(browser, few)]
        rows += (row for name in ("isles", "pets-and-dice") for row in writing(browser, name))
        print_table([*rows, *memory(browser, most)])
