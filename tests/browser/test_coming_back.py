import pytest
from playwright.sync_api import expect

from tests.browser import positions


def snapshot(screen):
    screen.next_move()
    screen.page.mouse.move(0, 0)
    return screen.page.get_by_role("main").aria_snapshot()


def test_a_reload_and_the_home_page_return_to_the_same_turn(screen):
    screen.sit_at(positions.may_call())
    before = snapshot(screen)
    screen.page.reload()
    assert snapshot(screen) == before

    screen.menu_item("Home").click()
    screen.page.get_by_role("link", name="Continue").click()
    assert snapshot(screen) == before


@pytest.mark.slow
def test_the_page_outlives_a_killed_server(screen, server):
    screen.sit_at(positions.may_call())
    before = snapshot(screen)
    notice = screen.page.get_by_text("The server is away")
    server.kill()
    try:
        expect(notice).to_be_visible()
    finally:
        server.start()
    expect(notice).to_be_hidden()
    assert snapshot(screen) == before

    screen.button("Skip").click()
    expect(screen.discardable).to_have_count(14)
    screen.excuse("WebSocket connection")


def test_another_browser_is_told_why_it_has_no_seat(open_screen):
    owner, stranger = open_screen(), open_screen()
    owner.sit_at(positions.may_call())
    stranger.page.goto(owner.page.url)
    expect(stranger.page.get_by_text("This table belongs to another browser.")).to_be_visible()
    stranger.page.get_by_role("link", name="Home").click()
    expect(stranger.button("Play now")).to_be_visible()


@pytest.mark.parametrize("address", ["/keepr", "/constructor", "/rules", "/drill/saef"])
def test_an_unknown_address_says_so_and_leads_home(screen, address):
    screen.page.goto(address)
    screen.excuse("404")
    expect(screen.page.get_by_role("main")).to_contain_text("There is no page at this address.")
    screen.page.get_by_role("link", name="Home").click()
    expect(screen.button("Play now")).to_be_visible()
