"""The analysis board, by touch on a phone."""

import re

import pytest
from playwright.sync_api import expect

from eastwind.records.formats import FORMATS
from tests.browser.axe import serious_faults
from tests.browser.screen import UPRIGHT
from tests.support.finished import finished_game

pytestmark = pytest.mark.slow

FITS = "document.documentElement.scrollWidth <= innerWidth"


def tap(screen, *names):
    for name in names:
        screen.group("Tiles to add").get_by_label(name, exact=True).first.tap()


def verdict(screen):
    return screen.page.get_by_role("status", name="Whether it can be analysed")


def test_a_position_is_tapped_in_tried_undone_and_played_on(open_screen):
    screen = open_screen(UPRIGHT, has_touch=True)
    page, advice = screen.page, screen.page.get_by_role("region", name="Analysis", exact=True)
    page.goto("/")
    screen.button("Study").tap()
    page.get_by_role("link", name="Analysis board").tap()
    page.get_by_label("Type the hand").fill("23467m3468p237s")
    expect(verdict(screen)).to_have_text("The hand needs one more tile.")
    tap(screen, "7 of bamboo", "5 of bamboo")
    page.get_by_role("radio", name="Left", exact=True).tap()
    tap(screen, "1 of dots", "6 of dots")
    screen.button("Riichi").tap()
    expect(page).to_have_url(re.compile(r"hand=23467m3468p2377s\+5s&river\.left=16p-r#edit"))
    expect(page.get_by_role("region", name="What is assumed")).to_contain_text("You sit South")
    assert page.evaluate(FITS)
    assert serious_faults(page) == []

    screen.button("Analyse").tap()
    expect(advice).to_contain_text("Best move")
    start = page.url
    screen.tile("4 of characters").tap()
    expect(advice).to_contain_text("The coach prefers")
    assert serious_faults(page) == []
    screen.button("Make this move").tap()
    screen.button("Next draw").tap()
    page.get_by_role("dialog").get_by_role("button", name="8 of characters").tap()
    expect(screen.hand).to_have_count(14)
    page.reload()
    assert screen.tile("8 of characters").get_attribute("aria-disabled") == "false"
    screen.button("Undo").tap()
    expect(screen.hand).to_have_count(13)
    screen.button("Undo").tap()
    expect(page).to_have_url(start)

    screen.button("Share").tap()
    expect(page.get_by_label("Link to this position")).to_have_value(start)
    screen.button("Close").tap()
    screen.button("Play on").tap()
    expect(page.get_by_role("dialog")).to_contain_text("are made up")
    screen.button("Play").tap()
    expect(page).to_have_url(re.compile("/table/"))
    expect(screen.discardable).to_have_count(14)


def test_an_impossible_link_opens_in_the_editor_where_it_is_put_right(open_screen):
    screen = open_screen(UPRIGHT, has_touch=True)
    page = screen.page
    page.goto("/analysis?rules=mcr&hand=234m99p34678s377z&offer=7z&river.right=1m-r")
    expect(verdict(screen)).to_contain_text("These rules have no riichi")
    screen.excuse("400")
    page.get_by_role("radio", name="Right", exact=True).tap()
    screen.button("1 of characters, riichi").tap()
    screen.button("Riichi").tap()
    screen.button("Analyse").tap()
    expect(page.get_by_role("table", name=re.compile("move", re.I)).first).to_contain_text("Pung")

    page.context.set_offline(True)
    screen.button("Make this move").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    page.context.set_offline(False)
    screen.excuse("ERR_INTERNET_DISCONNECTED")
    screen.button("Try again").tap()
    expect(screen.button("Undo")).to_be_visible()


def test_a_moment_of_a_game_becomes_its_own_address(screen):
    page = screen.page
    record = FORMATS["eastwind"].write(finished_game())
    game = page.request.post("/api/replays", data=record).json()["table"]["id"]
    page.goto(f"/analysis?game={game}&seat=1&at=40")
    expect(page).to_have_url(re.compile(r"/analysis\?rules=riichi.*&hand=.*&river\.left="))
    expect(screen.hand.first).to_be_visible()
    screen.button("Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("Riichi")
    page.get_by_role("link", name="Home").click()
    expect(screen.button("Play now")).to_be_visible()
