import shutil
import signal

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.support.hosting import ROOT, hosted
from tests.support.sites import Project

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the servers that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)

CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the quickest first
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def run_js(browser):
    """run_js("puzzle/board.js", "(module, argument) => ...", argument), in a real browser."""
    with hosted(ROOT / "templates" / "assets") as url:
        page = browser.new_page()
        page.goto(url)

        def run(module, function, argument=None):
            script = f"async (argument) => ({function})(await import('./{module}'), argument)"
            return page.evaluate(script, argument)

        yield run
        page.close()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The shipped site, built once. Tests that change it take a copy."""
    project = Project(tmp_path_factory.mktemp("built"))
    project.build(first="2026-12-20", last="2027-01-01").succeeded()
    return project
