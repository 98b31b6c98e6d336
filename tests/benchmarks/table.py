"""How quick the table on screen is, in Chromium: `python -m tests.benchmarks.table`."""

import json
import tempfile
import time
from contextlib import chdir
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

from cardgen.project.load import LoadOptions
from cardgen.project.locate import locate
from cardgen.studio.history import GamePlace
from cardgen.studio.play.shelf import Shelf
from cardgen.studio.play.tables import Viewer
from tests.benchmarks.measure import print_table
from tests.benchmarks.printing import at_most
from tests.support.browser import chromium, opened, serving
from tests.support.playing import answer, next_question, start_match
from tests.support.seats import seat

# It notes the time of each click, and of the first frame after each new step is drawn.
STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    Object.assign(window, { clicked: 0, drawn: {} });
    addEventListener("pointerup", (event) => (window.clicked = performance.timeOrigin + event.timeStamp), true);
    const rules = document.getElementById("rules");
    new MutationObserver(() => {
        const step = rules.dataset.step;
        requestAnimationFrame(() => setTimeout(() => (window.drawn[step] ??= now())));
    }).observe(rules, { attributeFilter: ["data-step"] });
}"""


def drawn(page, step):
    return page.wait_for_function("step => window.drawn[step]", arg=step, polling=50).json_value() / 1000


@cache
def _meter(page):
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    return session


def cpu_seconds(page):
    """Of the page's main thread, which leaves out turning its drawing into pixels."""
    metrics = _meter(page).send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def step_of(page):
    return int(page.get_attribute("#rules", "data-step"))


def spread(what, seconds, target):
    yield at_most(f"{what}, median", median(seconds), "s", target)
    yield at_most(f"{what}, 9 in 10 of {len(seconds)}", quantiles(seconds, n=10)[-1], "s", target)


def moves(browser, game, players):
    own, other, work, rng = [], [], [], Random(0)
    with serving("play", game) as address, opened(browser, address) as host:
        start_match(host, players, ["here", "link"], pace=None)
        with opened(browser, host.get_by_label("Link", exact=True).input_value()) as friend:
            friend.get_by_label("Close").click()
            time.sleep(5)  # The faces are drawn while people take their seats.
            for page in (host, friend):
                page.evaluate(STOPWATCH)
            while len(own) < 20 and not host.locator("#prompt.ended").count():
                time.sleep(0.6)
                for mover, watcher in ((host, friend), (friend, host)):
                    if mover.locator("#prompt.asking").count():
                        step = step_of(mover) + 1
                        cpu = cpu_seconds(mover)
                        answer(mover, rng, next_question(mover))
                        time.sleep(0.3)
                        clicked = mover.evaluate("window.clicked") / 1000
                        own.append(drawn(mover, step) - clicked)
                        other.append(drawn(watcher, step) - clicked)
                        work.append(cpu_seconds(mover) - cpu)
                        break
    yield from spread(f"`{game}`: from a click to its frame", own, 0.1)
    yield from spread(f"`{game}`: to the other seat's frame", other, 0.2)
    yield f"`{game}`: the page's CPU time for a move, median", f"{median(work):.3f} s", "", None


def serving_a_move(game, players):
    """The server's share, with a scene for every seat."""
    place, times, rng = GamePlace(locate(game)[0], LoadOptions()), [], Random(0)
    shelf = Shelf(lambda: place, Path("output"), "en", may_run_code=True)
    shelf.close()
    decks = [*shelf.box.game.decks, *[""] * players]
    setup = {
        "kind": "rules",
        "lang": "en",
        "variants": [],
        "seats": [seat("link", "", deck) for deck in decks[:players]],
    }
    while len(times) < 200:
        table, viewers = shelf.new_table(setup), [Viewer(number, False) for number in range(players)]
        scenes = [table.view(viewer) for viewer in viewers]
        while table.awaited() and len(times) < 200:
            mover, start = table.awaited()[0], time.thread_time()
            asked = scenes[mover]["question"]
            move = {"action": "choose", "ticket": asked["ticket"], "option": rng.randrange(len(asked["options"]))}
            table.act(viewers[mover], move)
            scenes = [json.loads(json.dumps(table.view(viewer))) for viewer in viewers]
            times.append(time.thread_time() - start)
    yield f"`{game}`: the server's CPU time for a move, median", f"{median(times):.3f} s", "", None


def thinking(browser, game, players):
    """Bots that search play each other at the normal speed, while the page opens and closes their hands."""
    with serving("play", game) as address, opened(browser, address) as page:
        start_match(page, players, ["bot:search"] * players, pace=None)
        page.evaluate(STOPWATCH)
        lags = []
        for number in range(15):
            time.sleep(1)
            if page.locator("#prompt.ended").count():
                break
            start = time.perf_counter()
            page.get_by_label("Open hands").dispatch_event("change")
            page.wait_for_function(
                "wanted => document.querySelector('#playback').dataset.open === String(wanted)", arg=number % 2 == 0
            )
            lags.append(time.perf_counter() - start)
        times = sorted(page.evaluate("Object.values(window.drawn)"))
    gaps = [(later - earlier) / 1000 for earlier, later in pairwise(times)]
    yield at_most(f"`{game}`: the slowest of {len(gaps)} answers by `search`, with its pause", max(gaps), "s", 2)
    yield at_most(f"`{game}`: opening the hands meanwhile, median", median(lags), "s", 0.2)


def rows(browser):
    for game, players in (("crossroads", 3), ("pets-and-dice", 2)):
        yield from moves(browser, game, players)
        yield from serving_a_move(game, players)
        yield from thinking(browser, game, players)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder), chromium() as browser:
        print_table(list(rows(browser)))
