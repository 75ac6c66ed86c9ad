"""The main paths in Firefox and WebKit. The other tests here use Chromium."""

import pytest

from tests.browser.drawn import TILES_ARE_DRAWN
from tests.browser.other_browsers import BROWSERS
from tests.browser.screen import DESKTOP
from tests.browser.window import Window

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=BROWSERS)
def launched(request, tmp_path_factory):
    with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as driver_and_errors:
        yield driver_and_errors


@pytest.fixture
def window(launched, server):
    """As on a first visit. The test fails if a page logs an error."""
    driver, errors = launched
    window = Window(driver, server.url)
    window.open("/licences.txt")
    window.resize(*DESKTOP)
    driver.delete_all_cookies()
    driver.execute_script("localStorage.clear(); localStorage.setItem('eastwind.pace', 'fast')")
    earlier = len(errors())
    yield window
    assert errors()[earlier:] == []


def test_a_hand_is_played_to_its_result_and_the_next_is_dealt(window):
    window.open("/")
    window.press("Play now")
    window.expect("status", "Where you stand", r"\w")
    assert len(window.all("button", window.find("group", "Your hand"))) in (13, 14)
    window.wait_for(lambda: window.driver.execute_script(f"return {TILES_ARE_DRAWN}"), "the tiles")

    window.play_until("Continue")
    window.expect("dialog", "Result", r"\d,\d00")
    window.press("Continue")
    window.wait_for(lambda: not window.all("dialog"), "the result to close")
    window.play_until_my_turn()
    window.press(".+", within="Your hand")


def test_a_lesson_takes_its_first_steps(window):
    window.open("/lesson/first")
    window.press("Next")
    window.expect("region", "Lesson", "needs a yaku")
    window.press("Next")
    window.press("2 of characters", within="Your hand")
    window.expect("region", "Lesson", "Try again")
    window.press("West wind", within="Your hand")
    window.expect("region", "Lesson", "Choose Pon")
    window.press("Pon.*", within="Your choices")
    window.press("North wind", within="Your hand")
    window.expect("region", "Lesson", "furiten")


def test_the_calculator_scores_a_hand(window):
    window.open("/calculator")
    window.find("textbox", "Type the hand.*").send_keys("234m99p34678s777z")
    window.press("Win on 2 of bamboo")
    window.expect("status", "What the hand comes to", "1 han 40 fu: 1,300 points")


def test_the_keeper_books_a_hand(window):
    window.open("/keeper")
    for wind, name in {"East": "Ann", "South": "Bo", "West": "Cy", "North": "Di"}.items():
        window.find("textbox", wind).send_keys(name)
    window.press("Start keeping score")
    window.press(r".*Bo.*", within="Scores")
    for group, key in {"From": "Cy", "Han": "3", "Fu": "30"}.items():
        window.press(f"{key}.*", within=group)
    window.press("Book it")
    window.wait_for(lambda: not window.all("dialog"), "the entry to close")
    for player, score in {"Ann": "25,000", "Bo": "28,900", "Cy": "21,100"}.items():
        window.find("button", f".*{player}.*{score}.*", within="Scores")


@pytest.mark.parametrize(
    "fault", ["throw Error('Oops')", "Promise.reject(Error('Oops'))", "console.error('Oops')"]
)
def test_an_error_in_a_page_is_noticed(launched, server, fault):
    driver, errors = launched
    window = Window(driver, server.url)
    window.open("/licences.txt")
    earlier = len(errors())
    driver.execute_script(f"setTimeout(() => {{ {fault} }})")
    assert window.wait_for(lambda: errors()[earlier:], "the error")
