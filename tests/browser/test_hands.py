"""A whole hand, by each kind of input."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.screen import SIDEWAYS, UPRIGHT


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=str)
def test_a_hand_by_touch(open_screen, size):
    screen = open_screen(size, has_touch=True, is_mobile=True)
    screen.page.goto("/")
    screen.button("Game options").tap()
    screen.page.get_by_role("radio", name="Easy").check()
    screen.button("Play with these rules").tap()
    while (move := screen.next_move()).inner_text() != "Continue":
        if screen.page.locator(".win").count():
            move = screen.choices.first
            expect(move).to_be_enabled()
        elif not move.inner_text():
            move.tap(force=True)
            expect(screen.status).to_contain_text("Throw")
        move.tap(force=True)
    assert screen.tiles_in("Discards: You")
    screen.button("Continue").tap()
    expect(screen.result).to_be_hidden()


@pytest.mark.slow
def test_a_hand_by_keyboard(screen):
    page, keys = screen.page, screen.page.keyboard
    page.goto("/")
    while not screen.button("Play now").evaluate("button => button.matches(':focus')"):
        keys.press("Tab")
    keys.press("Enter")
    screen.next_move()
    keys.press("ArrowLeft")
    while (move := screen.next_move()).inner_text() != "Continue":
        page.wait_for_function("() => document.activeElement.matches('button:enabled')")
        if move.inner_text():
            keys.press("s")
        else:
            keys.press("Enter")
    assert screen.tiles_in("Discards: You")
    keys.press("Enter")
    expect(screen.result).to_be_hidden()
    while screen.next_move().inner_text():  # A call may be offered before the first turn.
        keys.press("s")
    expect(screen.group("Your hand").locator(":focus")).to_have_count(1)


def test_the_keys_preview_call_declare_and_win(screen):
    keys = screen.page.keyboard
    screen.sit_at(positions.may_call())
    expect(screen.choices.first).to_be_enabled()
    keys.press("c")
    expect(screen.status).to_contain_text("Chi")
    keys.press("Enter")
    expect(screen.hand).to_have_count(11)
    keys.press("ArrowLeft")
    expect(screen.status).to_contain_text("Throw")

    screen.sit_at(positions.may_riichi())
    expect(screen.choices.first).to_be_enabled()
    keys.press("r")
    expect(screen.tile("white dragon")).to_be_focused()
    keys.press("Enter")
    expect(screen.group("Discards: You").get_by_role("img", name="riichi")).to_be_visible()

    screen.sit_at(positions.may_win())
    expect(screen.choices.first).to_be_enabled()
    keys.press("w")
    expect(screen.result).to_contain_text("You won by ron")


def test_moves_are_announced_and_keys_read_the_table(screen):
    page = screen.page
    screen.sit_at(positions.open_without_a_yaku())
    for key, words in {
        "3": "Discards, Koi: 4 of bamboo.",
        "m": "You: 5 of characters, 5 of characters, 5 of characters. Crane: none.",
        "t": "You, East, 25,000. Crane, South, 25,000.",
        "d": "Your hand: 1 of characters, 2 of characters,",
    }.items():
        page.keyboard.press(key)
        expect(page.locator("[aria-live=assertive]")).to_contain_text(words)
    screen.tile("1 of characters").click()
    log = page.get_by_role("log", name="Moves")
    expect(log).to_contain_text(re.compile(r"You throw 1 of characters\..*Crane"))


def test_the_toggles_play_a_hand_and_then_switch_off(screen):
    screen.sit_at(positions.may_win())
    for name in ("No calls", "Auto-discard"):
        screen.button(name).click()
    screen.page.wait_for_timeout(800)
    expect(screen.choices.first).to_contain_text("Ron")
    screen.button("Auto-win").click()
    expect(screen.result).to_contain_text("You won by ron")
    screen.button("Continue").click()
    expect(screen.page.get_by_role("button", pressed=True)).to_have_count(0)


WATCH = """
    window.seen = { flights: 0, notes: 0 };
    for (const [owner, method, name] of [
        [Element, "animate", "flights"],
        [AudioScheduledSourceNode, "start", "notes"],
    ]) {
        const real = owner.prototype[method];
        owner.prototype[method] = function (...given) {
            seen[name]++;
            return real.apply(this, given);
        };
    }
"""


@pytest.mark.parametrize("wanted", [True, False])
def test_tiles_fly_and_sound_unless_that_is_unwanted(open_screen, wanted):
    screen = open_screen(reduced_motion="no-preference" if wanted else "reduce")
    screen.prefer(sound=str(wanted).lower())
    screen.page.add_init_script(WATCH)
    screen.sit_at(positions.may_call())
    screen.choices.first.click()
    expect(screen.hand).to_have_count(11)
    seen = screen.page.evaluate("seen")
    assert (seen["flights"], seen["notes"] > 0) == (3 * wanted, wanted)


def test_a_drawn_win_is_not_thrown_away_by_one_press(screen):
    hands = ["234m067p34s777z99p", *positions.IDLE]
    position = positions.Position(hands, draws="6z2p2m8m2s").act(0, "discard 6z drawn")
    screen.sit_at(position.until(lambda state: state.views[0].my_turn))
    screen.tile("2 of bamboo").click()
    expect(screen.status).to_contain_text("gives up your win")
    screen.page.keyboard.press("ArrowUp")
    screen.page.keyboard.press("Enter")
    expect(screen.result).to_contain_text("You won by tsumo")
