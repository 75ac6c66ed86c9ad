"""The lists, panels and answers that open at the table keep out of each other's way."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.screen import UPRIGHT

pytestmark = pytest.mark.slow


def test_the_menu_takes_the_arrows_and_the_click_that_dismisses_it_throws_nothing(screen):
    screen.sit_at(positions.may_riichi())
    screen.button("Menu").click()
    screen.page.keyboard.press("ArrowDown")
    expect(screen.page.get_by_role("switch", name="Sound")).to_be_focused()
    screen.tile("white dragon").click(force=True)
    expect(screen.button("Customize")).to_be_hidden()
    screen.button("Riichi").click()
    expect(screen.tile("white dragon")).to_be_enabled()


def test_on_a_phone_the_latest_of_a_question_and_a_preview_is_shown(open_screen):
    screen = open_screen(UPRIGHT, has_touch=True)
    screen.sit_at(positions.may_riichi())
    hint = screen.page.get_by_role("region", name="Hint")
    screen.tile("red dragon").tap()
    screen.button("Hint").tap()
    expect(hint).to_have_css("opacity", "1")
    screen.tile("red dragon").tap()
    expect(hint).to_have_css("opacity", "0")
    expect(screen.status).to_contain_text("Throw")


def test_a_phones_switches_stay_open_while_they_are_set(open_screen):
    screen = open_screen(UPRIGHT, has_touch=True)
    screen.sit_at(positions.may_riichi())
    for name in ("Auto", "No calls", "Auto-win"):
        screen.button(name).tap()
    expect(screen.button("Auto, 2 on")).to_have_attribute("aria-expanded", "true")


def test_the_back_button_finds_the_game_that_was_just_begun(screen):
    screen.page.goto("/", wait_until="networkidle")
    screen.button("Play now").click()
    expect(screen.hand.first).to_be_visible()
    screen.page.go_back()
    expect(screen.page.get_by_role("link", name="Continue Riichi")).to_be_visible()
