import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.screen import DESKTOP, PATIENCE_MS, Screen
from tests.support.server import Server

OFFLINE = [
    "--disable-gpu",
    "--font-render-hinting=none",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, so it must stop before other tests start their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.on_path(), args=OFFLINE)


@pytest.fixture(scope="session")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("browser") / "games.sqlite"


@pytest.fixture(scope="session")
def server(database):
    with Server(database, "--seed", "1", "--pause", "0") as running:
        yield running


@pytest.fixture
def open_screen(browser, server, database):
    """Opens browser windows, and fails the test if any of them logs an unexpected error."""
    screens = []

    def open_one(size=DESKTOP, **options):
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            **{"reduced_motion": "reduce"} | options,
        )
        screens.append(Screen(context.new_page(), server, database))
        return screens[-1]

    yield open_one
    for screen in screens:
        screen.page.context.close()
    assert [error for screen in screens for error in screen.errors] == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
