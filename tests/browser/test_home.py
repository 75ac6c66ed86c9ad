"""What the home page remembers, and how it sums the rules up."""

import re

import pytest
from playwright.sync_api import expect


def radio(screen, name):
    return screen.page.get_by_role("radio", name=name, exact=True)


def play(screen):
    """The table that Play now asks for."""
    with screen.page.expect_request(lambda request: request.method == "POST") as asked:
        screen.button("Play now").click()
    return asked.value.post_data_json


def test_choices_outlive_a_reload_and_a_look_at_another_game(screen):
    page, main = screen.page, screen.page.get_by_role("main")
    page.goto("/")
    expect(main).to_contain_text("one East round, with red fives")
    screen.button("Game options").click()
    radio(screen, "East and South").check()
    radio(screen, "Hard").check()
    screen.page.get_by_role("button", name=re.compile("^House rules")).click()
    page.get_by_role("combobox", name="Red fives").select_option(label="0")
    screen.button("Done").click()
    radio(screen, "Hong Kong").check()
    page.reload()
    expect(radio(screen, "Hong Kong")).to_be_checked()
    expect(main).to_contain_text("a hand needs 3 faan")
    radio(screen, "Riichi").check()
    expect(main).to_contain_text("Riichi with house rules. Length: East and South. Red fives: 0.")
    expect(main).not_to_contain_text("one East round")
    table = play(screen)
    assert (table["level"], table["changes"]) == ("hard", {"length": "east_south", "red_fives": 0})


def test_what_is_no_longer_on_offer_is_dropped_even_before_the_presets_have_come(screen):
    stored = '{"gone":true,"red_fives":7,"start_points":1.5,"uma":[1],"dice":false,"bust":false}'
    screen.prefer(
        **{
            "home.preset": "gone",
            "home.level": "gone",
            "home.house_rules.riichi": stored,
            "home.house_rules.wrc": "[",
            "home.house_rules.ema": "null",
        }
    )
    screen.page.route("**/api/presets", lambda route: route.abort(), times=1)
    screen.page.goto("/")
    expect(screen.page.get_by_role("alert")).to_be_visible()
    table = play(screen)
    assert [table[key] for key in ("preset", "level", "changes")] == [
        "riichi",
        "medium",
        {"bust": False},
    ]
    screen.excuse("ERR_FAILED")


def test_rules_in_an_address_are_not_mixed_with_remembered_ones(screen):
    screen.prefer(**{"home.preset": "wrc", "home.house_rules.riichi": '{"bust":false}'})
    screen.page.goto("/sheets?rules=riichi&set.red_fives=0")
    summary = screen.page.get_by_text("Riichi with house rules. Red fives: 0.", exact=True)
    expect(summary).to_have_count(2)


@pytest.mark.slow
def test_how_to_play_follows_the_house_rules(screen):
    screen.prefer(**{"home.house_rules.riichi": '{"length":"east_south","red_fives":0}'})
    screen.page.goto("/")
    screen.button("Game options").click()
    screen.page.get_by_role("link", name="How to play").click()
    main = screen.page.get_by_role("main")
    expect(main).to_contain_text("A game is 2 rounds")
    expect(main).to_contain_text("Riichi with house rules. Length: East and South. Red fives: 0.")
    expect(main).not_to_contain_text("fives are red")


@pytest.mark.slow
def test_the_pages_for_a_real_table_keep_house_rules_through_a_look_at_another_game(screen):
    page = screen.page
    page.goto("/keeper")
    radio(screen, "90 minutes").check()
    radio(screen, "Hong Kong").check()
    radio(screen, "Riichi").check()
    expect(page.get_by_role("main")).to_contain_text("Riichi with house rules. Time limit: 90.")

    page.goto("/sheets?rules=wrc&set.red_fives=3")
    for title in ("Hong Kong", "WRC 2025"):
        page.get_by_role("combobox", name="Rules").select_option(label=title)
        expect(page.get_by_role("region", name="Payments")).to_contain_text(title)
    expect(page.get_by_role("region", name="Payments")).to_contain_text("Red fives: 3.")
