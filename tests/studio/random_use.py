"""Uses the real page at random, and waits for nothing. For a long run: `python -m tests.studio.random_use 40 400`.

The numbers are how many seeds, and how many steps for each.
"""

import csv
import json
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, chdir, suppress
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import urlparse

from playwright.sync_api import Error

from tests.studio.driving import element
from tests.studio.model import REMOVED, Model
from tests.support.browser import chromium, opened
from tests.support.forked import forked
from tests.support.games import make_game, write

TABLE, COLUMNS, ELEMENTS, MOST_ROWS = "game/units.csv", ["name", "cost", "text"], ["gem", "bar"], 22
LAYOUT = """\
format: 1
elements:
  title: {text: "{{ card.name }} {{ card.cost }} {{ card.text }}", box: [5, 5, 50, 20]}
  gem: {shape: rect, box: [5, 30, 10, 10], fill: red}
  bar: {shape: rect, box: [5, 50, 10, 10], fill: blue}
"""
# Notes what lay under the pointer, or below the cursor, at the very moment of a click or a paste.
WITNESS = """
const nameOf = (row) => row?.querySelector("[data-column=name] span").textContent.split(" ")[0] ?? "";
window.cursorCell = () => {
    const cell = document.querySelector(".cursor");
    return cell && [nameOf(cell.parentElement), cell.dataset.column];
};
addEventListener("mousedown", ({ clientX, clientY }) => {
    const cell = document.elementsFromPoint(clientX, clientY).find((own) => own.matches("[data-column]"));
    window.witnessed = cell && [nameOf(cell.parentElement), cell.dataset.column];
}, true);
addEventListener("click", ({ target }) => {
    if (target.closest("[aria-label^='Remove ']")) window.witnessed = [nameOf(target.closest("[data-row]")), "bin"];
}, true);
addEventListener("paste", (event) => {
    const rows = [...document.querySelectorAll("[data-row]")];
    const own = document.querySelector(".cursor")?.parentElement;
    const below = rows.slice(rows.indexOf(own)).filter((row) => row === own || !row.matches(".removed"));
    const names = below.slice(0, event.clipboardData.getData("text/plain").trim().split("\\n").length).map(nameOf);
    window.witnessed = own && names.every(Boolean) ? names : null;
    if (!window.witnessed) { event.stopImmediatePropagation(); event.preventDefault(); }
}, true);
const sheet = new CSSStyleSheet();
sheet.replaceSync("#notices { visibility: hidden } #notices * { visibility: hidden } footer { display: none }");
document.adoptedStyleSheets = [sheet];
"""
MIDDLES = """selector => [...document.querySelectorAll(selector)].map((own) => own.getBoundingClientRect())
    .filter(({ width }) => width).map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


def saved_cards():
    with Path(TABLE).open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table))


def save_cards(cards, at_once):
    """Some programs write over the file, and others put a new one in its place."""
    lines = [",".join(COLUMNS), *(",".join(card[column] for column in COLUMNS) for card in cards)]
    write("game/saving" if at_once else TABLE, "\n".join(lines) + "\n")
    if at_once:
        Path("game/saving").replace(TABLE)


class LateServer:
    """Holds each request back for some steps, and then its answer."""

    def __init__(self, random, model, tabs):
        self.random, self.model, self.tabs = random, model, tabs
        self.requests, self.answers, self.seen = [], [], set()

    def hold(self, route):
        self.requests.append((self.tabs.index(route.request.frame.page), route))

    def _pass_on(self, tab, route):
        body = route.request.post_data or "{}"
        answer, name = route.fetch(), json.loads(body).get("request")
        if name and name not in self.seen:
            self.seen.add(name)
            if route.request.url.endswith("undo"):
                self.model.undo_arrived(tab, answer.ok)
            else:
                self.model.edit_arrived(tab, body)
        self.answers.append((route, answer))

    def _due(self, waiting, chance):
        due = [entry for entry in list(waiting) if self.random.random() < chance]
        for entry in due:
            waiting.remove(entry)
        return due

    def go_on(self, chance):
        for tab, route in self._due(self.requests, chance):
            self._pass_on(tab, route)
        for route, answer in self._due(self.answers, chance):
            with suppress(Error):  # Its page has been reloaded.
                route.fulfill(response=answer)


class Designer:
    """`is_alone` is with one tab and no other program, where only typing on a removed card may be refused."""

    def __init__(self, seed, is_alone):
        self.random, self.is_alone, self.numbers = Random(seed), is_alone, count(1001)
        self.model, self.tabs, self.typing, self.done = Model(), [], set(), Counter()
        self.server, self.running = LateServer(self.random, self.model, self.tabs), ExitStack()
        self.removable, self.url, self.tab = set(), "", 0

    @property
    def page(self):
        return self.tabs[self.tab]

    def _value(self, card, column):
        return f"{card if column == 'name' else column} v{next(self.numbers)}"

    def _new_card(self):
        self.removable.add(card := f"Card{next(self.numbers)}")
        cells = {column: self._value(card, column) for column in COLUMNS}
        for column, value in cells.items():
            self.model.note(None, card, column, value)
        return cells

    def _click(self, selector):
        """Gives what was under the pointer, which need not be what was there a moment ago."""
        if not (places := self.page.evaluate(MIDDLES, selector)):
            return None
        self.page.mouse.click(*self.random.choice(places))
        return self.page.evaluate("window.witnessed") or []

    def _click_a_cell(self, columns):
        place = self._click(f"[data-row]:not(.new) :is({','.join(f'[data-column={own}]' for own in columns)})")
        if self.page.evaluate("Boolean(document.querySelector('#cell.typing'))"):
            self.page.keyboard.press("Enter")  # It was the very cell that is being typed in.
            place = None
        if place is not None:
            self.typing.discard(self.tab)
        return place if place and place[0] else None

    def _type(self, card, column):
        self.model.note(self.tab, card, column, value := self._value(card, column))
        self.page.keyboard.type(value)

    def _end_typing(self):
        if self.tab in self.typing:
            self.typing.remove(self.tab)
            self.page.keyboard.press("Enter")

    def type(self):
        place = self._click_a_cell(COLUMNS)
        while place and place[0]:
            self._type(*place)
            key = self.random.choice(["Enter", "Enter", "ArrowUp", ""])
            if not key:
                return self.typing.add(self.tab)
            self.page.keyboard.press(key)
            self.server.go_on(0.3)
            place = self.random.random() < 0.5 and self.page.evaluate("cursorCell()")
        return None

    def paste(self):
        place = self._click_a_cell(["cost", "text"])
        if not place or place[1] == "name":
            return
        columns = COLUMNS[COLUMNS.index(place[1]) :][: self.random.randint(1, 2)]
        block = [[self._value("", column) for column in columns] for _ in range(self.random.randint(2, 4))]
        text = "".join("\t".join(cells) + "\r\n" for cells in block)
        self.page.evaluate("text => { window.witnessed = null; return navigator.clipboard.writeText(text) }", text)
        self.page.keyboard.press("Control+v")
        for card, cells in zip(self.page.evaluate("window.witnessed") or [], block, strict=False):
            for column, value in zip(columns, cells, strict=True):
                self.model.note(self.tab, card, column, value)

    def add(self):
        self._end_typing()
        if len(saved_cards()) < MOST_ROWS and self._click(".tools .cluster:not(.apart) button:first-child") is not None:
            card = f"New{next(self.numbers)}"
            for column in COLUMNS[:2]:
                self._type(card, column)
                self.page.keyboard.press("Tab" if column == "name" else "Enter")

    def remove(self):
        if len(self.removable) < 5:
            return
        card = self.random.choice(sorted(self.removable))
        for place in self.page.evaluate(MIDDLES, f"[aria-label^='Remove “{card} ']"):
            self._end_typing()
            self.page.mouse.click(*place)
            witnessed = self.page.evaluate("window.witnessed") or ["", ""]
            if witnessed[1] == "bin":
                self.removable.discard(witnessed[0])
                self.model.note(self.tab, witnessed[0], REMOVED)
            if self.random.random() < 0.5:  # The second half of a double click.
                self.page.mouse.down(click_count=2)
                self.page.mouse.up(click_count=2)

    def sort(self):
        if self._click("[role=columnheader] button:first-child") is not None:
            self.typing.discard(self.tab)

    def undo(self):
        self._end_typing()
        self.page.keyboard.press("Control+z")

    def reload(self):
        self.typing.discard(self.tab)
        self.page.reload()

    def design(self):
        """Goes to the Design tab, moves an element if it is there in time, and comes back."""
        self._end_typing()
        self._click("[role=tab]:first-child")
        for _ in range(2):
            self.server.go_on(0.8)
            name = self.random.choice(ELEMENTS)
            if (
                self._click(f"[role=treeitem][aria-label={name}]") is not None
                and self._click("[aria-label=X]") is not None
            ):
                self.model.note(self.tab, name, "x", value := f"5.{next(self.numbers)}1")
                self.page.keyboard.type(f"{value}\n")
        self._click("[role=tab]:nth-child(2)")

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.page.context.new_page())
            self.tabs[1].goto(self.tabs[0].url)
        self.tab = 1 - self.tab

    def outside_save(self):
        cards, what = saved_cards(), self.random.choice(["edit", "edit", "insert", "remove", "shuffle"])
        cells, column = self.random.choice(cards), self.random.choice(COLUMNS)
        card = cells["name"].split()[0]
        if what == "edit":
            cells[column] = self._value(card, column)
            self.model.note(None, card, column, cells[column])
        elif what == "insert" and len(cards) < MOST_ROWS:
            cards.insert(cards.index(cells), self._new_card())
        elif what == "remove" and card in self.removable and len(self.removable) > 4:
            cards.remove(cells)
            self.removable.remove(card)
            self.model.note(None, card, REMOVED)
        elif what == "shuffle":
            self.random.shuffle(cards)
        save_cards(cards, at_once=self.random.random() < 0.5)

    def restart(self):
        self._finish_saving()
        self.running.close()
        self.model.restarted()
        self.running.enter_context(forked("studio", "game", port=urlparse(self.url).port))

    def _finish_saving(self):
        for _ in range(1500):
            self.server.go_on(1)
            states = [page.evaluate("document.body.matches('.busy, .loading')") for page in self.tabs]
            if not any([*states, *self.server.requests, *self.server.answers]):
                return
            self.page.wait_for_timeout(10)
        raise AssertionError("the page never finished saving")

    def _step(self):
        weights = {"type": 30, "paste": 10, "add": 3, "remove": 5, "sort": 4, "undo": 8, "reload": 2, "design": 3}
        weights |= {} if self.is_alone else {"other_tab": 12, "outside_save": 10, "restart": 0.4}
        (name,) = self.random.choices(list(weights), list(weights.values()))
        self.done[name] += 1
        getattr(self, name)()
        self.server.go_on(self.random.choice([0.1, 0.5, 1]))

    def work(self, browser, steps):
        """Gives the messages that each tab shows in the end."""
        make_game("name\nOwl\n", LAYOUT)
        save_cards([self._new_card() for _ in range(10)], at_once=False)
        for name in ELEMENTS:
            self.model.note(None, name, "x", "5")
        with self.running:
            self.url = self.running.enter_context(forked("studio", "game"))
            with opened(browser, f"{self.url}&tab=table", viewport={"width": 1360, "height": 1700}) as page:
                self.tabs.append(page)
                page.context.add_init_script(WITNESS)
                page.reload()
                page.wait_for_selector("[data-row]")
                page.context.route("**/api/**", self.server.hold)
                for _ in range(steps):
                    self._step()
                for self.tab in range(len(self.tabs)):  # noqa: B020
                    self._end_typing()
                self._finish_saving()
                reports = ["\n".join(own.locator(".notice.unsaved").all_text_contents()) for own in self.tabs]
                page.context.unroute_all(behavior="ignoreErrors")
                return reports


def in_the_files():
    cards = saved_cards()
    found = {cells["name"].split(" ")[0]: {key: text for key, text in cells.items() if text} for cells in cards}
    assert len(found) == len(cards), cards
    return found | {name: {"x": str(element(name)["box"][0])} for name in ELEMENTS}


def use_at_random(browser, seed, steps, is_alone=False):
    """Fails unless the files equal the model. Gives how often each thing was done."""
    designer = Designer(seed, is_alone)
    reports = designer.work(browser, steps)
    expected, found = designer.model.outcome(reports), in_the_files()
    wrong = {card for card in expected | found if expected.get(card) != found.get(card)}
    story = [change for change in designer.model.changes if change.card in wrong]
    told = [line for line in "".join(reports).splitlines() if any(change.in_a_report in line for change in story)]
    assert not wrong, "\n".join(map(str, [seed, [found.get(card) for card in wrong], *story, *told]))
    own = [change for change in designer.model.changes if change.tab is not None]
    refused, undone = designer.model.refused(reports), [change for change in own if change.is_undone]
    gone = {change.card for change in own if change.column == REMOVED or (change.is_undone and "New" in change.value)}
    assert not is_alone or {change.card for change in refused} <= gone, reports
    return designer.done + Counter({"changes": len(own), "refused": len(refused), "undone": len(undone)})


def main(seeds, steps, first=100):
    total = Counter()
    with chromium() as browser:
        for seed in range(first, first + seeds):
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ["XDG_STATE_HOME"] = folder
                total += use_at_random(browser, seed, steps, is_alone=seed % 4 == 0)
            print(seed, dict(total), flush=True)  # noqa: T201


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
