"""The free table in Chromium, used as a player would."""


def start_free(page, seats):
    """From the lobby. `seats` has `here` or `link` for each."""
    page.wait_for_selector(".starting")
    if (choice := page.locator(".panel > .segments button")).count():
        choice.last.click()
    page.locator(".setting .segments").get_by_text(str(len(seats)), exact=True).click()
    for number, player in enumerate(seats):
        page.locator(".seat-rows li").nth(number).locator("select").first.select_option(player)
    page.click(".starting .primary")
    page.wait_for_selector(".lying")


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, lets_go=True):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    if lets_go:
        page.mouse.up()
        page.wait_for_selector(".air .carried", state="detached")


def swipe(page, *fingers):
    """Each finger is its start and its end."""
    session = page.context.new_cdp_session(page)
    for step in range(5):
        points = [
            {"id": number, "x": x + (end_x - x) * step / 4, "y": y + (end_y - y) * step / 4}
            for number, ((x, y), (end_x, end_y)) in enumerate(fingers)
        ]
        session.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def action(page, label):
    return page.locator("#free-actions").get_by_role("button", name=label, exact=True)
