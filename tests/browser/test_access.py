"""axe-core finds nothing serious on any page, sheet or panel."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.axe import serious_faults
from tests.browser.screen import DESKTOP, UPRIGHT

pytestmark = pytest.mark.slow
both_sizes = pytest.mark.parametrize("size", [DESKTOP, UPRIGHT], ids=str)


@both_sizes
def test_the_pages(open_screen, size):
    screen = open_screen(size)
    for address in ("/customize", "/games", "/table/none", "/"):
        screen.page.goto(address)
        assert serious_faults(screen.page) == []
    screen.button("Real table").click()
    assert serious_faults(screen.page) == []
    screen.page.keyboard.press("Escape")
    screen.button("Game options").click()
    screen.button("House rules").click()
    assert serious_faults(screen.page) == []


@both_sizes
def test_the_table(open_screen, size):
    screen = open_screen(size)
    page = screen.page
    screen.sit_at(positions.may_call())
    screen.button("Hint").click()
    expect(page.get_by_role("region", name="Hint").get_by_role("heading")).to_be_visible()
    assert serious_faults(page) == []
    screen.button("Hint").click()
    screen.status.get_by_role("link").first.click()
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    screen.button("Menu").click()
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    page.keyboard.press("g")
    for name in ("Yaku", "Rules", "Terms", "Keys"):
        page.get_by_role("radio", name=name).check()
        assert serious_faults(page) == []


@both_sizes
def test_the_sheets(open_screen, size):
    screen = open_screen(size)
    for position in (positions.drawn(), positions.bust()):
        screen.sit_at(position)
        expect(screen.result).to_be_visible()
        assert serious_faults(screen.page) == []
    screen.button("Continue").click()
    expect(screen.standings).to_be_visible()
    assert serious_faults(screen.page) == []


@pytest.mark.parametrize("felt", ["blue", "wine", "slate"])
def test_the_other_colours(open_screen, felt):
    screen = open_screen(UPRIGHT)
    screen.prefer(felt=felt)
    screen.sit_at(positions.chinese_may_win())
    assert serious_faults(screen.page) == []
