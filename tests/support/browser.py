"""The real `cardgen studio` or `preview` process, and Debian's Chromium to look at it."""

import re
import shutil
import signal
import subprocess
import sys
from base64 import b64encode
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def serving(command, *arguments, port=0):
    """Gives the page's URL. Leaving presses Ctrl-C, which must end the server cleanly."""
    line = [sys.executable, "-m", "cardgen", command, *map(str, arguments), "--port", str(port)]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
            errors = server.communicate(timeout=30)[1]
    assert (server.returncode, errors) == (0, ""), errors


def previewing(*arguments, port=0):
    return serving("preview", *arguments, port=port)


@contextmanager
def chromium():
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def opened(browser, url, **options):
    """Fails if any tab throws, opens an alert, or asks another server for anything. Asked, it leaves a page."""
    with closing(browser.new_context(**{"viewport": {"width": 1360, "height": 820}, **options})) as context:
        mishaps = []
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.on("weberror", lambda error: mishaps.append(error.error.stack))
        context.on(
            "dialog", lambda dialog: dialog.accept() if dialog.type == "beforeunload" else mishaps.append(dialog)
        )
        context.on("request", lambda request: request.url.startswith(urljoin(url, "/")) or mishaps.append(request))
        page = context.new_page()
        page.goto(url)
        try:
            yield page
        finally:
            assert mishaps == []


def second_tab(page, address=None):
    other = page.context.new_page()
    other.goto(address or page.url)
    settled(other)
    return other


def settled(page):
    """Waits until nothing is being saved or loaded, for some frames on end."""
    page.evaluate(
        """async () => {
            for (let quiet = 0; quiet < 6; quiet = document.body.matches(".busy, .loading") ? 0 : quiet + 1)
                await new Promise((done) => setTimeout(done, 20));
        }"""
    )


def on_canvas(page, x, y):
    """A point of the piece, in millimetres, on the screen."""
    shown = page.locator("#piece").bounding_box()
    left, top, width, _ = map(float, page.locator("#canvas").get_attribute("viewBox").split())
    return shown["x"] + (x - left) * shown["width"] / width, shown["y"] + (y - top) * shown["width"] / width


def drag(page, start, end):
    page.mouse.move(*on_canvas(page, *start))
    page.mouse.down()
    page.mouse.move(*on_canvas(page, *end), steps=3)
    page.mouse.up()
    settled(page)


def drop(page, paths, x, y):
    """One file or several, as from the desktop."""
    page.evaluate(
        """([files, clientX, clientY]) => {
            const dataTransfer = new DataTransfer();
            for (const [name, data] of files)
                dataTransfer.items.add(new File([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))], name));
            const event = new DragEvent("drop", { dataTransfer, clientX, clientY, bubbles: true, cancelable: true });
            document.elementFromPoint(clientX, clientY).dispatchEvent(event);
        }""",
        [
            [
                [Path(path).name, b64encode(Path(path).read_bytes()).decode()]
                for path in (paths if isinstance(paths, list) else [paths])
            ],
            x,
            y,
        ],
    )
    settled(page)
