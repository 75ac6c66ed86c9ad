"""A Selenium window as a player meets it, by the names that the browser itself computes."""

import re
import time

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.screen import IDLE_MOVE, PATIENCE_MS

ELEMENTS = {
    "button": "button",
    "dialog": "dialog[open]",
    "group": "fieldset",
    "region": "section",
    "status": "output",
    "textbox": "input, textarea",
}
"""Those that have a role without naming it."""
STILL_CHANGING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
SECONDS_BETWEEN_CLICKS = 0.5
"""The page takes a quicker second click for part of a double tap."""


class Window:
    def __init__(self, driver, url):
        self.driver = driver
        self._url = url

    def open(self, address):
        self.driver.get(self._url + address)

    def resize(self, width, height):
        """The size is the page's, without the toolbars."""
        outer = self.driver.get_window_size()
        inner = self.driver.execute_script("return [innerWidth, innerHeight]")
        self.driver.set_window_size(
            width + outer["width"] - inner[0], height + outer["height"] - inner[1]
        )

    def wait_for(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, STILL_CHANGING)
        return wait.until(lambda _: condition(), f"Waited in vain for {what}")

    def all(self, role, within=None):
        selector = f"{ELEMENTS[role]}, [role={role}]"
        return (within or self.driver).find_elements(By.CSS_SELECTOR, selector)

    def find(self, role, name, within=None):
        """`name` is a pattern for the whole name, and `within` a group's."""

        def look():
            found = self.all(role, within and self.find("group", within))
            return next((e for e in found if re.fullmatch(name, e.accessible_name.strip())), None)

        return self.wait_for(look, f"the {role} {name}")

    def press(self, name, within=None):
        def click():
            button = self.find("button", name, within)
            if button.is_enabled() and button.get_dom_attribute("aria-disabled") != "true":
                button.click()
                return True
            return False

        time.sleep(SECONDS_BETWEEN_CLICKS)
        self.wait_for(click, f"{name} to take a click")

    def expect(self, role, name, pattern):
        def says():
            return re.search(pattern, self.find(role, name).get_property("textContent"), re.DOTALL)

        self.wait_for(says, f"{name} to say {pattern}")

    def play_until(self, button):
        """Throw every drawn tile and skip every call, until a dialog offers that button."""
        self._play_until(lambda label: label == button, button)

    def play_until_my_turn(self):
        """A call may be offered first, and the hand takes no click until it is answered."""
        self._play_until(lambda label: not label, "a tile to throw")

    def _play_until(self, is_wanted, what):
        def play():
            if move := self.driver.execute_script(f"return ({IDLE_MOVE})()"):
                if is_wanted(move.get_property("textContent").strip()):
                    return "arrived"
                move.click()
            return move

        for _ in range(300):
            if self.wait_for(play, "a move") == "arrived":
                return
        raise AssertionError(f"The table never offered {what}")
