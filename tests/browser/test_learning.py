import re

import pytest
from playwright.sync_api import expect

from eastwind.records.formats import FORMATS
from tests.browser.axe import serious_faults
from tests.browser.screen import DESKTOP, UPRIGHT
from tests.support.finished import finished_game

pytestmark = pytest.mark.slow


def discard(screen, name):
    expect(screen.tile(name)).to_be_enabled()
    screen.tile(name).tap()
    screen.tile(name).tap()


def test_the_first_lesson_is_finished_on_a_phone(open_screen):
    screen = open_screen(UPRIGHT, has_touch=True)
    screen.prefer(pace="fast")
    page = screen.page
    teacher = page.get_by_role("region", name="Lesson")

    def choose(label):
        page.wait_for_timeout(300)  # A button ignores a tap in its first moment.
        button = screen.choices.first
        expect(button).to_contain_text(label)
        button.tap()
        if label == "Pon":
            button.tap()

    page.goto("/")
    page.get_by_role("link", name="Learn in five minutes").tap()
    screen.button("Next").tap()
    expect(teacher).to_contain_text("needs a yaku")
    assert serious_faults(page) == []
    screen.button("Next").tap()
    expect(teacher).to_contain_text("Tap a tile to lift it, and tap it again")
    discard(screen, "2 of characters")
    expect(teacher).to_contain_text("Try again")
    discard(screen, "West wind")
    expect(teacher).to_contain_text("Choose Pon")
    page.reload()
    expect(teacher).to_contain_text("Choose Pon")
    choose("Pon")
    discard(screen, "North wind")
    expect(teacher).to_contain_text("furiten")
    screen.button("Next").tap()
    expect(teacher).to_contain_text("Choose Ron")
    choose("Ron")
    expect(screen.result).to_contain_text("You won: four sets")
    screen.button("Continue").tap()
    screen.button("Next").tap()
    screen.play_until("Continue")
    expect(screen.result).to_contain_text(re.compile("(won|Nobody).*One more practice hand"))
    expect(screen.result).not_to_contain_text(re.compile("Next: East|no points"))
    screen.button("Continue").tap()
    screen.button("Skip this hand").tap()
    done = page.get_by_role("dialog", name="Lesson done")
    expect(done).to_be_visible()
    page.reload()
    done.get_by_role("button", name="All lessons").tap()
    expect(page.get_by_role("link", name="Your first hand")).to_contain_text("Done")
    assert serious_faults(page) == []


def test_a_practice_hand_can_be_left_in_the_middle_and_a_mouse_gets_no_tip(screen):
    page, teacher = screen.page, screen.page.get_by_role("region", name="Lesson")
    page.goto("/lesson/first-chinese")
    screen.button("Next").click()
    expect(teacher).to_contain_text("Throw one that goes with nothing")
    expect(teacher).not_to_contain_text("Tap a tile")
    practice = {"scene": 1, "seed": 1, "moves": []}
    page.evaluate(
        "at => localStorage['eastwind.lesson.first-chinese'] = JSON.stringify(at)", practice
    )
    page.reload()
    screen.button("Next").click()
    expect(teacher).to_be_hidden()
    screen.next_move().click()
    screen.menu_item("Skip this hand").click()
    expect(teacher).to_contain_text("The second practice hand")


def test_a_game_is_imported_reviewed_and_played_on(open_screen):
    screen = open_screen(DESKTOP)
    page, review = screen.page, screen.page.get_by_role("region", name="Review")
    page.goto("/replay")
    page.get_by_role("textbox").fill("shopping list")
    screen.button("Open").click()
    expect(page.get_by_role("alert")).to_contain_text("record")
    screen.excuse("400")
    text = FORMATS["mjai"].write(finished_game())
    file = {"name": "game.mjai", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("[type=file]").set_input_files(file)

    page.get_by_role("combobox", name="Seat").select_option(label="<b>Bo</b>")
    page.get_by_role("switch", name="Open hands").check()
    expect(page).to_have_url(re.compile(r"hand=1&move=1&seat=2&hands=open"))
    page.keyboard.press("ArrowDown")
    expect(page).to_have_url(re.compile(r"hand=2&move=1&"))
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"hand=2&move=2&"))
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("1")
    expect(screen.group("Shown hand: Ann")).to_be_visible()

    screen.button("Review this seat").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=300_000)
    screen.button("Worst mistake").click()
    expect(review).to_contain_text("Better:")
    caption = review.locator(".caption")
    first = caption.text_content()
    screen.button("Next mistake").hover()
    page.mouse.down(click_count=2)  # Like the other steps, it may be pressed in quick succession.
    page.mouse.up(click_count=2)
    expect(caption).not_to_have_text(first)
    review.get_by_text("The figures").click()
    expect(review.get_by_role("row", name="Chance to win")).to_be_visible()
    assert serious_faults(page) == []
    better = review.locator("b").first.get_by_role("img").get_attribute("aria-label")
    screen.button("Try again").click()
    expect(review).not_to_contain_text("Better:")
    expect(screen.group("Shown hand: Ann")).to_be_hidden()
    screen.tile(better).click()
    expect(review).to_contain_text("the best move")

    held = screen.tiles_in("Your hand")
    screen.menu_item("Play on from here").click()
    expect(page).to_have_url(re.compile("/table/"))
    expect(screen.discardable.first).to_be_visible()
    assert screen.tiles_in("Your hand") == held
    screen.tile(better).click()
    expect(screen.group("Discards: You").get_by_role("img", name=better).last).to_be_visible()
    screen.menu_item("Take back").click()
    expect(screen.tile(better)).to_be_enabled()
    assert screen.tiles_in("Your hand") == held


def test_a_drill_explains_its_answer_and_the_rules_can_be_read(open_screen):
    screen = open_screen(UPRIGHT)
    screen.page.goto("/drill/discard?seed=0")
    screen.tile("9 of characters").click()
    expect(screen.page.get_by_text("1 right of 1")).to_be_visible()
    assert serious_faults(screen.page) == []
    screen.button("Next").click()
    expect(screen.page.get_by_text("1 right of 1")).to_be_hidden()
    screen.page.goto("/rules/mcr")
    expect(screen.page.get_by_role("list", name="Patterns to start with")).to_be_visible()
    assert serious_faults(screen.page) == []
