import re

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.screen import UPRIGHT


def answer(screen, question):
    screen.button(question).click()
    return screen.page.get_by_role("region", name=question)


def test_a_missed_win_is_explained_in_the_line_and_on_request(screen):
    screen.sit_at(positions.open_without_a_yaku())
    expect(screen.status).to_contain_text(re.compile("You couldn't win on .*no yaku"))
    expect(answer(screen, "Why not?")).to_contain_text("Riichi needs a closed hand")
    expect(answer(screen, "Nearest")).to_contain_text("more tiles")


def test_a_hint_marks_its_tile_and_goes_once_the_move_is_made(screen):
    screen.sit_at(positions.may_riichi())
    hint = answer(screen, "Hint")
    expect(hint).to_contain_text("Waiting on")
    expect(screen.page.locator(".suggested")).to_have_text("Riichi")
    screen.button("Riichi").click()
    expect(screen.tile("white dragon")).to_have_class(re.compile("suggested"))
    screen.tile("white dragon").click()
    expect(hint).to_have_count(0)


def test_a_hint_shows_its_figures_on_request(screen):
    screen.sit_at(positions.may_riichi())
    hint = answer(screen, "Hint")
    chance = hint.get_by_role("row", name="Chance to win")
    expect(hint).to_contain_text("Waiting on")
    expect(chance).to_be_hidden()
    hint.get_by_text("The figures").click()
    expect(chance).to_contain_text("%")


def test_a_finger_sees_a_calls_preview_before_making_it(open_screen):
    screen = open_screen(UPRIGHT, has_touch=True)
    screen.sit_at(positions.may_call())
    screen.choices.first.tap()
    expect(screen.status).to_contain_text("It opens your hand")
    expect(screen.hand).to_have_count(13)
    screen.choices.first.tap()
    expect(screen.hand).to_have_count(11)


def test_a_term_opens_its_meaning(screen):
    screen.sit_at(positions.open_without_a_yaku())
    screen.status.get_by_role("link", name="yaku").first.click()
    meaning = screen.page.get_by_role("dialog", name="Yaku")
    expect(meaning).to_contain_text("A scoring pattern")
    screen.page.keyboard.press("Escape")
    expect(meaning).to_have_count(0)


def test_the_drawer_has_this_tables_rules_and_patterns(screen):
    screen.sit_at(positions.chinese_may_win())
    screen.menu_item("Rules and patterns").click()
    expect(screen.group("Example of Mixed Straight").get_by_role("img")).to_have_count(14)
    screen.page.get_by_role("radio", name="Rules").check()
    expect(screen.page.get_by_role("list", name="Rules")).to_contain_text(re.compile(r"Minimum.*8"))


def test_less_help_says_less(screen):
    screen.sit_at(positions.may_riichi())
    for level, said in (("Status line only", "Ready if you throw"), ("None", "Your turn")):
        screen.menu_item("Customize").click()
        screen.page.get_by_role("radio", name=level).check()
        screen.page.keyboard.press("Escape")
        screen.tile("red dragon").hover()
        expect(screen.status).to_contain_text(said)
        expect(screen.button("Hint")).to_have_count(0)
