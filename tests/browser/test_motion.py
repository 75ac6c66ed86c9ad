"""What moves, and what stops it."""

import pytest
from playwright.sync_api import expect

from tests.browser import positions

pytestmark = pytest.mark.slow

# Each is held at its start, so that a busy machine cannot miss it.
HOLD = """window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
    const motion = animate.apply(this, given);
    motion.pause();
    moved.push(motion);
    return motion;
};"""
HAS_MOVED = "part => moved.some(motion => motion.effect.target.matches(part))"


def open_held(open_screen, motion="no-preference"):
    screen = open_screen(reduced_motion=motion)
    screen.page.add_init_script(HOLD)
    return screen


def declare_riichi(screen):
    screen.sit_at(positions.may_riichi())
    screen.button("Riichi").click()
    screen.tile("white dragon").click()
    expect(screen.page.get_by_role("img", name="Riichi stick")).to_be_visible()


def test_the_deal_moves_until_a_key_is_pressed(open_screen):
    screen = open_held(open_screen)
    screen.page.goto("/")
    screen.button("Play now").click()
    screen.page.wait_for_url("**/table/*")
    for part in (".hand > button", ".backs > *"):
        screen.page.wait_for_function(HAS_MOVED, arg=part)
    expect(screen.hand.first).to_have_css("opacity", "0")
    screen.page.keyboard.press("Shift")
    expect(screen.hand.first).to_have_css("opacity", "1")


def test_a_discard_a_stick_and_a_called_tile_travel(open_screen):
    screen = open_held(open_screen)
    declare_riichi(screen)
    for part in (".river span", ".riichi-stick"):
        screen.page.wait_for_function(HAS_MOVED, arg=part)
    screen.sit_at(positions.may_call())
    screen.choices.first.click()
    screen.page.wait_for_function(HAS_MOVED, arg=".melds .sideways")


def test_nothing_moves_under_reduced_motion(open_screen):
    screen = open_held(open_screen, "reduce")
    declare_riichi(screen)
    assert screen.page.evaluate("moved.length + document.getAnimations().length") == 0


def test_a_tap_skips_the_wait_for_the_result_and_does_not_continue(open_screen):
    screen = open_held(open_screen)
    screen.page.clock.install(time=0)
    screen.sit_at(positions.may_win())
    expect(screen.choices.first).to_be_enabled()
    screen.page.clock.pause_at(3600)
    screen.button("Ron 4 of bamboo").click()
    expect(screen.status).to_contain_text("The hand is over.")
    expect(screen.result).to_be_hidden()
    screen.page.mouse.click(300, 150)
    expect(screen.button("Continue")).to_be_enabled()
