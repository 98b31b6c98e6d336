"""Makes the manual's screenshots by following the tutorial: `python -m tests.manual.screenshots`."""

import io
import os
import re
import tempfile
from contextlib import chdir

import resvg_py
from PIL import Image
from playwright.sync_api import expect

import cardgen
from tests.manual.pages import PAGES, ROOT
from tests.studio.driving import cell, press
from tests.support.browser import chromium, drop, on_canvas, opened, serving, settled
from tests.support.games import write

OWL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80">
<linearGradient id="sky" x2="0" y2="1">
<stop stop-color="#14234d"/><stop offset="1" stop-color="#4f86b8"/></linearGradient>
<path d="M0 0h100v80H0z" fill="url(#sky)"/><circle cx="76" cy="24" r="11" fill="#fdf3cf"/>
<path d="M0 80 8 40l8 26 8-18 9 32zM68 80l9-30 7 18 8-26 8 24v14z" fill="#12304a"/>
<path d="M14 68q36-7 74-2" stroke="#3a2a22" stroke-width="4" fill="none" stroke-linecap="round"/>
<path d="m36 16 8 6h12l8-6 2 26q0 23-16 23T34 42z" fill="#e9f2fa"/>
<path d="M35 38q-6 18 7 25zm30 0q6 18-7 25z" fill="#a9c6df"/><path d="m47 37h6l-3 6z" fill="#e9a23b"/>
<g fill="#ffd23f"><circle cx="43" cy="32" r="5.5"/><circle cx="57" cy="32" r="5.5"/></g>
<g fill="#14234d"><circle cx="43" cy="32" r="2.8"/><circle cx="57" cy="32" r="2.8"/></g></svg>"""
WINDOW = {"viewport": {"width": 1280, "height": 760}}


def shoot(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(2500)
    settled(page)
    page.get_by_text("Looking for faults").wait_for(state="hidden", timeout=120_000)
    page.locator(".notice [aria-label=Dismiss]").evaluate_all("buttons => buttons.forEach((own) => own.click())")
    Image.open(io.BytesIO(page.screenshot())).save(ROOT / "docs" / "screenshots" / f"{name}.png", optimize=True)


def tutorial(page):
    page.locator(".starters").wait_for()
    for picture in page.locator(".starters img").all():
        expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=120_000)
    shoot(page, "start")
    drop(
        page,
        write("../woods.csv", re.search(r'title="woods.csv"\n(.*?)```', PAGES["tutorial"], re.DOTALL)[1]),
        600,
        200,
    )
    page.locator(".verdict").wait_for()
    press(page, "Make the game")
    for button in ("Choose a design…", "Trading card", "Use this design"):
        press(page, button)
    drop(page, write("../owl.png", bytes(resvg_py.svg_to_bytes(svg_string=OWL, width=1000))), *on_canvas(page, 30, 30))
    page.mouse.click(*on_canvas(page, 20, 8))
    shoot(page, "design")
    page.get_by_role("tab", name="Table").click()
    cell(page, "Ember Fox", "text").click()
    page.keyboard.insert_text("This may attack at once, and again after each unit that it defeats. " * 25)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="error").click()
    page.set_viewport_size({"width": 1280, "height": 460})
    shoot(page, "faults")
    page.set_viewport_size(WINDOW["viewport"])
    page.get_by_label("Undo").click()
    page.get_by_role("button", name="error").wait_for(state="hidden")
    page.get_by_role("button", name="warning").click()
    page.get_by_role("tab", name="Sheets").click()
    page.get_by_role("button", name="Build PDF").click()
    page.get_by_role("dialog").get_by_role("button", name="Build PDF").click()
    page.get_by_role("link").wait_for()
    shoot(page, "build")


def readme(page):
    page.get_by_label("Card", exact=True).select_option(label="Blaze Tiger")
    settled(page)
    page.mouse.click(*on_canvas(page, 28, 7))
    shoot(page, "studio")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(write(f"{folder}/games/.keep", "").parent),
        chromium() as browser,
    ):
        os.environ["XDG_STATE_HOME"] = folder
        with serving("studio") as url, opened(browser, url, **WINDOW) as page:
            tutorial(page)
        cardgen.new("pets", like="pets-and-dice")
        with serving("studio", "pets") as url, opened(browser, url, **WINDOW) as page:
            readme(page)
