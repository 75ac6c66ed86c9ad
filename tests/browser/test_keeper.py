import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.screen import SIDEWAYS, UPRIGHT

pytestmark = pytest.mark.slow

NAMES = {"East": "Ann", "South": "Bo", "West": "<b>Cy[1m]", "North": "Di"}
CY = NAMES["West"]


def press(screen, *keys):
    for group, key in keys:
        screen.group(group).get_by_role("button", name=re.compile(f"^{re.escape(key)}")).first.tap()


def save(screen, button="Book it"):
    screen.button(button).tap()
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


def expect_scores(screen, *scores):
    expect(screen.group("Scores").locator("b")).to_have_text([f"{score:,}" for score in scores])


def start(screen, *rules):
    screen.page.goto("/keeper")
    for wind, name in NAMES.items():
        screen.page.get_by_role("textbox", name=wind).fill(name)
    for name in rules:
        screen.page.get_by_role("radio", name=name).check()
    screen.button("Start keeping score").tap()
    expect(screen.button("Win")).to_be_visible()


def test_a_wrc_game_on_a_phone_through_a_correction_and_a_reload(open_screen):
    phone, follower = open_screen(UPRIGHT, has_touch=True), open_screen()
    page = phone.page
    start(phone, re.compile("WRC"), "60 minutes")
    expect(page.get_by_role("timer")).to_contain_text(re.compile("60:00|59:"))
    follower.page.goto(page.url)

    phone.group("Scores").get_by_role("button", name="Bo").tap()
    press(phone, ("From", CY), ("Riichi", "Bo"), ("Han", "3"), ("Fu", "30"))
    expect(page.get_by_role("list", name="Who pays whom")).to_contain_text(f"{CY} → Bo")
    assert serious_faults(page) == []
    save(phone)
    phone.button("Draw").tap()
    press(phone, ("Riichi", "Di"))
    save(phone)
    expect_scores(phone, 29000, 32900, 25100, 32000)

    # It was the dealer who won the first hand, so the draw is East 1 again.
    page.get_by_role("button", name="Bo won by ron").tap()
    press(phone, ("Winner", "Ann"))
    save(phone, "Save")
    page.reload()
    expect_scores(phone, 35800, 28000, 23200, 32000)
    expect(phone.group("Scores")).to_contain_text(re.compile(r"East 2\s*2 repeats"))
    expect_scores(follower, 35800, 28000, 23200, 32000)
    expect(follower.page.get_by_role("main").get_by_role("button")).to_have_text(["Share"])

    phone.button("Undo").tap()
    expect_scores(phone, 36800, 29000, 24200, 30000)
    phone.button("Undo").tap()
    expect_scores(phone, 30000, 30000, 30000, 30000)
    phone.button("Put it back").tap()
    expect_scores(phone, 36800, 29000, 24200, 30000)
    phone.button("Put it back").tap()
    expect_scores(phone, 35800, 28000, 23200, 32000)
    for _ in range(7):
        phone.button("Draw").tap()
        save(phone)
    standings = page.get_by_role("table", name="Final standings")
    expect(standings.locator("b")).to_have_text(["+20.8", "+7.0", "\u22127.0", "\u221221.8"])
    page.get_by_role("textbox", name="Value of 1,000 points").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="Who owes whom")).to_contain_text(f"{CY} owes Ann 21.05")
    assert page.evaluate("document.documentElement.scrollWidth") == UPRIGHT[0]
    assert serious_faults(page) == []

    phone.button("Next game").tap()
    press(phone, ("East", "Di"))
    save(phone, "Start")
    expect_scores(follower, 30000, 30000, 30000, 30000)
    expect(follower.page.get_by_role("table", name="Totals")).to_contain_text("+5,800")


def test_a_hand_is_booked_through_the_calculator(open_screen):
    phone = open_screen(UPRIGHT, has_touch=True)
    start(phone)
    phone.group("Scores").get_by_role("button", name="Di").tap()
    press(phone, ("From", "Ann"))
    phone.button("Work it out from the tiles").tap()
    calculator = phone.page.get_by_role("dialog", name="The winning hand")
    calculator.get_by_role("textbox").fill("123456m789p23s99s + 4s")
    calculator.get_by_role("button", name=re.compile("^Use")).tap()
    expect(phone.button("Book it")).to_be_enabled()
    press(phone, ("From", "Tsumo"))
    expect(phone.button("Book it")).to_be_disabled()
    phone.button("Work it out from the tiles").tap()
    calculator.get_by_role("button", name="Riichi", exact=True).tap()
    expect(calculator).to_contain_text("3 han 20 fu")
    calculator.get_by_role("button", name=re.compile("^Use")).tap()
    save(phone)
    expect(phone.page.get_by_role("list", name="Hands")).to_contain_text("3 han 20 fu")
    expect_scores(phone, 23700, 24300, 24300, 27700)


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_phone_shows_the_scores_and_the_buttons_together(open_screen, size):
    phone = open_screen(size, has_touch=True)
    start(phone)
    for part in (phone.group("Scores"), phone.button("Win"), phone.button("Draw")):
        expect(part).to_be_in_viewport(ratio=1)
    phone.button("More").tap()
    expect(phone.page.get_by_role("dialog", name="More")).to_contain_text("End the game here")


def hands(screen):
    return screen.page.get_by_role("list", name="Hands").get_by_role("button")


def record_mangan(screen, winner, source):
    screen.group("Scores").get_by_role("button", name=winner).tap()
    press(screen, ("From", source), ("Han", "5"))
    save(screen)


def lose_reply(route):
    route.fetch()
    route.abort()


@pytest.fixture
def phone(open_screen):
    phone = open_screen(UPRIGHT, has_touch=True)
    yield phone
    phone.excuse("ERR_FAILED|status of 400")


def test_a_lost_reply_books_once_and_a_lost_request_says_so(phone):
    page = phone.page
    start(phone)
    page.route("**/edits", lose_reply)
    record_mangan(phone, "Bo", "Di")
    expect(hands(phone)).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    phone.button("Undo").tap()
    phone.button("Put it back").tap()
    expect_scores(phone, 25000, 33000, 25000, 17000)

    page.route("**/edits", lambda route: route.abort(), times=1)
    phone.button("Draw").tap()
    phone.button("Book it").tap()
    expect(page.get_by_role("alert")).to_have_text("Your last change was not saved. Try it again.")
    phone.button("Book it").tap()
    expect(hands(phone)).to_have_count(2)

    page.route("**/*known=*", lambda route: route.abort())
    phone.button("Draw").tap()
    phone.button("Book it").tap()
    expect(page.get_by_role("alert")).to_contain_text("may or may not be saved")
    expect(phone.button("Book it")).to_be_disabled()
    page.unroute("**/*known=*")
    expect(page.get_by_role("alert")).to_contain_text("Your last change was saved")
    expect(hands(phone)).to_have_count(3)


def test_nothing_more_is_sent_while_an_edit_is_in_doubt_and_a_reload_tells_its_fate(phone):
    page = phone.page
    start(phone)
    record_mangan(phone, "Bo", "Di")
    record_mangan(phone, "Ann", "Di")
    page.route("**/edits", lose_reply)
    page.route("**/*known=*", lambda route: route.abort())
    phone.button("Undo").tap()
    expect(page.get_by_role("alert")).to_contain_text("may or may not be saved")
    expect(phone.button("Undo")).to_be_disabled()
    page.reload()
    page.unroute_all()
    expect(page.get_by_role("alert")).to_contain_text("Your last change was saved")
    expect(hands(phone)).to_have_count(1)


def test_starting_again_after_a_lost_reply_leaves_one_evening(phone):
    page, answers = phone.page, []

    def lose_first(route):
        answers.append(route.fetch().json()["id"])
        route.abort()

    page.goto("/keeper")
    page.route("**/api/kept", lambda r: lose_first(r) if r.request.post_data else r.fallback())
    phone.button("Start keeping score").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute_all()
    start(phone)
    assert page.url.endswith(answers[0])
    start(phone)
    assert answers[0] not in page.url


def test_the_sheet_offers_no_riichi_without_points_or_readiness(phone):
    start(phone, re.compile("Tenhou"))
    for winner, han in (("Bo", "8"), ("Ann", "5")):
        phone.group("Scores").get_by_role("button", name=winner).tap()
        press(phone, ("From", "Di"), ("Riichi", "Di"), ("Han", han))
        if winner == "Ann":
            press(phone, ("Riichi", "Di"), ("Riichi", "Bo"))
        save(phone)
    expect(hands(phone).last).to_contain_text("8\N{EN DASH}10 han")
    hands(phone).first.tap()
    phone.page.get_by_role("radio", name="Draw").check()
    expect(phone.group("Ready").get_by_role("button", pressed=True)).to_contain_text("Bo")
    expect(phone.group("Ready").get_by_role("button", name="Bo")).to_be_disabled()
    phone.button("Cancel").tap()
    phone.button("Draw").tap()
    expect(phone.group("Riichi").get_by_role("button", name="Di")).to_be_disabled()


def test_a_reopened_game_and_a_refused_chip_value_are_told(phone, open_screen):
    page, follower = phone.page, open_screen()
    start(phone)
    for winner, source in (("Bo", "Di"), ("Di", "Ann"), ("Bo", "Ann"), ("Bo", "Di")):
        record_mangan(phone, winner, source)
    value = page.get_by_role("textbox", name="Value of 1,000 points")
    for typed in ("2", "lots"):
        value.fill(typed)
        value.press("Enter")
        expect(page.get_by_role("list", name="Who owes whom")).to_contain_text("32.00")
    expect(page.get_by_role("alert")).to_contain_text("Give the value as a number")
    expect(value).to_have_value("2")

    phone.button("Next game").tap()
    save(phone, "Start")
    page.get_by_role("radio", name="Game 1").check()
    hands(phone).last.tap()
    press(phone, ("Winner", "Ann"))
    expect(page.get_by_role("dialog").get_by_text("It still counts")).to_be_in_viewport()
    save(phone, "Save")
    expect(page.get_by_text("It still counts")).to_be_in_viewport()
    assert serious_faults(page) == []
    follower.page.goto(page.url)
    expect(follower.page.get_by_role("main")).to_contain_text("It still counts")
    expect(follower.page.get_by_role("main")).to_contain_text("Game 2 is not over")


def test_the_keeper_edits_without_local_storage_and_the_screen_stays_on(phone):
    page = phone.page
    page.add_init_script("""window.locks = [];
        navigator.wakeLock.request = async () => locks[locks.push({ released: false }) - 1];""")
    start(phone)
    page.evaluate("localStorage.clear()")
    page.reload()
    record_mangan(phone, "Bo", "Di")
    phone.button("Share").tap()
    expect(page.get_by_role("dialog")).to_contain_text("forgotten the link's secret")
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.length") == 2
