"""The real `cardgen studio` or `preview` process, and Debian's Chromium to look at it."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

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
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()
