import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.screen import DESKTOP, SIDEWAYS, UPRIGHT


def lines(screen, name):
    return screen.result.get_by_role("list", name=name).get_by_role("listitem")


def test_a_win_is_itemised(screen):
    screen.sit_at(positions.may_win())
    screen.button("Ron 4 of bamboo").click()
    result = screen.result
    expect(result.get_by_role("heading", name="You won by ron from Koi")).to_be_visible()
    expect(result.get_by_role("figure")).to_have_text(
        ["run", "run", "run 2 fu", "triplet 8 fu", "pair"]
    )
    expect(result.get_by_role("img", name="4 of bamboo, the winning tile")).to_be_visible()
    expect(result).not_to_contain_text("A set of red dragons.")
    screen.button("What these mean").click()
    expect(lines(screen, "Yaku")).to_contain_text(
        ["Riichi 1 han", "yakuhai 1 han A set of red dragons.", "Dora 1 han", "ura dora 3 han"]
    )
    expect(lines(screen, "Fu")).to_contain_text(["20 fu", "8 fu", "2 fu", "10 fu"])
    expect(result).to_contain_text("7 han 40 fu")
    expect(lines(screen, "Who pays whom")).to_have_text(
        [
            "You → The table riichi stake 1,000",
            "Koi → You the hand 18,000",
            "The table → You riichi stakes 1,000",
        ]
    )
    expect(lines(screen, "Scores").first).to_have_text("You 43,000 +18,000")
    expect(result).to_contain_text("Next: East 1 again")


@pytest.mark.slow
def test_who_won_how_much_and_who_paid_need_no_scrolling(screen):
    for position in (
        positions.may_win().act(0, "win 4s"),
        positions.chinese_may_win().act(0, "win 9s"),
        positions.double_ron(),
        positions.drawn(),
    ):
        screen.sit_at(position)
        parts = screen.result.locator("h2, .sum").or_(lines(screen, "Scores"))
        for size in (DESKTOP, UPRIGHT, SIDEWAYS):
            screen.resize(size)
            expect(lines(screen, "Scores")).to_have_count(4)
            payments = [] if size == SIDEWAYS else lines(screen, "Who pays whom").all()
            for part in parts.all() + payments:
                expect(part).to_be_in_viewport(ratio=0.99)


def test_a_draw_shows_the_ready_hands_and_their_waits(screen):
    screen.sit_at(positions.drawn())
    shown = screen.result.get_by_role("region", name="Shown hand: Koi").get_by_role("img")
    expect(shown).to_have_count(13 + 2)
    expect(shown.last).to_have_accessible_name("4 of bamboo")


def test_a_result_is_put_aside_and_reopened_even_in_the_next_hand(screen):
    screen.sit_at(positions.drawn())
    screen.button("Look at the table").click()
    expect(screen.result).to_be_hidden()
    assert len(screen.tiles_in("Shown hand: Koi")) == 13

    screen.button("Show the result").click()
    screen.button("Continue").click()
    expect(screen.hand).to_have_count(14)
    screen.menu_item("Last result").click()
    expect(screen.result).to_contain_text("The wall ran out.")
    screen.button("Continue").click()
    expect(screen.result).to_be_hidden()
    expect(screen.discardable).to_have_count(14)
