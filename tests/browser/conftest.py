from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visits import Visits, launch


@pytest.fixture(scope="package")
def driver():
    """Playwright itself, of which a process can have only one."""
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver):
    return launch(driver)


@pytest.fixture
def visit(browser, detector, tmp_path):
    with ExitStack() as stack:
        yield (visits := Visits(stack, browser, detector, tmp_path / "data"))
        assert not visits.errors
