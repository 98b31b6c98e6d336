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

PIECES, DESIGNS, MOVES, STEPS = 500, 50, 30, 15
LAY_OUT = """async (pieces) => {
    const { move, stacks } = await import("/play/free/state.js");
    const [stack] = stacks.value.keys();
    move("flip", { stacks: [stack] });
    for (let block = 0; block < 5; block++) move("spread", { stack, count: pieces / 5, x: 402 * block, y: 200 });
}"""
# It notes the time of each release, of the first frame after a stack is drawn anew, and of every frame on request.
STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("pointerup", (event) => (window.released = performance.timeOrigin + event.timeStamp), true);
    new MutationObserver((changes) => {
        const changed = changes.flatMap((change) => (change.attributeName ? change.target : [...change.removedNodes]));
        if (changed.some((node) => node.matches?.(".lying")))
            requestAnimationFrame(() => setTimeout(() => (window.drawn ??= now())));
    }).observe(document.getElementById("cloth"), { subtree: true, childList: true, attributeFilter: ["style"] });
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
    page.mouse.move(start[0] + 13, start[1] + 55, steps=STEPS)
    times = page.evaluate("() => { const times = window.times; window.times = null; return times; }")
    return [(later - earlier) / 1000 for earlier, later in pairwise(times)]


def page_cpu(session):
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def rows(browser):
    cards = [f"Card {number},Gain {number} coins.,{PIECES // DESIGNS}\n" for number in range(DESIGNS)]
    Path("cards.csv").write_text("name,text,copies\n" + "".join(cards), "utf-8")
    frames, work, own, other = [], [], [], []
    with serving("play", "cards.csv") as address, opened(browser, address) as host:
        start_free(host, ["here", "link"])
        link = host.get_by_label("Link", exact=True).input_value()
        host.keyboard.press("Escape")
        host.evaluate(LAY_OUT, PIECES)
        host.wait_for_function(f"() => document.querySelectorAll('.lying').length === {PIECES}")
        host.keyboard.press("0")
        with opened(browser, link) as friend:
            friend.wait_for_selector(".lying")
            for page in (host, friend):
                page.evaluate("Promise.all([...document.images].map((image) => image.decode().catch(() => 0)))")
                page.evaluate(STOPWATCH)
            session = host.context.new_cdp_session(host)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            for number in range(MOVES):
                time.sleep(0.3)
                start, before = centre(host.locator(".lying").nth(number * 15 + 1)), page_cpu(session)
                frames += frames_of_a_drag(host, start)
                work.append((page_cpu(session) - before) / STEPS)
                for page in (host, friend):
                    page.evaluate("window.drawn = null")
                host.mouse.up()
                for page, seconds in ((host, own), (friend, other)):
                    drawn = page.wait_for_function("() => window.drawn", polling=50).json_value()
                    seconds.append((drawn - host.evaluate("window.released")) / 1000)
    yield from spread("A frame while a piece is dragged", frames, 1 / 30)
    yield from spread("The page's CPU time for each step of the drag", work, 1 / 60)
    yield from spread("Your own move is drawn", own, 0.1)
    yield from spread("It is drawn for another seat", other, 0.2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder), chromium() as browser:
        print_table(list(rows(browser)))
