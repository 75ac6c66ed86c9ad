"""Opening the records that people have."""

import json
import re

from playwright.sync_api import expect

from tests.records.material import OTHER_FILES, SAMPLES


def test_a_log_from_one_seat_opens_at_that_seat_and_is_listed_by_its_file(screen):
    page = screen.page
    page.goto("/replay")
    released = json.dumps([{"id": "a" * 24, "names": ["Ann", "Bo", "Cy", "Di"]}])
    page.evaluate("stored => localStorage.setItem('eastwind.opened', stored)", released)
    page.get_by_label("Choose a file").set_input_files(OTHER_FILES["one seat"])
    expect(screen.group("Review")).to_contain_text("only the tiles of 'Bo'")
    expect(page).to_have_url(re.compile("move=1&seat=2"))
    screen.button("Menu").click()
    expect(page.get_by_text("cannot be viewed or reviewed")).to_be_visible()
    expect(screen.button("Play on from here")).to_have_count(0)

    page.goto(page.url.replace("seat=2", "seat=1&hands=open"))
    expect(page).to_have_url(re.compile("seat=2"))
    page.goto("/replay")
    listed = [re.compile(r"one-seat\.mjai\.jsonl.*20\d\d.*東, Bo, Cy, Di"), "Ann, Bo, Cy, Di"]
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_text(listed)


def test_an_unfinished_hand_opens_at_its_last_move(screen):
    screen.page.goto("/replay")
    screen.page.get_by_role("textbox").fill("\n".join(SAMPLES["mjai"].splitlines()[:8]))
    screen.button("Open").click()
    expect(screen.page).to_have_url(re.compile("move=4&"))
    expect(screen.group("Review")).to_contain_text("stops in East 1")
    screen.button("Previous move").click()
    expect(screen.group("Review")).not_to_contain_text("stops in East 1")
