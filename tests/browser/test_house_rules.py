import pytest
from playwright.sync_api import expect

from tests.browser.screen import SIDEWAYS


@pytest.fixture
def form(screen):
    screen.page.goto("/")
    screen.button("Game options").click()
    screen.button("House rules").click()
    return screen.page.get_by_role("region", name="House rules")


def test_every_kind_of_option_reaches_the_table(screen, form):
    screen.page.get_by_role("radio", name="East and South").check()
    form.get_by_role("switch", name="Dice").check()
    form.get_by_role("combobox", name="Red fives").select_option(label="4")
    form.get_by_role("spinbutton", name="Starting points").fill("27000")
    form.get_by_role("spinbutton", name="Uma 1").fill("10")
    form.get_by_role("spinbutton", name="Uma 4").fill("-10")
    with screen.page.expect_request("**/api/tables") as request:
        screen.button("Play with these rules").click()
    assert request.value.post_data_json["changes"] == {
        "length": "east_south",
        "dice": True,
        "red_fives": 4,
        "start_points": 27_000,
        "uma": [10, 0, 0, -10],
    }
    expect(screen.page.get_by_role("img", name="Dice:")).to_be_visible()
    screen.button("Menu").click()
    expect(screen.page.get_by_text("5 house rules")).to_be_visible()
    screen.button("Rules and patterns").click()
    screen.page.get_by_role("radio", name="Rules").check()
    changed = screen.page.get_by_role("listitem").filter(has_text="house rule")
    expect(changed).to_have_count(5)
    expect(changed.filter(has_text="Starting points")).to_contain_text("27,000")


def test_a_refusal_is_shown_until_the_rules_are_reset(screen, form):
    alert = screen.page.get_by_role("dialog", name="Game options").get_by_role("alert")
    oka = form.get_by_role("switch", name="Oka")
    oka.check()
    expect(form).to_contain_text("One rule differs from Riichi.")
    screen.button("Play with these rules").click()
    expect(alert).to_contain_text("needs")
    screen.excuse("status of 400")

    screen.button("Reset all").click()
    expect(oka).not_to_be_checked()
    expect(alert).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("address", "buttons"),
    [("/", ["Game options", "House rules"]), ("/calculator?rules=riichi", ["House rules"])],
)
def test_a_phone_held_sideways_shows_three_whole_rules_at_once(open_screen, address, buttons):
    screen = open_screen(SIDEWAYS, has_touch=True)
    screen.page.goto(address)
    for name in buttons:
        screen.button(name).tap()
    items = screen.page.get_by_role("dialog").get_by_role("listitem")
    rules = items.filter(has_not=screen.page.get_by_role("heading"))
    rules.first.evaluate("rule => rule.scrollIntoView()")
    for index in range(3):
        expect(rules.nth(index)).to_be_in_viewport(ratio=0.95)
