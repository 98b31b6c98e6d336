from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, opened, settled
from tests.support.forked import forked

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def studio(browser):
    """Starts `cardgen studio` with those arguments, and gives its page."""

    @contextmanager
    def start(*arguments, **options):
        with forked("studio", *arguments) as url, opened(browser, url, **options) as page:
            settled(page)
            yield page

    return start
