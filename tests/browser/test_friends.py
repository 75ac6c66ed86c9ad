"""Separate browsers at one table."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.axe import serious_faults
from tests.browser.screen import IDLE_MOVE, UPRIGHT

NAMES = ["Ann", "<img src=x>", "Cy", "Di"]
MOVE_OUTSIDE_A_DIALOG = f"""() => {{
    const move = ({IDLE_MOVE})();
    if (!move?.closest("dialog")) move?.click();
}}"""


def invite(host, hands=1):
    host.page.goto("/")
    host.page.get_by_role("radio", name="First game").check()
    host.button("Game options").click()
    host.button("House rules").click()
    host.page.get_by_role("spinbutton", name="Hands").fill(str(hands))
    host.button("Invite friends").click()
    return host.page.get_by_role("textbox", name="Link to this table").input_value()


def sit(screen, link, name):
    screen.page.goto(link)
    screen.page.get_by_role("textbox", name="Your name").fill(name)
    screen.button("Sit down").click()
    expect(screen.button("Stand up")).to_be_visible()


def play(screens, until):
    deadline = time.monotonic() + 240
    while not until():
        assert time.monotonic() < deadline
        for screen in screens:
            screen.page.evaluate(MOVE_OUTSIDE_A_DIALOG)


@pytest.mark.slow
def test_four_friends_and_a_spectator_play_a_hand_and_one_drops_out_and_returns(open_screen):
    ann, bo, cy, di = friends = [
        open_screen(),
        open_screen(UPRIGHT),
        open_screen(UPRIGHT),
        open_screen(UPRIGHT),
    ]
    watcher, lines = open_screen(UPRIGHT), []
    di.page.route_web_socket(
        re.compile("socket"), lambda line: lines.append((line, line.connect_to_server()))
    )
    link = invite(ann)
    assert re.fullmatch(r"http://.*/t/\w{10}", link)
    for screen, name in zip(friends, NAMES, strict=True):
        sit(screen, link, name)
    expect(bo.page.get_by_role("list", name="Seats")).to_contain_text("Ann host")
    bo.page.get_by_role("textbox", name="Say something").fill("<b>hello</b>")
    bo.button("Send").click()
    expect(ann.page.get_by_role("log", name="Chat")).to_have_text("<img src=x> <b>hello</b>")
    watcher.page.goto(link)
    ann.button("Start").click()
    expect(watcher.status).to_contain_text("You are watching")
    expect(watcher.hand).to_have_count(0)

    play(friends, until=lambda: len(watcher.tiles_in("Discards: Di")) >= 2)
    for end in lines[-1]:
        end.close()
    while len(lines) < 2:
        di.page.wait_for_timeout(50)
    play(friends, until=lambda: watcher.result.count())
    assert len(watcher.tiles_in("Discards: Di")) > 2
    for screen in friends:
        screen.button("Continue").click()

    expect(watcher.standings).to_contain_text("<img src=x>")
    di.button("Check the walls").click()
    expect(di.standings).to_contain_text("Each wall matches")
    cy.button("Rematch").click()
    ann.page.get_by_role("link", name="Join the rematch").click()
    expect(ann.page.get_by_role("heading", name="Rematch: game 2")).to_be_visible()
    bo.page.goto("/games")
    expect(bo.page.get_by_role("list", name="Finished").get_by_role("link").first).to_contain_text(
        "Place"
    )
    assert serious_faults(bo.page) == []


@pytest.mark.slow
def test_typing_goes_on_in_the_chat_wherever_the_game_takes_it(open_screen):
    ann, bo = friends = open_screen(), open_screen(UPRIGHT)
    link = invite(ann, hands=2)
    sit(ann, link, "Ann")
    sit(bo, link, "Bo")
    for left in (1, 0):
        ann.button("Add a bot").first.click()
        expect(ann.button("Add a bot")).to_have_count(left)
    field = bo.page.get_by_role("textbox", name="Say something")
    field.click()

    def type_at(place, word):
        expect(place).to_be_visible()
        bo.page.keyboard.type(f"{word} ")

    ann.button("Start").click()
    type_at(bo.hand.first, "start")
    for result in ("first", "second"):
        play(friends, until=bo.result.count)
        type_at(bo.result, result)
        bo.button("Continue").evaluate("button => button.click()")
        ann.button("Continue").click()
        expect(bo.result).to_have_count(0)
        bo.page.keyboard.type("then ")
    type_at(bo.standings, "end")
    assert serious_faults(bo.page) == []
    bo.page.keyboard.press("Enter")

    expect(ann.standings.get_by_text("Bo start first then second then end")).to_be_in_viewport()
    ann.standings.get_by_role("button", name="1 unread").click()
    expect(ann.standings.get_by_role("log")).to_be_in_viewport()


@pytest.mark.slow
def test_the_host_sets_a_clock_and_the_help_and_adds_bots(screen):
    page = screen.page
    sit(screen, invite(screen), "Ann")
    page.get_by_role("radio", name="60 + 120 s").click()
    expect(page.get_by_text("60 seconds a move")).to_be_visible()
    page.get_by_role("radio", name="Status line only").click()
    for left in (2, 1, 0):
        screen.button("Add a bot").first.click()
        expect(screen.button("Add a bot")).to_have_count(left)
    assert serious_faults(page) == []
    screen.button("Start").click()
    expect(page.get_by_role("timer")).to_contain_text("+120")
    expect(screen.button("Hint")).to_have_count(0)
    screen.button("Chat").click()
    screen.menu_item("This table").click()
    assert serious_faults(page) == []


def test_a_private_link_moves_the_seat_to_a_phone(open_screen):
    desktop, phone = open_screen(), open_screen(UPRIGHT)
    desktop.sit_at(positions.may_call())
    desktop.menu_item("This table").click()
    desktop.button("Make a private link").click()
    phone.page.goto(desktop.page.get_by_role("textbox", name="Private link").input_value())
    expect(phone.choices).to_have_count(7)
    expect(desktop.page.get_by_text("Your seat has moved")).to_be_visible()
    assert "#" not in phone.page.url
