"""The table's page in Chromium, used as a player would: by clicking what is marked."""

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
_CLICKABLE = ".piece.legal, .seat.legal > header, .zone.legal, #prompt .option"
# A point of the element that nothing covers, as cards in a hand overlap.
_FREE_POINT = """(element) => {
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    for (const across of [0.5, 0.25, 0.12, 0.05])
        for (const down of [0.5, 0.25, 0.1]) {
            const [x, y] = [box.x + box.width * across, box.y + box.height * down];
            if (element.contains(document.elementFromPoint(x, y))) return [x, y];
        }
    throw new Error(`nothing of this can be clicked: ${element.outerHTML.slice(0, 200)}`);
}"""


def start_match(page, players=None, seats=(), pace="instant"):
    """From the lobby. `seats` has the choice for each seat from the first, such as `here`, `link` or `bot:random`."""
    page.wait_for_selector(".starting")
    if players:
        page.locator(".setting .segments button", has_text=str(players)).click()
    for number, player in enumerate(seats):
        page.locator(".seat-rows li").nth(number).locator("select").first.select_option(player)
    page.click(".starting .primary")
    page.wait_for_selector("#rules")
    if pace:
        set_pace(page, pace)


def set_pace(page, pace):
    if page.locator("dialog").count():
        page.keyboard.press("Escape")
    page.locator("#bar > button").first.click()
    page.locator("dialog .segments button").nth(["slow", "normal", "fast", "instant"].index(pace)).click()
    page.keyboard.press("Escape")


def press(page, element):
    x, y = element.evaluate(_FREE_POINT)
    if page.viewport_size["width"] < 600:
        page.wait_for_timeout(1)
        page.touchscreen.tap(x, y)
    else:
        page.mouse.click(x, y)


def next_question(page):
    """Its ticket, or None once the match is over. A curtain is opened on the way."""
    while (found := page.wait_for_selector("#prompt.asking, #prompt.ended, #curtain button")).get_attribute(
        "id"
    ) is None:
        found.click()
        found.wait_for_element_state("hidden")
    return found.get_attribute("data-ticket")


def answer(page, rng, ticket):
    """Clicks marked things at random, until they make up an option."""
    for clicks in range(60):
        if clicks > 5:  # For a moment, the page ignores a button where the last answer was clicked.
            page.wait_for_timeout(50)
        clickable = page.evaluate_handle(
            """async ([ticket, selector, draw]) => {
                const sliding = document.getAnimations().filter(({ effect }) => effect.target.matches(".piece"));
                await Promise.allSettled(sliding.map(({ finished }) => finished));
                if (!document.querySelector(`[data-ticket="${ticket}"]`)) return null;
                const all = [...document.querySelectorAll(selector)];
                if (!all.length) throw new Error("the question has nothing to click");
                return all[Math.floor(draw * all.length)];
            }""",
            [ticket, _CLICKABLE, rng.random()],
        ).as_element()
        if clickable is None:
            return
        press(page, clickable)
    raise AssertionError("no clicks led to an answer")


def play_to_the_end(page, rng, on_question=lambda number: None):
    """Gives the number of questions that were answered."""
    number = 0
    while ticket := next_question(page):
        on_question(number)
        answer(page, rng, ticket)
        number += 1
    return number
