"""How quick the free table is with 500 loose pieces, in Chromium: `python -m tests.benchmarks.free_table`."""

import tempfile
import time
from contextlib import chdir
from itertools import pairwise
from pathlib import Path

from tests.benchmarks.measure import print_table
from tests.benchmarks.table import spread
from tests.support.browser import chromium, opened, serving
from tests.support.free_table import centre, start_free

PIECES, ACROSS, MOVES = 500, 32, 30
# The table takes only so many messages a second.
LAY_OUT = """async ([pieces, across]) => {
    const { move, stacks } = await import("/play/free/state.js");
    const [stack] = stacks.value.keys();
    for (let number = 0; number < pieces; number++) {
        const [x, y] = [70 * (number % across), 200 + 95 * Math.floor(number / across)];
        move("lay", { stack, count: 1, x, y, is_up: true });
        await new Promise((done) => setTimeout(done, 25));
    }
}"""
# It notes the time of each release, of the first frame after a stack is drawn anew, and of every frame on request.
STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("pointerup", (event) => (window.released = performance.timeOrigin + event.timeStamp), true);
    new MutationObserver((changes) => {
        if (changes.some(({ target }) => target.matches(".lying")))
            requestAnimationFrame(() => setTimeout(() => (window.drawn ??= now())));
    }).observe(document.getElementById("cloth"), { subtree: true, attributeFilter: ["style"] });
    window.noteFrames = (time) => {
        window.times?.push(time);
        if (window.times) requestAnimationFrame(noteFrames);
    };
}"""


def frames_of_a_drag(page, start):
    """The seconds between frames, while the mouse goes down and to the right. It is left pressed."""
    page.mouse.move(*start)
    page.mouse.down()
    page.evaluate("window.times = []; requestAnimationFrame(noteFrames)")
    page.mouse.move(start[0] + 13, start[1] + 55, steps=20)
    times = page.evaluate("() => { const times = window.times; window.times = null; return times; }")
    return [(later - earlier) / 1000 for earlier, later in pairwise(times)]


def rows(browser):
    Path("cards.csv").write_text("name,text\n" + "".join(f"Card {n},Gain {n} coins.\n" for n in range(PIECES)), "utf-8")
    frames, own, other = [], [], []
    with serving("play", "cards.csv") as address, opened(browser, address) as host:
        start_free(host, ["here", "link"])
        link = host.get_by_label("Link", exact=True).input_value()
        host.keyboard.press("Escape")
        host.evaluate(LAY_OUT, [PIECES, ACROSS])
        host.wait_for_function(f"() => document.querySelectorAll('.lying').length === {PIECES}")
        host.keyboard.press("0")
        with opened(browser, link) as friend:
            friend.wait_for_selector(".lying")
            for page in (host, friend):
                page.evaluate("Promise.all([...document.images].map((image) => image.decode().catch(() => 0)))")
                page.evaluate(STOPWATCH)
            for number in range(MOVES):
                time.sleep(0.3)
                frames += frames_of_a_drag(host, centre(host.locator(".lying").nth(number * 13 + 1)))
                for page in (host, friend):
                    page.evaluate("window.drawn = null")
                host.mouse.up()
                for page, seconds in ((host, own), (friend, other)):
                    drawn = page.wait_for_function("() => window.drawn", polling=50).json_value()
                    seconds.append((drawn - host.evaluate("window.released")) / 1000)
    yield from spread("A frame while a piece is dragged", frames, 1 / 30)
    yield from spread("Your own move is drawn", own, 0.1)
    yield from spread("It is drawn for another seat", other, 0.2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder), chromium() as browser:
        print_table(list(rows(browser)))
